"""Measures recognition and pronunciation on speakers that no constant was fitted to.

The `speed` part needs the `whisper` extra, and `mandarin` the notes that speech_mandarin.py makes.
"""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from itertools import groupby
from pathlib import Path
from statistics import correlation, fmean, median
from typing import Annotated

import numpy as np
import typer
from rapidfuzz.distance import Levenshtein

from benchmarks.speech_corpus import POOR, Recording, recordings, word_error_rate
from tests.support import recordings as made
from tutor.speech import Appraisal, Heard, Speech, SpeechSettings, advise, audio, jobs, judge_attempt
from tutor.speech.clips import waveform
from tutor.speech.values import MAX_SECONDS, SAMPLE_RATE
from tutor.speech.whisper_weights import converted
from tutor.text.words import has_chinese, words

PARTS = ("pronunciation", "amr", "sizes", "noise", "mandarin", "load", "speed")
CLIPS = {"amr": 50, "sizes": 60, "load": 50, "speed": 25}
"""So that each takes a few minutes on two cores."""
MODEL = SpeechSettings().whisper_model
NOTES_A_SCENE = 5
BURST = 40

Graded = list[tuple[Recording, Appraisal]]


def main(
    data: Annotated[Path, typer.Option()],
    mandarin: Path | None = None,
    clips: Annotated[int | None, typer.Option(help="More clips, or fewer, for the slower parts.")] = None,
    only: Annotated[str, typer.Option(help="Parts, separated by commas.")] = ",".join(PARTS),
    tuning: Annotated[bool, typer.Option(help="Use the speakers that the weights were fitted to.")] = False,
) -> None:
    everyone = recordings(data, "fit" if tuning else "report")

    def some(part: str) -> list[Recording]:
        count = min(clips or CLIPS[part], len(everyone))
        return [everyone[index] for index in np.linspace(0, len(everyone) - 1, count, dtype=int)]

    parts: dict[str, Callable[[], None]] = {
        "pronunciation": lambda: asyncio.run(pronunciation(everyone)),
        "amr": lambda: asyncio.run(amr(some("amr"))),
        "sizes": lambda: asyncio.run(sizes(some("sizes"))),
        "noise": lambda: asyncio.run(noise()),
        "mandarin": lambda: asyncio.run(chinese(mandarin)) if mandarin else show("skipped", "no --mandarin"),
        "load": lambda: asyncio.run(load(some("load"))),
        "speed": lambda: speed(some("speed")),
    }
    for part in only.split(","):
        print(f"\n{part}", flush=True)
        parts[part]()


def show(name: str, value: object) -> None:
    print(f"  {name:<68}{value:.3f}" if isinstance(value, float) else f"  {name:<68}{value}", flush=True)


def share(name: str, hits: Sequence[bool]) -> None:
    show(name, f"{sum(hits)} of {len(hits)}" + (f" ({fmean(hits):.1%})" if hits else ""))


@asynccontextmanager
async def running(model: str = MODEL) -> AsyncIterator[Speech]:
    speech = Speech(SpeechSettings(whisper_model=model))
    try:
        yield speech
    finally:
        await speech.close()


async def pronunciation(said: list[Recording]) -> None:
    async with running() as speech:
        heard = [await speech.hear(recording.path.read_bytes()) for recording in said]
        known, free = await graded(speech, said, heard, known=True), await graded(speech, said, heard, known=False)
    recognition(said, heard)
    doubt(said, heard)
    practice("text known", known)
    verdicts = [(recording, judge_attempt(appraisal)) for recording, appraisal in known]
    share("called clear, rated above 7", [not is_poor(w, [r]) for r, each in verdicts for w in each.clear])
    share("called unclear, rated 7 or less", [is_poor(w, [r]) for r, each in verdicts for w in each.unclear])
    summaries(free)


async def graded(speech: Speech, said: list[Recording], heard: list[Heard], *, known: bool) -> Graded:
    pairs = [(r, await speech.appraise(h, r.text if known else None)) for r, h in zip(said, heard, strict=True)]
    return [(recording, appraisal) for recording, appraisal in pairs if appraisal and appraisal.score is not None]


def recognition(said: list[Recording], heard: list[Heard], label: str = "") -> None:
    show(f"{label}word error rate", word_error_rate(said, (each.transcript for each in heard)))
    share(f"{label}taken for Chinese", [has_chinese(each.transcript) for each in heard])
    share(f"{label}taken for silence", [not each.transcript for each in heard])


