"""The stages that each kind of exercise makes of a passage, a dialogue, a word list or questions."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil
from typing import Any

from scenarios.schema import StageKind
from scenarios.terms import LONGEST_TEXT, Named, Text, initials
from tutor.authoring.homework.lines import HAN
from tutor.authoring.homework.material import Item, Material, Shape, sentences_of
from tutor.text.figures import in_words
from tutor.text.usage import content_words
from tutor.text.words import words

WORDS_IN_A_NOTE = 45
"""At 50 words a minute, they take 54 of WeChat's 60 seconds."""
ENTRIES_IN_A_NOTE = 8
MOST_NOTES_HEARD = 10
_POINTS_TO_RETELL = 6
_LONGEST_FACT = 3
_WIDE = str.maketrans(",;:?!", "，；：？！")

Stages = list[dict[str, Any]]


class Exercise(Named):
    READ = "read"
    RECITE = "recite"
    ANSWER = "answer"
    RETELL = "retell"
    TRANSLATE = "translate"
    PART = "part"


EXERCISES = {
    Exercise.READ: Text(en="Read aloud", zh="朗读"),
    Exercise.RECITE: Text(en="Recite", zh="背诵"),
    Exercise.ANSWER: Text(en="Listen and answer", zh="听答"),
    Exercise.RETELL: Text(en="Retell", zh="复述"),
    Exercise.TRANSLATE: Text(en="Translate", zh="翻译"),
    Exercise.PART: Text(en="Take a part", zh="分角色"),
}


def fitting(material: Material) -> list[Exercise]:
    """The most natural first."""
    items, is_text = material.items, material.shape is not Shape.WORDS
    can_be_heard = len(_notes(material)) <= MOST_NOTES_HEARD
    fits = {
        Exercise.ANSWER: material.questions,
        Exercise.READ: items or material.questions,
        Exercise.RECITE: items and is_text,
        Exercise.PART: len({each.speaker for each in items} - {""}) > 1,
        Exercise.RETELL: is_text and len(items) > 2 and can_be_heard,
        Exercise.TRANSLATE: any(each.zh for each in items or material.questions),
    }
    return [exercise for exercise, does in fits.items() if does]


def stages_of(material: Material, exercise: Exercise) -> Stages:
    return [{"id": f"task_{at}"} | each for at, each in enumerate(_MAKERS[exercise](material), 1)]


def _read(material: Material) -> Stages:
    asked = [Item(f"{each.en} {each.answer}".strip()) for each in material.questions]
    notes = [*_notes(material), *_notes(replace(material, shape=Shape.PASSAGE, items=asked))]
    return [{"kind": StageKind.READ, "passage": note} for note in notes]


def _recite(material: Material) -> Stages:
    goal = {"en": "Say this from memory.", "zh": "背出这一段。"}
    return [{"kind": StageKind.READ, "passage": note, "by_heart": True, "goal": goal} for note in _notes(material)]


def _take_a_part(material: Material) -> Stages:
    """The pupil is the second speaker, and sees what the others say in between."""
    part = list(dict.fromkeys(each.speaker for each in material.items if each.speaker))[1]
    goal = {"en": f"You are {part}. Say:", "zh": f"你是 {part}，请说："}
    stages: Stages = []
    lead: dict[str, Any] = {}
    for is_theirs, run in groupby(material.items, lambda each: each.speaker == part):
        if not is_theirs:
            said = " ".join(f"{each.speaker}: {each.en}".removeprefix(": ") for each in run)
            lead = {"lines": {"A1": said[-LONGEST_TEXT:]}}
            continue
        for at, note in enumerate(_notes(replace(material, shape=Shape.PASSAGE, items=list(run)))):
            stages.append({"kind": StageKind.READ, "passage": note, "goal": goal} | ({} if at else lead))
    return stages


def _translate(material: Material) -> Stages:
    return [
        {
            "kind": StageKind.ASK,
            "goal": {"en": f"Say it from memory: {initials(each.en)}", "zh": _wide(each.zh)},
            "examples": [each.en],
        }
        for each in material.items or material.questions
        if each.zh
    ]


def _retell(material: Material) -> Stages:
    notes, said = _notes(material), [each.en for each in material.items]
    size = ceil(len(said) / _POINTS_TO_RETELL)
    groups = [said[at : at + size] for at in range(0, len(said), size)]
    seconds = min(max(round(sum(map(_length, said)) * 1.2, -1), 60), 300)
    return [
        {
            "kind": StageKind.TALK,
            "goal": {"en": "Retell what you heard.", "zh": "复述你听到的内容。"},
            "lines": {"A1": {"en": "Listen, and then retell it.", "zh": "先听，再复述。"}},
            "passage": notes,
            "points": [
                {"about": _cue(each[0]), "examples": [one[:LONGEST_TEXT] for one in each[:20]]} for each in groups
            ],
            "examples": notes[:1],
            "speak": int(seconds),
        }
    ]


