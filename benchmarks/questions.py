"""How much `/word` and `/ask` find with no model: `python -m benchmarks.questions`."""

import re
from pathlib import Path
from statistics import median
from time import perf_counter

import typer
import yaml
from wordfreq import top_n_list

from bots.features.questions.local_answers import PHRASES_SHOWN
from scenarios.catalogue import load_catalogue
from tutor.questions.entries import Match, look_up
from tutor.questions.phrasebook import Phrasebook
from tutor.text.words import CHINESE

QUESTIONS = Path(__file__).parent / "data" / "questions.yaml"
BANDS = ((0, 1000), (1000, 3000), (3000, 10_000))
SAMPLE = 500


def coverage(book: Phrasebook, language: str, letters: str) -> None:
    common = [word for word in top_n_list(language, 12_000) if re.fullmatch(letters, word)]
    for first, last in BANDS:
        found, seconds = [], []
        for word in (sample := common[first : last : (last - first) // SAMPLE]):
            start = perf_counter()
            entry = look_up(word, book)
            seconds.append(perf_counter() - start)
            found += [entry] if entry and entry.match is Match.EXACT else []
        parts = {part: sum(bool(getattr(entry, part)) for entry in found) for part in ("ipa", "level", "example")}
        shares = ", ".join(
            f"{part} {count / len(sample):.0%}" for part, count in ({"meaning": len(found)} | parts).items()
        )
        print(f"{language} words {first + 1}-{last}: {shares}; median {median(seconds) * 1000:.1f} ms")


def retrieval(book: Phrasebook) -> None:
    useful, silent = [], []
    for question, pattern in yaml.safe_load(QUESTIONS.read_bytes()).items():
        found = [phrase.text.en for phrase in book.search(question, PHRASES_SHOWN)]
        if pattern:
            useful.append(any(re.search(pattern, each, re.IGNORECASE) for each in found))
        else:
            silent.append(not found)
    print(f"a useful phrase among the first {PHRASES_SHOWN}: {sum(useful)} of {len(useful)}")
    print(f"nothing found where nothing fits: {sum(silent)} of {len(silent)}")


def main() -> None:
    phrasebook = Phrasebook(load_catalogue().scenes.values())
    coverage(phrasebook, "en", "[a-z]+")
    coverage(phrasebook, "zh", CHINESE.pattern)
    retrieval(phrasebook)


if __name__ == "__main__":
    typer.run(main)
