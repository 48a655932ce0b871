"""The sentences and vocabulary of the scenes, to draw examples from."""

import math
import re
from array import array
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice, pairwise, zip_longest

import numpy as np

from scenarios.schema import Scene
from scenarios.terms import Level, Text
from tutor.questions.english_chinese import spelling
from tutor.questions.question_forms import words_compared
from tutor.text.lexicon import base_form
from tutor.text.usage import content_words, is_one_of, quotes
from tutor.text.words import CHINESE, plain, words

_EXAMPLE_WORDS = 7
_REMEMBERED_TERMS = 256
_LONGEST_WORD = 3
"""In Chinese characters. For a word, the dictionary is a better guide than a line that happens to be that short."""

# Set by hand. `python -m benchmarks.questions` measures them, on questions of which none is held out.
_GOAL_WEIGHT = 0.7
_SHOWN_WEIGHT = 0.5
_LENGTH_PENALTY = 0.02
_LEAST_SHARE, _CLOSE_SHARE = 0.4, 0.8

_REMARK = re.compile("（.*?）")

# How a question is put, as against what it is about.
_FRAME = re.compile(
    r"\b(?:what(?:'s| is| are) (?:the |a |an )?|(?:how|when|why|what) (?:do|does|can|should|would|to)(?: (?:i|you|we))?"
    r"|(?:can|should|do) (?:i|you|we)(?= (?:say|use))|is it (?:correct|right|ok|okay|polite|rude)(?: to)?"
    r"|differen(?:ce|t)(?: between)?|in english|to say|say|use[sd]?(?! to)|mean(?:s|ing)?|words?|phrase|sentence"
    r"|(?:the )?(?:present|past|future) (?:simple|perfect|continuous|tense)|someone"
    r"|grammar|examples?|explain|polite(?:ly)?|correct|vs|versus|and|or)\b"
    r"|请问|怎么|怎样|如何|什么时候|为什么|什么|区别|不同|意思|用法|英[语文]|表达|礼貌地?|应该|[有是用说和跟与的吗呢]"
)


@dataclass(frozen=True, slots=True)
class Phrase:
    """There are thousands, and a `Text` takes more room than its words."""

    en: str
    zh: str | None
    goal: Text | None = None
    """What a learner says it for."""
    level: Level = Level.A1

    @property
    def text(self) -> Text:
        return Text(en=self.en, zh=self.zh)


class _Postings:
    """Which phrases hold each term, in arrays that are sorted by its hash. Dictionaries take three times the room."""

    def __init__(self, phrases: list[Phrase]) -> None:
        hashes, numbers, in_goal = array("q"), array("i"), array("b")
        for number, phrase in enumerate(phrases):
            texts: tuple[Text | Phrase | None, ...] = phrase.goal, phrase
            for text in filter(None, texts):
                terms = _terms(f"{text.en} {text.zh or ''}")
                hashes.extend(map(hash, terms))
                numbers.extend([number] * len(terms))
                in_goal.extend([text is not phrase] * len(terms))
        order = np.argsort(hashes, kind="stable")
        self._hashes, self._numbers, self._in_goal = (np.asarray(each)[order] for each in (hashes, numbers, in_goal))

    def holders(self, term: str) -> dict[int, float]:
        """Each one's number, and how much the term counts there."""
        run = slice(self._hashes.searchsorted(hash(term)), self._hashes.searchsorted(hash(term), "right"))
        return dict(
            zip(self._numbers[run].tolist(), np.where(self._in_goal[run], _GOAL_WEIGHT, 1).tolist(), strict=True)
        )


