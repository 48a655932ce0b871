"""How often plain words reach the right command without a model, and how often an answer is taken for a request.

    python -m benchmarks.requests [CASES] [--answers FILE ...] [--data DIR] [--errors]

A case is a line of JSON: `text`, `command` (null for words that ask for nothing), and optionally `scene`, `stage` and
`teacher`. An answer has `input`, and optionally `scene` and `stage`, or `goal` and `examples`. With no `--answers`,
those in `data/judge/turns` are used.
"""

import asyncio
import json
import statistics
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
import yaml

from benchmarks.tagged import FOLDER, chat_turns, read_tagged
from bots.wiring import FEATURES
from scenarios.catalogue import load_catalogue
from scenarios.schema import Scene
from scenarios.terms import Text
from tutor.engines import wishes
from tutor.engines.fallback import Cast, Engines
from tutor.engines.offline.engine import OfflineEngine
from tutor.engines.protocol import Situation, Tally
from tutor.lesson.actions import Begin, Say
from tutor.lesson.policy.decide import new_lesson
from tutor.lesson.requests import COURTESIES, Place, Repertoire, Wish
from tutor.understanding.requests import read
from tutor.understanding.requests.parts import FILLER, parts_of
from tutor.understanding.requests.tagger import Setting

DATA = Path(__file__).parent / "data"
ANY_SCENE = "restaurant"
_SAME = {"report": "class report", "roster": "class roster", "poster": "class poster", "newclass": "class new",
         "chinese": "language", "mute": "remind"}  # fmt: skip
"""Other names of a command."""
_ALIKE = ({"ask", "word"}, {"feeling", "mood"}, {"class roster", "class members"})
"""Either answers what is meant for the other."""

Case = dict[str, Any]


@dataclass(frozen=True)
class Outcome:
    case: Case
    wish: Wish | None
    seconds: float

    @property
    def is_taken(self) -> bool:
        """For one request, with no second reading offered."""
        wish = self.wish
        return bool(wish and (wish.is_sure or wish.is_harmless or wish.call in wishes.PLEAS))

    @property
    def is_done(self) -> bool:
        """The right command is run, or read back by itself."""
        return bool(self.is_taken and self.wish and self._is_meant(self.wish.call))

    @property
    def is_reached(self) -> bool:
        offered = self.wish.or_call if self.wish and not self.is_taken else None
        return bool(self.wish and (self._is_meant(self.wish.call) or self._is_meant(offered)))

    def _is_meant(self, call: str | None) -> bool:
        meant = self.case["command"].removeprefix("/")
        meant = _SAME.get(meant, meant)
        if call and {call, meant} in _ALIKE:
            return True
        return call == meant or (call is not None and call.startswith(f"{meant} "))

    def __str__(self) -> str:
        found = self.wish and f"{self.wish.call} {self.wish.score:.2f}"
        return f"    {self.case['text']!r}: should be {self.case.get('command')}, was {found}"


class Bench:
    def __init__(self) -> None:
        self.catalogue = load_catalogue(DATA / "judge" / "scenes")
        self.scenes = self.catalogue.scenes
        self.cast = Cast(Engines(OfflineEngine()), Tally())

    async def play(self, case: Case) -> Outcome:
        requests = tuple(each for each in FEATURES.requests if case.get("teacher") or not each.teachers)
        repertoire = Repertoire(requests=requests, place=Place.SCENE if case.get("scene") else Place.OUTSIDE)
        started = time.perf_counter()
        situation = self._situation(case) if case.get("scene") else None
        examples = [each.en for each in situation.task.examples] if situation else []
        found = await self.cast.offline.read(case["text"], repertoire, examples)
        wish, seconds = (
            max(found.wishes, key=lambda each: each.call not in COURTESIES, default=None),
            time.perf_counter() - started,
        )
        if situation is None:  # where all else goes to free talk
            return Outcome(case, wish or (Wish(call="talk") if case.get("command") == "talk" else None), seconds)
        said = Say(text=case["text"], repertoire=repertoire)
        if found.request and wishes.may_be_in_role(found.request):
            judged = await self.cast.offline.assess(situation, said, None)
            wish = None if await wishes.weighed(self.cast, situation, said, judged) is judged else wish
        return Outcome(case, wish, seconds)

    def _situation(self, case: Case) -> Situation:
        scene = self._scene(case)
        stage = case.get("stage") if case.get("stage") in scene.steps else None
        return Situation(scene, new_lesson(scene, Begin(level=scene.level, seed=0, stage=stage)), "en", Tally())

    def _scene(self, case: Case) -> Scene:
        """An answer from elsewhere is played in a scene that has nothing to do with it, which is the harder case."""
        scene = self.scenes.get(case["scene"], self.scenes[ANY_SCENE])
        if "examples" not in case:
            return scene
        asked = {"goal": Text(en=case["goal"]), "examples": tuple(Text(en=each) for each in case["examples"])}
        fields = scene.model_dump(exclude_defaults=True, exclude={"stages", "events"})
        stage = scene.stages[0].model_dump(include={"id", "lines", "starter"}) | asked
        return Scene.model_validate(fields | {"stages": [stage]})


