"""Plain words do what commands do: which requests a chat may make, reading one back, and carrying it out."""

import asyncio
import re
from collections.abc import Sequence

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import Rich, bold, fill
from bots.chat import activity, dialogue, screen
from bots.chat.command import Command, parse
from bots.chat.conversation import Conversation
from bots.chat.question import Confirmation, Entry
from scenarios.schema import StageKind
from scenarios.terms import bare
from storage.classroom import classes
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.requests import (
    COACH,
    END,
    REMARK,
    WHOLE_MESSAGE,
    Place,
    Repertoire,
    Request,
    Wish,
    pleas,
    read_requests,
)
from tutor.text.clauses import clauses
from tutor.text.usage import is_one_of
from tutor.text.words import has_chinese, plain
from tutor.understanding.requests import BEYOND_DOUBT
from tutor.understanding.requests.scenes import search

MY_ANSWER = "/myanswer"
WHICH_IS_IT = N_("I'm not sure what you mean. Is it one of these?")
_MOSTLY = 0.6
_ASKS = re.compile(r"^(?:what|why|how)\b|[?？呢]$|什么|怎么|啥", re.IGNORECASE)
_SCENES_IN_A_PROMPT = 17
_SCENES_BESIDE_A_SCENE = 4
"""No provider can cache these lines, and few answers ask for another scene."""


def requests_of(package: str) -> tuple[Request, ...]:
    """From the `requests.yaml` beside a feature's commands."""
    return read_requests(package)


async def repertoire(chat: Conversation, place: Place | None = None) -> Repertoire:
    teaches, is_pupil = await classes.parts_played(chat.services.database.pool, chat.learner.id)
    requests = chat.hooks.requests if teaches else chat.hooks.learners_requests
    scenes = await asyncio.to_thread(_scenes_for_a_model, chat) if chat.services.tutor.engines.model else ()
    return Repertoire(
        requests=requests,
        place=place or place_of(chat),
        has_class=teaches or is_pupil,
        wants_english=place is None and _is_drilling(chat),
        scenes=scenes,
        proposed=_proposed(chat),
    )


def _is_drilling(chat: Conversation) -> bool:
    return chat.open is not None and (chat.open.scene.test or chat.open.scene.kind_of(chat.open.lesson.step).is_drill)


def _proposed(chat: Conversation) -> str | None:
    """Whatever deletes or replaces has a subject, and takes only a plain yes."""
    asked = chat.asked
    return asked.yes if isinstance(asked, Confirmation) and not (asked.subject or asked.is_grave) else None


def _scenes_for_a_model(chat: Conversation) -> tuple[str, ...]:
    """However large the library: those that the message's words find and, outside a scene, the easiest."""
    library = chat.services.catalogue.browsable
    found = search(chat.heard.transcript if chat.heard else chat.incoming.text, library)[:_SCENES_IN_A_PROMPT]
    easiest = () if chat.open else library[:_SCENES_IN_A_PROMPT]
    found = found[:_SCENES_BESIDE_A_SCENE] if chat.open else found
    chosen = list(dict.fromkeys(each.scene_id for each in (*found, *easiest)))
    listed = (each for each in library if each.scene_id in chosen[:_SCENES_IN_A_PROMPT])
    return tuple(f"{each.scene_id}: {each.title.en}, {each.level}, {each.minutes} min" for each in listed)


def place_of(chat: Conversation) -> Place:
    if chat.open is None:
        return Place.OUTSIDE
    return Place.TALK if chat.open.scene.kind_of(chat.open.lesson.step) is StageKind.OPEN else Place.SCENE


async def spotted(chat: Conversation, text: str) -> Wish | None:
    """A model reads everything but a lone question, which is spared a call on its way to the coach."""
    spotters = chat.hooks.spotters
    if chat.is_read_by_model and not isinstance(chat.asked, Entry):
        is_lone = _ASKS.search(text) and len(await asyncio.to_thread(clauses, text)) == 1
        spotters = {COACH: spotters[COACH]} if is_lone else {}
    for call, spots in sorted(spotters.items(), key=lambda each: each[0] != COACH):  # a question may quote anything
        if await spots(chat, text):
            return Wish(call=call)
    return None


