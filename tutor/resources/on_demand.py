"""Models and other large things load when they are first needed, and leave memory once they have been idle."""

import gc
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cache, wraps
from threading import Lock, Thread
from time import monotonic, sleep
from typing import Any, ParamSpec, TypeVar

from tutor.resources import allocator

P = ParamSpec("P")
T = TypeVar("T")

IDLE_SECONDS = 15 * 60.0
_LOOKS_WHILE_IDLE = 15


@dataclass
class _Place:
    held: Any = None
    used_at: float = 0.0
    lock: Lock = field(default_factory=Lock)


_places: dict[Hashable, _Place] = {}


def on_demand(load: Callable[P, T]) -> Callable[P, T]:
    """Like `functools.cache`, but threads share one loading, and what nobody has asked for lately is let go.

    Ask for the result at each use, since whoever keeps it keeps it in memory. A failed loading is tried again.
    """

    @wraps(load)
    def loaded(*args: P.args, **kwargs: P.kwargs) -> T:
        key = (load, args, *kwargs.items())
        place = _places.get(key) or _places.setdefault(key, _Place())
        with place.lock:
            if place.held is None:
                with allocator.loading():
                    place.held = load(*args, **kwargs)
                _start_watching()
            place.used_at = monotonic()
            held: T = place.held
            return held

    return loaded


def release_idle(now: float) -> None:
    """Work that is under way holds its own reference, so it is not disturbed."""
    idle = [place for place in list(_places.values()) if place.held is not None and now - place.used_at >= IDLE_SECONDS]
    for place in idle:
        with place.lock:
            place.held = None
    if idle:
        gc.collect()
    allocator.return_free_memory()


@cache
def _start_watching() -> None:
    def watch() -> None:
        while True:
            sleep(IDLE_SECONDS / _LOOKS_WHILE_IDLE)
            release_idle(monotonic())

    Thread(target=watch, name="idle models", daemon=True).start()
