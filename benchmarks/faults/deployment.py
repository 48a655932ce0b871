"""One receiving process, two workers and a private Postgres, each of which can be stopped and started again."""

import asyncio
import signal
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from benchmarks.faults.outside import Outside
from benchmarks.faults.screens import PATIENCE
from storage.db.cluster import private_postgres
from storage.db.migrate import migrate
from storage.db.scratch import temporary_home
from tests.support import bakery
from tests.support.processes import WITH_ONE_SCENE, environment, free_port


class Process:
    def __init__(self, name: str, command: str, folder: Path, settings: dict[str, Any]) -> None:
        self.name = name
        self.log = folder / f"{name}.log"
        self._command = command
        self._settings = settings
        self._child: asyncio.subprocess.Process | None = None

    async def start(self) -> None:
        """Returns once it has logged that it is ready."""
        ready = b"working" if self._command == "worker" else b"receiving from Telegram"
        with self.log.open("ab") as log:
            earlier = log.tell()
            self._child = await asyncio.create_subprocess_exec(
                *WITH_ONE_SCENE,
                *self._command.split(),
                env=environment(**self._settings),
                cwd=self.log.parent,
                stderr=log,
            )
        async with asyncio.timeout(PATIENCE):
            while ready not in self.log.read_bytes()[earlier:]:
                if not self.is_running:
                    raise RuntimeError(f"{self.name} did not start: {self.log.read_text()[-2000:]}")
                await asyncio.sleep(0.2)

    @property
    def is_running(self) -> bool:
        return self._child is not None and self._child.returncode is None

    @property
    def megabytes(self) -> float:
        """Resident, with its speech process."""
        assert self._child
        own, total = psutil.Process(self._child.pid), 0
        for each in (own, *own.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += each.memory_info().rss
        return total / 2**20

    def send(self, number: signal.Signals) -> None:
        assert self._child
        self._child.send_signal(number)

    async def exit_code(self) -> int:
        assert self._child
        return await asyncio.wait_for(self._child.wait(), PATIENCE)

    async def close(self) -> None:
        if self.is_running:
            self.send(signal.SIGKILL)
            await self.exit_code()


@dataclass(frozen=True)
class Deployment:
    receiver: Process
    steady_worker: Process
    """It is never ended, so that a leak has the whole run to show."""
    other_worker: Process
    postgres_folder: Path
    database_url: str

    @property
    def postmaster(self) -> int:
        """The process id of this deployment's own Postgres."""
        return int((self.postgres_folder / "data" / "postmaster.pid").read_text().split()[0])

    @property
    def processes(self) -> list[Process]:
        return [self.receiver, self.steady_worker, self.other_worker]

    async def start_what_is_down(self) -> None:
        await asyncio.gather(*(each.start() for each in self.processes if not each.is_running))


@asynccontextmanager
async def deploy(outside: Outside, folder: Path, *, is_polled: bool) -> AsyncIterator[Deployment]:
    """Each process logs to a file in the folder."""
    async with AsyncExitStack() as stack:
        home = stack.enter_context(temporary_home(folder / "home"))
        migrate(database_url := stack.enter_context(private_postgres(home)))
        address = f"http://127.0.0.1:{(port := free_port())}"
        outside.wechat.bots.append(f"{address}/wechat")
        common = {"DATABASE_URL": database_url, "SCENETALK_SCENES": bakery.FILE.parent}
        common |= {} if is_polled else {"PUBLIC_URL": address}

        async def process(name: str, command: str, **own: Any) -> Process:
            settings = common | own | await stack.enter_async_context(outside.seen_by(name))
            stack.push_async_callback((made := Process(name, command, folder, settings)).close)
            return made

        deployment = Deployment(
            await process("receiver", "serve --no-worker", PORT=port),
            await process("worker-1", "worker"),
            await process("worker-2", "worker"),
            (home / "postgres").resolve(),
            database_url,
        )
        await deployment.start_what_is_down()
        yield deployment
