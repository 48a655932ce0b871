"""A scene written out again, for a person or a model to edit."""

import re
from pathlib import Path
from typing import Any

import yaml

from scenarios.document import MAX_BYTES
from scenarios.schema import Scene

TEMPLATE = (Path(__file__).parent / "template.yaml").read_bytes()


_MISTAKABLE = re.compile(r"[:：]|^[^\w.]")


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        """Our reader takes more for layout than YAML does, such as curly quotes and `，zh：`."""
        return super().represent_scalar(tag, value, '"' if _MISTAKABLE.search(value) else style)


def as_data(scene: Scene) -> dict[str, Any]:
    data: dict[str, Any] = _as_people_write(scene.as_written)
    return data


def as_yaml(scene: Scene, scene_id: str) -> bytes:
    """With a value a line, so that whoever edits it seldom needs quotes."""
    data = as_data(scene) | {"scene_id": scene_id}
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=MAX_BYTES).encode()


def _as_people_write(value: Any) -> Any:
    """English alone is a plain string, and a stage begins with its id and kind."""
    if isinstance(value, list):
        return [_as_people_write(item) for item in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == {"en"} and isinstance(value["en"], str):
        return value["en"]
    leading = {name: value.get(name) for name in ("id", "kind") if name in value and isinstance(value.get("id"), str)}
    return leading | {name: _as_people_write(each) for name, each in value.items()}
