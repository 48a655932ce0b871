"""A scene as the fields of a form, and back. Whatever a scene holds that the form does not show is kept."""

from collections.abc import Mapping
from itertools import count, takewhile
from typing import Any

from bots.base.locales import N_, translator
from scenarios.checker import Fault
from scenarios.schema import Scene, Stage, StageKind
from scenarios.terms import Language, Level, Text
from tutor.authoring.doubts import doubts

Fields = Mapping[str, str]
"""A step's are named like `2.goal`, and a text's Chinese like `title.zh`."""

MAX_STEPS = 60
FIRST_STEPS = 2

LABELS = {
    "title": N_("Title"),
    "level": N_("Level"),
    "setting": N_("The situation"),
    "name": N_("The tutor plays"),
    "user": N_("The pupil plays"),
    "closing": N_("The role's last line"),
    "lines": N_("The role says"),
    "passage": N_("Passage"),
    "goal": N_("The pupil must"),
    "examples": N_("Answers to accept"),
    "wrong": N_("Answers to refuse"),
}
"""By the scene format's names."""
_OF_A_STEP = ("lines", "passage", "goal", "goal.zh", "examples", "wrong")
_WORDS_IN_A_STARTER = 2


def steps_in(fields: Fields) -> list[int]:
    return list(takewhile(lambda number: f"{number}.id" in fields, range(1, MAX_STEPS + 1)))


def blank(level: Level) -> Fields:
    return {"level": level.value} | {f"{number + 1}.id": "" for number in range(FIRST_STEPS)}


def of_scene(scene: Scene) -> Fields:
    fields = {"level": scene.level.value, "name": scene.roles.agent.name.en, "user": scene.roles.user.en}
    fields |= {"closing": scene.closing.en} | _both("title", scene.title) | _both("setting", scene.setting)
    for number, stage in enumerate(scene.stages, 1):
        fields |= {f"{number}.{name}": value for name, value in _of_stage(stage, scene.level).items()}
    return fields


def as_written(fields: Fields, old: Scene | None) -> dict[str, Any]:
    """As a file would hold it, unchecked. A step that is left empty is taken out."""
    data: dict[str, Any] = old.as_written if old else {"roles": {"agent": {"persona": "Friendly and patient."}}}
    steps = [_step(fields, number) for number in _filled(fields)]
    stages = {each.id: each for each in old.stages} if old else {}
    free_ids = (name for number in count(1) if (name := f"step_{number}") not in (old.steps if old else ()))
    level = old.level if old else fields.get("level", "")
    agent = data["roles"]["agent"]
    roles = {
        "agent": agent | {"name": _text(fields, "name", agent.get("name"))},
        "user": _text(fields, "user", data["roles"].get("user")),
    }
    return data | {
        **{name: _text(fields, name, data.get(name)) for name in ("title", "setting", "closing")},
        "level": fields.get("level", ""),
        "minutes": data.get("minutes") or max(len(steps), 1),
        "roles": roles,
        "stages": [
            _changed(stages[step["id"]], step, Level(level))
            if step["id"] in stages
            else _new(next(free_ids), step, level)
            for step in steps
        ],
    }


def say_fault(fault: Fault, fields: Fields, language: Language) -> str:
    """With its place as the form names it."""
    _, place = translator(language), fault.place
    index = place[1] if len(place) > 1 and place[0] == "stages" else None
    step = [_("Step {number}").format(number=_filled(fields)[index])] if isinstance(index, int) else []
    label = [_(LABELS[part]) for part in place if isinstance(part, str) and part in LABELS][:1]
    if place == ("stages",) and not _filled(fields):
        return _("Fill in at least one step.")
    where = " · ".join([*step, *label]) or fault.path
    return (
        _("{where}: {cause}").format(where=where, cause=fault.cause.say(language))
        if where
        else fault.cause.say(language)
    )


def advice(scene: Scene, language: Language) -> list[str]:
    """What would make it play badly, in the form's words."""
    _ = translator(language)
    names = {each.id: _("Step {number}").format(number=number) for number, each in enumerate(scene.stages, 1)}
    said = []
    for doubt, steps in doubts(scene).items():
        text = doubt.about(steps=", ".join(names.get(step, step) for step in steps)).say(language)
        for name, label in LABELS.items():
            text = text.replace(f"`{name}`", f"“{_(label)}”")
        said.append(text)
    return said


def _both(name: str, text: Text) -> dict[str, str]:
    return {name: text.en, f"{name}.zh": text.zh or ""}


def _of_stage(stage: Stage, level: Level) -> dict[str, str]:
    lists = {"passage": [each.en for each in stage.passage]} if stage.passage else {}
    if stage.kind is not StageKind.READ:
        lists |= {"examples": [each.en for each in stage.examples], "wrong": list(stage.wrong)}
    fields = {name: "\n".join(" ".join(each.split()) for each in texts) for name, texts in lists.items()}
    return fields | {"id": stage.id, "lines": stage.line(level).en} | _both("goal", stage.goal)


def _step(fields: Fields, number: int) -> dict[str, str]:
    return {name: fields.get(f"{number}.{name}", "").strip() for name in ("id", *_OF_A_STEP)}


def _filled(fields: Fields) -> list[int]:
    return [number for number in steps_in(fields) if any(_step(fields, number)[name] for name in _OF_A_STEP)]


def _text(fields: Fields, name: str, old: dict[str, str] | None = None) -> dict[str, str]:
    """Where the form has no field for the Chinese, that lasts as long as the English is unchanged."""
    english = fields.get(name, "").strip()
    kept = old.get("zh", "") if old and old["en"] == english else ""
    chinese = fields.get(f"{name}.zh", kept).strip()
    return {"en": english} | ({"zh": chinese} if chinese else {})


def _lines(text: str) -> list[str]:
    return [line for each in text.splitlines() if (line := each.strip())]


def _new(step_id: str, step: Fields, level: str) -> dict[str, Any]:
    examples = _lines(step["examples"])
    words = examples[0].split() if examples else []
    starter = " ".join([*words[: min(_WORDS_IN_A_STARTER, len(words) - 1)], "..."])
    written = {"id": step_id, "goal": _text(step, "goal"), "lines": {level: _text(step, "lines")}, "starter": starter}
    return written | {"examples": examples, "wrong": _lines(step["wrong"])}


def _changed(stage: Stage, step: Fields, level: Level) -> dict[str, Any]:
    data, shown = stage.as_written, _of_stage(stage, level)
    edited = {name.removesuffix(".zh") for name in _OF_A_STEP if step[name] != shown.get(name, "")}
    for name in edited & {"passage", "examples"}:
        translated = {each.en: each.model_dump(exclude_none=True) for each in getattr(stage, name)}
        data[name] = [translated.get(line, line) for line in _lines(step[name])]
    if "wrong" in edited:
        data["wrong"] = _lines(step["wrong"])
    if "goal" in edited:
        data["goal"] = _text(step, "goal")
    if "lines" in edited:
        written_for = next(key for key, line in stage.lines.items() if line is stage.line(level))
        data["lines"] = data.get("lines", {}) | {written_for.value: _text(step, "lines")}
    return data
