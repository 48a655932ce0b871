"""The commands for a learner's settings, among them the time zone in which their days begin and end."""

from bots.base.locales import N_
from bots.base.rich_text import Rich, bold, fill, lines
from bots.base.times import UnclearError, parse_when, say_zone
from bots.chat import activity
from bots.chat.arguments import level_in, zone_in
from bots.chat.command import Command, Takes
from bots.chat.conversation import Conversation
from bots.chat.events import MessageAdmitted, TurnEnded
from bots.chat.feature import Feature, on
from bots.chat.preferences import (
    CORRECTIONS,
    EXPLAIN,
    LANGUAGE,
    LEVEL,
    SUBTITLES,
    VOICE,
    WAY_BACK,
    is_chinese,
    way_back,
)
from bots.chat.requests import requests_of
from tutor.lesson.actions import Translate
from tutor.text.words import CHINESE

_SHORTEST_SENTENCE = 5
"""In characters, which is longer than a command's Chinese word."""


async def notice_chinese(chat: Conversation, admitted: MessageAdmitted) -> None:
    """Whoever writes whole sentences in Chinese is helped in Chinese, however hard the scene."""
    text = chat.incoming.text
    if len("".join(CHINESE.findall(text))) >= _SHORTEST_SENTENCE and is_chinese(text):
        chat.learner = chat.learner.choosing(writes_chinese=True)


async def note_change(chat: Conversation, ended: TurnEnded) -> None:
    """Plain words may have been misread, and the next message may say so."""
    chat.state.take(WAY_BACK)
    if chat.wish and chat.thread.active_at and (command := way_back(chat)):
        chat.state.put(WAY_BACK, command)


async def set_zone(chat: Conversation, argument: str) -> None:
    try:
        zone = parse_when(argument).zone if argument else None
    except UnclearError as error:
        chat.tell(lines(error.say(chat.language), _how_to_change(chat)))
        return
    if zone:
        chat.learner = chat.learner.choosing(zone=zone)
    chat.tell(lines(_current(chat), None if zone else _how_to_change(chat)))
    if not argument and chat.open is None:  # in a scene, a city may be an answer to the role
        chat.expect("timezone")


def _current(chat: Conversation) -> Rich:
    _ = chat.gettext
    now, zone = chat.services.now(), chat.learner.zone
    return fill(
        _("🕰 Your time zone: {zone}. It's {time} there now."),
        zone=bold(say_zone(zone.key, now, chat.language)),
        time=f"{now.astimezone(zone):%H:%M}",
    )


def _how_to_change(chat: Conversation) -> str:
    return chat.gettext("To change it, name a big city near you, like this: /timezone London")


async def set_subtitles(chat: Conversation, argument: str) -> None:
    """Turned on in a scene, they begin with the line that is waiting."""
    await SUBTITLES.run(chat, argument)
    if not ((option := SUBTITLES.find(argument)) and option.value):
        return
    chat.tell(fill(chat.gettext("To change it back, send /{command}"), command="subtitles off"))
    if not (chat.open and (line := chat.open.lesson.last_line)):
        return
    if line.zh:
        activity.last_line_again(chat, chat.open)
    else:
        await activity.play(chat, chat.open, Translate())


async def _to_chinese(chat: Conversation, argument: str) -> None:
    await LANGUAGE.run(chat, "zh")


FEATURE = Feature(
    commands=(
        Command("level", LEVEL.run, N_("Set your level"), ("级别", "等级", "水平"), Takes.WORD),
        Command("corrections", CORRECTIONS.run, N_("How much I correct you"), ("纠错",), Takes.WORD),
        Command("voice", VOICE.run, N_("Voice replies: always, never or matching"), ("语音",), Takes.WORD),
        Command("language", LANGUAGE.run, N_("Language of menus: English or 中文"), ("语言",), Takes.WORD),
        Command("explain", EXPLAIN.run, N_("Language of hints and corrections"), ("讲解",), Takes.WORD),
        Command("subtitles", set_subtitles, N_("Chinese under every line: on or off"), ("字幕",), Takes.WORD),
        Command("chinese", _to_chinese, words=("中文", "说中文", "切换中文", "中文版")),
        Command("timezone", set_zone, words=("时区",), takes=Takes.WORD),
    ),
    requests=requests_of(__name__),
    listeners=(on(MessageAdmitted, notice_chinese), on(TurnEnded, note_change)),
    readers={"level": level_in, "timezone": zone_in},
)
