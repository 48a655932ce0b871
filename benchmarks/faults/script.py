"""What the learners say, and how the scripted model and speech API take it. Neither says anything about quality."""

import io
import json
import re
import wave
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from aiohttp import web

from tests.fakes.model_api import meets, misses, replying
from tests.support.bakery import ANSWERS
from tests.support.recordings import packed, spoken, tone
from tutor.speech.audio import decode
from tutor.speech.values import SAMPLE_RATE

BY_MODEL = "Well then."
"""How every line of the scripted model begins."""
OPENING = "🎬", "Which bread would you like today?"
"""The signs of a scene's first replies."""


@dataclass(frozen=True)
class Answer:
    stage: str
    text: str
    line: str
    """The sign of the role's next line."""
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()


BREAD, SLICING, CAKE, PAY = PLAY = (
    Answer("bread", "I wants a white loaf, please.", "Shall I slice it for you?", before=("wants → want",)),
    Answer("slicing", ANSWERS[1], "Would you like a cake as well?"),
    Answer("cake", ANSWERS[2], "How would you like to pay?"),
    Answer("pay", ANSWERS[3], "Enjoy your bread!", after=("🏁",)),
)

_ERROR = {"wrong": "wants", "right": "want", "type": "agreement"}
_NOTE_SECONDS = 0.75
_HERTZ = 300


def judge_strictly(prompt: str) -> dict[str, Any]:
    """Only a stage's own answer meets it, so a turn that is played twice or out of order derails the scene."""
    stage, said = re.findall(r'(?s)Current stage: (\w+).*The learner\'s message[^:]*: (".*")', prompt)[-1]
    answer = next(each for each in PLAY if each.stage == stage)
    if answer.text != json.loads(said):
        return misses()
    errors = {"errors": [_ERROR], "corrected": BREAD.text.replace("wants", "want")} if answer is BREAD else {}
    return replying(meets(**errors), f"{BY_MODEL} {answer.line}")(prompt)


@cache
def note_of(answer: Answer) -> bytes:
    """Real speech, as the product looks for some before it asks for a transcript. Its length says which answer."""
    speech = spoken("Well I would really like a lovely long white loaf and maybe nine more rolls in the morning")
    return packed(speech[: 2 * round((PLAY.index(answer) + 1) * _NOTE_SECONDS * SAMPLE_RATE)])


async def transcribe(request: web.Request) -> web.Response:
    upload: Any = (await request.post())["file"]
    with wave.open(io.BytesIO(upload.file.read())) as sound:
        number = round(sound.getnframes() / sound.getframerate() / _NOTE_SECONDS)
    return web.json_response({"text": PLAY[number - 1].text})


async def synthesise(request: web.Request) -> web.Response:
    """A tone, whose pitch says which line."""
    said = (await request.json())["input"]
    return web.Response(body=_tone(next(at for at, each in enumerate(PLAY) if each.line in said)))


def line_in(voice: bytes) -> str:
    samples = np.frombuffer(decode(voice), np.int16)
    hertz = np.abs(np.fft.rfft(samples)).argmax() * SAMPLE_RATE / len(samples)
    return PLAY[round(hertz / _HERTZ) - 1].line


@cache
def _tone(number: int) -> bytes:
    return packed(tone(0.3, (number + 1) * _HERTZ), "mp3")
