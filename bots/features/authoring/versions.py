"""A version of an author's scene: finding it by name, making the next, and the preview that they read."""

import asyncio
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from itertools import count
from string import ascii_lowercase

from bots.base.locales import N_, translator
from bots.base.messages import Choice, Choices, Kind, Outgoing
from bots.base.rich_text import Rich, bold, fill, italic, lines, paragraphs
from bots.chat.catalogue import ID_PREFIX, learner_catalogue
from bots.chat.conversation import Conversation
from bots.chat.replies import announce, written_out
from bots.chat.services import Services
from scenarios.schema import IMPLIED_LINE, Scene, Stage, StageKind, Task
from scenarios.terms import Language, bare
from storage.classroom import classes
from storage.db.database import Queries
from storage.learner import custom_scenes, learners
from storage.learner.custom_scenes import Version
from tutor.authoring.doubts import doubts
from tutor.text.words import words

MAX_SCENES = 200
SHELF_FULL = N_("You have {limit} scenes, which is the most I can keep. Remove one first: /myscenes remove NAME")

_LONGEST_NAME = 40
_WORDS_IN_A_NAME = 4

MAX_TASKS_SHOWN = 12

_LONGEST_TEXT = 240
_WAITS_FOR_ITS_READER = timedelta(days=7)


@dataclass(frozen=True)
class Revision:
    version: Version
    scene: Scene


async def named(chat: Conversation, typed: str) -> Version | None:
    """By its name, id or title; with none, the one last worked on. If there is no such scene, they are told."""
    own = await custom_scenes.written_by(chat.services.database.pool, chat.learner.id)
    found = await _among(chat, own, typed) if typed else next(iter(own), None)
    if found is None:
        _not_found(chat, typed)
    return found


async def named_first(chat: Conversation, argument: str) -> tuple[Version | None, str]:
    """For an argument that may begin with a scene's name. Also returns the rest of it."""
    first, rest = first_word(argument)
    own = await custom_scenes.written_by(chat.services.database.pool, chat.learner.id)
    if found := _called(own, first):
        return found, rest
    if first.startswith(ID_PREFIX) or not own:
        _not_found(chat, first if own else "")
        return None, ""
    return own[0], argument


def first_word(text: str) -> tuple[str, str]:
    first, *rest = text.split(maxsplit=1) or [""]
    return first, "".join(rest)


def offer_to_create(chat: Conversation) -> None:
    _ = chat.gettext
    chat.tell(_("You have no scenes of your own yet."), ((Choice(label=_("✨ Create a scene"), command="/create"),),))


async def revise(
    services: Services, learner_id: int, name: str, scene: Scene, latest: Version | None, *, by_model: bool
) -> Revision:
    """Stores nothing. The id is opaque, so that it meets nobody else's and tells a log nothing."""
    scene_id = latest.scene_id if latest else ID_PREFIX + "".join(secrets.choice(ascii_lowercase) for _ in range(10))
    scene = await asyncio.to_thread(scene.but, scene_id=scene_id)
    version = Version(
        scene_id=scene_id,
        learner_id=learner_id,
        name=name,
        number=latest.number + 1 if latest else 1,
        approved=latest.approved if latest else None,
        digest=scene.digest,
        by_model=by_model,
        created_at=services.now(),
    )
    return Revision(version, scene)


def name_in_file(services: Services, scene: Scene) -> str:
    """An edited library scene must not answer to the original's name."""
    return f"my_{scene.scene_id}"[:_LONGEST_NAME] if scene.scene_id in services.catalogue.scenes else scene.scene_id


def name_from_title(scene: Scene, taken: Collection[str]) -> str:
    stem = "_".join(words(scene.title.en)[:_WORDS_IN_A_NAME]).replace("'", "")[: _LONGEST_NAME - 4] or "scene"
    names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken)


async def preview(db: Queries, revision: Revision, language: Language, news: Rich | str | None = None) -> Outgoing:
    version, scene = revision.version, revision.scene
    teaches = bool(await classes.taught_by(db, version.learner_id))
    body = paragraphs(
        news,
        _heading(revision, language),
        *_script(scene, language),
        lines(*(f"💡 {doubt.about(steps=', '.join(steps)).say(language)}" for doubt, steps in doubts(scene).items())),
        standing(version, language, teaches=teaches),
    )
    choices = next_steps(version, language, teaches=teaches)
    return Outgoing(kind=Kind.NOTICE, body=body, choices=choices, by_model=version.by_model)


