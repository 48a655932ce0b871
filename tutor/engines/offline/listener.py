"""What the offline interviewer asks next. Everything here blocks.

The learner leads. Whatever they tell beyond a plain answer is followed up, in words that claim to understand no more
than its sort. A topic's own questions come after plain answers, and a change of topic is announced.
"""

import re
from dataclasses import replace
from functools import cached_property
from itertools import takewhile

from scenarios.schema import Stage, Task
from scenarios.topics import ABOUT_PEOPLE, BAD_DAY, BLANK, GOOD_NEWS, TODAY, asked_anywhere, following
from tutor.engines.offline import partner
from tutor.engines.offline.agenda import Agenda, Choice, anywhere
from tutor.engines.offline.partner import FEW_WORDS, LONG_ANSWER, SHORT_ANSWER, say
from tutor.lesson.policy.cue import joined
from tutor.lesson.talk import name_of
from tutor.text.lexicon import root
from tutor.text.words import has_chinese, words
from tutor.understanding import small_talk, wording
from tutor.understanding.close_reading import answers
from tutor.understanding.mentions import found_in
from tutor.understanding.moods import Mood, sounds_bad
from tutor.understanding.tellings import Sort, telling_in
from tutor.understanding.topics import topic_in

_MOST_FOLLOW_UPS = 4
_SPENT, _BAD = "spent", "sounds_bad"
_ASKS_FOR_A_CHOICE = re.compile(r"\b(?:favourite|prefer|rather|like (?:best|better))\b")
_ASKS_FOR_YES_OR_NO = re.compile(r"(?:Do|Does|Did|Are|Is|Can|Could|Have|Has|Would|Should)\b(?!.* or )")
_ASKS_WHAT_THEY_DO = re.compile(
    r"^What .*\b(?:to do|you do|doing|good at|to try)\b(?! (?:on the|to|for you))|your day|relax|feel better"
)


def takes_yes_or_no(question: Task) -> bool:
    return _ASKS_FOR_YES_OR_NO.match(name_of(question)) is not None or _is_among(name_of(question), _SPENT)


def _is_among(question: str, *sorts: str) -> bool:
    return any(question == name_of(each) for sort in sorts for each in following()[sort])


def offers_a_choice(question: str) -> bool:
    return question == name_of(asked_anywhere()["choice"]) or _is_among(question, _SPENT)


def wants_to_go_on(told: str) -> bool:
    return not wording.is_negative(told) and (wording.stance(told) > 0 or bool(found_in([told], ["more", "continue"])))


