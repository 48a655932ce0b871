"""A class that keeps recordings, and notes whose words are scripted but whose sound is really encoded."""

from tests.bots.features.classroom.test_work import passage, sets
from tests.support.coursework import open_course
from tests.support.scripted_speech import ScriptedSpeech
from tutor.speech import Heard, jobs
from tutor.speech.audio import decode, encode
from tutor.speech.values import SAMPLE_RATE, Clip, Transcript


class RecordedSpeech(ScriptedSpeech):
    """A note is its words, and lasts a second unless they follow a length, as in "70|Hello"."""

    async def hear(self, recording, cut_short=False):
        if isinstance(recording, Heard):
            return recording
        seconds, _, text = (recording.decode() if isinstance(recording, bytes) else recording).rpartition("|")
        return note(text, int(seconds or 1))

    async def say(self, text, *, format, **how):
        return encode(bytes(SAMPLE_RATE // 5), SAMPLE_RATE, format)

    async def record(self, heard):
        return jobs.record(b"".join(clip.pcm for clip, _ in heard.parts))

    async def splice(self, parts, gap, format):
        return jobs.splice(parts, gap, format)


def note(text, seconds=1, doubtful=()):
    clip = Clip(b"\0\x10\0\xf0" * (seconds * SAMPLE_RATE // 2), ())
    return Heard(text, doubtful, seconds, ((clip, Transcript()),))


def seconds_of(audio):
    return round(len(decode(audio)) / 2 / SAMPLE_RATE)


async def recorded_course(services, name="7B"):
    """With a passage to read as its `piece`."""
    course = await open_course(services, name)
    await course.teacher.confirms("/class recordings on")
    course.piece = await sets(services, course.classroom.id, passage(services), now=True)
    return course


async def reads(course, name, *notes):
    pupil = await course.enrols(name)
    await pupil.says("/today")
    for each in notes:
        await pupil.speaks(each)
    await course.services.background.finish()
    return pupil


async def kept(services):
    """The words of each note, and whether its sound is kept."""
    query = "SELECT said ->> 'transcript', bytes > 0 FROM recordings ORDER BY id"
    await services.background.finish()
    return [tuple(row) for row in await services.database.pool.fetch(query)]
