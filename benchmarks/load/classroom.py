"""A class plays one scene at once, and again one message at a time: `python -m benchmarks.load.classroom`.

Each run has a new `scenetalk serve` and database, the real Whisper and offline engine, and the fakes of both platforms.
Exits with 1 if any pupil reads, hears or is marked anything different.
"""

import asyncio
import csv
import io
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, nullcontext
from dataclasses import dataclass
from difflib import unified_diff
from pathlib import Path
from statistics import median
from tempfile import mkdtemp
from time import monotonic

import asyncpg
import typer

from benchmarks.faults.deployment import Process
from benchmarks.load import pupils
from benchmarks.load.pupils import Habits, OnTelegram, OnWeChat, Person, Words
from benchmarks.scratch import scratch_database
from scenarios.catalogue import load_catalogue
from tests.fakes.telegram import TOKEN, fake_telegram
from tests.fakes.wechat import fake_wechat
from tests.support.processes import free_port

READING_SECONDS = 2.5
"""Sooner than the channels' reading time, an answer would be excused as having crossed the question."""
MOST_TURNS = 12
TEACHER = 600

_CODE = re.compile(r"/join ([A-Z]{8,9})\b")
_PRONUNCIATION = re.compile(f"(?s){pupils.SUMMARY}.*(Pronunciation|发音)")

Floor = AbstractAsyncContextManager[object]


@dataclass(frozen=True)
class Outcome:
    """For one pupil."""

    person: Person
    read: str
    marks: dict[str, str]
    report: str

    @property
    def spoke(self) -> bool:
        return any(words.spoken for words, _ in self.person.waits)

    @property
    def voice_replies(self) -> int:
        return len(self.person.fake.voices(self.person.address))

    @property
    def lines(self) -> list[str]:
        """How WeChat's replies are packed into messages is no part of the result."""
        marks = [f"{column}: {cell}" for column, cell in self.marks.items()]
        everything = [*self.read.splitlines(), f"{self.voice_replies} voice replies", *marks, *self.report.splitlines()]
        return [line for line in everything if line.strip()]


@asynccontextmanager
async def school(url: str, log_name: str, folder: Path, size: int) -> AsyncIterator[tuple[Person, list[Person]]]:
    """The teacher and the pupils, who are on the two platforms by turns."""
    async with AsyncExitStack() as stack:
        telegram, wechat = [await stack.enter_async_context(fake()) for fake in (fake_telegram, fake_wechat)]
        address = f"http://127.0.0.1:{(port := free_port())}"
        wechat.bots.append(f"{address}/wechat")
        settings = {"TELEGRAM_API_URL": telegram.url, "TELEGRAM_BOT_TOKEN": TOKEN, **wechat.settings}
        server = Process(
            log_name, "serve", folder, settings | {"DATABASE_URL": url, "PUBLIC_URL": address, "PORT": port}
        )
        stack.push_async_callback(server.close)
        await server.start()
        db = await stack.enter_async_context(asyncpg.create_pool(url, min_size=1, max_size=2))
        people = [OnWeChat(wechat, db, n) if n % 2 else OnTelegram(telegram, db, n) for n in range(size)]
        yield OnTelegram(telegram, db, TEACHER), people


async def play(person: Person, habits: Habits, class_code: str, scene_code: str, floor: Floor) -> str:
    """All that they read, from the scene's opening to its summary."""

    async def sends(words: Words) -> str:
        async with floor:
            reply = await person.sends(words)
        await asyncio.sleep(READING_SECONDS)
        return reply

    await sends(Words(f"/join {class_code} {person.name}"))
    replies = [await sends(Words(f"/join {scene_code}"))]
    while pupils.SUMMARY not in replies[-1] and len(replies) <= MOST_TURNS:
        replies.append(await sends(habits.answer(replies[-1]) if len(replies) < MOST_TURNS else Words("/end")))
    return "\n".join(replies)


