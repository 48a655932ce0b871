"""The check-in card, which finished class work earns and `/card` gives again, and the week's card for a parent."""

import asyncio
from datetime import datetime, timedelta

from bots.base.locales import N_
from bots.base.messages import Choice, Picture
from bots.base.rich_text import Rich, bold, fill, rich
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.chat.downloads import offer_picture, takes_pictures
from bots.features.classroom import cards
from bots.features.classroom.cards import CheckIn, Week
from bots.features.classroom.commands.action import ClassAction, expect_for
from bots.features.classroom.commands.naming import which_pupil
from bots.features.classroom.reports.coursework import WorkFinished
from bots.features.classroom.reports.periods import WEEK, read_period
from storage.classroom import attempts, class_people, classes, invitations
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Piece
from tutor.lesson.coursework import Work

_NOT_IN_A_CLASS = N_("You aren't in a class yet. To join one, send /join and your teacher's code.")


async def check_in(chat: Conversation, finished: WorkFinished) -> None:
    """It goes among the turn's own few sends, so that WeChat leaves some for a teacher's comment or reminder."""
    _, piece = chat.gettext, finished.piece
    ticks = await attempts.ticks(chat.services.database.pool, chat.learner.id)
    times = [*(at for key, at in ticks.items() if key != piece.id), chat.claim.received_at]
    if not (card := await _check_in(chat, piece, finished.work, finished.spoken_seconds, times)):
        return
    text = fill(_("✅ Handed in! That is check-in number {count}. Its card to forward: /card"), count=len(times))
    chat.tell(text, picture=Picture(content=await cards.drawn(card)) if await takes_pictures(chat) else None)


async def show_card(chat: Conversation, argument: str) -> None:
    _, db = chat.gettext, chat.services.database.pool
    ticks = await attempts.ticks(db, chat.learner.id)
    latest = list(ticks)[-1:]
    done = [each for each in await attempts.at(db, latest, [chat.learner.id]) if each.finished]
    piece = await invitations.get(db, latest[0]) if done else None
    card = piece and await _check_in(chat, piece, done[-1].work, done[-1].spoken_seconds, list(ticks.values()))
    if card:
        text = _("✅ {person} has finished “{title}”.")
        await _give(chat, fill(text, person=card.name, title=bold(card.title.say(chat.language))), card)
    else:
        today = Choice(label=_("📣 Today's scene"), command="/today")
        chat.tell(_("Finish a piece of your class's work, and you get a card to forward."), ((today,),))


async def show_week(chat: Conversation, argument: str) -> None:
    """A pupil's own, in each of their classes. For a teacher who is in none, it is `/class parent`."""
    db = chat.services.database.pool
    joined = await classes.joined_by(db, chat.learner.id)
    if not joined and await classes.taught_by(db, chat.learner.id):
        await PARENT(chat, argument)
    elif not joined:
        chat.tell(chat.gettext(_NOT_IN_A_CLASS))
    for classroom in joined:
        for member in await class_people.members(db, classroom.id):
            if member.learner_id == chat.learner.id:
                await _give_week(chat, classroom, member, argument)


async def for_a_parent(chat: Conversation, classroom: Classroom, argument: str) -> None:
    if not argument:
        chat.tell(chat.gettext("Whose parent is it for? Send the pupil's name."))
        expect_for(chat, classroom, PARENT.name)
    elif found := await which_pupil(chat, classroom, PARENT.name, argument):
        await _give_week(chat, found.classroom, found.member, found.rest)


async def _check_in(
    chat: Conversation, piece: Piece, work: Work, seconds: float, times: list[datetime]
) -> CheckIn | None:
    db = chat.services.database.pool
    classroom, names = await classes.get(db, piece.class_id), await class_people.names_of(db, chat.learner.id)
    if not (classroom and names):
        return None
    name, days = names.get(classroom.id) or [*names.values()][-1], tuple(map(classroom.day_at, times))
    return CheckIn(name, classroom.name, piece.title, days, round(seconds), work.figures.words_read, work.turns)


async def _give_week(chat: Conversation, classroom: Classroom, member: Member, days: str) -> None:
    _, today = chat.gettext, classroom.day_at(chat.services.now())
    period = await asyncio.to_thread(read_period, days, today, classroom)
    if period is None or period.last - period.first >= timedelta(WEEK):
        chat.tell(_("A card shows one week at most. Leave the days out for the last seven, or add: last week"))
        return
    week = await cards.load_week(chat.services, classroom, member, period)
    names = {"person": bold(member.name), "name": bold(classroom.name), "days": rich(period.say(chat.language))}
    if week.entries:
        text = _("🗓 {person} in {name}, {days}: {done} of {count} pieces of work done.")
        done = sum(each.is_done for each in week.entries)
        await _give(chat, fill(text, done=done, count=len(week.entries), **names), week)
    else:
        chat.tell(fill(_("{person} was set no work in {name} in these days: {days}"), **names))


async def _give(chat: Conversation, text: Rich, card: CheckIn | Week) -> None:
    await offer_picture(chat, text, Picture(content=await cards.drawn(card)), "card.png")


PARENT = ClassAction(
    "parent",
    for_a_parent,
    N_("Get one pupil's week, for their parent"),
    ("周报", "家长", "weekly", "parents"),
    Reads.VERBATIM,
    takes_value=True,
)
