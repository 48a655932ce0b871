"""A drill on one sound: tell its pairs apart by ear, then say their words."""

from enum import Enum, auto
from random import Random

from scenarios.terms import Value
from tutor.speech.lessons import LESSONS, SoundLesson, taught_in
from tutor.speech.values import Appraisal
from tutor.speech.weak_sounds import Observation
from tutor.text.figures import in_words
from tutor.text.sounds import phones
from tutor.text.words import words

PAIRS = 3
TRIES = 3
# On the scorer's 0 to 2. `python -m benchmarks.phones` measures how often the raters agree that a try was better.
GOOD_FROM = 1.5
BETTER_BY = 1.2


class Outcome(Enum):
    GOOD = auto()
    NOT_YET = auto()
    RIVAL = auto()
    """The other word of the pair was heard."""
    UNSURE = auto()
    """The scorer and the recogniser disagree, and neither heard the other word of the pair."""
    SOMETHING_ELSE = auto()
    NOT_CARRIED = auto()
    """The recording cannot carry this sound."""
    UNSCORED = auto()


class Try(Value):
    outcome: Outcome
    score: float | None = None

    def is_better_than(self, first: float) -> bool:
        """By more than two tries differ by chance."""
        return self.outcome is Outcome.GOOD and (self.score or 0) - first >= BETTER_BY


class PairDrill(Value):
    key: str
    seed: int
    step: int = 0
    """The listening rounds come first, and then as many of speaking."""
    tries: int = 0
    first: float | None = None
    """The score of the first try at this word."""
    heard_right: int = 0
    heard: int = 0
    said_right: int = 0
    judged: int = 0

    @property
    def lesson(self) -> SoundLesson:
        return LESSONS[self.key]

    @property
    def is_listening(self) -> bool:
        return self.step < PAIRS

    @property
    def is_over(self) -> bool:
        return self.step >= 2 * PAIRS

    @property
    def pair(self) -> tuple[str, str]:
        return Random(self.seed).sample(self.lesson.pairs, PAIRS)[self.step % PAIRS]

    @property
    def word(self) -> str:
        """The one to be heard, or said."""
        return Random(f"{self.seed} {self.step}").choice(self.pair) if self.is_listening else self.pair[0]

    def moved_on(self) -> "PairDrill":
        return self.but(step=self.step + 1, tries=0, first=None)

    def after_hearing(self, word: str) -> "PairDrill":
        return self.but(heard=self.heard + 1, heard_right=self.heard_right + (word == self.word)).moved_on()

    def observed(self, made: Try) -> list[Observation]:
        return [] if made.score is None else [Observation(self.key, self.word, made.score)]

    def after_saying(self, made: Try) -> "PairDrill":
        is_good, first = made.outcome is Outcome.GOOD, made.score if self.first is None else self.first
        if not (is_good or made.outcome in (Outcome.NOT_CARRIED, Outcome.UNSCORED) or self.tries + 1 == TRIES):
            return self.but(tries=self.tries + 1, first=first)
        return self.but(said_right=self.said_right + is_good, judged=self.judged + (first is not None)).moved_on()


def judge_try(drill: PairDrill, transcript: str, appraisal: Appraisal | None) -> Try:
    """The scorer barely marks a lone word, so what the recogniser wrote counts too. It reads the dictionary."""
    if appraisal is None:
        return Try(outcome=Outcome.UNSCORED)
    heard = {phones(word) for word in words(in_words(transcript))}
    is_word, is_rival = (phones(word) in heard for word in drill.pair)
    if is_word and is_rival:
        return Try(outcome=Outcome.SOMETHING_ELSE)
    found = [phone for word in appraisal.words for key, phone in taught_in(word) if key == drill.key]
    if any(phone.score is None for phone in found):
        return Try(outcome=Outcome.NOT_CARRIED)
    is_rival &= bool(found)  # without its phones, it is not known that the recording can carry the sound
    tried = [] if appraisal.off_text else found
    slip = {phone.rstrip("012") for phone in set(phones(drill.pair[1])) - set(phones(drill.word))}
    is_rival |= not is_word and any(phone.instead in slip for phone in tried)  # "light" may be written as "like"
    scores = [phone.score for phone in tried if phone.score is not None]
    if is_rival:
        return Try(outcome=Outcome.RIVAL, score=0)
    if not scores or (not is_word and len(heard) > 2):
        return Try(outcome=Outcome.SOMETHING_ELSE)
    if is_word and any(phone.instead not in (None, *slip) for phone in tried):
        return Try(outcome=Outcome.UNSURE)
    if min(scores) < GOOD_FROM:
        return Try(outcome=Outcome.NOT_YET, score=min(scores))
    return Try(outcome=Outcome.GOOD, score=min(scores)) if is_word else Try(outcome=Outcome.UNSURE)
