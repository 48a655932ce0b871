"""A learner's settings. Each command shows its choices when it is given no value, or one it does not know."""

import re
from dataclasses import dataclass
from typing import Any

from bots.base.locales import N_
from bots.base.messages import Choice, Choices
from bots.base.rich_text import fill, lines
from bots.chat.conversation import Conversation
from bots.chat.state import Lifetime, Slot
from scenarios.terms import Level, fold
from storage.learner.learners import VoiceReplies
from tutor.lesson.actions import Strictness
from tutor.text.words import has_chinese
from tutor.understanding.requests.replies import is_in_another_script

WAY_BACK = Slot("way_back", str, Lifetime.SCENE)
"""The command that puts back the setting that their last message changed, if it did so in plain words."""

_ASKS_FOR_CHINESE = re.compile("translat|chinese|mandarin", re.IGNORECASE)
_CANNOT_READ_IT = re.compile(r"\b(?:no|not|cannot|(?:can|don)['’]?t)\b[a-z ]{0,12}(?:chinese|mandarin)", re.IGNORECASE)


@dataclass(frozen=True)
class Option:
    value: Any
    label: str
    names: tuple[str, ...]
    """What people may type for it; buttons send the first."""


@dataclass(frozen=True)
class Setting:
    command: str
    field: str
    question: str
    confirmation: str
    options: tuple[Option, ...]
    from_next_scene: bool = False
    otherwise: tuple[Choice, ...] = ()
    """Offered after the options, with labels untranslated."""

    def label(self, value: Any) -> str:
        return next(option.label for option in self.options if option.value == value)

    def find(self, typed: str) -> Option | None:
        name = "".join(fold(typed).split()).rstrip(".!。")
        return next((option for option in self.options if name in map(fold, option.names)), None)

    def choices(self, chat: Conversation, command: str) -> Choices:
        current = getattr(chat.learner.choices, self.field)
        rows = tuple(
            (
                Choice(
                    label=chat.gettext(each.label) + " ✓" * (each.value == current),
                    command=f"{command} {each.names[0]}",
                ),
            )
            for each in self.options
        )
        return (*rows, *((each.but(label=chat.gettext(each.label)),) for each in self.otherwise))

    async def run(self, chat: Conversation, argument: str) -> None:
        _ = chat.gettext
        if option := self.find(argument):
            chat.learner = chat.learner.choosing(**{self.field: option.value})
            later = _("It applies from your next scene.") if self.from_next_scene and chat.open else None
            chat.tell(lines(fill(_(self.confirmation), choice=_(option.label)), later))
        else:
            unknown = fill(_("“{typed}” is not one of the choices."), typed=argument[:40]) if argument else None
            chat.tell(lines(unknown, _(self.question)), self.choices(chat, f"/{self.command}"))


_ENGLISH = Option("en", "English", ("en", "english", "英文", "英语"))
_CHINESE = Option("zh", "中文", ("zh", "chinese", "中文", "汉语", "简体中文", "cn", "zh-cn", "zh-hans"))
_AUTO = ("auto", "automatic", "自动")

LEVEL = Setting(
    "level",
    "level",
    N_("How is your spoken English?"),
    N_("Your level is now: {choice}"),
    (
        Option(Level.A1, N_("A1 · Just starting"), ("A1", "beginner", "入门")),
        Option(Level.A2, N_("A2 · I know the basics"), ("A2", "elementary", "初级")),
        Option(Level.B1, N_("B1 · I can get by"), ("B1", "intermediate", "中级")),
        Option(Level.B2, N_("B2 · Fairly fluent"), ("B2", "upperintermediate", "中高级")),
        Option(Level.C1, N_("C1 · Advanced"), ("C1", "advanced", "高级")),
    ),
    from_next_scene=True,
    otherwise=(Choice(label=N_("🧭 Not sure? Find my level"), command="/placement"),),
)
LANGUAGE = Setting(
    "language",
    "language",
    N_("Which language shall I use for menus and messages?"),
    N_("Menus and messages: {choice}"),
    (_ENGLISH, _CHINESE, Option(None, N_("Same as my app"), _AUTO)),
)
CORRECTIONS = Setting(
    "corrections",
    "strictness",
    N_("How much shall I correct while we play? The rest waits for your summary."),
    N_("Corrections: {choice}"),
    (
        Option(
            Strictness.END,
            N_("Only at the end"),
            ("end", "attheend", "onlyattheend", "off", "none", "never", "later", "最后", "结束时", "关", "关闭"),
        ),
        Option(Strictness.GENTLE, N_("Gentle: only when the meaning suffers"), ("gentle", "温和", "宽松")),
        Option(
            Strictness.NORMAL, N_("Normal: also the scene's grammar"), ("normal", "on", "开", "正常", "普通", "标准")
        ),
        Option(Strictness.STRICT, N_("Strict: all but small slips"), ("strict", "严格")),
        Option(Strictness.ALL, N_("Every mistake, at once"), ("all", "everything", "always", "全部", "所有")),
    ),
)
EXPLAIN = Setting(
    "explain",
    "explain_in",
    N_("Which language shall I use for hints and corrections?"),
    N_("Hints and corrections: {choice}"),
    (_ENGLISH, _CHINESE, Option(None, N_("My language; English from B1 if I write only English"), _AUTO)),
)


