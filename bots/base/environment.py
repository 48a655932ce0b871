"""Reads `.env` and the environment, rewrites the file, and finds what would be ignored or changed without a word.

A misspelt SCENETALK_TEACHERS would leave the bot open to all. No fault quotes a value, as any may be a secret.
"""

import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import Binding, parse_stream
from dotenv.variables import Variable, parse_variables
from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from scenarios.terms import bare

_PREFIX = "SCENETALK_"
# Recognised even without their prefix, which HOME or LOG_LEVEL cannot be.
_SCHOOL_RULES = ("SCENETALK_TEACHERS", "SCENETALK_CLASSES_ONLY", "SCENETALK_HELPLINE", "SCENETALK_KEEP_DAYS")
_SENTENCES = ("SCENETALK_HELPLINE", "WECHAT_ACCOUNT_NAME")
# What Kubernetes, Docker and deployment scripts call the parts of a service that is named after us.
_OF_A_HOST = re.compile(r".*_(?:SERVICE_(?:HOST|PORT\w*)|PORT_\d+_\w+|ENV_\w+|VERSION|IMAGE|TAG)")
_SERVICE_LINK = re.compile(r"(?:tcp|udp|sctp)://")
_LINE_START = re.compile(r"^[^=＝#＃\n]*[=＝#＃]", re.MULTILINE)
_MISNAMED_FILES = (".env.txt", ".env.TXT", "env.txt", "env")


@dataclass
class Reading:
    settings: Mapping[str, bool]
    """Each setting's name, and whether it is text, as opposed to a number, a switch or a choice."""
    platforms: Sequence[str]
    values: dict[str, str] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    @property
    def _families(self) -> tuple[str, ...]:
        """How the names begin that are likely to be meant for us."""
        return _PREFIX, "WECOM_", *(f"{platform.upper()}_" for platform in self.platforms)

    def read(self, file: Path, environment: Mapping[str, str]) -> None:
        """The environment wins. Raises OSError or UnicodeDecodeError for a file that cannot be read."""
        given = {name.upper(): value for name, value in environment.items() if is_set(name, value)}
        text = file.read_text("utf-8-sig") if file.exists() and not file.is_dir() else ""
        written = self._read_lines(text, environment)
        self.values = {name: value for name, (_, value) in written.items() if name in self.settings}
        self.values |= {name: value for name, value in given.items() if name in self.settings}

        for name, (line, _) in written.items():
            if f"${{{name}" not in text:  # the operator's own variable, which another line uses
                self._check_name(name, f".env line {line}", in_file=True)
        for name in sorted(given.keys() - written.keys() - {f"{_PREFIX}PORT"}):
            self._check_name(name, "In the environment", in_file=False)
        for name in _MISNAMED_FILES:
            self._check_stray(file.with_name(name))

    def _read_lines(self, text: str, environment: Mapping[str, str]) -> dict[str, tuple[int, str]]:
        """Each name that has a value, with its line."""
        written: dict[str, tuple[int, str]] = {}
        for line, binding in _bindings(text):
            name = (binding.key or "").upper()
            try:
                if binding.error or (binding.value is None and binding.key not in environment):
                    raise ValueError("it is not NAME=value. Look for a missing = or quote, or begin a comment with #.")
                known = {name: value for name, (_, value) in written.items()} | dict(environment)
                value = self._value(name, binding, known) if name in self.settings else binding.value or ""
                if not is_set(name, value):
                    continue
                if name in self.settings and name in written and written[name][1] != value:
                    raise ValueError(f"{name} has another value on line {written[name][0]}. Keep one of the two.")
                written[name] = line, value
            except ValueError as fault:
                self.faults.append(f".env line {line}: {fault}")
        return written

    def _value(self, name: str, binding: Binding, known: Mapping[str, str]) -> str:
        value, typed = binding.value or "", binding.original.string.partition("=")[2]
        ours = (each for each in self.settings if each.startswith(self._families))
        if swallowed := [each for each in ours if f"{each}=" in value.upper()]:
            raise ValueError(f"{swallowed[0]} is inside the value of {name}. Close the quote, or give it its own line.")
        if typed.lstrip().startswith("'"):
            return value
        cut = None if typed.lstrip().startswith('"') else re.search(r"\s#(.*)", typed)
        if cut and self._may_go_on(name, value, cut[1]):
            raise ValueError(
                f'{name} would lose everything from " #" on. Put the whole value in quotes, '
                "or move the comment to a line of its own."
            )
        atoms = list(parse_variables(value))
        if any(isinstance(each, Variable) and each.default is None and not known.get(each.name) for each in atoms):
            raise ValueError(
                f"{name} would lose its ${{…}}, which names no variable that is set. "
                "Set that variable, or put the whole value in 'single quotes' to keep it as written."
            )
        return "".join(each.resolve(known) for each in atoms)

    def _may_go_on(self, name: str, value: str, rest: str) -> bool:
        """Whether what follows a # could be more of the value, and not a comment."""
        if name in _SENTENCES and value:
            return True
        if name == "SCENETALK_TEACHERS":
            return bool(re.search(rf"(?:{'|'.join(self.platforms)})\s*[:：]|\d{{5}}", rest, re.IGNORECASE))
        return self.settings[name] and bool(re.match(r"[!-\"$-~]", rest))

    def _check_name(self, name: str, where: str, *, in_file: bool) -> None:
        if name in self.settings:
            return
        is_ours = OSA.distance(bare(name)[: len(bare(_PREFIX))], bare(_PREFIX)) <= 2 and not _OF_A_HOST.fullmatch(name)
        # Any other name may be another program's, so it must be close to a setting that is missing.
        missing = [each for each in self.settings if each not in self.values]
        meant = next((each for each in missing if _is_slip(name, each, self._families, in_file=in_file)), None)
        if meant or is_ours:
            meant = meant or max(self.settings, key=lambda each: _likeness(name, each))
            self.faults.append(f"{where}: {name} is not a setting. Did you mean {meant}?")

    def _check_stray(self, file: Path) -> None:
        """Notepad adds .txt to a name, and Windows hides it."""
        text = file.read_text("ascii", errors="ignore").replace("\0", "") if file.is_file() else ""  # names are ASCII
        for _, binding in _bindings(text):
            name = (binding.key or "").upper()
            if binding.value and name.startswith(self._families) and name in self.settings and name not in self.values:
                self.faults.append(f"{file.name} sets {name}, but only .env is read. Rename it to .env, or remove it.")
                return


