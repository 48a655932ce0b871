"""English with some Chinese in it or beside it: “I have a 充电宝 in my bag”. It is an answer like any other."""

import re
from dataclasses import dataclass
from itertools import dropwhile

from scenarios.schema import Scene
from tutor.lesson.assessment import Assessment, Intent, WordHelp
from tutor.lesson.state import Lesson
from tutor.text.dictionary import simplified
from tutor.text.translation.glosses import everyday_senses
from tutor.text.translation.phrases import phrase
from tutor.text.usage import content_words, follows
from tutor.text.words import CHINESE, plain, words
from tutor.understanding.chinese import glossary

_MOST_GAPS, _LONGEST_GAP, _MOST_SENSES = 2, 5, 2
_OF_A_CLAUSE = re.compile("[我你吗呢吧不没别]|什么|怎么")
_CLAUSE_BREAK = re.compile(
    r"(?i)(?<=[.,!?。、])(?!\d)|(?<=[了呀啊吧哈])\s*(?=[a-z])|(?<=[\u3400-\u9fff])\s*(?=(?:i|we|you|s?he|it|they|my)\b.)"
)
_TAKES_BACK = re.compile("不对|不是|不要|算了|还是|[改换]")


@dataclass(frozen=True)
class Gapped:
    english: str
    """To judge by, and never to show: it may be bad English through no fault of theirs."""
    known: dict[str, str]
    has_unknown: bool

    def as_judged(self, judged: Assessment, *, is_test: bool) -> Assessment:
        """A miss may be ours if a word is unknown, so they are asked to put it another way."""
        if is_test or judged.met or not self.has_unknown:
            return judged.but(word_help=WordHelp(words=self.known, in_passing=True), checked=False)
        return Assessment(intent=Intent.CHINESE, word_help=WordHelp(), checked=False)


def filled_in(text: str, scene: Scene, lesson: Lesson) -> Gapped | None:
    """None unless the sentence is English, and its Chinese only stands for words that they lack. It blocks."""
    text = simplified(plain(text))
    gaps, taught = CHINESE.findall(text), glossary(scene)
    if not 0 < len(gaps) <= _MOST_GAPS or len(words(text)) <= len(gaps) or max(map(len, gaps)) > _LONGEST_GAP:
        return None
    found = {gap: taught.get(gap) or phrase(gap) or " / ".join(everyday_senses(gap)[:_MOST_SENSES]) for gap in gaps}
    if any(_OF_A_CLAUSE.search(gap) and not english for gap, english in found.items()):
        return None
    stand_in = _stand_in(text, scene, lesson)
    filled = CHINESE.sub(lambda gap: f" {_first_sense(found[gap[0]]) or stand_in} ", text)
    known = {gap: english for gap, english in found.items() if english}
    return Gapped(re.sub(r"\b(?:an? )+(an? )", r"\1", " ".join(filled.split())), known, len(known) < len(found))


def beside_remarks(text: str, scene: Scene, lesson: Lesson) -> Gapped | None:
    """The clauses that open in English, unless the Chinese around them may alter their sense. It blocks."""
    clauses = [each.strip() for each in _CLAUSE_BREAK.split(simplified(plain(text)))]
    since = list(dropwhile(_opens_in_chinese, clauses))
    own = " ".join(each for each in since if not _opens_in_chinese(each))
    if _OF_A_CLAUSE.search(own) or _TAKES_BACK.search("".join(since)) or not words(own):
        return None
    return filled_in(own, scene, lesson) or Gapped(" ".join(CHINESE.sub(" ", own).split()), {}, has_unknown=False)


def _opens_in_chinese(clause: str) -> bool:
    return CHINESE.match(clause) is not None


def _stand_in(text: str, scene: Scene, lesson: Lesson) -> str:
    """For an unknown word. Whatever follows “I'm from” in a role-play has the benefit of the doubt."""
    task = lesson.task(scene)
    is_in_frame = not scene.kind_of(lesson.step).is_drill and follows(text, task.starter.en)
    return "".join(content_words(task.model_answer.en)[-1:]) if is_in_frame else "something"


def _first_sense(senses: str) -> str:
    return re.split(r" / | \(", senses)[0]
