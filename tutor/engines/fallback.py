"""Which engine takes a turn: the model while it behaves, otherwise the offline one."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

import structlog

from scenarios.terms import Text
from tutor.engines.offline.engine import OfflineEngine
from tutor.engines.protocol import Engine, EngineError, Situation, Tally
from tutor.lesson.assessment import Draft
from tutor.lesson.policy.cue import Cue
from tutor.resources.queues import Deadline
from tutor.safety import check
from tutor.text.dictionary import senses_of
from tutor.text.frequencies import zipf
from tutor.text.lexicon import tags
from tutor.text.sounds import phones

if TYPE_CHECKING:
    from tutor.engines.model.engine import ModelEngine

T = TypeVar("T")

log = structlog.get_logger()


@dataclass(frozen=True)
class Engines:
    offline: OfflineEngine
    model: "ModelEngine | None" = None
    deadline: float = 20.0
    """Seconds that the model has for all of a turn's calls, not counting their waits for a slot or a rate limit."""

    async def warm_up(self) -> None:
        await asyncio.gather(self.offline.warm_up(grammar=self.model is None), check.warm_up())
        await asyncio.to_thread(_open_word_tables)


def _open_word_tables() -> None:
    """After an install they must be written, which a turn should not wait for."""
    tags("words")
    phones("words")
    zipf("words")
    senses_of("词")


class Cast:
    """The engines for one turn. After the model's first failure, the offline engine does the rest."""

    def __init__(self, engines: Engines, tally: Tally) -> None:
        self.offline = engines.offline
        self.model = engines.model
        self._tally = tally
        self._seconds = engines.deadline
        self.restart_clock()

    def restart_clock(self) -> None:
        self._deadline = Deadline(self._seconds)

    async def ask(self, request: Callable[[Engine], Awaitable[T]]) -> T:
        if self.model:
            try:
                async with self._deadline.running():
                    return await request(self.model)
            except TimeoutError:
                self._fall_back("the model timed out")
            except EngineError as error:
                self._fall_back(str(error))
        return await request(self.offline)

    async def speak(self, situation: Situation, cue: Cue, draft: Draft | None) -> Text:
        if draft and self.model and (line := self.model.approved(draft, situation, cue)):
            return line
        return await self.ask(lambda engine: engine.speak(situation, cue))

    def _fall_back(self, reason: str) -> None:
        log.warning("the offline engine takes this turn", reason=reason)
        self.model, self._tally.fallback = None, reason
