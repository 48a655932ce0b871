"""Without a model: an honest word for whatever is said to the tutor and is no request, and what it can do instead."""

import asyncio
import re

from bots.base.locales import N_, translator
from bots.base.messages import Choice, Choices, Kind, Outgoing
from bots.base.rich_text import Rich, bold, fill, lines
from bots.chat import activity, dialogue, next_steps, requests
from bots.chat.command import Command
from bots.chat.conversation import Conversation
from bots.chat.feature import Feature
from bots.chat.preferences import is_chinese, level_choices
from bots.chat.question import Entry
from bots.chat.replies import Admission
from bots.chat.state import Lifetime, Slot
from bots.chat.wanted_scenes import offers_the_other_part
from scenarios.terms import Language
from tutor.lesson.requests import COACH, REMARK, Wish
from tutor.questions import notes
from tutor.text.words import has_chinese, words

_TIMES = Slot("remarks", int, Lifetime.CHAT)
"""So that two in a row are worded differently."""

_BEYOND_ME = (
    N_("Sorry, that's beyond me. I'm a simple program, and I know only these lessons."),
    N_("I'm afraid I have no reply to that, and I'd rather not guess."),
)
_NOT_FOLLOWED = (N_("Sorry, I didn't quite follow that."), N_("I'm afraid I didn't catch what you mean."))
_ASKS = re.compile("[?？吗呢么啥]")
_REPLIES = {
    "away": N_("No hurry. Everything will be here when you come back."),
    "chore": N_("Sorry, I can't write or translate long texts. I can check a sentence, or explain a word."),
    "cost": N_("I take no payments here. Just practise!"),
    "fun": N_("I'm afraid I have no games, stories or songs. Acting out a scene is the nearest thing."),
    "invent": N_("True details and made-up ones are both fine: it's only acting."),
    "language": N_("Sorry, I know only English and Chinese. Short, simple English is fine, and /hint will help you."),
    "later": N_("Stop whenever you like. I keep your place: just write to me here, or send /play, to carry on."),
    "level": N_(
        "Pick A1 if you know only a few words, A2 if you can make simple sentences, and B1 if you can hold an everyday "
        "conversation. If in doubt, go lower: you can change it at any time."
    ),
    "machine": N_("I'm a computer program, not a person."),
    "pleased": N_("Keep it up: every bit of practice helps."),
    "privacy": N_("A teacher sees only the work that they set. /export gives you all I keep, and /forget erases it."),
    "repeated": N_("Sorry if I missed it. I'm a simple program."),
    "result": N_("I give no score, and can't judge style. I can show the mistakes that I noticed, and your progress."),
    "reward": N_("There are no stars or prizes here, but /progress shows your streak and all that you have done."),
    "roles": N_(
        "Sorry, we can't swap parts: my lines are written in advance. "
        "You can still learn that part from what I say in it, or pick another scene from /scenes."
    ),
    "rude": N_("I'm sorry that I've let you down. I'm a simple program, and I do get things wrong."),
    "score": N_(
        "I go through set questions and judge answers by their words, "
        "so I can wrongly refuse, count or pass over one: sorry if I did. "
        "What you skip, or say after a hint, is counted apart, and so is a reading that you type."
    ),
    "sorry": N_("There's nothing to be sorry for. Take your time."),
    "story": N_(
        "The other person's lines are written in advance and are the same for everyone, so they may not fit you. "
        "Play along and answer in your own way, or pick another from /scenes."
    ),
    "study": N_(
        "A little every day works best: about ten minutes. Act out one scene, answering aloud in whole sentences, "
        "and send /review the next day."
    ),
    "thanks": N_("That's kind of you. I'm glad to practise with you!"),
    "typing": N_("Typing is fine, unless your teacher asks for speech. Send a voice message whenever you feel ready."),
    "unanswered": N_(
        "Sorry, I missed your point, and it may be beyond me. I'm a simple program, so short and direct works best."
    ),
    "world": N_("That's a question about real life, and I'd only be guessing: I know just these lessons."),
}
"""By the detail of the wish, which is mostly the tagger's tag. A reply must suit all that its tag covers."""
_IN_A_TEST = {"result": N_("Your report comes at the end. To stop here and see it, send /end.")}
_IN_A_SCENE = {"result": N_("I give no score, and can't judge style. /mistakes shows what I have noticed so far.")}
_FOR_THE_ROLE = ("sorry", "thanks")
"""Beside an answer, these are part of it."""
_LEAVE_THE_ROLE_WAITING = ("away", "later")
_LEAD_NOWHERE = ("", "unanswered", "rude")
"""So what they can do is said."""


