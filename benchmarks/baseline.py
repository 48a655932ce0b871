"""The first release beside this checkout, so that a benchmark can measure both in one run.

The release is unpacked from git into the user's cache folder, with an environment made from its own requirements.
That takes a few minutes, once. `python -m benchmarks.baseline` does it, and prints where.
"""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
import venv
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path

COMMIT = "b6097d3"


@dataclass(frozen=True)
class Version:
    """A source tree, and the interpreter that has its requirements."""

    name: str
    root: Path
    python: Path

    def start(self, *arguments: str | Path, **options: Any) -> subprocess.Popen[str]:
        """Runs Python with this version's packages. A script may lie in either tree; `options` are `Popen`'s."""
        environment = options.pop("env", os.environ) | {"PYTHONPATH": str(self.root)}
        command = [self.python, "-P", *arguments]
        return subprocess.Popen(command, env=environment, text=True, **{"cwd": self.root} | options)

    def figures(self, *arguments: str | Path, **options: Any) -> Any:
        """Runs Python to its end, and reads the last line that it printed as JSON."""
        with self.start(*arguments, stdout=subprocess.PIPE, **options) as process:
            printed, _ = process.communicate()
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, process.args, printed)
        return json.loads(printed.splitlines()[-1])


CURRENT = Version("this checkout", Path(__file__).resolve().parents[1], Path(sys.executable))


def release() -> Version:
    folder = user_cache_path("scenetalk-baseline", ensure_exists=True) / COMMIT
    version = Version(COMMIT, folder / "source", folder / "venv" / "bin" / "python")
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "installed").exists():
            shutil.rmtree(folder, ignore_errors=True)
            _install(version)
            (folder / "installed").touch()
    return version


def _install(version: Version) -> None:
    print(f"Installing {COMMIT} in {version.root.parent}, once.", file=sys.stderr)
    archive = subprocess.run(["git", "archive", COMMIT], cwd=CURRENT.root, stdout=subprocess.PIPE, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(version.root, filter="data")
    venv.create(version.python.parents[1], with_pip=True, symlinks=True)
    for wanted in (["-r", "requirements.txt", "-r", "requirements-dev.txt"], ["--no-deps", "--editable", "."]):
        command = [version.python, "-I", "-m", "pip", "install", "--quiet", *wanted]
        subprocess.run(command, cwd=version.root, stdout=sys.stderr, check=True)


if __name__ == "__main__":
    print(release().root)
