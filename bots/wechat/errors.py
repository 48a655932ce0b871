"""WeChat's error codes as the pipeline's errors."""

from datetime import timedelta

import structlog

from bots.base.channel import (
    CannotPushError,
    QuotaSpentError,
    RejectedError,
    SendError,
    TryLaterError,
    UnreachableError,
)

BAD_TOKEN = {40001, 40014, 42001}

_FOR_THE_OPERATOR = {
    40013: "WECHAT_APP_ID is not an AppID that WeChat knows",
    40125: "WECHAT_APP_SECRET is not this account's AppSecret",
    40164: "this server's address is not on the account's IP allowlist; add the address that WeChat names",
    45009: "the account has used up today's calls to this API",
    48004: "WeChat has blocked this API for the account; the account's console says why",
    50002: "WeChat has restricted the account; the account's console says why",
}
_UNTIL_MENDED = timedelta(minutes=1)

log = structlog.get_logger()


def refusal(code: int, text: str) -> SendError:
    """Also logs whatever only the operator can mend."""
    reason = f"WeChat error {code}"
    if cause := _FOR_THE_OPERATOR.get(code):
        reason = f"{reason}: {cause} ({text})"
        log.error("WeChat refuses this account's calls", reason=reason)
        return TryLaterError(reason, _UNTIL_MENDED)
    if code in (-1, 45011, *BAD_TOKEN):
        return TryLaterError(reason)
    if code in (45015, 45047):
        return QuotaSpentError(reason)
    if code in (40003, 43004):
        return UnreachableError(reason)
    return CannotPushError(reason) if code == 48001 else RejectedError(reason)
