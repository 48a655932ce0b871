"""The dictionary forms of English words."""

from functools import lru_cache


@lru_cache(maxsize=8192)
def base_forms(word: str) -> tuple[str, ...]:
    """Likeliest first. A word that can stand as it is, like "saw", is among its own."""
    import lemminflect

    by_part = lemminflect.getAllLemmas(word)
    firsts = (by_part[part][0] for part in ("AUX", "VERB", "NOUN", "ADJ", "ADV") if part in by_part)
    return tuple(dict.fromkeys(firsts)) or (word,)


def base_form(word: str) -> str:
    return base_forms(word)[0]
