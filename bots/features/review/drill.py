"""One turn of a drill, and marking its answer. A card is rescheduled at once, so leaving early loses nothing."""

import asyncio
from functools import partial

from bots.base.messages import Choice, Choices, VoiceReply
from bots.base.rich_text import Rich, bold, fill, italic, lines, paragraphs
from bots.chat import activity, next_steps, pooling
from bots.chat.conversation import Conversation
from bots.chat.exchanges import show_card
from bots.chat.open_card import DRILL
from bots.chat.question import Entry
from bots.features.review import card_text
from scenarios.terms import ErrorType, Language, Level
from storage.learner import cards
from tutor.review.cards import Card, Item, Phrase, Sentence, Sound, Word
from tutor.review.drill import CARDS, Drill, plan
from tutor.review.marks import Mark, mark_word
from tutor.review.rewording import mark_any_wording, mark_phrase
from tutor.speech import SpeechError, judge_attempt
from tutor.speech.weak_sounds import observed
from tutor.text.portions import undoes_portion
from tutor.text.usage import uses

ANSWER = "answer"


def keep(chat: Conversation, drill: Drill) -> None:
    chat.state.put(DRILL, drill)
    chat.expect("review", ANSWER)


def is_waiting(chat: Conversation) -> bool:
    """Whether the next message will be taken as an answer."""
    return isinstance(chat.question, Entry) and chat.question.command == "review"


def leave(chat: Conversation) -> None:
    chat.state.take(DRILL)
    if is_waiting(chat):
        chat.question = None


async def start(chat: Conversation) -> None:
    _ = chat.gettext
    pool, now = chat.services.database.pool, chat.services.now()
    drill = plan(*[await cards.due(pool, chat.learner.id, kind, now, CARDS) for kind in cards.KINDS])
    if not drill.waiting:
        leave(chat)
        chat.tell(await _nothing_due(chat), (_onward(chat),))
        return
    await DrillTurn(chat, drill).ask(
        lines(
            bold(_("🔁 Quick review")),
            _("Your scene will wait for you.") if chat.open else None,
            italic(_("Answer by text or voice. You can also send /hint, /skip or /end.")),
        )
    )


class DrillTurn:
    def __init__(self, chat: Conversation, drill: Drill) -> None:
        self.chat = chat
        self.drill = drill
        self.has_aside = False
        """The message asks something besides answering."""
        self._cleared = 0

    async def card(self) -> Card | None:
        """The one being asked, unless it has been removed since."""
        return await cards.find(self.chat.services.database.pool, self.chat.learner.id, self.drill.waiting[0])

    async def ask(self, preface: Rich = ()) -> None:
        """The card that is up, or the drill's result if none is left."""
        if self.has_aside and self.drill.waiting:  # which comes first, and then asks the card itself
            keep(self.chat, self.drill)
            self.chat.tell(preface)
            return
        while self.drill.waiting:
            if (card := await self.card()) and _faults_a_portion(card):
                self.chat.on_commit(partial(cards.remove, learner_id=self.chat.learner.id, card_id=card.id))
                self._cleared += 1
            elif card:
                question = await asyncio.to_thread(card_text.question, card.item, self._language)
                heading = fill("{n}/{size} {question}", n=self.drill.asked + 1, size=self.drill.size, question=question)
                self._wait(card, paragraphs(preface, heading))
                return
            self.drill = self.drill.without_card()
        await self.finish(preface)

    async def mark(self, card: Card, answer: str) -> Mark:
        return await examine(self.chat, card.item, answer)

    async def take(self, card: Card, mark: Mark) -> None:
        if again := self.drill.second_try(mark):
            self.drill = again
            self._wait(card, card_text.second_try(card.item, mark, self._language, hinted=again.hinted))
        else:
            await self._settle(card, mark)

    async def hint(self, card: Card) -> None:
        """Each gives more than the last. A miss has brought the first with it."""
        if self.drill.spelt_out:
            await self.skip(card)
            return
        is_second = self.drill.hinted or self.drill.missed
        self.drill = self.drill.but(hinted=True, spelt_out=is_second)
        self._wait(card, (card_text.second_hint if is_second else card_text.hint)(card.item, self._language))

    async def skip(self, card: Card) -> None:
        """Someone may know a sound well and be in no place to say it."""
        await self._settle(card, Mark.UNSURE if isinstance(card.item, Sound) else Mark.WRONG)

    async def pass_over(self, preface: Rich) -> None:
        """For a card that this turn removes."""
        self._cleared += 1
        self.drill = self.drill.without_card()
        await self.ask(preface)

    async def finish(self, preface: Rich = ()) -> None:
        chat, drill, _ = self.chat, self.drill, self.chat.gettext
        leave(chat)
        left = await cards.count_due(chat.services.database.pool, chat.learner.id, chat.services.now())
        left -= self._cleared  # that is not stored until this turn is
        score = _("🏁 Review done: {right} of {asked} right.") if drill.asked else _("🏁 Review ended.")
        more = _("Still to review: {count}. Send /review when you like.") if left > 0 else _("That's all for today.")
        result = lines(fill(score, right=drill.right, asked=drill.asked), fill(more, count=left))
        if chat.open:
            chat.tell(paragraphs(preface, result, _("Back to your scene:")))
            activity.last_line_again(chat, chat.open)
        else:
            again = [Choice(label=_("🔁 Review more"), command="/review")] if left > 0 else []
            chat.tell(paragraphs(preface, result), ((*again, *_onward(chat)),))

    async def _settle(self, card: Card, mark: Mark) -> None:
        chat, now, recall = self.chat, self.chat.services.now(), self.drill.recall(mark)
        chat.on_commit(partial(cards.reschedule, card=card.reviewed(recall, now) if recall else card.put_off(now)))
        chat.on_commit(partial(cards.note_drill, learner_id=chat.learner.id, now=now))
        self._cleared += 1
        show_card(chat, card.item, is_answered=True)
        self.drill = self.drill.onward(right=mark.is_right) if recall else self.drill.without_card()
        await self.ask(card_text.verdict(card.item, mark, self._language))

    def _wait(self, card: Card, text: Rich) -> None:
        keep(self.chat, self.drill)
        if not self._cleared:  # or a “why?” is about the verdict on the card before
            show_card(self.chat, card.item, is_answered=False)
        voice = VoiceReply.to_copy(card.item.text, level=self._level)
        self.chat.tell(text, self._buttons(card), voice=voice if isinstance(card.item, Sound) else None)

    def _buttons(self, card: Card) -> Choices:
        """Worth having as buttons; as text under every card they would be noise."""
        _ = self.chat.gettext
        labels = {"hint": _("💡 Hint"), "skip": _("⏭ Skip"), "end": _("⏹ Stop")}
        if isinstance(card.item, Sentence):
            labels["dispute"] = _("🙋 My sentence was right")
        row = tuple(Choice(label=label, command=f"/review {name} {card.id}") for name, label in labels.items())
        return tuple(filter(None, (row[:3], row[3:]))) if self.chat.abilities.buttons else ()

    @property
    def _level(self) -> Level:
        return self.chat.learner.choices.level or Level.A2

    @property
    def _language(self) -> Language:
        return self.chat.learner.preferences.explanation_language(self._level)


