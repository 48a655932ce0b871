"""Without a model: an honest word for whatever is said to the tutor and is no request, and what it can do instead."""

import asyncio

from bots.base.locales import N_, translator
from bots.base.messages import Choice, Choices, Kind, Outgoing
from bots.base.rich_text import Rich, bold, fill, lines
from bots.chat import activity, next_steps, requests
from bots.chat.catalogue import learner_catalogue
from bots.chat.command import Command
from bots.chat.conversation import Conversation
from bots.chat.feature import Feature
from bots.chat.preferences import level_choices
from bots.chat.question import Entry
from bots.chat.replies import Admission
from bots.chat.state import Lifetime, Slot
from scenarios.terms import Language
from tutor.lesson.requests import Place, Wish
from tutor.text.dictionary import simplified
from tutor.text.translation.phrases import translate
from tutor.text.words import has_chinese, plain, words
from tutor.understanding.requests.addressee import REMARK, Address, is_question
from tutor.understanding.requests.scenes import search
from tutor.understanding.requests.situations import may_be_a_wish

MOST_READINGS = 2

_TIMES = Slot("remarks", int, Lifetime.CHAT)
"""So that two in a row are worded differently."""

_CANNOT_ANSWER = (
    N_("Sorry, I can't answer that question. I'm a simple program, and I know only these lessons."),
    N_("I'm afraid that question is beyond me."),
    N_("Sorry, I have no answer to that, and I'd rather not guess."),
)
_NOT_FOLLOWED = (
    N_("Sorry, I didn't quite follow that."),
    N_("I'm afraid I didn't catch what you mean."),
    N_("Sorry, I'm not sure what you mean, and I'd rather not guess."),
)
_REPLIES = {
    "repeated": N_("Sorry if I missed it. I'm a simple program."),
    "unanswered": N_("Sorry about that. I'm a simple program, and much of what people ask is beyond me."),
    "away": N_("No hurry. Everything will be here when you come back."),
    "result": N_("I give no score, and can't judge style. I can show the mistakes that I noticed, and your progress."),
    "level": N_(
        "Pick A1 if you know only a few words, A2 if you can make simple sentences, and B1 if you can hold an everyday "
        "conversation. If in doubt, go lower: you can change it at any time."
    ),
    "study": N_(
        "A little every day works best: about ten minutes. Act out one scene, answering aloud in whole sentences, "
        "and send /review the next day."
    ),
    "thanks": N_("That's kind of you. I'm glad to practise with you!"),
    "typing": N_("Typing is fine, unless your teacher asks for speech. Send a voice message whenever you feel ready."),
    "machine": N_("I'm a computer program, not a person."),
}


async def remark(chat: Conversation, argument: str) -> None:
    wish = chat.wish or Wish(call=REMARK, argument=argument)
    subject, text, is_beside_answer = wish.call.partition(" ")[2], wish.argument, wish.beside_answer
    language: Language = "zh" if has_chinese(text) else chat.language
    _ = translator(language)
    if subject == "away":
        chat.tell(_(_REPLIES[subject]))
        return
    has_the_floor = not (is_beside_answer or isinstance(chat.question, Entry))
    may_translate = is_beside_answer and chat.open and not (subject or chat.open.scene.test)
    if may_translate and (english := await asyncio.to_thread(_in_english, text)):
        chat.tell(fill(_("💡 “{phrase}” in English: {english}"), phrase=text, english=bold(english)))
    elif not subject and requests.place_of(chat) is not Place.SCENE and may_be_a_wish(text):
        await _offer_scenes(chat, text, language)
    else:
        said = _(_REPLIES.get(subject) or _admission(chat, text))
        address = await chat.services.tutor.engines.offline.address(text, await requests.repertoire(chat))
        way_on = _way_on(chat, subject, text, address, language) if has_the_floor else None
        reply = Outgoing(kind=Kind.NOTICE, body=lines(said, way_on), choices=_choices(chat, subject, address, language))
        chat.reply(Admission(reply) if chat.does_several_things and not subject else reply)
    if chat.open and has_the_floor:
        activity.question_again(chat, chat.open)


