"""Asks the learner which of two conflicting facts is true: once, one at a time, and never inside a scene."""

from bots.base.locales import translator
from bots.base.messages import Choice, Choices, Kind, Outgoing
from bots.base.rich_text import Rich, bold, fill, lines
from bots.chat.conversation import Conversation
from bots.chat.replies import announce
from bots.chat.services import Services
from scenarios.terms import Language
from storage.db.database import Queries
from storage.learner import memories
from storage.learner.learners import Learner
from tutor.facts.changes import open_doubt
from tutor.facts.memories import Memory


async def ask_about_doubt(services: Services, db: Queries, learner: Learner) -> None:
    now = services.now()
    doubt = open_doubt(await memories.of_learner(db, learner.id), now)
    if doubt is None or doubt[1].asked_at or not (name := await memories.channel_if_idle(db, learner.id)):
        return
    buttons = name in services.channels and services.channels[name].abilities.buttons
    text, choices = question(*doubt, learner.language, buttons=buttons)
    await announce(db, learner.id, [Outgoing(kind=Kind.NOTICE, body=text, choices=choices, by_model=True)], now)
    await memories.mark_asked(db, doubt[1].id, now)


def question(old: Memory, new: Memory, language: Language, *, buttons: bool) -> tuple[Rich, Choices]:
    _ = translator(language)
    asking = fill(
        _("🤔 I had noted “{old}”, but it sounded like “{new}”. Shall I change my note?"),
        old=old.text.say(language),
        new=bold(new.text.say(language)),
    )
    if not buttons:
        return lines(asking, _("Send /memory yes or /memory no.")), ()
    yes = Choice(label=_("Yes, change it"), command=f"/memory yes @{new.id}")
    return asking, ((yes, Choice(label=_("No, keep it"), command=f"/memory no @{new.id}")),)


async def settle(chat: Conversation, about: str, *, has_changed: bool) -> None:
    """`about` names the doubt, so that an old button cannot answer a newer question."""
    _ = chat.gettext
    learner, services = chat.learner, chat.services
    doubt = open_doubt(await memories.of_learner(services.database.pool, learner.id), services.now())
    if doubt is None or (about.startswith("@") and about != f"@{doubt[1].id}"):
        chat.tell(_("I have no such question open. Send /memory to see what I remember."))
        return
    old, new = doubt
    if has_changed:
        chat.on_commit(lambda db: memories.confirm(db, learner.id, new))
    else:
        chat.on_commit(lambda db: memories.remove(db, learner.id, new.id))
    chat.on_commit(lambda db: ask_about_doubt(services, db, learner))
    chat.tell(fill(_("Thanks! I'll remember: {fact}"), fact=(new if has_changed else old).text.say(chat.language)))
