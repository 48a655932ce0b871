"""Brings the profile up to date after a scene, announces what has changed, and keeps the help that was seen."""

from datetime import datetime, timedelta

from bots.base.locales import translator
from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import Rich, bold, fill, paragraphs
from bots.chat.conversation import Conversation
from bots.chat.events import SceneFinished, TurnEnded
from bots.chat.presenting.corrections import error_name
from bots.chat.replies import announce
from bots.chat.services import Services
from scenarios.course import LESSON_SUFFIX
from scenarios.schema import FREE_TALK, Scene
from scenarios.terms import ErrorType, Language, Level
from storage.db.database import Effect, Queries
from storage.learner import help_seen, learners, profiles, results
from storage.learner.learners import Learner
from storage.queue.errands import Errand
from tutor.lesson.coursework import work_done
from tutor.lesson.policy import seen_help
from tutor.lesson.state import Help, Lesson
from tutor.profile import PLACEMENT_ID, Profile
from tutor.profile.level import level_after

ERRAND = "profile"
_PLAYS_CONSIDERED = 100
_HELP_AFTER_FINISHING, _HELP_AFTER_STOPPING = timedelta(hours=12), timedelta(days=7)


async def after_scene(chat: Conversation, finished: SceneFinished) -> None:
    scene, lesson, summary = finished.scene, finished.lesson, finished.summary
    chat.schedule(ERRAND)
    if lesson.help != Help() and not scene.is_free:
        shown = seen_help.with_help(lesson, english=[each.model_answer for each in summary.difficulties])
        _keep_help(chat, scene, shown, finished=work_done(scene, lesson, reached_end=summary.completed).finished)


async def keep_help(chat: Conversation, ended: TurnEnded) -> None:
    """For their next play of the scene, however this one ends."""
    if chat.open and chat.open.lesson.help != Help() and not chat.open.scene.is_free:
        _keep_help(chat, chat.open.scene, chat.open.lesson, finished=False)


async def update_later(services: Services, errand: Errand) -> Effect:
    return lambda db: update(db, errand.learner.id, services.now())


async def update(db: Queries, learner_id: int, now: datetime) -> None:
    """Under the learner's lock. A second run finds nothing new, and so does nothing."""
    before = await profiles.stored(db, learner_id)
    profile = before.after(await results.plays(db, learner_id, after=before.through))
    if profile == before:
        return
    learner = await learners.load(db, learner_id)
    news = [_mastered(kind, learner.language) for kind in profile.mastered if kind not in before.mastered]
    if move := await _level_move(db, learner, profile):
        await learners.change_choices(db, learner, learner.choosing(level=move[1]))
        profile = profile.but(level_since=profile.through)
        news.append(_moved(*move, learner.language))
    await profiles.save(db, learner_id, profile)
    if news:
        await announce(db, learner_id, [Outgoing(kind=Kind.NOTICE, body=paragraphs(*news))], now)


def _keep_help(chat: Conversation, scene: Scene, lesson: Lesson, *, finished: bool) -> None:
    kept = seen_help.for_next_play(scene, lesson, finished=finished)
    until = chat.services.now() + (_HELP_AFTER_FINISHING if finished else _HELP_AFTER_STOPPING)
    chat.on_commit(lambda db: help_seen.save(db, chat.learner.id, scene.scene_id, kept, until))


async def _level_move(db: Queries, learner: Learner, profile: Profile) -> tuple[Level, Level] | None:
    latest = await results.plays(db, learner.id, after=profile.level_since, latest=_PLAYS_CONSIDERED)
    plays = [play for play in latest if play.scene_id not in (PLACEMENT_ID, FREE_TALK)]
    plays = [play for play in plays if not play.scene_id.endswith(LESSON_SUFFIX)]  # its answers were just shown
    if not plays:
        return None
    level = learner.choices.level or plays[-1].level
    moved = level_after(level, plays, learner.zone)
    return (level, moved) if moved is not level else None


def _mastered(kind: ErrorType, language: Language) -> Rich:
    _ = translator(language)
    text = _("🎉 {name}: mastered! This used to trip you up, and now you've had it right in three scenes.")
    return fill(text, name=bold(error_name(kind, language)))


def _moved(old: Level, new: Level, language: Language) -> Rich:
    _ = translator(language)
    if new.rank > old.rank:
        text = _("⬆️ You've been at ease in {old} for days, so your level is now {new}. Too soon? Send /level {old}.")
    else:
        text = _("🌱 {old} has been hard work lately, so let's build up at {new}. Rather stay? Send /level {old}.")
    return fill(text, old=old, new=bold(new))
