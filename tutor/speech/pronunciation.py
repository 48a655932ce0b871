"""A note's appraisal: the scorer's marks, held to what the recogniser heard."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean

from rapidfuzz.distance import Levenshtein

from tutor.speech.accents import unstressed
from tutor.speech.frames import Frames
from tutor.speech.matching import heard_words, likeness, recognised
from tutor.speech.scorer import shipped_scorer
from tutor.speech.values import Appraisal, Heard, WordScore
from tutor.text.figures import said_alike, words_said
from tutor.text.sounds import phones, syllables
from tutor.text.words import has_chinese, plain, words

_MIN_SYLLABLES_FOR_PACE = 6

# A logistic fit to 240 notes by the speakers that are open for tuning, each against its own text and another.
_IS_THE_TEXT_FROM = 20.9
_ALIKE, _WELL_SAID, _DOUBTED, _COVERED = 14.4, 5.1, 6.7, 10.2
# Set by hand. `python -m benchmarks.phones` measures all of these.
_PLAINLY_READ, _SOMETHING_ELSE = 0.8, 3.0
_ANOTHER_WORD, _ANOTHER_PHONE = 7.0, 0.8

# Letters only: an appraisal may be stored, and a number or an address in it would not have been masked.
_PLAIN_WORD = re.compile(r"\W*([A-Za-z]+(?:['’-][A-Za-z]+)*)\W*")


def appraise_free(heard: Heard, frames: Frames, expected: Sequence[str] = ()) -> Appraisal:
    """Only a word that was recognised for sure has phones: any other may not be what the learner tried to say."""
    said = heard_words(heard)
    if not said or has_chinese(heard.transcript):
        return Appraisal(score=None)
    written = [word.text.strip() for word in said]
    scores = [
        score.but(text=letters[1], phones=() if word.doubtful else score.phones)
        for word, score in zip(said, _read(written, heard, frames).words, strict=True)
        if (letters := _PLAIN_WORD.fullmatch(score.text)) and not score.missed
    ]
    appraisal = _timed(shipped_scorer().score_unscripted(frames).but(words=tuple(scores)), heard, written)
    wanted = set(words(" ".join(expected)))
    return appraisal.but(expected=tuple(each for each in scores if each.phones and wanted.issuperset(words(each.text))))


def appraise_known(heard: Heard, frames: Frames, text: str) -> Appraisal:
    """A passage that was read in part gets that share of its score."""
    if not text.split():
        return Appraisal(score=None, text_known=True)
    appraisal = _read(text.split(), heard, frames).but(text_known=True)
    read = [word.text for word in appraisal.words if not word.missed]
    score = round((appraisal.score or 0) * len(read) / len(appraisal.words), 2)
    if not _is_the_text(appraisal.words, heard):
        return _off_text(appraisal.words)
    if not any(word.doubtful for word in heard_words(heard)):
        _, transcript = said_alike(text, heard.transcript)
        appraisal = appraisal.but(words=tuple(_held_to_transcript(appraisal.words, transcript)))
    return _timed(appraisal.but(score=score), heard, read)


def _is_the_text(scores: Sequence[WordScore], heard: Heard) -> bool:
    """A heavy accent is often written down as something else, even as Chinese. But the recogniser then has doubts,
    and the text's sounds still cover all that was said."""
    sounds = [phone for word in scores for phone in word.phones]
    if not sounds or fmean(word.recognised for word in scores) >= _PLAINLY_READ:
        return bool(sounds)
    speaking = sum(end - start for clip, _ in heard.parts for start, end in clip.phrases)
    evidence = (
        _ALIKE * likeness(heard.transcript, " ".join(word.text for word in scores if not word.missed))
        + _WELL_SAID * fmean([phone.score for phone in sounds if phone.score is not None] or [1])
        + _DOUBTED * fmean([word.doubtful for word in heard_words(heard)] or [0])
        + _COVERED * min(sum(phone.end - phone.start for phone in sounds) / speaking, 1)
    )
    return evidence >= _IS_THE_TEXT_FROM


def _read(written: Sequence[str], heard: Heard, frames: Frames) -> Appraisal:
    """With a score for each written word, which may be said as several, as "$30" is, or as none."""
    transcript = [word.text.strip() for word in heard_words(heard)]
    like_ours, like_theirs = said_alike(" ".join(written), " ".join(transcript))
    ours = words_said([plain(word) for word in written], like_theirs)
    spoken = [word for word, _ in ours]
    appraisal = shipped_scorer().score(frames, spoken)
    found = recognised(spoken, [word for word, _ in words_said(transcript, like_ours)])
    parts: list[list[WordScore]] = [[] for _ in written]
    for (_, places), score, is_found in zip(ours, appraisal.words, found, strict=True):
        for place in places:
            parts[place].append(score.but(recognised=is_found, phones=score.phones if place == places[0] else ()))
    return appraisal.but(words=tuple(_whole(*each, appraisal) for each in zip(written, parts, strict=True)))


def _whole(text: str, parts: Sequence[WordScore], note: Appraisal) -> WordScore:
    return WordScore(
        text=text,
        score=min((part.score for part in parts), default=note.score or 0),
        recognised=all(part.recognised for part in parts),
        missed=bool(parts) and all(part.missed for part in parts),
        phones=tuple(phone for part in parts for phone in part.phones),
    )


def _held_to_transcript(scores: Sequence[WordScore], transcript: str) -> Iterator[WordScore]:
    """Raters forgive a good speaker's "sink" for "think", and so does the scorer. A sure recogniser does not."""
    ours = [(place, at) for place, word in enumerate(scores) for at in range(len(word.phones))]
    theirs = [unstressed(phone) for word in words(transcript) for phone in phones(word)]
    edits = Levenshtein.editops([scores[place].phones[at].phone for place, at in ours], theirs)
    for place, word in enumerate(scores):
        own = [edit for edit in edits if ours[min(edit.src_pos, len(ours) - 1)][0] == place]
        if word.recognised or not own:
            yield word
            continue
        sounds = list(word.phones)
        if [edit.tag for edit in own] == ["replace"]:
            at, rival = ours[own[0].src_pos][1], theirs[own[0].dest_pos]
            if (score := sounds[at].score) is not None:
                sounds[at] = sounds[at].but(score=min(score, _ANOTHER_PHONE), instead=rival)
        yield word.but(score=min(word.score, _ANOTHER_WORD), phones=tuple(sounds))


def _off_text(scores: Sequence[WordScore]) -> Appraisal:
    """If every word found its place in the sound, it may be the text after all, in an accent too heavy to recognise."""
    if any(word.missed for word in scores):
        scores = [WordScore(text=word.text, score=0, recognised=False, missed=True) for word in scores]
    capped = tuple(word.but(score=min(word.score, _SOMETHING_ELSE), recognised=False) for word in scores)
    return Appraisal(score=round(fmean(word.score for word in capped), 2), words=capped, text_known=True, off_text=True)


def _timed(appraisal: Appraisal, heard: Heard, said: list[str]) -> Appraisal:
    count = sum(map(syllables, said))
    if count < _MIN_SYLLABLES_FOR_PACE:
        return appraisal
    clips = [clip for clip, _ in heard.parts]
    pauses = sum(after[0] - before[1] for clip in clips for before, after in pairwise(clip.phrases))
    seconds = sum(end - start for clip in clips for start, end in clip.phrases) + pauses
    return appraisal.but(pace=round(count / seconds, 2), pauses=round(pauses / seconds, 2))
