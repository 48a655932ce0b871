"""The operator's keyboard and screen."""

import sys
from dataclasses import dataclass
from getpass import getpass

import typer


@dataclass(frozen=True)
class Console:
    asks: bool

    def read(self, prompt: str, *, secret: bool) -> str | None:
        if not self.asks:
            return None
        typer.echo(f"\n{prompt}")
        if sys.stdin.isatty():
            return getpass("> ") if secret else input("> ")
        return sys.stdin.readline() or None

    def write(self, text: str) -> None:
        typer.echo(text)
