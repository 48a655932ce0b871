"""The dictionary and the phrasebook, kept off the event loop."""

from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache, cached

from scenarios.catalogue import Catalogue
from tutor.questions import entries
from tutor.questions.entries import Entry
from tutor.questions.phrasebook import Phrase, Phrasebook
from tutor.resources.waiting import queued

# A single thread, so that each table is loaded once, however many learners ask first.
_thread = ThreadPoolExecutor(1, "reference")


async def look_up(catalogue: Catalogue, term: str) -> Entry | None:
    return await queued(_thread.submit(lambda: entries.look_up(term, _phrasebook(catalogue))))


async def with_sounds_and_level(entry: Entry) -> Entry:
    return await queued(_thread.submit(entries.with_sounds_and_level, entry))


async def phrases_for(catalogue: Catalogue, question: str, limit: int) -> list[Phrase]:
    return await queued(_thread.submit(lambda: _phrasebook(catalogue).search(question, limit)))


@cached(LRUCache(maxsize=2), key=lambda catalogue: tuple(scene.digest for scene in catalogue.scenes.values()))
def _phrasebook(catalogue: Catalogue) -> Phrasebook:
    return Phrasebook(catalogue.scenes.values())
