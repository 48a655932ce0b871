"""The class page's responses: HTML from `templates/`, the files of `static/`, and sound."""

import asyncio
from collections.abc import Callable
from functools import cache, partial
from hashlib import sha256
from importlib.resources import files
from typing import Any

from aiohttp import web
from babel.dates import format_skeleton
from jinja2 import Environment, PackageLoader, StrictUndefined

from bots.base.locales import translator
from bots.base.times import say_day
from bots.chat.presenting.corrections import error_name
from bots.features.classroom.reports import Status, phrases
from bots.features.classroom.reports.totals import say_rule
from scenarios.schema import IMPLIED_LINE
from scenarios.terms import Language

_PACKAGE = __name__.rpartition(".")[0]
_TYPES = {"page.css": "text/css", "page.js": "text/javascript"}
_STATIC = {name: (files(_PACKAGE) / "static" / name).read_bytes() for name in _TYPES}
_VERSION = sha256(b"".join(_STATIC.values())).hexdigest()[:12]

_SAYINGS: dict[str, Callable[..., object]] = {
    "change": phrases.say_change,
    "day": say_day,
    "error": error_name,
    "figures": phrases.say_figures,
    "goal": phrases.say_goal,
    "learners": phrases.say_learners,
    "list": phrases.say_list,
    "mark": phrases.say_mark,
    "not_joined": phrases.say_not_joined,
    "notes": phrases.say_notes,
    "reasons": phrases.say_reasons,
    "rule": say_rule,
    "stall": phrases.say_stall,
    "stop": phrases.say_stop,
}


async def page(template: str, language: Language, root: str, *, status: int = 200, **values: Any) -> web.Response:
    def render() -> str:
        return _templates(language).get_template(template).render(root=root, **values)

    return web.Response(text=await asyncio.to_thread(render), status=status, content_type="text/html")


async def static_file(request: web.Request) -> web.Response:
    """Its address changes with its content."""
    if (name := request.match_info["name"]) not in _STATIC:
        raise web.HTTPNotFound
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    return web.Response(body=_STATIC[name], content_type=_TYPES[name], charset="utf-8", headers=headers)


def sound(request: web.Request, mp3: bytes) -> web.Response:
    """Whole, or the range that is asked for: iOS plays nothing from a server that cannot do that."""
    headers = {"Accept-Ranges": "bytes", "Content-Type": "audio/mpeg"}
    try:
        wanted = request.http_range
    except ValueError:  # such as several ranges, which a server may ignore
        wanted = slice(None)
    if wanted.start is None:
        return web.Response(body=mp3, headers=headers)
    start, stop, _step = wanted.indices(len(mp3))
    if start >= stop:
        return web.Response(status=416, headers={"Content-Range": f"bytes */{len(mp3)}"})
    headers["Content-Range"] = f"bytes {start}-{stop - 1}/{len(mp3)}"
    return web.Response(status=206, body=mp3[start:stop], headers=headers)


@cache
def _templates(language: Language) -> Environment:
    _ = translator(language)
    templates = Environment(
        loader=PackageLoader(_PACKAGE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    names = {status: _(name) for status, name in phrases.STATUS_NAMES.items()}
    late = names[Status.LATE][0].upper()
    templates.globals |= {
        "_": _,
        "language": language,
        "version": _VERSION,
        "phrases": phrases,
        "implied_line": IMPLIED_LINE,
        "say": {name: partial(saying, language=language) for name, saying in _SAYINGS.items()},
        "date": partial(format_skeleton, locale=language),
        "status_names": names,
        "signs": dict(zip(Status, ("✓", late, "…", "×", ""), strict=True)),
    }
    templates.filters["percent"] = lambda share: "–" if share is None else f"{share:.0%}"
    return templates
