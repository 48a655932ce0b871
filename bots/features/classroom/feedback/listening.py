"""Whose work a teacher should hear next, and its sound."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bots.chat.services import Services
from bots.features.classroom.reports import Entry, Report, Row
from storage import bucket
from storage.classroom import recordings
from storage.classroom.recordings import Recording


@dataclass(frozen=True)
class Unheard:
    row: Row
    entry: Entry
    doubt: float
    """The share of its words that may have been misheard."""

    @property
    def standing(self) -> float:
        """Its mark, less a point for each doubtful word in a hundred."""
        return (self.entry.mark or 0) - 100 * self.doubt


async def to_hear(services: Services, report: Report) -> list[Unheard]:
    """Weakest and least certain first. Work that is not finished comes last, as more of it may follow."""
    notes = defaultdict(list)
    for each in await recordings.unheard(services.database.pool, [each.id for each in report.pieces], services.now()):
        notes[each.learner_id, each.invitation_id].append(each)
    found = (
        Unheard(row, entry, _doubt(theirs))
        for row in report.rows
        for piece_id, entry in row.entries.items()
        if (theirs := notes.get((row.member.learner_id, piece_id)))
    )
    return sorted(found, key=lambda each: (not each.entry.is_done, each.standing))


async def audio(services: Services, class_id: int, recording_id: int) -> bytes | None:
    """MP3, or None unless it is this class's and still kept. Raises BucketError."""
    db, now = services.database.pool, services.now()
    is_theirs = await recordings.class_of(db, recording_id, now) == class_id
    return await bucket.audio_of(db, services.bucket, recording_id, now) if is_theirs else None


def _doubt(notes: Sequence[Recording]) -> float:
    words = sum(len(each.said.transcript.split()) for each in notes)
    return sum(len(each.said.doubtful) for each in notes) / max(words, 1)
