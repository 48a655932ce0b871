"""The operator's MCP servers, in the `mcpServers` JSON that other clients read too."""

import json
import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    AliasChoices,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from scenarios.causes import NOT_TEXT
from scenarios.encoding import decoded
from scenarios.terms import Authored, bare

MAX_SERVERS = 16
MAX_BYTES = 256 * 1024


class ServerListError(Exception):
    """What is wrong with the file. It quotes no value, as any may be a key."""


def _expanded(text: str) -> str:
    try:
        return re.sub(r"\$\{(?:env:)?(\w+)\}", lambda name: os.environ[name[1]], text)
    except KeyError as unset:
        raise ValueError(f"the environment variable {unset.args[0]} is not set") from None


def _header(text: str) -> str:
    text = " ".join(text.split())
    if not (text.isascii() and text.isprintable()):
        raise ValueError("a header may hold only plain ASCII characters")
    return text


Expanded = Annotated[str, AfterValidator(_expanded)]
Trimmed = Annotated[str, StringConstraints(strip_whitespace=True), AfterValidator(_expanded)]


class Address(Authored):
    """How to reach one server. Fields that only other clients know are ignored."""

    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)

    type: Annotated[
        Literal["stdio", "http", "streamablehttp", "sse"], BeforeValidator(lambda name: bare(str(name)))
    ] = "http"
    command: Trimmed | None = None
    args: tuple[Expanded, ...] = Field((), repr=False)
    env: dict[str, Expanded] = Field({}, repr=False)
    cwd: Trimmed | None = None
    url: Trimmed | None = Field(None, repr=False)
    headers: dict[str, Annotated[Expanded, AfterValidator(_header)]] = Field({}, repr=False)
    tools: tuple[Trimmed, ...] | None = None
    """If given, only these are offered."""

    @model_validator(mode="after")
    def _has_one_way_in(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("a server needs either `command` or `url`")
        if self.url and not self.url.lower().startswith(("http://", "https://")):
            raise ValueError("`url` must begin with https:// or http://")
        return self


class _Switch(Authored):
    model_config = ConfigDict(extra="ignore")

    disabled: bool = False


def _unless_disabled(server: Any) -> Any:
    """A server that is switched off need not be complete."""
    return None if _Switch.model_validate(server).disabled else server


class _File(Authored):
    model_config = ConfigDict(extra="ignore")

    servers: dict[str, Annotated[Address | None, BeforeValidator(_unless_disabled)]] = Field(
        validation_alias=AliasChoices("mcpservers", "servers"), max_length=MAX_SERVERS
    )


def read_server_list(path: Path) -> dict[str, Address]:
    """The servers that are switched on, by name."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ServerListError(f"the file is larger than {MAX_BYTES // 1024} KB")
        if (text := decoded(path.read_bytes())) is None:
            raise ServerListError(NOT_TEXT.en)
        listed = _File.model_validate(json.loads(text, object_pairs_hook=_without_repeats))
    except OSError as error:
        raise ServerListError(f"the file cannot be read: {error.strerror}") from None
    except json.JSONDecodeError as error:
        advice = "JSON allows no comments, and no comma before } or ]"
        raise ServerListError(f"line {error.lineno} is not valid JSON: {error.msg} ({advice})") from None
    except ValidationError as error:
        raise ServerListError(
            "; ".join(_fault(each["loc"], each["type"], each["msg"]) for each in error.errors())
        ) from None
    return {name.strip(): address for name, address in listed.servers.items() if address}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found:
            raise ServerListError(f"`{name}` is given twice")
        found[name] = value
    return found


def _fault(place: tuple[int | str, ...], kind: str, message: str) -> str:
    if kind == "too_long":
        return f"it lists more than {MAX_SERVERS} servers"
    if len(place) < 2:
        return 'it must have the form {"mcpServers": {"NAME": {...}}}'
    expected = {"tuple_type": "it must be a list in [ ]", "model_type": "it must be an object in { }"}
    return f"{'.'.join(map(str, place[1:]))}: {expected.get(kind, message.removeprefix('Value error, '))}"
