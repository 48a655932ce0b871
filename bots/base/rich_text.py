"""Styled text without markup, so that nobody's words can be taken for formatting."""

from collections.abc import Iterable
from string import Formatter
from typing import Literal

from scenarios.terms import Value


class Span(Value):
    text: str
    style: Literal["bold", "italic", "strikethrough", "link"] | None = None


Rich = tuple[Span, ...]


def rich(piece: Rich | str | int) -> Rich:
    return piece if isinstance(piece, tuple) else (Span(text=str(piece)),)


def bold(text: str) -> Rich:
    return (Span(text=text, style="bold"),)


def italic(text: str) -> Rich:
    return (Span(text=text, style="italic"),)


def struck(text: str) -> Rich:
    return (Span(text=text, style="strikethrough"),)


def link(url: str) -> Rich:
    """An address of our own. Channels that defuse the addresses in text leave this one alone."""
    return (Span(text=url, style="link"),)


def fill(template: str, **values: Rich | str | int) -> Rich:
    """Like `str.format`, but the values keep their styles."""
    spans: list[Span] = []
    for literal, name, _, _ in Formatter().parse(template):
        spans += [*rich(literal), *(rich(values[name]) if name else ())]
    return tuple(span for span in spans if span.text)


def join(separator: str, pieces: Iterable[Rich | str | None]) -> Rich:
    """Joins the pieces that are not empty."""
    spans = [span for piece in pieces if piece for span in (Span(text=separator), *rich(piece))]
    return tuple(spans[1:])


def lines(*pieces: Rich | str | None) -> Rich:
    return join("\n", pieces)


def paragraphs(*pieces: Rich | str | None) -> Rich:
    return join("\n\n", pieces)


def unstyled(text: Rich) -> str:
    return "".join(span.text for span in text)


def split(text: Rich, limit: int, encoding: str) -> list[Rich]:
    """Parts of at most `limit` bytes, broken at a paragraph, line, sentence or word wherever one is near."""
    parts = []
    while len((whole := unstyled(text)).encode(encoding)) > limit:
        fitting = whole.encode(encoding)[:limit].decode(encoding, errors="ignore")
        breaks = (fitting.rfind(mark) + len(mark) for mark in ("\n\n", "\n", "。", ". ", "? ", "! ", " "))
        cut = next((place for place in breaks if place > len(fitting) // 2), len(fitting))
        parts.append(_slice(text, 0, len(whole[:cut].rstrip())))
        text = _slice(text, cut, len(whole))
    return [part for part in (*parts, text) if unstyled(part).strip()]


def _slice(text: Rich, start: int, end: int) -> Rich:
    spans, offset = [], 0
    for span in text:
        spans.append(span.but(text=span.text[max(0, start - offset) : max(0, end - offset)]))
        offset += len(span.text)
    return tuple(span for span in spans if span.text)
