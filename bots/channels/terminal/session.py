"""Reads messages and sees each through the pipeline before the next."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import PurePath
from uuid import uuid4

from rich.console import Console

from bots.base.locales import client_language, translator
from bots.base.logs import only_log_problems
from bots.base.messages import Form, Incoming
from bots.channels.terminal.channel import TerminalChannel, print_json, print_pretty
from bots.chat.feature import Runtime
from bots.chat.preferences import VOICE
from bots.features.help import menu
from bots.pipeline import errands, intake
from bots.pipeline.delivery import deliver
from bots.pipeline.turn import drain
from scenarios.terms import Language, fold
from storage.queue import inbox, upkeep
from storage.queue.outbox import Priority

_QUIT = ("/quit", "/exit")


class Session:
    """One learner at one terminal. Nobody else can show their replies, so it drains their chat itself."""

    def __init__(
        self, services: Runtime, learner: str, language: Language | None, keys: Iterator[str] | None = None
    ) -> None:
        self._services = services
        self._keys = keys or iter(lambda: uuid4().hex, None)
        self._sender = Incoming(channel=TerminalChannel.name, address=fold(learner), key="", language=language)
        self._thread_id: int | None = None

    async def say(self, text: str) -> None:
        services = self._services
        thread_id = await intake.store(services, self._message(text))
        while due := await inbox.next_due(services.database.pool, thread_id):
            await asyncio.sleep((due - services.now()).total_seconds())
            await drain(services, thread_id)
        self._thread_id = thread_id
        await self._catch_up(thread_id)

    async def keep_time(self) -> None:
        """While the prompt waits: says what falls due, such as the end of the time to prepare."""
        while self._thread_id:
            await asyncio.sleep(1)
            await self._catch_up(self._thread_id)

    async def _catch_up(self, thread_id: int) -> None:
        await deliver(self._services, thread_id, Priority.PICTURE)
        if await errands.run_due(self._services, thread_id):
            for priority in (Priority.TEXT, Priority.PICTURE):
                await deliver(self._services, thread_id, priority)

    def _message(self, text: str) -> Incoming:
        """`/voice FILE` stands in for a voice note, and `/upload FILE` for an attachment."""
        command, _, argument = text.strip().partition(" ")
        path = argument.strip().strip("\"'")
        if fold(command) == "/voice" and path and path.isprintable() and not VOICE.find(path):
            return self._sender.but(key=next(self._keys), form=Form.VOICE, media=path)
        if fold(command) == "/upload" and path and path.isprintable():
            return self._sender.but(key=next(self._keys), form=Form.FILE, media=path, text=PurePath(path).name)
        return self._sender.but(key=next(self._keys), text=text)


def channel_for(console: Console, *, as_json: bool) -> TerminalChannel:
    return TerminalChannel(print_json if as_json else partial(print_pretty, console))


async def chat(services: Runtime, console: Console, learner: str, *, as_json: bool) -> None:
    language = client_language(os.environ.get("LC_ALL") or os.environ.get("LANG"))
    await upkeep.delete_old_rows(services.database.pool, services.now())
    session = Session(services, learner, language)
    if not as_json:
        only_log_problems()
        _ = translator(language or "en")
        welcome = _("/help lists the commands, /voice FILE sends a recording, and /quit keeps your place.")
        console.print(welcome, "\n", style="dim")
        await session.say("/play")
    interactive = not as_json and sys.stdin.isatty()
    async for text in _typed(services, session, language or "en") if interactive else _piped():
        if fold(text) in _QUIT:
            break
        if interactive:
            console.print()
        if text.strip():
            with console.status("") if interactive else nullcontext():
                await session.say(text)


async def _piped() -> AsyncIterator[str]:
    while line := await asyncio.to_thread(sys.stdin.buffer.readline):
        yield line.decode(errors="replace")


async def _typed(services: Runtime, session: Session, language: Language) -> AsyncIterator[str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import WordCompleter
    from prompt_toolkit.patch_stdout import patch_stdout

    commands = {f"/{name}": about for name, about in menu(services.features.commands, language).items()}
    commands |= {f"/scene {each.scene_id}": each.title.say(language) for each in services.catalogue.browsable}
    completer = WordCompleter([*commands, _QUIT[0]], meta_dict=commands, sentence=True)
    prompt = PromptSession[str]([("bold", "You: ")], completer=completer, reserve_space_for_menu=4)

    def keep_time() -> None:
        prompt.app.create_background_task(session.keep_time())

    while True:
        try:
            with patch_stdout(raw=True):
                typed = await prompt.prompt_async(pre_run=keep_time)
        except (EOFError, KeyboardInterrupt):
            return
        yield typed
