"""`/remind`, and the daily reminder. One that is ignored is the last, until the learner comes back by themselves."""

import re
from datetime import datetime, time, timedelta
from functools import partial

from bots.base.locales import N_, translator
from bots.base.messages import Choice
from bots.base.rich_text import Rich, bold, fill, italic, lines, rich
from bots.base.times import UnclearError, When, moment_on, next_time, parse_when, say_weekdays, say_zone, tidy
from bots.chat.command import Command, Takes
from bots.chat.conversation import Conversation
from bots.chat.events import MessageAdmitted, TurnEnded
from bots.chat.exam_plan import Plan, step_due
from bots.chat.feature import Feature, on
from bots.chat.question import Confirmation
from bots.chat.requests import requests_of
from bots.chat.services import Services
from bots.features.reminders import courtesy, open_scenes, wishes
from scenarios.terms import Language, bare
from storage.chat import threads
from storage.db.database import Effect, Queries
from storage.learner import cards, reminders
from storage.learner.learners import Learner
from storage.learner.reminders import Reminders
from storage.queue import errands
from storage.queue.errands import Errand

REMIND = "remind"
_ABSENCE = timedelta(hours=12)
"""Reminders only ever stop for someone who has been away for longer than this."""
_OUT_OF_REACH = timedelta(days=8)
"""Someone who cannot be written to after this long is not tried every day for ever."""

_OFF = {"off", "turnoff", "stop", "no", "none", "never", "cancel", "关", "关闭", "关掉", "取消", "停止", "不要"}
_ON = {"on", "turnon", "yes", "开", "开启", "打开"}
_ONE_DAY = re.compile(r"\b(?:tomorrow|tonight|today|once|this (?:morning|afternoon|evening))\b|[今明后][天早晚]|一次")
_REPEATING = re.compile(r"\b(?:every|each|daily|weekdays|from|starting)\b|每|天天|工作日|开始|起")
_SUGGESTED = ("08:00", "12:30", "20:00")


