"""The scene that someone means by a few words, such as “ordering coffee” or 点咖啡."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from scenarios.schema import Scene
from scenarios.terms import bare
from tutor.text.multilingual import Vectors, multilingual_encoder

# Set by hand. `pytest tests/tutor/understanding/test_requests.py` runs the cases that they must pass.
_ABOUT = 0.52
_TITLE_SHARE = 0.5


def scene_about(topic: str, scenes: Sequence[Scene]) -> Scene | None:
    """Blocks."""
    if not bare(topic):
        return None
    said = multilingual_encoder().encode(topic)

    def likeness(scene: Scene) -> float:
        title = (scene.title.en, scene.title.say("zh"), scene.scene_id.replace("_", " "))
        parts = (scene.setting.en, scene.setting.say("zh"), *(stage.goal.en for stage in scene.stages))
        by_title, by_part = (float((_table(texts) @ said).max()) for texts in (title, parts))
        return max(by_title, _TITLE_SHARE * by_title + (1 - _TITLE_SHARE) * by_part)

    best = max(scenes, key=likeness, default=None)
    return best if best and likeness(best) >= _ABOUT else None


@lru_cache(400)
def _table(texts: tuple[str, ...]) -> Vectors:
    return np.array([multilingual_encoder().encode(text) for text in texts])
