"""A child process that does speech work at low priority: a job on each core, the most urgent first.

Threads alone would not do: they would hold the interpreter's lock against the event loop, and a decoder that crashed
on a bad file would take the bot with it.
"""

import asyncio
import gc
import itertools
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum
from multiprocessing.connection import Connection, Pipe
from typing import Any, ParamSpec, TypeVar

import structlog

from tutor.resources import allocator, on_demand
from tutor.resources.model_files import ModelFileError
from tutor.resources.queues import queued
from tutor.resources.runtime import cores
from tutor.speech.values import MAX_CORES, SpeechError, SpeechUnavailableError

P = ParamSpec("P")
T = TypeVar("T")

log = structlog.get_logger()

HUNG_SECONDS = 600
"""A job takes seconds. One that has been running for this long ends the child, so that the queue moves again."""

NICENESS = 10

# Niceness is set before any library is imported, because only threads started later inherit it.
# Then 12 MB of imports are left out: structlog's optional colours, and all of faster-whisper but the modules asked for.
_START = """
import os, sys
from importlib.util import find_spec, module_from_spec
os.nice({})
sys.modules.update(rich=None, faster_whisper=module_from_spec(find_spec("faster_whisper")))
from tutor.speech.worker import serve
serve()
"""


class Urgency(IntEnum):
    DECODE = 0
    """Quick, and a refusal should not wait behind other people's notes."""
    APPRAISE = 1
    """Marks that a learner is waiting for."""
    LOAD = 2
    """May be a download, so it has no time limit."""
    HEAR = SAY = FOR_SUMMARY = 3
    """In order of arrival. Notes that came together all get their text before voices and scores, and none starves."""


@dataclass(order=True)
class _Job:
    urgency: Urgency
    arrival: int
    call: tuple[Any, ...] = field(compare=False)
    result: Future[Any] = field(compare=False, default_factory=Future)


class _ChildEndedError(SpeechUnavailableError):
    """While it had this job in hand, and perhaps others."""


class _Child:
    """Each lane is a pipe to one of the process's threads."""

    def __init__(self, lanes: int) -> None:
        self.has_run: set[object] = set()
        self._free, theirs = map(list, zip(*(Pipe() for _ in range(lanes)), strict=True))
        handles = [each.fileno() for each in theirs]
        command = [sys.executable, "-P", "-c", _START.format(NICENESS), *map(str, handles)]
        environment = dict(os.environ) | {"PYTHONPATH": os.pathsep.join(sys.path)}
        # Whatever a library prints belongs with the logs.
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=2, pass_fds=handles, env=environment)
        for each in theirs:
            each.close()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, job: _Job) -> object:
        lane = self._free.pop()
        try:
            _send(lane, job.call)
            if not lane.poll(None if job.urgency is Urgency.LOAD else HUNG_SECONDS):
                self.stop()
                raise SpeechUnavailableError("the speech process hung")
            answer = _receive(lane)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.stop()
            raise _ChildEndedError("the speech process ended") from error
        finally:
            self._free.append(lane)
        self.has_run.add(job.call[0])
        return answer

    def stop(self) -> None:
        with self._process:
            self._process.kill()