def doubt(said: list[Recording], heard: list[Heard]) -> None:
    marks = []
    for recording, each in zip(said, heard, strict=True):
        written = [word for _, transcript in each.parts for word in transcript.words]
        edits = Levenshtein.editops(["".join(words(word.text)) for word in written], words(recording.text))
        wrong = {edit.src_pos for edit in edits if edit.tag != "insert"}
        marks += [(index in wrong, word.doubtful) for index, word in enumerate(written)]
    share("wrong words marked doubtful", [doubtful for wrong, doubtful in marks if wrong])
    share("right words marked doubtful", [doubtful for wrong, doubtful in marks if not wrong])


def agreement(label: str, notes: Graded) -> None:
    ours, theirs = [appraisal.score or 0.0 for _, appraisal in notes], [recording.total for recording, _ in notes]
    bias = fmean(ours) - fmean(theirs)
    show(f"{label}: r by sentence", f"{correlation(ours, theirs):.3f} ({len(notes)} notes, bias {bias:+.2f})")


def scenes(notes: Graded) -> list[Graded]:
    by_speaker = [list(group) for _, group in groupby(notes, lambda note: note[0].speaker)]
    return [own[start : start + NOTES_A_SCENE] for own in by_speaker for start in range(0, len(own), NOTES_A_SCENE)]


def is_poor(word: str, said: Sequence[Recording]) -> bool:
    rated = (pair for recording in said for pair in zip(recording.text.split(), recording.accuracies, strict=True))
    return any(words(text) == words(word) and accuracy <= POOR for text, accuracy in rated)


def practice(label: str, notes: Graded) -> None:
    hits, helped = [], []
    for scene in scenes(notes):
        said, advice = [recording for recording, _ in scene], advise([appraisal for _, appraisal in scene])
        named = [item.sounds.word for item in advice.practice] if advice else []
        hits += [is_poor(word, said) for word in named]
        helped.append((median(recording.total for recording in said) < POOR, bool(named)))
    share(f"{label}: named words rated 7 or less", hits)
    share("  scenes rated under 7 that name a word", [named for weak, named in helped if weak])
    share("  other scenes that name a word", [named for weak, named in helped if not weak])


def summaries(notes: Graded) -> None:
    """What the raters thought of the scenes that got each verdict."""
    advised = [(advice, scene) for scene in scenes(notes) if (advice := advise([each for _, each in scene]))]
    for verdict, rating in (("band", "total"), ("pace", "fluency"), ("pauses", "fluency")):
        for value in sorted({getattr(advice, verdict) for advice, _ in advised} - {None}):
            given = [scene for advice, scene in advised if getattr(advice, verdict) == value]
            rated = [median(getattr(recording, rating) for recording, _ in scene) for scene in given]
            show(f"{verdict} {value}: raters' {rating}", f"{fmean(rated):.1f} ({len(rated)} scenes)")


async def amr(said: list[Recording]) -> None:
    opus = [recording.path.read_bytes() for recording in said]
    async with running() as speech:
        for label, files in {"Opus": opus, "AMR 12.2 kbit/s": [made.amr(audio.decode(f)) for f in opus]}.items():
            heard = [await speech.hear(file) for file in files]
            recognition(said, heard, f"{label}: ")
            agreement(f"{label}, text unknown", await graded(speech, said, heard, known=False))


async def sizes(said: list[Recording]) -> None:
    for size in ("tiny", "base", "small"):
        async with running(size) as speech:
            await speech.hear(said[0].path.read_bytes())
            start = time.perf_counter()
            heard = [await speech.hear(recording.path.read_bytes()) for recording in said]
            show(f"{size}: seconds a note", (time.perf_counter() - start) / len(said))
            recognition(said, heard, f"{size}: ")
            agreement(f"{size}, text unknown", await graded(speech, said, heard, known=False))


async def noise() -> None:
    random, times = np.random.default_rng(1), np.arange(5 * SAMPLE_RATE) / SAMPLE_RATE
    white = random.normal(0, 0.1, len(times))
    sounds = [
        *(made.silence(seconds) for seconds in (0.2, 3, 40)),
        *(made.hiss(5, loudness) for loudness in (0.001, 0.03, 0.3)),
        *(made.tone(3, hertz) for hertz in (50, 120, 220, 440, 1000, 3000)),
        (made.tone(0.3) + made.silence(0.2)) * 6,
        b"".join(made.tone(0.25, 110 * 2 ** (step / 12)) for step in random.integers(0, 24, 20)),
        made.samples(white * (1 + np.sin(2 * np.pi * 4 * times))),
        made.samples(np.convolve(white, np.ones(40) / 8, "same")),
        made.samples(0.2 * np.sign(np.sin(2 * np.pi * 120 * times))),
        made.samples(0.3 * np.sin(2 * np.pi * (100 + 200 * times) * times)),
        made.samples(random.random(len(times)) < 0.0005),
    ]
    async with running() as speech:
        heard = [await speech.hear(made.packed(sound, format)) for sound in sounds for format in ("ogg", "amr", "wav")]
    share("sounds without speech that got a transcript", [bool(each.transcript) for each in heard])


