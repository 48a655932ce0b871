"""Catches details that could identify someone, in case a model keeps what it was told to leave out."""

import re
from functools import cache

from babel import Locale

from scenarios.terms import Text
from tutor.text.words import MASKS, plain

_DETAIL = re.compile(
    r"\b(?:(?:sur|nick|user)?name[ds]?|called|address|postcode|zip code|passport|licen[cs]e plate|birth(?:day)?|born on"
    r"|wechat id|password|married to|engaged to)\b"
    r"|\b(?:flat|apartment|apt|room|building|unit|no)\.? ?\d|\d+ (?:\w+ ){1,3}(?:road|street|avenue|lane|rd|st)\b"
    r"|\d{5}|\d{4}[-/.]\d|@|://|\w\.(?:com|cn|net|org)\b"
    r"|名字|名叫|姓名|住址|地址|生日|微信号|密码|[路街巷弄]\s?\d+\s?号|\d+\s?[栋室]",
    re.IGNORECASE,
)
_ORGANISATION = re.compile(
    r"\b(?:at|(?i:work\w*|employed) (?:\w+ ){0,4}(?:for|by)) (?:the )?[A-Z]"
    r"|\b(?:Road|Street|Avenue|Lane|Gardens?|University|College|School|Hospital|Bank|Company|Ltd|Inc)\b"
)
_SUBJECT_BY_NAME = re.compile(r"[A-Z]\w+(?:'s| (?:is|was|has|works|lives|likes|studies))\b")
_PLACE = re.compile(r"\b(?:in|to|from|near|around|[Vv]isit\w*) (?:the )?[A-Z][\w'-]*(?:,? (?:and )?[A-Z][\w'-]*){0,2}")
_PROPER_NOUN = re.compile(r"(?<= )[A-Z][a-z]+")


def identifies(fact: Text) -> bool:
    """It errs towards yes: the only proper nouns that it lets by are places, languages and dates."""
    english, both = plain(fact.en), plain(f"{fact.en} {fact.zh or ''}")
    if any(mask in both for mask in MASKS) or _DETAIL.search(both):
        return True
    if _ORGANISATION.search(english) or _SUBJECT_BY_NAME.match(english):
        return True
    return not _public_names().issuperset(_PROPER_NOUN.findall(_PLACE.sub("", english)))


@cache
def _public_names() -> frozenset[str]:
    english = Locale("en")
    lists = english.territories, english.languages, english.months["format"]["wide"], english.days["format"]["wide"]
    return frozenset(word for names in lists for name in names.values() for word in name.split()) | {"Mandarin"}
