"""A scene's opening, its goals and the role's lines."""

from bots.locales import translator
from bots.rich_text import Rich, bold, fill, italic, lines, paragraphs
from scenarios.schema import Scene
from scenarios.terms import Language, Level, Text
from tutor.lesson import Credit
from tutor.messages import Detour, Goal, Line, Progress

_MARKS = {Credit.ALONE: "✅", Credit.HELPED: "☑️", Credit.COPIED: "📖", Credit.SKIPPED: "⏭", None: "▫️"}


def opening(scene: Scene, level: Level, progress: Progress, language: Language) -> Rich:
    _ = translator(language)
    heading = fill(
        _("🎬 {title} · {level} · about {minutes} min"),
        title=bold(scene.title.say(language)),
        level=level,
        minutes=scene.minutes,
    )
    words = ", ".join(glossed(word, gloss, language) for word, gloss in scene.vocabulary.must.items())
    return paragraphs(
        lines(heading, scene.setting.say(language), fill(_("You: {role}"), role=scene.roles.user.say(language))),
        lines(bold(_("Your goals")), *(f"{n}. {goal.text.say(language)}" for n, goal in enumerate(progress.goals, 1))),
        words and fill(_("Useful words: {words}"), words=words),
        italic(_("Answer in English, and make up any details you like. Stuck? Send /hint.")),
    )


def checklist(progress: Progress, language: Language) -> Rich:
    return lines(*(f"{mark(goal)} {goal.text.say(language)}" for goal in progress.goals))


def mark(goal: Goal) -> str:
    return "👉" if goal.current and goal.credit is None else _MARKS[goal.credit]


def line_footer(line: Line, language: Language) -> Rich:
    if line.goal is None or line.progress is None:
        return ()
    if line.detour:
        _ = translator(language)
        template = _("✨ Surprise! {goal}") if line.detour is Detour.SURPRISE else _("🔍 A little more: {goal}")
        return italic(template.format(goal=line.goal.say(language)))
    done, total = line.progress.done, len(line.progress.goals)
    return italic(f"🎯 {line.goal.say(language)} {'●' * done}{'○' * (total - done)} {done}/{total}")


def glossed(word: str, gloss: Text, language: Language) -> str:
    """A gloss written as a plain string is usually Chinese, which helps only those who read it."""
    return f"{word} {gloss.say('zh')}" if language == "zh" else word
