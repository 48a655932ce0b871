"""Counts what masking hides wrongly, and what it misses.

    python -m benchmarks.masking [--data DIR] [CASES.jsonl ...]

Nothing in the scene library's lines, or in the turns under DIR, is private, so each mask there is printed to be read.
A case is `{"input": ..., "secret": ...}`, with a null secret if nothing should be masked.
"""

import argparse
import json
import time
from collections.abc import Iterator
from pathlib import Path

import yaml

import scenarios
from bots.base.masking import clean
from bots.pipeline.intake import MAX_PASTED_CHARACTERS
from tutor.text.words import MASKS

TURNS = ("learner_turns", "correct_turns", "bookings", "spoken_call", "off_script", "distress_zh")
AWKWARD = ("1 ", "13 ", "138 ", "one ", "0207 946 095 x ", "wechat ", "a.", "一", "+4420794609 a", "id is it ")


def strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from strings(each)


def rows(file: Path) -> list[dict[str, str]]:
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


def is_masked(text: str) -> bool:
    return any(mask in clean(text) for mask in MASKS)


def report(name: str, wrong: list[str], total: int) -> None:
    print(f"{name}: {len(wrong)} of {total}", *(f"    {clean(text)[:200]}" for text in wrong), sep="\n")


def is_missed(case: dict[str, str]) -> bool:
    """Any four characters of the secret in a row are too many."""
    secret, left = case["secret"], clean(case["input"])
    for mask in MASKS:
        left = left.replace(mask, "\n")
    around = case["input"].replace(secret, "\n")
    pieces = (secret[start : start + 4] for start in range(len(secret) - 3))
    return not is_masked(case["input"]) or any(piece in left and piece not in around for piece in pieces)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path)
    parser.add_argument("cases", type=Path, nargs="*")
    arguments = parser.parse_args()

    library = Path(scenarios.__file__).parent / "library"
    sources = {"library": [*strings([yaml.safe_load(file.read_bytes()) for file in library.rglob("*.yaml")])]}
    for name in TURNS if arguments.data else ():
        sources[name] = [row.get("input") or row["text"] for row in rows(arguments.data / f"{name}.jsonl")]
    for name, texts in sources.items():
        report(f"{name}, masked", [text for text in texts if is_masked(text)], len(texts))
    for file in arguments.cases:
        secret = [case for case in rows(file) if case["secret"]]
        harmless = [case["input"] for case in rows(file) if not case["secret"]]
        report(f"{file.name}, missed", [case["input"] for case in secret if is_missed(case)], len(secret))
        report(f"{file.name}, masked wrongly", [text for text in harmless if is_masked(text)], len(harmless))

    for piece in AWKWARD:
        began = time.process_time()
        clean((piece * MAX_PASTED_CHARACTERS)[:MAX_PASTED_CHARACTERS])
        print(f"{MAX_PASTED_CHARACTERS} characters of {piece!r}: {(time.process_time() - began) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
