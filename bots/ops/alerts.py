"""Tells the operator, in their own chat, when the model, the budget or a platform fails, and when it is back."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING

from bots.base.locales import N_, translator
from bots.base.logs import redactor
from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import Rich, bold, fill, lines
from bots.base.settings import chat_ids
from bots.chat.budget import day_of
from bots.chat.command import Command
from bots.chat.conversation import Conversation
from bots.chat.feature import Duty, Feature
from bots.chat.replies import announce
from bots.chat.services import Services
from scenarios.terms import Language
from storage.chat import threads
from storage.db import alerts, troubles
from storage.db.database import Queries
from storage.db.troubles import Trouble
from storage.learner import learners, usage

if TYPE_CHECKING:
    from tutor.engines.model.client import ModelClient

LOOK_SECONDS = 5
LASTING = timedelta(seconds=20)
"""A shorter trouble is worth nobody's attention."""
CALM = timedelta(minutes=1)
"""So that one which comes and goes is told once."""

_OUT = {
    "SCENETALK_MODEL": N_("the model is out"),
    "SCENETALK_JUDGE_MODEL": N_("the judge model is out"),
    "SCENETALK_SECOND_MODEL": N_("the second provider is out"),
}
_SPENT = N_("today's tokens are spent")
_UNTIL_MIDNIGHT = N_("The offline engine plays until midnight in China, unless you raise SCENETALK_DAILY_TOKENS.")
_SECOND_PLAYS = N_("Meanwhile the second provider takes its calls.")
_NO_OPERATOR = Trouble(
    part="running",
    what="alerts can reach nobody",
    cause="SCENETALK_OPERATOR names no chat that has written to the bot. Send it /id, and set what it answers",
)


async def alert_the_operator(services: Services) -> None:
    for what, client in _clients(services).items():
        await client.breaker.look()  # so that a recovery is noticed while nobody writes
        services.troubles.keep(what, _outage(what, client))
    services.troubles.keep(_SPENT, await _spent_budget(services))
    if not services.settings.scenetalk_operator:
        return
    operators = await _operators(services)
    services.troubles.keep(_NO_OPERATOR.what, None if operators else _NO_OPERATOR)
    if operators:
        await _tell_beginnings(services, operators)
        await _tell_ends(services, operators)


async def show_id(chat: Conversation, argument: str) -> None:
    text = chat.gettext(
        "Your ID is {id}\nWhoever runs the bot can name it in SCENETALK_OPERATOR or SCENETALK_TEACHERS."
    )
    chat.tell(fill(text, id=bold(f"{chat.thread.channel}:{chat.thread.address}")))


def _clients(services: Services) -> dict[str, "ModelClient"]:
    model = services.tutor.engines.model
    return {_OUT[client.endpoint.provider.names.model]: client for client in model.clients} if model else {}


def _outage(what: str, client: "ModelClient") -> Trouble | None:
    if (found := client.breaker.outage) is None:
        return None
    covered = [_SECOND_PLAYS] if client.second and not client.second.breaker.outage else []
    return Trouble(
        part="model",
        what=what,
        cause=" ".join([found.say("en"), *covered]),
        cause_zh=" ".join([found.say("zh"), *map(translator("zh"), covered)]),
    )


async def _spent_budget(services: Services) -> Trouble | None:
    if not (services.tutor.engines.model and (limit := services.settings.scenetalk_daily_tokens)):
        return None
    today = await usage.since(services.database.pool, day_of(services.now()))
    if sum(each.counted for each in today) < limit:
        return None
    return Trouble(part="model", what=_SPENT, cause=_UNTIL_MIDNIGHT, cause_zh=translator("zh")(_UNTIL_MIDNIGHT))


async def _operators(services: Services) -> list[int]:
    """As learners. An ID may lack its platform."""
    found = []
    for named in chat_ids(services.settings.scenetalk_operator):
        platform, _, address = named.rpartition(":")
        for channel in services.channels.keys() & {platform.lower()} if platform else services.channels:
            found.append(await threads.learner_at(services.database.pool, channel, address))
    return list(dict.fromkeys(filter(None, found)))


async def _tell_beginnings(services: Services, operators: list[int]) -> None:
    now, redact = services.now(), redactor(services.settings.secrets)
    everywhere = [*await troubles.of_others(services.database.pool), *services.troubles.current()]
    urgent = {each.what: each for each in everywhere if each.part == "model" or each.part in services.channels}
    if urgent:
        await alerts.note(services.database.pool, list(urgent), now)
    for what, trouble in urgent.items():
        async with services.database.transaction() as db:
            if await alerts.claim(db, what, began_before=now - LASTING):
                await _tell(services, db, operators, partial(_beginning, trouble, redact))


async def _tell_ends(services: Services, operators: list[int]) -> None:
    calm_since = services.now() - CALM
    for what in await alerts.unseen(services.database.pool, since=calm_since):
        if (client := _clients(services).get(what)) and (found := await client.probe()):
            client.breaker.trip(found)  # a restart had only made us forget
            continue
        async with services.database.transaction() as db:
            if await alerts.end(db, what, unseen_since=calm_since):
                await _tell(services, db, operators, partial(_end, what))


async def _tell(services: Services, db: Queries, operators: list[int], wording: Callable[[Language], Rich]) -> None:
    for operator in operators:
        language = (await learners.whereabouts(db, operator)).language
        await announce(db, operator, [Outgoing(kind=Kind.NOTICE, body=wording(language))], services.now())


def _beginning(trouble: Trouble, redact: Callable[[str], str], language: Language) -> Rich:
    _ = translator(language)
    cause = trouble.cause_zh if language == "zh" and trouble.cause_zh else trouble.cause
    return lines(fill(_("⚠️ For the operator: {trouble}."), trouble=bold(_(trouble.what))), redact(cause))


def _end(what: str, language: Language) -> Rich:
    _ = translator(language)
    return fill(_("✅ For the operator: the trouble “{trouble}” is over."), trouble=_(what))


FEATURE = Feature(
    commands=(Command("id", show_id, words=("我的编号",), is_aside=True),),
    duties=(Duty(alert_the_operator, LOOK_SECONDS),),
)
