"""Turns a scene file's bytes into plain data in which every scalar is text."""

import json
from dataclasses import dataclass, field
from typing import Any

import yaml

from scenarios.terms import fold

MAX_BYTES = 256 * 1024
MAX_VALUES = 20_000
MAX_DEPTH = 12

Place = tuple[str | int, ...]


class UnreadableError(Exception):
    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


@dataclass
class Document:
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)

    def line_of(self, place: Place) -> int | None:
        """The line of a place, or of the nearest thing around it."""
        folded = tuple(fold(part) if isinstance(part, str) else part for part in place)
        around = (folded[:length] for length in range(len(folded), 0, -1))
        return next((self.lines[each] for each in around if each in self.lines), None)


def read_document(content: bytes, *, is_json: bool) -> Document:
    if len(content) > MAX_BYTES:
        raise UnreadableError(f"the file is larger than {MAX_BYTES // 1024} KB")
    try:
        return Document(json.loads(content, parse_int=str, parse_float=str)) if is_json else _read_yaml(content)
    except json.JSONDecodeError as error:
        raise UnreadableError(f"this is not valid JSON: {error.msg}", error.lineno) from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        advice = "indent with spaces, and put quotes around text that holds ': ' or '?'"
        raise UnreadableError(f"this is not valid YAML: {error.problem} ({advice})", line) from error
    except (UnicodeDecodeError, yaml.reader.ReaderError) as error:
        raise UnreadableError("the file is not UTF-8 text; save it again with the encoding UTF-8") from error
    except RecursionError as error:
        raise UnreadableError(f"values are nested more than {MAX_DEPTH} deep") from error


def _read_yaml(content: bytes) -> Document:
    document = Document()
    # Nodes rather than values: `No` and `8:15` stay text, and each value keeps its line.
    if root := yaml.compose(content, Loader=yaml.BaseLoader):
        document.data = _unfold(root, (), document.lines)
    return document


def _unfold(node: yaml.Node, place: Place, lines: dict[Place, int]) -> Any:
    line = lines.setdefault(place, node.start_mark.line + 1)
    if len(place) > MAX_DEPTH:
        raise UnreadableError(f"values are nested more than {MAX_DEPTH} deep", line)
    if len(lines) > MAX_VALUES:
        raise UnreadableError(f"the file holds more than {MAX_VALUES} values", line)
    if isinstance(node, yaml.SequenceNode):
        items = [_unfold(item, (*place, index), lines) for index, item in enumerate(node.value)]
        return [item for item in items if item is not None]
    if isinstance(node, yaml.MappingNode):
        return _unfold_mapping(node, place, lines)
    return (
        None if isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null") else node.value
    )


def _unfold_mapping(node: yaml.MappingNode, place: Place, lines: dict[Place, int]) -> dict[str, Any]:
    mapping = {}
    for key, value in node.value:
        line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarNode):
            raise UnreadableError("a field's name must be plain text", line)
        inner = (*place, fold(key.value))
        if inner in lines:
            raise UnreadableError(f"`{key.value}` is given twice, first on line {lines[inner]}", line)
        lines[inner] = line
        mapping[key.value] = _unfold(value, inner, lines)
    return mapping
