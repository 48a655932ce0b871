"""`scenetalk setup`: from nothing to a working bot, by questions or from flags."""

import io
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import segno

from bots.base.interview import Blank, Entrance, Interview, Terminal, WrongSettingError
from bots.base.locales import N_, client_language
from bots.base.settings import Settings, SetupError, faults_in, read_values, write_values
from bots.channels import Platform
from bots.ops.setup import downloads, model, people

Platforms = Sequence[Platform[Any]]


class _Steps:
    """Each is saved as it ends, so that stopping loses no finished one, and leaves none half done."""

    def __init__(self, interview: Interview[Any]) -> None:
        self._interview = interview
        self._saved = dict(interview.values)
        self.changed: set[str] = set()
        self.failed: list[str] = []

    @contextmanager
    def step(self, *, half_will_do: bool = False) -> Iterator[None]:
        interview, before = self._interview, dict(self._interview.values)
        try:
            yield
        except WrongSettingError as fault:  # and nobody is there to mend it
            interview.values = before
            self.failed.append(str(fault))
        except KeyboardInterrupt:
            if half_will_do:
                self._save()
            raise
        self._save()

    def _save(self) -> None:
        now = self._interview.values
        changes = {name: now.get(name) for name in (*now, *self._saved) if now.get(name) != self._saved.get(name)}
        write_values(changes)
        self._saved = dict(now)
        self.changed |= changes.keys()


def set_up(terminal: Terminal, kind: type[Settings], platforms: Platforms, flags: Mapping[str, str]) -> bool:
    """Whether all is in order."""
    if unknown := [name for name in flags if name.isupper() and name.lower() not in kind.model_fields]:
        raise SetupError(f"{unknown[0]} is not a setting; docs/settings.md lists them.")
    interview = Interview(terminal, kind, read_values(kind, [platform.name for platform in platforms]), dict(flags))
    steps, _ = _Steps(interview), interview.gettext
    try:
        _begin(interview)
        entrances = _go_through(interview, steps, platforms)
    except (KeyboardInterrupt, EOFError):
        interview.say("\n" + _("Stopped. The finished steps are saved in .env; run this again to go on."))
        return False
    except WrongSettingError:  # it has been named
        return False
    _conclude(interview, steps, entrances)
    return not (steps.failed or interview.unchecked)


def _begin(interview: Interview[Any]) -> None:
    _, system = interview.gettext, client_language(os.environ.get("LC_ALL") or os.environ.get("LANG")) or "en"
    chosen = interview.choose("language", "Language / 语言", {"en": "English", "zh": "中文"}, system)
    interview.language = "zh" if chosen == "zh" else "en"
    interview.say(_("I will check each answer, and save it in the file .env in this folder. Ctrl-C stops at any time."))
    for name, fault in faults_in(interview.kind, interview.values).items():
        interview.say(f"✗ {name}: {_(fault)}")
        interview.ask(Blank(name, N_("What should it be?"), optional=True, verbatim=True))


def _go_through(interview: Interview[Any], steps: _Steps, platforms: Platforms) -> list[Entrance]:
    entrances, tokens_a_turn = [], None
    for platform in _chosen(interview, platforms):
        with steps.step():
            entrances.append(entrance := platform.set_up(interview))
            if entrance.operator:
                interview.values.setdefault(people.OPERATOR, entrance.operator)
    with steps.step(half_will_do=not interview.settings.scenetalk_model):
        tokens_a_turn = model.set_up(interview)
    with steps.step():
        is_new = any(entrance.operator for entrance in entrances)
        people.ask_who_may(interview, [platform.name for platform in platforms], suggest_a_list=is_new)
        people.ask_whom_to_alert(interview, [platform.name for platform in platforms])
    with steps.step():
        if interview.settings.scenetalk_model:
            people.ask_budget(interview, tokens_a_turn)
    if not steps.failed:  # or the flags that are left might be half of a platform's
        with steps.step():
            interview.take_flags("")
        with steps.step():
            downloads.download(interview)
    return entrances


def _chosen(interview: Interview[Any], platforms: Platforms) -> Platforms:
    """One that is left out keeps whatever settings it has."""
    _ = interview.gettext

    def named_in(settings: Mapping[str, str]) -> list[str]:
        return [each.name for each in platforms if any(name.startswith(each.name.upper()) for name in settings)]

    if flagged := named_in(interview.flags):
        return [platform for platform in platforms if platform.name in flagged]
    options = {platform.name: _(platform.title) for platform in platforms} | {"all": _("All of them")}
    known = named_in(interview.values)
    likely = "all" if len(known) > 1 else next(iter(known), platforms[0].name)
    chosen = interview.choose(
        "platform", _("Where will people talk to the bot?"), options | {"none": _("Later")}, likely
    )
    return [platform for platform in platforms if chosen in (platform.name, "all")]


def _conclude(interview: Interview[Any], steps: _Steps, entrances: Sequence[Entrance]) -> None:
    _ = interview.gettext
    interview.say("\n" + _("The settings are in .env, which only you can read. Run this again to change them."))
    for name in sorted(
        name for name in steps.changed if os.environ.get(name) not in (None, interview.values.get(name))
    ):
        interview.say("! " + _("This shell sets {name} too, and that wins. First run: unset {name}").format(name=name))
    for heading, faults in (
        (_("Not saved: {fault}"), steps.failed),
        (_("Still to mend: {fault}"), interview.unchecked),
    ):
        for fault in faults:
            interview.say("✗ " + heading.format(fault=fault))
    program = "make" if "MAKELEVEL" in os.environ else "scenetalk"
    if not entrances:
        interview.say(
            _("No chat platform was set up. To play in this terminal, run: {run}").format(run=f"{program} chat")
        )
        return
    interview.say(
        _("Start the bot with `{run}`, and leave it running. It is ready when it logs “working”.").format(
            run=f"{program} serve"
        )
    )
    for entrance in entrances:
        interview.terminal.write(f"\n{entrance.directions}")  # whole, as it may have a new token to copy
        if entrance.link:
            segno.make_qr(entrance.link).terminal(picture := io.StringIO(), compact=True, border=2)
            interview.say(f"{entrance.link}\n{picture.getvalue()}")
