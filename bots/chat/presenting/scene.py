"""A scene's opening, its goals and the role's lines."""

from bots.base.locales import translator
from bots.base.rich_text import Rich, bold, fill, italic, lines, paragraphs
from bots.chat.presenting.corrections import error_name, tip
from scenarios.schema import Scene
from scenarios.terms import Language, Text
from tutor.lesson.messages import Detour, Goal, Line, Progress
from tutor.lesson.state import Brief, Credit, Lesson

MARKS = {
    Credit.ALONE: "✅",
    Credit.HELPED: "☑️",
    Credit.COPIED: "📖",
    Credit.TYPED: "⌨️",
    Credit.MISSED: "❌",
    Credit.SKIPPED: "⏭",
    Credit.DROPPED: "↪️",
    None: "▫️",
}


def opening(scene: Scene, lesson: Lesson, progress: Progress, language: Language) -> Rich:
    _ = translator(language)
    heading = fill(
        _("🎬 {title} · {level} · about {minutes} min"),
        title=bold(scene.title.say(language)),
        level=lesson.level,
        minutes=scene.minutes,
    )
    words = ", ".join(glossed(word, gloss, language) for word, gloss in scene.vocabulary.must.items())
    return paragraphs(
        lines(heading, scene.setting.say(language), fill(_("You: {role}"), role=scene.roles.user.say(language))),
        lines(bold(_("Your goals")), *(f"{n}. {goal.text.say(language)}" for n, goal in enumerate(progress.goals, 1))),
        words and fill(_("Useful words: {words}"), words=words),
        _focus(lesson.brief, language),
        italic(_("Answer in English, and make up any details you like. Stuck? Send /hint.")),
    )


def _focus(brief: Brief, language: Language) -> Rich:
    """One weak point is as much as anyone can attend to while speaking."""
    _ = translator(language)
    template = _("🔦 Your focus: {name}. {tip}")
    return lines(
        *(
            fill(template, name=bold(error_name(kind, language)), tip=tip(kind, language))
            for kind in brief.weak_points[:1]
        ),
        fill(_("🔁 Try to use: {words}"), words=", ".join(brief.due_words)) if brief.due_words else None,
    )


def checklist(progress: Progress, language: Language) -> Rich:
    return lines(*(f"{mark(goal)} {goal.text.say(language)}" for goal in progress.goals))


def mark(goal: Goal) -> str:
    return "👉" if goal.current and goal.credit is None else MARKS[goal.credit]


def subtitle(line: Line, lesson: Lesson) -> str | None:
    said = lesson.last_line
    return said.zh if said and said.en == line.text else None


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
