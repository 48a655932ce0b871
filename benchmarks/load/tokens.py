"""A turn's tokens against the first release's: `python -m benchmarks.load.tokens`.

Both versions play the same whole scenes against a scripted model. Every call counts, openings and reviews too, and the
sum is divided by the messages sent. The calls are then billed as a provider that caches prefixes would bill them.
A token is a word, a mark or a Chinese character, which is near what providers count in such text.
"""

import asyncio
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import Any

import typer

from benchmarks.baseline import CURRENT, Version, release
from benchmarks.load.scripted_model import STRAY_REMARK
from tests.fakes.model_api import CRITIQUE, fake_model_api, follows_the_script, meets, misses, replying

CACHES = {"from 1,024 tokens in blocks of 128 (OpenAI)": (1024, 128), "in blocks of 64 (DeepSeek)": (64, 64)}
_TOKEN = re.compile(r"[A-Za-z]+|\d{1,3}|[^\w\s]{1,2}|\S|\n\s*")
_LINE = "Of course, that is no trouble at all. Now there is one more thing that I need to know."
_UNUSED = dict.fromkeys(("event", "english", "corrected", "more_natural")) | {"also_met": [], "errors": []}


@dataclass(frozen=True)
class Exchange:
    purpose: str
    prompt: list[str]
    output: int
    opens_scene: bool


async def exchanges_of(version: Version, scenes: int) -> tuple[list[Exchange], int]:
    """With the number of messages that led to them."""
    made: list[Exchange] = []
    async with fake_model_api() as api:

        def record(purpose: str, answer: Callable[[str], Any]) -> None:
            def reply(current: str) -> Any:
                asked = (each for each in reversed(api.prompts(purpose)) if each.endswith(current))
                written = json.dumps(found := answer(current))
                made.append(Exchange(purpose, _tokens(next(asked)), len(_tokens(written)), "Open the scene" in current))
                return found

            api.will_always(purpose, reply)

        record("assess", _verdict)
        record("speak", follows_the_script)
        record("critique", lambda prompt: CRITIQUE)
        record("extract", lambda prompt: {"facts": []})
        player = Path(__file__).with_name("scene_player.py")
        answers = await asyncio.to_thread(version.figures, player, api.url, str(scenes))
    return made, scenes + sum(answers)


def _verdict(prompt: str) -> Any:
    """Both versions get the same, with the empty keys that a model may write though it need not."""
    strays = STRAY_REMARK in prompt.rpartition("The learner's message:")[2]
    verdict = misses("off_topic", intent="off_topic") if strays else meets(established={"wants": "what they said"})
    return replying(verdict | _UNUSED, _LINE)(prompt)


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text)


def full_price(exchanges: Iterable[Exchange], least: int, block: int, *, alone: bool) -> int:
    """Output, and input that no earlier prompt began with. For someone `alone`, each scene finds the cache empty."""
    seen: list[list[str]] = []
    billed = 0
    for each in exchanges:
        seen = [] if alone and each.opens_scene else seen
        shared = max((sum(takewhile(bool, map(eq, each.prompt, earlier))) for earlier in seen), default=0)
        billed += len(each.prompt) + each.output - (shared // block * block if shared >= least else 0)
        seen.append(each.prompt)
    return billed


def main(scenes: int = 12) -> None:
    (old, old_turns), (new, turns) = (asyncio.run(exchanges_of(each, scenes)) for each in (release(), CURRENT))
    before, now = (sum(len(each.prompt) + each.output for each in calls) for calls in (old, new))
    usual = before / old_turns
    print(f"all tokens of a turn: {now / turns:.0f}, against the release's {usual:.0f}")
    for calls, count in ((new, turns), (old, old_turns)):
        print(f"  calls in {count} turns: {dict(Counter(each.purpose for each in calls))}")
    for name, rule in CACHES.items():
        busy, alone = (full_price(new, *rule, alone=alone) / turns for alone in (False, True))
        print(f"at the full price, cached {name}: {busy:.0f}, or {busy / usual:.2f} of that (aim: 0.67)")
        print(f"  with the cache empty at each scene: {alone:.0f}, or {alone / usual:.2f}")
        print(f"  the release, with the same cache: {full_price(old, *rule, alone=False) / old_turns:.0f}")


if __name__ == "__main__":
    typer.run(main)
