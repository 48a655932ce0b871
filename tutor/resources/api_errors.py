"""Reads a provider's error."""

import re

from tutor.resources.api_faults import Diagnosis, Fault, SettingNames

# Providers disagree on statuses, so the wording comes first. A flagged message may be quoted, so that is first of all.
_WORDINGS = {
    Fault.FLAGGED: r"flagged|moderation|content.?(filter|policy|management)|data.?inspection|inappropriate"
    r"|sensitive.?(content|word)|new_sensitive|(exists|high) risk|敏感",
    Fault.NO_CREDIT: r"arrearage|overdue|insufficient.(account.)?(quota|balance|credit|fund|user.quota)"
    r"|credit balance|exceeded_current_quota|余额不足|欠费",
    Fault.WRONG_KEY: r"(invalid|incorrect|valid).api.?key|api.?key.(not valid|invalid|expired)",
    Fault.UNKNOWN_MODEL: r"model.?not.?(found|exist|open)|(unknown|invalid|not a valid|no such|not found the) model"
    r"|\bmodels?\b[^,;]{0,80}(not exist|not found|no longer|(been|was|is) (deprecated|retired|decommissioned|shut))"
    r"|deployment.?not.?found|no (available channel|endpoints found)|model names are|模型不存在|无可用渠道",
    Fault.FORBIDDEN: r"(location|region|territory).{0,10}not.supported",
    Fault.WRONG_ADDRESS: r"invalid url|unexpected endpoint",
}
_STATUSES = {
    400: Fault.REJECTED,
    401: Fault.WRONG_KEY,
    402: Fault.NO_CREDIT,
    403: Fault.FORBIDDEN,
    404: Fault.WRONG_ADDRESS,
    405: Fault.WRONG_ADDRESS,
    408: Fault.TIMEOUT,
    410: Fault.UNKNOWN_MODEL,
    413: Fault.REJECTED,
    422: Fault.REJECTED,
    429: Fault.RATE_LIMIT,
    451: Fault.FLAGGED,
}
_QUOTES_THE_REQUEST = re.compile(r"""["']role\\*["']:""")


class ApiError(Exception):
    """`status` is 0 for an error that came inside a successful response. `retry_after` is in seconds."""

    def __init__(self, body: object = None, status: int = 0, retry_after: float = 0) -> None:
        super().__init__()
        self.body, self.status, self.retry_after = body, status, retry_after


class NoAnswerError(ApiError):
    def __init__(self, *, timed_out: bool) -> None:
        super().__init__()
        self.fault = Fault.TIMEOUT if timed_out else Fault.UNREACHABLE


def wording_of(error: Exception) -> str:
    """What the server said, in lower case. Nothing if it echoes our request, whose words would pass for its own."""
    said = str(error.body or "") if isinstance(error, ApiError) else ""
    return "" if _QUOTES_THE_REQUEST.search(said) or said.startswith("<") else said.lower()


def fault_of(error: Exception) -> Fault:
    if isinstance(error, TimeoutError):
        return Fault.TIMEOUT
    if isinstance(error, NoAnswerError):
        return error.fault
    if not isinstance(error, ApiError):
        return Fault.UNREADABLE
    said, status = wording_of(error), error.status
    if worded := next((fault for fault, pattern in _WORDINGS.items() if re.search(pattern, said)), None):
        return worded
    return Fault.UNKNOWN_MODEL if status == 404 and "model" in said else _STATUSES.get(status, Fault.FAILING)


def diagnose(error: Exception, names: SettingNames) -> Diagnosis:
    status = f"HTTP {error.status}" if isinstance(error, ApiError) and error.status else ""
    return Diagnosis(fault=fault_of(error), names=names, detail=status)
