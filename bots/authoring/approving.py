"""`/approve`, the only way by which a scene reaches a class."""

import re

from bots.authoring.naming import named
from bots.base.rich_text import fill, lines, paragraphs
from bots.chat.catalogue import ID_PREFIX
from bots.chat.conversation import Conversation
from bots.features.authoring.versions import next_steps, standing
from storage.classroom import classes
from storage.learner import custom_scenes, scene_copies
from storage.learner.custom_scenes import Version

_NUMBERED = re.compile(r"(.*?)(?:(?:^|\s)(?:v|version ?|第)?(\d{1,6})版?)?", re.IGNORECASE | re.DOTALL)


async def numbered(chat: Conversation, argument: str) -> Version | None:
    """The version that `NAME NUMBER` means; either may be left out. If there is none, they are told."""
    _ = chat.gettext
    parts = _NUMBERED.fullmatch(argument)
    name, number = (parts[1].strip(), parts[2]) if parts else (argument, None)
    latest = await named(chat, name)
    if latest is None or number is None:
        return latest
    history = await custom_scenes.history(chat.services.database.pool, latest.scene_id)
    found = next((each for each in history if each.number == int(number)), None)
    if found is None:
        missing = _("{name} has no version {number}. Its latest is {latest}.")
        chat.tell(fill(missing, name=latest.name, number=number, latest=latest.number))
    return found


async def approve(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    pool = chat.services.database.pool
    if not (version := await numbered(chat, argument)):
        return
    taught = await classes.taught_by(pool, chat.learner.id)
    if not taught:
        no_class = _("Approving gives a scene to the classes that you teach, and you have none. It's yours to play.")
        chat.tell(no_class, next_steps(version, chat.language, teaches=False))
        return
    chat.on_commit(lambda db: custom_scenes.approve(db, version))
    title = (await scene_copies.load(pool, version.digest)).title.say(chat.language)
    latest = await custom_scenes.latest(pool, version.scene_id) or version
    approved = _("✅ Version {number} of “{title}” is approved. It's now among the /scenes of: {classes}")
    newer = _("There is a newer version, which stays private: {command}")
    text = paragraphs(
        fill(approved, number=version.number, title=title, classes=" · ".join(each.name for each in taught)),
        lines(
            fill(_("To send it now: {command}"), command=f"/class send {version.name}"),
            fill(_("To plan it: {command}"), command=f"/class plan {version.name}"),
        ),
        fill(newer, command=f"/myscenes {version.name}") if latest.number > version.number else None,
    )
    chat.tell(text)


async def after_a_try(chat: Conversation) -> None:
    """A teacher who has just played their own draft is asked what is to become of it."""
    _ = chat.gettext
    played = {lesson.scene_digest for lesson, _summary in chat.finished if lesson.scene_id.startswith(ID_PREFIX)}
    if not played or chat.open:
        return
    pool = chat.services.database.pool
    own = await custom_scenes.written_by(pool, chat.learner.id)
    tried = next((each for each in own if each.digest in played and not each.is_approved), None)
    if tried and await classes.taught_by(pool, chat.learner.id):
        text = lines(
            _("That was your draft. Is it ready for your class?"), standing(tried, chat.language, teaches=True)
        )
        chat.tell(text, next_steps(tried, chat.language, teaches=True))