VOICE = Setting(
    "voice",
    "voice_replies",
    N_("When shall I answer with voice as well as text?"),
    N_("Voice replies: {choice}"),
    (
        Option(VoiceReplies.MATCHING, N_("When I send voice"), ("matching", "match", "auto", "跟随", "自动")),
        Option(VoiceReplies.ALWAYS, N_("Always"), ("always", "on", "总是", "开", "开启")),
        Option(VoiceReplies.NEVER, N_("Never"), ("never", "off", "从不", "关", "关闭")),
    ),
)
SUBTITLES = Setting(
    "subtitles",
    "subtitles",
    N_("Shall I show the Chinese under every line?"),
    N_("Chinese under every line: {choice}"),
    (
        Option(True, N_("Always"), ("on", "always", "yes", "开", "开启", "打开")),
        Option(False, N_("Never"), ("off", "never", "no", "关", "关闭")),
        Option(None, N_("Only when I ask for the easiest English"), _AUTO),
    ),
)


def in_words(chat: Conversation) -> list[str]:
    """Their settings, as the coach is told them."""
    chosen = ((each, getattr(chat.learner.choices, each.field)) for each in (LEVEL, CORRECTIONS, VOICE, SUBTITLES))
    return [each.confirmation.format(choice=each.label(value)) for each, value in chosen if value is not None]


def way_back(chat: Conversation) -> str | None:
    """From a setting that this turn has changed."""
    before, now = chat.claim.learner.choices, chat.learner.choices
    for setting in (LANGUAGE, EXPLAIN, SUBTITLES, VOICE, CORRECTIONS):
        if (was := getattr(before, setting.field)) != getattr(now, setting.field):
            return f"/{setting.command} {next(each.names[0] for each in setting.options if each.value == was)}"
    return None


def parse_level(typed: str) -> Level | None:
    option = LEVEL.find(typed)
    return Level(option.value) if option else None


def level_choices(chat: Conversation, command: str) -> Choices:
    return LEVEL.choices(chat, command)


def reads_chinese(chat: Conversation) -> bool:
    """Whether anything shows that they do, such as asking for a translation. Not everyone who learns here does."""
    learner, said = chat.learner, chat.heard.transcript if chat.heard else chat.incoming.text
    is_chosen = "zh" in (learner.language, learner.client_language, learner.choices.explain_in)
    asks_for_it = _ASKS_FOR_CHINESE.search(said) and not cannot_read_chinese(said)
    wants_it = asks_for_it if learner.choices.subtitles is None else learner.choices.subtitles
    return bool(is_chosen or learner.choices.writes_chinese or is_chinese(said) or wants_it)


def cannot_read_chinese(text: str) -> bool:
    return _CANNOT_READ_IT.search(text) is not None


def is_chinese(text: str) -> bool:
    """Japanese has the same characters."""
    return has_chinese(text) and not is_in_another_script(text)


def follow_first_message(chat: Conversation) -> None:
    """Many Chinese speakers have Telegram in English, so the first thing they write says more than their app."""
    is_new = chat.thread.active_at is None and chat.learner.choices.language is None
    if is_new and chat.language != "zh" and has_chinese(chat.incoming.text[:1]) and is_chinese(chat.incoming.text):
        chat.learner = chat.learner.choosing(language="zh")
