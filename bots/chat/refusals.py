"""A platform's refusal of the whole account becomes a trouble, so that the operator hears of it and of its end."""

from bots.base.channel import AccountRefusedError, MediaLimitError
from bots.base.locales import N_
from bots.base.troubles import Troubles
from storage.db.troubles import Trouble

NO_REPLIES = N_("the platform refuses this account's calls")
NO_MEDIA = N_("the platform allows no more voice or pictures today")


def report(troubles: Troubles, channel: str, error: Exception) -> None:
    """Any other error is about one chat or one message, and is passed over."""
    if isinstance(error, AccountRefusedError):
        troubles.report(Trouble(part=channel, what=NO_REPLIES, cause=str(error)))
    elif isinstance(error, MediaLimitError):
        troubles.report(Trouble(part=channel, what=NO_MEDIA, cause=str(error)), error.lasts.total_seconds())


def clear(troubles: Troubles, channel: str) -> None:
    """Once a text has gone."""
    if any((each.part, each.what) == (channel, NO_REPLIES) for each in troubles.current()):
        troubles.clear(NO_REPLIES)
