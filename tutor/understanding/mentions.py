"""Which of some authored words and phrases a text holds, in English or Chinese. The first call blocks."""

from collections.abc import Iterable
from functools import lru_cache

from tutor.text.lexicon import lemma, root
from tutor.text.words import has_chinese, words


def found_in(texts: Iterable[str], phrases: Iterable[str]) -> list[str]:
    """A word counts in any form: "swimming" holds "swim", though "fish" does not hold "fishing"."""
    said = [(text, [_forms(word) for word in words(text)]) for text in texts]
    all_forms = frozenset[str]().union(*(each for _, forms in said for each in forms))
    all_text = "\n".join(text for text, _ in said)
    # Of a library's thousand names, few get past this first look.
    likely = (each for each in phrases if (wanted[0] in all_forms if (wanted := _wanted(each)) else each in all_text))
    return [phrase for phrase in likely if any(_holds(text, forms, phrase) for text, forms in said)]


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
