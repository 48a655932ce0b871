import asyncio

from tests.fakes.server import Changes
from tutor.resources.queues import waiting
from tutor.speech import Appraisal, Heard, PhoneScore, WordScore
from tutor.text.sounds import phones
from tutor.text.words import words


def scored(word, score=10, accent=None):
    """A phone with a poor score in `accent` spoils the word."""
    parts = [(phone.rstrip("012"), phone[-1] if phone[-1].isdigit() else None) for phone in phones(word)]
    sounds = [PhoneScore(phone=it, score=(accent or {}).get(it, 2), start=0, end=0, stress=at) for it, at in parts]
    worst = min((5 * each.score for each in sounds if each.score is not None), default=score)
    return WordScore(text=word, score=min(score, worst), phones=sounds)


class ScriptedSpeech:
    """A recording is its own transcript, or what hearing it raises. The phones in `accent` get the scores there."""

    def __init__(self):
        self.may_hear, self.may_appraise = asyncio.Event(), asyncio.Event()
        self.may_hear.set()
        self.may_appraise.set()
        self.accent = {}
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

    async def reconsider(self, heard, answers, kind):
        return heard

    async def appraise(self, heard, text=None, expected=()):
        await self.may_appraise.wait()
        said, meant = words(heard.transcript), text.split() if text else words(heard.transcript)
        scores = [scored(word, 10 if set(words(word)) <= set(said) else 2, self.accent) for word in meant]
        scores = [each.but(recognised=set(words(each.text)) <= set(said)) for each in scores]
        wanted = [each for each in scores if each.text in words(" ".join(expected))]
        worst = min((word.score for word in scores), default=0)
        return Appraisal(score=worst, words=scores, text_known=text is not None, expected=wanted, fluency=8, prosody=8)

    async def say(self, text, **how):
        return text.encode()
