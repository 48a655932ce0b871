"""Settles the recogniser's doubts with what the learner was expected to say, where the sound bears it out.

Prompting Whisper with the text would be simpler, but it then writes the text over one misreading in five.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from rapidfuzz.distance import Levenshtein

from tutor.speech.accents import unstressed, ways_to_say
from tutor.speech.advice import CLEAR_FROM
from tutor.speech.frames import Frames
from tutor.speech.matching import sound_of
from tutor.speech.scorer import shipped_scorer
from tutor.speech.transcripts import assemble
from tutor.speech.values import DOUBTED, Heard, Transcript, Word, WordScore
from tutor.text.figures import in_words
from tutor.text.lexicon import ARTICLES, FUNCTION_WORDS, INTERJECTIONS, SEVERAL, SINGLE
from tutor.text.words import has_chinese, words

_WELL_SAID = 1.5
_NEAR = 0.6  # The share of phones in common: two of three.
_NO_ANSWER = FUNCTION_WORDS - SINGLE - SEVERAL | ARTICLES  # Numbers are among the function words.
_SAID_ALONE = INTERJECTIONS | {"right", "bye"}


def as_reading(heard: Heard, frames: Frames, passage: str) -> Heard:
    """A doubtful word gives way to the passage's, if every sound of that was well said. A sure one never does."""
    written = [word for _, transcript in heard.parts for word in transcript.words]
    read = [word for word in _scored(frames, in_words(passage, heard.transcript)) if word.phones]
    edits = Levenshtein.opcodes([sound_of(word.text) for word in written], [sound_of(word.text) for word in read])
    agreed = [(0, 0, 0), *((block.a, block.b, block.size) for block in edits.as_matching_blocks())]
    becomes = [[word] for word in written]
    for (theirs, ours, size), (their_end, our_end, _) in pairwise(agreed):
        places, meant = range(theirs + size, their_end), read[ours + size : our_end]
        one_by_one = [(places[at : at + 1], meant[at : at + 1]) for at in range(len(meant))]
        for some, these in one_by_one if len(places) == len(meant) else [(places, meant)]:
            if some and these and all(written[at].doubtful for at in some) and all(map(_is_well_said, these)):
                for at in some:
                    becomes[at] = [Word(f" {word.text}") for word in these] if at == some[0] else []
    return _rewritten(heard, becomes)


def as_answer(heard: Heard, answers: Sequence[str], listen: Callable[[], Frames] | None) -> Heard:
    """A note of a word or two has no context to spell by, so it is compared with the answers' words by sound.

    One that is near an answer's, but cannot be shown to be it, is doubtful, so neither corrected nor marked wrong.
    Without `listen`, only a word that sounds the same can be shown to be it.
    """
    written = [word for _, transcript in heard.parts for word in transcript.words]
    said = " ".join(words(in_words(heard.transcript)))
    phrases = {
        " ".join(each[at : at + size])
        for each in (words(in_words(answer)) for answer in answers)
        for size in (1, 2)
        for at in range(len(each))
        if not _NO_ANSWER.issuperset(each[at : at + size])
    }
    is_plain = _SAID_ALONE.union(*map(str.split, phrases)).issuperset(said.split())
    if is_plain or not phrases or has_chinese(heard.transcript):
        return heard
    likeness = {phrase: Levenshtein.normalized_similarity(_phones(said), _phones(phrase)) for phrase in phrases}
    best = max(likeness.values())
    nearest, *rivals = (phrase for phrase in phrases if likeness[phrase] == best)
    if best < _NEAR:
        return heard
    is_open = any(word.doubtful for word in written)
    if not rivals and (best == 1 or (is_open and listen and all(map(_is_well_said, _scored(listen(), nearest))))):
        ending = "".join(re.findall(r"\W+$", heard.transcript))
        return _rewritten(heard, [[Word(nearest[0].upper() + nearest[1:] + ending)], *([] for _ in written[1:])])
    return _rewritten(heard, [[replace(word, log_probability=DOUBTED)] for word in written])


def _scored(frames: Frames, text: str) -> list[WordScore]:
    """Each word of the text, as it is written there."""
    written = [(word, spoken[0]) for word in text.split() if (spoken := re.search(r"\w(.*\w)?", word))]
    scores = shipped_scorer().score(frames, [spoken for _, spoken in written]).words
    return [score.but(text=word) for (word, _), score in zip(written, scores, strict=True)]


def _is_well_said(word: WordScore) -> bool:
    """A sound that the recording cannot carry proves nothing."""
    return word.score >= CLEAR_FROM and all((phone.score or 0) >= _WELL_SAID for phone in word.phones)


def _phones(phrase: str) -> list[str]:
    return [unstressed(phone) for word in phrase.split() for way in ways_to_say(word)[:1] for phone in way]


def _rewritten(heard: Heard, becomes: Sequence[Sequence[Word]]) -> Heard:
    """`becomes` has the words that take the place of each one that was heard."""
    changes = iter(becomes)
    parts = [
        (clip, Transcript(tuple(word for each in islice(changes, len(transcript.words)) for word in each)))
        for clip, transcript in heard.parts
    ]
    return assemble(parts, heard.seconds)
