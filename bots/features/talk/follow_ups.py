"""Without a model: words that follow up a summary, an answer or the welcome are for the coach, and open no talk."""

import asyncio
import re

from bots.chat import dialogue
from bots.chat.conversation import Conversation
from bots.chat.events import CommandCalled, SceneFinished, TurnEnded
from bots.chat.preferences import level_choices
from bots.chat.question import Confirmation, Menu
from bots.chat.state import Lifetime, Slot
from storage.learner import cards
from tutor.review.cards import Sentence
from tutor.text.words import CHINESE, has_chinese, words
from tutor.understanding import small_talk, wording

_COACHED = Slot("coached", bool, Lifetime.SCENE)
"""Whether the coach has spoken since the last scene, with no long pause after it."""
_COACHING = {"ask", "word", "review", "dispute", "mistakes"}

_ASKS_IN_CHINESE = re.compile(r"[?？吗嗎]|呢\W*$|(?<![没不])(?:什么|什麼|怎么|怎麼|啥)|哪|如何|多少|(\w)[不没]\1")
_OF_LEVELS = re.compile(r"which|level|choose|pick|[abc][12]|哪[个一]|选|水平|级", re.IGNORECASE)
_BEFORE_THE_SENTENCE = re.compile(rf"^.*(?:{CHINESE.pattern}|[:：])\W*(?=[A-Za-z])")
_LAST_CORRECTIONS = 6
_SHORTEST_SENTENCE = 3
_MOSTLY = 0.75


async def notice_coaching(chat: Conversation, ended: TurnEnded) -> None:
    if chat.open or chat.services.tutor.engines.model:
        return
    if chat.happened(SceneFinished) or any(each.name in _COACHING for each in chat.happened(CommandCalled)):
        chat.state.put(_COACHED, True)
    elif chat.is_returning:
        chat.state.take(_COACHED)


async def take(chat: Conversation, text: str) -> bool:
    """False for words that may open a talk, as do those of someone who has said that they were just chatting."""
    if chat.services.tutor.engines.model or chat.is_returning or isinstance(chat.asked, Confirmation):
        return False
    is_welcome = isinstance(chat.asked, Menu) and any(each.startswith("/start ") for each in chat.asked.picks.values())
    if not (is_welcome or chat.state.get(_COACHED)):
        return False
    is_question = await asyncio.to_thread(_is_question, text)
    if is_question and is_welcome and _OF_LEVELS.search(text):
        _advise_on_level(chat)
    elif sentence := await _said_again(chat, text):
        await dialogue.run(chat, "ask", f"Is this right: “{sentence}”")
    elif is_question:
        await dialogue.run(chat, "ask", text)
    else:
        return False
    return True


def _is_question(text: str) -> bool:
    asks = _ASKS_IN_CHINESE.search(text) if has_chinese(text) else wording.questions(text)
    return bool(asks) and not small_talk.steers_the_talk(text)


def _advise_on_level(chat: Conversation) -> None:
    _ = chat.gettext
    advice = _("Pick A1 if you know only a few words, or A2 if you can make simple sentences. /level changes it later.")
    chat.tell(advice, level_choices(chat, "/start"))


async def _said_again(chat: Conversation, text: str) -> str | None:
    """Their new try at a sentence that was corrected, or at a part of one, without what leads up to it."""
    sentence = _BEFORE_THE_SENTENCE.sub("", text).strip('"“” ')
    if has_chinese(sentence) or len(said := words(sentence)) < _SHORTEST_SENTENCE:
        return None
    stored = await cards.of_learner(chat.services.database.pool, chat.learner.id, "sentence")
    for card in stored[:_LAST_CORRECTIONS]:
        mended = words(card.item.correction.mended) if isinstance(card.item, Sentence) else []
        if sum(word in mended for word in said) >= _MOSTLY * len(said):
            return sentence
    return None
