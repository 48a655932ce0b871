"""A piece of work as it is played in a chat: a few voice notes at a time, beside their marked text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from bots.base.locales import translator
from bots.base.messages import Excerpt, VoiceReply, in_notes
from bots.base.rich_text import Rich, bold, italic, join, lines, paragraphs, rich
from bots.chat.conversation import Conversation
from bots.chat.presenting.drills import marked_passage
from scenarios.terms import Language
from storage.chat import quotas
from storage.classroom.recordings import Recording, Said

NOTES_AT_ONCE = 5
"""Where sends are counted it is one, which leaves two of a turn's three for its text."""


@dataclass(frozen=True)
class Part:
    number: int
    count: int
    text: Rich
    voice: VoiceReply | None
    can_play: bool


async def part_of(chat: Conversation, notes: Sequence[Recording], number: int) -> Part:
    """The part nearest to this number, counting from 1."""
    _, abilities = chat.gettext, chat.abilities
    size = 1 if abilities.rations else NOTES_AT_ONCE
    packed = in_notes(Excerpt(recording_id=each.id, end=each.seconds) for each in notes)
    parts = [[each for note in packed[at : at + size] for each in note] for at in range(0, len(packed), size)]
    number = min(max(number, 1), len(parts))
    shown = [each for each in notes if any(excerpt.recording_id == each.id for excerpt in parts[number - 1])]
    audible = [each for each in parts[number - 1] if any(note.id == each.recording_id and note.bytes for note in shown)]
    can_play = bool(abilities.voice_format) and await quotas.may_push(chat.services.database.pool, chat.channel.name)
    text = paragraphs(*_tasks(shown, chat.language), None if can_play else _("I can't play sound in this chat."))
    return Part(number, len(parts), text, VoiceReply.playing(audible) if audible and can_play else None, can_play)


def _tasks(notes: Sequence[Recording], language: Language) -> Iterator[Rich]:
    _ = translator(language)
    for task, its in groupby(notes, lambda each: each.said.task):
        said = (join(" ", [_marked(each.said, language), None if each.bytes else _("(no sound kept)")]) for each in its)
        yield lines(italic(task.say(language)), *said)


def _marked(said: Said, language: Language) -> Rich:
    """A passage with its marks, or else the transcript, with a question mark on what may have been misheard."""
    if said.reading:
        return join(" ", ["🗣", marked_passage(said.passage, said.reading, language)])
    pieces, at = [rich("🎤 ")], 0
    for start, end in said.doubtful:
        pieces += [rich(said.transcript[at:start]), bold(f"[{said.transcript[start:end]}?]")]
        at = end
    return tuple(span for piece in (*pieces, rich(said.transcript[at:])) for span in piece if span.text)
