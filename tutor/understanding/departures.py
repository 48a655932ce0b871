"""Whether a message leaves the script, by its likeness to the phrasings of each kind of departure."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from scenarios.schema import Scene, Stage, Task
from scenarios.terms import Bend, Text
from tutor.lesson.assessment import Assessment, Departure, Intent
from tutor.lesson.policy import cue
from tutor.lesson.state import Credit, Lesson
from tutor.lesson.stock_turns import STOCK_TURNS, USUAL, StockTurn
from tutor.text.encoder import Vectors, nearest, shared_encoder
from tutor.text.usage import follows, used_in
from tutor.text.usage import likeness as word_likeness
from tutor.text.words import any_of, sentences, words
from tutor.understanding import wording
from tutor.understanding.judge import Judge

# Set by hand. `python -m benchmarks.departures --errors` lists the misses that are open for tuning.
_ALIKE = 0.57
_ALIKE_AS_COURTESY = 0.35
_ALIKE_DESPITE_ANSWER = 0.68
_LEAD_OVER_ANSWER = 0.2
_LEAD = 0.03
_AS_PATTERN = 0.8
_SURELY_LEAVING = 0.85
_ANSWERS_TOO = 0.5
_EXPECTED = 0.6
_REPEATS = 0.7
_APT = 0.35
_HEAD_START = 0.12

_MOST_PARTS = 7
_MOST_CHARACTERS = 600
_STAGES_RETRIED = 2
_GAP = "..."
_STAYING = (Text(en="Oh, good.", zh="那就好。"),)


@dataclass(frozen=True)
class _Phrasings:
    departure: Departure
    examples: tuple[str, ...]
    stands_alone: bool = False
    may_answer: bool = False
    is_authored: bool = False


@dataclass(frozen=True)
class _Match:
    phrasings: _Phrasings
    part: str
    likeness: float
    lead: float
    """Over the nearest thing that the scene expects here."""

    @property
    def departure(self) -> Departure:
        return self.phrasings.departure

    @property
    def rank(self) -> float:
        """The scene's own turn is apter than a stock one, and a goodbye matters more than its reason."""
        return self.likeness + _HEAD_START * (2 * self.phrasings.is_authored + (self.departure.kind is Bend.LEAVING))


def _from_stock(turn: StockTurn) -> _Phrasings:
    """The usual replies are left to the policy, which prefers the scene's."""
    departure = Departure(kind=turn.kind)
    if turn is not USUAL.get(turn.kind):
        departure = departure.but(replies=turn.replies, waits=turn.waits)
    return _Phrasings(departure, turn.examples, stands_alone=turn.alone, may_answer=turn.may_answer)


_STOCK = tuple(map(_from_stock, STOCK_TURNS))
_SAYS_CHANGE = any_of(
    *(
        r"\b" + r"\W+".join(map(re.escape, words(piece))) + r"\b\W*"
        for pattern in sorted(USUAL[Bend.CHANGE].examples, key=len, reverse=True)
        if _GAP in pattern and words(piece := max(pattern.split(_GAP), key=len))
    )
)


def with_departure(found: Assessment, text: str, scene: Scene, lesson: Lesson, judge: Judge) -> Assessment:
    """The judge's reading of a message, with any departure that it makes. It blocks."""
    return found if found.event else _Search(scene, lesson, text, judge).added_to(found)


