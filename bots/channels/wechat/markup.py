"""Neutral messages as WeChat's text, whose only markup is the link."""

import re
from collections.abc import Sequence
from itertools import groupby
from urllib.parse import quote

from bots.base.messages import Choice, Outgoing
from bots.base.rich_text import Rich, unstyled

MAX_BYTES = 2048

_NO_MOMENT = "0"
# WeChat has no escapes, so whatever would begin a link is swapped for its full-width twin.
_LINK_MAKING = re.compile(
    r"<(?=\s*/?\s*(?:a\b|_wc|$))|(?<=href)\s*=|:(?=//)|(?<=\bwww)\.|(?<=\w)\.(?=(?:com|cn|net|org)\b)", re.IGNORECASE
)
_TWINS = str.maketrans("<=:.", "＜＝：．")


def write(parts: Sequence[Outgoing]) -> str:
    blocks = (block for part in parts for block in (_with_only_our_links(part.in_full), _listed(part)))
    return "\n\n".join(block for block in blocks if block)


def byte_size(text: str) -> int:
    return len(text.encode(errors="replace"))


def read_moment(link_id: str) -> str | None:
    return link_id[:40] if link_id and link_id != _NO_MOMENT else None


def _with_only_our_links(text: Rich) -> str:
    runs = ((is_link, unstyled(tuple(spans))) for is_link, spans in groupby(text, lambda span: span.style == "link"))
    return "".join(run if is_link else _inert(run) for is_link, run in runs)


def _listed(message: Outgoing) -> str:
    return "\n".join(_inert(choice.lead) + _link(choice) for row in message.choices for choice in row)


def _link(choice: Choice) -> str:
    """A tap sends the command itself rather than its number, so it works from any list, however old."""
    query = f"msgmenucontent={quote(choice.command)}&msgmenuid={quote(choice.moment or _NO_MOMENT)}"
    return f'<a href="weixin://bizmsgmenu?{query}">{_inert(choice.label)}</a>'


def _inert(text: str) -> str:
    return _LINK_MAKING.sub(lambda found: found[0].translate(_TWINS), text)
