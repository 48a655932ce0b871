"""What a learner does next. `/play` and the button under a summary both ask here, so they agree."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date, datetime, time

from bots.base.locales import N_, translator
from bots.base.messages import Choice, Outgoing
from bots.base.rich_text import Rich, bold, fill, lines, rich
from bots.chat.conversation import Conversation
from bots.chat.courses import chosen_course, suitable_scenes
from bots.chat.events import SceneFinished
from bots.chat.exam_plan import step_due, step_name
from bots.chat.presenting.summary import next_scene, play_next
from bots.chat.state import Lifetime, Slot
from scenarios.listing import Listing
from scenarios.terms import Language, Level
from storage.classroom import attempts
from storage.learner import cards, profiles, scene_copies
from tutor.lesson.coursework import work_done
from tutor.profile import Play, Profile
from tutor.profile.course_path import Place, Purpose, ahead, next_place
from tutor.profile.recommendation import recommend

LAST_REVIEW = Slot("last_review", date, Lifetime.CHAT)
"""Review comes first only once a day, so that a backlog of cards never holds up the course."""

_PURPOSES = {
    Purpose.LEARN: N_("{course}, unit {number} of {count}."),
    Purpose.REVISE: N_("A little more practice, and then you can take the check of unit {number} again."),
    Purpose.CHECK: N_("It has no hints. Pass it, and unit {number} is done."),
}


@dataclass(frozen=True)
class NextStep:
    choice: Choice
    why: Rich
    """For the foot of a summary."""
    foreword: Rich = ()
    """What `/play` says first, where the step might surprise them."""


@dataclass(frozen=True)
class Standpoint:
    """A scene that has just been finished is in this profile, though not yet in the database."""

    chat: Conversation
    profile: Profile
    level: Level
    language: Language
    finished: SceneFinished | None


def onward(chat: Conversation) -> Choice:
    """Back to whatever is open, or else on to a scene."""
    _ = chat.gettext
    if chat.open and chat.open.scene.is_free:
        return Choice(label=_("💬 Back to our talk"), command="/talk")
    return Choice(label=_("▶️ Back to the scene") if chat.open else _("▶️ Start one for me"), command="/play")


async def standpoint(
    chat: Conversation,
    finished: SceneFinished | None = None,
    level: Level | None = None,
    language: Language | None = None,
) -> Standpoint:
    profile = await profiles.current(chat.services.database.pool, chat.learner.id)
    if finished:
        play = Play.of(profile.through + 1, chat.services.now(), finished.summary, finished.lesson.corrections)
        profile = profile.after([play])
    level = level or chat.learner.choices.level or Level.A1
    return Standpoint(chat, profile, level, language or chat.language, finished)


async def next_step(at: Standpoint) -> NextStep:
    for source in _SOURCES:
        if step := await source(at):
            return step
    return _any_scene(at)


async def with_next_steps(
    chat: Conversation, summary: Outgoing, finished: SceneFinished, level: Level, language: Language, *more: Choice
) -> Outgoing:
    _ = chat.gettext
    if finished.makes_way:
        return summary
    step = await next_step(await standpoint(chat, finished, level, language))
    browse = [Choice(label=_("📚 All scenes"), command="/scenes")]
    if chat.services.catalogue.courses:
        browse.append(Choice(label=_("📘 Courses"), command="/courses"))
    return summary.but(footer=step.why, choices=((step.choice,), (*more, *browse)))


def today(chat: Conversation) -> date:
    return chat.services.now().astimezone(chat.learner.zone).date()


async def _due_review(at: Standpoint) -> NextStep | None:
    """Today's new cards wait until tomorrow."""
    _, chat = translator(at.language), at.chat
    midnight = datetime.combine(today(chat), time(), chat.learner.zone)
    if chat.state.get(LAST_REVIEW) == midnight.date():
        return None
    if not await cards.count_due(chat.services.database.pool, chat.learner.id, midnight):
        return None
    choice = Choice(label=chat.gettext("🔁 Quick review"), command="/review")
    return NextStep(choice, rich(_("Next: a quick review of what is due (/review)")))


