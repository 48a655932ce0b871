"""`/start`, the list of scenes and starting one, and the commands inside a scene, such as `/hint` and `/end`."""

import asyncio
import re

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import fill
from bots.chat import activity, dialogue, quotation, requests, wanted_scenes
from bots.chat.activity import NOTHING_TO_CONFIRM, last_line_again, make_way, may_be_old_tap, needs_scene, where_we_are
from bots.chat.catalogue import learner_catalogue, listing_of
from bots.chat.command import Command, Takes, parse
from bots.chat.conversation import Conversation, OpenScene
from bots.chat.courses import chosen_course, is_choosing_a_course, offers_beginners_course
from bots.chat.events import TurnEnded
from bots.chat.feature import Duty, Feature, on
from bots.chat.next_steps import fitting_scenes, next_step, standpoint
from bots.chat.preferences import parse_level
from bots.chat.question import Entry, YesOrNo
from bots.chat.requests import requests_of
from bots.features.scenes import browsing, courtesies, welcome
from scenarios.listing import Listing
from scenarios.schema import Scene
from scenarios.terms import Level, fold
from storage.classroom import invitations
from tutor.lesson.actions import AskHint, Finish, Skip, Translate
from tutor.lesson.requests import pleas
from tutor.understanding.requests.reasons import course_called
from tutor.understanding.requests.scenes import Match

_CARRY_ON = re.compile(r"继续|繼續|接着|carry on|continue|go on|resume", re.IGNORECASE)
"""In a free talk, any other way of saying `/play` asks for a scene."""
_AGAIN = re.compile(r"\b(?:again|replay|retry|redo|once more|one more time)\b|一[次遍]|重[新来玩练]", re.IGNORECASE)
_OTHERS_OFFERED = 2


@needs_scene
async def hint(chat: Conversation, open_scene: OpenScene) -> None:
    if chat.is_returning:
        where_we_are(chat, open_scene)
    wish = chat.wish  # whoever says in words that they are stuck has read the goal already
    with_answer = wish is not None and wish.detail == "answer"
    tried = chat.incoming.text if wish else ""
    await activity.play(chat, open_scene, AskHint(with_starter=wish is not None, with_answer=with_answer, tried=tried))


async def translate(chat: Conversation, argument: str) -> None:
    if line := quotation.earlier_line(chat):
        await quotation.explain(chat, line)
    elif chat.open:
        await activity.play(chat, chat.open, Translate())
    else:
        activity.offer_scenes(chat)


@needs_scene
async def skip(chat: Conversation, open_scene: OpenScene) -> None:
    await activity.play(chat, open_scene, Skip())


@needs_scene
async def goals(chat: Conversation, open_scene: OpenScene) -> None:
    where_we_are(chat, open_scene)


@needs_scene
async def end(chat: Conversation, open_scene: OpenScene) -> None:
    await activity.play(chat, open_scene, Finish())


