"""A scene or course file, checked once and then kept in the user's cache, under the hash of its content."""

import gzip
import re
import zlib
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_cache_path

from scenarios.checker import parse_scene, read_file
from scenarios.course import Course, parse_course
from scenarios.encoding import decoded
from scenarios.listing import Listing
from scenarios.terms import Value

_IS_A_COURSE = re.compile(r'^\W{0,8}course_id"? *[:：]', re.MULTILINE | re.IGNORECASE)


class Compiled(Value):
    listings: tuple[Listing, ...]
    """A scene's own, or those that a course's units get."""
    course: Course | None = None


def compiled(file: Path, folder: str | None = None) -> Compiled:
    """Raises SceneError. A cache that is damaged or read-only costs only time."""
    content = read_file(file)
    key = sha256(f"{_format_version()} {folder} {''.join(file.suffixes)} ".encode() + content).hexdigest()
    kept = cache_folder() / f"{key[:32]}.json.gz"
    with suppress(OSError, EOFError, zlib.error, ValueError):
        return Compiled.model_validate_json(gzip.decompress(kept.read_bytes()))
    fresh = _compile(content, str(file), folder)
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=kept.parent, delete=False) as draft:
            draft.write(gzip.compress(fresh.model_dump_json(exclude_defaults=True).encode(), compresslevel=1))
        Path(draft.name).replace(kept)
    return fresh


def cache_folder() -> Path:
    return user_cache_path("scenetalk") / "scenes"


def _compile(content: bytes, name: str, folder: str | None) -> Compiled:
    if not _IS_A_COURSE.search(decoded(content) or ""):
        return Compiled(listings=(Listing.of(parse_scene(content, name), folder),))
    course = parse_course(content, name)
    built = (scene for unit in course.units for scene in (course.lesson(unit), course.check(unit)))
    return Compiled(listings=tuple(Listing.of(scene, course.course_id) for scene in built), course=course)


@cache
def _format_version() -> str:
    """Any change to the code that reads a file may change what the file means."""
    return sha256(b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))).hexdigest()