async def understand(chat: Conversation, text: str) -> Assessment:
    """Words outside a scene, as a model reads them."""
    if wish := await spotted(chat, text):
        return Assessment(intent=Intent.REQUEST, wish=wish)
    return await chat.services.tutor.understand(text, await repertoire(chat), await screen.with_last_answer(chat))


async def wish_in_form(chat: Conversation, text: str, answers: Sequence[str] = ()) -> Wish | None:
    """Only a plain request interrupts a form or a drill. What is typed there may be private, so no model sees it."""
    if is_one_of(text, answers):
        return None
    if wish := await spotted(chat, text):
        return wish
    theirs = await repertoire(chat, Place.FORM)
    wish = (await chat.services.tutor.engines.offline.read(text, theirs, answers)).request
    return wish if wish and wish.score >= BEYOND_DOUBT and wish.call in theirs.open else None


async def take_in_form(chat: Conversation, said: Say) -> bool:
    """Deals with a request that comes where a command has asked for more. False for any other words."""
    form = chat.asked
    if not isinstance(form, Entry) or dialogue.takes_any_word(form) or "\n" in said.text:
        return False
    if parse(said.text, chat.commands.values(), in_scene=True) or not (wish := await wish_in_form(chat, said.text)):
        return False
    request = _request(chat, wish.call)
    argument = await _argument(chat, request, wish, said.text)
    if request.call in chat.hooks.readers and len(bare(argument)) > _MOSTLY * len(bare(said.text)):
        return False  # a bare level or time, which is what the form is likely to be asking for
    if set(wish.call.split()) <= {form.command, *form.argument.split()}:
        await dialogue.run(chat, form.command, f"{form.argument} {argument or plain(said.text)}".strip())
    elif request in pleas():
        await dialogue.run(chat, "confirm", "")  # which says that an answer is waited for
    else:
        await grant(chat, wish, said)
    return True


async def grant(chat: Conversation, wish: Wish, said: Say) -> None:
    """At once, unless it would change something, or is in doubt and not harmless."""
    if wish.is_choice:
        chat.wish = None  # it is as if they had tapped it
        name, _, rest = wish.call.removeprefix("/").partition(" ")
        await dialogue.run(chat, name, rest)
        return
    request = _request(chat, wish.call)
    if request.outside and chat.open is None:
        request = _request(chat, request.outside)
    argument = await _argument(chat, request, wish, said.text)
    name = request.call.partition(" ")[0]
    leaves_form = isinstance(chat.asked, Entry) and not (
        request.back or chat.commands[name].is_aside or name == "cancel"
    )
    if leaves_form or not (wish.is_sure or wish.is_harmless) or _risks_a_loss(chat, request, argument, wish):
        await _read_back(chat, request, argument, wish, said)
        return
    chat.wish = wish.but(call=request.call, argument=argument)
    rest = f"{request.call} {argument}".strip().partition(" ")[2]
    await dialogue.run(chat, name, rest, way_back=request.back)


def _risks_a_loss(chat: Conversation, request: Request, argument: str, wish: Wish) -> bool:
    """Without its argument, a command that takes one only asks for it. Free talk has no goals to leave unmet."""
    is_trusted = wish.by_model or (request.call == END and chat.open is not None and chat.open.scene.is_free)
    changes = request.changes and bool(argument or not request.argument)
    return changes and not (request.trusted and is_trusted and wish.is_sure)


def _request(chat: Conversation, call: str) -> Request:
    return next(each for each in chat.hooks.requests if each.call == call)


async def _argument(chat: Conversation, request: Request, wish: Wish, text: str) -> str:
    if request.argument == WHOLE_MESSAGE:
        return text
    if read := chat.hooks.readers.get(request.call):
        return (wish.argument and await read(chat, wish.argument)) or await read(chat, text)
    return wish.argument if request.argument else ""


