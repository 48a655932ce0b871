"""The JSON that a model is asked for, and how much of it to believe."""

import re
from collections.abc import Collection
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    OnErrorOmit,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from scenarios.schema import STAY, Scene
from scenarios.terms import Bend, ErrorType, Text
from tutor.engines.model.differences import placed
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment, Departure, Draft, Failure, Intent, Mistake, Severity, mend
from tutor.lesson.requests import COACH, WHOLE_MESSAGE, Repertoire, Screen, Wish
from tutor.text.decency import is_unfit
from tutor.text.portions import undoes_portion
from tutor.text.usage import follows, likeness
from tutor.text.words import has_chinese, plain, sentences, words

MAX_NEW_FACTS = 4
MAX_SENTENCES = 12
MAX_REQUESTS = 3
_AGREES = "confirm"
_OTHER_NAMES = {
    "plural": ErrorType.NUMBER,
    "countab": ErrorType.NUMBER,
    "agreement": ErrorType.AGREEMENT,
    "tense": ErrorType.TENSE,
    "determiner": ErrorType.ARTICLE,
    "compar": ErrorType.COMPARISON,
    **dict.fromkeys(("pronoun", "vocabulary", "collocation", "word_form", "extra"), ErrorType.WORD_CHOICE),
}


def _fit(text: str) -> str:
    if is_unfit(text):
        raise ValueError("it is unfit for a classroom")
    return text


Fit = AfterValidator(_fit)
Short = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500, pattern=r"^[^{}]*$"), Fit]
PlainQuestion = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[A-Za-z ,'’-]{3,120}\?$"), Fit]
Quoted = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500, pattern=r"^[^{}]*$"), Fit]
Lowered = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)