async def chinese(folder: Path) -> None:
    rows = [row for row in map(json.loads, (folder / "labels.jsonl").open()) if row["half"] == "report"]
    async with running() as speech:
        for row in rows:
            row["heard"] = (
                await speech.hear(made.packed(audio.decode((folder / row["file"]).read_bytes())))
            ).transcript
    for label, mixed in (("Mandarin", False), ("mixed", True)):
        pairs = [(row["text"], row["heard"]) for row in rows if bool(words(row["text"])) == mixed]
        share(f"{label}: the right languages", [has_chinese(h) and bool(words(h)) == mixed for _, h in pairs])
        letters = [[[c for c in text.lower() if c.isalnum()] for text in pair] for pair in pairs]
        errors = sum(Levenshtein.distance(*pair) for pair in letters)
        show(f"{label}: character error rate", errors / sum(len(truth) for truth, _ in letters))


async def load(said: list[Recording]) -> None:
    """What a burst of notes does to other work, and whether the longest note is heard whole."""
    files = [recording.path.read_bytes() for recording in said]
    note, text = longest_note(said)
    async with running() as speech:
        await speech.warm_up()
        quiet = await text_turns(asyncio.ensure_future(asyncio.sleep(5)))
        busy = await text_turns(asyncio.gather(*(speech.hear(files[n % len(files)]) for n in range(BURST))))
        show(f"a text turn during {BURST} notes / when quiet, median", median(busy) / median(quiet))
        show("the same at the 95th percentile", float(np.percentile(busy, 95) / np.percentile(quiet, 95)))
        whole = await speech.hear(note)
    errors = Levenshtein.distance(words(text), words(whole.transcript))
    show(f"word error rate of one note of {whole.seconds:.0f} s", errors / len(words(text)))


def longest_note(said: list[Recording]) -> tuple[bytes, str]:
    """As many recordings as fit in one note, and their text."""
    pcm, texts = b"", []
    for recording in said:
        if len(longer := pcm + audio.decode(recording.path.read_bytes())) <= MAX_SECONDS * 2 * SAMPLE_RATE:
            pcm, texts = longer, [*texts, recording.text]
    return made.packed(pcm), " ".join(texts)


async def text_turns(until: asyncio.Future[object] | asyncio.Future[list[Heard]]) -> list[float]:
    """The time from when a stand-in for a text turn is due until its computing is done."""
    times = []
    while not until.done():
        due = time.perf_counter() + 0.1
        await asyncio.sleep(0.1)
        sum(number * number for number in range(500_000))
        times.append(time.perf_counter() - due)
    await until
    return times


def speed(said: list[Recording]) -> None:
    """All in this process, clip by clip in turn. The baselines are told the language; ours also marks doubt."""
    from faster_whisper import WhisperModel

    from tutor.speech.reference_whisper import load as load_reference

    reference, stock = load_reference(MODEL, "cpu"), WhisperModel(str(converted(MODEL)), "cpu", compute_type="int8")

    def ours(file: bytes) -> str:
        seconds, clips = jobs.prepare(file)
        return jobs.assemble([(clip, jobs.transcribe(MODEL, clip)) for clip in clips], seconds).transcript

    rivals: dict[str, Callable[[bytes], str]] = {
        "openai-whisper": lambda f: reference.transcribe(waveform(audio.decode(f)), language="en", fp16=False)["text"],
        "faster-whisper": lambda f: "".join(part.text for part in stock.transcribe(waveform(audio.decode(f)), "en")[0]),
        "ours": ours,
    }
    runs: dict[str, list[tuple[str, float, float]]] = {name: [] for name in rivals}
    for recording in [said[0], *said]:  # The first round warms up.
        for name, transcribe in rivals.items():
            file, wall, cpu = recording.path.read_bytes(), time.perf_counter(), time.process_time()
            runs[name].append((transcribe(file), time.perf_counter() - wall, time.process_time() - cpu))
    baseline = fmean(wall for _, wall, _ in runs["openai-whisper"][1:])
    for name, run in runs.items():
        texts, walls, cpus = zip(*run[1:], strict=True)
        timing = f"{fmean(walls):.2f} s ({fmean(cpus):.2f} s of CPU), {baseline / fmean(walls):.1f}x"
        show(name, f"{timing}, word error rate {word_error_rate(said, texts):.3f}")


if __name__ == "__main__":
    typer.run(main)
