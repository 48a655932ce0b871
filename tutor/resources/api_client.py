"""Requests to an OpenAI-compatible server. They follow HTTPS_PROXY and its kin, and are never retried here."""

import asyncio
import json
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import httpx2
from pydantic import SecretStr

from tutor.resources.api_errors import ApiError, NoAnswerError

OPENAI_URL = "https://api.openai.com/v1"

_LIMITS = httpx2.Limits(max_connections=None, max_keepalive_connections=100)  # callers bound their own calls
_SECONDS_TO_END_A_STREAM = 0.1


class ApiClient:
    """A call raises ApiError, or ValueError if the key or the answer cannot be read."""

    def __init__(self, url: str | None, key: SecretStr | None, timeout: float) -> None:
        self.key = key.get_secret_value() if key else "none"  # a local server takes any
        address = httpx2.URL(url or OPENAI_URL)
        self._http = httpx2.AsyncClient(
            base_url=address.copy_with(query=None),
            params=address.params,
            timeout=timeout,
            limits=_LIMITS,
            follow_redirects=True,
        )
        self.url = str(self._http.base_url)

    async def send(self, method: str, path: str, *, stream: bool = False, **content: Any) -> httpx2.Response:
        """`content` is as httpx takes it. A stream is for the caller to close."""
        headers = {"Authorization": f"Bearer {self.key}", "User-Agent": "SceneTalk"}
        request = self._http.build_request(method, path, headers=headers, **content)
        with _on_the_wire():
            response = await self._http.send(request, stream=stream)
            if response.is_success:
                return response
            try:
                await response.aread()
            finally:
                await response.aclose()
        raise ApiError(_error_in(response.text), response.status_code, _retry_after(response))

    async def aclose(self) -> None:
        await self._http.aclose()


async def pieces_of(response: httpx2.Response) -> AsyncGenerator[Any, None]:
    """The JSON of each event in a stream."""
    response.headers["content-type"] = "text/event-stream"  # httpx insists, and not every server says so
    events = aiter(httpx2.EventSource(response))
    while True:
        with _on_the_wire():
            event = await anext(events, None)
        if event is None or event.data.startswith("[DONE]"):
            break
        if event.data:
            piece: Any = event.json()
            if piece.get("error"):
                raise ApiError(piece["error"])
            yield piece
    with suppress(TimeoutError, httpx2.RequestError):
        async with asyncio.timeout(_SECONDS_TO_END_A_STREAM):  # a connection is used again only if read to the end
            await anext(events, None)


@contextmanager
def _on_the_wire() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # TLS and SOCKS raise errors of their own
        raise NoAnswerError(timed_out=isinstance(error, httpx2.TimeoutException)) from None  # it may quote the key


def _error_in(text: str) -> object:
    try:
        body = json.loads(text)
    except ValueError:
        return text.strip()
    return body.get("error", body) if isinstance(body, dict) else body


def _retry_after(response: httpx2.Response) -> float:
    try:
        return max(0.0, float(response.headers.get("retry-after", 0)))
    except ValueError:  # it may be a date
        return 0
