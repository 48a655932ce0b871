"""Which scene a class plays next, when its teacher leaves the choice to the tutor."""

from collections.abc import Iterable, Sequence

from scenarios.schema import Scene
from scenarios.terms import ErrorType, Level

MIN_VARIETY = 7
WEAK_POINTS = 3
RESTING_SHARE = 2 / 3


def next_for_class(scenes: Iterable[Scene], level: Level, sent: Sequence[str], weak: Sequence[ErrorType]) -> Scene:
    """A scene near the level that was not sent lately, preferring one that practises a weak point.

    `sent` has the most recent last, and `weak` the commonest first.
    """
    suitable = _near(scenes, level)
    last_sent = {scene_id: order for order, scene_id in enumerate(sent)}
    by_age = sorted(suitable, key=lambda scene: last_sent.get(scene.scene_id, -1))
    resting = by_age[len(by_age) - int(len(by_age) * RESTING_SHARE) :]
    rested = [scene for scene in by_age if scene.scene_id not in last_sent or scene not in resting]
    return max(rested, key=lambda scene: [point in scene.grammar for point in weak[:WEAK_POINTS]])


def _near(scenes: Iterable[Scene], level: Level) -> list[Scene]:
    """Those within a level of the class, nearest first; and further ones where these are too few for a week."""
    everything = sorted(scenes, key=lambda scene: (abs(scene.level.rank - level.rank), scene.level.rank))
    playable = [scene for scene in everything if scene.easiest_level.rank <= level.rank] or everything
    close = sum(abs(scene.level.rank - level.rank) <= 1 for scene in playable)
    return playable[: max(close, MIN_VARIETY)]