async def _read_back(chat: Conversation, request: Request, argument: str, wish: Wish, said: Say) -> None:
    """A yes runs the command. They may also say that the words were meant as they stand."""
    _, question = chat.gettext, _question(chat, request, argument)
    yes = Choice(label=_("Yes"), command=f"/{request.call} {argument}".strip())
    if dialogue.turns_down(chat, yes.command):  # its words come up again in explaining why not
        await dialogue.run(chat, "cancel", "")
        return
    is_answer = chat.open is not None or isinstance(chat.asked, Entry)
    may_stand = not (wish.beside_answer or (_is_drilling(chat) and has_chinese(said.text)))
    as_said = Choice(label=_("It was my answer") if is_answer else _("I was just chatting"), command=MY_ANSWER)
    if (wish.is_sure or not may_stand) and not isinstance(chat.asked, Entry):
        no, others = Choice(label=_("No"), command=dialogue.CANCEL), [as_said] if is_answer and may_stand else []
    else:
        no, others = as_said, []
    if wish.or_call and wish.or_call != REMARK:  # an even choice, as the second is often the right one
        other = _request(chat, wish.or_call)
        its_argument = await _argument(chat, other, Wish(call=other.call), said.text)
        others.append(
            Choice(label=_meaning(chat, other, its_argument), command=f"/{other.call} {its_argument}".strip())
        )
        question, yes = _(WHICH_IS_IT), yes.but(label=_meaning(chat, request, argument))
    dialogue.confirm(chat, question, yes, no, others=others)
    if isinstance(chat.question, Confirmation):
        entry = chat.asked if isinstance(chat.asked, Entry) else None
        chat.question = chat.question.but(said=said, interrupted=entry)


def _question(chat: Conversation, request: Request, argument: str) -> Rich | str:
    """A scene goes by its title. The words that were picked out to find it are no name for anything."""
    _, scene = chat.gettext, chat.services.catalogue.listings.get(argument)
    if request.call == "scene" and scene:
        return fill(_("Would you like to practise “{title}”?"), title=bold(scene.title.say(chat.language)))
    if request.call == "course" and (course := chat.services.catalogue.courses.get(argument)):
        return fill(_("Would you like the course “{title}”?"), title=bold(course.title.say(chat.language)))
    if request.call in ("scene", "scenes"):
        return _("Shall I look for a scene for you?")
    return fill(_("Do you mean “{request}”?"), request=bold(_meaning(chat, request, argument)))


def _meaning(chat: Conversation, request: Request, argument: str) -> str:
    shown, catalogue = request.means.say(chat.language), chat.services.catalogue
    if named := catalogue.listings.get(argument) or catalogue.courses.get(argument):
        argument = named.title.say(chat.language)
    elif request.argument == WHOLE_MESSAGE or request.call in ("scene", "scenes"):
        argument = ""
    return ("：" if chat.language == "zh" else ": ").join(filter(None, (shown, argument)))


async def take_as_said(chat: Conversation, argument: str) -> None:
    """The words that were read back as a request were none."""
    asked = chat.asked
    if not (isinstance(asked, Confirmation) and asked.said):
        await dialogue.run(chat, "confirm", "")
    elif form := asked.interrupted:
        chat.asked = form
        await dialogue.run(chat, form.command, f"{form.argument} {plain(asked.said.text)}".strip())
    elif chat.open:
        await activity.answer(chat, chat.open, asked.said.but(repertoire=Repertoire()))
    else:
        await small_talk(chat, asked.said.text)


async def small_talk(chat: Conversation, text: str) -> None:
    _ = chat.gettext
    if not (chat.hooks.small_talk and await chat.hooks.small_talk(chat, text)):
        activity.offer_scenes(
            chat, _("I'm not sure what you'd like, but I'm glad to practise with you. Shall we start?")
        )


COMMAND = Command(MY_ANSWER.removeprefix("/"), take_as_said, words=("这是我的回答",))
