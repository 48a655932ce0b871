"""Reads a scene file and names the file, place and cause of each fault."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from scenarios.document import MAX_BYTES, Place, UnreadableError, read_document
from scenarios.schema import END, Scene
from scenarios.terms import Authored

Finding = tuple[Place, str]

_CAUSES = {
    "missing": "this field is required",
    "model_type": "expected fields such as `name: value` here",
    "dict_type": "expected `name: value` pairs here",
    "tuple_type": "expected a list here",
    "string_type": "expected text here",
    "string_pattern_mismatch": "an id is up to 40 English letters, digits, `_` or `-`",
    "string_unicode": "the text holds a broken character",
}


@dataclass(frozen=True)
class Fault:
    file: str
    cause: str
    line: int | None = None
    place: Place = ()

    def __str__(self) -> str:
        path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.place).lstrip(".")
        return ": ".join(filter(None, [f"{self.file}:{self.line}" if self.line else self.file, path, self.cause]))


class SceneError(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


def load_scene(path: Path) -> Scene:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SceneError(Fault(str(path), f"cannot be read: {error.strerror}")) from error
    return parse_scene(content, str(path))


def parse_scene(content: bytes, name: str) -> Scene:
    try:
        document = read_document(content, is_json=name.lower().endswith(".json"))
    except UnreadableError as error:
        raise SceneError(Fault(name, str(error), error.line)) from error
    if not document.data:
        raise SceneError(Fault(name, "the file is empty"))
    try:
        scene = Scene.model_validate(document.data)
    except ValidationError as error:
        findings = _describe(error.errors())
    else:
        findings = list(_broken_links(scene)) or list(_broken_paths(scene))
        if not findings:
            return scene
    raise SceneError(*(Fault(name, cause, document.line_of(place), place) for place, cause in findings))


def _describe(errors: list[ErrorDetails]) -> list[Finding]:
    # A list whose items are all faulty is also reported as too short, which would mislead.
    holders = {error["loc"][:length] for error in errors for length in range(len(error["loc"]))}
    return [
        (tuple(part for part in error["loc"] if part != "[key]"), _cause(error))
        for error in errors
        if error["loc"] not in holders
    ]


def _cause(error: ErrorDetails) -> str:
    if error["type"] != "extra_forbidden":
        return _CAUSES.get(error["type"], error["msg"].removeprefix("Value error, ").replace("Tuple", "The list"))
    name = str(error["loc"][-1])
    return f"unknown field `{name}`{_suggestion(name, _field_names(Authored))}"


def _field_names(model: type[Authored]) -> list[str]:
    return [*model.model_fields, *(name for child in model.__subclasses__() for name in _field_names(child))]


def _suggestion(name: str, known: list[str]) -> str:
    close = get_close_matches(name, known, n=1, cutoff=0.7)
    return f"; did you mean `{close[0]}`?" if close and close[0] != name else ""


def _broken_links(scene: Scene) -> Iterator[Finding]:
    ids = [stage.id for stage in scene.stages]
    links: list[tuple[Place, str | None]] = []
    for index, stage in enumerate(scene.stages):
        if stage.id in ids[:index]:
            yield ("stages", index, "id"), f"the id `{stage.id}` is used twice"
        links.append((("stages", index, "next"), stage.next))
        links += [(("stages", index, "branches", n, "next"), branch.next) for n, branch in enumerate(stage.branches)]
    for index, event in enumerate(scene.events):
        if event.id in ids or any(event.id == earlier.id for earlier in scene.events[:index]):
            yield ("events", index, "id"), f"the id `{event.id}` is used twice"
        links.append((("events", index, "after"), event.after))
    for place, target in links:
        if target and target not in ids and (target != END or place[-1] == "after"):
            yield place, f"`{place[-1]}` names `{target}`, but there is no such stage{_suggestion(target, ids)}"


def _broken_paths(scene: Scene) -> Iterator[Finding]:
    reached = {scene.stages[0].id}
    waiting = [scene.stages[0]]
    while waiting:
        for stage in scene.exits(waiting.pop()):
            if stage and stage.id not in reached:
                reached.add(stage.id)
                waiting.append(stage)
    can_end = scene.distances_to_end()
    for index, stage in enumerate(scene.stages):
        if stage.id not in reached:
            yield ("stages", index), f"stage `{stage.id}` is unreachable: no stage or branch leads to it"
        elif stage.id not in can_end:
            yield ("stages", index), f"the scene cannot end from stage `{stage.id}`: every way on leads into a loop"
