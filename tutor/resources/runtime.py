"""How local models run: on the cores that the process really has, with threads that sleep while they wait."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from tutor.resources.on_demand import on_demand

_OWN_GROUPS, _GROUPS = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")


def cores() -> int:
    """`os.cpu_count` gives the host's, of which a container or a service may be allowed only a few."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, int(min((allowed, *_quotas()))))


def _quotas() -> Iterator[float]:
    """In cores: of the process's control group and those above it, or of a container under cgroup v1."""
    with suppress(OSError):
        own = Path(_OWN_GROUPS.read_text().partition("0::/")[2].strip())
        limits = [[_GROUPS / group / "cpu.max"] for group in (own, *own.parents)]
        for files in (*limits, [_GROUPS / "cpu" / f"cpu.cfs_{part}_us" for part in ("quota", "period")]):
            with suppress(OSError):
                quota, period = " ".join(file.read_text() for file in files).split()
                if quota.isdigit():  # no limit is "max", or -1
                    yield int(quota) / int(period)


def session_options(threads: int = 1) -> Any:
    """For onnxruntime. It never gets more threads than there are cores."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = min(threads, cores()), 1
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Every run has another shape, so a memory plan is never used twice, and an arena only keeps the largest run's.
    options.enable_mem_pattern = options.enable_cpu_mem_arena = False
    return options


@on_demand
def session(find: Callable[[], Path]) -> Any:
    """On one thread, so that each of several turns can have a core."""
    import onnxruntime

    return onnxruntime.InferenceSession(find(), session_options())


@on_demand
def tokenizer(find: Callable[[], Path], most_tokens: int | None = None) -> Any:
    from tokenizers import Tokenizer

    loaded = Tokenizer.from_file(str(find()))
    loaded.no_padding()
    if most_tokens:
        loaded.enable_truncation(most_tokens)
    return loaded
