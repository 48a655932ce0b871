"""Finds a learner's mistakes: propose small edits, and keep those that a language model much prefers."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from math import inf
from typing import NamedTuple

from tutor.engines.offline.grammar.edits import NON_WORDS, PLAIN, Edit, apply, span
from tutor.engines.offline.grammar.evidence import Calibration, Evidence, weigh
from tutor.engines.offline.grammar.mentions import without_mentions
from tutor.engines.offline.grammar.past_answers import past_answer
from tutor.engines.offline.grammar.proposals import propose
from tutor.engines.offline.grammar.proposals.nouns import in_full
from tutor.engines.offline.grammar.rivals import Context, beats_its_rivals
from tutor.engines.offline.grammar.soundness import Probe, is_sound
from tutor.engines.offline.grammar.spelling import Speller
from tutor.engines.offline.grammar.tenses import in_its_tense
from tutor.engines.offline.grammar.usage import misuse, patterns
from tutor.engines.offline.grammar.witnesses import SEQUEL_WORDS, corroborated, is_contested, lead, worth_weighing
from tutor.lesson.assessment import Assessment, Mistake, Severity, faulty_sentences, mend
from tutor.text.language_model import LanguageModel
from tutor.text.portions import undoes_portion
from tutor.text.sentence import MAX_WORDS, Sentence, read
from tutor.text.words import has_chinese, words

MAX_CHARACTERS = 2500
_WORD_BUDGET = 200
"""Words read for one message, counting a sentence again each time it is mended."""
_MISTAKES_PER_SENTENCE = 3
_JOB_AS_PERSON = re.compile(r"\b(?:job|work|occupation|profession) (?:is|was) an? \w+\W*$", re.IGNORECASE)
"""No small edit mends "my job is nurse", though the model likes "my job is a nurse"."""
_WRONG_ANYWHERE = NON_WORDS | {"a_or_an", "double_comparison", "short_comparison"}
_GRAVEST_FIRST = (Severity.BLOCKING, Severity.MEDIUM, Severity.SLIP)

# Set by hand. `python -m benchmarks.grammar --data DIR --show` measures them.
_CLAUSE_WORDS, _MOST_CLAUSE_RISK = 4, 1.0
_HARMLESS_RISK, _LEAD_PER_RISK = 0.5, 1.0
_PROBED_SENTENCES, _FAULTY_RISK = 2, 1.0


class _Finding(NamedTuple):
    mistake: Mistake
    kind: str
    margin: float
    lead: float
    """Over the next best thing to do at that place, which may be nothing."""


def _in_order(found: Iterable[_Finding]) -> tuple[Mistake, ...]:
    ranked = sorted(found, key=lambda each: (_GRAVEST_FIRST.index(each.mistake.severity), -each.margin))
    return tuple(each.mistake for each in ranked)


def _known(names: Collection[str]) -> set[str]:
    return {word for name in names for word in words(name)}


def _may_mend(said: str, mended: str) -> bool:
    return mended != said and not undoes_portion(said, mended) and not _JOB_AS_PERSON.search(mended)


class GrammarChecker:
    """Both loading and checking block. A check keeps no state, so threads may share one checker."""

    def __init__(self) -> None:
        self.model = LanguageModel()
        self._speller = Speller(self.model.whole_words)
        self._calibration = Calibration.load()
        self._probe = Probe(self.model)
        patterns()

    def check(self, text: str, *, names: Collection[str] = ()) -> tuple[Mistake, ...]:
        """The mistakes, gravest first and then surest first. `names` are never spelling errors."""
        return _in_order(self._find(text, _known(names)))

    def check_phrase(self, text: str) -> tuple[Mistake, ...]:
        """Of a word or two, only what is wrong in any sentence. The rest would be mended as if they were one."""
        return _in_order(each for each in self._find(text, ()) if each.kind in _WRONG_ANYWHERE or each.margin == inf)

    def proofread(self, text: str, *, names: Collection[str] = (), asked: str = "") -> Assessment:
        """The mistakes, and those of their sentences in which nothing else is wrong. It answers what was `asked`."""
        found = list(self._find(text, _known(names), asked))
        mistakes, leads = _in_order(found), {each.mistake.right: each.lead for each in found}
        sound = (
            mended
            for sentence, inside in faulty_sentences(text, mistakes)
            if self.is_sound(mended := mend(sentence, inside), names=names, lead=min(leads[m.right] for m in inside))
        )
        risks = (self._probe.risk(each.reading()) for each in islice(read(text), _PROBED_SENTENCES))
        seems_faulty = not mistakes and any(risk > _FAULTY_RISK for risk in risks)
        return Assessment(mistakes=mistakes, sound=tuple(sound), seems_faulty=seems_faulty)

    def is_sound(self, text: str, *, names: Collection[str] = (), lead: float = inf) -> bool:
        """Whether it may be shown as right. The rules miss many errors, so finding none is not enough."""
        parts = list(read(text))
        if has_chinese(text) or not 0 < sum(map(len, parts)) < MAX_WORDS or any(map(misuse, parts)):
            return False
        risk = sum(self._probe.risk(part.reading()) for part in parts)
        if not is_sound(risk, lead=lead):  # which saves weighing the edits
            return False
        left = (margin for part in parts for margin in self._margins(part, self._edits(part, _known(names))).values())
        return is_sound(risk, lead=lead, margin=max(left, default=-inf))

    def evidence(self, sentence: Sentence, names: Collection[str] = ()) -> dict[Edit, Evidence]:
        """The edits that may mend a sentence, before any threshold."""
        return weigh(self.model, sentence, self._edits(sentence, names))

    def _edits(self, sentence: Sentence, names: Collection[str]) -> list[Edit]:
        edits: dict[str, Edit] = {}
        for edit in (*propose(sentence), *self._speller.propose(sentence, names)):
            if span(sentence, edit):
                edits.setdefault(sentence.reading(edit.start, edit.stop, edit.words), edit)
        said = sentence.reading()
        return [edit for mended, edit in edits.items() if _may_mend(said, mended)]

    def _margins(self, sentence: Sentence, edits: list[Edit]) -> dict[Edit, float]:
        return {edit: self._calibration.margin(edit, each) for edit, each in weigh(self.model, sentence, edits).items()}

    def _find(self, text: str, names: Collection[str], asked: str = "") -> Iterator[_Finding]:
        # Mending one error changes the evidence for the next, so a mended sentence joins the queue again.
        latest = [without_mentions(sentence) for sentence in read(text[:MAX_CHARACTERS])]
        found: list[list[_Finding]] = [[] for _ in latest]
        for number, findings in enumerate(found):
            while misused := misuse(latest[number], f"{asked} {text[:MAX_CHARACTERS]}"):
                edit, kind = misused
                mistake, latest[number] = apply(text, latest[number], edit, range(edit.start, edit.stop), kind)
                findings.append(_Finding(mistake, edit.kind, margin=inf, lead=inf))
        queue = list(range(len(latest)))
        budget = _WORD_BUDGET
        while queue and budget > 0:
            sentence = latest[number := queue.pop(0)]
            budget -= max(len(sentence), 8)
            context = Context(asked, earlier=text[: sentence.words[0].start])
            in_the_past = past_answer(self.model, context, sentence)
            if in_the_past:  # whose evidence is the question, which the probe does not read
                margins = passed = dict([in_the_past])
            else:
                margins = self._margins(sentence, worth_weighing(self._probe, sentence, self._edits(sentence, names)))
                passed = dict(corroborated(self._probe, sentence, margins))
            best, made = self._choose(context, sentence, passed, margins) or (None, None)
            if best and made and (quoted := span(sentence, made)):
                mistake, latest[number] = apply(text, sentence, made, quoted)
                ahead = min(passed[best], lead(sentence, best, margins))
                found[number].append(_Finding(mistake, best.kind, margins[best], ahead))
                if len(found[number]) < _MISTAKES_PER_SENTENCE:
                    queue.append(number)
        for mended, findings in zip(latest, found, strict=True):
            if findings:
                yield from self._upheld(mended, findings)

    def _upheld(self, mended: Sentence, findings: list[_Finding]) -> Iterator[_Finding]:
        """An edit after which the English still goes wrong may be the wrong edit, so it needs a longer lead."""
        runs = []
        for mistake in (finding.mistake for finding in findings):
            own = [i for i, word in enumerate(mended.words) if mistake.start <= word.start < mistake.end]
            runs.append(range(own[0], own[-1] + 1 + SEQUEL_WORDS))
        for finding, risk in zip(findings, self._probe.risks_within(mended, runs), strict=True):
            if finding.kind in NON_WORDS | PLAIN or finding.lead > _LEAD_PER_RISK * (risk - _HARMLESS_RISK):
                yield finding

    def _choose(
        self, context: Context, sentence: Sentence, passed: Iterable[Edit], margins: dict[Edit, float]
    ) -> tuple[Edit, Edit] | None:
        """The surest edit whose own words, which may be all that is shown, carry no other error; and its final form."""
        sure = sorted(passed, key=lambda edit: -margins[edit])
        in_doubt: set[int] = set()
        for edit in sure:
            if edit.start in in_doubt or not (made := self._settled(context, sentence, edit, margins)):
                in_doubt.add(edit.start)  # a lesser mend will not do in its place: "nothing is happen"
                continue
            carried = {i for i in span(sentence, edit) or () if not edit.start <= i < edit.stop}
            if first := next((other for other in sure if other.kind in NON_WORDS and other.start in carried), None):
                return first, in_full(sentence, first)
            is_clause = len(edit.words.split()) >= _CLAUSE_WORDS
            if not is_clause or self._probe.risk(edit.words.capitalize() + sentence.closing) < _MOST_CLAUSE_RISK:
                return edit, in_full(sentence, made)
        return None

    def _settled(self, context: Context, sentence: Sentence, edit: Edit, margins: dict[Edit, float]) -> Edit | None:
        """The edit in the tense that the context calls for, unless another mend of its place may be the right one."""
        if is_contested(sentence, edit, margins) or not beats_its_rivals(self.model, context, sentence, edit):
            return None
        return in_its_tense(self.model, context, sentence, edit)