async def _class_work(at: Standpoint) -> NextStep | None:
    _, chat, last, db = translator(at.language), at.chat, at.finished, at.chat.services.database.pool
    is_handed_in = last and work_done(last.scene, last.lesson, reached_end=last.summary.completed).finished
    for owed in await attempts.still_owed(db, chat.learner.id, chat.services.now()):
        if not (last and is_handed_in and owed.scene_id == last.scene.scene_id):
            title = (await scene_copies.load(db, owed.scene_digest)).title
            why = fill(_("Next: {title}, for your class (/today)"), title=bold(title.say(at.language)))
            choice = Choice(label=f"📣 {title.say(chat.language)}", command=f"/join {owed.code}")
            return NextStep(choice, why, rich(chat.gettext("📣 First, your class's scene.")))
    return None


async def _exam_step(at: Standpoint) -> NextStep | None:
    chat = at.chat
    if (plan := await step_due(chat.services.database.pool, chat.learner, chat.services.now())) is None:
        return None
    choice = Choice(label=f"📝 {step_name(plan.exam, plan.parts[0], chat.language)}", command=plan.command)
    return NextStep(choice, rich(plan.countdown(at.language)), rich(plan.countdown(chat.language)))


async def course_step(at: Standpoint) -> NextStep | None:
    _, catalogue, chosen = translator(at.language), at.chat.services.catalogue, chosen_course(at.chat)
    if not (chosen and (place := next_place(catalogue, chosen, at.profile, at.level))):
        return None
    scene_id, purpose = place.step
    scene, course = catalogue.listings[scene_id], place.course
    where = fill(
        _(_PURPOSES[purpose]), course=course.title.say(at.language), number=place.number, count=len(course.units)
    )
    news = _why_this_course(at, place, [each.unit.level for each in ahead(chosen, at.profile, at.level)])
    choice = Choice(label=f"▶️ {scene.title.say(at.chat.language)}", command=f"/scene {scene_id}")
    return NextStep(choice, lines(play_next(scene, at.language), news or where), news)


def _why_this_course(at: Standpoint, place: Place, levels_ahead: list[Level]) -> Rich:
    """Said once, as they come to a course that they did not choose, or to the middle of one that they did."""
    _, course, chosen = translator(at.language), place.course, chosen_course(at.chat)
    if chosen is None or any(course.lesson_id(unit) in at.profile.scenes for unit in course.units) or place.is_begun:
        return ()
    if course is not chosen and levels_ahead:
        text = _("{chosen} goes on at {needed}, so we'll build up to it with {course}. To choose, send /courses.")
    elif course is not chosen:
        text = _("After {chosen}, I suggest {course}. To choose another, send /courses.")
    elif place.number > 1:
        text = _("At {level}, unit {number} of {course} is the place to start. To see them all, send /course.")
    else:
        return ()
    names = {"chosen": bold(chosen.title.say(at.language)), "course": bold(course.title.say(at.language))}
    return fill(text, **names, needed="".join(levels_ahead[:1]), level=at.level, number=place.number)


def fitting_scenes(at: Standpoint) -> list[Listing]:
    """New ones first, then those nearest to their level, then those of their course."""
    course, course_of = chosen_course(at.chat), at.chat.services.catalogue.course_of

    def misfit(scene: Listing) -> tuple[bool, int, bool]:
        is_played, apart = scene.scene_id in at.profile.scenes, abs(scene.level.rank - at.level.rank)
        return is_played, apart, course_of.get(scene.scene_id) is not course

    return sorted(suitable_scenes(at.chat), key=misfit)


def _any_scene(at: Standpoint) -> NextStep:
    recommended = recommend(suitable_scenes(at.chat), at.profile, at.level)
    scene = recommended.scene
    choice = Choice(label=f"▶️ {scene.title.say(at.chat.language)}", command=f"/scene {scene.scene_id}")
    return NextStep(choice, next_scene(recommended, at.language))


_SOURCES: tuple[Callable[[Standpoint], Awaitable[NextStep | None]], ...] = (
    _due_review,
    _class_work,
    _exam_step,
    course_step,
)
"""The first that has something wins."""
