"""Whether news is plainly good or bad. Most is neither, and a wrong guess costs more than none."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from pathlib import Path

import numpy as np
import yaml

from tutor.text.encoder import unit
from tutor.text.lexicon import group
from tutor.text.multilingual import Vectors, multilingual_encoder
from tutor.text.words import any_of, has_chinese, words
from tutor.understanding import wording

_SHORT_CLAUSE = 6
"""In words. Beyond that, a feeling word is as likely to be about something else."""

_SOUNDS_BAD = 0.25
_BAD_AND_NOT = (
    ("Something bad happened to me.", "Something good happened to me."),
    ("I have a serious problem and I am upset.", "I have a hobby and I enjoy it."),
    ("Someone in my family is ill.", "Someone in my family is at home."),
    ("Things went wrong and I failed.", "Things went well and I succeeded."),
    ("I lost something important.", "I got something new."),
    ("They treated me badly.", "They talked with me."),
)

_NOT_NOW = group("if when whenever sometimes usually always often hope want wish would will make makes like")
_WELL = group("good well happy great ok okay fine")
_OF_THE_SPEAKER = re.compile(
    r"\b(?:i|i'm|im|i've|feel|feeling|(?:it|that) was|(?:day|today|week|work)(?: is| was| has|'s))\b"
)
_OF_ANOTHER = re.compile(r"(?:he|she|they|his|her|their|my (?!day|week|work))\b")
_TRAILING = (
    r"(?: (?:today|(?:right )?now|tonight|lately|recently|too|thanks|thank you|and \w+|these days|this \w+"
    r"|actually|really|honestly|though|to be honest|at the moment|all day))*$"
)
_BLAMES = any_of(
    r"(?:\b(?:you|u)\b[\w ']{0,8}(?:n't|\bnot?|never)|why don't you)\b[\w ]*"
    r"\b(?:listen|understand|answer|hear|said|say (?:no|any)thing|ask|comfort|care)",
    r"\b(?:you|u) (?:keep|always|again) (?:chang|ask|repeat)|没在?听我|你.{0,4}[老总又]是?换话题",
)
_FELT_ALREADY = re.compile(r"\bwill (?=(?:really )?miss\b)")
_WORRY = re.compile(
    r"(?:^|\bi(?:'m| am)? )(?:(?:also|just|still|a|bit|little|kind of|so|very|really|quite|super|pretty|feel\w*) )*"
    r"(?:worr(?:y|ied)|nervous|anxious|scared) (?:about|that|if|i|my|we|they|it)\b.*"
)
"""It is felt now, though what it is about may be denied, or lie ahead."""


class Mood(StrEnum):
    SHY = "shy"
    LET_DOWN = "let_down"  # by the partner
    GRIEF = "grief"
    BAD = "bad"
    MISSING = "missing"  # someone who is away
    WORRIED = "worried"
    BORED = "bored"
    BIRTHDAY = "birthday"
    SUCCESS = "success"
    PRAISED = "praised"  # the partner is
    INTRODUCED = "introduced"
    GOOD = "good"

    @property
    def is_low(self) -> bool:
        return self in (Mood.GRIEF, Mood.BAD)


def mood_of(clauses: Sequence[str]) -> Mood | None:
    """Only of what is so now or has happened: not "I feel sad when it rains", nor "I hope I win"."""
    clauses = [_WORRY.sub("i am worried", _FELT_ALREADY.sub("", each)) for each in clauses]
    actual = [each for each in clauses if _NOT_NOW.isdisjoint(words(each))]
    has_a_catch = any(map(wording.is_negative, clauses)) or len(actual) < len(clauses)
    for mood, (events, feelings) in _signs().items():
        if has_a_catch and mood in (Mood.BIRTHDAY, Mood.SUCCESS, Mood.GOOD):
            continue
        for clause in actual:
            if any(_has_happened(clause, event) for event in events) or _is_felt(clause, feelings, mood):
                return mood
    return None


def blames(text: str) -> bool:
    """Whether it tells the partner what it has failed to do, even as a question or with a laugh."""
    return _BLAMES.search(text) is not None


def sounds_bad(news: str) -> bool:
    """By its meaning, for what no listed word marks. It misses more than half. It blocks."""
    return float(multilingual_encoder().encode(news) @ _towards_bad()) >= _SOUNDS_BAD


@cache
def _towards_bad() -> Vectors:
    encode = multilingual_encoder().encode
    return unit(np.mean([encode(bad) - encode(other) for bad, other in _BAD_AND_NOT], axis=0))


def _has_happened(clause: str, event: str) -> bool:
    if has_chinese(event):
        return re.search(rf"(?<![不没])(?<!没有)(?<!不是){event}", clause) is not None
    before, found, _ = f" {' '.join(words(clause))} ".partition(f" {event.lower()} ")
    return bool(found) and not wording.is_negative(before)


def _is_felt(clause: str, feelings: list[str], mood: Mood) -> bool:
    said, listed = words(clause), "|".join(feelings)
    if not feelings or said in ([], ["well"]) or _OF_ANOTHER.match(clause):
        return False
    if len(said) > 3 and not _OF_THE_SPEAKER.search(clause):
        return False
    if wording.is_negative(clause):
        return mood is Mood.BAD and len(said) <= _SHORT_CLAUSE and said[-1] in _WELL
    as_its_point = rf"\b(?:{listed}){_TRAILING}"
    with_its_cause = (
        rf"\b(?:am|i'm|im|feel|feeling|was|been) (?:\w+ ){{0,2}}(?:{listed}) (?:about|with|after|from|in|here)\b"
    )
    return re.search(f"{as_its_point}|{with_its_cause}", " ".join(said)) is not None


@cache
def _signs() -> dict[Mood, tuple[list[str], list[str]]]:
    written = yaml.load(Path(__file__).with_name("moods.yaml").read_bytes(), yaml.CSafeLoader)

    def listed(text: str) -> list[str]:
        return [each.strip() for each in text.split(",") if each.strip()]

    return {Mood(name): (listed(each["events"]), listed(each.get("feelings", ""))) for name, each in written.items()}
