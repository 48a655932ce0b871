"""Drills and tests: each task, its verdict, and their short opening and summary."""

from itertools import groupby

from bots.base.locales import N_, translator
from bots.base.rich_text import Rich, bold, fill, italic, join, lines, paragraphs, rich
from bots.chat.presenting import summary
from bots.chat.presenting.scene import MARKS
from scenarios.schema import IMPLIED_LINE, Scene, Stage, StageKind
from scenarios.terms import Language, Level, initials
from tutor.lesson.messages import Line, Marked, Progress, Summary
from tutor.lesson.reading import Reading, WordMark
from tutor.lesson.state import Credit, task_for
from tutor.text.usage import fills, follows, is_one_of
from tutor.text.words import has_chinese, sentences

_CHEERS = (N_("✅ That's it."), N_("✅ Right."), N_("✅ Yes."))
_MET = (Credit.ALONE, Credit.HELPED, Credit.COPIED)
_WORDS_QUOTED = 6
_LONGEST_QUOTED = 120


def opening(scene: Scene, progress: Progress, language: Language) -> Rich:
    _ = translator(language)
    heading = _("📝 {title} · tasks: {count}") if scene.test else _("🎧 {title} · tasks: {count}")
    has_role = any(stage.kind is StageKind.ROLE_PLAY for stage in scene.stages)
    return lines(
        fill(heading, title=bold(scene.title.say(language)), count=len(progress.goals)),
        scene.setting.say(language),
        fill(_("You: {role}"), role=scene.roles.user.say(language)) if has_role else None,
        italic(_("One try at each task, and no hints. You'll see the answers at the end.")) if scene.test else None,
    )


def task(stage: Stage, line: Line, language: Language, *, in_chinese: bool, meanings: bool) -> Rich:
    """With `in_chinese`, an `ask` gives its Chinese cue. What is to be heard is left out."""
    _ = translator(language)
    goals = line.progress.goals if line.progress else ()
    place = next((f"{at}/{len(goals)}" for at, goal in enumerate(goals, 1) if goal.current), "")
    if stage.kind is StageKind.ANSWER:
        return fill("🎧 {place} {goal}", place=place, goal=stage.goal.say(language))
    lead = line.text.removesuffix(IMPLIED_LINE).strip()
    if stage.kind is StageKind.ASK:
        cue = stage.goal.say("zh" if in_chinese else "en")
        wording = _("💬 {place} In English: {cue}") if has_chinese(cue) else "💬 {place} {cue}"
        own = italic(_("You may put in your own details.")) if stage.frame else None
        return lines(lead, fill(wording, place=place, cue=bold(cue)), own)
    heading = fill("🗣 {place} {goal}", place=place, goal=stage.goal.say(language))
    is_short = len(stage.passage_text) <= _LONGEST_QUOTED
    chinese = "".join(each.zh or "" for each in stage.passage) if meanings and is_short else None
    if stage.by_heart:
        return lines(lead, heading, initials(stage.passage_text), chinese)
    return lines(lead, heading, bold(stage.passage_text) if is_short else stage.passage_text, chinese)


def verdict(stage: Stage, marked: Marked, language: Language, *, variant: int) -> Rich:
    _ = translator(language)
    if stage.kind is StageKind.READ:
        return _reading(stage, marked, language)
    tries = (marked.answer or "", *sentences(marked.answer or ""))
    is_an_example = any(is_one_of(each, (example.en for example in stage.examples)) for each in tries)
    if marked.credit in _MET and stage.kind is StageKind.ASK and not (is_an_example or marked.has_errors):
        # An error may have gone unnoticed, so their own wording is never called right.
        if follows(marked.answer or "", stage.model_answer.en) or any(fills(each, stage.frame) for each in tries):
            return rich(_("👍 The meaning is right."))
        return fill(_("👍 The meaning is right. I'd say: {answer}"), answer=bold(stage.model_answer.en))
    if marked.credit and not stage.has_model_answer:
        return rich(_("👍 Thank you.") if marked.credit in _MET else _("⏭ Skipped."))
    if marked.credit in _MET:
        return rich(_("👍 The meaning is right.") if marked.has_errors else _(_CHEERS[variant % len(_CHEERS)]))
    if marked.credit:
        wording = _("❌ Not this time. You could say: {answer}")
        skipped = _("⏭ Let's move on. Next time, you could say: {answer}")
        return fill(skipped if marked.credit is Credit.SKIPPED else wording, answer=bold(stage.model_answer.en))
    if marked.points:
        lacking = (point.about.say(language) for at, point in enumerate(stage.points) if at not in marked.points)
        return fill(_("🔁 That's part of it. Still missing: {points}"), points=", ".join(lacking))
    if stage.kind is StageKind.ANSWER:
        return rich(_("🔁 Not quite. Here it is again."))
    return rich(_("🔁 That doesn't quite say it. Try once more."))


