"""What the recogniser's work on a note says about how it was pronounced, as named numbers."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from statistics import fmean
from typing import Protocol

from rapidfuzz.distance import Levenshtein

from tutor.speech.values import Clip, Heard, Word
from tutor.text.figures import said_alike, words_said
from tutor.text.sounds import phones, syllables
from tutor.text.words import has_chinese, words

Features = dict[str, float]

# Set by hand, and the weights depend on them: refit with `python -m benchmarks.fit.speech --data DIR`.
_HEARD_FOR_SURE = 0.1
_THINKING_PAUSE = 0.6  # Any more of a pause is spent finding words, which is not pronunciation.
_USUAL_PACE, _PACE_PRIOR_SECONDS = 3.5, 0.5  # A word or two says little about pace.
_MOST_ENGLISH = 7.0
_MOST_WORDS_A_CLIP = 100
_LONGEST_WORD = 30


class Weigher(Protocol):
    def weigh(self, clip: Clip, words: Sequence[str]) -> tuple[Word, ...]: ...

    def expect(self, words: Sequence[str]) -> tuple[Word, ...]: ...


@dataclass(frozen=True)
class Evidence:
    note: Features
    words: list[tuple[str, Features]]


@dataclass(frozen=True)
class _Stretch:
    """Words of a known text: mostly one, but "thirty dollars" is one stretch where the recogniser wrote "$30"."""

    size: int
    spelt: Sequence[str]
    """Spelt and punctuated as the recogniser did where it agrees, so that only the sound can surprise it."""
    recognised: bool


def heard_words(heard: Heard) -> list[Word]:
    return [word for _, transcript in heard.parts for word in transcript.words if _is_spoken(word.text)]


def free_evidence(heard: Heard) -> Evidence:
    """From the transcript alone, which must have words."""
    said = heard_words(heard)
    surprises = [_surprise(word) for word in said]
    note = _manner(heard, [word.text for word in said]) | {
        "mean_surprise": fmean(surprises),
        "share_sure": fmean(surprise < _HEARD_FOR_SURE for surprise in surprises),
    }
    return Evidence(note, [(w.text, note | {"surprise": s}) for w, s in zip(said, surprises, strict=True)])


def known_evidence(heard: Heard, text: str, weigher: Weigher) -> Evidence:
    """From how well the sound supports each word of `text`, which must have words."""
    meant = text.split()
    stretches = _stretches(_cased(meant), [word.text.strip() for word in heard_words(heard)])
    spelt = [word for stretch in stretches for word in stretch.spelt]
    weighed: list[Word] = []
    expected: list[Word] = []
    for (clip, _), share in zip(heard.parts, _shared_out(spelt, heard), strict=True):
        within = [word[:_LONGEST_WORD] for word in share[:_MOST_WORDS_A_CLIP]]
        unsaid = [Word("", -20.0)] * (len(share) - len(within))
        weighed += [*weigher.weigh(clip, within), *unsaid]
        expected += [*weigher.expect(within), *unsaid]
    surprises, priors = _by_word_meant(weighed, stretches), _by_word_meant(expected, stretches)
    recognised = [stretch.recognised for stretch in stretches for _ in range(stretch.size)]
    note = _manner(heard, meant) | {"mean_surprise": fmean(surprises), "mean_prior": fmean(priors)}
    return Evidence(
        note,
        [
            (word, note | {"surprise": surprise, "prior": prior, "heard": float(found)})
            for word, surprise, prior, found in zip(meant, surprises, priors, recognised, strict=True)
        ],
    )


def likeness(heard: Heard, text: str) -> float:
    """How much the transcript sounds like `text`, from 0 to 1."""
    meant, said = map(str.split, said_alike(text, " ".join(word.text for word in heard_words(heard))))
    return Levenshtein.normalized_similarity(*(" ".join(map(_sound, each)).split() for each in (meant, said)))


def timing(heard: Heard) -> tuple[float, list[float]]:
    """The seconds of speech, and the length of each pause within a clip."""
    clips = [clip for clip, _ in heard.parts]
    pauses = [after[0] - before[1] for clip in clips for before, after in pairwise(clip.phrases)]
    return sum(end - start for clip in clips for start, end in clip.phrases), pauses


def _manner(heard: Heard, said: Sequence[str]) -> Features:
    speaking, pauses = timing(heard)
    seconds = speaking + sum(min(pause, _THINKING_PAUSE) for pause in pauses)
    pace = (sum(map(syllables, said)) + _USUAL_PACE * _PACE_PRIOR_SECONDS) / (seconds + _PACE_PRIOR_SECONDS)
    english = fmean(transcript.english or 0.0 for _, transcript in heard.parts)
    return {"slowness": max(math.log(_USUAL_PACE / pace), -0.3), "english": min(english, _MOST_ENGLISH)}


def _surprise(word: Word) -> float:
    return math.log1p(max(-(word.log_probability or 0.0), 0.0))


def _is_spoken(text: str) -> bool:
    return bool(words(text)) or has_chinese(text)


def _sound(word: str) -> str:
    """Equal for words that sound alike, such as `two` and `too`."""
    return re.sub(r"\d", "", " ".join(phones(word))) or "".join(words(word))


def _stretches(meant: Sequence[str], said: Sequence[str]) -> list[_Stretch]:
    like_ours, like_theirs = said_alike(" ".join(meant), " ".join(said))
    ours, theirs = words_said(meant, like_theirs), words_said(said, like_ours)
    edits = Levenshtein.opcodes([_sound(word) for word, _ in ours], [_sound(word) for word, _ in theirs])
    paired = {block.a + at: block.b + at for block in edits.as_matching_blocks() for at in range(block.size)}
    missed = {place for at, (_, places) in enumerate(ours) if at not in paired for place in places}
    unmeant = {place for at, (_, places) in enumerate(theirs) if at not in paired.values() for place in places}
    sources: list[set[int]] = [set() for _ in meant]
    for at, other in paired.items():
        for place in ours[at][1]:
            sources[place].update(theirs[other][1])
    stretches = []
    for places in _sharing(sources):
        written = set().union(*(sources[place] for place in places))
        if written and missed.isdisjoint(places) and unmeant.isdisjoint(written):
            stretches.append(_Stretch(len(places), [said[place] for place in sorted(written)], recognised=True))
        else:
            stretches += [_Stretch(1, [meant[at]], bool(sources[at]) and at not in missed) for at in places]
    return stretches


def _sharing(sources: Sequence[set[int]]) -> list[list[int]]:
    """The places in turn, with neighbours together where they were heard in one written word."""
    groups: list[list[int]] = []
    for place, source in enumerate(sources):
        if not place or source.isdisjoint(sources[place - 1]):
            groups.append([])
        groups[-1].append(place)
    return groups


def _by_word_meant(weighed: Sequence[Word], stretches: Sequence[_Stretch]) -> list[float]:
    surprises = map(_surprise, weighed)
    return [each for stretch in stretches for each in [fmean(islice(surprises, len(stretch.spelt)))] * stretch.size]


def _cased(meant: Sequence[str]) -> list[str]:
    """In the case of an ordinary sentence, which is what Whisper expects."""
    if " ".join(meant).isupper():
        meant = [word.capitalize() if re.match(r"I\b", word) else word.lower() for word in meant]
    return [meant[0][0].upper() + meant[0][1:], *meant[1:]]


def _shared_out(meant: list[str], heard: Heard) -> list[list[str]]:
    """The words that belong to each clip, going by what was heard in it."""
    said = [(_sound(word.text), index) for index, part in enumerate(heard.parts) for word in part[1].words]
    shares: list[list[str]] = [[] for _ in heard.parts]
    for edit in Levenshtein.opcodes([_sound(word) for word in meant], [sound for sound, _ in said]):
        for offset, word in enumerate(meant[edit.src_start : edit.src_end]):
            place = max(min(edit.dest_start + offset, edit.dest_end - 1), 0)
            shares[said[place][1]].append(word)
    return shares
