"""Who has not done their work: the list to forward, and a reminder to just those pupils."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from bots.base.locales import translator
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.base.times import DAY, say_day, say_moment
from bots.chat.services import Services
from bots.features.classroom.members import reach
from bots.features.classroom.reports import Report, Row, load_report
from bots.features.classroom.reports.periods import Period
from bots.features.classroom.reports.phrases import say_list, say_not_joined
from scenarios.terms import Language
from storage.classroom import invitations
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation
from storage.db.database import Queries

MAX_PIECES_LISTED = 5
"""Beyond these, the list gives a count for each pupil, and a reminder only the latest."""


@dataclass(frozen=True)
class Owed:
    piece: Invitation
    rows: tuple[Row, ...]
    """Of those who have not done it. It may be empty."""


@dataclass(frozen=True)
class Missing:
    classroom: Classroom
    owed: tuple[Owed, ...]
    """Newest first."""
    not_joined: tuple[str, ...]

    @property
    def pupils(self) -> dict[Member, list[Invitation]]:
        found = defaultdict(list)
        for each in self.owed:
            for row in each.rows:
                found[row.member].append(each.piece)
        return dict(found)


def missing_in(report: Report, pieces: Iterable[Invitation]) -> Missing:
    def owed(piece: Invitation) -> Owed:
        return Owed(piece, tuple(row for row in report.rows if (its := row.entries.get(piece.id)) and not its.is_done))

    newest_first = sorted(pieces, key=lambda each: (each.sent_at, each.id), reverse=True)
    return Missing(report.classroom, tuple(map(owed, newest_first)), tuple(each.name for each in report.not_joined))


async def load_missing(services: Services, classroom: Classroom, period: Period | None = None) -> Missing:
    """Without a period: the work that is open or closed within a day, or else the latest."""
    if period:
        report = await load_report(services, classroom, period)
        return missing_in(report, report.pieces)
    now = services.now()
    sent = await invitations.since(services.database.pool, classroom.id, classroom.day_at(classroom.created_at) - DAY)
    current = [each for each in sent if each.closes_at > now - DAY] or sent[-1:]
    days = [each.day for each in current] or [classroom.day_at(now)]
    return missing_in(await load_report(services, classroom, Period(min(days), max(days))), current)


def to_forward(missing: Missing) -> Rich:
    """In the language of the class's group. Work for only some pupils is left out, as it never goes to the group."""
    classroom, language = missing.classroom, missing.classroom.language
    _, public = translator(language), [each for each in missing.owed if each.piece.terms.pupils is None]
    absent = lines(bold(say_not_joined(len(missing.not_joined), language)), say_list(missing.not_joined, language))
    return paragraphs(
        fill(_("📋 {name}: work still to be done"), name=bold(classroom.name)),
        _say_owed(public, language),
        absent if missing.not_joined else None,
    )


def say_private(missing: Missing, language: Language) -> Rich:
    """What `to_forward` leaves out."""
    _, private = translator(language), [each for each in missing.owed if each.piece.terms.pupils and each.rows]
    heading = _("🔒 For you alone, as this work is only for some pupils:")
    return lines(heading, _say_owed(private, language)) if private else ()


async def remind(db: Queries, missing: Missing, now: datetime) -> None:
    """Each hears in private of their own work. It waits only a day for those out of reach, so that none pile up."""
    for member, pieces in sorted(missing.pupils.items(), key=lambda item: item[0].learner_id):
        await reach.send(db, [member.learner_id], partial(_reminder, missing.classroom, pieces, now), now, life=DAY)


async def say_reminded(services: Services, missing: Missing, language: Language) -> Rich:
    """Ask before `remind`, which may use up a pupil's last send."""
    _, pupils = translator(language), missing.pupils
    away = await reach.out_of_reach(services, (each.learner_id for each in pupils))
    reached, unreached = ([each.name for each in pupils if (each.learner_id in away) is far] for far in (False, True))
    closed = _(
        "⏳ Not reached ({count}): {names}. WeChat's window is closed, or they have blocked me. "
        "They get it if they write to me within a day, so it is best to tell them yourself."
    )
    told = (
        (_("🔔 Reminded in private ({count}): {names}"), reached),
        (closed, unreached),
        (_("I can't write to those who have not joined ({count}): {names}"), list(missing.not_joined)),
    )
    return paragraphs(*(fill(text, count=len(names), names=say_list(names, language)) for text, names in told if names))


def _say_owed(owed: list[Owed], language: Language) -> Rich:
    _ = translator(language)
    if len(owed) > MAX_PIECES_LISTED:
        counts = Counter(row.member for each in owed for row in each.rows)
        days = Period(owed[-1].piece.day, owed[0].piece.day).say(language)
        names = say_list([f"{member.name} ×{count}" for member, count in counts.most_common()], language)
        heading = fill(_("{days}: {count} pieces of work"), days=days, count=len(owed))
        return lines(heading, names or _("✅ Everyone has done it."))
    return paragraphs(*(_say_piece(each, language) for each in owed))


def _say_piece(owed: Owed, language: Language) -> Rich:
    _, piece, names = translator(language), owed.piece, [row.name for row in owed.rows]
    undone = fill(_("Not done ({count}): {names}"), count=len(names), names=say_list(names, language))
    heading = fill("{day} · {title}", day=say_day(piece.day, language), title=bold(piece.title.say(language)))
    return lines(heading, undone if names else _("✅ Everyone has done it."))


def _reminder(classroom: Classroom, pieces: list[Invitation], now: datetime, language: Language) -> Rich:
    _ = translator(language)
    listed = (
        fill(
            "• {title} · {due} · /join {code}",
            title=bold(each.title.say(language)),
            due=fill(
                _("due {when}") if each.closes_at > now else _("was due {when}"),
                when=say_moment(each.closes_at, classroom.timezone, language),
            ),
            code=each.code,
        )
        for each in pieces[:MAX_PIECES_LISTED]
    )
    heading = fill(_("🔔 {name}: your teacher reminds you of work that is still to be done."), name=classroom.name)
    return lines(heading, *listed, _("To start, send /today."))
