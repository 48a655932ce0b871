"""Whole scenes, from `/scene ID` to the summary, on the real offline engine and the real pipeline.

The dialogues beside this file are model-written, not recordings of people. They state what a good tutor should do,
so a failure is a reason to look at the tutor before looking at the file.
"""

from collections import Counter
from pathlib import Path

import pytest
import yaml
from pydantic import BaseModel

from bots.base.messages import Kind
from scenarios.terms import Level
from tests.support.library import small_catalogue

PRAISE = "👍"


class Turn(BaseModel, extra="forbid"):
    say: str
    stage: str | None = None
    """Where the scene stands afterwards. The last turn has none."""
    kinds: list[Kind]
    """Every message that comes back, in order. Praise is left out: where it is due, `has` asks for it."""
    has: dict[Kind, list[str]] = {}
    lacks: dict[Kind, list[str]] = {}


class Dialogue(BaseModel, extra="forbid"):
    scene: str
    level: Level
    key: str
    """Of the message that starts the scene. It decides which surprises happen by chance."""
    language: str = "en"
    corrections: str = "normal"
    turns: list[Turn]


DIALOGUES = {
    path.stem: Dialogue(**yaml.safe_load(path.read_text(encoding="utf-8")))
    for path in sorted(Path(__file__).parent.glob("*.yaml"))
}


def test_every_scene_of_the_small_library_has_two_dialogues():
    played = Counter(dialogue.scene for dialogue in DIALOGUES.values())
    assert [scene for scene in small_catalogue().scenes if played[scene] < 2] == []


@pytest.mark.models
@pytest.mark.parametrize("dialogue", DIALOGUES.values(), ids=DIALOGUES)
async def test_a_dialogue_goes_as_written(dialogue, learner):
    learner.language = dialogue.language
    await learner.says(f"/level {dialogue.level}")
    await learner.says(f"/corrections {dialogue.corrections}")
    await learner.sends(f"/scene {dialogue.scene}", key=dialogue.key)
    assert (await learner.waits()).kinds[-1] == Kind.LINE

    for turn in dialogue.turns:
        replies = await learner.says(turn.say)
        print(f"> {turn.say}\n{replies.text}\n")  # pytest shows this transcript on a failure
        assert [reply.kind for reply in replies if not reply.text.startswith(PRAISE)] == turn.kinds
        if turn.stage:
            assert replies.stage == turn.stage
        for kind, fragments in turn.has.items():
            assert [each for each in fragments if each not in replies.of(kind).text] == []
        for kind, fragments in turn.lacks.items():
            assert [each for each in fragments if each in replies.of(kind).text] == []
    assert replies.kinds[-1] == Kind.SUMMARY
