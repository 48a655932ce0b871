"""The summary: one message worth keeping."""

from collections import Counter

from bots.base.locales import N_, translator
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs, rich
from bots.chat.presenting.corrections import error_name
from bots.chat.presenting.mistakes import briefly, for_a_beginner
from bots.chat.presenting.scene import glossed, mark
from bots.chat.presenting.talk import amount_said
from scenarios.listing import Listing
from scenarios.schema import FREE_TALK
from scenarios.terms import Language, Level
from tutor.lesson.messages import Critique, Goal, Summary
from tutor.lesson.mistakes import by_kind
from tutor.lesson.state import Credit
from tutor.profile.recommendation import Reason, Recommendation

_HOW = {
    Credit.HELPED: N_("with help"),
    Credit.COPIED: N_("repeated after me"),
    Credit.TYPED: N_("typed, not read aloud"),
    Credit.MISSED: N_("tried, but missed"),
    Credit.SKIPPED: N_("skipped"),
    Credit.DROPPED: N_("no longer needed"),
    None: N_("not done"),
}
_REASONS = {
    Reason.WEAK_POINT: N_("It practises something you're working on: {name}."),
    Reason.NEW: N_("You haven't tried it yet, and it's within your reach."),
    Reason.UNMASTERED: N_("Last time some goals got away. See how many you can meet on your own now."),
    Reason.FAVOURITE: N_("It's one of your favourites."),
    Reason.LONG_AGO: N_("It's the one you played longest ago."),
}


def summary(result: Summary, language: Language) -> Rich:
    _ = translator(language)
    heading = _("🏁 Scene complete: {title}") if result.completed else _("🏁 Scene ended: {title}")
    is_talk = result.scene_id == FREE_TALK
    return paragraphs(
        lines(
            fill("🏁 {title}" if is_talk else heading, title=bold(result.title.say(language))),
            _verdict(result, language),
        ),
        amount_said(result, language) if is_talk else _goals(result, language),
        None if is_talk else _levels(result, language),
        _section(_("Where it was hard"), *_difficulties(result, language)),
        corrections(result, language),
        _section(_("Not wrong, but more natural"), *(_rewrite(each.said, each.better) for each in result.phrasings)),
        _section(_("Words and patterns"), *_language_used(result, language)),
        _critique(result.critique, language) if result.critique else None,
    )


def play_next(scene: Listing, language: Language) -> Rich:
    _ = translator(language)
    return fill(_("Play next: {title} (/scene {id})"), title=bold(scene.title.say(language)), id=scene.scene_id)


def next_scene(recommended: Recommendation, language: Language) -> Rich:
    _ = translator(language)
    scene, weak_point = recommended.scene, recommended.weak_point
    return lines(
        play_next(scene, language),
        fill(_(_REASONS[recommended.reason]), name=error_name(weak_point, language) if weak_point else ""),
    )


def corrections(result: Summary, language: Language) -> Rich:
    _ = translator(language)
    listed = for_a_beginner if result.level.rank <= Level.A2.rank else briefly
    return _section(_("Corrections"), listed(by_kind(result.corrections, result.focus), language))


def _section(title: str, *items: Rich | str | None) -> Rich:
    return lines(bold(title), *items) if any(items) else ()


def _verdict(result: Summary, language: Language) -> str | None:
    _ = translator(language)
    credits = [goal.credit for goal in result.progress.goals]
    if result.left:
        return _("You ended the conversation early, so the scene doesn't count as finished.")
    if credits and all(credit is Credit.ALONE for credit in credits):
        return _("You met every goal on your own.")
    if result.level is Level.A1 and (Credit.ALONE in credits or Credit.HELPED in credits):
        return _("You made yourself understood in English, and that is the hardest part.")
    return None


def _levels(result: Summary, language: Language) -> Rich:
    _ = translator(language)
    mixed = _("You played this at levels {easiest} to {hardest}, so it counts as {easiest}.")
    return fill(mixed, easiest=result.level, hardest=result.harder_levels[-1]) if result.harder_levels else ()


def _goals(result: Summary, language: Language) -> Rich:
    _ = translator(language)
    counts = Counter(goal.credit for goal in result.progress.goals)
    alone, helped = counts[Credit.ALONE], counts[Credit.HELPED] + counts[Credit.COPIED]
    title = _("Goals met: {met} of {total} ({alone} on your own, {helped} with help)").format(
        met=alone + helped, total=counts.total(), alone=alone, helped=helped
    )
    return _section(title, *(_goal(goal.but(current=False), language) for goal in result.progress.goals))


def _goal(goal: Goal, language: Language) -> Rich:
    _ = translator(language)
    text = f"{mark(goal)} {goal.text.say(language)}"
    return rich(text) if goal.credit is Credit.ALONE else fill(_("{goal} ({how})"), goal=text, how=_(_HOW[goal.credit]))


def _difficulties(result: Summary, language: Language) -> list[Rich]:
    return [
        fill("• {goal} → {answer}", goal=each.goal.say(language), answer=bold(each.model_answer))
        for each in result.difficulties
    ]


def _rewrite(said: str, better: str) -> Rich:
    return lines(f"• {said}", fill("→ {better}", better=bold(better)))


def _language_used(result: Summary, language: Language) -> list[Rich]:
    _ = translator(language)
    missed = [glossed(word, gloss, language) for word, gloss in result.words_missed.items()]
    rows = [
        (_("Words you used: {items}"), ", ".join(result.words_used)),
        (_("🌟 Bonus words, well done: {items}"), ", ".join(result.bonus_words)),
        (_("Patterns you used: {items}"), " / ".join(result.patterns_used)),
        (_("Words to try next time: {items}"), ", ".join(missed)),
    ]
    return [fill(template, items=items) for template, items in rows if items]


def _critique(critique: Critique, language: Language) -> Rich:
    _ = translator(language)
    return _section(
        _("An observer's view"),
        fill(_("Structure: {view}"), view=critique.structure),
        fill(_("Specifics: {view}"), view=critique.specifics),
        fill(_("Register: {view}"), view=critique.tone),
        _("Your weakest answer, rewritten:"),
        _rewrite(critique.rewrite.said, critique.rewrite.better),
    )
