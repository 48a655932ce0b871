"""An unfit machine is told so before anything is installed."""

import os
import subprocess
import sys

import pytest

from bots.ops.system_check import fault_of_machine, fault_of_python
from tests.support.checkout import CHECKOUT


@pytest.mark.parametrize(
    ("machine", "advice"),
    [
        (("Linux", "x86_64", "2.28"), None),
        (("Linux", "aarch64", "2.41"), None),
        (("Darwin", "arm64", "14.0"), None),
        (("Darwin", "arm64", "26.1"), None),
        (("Darwin", "arm64", "13.7.1"), "14 or later"),
        (("Darwin", "x86_64", "15.0"), "Apple silicon"),
        (("Linux", "x86_64", "2.17"), "glibc"),
        (("Linux", "x86_64", ""), "Alpine"),
        (("Linux", "armv7l", "2.36"), "64-bit"),
        (("Windows", "AMD64", ""), "WSL"),
    ],
)
def test_machines(machine, advice):
    fault = fault_of_machine(*machine)
    assert advice in fault if advice else fault is None


def test_pythons():
    assert [minor for minor in range(6, 17) if not fault_of_python((3, minor), True)] == [11, 12, 13, 14]
    assert "python3-venv" in fault_of_python((3, 12), False)


def test_the_python_that_hosts_are_told_to_use_is_supported():
    major, minor = map(int, (CHECKOUT / ".python-version").read_text().split("."))  # Heroku takes one version only
    assert fault_of_python((major, minor), True) is None


@pytest.mark.processes
def test_make_finds_the_users_python_where_pyenv_lacks_the_pinned_one(tmp_path):
    (shim := tmp_path / "python3").write_text(f'#!/bin/sh\n[ ! -e .python-version ] && exec {sys.executable} "$@"\n')
    shim.chmod(0o755)
    command = ["make", "--dry-run", "install", f"VENV={tmp_path}/venv"]
    path = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    steps = subprocess.check_output(command, cwd=CHECKOUT, env=path, text=True)
    assert steps.index(f'"{sys.executable}" -I bots/ops/system_check.py') < steps.index("pip install")
