"""What the tutor remembers: facts about a learner's real life, and how their scenes went."""

from datetime import date, datetime
from typing import Literal

import numpy as np
from pydantic import Field

from scenarios.terms import Text, Value
from tutor.lesson.messages import Summary
from tutor.lesson.state import Credit
from tutor.text.encoder import shared_encoder
from tutor.text.translation.glosses import rough_glosses
from tutor.text.usage import content_words
from tutor.text.words import CHINESE

VECTOR_TYPE = np.dtype("<f2")

# In a note on a scene.
MOST_WORDS = 3
MOST_CHARACTERS = 240


class Memory(Value):
    id: int = 0
    """0 until it is stored."""
    kind: Literal["fact", "scene"] = "fact"
    topic: str
    """What a fact is about, such as `occupation`, or the id of a scene."""
    text: Text
    keys: tuple[str, ...] = ()
    """A query that uses one of these words or phrases is an exact match."""
    confidence: float = 1.0
    noted_at: datetime
    until: date | None = None
    """The last day on which a plan is still ahead."""
    vector: bytes = Field(b"", repr=False)
    uses: int = 0
    doubts: int | None = None
    """The fact that this one contradicts. It does not count until the learner has said which is true."""
    asked_at: datetime | None = None

    def holds(self, now: datetime) -> bool:
        return self.doubts is None and (self.until is None or now.date() <= self.until)

    def embedded(self) -> "Memory":
        """By its content words, or else every question with “do” would be near every fact with “does”. It blocks."""
        return self.but(vector=embed(" ".join(content_words(self.text.en))))


def embed(text: str) -> bytes:
    """It blocks."""
    return shared_encoder().encode(text).astype(VECTOR_TYPE).tobytes()


def in_english(text: str) -> str:
    """With any Chinese put word for word, as the encoder reads only English. It blocks."""
    return CHINESE.sub(lambda run: f" {' '.join(rough_glosses(run[0]))} ", text)


def note_on(summary: Summary, now: datetime) -> Memory:
    """How a finished scene went, in a line."""
    goals, missed = summary.progress.goals, list(summary.words_missed)[:MOST_WORDS]
    alone = sum(goal.credit is Credit.ALONE for goal in goals)
    english = [f"Played “{summary.title.en}”: {alone} of {len(goals)} goals unaided"]
    chinese = [f"练过“{summary.title.say('zh')}”：独立完成 {alone}/{len(goals)} 个目标"]
    if summary.difficulties:
        hard = summary.difficulties[0].goal
        english.append(f"found hard: {hard.en.rstrip('.')}")
        chinese.append(f"难点：{hard.say('zh').rstrip('.。')}")
    if missed:
        english.append(f"did not use: {', '.join(missed)}")
        chinese.append(f"没用上：{'、'.join(missed)}")
    text = Text(en="; ".join(english)[:MOST_CHARACTERS], zh="；".join(chinese)[:MOST_CHARACTERS])
    return Memory(kind="scene", topic=summary.scene_id, text=text, keys=(summary.title.en, *missed), noted_at=now)