def _reading(stage: Stage, marked: Marked, language: Language) -> Rich:
    _, reading = translator(language), marked.reading
    if marked.credit is Credit.SKIPPED:
        return rich(_("⏭ Skipped."))
    if reading is None:
        other = _("That isn't the text above, so I can't mark it.")
        return rich(f"❌ {other}" if marked.credit else f"🔁 {other} {_('Please read it aloud, or send /skip.')}")
    if reading.has_more and not marked.credit:
        rest = " ".join(stage.passage_text.split()[reading.reached :][:_WORDS_QUOTED])
        return fill(_("⏸ That's part of the passage. Go on from “{words} …”, or send /skip."), words=bold(rest))
    sign = MARKS[marked.credit] if marked.credit else "🔁"
    again = _("Try it once more.") if stage.by_heart else _("Try it once more. To hear it slowly, send /repeat.")
    return lines(
        fill("{sign} {figures}", sign=sign, figures=reading_figures(reading, language)),
        marked_passage(stage.passage_text, reading, language) if reading.share < 1 else None,
        None if marked.credit else again,
    )


def reading_figures(reading: Reading, language: Language) -> Rich:
    _ = translator(language)
    if reading.typed:
        counted = _("Typed, not read aloud: {count} of {total} words. To practise reading, send a voice note.")
    else:
        counted = _("I heard every word.") if reading.share == 1 else _("I heard {count} of {total} words.")
    pace = reading.pace and fill(_("Pace: {count} words a minute."), count=reading.pace)
    return join(" ", (fill(counted, count=reading.count(WordMark.READ), total=reading.judged), pace or None))


def marked_passage(passage: str, reading: Reading, language: Language) -> Rich:
    """The brackets carry the marks where a platform has no styles."""
    _, pieces = translator(language), []
    for mark, run in groupby(zip(passage.split(), reading.shown, strict=True), lambda each: each[1]):
        text = " ".join(word for word, _mark in run)
        pieces.append({WordMark.UNCLEAR: bold(f"[{text}]"), WordMark.MISSED: italic(f"⟨{text}⟩")}.get(mark, rich(text)))
    unclear = _("[ ] typed differently") if reading.typed else _("[ ] work on this")
    key = {WordMark.UNCLEAR: unclear, WordMark.MISSED: _("⟨ ⟩ left out")}
    return lines(join(" ", pieces), italic(" · ".join(text for mark, text in key.items() if mark in reading.shown)))


def result(scene: Scene, outcome: Summary, language: Language) -> Rich:
    """A test goes through every task. A drill has marked each already, so it lists only what to come back to."""
    _ = translator(language)
    met = sum(each.credit in _MET for each in outcome.tasks)
    typed = sum(each.credit is Credit.TYPED for each in outcome.tasks)
    total = len(outcome.tasks) + sum(goal.credit is None for goal in outcome.progress.goals)
    total -= 0 if scene.test or typed == total else typed
    heading = fill(_("🏁 {title}: {met} of {total}"), title=bold(outcome.title.say(language)), met=met, total=total)
    passing = {True: _("🎉 Passed!"), False: _("Not passed this time."), None: None}[outcome.passed]
    listed = [each for each in outcome.tasks if scene.test or each.credit not in (Credit.ALONE, Credit.TYPED)]
    return paragraphs(
        lines(
            heading,
            passing if outcome.completed else _("You stopped before the end."),
            fill(_("⌨️ Typed instead of read aloud, and not counted: {count}"), count=typed) if typed else None,
        ),
        (paragraphs if scene.test else lines)(*(reviewed(scene, each, outcome.level, language) for each in listed)),
        summary.corrections(outcome, language),
    )


def reviewed(scene: Scene, marked: Marked, level: Level, language: Language) -> Rich:
    _, played, sign = translator(language), task_for(scene, marked.key), MARKS[marked.credit]
    kind = scene.kind_of(marked.key.partition("/")[0])
    if kind is StageKind.READ and isinstance(played, Stage):
        text, reading = played.passage_text, marked.reading
        if not (scene.test and reading):
            return rich(f"{sign} {text if len(text) <= _LONGEST_QUOTED else played.goal.say(language)}")
        figures = fill("{sign} {figures}", sign=sign, figures=reading_figures(reading, language))
        return lines(figures, marked_passage(text, reading, language) if reading.share < 1 else None)
    asked = played.line(level).en if kind is StageKind.ANSWER else played.goal.say(language)
    right = bold(played.model_answer.en)
    if not played.has_model_answer:
        return rich(f"{sign} {asked}")
    if not scene.test:
        return fill("{sign} {asked} → {answer}", sign=sign, asked=asked, answer=right)
    return lines(
        f"{sign} {asked}",
        fill(_("You said: {answer}"), answer=marked.answer) if marked.answer else None,
        None if marked.credit in _MET else fill(_("You could say: {answer}"), answer=right),
    )
