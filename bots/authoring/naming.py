"""Which of their own scenes someone means."""

from bots.base.messages import Choice
from bots.base.rich_text import fill
from bots.chat.catalogue import ID_PREFIX, learner_catalogue
from bots.chat.conversation import Conversation
from scenarios.terms import bare
from storage.learner import custom_scenes
from storage.learner.custom_scenes import Version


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


def offer_to_create(chat: Conversation) -> None:
    _ = chat.gettext
    chat.tell(_("You have no scenes of your own yet."), ((Choice(label=_("✨ Create a scene"), command="/create"),),))
