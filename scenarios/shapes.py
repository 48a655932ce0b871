"""What the format expects at each place in a scene, taken from its schema."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, get_args, get_origin

from pydantic import BaseModel

from scenarios.terms import Level, Text, Words, fold


class Form(Enum):
    TEXT = auto()
    """Any words, alone or as `en` and `zh`."""
    WORDS = auto()
    TOKEN = auto()
    """An id, a number or one of a few choices."""
    FIELDS = auto()
    PAIRS = auto()
    """Its names are the author's own, as in a vocabulary."""
    LIST = auto()


@dataclass(frozen=True)
class Shape:
    form: Form
    fields: Mapping[str, "Shape"] = field(default_factory=dict)
    each: "Shape | None" = None

    @property
    def is_prose(self) -> bool:
        return self.form in (Form.TEXT, Form.WORDS)

    def inside(self, name: str = "") -> "Shape":
        """Of a field or an item. What the format lacks is a token, which the checker will refuse by name."""
        return self.fields.get(fold(name)) or self.each or TOKEN


TOKEN, WORDS = Shape(Form.TOKEN), Shape(Form.WORDS)


def _shape(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation == Words:
        return WORDS
    if origin is Annotated or type(None) in arguments:
        return _shape(arguments[0])
    if origin is tuple:
        return Shape(Form.LIST, each=_shape(arguments[0]))
    if origin is dict and arguments[0] is Level:
        return Shape(Form.FIELDS, dict.fromkeys(map(fold, Level), _shape(arguments[1])))
    if origin is dict:
        return Shape(Form.PAIRS, each=_shape(arguments[1]))
    if annotation is Text:
        return Shape(Form.TEXT, dict.fromkeys(Text.model_fields, WORDS))
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return Shape(
            Form.FIELDS, {name: _shape(each.rebuild_annotation()) for name, each in annotation.model_fields.items()}
        )
    return TOKEN


@cache
def shape_of(model: type[BaseModel]) -> Shape:
    return _shape(model)
