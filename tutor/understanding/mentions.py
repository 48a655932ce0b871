"""Which of some authored words and phrases a text holds, in English or Chinese. The first call blocks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from tutor.text.lexicon import lemma, root
from tutor.text.words import has_chinese, words


def found_in(texts: Iterable[str], phrases: Iterable[str]) -> list[str]:
    """A word counts in any form: "swimming" holds "swim", though "fish" does not hold "fishing"."""
    said = [(text, [_forms(word) for word in words(text)]) for text in texts]
    all_forms = frozenset[str]().union(*(each for _, forms in said for each in forms))
    all_text = "\n".join(text for text, _ in said)
    likely = (each for each in phrases if (wanted[0] in all_forms if (wanted := _wanted(each)) else each in all_text))
    return [phrase for phrase in likely if any(_holds(text, forms, phrase) for text, forms in said)]


class Phrases:
    """Many of them, filed by how they begin, so that a text costs only its own words."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._by_beginning: dict[str, list[str]] = defaultdict(list)
        for phrase in filter(None, set(phrases)):
            self._by_beginning[(_wanted(phrase) or phrase)[0]].append(phrase)

    def found_in(self, texts: Sequence[str]) -> set[str]:
        beginnings = set("".join(texts)).union(*(_forms(word) for text in texts for word in words(text)))
        return set(found_in(texts, [phrase for each in beginnings for phrase in self._by_beginning.get(each, ())]))


def _holds(text: str, forms: list[frozenset[str]], phrase: str) -> bool:
    if not (wanted := _wanted(phrase)):
        return phrase in text
    starts = range(len(forms) - len(wanted) + 1)
    return any(all(word in forms[start + n] for n, word in enumerate(wanted)) for start in starts)


@lru_cache(4096)
def _wanted(phrase: str) -> tuple[str, ...]:
    """A plural stands for its singular too."""
    listed = () if has_chinese(phrase) else words(phrase)
    return tuple((lemma(word, "NOUN") or word) if word.endswith("s") else word for word in listed)


@lru_cache(4096)
def _forms(word: str) -> frozenset[str]:
    return frozenset({word, root(word), lemma(word, "NOUN") or word.removesuffix("s"), word.removesuffix("'s")})
