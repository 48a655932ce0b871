"""Who may teach and play, who hears of trouble, and the most that a day can cost."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bots.base.interview import Blank, Interview
from bots.base.locales import N_
from bots.base.settings import chat_ids

OPERATOR = "SCENETALK_OPERATOR"
NOBODY = "nobody"
"""A list of teachers that nobody is on yet."""

_AMOUNT = re.compile(r"(\d{1,12}(?:\.\d+)?)(k|m|million|万|百万|千万|亿)?(?:tokens?)?")
_UNITS = {None: 1, "k": 10**3, "万": 10**4, "m": 10**6, "million": 10**6, "百万": 10**6, "千万": 10**7, "亿": 10**8}


def ask_who_may(interview: Interview[Any], platforms: Sequence[str], *, suggest_a_list: bool) -> None:
    _, settings = interview.gettext, interview.settings
    read = partial(_chats, platforms)
    teachers = Blank("SCENETALK_TEACHERS", N_("What are the teachers' IDs, such as telegram:123456?"), read=read)
    is_listed = teachers.setting in interview.flags or settings.scenetalk_teachers or suggest_a_list
    players = {"anyone": _("Anyone who finds the bot"), "classes": _("Only teachers and the pupils in their classes")}
    current = "classes" if settings.scenetalk_classes_only else "anyone"
    is_closed = interview.choose("players", _("Who may play?"), players, current) == "classes"
    if is_closed != settings.scenetalk_classes_only:
        interview.values["SCENETALK_CLASSES_ONLY"] = str(is_closed).lower()
    who = {"listed": _("Only people whom I name"), "anyone": _("Anyone")}
    question = _("Who may teach, which is to create classes and see their reports?")
    if is_closed or interview.choose("teaching", question, who, "listed" if is_listed else "anyone") == "listed":
        interview.say(_("Someone who is not named is shown their ID when they try. Run this again to add it."))
        if settings.scenetalk_teachers == NOBODY:
            del interview.values[teachers.setting]
        interview.ask(replace(teachers, optional=True), default=settings.scenetalk_operator)
        interview.values.setdefault(teachers.setting, NOBODY)
    else:
        interview.values.pop(teachers.setting, None)


def ask_whom_to_alert(interview: Interview[Any], platforms: Sequence[str]) -> None:
    """Only someone who knows their ID by now is asked."""
    question = N_("Whose chat shall be told when the model or a platform fails, or the day's budget is spent?")
    blank = Blank(OPERATOR, question, optional=True, read=partial(_chats, platforms))
    if OPERATOR in interview.values | interview.flags:
        interview.ask(blank)


def ask_budget(interview: Interview[Any], tokens_a_turn: int | None) -> None:
    _, settings = interview.gettext, interview.settings
    budget = Blank("SCENETALK_DAILY_TOKENS", N_("How many tokens may a day cost? 0 is no limit."), read=_tokens)
    interview.say(_("A provider charges by the token, which is about one word. Its price list says how much."))
    interview.say(_most_in_a_day(interview, tokens_a_turn))
    interview.ask(budget, default=str(settings.scenetalk_daily_tokens))
    if interview.settings.scenetalk_daily_tokens != settings.scenetalk_daily_tokens:
        interview.say(_most_in_a_day(interview, tokens_a_turn))


def _most_in_a_day(interview: Interview[Any], tokens_a_turn: int | None) -> str:
    _, most = interview.gettext, interview.settings.scenetalk_daily_tokens
    if not most:
        return _("Nothing limits what a day can cost.")
    limit = _("A day can cost at most {tokens:,} tokens; then the offline engine plays until midnight in China.")
    turns = (
        _("That is about {turns:,} turns like this one.").format(turns=most // tokens_a_turn) if tokens_a_turn else ""
    )
    return f"{limit.format(tokens=most)} {turns}".strip()


def _chats(platforms: Sequence[str], typed: str) -> str:
    chats = chat_ids(typed)
    known = rf"(?i:{'|'.join(platforms)}):[\w-]+|\d+|{NOBODY}"
    if not chats or not all(re.fullmatch(known, chat, re.ASCII) for chat in chats):
        raise ValueError(N_("An ID looks like telegram:123456 or wechat:oAbC123. A name or an @name will not do."))
    return ", ".join([chat for chat in chats if chat != NOBODY] or [NOBODY])


def _tokens(typed: str) -> str:
    if not (amount := _AMOUNT.fullmatch(re.sub(r"[\s,_]", "", typed.casefold()))) or ("." in typed and not amount[2]):
        raise ValueError(N_("That is not a number of tokens, such as 5000000, 5m or 500万."))
    return str(round(float(amount[1]) * _UNITS[amount[2]]))
