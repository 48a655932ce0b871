"""English for what a learner asked or answered in Chinese."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from scenarios.schema import Scene, Task
from scenarios.terms import Text
from tutor.dictionary import english_for, glosses
from tutor.engines.offline.judge.profiles import SceneIndex
from tutor.words import CHINESE, plain, words

_LONGEST_PHRASE = 4  # words; beyond this, Chinese order no longer makes English
_SAME_SENTENCE = 0.7
_SAME_FRAME = 0.6
_UNRELATED = 0.2
_DETERMINERS = frozenset({"a", "an", "the", "my", "your", "some", "this", "that", "one", "no", "any"})


def english_of_phrase(phrase: str, task: Task, index: SceneIndex) -> str | None:
    """The scene's own wording where it has one, otherwise the dictionary's."""
    known = _glossary(index.scene)
    if phrase in known:
        return known[phrase]
    examples = [*task.examples, *(example for step in index.scene.steps.values() for example in step.examples)]
    if same := next(
        (example for example in examples if example.zh and _characters(example.zh) == _characters(phrase)), None
    ):
        return same.en
    length = len(glosses(phrase, known))
    if length > 1 and phrase.startswith("我"):
        if adapted := _adapted(phrase, examples, known):
            return adapted
        likeness, example = _nearest(phrase, task.examples, index)
        if likeness > _SAME_SENTENCE:
            return example.en
    return english_for(phrase, known) if length <= _LONGEST_PHRASE else None


def english_of_answer(text: str, task: Task, index: SceneIndex) -> str:
    """The learner's own sentence if it is mostly English, otherwise the example nearest to it."""
    text, known = plain(text), _glossary(index.scene)
    if len(words(text)) >= len(glosses(" ".join(CHINESE.findall(text)), known)) and (
        mixed := _filled_in(text, task, known)
    ):
        return mixed
    likeness, example = _nearest(text, task.examples, index)
    return _adapted(text, task.examples, known) or (example if likeness > _UNRELATED else task.model_answer).en


def _glossary(scene: Scene) -> dict[str, str]:
    """The scene's vocabulary, from Chinese to English. A gloss that is a plain string may be Chinese too."""
    return {
        sense: word
        for word, gloss in (scene.vocabulary.bonus | scene.vocabulary.must).items()
        for written in CHINESE.findall(re.sub(r"\(.*?\)", "", plain(gloss.say("zh"))))
        for sense in (written, written.removesuffix("的"))
    }


def _characters(text: str | None) -> str:
    """What is compared of a Chinese sentence: no punctuation, and no words that only soften it."""
    return re.sub(r"\W|想(?=要)|^请(?!假)|谢谢|[吧啊呀]", "", plain(text or ""))


def _filled_in(text: str, task: Task, known: dict[str, str]) -> str | None:
    shown = " ".join(example.en for example in task.examples)
    while chinese := CHINESE.search(text):
        english = english_for(chinese[0], known)
        if english is None:
            return None
        before = text[: chinese.start()]
        counted = re.search(rf"\ban? {re.escape(english)}\b(?! \w)", shown)
        if counted and not _DETERMINERS.intersection(words(before)[-2:]):
            english = counted[0]
        text = _joined(before, english, text[chinese.end() :])
    return text.replace("。", ".")


def _joined(before: str, english: str, after: str) -> str:
    """The three as one sentence, with "a" or "an" to suit the new word."""
    article = "n" if re.match(r"[aeio]|u(?!ni|s)|hour", english, re.IGNORECASE) else ""
    before = re.sub(r"\b([Aa])n?\s*$", rf"\g<1>{article}", before)
    return re.sub(r" (?=[,.!?。])", "", f"{before.strip()} {english} {after.strip()}".strip())


def _adapted(chinese: str, examples: Sequence[Text], known: dict[str, str]) -> str | None:
    """An example that differs by one word, with the learner's word in its place: a mocha for a latte."""
    said = _characters(chinese)
    matches = [(SequenceMatcher(None, _characters(each.zh), said), each) for each in examples if each.zh]
    for match, example in sorted(matches, key=lambda pair: -pair[0].ratio()):
        changes = [change for change in match.get_opcodes() if change[0] != "equal"]
        if not changes:
            return example.en
        if match.ratio() >= _SAME_FRAME and [change[0] for change in changes] == ["replace"]:
            _, start, end, new_start, new_end = changes[0]
            old = english_for(_characters(example.zh)[start:end], known)
            new = english_for(said[new_start:new_end], known)
            if old and new and (place := re.search(rf"\b{re.escape(old)}\b", example.en)):
                return _joined(example.en[: place.start()], new, example.en[place.end() :])
    return None


def _nearest(chinese: str, examples: Sequence[Text], index: SceneIndex) -> tuple[float, Text]:
    """By the dictionary's glosses, and by shared characters where an example has its Chinese."""
    glossed = index.encoder.encode(" ".join(glosses(chinese, _glossary(index.scene))))

    def likeness(example: Text) -> float:
        meaning = float(index.encoder.table([example.en])[0] @ glossed)
        if example.zh is None:
            return meaning
        return (meaning + SequenceMatcher(None, _characters(example.zh), _characters(chinese)).ratio()) / 2

    best = max(examples, key=likeness)
    return likeness(best), best
