"""How a teacher's change to a class is read back, agreed to and stored, and `/class undo`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby
from typing import Any

from bots.base.locales import N_
from bots.base.messages import Choice, Form
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.base.times import say_day, say_moment, say_weekdays, say_zone
from bots.chat.catalogue import class_catalogue
from bots.chat.command import Call, Reads, parse
from bots.chat.conversation import Conversation
from bots.chat.dialogue import CANCEL, agreed, confirmed, is_deliberate, run
from bots.chat.preferences import LANGUAGE
from bots.chat.question import Entry
from bots.features.classroom import class_settings, work
from bots.features.classroom.class_settings import WithRoster, with_roster
from bots.features.classroom.commands.action import ClassAction
from bots.features.classroom.members import class_command
from bots.features.classroom.members.removal import BAR, barred, let_back
from bots.features.classroom.reports.periods import Period, term_of
from bots.features.classroom.reports.totals import say_rule
from scenarios.catalogue import Catalogue
from storage.classroom import class_changes, classes, invitations
from storage.classroom.class_bars import Bar
from storage.classroom.class_changes import LastChange
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation, Piece
from storage.classroom.rosters import Line
from storage.db.database import Queries

MAX_BREAKS_SHOWN = 8
MAX_PLAN_SHOWN = 15
MAX_NAMES_SHOWN = 60

HOW_TO_UNDO = N_("To take this back, send /class undo.")


def read_back(chat: Conversation, classroom: Classroom) -> Rich:
    _, language = chat.gettext, chat.language
    if not (schedule := _schedule(chat, classroom)):
        return fill(_("⏰ No daily time is set yet. Send /class time to choose one."))
    if classroom.next_send_at is None:
        return lines(f"⏰ {schedule}", _("⏸ Paused. Send /class resume to carry on."))
    breaks, when = (
        _runs(chat, classroom, classroom.skipped),
        say_moment(classroom.next_send_at, classroom.timezone, language),
    )
    skipping = fill(_("Skipping: {days}"), days=breaks) if breaks else None
    worked = _runs(chat, classroom, classroom.make_up_days - classroom.skipped)
    making_up = fill(_("Also on these make-up working days: {days}"), days=worked) if worked else None
    return lines(f"⏰ {schedule}", skipping, making_up, fill(_("Next invitation: {when}"), when=bold(when)))


def say_plan(chat: Conversation, classroom: Classroom, catalogue: Catalogue) -> str:
    titles = [found.title.say(chat.language) for each in classroom.plan if (found := catalogue.listings.get(each))]
    return at_most(MAX_PLAN_SHOWN, titles, " → ")


def say_names(chat: Conversation, names: Iterable[str]) -> str:
    return at_most(MAX_NAMES_SHOWN, list(names), "、" if chat.language == "zh" else ", ")


async def differences(chat: Conversation, old: WithRoster, new: WithRoster) -> Rich:
    """Empty if a teacher could tell none."""
    _, catalogue = chat.gettext, await class_catalogue(chat.services, old.id)
    was, becomes = _described(chat, old, catalogue), _described(chat, new, catalogue)
    altered = (
        fill(_("{what}: from “{old}” to “{new}”"), what=what, old=was[what], new=bold(becomes[what]))
        for what in was
        if was[what] != becomes[what]
    )
    return lines(*altered, _roster_differences(chat, old.roster, new.roster))


async def changes_read_back(chat: Conversation, classroom: Classroom, **changes: Any) -> Rich:
    old = await with_roster(chat.services.database.pool, classroom)
    return await differences(chat, old, old.but(**changes))


def at_most(limit: int, items: list[str], separator: str) -> str:
    return separator.join(items[:limit] + [f"… (+{len(items) - limit})"] * (len(items) > limit))


async def agreed_to(
    chat: Conversation, classroom: Classroom, again: str, *, advice: Rich | str = "", **changes: Any
) -> bool:
    """Whether the teacher has just said yes to these changes. If not, they are read back."""
    _ = chat.gettext
    if not (listed := await changes_read_back(chat, classroom, **changes)):
        return True
    question = paragraphs(lines(fill(_("Change this in {name}?"), name=bold(classroom.name)), listed), advice)
    return agreed_by_teacher(chat, classroom, question, again)


async def set_if_meant(chat: Conversation, classroom: Classroom, again: str, **changes: Any) -> Classroom | None:
    """For a setting, which loses nothing: it is read back first only if it comes by an old button or the like."""
    is_meant = is_deliberate(chat) or await agreed_to(chat, classroom, again, **changes)
    return await change(chat, classroom, **changes) if is_meant else None


async def change(chat: Conversation, classroom: Classroom, **changes: Any) -> Classroom:
    """The class as it will be once the turn counts. The changes are to the fields of `WithRoster`."""
    now = chat.services.now()
    chat.on_commit(lambda db: class_settings.store(db, classroom.id, changes, now, turn=chat.claim))
    return await class_settings.changed(chat.services.database.pool, classroom, changes, now)


async def undo(chat: Conversation, classroom: Classroom, argument: str) -> None:
    """At once, straight after the change. Later it may be somebody else's, or forgotten, so it is read back."""
    _, db = chat.gettext, chat.services.database.pool
    last = await class_changes.last(db, classroom.id)
    if argument and not confirmed(chat):  # 撤回 is also the word for withdrawing work
        await run(chat, "class", f"#{classroom.id} withdraw {argument}")
    elif last and BAR not in last.before:
        await _undo_change(chat, classroom, last)
    elif last and (bars := [each for each in await barred(chat, classroom) if each.id == last.before[BAR]]):
        await _undo_removal(chat, classroom, last, bars[0])
    else:
        chat.tell(fill(_("{name} has no recent change to take back."), name=bold(classroom.name)))


