import asyncio
import os
import select
import subprocess
import sys
import time

import pytest

from tutor.speech import SpeechUnavailableError
from tutor.speech.worker import NICENESS, Urgency, Worker

pytestmark = pytest.mark.processes


@pytest.fixture
async def worker():
    worker = Worker()
    yield worker
    await worker.close()


async def test_what_finishes_a_turn_overtakes_the_notes_that_wait(worker, tmp_path):
    gate = tmp_path / "gate"
    os.mkfifo(gate)
    held = asyncio.create_task(worker.run(Urgency.HEAR, gate.read_text))
    with await asyncio.to_thread(gate.open, "w"):  # Opens once the worker is reading.
        order = [Urgency.HEAR, Urgency.HEAR, Urgency.APPRAISE, Urgency.SAY]
        runs = [asyncio.create_task(worker.run(urgency, time.monotonic_ns)) for urgency in order]
        await asyncio.sleep(0)
    await held
    heard_first, heard_second, appraised, said = await asyncio.gather(*runs)
    assert said < appraised < heard_first < heard_second


async def test_work_runs_at_lower_priority(worker, monkeypatch):
    monkeypatch.setattr("tutor.speech.worker.NICENESS", NICENESS)  # other tests run without it
    assert await worker.run(Urgency.HEAR, os.nice, 0) == min(os.nice(0) + 10, 19)


async def test_a_crash_fails_one_job_only(worker):
    crash, after = await asyncio.gather(
        worker.run(Urgency.HEAR, os._exit, 1), worker.run(Urgency.HEAR, abs, -3), return_exceptions=True
    )
    assert isinstance(crash, SpeechUnavailableError)
    assert after == 3


async def test_a_job_that_hangs_does_not_hold_up_the_queue_for_ever(worker, monkeypatch):
    monkeypatch.setattr("tutor.speech.worker.HUNG_SECONDS", 0)
    with pytest.raises(SpeechUnavailableError):
        await worker.run(Urgency.HEAR, time.sleep, 600)
    assert await worker.run(Urgency.LOAD, abs, -3) == 3


async def test_a_failure_is_reported_by_name(worker):
    with pytest.raises(SpeechUnavailableError, match="ZeroDivisionError"):
        await worker.run(Urgency.HEAR, divmod, 1, 0)


async def test_what_a_job_prints_stays_out_of_standard_output(worker, capfd):
    await worker.run(Urgency.HEAR, print, "progress", flush=True)
    assert capfd.readouterr() == ("", "progress\n")


async def test_closing_fails_the_job_in_hand_and_later_ones(worker):
    await worker.run(Urgency.HEAR, abs, 1)
    endless = asyncio.create_task(worker.run(Urgency.HEAR, time.sleep, 600))
    await asyncio.sleep(0)
    await worker.close()
    for job in (endless, worker.run(Urgency.HEAR, abs, 1)):
        with pytest.raises(SpeechUnavailableError):
            await job


def test_a_busy_child_dies_with_its_parent():
    job = "import time; print('busy', flush=True); time.sleep(60)"
    program = f"import asyncio, tutor.speech.worker as w; asyncio.run(w.Worker().run(w.Urgency.HEAR, exec, {job!r}))"
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE) as parent:
        assert parent.stderr.readline() == b"busy\n"
        parent.kill()
        # The pipe ends only when both processes have let go of it.
        assert select.select([parent.stderr], [], [], 30)[0]
        assert parent.stderr.read() == b""


def test_importing_the_package_loads_no_heavy_library():
    program = "import sys, tutor.speech as s; s.Speech(s.SpeechSettings()); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert not {"av", "ctranslate2", "numpy", "onnxruntime", "openai", "piper"} & set(loaded)
