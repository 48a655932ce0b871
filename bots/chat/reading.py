"""All that a message asks for is done, in an order that reads well. A model, if there is one, reads it whole."""

import re

from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import rich
from bots.chat import activity, requests
from bots.chat.conversation import Conversation, OpenScene
from bots.chat.dialogue import is_testing
from bots.chat.events import SceneFinished
from bots.chat.practised import is_for_the_task, practises_asking
from bots.chat.question import Confirmation, Entry
from bots.chat.replies import BackToSummary
from tutor.engines.protocol import EngineError, Situation, Tally
from tutor.lesson.actions import Say
from tutor.lesson.requests import COACH, COURTESIES, END, Repertoire, Wish
from tutor.resources.queues import time_limit
from tutor.text.words import has_chinese

_BEGINNING = ("scene", "talk", "talk practise", "play", "placement", "review", "course", "course test")
_COURSE_PICK = re.compile(r"/course (?!test$)(\S+)")
_LEVEL_PICK = re.compile(r"/start ([ABC][12])")


async def take_in_scene(chat: Conversation, open_scene: OpenScene, said: Say) -> None:
    if await is_for_the_task(chat, open_scene, said) or await practises_asking(chat, open_scene, said.text):
        await activity.answer(chat, open_scene, said.but(repertoire=Repertoire()))
        return
    may_be_the_task = open_scene.scene.kind_of(open_scene.lesson.step).is_drill and not has_chinese(said.text)
    wish = None if may_be_the_task else await requests.spotted(chat, said.text)
    said = said.but(repertoire=await requests.repertoire(chat))
    if wish := wish or await activity.answer(chat, open_scene, said):
        chat.spoken_turn = chat.spoken_turn if wish.beside_answer else None
        await grant_all(chat, wish, said)


async def grant_all(chat: Conversation, first: Wish, said: Say) -> None:
    """The role's line, or the summary, waits for all of them, unless a question of the tutor's must come last."""
    has_ended = first.beside_answer and bool(chat.happened(SceneFinished))
    repertoire = Repertoire(requests=chat.hooks.requests, place=requests.place_of(chat))
    wanted = [each for each in first.with_others if not (has_ended and each.call == END)]
    wishes = _in_order(wanted, repertoire, in_test=is_testing(chat))
    for wish in wishes:
        others = tuple(each for each in wishes if each is not wish)
        placed = wish.but(beside_answer=first.beside_answer, others=others, is_followed=wish is not wishes[-1])
        if not (wish.call == COACH and await _invigilated(chat, said.text, placed)):
            await requests.grant(chat, placed, said.only(wish.words or said.text))
        if isinstance(chat.question, Confirmation | Entry):
            chat.held_line = None  # a no, or /cancel, brings it back
            return
    activity.release_line(chat)
    if has_ended and not any(leads_on(each) for each in wishes):
        chat.reply(BackToSummary())


async def _invigilated(chat: Conversation, text: str, wish: Wish) -> bool:
    """In a test the coach is silent, but a question about the test itself deserves its answer."""
    engines = chat.services.tutor.engines
    if not (chat.open and is_testing(chat) and engines.model):
        return False
    scene, lesson = chat.open.scene, chat.open.lesson
    language = chat.learner.preferences.explanation_language(lesson.level, wrote_chinese=has_chinese(text))
    situation, moves_on = Situation(scene, lesson, language, Tally()), wish.beside_answer or wish.is_followed
    try:
        async with time_limit(engines.deadline):
            reply = await engines.model.invigilate(situation, text, moves_on=moves_on)
    except (EngineError, TimeoutError):
        return False
    chat.reply(Outgoing(kind=Kind.NOTICE, body=rich(reply), by_model=True))
    return True


def _in_order(wishes: list[Wish], repertoire: Repertoire, *, in_test: bool) -> list[Wish]:
    """Settings come first, so that they hold for the rest. Only one thing can begin, and thanks need no reply.

    A scene ends after the coach has answered with it in view, but a test must end before the coach may speak.
    """
    meant = [each for each in wishes if each.call not in COURTESIES] or wishes[-1:]
    beginning = _beginning([each for each in meant if leads_on(each)])
    rest = (each for each in meant if not leads_on(each))
    last = {"remind": 1, COACH: 2, END: 1 if in_test else 3}
    ordered = sorted(rest, key=lambda each: (_is_read_back(each, repertoire), last.get(each.call, 0)))
    farewell = [each for each in wishes if each.call == "bye" and each not in meant and not each.by_model]
    return [*ordered, *(beginning or farewell)]


def _beginning(wishes: list[Wish]) -> list[Wish]:
    """A course or a level would begin something by itself. Beside a wish for something else, it is only chosen."""
    settings = {each.call: each for each in map(_as_setting, wishes) if each}
    if own := [each for each in wishes if not _as_setting(each)]:
        return [*settings.values(), own[0]]
    level = [each for each in wishes if _LEVEL_PICK.fullmatch(each.call)]
    return [settings["course"], level[0]] if level and "course" in settings else wishes[:1]


def _as_setting(wish: Wish) -> Wish | None:
    if not wish.by_model:
        return None
    for call, pick in (("course", _COURSE_PICK), ("level", _LEVEL_PICK)):
        if found := pick.fullmatch(wish.call):
            return Wish(call=call, argument=found[1], by_model=True)
    return wish if wish.call == "course" and wish.argument else None


def leads_on(wish: Wish) -> bool:
    return wish.is_choice or wish.call in _BEGINNING


def _is_read_back(wish: Wish, repertoire: Repertoire) -> bool:
    return repertoire.changes(wish.call) and not (repertoire.open[wish.call].trusted and wish.by_model and wish.is_sure)
