"""What features remember of a chat between its turns. Each value has a type, and a lifetime."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


class Lifetime(StrEnum):
    CHAT = "chat"
    """Until its feature drops it."""
    SCENE = "scene"
    """Until a scene begins or ends."""


@dataclass(frozen=True)
class Slot(Generic[T]):
    """The place of one value. Its key is stored, so a new key or type needs a migration."""

    key: str
    holds: type[T]
    lifetime: Lifetime

    @cached_property
    def adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.holds)


class State:
    def __init__(self, stored: dict[str, Any] | None = None) -> None:
        self._values: dict[Lifetime, dict[str, Any]] = {each: dict((stored or {}).get(each, {})) for each in Lifetime}

    def get(self, slot: Slot[T]) -> T | None:
        stored = self._values[slot.lifetime].get(slot.key)
        return None if stored is None else slot.adapter.validate_python(stored)

    def put(self, slot: Slot[T], value: T) -> None:
        self._values[slot.lifetime][slot.key] = slot.adapter.dump_python(value, mode="json", exclude_defaults=True)

    def take(self, slot: Slot[T]) -> T | None:
        """The value, which is then dropped."""
        value = self.get(slot)
        self._values[slot.lifetime].pop(slot.key, None)
        return value

    def expire(self, lifetime: Lifetime) -> None:
        self._values[lifetime].clear()

    @property
    def stored(self) -> dict[str, Any] | None:
        return {lifetime.value: values for lifetime, values in self._values.items() if values} or None
