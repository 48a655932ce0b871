"""The scenes on offer: the library, and the operator's extra folder."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from scenarios import causes
from scenarios.checker import Fault, SceneError, load_scene
from scenarios.schema import Scene
from scenarios.terms import bare, fold

LIBRARY = Path(__file__).parent / "library"
_SUFFIXES = (".yaml", ".yml", ".json")


@dataclass(frozen=True)
class Catalogue:
    """Scenes by id, easiest first, and the faults of the files that were left out."""

    scenes: dict[str, Scene]
    faults: tuple[Fault, ...] = ()
    names: dict[str, str] = field(default_factory=dict)
    """By id, what their authors call the custom scenes, whose ids are opaque."""

    def find(self, name: str) -> Scene | None:
        """A scene by its id, name or title, as people type them."""
        wanted = bare(name)
        by_title = (s for s in self.scenes.values() if wanted in (bare(s.title.en), bare(s.title.say("zh"))))
        by_id = (scene for scene in self.scenes.values() if wanted == bare(self.name_of(scene)))
        return self.scenes.get(fold(name)) or next(by_id, None) or next(by_title, None)

    def near(self, name: str) -> list[Scene]:
        """Up to three scenes that someone who typed this may have meant."""
        typed, by_name = fold(name), {self.name_of(scene): scene for scene in self.scenes.values()}
        holding = [scene for known, scene in by_name.items() if typed in fold(f"{known} {scene.title.say('zh')}")]
        return holding[:3] or [by_name[known] for known in get_close_matches(typed, by_name)]

    def name_of(self, scene: Scene) -> str:
        return self.names.get(scene.scene_id, scene.scene_id)


def scene_files(path: Path) -> list[Path]:
    """The scene files in a folder, or the path itself if it is not one."""
    if not path.is_dir():
        return [path]
    return sorted(file for file in path.iterdir() if file.suffix.lower() in _SUFFIXES and file.name[0] != ".")


def library_files() -> list[Path]:
    return sorted(LIBRARY.rglob("*.yaml"))


def load_files(files: Iterable[Path]) -> Catalogue:
    scenes: dict[str, Scene] = {}
    origins: dict[str, Path] = {}
    faults: list[Fault] = []
    for file in files:
        try:
            scene = load_scene(file)
        except SceneError as error:
            faults += error.faults
            continue
        if (origin := origins.setdefault(scene.scene_id, file)) != file:
            faults.append(
                Fault(str(file), causes.ID_TAKEN.about(name=scene.scene_id, file=origin), place=("scene_id",))
            )
        scenes.setdefault(scene.scene_id, scene)
    return Catalogue(scenes, tuple(faults))


def load_catalogue(extra: Path | None = None) -> Catalogue:
    """The library plus the extra scenes, which replace library scenes of the same id."""
    library = load_files(library_files())
    added = load_files(scene_files(extra) if extra else [])
    scenes = sorted((library.scenes | added.scenes).values(), key=lambda scene: (scene.level.rank, scene.scene_id))
    return Catalogue({scene.scene_id: scene for scene in scenes}, library.faults + added.faults)