class Listener:
    """One turn's choice of what to ask."""

    def __init__(self, agenda: Agenda) -> None:
        self.agenda, self.scene, self.stage, self.reading = agenda, agenda.scene, agenda.stage, agenda.reading
        self.telling = telling_in(self.reading.told, self.reading.as_typed)
        self.in_focus = [each for each in self.reading.affirmed if each in self.telling.text]
        sorts = following().keys() - {_SPENT}
        self.follow_ups = len(list(takewhile(lambda each: _is_among(each, *sorts), reversed(agenda.asked))))
        """How many in a row have just been asked."""

    def next_question(self) -> Choice | None:
        agenda = self.agenda
        if not self.scene.is_free:  # its few turns are for the questions that its author wrote
            own = agenda.instead() or agenda.prompted_in(self.stage, self.reading.affirmed) or agenda.within(self.stage)
            return own or self._follow_up(_MOST_FOLLOW_UPS)
        return (
            self._on_what_they_asked()
            or self._on_their_mood()
            or (agenda.instead() if self._is_plain_denial else None)
            or self._after_a_bare_yes()
            or self._on_what_they_named()
            or (self._stay(self._patience) if self._tells_more else None)
            or self._why_they_chose()
            or self._from_the_topic()
            or (self._stay() if self._has_more_to_give else None)
            or self._move_on()
        )

    def _on_what_they_asked(self) -> Choice | None:
        """People ask what they would like to be asked, unless they have just told it."""
        agenda, question, mood = self.agenda, self.reading.question, self.reading.mood
        if not question or (mood and mood.is_low and self.stage.id != BAD_DAY):
            return None
        topic = next(iter(topic_in(self.scene, [question])), None)
        if partner.asks_if_it_knows(question):
            return self._unless_just_asked("unknown", topic)
        has_told = bool(self.reading.told) and topic in (None, self.stage, *topic_in(self.scene, self.reading.affirmed))
        if not has_told and partner.can_ask_back(self.scene, question):
            return anywhere("back", topic or self.stage)
        if partner.asks_for_an_opinion(question) and (view := self._unless_just_asked("view", topic)):
            return view
        if topic is None or self.telling.is_sentence or (topic == self.stage and agenda.last):
            return None
        return agenda.opener_of(topic)

    def _unless_just_asked(self, name: str, topic: Stage | None) -> Choice | None:
        return anywhere(name, topic or self.stage) if self.agenda.suits(asked_anywhere()[name]) else None

    def _on_their_mood(self) -> Choice | None:
        agenda, mood = self.agenda, self.reading.mood
        if self.stage.id == BAD_DAY and (self.reading.was_a_joke or partner.is_over_it(self.reading)):
            return None if self.telling.sort is not Sort.OTHER else agenda.new_topic()
        match mood:
            case Mood.BORED:
                return replace(agenda.new_topic(), lead=None)
            case Mood.LET_DOWN:
                return self._follow_up(patience=0) or anywhere("choice", self.stage)
            case Mood.WORRIED | Mood.MISSING:
                return agenda.on(mood, self._topic) or self._stay()
            case Mood.GRIEF | Mood.BAD:
                trouble = self.scene.stage(BAD_DAY)
                opener = agenda.opener_of(trouble) if agenda.length < 2 * LONG_ANSWER else None
                return opener or agenda.within(trouble) or self._stay()
            case Mood.SUCCESS | Mood.BIRTHDAY:
                return agenda.within(self.scene.stage(GOOD_NEWS))
        return None

    def _after_a_bare_yes(self) -> Choice | None:
        last, told = self.agenda.last, self.reading.told
        if self.agenda.length > FEW_WORDS or self.reading.question:
            return None
        if "tell me more" in last or _is_among(last, _SPENT):
            return anywhere("listening", self.stage) if wants_to_go_on(told) else None
        is_yes = wording.stance(told) > 0 and _ASKS_FOR_YES_OR_NO.match(last) and not self.follow_ups
        return self.agenda.on(Sort.OTHER, self.stage) if is_yes else None

    def _on_what_they_named(self) -> Choice | None:
        """An authored question takes the thing for a pleasure, so it is not for news or troubles."""
        agenda, sort = self.agenda, self.telling.sort
        if (self.news and not self._introduces_someone) or (self.stage.id == BAD_DAY and sort is not Sort.LIKING):
            return None
        for stage in (self.stage, *self._raised):
            if prompted := agenda.prompted_in(stage, self.in_focus):
                return prompted
        return next(filter(None, map(agenda.opener_of, filter(self._only_names, self._raised))), None)

    def _stay(self, patience: int = _MOST_FOLLOW_UPS) -> Choice | None:
        """With nothing left to ask about what matters to them, they are asked whether they have done."""
        agenda = self.agenda
        if self.follow_ups < _MOST_FOLLOW_UPS and (follow_up := self._follow_up(patience)):
            return follow_up
        may_ask = (
            patience == _MOST_FOLLOW_UPS and agenda.last and not (self.reading.question or offers_a_choice(agenda.last))
        )
        return agenda.on(_SPENT, self._topic) if may_ask else None

    def _follow_up(self, patience: int) -> Choice | None:
        """One for its sort or, while they have had fewer than `patience` in a row, one for anything."""
        agenda, telling = self.agenda, self.telling
        choice = agenda.on(telling.sort, self._topic, telling.name) if telling.sort is not Sort.OTHER else None
        if not choice and agenda.last and self.follow_ups < patience:
            choice = agenda.on(Sort.OTHER, self._topic, telling.name)
        if (
            choice
            and (self.reading.question or self.reading.mood is Mood.LET_DOWN)
            and BLANK not in name_of(choice.question)
        ):
            return replace(choice, lead=say("returning", agenda.lesson))  # or "that" would mean the partner's own words
        return choice

    def _why_they_chose(self) -> Choice | None:
        agenda, reading = self.agenda, self.reading
        has_chosen = _ASKS_FOR_A_CHOICE.search(agenda.last) and reading.affirmed and agenda.length <= SHORT_ANSWER
        if not has_chosen or agenda.is_stuck or reading.question or has_chinese(reading.told):
            return None
        return agenda.on(Sort.LIKING, self.stage, self.telling.name)

    def _from_the_topic(self) -> Choice | None:
        """Where the talk has been elsewhere since, the topic is named again."""
        agenda, stage = self.agenda, self._topic
        if not agenda.last:
            today = self.scene.stage(TODAY)
            return (None if self.reading.mood else agenda.opener_of(today)) or agenda.within(today)
        if stage.id in (BAD_DAY, GOOD_NEWS):  # which is not gone back to once the talk has moved on
            goes_on = self._follows_on or (stage.id == BAD_DAY and self.news == _BAD)
            return agenda.within(stage) if goes_on and not small_talk.is_bare_no(self.reading.told) else None
        choice = agenda.within(stage) if agenda.is_under_way(stage) else None
        return agenda.announced(choice) if choice and not self._follows_on else choice

    def _move_on(self) -> Choice:
        """Nobody is led away from a trouble in the middle of telling it."""
        agenda, choice = self.agenda, self.agenda.new_topic()
        if self._topic.id != BAD_DAY:
            return choice
        if not self._follows_on and (asking := agenda.on(_SPENT, self.stage)):
            return asking
        return replace(choice, lead=joined(say("moving_on_kindly", agenda.lesson), choice.lead))

    def _only_names(self, stage: Stage) -> bool:
        """As "I like music" does, which leaves the topic's own question to be asked."""
        said = set(map(root, wording.content_words(self.reading.told))) - {"love", "enjoy", "play", "watch", "listen"}
        return bool(said) and said <= {*stage.assumes, *stage.cues[:1]} and "my" not in words(self.reading.told)

    @cached_property
    def news(self) -> str | None:
        """If it is that, the name of the reaction that it gets."""
        telling = self.telling
        may_be_bad = telling.sort.is_news or telling.sort is Sort.OTHER
        if telling.is_sentence and may_be_bad and not self.reading.laughs and sounds_bad(telling.text):
            return _BAD
        return "news" if telling.sort.is_news else None

    @property
    def _follows_on(self) -> bool:
        """Whether the last question was one of the topic's own."""
        return any(name_of(each) == self.agenda.last for each in (self._topic, *self._topic.follow_ups))

    @property
    def _is_plain_denial(self) -> bool:
        return self.agenda.length <= SHORT_ANSWER and self.telling.sort is not Sort.FEELING

    @property
    def _tells_more(self) -> bool:
        """Whether a question from the list would pass over something."""
        if not self.telling.is_sentence or self.agenda.is_stuck or self.reading.was_a_joke:
            return False
        is_feeling = self.telling.sort is Sort.FEELING and "feel" not in self.agenda.last
        is_wide = self._is_asked_widely and not self.reading.mood
        return self.agenda.length > SHORT_ANSWER or is_feeling or is_wide or self._strays or self.news == _BAD

    @property
    def _has_more_to_give(self) -> bool:
        """A topic is left only after a short or spent answer."""
        return self.agenda.length > SHORT_ANSWER or (self.telling.is_sentence and self.follow_ups == 1)

    @property
    def _patience(self) -> int:
        """Away from news, asking for more and more tires sooner than a question on the topic does."""
        if self.stage.id == BAD_DAY and self._follows_on:
            return 0
        return _MOST_FOLLOW_UPS if self.news else 1 if found_in(self.in_focus, self._topic.cues) else 2

    @cached_property
    def _strays(self) -> bool:
        """Whether they end on a remark of their own, and not on the answer to a topic's question."""
        agenda, text = self.agenda, self.telling.text
        if not self.telling.is_sentence:
            return not agenda.last
        if self.follow_ups:
            return self.telling.sort is not Sort.OTHER or agenda.length > FEW_WORDS + 1
        was_invited = any(agenda.last == name_of(each) for each in asked_anywhere().values())
        if not agenda.last or was_invited or offers_a_choice(agenda.last) or has_chinese(text):
            return True
        return answers(name_of(agenda.lesson.task(self.scene)), text) < 0

    @property
    def _is_asked_widely(self) -> bool:
        """Then any answer may name a new subject."""
        return _ASKS_WHAT_THEY_DO.search(self.agenda.last) is not None

    @cached_property
    def _raised(self) -> list[Stage]:
        """What they say they like, do or have. A word in passing, as in "Tigers eat meat", is no new subject."""
        is_their_own = self.telling.sort in (Sort.LIKING, Sort.HABIT, Sort.WISH) or self._introduces_someone
        is_an_answer = self._is_asked_widely or not self.agenda.last
        if not (is_an_answer or (is_their_own and self._strays)):
            return []
        named = (each for each in topic_in(self.scene, self.in_focus) if each.id != BAD_DAY)
        return [each for each in named if each.id not in ABOUT_PEOPLE or self._introduces_someone]

    @cached_property
    def _introduces_someone(self) -> bool:
        return self.telling.sort is Sort.SOMEONE and bool(found_in(self.in_focus, ["I have", "we have"]))

    @cached_property
    def _topic(self) -> Stage:
        """The one to go on with afterwards. What is named in the story of a bad day is part of that story."""
        if self.stage.id == BAD_DAY and self.agenda.last:
            is_cheered = self.telling.sort is Sort.LIKING or partner.is_over_it(self.reading)
            return next(iter(self._raised), self.scene.stage(TODAY)) if is_cheered else self.stage
        return self.stage if found_in([self.reading.text], self.stage.cues) else next(iter(self._raised), self.stage)