async def take_bare_undo(chat: Conversation) -> bool:
    """`/undo` is about the class straight after a change to it, and when there is nothing else to take back."""
    db, incoming = chat.services.database.pool, chat.incoming
    call = parse(incoming.text, chat.commands.values(), in_scene=chat.open is not None)
    if incoming.form is not Form.TEXT or call != Call("undo"):
        return False
    for classroom in (await classes.taught_by(db, chat.learner.id))[:1]:
        last = await class_changes.last(db, classroom.id)
        if last and (_is_just_made(chat, last) or not (chat.open or isinstance(chat.asked, Entry))):
            await UNDO.run_for(chat, classroom.id, "")
            return True
    return False


def agreed_by_teacher(chat: Conversation, classroom: Classroom, question: Rich, again: str) -> bool:
    """A yes runs `/class again`."""
    _ = chat.gettext
    yes = Choice(label=_("Yes, go ahead"), command=class_command(classroom, again))
    return agreed(chat, question, yes, Choice(label=_("No, keep it"), command=CANCEL))


def _described(chat: Conversation, classroom: Classroom, catalogue: Catalogue) -> dict[str, str]:
    _, start, end = chat.gettext, classroom.term_start, classroom.term_end
    term = Period(start, end) if start and end else term_of(classroom, classroom.day_at(chat.services.now()))
    return {
        _("The class's name"): classroom.name,
        _("The code for joining"): classroom.code,
        _("Language of the group's posts"): _(LANGUAGE.label(classroom.language)),
        _("The class's level"): classroom.level,
        _("The plan"): say_plan(chat, classroom, catalogue) or _("chosen by me"),
        _("The daily time"): _schedule(chat, classroom) or _("none"),
        _("Days skipped"): _runs(chat, classroom, classroom.skipped) or _("none"),
        _("Make-up working days"): _runs(chat, classroom, classroom.make_up_days) or _("none"),
        _("The term"): term.say(chat.language),
        _("The rule for totals"): say_rule(classroom.total_rule, chat.language),
        _("Invitations"): _("paused") if classroom.paused else _("running"),
        _("Free talk"): _("allowed") if classroom.free_talk else _("turned off"),
    }


def _roster_differences(chat: Conversation, old: Sequence[Line], new: Sequence[Line]) -> Rich:
    _ = chat.gettext
    removed, added = Counter(map(str, old)) - Counter(map(str, new)), Counter(map(str, new)) - Counter(map(str, old))
    if not (removed or added):
        return ()
    return lines(
        fill(_("Names on the roster: from {old} to {new}"), old=len(old), new=bold(str(len(new)))),
        fill(_("Taken off: {names}"), names=say_names(chat, removed.elements())) if removed else None,
        fill(_("Added: {names}"), names=say_names(chat, added.elements())) if added else None,
    )


