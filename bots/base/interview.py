"""How `scenetalk setup` asks an operator for settings, and asks again for one that turns out wrong."""

import asyncio
import unicodedata
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from pydantic import SecretStr

from bots.base.locales import N_, translator
from bots.base.logs import redactor
from bots.base.settings import Settings, faults_in, settings_of
from scenarios.terms import Language, bare

S = TypeVar("S", bound=Settings)
T = TypeVar("T")

_QUOTES = "\"'“”‘’`<>"
_NONE = ("-", "none", "无")
_SKIP = ("skip", "跳过")


class Terminal(Protocol):
    def read(self, prompt: str, *, secret: bool) -> str | None:
        """None if nobody is there to answer."""

    def write(self, text: str) -> None: ...


@dataclass(frozen=True)
class Blank:
    """A setting to fill in."""

    setting: str
    question: str
    """Untranslated."""
    optional: bool = False
    verbatim: bool = False
    """Otherwise full-width characters are narrowed, and quotes around it are dropped."""
    read: Callable[[str], str] = str
    """From what was typed to the value. It may raise ValueError, with an untranslated reason."""


class WrongSettingError(Exception):
    """The message is the cause and the cure, in the operator's language."""

    def __init__(self, message: str, *suspects: Blank) -> None:
        super().__init__(message)
        self.suspects = suspects


class _SkippedError(Exception):
    """The operator would rather go on than mend this now."""


@dataclass(frozen=True)
class Entrance:
    """How people will reach the bot on one platform."""

    directions: str
    link: str | None = None
    operator: str | None = None
    """The operator's own chat, if it was found."""


@dataclass
class Interview(Generic[S]):
    terminal: Terminal
    kind: type[S]
    values: dict[str, str]
    """Every setting that has a value so far, by its name in capitals."""
    flags: dict[str, str] = field(default_factory=dict)
    """Answers given beforehand: settings in capitals, choices in small letters. Each is used once."""
    language: Language = "en"
    unchecked: list[str] = field(default_factory=list)
    """The faults that the operator chose to leave."""

    @property
    def settings(self) -> S:
        return settings_of(self.kind, self.values)

    def gettext(self, text: str) -> str:
        return translator(self.language)(text)

    def say(self, text: str) -> None:
        """A server may quote the key that it refuses."""
        secrets = (value for name, value in self.values.items() if self._is_secret(name))
        self.terminal.write(redactor(secrets)(text))

    def choose(self, name: str, question: str, options: Mapping[str, str], default: str) -> str:
        """One of the keys. It is picked by number, by key or by its label, or a part of one."""
        _, typed = self.gettext, self.flags.pop(name, None)
        listed = "".join(f"\n  {number}. {label}" for number, label in enumerate(options.values(), 1))
        prompt = f"{question}{listed}\n[{list(options).index(default) + 1}]"
        while True:
            if typed is not None:
                if key := _picked(typed, options):
                    return key
                fault = _("“{typed}” is not one of the choices: {choices}.")
                fault = fault.format(typed=typed[:20], choices=", ".join(options))
                self.say(fault)
            answer = self.terminal.read(prompt, secret=False)
            if answer is None and typed is not None:
                raise WrongSettingError(fault)
            if not (typed := (answer or "").strip()):
                return default

    def ask(self, blank: Blank, default: str | None = None) -> None:
        """Enter keeps the value that is there."""
        if default is not None:
            self.values.setdefault(blank.setting, default)
        self._fill(blank, None)

    def take_flags(self, *families: str) -> None:
        """Those for settings whose names begin so, which no question has asked for."""
        for name in [name for name in self.flags if name.startswith(families) and name.isupper()]:
            self.ask(Blank(name, N_("What should it be?"), optional=True, verbatim=True))

    def check(self, attempt: Callable[[S], Awaitable[T]]) -> T | None:
        """Until it raises no WrongSettingError. None if the operator goes on without it."""
        _ = self.gettext

        async def run() -> T:
            return await attempt(self.settings)

        while True:
            try:
                return asyncio.run(run())
            except WrongSettingError as fault:
                self.say(f"✗ {fault}")
                try:
                    self._mend(fault)
                except _SkippedError:
                    self.unchecked.append(str(fault))
                    return None

    def _mend(self, fault: WrongSettingError) -> None:
        _, before = self.gettext, dict(self.values)
        how = _("Enter tries again as it is; “skip” goes on and leaves this for later")
        for blank in fault.suspects:
            self._fill(blank, fault, how)
            if self.values != before:
                return
        if not fault.suspects:
            self._typed(f"({how})", fault, secret=False)

    def _fill(self, blank: Blank, fault: WrongSettingError | None, how: str | None = None) -> None:
        _, name = self.gettext, blank.setting
        typed = self.flags.pop(name, None)
        while True:
            if typed is None:
                prompt = f"{_(blank.question)}\n({how or self._how(blank)})"
                typed = self._typed(prompt, fault, secret=self._is_secret(name), may_skip=how is not None)
            try:
                self._take(blank, typed)
                return
            except ValueError as error:
                fault = WrongSettingError(_(str(error)).replace("{setting}", name))
                self.say(f"✗ {fault}")
                typed = None

    def _typed(self, prompt: str, fault: WrongSettingError | None, *, secret: bool, may_skip: bool = True) -> str:
        typed = self.terminal.read(prompt, secret=secret)
        if typed is None and fault:
            raise fault
        if may_skip and bare(typed or "") in _SKIP:
            raise _SkippedError
        return typed or ""

    def _take(self, blank: Blank, typed: str) -> None:
        typed, name = typed.strip(), blank.setting
        if not blank.verbatim:
            typed = unicodedata.normalize("NFKC", typed).removeprefix(f"{name}=").strip(_QUOTES).strip()
        if blank.optional and typed.casefold() in _NONE:
            self.values.pop(name, None)
        elif typed:
            value = blank.read(typed)
            self._validate(name, value)
            self.values[name] = value
        elif name in self.values:
            self._validate(name, self.values[name])
        elif not blank.optional:
            raise ValueError(N_("{setting} is needed."))

    def _validate(self, name: str, value: str) -> None:
        _ = self.gettext
        if not value.isprintable():
            raise ValueError(N_("{setting} has a character that cannot be seen. Type it instead of pasting it."))
        if fault := faults_in(self.kind, {name: value}).get(name):
            raise ValueError(f"{name}: {_(fault)}")

    def _how(self, blank: Blank) -> str:
        _, current, is_secret = self.gettext, self.values.get(blank.setting), self._is_secret(blank.setting)
        kept = _("Enter keeps the saved one") if is_secret else _("Enter keeps {value}").format(value=current)
        notes = (
            blank.setting,
            is_secret and _("what you type or paste is not shown"),
            current and kept,
            blank.optional and (_("- removes it") if current else _("Enter for none")),
        )
        return _("; ").join(note for note in notes if note)

    def _is_secret(self, name: str) -> bool:
        return self.kind.model_fields[name.lower()].annotation in (SecretStr, SecretStr | None)


def _picked(typed: str, options: Mapping[str, str]) -> str | None:
    word = bare(typed)
    exact = [key for number, key in enumerate(options, 1) if word in (str(number), bare(key), bare(options[key]))]
    partly = [key for key, label in options.items() if word and not word.isdigit() and word in bare(label)]
    return next(iter(exact), partly[0] if len(partly) == 1 else None)
