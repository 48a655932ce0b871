"""A child process that does speech work at low priority, the most urgent job first.

A thread would not do: it would hold the interpreter's lock against the event loop, and a decoder that crashed on a
bad file would take the bot with it.
"""

import asyncio
import itertools
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from typing import IO, Any, ParamSpec, TypeVar

import structlog

from tutor.resources.model_files import ModelFileError
from tutor.resources.queues import queued
from tutor.speech.values import SpeechError, SpeechUnavailableError

P = ParamSpec("P")
T = TypeVar("T")

log = structlog.get_logger()

HUNG_SECONDS = 600
"""A job takes seconds. One that has been running for this long ends the child, so that the queue moves again."""

NICENESS = 10

# Niceness is set before any import, because only threads started later inherit it.
_START = "import os; os.nice({}); from tutor.speech.worker import serve; serve()"
_ENVIRONMENT = {
    # Idle threads of native libraries sleep instead of spinning on cores that text turns need.
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_WAIT_POLICY": "PASSIVE",
    # Memory that one model frees serves the next, or goes back to the system.
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": "8000000",
    "MALLOC_TRIM_THRESHOLD_": "64000000",
}


class Urgency(IntEnum):
    """What finishes a turn goes before what begins one, so in a crowd only notes queue up."""

    DECODE = 0
    """Quick, and a refusal should not wait behind other people's notes."""
    SAY = 1
    APPRAISE = 2
    LOAD = 3
    """May be a download, so it has no time limit."""
    HEAR = 4


@dataclass(order=True)
class _Job:
    urgency: Urgency
    arrival: int
    call: tuple[Any, ...] = field(compare=False)
    result: Future[Any] = field(compare=False, default_factory=Future)


class Worker:
    """Starts its process at the first job, and again after a crash."""

    def __init__(self) -> None:
        self._jobs: queue.PriorityQueue[_Job] = queue.PriorityQueue()
        self._arrivals = itertools.count()
        self._lock = threading.Lock()
        self._dispatcher: threading.Thread | None = None
        self._child: subprocess.Popen[bytes] | None = None
        self._closed = False

    async def run(self, urgency: Urgency, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Calls a module-level function in the child. A job that is cancelled while it waits is never run."""
        job = _Job(urgency, next(self._arrivals), (function, args, kwargs))
        with self._lock:
            self._jobs.put(job)
            if self._dispatcher is None:
                self._dispatcher = threading.Thread(target=self._dispatch, name="speech", daemon=True)
                self._dispatcher.start()
        result: T = await queued(job.result)
        return result

    async def close(self) -> None:
        """Fails the jobs in hand, and any that come later."""
        self._closed = True
        await asyncio.to_thread(self._stop_child)

    def _dispatch(self) -> None:
        while job := self._next_job():
            if job.result.set_running_or_notify_cancel():
                try:
                    job.result.set_result(self._ask_child(job))
                except Exception as error:
                    job.result.set_exception(error)

    def _next_job(self) -> _Job | None:
        with self._lock:
            if self._jobs.empty():
                self._dispatcher = None
                return None
            return self._jobs.get()

    def _ask_child(self, job: _Job) -> Any:
        request = pickle.dumps(job.call)
        child = self._living_child()
        assert child.stdin and child.stdout
        watchdog = threading.Timer(HUNG_SECONDS, child.kill)
        if job.urgency is not Urgency.LOAD:
            watchdog.start()
        try:
            child.stdin.write(request)
            child.stdin.flush()
            answer = pickle.load(child.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            self._stop_child()
            raise SpeechUnavailableError("the speech process ended") from error
        finally:
            watchdog.cancel()
        if isinstance(answer, ModelFileError):
            log.error("a speech model cannot be loaded", reason=str(answer))
            raise SpeechUnavailableError(str(answer))
        if isinstance(answer, SpeechError):
            raise answer
        return answer

    def _living_child(self) -> subprocess.Popen[bytes]:
        if self._child and self._child.poll() is not None:
            self._stop_child()
        if self._child is None and not self._closed:
            environment = _ENVIRONMENT | dict(os.environ) | {"PYTHONPATH": os.pathsep.join(sys.path)}
            command = [sys.executable, "-P", "-c", _START.format(NICENESS)]
            self._child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        child = self._child
        if child is None or self._closed:
            self._stop_child()
            raise SpeechUnavailableError("speech is closed")
        return child

    def _stop_child(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(BrokenPipeError), child:
                child.kill()


def serve() -> None:
    """The child's life: it answers each call on standard input with a result or a SpeechError."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a library prints belongs with the logs.
    structlog.configure(logger_factory=structlog.PrintLoggerFactory(sys.stderr))
    calls: queue.SimpleQueue[tuple[Any, ...]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, calls), daemon=True).start()
    while True:
        pickle.dump(_outcome(*calls.get()), answers)
        answers.flush()


def _listen(requests: IO[bytes], calls: queue.SimpleQueue[tuple[Any, ...]]) -> None:
    """The pipe closes however the parent ends, and that ends this process, even in the middle of a job."""
    try:
        while True:
            calls.put(pickle.load(requests))
    finally:
        os._exit(0)


def _outcome(function: Callable[..., object], args: tuple[Any, ...], kwargs: dict[str, Any]) -> object:
    try:
        return function(*args, **kwargs)
    except (SpeechError, ModelFileError) as error:
        return error
    except Exception as error:
        return SpeechUnavailableError(f"{type(error).__name__}: {error}")
