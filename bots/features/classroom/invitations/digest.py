"""What the group is told of a day: how many finished, and something to learn. It names and quotes nobody."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta

import structlog

from bots.base.locales import translator
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.chat.services import Services
from bots.features.classroom.invitations.posts import queue_digest
from bots.features.classroom.reports.phrases import say_goal
from scenarios.schema import Scene, Task
from scenarios.terms import Language
from storage.classroom import attempts, classes, invitations
from storage.classroom.attempts import Attempt
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation
from storage.db.database import Queries
from storage.learner import scene_copies

STALE_AFTER = timedelta(hours=12)
"""After longer downtime a digest is no longer news, and would come on the heels of the next."""

CROWD = 3
"""A figure or a difficulty that fewer people share could be traced to one of them."""

log = structlog.get_logger()


async def queue_digests(services: Services) -> None:
    now = services.now()
    for invitation in await invitations.due_for_digest(services.database.pool, now - STALE_AFTER, now):
        await services.right_of_way.give()
        try:
            await _queue(services, invitation)
        except Exception:  # one class's fault must not hold up the others
            log.exception("a digest could not be queued", classroom=invitation.class_id)


async def latest_digest(services: Services, classroom: Classroom) -> Rich | None:
    """Of the last day that has closed."""
    pool = services.database.pool
    invitation = await invitations.last_closed(pool, classroom.id, services.now())
    return await digest_of(pool, classroom, invitation) if invitation else None


async def digest_of(db: Queries, classroom: Classroom, invitation: Invitation) -> Rich:
    _ = translator(classroom.language)
    scene = await scene_copies.load(db, invitation.scene_digest)
    in_time = [each for each in await attempts.at(db, [invitation.id]) if each.played_at <= invitation.closes_at]
    finished = [each for each in in_time if each.finished]
    heading = fill("📊 {name} · {title}", name=classroom.name, title=bold(scene.title.say(classroom.language)))
    return paragraphs(
        lines(heading, *_praise(finished, classroom.language)),
        _worth_keeping(_hardest_task(scene, in_time), classroom.language),
        fill(_("It's not too late to play: send {code} to SceneTalk in a private chat."), code=bold(invitation.code)),
    )


async def _queue(services: Services, invitation: Invitation) -> None:
    pool = services.database.pool
    if classroom := await classes.get(pool, invitation.class_id):
        text = await digest_of(pool, classroom, invitation)
        async with services.database.transaction() as db:
            if await classes.lock(db, classroom.id) and await invitations.claim_digest(db, invitation.id):
                await queue_digest(db, invitation, text, services.now())


def _praise(finished: Sequence[Attempt], language: Language) -> list[Rich | str]:
    _ = translator(language)
    if not finished:
        return [_("This scene is still waiting for its first finisher. Will it be you?")]
    if len(finished) == 1:
        return [_("🎉 1 person finished. Well done!")]
    said: list[Rich | str] = [fill(_("🎉 {count} people finished. Well done!"), count=len(finished))]
    if len(finished) >= CROWD:
        said.append(fill(_("Together you met {count} goals."), count=sum(each.work.met for each in finished)))
    speakers = [each.spoken_seconds for each in finished if each.spoken_seconds]
    if len(speakers) >= CROWD and (minutes := round(sum(speakers) / 60)) > 1:
        said.append(fill(_("You spoke English aloud for {minutes} minutes."), minutes=minutes))
    return said


def _hardest_task(scene: Scene, tries: Sequence[Attempt]) -> Task | None:
    struggles = {(each.learner_id, snag.goal) for each in tries for snag in each.work.snags}
    people = Counter(goal for _, goal in struggles)
    hardest = max(scene.steps.values(), key=lambda step: people[step.goal])
    is_the_one = sum(step.goal == hardest.goal for step in scene.steps.values()) == 1  # exercises share their goals
    return hardest if people[hardest.goal] >= CROWD and is_the_one and hardest.has_model_answer else None


def _worth_keeping(task: Task | None, language: Language) -> Rich | None:
    _ = translator(language)
    if task is None:
        return None
    heading = fill(_("💡 A sentence worth keeping, for “{goal}”:"), goal=say_goal(task.goal, language))
    return lines(heading, bold(task.model_answer.en))