class _Search:
    def __init__(self, scene: Scene, lesson: Lesson, text: str, judge: Judge) -> None:
        self._scene, self._lesson, self._task, self._judge = scene, lesson, lesson.task(scene), judge
        self._text = wording.tidy(text[:_MOST_CHARACTERS])
        self._encoder = shared_encoder()
        parts = dict.fromkeys([self._text, *sentences(self._text), *wording.clauses(self._text)])
        self._parts = {part: self._encoder.encode(_bare(part)) for part in list(parts)[:_MOST_PARTS]}

    def added_to(self, found: Assessment) -> Assessment:
        matches = sorted(self._matches(found), key=lambda each: -each.rank)
        goes_on = not any(each.departure.kind is Bend.LEAVING for each in matches)
        if self._lesson.attempt.asked_about is Bend.LEAVING and goes_on and (reply := self._yes_or_no(found)):
            return Assessment(departure=reply)
        is_cued = self._lesson.attempt.asked_about is Bend.CHANGE
        if changed := self._change(found, is_cued=is_cued or any(m.departure.kind is Bend.CHANGE for m in matches)):
            return changed
        for match in matches:
            if bent := self._beside_answer(found, match) if found.met else self._in_place_of_answer(found, match):
                return bent
        return found.but(answer=cue.fresh(cue.LEFT_OPEN, self._lesson)) if self._asks_more(found) else found

    def _yes_or_no(self, found: Assessment) -> Departure | None:
        kinds = wording.kinds(self._text)
        if wording.Kind.YES in kinds and not (found.met and wording.content_words(self._text)):
            return Departure(kind=Bend.LEAVING)
        rest = " ".join(wording.clauses(self._text)[1:])
        if wording.Kind.NO in kinds and not (rest and self._read(self._task, rest).met):
            return Departure(kind=Bend.REMARK, replies=_STAYING)
        return None

    def _matches(self, found: Assessment) -> Iterator[_Match]:
        questions = [question for answer in self._scene.answers for question in answer.questions]
        is_courtesy = found.intent is Intent.PLEASANTRY
        expected = self._table(questions if is_courtesy else [*self._task.examples, *questions])
        for phrasings in (*self._authored(), *_STOCK):
            parts = [self._text] if phrasings.stands_alone else list(self._parts)
            # Of equally good parts, the shortest leaves most of the message to be an answer.
            likeness, part = max(((self._likeness(phrasings, part), part) for part in parts), key=_best_and_shortest)
            lead = likeness - nearest(expected, self._parts[part])
            needed = _LEAD_OVER_ANSWER if found.answer and not phrasings.is_authored else _LEAD
            is_alike = likeness >= (_ALIKE_AS_COURTESY if is_courtesy and phrasings.stands_alone else _ALIKE)
            if is_alike and (lead > needed or self._was_foreseen(phrasings, part)):
                yield _Match(phrasings, part, likeness, lead)

    def _was_foreseen(self, phrasings: _Phrasings, part: str) -> bool:
        """A wrong answer that the scene lists may differ from the right one by a word, which an encoder misses."""
        if not phrasings.is_authored:
            return False
        as_answer = _most_like(part, (example.en for example in self._task.examples))
        is_repeat = _most_like(part, phrasings.examples) > max(_REPEATS, as_answer)
        return is_repeat or (as_answer < 1 and any(follows(part, each) for each in _sorted_out(phrasings.examples)[0]))

    def _authored(self) -> Iterator[_Phrasings]:
        for each in self._scene.departures:
            if each.examples and each.applies_at(self._lesson.task_key):
                departure = Departure(kind=each.kind, replies=(each.reply,), next=each.next)
                yield _Phrasings(departure, tuple(example.en for example in each.examples), is_authored=True)

    def _likeness(self, phrasings: _Phrasings, part: str) -> float:
        """An encoder barely sees "not", so a denial is compared only with denials."""
        patterns, by_denial = _sorted_out(phrasings.examples)
        likeness = nearest(self._encoder.table(by_denial[wording.is_negative(part)]), self._parts[part])
        return max(likeness, _AS_PATTERN) if any(follows(part, pattern) for pattern in patterns) else likeness

    def _in_place_of_answer(self, found: Assessment, match: _Match) -> Assessment | None:
        departure = match.departure
        if departure.kind is Bend.CHANGE and (not self._lesson.outcomes or not self._asks_to_change(match.part)):
            return None  # a stray "actually"
        if departure.kind is Bend.LEAVING:
            is_plain = match.likeness >= _SURELY_LEAVING and len(words(match.part)) > 2 and not found.met
            departure = departure.but(is_sure=is_plain)
        elif departure.kind is Bend.REFUSAL and not (self._lesson.outcomes or self._has_own_turn(departure)):
            departure = Departure(kind=Bend.LEAVING, is_sure=False)  # the rest of a scene hangs on its first answer
        return Assessment(departure=departure)

    def _asks_to_change(self, part: str) -> bool:
        _, by_denial = _sorted_out(USUAL[Bend.CHANGE].examples)
        return nearest(self._encoder.table(by_denial[wording.is_negative(part)]), self._parts[part]) > _ALIKE

    def _has_own_turn(self, departure: Departure) -> bool:
        return bool(departure.replies or self._scene.departure(departure.kind, self._lesson.task_key))

    def _beside_answer(self, found: Assessment, match: _Match) -> Assessment | None:
        """The judge takes it for an answer, so a departure has to be plain, and may be only a part of it."""
        kind = match.departure.kind
        if not self._outweighs_answer(match):
            return None
        rest = self._text.replace(match.part, " ")
        if not (words(rest) and (answered := self._read(self._task, rest)).met):
            return self._in_place_of_answer(found, match)
        if kind is Bend.CHANGE or (kind is Bend.REMARK and match.phrasings.is_authored):
            return None  # the rest has put it right: "I forgot my passport, but I have my ID card"
        is_a_goodbye = kind is Bend.LEAVING
        if is_a_goodbye and not wording.content_words(rest):  # "No, we are leaving"
            return self._in_place_of_answer(found, match)
        return found.but(departure=match.departure.but(is_sure=not is_a_goodbye), branches=answered.branches)

    def _outweighs_answer(self, match: _Match) -> bool:
        phrasings, answers = match.phrasings, [example.en for example in self._task.examples]
        if match.likeness < _ALIKE_DESPITE_ANSWER or wording.is_only_courtesy(self._text):
            return False
        if self._was_foreseen(phrasings, match.part):
            return True
        if phrasings.may_answer and any(wording.stance(answer) < 0 for answer in answers):
            return False
        return match.lead >= _LEAD_OVER_ANSWER and match.likeness - match.lead < _EXPECTED

    def _change(self, found: Assessment, *, is_cued: bool) -> Assessment | None:
        """A new answer to an earlier stage. Unless they say that it is one, it must name one of its choices."""
        cues = self._task.cues if isinstance(self._task, Stage) else ()
        is_plain_answer = found.met and (not cues or bool(used_in(self._text, cues)))
        if not is_cued and (is_plain_answer or found.missing or found.also_met or found.intent is Intent.QUESTION):
            return None
        here = self._nearness(self._task, self._text)
        earlier = sorted(self._answered(), key=lambda stage: -self._nearness(stage, self._text))
        for stage in earlier[:_STAGES_RETRIED]:
            names_choice = self._names_new_choice(stage)
            is_nearer = self._nearness(stage, self._text) > here
            if not ((names_choice and is_nearer) or (is_cued and (is_nearer or (names_choice and not found.met)))):
                continue
            if (reading := self._reading_as(stage)) is not None:
                met = found.met and any(self._answers_only_here(part, stage) for part in self._parts)
                branches = {stage.id: reading.branches[stage.id]} if stage.id in reading.branches else {}
                departure = Departure(kind=Bend.CHANGE, changes=stage.id)
                return Assessment(met=met, branches=found.branches | branches, departure=departure)
        return None

    def _answered(self) -> list[Stage]:
        outcomes = self._lesson.outcomes
        return [
            each
            for each in self._scene.stages
            if each.id in outcomes and outcomes[each.id].credit is not Credit.SKIPPED
        ]

    def _reading_as(self, stage: Stage) -> Assessment | None:
        """Without the words that say that it is a change, or the old answer: "Not the steak, the fish"."""
        clauses = [clause for clause in wording.clauses(_SAYS_CHANGE.sub("", self._text.lower())) if words(clause)]
        examples = self._examples(stage)
        apt = [each for each in clauses if nearest(examples, self._encoder.encode(each)) > _APT]
        new_answer = ", ".join([each for each in apt if not wording.is_negative(each)] or apt)
        return reading if new_answer and (reading := self._read(stage, new_answer)).met else None

    def _names_new_choice(self, stage: Stage) -> bool:
        if stage.id == self._lesson.step:  # the answer to a follow-up is bound to resemble its stage's
            return False
        named = used_in(
            self._text, stage.cues or (word for each in stage.branches for word in _own_words(each.examples))
        )
        return len(named) > len(used_in(self._lesson.outcomes[stage.id].answer or "", named))

    def _answers_only_here(self, part: str, stage: Stage) -> bool:
        return self._nearness(self._task, part) > max(_ANSWERS_TOO, self._nearness(stage, part))

    def _asks_more(self, found: Assessment) -> bool:
        """Whether an answer comes with a question that the scene has no reply to."""
        if not found.met or found.answer or not wording.content_words(wording.statements(self._text)):
            return False
        asked = (
            each for each in wording.questions(self._text) if len(words(each)) > 2 and not wording.is_request(each)
        )
        expected = self._table(self._task.examples)
        return any(
            each.endswith("?") and nearest(expected, self._encoder.encode(each)) < _ANSWERS_TOO for each in asked
        )

    def _read(self, task: Task, text: str) -> Assessment:
        step = task if isinstance(task, Stage) else self._scene.steps[self._lesson.step]
        return self._judge.read(self._scene, step, task, text, intent=None, done=self._scene.steps)

    def _nearness(self, task: Task, part: str) -> float:
        return nearest(self._examples(task), self._parts[part])

    def _examples(self, task: Task) -> Vectors:
        branches = task.branches if isinstance(task, Stage) else ()
        return self._table([*task.examples, *(example for branch in branches for example in branch.examples)])

    def _table(self, texts: list[Text] | tuple[Text, ...]) -> Vectors:
        return self._encoder.table(_bare(wording.tidy(text.en)) for text in texts)


def _most_like(text: str, others: Iterable[str]) -> float:
    return max(word_likeness(text, other) for other in others)


def _bare(text: str) -> str:
    """In a text of a word or two, the full stop would be much of the meaning."""
    return text.strip(" .!?")


def _best_and_shortest(scored: tuple[float, str]) -> tuple[float, int]:
    return scored[0], -len(scored[1])


def _own_words(examples: tuple[Text, ...]) -> set[str]:
    return {word for example in examples for word in wording.affirmed_words(example.en)}


@lru_cache(1024)
def _sorted_out(examples: tuple[str, ...]) -> tuple[list[str], dict[bool, list[str]]]:
    """Those with a gap, which are matched word for word, and the rest by whether they deny something."""
    whole = [each for each in examples if _GAP not in each]
    by_denial = {
        denies: [_bare(each) for each in whole if wording.is_negative(each) is denies] for denies in (False, True)
    }
    return [each for each in examples if _GAP in each], by_denial
