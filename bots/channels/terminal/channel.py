"""The terminal as a channel. It shows replies in colour to a person, or as JSON lines to a script."""

import asyncio
import json
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from tempfile import mkdtemp

import typer
from rich.console import Console
from rich.padding import Padding
from rich.panel import Panel
from rich.text import Text

from bots.base.channel import Abilities, FileTooLargeError, MediaGoneError, RejectedError
from bots.base.messages import MAX_UPLOAD_BYTES, Document, Kind, Outgoing, Picture, VoiceReply
from bots.base.rich_text import Rich, rich
from tutor.speech import MAX_BYTES

_STYLES = {"strikethrough": "strike", "link": "underline"}
_COLOURS = {Kind.NOTE: "yellow", Kind.HINT: "green", Kind.NOTICE: ""}
_MAX_WIDTH = 100


class TerminalChannel:
    name = "terminal"
    # The prompt comes back only after the replies, so no message can cross one.
    abilities = Abilities(buttons=False, reading_time=timedelta(0), pictures=True, files=True, public=False)

    def __init__(self, show: Callable[[Outgoing], None]) -> None:
        self._show = show

    async def send(self, address: str, message: Outgoing) -> None:
        self._show(message)

    async def send_voice(self, address: str, reply: VoiceReply, audio: bytes) -> None:
        raise RejectedError("a terminal plays no sound")

    async def send_picture(self, address: str, picture: Picture) -> None:
        await self.send_document(address, Document(filename=f"picture.{picture.format}", content=picture.content))

    async def send_document(self, address: str, document: Document) -> None:
        """Saves it where only this user can read it, and shows the path."""
        path = Path(await asyncio.to_thread(mkdtemp, prefix="scenetalk-")) / document.filename
        await asyncio.to_thread(path.write_bytes, document.content)
        self._show(Outgoing(kind=Kind.NOTICE, body=rich(f"📎 {path}")))

    async def fetch_audio(self, media: str) -> bytes:
        return await read_file(Path(media), MAX_BYTES)

    async def fetch_file(self, media: str) -> bytes:
        content = await read_file(Path(media), MAX_UPLOAD_BYTES)
        if len(content) > MAX_UPLOAD_BYTES:
            raise FileTooLargeError
        return content

    async def show_typing(self, address: str) -> None:
        """The session shows a spinner for the whole turn."""


async def read_file(path: Path, limit: int) -> bytes:
    """At most one byte more than is allowed, which is enough to refuse it."""

    def read() -> bytes:
        with path.expanduser().open("rb") as file:
            return file.read(limit + 1)

    try:
        return await asyncio.to_thread(read)
    except OSError as error:
        raise MediaGoneError(error.strerror) from None


def print_json(message: Outgoing) -> None:
    fields = {"kind": message.kind, "text": message.text, "scene": message.scene, "stage": message.stage}
    typer.echo(json.dumps(fields, ensure_ascii=False).encode())  # JSON is UTF-8, whatever the terminal is


def print_pretty(console: Console, message: Outgoing) -> None:
    body, width = _styled(message.in_full), min(console.width, _MAX_WIDTH)
    if message.kind is Kind.LINE:
        console.print(Text.assemble((f"{message.speaker}: ", "bold cyan"), message.text), width=width)
        if message.footer:
            console.print(_styled(message.footer), style="dim", width=width)
    elif message.kind is Kind.SUMMARY:
        console.print(Panel(body, border_style="cyan"), width=width)
    else:
        console.print(Padding(body, (0, 0, 0, 2), expand=False), style=_COLOURS[message.kind], width=width)
    console.print()


def _styled(text: Rich) -> Text:
    return Text.assemble(*((span.text, _STYLES.get(span.style or "", span.style or "")) for span in text))
