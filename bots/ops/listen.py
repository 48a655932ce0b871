"""`scenetalk listen`: what the tutor hears in audio files."""

import json
from pathlib import Path
from typing import Any

import typer
from rich.console import Console

from bots.base.channel import MediaGoneError
from bots.channels.terminal.channel import read_file
from tutor.speech import MAX_BYTES, MAX_SECONDS, AudioRefusedError, Speech, SpeechError, advise, judge_attempt

_CAUSES = {
    "too_long": f"it is longer than {MAX_SECONDS} seconds",
    "too_large": f"it is larger than {MAX_BYTES // 2**20} MB",
    "unreadable": "it is damaged, or has no sound",
}


async def listen(speech: Speech, files: list[Path], text: str | None, *, as_json: bool) -> bool:
    """Reports on every file, and returns whether all could be heard."""
    console, failures = Console(markup=False, highlight=False, emoji=False), 0
    try:
        for file in files:
            report = await _analyse(speech, file, text)
            failures += "error" in report
            if as_json:
                typer.echo(json.dumps(report, ensure_ascii=False).encode(errors="replace"))
            else:
                console.print(_for_people(report), soft_wrap=True)
    finally:
        await speech.close()
    return not failures


async def _analyse(speech: Speech, file: Path, text: str | None) -> dict[str, Any]:
    report: dict[str, Any] = {"file": str(file), "transcript": "", "score": None, "words": []}
    try:
        heard = await speech.hear(await read_file(file, MAX_BYTES))
        appraisal = await speech.appraise(heard, text) if heard.transcript else None
    except AudioRefusedError as refusal:
        return report | {"error": _CAUSES[refusal.cause]}
    except (MediaGoneError, SpeechError) as error:
        return report | {"error": str(error)}
    report["transcript"] = heard.transcript
    if appraisal:
        report |= appraisal.model_dump(mode="json", include={"score", "words"})
        report["advice"] = advice.model_dump(mode="json") if (advice := advise([appraisal])) else None
        if appraisal.text_known:
            report["off_text"] = appraisal.off_text
            report["unclear"] = judge_attempt(appraisal).unclear
    return report


def _for_people(report: dict[str, Any]) -> str:
    if "error" in report or not report["transcript"]:
        return f"{report['file']}: {report.get('error', 'no speech')}"
    rows = [f"{report['file']}: {report['transcript']}"]
    if report.get("off_text"):
        return f"{rows[0]}\n  this is not the text"
    if report["score"] is not None:
        scores = (
            word["text"] + ("(missed)" if word["missed"] else f"({word['score']:.0f})") for word in report["words"]
        )
        rows.append(f"  {report['score']:.1f}/10  {' '.join(scores)}")
    if report.get("unclear"):
        rows.append(f"  not clear: {' '.join(report['unclear'])}")
    if advice := report.get("advice"):
        verdicts = [f"{name}: {advice[name].replace('_', ' ')}" for name in ("band", "pace", "pauses") if advice[name]]
        rows += [f"  {', '.join(verdicts)}"] if verdicts else []
        rows += [f"  {it['sounds']['word']} /{it['sounds']['ipa']}/ {it['tip']['en']}" for it in advice["practice"]]
    return "\n".join(rows)
