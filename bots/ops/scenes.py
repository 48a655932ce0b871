"""`scenetalk scenes`: lists the catalogue, and checks files."""

import json
from pathlib import Path

import typer
from rich.console import Console
from rich.table import Table

from scenarios.catalogue import load_catalogue, load_files, scene_files
from scenarios.causes import Cause
from scenarios.checker import Fault
from scenarios.likeness import lookalikes


def list_scenes(folder: Path | None, *, as_json: bool) -> None:
    catalogue = load_catalogue(folder)
    for fault in catalogue.faults:
        typer.echo(f"Left out: {fault}", err=True)
    listed = catalogue.listings.values()
    courses = {scene_id: course.course_id for scene_id, course in catalogue.course_of.items()}
    if as_json:
        rows = [
            {"scene_id": each.scene_id, "title": each.title.en, "level": each.level}
            | {"course": courses.get(each.scene_id), "kinds": each.kinds}
            for each in listed
        ]
        typer.echo(json.dumps(rows, ensure_ascii=False).encode())
        return
    table = Table("id", "level", "from", "minutes", "course", "title", box=None)
    for scene in listed:
        title = f"{scene.title.en} {scene.title.zh or ''}"
        course = courses.get(scene.scene_id)
        table.add_row(scene.scene_id, scene.level, scene.easiest_level, str(scene.minutes), course, title)
    Console(markup=False).print(table)


def check(paths: list[Path]) -> bool:
    """Whether they have no fault."""
    no_file = Cause("the folder has no .yaml, .yml or .json file", "文件夹里没有 .yaml、.yml 或 .json 文件")
    empty = [Fault(str(path), no_file) for path in paths if not scene_files(path, nested=True)]
    library = load_catalogue()
    checked = load_files((file for path in paths for file in scene_files(path, nested=True)), beside=library)
    for scene in checked.scenes.values():
        typer.echo(f"{scene.scene_id}: OK ({scene.level}, stages: {len(scene.stages)})")
    for course in checked.courses.values():
        typer.echo(f"{course.course_id}: OK (a course, units: {len(course.units)})")
    others = (each.scene for each in library.browsable if each.scene_id not in checked.listings)
    for warning in lookalikes((each.scene for each in checked.browsable if each.is_role_play), others):
        typer.echo(f"Warning: {warning.en}")
    for fault in (*empty, *checked.faults):
        typer.echo(str(fault))
    return not (empty or checked.faults)
