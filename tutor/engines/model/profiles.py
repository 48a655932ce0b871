"""How providers differ in what a request may hold."""

import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

_REASONING_MODEL = re.compile(r"^(o\d|gpt-[5-9])")
_REASONING_ALLOWANCE = 2000

# By the end of the host name: what turns thinking off, as it would use up the turn's deadline.
_NO_THINKING: dict[str, dict[str, Any]] = {
    "aliyuncs.com": {"enable_thinking": False},
    "bigmodel.cn": {"thinking": {"type": "disabled"}},
    "deepseek.com": {"thinking": {"type": "disabled"}},
    "volces.com": {"thinking": {"type": "disabled"}},
}


@dataclass(frozen=True)
class Profile:
    limit_field: str = "max_tokens"
    takes_temperature: bool = True
    allowance: int = 0
    """Tokens added to the limit for thinking that cannot be turned off."""
    extra: dict[str, Any] = field(default_factory=dict)

    def body(self, temperature: float, max_tokens: int) -> dict[str, Any]:
        sampling = {"temperature": temperature} if self.takes_temperature else {}
        return {self.limit_field: max_tokens + self.allowance, **sampling, **self.extra}


def profile_for(model: str, base_url: str | None) -> Profile:
    if _REASONING_MODEL.match(model):
        return Profile("max_completion_tokens", False, _REASONING_ALLOWANCE, {"reasoning_effort": "low"})
    host = urlsplit(base_url or "").hostname or ""
    return Profile(extra=next((extra for ending, extra in _NO_THINKING.items() if host.endswith(ending)), {}))
