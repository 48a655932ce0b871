"""Keeps glibc's malloc from holding on to memory that is no longer in use. Other allocators are left as they are.

A block past a threshold is mapped. It goes back to the system when it is freed, but its pages must be faulted in.
"""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager

# The parameters of `mallopt`, and the ends of the range in which glibc would move the threshold by itself.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_LOW, _HIGH = 2**17, 2**25

_threshold = _HIGH


def use_one_heap(*, reuse_large_blocks: bool) -> None:
    """Before threads start. Each would get a heap of its own, whose free space no other can use or give back.

    Without reuse the grammar model takes two thirds longer. The speech models have arenas, and lose nothing.
    """
    global _threshold
    _threshold = _HIGH if reuse_large_blocks else _LOW
    _call("mallopt", _ARENA_MAX, 1)
    _map_blocks_from(_threshold)


@contextmanager
def loading() -> Iterator[None]:
    """Weights are mapped. In the heap they would leave holes, which later work would fill one by one."""
    _map_blocks_from(_LOW)
    try:
        yield
    finally:
        _map_blocks_from(_threshold)
        return_free_memory()


def return_free_memory() -> None:
    _call("malloc_trim", 0)


def _map_blocks_from(size: int) -> None:
    """The heap's spare room follows, as it does in glibc until either is set."""
    _call("mallopt", _MMAP_THRESHOLD, size)
    _call("mallopt", _TRIM_THRESHOLD, 2 * size)


def _call(name: str, *arguments: int) -> None:
    if function := getattr(ctypes.CDLL(None), name, None):
        function(*arguments)
