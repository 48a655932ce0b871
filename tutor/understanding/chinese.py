"""Help with what a learner asked or answered in Chinese: its English where that is certain, and else its words."""

import re

from scenarios.schema import Scene, Task
from scenarios.terms import Text
from tutor.lesson.assessment import Assessment, Intent, WordHelp
from tutor.lesson.plain_intents import asked_phrase
from tutor.text.dictionary import simplified
from tutor.text.translation.glosses import everyday_senses, known_words
from tutor.text.translation.phrases import clauses, translate
from tutor.text.usage import follows
from tutor.text.words import CHINESE, plain, words

_MOST_SENSES = 3
_SHORTEST_OUT_OF_CONTEXT = 6
"""In characters. A shorter example, such as 两位, may be put into English that suits only its own question."""
_MOST_OF_IT = 0.6
_LEAST_OWN_ENGLISH = 2
_DENIAL = re.compile(r"(?<!有)没|[不别无]")
_FILLER = frozenset("我你您请给要想来一个杯份点就行好的了吧吗呢啊呀谢是在用")


def help_with(text: str, intent: Intent, scene: Scene, task: Task) -> Assessment:
    asked = asked_phrase(text) if intent is Intent.HOW_TO_SAY else None
    chinese, taught = simplified(plain(asked or text)).strip(), glossary(scene)
    english = taught.get(chinese.strip("。.!")) or _authored(chinese, scene, task)
    if english := english or (asked and " / ".join(everyday_senses(chinese)[:_MOST_SENSES])) or translate(chinese):
        return Assessment(intent=intent, english=english, english_of=asked)
    known = known_words(chinese, taught)
    gaps = CHINESE.findall(chinese)
    # The learner's own English is never given back as right. With the missing words, they need no example.
    has_all = len(words(chinese)) >= _LEAST_OWN_ENGLISH and all(run in known for run in gaps)
    if has_all or (known and all(clause.text in known for clause in clauses(chinese))):
        return Assessment(intent=intent, word_help=WordHelp(words=known))
    example = _saying_the_same(chinese, task)
    starter = None if example or (not asked and follows(chinese, task.starter.en)) else task.starter.en
    return Assessment(intent=intent, word_help=WordHelp(words=known, example=example, starter=starter))


def glossary(scene: Scene) -> dict[str, str]:
    """The scene's vocabulary, from Chinese to English. A gloss that is a plain string may be Chinese too."""
    return {
        simplified(sense): word
        for word, gloss in (scene.vocabulary.bonus | scene.vocabulary.must).items()
        for written in re.split(r"[;,、/] ?", re.sub(r" ?\(.*?\) ?", "", plain(gloss.say("zh"))))
        for sense in (written, written.removesuffix("的"))
        if CHINESE.fullmatch(sense) and len(sense) > 1  # a lone character has other senses: 晚 is "night" and "late"
    }


def _authored(chinese: str, scene: Scene, task: Task) -> str | None:
    """The English of an example that says the very same."""
    said = _characters(chinese)
    elsewhere = (
        [each for step in scene.tasks for each in step.examples] if len(said) >= _SHORTEST_OUT_OF_CONTEXT else []
    )
    same = (each.en for each in (*task.examples, *elsewhere) if each.zh and _characters(each.zh) == said)
    return next(same, None) if said else None


def _characters(text: str) -> str:
    """Without punctuation, or words that only soften. A pause after "no" counts: 不，加冰 is not 不加冰."""
    text = re.sub(r"(?<=[不没别])\W+(?=\w)", "_", simplified(plain(text)))
    return re.sub(r"(?<!\d)\W|\W(?!\d)|想(?=要)|^请(?![假客])|谢谢\W*$|[啊呀]", "", text)


def _saying_the_same(chinese: str, task: Task) -> Text | None:
    """An example that says most of what the learner did, and nothing else."""
    said = _substance(chinese)
    fitting = {
        example: len(_substance(meaning))
        for example in task.examples
        if (meaning := simplified(example.zh or ""))
        and _substance(meaning) <= said
        and bool(_DENIAL.search(meaning)) == bool(_DENIAL.search(chinese))
    }
    enough = (each for each in fitting if fitting[each] > _MOST_OF_IT * len(said))
    return max(enough, key=fitting.__getitem__, default=None)


def _substance(text: str) -> set[str]:
    return {*"".join(CHINESE.findall(text.replace("有没有", ""))), *words(text)} - _FILLER