async def remark(chat: Conversation, argument: str) -> None:
    wish = chat.wish or Wish(call=REMARK, argument=argument)
    subject, text = wish.detail, wish.argument
    if subject in _FOR_THE_ROLE and wish.beside_answer:
        return
    advice = await asyncio.to_thread(notes.advising, text) if subject == "study" else None
    if advice and not dialogue.is_testing(chat):
        await dialogue.run(chat, COACH, text)
        return
    if subject == "roles" and not dialogue.is_testing(chat) and await offers_the_other_part(chat, text):
        return
    language: Language = "zh" if is_chinese(text) else chat.language
    _ = translator(language)
    replies = _REPLIES | (_IN_A_SCENE if chat.open else {}) | (_IN_A_TEST if dialogue.is_testing(chat) else {})
    said, is_first = _(replies.get(subject) or _admission(chat, text)), chat.thread.active_at is None
    has_the_floor = not (wish.beside_answer or chat.has_more_to_do or isinstance(chat.question, Entry) or is_first)
    if subject in _LEAVE_THE_ROLE_WAITING or not has_the_floor:
        reply = Outgoing(kind=Kind.NOTICE, body=lines(said))
    else:
        is_a_choice = not (subject or chat.open or _has_yet_to_begin(chat)) and _guesses(chat, wish, language)
        body = lines(_(requests.WHICH_IS_IT)) if is_a_choice else lines(said, _way_on(chat, subject, text, language))
        reply = Outgoing(kind=Kind.NOTICE, body=body, choices=_choices(chat, wish, language))
    chat.reply(Admission(reply) if chat.does_several_things and not subject else reply)
    if is_first and not chat.has_more_to_do:
        await dialogue.run(chat, "start", "")
    elif chat.open and has_the_floor and subject not in _LEAVE_THE_ROLE_WAITING:
        activity.question_again(chat, chat.open)


def _admission(chat: Conversation, text: str) -> str:
    times = chat.state.get(_TIMES) or 0
    chat.state.put(_TIMES, times + 1)
    wordings = _BEYOND_ME if _ASKS.search(text) else _NOT_FOLLOWED
    return wordings[times % len(wordings)]


def _way_on(chat: Conversation, subject: str, text: str, language: Language) -> Rich | str | None:
    _ = translator(language)
    if subject in ("repeated", "score") and chat.open:
        return _("If it answers the question below, say it once more in a few English words. Or send /skip.")
    if _has_yet_to_begin(chat) and subject != "level":
        return _("To begin, pick one from the list above.")
    if subject not in _LEAD_NOWHERE:
        return None
    if dialogue.is_testing(chat):
        return _("Please answer in English, or send /skip.")
    starter = chat.open.lesson.task(chat.open.scene).starter if chat.open else None
    if starter and words(starter.en) and has_chinese(text) and not subject:
        return fill(_("If it was your answer, try it in English: {starter}"), starter=bold(starter.en))
    if chat.open:
        return _("I can tell you what a word means, give a /hint, or /skip this question.")
    return _("I can explain a word or a correction, act out a scene with you, or just chat.")


def _choices(chat: Conversation, wish: Wish, language: Language) -> Choices:
    _ = translator(language)
    if wish.detail == "level":
        return level_choices(chat, "/level" if chat.open else "/start")
    if _has_yet_to_begin(chat):
        return ()  # so that its list still stands
    if wish.detail == "result" and not chat.open:
        mistakes = Choice(label=_("✏️ My mistakes"), command="/mistakes")
        return ((mistakes, Choice(label=_("📈 My progress"), command="/progress")),)
    offered = _guesses(chat, wish, language)
    scenes = Choice(label=_("📚 All scenes"), command="/scenes")
    if chat.open is None and wish.detail == "roles":
        named = filter(None, map(chat.services.catalogue.listings.get, wish.terms))
        offered += [Choice(label=f"▶️ {each.title.say(language)}", command=f"/scene {each.scene_id}") for each in named]
    if chat.open is None:
        offered += [next_steps.onward(chat), scenes, Choice(label=_("💬 Just chat"), command="/talk")]
    elif wish.detail == "fun" or (wish.detail == "unanswered" and not chat.open.lesson.turns):  # a wrong start, maybe
        offered.append(scenes)
    return tuple((each,) for each in {each.command: each for each in offered}.values())


def _guesses(chat: Conversation, wish: Wish, language: Language) -> list[Choice]:
    guesses = (each for each in chat.hooks.requests if each.call == wish.or_call)
    ready = (each for each in guesses if not (each.unasked or each.changes or each.argument))
    return [Choice(label=each.means.say(language), command=f"/{each.call}") for each in ready]


def _has_yet_to_begin(chat: Conversation) -> bool:
    """The welcome's question is still open."""
    picks = chat.asked.picks.values() if chat.asked and not chat.open else ()
    return any(each.startswith("/start ") for each in picks)


FEATURE = Feature(commands=(Command(REMARK, remark, is_aside=True),), requests=requests.requests_of(__name__))