async def remind(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    wanted = await reminders.of_learner(chat.services.database.pool, chat.learner.id)
    if chat.wish and argument == "off" and wanted.daily_at:  # they may mean only on some days
        argument = await wishes.time_wanted(chat, chat.incoming.text) or argument
    if (word := bare(tidy(argument))) in _OFF:
        await turn_off(chat, "")
    elif word in _ON:
        _offer(chat, _save(chat, wanted.but(nudges=True)))
    elif not argument:
        _offer(chat, wanted)
    else:
        try:
            _set(chat, wanted, parse_when(argument))
        except UnclearError as error:
            _offer(chat, wanted, rich(error.say(chat.language)))


async def send_reminder(services: Services, errand: Errand) -> Effect:
    return partial(_send_reminder, services, errand)


async def turn_off(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    _save(chat, Reminders(nudges=False))
    chat.tell(_("🔕 Reminders are off. To have them again, send /remind."))


async def plan_next(db: Queries, learner: Learner, now: datetime) -> None:
    wanted = await reminders.of_learner(db, learner.id)
    if wanted.daily_at is None:
        await errands.cancel(db, learner.id, REMIND)
    else:
        await errands.schedule(db, learner.id, REMIND, next_time(now, wanted.daily_at, learner.zone, wanted.weekdays))


async def _replan_if_needed(chat: Conversation, ended: TurnEnded) -> None:
    """Starts the reminders again for someone who is back, and moves them with a change of zone."""
    active_at = chat.claim.thread.active_at
    is_back = active_at is not None and chat.claim.received_at - active_at > _ABSENCE
    if is_back or chat.learner.choices.zone != chat.claim.learner.choices.zone:
        chat.on_commit(partial(plan_next, learner=chat.learner, now=chat.services.now()))


async def _send_reminder(services: Services, errand: Errand, db: Queries) -> None:
    learner, now = errand.learner, services.now()
    chat, wanted = await threads.presence_of(db, learner.id), await reminders.of_learner(db, learner.id)
    if chat is None or wanted.daily_at is None or courtesy.is_ignored(wanted.reminded_at, chat):
        return
    at_its_time = next_time(errand.due_at - datetime.resolution, wanted.daily_at, learner.zone, wanted.weekdays)
    if errand.attempts == 1 and errand.due_at != at_its_time:  # it was moved back with the clock
        await plan_next(db, learner, now)
        return
    today = moment_on(now.astimezone(learner.zone).date(), time(0), learner.zone)
    has_practised = open_scenes.has_talked(chat.thread, today) or await reminders.has_practised(db, learner.id, today)
    is_needed = not (courtesy.is_stale(errand.due_at, now) or has_practised)
    if is_needed and await courtesy.may_write(services, db, learner, chat, wanted):
        due = await cards.count_due(db, learner.id, now)
        in_scene, plan = open_scenes.has_open_scene(chat.thread), await step_due(db, learner, now)
        await courtesy.write(db, learner, _reminder_text(due, plan, learner.language, in_scene=in_scene), now)
        await reminders.save(db, learner.id, wanted.but(reminded_at=now))
    elif not chat.has_written and now - (chat.thread.active_at or now) > _OUT_OF_REACH:
        return
    await plan_next(db, learner, now)


def _reminder_text(due: int, plan: Plan | None, language: Language, *, in_scene: bool) -> Rich:
    _ = translator(language)
    return lines(
        _("⏰ Time for a little English?"),
        plan.countdown(language) if plan else None,
        fill(_("Ready to review: {count}. Send /review for a two-minute drill."), count=due) if due else None,
        _("Send /play to carry on with your scene.") if in_scene else None,
        None if in_scene or plan else _("Send /play for a short scene."),
        italic(_("To stop reminders, send /remind off.")),
    )


def _set(chat: Conversation, wanted: Reminders, when: When) -> None:
    """Whatever is not said stays as it was."""
    _ = chat.gettext
    at = when.at or wanted.daily_at
    if at is None:
        _offer(chat, wanted, rich(_("I need a time of day as well.")))
    elif not courtesy.is_daytime(at):
        night = _("I don't send reminders at night. Please pick a time from {first} to {last}.")
        _offer(chat, wanted, fill(night, first=f"{courtesy.DAY_BEGINS:%H:%M}", last=f"{courtesy.DAY_ENDS:%H:%M}"))
    else:
        if when.zone:
            chat.learner = chat.learner.choosing(zone=when.zone)
        wanted = _save(chat, wanted.but(daily_at=at, weekdays=when.weekdays or wanted.weekdays, nudges=True))
        guessed, rationed = chat.learner.choices.zone is None, chat.abilities.rations is not None
        chat.tell(
            lines(
                _("I can't set a reminder for just one day, so this one repeats.") if _wants_one_day(chat) else None,
                _standing(chat, wanted),
                _("Wrong time zone? Name a big city near you, like this: /timezone London") if guessed else None,
                _("I skip days when you've already practised. If you don't answer one, I wait until you're back."),
                _("Here I can only write within 48 hours of your last message.") if rationed else None,
                _("To stop reminders, send /remind off."),
            )
        )


def _wants_one_day(chat: Conversation) -> bool:
    read_back = chat.asked.said if isinstance(chat.asked, Confirmation) else None
    text = (read_back.text if read_back else chat.heard.transcript if chat.heard else chat.incoming.text).casefold()
    return bool(_ONE_DAY.search(text)) and not _REPEATING.search(text)


def _save(chat: Conversation, wanted: Reminders) -> Reminders:
    async def store(db: Queries) -> None:
        await reminders.save(db, chat.learner.id, wanted)
        await plan_next(db, chat.learner, chat.services.now())

    chat.on_commit(store)
    return wanted


def _offer(chat: Conversation, wanted: Reminders, problem: Rich = ()) -> None:
    """In a scene the next message is an answer to the role, so only outside one is it awaited as a time."""
    _ = chat.gettext
    times = tuple(Choice(label=f"⏰ {at}", command=f"/remind {at}") for at in _SUGGESTED)
    off = (Choice(label=_("🔕 No reminders"), command="/remind off"),)
    how = _("For a daily reminder, pick a time or send your own, like this: /remind 19:30")
    chat.tell(lines(problem or _standing(chat, wanted), how), (times, off) if wanted.nudges else (times,))
    if chat.open is None and not problem:
        chat.expect("remind")


def _standing(chat: Conversation, wanted: Reminders) -> Rich:
    _ = chat.gettext
    if wanted.daily_at is None:
        only_nudges = _("You have no daily reminder. I only nudge you once if you leave a scene unfinished.")
        return rich(only_nudges if wanted.nudges else _("🔕 Reminders are off."))
    return fill(
        _("⏰ I'll remind you at {time}, {days} ({zone})."),
        time=bold(f"{wanted.daily_at:%H:%M}"),
        days=say_weekdays(wanted.weekdays, chat.language),
        zone=say_zone(chat.learner.zone.key, chat.services.now(), chat.language),
    )


FEATURE = Feature(
    commands=(
        Command("remind", remind, N_("Set a daily reminder, or turn reminders off"), ("提醒", "提醒我"), Takes.WORD),
        Command("mute", turn_off, words=("关闭提醒", "取消提醒", "停止提醒", "不要提醒", "提醒关闭", "退订")),
    ),
    listeners=(
        on(MessageAdmitted, open_scenes.explain_closing),
        on(TurnEnded, open_scenes.watch),
        on(TurnEnded, _replan_if_needed),
    ),
    errands={
        open_scenes.NUDGE: open_scenes.nudge,
        open_scenes.CLOSE: open_scenes.close_abandoned,
        REMIND: send_reminder,
    },
    requests=requests_of(__name__),
    readers={"remind": wishes.time_wanted},
)
