"""The sounds that are taught, and which of them a word's phones are."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from scenarios.terms import Text, Value
from tutor.speech.values import PhoneScore, WordScore
from tutor.text.sounds import is_vowel, phones

ADDED_VOWEL = "ADDED"
_STOPS = frozenset("PBTDKG")


class SoundLesson(Value):
    key: str
    label: Text
    """Its symbol, if it has one."""
    name: Text
    called: tuple[str, ...]
    how: Text
    pairs: tuple[tuple[str, str], ...]
    """A word with the sound, and the word that a slip turns it into."""

    @property
    def command(self) -> str:
        return f"/sounds {self.called[0]}"


def _read() -> dict[str, SoundLesson]:
    lessons = {}
    for key, entry in yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader).items():
        pairs, ipa = [pair.split() for pair in entry["pairs"].split(",")], entry["ipa"]
        name = entry.get("name") or {"en": f"/{ipa}/ as in {pairs[0][0]}", "zh": f"{pairs[0][0]} 里的 /{ipa}/"}
        label = entry.get("name") or dict.fromkeys(("en", "zh"), f"/{ipa}/")
        called = entry["called"] + ([] if "name" in entry else [ipa])
        how = Text(en=entry["en"], zh=entry["zh"])
        lessons[key] = SoundLesson(key=key, label=label, name=name, called=called, how=how, pairs=pairs)
    return lessons


LESSONS = _read()
"""By key, hardest first."""


def lesson_called(name: str) -> SoundLesson | None:
    wanted = name.lower().replace(":", "ː").strip(' /[]"“”.。?？')
    return next((each for each in LESSONS.values() if wanted in each.called), None)


def taught_in(word: WordScore) -> Iterator[tuple[str, PhoneScore]]:
    """Those of its phones that have a lesson, each with that lesson's key. An added vowel is all or nothing."""
    said = [each.phone + ("" if each.stress is None else str(each.stress)) for each in word.phones]
    for key, phone in zip(_keys(said), word.phones, strict=True):
        if key in LESSONS:
            yield key, phone
        if phone.added_vowel is not None:
            yield ADDED_VOWEL, phone.but(score=0 if phone.added_vowel else 2)


def hardest_in(word: str) -> SoundLesson | None:
    """It reads the pronouncing dictionary."""
    said = phones(word)
    keys = {key for key, phone in zip(_keys(said), said, strict=True) if not phone.endswith("0")}
    return next((each for each in LESSONS.values() if each.key in keys), None)


def _keys(said: Sequence[str]) -> Iterator[str]:
    """A weak vowel has none, nor has an r that British English leaves out."""
    for phone, after in zip(said, [*said[1:], ""], strict=False):
        ends_syllable = not (after and is_vowel(after))
        if phone in ("AH0", "ER0") or (phone == "R" and ends_syllable):
            yield ""
        elif phone == "L" and ends_syllable:
            yield "L_END"
        else:
            yield "END" if phone in _STOPS and not after else phone.rstrip("012")