def _in_english(text: str) -> str | None:
    """A question that can be translated for sure was for the role."""
    return translate(simplified(plain(text))) if has_chinese(text) else None


async def _offer_scenes(chat: Conversation, text: str, language: Language) -> None:
    _, listed = translator(language), (await learner_catalogue(chat.services, chat.learner.id)).browsable
    found = (await asyncio.to_thread(search, text, listed))[:MOST_READINGS]
    near = [Choice(label=f"▶️ {each.title.say(language)}", command=f"/scene {each.scene_id}") for each in found]
    some = _("I'm not sure I follow. If you're looking for a scene, these are the nearest that I have:")
    none = _("I'm not sure I follow. If you're looking for a scene, I found none for that, but there are many others.")
    everything = Choice(label=_("📚 All scenes"), command="/scenes")
    chat.tell(some if near else none, tuple((each,) for each in (*near, everything)))


def _admission(chat: Conversation, text: str) -> str:
    times = chat.state.get(_TIMES) or 0
    chat.state.put(_TIMES, times + 1)
    wordings = _CANNOT_ANSWER if is_question(text) else _NOT_FOLLOWED
    return wordings[times % len(wordings)]


def _way_on(chat: Conversation, subject: str, text: str, address: Address, language: Language) -> Rich | str | None:
    _ = translator(language)
    if subject == "repeated" and chat.open:
        return _("If it answers the question below, say it once more in a few English words. Or send /skip.")
    if _has_yet_to_begin(chat) and subject != "level":
        return _("To begin, pick one from the list above.")
    if subject in _REPLIES and subject != "unanswered":
        return None
    if chat.open and chat.open.scene.test:
        return _("Please answer in English, or send /skip.")
    starter = chat.open.lesson.task(chat.open.scene).starter if chat.open else None
    if chat.open and has_chinese(text) and is_question(text) and not address.is_for_tutor:
        return _("If it was for the other person, try asking in English. Stuck? Send /hint.")
    if starter and words(starter.en) and has_chinese(text) and not is_question(text):
        return fill(_("If it was your answer, try it in English: {starter}"), starter=bold(starter.en))
    if chat.open:
        return _("I can tell you what a word means, give a /hint, or /skip this question.")
    return _("I can explain a word or a correction, act out a scene with you, or just chat.")


def _choices(chat: Conversation, subject: str, address: Address, language: Language) -> Choices:
    _ = translator(language)
    if subject == "level":
        return level_choices(chat, "/level" if chat.open else "/start")
    if _has_yet_to_begin(chat):
        return ()  # so that its list still stands
    if subject == "result":
        mistakes = Choice(label=_("✏️ My mistakes"), command="/mistakes")
        return ((mistakes, Choice(label=_("📈 My progress"), command="/progress")),)
    offered = _readings(address, language) if address.is_for_tutor and not subject else []
    if chat.open is None and not isinstance(chat.question, Entry):
        scenes = Choice(label=_("📚 All scenes"), command="/scenes")
        offered += [next_steps.onward(chat), scenes, Choice(label=_("💬 Just chat"), command="/talk")]
    return tuple((each,) for each in {each.command: each for each in offered}.values())


def _readings(address: Address, language: Language) -> list[Choice]:
    """What they may have meant, if it can be done as it stands."""
    ready = [
        each
        for each in address.readings
        if each.call == "dispute" or not (each.unasked or each.changes or each.argument)
    ]
    return [Choice(label=each.means.say(language), command=f"/{each.call}") for each in ready[:MOST_READINGS]]


def _has_yet_to_begin(chat: Conversation) -> bool:
    """The welcome's question is still open."""
    picks = chat.asked.picks.values() if chat.asked and not chat.open else ()
    return any(each.startswith("/start ") for each in picks)


FEATURE = Feature(commands=(Command(REMARK, remark, is_aside=True),), requests=requests.requests_of(__name__))