async def send_to_author(services: Services, db: Queries, learner_id: int, message: Outgoing) -> None:
    """Outside a turn, where a number cannot stand for a choice."""
    channel = services.channels.get((await learners.whereabouts(db, learner_id)).channel)
    if channel and channel.abilities.links:
        message = message.but(choices=tuple((choice,) for row in message.choices for choice in row))
    elif not (channel and channel.abilities.buttons):
        message = written_out(message, numbered=False)
    await announce(db, learner_id, [message], services.now(), _WAITS_FOR_ITS_READER)


def standing(version: Version, language: Language, *, teaches: bool) -> Rich:
    _ = translator(language)
    if version.is_approved:
        return fill(_("✅ This is the version that your classes get."))
    if version.approved:
        return fill(_("Your classes keep version {number} until you approve this one."), number=version.approved)
    return fill(_("🔒 Only you can see it until you approve it.") if teaches else _("🔒 Only you can see this scene."))


def next_steps(version: Version, language: Language, *, teaches: bool) -> Choices:
    """Approval names the version, so that an old button never approves one that its author has not seen."""
    _ = translator(language)
    play = Choice(label=_("▶️ Try it") if teaches else _("▶️ Play it"), command=f"/scene {version.scene_id}")
    approve = Choice(label=_("✅ Approve"), command=f"/approve {version.scene_id} {version.number}")
    change = Choice(label=_("✏️ Change it"), command=f"/change {version.scene_id}")
    file = Choice(label=_("📄 The whole scene"), command=f"/template {version.scene_id}")
    return ((play, approve), (change, file)) if teaches and not version.is_approved else ((play,), (change, file))


def differences(before: Scene, after: Scene, language: Language) -> Rich:
    """Which fields and steps differ, since a preview does not show everything."""
    _ = translator(language)
    old, new = before.steps, after.steps
    plain_fields = [name for name in Scene.model_fields if name not in ("stages", "events")]
    fields = [name for name in plain_fields if getattr(before, name) != getattr(after, name)]
    found = {
        _("Changed: {parts}"): fields + [name for name in new if name in old and new[name] != old[name]],
        _("Added: {parts}"): [name for name in new if name not in old],
        _("Taken out: {parts}"): [name for name in old if name not in new],
    }
    listed = (fill(template, parts=", ".join(parts)) for template, parts in found.items() if parts)
    return lines(_("✨ Here is the new version."), *listed)


async def _among(chat: Conversation, own: list[Version], typed: str) -> Version | None:
    if found := _called(own, typed):
        return found
    titled = (await learner_catalogue(chat.services, chat.learner.id)).find(typed)
    return _called(own, titled.scene_id) if titled else None


def _called(own: list[Version], typed: str) -> Version | None:
    exact = (each for each in own if each.name == typed)
    return next(exact, None) or next((e for e in own if bare(typed) in (bare(e.name), bare(e.scene_id))), None)


def _not_found(chat: Conversation, typed: str) -> None:
    _ = chat.gettext
    if typed:
        missing = fill(_("None of your own scenes is called “{name}”."), name=typed[:60])
        chat.tell(missing, ((Choice(label=_("⭐ My scenes"), command="/myscenes"),),))
    else:
        offer_to_create(chat)


def _heading(revision: Revision, language: Language) -> Rich:
    _ = translator(language)
    scene, version = revision.scene, revision.version
    title = bold(_brief(scene.title.say(language)))
    roles = {"role": _brief(scene.roles.agent.name.say(language)), "learner": _brief(scene.roles.user.say(language))}
    return lines(
        fill(_("🎬 {title} · {level} · about {minutes} min"), title=title, level=scene.level, minutes=scene.minutes),
        italic(_("{name}, version {number}").format(name=version.name, number=version.number)),
        scene.setting.say(language),
        fill(_("I play: {role} · The learner: {learner}"), **roles),
    )


def _script(scene: Scene, language: Language) -> list[Rich]:
    _ = translator(language)
    tasks: list[tuple[str, Task]] = [(f"{number}.", stage) for number, stage in enumerate(scene.stages, 1)]
    tasks += [("✨", event) for event in scene.events]
    shown = [
        lines(
            bold(f"{mark} {_brief(task.goal.say(language))}"),
            f"🔊 {_brief(task.passage_text)}" if isinstance(task, Stage) and task.passage else None,
            f"💬 {_brief(line)}" if (line := task.line(scene.level).en) != IMPLIED_LINE else None,
            None if isinstance(task, Stage) and task.kind is StageKind.READ else f"🙋 {_brief(task.model_answer.en)}",
        )
        for mark, task in tasks[:MAX_TASKS_SHOWN]
    ]
    if hidden := len(tasks) - len(shown):
        shown.append(fill(_("…and {count} more."), count=hidden))
    return [*shown, lines(f"💬 {_brief(scene.closing.en)}")]


def _brief(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"
