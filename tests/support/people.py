"""Learners for tests that read as dialogues."""

import itertools
from collections import defaultdict
from datetime import timedelta

from bots.base.channel import Abilities
from bots.base.messages import Form, Incoming
from bots.pipeline import errands, intake
from bots.pipeline.delivery import deliver
from bots.pipeline.turn import drain
from storage.queue.outbox import Priority

_keys = itertools.count()


class Replies(list):
    @property
    def kinds(self):
        return [reply.kind for reply in self]

    @property
    def text(self):
        return "\n".join(reply.text for reply in self)

    @property
    def stage(self):
        return self[-1].stage

    def of(self, kind):
        return Replies(reply for reply in self if reply.kind == kind)


class RecordingChannel:
    """A channel with every ability, which keeps what it is sent."""

    name = "recording"
    abilities = Abilities(
        buttons=True, reading_time=timedelta(seconds=2), voice_format="ogg", pictures=True, files=True, drafts=True
    )

    def __init__(self):
        self.sent = defaultdict(Replies)
        self.voices = defaultdict(list)
        self.pictures = defaultdict(list)
        self.documents = defaultdict(list)
        self.drafts = defaultdict(list)
        self.recordings = {}
        self.failures = []

    async def send(self, address, message):
        if self.failures:
            raise self.failures.pop(0)
        self.sent[address].append(message)

    async def send_voice(self, address, reply, audio):
        self.voices[address].append(reply)

    async def fetch_audio(self, media):
        return self.recordings[media]

    async def fetch_file(self, media):
        return self.recordings[media]

    async def send_picture(self, address, picture):
        self.pictures[address].append(picture)

    async def send_document(self, address, document):
        self.documents[address].append(document)

    async def show_draft(self, address, draft_id, text):
        self.drafts[address].append(text)

    async def show_typing(self, address):
        pass


class Learner:
    """Talks through the whole pipeline, with the test in place of the job queue."""

    def __init__(self, services, name="first", language="en"):
        self.services = services
        self.channel = services.channels[RecordingChannel.name]
        self.name = name
        self.language = language
        self.thread_id = None
        self.last_message_id = None
        self._read = len(self.channel.sent[name])

    async def says(self, text, after=10):
        """The replies to a message that is sent `after` seconds."""
        self.services.now.advance(seconds=after)
        await self.sends(text)
        return await self.waits()

    async def confirms(self, text):
        """The replies to a yes, given to whatever this message is asked."""
        await self.says(text)
        return await self.says("/confirm")

    async def speaks(self, audio):
        self.services.now.advance(seconds=10)
        self.channel.recordings[media := str(next(_keys))] = audio
        await self.sends("", form=Form.VOICE, media=media)
        return await self.waits()

    async def uploads(self, filename, content):
        self.channel.recordings[media := str(next(_keys))] = content
        await self.sends(filename, form=Form.FILE, media=media)
        return await self.waits()

    async def listens(self):
        """The voice replies since last time."""
        await deliver(self.services, self.thread_id, Priority.AUDIO)
        return self.channel.voices.pop(self.name, [])

    async def taps(self, choice):
        await self.sends(choice.command, form=Form.TAP, moment=choice.moment)
        return await self.waits()

    async def edits(self, text, message_id=None):
        await self.sends(text, form=Form.EDIT, message_id=message_id or self.last_message_id)
        return await self.waits()

    async def sends(self, text, **more):
        """Only stores the message."""
        key = str(next(_keys))
        fields = {"key": key, "message_id": key, "language": self.language} | more
        incoming = Incoming(channel=self.channel.name, address=self.name, text=text, **fields)
        self.last_message_id = incoming.message_id
        self.thread_id = await intake.store(self.services, incoming)

    async def waits(self, seconds=0):
        self.services.now.advance(seconds=seconds)
        await drain(self.services, self.thread_id)
        return self.reads()

    def reads(self):
        sent = self.channel.sent[self.name]
        new, self._read = Replies(sent[self._read :]), len(sent)
        return new


async def background_work(services):
    """Does what the workers would by now: duties, errands, and sending what those have written."""
    for duty in services.features.duties:
        await duty.run(services)
    await errands.run_due(services)
    waiting = "SELECT DISTINCT thread_id, priority FROM outbox WHERE state = 'waiting' AND priority <> 1 ORDER BY 2, 1"
    for row in await services.database.pool.fetch(waiting):
        await deliver(services, row["thread_id"], Priority(row["priority"]))


def choice(replies, label):
    return next(each for reply in replies for row in reply.choices for each in row if label in each.label)
