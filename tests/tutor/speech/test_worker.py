import asyncio
import os
import select
import subprocess
import sys
import time
from unittest.mock import Mock

import pytest

from tutor.speech import SpeechUnavailableError
from tutor.speech.backends import LONG_CLIP_SECONDS, LocalRecogniser
from tutor.speech.values import SAMPLE_RATE, Clip
from tutor.speech.worker import NICENESS, Urgency, Worker

pytestmark = pytest.mark.processes


@pytest.fixture
async def worker(request):
    worker = Worker(lanes=getattr(request, "param", 2))
    yield worker
    await worker.close()


@pytest.fixture
def gate(tmp_path):
    """A job that reads it waits until it has been opened for writing, and closed."""
    os.mkfifo(tmp_path / "gate")
    return tmp_path / "gate"


@pytest.mark.parametrize("worker", [1], indirect=True)
async def test_notes_and_voices_wait_in_one_line_which_quick_work_overtakes(worker, gate):
    held = asyncio.create_task(worker.run(Urgency.HEAR, gate.read_text))
    with await asyncio.to_thread(gate.open, "w"):  # Opens once the worker is reading.
        order = [Urgency.HEAR, Urgency.SAY, Urgency.HEAR, Urgency.APPRAISE, Urgency.DECODE]
        runs = [asyncio.create_task(worker.run(urgency, time.monotonic_ns)) for urgency in order]
        await asyncio.sleep(0)
    await held
    heard_first, said, heard_second, appraised, decoded = await asyncio.gather(*runs)
    assert decoded < appraised < heard_first < said < heard_second


async def test_a_long_job_leaves_the_other_lane_free(worker, gate):
    await worker.run(Urgency.HEAR, eval, "0")
    held = asyncio.create_task(worker.run(Urgency.HEAR, eval, f"open({str(gate)!r}).read()"))
    with await asyncio.to_thread(gate.open, "w"):
        assert await worker.run(Urgency.HEAR, eval, "1 + 1") == 2
        assert not held.done()
    await held


async def test_long_clips_take_turns_and_a_short_one_passes_them():
    long, short = (Clip(bytes(2 * SAMPLE_RATE * seconds), (), 0) for seconds in (LONG_CLIP_SECONDS + 1, 1))
    begun, done = [], asyncio.Event()

    async def run(urgency, job, model, clip):
        begun.append(clip.seconds)
        await done.wait()

    recogniser = LocalRecogniser(Mock(lanes=2, run=run), Mock(), Mock(), "small")
    hearing = asyncio.gather(*map(recogniser.transcribe, (long, long, short)))
    await asyncio.sleep(0)
    assert begun == [long.seconds, short.seconds]
    done.set()
    await hearing
    assert begun == [long.seconds, short.seconds, long.seconds]


async def test_an_idle_process_ends_and_the_next_job_starts_another(worker, monkeypatch):
    monkeypatch.setattr("tutor.resources.on_demand.IDLE_SECONDS", 0)
    first = await worker.run(Urgency.HEAR, os.getpid)
    await asyncio.to_thread(worker._child._process.wait, 30)
    monkeypatch.setattr("tutor.resources.on_demand.IDLE_SECONDS", 600)
    assert await worker.run(Urgency.HEAR, os.getpid) != first


async def test_work_runs_at_lower_priority(worker, monkeypatch):
    monkeypatch.setattr("tutor.speech.worker.NICENESS", NICENESS)  # other tests run without it
    assert await worker.run(Urgency.HEAR, os.nice, 0) == min(os.nice(0) + 10, 19)


async def test_a_crash_fails_its_own_job_and_not_the_one_beside_it(worker, gate):
    await worker.run(Urgency.HEAR, eval, "0")
    beside = asyncio.create_task(worker.run(Urgency.HEAR, eval, f"open({str(gate)!r}).read()"))
    with await asyncio.to_thread(gate.open, "w"):
        gate.unlink()
        gate.write_text("heard")  # What a second try finds.
        with pytest.raises(SpeechUnavailableError):
            await worker.run(Urgency.HEAR, eval, "__import__('os')._exit(1)")
    assert await beside == "heard"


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
    assert not {"av", "ctranslate2", "numpy", "httpx2", "onnxruntime", "piper"} & set(loaded)
