"""What the offline interviewer asks next. Everything here blocks.

The learner leads. What is known as an exchange gets its questions, and anything else that they bring up gets
one follow-up by its form. A topic's own questions come after those, and a change of topic is announced.
"""

import re
from dataclasses import replace
from functools import cached_property

from scenarios.schema import Stage, Task
from scenarios.topics import ABOUT_PEOPLE, BAD_DAY, MISHEARD, TODAY, Sort, asked_anywhere, following
from tutor.engines.offline import partner
from tutor.engines.offline.agenda import FEW_WORDS, SHORT_ANSWER, Agenda, Choice, anywhere
from tutor.lesson.talk import name_of
from tutor.text.words import has_chinese
from tutor.understanding import small_talk, wording
from tutor.understanding.close_reading import answers
from tutor.understanding.mentions import found_in
from tutor.understanding.tellings import Form, telling_in
from tutor.understanding.topics import topic_in

_SPENT = "spent"
_ASKS_FOR_YES_OR_NO = re.compile(r"(?:Do|Does|Did|Are|Is|Can|Could|Have|Has|Would|Should)\b(?!.* or )")
_ASKS_WHAT_THEY_DO = re.compile(r"^What .*\b(?:to do|you do|doing|good at|to try)\b(?! (?:on the|to|for you))|your day")


def takes_yes_or_no(question: Task) -> bool:
    return _ASKS_FOR_YES_OR_NO.match(name_of(question)) is not None or _is_among(name_of(question), _SPENT)


def _is_among(question: str, *forms: str) -> bool:
    return any(question == name_of(each) for form in forms for each in following()[form])


def offers_a_choice(question: str) -> bool:
    return question == name_of(asked_anywhere()["choice"]) or _is_among(question, _SPENT)


def wants_to_go_on(told: str) -> bool:
    return not wording.is_negative(told) and (wording.stance(told) > 0 or bool(found_in([told], ["more", "continue"])))