async def examine(chat: Conversation, item: Item, answer: str) -> Mark:
    """What may have been misheard is never held against the learner."""
    if isinstance(item, Sound):
        return await _listen_to(chat, item)
    spoken = chat.heard is not None
    if spoken and _is_about_spelling(item):
        return Mark.UNSURE
    if isinstance(item, Word):
        mark = await asyncio.to_thread(mark_word, item, answer, spoken=spoken)
    elif isinstance(item, Phrase):
        mark = await mark_phrase(chat.services.tutor.engines, item, answer)
    else:
        mark = await mark_any_wording(chat.services.tutor.engines, item.correction, answer)
    return Mark.UNSURE if chat.heard and chat.heard.doubtful and not mark.is_right else mark


def _faults_a_portion(card: Card) -> bool:
    """Version 0.1.0 made cards of "two waters", which is right."""
    return isinstance(card.item, Sentence) and undoes_portion(card.item.text, card.item.correction.mended)


async def _nothing_due(chat: Conversation) -> Rich:
    _ = chat.gettext
    due_at = await cards.next_due(chat.services.database.pool, chat.learner.id)
    if due_at is None:
        return fill(_("Nothing to review yet. When you finish a scene, I'll bring its corrections and words here."))
    days = (due_at - chat.services.now()).days + 1
    return fill(
        _("You're all caught up. Come back tomorrow.")
        if days == 1
        else _("You're all caught up. Your next review is in {days} days."),
        days=days,
    )


def _onward(chat: Conversation) -> tuple[Choice, ...]:
    return (next_steps.onward(chat),)


def _is_about_spelling(item: Item) -> bool:
    return isinstance(item, Sentence) and all(each.type is ErrorType.SPELLING for each in item.correction.mistakes)


async def _listen_to(chat: Conversation, sound: Sound) -> Mark:
    if chat.heard is None:
        return Mark.UNSURE
    try:
        appraisal = await chat.services.speech.appraise(chat.heard, sound.text)
    except SpeechError:
        appraisal = None
    if appraisal is None:  # this recogniser gives no scores, so being understood has to do
        return Mark.RIGHT if uses(chat.heard.transcript, sound.text) else Mark.UNSURE
    if news := await pooling.pool(chat, observed(appraisal)):
        chat.tell(news)
    attempt = await asyncio.to_thread(judge_attempt, appraisal)
    if attempt.unclear:
        return Mark.WRONG
    return Mark.RIGHT if attempt.clear else Mark.UNSURE
