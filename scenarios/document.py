"""Turns a scene file's bytes into plain data in which every scalar is text."""

import json
import re
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import yaml

from scenarios import causes
from scenarios.causes import UnreadableError
from scenarios.encoding import decoded
from scenarios.quotes import quote_texts
from scenarios.shapes import Shape
from scenarios.terms import fold

MAX_BYTES = 256 * 1024
MAX_VALUES = 20_000
MAX_DEPTH = 12

TOO_LARGE = causes.TOO_LARGE.about(limit=MAX_BYTES // 1024)
_TOO_DEEP = causes.TOO_DEEP.about(limit=MAX_DEPTH)
_TOO_MANY_VALUES = causes.TOO_MANY_VALUES.about(limit=MAX_VALUES)

# What a chat or an assistant puts around a scene.
_FENCE = re.compile(r"^```\w*(?= *$)", re.MULTILINE)
# What chats and web pages indent with.
_ODD_SPACES = re.compile(r"^[ \u00a0\u3000\u200b\ufeff-]+", re.MULTILINE)
_INDENTING_TABS = re.compile(r"^\t+", re.MULTILINE)
_AS_SPACES = str.maketrans({"\u00a0": " ", "\u3000": "  ", "\u200b": "", "\ufeff": ""})

Place = tuple[str | int, ...]


@dataclass
class Document:
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)

    def line_of(self, place: Place) -> int | None:
        """The line of a place, or of the nearest thing around it."""
        folded = tuple(fold(part) if isinstance(part, str) else part for part in place)
        around = (folded[:length] for length in range(len(folded), 0, -1))
        return next((self.lines[each] for each in around if each in self.lines), None)


@dataclass
class _Allowance:
    """What a file may still hold. An alias is charged each time it is used."""

    values: int = MAX_VALUES
    characters: int = MAX_BYTES

    def charge_value(self, depth: int, line: int | None = None) -> None:
        self.values -= 1
        if depth > MAX_DEPTH:
            raise UnreadableError(_TOO_DEEP, line)
        if self.values < 0:
            raise UnreadableError(_TOO_MANY_VALUES, line)

    def charge_text(self, text: str, line: int | None = None) -> None:
        self.characters -= len(text)
        if len(text) > causes.LONGEST_RAW_TEXT:
            raise UnreadableError(causes.FAR_TOO_LONG, line)
        if self.characters < 0:
            raise UnreadableError(TOO_LARGE, line)


def read_document(content: bytes, shape: Shape, *, is_json: bool) -> Document:
    if len(content) > MAX_BYTES:
        raise UnreadableError(TOO_LARGE)
    if (text := decoded(content)) is None:
        raise UnreadableError(causes.NOT_TEXT)
    text = _FENCE.sub("", re.sub(r"\r\n?", "\n", text))
    try:
        return _read_json(text) if is_json else _read_yaml(text, shape)
    except json.JSONDecodeError as error:
        raise UnreadableError(causes.NOT_JSON.about(problem=error.msg), error.lineno) from error
    except RecursionError as error:
        raise UnreadableError(_TOO_DEEP) from error


def _read_json(text: str) -> Document:
    if not text.strip():
        return Document()
    allowance = _Allowance()
    mapping = partial(_json_mapping, allowance)
    data = json.loads(text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=mapping)
    _charge_json(data, 0, allowance)
    return Document(data)


def _json_mapping(allowance: _Allowance, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    names = set()
    for name, _ in pairs:
        allowance.charge_text(name)
        if fold(name) in names:
            raise UnreadableError(causes.GIVEN_TWICE.about(name=name))
        names.add(fold(name))
    return {name: _without_blanks(value) if isinstance(value, list) else value for name, value in pairs}


def _charge_json(data: Any, depth: int, allowance: _Allowance) -> None:
    allowance.charge_value(depth)
    if isinstance(data, str):
        allowance.charge_text(data)
    elif isinstance(data, dict | list):
        for inner in data.values() if isinstance(data, dict) else data:
            _charge_json(inner, depth + 1, allowance)


def _without_blanks(items: list[Any]) -> list[Any]:
    return [item for item in items if item not in (None, "")]


def _read_yaml(text: str, shape: Shape) -> Document:
    text = _ODD_SPACES.sub(lambda spaces: spaces[0].translate(_AS_SPACES), text)
    if "\n " not in text:  # among spaces, a tab's width is anyone's guess
        text = _INDENTING_TABS.sub(lambda tabs: tabs[0].expandtabs(2), text)
    document = Document()
    if root := _compose(quote_texts(text, shape)):
        document.data = _unfold(root, (), document.lines, _Allowance())
    return document


def _compose(text: str) -> yaml.Node | None:
    """Nodes rather than values: `No` and `8:15` stay text, and each value keeps its line."""
    encoded = text.encode()
    try:
        _check_outline(encoded)
        return yaml.compose(encoded, Loader=yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "simple key" in str(error.context) else error.problem_mark
        line = mark.line + 1 if mark else None
        cause = _TOO_DEEP if "nesting depth" in str(error.problem) else causes.NOT_YAML.about(problem=error.problem)
        raise UnreadableError(cause, line) from error
    except yaml.reader.ReaderError as error:
        raise UnreadableError(causes.BROKEN_CHARACTER, encoded.count(b"\n", 0, error.position) + 1) from error


def _check_outline(encoded: bytes) -> None:
    """Comes first, as the composer recurses in C, and builds every node before one can be counted."""
    allowance, depth = _Allowance(values=2 * MAX_VALUES), 0  # here a field's name counts as a value too
    for event in yaml.parse(encoded, Loader=yaml.CBaseLoader):
        if isinstance(event, yaml.NodeEvent):
            allowance.charge_value(depth, event.start_mark.line + 1 if event.start_mark else None)
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)


def _unfold(node: yaml.Node, place: Place, lines: dict[Place, int], allowance: _Allowance) -> Any:
    line = lines.setdefault(place, node.start_mark.line + 1)
    allowance.charge_value(len(place), line)
    if isinstance(node, yaml.SequenceNode):
        items = [_unfold(item, (*place, index), lines, allowance) for index, item in enumerate(node.value)]
        return _without_blanks(items)
    if isinstance(node, yaml.MappingNode):
        return _unfold_mapping(node, place, lines, allowance)
    allowance.charge_text(node.value, line)
    return (
        None if isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null") else node.value
    )


def _unfold_mapping(
    node: yaml.MappingNode, place: Place, lines: dict[Place, int], allowance: _Allowance
) -> dict[str, Any]:
    mapping = {}
    for key, value in node.value:
        line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarNode):
            raise UnreadableError(causes.NAME_NOT_TEXT, line)
        allowance.charge_text(key.value, line)
        inner = (*place, fold(key.value))
        if inner in lines:
            cause = causes.GIVEN_TWICE.about(name=key.value) + causes.FIRST_ON_LINE.about(line=lines[inner])
            raise UnreadableError(cause, line)
        lines[inner] = line
        mapping[key.value] = _unfold(value, inner, lines, allowance)
    return mapping
