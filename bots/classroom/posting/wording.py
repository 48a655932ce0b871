"""What is said in a class's group, in the class's language, and what the group is called."""

from datetime import date

from bots.base.locales import translator
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.base.times import say_day
from bots.features.classroom.invitations import wecom
from scenarios.schema import Scene
from scenarios.terms import Language
from storage.classroom.class_groups import Group
from storage.classroom.classes import Classroom


def invitation(classroom: Classroom, scene: Scene, day: date, how: Rich | str) -> Rich:
    """`how` says how to start."""
    _ = translator(classroom.language)
    titles = dict.fromkeys((scene.title.say(classroom.language), scene.title.en))
    return paragraphs(
        lines(
            fill("📣 {name} · {day}", name=classroom.name, day=say_day(day, classroom.language)),
            fill("🎭 {title}", title=bold(" · ".join(titles))),
        ),
        scene.setting.say(classroom.language),
        lines(fill(_("⏱ About {minutes} min, by text or voice, in a private chat."), minutes=scene.minutes), how),
    )


def greeting(classroom: Classroom, how: Rich | str) -> Rich:
    _ = translator(classroom.language)
    hello = _("👋 Hello! I'll post the English scenes for {name} here. Each of you practises with me in private.")
    return lines(fill(hello, name=bold(classroom.name)), how)


def by_code(code: str, account: str | None, language: Language) -> Rich:
    _ = translator(language)
    if account:
        return fill(_("To start, send {code} to {account}."), code=bold(code), account=account)
    return fill(_("To start, send {code} to SceneTalk."), code=bold(code))


def group_name(group: Group, language: Language) -> str:
    _ = translator(language)
    return _("the WeCom group") if group.platform == wecom.NAME else f"“{group.title}”"