class Reply(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        """Models say "nothing" in many ways."""
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value not in (None, "null", "none")}

    @field_validator("*", mode="wrap")
    @classmethod
    def _forgiving(cls, value: Any, validate: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
        """A muddled optional field is not worth another round trip."""
        try:
            return validate(value)
        except ValidationError:
            field = cls.model_fields[str(info.field_name)]
            if field.is_required():
                raise
            return field.get_default()


def _by_our_name(kind: Any) -> Any:
    return next((ours for theirs, ours in _OTHER_NAMES.items() if theirs in str(kind).lower()), kind)


class FoundError(Reply):
    wrong: Quoted
    right: Quoted
    type: Annotated[ErrorType, BeforeValidator(_by_our_name)]
    severity: Annotated[Severity, Lowered] = Severity.MEDIUM
    reason: Short | None = None
    reason_zh: Short | None = None

    def located_in(self, text: str, corrected: str) -> Mistake | None:
        """None if it quotes words that the learner never wrote. If they recur, the corrected text tells the place."""
        quoted = r"\s+".join(re.escape(word).replace("'", "['’]") for word in self.wrong.replace("’", "'").split())
        places = map(self._at, re.finditer(rf"(?<![\w'’]){quoted}(?![\w'’])", text, re.IGNORECASE))
        return max(places if self.wrong else (), key=lambda each: likeness(mend(text, [each]), corrected), default=None)

    def unplaced(self) -> Mistake:
        reason = Text(en=self.reason, zh=self.reason_zh) if self.reason else None
        return Mistake(
            type=self.type, start=0, wrong=self.wrong, right=self.right, severity=self.severity, reason=reason
        )

    def _at(self, found: re.Match[str]) -> Mistake:
        """The smallest edit that this amounts to."""
        wrong, right = list(re.finditer(r"\S+", found[0])), self.right.split()
        for edge in (-1, 0):
            while len(wrong) > 1 and len(right) > 1 and words(wrong[edge][0]) == words(right[edge]):
                del wrong[edge], right[edge]
        return self.unplaced().but(
            start=found.start() + wrong[0].start(),
            wrong=found[0][wrong[0].start() : wrong[-1].end()],
            right=" ".join(right),
        )


class Proofreading(Reply):
    errors: list[OnErrorOmit[FoundError]] = []
    corrected: Annotated[str, StringConstraints(max_length=2000)] = ""
    """Never shown. It tells whether the errors that were listed, and kept, are all of them."""
    more_natural: Short | None = None

    def assessment_of(self, text: str) -> Assessment:
        located = [(error, error.located_in(text, self.corrected)) for error in self.errors]
        quoted, misquoted = [each for _, each in located if each], [error.unplaced() for error, at in located if not at]
        # Of two on the same words the first stands, and it must not carry the other's error.
        quoted.sort(key=lambda each: not follows(self.corrected, each.right))
        found = placed(text, self.corrected, quoted, misquoted)
        mistakes = [each for each in found if not undoes_portion(text, mend(text, [each]))]
        better = None if self.errors else _english(self.more_natural)
        return Assessment(
            mistakes=tuple(mistakes),
            sound=tuple(sentences(self.corrected)[:MAX_SENTENCES]),
            more_natural=None if better and undoes_portion(text, better) else better,
        )


class Asked(Reply):
    request: str | None = None
    argument: Annotated[str, StringConstraints(strip_whitespace=True, max_length=200), Fit] = ""

    @property
    def call(self) -> str:
        return (self.request or "").strip().removeprefix("/").casefold()


class Requesting(Asked):
    also: list[OnErrorOmit[Asked]] = []
    request_words: str | None = None
    unsure: bool = False

    def wish_among(self, repertoire: Repertoire, *, beside_answer: bool = False) -> Wish | None:
        """The first that can be granted, with the others in it."""
        wishes: dict[str, Wish] = {}
        for asked in (self, *self.also):
            if asked.call == _AGREES and repertoire.proposed and not (beside_answer or self.unsure):
                wishes[_AGREES] = Wish(call=repertoire.proposed, is_choice=True, by_model=True)
            if (request := repertoire.open.get(asked.call)) is None:
                continue
            # The coach replies to their very words, so it cannot mistake them as a command can.
            is_sure = not self.unsure or request.unasked or request.argument == WHOLE_MESSAGE
            if not beside_answer or (is_sure and repertoire.allows_aside(asked.call)):
                argument = " ".join(asked.argument.split())
                wishes.setdefault(asked.call, Wish(call=asked.call, argument=argument, is_sure=is_sure, by_model=True))
        found = list(wishes.values())[:MAX_REQUESTS]
        return found[0].but(others=tuple(found[1:])) if found else None

    def leaves_an_answer(self, said: Say) -> bool:
        """Whether there is more to the message than the words that ask."""
        asking = self.request_words or said.text
        return asking in said.text and bool(words(said.text.replace(asking, "")))

    def with_aside(self, found: Assessment, said: Say) -> Assessment:
        """For an answer that asks for something too. The words that ask are neither corrected nor praised."""
        wish = self.wish_among(said.repertoire, beside_answer=True)
        if not (wish and self.request_words and self.leaves_an_answer(said)):
            return found.but(aside=wish)
        before, asking, after = said.text.partition(self.request_words)
        blanks = len(after) - len(after.lstrip())
        mistakes = tuple(
            each if each.end <= len(before) else each.but(start=each.start - len(asking) - blanks)
            for each in found.mistakes
            if each.end <= len(before) or each.start >= len(before + asking)
        )
        answered = (before + after.lstrip()).rstrip()
        return found.but(aside=wish, answered=answered, mistakes=mistakes, more_natural=None)


def for_the_coach(repertoire: Repertoire) -> Wish | None:
    return Wish(call=COACH, by_model=True) if COACH in repertoire.open else None


class Sorting(Requesting):
    choice: int = 0
    distress: bool = False

    def wish_before(self, screen: Screen, repertoire: Repertoire) -> Wish | None:
        """With no scene, the words are no answer, so a doubt is about which request. The coach can talk that over."""
        wish = self.wish_among(repertoire)
        if 1 <= self.choice <= len(screen.choices):
            choice = Wish(call=screen.choices[self.choice - 1][1], is_choice=True, by_model=True)
            others = wish.with_others if wish and wish.is_sure else ()
            # The same request in their own words says more than its bare command.
            return wish if any(choice.call == f"/{each.call}" for each in others) else choice.but(others=others)
        if wish is None or wish.is_sure:
            return wish
        if wish.argument or screen.is_first:  # what would change something is still read back
            return wish.but(is_harmless=True)
        return for_the_coach(repertoire) or wish


class Alarm(Reply):
    distress: bool


class Addressee(Requesting):
    intent: Intent

    def assessment_for(self, said: Say) -> Assessment:
        """`answered` is the try at the card, if the message has more than that."""
        if self.intent in (Intent.DISTRESS, Intent.HELP):
            return Assessment(intent=self.intent)
        if self.request_words and self.leaves_an_answer(said):
            answered = said.text.replace(self.request_words, "").strip()
            return Assessment(aside=self.wish_among(said.repertoire, beside_answer=True), answered=answered)
        if self.intent is Intent.REQUEST:
            return Assessment(wish=self.wish_among(said.repertoire) or for_the_coach(said.repertoire))
        return Assessment()


class Answer(Reply):
    reply: Short


class Verdict(Proofreading, Requesting):
    intent: Intent
    met: bool
    points: list[OnErrorOmit[int]] = []
    missing: PlainQuestion | None = None
    also_met: list[str] = []
    branches: dict[str, OnErrorOmit[int]] = {}
    event: str | None = None
    departure: Bend | None = None
    changes: str | None = None
    sure: bool = False
    needed: bool = False
    moot: list[str] = []
    failure: Failure | None = None
    english: Short | None = None
    english_of: Short | None = None
    established: dict[str, Any] = {}
    next: str | None = None
    line: str = ""
    line_zh: str | None = None

    def assessment_in(self, scene: Scene, text: str) -> Assessment:
        branch_counts = {stage.id: len(stage.branches) for stage in scene.stages}
        facts = list(self.established.items())[:MAX_NEW_FACTS]
        return self.assessment_of(text).but(
            intent=self.intent,
            met=self.met and self.intent is not Intent.OFF_TOPIC,
            points=tuple(sorted(set(self.points))),
            missing=None if self.met or self.intent is not Intent.ANSWER else self.missing,
            also_met=tuple(name for name in self.also_met if name in branch_counts),
            branches={name: index for name, index in self.branches.items() if 0 <= index < branch_counts.get(name, 0)},
            event=self.event,
            departure=self._departure_in(branch_counts),
            moot=tuple(self.moot),
            failure=self.failure,
            english=_english(self.english),
            english_of=self.english_of if self.english_of and plain(self.english_of) in plain(text) else None,
            established={_brief(topic.casefold()): _brief(str(fact)) for topic, fact in facts},
            draft=Draft(way=self.next, english=self.line, chinese=self.line_zh) if self.next and self.line else None,
        )

    def with_requests(self, found: Assessment, said: Say, *, answers: bool) -> Assessment | None:
        """All that the message does, or None if it asks for nothing. What no command does is for the coach."""
        wish = self.wish_among(said.repertoire)
        if self.intent is Intent.DISTRESS or not (wish or self.intent is Intent.REQUEST):
            return None
        if answers and (self.intent is not Intent.REQUEST or self.leaves_an_answer(said)):
            return self.with_aside(found if self.intent is Intent.PLEASANTRY else found.but(intent=Intent.ANSWER), said)
        if wish := wish or for_the_coach(said.repertoire):
            return Assessment(intent=Intent.REQUEST, wish=wish.but(is_sure=wish.is_sure and not self.met))
        return None

    def _departure_in(self, stages: Collection[str]) -> Departure | None:
        if self.departure is None:
            return None
        return Departure(
            kind=self.departure,
            next=STAY if self.needed and self.departure is Bend.REFUSAL else None,
            changes=self.changes if self.changes in stages else None,
            is_sure=self.sure,
        )


class Simplified(Reply):
    chinese: Annotated[
        str, StringConstraints(strip_whitespace=True, max_length=500, pattern=r"^[^{}]*\p{Han}[^{}]*$"), Fit
    ]
    simpler: Short


class Review(Reply):
    structure: Short
    specifics: Short
    tone: Short
    weakest: int
    rewritten: Short


def _english(text: str | None) -> str | None:
    return text if text and words(text) and not has_chinese(text) else None


def _brief(text: str) -> str:
    return "".join(filter(str.isprintable, text))[:80]
