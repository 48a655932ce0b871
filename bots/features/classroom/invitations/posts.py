"""What a group is sent, and how it is queued in the transaction that gives rise to it. Also the teachers' alerts."""

from datetime import datetime, timedelta

from bots.base.locales import N_, translator
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.base.times import say_day, say_moment
from bots.features.classroom.invitations import wecom
from bots.features.classroom.members import tell_teachers
from bots.features.classroom.reports.phrases import SPEAK_IT
from bots.features.classroom.timetable import Planned
from scenarios.terms import Language
from storage.classroom import class_groups, class_people, class_posts, classes, invitations
from storage.classroom.class_groups import Group
from storage.classroom.class_posts import Draft, PostKind
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation, Terms
from storage.db.database import Queries
from storage.queue import errands

HAND_OVER = "hand over an invitation"
DIGEST_LIFE = timedelta(hours=20)
"""Under a day, so that an outage never leaves two of them waiting."""
GREETING_LIFE = timedelta(hours=1)

LINKED = N_("✅ {name} is linked to {group}. Its invitations and digests will go there.")
REMOVED = N_("⚠️ I'm no longer in {group}, so I can't post there for {name}. To link a group, send /class group.")
ROBOT_GONE = N_(
    "⚠️ WeCom doesn't accept the robot for {name}, so I've unlinked it. It may have been removed, or its address "
    "copied in part. Send /class robot to add it again, or /poster to forward today's scene yourself."
)
TOPIC_GONE = N_(
    "⚠️ The topic for {name} is closed or deleted, so I'll post in the main chat of {group}. "
    "To choose another topic, send /class group."
)
REFUSED = N_(
    "⚠️ I couldn't post for {name} in {group}. Check that I'm allowed to send messages there. "
    "To forward today's scene yourself, send /poster."
)
DELAYED = N_(
    "⚠️ I can't reach {group} just now, so a post for {name} is late. I'll keep trying. "
    "To forward today's scene yourself, send /poster."
)
MISSED = N_(
    "⚠️ An invitation for {name} never reached {group}, and is now out of date. The next one will go as planned."
)


async def queue_invitation(db: Queries, invitation: Invitation, now: datetime) -> None:
    """For the class's groups, and for any teacher who has to forward it by hand."""
    groups = await class_groups.of_class(db, invitation.class_id)
    for group in groups:
        await class_posts.add(db, group, _inviting(invitation), now)
    has_robot = any(group.platform == wecom.NAME for group in groups)
    for teacher in await class_people.teachers(db, invitation.class_id):
        # A Telegram group does not reach the learners of a teacher who is on WeChat.
        if not (has_robot if teacher.channel == "wechat" else groups):
            key, details = f"{invitation.class_id}/{invitation.id}", {"invitation": invitation.id}
            await errands.schedule(db, teacher.learner_id, HAND_OVER, now, key=key, details=details)


async def queue_digest(db: Queries, invitation: Invitation, text: Rich, now: datetime) -> None:
    """A group gets one digest for an invitation, however often this is called."""
    await _queue_text(db, invitation.class_id, PostKind.DIGEST, text, now, invitation.id)


async def queue_notice(db: Queries, class_id: int, text: Rich, now: datetime) -> None:
    await _queue_text(db, class_id, PostKind.NOTICE, text, now)


async def queue_greeting(db: Queries, group: Group, now: datetime) -> None:
    """Shows at once whether a new group can be posted to. The whole class's open work follows."""
    await class_posts.add(db, group, Draft(kind=PostKind.GREETING, expires_at=now + GREETING_LIFE), now)
    for invitation in await invitations.still_open(db, group.class_id, now):
        if invitation.terms.pupils is None:
            await class_posts.add(db, group, _inviting(invitation), now)


def invitation(classroom: Classroom, planned: Planned, how: Rich | str) -> Rich:
    """`how` says how to start."""
    _, scene, day, terms = translator(classroom.language), planned.scene, planned.day, planned.terms
    length = (
        _("⏱ About {minutes} min, in a private chat.")
        if terms.needs_speech
        else _("⏱ About {minutes} min, by text or voice, in a private chat.")
    )
    titles = dict.fromkeys((scene.title.say(classroom.language), scene.title.en))
    return paragraphs(
        lines(
            fill("📣 {name} · {day}", name=classroom.name, day=say_day(day, classroom.language)),
            fill("🎭 {title}", title=bold(" · ".join(titles))),
        ),
        scene.setting.say(classroom.language),
        lines(fill(length, minutes=scene.minutes), say_terms(classroom, terms, classroom.language), how),
    )


def say_terms(classroom: Classroom, terms: Terms, language: Language) -> Rich:
    _ = translator(language)
    due = terms.due_at and say_moment(terms.due_at, classroom.timezone, language)
    return lines(fill(_("⏰ Due {when}"), when=due) if due else None, _(SPEAK_IT) if terms.needs_speech else None)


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


async def alert(db: Queries, group: Group, news: str, now: datetime) -> None:
    if not (classroom := await classes.get(db, group.class_id)):
        return

    def wording(language: Language) -> Rich:
        return fill(translator(language)(news), name=bold(classroom.name), group=group_name(group, language))

    await tell_teachers(db, group.class_id, wording, now)


async def lose(db: Queries, group: Group, now: datetime) -> None:
    """Unlinks a group that can never be posted to again. Its teachers then get each invitation to forward."""
    if await class_groups.unlink(db, group):
        await alert(db, group, ROBOT_GONE if group.platform == wecom.NAME else REMOVED, now)


async def _queue_text(
    db: Queries, class_id: int, kind: PostKind, text: Rich, now: datetime, invitation_id: int | None = None
) -> None:
    body = [span.model_dump(exclude_defaults=True) for span in text]
    draft = Draft(kind=kind, invitation_id=invitation_id, body=body, expires_at=now + DIGEST_LIFE)
    for group in await class_groups.of_class(db, class_id):
        await class_posts.add(db, group, draft, now)


def _inviting(invitation: Invitation) -> Draft:
    return Draft(kind=PostKind.INVITATION, invitation_id=invitation.id, expires_at=invitation.closes_at)
