"""`/review`: the cards that a scene leaves, and which messages belong to a drill and so never reach the scene."""

from functools import partial

from bots.base.locales import N_
from bots.base.messages import Form
from bots.base.rich_text import lines, rich
from bots.chat import activity, asides, dialogue, hearing, requests
from bots.chat.command import Command, parse
from bots.chat.conversation import Conversation
from bots.chat.events import CorrectionConceded, MessageAdmitted, SceneFinished, TurnEnded
from bots.chat.feature import Feature, on
from bots.chat.open_card import DRILL
from bots.chat.reading import leads_on
from bots.chat.replies import Footnote, Foreword
from bots.chat.requests import requests_of
from bots.chat.state import State
from bots.features.review import dispute
from bots.features.review.drill import ANSWER, DrillTurn, is_waiting, keep, leave, start
from scenarios.terms import bare
from storage.learner import cards
from tutor.engines.protocol import EngineError, Tally
from tutor.engines.wishes import may_be_in_role
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.requests import END, Place, Wish
from tutor.resources.queues import time_limit
from tutor.review.cards import Card, Recall, Sentence, answer_to
from tutor.review.drill import Drill
from tutor.review.harvest import new_items, used_unaided
from tutor.review.marks import Mark
from tutor.safety.distress import Concern
from tutor.text.usage import is_one_of, likeness
from tutor.text.words import has_chinese, is_mostly_chinese, words

_LIKE_A_TRY = 0.5

# The scene's commands, and what each means in a drill.
_BORROWED = {name: name for name in ("hint", "skip", "end", "repeat", "undo")} | {
    "translate": "hint",
    "stop": "end",
    "cancel": "end",
}
_PLAIN_WORDS = {
    bare(word): action
    for action, listed in {
        "hint": "hint, help, 帮我, 提示",
        "skip": "skip, pass, next, I don't know, don't know, idk, no idea, I forgot, 不知道, 我不知道, 不会, 我不会, "
        "忘了, 我忘了, 下一个, 下一题, 跳过",
        "end": "end, stop, quit, exit, cancel, 停, 停止, 退出, 取消, 结束",
    }.items()
    for word in listed.split(",")
}


