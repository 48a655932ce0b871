"""Measures what a learner gets from a note, recogniser included, on speakers that nothing was fitted or tuned on.

It calls what `scenetalk listen --text` calls. `--mandarin` takes the notes that speech_mandarin.py makes.
"""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import correlation, fmean
from typing import Annotated, NamedTuple

import psutil
import typer

from benchmarks import weak_sounds
from benchmarks.fit.options import Data
from benchmarks.speech import running, share, show
from benchmarks.speech_corpus import Recording, recordings, word_error_rate
from benchmarks.speech_frames import Sent, is_well_said, paired, sent, swap_in
from scenarios.schema import StageKind
from tests.support import recordings as made
from tutor.speech import Appraisal, Heard, Speech, WordScore, judge_attempt
from tutor.text.figures import said_alike
from tutor.text.words import words

AIMS = "0.55 by phone, 0.62 by word, 0.80 by sentence"

Pairs = list[tuple[float, float]]


class Scored(NamedTuple):
    recording: Recording
    heard: Heard
    read: Appraisal


def main(
    data: Data,
    every: Annotated[int, typer.Option(min=1, help="For a short run, take only one in so many speakers.")] = 1,
    sample: Annotated[int, typer.Option(min=1, help="One in so many notes is also altered, and sent as AMR.")] = 4,
    mandarin: Path | None = None,
) -> None:
    said = recordings(data, "report")
    speakers = sorted({(each.age, each.speaker) for each in said})[::every]
    chinese = [file.read_bytes() for file in sorted(mandarin.glob("*.wav"))] if mandarin else []
    asyncio.run(measure([each for each in said if (each.age, each.speaker) in speakers], sample, chinese))


async def measure(said: Sequence[Recording], sample: int, mandarin: Sequence[bytes]) -> None:
    async with running() as speech:
        full = await costed(speech, said)
        some = full[::sample]
        await memory(some[::sample])
        groups = {
            "everyone": full,
            "children": [each for each in full if each.recording.is_child],
            "adults": [each for each in full if not each.recording.is_child],
            "AMR": [await scored(speech, each, "AMR") for each in said[::sample]],
            "the same as Opus": some,
            "in noise": [await scored(speech, each, "noisy") for each in said[:: 2 * sample]],
            "the same in quiet": some[::2],
        }
        table(groups)
        free = [(await speech.appraise(each.heard), each.recording.total) for each in some]
        rated = [(each.score, total) for each, total in free if each and each.score is not None]
        show(f"text unknown: r by sentence, of {len(rated)}", correlation(*zip(*rated, strict=True)))
        verdicts(groups)
        await other_sounds(speech, said, mandarin)
        await altered_texts(speech, some)
        await dropped_articles(speech, full)
        await second_hearing(speech, groups["children"], sample)
    print("\nWhat learners are told")
    weak_sounds.report([(each.recording, each.read) for each in full])
    print("\nSounds named from AMR")
    weak_sounds.naming(weak_sounds.by_speaker([(each.recording, each.read) for each in groups["AMR"]]))


async def costed(speech: Speech, said: Sequence[Recording]) -> list[Scored]:
    """Scores every note, and reports what that adds to hearing it, in the speech process."""
    await scored(speech, said[0], "Opus")
    [worker] = psutil.Process().children()
    start = sum(worker.cpu_times()[:2])
    heard = [await speech.hear(sent(each, "Opus")) for each in said]
    middle = sum(worker.cpu_times()[:2])
    read = [await reading(speech, one, each.text.split()) for each, one in zip(said, heard, strict=True)]
    spent = sum(worker.cpu_times()[:2]) - middle
    show("processor time of scoring / of hearing (aim 0.30)", spent / (middle - start))
    show("seconds of it for a note", spent / len(said))
    return list(map(Scored, said, heard, read))


