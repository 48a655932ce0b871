"""A `talk` stage: its card, its clock, and what was made of the talk."""

from bots.base.locales import N_, translator
from bots.base.rich_text import Rich, bold, fill, italic, join, lines
from scenarios.schema import Scene, Stage
from scenarios.terms import Language
from tutor.exams.formats import FORMATS
from tutor.lesson.messages import Listened
from tutor.lesson.monologue import LONG_TURN, Flaw, Monologue, time_limit
from tutor.lesson.state import Lesson
from tutor.lesson.timing import Timing

FLAWS = {
    Flaw.SILENT: N_("There was next to nothing to mark."),
    Flaw.CHINESE: N_("Too much of it was in Chinese."),
    Flaw.REPEATED: N_("It mostly repeats itself, the question or an earlier answer."),
    Flaw.OFF_TOPIC: N_("It doesn't seem to answer this question."),
}


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def part_name(scene: Scene, part: int, language: Language) -> str:
    known = FORMATS[scene.exam].parts.get(part) if scene.exam else None
    _ = translator(language)
    numbered = _("Part {number}").format(number=part)
    return f"{numbered} · {known.title.say(language)}" if known else numbered


def heading(scene: Scene, lesson: Lesson, language: Language) -> Rich:
    """Over the first task of each part of a paper."""
    stage = scene.stage(lesson.step)
    opens_it = stage is next(each for each in scene.stages if each.part == stage.part) and not lesson.follow_ups
    return bold(part_name(scene, stage.part, language)) if scene.exam and opens_it else ()


def card(stage: Stage, lesson: Lesson, language: Language) -> Rich:
    _, limit = translator(language), time_limit(stage, is_follow_up=bool(lesson.follow_ups))
    if limit < LONG_TURN:
        goal = None if lesson.follow_ups or stage.has_implied_goal else f"🗂 {stage.goal.say(language)}"
        return lines(goal, italic(_("⏱ One message, of up to {seconds} s.").format(seconds=limit)))
    how = _("⏱ Speak for up to {time}, in one voice note or several. To finish, say “That's all”.")
    return lines(
        fill("🗂 {goal}", goal=bold(stage.goal.say(language))),
        *(f"• {point.about.say(language)}" for point in stage.points),
        italic(how.format(time=clock(limit))),
    )


def preparation(stage: Stage, language: Language) -> Rich:
    _ = translator(language)
    wording = _("You have {seconds} s to prepare. I'll say when, or start as soon as you're ready.")
    return italic(wording.format(seconds=stage.prepare)) if stage.prepare else ()


def listened(scene: Scene, message: Listened, language: Language) -> Rich:
    _, talk = translator(language), message.monologue
    if not talk.is_over:
        going_on = _("🎙 That's about {used} of {limit}. Go on, or say “That's all”.")
        return fill(going_on, used=clock(talk.seconds), limit=clock(talk.limit))
    cut = fill(_("⏱ Time was up at “… {words}”."), words=" ".join(talk.text.split()[-5:])) if talk.was_cut else None
    if scene.test:
        return lines(cut)
    if talk.flaw:
        return lines(cut, f"❌ {_(FLAWS[talk.flaw])}")
    figures = delivery(len(talk.words), talk.spoken_words, talk.spoken.seconds, len(talk.spoken.pauses), language)
    return lines(cut, figures, points(scene, message.key, talk, language))


def delivery(words: int, spoken_words: int, seconds: float, pauses: int, language: Language) -> Rich:
    _ = translator(language)
    if not (pace := Timing(seconds=seconds).pace(spoken_words)):
        return fill(_("Words: {count}."), count=words)
    spoken = _("You spoke {count} words in {time}, or {pace} a minute. Pauses of a second or more: {pauses}.")
    return fill(spoken, count=spoken_words, time=clock(seconds), pace=pace, pauses=pauses)


def points(scene: Scene, key: str, talk: Monologue, language: Language) -> Rich:
    """A fact that was left out is given."""
    _, listed = translator(language), scene.stage(key).points if key in scene.steps else ()
    made = [listed[at].about.say(language) for at in talk.points]
    lacking = [join(" → ", (listed[at].about.say(language), *listed[at].facts[:1])) for at in talk.missed or ()]
    unsure = [] if talk.missed is not None else [each.about.say(language) for each in listed]
    unsure = [each for each in unsure if each not in made]
    return lines(
        fill(_("✅ You covered: {points}"), points=join("; ", made)) if made else None,
        fill(_("▫️ I didn't catch: {points}"), points=join("; ", lacking)) if lacking else None,
        fill(_("❔ Check for yourself that you covered: {points}"), points=join("; ", unsure)) if unsure else None,
    )
