"""Makes a checked scene the next version of one of its author's."""

import asyncio
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from itertools import count
from string import ascii_lowercase

from bots.base.locales import N_
from bots.chat.catalogue import ID_PREFIX
from bots.chat.services import Services
from scenarios.schema import Scene
from storage.learner.custom_scenes import Version
from tutor.text.words import words

MAX_SCENES = 200
SHELF_FULL = N_("You have {limit} scenes, which is the most I can keep. Remove one first: /myscenes remove NAME")

_LONGEST_NAME = 40
_WORDS_IN_A_NAME = 4


@dataclass(frozen=True)
class Revision:
    version: Version
    scene: Scene


async def revise(
    services: Services, learner_id: int, name: str, scene: Scene, latest: Version | None, *, by_model: bool
) -> Revision:
    """Stores nothing. The id is opaque, so that it meets nobody else's and tells a log nothing."""
    scene_id = latest.scene_id if latest else ID_PREFIX + "".join(secrets.choice(ascii_lowercase) for _ in range(10))
    scene = await asyncio.to_thread(scene.but, scene_id=scene_id)
    version = Version(
        scene_id=scene_id,
        learner_id=learner_id,
        name=name,
        number=latest.number + 1 if latest else 1,
        approved=latest.approved if latest else None,
        digest=scene.digest,
        by_model=by_model,
        created_at=services.now(),
    )
    return Revision(version, scene)


def name_in_file(services: Services, scene: Scene) -> str:
    """An edited library scene must not answer to the original's name."""
    return f"my_{scene.scene_id}"[:_LONGEST_NAME] if scene.scene_id in services.catalogue.scenes else scene.scene_id


def name_from_title(scene: Scene, taken: Collection[str]) -> str:
    stem = "_".join(words(scene.title.en)[:_WORDS_IN_A_NAME]).replace("'", "")[: _LONGEST_NAME - 4] or "scene"
    names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken)