async def memory(notes: Sequence[Scored]) -> None:
    """In a process without Whisper, as with the `api` recogniser, so that scoring reuses no memory of Whisper's."""
    others = set(psutil.Process().children())
    async with running() as speech:
        await speech.hear(made.packed(made.silence(1)))
        [worker] = set(psutil.Process().children()) - others
        before = peak = worker.memory_info().rss
        for recording, heard, _ in notes:
            scoring = asyncio.create_task(speech.appraise(heard, recording.text))
            while not (await asyncio.wait([scoring], timeout=0.01))[0]:
                peak = max(peak, worker.memory_info().rss)
    show("MB that scoring adds at its peak (aim 300)", f"{(peak - before) // 10**6}, to {before // 10**6}")


async def scored(speech: Speech, recording: Recording, how: Sent) -> Scored:
    heard = await speech.hear(sent(recording, how))
    return Scored(recording, heard, await reading(speech, heard, recording.text.split()))


async def reading(speech: Speech, heard: Heard, text: Sequence[str]) -> Appraisal:
    """A note in which no speech is found scores 0 throughout."""
    missed = tuple(WordScore(text=word, score=0, missed=True) for word in text)
    return await speech.appraise(heard, " ".join(text)) or Appraisal(score=0, words=missed, off_text=True)


def table(groups: dict[str, list[Scored]]) -> None:
    print(f"\nPearson r, with the aims of {AIMS}")
    print(f"{'':<18}", *(f"{name:>9}" for name in ("notes", *agreement(groups["everyone"]))))
    for name, notes in groups.items():
        print(f"{name:<18}", f"{len(notes):>9}", *(f"{r:>9.3f}" for r in agreement(notes).values()), flush=True)


def agreement(notes: Sequence[Scored]) -> dict[str, float]:
    levels = {
        "phone": [pair for each in notes for pair in by_phone(each)],
        "word": [
            (ours.score, theirs.accuracy)
            for each in notes
            for ours, theirs in zip(each.read.words, each.recording.words, strict=True)
        ],
        "sentence": [(each.read.score or 0, each.recording.total) for each in notes],
    }
    return {name: correlation(*zip(*pairs, strict=True)) for name, pairs in levels.items()}


def by_phone(note: Scored) -> Pairs:
    """Our score and theirs for each rated phone, unless we give no verdict. One that we lack gets its word's mean."""
    pairs = []
    for word, rated in zip(note.read.words, note.recording.words, strict=True):
        partners = paired([phone.phone for phone in word.phones], rated)
        scores = {theirs: word.phones[ours].score for ours, theirs in partners.items()}
        mean = fmean([phone.score for phone in word.phones if phone.score is not None] or [word.score / 5])
        pairs += [(scores.get(at, mean), theirs) for at, theirs in enumerate(rated.phone_scores)]
    return [(ours, theirs) for ours, theirs in pairs if ours is not None]


def verdicts(groups: dict[str, list[Scored]]) -> None:
    full = groups["everyone"]
    pairs = [pair for each in full for pair in by_phone(each)]
    share("phones scored under 1 that are rated under 1.5", [theirs < 1.5 for ours, theirs in pairs if ours < 1])
    share("phones rated under 1 that are scored under 1.5", [ours < 1.5 for ours, theirs in pairs if theirs < 1])
    share("true readings taken for another text", [each.read.off_text for each in full])
    share("their other words taken for missed", [w.missed for x in full if not x.read.off_text for w in x.read.words])
    for name, notes in groups.items():
        blamed = [
            at in weak
            for each in notes
            for weak in [judge_attempt(each.read).reading.weak]
            for at, word in enumerate(each.recording.words)
            if is_well_said(word)
        ]
        share(f"{name}: well-said words marked to work on", blamed)


