"""Reads a scene file and names the file, place and cause of each fault."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from scenarios import causes
from scenarios.causes import Cause, UnreadableError
from scenarios.document import MAX_BYTES, Document, Place, read_document
from scenarios.schema import END, STAY, Scene, StageKind
from scenarios.shapes import shape_of
from scenarios.terms import Authored, Bend, fold

MAX_FAULTS = 100

Finding = tuple[Place, Cause]
A = TypeVar("A", bound=Authored)

_ROLE_PLAY, _OPEN, _READ, _ANSWER, _ASK, _TALK = StageKind
_ONLY_FOR = {
    "branches": (_ROLE_PLAY,),
    "cues": (_ROLE_PLAY, _OPEN),
    "follow_ups": (_ROLE_PLAY, _OPEN, _TALK),
    "passage": (_READ, _ANSWER, _TALK),
    "by_heart": (_READ,),
    "points": (_ANSWER, _TALK),
    **dict.fromkeys(("prepare", "speak"), (_READ, _ANSWER, _ASK, _TALK)),
    **dict.fromkeys(("starter", "examples", "wrong"), (_ROLE_PLAY, _OPEN, _ANSWER, _ASK, _TALK)),
    **dict.fromkeys(("turns", "assumes", "unless", "instead"), (_OPEN,)),
}
"""The fields of a stage, or of its follow-ups, that only some kinds of stage have a use for."""
_WHAT_IT_NEEDS: dict[str, Cause] = {
    _READ: causes.READ_NEEDS,
    _ANSWER: causes.ANSWER_NEEDS,
    _ASK: causes.ASK_NEEDS,
    _TALK: causes.TALK_NEEDS,
}

_BY_ERROR_TYPE = {
    "missing": causes.REQUIRED,
    "model_type": causes.WANTS_FIELDS,
    "dict_type": causes.WANTS_PAIRS,
    "tuple_type": causes.WANTS_LIST,
    "string_type": causes.WANTS_TEXT,
    "string_pattern_mismatch": causes.BAD_ID,
    "string_unicode": causes.BROKEN_CHARACTER,
    "string_too_long": causes.LONG_TEXT,
    "too_long": causes.LONG_LIST,
    "greater_than_equal": causes.TOO_LOW,
    "less_than_equal": causes.TOO_HIGH,
    "no_trigger": causes.NO_TRIGGER,
    **dict.fromkeys(("string_too_short", "too_short"), causes.BLANK),
    **dict.fromkeys(("int_type", "int_parsing"), causes.WANTS_WHOLE_NUMBER),
    **dict.fromkeys(("float_type", "float_parsing"), causes.WANTS_NUMBER),
    **dict.fromkeys(("bool_type", "bool_parsing"), causes.WANTS_BOOLEAN),
}


@dataclass(frozen=True)
class Fault:
    file: str
    cause: Cause
    line: int | None = None
    place: Place = ()

    @property
    def path(self) -> str:
        parts = (f"[{part}]" if isinstance(part, int) else f".{causes.quotable(part)}" for part in self.place)
        return "".join(parts).lstrip(".")

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}" if self.line else self.file
        return ": ".join(filter(None, [where, self.path, self.cause.en]))


class SceneError(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


def load_scene(path: Path) -> Scene:
    return parse_scene(read_file(path), str(path))


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SceneError(Fault(str(path), causes.CANNOT_READ.about(reason=error.strerror))) from error


def parse_scene(content: bytes, name: str) -> Scene:
    scene, document = read_as(Scene, content, name)
    refuse(name, document, findings_in(scene))
    return scene


def read_as(model: type[A], content: bytes, name: str) -> tuple[A, Document]:
    try:
        document = read_document(content, shape_of(model), is_json=name.lower().endswith((".json", ".json.txt")))
    except UnreadableError as error:
        raise SceneError(Fault(name, error.cause, error.line)) from error
    if not document.data:
        raise SceneError(Fault(name, causes.EMPTY))
    try:
        return model.model_validate(document.data), document
    except ValidationError as error:
        raise SceneError(*_faults(name, document, _describe(error.errors()))) from None


def findings_in(scene: Scene) -> list[Finding]:
    findings = chain(_misplaced_fields(scene), _broken_links(scene), _broken_departures(scene))
    return list(islice(findings, MAX_FAULTS)) or list(_broken_paths(scene))


def refuse(name: str, document: Document, findings: Iterable[Finding]) -> None:
    """If there are any."""
    if faults := _faults(name, document, findings):
        raise SceneError(*faults)


def _faults(name: str, document: Document, findings: Iterable[Finding]) -> list[Fault]:
    return [Fault(name, cause, document.line_of(place), place) for place, cause in findings]


def _describe(errors: list[ErrorDetails]) -> list[Finding]:
    # A list whose items are all faulty is also reported as too short, which would mislead.
    holders = {error["loc"][:length] for error in errors for length in range(len(error["loc"]))}
    # So would a passage's fault, told again of the examples that a reading takes from it.
    holders |= {
        tuple("examples" if part == "passage" else part for part in error["loc"])
        for error in errors
        if "passage" in error["loc"]
    }
    told = [error for error in errors if error["loc"] not in holders][:MAX_FAULTS]
    return [(tuple(part for part in error["loc"] if part != "[key]"), _cause(error)) for error in told]


def _cause(error: ErrorDetails) -> Cause:
    details = error.get("ctx", {})
    if error["type"] == "extra_forbidden":
        name = str(error["loc"][-1])
        return _suggesting(causes.UNKNOWN_FIELD.about(name=name), name, _field_names(Authored))
    if error["type"] == "missing" and (needs := _WHAT_IT_NEEDS.get(_kind_in(error["input"]))):
        return causes.REQUIRED + needs
    if error["type"] == "string_too_long" and "passage" in error["loc"]:
        return causes.FAR_TOO_LONG + causes.IN_PARAGRAPHS
    if expected := details.get("expected"):
        return causes.WANTS_ONE_OF.about(expected=expected, listed="、".join(expected.split("'")[1::2]))
    return _BY_ERROR_TYPE.get(error["type"], causes.NOT_ALLOWED).about(**details | {"reason": error["msg"]})


def _kind_in(written: dict[str, Any]) -> str:
    return fold(str(written.get("kind")))


@cache
def _field_names(model: type[Authored]) -> frozenset[str]:
    return frozenset(model.model_fields).union(*map(_field_names, model.__subclasses__()))


def _suggesting(cause: Cause, name: str, known: Iterable[str]) -> Cause:
    close = get_close_matches(name, known, n=1, cutoff=0.7)
    return cause + causes.SUGGESTION.about(name=close[0]) if close and close[0] != name else cause


def _misplaced_fields(scene: Scene) -> Iterator[Finding]:
    for index, stage in enumerate(scene.stages):
        written = stage.as_written
        parts: dict[Place, dict[str, Any]] = {("stages", index): written}
        parts |= {("stages", index, "follow_ups", n): each for n, each in enumerate(written.get("follow_ups", ()))}
        for place, field in ((place, field) for place, part in parts.items() for field in part):
            if stage.kind not in (kinds := _ONLY_FOR.get(field, StageKind)):
                yield (*place, field), causes.OTHER_KIND.about(field=field, kinds=" / ".join(kinds))
        if stage.kind is _READ and not stage.passage:
            yield ("stages", index, "passage"), causes.REQUIRED + causes.READ_NEEDS
    for index, event in enumerate(scene.events):
        if event.after in scene.steps and scene.kind_of(event.after).is_drill:
            yield ("events", index, "after"), causes.NO_SURPRISES.about(kind=scene.kind_of(event.after))


def _broken_links(scene: Scene) -> Iterator[Finding]:
    ids = [stage.id for stage in scene.stages]
    links: list[tuple[Place, str | None]] = []
    for index, stage in enumerate(scene.stages):
        if stage.id in ids[:index]:
            yield ("stages", index, "id"), causes.ID_USED_TWICE.about(name=stage.id)
        links.append((("stages", index, "next"), stage.next))
        links += [(("stages", index, "branches", n, "next"), branch.next) for n, branch in enumerate(stage.branches)]
    for index, event in enumerate(scene.events):
        if event.id in ids or any(event.id == earlier.id for earlier in scene.events[:index]):
            yield ("events", index, "id"), causes.ID_USED_TWICE.about(name=event.id)
        links.append((("events", index, "after"), event.after))
    for place, target in links:
        if target and target not in ids and (target != END or place[-1] == "after"):
            yield place, _suggesting(causes.NO_SUCH_STAGE.about(field=place[-1], name=target), target, ids)


def _broken_departures(scene: Scene) -> Iterator[Finding]:
    targets = [*(stage.id for stage in scene.stages), END, STAY]
    for index, departure in enumerate(scene.departures):
        if departure.kind is Bend.REMARK and not departure.examples:
            yield ("departures", index), causes.NO_EXAMPLES
        links = [("at", name, list(scene.steps)) for name in departure.at]
        for field, name, known in [*links, ("next", departure.next or STAY, targets)]:
            if name not in known:
                cause = causes.NO_SUCH_STAGE.about(field=field, name=name)
                yield ("departures", index, field), _suggesting(cause, name, known)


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
            yield ("stages", index), causes.UNREACHABLE.about(name=stage.id)
        elif stage.id not in can_end:
            yield ("stages", index), causes.ENDLESS.about(name=stage.id)
