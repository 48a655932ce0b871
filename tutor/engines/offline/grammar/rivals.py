"""Other mends of the same place. A wrong correction is mostly the right place with the wrong mend.

They are weighed after what was said before, which the search for errors does not read.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from tutor.engines.offline.grammar.edits import Edit
from tutor.engines.offline.grammar.proposals.nouns import indefinite
from tutor.text import lexicon
from tutor.text.language_model import AS_SPEECH, LanguageModel
from tutor.text.lexicon import form, group, parts, tags
from tutor.text.sentence import Sentence, read
from tutor.text.words import sentences

_LONGEST_QUESTION, _LONGEST_LEAD_IN = 150, 200
_LONGEST_PHRASE = 3

# Set by hand, on model-labelled edits to model-written learners' messages. Each is a lead in log-probability.
_LEAD_OVER_A_DETERMINER = {"plural": 2.0, "missing_a": -1.0, "missing_the": 2.0}
"""“A” may trail a little: it is seldom wrong where “the” is right, and the model leans to “the”."""
_NOUN_OVER_VERB, _VERB_OVER_NOUN = 2.0, 0.5

_ADJECTIVE_ENDINGS = ("al", "ial", "ical", "ic", "ful", "ous", "y")
_MAKE_A_VERB = group("missing_to to_after_want extra_be")


@dataclass(frozen=True)
class Context:
    """What comes before a sentence: the role's line, and the learner's message so far."""

    asked: str
    earlier: str

    @property
    def question(self) -> str:
        return next((each for each in reversed(sentences(self.asked)) if each.endswith("?")), "")[-_LONGEST_QUESTION:]

    def likelihoods(self, model: LanguageModel, readings: list[str]) -> list[float]:
        """Of each way to put the sentence, in this place."""
        opening = f'"{self.question}" she asked. ' if self.question else ""
        lead_in = "".join(f"{each.reading()} " for each in read(self.earlier))
        opening += AS_SPEECH + lead_in[-_LONGEST_LEAD_IN:]
        unquoted = (text.strip('"“” ') for text in readings)
        texts = [model.encode(opening + text[:1].upper() + text[1:]) for text in unquoted]
        return [sum(each) for each in model.log_probabilities(texts)]


def beats_its_rivals(model: LanguageModel, context: Context, sentence: Sentence, edit: Edit) -> bool:
    if not (rivals := dict(_rivals(sentence, edit))):
        return True
    own, *others = context.likelihoods(model, [sentence.reading(*each[1:]) for each in (edit, *rivals)])
    return all(own - other > needed for other, needed in zip(others, rivals.values(), strict=True))


def _rivals(sentence: Sentence, edit: Edit) -> Iterator[tuple[Edit, float]]:
    """Each with the lead that the edit needs over it."""
    place = edit.stop
    if edit.kind == "plural":
        starts = (start for start in range(edit.start, -1, -1) if _describe(sentence.keys[start : edit.start]))
        for start in starts:
            yield from ((each, _LEAD_OVER_A_DETERMINER["plural"]) for each in _determiners(sentence, start))
    elif edit.kind in _LEAD_OVER_A_DETERMINER:
        needed = _LEAD_OVER_A_DETERMINER[edit.kind]
        for rival in (*_determiners(sentence, place), *_plurals(sentence, place, place + 1)):
            if rival.words != edit.words:  # "the" is right wherever "my" is
                yield rival, min(needed, 0) if rival.words == "my" else needed
        yield from ((each, 0) for each in _with_another_mend(sentence, edit))
        if "VB" in tags(sentence[place]):
            yield Edit("missing_to", place, place, "to"), _NOUN_OVER_VERB
    elif edit.kind in _MAKE_A_VERB and "NOUN" in parts(sentence[place]):
        yield Edit("missing_a", place, place, indefinite(sentence[place])[0]), _VERB_OVER_NOUN
    elif edit.kind == "third_person" and sentence.opens_clause(edit.start - 1):  # "mask need" may be "masks need"
        yield from ((each, _VERB_OVER_NOUN) for each in _plurals(sentence, edit.start - 1))


def _with_another_mend(sentence: Sentence, article: Edit) -> Iterator[Edit]:
    """An article would seem to vouch for the rest of “emotion connection”, “master degree” or “go for student”."""
    place, word = article.start, sentence[article.start]
    if sentence[place - 1] == "for":
        yield Edit("preposition", place - 1, place, f"as {article.words}")
    if "NOUN" in parts(word) and "NOUN" in parts(sentence[place + 1]):
        adjectives = (stem + ending for stem in {word, word.rstrip("ey")} for ending in _ADJECTIVE_ENDINGS)
        for other in (f"{word}'s", *(each for each in adjectives if "ADJ" in parts(each))):
            yield Edit("word_class", place, place + 1, f"{article.words} {other}")


def _describe(words: list[str]) -> bool:
    """Whether these may stand between an article and its noun."""
    return len(words) < _LONGEST_PHRASE and all(
        word.isalpha() and word not in lexicon.FUNCTION_WORDS and parts(word) != {"VERB"} for word in words
    )


def _determiners(sentence: Sentence, place: int) -> list[Edit]:
    return [Edit("missing_a", place, place, word) for word in (indefinite(sentence[place])[0], "the", "my")]


def _plurals(sentence: Sentence, *places: int) -> Iterator[Edit]:
    for place in places:
        if "NOUN" in parts(word := sentence[place]) and (plural := form(word, "NNS")) and plural != word:
            yield Edit("plural", place, place + 1, plural)
