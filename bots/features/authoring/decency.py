"""Finds what has no place in a classroom in a scene that a person wrote."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from scenarios.causes import Cause, UnreadableError
from scenarios.checker import Fault, SceneError
from scenarios.document import Document, Place, read_document
from scenarios.schema import Scene
from scenarios.shapes import shape_of
from tutor.text.decency import is_unfit, is_unfit_for_role

# Neither quotes the words, since WeChat may refuse a message that holds them.
_UNFIT = Cause(
    "this is not for a classroom; take out any swearing, slurs, sex, drugs or weapons",
    "这里的内容不适合课堂；请删去脏话、侮辱性称呼，以及涉及色情、毒品或武器的内容",
)
_UNFIT_FOR_ROLE = Cause(
    "a scene may not insult a learner, flirt, ask for secrecy or pry into their real life; please reword this",
    "场景里不能辱骂学生、调情、要求保密或打听学生的真实情况；请换个说法",
)
_ONLY_LISTENED_FOR = {"when", "triggers", "questions", "cues", "mentions", "wrong"}
"""Nobody is shown these, and a scene may well be ready for a learner who is rude."""


def screen(scene: Scene, content: bytes, name: str) -> None:
    """Raises SceneError, with each unfit place in the file that the scene was read from."""
    texts = _texts(scene.as_written, ())
    if not (found := {place: cause for place, text in texts if (cause := _objection(place, text))}):
        return
    document = Document()
    with suppress(UnreadableError):  # only YAML's reader keeps lines, and it reads most JSON
        document = read_document(content, shape_of(Scene), is_json=False)
    raise SceneError(*(Fault(name, cause, document.line_of(place), _shown(place)) for place, cause in found.items()))


def _texts(data: Any, place: Place) -> Iterator[tuple[Place, str]]:
    if isinstance(data, str):
        yield place, data
    elif isinstance(data, list):
        for index, item in enumerate(data):
            yield from _texts(item, (*place, index))
    elif isinstance(data, dict):
        for key, value in data.items():
            yield (*place, key), key  # in a vocabulary, the word itself
            yield from _texts(value, (*place, key))


def _objection(place: Place, text: str) -> Cause | None:
    if is_unfit(text):
        return _UNFIT
    return _UNFIT_FOR_ROLE if _ONLY_LISTENED_FOR.isdisjoint(place) and is_unfit_for_role(text) else None


def _shown(place: Place) -> Place:
    """Without a vocabulary's word, which may be the very thing, or an `en` that its author need not have written."""
    if place[0] == "vocabulary":
        return place[:2]
    return place[:-1] if place[-1] == "en" else place
