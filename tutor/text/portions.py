"""Food and drink counted by the portion, as in "two waters" and "a soup". That is right, whichever engine objects."""

import re
from collections.abc import Collection
from itertools import takewhile

from tutor.text.lexicon import DEGREES, FUNCTION_WORDS, SEVERAL, group
from tutor.text.words import plain

_DRINKS = group(
    "water tea coffee juice milk beer wine soda cola coke lemonade cider ale lager stout champagne prosecco whisky "
    "whiskey vodka gin rum brandy tequila sake baijiu sangria cocoa chocolate espresso decaf chai matcha oolong tonic"
)
_SERVED = _DRINKS | group(
    "soup broth stew curry chowder chili rice porridge congee oatmeal cereal pasta spaghetti lasagna risotto ramen "
    "salad coleslaw yogurt yoghurt cream gelato sorbet pudding tiramisu popcorn naan "
    "sugar sweetener syrup honey jam butter sauce ketchup mayo mustard dressing gravy"
)
_SERVED_IF_NAMED = group("bread toast")
"""A menu has "two garlic breads", but "two breads" is an error."""
_VESSELS = group("cup glass bottle can mug pot jug pint bowl plate portion serving")
_ONE = group("a an one another 1")
_A_ROUND = group("some the our your their")
"""As in "some waters for the table". Food is seldom spoken of so."""
_AFTER_A_NOUN = FUNCTION_WORDS | group("instead first next later again either anyway thank pls")
_NOT_A_KIND = _VESSELS | group("piece slice loaf spoon kind type lot bit little people")
_VESSEL_OF = re.compile(rf"\b(?:{'|'.join(sorted(_VESSELS))})(?:e?s)? of (\w+)")
_TOKEN = re.compile(r"[\w'%-]+|\S")
_MOST_DESCRIBING_WORDS = 4


def undoes_portion(said: str, mended: str) -> bool:
    """Whether a correction leaves fewer portions than there were. What it serves in a cup or bowl is one too."""
    said, mended = plain(said).lower(), plain(mended).lower()
    served = _SERVED.union(_VESSEL_OF.findall(mended))
    return _count(mended, served) < _count(said, served)


def _count(text: str, served: Collection[str]) -> int:
    tokens = _TOKEN.findall(text.replace("couple of", "couple").replace("how many", "several"))
    return sum(_is_portion(tokens[:place], word, tokens[place + 1 :], served) for place, word in enumerate(tokens))


def _is_portion(before: list[str], word: str, after: list[str], served: Collection[str]) -> bool:
    kind = list(takewhile(_describes, reversed(before[-_MOST_DESCRIBING_WORDS:])))
    counter = before[-len(kind) - 1] if len(before) > len(kind) else ""
    nouns = {*served, *(_SERVED_IF_NAMED if {"garlic", "banana", "french", "naan"} & set(kind) else ())}
    if word in nouns:
        # In "a water bottles", the bottles are what is counted.
        return counter in _ONE and not (after and after[0].isalpha() and after[0] not in _AFTER_A_NOUN)
    singulars = {word.removesuffix("s"), word.removesuffix("es"), word.removesuffix("ies") + "y"}
    return bool(singulars & _DRINKS if counter in _A_ROUND else singulars & nouns and _is_several(counter))


def _is_several(word: str) -> bool:
    return word in SEVERAL - {"many"} or word in ("couple", "dozen") or (word.isdecimal() and word not in _ONE)


def _describes(word: str) -> bool:
    """As "large", "oat" and "more" do, between a number and its noun."""
    is_content = word[0].isalnum() and word not in FUNCTION_WORDS - DEGREES | _NOT_A_KIND | _ONE
    return is_content and not _is_several(word) and not re.search("[^s]s$|glasses", word)
