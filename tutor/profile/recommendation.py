"""Which scene to play next: for a learner, with the reason, and for a class."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from scenarios.listing import Listing
from scenarios.terms import ErrorType, Level
from tutor.profile import Profile

RESTING_SCENES = 3
"""The latest scenes are not offered again while there is another."""
ENOUGH_MASTERY = 0.8
_MOST_LEVELS_APART = 1

# For a class.
MIN_VARIETY = 7
WEAK_POINTS = 3
RESTING_SHARE = 2 / 3


class Reason(Enum):
    WEAK_POINT = auto()
    NEW = auto()
    UNMASTERED = auto()
    FAVOURITE = auto()
    LONG_AGO = auto()


@dataclass(frozen=True)
class Recommendation:
    scene: Listing
    reason: Reason
    weak_point: ErrorType | None = None


def recommend(scenes: Collection[Listing], profile: Profile, level: Level) -> Recommendation:
    order = {scene_id: place for place, scene_id in enumerate(profile.scenes)}
    within_reach = [scene for scene in scenes if scene.easiest_level.rank <= level.rank] or scenes

    def rank(scene: Listing) -> tuple[int, tuple[int, int]]:
        return order.get(scene.scene_id, -1), _misfit(scene, level)

    stalest_first = sorted(within_reach, key=rank)
    resting = list(profile.scenes)[-RESTING_SCENES:]
    rested = [scene for scene in stalest_first if scene.scene_id not in resting]
    found = [*_best_first(rested, profile, level)] or [Recommendation(stalest_first[0], Reason.LONG_AGO)]
    _, (*equals,) = next(groupby(found, lambda each: (each.reason, each.weak_point, rank(each.scene))))
    return equals[len(order) % len(equals)]  # in turn, or one that was passed over would be offered for ever


def _best_first(scenes: list[Listing], profile: Profile, level: Level) -> Iterator[Recommendation]:
    near = [scene for scene in scenes if _distance(scene, level) <= _MOST_LEVELS_APART]
    for kind in profile.weak_points:
        yield from (Recommendation(scene, Reason.WEAK_POINT, kind) for scene in near if kind in scene.grammar)
    yield from (Recommendation(scene, Reason.NEW) for scene in scenes if scene.scene_id not in profile.scenes)
    for scene in near:
        if scene.scene_id in profile.scenes and profile.scenes[scene.scene_id].mastery < ENOUGH_MASTERY:
            yield Recommendation(scene, Reason.UNMASTERED)
    # A favourite waits its turn in the staler half, or following our advice would make it the only scene.
    for scene in scenes[: len(scenes) // 2]:
        if scene.scene_id in profile.favourites:
            yield Recommendation(scene, Reason.FAVOURITE)


def _misfit(scene: Listing, level: Level) -> tuple[int, int]:
    """Of two that are equally far, the one whose hardest lines are nearer."""
    return _distance(scene, level), max(level.rank - scene.hardest_level.rank, 0)


def _distance(scene: Listing, level: Level) -> int:
    return abs(scene.level.rank - level.rank)


def next_for_class(scenes: Iterable[Listing], level: Level, sent: Sequence[str], weak: Sequence[ErrorType]) -> Listing:
    """A scene near the level that was not sent lately, preferring one that practises a weak point.

    `sent` has the most recent last, and `weak` the commonest first.
    """
    suitable = _near(scenes, level)
    last_sent = {scene_id: order for order, scene_id in enumerate(sent)}
    by_age = sorted(suitable, key=lambda scene: last_sent.get(scene.scene_id, -1))
    resting = by_age[len(by_age) - int(len(by_age) * RESTING_SHARE) :]
    rested = [scene for scene in by_age if scene.scene_id not in last_sent or scene not in resting]
    return max(rested, key=lambda scene: [point in scene.grammar for point in weak[:WEAK_POINTS]])


def _near(scenes: Iterable[Listing], level: Level) -> list[Listing]:
    """Those within a level of the class, nearest first; and further ones where these are too few for a week."""
    everything = sorted(scenes, key=lambda scene: (_distance(scene, level), scene.level.rank))
    playable = [scene for scene in everything if scene.easiest_level.rank <= level.rank] or everything
    close = sum(_distance(scene, level) <= _MOST_LEVELS_APART for scene in playable)
    return playable[: max(close, MIN_VARIETY)]
