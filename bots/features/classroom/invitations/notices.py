"""What pupils are told in private of work that is only for some of them, and everyone of work that has changed."""

from collections.abc import Collection
from datetime import datetime

from bots.base.locales import N_, translator
from bots.base.rich_text import Rich, bold, fill, lines
from bots.features.classroom.invitations.posts import queue_invitation, queue_notice, say_terms
from bots.features.classroom.members import Wording, tell_person
from scenarios.terms import Language
from storage.classroom import class_people, class_posts
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation
from storage.db.database import Queries

WITHDRAWN = N_("🚫 {name}: your teacher has withdrawn “{title}”. There's no need to do it.")
_SET = N_("📣 {name}: your teacher has set you “{title}”.")
_BACK = N_("📣 {name}: “{title}” is set again. If you have finished it, that still counts.")
_CORRECTED = N_("✏️ {name}: your teacher has corrected “{title}”. If you have finished it, that still counts.")
_NEW_TERMS = N_("✏️ {name}: your teacher has changed when or how “{title}” is to be done.")
_NOT_FOR_ALL = N_("✏️ {name}: “{title}” is no longer for the whole class. Send me /today to see what you have to do.")


async def announce_work(db: Queries, classroom: Classroom, invitation: Invitation, now: datetime) -> None:
    if invitation.terms.pupils is None:
        await queue_invitation(db, invitation, now)
    else:
        await _tell(db, await _pupils(db, invitation), _wording(classroom, invitation, _SET), now)


async def tell_of_change(db: Queries, classroom: Classroom, old: Invitation, new: Invitation, now: datetime) -> None:
    """Each pupil hears only what it means for them."""
    before, after = await _pupils(db, old), await _pupils(db, new)
    news = _BACK if old.withdrawn_at else _news(old, new)
    await _tell(db, before - after, _wording(classroom, old, WITHDRAWN), now)
    await _tell(db, after - before, _wording(classroom, new, _BACK if old.withdrawn_at else _SET), now)
    if news:
        await _tell(db, before & after, _wording(classroom, new, news), now)
    if _is_public(old) and not _is_public(new):
        await class_posts.cancel(db, new.id)
        news = WITHDRAWN if new.withdrawn_at else _NOT_FOR_ALL
    elif old.terms.pupils is not None and _is_public(new):
        await queue_invitation(db, new, now)
        return
    elif not _is_public(new):
        return
    if news:
        await queue_notice(db, classroom.id, _wording(classroom, new, news)(classroom.language), now)


def _news(old: Invitation, new: Invitation) -> str | None:
    if old.scene_digest != new.scene_digest:
        return _CORRECTED
    is_same = (old.closes_at, old.terms.needs_speech) == (new.closes_at, new.terms.needs_speech)
    return None if is_same else _NEW_TERMS


def _is_public(invitation: Invitation) -> bool:
    return invitation.terms.pupils is None and not invitation.withdrawn_at


async def _pupils(db: Queries, invitation: Invitation) -> set[int]:
    members = [] if invitation.withdrawn_at else await class_people.members(db, invitation.class_id)
    return {each.learner_id for each in members if invitation.terms.is_for(each.learner_id)}


async def _tell(db: Queries, pupils: Collection[int], wording: Wording, now: datetime) -> None:
    for learner_id in sorted(pupils):
        await tell_person(db, learner_id, wording, now)


def _wording(classroom: Classroom, invitation: Invitation, news: str) -> Wording:
    def wording(language: Language) -> Rich:
        _ = translator(language)
        heading = fill(_(news), name=classroom.name, title=bold(invitation.title.say(language)))
        if news in (WITHDRAWN, _NOT_FOR_ALL):
            return heading
        terms = say_terms(classroom, invitation.terms.but(due_at=invitation.closes_at), language)
        return lines(heading, terms, fill(_("To start, send {code} to SceneTalk."), code=bold(invitation.code)))

    return wording
