"""Free talk without a model: an interview from authored questions, chosen by the words that the learner used.

It claims to understand no more than it does. A reaction is neutral unless the news is plainly good or bad, and a
question is dropped on any sign that it has been answered, or that it assumes what was denied. Everything here blocks.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from scenarios.schema import FollowUp, Scene, Stage, Task
from scenarios.terms import Level, Text
from scenarios.topics import ABOUT_PEOPLE, BAD_DAY, GOOD_NEWS, TODAY, asked_anywhere, reactions
from tutor.engines.offline import partner
from tutor.engines.offline.partner import LONG_ANSWER, SHORT_ANSWER
from tutor.lesson.actions import Suggest, Wanted
from tutor.lesson.policy.cue import fresh, joined
from tutor.lesson.state import Lesson
from tutor.lesson.talk import Response, name_of
from tutor.text.lexicon import root
from tutor.text.translation.glosses import rough_glosses
from tutor.text.usage import uses
from tutor.text.words import has_chinese, words
from tutor.understanding import small_talk, wording
from tutor.understanding.mentions import found_in
from tutor.understanding.moods import Mood
from tutor.understanding.small_talk import Reading
from tutor.understanding.topics import bears_on, by_nearness, has_answered, topic_about, topic_in

_SLOT = "{it}"
_MESSAGES_IN_MIND = 3
_QUESTIONS_BETWEEN_REPEATS = 6
_ASKS_FOR_A_CHOICE = re.compile(r"\b(?:favourite|prefer|rather|like (?:best|better))\b")
_ASKS_FOR_YES_OR_NO = re.compile(r"(?:Do|Does|Did|Are|Is|Can|Could|Have|Has|Would|Should)\b(?!.* or )")
_ASKS_WHAT_THEY_DO = re.compile(
    r"^What .*\b(?:to do|you do|doing|good at|to try)\b(?! (?:on the|to|for you))|your day|relax"
)
_IS_SENTENCE = re.compile(r"(?!(?:when|because|for|with|in|at|to|after)\b).*\b(?:i|my|we|it's|it is|there)\b")
_GOES_ON_ABOUT = re.compile(r"(?:he|she|they)\b")
_INTRODUCES = re.compile(r"(?:my|(?:i|we) have|i (?:like|love|miss) my|there (?:is|are))\b|我的?[^和跟]")
_DISLIKES = re.compile(
    r"\bi (?:really )?(?:hate|(?:don't|do not|no|not) like) \w|\b(?:is|are) (?:so |very |too )?boring"
)
_TOPIC_OF = {Mood.GRIEF: BAD_DAY, Mood.BAD: BAD_DAY, Mood.SUCCESS: GOOD_NEWS, Mood.BIRTHDAY: GOOD_NEWS}


@dataclass(frozen=True)
class _Choice:
    question: Task
    stage: Stage
    word: str = ""
    """The learner's, for the question's blank."""
    lead: str | None = None
    """The name of what must be said first."""


def respond(scene: Scene, lesson: Lesson, reading: Reading) -> Response:
    if reading.is_goodbye:
        return Response(is_goodbye=True)
    if reading.subject is not None and scene.is_free:
        return suggest(scene, lesson, Suggest(subject=reading.subject))
    reading = replace(reading, mood=partner.sure_mood(scene, lesson, reading))
    interview = _Interview(scene, lesson, reading)
    if words(reading.text)[-2:] == ["knock", "knock"]:
        return interview.response(None, _Choice(asked_anywhere()["knock"], interview.stage))
    if reading.offers_to_tell:
        return interview.response(None, _Choice(asked_anywhere()["listening"], interview.stage))
    if reading.wants_a_joke and scene.is_free:
        return interview.after_a_joke()
    choice, reaction = interview.next_question(), partner.reaction(scene, lesson, reading)
    reacts_itself = choice and (choice.word or not name_of(choice.question).endswith("?"))
    return interview.response(reaction or (None if reacts_itself else partner.nod(lesson, reading)), choice)


def suggest(scene: Scene, lesson: Lesson, suggestion: Suggest) -> Response:
    interview = _Interview(scene, lesson, small_talk.read(""), wants_easy=suggestion.wanted is Wanted.EASIER)
    hello = interview.say("hello") if lesson.last_line is None else None
    if suggestion.wanted is not Wanted.TOPIC:
        return interview.response(interview.say(suggestion.wanted), _without_lead(interview.next_question()))
    if small_talk.read(suggestion.subject).wants_a_joke:
        return interview.response(joined(hello, interview.say("joke")), _without_lead(interview.new_topic()))
    lead = hello or interview.say("agreed")
    if not (subject := small_talk.subject_of(suggestion.subject)):
        return interview.response(lead, _without_lead(interview.new_topic()))
    if (stage := topic_about(scene, subject)) is None:
        asking = _Choice(asked_anywhere()["subject"], interview.stage)
        return interview.response(lead, asking).but(lacks_topic=True)
    named = _Interview(scene, lesson, small_talk.read(subject))
    invitation = _Choice(asked_anywhere()["subject"], stage)
    return interview.response(lead, named.prompted_in(stage) or interview.within(stage) or invitation)


def pass_over(scene: Scene, lesson: Lesson, reaction: str) -> Response:
    """For a message that says nothing: the same question once more, and after that another."""
    if lesson.talk.stuck or lesson.last_line is None:
        return suggest(scene, lesson, Suggest(wanted=Wanted.EASIER if lesson.last_line else Wanted.TOPIC))
    return Response(reaction=fresh(reactions()[reaction], lesson), question=lesson.task(scene))


def takes_yes_or_no(question: Task) -> bool:
    return _ASKS_FOR_YES_OR_NO.match(name_of(question)) is not None


def _without_lead(choice: _Choice | None) -> _Choice | None:
    return choice and replace(choice, lead=None)


class _Interview:
    """One turn's choice of what to ask."""

    def __init__(self, scene: Scene, lesson: Lesson, reading: Reading, *, wants_easy: bool = False) -> None:
        self.scene, self.lesson, self.reading = scene, lesson, reading
        self.stage = scene.stage(lesson.step)
        self.length = len(words(reading.told))
        self.is_stuck = wants_easy or (lesson.talk.stuck > 0 and self.length <= 3)
        self.last = lesson.task(scene) if lesson.last_line else None
        self.asked = lesson.talk.asked if scene.is_free else (name_of(self.stage), *lesson.talk.asked)
        earlier = [each.text.lower() for each in lesson.window if each.speaker == "learner"]
        self.in_window = [*earlier, reading.told]
        self.in_mind = self.in_window[-_MESSAGES_IN_MIND:]

    def say(self, name: str) -> Text:
        return fresh(reactions()[name], self.lesson)

    def after_a_joke(self) -> Response:
        """The question that was put aside for it still stands."""
        if self.last is None:
            return self.response(self.say("joke"), _without_lead(self.new_topic()))
        return Response(reaction=joined(self.say("joke"), self.say("amused")), question=self.last)

    def response(self, reaction: Text | None, choice: _Choice | None) -> Response:
        if choice is None:
            return Response(reaction=reaction, denied=self.denied_now)
        lines = {
            level: line.but(en=line.en.replace(_SLOT, choice.word)) for level, line in choice.question.lines.items()
        }
        asking = Task(**{field: getattr(choice.question, field) for field in Task.model_fields} | {"lines": lines})
        return Response(
            reaction=joined(reaction, self.say(choice.lead) if choice.lead else None),
            question=asking,
            name=name_of(choice.question),
            topic=choice.stage.id,
            denied=self.denied_now,
        )

    def next_question(self) -> _Choice | None:
        """What they said leads, if anything in it can. Otherwise the topic goes on, and then another begins."""
        return (
            self._on_what_they_asked()
            or self._about_their_news()
            or (self._anywhere("why") if _DISLIKES.search(self.reading.told) and not self.is_stuck else None)
            or self._instead()
            or self._after_a_bare_yes()
            or self._after_a_story()
            or self._on_what_they_raised()
            or self._probe()
            or self._from_the_topic()
            or (self._from_what_came_up() or self.new_topic() if self.scene.is_free else self._anywhere("more"))
        )

    def prompted_in(self, stage: Stage) -> _Choice | None:
        """A follow-up that waits for one of their words."""
        for each in stage.follow_ups:
            is_of_others = any(word.startswith("my ") for word in each.mentions) or stage.id in ABOUT_PEOPLE
            found = found_in(self.reading.affirmed if is_of_others else self.reading.own, each.mentions)
            if found and self._fits(each, stage):
                return _Choice(each, stage, max(found, key=self._is_as_said) if _SLOT in name_of(each) else "")
        return None

    def within(self, stage: Stage, *, opens: bool = True) -> _Choice | None:
        """The next question that needs no prompting."""
        opener: list[Task] = [stage] if opens and not self._has_begun(stage) else []
        unprompted = [each for each in stage.follow_ups if not (each.mentions or each.instead)]
        candidates = (
            each for each in (*opener, *self._nearest_first(self._by_difficulty(unprompted))) if self._fits(each, stage)
        )
        return next((_Choice(each, stage) for each in candidates), None)

    def new_topic(self) -> _Choice | None:
        lead = "moving_on_kindly" if self.stage.id == BAD_DAY else "moving_on" if self.last else None
        for stage in self._topics_to_come():
            was_covered = self._has_begun(stage) or found_in(self._all_said, _prompts(stage))
            if not was_covered and self._fits(stage, stage):
                return _Choice(stage, stage, lead=lead)
        leftovers = (self.within(stage, opens=False) for stage in self._topics_to_come())
        return next((replace(each, lead=lead) for each in leftovers if each), None) or self._anywhere("more")

    def _on_what_they_asked(self) -> _Choice | None:
        """People ask what they would like to be asked, unless they have just told it."""
        question, mood = self.reading.question, self.reading.mood
        if not (question and self.scene.is_free) or (mood and mood.is_low and self.stage.id != BAD_DAY):
            return None
        topic = next(iter(topic_in(self.scene, [question])), None)
        has_told = bool(self.reading.told) and (topic is None or topic in (self.stage, *self._raised))
        if not has_told and partner.can_ask_back(self.scene, question):
            return _Choice(asked_anywhere()["back"], topic or self.stage)
        if partner.asks_for_an_opinion(question) and (view := self._anywhere("view")):
            return replace(view, stage=topic or self.stage)
        if topic is None or (topic == self.stage and self.last):
            return None
        return self.prompted_in(topic) or self.within(topic, opens=not has_told)

    def _about_their_news(self) -> _Choice | None:
        mood = self.reading.mood
        if self.stage.id == BAD_DAY and (self.reading.was_a_joke or partner.is_over_it(self.reading)):
            return _without_lead(self.new_topic())
        if not (mood and self.scene.is_free):
            return None
        if mood in (Mood.BORED, Mood.LET_DOWN):
            return _without_lead(self.new_topic())
        is_vague_worry = mood is Mood.WORRIED and self._strays and not self._raised
        if not (topic := BAD_DAY if is_vague_worry else _TOPIC_OF.get(mood)):
            return None
        stage = self.scene.stage(topic)
        if topic == BAD_DAY:
            return self.within(stage, opens=self.length < 2 * LONG_ANSWER) or self._anywhere("more")
        return self.within(stage, opens=False)

    def _instead(self) -> _Choice | None:
        """For someone who has just denied what a topic assumes."""
        for stage in self._topics_in_reach():
            if set(stage.assumes) & set(self.denied_now):
                offered = (each for each in stage.follow_ups if each.instead and name_of(each) not in self.asked)
                return next((_Choice(each, stage) for each in offered), None)
        return None

    def _after_a_bare_yes(self) -> _Choice | None:
        is_yes = self.length <= 3 and wording.stance(self.reading.told) > 0
        if not (is_yes and self.last and takes_yes_or_no(self.last)):
            return None
        return self._anywhere("listening" if "tell me" in name_of(self.last) else "more")

    def _after_a_story(self) -> _Choice | None:
        """One that was asked for is heard out."""
        invitations = [name_of(asked_anywhere()[each]) for each in ("more", "subject", "listening")]
        was_invited = self.last is not None and name_of(self.last) in invitations
        return self._anywhere("story", if_prompted=True) if was_invited and self.length > SHORT_ANSWER else None

    def _on_what_they_raised(self) -> _Choice | None:
        if self.reading.mood and self.reading.mood.is_low:
            return None
        if self.stage.id == BAD_DAY and self.last:
            # What is named in the story of a bad day is no new subject, but what cheers them up is.
            is_comfort = "feel better" in name_of(self.last) or found_in(self.reading.own, ["I like", "I love"])
            pastimes = (each for each in self._raised if is_comfort and each.id not in ABOUT_PEOPLE)
            return next(filter(None, map(self.prompted_in, pastimes)), None)
        if own := self.prompted_in(self.stage):
            return own
        if not self.scene.is_free:
            return None
        if not (self._strays or self._is_asked_widely):
            return None
        raised = self._raised
        if prompted := next(filter(None, map(self.prompted_in, raised)), None):
            return prompted
        if outing := self._anywhere("outing", if_prompted=True):
            return replace(outing, stage=raised[0] if raised else self.stage)
        if not raised or (self.stage in raised and self.last):
            return None
        return self.within(raised[0], opens=self._only_names(raised[0]))

    def _probe(self) -> _Choice | None:
        """A question that suits any subject."""
        told = self.reading.told
        if not told or self.reading.question or self.stage.id == BAD_DAY or has_chinese(told) or self.is_stuck:
            return None
        has_chosen = self.last and _ASKS_FOR_A_CHOICE.search(name_of(self.last)) and self.reading.affirmed
        if has_chosen and self.length <= SHORT_ANSWER and not self._strays:
            return self._anywhere("why")
        is_remark = (
            self.last and self._strays and self.length > 2 and not (wording.courtesies(told) or self.reading.mood)
        )
        return (
            self._anywhere("outing", if_prompted=True)
            or self._anywhere("plan", if_prompted=True)
            or (self._anywhere("more") if is_remark and self.reading.affirmed else None)
        )

    def _from_the_topic(self) -> _Choice | None:
        if self.last is None:
            return self.within(self.scene.stage(TODAY), opens=self.reading.mood is None)
        is_adrift = not self._has_begun(self.stage) and not found_in(self.in_mind, _prompts(self.stage))
        return None if is_adrift else self.within(self.stage, opens=False)

    def _from_what_came_up(self) -> _Choice | None:
        """With nothing left to ask here, a topic that they have just touched on is better than one of ours."""
        touched = self._raised if self.stage.id != BAD_DAY and _IS_SENTENCE.match(self.reading.told) else []
        begun = (self.prompted_in(each) or self.within(each, opens=self._only_names(each)) for each in touched)
        return next(filter(None, begun), None)

    def _anywhere(self, name: str, *, if_prompted: bool = False) -> _Choice | None:
        question = asked_anywhere()[name]
        if name_of(question) in self.asked[-_QUESTIONS_BETWEEN_REPEATS:] or found_in(
            [self.reading.told], question.unless
        ):
            return None
        if if_prompted and not found_in(self.reading.own, question.mentions):
            return None
        return _Choice(question, self.stage)

    def _fits(self, question: Task, stage: Stage) -> bool:
        line = name_of(question)
        if line in self.asked or self._denied & {*stage.assumes, *map(root, words(line))}:
            return False
        if isinstance(question, FollowUp) and found_in(self.in_window, question.unless):
            return False
        is_prompted = isinstance(question, FollowUp) and bool(question.mentions)
        return not has_answered(question, self._told_in_english, [] if is_prompted else self.in_mind)

    def _by_difficulty(self, questions: list[FollowUp]) -> list[FollowUp]:
        """Their level sets the ceiling, which a long answer lifts. The fluent are spared the easiest."""
        level, hard = self.lesson.level, Level.B1
        if self.is_stuck:
            level = Level.A1
        elif self.length >= LONG_ANSWER and level is not Level.A1:
            level = max(level, Level.B2, key=lambda each: each.rank)
        floor = min(min(each.rank for each in question.lines) for question in questions) if questions else 0
        within_reach = [each for each in questions if _easiest(each) <= max(level.rank, floor)]
        harder = [each for each in within_reach if _easiest(each) >= hard.rank]
        return (harder if level.rank > hard.rank and self.scene.is_free else []) or within_reach

    def _nearest_first(self, questions: list[FollowUp]) -> list[FollowUp]:
        """A few words say too little to depart from the order in which the questions were written."""
        return by_nearness(questions, self.reading.told) if self.length > SHORT_ANSWER else questions

    def _is_as_said(self, phrase: str) -> tuple[bool, int]:
        return phrase.lower() in self.reading.told, len(phrase)

    def _has_begun(self, stage: Stage) -> bool:
        return any(name_of(each) in self.asked for each in (stage, *stage.follow_ups))

    def _only_names(self, stage: Stage) -> bool:
        """As "I like music" does, which leaves the topic's own question to be asked."""
        if has_chinese(self.reading.told):
            return False
        rest = set(map(root, wording.content_words(self.reading.told))) - {"love", "enjoy", "play", "watch", "listen"}
        return rest <= {*stage.assumes, *stage.cues[:1]} and "my" not in words(self.reading.told)

    def _topics_in_reach(self) -> Iterable[Stage]:
        return (self.stage, *self.scene.stages) if self.scene.is_free else (self.stage,)

    def _topics_to_come(self) -> Iterator[Stage]:
        """Only those that suit anyone. At the start, first those with a use for a word that is due."""
        everyday = [each for each in self.scene.stages if any(other.next == each.id for other in self.scene.stages)]
        if self.last:
            yield from (each for each in self.scene.ahead(self.stage)[1:] if each != self.stage)
        start = (self.lesson.seed + self.lesson.turns) % len(everyday)
        rotated = [each for each in everyday[start:] + everyday[:start] if each != self.stage or not self.last]
        yield from sorted(rotated, key=lambda stage: not _has_a_use_for(stage, self.lesson.brief.due_words))

    @cached_property
    def denied_now(self) -> tuple[str, ...]:
        """A bare no to the topic's own question denies what the topic assumes."""
        is_opener = self.last is not None and name_of(self.last) == name_of(self.stage)
        is_bare_no = is_opener and small_talk.is_bare_no(self.reading.told)
        grieved = self.reading.mood is Mood.GRIEF
        lost = tuple(map(root, wording.content_words(self.reading.told))) if grieved else ()
        in_chinese = self.stage.assumes if found_in(self.reading.refused_in_chinese, self.stage.cues) else ()
        return (*self.reading.denied, *(self.stage.assumes if is_bare_no else ()), *lost, *in_chinese)

    @cached_property
    def _denied(self) -> set[str]:
        return {*self.lesson.talk.denied, *self.denied_now}

    @cached_property
    def _told_in_english(self) -> str:
        return " ".join(
            [self.reading.told, *(rough_glosses(self.reading.told) if has_chinese(self.reading.told) else ())]
        )

    @cached_property
    def _all_said(self) -> list[str]:
        return [*(each.text for each in self.lesson.worded), *self.in_mind]

    @cached_property
    def _strays(self) -> bool:
        """Whether the message is a remark of their own, and no answer to the question."""
        if self.last is None or not self._has_begun(self.stage):
            return True
        told = self.reading.told
        is_sentence = (self.length >= 3 and _IS_SENTENCE.match(told)) or has_chinese(told)
        if not is_sentence or found_in([told], self.stage.cues):
            return False
        return not bears_on(self.last, told, rivals=self._raised)

    @property
    def _is_asked_widely(self) -> bool:
        """Then any answer may name a new subject."""
        return self.last is not None and _ASKS_WHAT_THEY_DO.search(name_of(self.last)) is not None

    @cached_property
    def _raised(self) -> list[Stage]:
        """Someone whom they merely name, as in "I called my sister", is no new subject."""
        clauses = [each for each in self.reading.affirmed if not _GOES_ON_ABOUT.match(each)]
        introduced = topic_in(self.scene, [each for each in clauses if _INTRODUCES.match(each)])
        named = (each for each in topic_in(self.scene, clauses) if each.id != BAD_DAY)
        named = (each for each in named if found_in(clauses, each.cues) or self.prompted_in(each))
        return [each for each in named if each.id not in ABOUT_PEOPLE or each in introduced or not self.last]


def _prompts(stage: Stage) -> list[str]:
    return [*stage.cues, *(word for each in stage.follow_ups for word in each.mentions)]


def _easiest(question: Task) -> int:
    return min(level.rank for level in question.lines)


def _has_a_use_for(stage: Stage, due_words: Iterable[str]) -> bool:
    examples = (each.model_answer.en for each in (stage, *stage.follow_ups))
    wording_of_topic = " ".join((*_prompts(stage), *examples))
    return any(uses(wording_of_topic, word) for word in due_words)
