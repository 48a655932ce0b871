"""Gathers what the coach has in view when a question comes."""

from bots.chat import exchanges, quotation
from bots.chat.conversation import Conversation
from scenarios.schema import Scene
from storage.learner import cards, results
from tutor.exams.formats import paper_of
from tutor.lesson.state import Correction, Lesson
from tutor.questions.exchange import View
from tutor.review.cards import Sentence

MAX_CORRECTIONS = 6
MAX_FOR_A_MODEL = 12


async def view_of(chat: Conversation) -> View:
    earlier, head = await exchanges.recent(chat), chat.thread.head
    card = chat.state.get(exchanges.CARD)
    card = card if card and card.head == head and not chat.is_returning else None
    last = earlier[-1] if earlier and earlier[-1].head == head and not (card and card.turn > earlier[-1].turn) else None
    lesson = chat.open.lesson if chat.open else None
    on_card = [card.correction] if card and card.correction else []
    looks_back = chat.open is None or (chat.open.scene.is_free and not chat.open.lesson.corrections)
    known = on_card + (_in_scene(lesson) if lesson and not looks_back else await _from_last_scenes(chat))
    most = MAX_FOR_A_MODEL if chat.services.tutor.engines.model else MAX_CORRECTIONS
    return View(
        earlier=tuple(earlier),
        last=last,
        scene=chat.open.scene if chat.open else None,
        lesson=lesson,
        corrections=tuple(dict.fromkeys(known))[:most],
        just_corrected=bool(on_card or (lesson and known and lesson.turns in lesson.noted_turns)),
        is_quiz=bool(on_card and card and not card.is_answered),
        card_word=card.text if card and card.is_answered and not on_card else None,
        quoted=quotation.earlier_line(chat),
    )


async def scene_in_mind(chat: Conversation) -> Scene | None:
    """The open one, or else the last that they played. Of an exam, it is the whole paper."""
    if chat.open:
        return chat.open.scene
    plays = await results.plays(chat.services.database.pool, chat.learner.id, latest=1)
    return chat.services.catalogue.scenes.get(paper_of(plays[0].scene_id)[0]) if plays else None


def _in_scene(lesson: Lesson) -> list[Correction]:
    """The newest first, and led by the mistake that its note was about."""
    noted = [
        each for each in lesson.corrections if each.said in lesson.noted[-1:] and lesson.turns in lesson.noted_turns
    ]
    noted = [lesson.to_mend] if lesson.to_mend else noted
    older = [each for each in reversed(lesson.corrections) if not (noted and each.said == noted[0].said)]
    return noted + older


async def _from_last_scenes(chat: Conversation) -> list[Correction]:
    stored = await cards.of_learner(chat.services.database.pool, chat.learner.id, "sentence")
    return [card.item.correction for card in stored[:MAX_FOR_A_MODEL] if isinstance(card.item, Sentence)]