def _answer(material: Material) -> Stages:
    """A passage is only heard if the first answer can be checked against it. Otherwise it is read aloud first."""
    notes, text = _notes(material), " ".join(each.en for each in material.items)
    asked: Stages = [
        {
            "kind": StageKind.ANSWER,
            "lines": {"A1": {"en": each.en, "zh": _wide(each.zh)}},
            "examples": [each.answer or "..."],
            "points": [{"about": {"en": "the answer", "zh": "答案"}, "facts": facts}]
            if (facts := _facts(each, text))
            else [],
        }
        for each in material.questions
    ]
    if asked[0]["points"] and material.shape is not Shape.WORDS and len(notes) <= MOST_NOTES_HEARD:
        return [asked[0] | {"passage": notes}, *asked[1:]]
    return [*({"kind": StageKind.READ, "passage": note} for note in notes), *asked]


def _facts(question: Item, passage: str) -> list[str]:
    """What the answer adds to its question. The answer to one about the pupil is only an example."""
    asked, said = words(in_words(question.en)), words(in_words(question.answer))
    if not said or ({"you", "your"} & set(asked) and (not passage or {"i", "i'm", "my", "we"} & set(said))):
        return []
    if said[0] in ("yes", "no"):
        return [said[0]]
    new = {word for word in content_words(question.answer) if not any(word[:4] == each[:4] for each in asked)}
    runs = [list(run) for is_new, run in groupby(said, new.__contains__) if is_new] or [said]
    return [fact for run in runs for fact in ([" ".join(run)] if len(run) <= _LONGEST_FACT else run)][:20]


def _notes(material: Material) -> list[dict[str, str]]:
    """The text in as few voice notes as will hold it, of about one length."""
    items = [piece for each in material.items for piece in _within_a_note(each)]
    is_list = material.shape is Shape.WORDS
    weights = [max(_length(each.en), WORDS_IN_A_NOTE // ENTRIES_IN_A_NOTE * is_list) for each in items]
    limit = WORDS_IN_A_NOTE // ENTRIES_IN_A_NOTE * ENTRIES_IN_A_NOTE if is_list else WORDS_IN_A_NOTE
    between = {Shape.WORDS: (", ", "｜"), Shape.DIALOGUE: (" — ", ""), Shape.PASSAGE: (" ", "")}[material.shape]
    notes = []
    for places in _evenly(weights, limit):
        held = [items[at] for at in places]
        chinese = between[1].join(_wide(each.zh) for each in held if each.zh)
        notes.append({"en": between[0].join(each.en for each in held), "zh": chinese[:LONGEST_TEXT]})
    return notes


def _within_a_note(item: Item) -> Iterator[Item]:
    """One that is too long is cut at sentences, failing that at commas, and failing that anywhere."""
    for cut in (sentences_of, re.compile(r"(?<=[,;:—]) ").split, str.split):
        if _length(item.en) > WORDS_IN_A_NOTE and len(parts := cut(item.en)) > 1:
            for at, places in enumerate(_evenly(list(map(_length, parts)), WORDS_IN_A_NOTE)):
                yield from _within_a_note(Item(" ".join(parts[n] for n in places), "" if at else item.zh))
            return
    yield item


def _evenly(weights: Sequence[int], limit: int) -> list[list[int]]:
    """Their places, in the fewest runs that are within the limit, with the heaviest run as light as it can be."""

    def runs(most: int) -> list[list[int]]:
        found: list[list[int]] = []
        room = 0
        for at, weight in enumerate(weights):
            if not found or weight > room:
                found.append([])
                room = most
            found[-1].append(at)
            room -= weight
        return found

    fewest = len(runs(limit))
    return next(found for most in range(1, limit + 1) if len(found := runs(most)) == fewest)


def _length(text: str) -> int:
    """In words as they are said. Long ones count for more, so that a note also fits a scene's longest text."""
    return max(len(words(in_words(text))), ceil(len(text) / 10))


def _cue(sentence: str) -> str:
    return f"{' '.join(sentence.split()[:3]).rstrip('.,;:!?')} …"


def _wide(chinese: str) -> str:
    return re.sub(rf"(?<=[{HAN}])[,;:?!] ?", lambda mark: mark[0].strip().translate(_WIDE), chinese).replace(
        "......", "……"
    )


_MAKERS: dict[Exercise, Callable[[Material], Stages]] = {
    Exercise.READ: _read,
    Exercise.RECITE: _recite,
    Exercise.ANSWER: _answer,
    Exercise.RETELL: _retell,
    Exercise.TRANSLATE: _translate,
    Exercise.PART: _take_a_part,
}
