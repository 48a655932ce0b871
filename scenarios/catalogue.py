"""The scenes and courses on offer: the library, and the operator's extra folder. A scene is opened only when wanted."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from scenarios import causes
from scenarios.checker import Fault, SceneError
from scenarios.compiled import compiled
from scenarios.course import Course
from scenarios.listing import Listing
from scenarios.schema import Scene
from scenarios.terms import bare, fold

LIBRARY = Path(__file__).parent / "library"
COURSES = Path(__file__).parent / "courses"
_SUFFIXES = (".yaml", ".yml", ".json")


@dataclass(frozen=True)
class Catalogue:
    """Listings and courses by id, easiest first, and the faults of the files that were left out."""

    listings: dict[str, Listing]
    courses: dict[str, Course] = field(default_factory=dict)
    faults: tuple[Fault, ...] = ()
    names: dict[str, str] = field(default_factory=dict)
    """By id, what their authors call the custom scenes, whose ids are opaque."""

    @property
    def scenes(self) -> Mapping[str, Scene]:
        return _Scenes(self.listings)

    @cached_property
    def browsable(self) -> list[Listing]:
        """Without the units' lessons and checks and the exam papers, which are reached by their own commands."""
        return [each for each in self.listings.values() if each.folder is None or each.is_role_play]

    @cached_property
    def course_of(self) -> dict[str, Course]:
        """By the id of a unit's lesson, role-play or check."""
        return {
            scene_id: course
            for course in reversed(self.courses.values())
            for unit in course.units
            for scene_id in (course.lesson_id(unit), *unit.scenes, course.check_id(unit))
        }

    @property
    def openers(self) -> list[Listing]:
        """What newcomers are likeliest to play: each course's first role-play, and then the easiest."""
        first = [self.listings[course.units[0].scenes[0]] for course in self.courses.values()]
        return list(dict.fromkeys([*first, *self.browsable]))

    def holds(self, scene: Scene) -> bool:
        return (listing := self.listings.get(scene.scene_id)) is not None and listing.scene.digest == scene.digest

    def find(self, name: str) -> Scene | None:
        """A scene by its id, name or title, as people type them."""
        wanted, listed = bare(name), self.listings.values()
        by_name = (self.listings[scene_id] for scene_id, given in self.names.items() if wanted == bare(given))
        by_id = (each for each in listed if wanted == each.bare_id)
        by_title = (each for each in listed if wanted in each.bare_titles)
        found = self.listings.get(fold(name)) or next(by_name, None) or next(by_id, None) or next(by_title, None)
        return found.scene if found else None

    def near(self, name: str) -> list[Listing]:
        """Up to three scenes that someone who typed this may have meant."""
        typed, by_name = fold(name), {self.name_of(each): each for each in self.browsable}
        holding = [each for known, each in by_name.items() if typed in fold(f"{known} {each.title.say('zh')}")]
        return holding[:3] or [by_name[known] for known in get_close_matches(typed, by_name)]

    def name_of(self, scene: Scene | Listing) -> str:
        return self.names.get(scene.scene_id, scene.scene_id)

    def after(self, custom: Iterable[Listing], names: dict[str, str]) -> "Catalogue":
        """With these scenes listed first."""
        first = {each.scene_id: each for each in custom}
        return replace(self, listings=first | self.listings, names=names) if first else self


class _Scenes(Mapping[str, Scene]):
    def __init__(self, listings: dict[str, Listing]) -> None:
        self._listings = listings

    def __getitem__(self, scene_id: str) -> Scene:
        return self._listings[scene_id].scene

    def __iter__(self) -> Iterator[str]:
        return iter(self._listings)

    def __len__(self) -> int:
        return len(self._listings)


def scene_files(path: Path, *, nested: bool = False) -> list[Path]:
    """The scene and course files in a folder, or the path itself if it is not one."""
    if not path.is_dir():
        return [path]
    found = (file for file in (path.rglob("*") if nested else path.iterdir()) if file.suffix.lower() in _SUFFIXES)
    return sorted(file for file in found if not any(part[0] == "." for part in file.relative_to(path).parts))


def library_files() -> list[Path]:
    return sorted(LIBRARY.rglob("*.yaml"))


def folder_of(file: Path) -> str | None:
    return file.parent.name if file.absolute().parent.parent == LIBRARY else None


def load_files(files: Iterable[Path], beside: Catalogue | None = None) -> Catalogue:
    """A course among them may also use the scenes of the catalogue `beside` them."""
    listings: dict[str, Listing] = {}
    courses: dict[Path, Course] = {}
    origins: dict[str, Path] = {}
    faults: list[Fault] = []
    for file in files:
        try:
            found = compiled(file, folder_of(file))
        except SceneError as error:
            faults += error.faults
            continue
        if found.course:
            courses[file] = found.course
        for each in found.listings:
            if (origin := origins.setdefault(each.scene_id, file)) != file:
                cause = causes.ID_TAKEN.about(name=each.scene_id, file=origin)
                faults.append(Fault(str(file), cause, place=("course_id" if found.course else "scene_id",)))
            listings.setdefault(each.scene_id, each)
    known = {*listings, *(beside.listings if beside else ())}
    lacking = {file: list(_lacking(file, course, known)) for file, course in courses.items()}
    whole = {course.course_id: course for file, course in courses.items() if not lacking[file]}
    return Catalogue(listings, whole, (*faults, *(fault for each in lacking.values() for fault in each)))


def load_catalogue(extra: Path | None = None, library: Iterable[Path] | None = None) -> Catalogue:
    """The library plus the extra files, which replace the library's scenes and courses of the same id."""
    ours = load_files([*library_files(), *sorted(COURSES.glob("*.yaml"))] if library is None else library)
    added = load_files(scene_files(extra) if extra else [], beside=ours)
    listings = sorted((ours.listings | added.listings).values(), key=lambda each: (each.level.rank, each.scene_id))
    courses = sorted((ours.courses | added.courses).values(), key=lambda each: (each.level.rank, each.course_id))
    return Catalogue(
        {each.scene_id: each for each in listings},
        {each.course_id: each for each in courses},
        ours.faults + added.faults,
    )


def _lacking(file: Path, course: Course, known: set[str]) -> Iterator[Fault]:
    for index, unit in enumerate(course.units):
        for name in (name for name in unit.scenes if name not in known):
            yield Fault(str(file), causes.NO_SUCH_SCENE.about(name=name), place=("units", index, "scenes"))
