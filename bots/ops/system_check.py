"""Whether the pinned dependencies are built for this machine. `make` runs it as a script, before the long install.

So it imports only the standard library, and has to be readable by a Python that is too old for the rest.
"""

import platform
import re
import sys
from importlib.util import find_spec

OLDEST_PYTHON, NEWEST_TESTED_PYTHON, NEWEST_PYTHON = (3, 11), (3, 13), (3, 14)
OLDEST_GLIBC = (2, 28)
OLDEST_MACOS = (14,)


def fault_of_python(version: "tuple[int, int]", has_venv: bool) -> "str | None":
    if not OLDEST_PYTHON <= version <= NEWEST_PYTHON:
        return "this is Python {}.{}. Install 3.11, 3.12 or 3.13, and name it: make PYTHON=python3.13".format(*version)
    return None if has_venv else "this Python lacks `venv`. On Debian or Ubuntu: sudo apt install python3-venv"


def fault_of_machine(system: str, processor: str, release: str) -> "str | None":
    """`release` is that of macOS, or on Linux that of glibc: empty if the C library is another."""
    version = tuple(map(int, re.findall(r"\d+", release)))
    if system == "Darwin":
        if processor != "arm64":
            return "a Mac needs Apple silicon, and a Python that is built for it. On an Intel Mac, use Docker."
        return None if version >= OLDEST_MACOS else f"this is macOS {release}, and 14 or later is needed."
    if system != "Linux":
        return f"it runs on Linux and macOS, not on {system}. On Windows, use WSL 2."
    if processor not in ("x86_64", "aarch64"):
        return f"it needs a 64-bit Intel, AMD or Arm processor, not {processor}."
    if version < OLDEST_GLIBC:
        return "it needs glibc 2.28 or later, which Alpine, CentOS 7 and Ubuntu 18.04 lack. Use Docker there."
    return None


def main() -> None:
    system, python = platform.system(), sys.version_info[:2]
    library, glibc = platform.libc_ver()
    release = platform.mac_ver()[0] if system == "Darwin" else glibc if library == "glibc" else ""
    fault = fault_of_python(python, find_spec("ensurepip") is not None)
    fault = fault or fault_of_machine(system, platform.machine(), release)
    if fault:
        sys.exit(f"SceneTalk cannot be installed here: {fault}")
    if python > NEWEST_TESTED_PYTHON:
        sys.stderr.write("SceneTalk is untested on this Python. If it fails, remove .venv: make PYTHON=python3.13\n")


if __name__ == "__main__":
    main()