class Worker:
    """Starts its process at the first job, and again after a crash. An idle one is ended, to give its memory back."""

    def __init__(self, lanes: int | None = None) -> None:
        self.lanes = lanes or min(cores(), MAX_CORES)
        self._jobs: queue.PriorityQueue[_Job] = queue.PriorityQueue()
        self._arrivals = itertools.count()
        self._lock, self._child_lock = threading.Lock(), threading.Lock()
        self._turnstile, self._free_lanes = threading.Lock(), threading.Semaphore(self.lanes)
        self._dispatchers = 0
        self._idle: threading.Timer | None = None
        self._child: _Child | None = None
        self._closed = False

    async def run(self, urgency: Urgency, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Calls a module-level function in the child. A job that is cancelled while it waits is never run."""
        job = _Job(urgency, next(self._arrivals), (function, args, kwargs))
        with self._lock:
            self._jobs.put(job)
            if self._idle:
                self._idle.cancel()
            if self._dispatchers < self.lanes:
                self._dispatchers += 1
                threading.Thread(target=self._dispatch, name="speech", daemon=True).start()
        result: T = await queued(job.result)
        return result

    async def close(self) -> None:
        """Fails the jobs in hand, and any that come later."""
        self._closed = True
        if self._idle:
            self._idle.cancel()
        await asyncio.to_thread(self._stop_child)

    def _dispatch(self) -> None:
        while job := self._next_job():
            if job.result.set_running_or_notify_cancel():
                try:
                    job.result.set_result(_unless_failed(self._answer(job)))
                except Exception as error:
                    job.result.set_exception(error)

    def _next_job(self) -> _Job | None:
        with self._lock:
            if not self._jobs.empty():
                return self._jobs.get()
            self._dispatchers -= 1
            if not (self._dispatchers or self._closed):
                self._idle = threading.Timer(on_demand.IDLE_SECONDS, self._stop_child)
                self._idle.daemon = True
                self._idle.start()
            return None

    def _answer(self, job: _Job) -> object:
        try:
            with self._holding(1):
                if job.call[0] in (child := self._living_child()).has_run:
                    return child.ask(job)
        except _ChildEndedError:
            log.warning("the speech process ended, so each job that it had is run again alone")
        # A function's first call is alone too: it imports, and imports in two threads can lock each other out.
        with self._holding(self.lanes):
            return self._living_child().ask(job)

    @contextmanager
    def _holding(self, lanes: int) -> Iterator[None]:
        with self._turnstile:
            for _ in range(lanes):
                self._free_lanes.acquire()
        try:
            yield
        finally:
            self._free_lanes.release(lanes)

    def _living_child(self) -> _Child:
        with self._child_lock:
            if self._closed:
                raise SpeechUnavailableError("speech is closed")
            if self._child and not self._child.is_alive:
                self._child.stop()
                self._child = None
            self._child = self._child or _Child(self.lanes)
            return self._child

    def _stop_child(self) -> None:
        with self._child_lock:
            if self._child:
                self._child.stop()


def _send(lane: "Connection[Any, Any]", value: object) -> None:
    """As a stream. The lane's own methods would hold two or three copies of a note's sound."""
    with open(lane.fileno(), "wb", closefd=False) as stream:
        pickle.dump(value, stream, pickle.HIGHEST_PROTOCOL)


def _receive(lane: "Connection[Any, Any]") -> Any:
    with open(lane.fileno(), "rb", closefd=False) as stream:
        return pickle.load(stream)


def _unless_failed(answer: object) -> object:
    if isinstance(answer, ModelFileError):
        log.error("a speech model cannot be loaded", reason=str(answer))
        raise SpeechUnavailableError(str(answer))
    if isinstance(answer, SpeechError):
        raise answer
    return answer


def serve() -> None:
    """The child's life. Its input closes however the parent ends, and that ends it, even in the middle of a job."""
    allocator.use_one_heap(reuse_large_blocks=False)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.
    structlog.configure(logger_factory=structlog.PrintLoggerFactory(sys.stderr))
    for handle in sys.argv[1:]:
        threading.Thread(target=_serve_lane, args=(Connection(int(handle)),)).start()
    sys.stdin.read()
    os._exit(0)


def _serve_lane(lane: "Connection[object, Any]") -> None:
    """Answers each call with a result or a SpeechError."""
    try:
        while True:
            _send(lane, _outcome(*_receive(lane)))
            gc.collect(1)  # PyAV's codecs are in cycles, with megabytes of buffers
    finally:
        os._exit(0)


def _outcome(function: Callable[..., object], args: tuple[Any, ...], kwargs: dict[str, Any]) -> object:
    try:
        return function(*args, **kwargs)
    except (SpeechError, ModelFileError) as error:
        return error
    except Exception as error:
        return SpeechUnavailableError(f"{type(error).__name__}: {error}")