async def review(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    action, _space, rest = argument.partition(" ")
    drill, for_card = chat.state.get(DRILL), action != ANSWER and rest.isdecimal()
    if for_card and (drill is None or rest != str(drill.waiting[0])):
        chat.tell(_("That button is from an earlier card, so I haven't changed anything."))
        if drill:
            keep(chat, drill)
    elif drill is None:
        await start(chat)
    elif action == ANSWER:
        await _act(DrillTurn(chat, drill), action, Say(text=rest))
    else:
        await _act(DrillTurn(chat, drill), action if for_card else _PLAIN_WORDS.get(bare(argument), "repeat"))


async def carry_on(chat: Conversation, admitted: MessageAdmitted) -> None:
    if drill := _in_hand(chat):
        keep(chat, drill)
        chat.asked = chat.question  # whatever has closed the question meanwhile, the card is still on screen


async def intercept(chat: Conversation) -> bool:
    """Takes voice notes and the scene's commands. Typed answers come by way of the router, like any awaited reply."""
    incoming = chat.incoming
    if (drill := _in_hand(chat)) is None:
        return False
    if incoming.form is Form.VOICE:
        if said := await hearing.take_note(chat):
            await _act(DrillTurn(chat, drill), _borrowed(chat, said.text) or ANSWER, said)
        return True
    is_command = incoming.form in (Form.TEXT, Form.TAP) and incoming.moment is None
    if is_command and (action := _borrowed(chat, incoming.text)):
        await _act(DrillTurn(chat, drill), action)
        return True
    return False


async def notice_leaving(chat: Conversation, ended: TurnEnded) -> None:
    """Any command but an aside ends a drill. Saying so keeps the learner from answering its card into the scene."""
    goes_on = is_waiting(chat) or dialogue.is_aside(chat.question)
    is_new = State(chat.claim.thread.kept).get(DRILL) is None  # the message that asks for it may play a turn first
    scene_moved_on = chat.thread.head != chat.claim.thread.head and not is_new
    if chat.state.get(DRILL) and (not goes_on or scene_moved_on):
        leave(chat)
        chat.reply(Foreword(chat.gettext("⏸ Review paused. Send /review to carry on.")))


def _in_hand(chat: Conversation) -> Drill | None:
    return None if dialogue.is_aside(chat.asked) else chat.state.get(DRILL)


def _borrowed(chat: Conversation, text: str) -> str | None:
    call = parse(text, chat.commands.values(), in_scene=True)
    if call is None:
        return None
    return "dispute" if call.name == "dispute" and not call.argument else _BORROWED.get(call.name)


async def _act(turn: DrillTurn, action: str, said: Say | None = None) -> None:
    _ = turn.chat.gettext
    card = await turn.card()
    match action:
        case "end":
            await turn.finish()
        case _ if action == ANSWER and card and said:
            await _answer(turn, card, said)
        case "hint" if card:
            await turn.hint(card)
        case "skip" if card:
            await turn.skip(card)
        case "dispute" if card and isinstance(card.item, Sentence):
            await turn.pass_over(await dispute.withdraw(turn.chat, card.item.text))
        case "dispute":
            keep(turn.chat, turn.drill)
            await dispute.dispute(turn.chat, "")
        case "undo":
            await turn.ask(rich(_("There's no taking back in a review, but a card you missed will come again soon.")))
        case _:
            await turn.ask()


async def _answer(turn: DrillTurn, card: Card, said: Say) -> None:
    chat = turn.chat
    action = _PLAIN_WORDS.get(bare(said.text))
    if action and bare(said.text) not in _own_words(card):
        await _act(turn, action)
    elif not action and (found := await _read_by_model(chat, card, said) or await _read_offline(chat, card, said)):
        await _as_read(turn, card, said, found)
    else:
        await _try(turn, card, said.text)


async def _try(turn: DrillTurn, card: Card, text: str) -> None:
    chat, _ = turn.chat, turn.chat.gettext
    is_chinese = is_mostly_chinese(text) and not has_chinese(card.item.text)
    mark = await turn.mark(card, " ".join(words(text)) if is_chinese else text)
    if is_chinese and not mark.is_right:
        await turn.ask(rich(_("Please answer in English, or send /skip to see the answer.")))
    elif _has_moved_on(chat, mark):
        _back_to_scene(chat)
    else:
        await turn.take(card, mark)


async def _read_by_model(chat: Conversation, card: Card, said: Say) -> Assessment | None:
    """A lone word, or anything much like the answer and no longer, is spared the call."""
    engines, answer, count = chat.services.tutor.engines, answer_to(card.item), len(words(said.text))
    is_a_try = count <= 1 or (count <= len(words(answer)) + 1 and likeness(said.text, answer) >= _LIKE_A_TRY)
    if not (engines.model and chat.is_read_by_model) or (is_a_try and not has_chinese(said.text)):
        return None
    said = said.but(repertoire=await requests.repertoire(chat, Place.SCENE))
    try:
        async with time_limit(engines.deadline):
            return await engines.model.read_in_review(said, answer, Tally())
    except (EngineError, TimeoutError):
        return None


async def _read_offline(chat: Conversation, card: Card, said: Say) -> Assessment | None:
    """A question to the tutor is no try at the card, even if it cannot be answered."""
    answer = answer_to(card.item)
    if is_one_of(said.text, [answer]):
        return None
    found = await asides.read(chat, said.text, await requests.repertoire(chat, Place.FORM), [answer])
    if not found.wishes or (found.request and may_be_in_role(found.request)):
        return Assessment(answered=found.answer)
    asked = Wish.of_all(found.wishes)
    return Assessment(answered=found.answer, aside=asked) if words(found.answer) else Assessment(wish=asked)


async def _as_read(turn: DrillTurn, card: Card, said: Say, found: Assessment) -> None:
    """The try is marked first, and then all that they ask for is done. Stopping comes last."""
    chat, asked = turn.chat, found.wish or found.aside
    if found.intent is Intent.DISTRESS:
        activity.comfort(chat, Concern.DESPAIR, "zh" if has_chinese(said.text) else chat.language)
        return
    if found.intent is Intent.HELP:
        await turn.hint(card)
        return
    wishes = sorted(asked.with_others, key=lambda each: each.call == END) if asked else []
    if found.wish is None:
        turn.has_aside = bool(wishes)
        await _try(turn, card, found.answered or said.text)
        turn.has_aside, chat.asked = False, chat.question
    for wish in wishes:
        if not _borrowed(chat, f"/{wish.call}"):
            if leads_on(wish):  # nothing is lost by leaving a review, so it is not read back
                chat.asked = None
            await requests.grant(chat, wish.but(is_followed=wish is not wishes[-1]), said.only(wish.words or said.text))
        elif chat.state.get(DRILL):
            await _on_request(turn, wish, said)


async def _on_request(turn: DrillTurn, wish: Wish, said: Say) -> None:
    """Nothing in a drill is lost by leaving it, so the scene's commands need no reading back."""
    if action := _borrowed(turn.chat, f"/{wish.call}"):
        await _act(turn, action)
    else:
        await requests.grant(turn.chat, wish, said)


def _own_words(card: Card) -> list[str]:
    """A card's answer may be "stop" or "help"."""
    if isinstance(card.item, Sentence):
        correction = card.item.correction
        return [bare(correction.mended), *(bare(each.right) for each in correction.mistakes)]
    return [bare(card.item.text)]


def _has_moved_on(chat: Conversation, mark: Mark) -> bool:
    """After a long pause, a message that is no answer to the card was not meant as one."""
    return chat.is_returning and not mark.is_right and mark not in (Mark.PARTLY, Mark.NEW_MISTAKE, Mark.MISSPELT)


def _back_to_scene(chat: Conversation) -> None:
    _ = chat.gettext
    leave(chat)
    chat.tell(_("⏸ Review paused. Send /review to carry on."))
    if chat.open:
        activity.resume(chat, chat.open)
    else:
        activity.offer_scenes(chat)


async def _make_cards(chat: Conversation, finished: SceneFinished) -> None:
    """In the same commit as the scene's result."""
    _, learner_id, now = chat.gettext, chat.learner.id, chat.services.now()
    scene, lesson = finished.scene, finished.lesson
    for card in await cards.due(chat.services.database.pool, learner_id, "word", now):
        if used_unaided(scene, lesson, card.item.text):
            chat.on_commit(partial(cards.reschedule, card=card.reviewed(Recall.ALONE, now)))
    if items := new_items(scene, lesson, finished.summary):
        chat.on_commit(partial(cards.add, learner_id=learner_id, items=items, now=now))
        disputing = _("Was a correction wrong? Send /dispute.") if lesson.corrections else None
        chat.reply(Footnote(lines(_("To practise these for two minutes, send /review."), disputing)))


FEATURE = Feature(
    commands=(
        Command(
            "review",
            review,
            N_("Practise your corrections and words for two minutes"),
            ("复习",),
            helps=True,
            ask_again=lambda chat: review(chat, ""),
        ),
        *dispute.COMMANDS,
    ),
    intercept=intercept,
    listeners=(
        on(MessageAdmitted, carry_on),
        on(SceneFinished, _make_cards),
        on(TurnEnded, notice_leaving),
        on(CorrectionConceded, dispute.concede),
    ),
    requests=requests_of(__name__),
    readers={"dispute": dispute.sentence_in},
    spotters={"dispute": dispute.is_protest},
)
