"""`scenetalk classes`: lists the classes, and sends their invitations."""

import json
from collections.abc import Sequence

import typer
from rich.console import Console
from rich.table import Table

from bots.base.settings import SetupError
from bots.chat.catalogue import class_catalogue
from bots.chat.services import Services
from bots.features.classroom import work
from bots.features.classroom.invitations import next_work, plan_for_now, send
from bots.features.classroom.members import has_approved_teacher
from bots.features.classroom.members.names import is_called
from scenarios.terms import fold
from storage.classroom import class_people, classes, succession
from storage.classroom.classes import Classroom


async def list_classes(services: Services, *, as_json: bool) -> None:
    db = services.database.pool
    counts = await class_people.member_counts(db)
    rows = [
        {
            "id": each.id,
            "name": each.name,
            "code": each.code,
            "level": each.level,
            "members": counts.get(each.id, 0),
            "teachers": [f"{one.channel}:{one.address}" for one in await class_people.teachers(db, each.id)],
            "paused": each.paused,
            "waits_until": each.waits_until and each.day_at(each.waits_until).isoformat(),
            "recovery_code": each.waits_until and await succession.latest_claim(db, each.id),
            "next_send": each.next_send_at and each.next_send_at.astimezone(each.timezone).isoformat(" ", "minutes"),
        }
        for each in await classes.every(db)
    ]
    if as_json:
        typer.echo(json.dumps(rows, ensure_ascii=False).encode())
        return
    table = Table("id", "name", "code", "level", "members", "next invitation", box=None)
    for row in rows:
        coming = (
            "no teacher" if row["waits_until"] else "paused" if row["paused"] else row["next_send"] or "no time set"
        )
        table.add_row(*(str(row[column]) for column in ("id", "name", "code", "level", "members")), str(coming))
    console = Console(markup=False, emoji=False)
    console.print(table if rows else "There are no classes yet. A teacher makes one in the chat, with /class new NAME.")
    for row in (row for row in rows if row["waits_until"]):
        waits = "{name} is deleted on {waits_until}, unless its teacher sends the bot: /class claim {recovery_code}"
        console.print(waits.format(**row), soft_wrap=True)


async def send_invitations(services: Services, names: Sequence[str], scene_name: str | None) -> None:
    """Queues the next work, or else today's scene, for the named classes, or with no names for all that are running.

    Nothing is queued if a class or the scene is unknown.
    """
    everyone = await classes.every(services.database.pool)
    chosen = [_named(everyone, name) for name in names] or [
        each for each in everyone if not each.paused and await has_approved_teacher(services, each.id)
    ]
    plans = []
    for classroom in chosen:
        scene = (await class_catalogue(services, classroom.id)).find(scene_name) if scene_name else None
        if scene_name and not scene:
            raise SetupError(f"{classroom.name} has no scene called “{scene_name}”. See `scenetalk scenes list`.")
        plans.append((classroom, await plan_for_now(services, classroom, scene)))
    for classroom, planned in plans:
        async with services.database.transaction() as db:
            now = services.now()
            waiting = await next_work(db, classroom, now)
            sent = await work.send_now(db, classroom.id, [each.id for each in waiting], now)
            queued = [(each.scene_id, each.code) for each in sent]
            if await send(db, classroom.id, planned, now):
                queued.append((planned.scene.scene_id, planned.code))
        outcome = "; ".join(f"queued {scene_id}, code {code}" for scene_id, code in queued)
        typer.echo(f"{classroom.name}: " + (outcome or "has had today's invitation"))


def _named(everyone: list[Classroom], name: str) -> Classroom:
    by_key = [each for each in everyone if fold(name).lstrip("#") in (str(each.id), fold(each.code))]
    match by_key or [each for each in everyone if is_called(each, name)]:
        case [only]:
            return only
        case []:
            raise SetupError(f"No class has the id, code or name “{name}”. See `scenetalk classes list`.")
        case several:
            ids = ", ".join(str(each.id) for each in several)
            raise SetupError(f"Several classes are called “{name}”. Give one of their ids: {ids}.")