async def other_sounds(speech: Speech, said: Sequence[Recording], mandarin: Sequence[bytes]) -> None:
    """Each is sent as a reading of one of the corpus's sentences."""
    noises = [made.hiss(4, 0.003), made.hiss(4, 0.3), made.tone(3), (made.tone(0.3, 200) + made.silence(0.2)) * 6]
    kinds = {
        "silence and noise": [made.packed(each, how) for each in (made.silence(3), *noises) for how in ("ogg", "amr")],
        "synthetic Mandarin, some with English words": mandarin,
    }
    for name, files in kinds.items():
        texts = [each.text.split() for each in Random(0).choices(said, k=len(files))]
        notes = [await reading(speech, await speech.hear(file), text) for file, text in zip(files, texts, strict=True)]
        share(f"{name}: not taken for the text", [each.off_text for each in notes])


async def altered_texts(speech: Speech, notes: Sequence[Scored]) -> None:
    """Mistakes that are known for sure, as the text is changed under the speaker."""
    random = Random(0)
    wrong, slips, unread, read = [], [], [], []
    for recording, heard, _ in notes:
        text = recording.text.split()
        other = random.choice([each.recording.text for each in notes if each.recording.text != recording.text]).split()
        wrong.append(await reading(speech, heard, other))
        passage = (await reading(speech, heard, text + other)).words
        read += [word.missed for word in passage[: len(text)]]
        unread += [word.missed for word in passage[len(text) :]]
        if swap := swap_in(recording, random):
            phones = (await reading(speech, heard, swap.applied(recording))).words[swap.place].phones
            slips += [(phone, swap.said) for phone in phones[swap.position :][:1] if phone.score is not None]
    share("wrong texts: not taken for the text", [each.off_text for each in wrong])
    share("wrong texts: scored 3 or less", [(each.score or 0) <= 3 for each in wrong])
    share("half-read passages: unread words taken for missed", unread)
    share("half-read passages: read words taken for missed", read)
    share("swapped phones scored under 1.5", [phone.score < 1.5 for phone, _ in slips])
    share("swapped phones whose rival, if named, is right", [p.instead == said for p, said in slips if p.instead])


async def dropped_articles(speech: Speech, notes: Sequence[Scored]) -> None:
    """The raters marked no added vowels. But "like a bird", against the text "like bird", has one."""
    found = []
    for recording, heard, _ in notes:
        text = recording.text.split()
        for at in (at for at, word in enumerate(text) if at and word.lower() == "a"):
            before = (await reading(speech, heard, text[:at] + text[at + 1 :])).words[at - 1]
            found += [phone.added_vowel for phone in before.phones[-1:] if phone.added_vowel is not None]
    share("added vowels found, where the text lacks an 'a' that was said", found)
    judged = [
        (is_well_said(rated), phone.added_vowel)
        for each in notes
        for word, rated in zip(each.read.words, each.recording.words, strict=True)
        for phone in word.phones
        if phone.added_vowel is not None
    ]
    share("consonants of well-said words that were given one", [added for is_good, added in judged if is_good])
    share("consonants of other words that were", [added for is_good, added in judged if not is_good])


async def second_hearing(speech: Speech, notes: Sequence[Scored], sample: int) -> None:
    """Readings before and after it, and whether it hides a word that was misread."""
    random, said = Random(0), [each.recording for each in notes]
    second = [await speech.reconsider(heard, [recording.text], StageKind.READ) for recording, heard, _ in notes]
    for name, hearings in (("first", [each.heard for each in notes]), ("second", second)):
        written = (said_alike(each.text, heard.transcript)[1] for each, heard in zip(said, hearings, strict=True))
        show(f"children's word error rate, at the {name} hearing", word_error_rate(said, written))
    hidden = []
    for recording, heard, _ in notes[::sample]:
        if swap := swap_in(recording, random):
            misread = await speech.reconsider(heard, swap.applied(recording), StageKind.READ)
            hidden.append(words(misread.transcript).count(swap.word) > words(heard.transcript).count(swap.word))
    share("misreadings by one phone that the second hearing hides", hidden)


if __name__ == "__main__":
    typer.run(main)
