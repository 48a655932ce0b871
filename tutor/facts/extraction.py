"""Has a model read a learner's remarks for facts, and believes only what it can point to and what names nobody."""

import re
from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import Annotated

from babel import Locale
from pydantic import Field, OnErrorOmit, StringConstraints

from scenarios.terms import Text, bare
from tutor.engines.model.client import Call, ModelClient, parse_json
from tutor.engines.model.replies import Reply
from tutor.engines.model.templates import prompt
from tutor.engines.protocol import Tally
from tutor.facts.changes import SURE, Finding, Topic
from tutor.facts.memories import Memory
from tutor.facts.remarks import Remark
from tutor.text.usage import content_words, uses
from tutor.text.words import MASKS, has_chinese, plain

LIKELY = 0.5
MOST_FACTS_AT_ONCE = 8
MOST_KEYS = 3

_EXTRACT = Call("extract", temperature=0, max_tokens=1200)

Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=2, max_length=120)]

# What could identify a person.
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


class Claimed(Reply):
    message: int
    quote: str
    real: bool
    fact: Line
    fact_zh: Line | None = None
    topic: Topic = Topic.OTHER
    keys: list[OnErrorOmit[Line]] = []
    confidence: float = Field(ge=0, le=1)
    until: date | None = None
    contradicts: int | None = None
    changed: bool = False

    def finding(self, remarks: Sequence[Remark], known: Sequence[Memory]) -> Finding | None:
        if not (1 <= self.message <= len(remarks) and self._is_believable(remark := remarks[self.message - 1])):
            return None
        text = Text(en=self.fact, zh=self.fact_zh if has_chinese(self.fact_zh or "") else None)
        if identifies(text):
            return None
        keys = [key.lower() for key in self.keys if content_words(key) and uses(self.fact, key)]
        fact = Memory(
            topic=self.topic.value,
            text=text,
            keys=tuple(keys[:MOST_KEYS]),
            confidence=self.confidence,
            noted_at=remark.said_at,
            until=self.until if self.until and self.until >= remark.said_at.date() else None,
        )
        if self.contradicts and 1 <= self.contradicts <= len(known):
            return Finding(fact, known[self.contradicts - 1].id, may_be_both=not self.changed)
        return Finding(fact)

    def _is_believable(self, remark: Remark) -> bool:
        """What could have been acting needs more confidence."""
        was_said = bool(bare(self.quote)) and bare(self.quote) in bare(remark.text)
        is_english = bool(content_words(self.fact)) and not has_chinese(self.fact)
        return self.real and was_said and is_english and self.confidence >= (SURE if remark.may_be_acting else LIKELY)


class Claims(Reply):
    facts: list[OnErrorOmit[Claimed]]


async def extract(
    client: ModelClient, remarks: Sequence[Remark], known: Sequence[Memory], tally: Tally
) -> list[Finding]:
    """One call for all the remarks. Raises EngineError."""
    asking = prompt("extract", remarks=remarks, known=known, most=MOST_FACTS_AT_ONCE)
    claims = await client.ask(_EXTRACT, asking, lambda reply: parse_json(reply, Claims), tally)
    return [finding for claim in claims.facts if (finding := claim.finding(remarks, known))][:MOST_FACTS_AT_ONCE]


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