class Listener:
    """One turn's choice of what to ask."""

    def __init__(self, agenda: Agenda) -> None:
        self.agenda, self.scene, self.stage = agenda, agenda.scene, agenda.stage
        self.reading, self.heard, self.telling = agenda.reading, agenda.heard, telling_in(agenda.reading)

    def next_question(self) -> Choice | None:
        agenda, heard = self.agenda, self.heard
        if not self.scene.is_free:  # its few turns are for the questions that its author wrote
            own = agenda.instead() or agenda.prompted_in(self.stage, self.reading.affirmed) or agenda.within(self.stage)
            return own or self._by_form() or agenda.on(Form.OTHER, self.stage)
        if heard.remark and heard.remark.moves_on and not heard.told:
            return self._move_on()
        return (
            (None if heard.is_trouble else self._on_what_they_named())
            or agenda.of(heard.told, self._topic)
            or self._on_their_remark()
            or (None if heard.is_trouble else self._on_what_they_asked())
            or (agenda.instead() if agenda.length <= SHORT_ANSWER and not self._raised else None)
            or self._after_a_bare_yes()
            or self._stay()
            or self._from_the_topic()
            or self._move_on()
        )

    def _on_what_they_named(self) -> Choice | None:
        """A topic's question takes the thing for a pleasure, so it is not for a story or a trouble."""
        if self.agenda.is_in_trouble or self.telling.form is Form.STORY:
            return None
        prompted = (self.agenda.prompted_in(each, self.reading.affirmed) for each in (self._topic, *self._raised))
        return next(filter(None, prompted), None)

    def _on_their_remark(self) -> Choice | None:
        """A topic that they name, as in “Why don't you ask about my trip?”, is the one to ask about."""
        agenda, remark = self.agenda, self.heard.remark
        if remark is None or not remark.questions or self.heard.told:
            return None
        named = map(agenda.first_in, topic_in(self.scene, re.findall(r"\babout my [\w ]+", self.reading.text)))
        return next(filter(None, named), None) or agenda.of(remark, self._topic) or anywhere("choice", self._topic)

    def _on_what_they_asked(self) -> Choice | None:
        """People ask what they would like to be asked, unless they have told it already."""
        agenda, question, asked = self.agenda, self.reading.question, self.heard.asked
        if question is None or self.heard.question_is_remark:
            return None
        if asked:
            return agenda.of(asked, self._topic)
        if partner.asks_if_it_knows(question):
            return agenda.afresh("unknown", self._topic)
        if not partner.is_about_its_life(question):
            return agenda.afresh("view", self._topic) if partner.may_have_a_view(question) else None
        topic = next(iter(topic_in(self.scene, [question])), None)
        is_new = not (self.reading.told or (topic and agenda.has_come_up(topic)))
        return agenda.afresh("back", topic) if topic and is_new else None

    def _after_a_bare_yes(self) -> Choice | None:
        agenda = self.agenda
        was_invited = "tell me more" in agenda.last or _is_among(agenda.last, _SPENT)
        wants_to_tell = was_invited and agenda.length <= FEW_WORDS and wants_to_go_on(self.reading.told)
        return anywhere("listening", self.stage) if wants_to_tell and not self.reading.question else None

    def _stay(self) -> Choice | None:
        """With what they were last asked about or, for as long as they go on, with what they have brought up since."""
        agenda, heard = self.agenda, self.heard
        if not agenda.last:
            return None if heard.told or self._raised else self._by_form()
        if heard.told or self._topic != self.stage:
            return None
        has_answered = not (self._strays or heard.remark or small_talk.is_bare_no(self.reading.told))
        if has_answered and (further := agenda.of(agenda.thread, self.stage)):
            return further
        if agenda.is_stuck or self.reading.question or (self._was_following and not self._is_telling):
            return None
        if (self._strays or self._was_following) and not heard.remark:
            return self._by_form() or agenda.on(Form.OTHER, self.stage)
        return self._by_form() if (self._is_telling or self.telling.name) and self.stage.id != BAD_DAY else None

    def _by_form(self) -> Choice | None:
        form = self.telling.form
        return None if form is Form.OTHER else self.agenda.on(form, self.stage, self.telling.name)

    def _from_the_topic(self) -> Choice | None:
        agenda, topic, told = self.agenda, self._topic, self.heard.told
        if self.heard.is_trouble and topic.id != BAD_DAY:
            return agenda.within(self.scene.stage(BAD_DAY))
        if topic.id == BAD_DAY:
            if any(each and each.topic == BAD_DAY for each in (told, self.heard.remark)):
                return agenda.first_in(topic)
            is_open = agenda.is_in_trouble and not small_talk.is_bare_no(self.reading.told)
            return agenda.within(topic) if is_open and not self.heard.remark else None
        if told or topic != self.stage or not agenda.last:
            has_begun_it = told or (self.telling.text and topic.id != TODAY)
            choice = agenda.within(topic) if has_begun_it else agenda.first_in(topic)
            return agenda.announced(choice) if choice and agenda.last and not (told or self.heard.asked) else choice
        if agenda.is_on(topic):
            return agenda.within(topic)
        choice = None if offers_a_choice(agenda.last) or self._is_telling else agenda.within(topic)
        return choice and agenda.announced(choice)

    def _move_on(self) -> Choice:
        """Nobody is led away from a trouble, or in the middle of telling something: they choose."""
        agenda, topic, remark = self.agenda, self._topic, self.heard.remark
        if topic.id == BAD_DAY and not self.heard.told and not offers_a_choice(agenda.last):
            return replace(anywhere("choice", topic), lead=partner.say("moving_on_kindly", agenda.lesson))
        is_engaged = self._is_telling or self.telling.text or self.reading.question
        if agenda.last and is_engaged and not (remark and remark.moves_on):
            return self._by_form() or agenda.on(_SPENT, topic) or anywhere("choice", topic)
        return agenda.new_topic()

    @property
    def _is_telling(self) -> bool:
        return self.agenda.length > SHORT_ANSWER

    @property
    def _was_following(self) -> bool:
        """The last question was about something of their own, and of no topic."""
        return _is_among(self.agenda.last, *Form)

    @cached_property
    def _strays(self) -> bool:
        """Whether they end on a remark of their own, and not on an answer."""
        agenda, text = self.agenda, self.telling.text
        if not text or agenda.is_in_trouble:
            return False
        was_invited = any(agenda.last == name_of(each) for each in asked_anywhere().values())
        if not agenda.last or was_invited or offers_a_choice(agenda.last) or has_chinese(text):
            return True
        return answers(name_of(agenda.lesson.task(self.scene)), text) < 0

    @cached_property
    def _raised(self) -> list[Stage]:
        """What they say they like or do, or want instead. A word in passing, as in "Tigers eat meat", is no subject."""
        agenda = self.agenda
        is_asked_widely = not agenda.last or (agenda.thread is None and _ASKS_WHAT_THEY_DO.search(agenda.last))
        turns_away = not set(self.reading.denied).isdisjoint(self.stage.assumes)
        if is_asked_widely or turns_away:
            persons = ["i", ""]
        else:
            persons = ["i"] if self.telling.form is Form.LIKING and self._strays else []
        clauses = [each for each in self.reading.affirmed if small_talk.person_of(each) in persons]
        return [each for each in topic_in(self.scene, clauses) if each.id not in (BAD_DAY, *ABOUT_PEOPLE)]

    @cached_property
    def _topic(self) -> Stage:
        """The one to go on with. What is named in the story of a bad day is part of that story."""
        agenda, heard = self.agenda, self.heard
        if self.stage.id == BAD_DAY and heard.remark and heard.remark.name == MISHEARD and not heard.is_trouble:
            return self.scene.stage(TODAY)
        if agenda.is_in_trouble and not (heard.told and heard.told.sort is Sort.JOY):
            return self.stage
        if led_to := next(
            (each.topic for each in (heard.told, heard.remark, heard.asked) if each and each.topic), None
        ):
            return self.scene.stage(led_to)
        if agenda.last and found_in([self.reading.told], self.stage.cues) and not self.reading.denied:
            return self.stage
        is_adrift = not agenda.last or (self.stage.id == BAD_DAY and heard.told is not None and not heard.is_trouble)
        return next(iter(self._raised), self.scene.stage(TODAY) if is_adrift else self.stage)