def lines_of(file: Path) -> list[Case]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines() if line.strip()]


def judged_answers() -> Iterator[Case]:
    for file in sorted((DATA / "judge" / "turns").glob("*.yaml")):
        for stage, moves in yaml.safe_load(file.read_text(encoding="utf-8")).items():
            yield from ({"text": str(text), "scene": file.stem, "stage": stage} for text in moves.get("advance", ()))


def share(count: int, outcomes: list[Outcome]) -> str:
    return f"{count / len(outcomes):.1%} ({count} of {len(outcomes)})"


def report_requests(outcomes: list[Outcome], *, errors: bool) -> None:
    wrong = sum(each.is_taken and not each.is_done for each in outcomes)
    print("Requests that reach their command:", share(sum(each.is_reached for each in outcomes), outcomes))
    print("  with no second reading offered:", share(sum(each.is_done for each in outcomes), outcomes))
    print("  taken for another with none offered:", share(wrong, outcomes))
    print(*(each for each in outcomes if errors and not each.is_reached), sep="\n")


def report_answers(title: str, outcomes: list[Outcome], *, errors: bool) -> None:
    taken = [each for each in outcomes if each.is_taken]
    asked = [each for each in outcomes if each.wish and each not in taken]
    print(f"{title}: taken for a request {share(len(taken), outcomes)}, asked about {share(len(asked), outcomes)}")
    for each in (*taken, *asked) if errors else ():
        print(each)


def report_parts(*, errors: bool) -> None:
    """Whole messages from conversations: their requests must all be found, and their answer kept."""
    places = {Setting.TALK: Place.TALK, Setting.OUTSIDE: Place.OUTSIDE}
    messages, right = read_tagged([FOLDER / "held_out.txt"]), 0
    for message in messages:
        proposed = "/end" if message.setting is Setting.QUESTION else None
        place = places.get(message.setting, Place.SCENE)
        parts = parts_of(message.text, Repertoire(requests=FEATURES.learners_requests, place=place, proposed=proposed))
        meant, found = {each.tag.partition(":")[0] for each in message.pieces}, {each.kind for each in parts}
        right += (is_right := meant - {FILLER, *COURTESIES} == found - {FILLER, *COURTESIES})
        if errors and not is_right:
            print("   ", *(f"[{each.kind} {each.chance:.2f}]{each.text}" for each in parts), "should be", *meant)
    print(f"Held-out messages with every part of the right kind: {right / len(messages):.1%} of {len(messages)}")


def report_chat(data: Path) -> None:
    turns = chat_turns(data, held_out=True)
    for place in (Place.TALK, Place.SCENE):
        theirs = Repertoire(requests=FEATURES.learners_requests, place=place)
        taken = sum(bool(read(each, theirs).wishes) for each in turns)
        print(f"Real free chat that is read as a request, in a {place}: {taken} of {len(turns)}")


async def measure(cases: Path, answers: list[Path], *, errors: bool) -> None:
    report_parts(errors=errors)
    bench = Bench()
    outcomes = [await bench.play(case) for case in lines_of(cases)]
    report_requests([each for each in outcomes if each.case.get("command")], errors=errors)
    if others := [each for each in outcomes if not each.case.get("command")]:
        report_answers("Its other messages", others, errors=errors)
    print(f"Median time: {1000 * statistics.median(each.seconds for each in outcomes):.0f} ms")
    sets = {
        file.name: [{"text": each["input"], "scene": ANY_SCENE} | each for each in lines_of(file)] for file in answers
    }
    for title, listed in (sets or {"The judge's answers": list(judged_answers())}).items():
        report_answers(title, [await bench.play(case) for case in listed], errors=errors)


def main(
    cases: Annotated[Path, typer.Argument()] = DATA / "requests_development.jsonl",
    answers: list[Path] | None = None,
    data: Path | None = None,
    errors: bool = False,
) -> None:
    if data:
        report_chat(data)
    asyncio.run(measure(cases, answers or [], errors=errors))


if __name__ == "__main__":
    typer.run(main)
