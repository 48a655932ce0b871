"""The authored questions that are still open in a talk. Everything here blocks.

One is dropped on any sign that it has been answered, that it assumes what was denied, or that its topic was declined.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from scenarios.schema import FollowUp, Scene, Stage, Task
from scenarios.terms import Level, Text
from scenarios.topics import (
    ABOUT_PEOPLE,
    BAD_DAY,
    BLANK,
    TODAY,
    Exchange,
    announcement,
    asked_anywhere,
    exchanges,
    following,
)
from tutor.lesson.policy.cue import fresh
from tutor.lesson.state import Lesson
from tutor.lesson.talk import name_of
from tutor.text.lexicon import root
from tutor.text.translation.glosses import rough_glosses
from tutor.text.usage import uses
from tutor.text.words import has_chinese, words
from tutor.understanding import small_talk
from tutor.understanding.exchanges import Heard
from tutor.understanding.mentions import found_in
from tutor.understanding.small_talk import Reading
from tutor.understanding.topics import by_nearness, has_answered, was_told

FEW_WORDS, SHORT_ANSWER, LONG_ANSWER = 3, 7, 14

_MESSAGES_IN_MIND = 3
_QUESTIONS_BETWEEN_REPEATS = 10


@dataclass(frozen=True)
class Choice:
    question: Task
    stage: Stage
    word: str = ""
    """The learner's, for the question's blank."""
    lead: Text | None = None
    """What must be said first."""

    @property
    def as_asked(self) -> Task:
        lines = {level: line.but(en=line.en.replace(BLANK, self.word)) for level, line in self.question.lines.items()}
        return Task(**{field: getattr(self.question, field) for field in Task.model_fields} | {"lines": lines})


def anywhere(name: str, stage: Stage) -> Choice:
    return Choice(asked_anywhere()[name], stage)


class Agenda:
    def __init__(
        self, scene: Scene, lesson: Lesson, reading: Reading, heard: Heard, *, wants_easy: bool = False
    ) -> None:
        self.scene, self.lesson, self.reading, self.heard = scene, lesson, reading, heard
        self.stage = scene.stage(lesson.step)
        self.length = len(words(reading.told))
        self.is_stuck = wants_easy or (lesson.talk.stuck > 0 and self.length <= FEW_WORDS)
        self.asked = lesson.talk.asked if scene.is_free else (name_of(self.stage), *lesson.talk.asked)
        self.last = "".join(self.asked[-1:])
        """The name of the question that they are answering, if there is one."""
        earlier = [each.text.lower() for each in lesson.window if each.speaker == "learner"]
        self._told = ", ".join(reading.sentences)
        self._in_window = [*earlier, self._told]
        self._in_mind = self._in_window[-_MESSAGES_IN_MIND:]

    @cached_property
    def thread(self) -> Exchange | None:
        """The one whose question they are answering."""
        return next((each for each in exchanges() if self.last in map(name_of, each.questions)), None)

    @property
    def is_in_trouble(self) -> bool:
        """They have been asked about a trouble, and not yet about what would help."""
        return self.stage.id == BAD_DAY and (self.thread is not None or self.last == name_of(self.stage))

    def of(self, exchange: Exchange | None, stage: Stage) -> Choice | None:
        """Its questions are written to go beyond its examples, which a close reading would take for their answers."""
        questions = exchange.questions if exchange else ()
        return next((Choice(each, stage) for each in questions if self._is_open(each, self._in_mind)), None)

    def prompted_in(self, stage: Stage, clauses: Iterable[str]) -> Choice | None:
        """A follow-up that waits for one of the words in these clauses."""
        for each in stage.follow_ups:
            is_of_others = any(word.startswith("my ") for word in each.mentions) or stage.id in ABOUT_PEOPLE
            found = found_in([one for one in clauses if is_of_others or small_talk.is_own(one)], each.mentions)
            word = max(found, key=lambda word: (word.lower() in self.reading.told, len(word)), default="")
            if word and self._fits(each, stage, word):
                return Choice(each, stage, word)
        return None

    def opener_of(self, stage: Stage) -> Choice | None:
        return Choice(stage, stage) if not self._has_begun(stage) and self._fits(stage, stage) else None

    def first_in(self, stage: Stage) -> Choice | None:
        return self.opener_of(stage) or self.within(stage)

    def within(self, stage: Stage) -> Choice | None:
        """The next follow-up that needs no prompting."""
        questions = [each for each in stage.follow_ups if not (each.mentions or each.instead)]
        if self.length > SHORT_ANSWER:  # a few words say too little to depart from the order of writing
            questions = by_nearness(questions, self.reading.told)
        return next((Choice(each, stage) for each in self._by_difficulty(questions) if self._fits(each, stage)), None)

    def instead(self) -> Choice | None:
        """For someone who has just denied what a topic assumes."""
        for stage in (self.stage, *self.scene.stages) if self.scene.is_free else (self.stage,):
            if set(stage.assumes) & set(self.denied_now):
                offered = (each for each in stage.follow_ups if each.instead and name_of(each) not in self.asked)
                return next((Choice(each, stage) for each in offered), None)
        return None

    def new_topic(self) -> Choice:
        """It is announced by name. With none left, they are asked for one."""
        all_said = [*(each.text for each in self.lesson.worded), *self._in_mind]
        untouched = (stage for stage in self._topics_to_come() if not found_in(all_said, _prompts(stage)))
        choice = next(filter(None, map(self.opener_of, untouched)), None)
        if not (choice := choice or next(filter(None, map(self.within, self._topics_to_come())), None)):
            return anywhere("choice", self.stage)
        return self.announced(choice) if self.last else choice

    def announced(self, choice: Choice) -> Choice:
        is_new = not (choice.stage == self.stage or self._has_begun(choice.stage))
        return replace(choice, lead=fresh(announcement(choice.stage, is_new=is_new), self.lesson))

    def on(self, form: str, stage: Stage, name: str = "") -> Choice | None:
        """A follow-up that suits anything of this form."""
        return next((Choice(each, stage, name) for each in following()[form] if self._suits(each, name)), None)

    def afresh(self, name: str, stage: Stage) -> Choice | None:
        """One of those that are asked anywhere, unless it has been lately."""
        return anywhere(name, stage) if self._suits(asked_anywhere()[name]) else None

    def _suits(self, question: FollowUp, name: str = "") -> bool:
        """For one that belongs to no topic. Whoever says two things has often given the reason for one."""
        line, told = name_of(question), self.reading.told
        has_reason = line.startswith("Why") and len(small_talk.main_clauses(self.reading.text)) > 1
        if has_reason or (BLANK in line and not name) or line in self.asked[-_QUESTIONS_BETWEEN_REPEATS:]:
            return False
        if found_in([told, self.last], question.unless) or (
            question.mentions and not found_in([told], question.mentions)
        ):
            return False
        return not self._has_told(line, name, is_vague=True)

    def is_on(self, stage: Stage) -> bool:
        """Whether the last question belongs to it."""
        own = map(name_of, (stage, *stage.follow_ups))
        return self.thread.topic == stage.id if self.thread else self.last in own

    def has_come_up(self, stage: Stage) -> bool:
        return self._has_begun(stage) or bool(found_in(self._in_window, _prompts(stage)))

    @cached_property
    def denied_now(self) -> tuple[str, ...]:
        """A bare no to the topic's own question denies what the topic assumes."""
        reading, stage = self.reading, self.stage
        is_bare_no = self.last == name_of(stage) and small_talk.is_bare_no(reading.told)
        assumed = stage.assumes if is_bare_no or found_in(reading.refused_in_chinese, stage.cues) else ()
        ruled_out = self.heard.told.rules_out if self.heard.told else ()
        declined = (stage.id,) if reading.subject == "" and self.last else ()
        return (*reading.denied, *assumed, *ruled_out, *declined)

    @cached_property
    def _denied(self) -> set[str]:
        return {*self.lesson.talk.denied, *self.denied_now}

    def _fits(self, question: Task, stage: Stage, word: str = "") -> bool:
        is_vague = stage.id == BAD_DAY
        if self._denied & {stage.id, *stage.assumes} or not self._is_open(question, self._in_window, word):
            return False
        if self._has_told(name_of(question), word, is_vague=is_vague):
            return False
        return bool(word) or is_vague or not was_told(question, self._in_mind)

    def _is_open(self, question: Task, said: list[str], word: str = "") -> bool:
        line = name_of(question)
        if line in self.asked or self._denied & set(map(root, words(f"{line} {word}"))):
            return False
        return not (isinstance(question, FollowUp) and found_in(said, question.unless))

    def _has_told(self, line: str, word: str, *, is_vague: bool) -> bool:
        """There is always more to tell."""
        is_invitation = not {"more", "else", "tell", "please"}.isdisjoint(words(line))
        return not is_invitation and has_answered(line.replace(BLANK, word), self._in_english, is_vague=is_vague)

    def _by_difficulty(self, questions: list[FollowUp]) -> list[FollowUp]:
        """Their level sets the ceiling, which a long answer lifts. The fluent get the easiest last."""
        level, hard = self.lesson.level, Level.B1.rank
        if self.is_stuck:
            level = Level.A1
        elif self.length >= LONG_ANSWER and level is not Level.A1:
            level = max(level, Level.B2, key=lambda each: each.rank)
        floor = min(map(_easiest, questions), default=0)
        within_reach = [each for each in questions if _easiest(each) <= max(level.rank, floor)]
        is_fluent = level.rank > hard and self.scene.is_free
        return sorted(within_reach, key=lambda each: is_fluent and _easiest(each) < hard)

    def _has_begun(self, stage: Stage) -> bool:
        return any(name_of(each) in self.asked for each in (stage, *stage.follow_ups))

    def _topics_to_come(self) -> Iterator[Stage]:
        """Only those that suit anyone. At the start, first those with a use for a word that is due."""
        everyday = [each for each in self.scene.stages if any(other.next == each.id for other in self.scene.stages)]
        start = (self.lesson.seed + self.lesson.turns) % len(everyday)
        topics = everyday[start:] + everyday[:start]
        topics.sort(key=lambda stage: not _has_a_use_for(stage, self.lesson.brief.due_words))
        if not self.last:
            return iter(topics)
        ahead = (*self.scene.ahead(self.stage), *topics)
        return (each for each in ahead if each.id not in (self.stage.id, TODAY))  # "How is your day?" only opens a talk

    @cached_property
    def _in_english(self) -> str:
        return " ".join([self._told, *(rough_glosses(self._told) if has_chinese(self._told) else ())])


def _prompts(stage: Stage) -> list[str]:
    return [*stage.cues, *(word for each in stage.follow_ups for word in each.mentions)]


def _easiest(question: Task) -> int:
    return min(level.rank for level in question.lines)


def _has_a_use_for(stage: Stage, due_words: Iterable[str]) -> bool:
    examples = (each.model_answer.en for each in (stage, *stage.follow_ups))
    wording_of_topic = " ".join((*_prompts(stage), *examples))
    return any(uses(wording_of_topic, word) for word in due_words)