async def undo(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    if chat.thread.prev is None:
        chat.tell(_("There's nothing to take back. I can undo only the last turn of a scene that is still open."))
        return
    await activity.step_back(chat)
    if chat.open:
        chat.tell(_("↩️ Taken back. Any help that you saw still counts as help."))
        last_line_again(chat, chat.open)


async def cancel(chat: Conversation, argument: str) -> None:
    """Any command drops an open question, so this one has only to say so."""
    _ = chat.gettext
    if chat.open is None:
        chat.tell(_("OK, let's leave that. Send /play to practise, or /help to see what I can do."))
        return
    nothing_open = _("There's nothing to cancel. To finish the scene, send /end.")
    was_asking = isinstance(chat.asked, Entry | YesOrNo)
    chat.tell(_("OK, let's leave that. Back to your scene:") if was_asking else nothing_open)
    last_line_again(chat, chat.open)


async def confirm_nothing(chat: Conversation, argument: str) -> None:
    """A yes to an open confirmation runs that one's command instead of this."""
    _ = chat.gettext
    is_waiting = isinstance(chat.asked, Entry)
    chat.tell(_("Go ahead: send me your answer, or /cancel.") if is_waiting else _(NOTHING_TO_CONFIRM))
    chat.renew_question()


async def start(chat: Conversation, argument: str) -> None:
    """The welcome's buttons send `/start A2` or `/start zh`; a link to a scene sends `/start coffee_shop`."""
    typed, _, topic = (argument, "", "") if parse_level(argument) else argument.partition(" ")
    if level := parse_level(typed):
        await _begin_at(chat, level, topic)
    elif argument == "zh":
        chat.learner = chat.learner.choosing(language="zh")
        await start(chat, "")
    elif argument and (wanted := await _find(chat, argument)):
        await enter(chat, wanted, ask_first=True)
    elif chat.open:
        activity.resume(chat, chat.open)
    elif argument == "now":
        await _begin(chat)
    else:
        is_an_answer = is_choosing_a_course(chat) and not chat.incoming.text.startswith("/")
        welcome.greet(chat, is_under_way=argument == "level" or is_an_answer)


async def _begin_at(chat: Conversation, level: Level, topic: str) -> None:
    """Only the choice of a course asks for a level while a scene is open, and so that scene is not wanted."""
    is_for_a_course = chat.learner.choices.level is None and chat.learner.choices.course
    chat.learner = chat.learner.choosing(level=level)
    if topic and await _find(chat, topic):
        await scene(chat, topic)
    elif topic:
        await _offer_for(chat, topic, await wanted_scenes.scenes_for(chat, topic))
    elif chat.open and is_for_a_course:
        await _take_next_step(chat)
    elif welcome.is_first_word(chat):
        welcome.keep(chat, welcome.Introduction(level=level))
        welcome.greet(chat)
    elif chat.open or not _asks_about_their_course(chat):
        await _begin(chat)


def _asks_about_their_course(chat: Conversation) -> bool:
    """If it begins at A2 and they do not. One that begins higher still is built up to anyway."""
    course, is_a_beginner = chosen_course(chat), chat.learner.choices.level is Level.A1
    if not (is_a_beginner and course and course.level is Level.A2):
        return False
    return offers_beginners_course(chat, course, otherwise=welcome.START_NOW)


async def _begin(chat: Conversation) -> None:
    """With the scene that they have said they need, if any."""
    told = chat.state.take(welcome.TOLD) or welcome.Introduction()
    wished = [listing_of(found) for each in told.scenes if (found := await _find(chat, each))]
    if len(wished) > 1 or (wished and told.is_lacking):
        wanted_scenes.offer(chat, wished, chat.gettext("Which would you like to begin with?"))
    else:
        await play(chat, wished[0].scene_id if wished else "")


async def play(chat: Conversation, argument: str) -> None:
    if argument:
        await scene(chat, argument)
    elif chat.open and (not chat.open.scene.is_free or _CARRY_ON.search(chat.incoming.text)):
        activity.resume(chat, chat.open)
    else:
        await _take_next_step(chat)


async def _take_next_step(chat: Conversation) -> None:
    if chat.open:
        await activity.give_way(chat, chat.open)
    step = await next_step(await standpoint(chat))
    if step.foreword:
        chat.tell(step.foreword)
    name, _, argument = step.choice.command.removeprefix("/").partition(" ")
    await dialogue.run(chat, name, argument)


async def scenes(chat: Conversation, argument: str) -> None:
    """A scene's own name starts it, as the two commands share their Chinese word."""
    if argument and await _find(chat, argument):
        await scene(chat, argument)
    elif await browsing.browse(chat, argument):
        return
    elif chat.wish:
        await _offer_for(chat, argument, await wanted_scenes.scenes_for(chat, argument))
    elif found := await browsing.found_by(chat, argument):
        wanted_scenes.offer(chat, found)
    else:
        await _no_such_scene(chat, argument)


async def scene(chat: Conversation, argument: str) -> None:
    if not argument:
        await scenes(chat, "")
        return
    is_in_doubt = chat.wish is not None and chat.wish.is_harmless and not (chat.wish.is_sure or chat.wish.by_model)
    wanted = await _find(chat, argument)
    if wanted and await _is_found_by_words(chat, wanted) and await _offers_first(chat, listing_of(wanted)):
        return
    if wanted and not is_in_doubt:
        await enter(chat, wanted, ask_first=may_be_old_tap(chat))
        return
    match = Match((listing_of(wanted),), is_sure=True) if wanted else await wanted_scenes.scenes_for(chat, argument)
    if not (match.is_sure or chat.wish or isinstance(chat.asked, YesOrNo)):
        await _no_such_scene(chat, argument)
    elif chat.services.tutor.engines.model and not match.is_sure:  # which can improvise what the library lacks
        await dialogue.run(chat, "talk", f"practise {argument}")
    else:
        await _offer_for(chat, argument, match)


async def _offers_first(chat: Conversation, wanted: Listing) -> bool:
    """Where the scene that fits their words may not be one that they want, it is offered among others."""
    if wanted_scenes.was_offered(chat, wanted):
        return False
    _, at = chat.gettext, await standpoint(chat)
    is_the_last = not chat.open and [wanted.scene_id] == list(at.profile.scenes)[-1:]
    if chat.learner.choices.level and wanted.easiest_level.rank > at.level.rank + 1:
        asking = _("I have a scene for that, but it's well above your level. Try it anyway?")
    elif is_the_last and not _AGAIN.search(chat.incoming.text):
        asking = _("For that I have only the one that you've just played. Play it again, or try another?")
    else:
        return False
    others = [each for each in fitting_scenes(at) if each.scene_id != wanted.scene_id]
    wanted_scenes.offer(chat, [wanted, *others[:_OTHERS_OFFERED]], asking)
    return True


async def _is_found_by_words(chat: Conversation, wanted: Scene) -> bool:
    if chat.wish:
        return chat.wish.call == "scene"
    text = chat.incoming.text
    if parse(text, chat.commands.values(), in_scene=False) or dialogue.picked(chat, text):
        return False
    return any(each.scene_id == wanted.scene_id for each in await wanted_scenes.scenes_named_in(chat, text))


async def _offer_for(chat: Conversation, topic: str, match: Match) -> None:
    """A subject as broad as travel or work has a shelf."""
    _ = chat.gettext
    courses = list(chat.services.catalogue.courses.values())
    course = None if match.is_sure else await asyncio.to_thread(course_called, topic, courses)
    if welcome.is_first_word(chat):
        welcome.keep(chat, welcome.Introduction().needing(match))
        welcome.greet(chat)
    elif course:
        await browsing.browse(chat, course.course_id)
    elif match.scenes:
        nearest = _("I may have no scene for just that. Here is what comes closest:")
        wanted_scenes.offer(chat, match.scenes, "" if match.is_sure else nearest)
    elif match.is_for_any:
        fitting = fitting_scenes(await standpoint(chat))[:_OTHERS_OFFERED]
        wanted_scenes.offer(chat, fitting, _("Which would you like to begin with?"))
    else:
        await _no_such_scene(chat, topic, is_worded=True)


async def _no_such_scene(chat: Conversation, name: str, *, is_worded: bool = False) -> None:
    _ = chat.gettext
    near = [] if is_worded else await browsing.found_by(chat, name)
    everything = (
        Choice(label=_("📚 All scenes"), command="/scenes"),
        Choice(label=_("Make a scene of your own"), command="/create"),
    )
    unknown = fill(_("I have no scene called “{name}”."), name=name[:60])
    chat.tell(
        _("I have no scene for that yet.") if is_worded else unknown,
        (*wanted_scenes.scene_choices(chat, near), everything),
    )


async def enter(chat: Conversation, wanted: Scene, *, ask_first: bool) -> None:
    if chat.open and ask_first and chat.open.scene.scene_id == wanted.scene_id:
        activity.last_line_again(chat, chat.open)
    elif await make_way(chat, wanted, f"/scene {wanted.scene_id}", ask_first=ask_first):
        await activity.begin(chat, wanted)


async def _find(chat: Conversation, name: str) -> Scene | None:
    """A library scene's own id, which is what buttons send, needs no query."""
    known = chat.services.catalogue.scenes.get(fold(name))
    known = known or (await learner_catalogue(chat.services, chat.learner.id)).find(name)
    return known or await invitations.scene_set_for(chat.services.database.pool, chat.learner.id, name)


FEATURE = Feature(
    commands=(
        Command("hint", hint, N_("Get a hint; ask again for more"), ("提示",)),
        Command("translate", translate, N_("Explain the last line"), ("翻译",), helps=True),
        Command("goals", goals, N_("See how far along you are"), ("目标",)),
        Command("skip", skip, N_("Move on to the next goal"), ("跳过",)),
        Command("undo", undo, N_("Take back your last turn"), ("撤销", "撤回", "听错了", "你听错了"), helps=True),
        Command("end", end, N_("End the scene and get your summary"), ("结束",)),
        Command("cancel", cancel, words=("取消", "算了")),
        Command("confirm", confirm_nothing, words=("确认",)),
        Command("start", start),
        Command("play", play, N_("Carry on, or start a scene that suits you"), ("开始", "继续")),
        Command("scenes", scenes, N_("Choose a scene"), ("场景", "场景列表"), Takes.WORD),
        Command("scene", scene),
        *courtesies.COMMANDS,
        requests.COMMAND,
    ),
    intercept=welcome.take_words,
    requests=(*pleas(), *requests_of(__name__)),
    listeners=(on(TurnEnded, wanted_scenes.note_offers),),
    duties=(Duty(browsing.prepare_search, pause_seconds=3600),),
    readers={"scene": wanted_scenes.scene_in},
)