async def lesson(url: str, name: str, folder: Path, size: int, floor: Floor) -> list[Outcome]:
    scene = load_catalogue(None).scenes[pupils.SCENE]
    async with school(url, name, folder, size) as (teacher, people):
        commands = ("/class new Benchmark", "/class time 8:00 UTC", f"/class send {pupils.SCENE}")
        created, _, invited = [await teacher.sends(Words(command)) for command in commands]
        codes, began = (_CODE.findall(created)[0], _CODE.findall(invited)[0]), monotonic()
        read = await asyncio.gather(*(play(each, Habits(scene, each.number), *codes, floor) for each in people))
        print(f"{name}: the lesson took {monotonic() - began:.0f} s", flush=True)
        marks = await marks_by_name(teacher)
        reports = [await teacher.sends(Words(f"/class report {each.name}")) for each in people]
    return [
        Outcome(person, text, marks[person.name], report)
        for person, text, report in zip(people, read, reports, strict=True)
    ]


async def marks_by_name(teacher: Person) -> dict[str, dict[str, str]]:
    await teacher.sends(Words("/class csv"))
    (sheet,) = teacher.fake.documents(teacher.address).values()
    rows = csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")))
    return {row["Learner"]: row | {"Finished at": str(bool(row["Finished at"]))} for row in rows}


def describe(outcomes: list[Outcome]) -> None:
    waits = [wait for each in outcomes for wait in each.person.waits]
    for kind, spoken in (("typed", False), ("spoken", True)):
        if seconds := [seconds for words, seconds in waits if words.spoken is spoken]:
            print(f"  {len(seconds)} {kind} messages: median {median(seconds):.1f} s, most {max(seconds):.1f} s")
    counts = {
        "summaries": sum(pupils.SUMMARY in each.read for each in outcomes),
        "with errors marked": sum(bool(each.marks["Errors"]) for each in outcomes),
        "spoke": sum(each.spoke for each in outcomes),
        "pronunciation sections": sum(bool(_PRONUNCIATION.search(each.read)) for each in outcomes),
        "voice replies": sum(each.voice_replies for each in outcomes),
        "words about a long wait": sum(pupils.LONG_WAIT in text for each in outcomes for text in each.person.texts),
    }
    print("  " + ", ".join(f"{name} {count}" for name, count in counts.items()), flush=True)


def failures(alone: list[Outcome], together: list[Outcome]) -> Iterator[str]:
    """Two runs that agree prove nothing if neither had the results to compare."""
    if not any(each.marks["Errors"] for each in alone):
        yield "nobody was corrected, even alone"
    for one, other in zip(alone, together, strict=True):
        if pupils.SUMMARY not in one.read or (one.spoke and not _PRONUNCIATION.search(one.read)):
            yield f"{one.person.name} lacks a summary or its pronunciation, even alone"
        if one.spoke and not one.voice_replies:
            yield f"{one.person.name} was never answered aloud, even alone"
        if one.marks["Scene"] not in one.report:
            yield f"the teacher has no report on {one.person.name}, even alone"
        if changes := list(unified_diff(one.lines, other.lines, "alone", "together", lineterm="", n=1)):
            yield "\n".join([f"{one.person.name} got something else", *changes])


def main(size: int = typer.Option(45, "--pupils", min=2, max=TEACHER)) -> None:
    folder, runs = Path(mkdtemp(prefix="scenetalk-class-")), {}
    print(f"Logs and transcripts go to {folder}", flush=True)
    for text in (text for answers in pupils.ANSWERS.values() for text in answers):
        for platform in (OnTelegram, OnWeChat):
            pupils.recording(text, platform.audio_format)  # now, or it would hold up the fakes
    for name, floor in (("together", nullcontext()), ("alone", asyncio.Lock())):
        with scratch_database() as (_, url):
            runs[name] = asyncio.run(lesson(url, name, folder, size, floor))
        (folder / f"{name}.txt").write_text("\n\n".join("\n".join(each.lines) for each in runs[name]), encoding="utf-8")
        describe(runs[name])
    found = list(failures(runs["alone"], runs["together"]))
    print("\n".join(f"FAILED {each}" for each in found) or f"All {size} pupils got the same together as alone.")
    raise typer.Exit(bool(found))


if __name__ == "__main__":
    typer.run(main)
