"""What a wheel holds and asks for. `installs.py` really installs it, which is too slow for here."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.checkout import CHECKOUT

PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
PACKAGES = {init.parent.name for init in CHECKOUT.glob("*/__init__.py")}
FILES = [
    file
    for package in PACKAGES
    for file in (CHECKOUT / package).rglob("[!.]*")
    if file.is_file() and "__pycache__" not in file.parts
]


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_the_wheel_holds_every_file_of_the_packages_and_nothing_else(tmp_path):
    (wheel,) = WheelBuilder(str(CHECKOUT)).build(directory=str(tmp_path), versions=["standard"])
    with ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert held == {file.relative_to(CHECKOUT).as_posix() for file in FILES}
    assert {".yaml", ".po", ".jinja", ".html", ".css", ".json"} < {Path(name).suffix for name in held}


def test_every_imported_library_is_a_declared_dependency():
    declared = {canonicalize_name(Requirement(line).name) for line in PROJECT["dependencies"]}
    provided = {
        module
        for module, distributions in packages_distributions().items()
        if declared & set(map(canonicalize_name, distributions))
    }
    from_the_whisper_extra = {"torch", "whisper"}
    parts_of_declared_ones = {"psycopg_pool", "pydantic_core"}
    imported = {module for file in FILES if file.suffix == ".py" for module in imported_by(file)}
    assert imported - provided - PACKAGES - sys.stdlib_module_names <= from_the_whisper_extra | parts_of_declared_ones


def test_the_pinned_versions_are_ones_that_the_wheel_accepts():
    pins = [Requirement(line) for line in (CHECKOUT / "requirements.txt").read_text().splitlines()]
    for needed in map(Requirement, PROJECT["dependencies"]):
        matching = [pin for pin in pins if pin.name == canonicalize_name(needed.name)]
        versions = [exact.version for pin in matching for exact in pin.specifier]
        assert versions and all(version in needed.specifier for version in versions), f"{needed}: make requirements"
