"""How common English words are, by wordfreq's counts (CC BY-SA 4.0). The library itself takes 17 MB to ask."""

import math
import re
from functools import cache

from tutor.resources.word_tables import WordTable

_WORD = re.compile(r"\w+(?:['.]\w+)*")


def zipf(english: str) -> float:
    """3 for once in a million words, 4 for ten times as often; 0 for a rare word or a long figure.

    Several words are a little rarer than the rarest of them.
    """
    shares = [_shares().get(word, 0) for word in _WORD.findall(english.casefold())]
    return round(9 - math.log10(sum(1 / each for each in shares)), 2) if shares and all(shares) else 0


@cache
def _shares() -> WordTable[float]:
    return WordTable("shares-1", "wordfreq", _read_shares)


def _read_shares() -> dict[str, float]:
    from wordfreq import get_frequency_dict

    return get_frequency_dict("en", "small")