def _schedule(chat: Conversation, classroom: Classroom) -> str:
    _ = chat.gettext
    if classroom.send_time is None or classroom.zone is None:
        return ""
    return _("{time}, {days} ({zone})").format(
        time=f"{classroom.send_time:%H:%M}",
        days=say_weekdays(classroom.weekdays, chat.language),
        zone=say_zone(classroom.zone, classroom.next_send_at or chat.services.now(), chat.language),
    )


def _runs(chat: Conversation, classroom: Classroom, marked: Iterable[date]) -> str:
    days = sorted(day for day in marked if day >= classroom.day_at(chat.services.now()))
    runs = [[day for _, day in run] for _, run in groupby(enumerate(days), lambda each: each[1].toordinal() - each[0])]
    said = [" – ".join(dict.fromkeys(say_day(day, chat.language) for day in (run[0], run[-1]))) for run in runs]
    return at_most(MAX_BREAKS_SHOWN, said, "; ")


async def _undo_removal(chat: Conversation, classroom: Classroom, last: LastChange, bar: Bar) -> None:
    _ = chat.gettext
    question = fill(_("Let {person} back into {name}?"), person=bold(bar.name), name=bold(classroom.name))
    if _is_just_made(chat, last) or agreed_by_teacher(chat, classroom, question, UNDO.name):
        await let_back(chat, classroom, bar)
        chat.on_commit(lambda db: class_changes.forget(db, classroom.id))


async def _undo_change(chat: Conversation, classroom: Classroom, last: LastChange) -> None:
    """Pupils hear of a change to work that has gone out, so that is always asked about."""
    _, current = chat.gettext, await with_roster(chat.services.database.pool, classroom)
    settings = {name: value for name, value in last.before.items() if name in WithRoster.model_fields}
    earlier, pieces = WithRoster.model_validate(current.model_dump() | settings), await _changed_work(chat, last)
    listed = lines(await differences(chat, current, earlier), *(_say_undoing(chat, *each) for each in pieces))
    question = lines(fill(_("Take back the last change to {name}?"), name=bold(classroom.name)), listed)
    is_private = not any(isinstance(piece, Invitation) for _class, piece, _before in pieces)

    async def store(db: Queries) -> None:
        for _class, piece, before in pieces:
            await work.take_back(db, piece, before, chat.services.now())
        for class_id in {classroom.id, *(each[0].id for each in pieces)}:
            await class_changes.forget(db, class_id)

    if (is_private and _is_just_made(chat, last)) or agreed_by_teacher(chat, classroom, question, UNDO.name):
        await change(chat, classroom, **{name: getattr(earlier, name) for name in settings})
        chat.on_commit(store)
        chat.tell(lines(fill(_("↩️ I've taken back the last change to {name}."), name=bold(earlier.name)), listed))


async def _changed_work(chat: Conversation, last: LastChange) -> list[tuple[Classroom, Piece, work.Earlier]]:
    """In all of their classes, since one message may have set it for several."""
    db, found = chat.services.database.pool, []
    taught = await classes.taught_by(db, chat.learner.id) if work.changed_by(last) else []
    for classroom in sorted(taught, key=lambda each: each.id):
        if (its := await class_changes.last(db, classroom.id)) and its.made_at == last.made_at:
            changed = work.changed_by(its).items()
            found += [(classroom, piece, was) for key, was in changed if (piece := await invitations.get(db, key))]
    return found


def _say_undoing(chat: Conversation, classroom: Classroom, piece: Piece, earlier: work.Earlier) -> Rich:
    _ = chat.gettext
    restored = _("{name}: “{title}” is set again") if piece.withdrawn_at else _("{name}: “{title}” is as it was before")
    text = restored if earlier.stood else _("{name}: “{title}” is withdrawn")
    return fill(text, name=classroom.name, title=bold(piece.title.say(chat.language)))


def _is_just_made(chat: Conversation, last: LastChange) -> bool:
    return last.made_at == chat.claim.thread.active_at and not chat.is_returning


UNDO = ClassAction("undo", undo, N_("Take back the last change"), ("撤销", "撤回"), Reads.VERBATIM)