class Phrasebook:
    """Making one blocks. Search is by words rather than embeddings, as a language question is about the very words."""

    def __init__(self, scenes: Iterable[Scene]) -> None:
        phrases: dict[str, Phrase] = {}
        self._glosses: dict[str, str] = {}
        for scene in scenes:
            phrases |= {each.en: each for each in _phrases_in(scene)}
            self._glosses |= glossary(scene)
        self._phrases = list(phrases.values())
        self._spelt = [f" {spelling(each.en)} " for each in self._phrases]
        self._based = [f" {_based(each.en)} " for each in self._phrases]
        said = ((characters(each.zh or ""), each.en) for each in reversed(self._phrases))
        taught = {
            sense: word for word, gloss in reversed(self._glosses.items()) for sense in re.split("[；;，,]", gloss)
        }
        self._english = {chinese: english for chinese, english in said if len(chinese) > _LONGEST_WORD} | taught
        self._holders = lru_cache(_REMEMBERED_TERMS)(_Postings(self._phrases).holders)

    def gloss(self, english: str) -> str | None:
        """The Chinese that a scene gives for this word, or for this whole sentence."""
        if english in self._glosses or " " not in english:
            return self._glosses.get(english)
        same = (self._phrases[at].zh for at in self._may_use(english) if self._spelt[at][1:-1] == english)
        return next(filter(None, same), None)

    def english_for(self, chinese: str) -> str | None:
        """The word or sentence that a scene gives for this Chinese."""
        return self._english.get(chinese)

    def example(self, english: str, meanings: Collection[str], level: Level = Level.C1) -> Text | None:
        """Only one whose translation shows that it has one of these meanings."""
        return next(iter(self._in_sense(english, meanings, level)), None)

    def examples(self, english: str, meanings: Collection[str], level: Level = Level.C1) -> list[Text]:
        """Those in one of these meanings, or failing that, any with this very word.

        In another form or with a capital it may be another word, as in "Apple Pay", and a run of words may be chance.
        """
        if (in_sense := self._in_sense(english, meanings, level)) or (meanings and " " in english):
            return in_sense
        as_written = re.compile(rf"\b{re.escape(english)}\b")
        using = self._within_reach(english, level)
        return [text for text in using if as_written.search(text.en[0].lower() + text.en[1:])]

    def quoting(self, phrase: str) -> Text | None:
        """The shortest that has these very words."""
        texts = (self._phrases[number].text for number in self._may_use(phrase))
        return min(
            (each for each in texts if has_unbroken(each.en, phrase)), key=lambda each: len(each.en), default=None
        )

    def _in_sense(self, english: str, meanings: Collection[str], level: Level) -> list[Text]:
        using = self._within_reach(english, level)
        return [text for text in using if any(bears_out(text.zh or "", each) for each in meanings)]

    def _within_reach(self, english: str, level: Level) -> list[Text]:
        return [phrase.text for phrase in self._using(english) if phrase.level.rank <= level.rank + 1]

    def search(self, question: str, limit: int, *, closely: bool = False) -> list[Phrase]:
        """The phrases that bear on a question. `closely` keeps only those with nearly all that it is about."""
        in_turn = chain.from_iterable(zip_longest(*map(self._using, words_compared(question))))
        if compared := list(dict.fromkeys(filter(None, in_turn))):
            return compared[:limit]
        topic = _FRAME.sub(" ", plain(question).casefold())
        weights = {term: self._rarity(term) for term in _terms(topic) if self._holders(term)}
        about = {base_form(word) for word in content_words(topic)}
        candidates = sorted({number for term in weights for number in self._holders(term)})
        if about:
            share = _CLOSE_SHARE if closely else _LEAST_SHARE
            candidates = [number for number in candidates if self._covers(number, about, share)]
        return [self._phrases[number] for number in islice(self._ranked(weights, candidates), limit)]

    def _using(self, english: str) -> list[Phrase]:
        """First those with this very form, then those of a handy length. An inflected word must be as it is."""
        spelt, based = f" {spelling(english)} ", f" {_based(english)} "
        any_form = spelt == based or " " in spelt.strip()
        ranked = sorted(
            (spelt not in sentence, abs(sentence.count(" ") - 1 - _EXAMPLE_WORDS), number)
            for number in self._may_use(english)
            if (sentence := self._spelt[number]) != spelt
            and (spelt in sentence or (any_form and based in self._based[number]))
        )
        return [self._phrases[number] for *_, number in ranked]

    def _may_use(self, english: str) -> Iterable[int]:
        """The phrases that have its rarest word."""
        return min(map(self._holders, _based(english).split()), key=len, default={})

    def _covers(self, number: int, about: set[str], share: float) -> bool:
        held = sum(self._rarity(word) for word in about if number in self._holders(word))
        return held >= share * sum(map(self._rarity, about))

    def _ranked(self, weights: dict[str, float], candidates: list[int]) -> Iterator[int]:
        """A term counts for less once it has been shown, so that each phrase brings in something new."""
        scores = self._scores(weights, candidates)
        least = max(scores.values(), default=0) * _LEAST_SHARE
        left = [number for number in candidates if scores[number] >= least]
        while left:
            scores = self._scores(weights, left)
            yield (chosen := max(left, key=scores.__getitem__))
            left.remove(chosen)
            weights = weights | {
                term: weights[term] * _SHOWN_WEIGHT for term in weights if chosen in self._holders(term)
            }

    def _scores(self, weights: dict[str, float], candidates: list[int]) -> dict[int, float]:
        return {
            number: sum(weight * self._holders(term).get(number, 0) for term, weight in weights.items())
            / (1 + _LENGTH_PENALTY * self._spelt[number].count(" "))
            for number in candidates
        }

    def _rarity(self, term: str) -> float:
        return math.log(1 + len(self._phrases) / max(1, len(self._holders(term))))


def glossary(scene: Scene) -> dict[str, str]:
    return {spelling(word): gloss.say("zh") for word, gloss in (scene.vocabulary.bonus | scene.vocabulary.must).items()}


def bears_out(translation: str, meaning: str) -> bool:
    """A meaning of several words may have another character among them, as 一条面包 has in 一条白面包."""
    senses = (sense.removesuffix("的") or sense for sense in CHINESE.findall(_REMARK.sub("", meaning)))
    return any(re.search(".?".join(each) if len(each) > _LONGEST_WORD else each, translation) for each in senses)


def has_unbroken(line: str, phrase: str) -> bool:
    """Words that meet only across a comma are no phrase."""
    return is_one_of(phrase, [line]) or any(quotes(phrase, part) for part in re.split("[,.;:!?]", line))


def characters(chinese: str) -> str:
    """Without punctuation, but with its figures and letters, as in 305房间 and T恤."""
    return re.sub(r"\W", "", chinese).upper()


def _phrases_in(scene: Scene) -> Iterator[Phrase]:
    level = scene.easiest_level
    for task in scene.tasks:
        yield from (Phrase(line.en, line.zh, level=its_level) for its_level, line in task.lines.items())
        yield from [Phrase(task.reply.en, task.reply.zh, level=level)] if task.reply else []
        yield from (Phrase(each.en, each.zh, task.goal, level) for each in task.examples if len(words(each.en)) > 1)
    for text in (*(each.answer for each in scene.answers), scene.closing):
        yield Phrase(text.en, text.zh, level=level)


def _based(english: str) -> str:
    return " ".join(map(base_form, spelling(english).split()))


def _terms(text: str) -> list[str]:
    """English words and their pairs, and pairs of Chinese characters."""
    english = _based(text).split()
    chinese = ("".join(pair) for run in CHINESE.findall(text) for pair in pairwise(run))
    return list(dict.fromkeys([*english, *map(" ".join, pairwise(english)), *chinese]))
