"""What learners are told of their sounds, against the raters: the sounds named, the bands, and "better".

A sound is one of a speaker's weak ones if, over all their sentences, the raters' mean for it is under 1.8 of 2 and
also under their mean for all that speaker's phones. A fluent speaker is one whose sentences average 8 or more.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import permutations
from random import Random
from statistics import correlation, fmean, quantiles

from benchmarks.speech_corpus import POOR, Recording
from benchmarks.speech_frames import paired
from tutor.speech import Appraisal
from tutor.speech.bands import FLOORS, Dimension, graded, measured
from tutor.speech.lessons import ADDED_VOWEL, taught_in
from tutor.speech.minimal_pairs import BETTER_BY, GOOD_FROM
from tutor.speech.weak_sounds import SoundProfile, observed

WEAK_BELOW = 1.8
FLUENT_FROM = 8
NOTES_A_REPORT = 5
_VOWEL_LETTERS = "AEIOU"
_Z = 1.96

Notes = Sequence[tuple[Recording, Appraisal]]


def report(notes: Notes) -> None:
    speakers = by_speaker(notes)
    naming(speakers)
    banding([own[at : at + NOTES_A_REPORT] for own in speakers for at in range(0, len(own), NOTES_A_REPORT)])
    second_tries(speakers)


def by_speaker(notes: Notes) -> list[Notes]:
    found = defaultdict(list)
    for recording, appraisal in notes:
        found[recording.speaker].append((recording, appraisal.but(text_known=True)))
    return list(found.values())


def naming(speakers: Sequence[Notes]) -> None:
    named = [(own, named_to(own), weak_by_raters(own)) for own in speakers]
    for group, ages in {"everyone": (True, False), "children": (True,), "adults": (False,)}.items():
        found = [each for each in named if each[0][0][0].is_child in ages]
        rated = [(fmean(recording.total for recording, _ in own), bool(ours)) for own, ours, _ in found]
        _share(
            f"{group}: named sounds that are weak",
            [theirs.get(key, False) for _, ours, theirs in found for key in ours - {ADDED_VOWEL}],
        )
        _share("  speakers named an added vowel, which no rater marked", [ADDED_VOWEL in ours for _, ours, _ in found])
        _share(
            "  any sound of the same speakers", [each for _, ours, theirs in found if ours for each in theirs.values()]
        )
        _share("  speakers rated under 7 who are named one", [told for total, told in rated if total < POOR])
        _share("  fluent speakers who are", [told for total, told in rated if total >= FLUENT_FROM])


def named_to(own: Notes) -> set[str]:
    """At any time, looking after every sentence."""
    profile = SoundProfile()
    for _, appraisal in own:
        profile = profile.after(observed(appraisal), date.min)
    return set(profile.weak)


def weak_by_raters(own: Notes) -> dict[str, bool]:
    usual = fmean(score for recording, _ in own for word in recording.words for score in word.phone_scores)
    marks = defaultdict(list)
    for key, _, _, theirs in _rated_sounds(own):
        marks[key].append(theirs)
    return {key: fmean(scores) < min(WEAK_BELOW, usual) for key, scores in marks.items()}


def banding(reports: Sequence[Notes]) -> None:
    """The raters marked no linking, so it is held to their fluency."""
    ours = [(each, measured([appraisal for _, appraisal in each])) for each in reports]
    for name in Dimension:
        floors = FLOORS[Dimension.PACE if name is Dimension.LINKING else name]
        pairs = [(found[name], _rating(name, [said for said, _ in each])) for each, found in ours if name in found]
        draws = [correlation(*zip(*Random(seed).choices(pairs, k=len(pairs)), strict=True)) for seed in range(400)]
        low, *_, high = quantiles(draws, n=40)
        title = f"{name}: r {correlation(*zip(*pairs, strict=True)):.2f} [{low:.2f}, {high:.2f}], same band"
        _share(title, [graded(value, FLOORS[name]) is graded(rating, floors) for value, rating in pairs])


def second_tries(speakers: Sequence[Notes]) -> None:
    """A speaker's two goes at one word, in different sentences, stand for two tries."""
    gains = []
    for own in speakers:
        goes = defaultdict(list)
        for key, word, ours, theirs in _rated_sounds(own):
            if ours is not None:
                goes[key, word].append((ours, theirs))
        pairs = (pair for each in goes.values() for pair in permutations(each, 2) if pair[0][0] < GOOD_FROM)
        gains += [(second[0] - first[0] >= BETTER_BY, second[1] > first[1]) for first, second in pairs]
    _share("second tries called better that were rated higher", [theirs for ours, theirs in gains if ours])
    _share("those rated no higher that were called better", [ours for ours, theirs in gains if not theirs])


def _rated_sounds(own: Notes) -> Iterator[tuple[str, str, float | None, float]]:
    """Each one's key and word, our score and the raters'."""
    for recording, appraisal in own:
        for word, rated in zip(appraisal.words, recording.words, strict=True):
            partners = paired([phone.phone for phone in word.phones], rated)
            for key, phone in taught_in(word):
                if key != ADDED_VOWEL and (at := partners.get(word.phones.index(phone))) is not None:
                    yield key, word.text, phone.score, rated.phone_scores[at]


def _rating(name: Dimension, said: Sequence[Recording]) -> float:
    if name in (Dimension.VOWELS, Dimension.CONSONANTS):
        marks = (
            pair for each in said for word in each.words for pair in zip(word.phones, word.phone_scores, strict=True)
        )
        return fmean(score for phone, score in marks if (phone[0] in _VOWEL_LETTERS) == (name is Dimension.VOWELS))
    return fmean(each.prosodic if name is Dimension.STRESS else each.fluency for each in said)


def _share(name: str, hits: Sequence[bool]) -> None:
    """With Wilson's 95% interval, which takes the cases as independent."""
    count, total = sum(hits), len(hits)
    middle, scale = count + _Z**2 / 2, total + _Z**2
    spread = _Z * (count * (total - count) / max(total, 1) + _Z**2 / 4) ** 0.5
    print(f"{name:<58} {count} of {total} [{(middle - spread) / scale:.0%}, {(middle + spread) / scale:.0%}]")
