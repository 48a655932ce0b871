"""What a learner was last shown outside a scene, so that a model can follow a remark or a question about it."""

from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import paragraphs, unstyled
from bots.chat import exchanges
from bots.chat.conversation import Conversation
from bots.chat.events import CommandCalled, SceneFinished, TurnEnded
from bots.chat.question import Menu, Offer
from storage.learner import lookups
from storage.learner.lookups import Lookup
from tutor.lesson.requests import Screen

_ABOUT_LEARNING = {"start", "hello", "scenes", "scene", "courses", "course", "level", "progress", "mistakes", "review"}
"""Other commands may show classmates' names or private codes, which no model may see."""
_LONGEST = 3000
_MOST_GIVEN = 20


async def current(chat: Conversation) -> Screen:
    """Its choices are there only while they can still be picked."""
    if chat.open or chat.services.tutor.engines.model is None:
        return Screen()
    screen = await _with_last_scene(chat)
    is_open = isinstance(chat.asked, Menu | Offer) and chat.asked.id == screen.turn
    return screen.but(choices=screen.choices if is_open else (), is_first=chat.thread.active_at is None)


async def with_last_answer(chat: Conversation) -> Screen:
    courses = chat.services.catalogue.courses.values()
    screen = (await current(chat)).but(courses=tuple(f"{each.course_id}: {each.about.en}" for each in courses))
    earlier = await exchanges.recent(chat) if chat.services.tutor.engines.model else []
    return screen.but(answered=earlier[-1].answer) if earlier and earlier[-1].turn > screen.turn else screen


async def remember(chat: Conversation, ended: TurnEnded) -> None:
    if chat.open or chat.services.tutor.engines.model is None or not _is_about_learning(chat):
        return
    replies = [each for each in chat.replies if isinstance(each, Outgoing)]
    text = unstyled(paragraphs(*(each.in_full for each in replies)))[:_LONGEST]
    rows = next((each.choices for each in reversed(replies) if each.choices), ())
    screen = Screen(turn=chat.claim.id, choices=tuple((each.label, each.command) for row in rows for each in row))
    last = await _with_last_scene(chat)
    screen = screen.but(summary=last.summary, given=last.given, text="" if chat.happened(SceneFinished) else text)
    kept, until = screen.model_dump(mode="json"), chat.services.now() + exchanges.LIFE
    chat.on_commit(lambda db: lookups.keep(db, _place(chat), kept, until))


def _is_about_learning(chat: Conversation) -> bool:
    if chat.happened(SceneFinished):
        return True
    if called := {each.name for each in chat.happened(CommandCalled)}:
        return called <= _ABOUT_LEARNING
    card = chat.state.get(exchanges.CARD)
    return card is not None and card.turn == chat.claim.id


async def _with_last_scene(chat: Conversation) -> Screen:
    """One that has ended in this very turn is not stored yet."""
    if not (finished := chat.happened(SceneFinished)):
        return await _stored(chat)
    ending = (each for each in chat.replies if isinstance(each, Outgoing) and each.kind in (Kind.LINE, Kind.SUMMARY))
    summary = unstyled(paragraphs(*(each.in_full for each in ending)))[:_LONGEST]
    return Screen(summary=summary, given=finished[-1].lesson.help.english[-_MOST_GIVEN:])


async def _stored(chat: Conversation) -> Screen:
    return Screen.model_validate(
        await lookups.find(chat.services.database.pool, _place(chat), chat.services.now()) or {}
    )


def _place(chat: Conversation) -> Lookup:
    return Lookup(("screen",), chat.learner.id)
