"""People on the fake platforms who write to a real `scenetalk serve`, and wait for all of its answer."""

import asyncio
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cache
from random import Random
from time import monotonic
from typing import Any

from scenarios.schema import Scene
from storage.db.database import Queries
from tests.support.recordings import note

SCENE = "coffee_shop"
ANSWERS = {
    "drink": ["I want a latte, please.", "My friend want a cappuccino.", "I would like buy a coffee."],
    "sweetener": ["No sugar, thanks.", "I am not like sugar."],
    "size": ["A medium one, please.", "She want a large one.", "Give me a more bigger cup."],
    "milk": ["I drink it black.", "I like old milk, please.", "Yesterday I drink soy milk, so soy again."],
    "here_or_to_go": ["I want take it away.", "For here, please.", "He have no time, so to go."],
    "name": ["My name is Lily.", "You can calls me Anna."],
    "pay": ["Can I pay by cart?", "I will paying by card.", "I don't has cash, so card, please."],
    "free_snack": ["I want two cookie.", "A muffin, please."],
}
"""By stage: sound, faulty and badly said."""
STRAYS = ["/hint", "我不知道怎么说", "I watched football last night.", "/skip"]
STRAY_SHARE = 0.12
SUMMARY, LONG_WAIT = "🏁", "⏳"
POLL_SECONDS = 0.3
PATIENCE_SECONDS = 3600

_IS_OWED_SOMETHING = """
    SELECT EXISTS (SELECT FROM inbox WHERE thread_id = t.id AND state = 'waiting')
        OR EXISTS (SELECT FROM outbox WHERE thread_id = t.id AND state = 'waiting' AND NOT held)
    FROM threads t WHERE address = $1
"""

recording = cache(note)


@dataclass(frozen=True)
class Words:
    text: str
    spoken: bool = False


class Person(ABC):
    audio_format: str

    def __init__(self, fake: Any, db: Queries, number: int) -> None:
        self.fake, self.number = fake, number
        self.name = f"Pupil {chr(ord('A') + number // 26)}{chr(ord('a') + number % 26)}"
        self.waits: list[tuple[Words, float]] = []
        """With the seconds until all of the answer had come, voice included."""
        self._db = db

    @property
    def texts(self) -> list[str]:
        return self.fake.texts(self.address)

    async def sends(self, words: Words) -> str:
        seen, began = len(self.texts), monotonic()
        # A scene's surprises are seeded by the id of the message that starts it, so every run uses the same ids.
        await self._push(words, message_id=1000 * (self.number + 100) + len(self.waits))
        async with asyncio.timeout(PATIENCE_SECONDS):
            while await self._db.fetchval(_IS_OWED_SOMETHING, str(self.address)):  # noqa: ASYNC110
                await asyncio.sleep(POLL_SECONDS)
        self.waits.append((words, monotonic() - began))
        return "\n".join(text for text in self.texts[seen:] if not text.startswith(LONG_WAIT))

    @property
    @abstractmethod
    def address(self) -> int | str: ...

    @abstractmethod
    async def _push(self, words: Words, message_id: int) -> None: ...


class OnTelegram(Person):
    audio_format = "ogg"

    @property
    def address(self) -> int:
        return 7_000_000_000 + self.number

    async def _push(self, words: Words, message_id: int) -> None:
        if words.spoken:
            update = self.fake.voice(self.address, recording(words.text, self.audio_format))
        else:
            update = self.fake.message(self.address, text=words.text)
        if (status := await self.fake.push(update | {"update_id": message_id})) != 200:
            raise RuntimeError(f"the webhook answered {status}")


class OnWeChat(Person):
    audio_format = "amr"

    @property
    def address(self) -> str:
        return f"oFollower-{self.number}"

    async def _push(self, words: Words, message_id: int) -> None:
        if words.spoken:
            fields = self.fake.voice(self.address, recording(words.text, self.audio_format))
        else:
            fields = self.fake.message(self.address, Content=words.text)
        await self.fake.push(fields | {"MsgId": message_id})


class Habits:
    """What one pupil says to what they read. A third of a class types, a third speaks, and a third does both."""

    def __init__(self, scene: Scene, number: int) -> None:
        self._scene, self._random = scene, Random(number)
        self._spoken_share = (0, 1, 0.5)[number % 3]
        self._stage = scene.stages[0].id

    def answer(self, reply: str) -> Words:
        for stage, step in self._scene.steps.items():
            if any(line.en in reply for line in step.lines.values()):
                self._stage = stage
        if self._random.random() < STRAY_SHARE:
            return Words(self._random.choice(STRAYS))
        return Words(self._random.choice(ANSWERS[self._stage]), self._random.random() < self._spoken_share)
