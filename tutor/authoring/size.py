"""How large a custom scene may be.

The offline judge embeds a scene's English on its first turn, on a thread that every learner shares. The format's own
limits would let one upload hold that thread for minutes; these are about twice the library's largest scene.
"""

from scenarios.causes import Cause
from scenarios.checker import Fault, SceneError, parse_scene
from scenarios.schema import Scene
from scenarios.terms import texts_in

MAX_TEXTS = 450
MAX_CHARACTERS = 18_000

_TOO_BIG = Cause(
    "the scene has {texts} English texts with {characters} characters, and may have {most_texts} with "
    "{most_characters}; use fewer examples, or split it in two",
    "这个场景有 {texts} 条英文，共 {characters} 个字符，上限是 {most_texts} 条、{most_characters} 个字符；"
    "请减少例句，或者拆成两个场景",
)


def parse_custom_scene(content: bytes, name: str) -> Scene:
    scene = parse_scene(content, name)
    points = (point for stage in scene.stages for point in stage.points)
    plain = [
        *(text for task in scene.tasks for text in task.wrong),
        *(text for each in points for text in (*each.facts, *each.examples)),
    ]
    lengths = [len(text) for text in (*(each.en for each in texts_in(scene)), *plain)]
    if len(lengths) > MAX_TEXTS or sum(lengths) > MAX_CHARACTERS:
        limits = {"most_texts": MAX_TEXTS, "most_characters": MAX_CHARACTERS}
        raise SceneError(Fault(name, _TOO_BIG.about(texts=len(lengths), characters=sum(lengths), **limits)))
    return scene
