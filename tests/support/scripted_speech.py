import asyncio

from tests.fakes.server import Changes
from tutor.resources.queues import waiting
from tutor.speech import Appraisal, Heard, WordScore
from tutor.text.words import words


class ScriptedSpeech:
    """A recording is its own transcript, or what hearing it raises. "Rolls" comes out as "roars"."""

    def __init__(self):
        self.may_hear, self.may_appraise = asyncio.Event(), asyncio.Event()
        self.may_hear.set()
        self.may_appraise.set()
        self._notes, self._changes = 0, Changes()

    async def notes_waiting(self, count):
        """Returns once this many have been brought to be heard."""
        await self._changes.until(lambda: self._notes >= count)

    async def hear(self, recording, cut_short=False):
        self._notes += 1
        self._changes.announce()
        with waiting():
            await self.may_hear.wait()
        if isinstance(recording, Exception):
            raise recording
        return recording if isinstance(recording, Heard) else Heard(recording)

    async def appraise(self, heard, text=None, expected=()):
        await self.may_appraise.wait()
        said = words(heard.transcript)
        scores = [WordScore(text=word, score=10 if word in said else 2) for word in words(text or heard.transcript)]
        guessed = [WordScore(text="rolls", score=2)] if "roars" in said and "Four rolls." in expected else []
        worst = min(word.score for word in [*scores, *guessed])
        return Appraisal(score=worst, words=scores, text_known=text is not None, guessed=guessed)

    async def say(self, text, **how):
        return text.encode()