def rewritten(text: str, changes: Mapping[str, str | None]) -> str:
    """The file with these settings changed, or emptied for None. Every other line stays as it is."""
    lines = dict(enumerate(io.StringIO(text, newline=""), 1))
    ending = "\r\n" if "\r\n" in text else "\n"
    unwritten = {name: f"{name}={_quoted(value or '')}{ending}" for name, value in changes.items()}
    for first, binding in _bindings(text):
        if (name := (binding.key or "").upper()) in changes:
            lines |= dict.fromkeys(range(first, first + binding.original.string.strip().count("\n") + 1), "")
            lines[first] = unwritten.pop(name, "")
    kept = "".join(lines.values())
    added = "".join(line for name, line in unwritten.items() if changes[name])
    return kept + (ending if added and kept and not kept.endswith("\n") else "") + added


def _quoted(value: str) -> str:
    return value if re.fullmatch(r"[\w:/.,@+-]*", value) else "'" + re.sub(r"(['\\])", r"\\\1", value) + "'"


def is_set(name: str, value: str) -> bool:
    """Kubernetes gives a service called scenetalk-metrics a SCENETALK_METRICS_PORT, which is not ours."""
    return bool(value.strip()) and not (name.upper().endswith("_PORT") and _SERVICE_LINK.match(value))


def _bindings(text: str) -> Iterator[tuple[int, Binding]]:
    """The lines that are no comment. Names, = and # may be full-width; values are left as they are."""
    narrowed = _LINE_START.sub(lambda start: unicodedata.normalize("NFKC", start[0]), text)
    for binding in parse_stream(io.StringIO(narrowed)):
        if binding.key or binding.error:
            source = binding.original.string
            yield binding.original.line + source.removesuffix(source.lstrip()).count("\n"), binding


def _likeness(name: str, setting: str) -> float:
    """The prefix that most settings share says nothing."""
    return fuzz.ratio(bare(name.removeprefix(_PREFIX)), bare(setting.removeprefix(_PREFIX)))


def _is_slip(name: str, setting: str, families: tuple[str, ...], *, in_file: bool) -> bool:
    """`.env` is written for us, so more there counts as meant for us than in an environment that programs share."""
    if setting in _SCHOOL_RULES and _is_typo(name, setting.removeprefix(_PREFIX)):
        return True
    if not setting.startswith(families):
        return in_file and "_" in setting and OSA.distance(bare(name), bare(setting)) <= 1
    words, meant = set(name.split("_")), set(setting.split("_"))
    is_reworded = len(words & meant) >= 2 and len(words ^ meant) == 1 and name.startswith(families[1:])
    return _is_typo(name, setting) or (in_file and is_reworded)


def _is_typo(name: str, meant: str) -> bool:
    return OSA.distance(bare(name), bare(meant)) <= (2 if len(bare(meant)) > 10 else 1)
