"""The scene that a learner is offered next."""

from bots.base.messages import Choice, Outgoing
from bots.chat.conversation import Conversation
from bots.chat.events import SceneFinished
from bots.chat.presenting.summary import next_scene
from scenarios.terms import Language, Level
from storage.learner import profiles
from tutor.profile import Play
from tutor.profile.recommendation import Recommendation, recommend


def onward(chat: Conversation) -> Choice:
    """Back to whatever is open, or else on to a scene."""
    _ = chat.gettext
    if chat.open and chat.open.scene.is_free:
        return Choice(label=_("💬 Back to our talk"), command="/talk")
    return Choice(label=_("▶️ Back to the scene") if chat.open else _("▶️ Start one for me"), command="/play")


async def recommendation(chat: Conversation, level: Level, finished: SceneFinished | None = None) -> Recommendation:
    """A scene that has just been finished is not yet in the stored profile."""
    profile = await profiles.current(chat.services.database.pool, chat.learner.id)
    if finished:
        play = Play.of(profile.through + 1, chat.services.now(), finished.summary, finished.lesson.corrections)
        profile = profile.after([play])
    return recommend(chat.services.catalogue.browsable, profile, level)


async def with_next_steps(
    chat: Conversation, summary: Outgoing, finished: SceneFinished, level: Level, language: Language, *more: Choice
) -> Outgoing:
    _ = chat.gettext
    if finished.makes_way:
        return summary
    following = await recommendation(chat, level, finished)
    scene = following.scene
    choices = (
        (Choice(label=f"▶️ {scene.title.say(chat.language)}", command=f"/scene {scene.scene_id}"),),
        (*more, Choice(label=_("📚 All scenes"), command="/scenes")),
    )
    return summary.but(footer=next_scene(following, language), choices=choices)
