"""Without a model: a message is taken apart, its answer is played alone, and the rest is done as its requests."""

import asyncio
import re
from collections.abc import Sequence

from bots.chat import activity, dialogue, picks, reading, requests
from bots.chat.conversation import Conversation, OpenScene
from bots.chat.practised import is_for_the_task
from bots.chat.question import Offer
from scenarios.schema import StageKind
from tutor.engines.drills import apart
from tutor.engines.wishes import may_be_in_role
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.monologue import is_brief
from tutor.lesson.requests import COACH, COURTESIES, REMARK, Place, Repertoire, Wish
from tutor.questions.plain_questions import asks_the_speaker_why
from tutor.text.words import has_chinese
from tutor.understanding.requests import BEYOND_DOUBT, OUTWEIGHS_THE_JUDGE, Reading, in_doubt
from tutor.understanding.wording import is_question

_OUTWEIGHS_A_SPOTTER = {COACH: 0.95, "exam": OUTWEIGHS_THE_JUDGE}
"""How sure the tagger must be of something else. An exam is spotted by its mere name, even where it is turned down."""
_OF_A_PERSON = re.compile(r"\byour?\b", re.IGNORECASE)


async def take_in_scene(chat: Conversation, open_scene: OpenScene, said: Say) -> None:
    repertoire = await requests.repertoire(chat)
    found = await _beside_set_words(chat, open_scene, said, repertoire)
    found = found or await read(chat, said.text, repertoire, _asked_for(open_scene))
    if found.wishes and await _is_all_an_answer(chat, open_scene, found, said):
        found = Reading(answer=said.text)
    wish = next(iter(found.wishes), None)
    if found.request and repertoire.place is Place.SCENE and may_be_in_role(found.request):
        wish = await activity.answer(chat, open_scene, said.but(repertoire=repertoire, doubt=found.request))
    elif found.answer and not (open_scene.scene.is_free and any(map(reading.leads_on, found.wishes))):
        wish = await activity.answer(chat, open_scene, said.only(found.answer).but(repertoire=Repertoire(), aside=wish))
    if wish is None:
        return
    if not wish.beside_answer:
        chat.spoken_turn = None
        await reading.grant_all(chat, _as_one(found.wishes or (wish,), said.text), said)
    elif asides := [each for each in found.wishes if each.is_choice or repertoire.allows_aside(each.call)]:
        await reading.grant_all(chat, Wish.of_all(asides).but(beside_answer=True), said)
    else:
        activity.release_line(chat)


async def _beside_set_words(
    chat: Conversation, open_scene: OpenScene, said: Say, repertoire: Repertoire
) -> Reading | None:
    """A drill has no role, so whatever is added to the words that it sets can only be for the tutor."""
    if not (parts := apart(open_scene.scene, open_scene.lesson, said)):
        return None
    answer, rest = parts
    wishes = tuple(each for each in (await read(chat, rest, repertoire)).wishes if _is_plain_enough(each))
    if not wishes and is_question(rest) and not _OF_A_PERSON.search(rest):  # “And you?” needs no reply
        wishes = (Wish(call=REMARK, words=rest, is_harmless=True),)
    return Reading(answer if wishes else said.text, wishes)


def _is_plain_enough(wish: Wish) -> bool:
    """Cut off from the set words, a comment on them can look like an order."""
    return wish.is_sure and (wish.is_harmless or wish.call == COACH or wish.score >= BEYOND_DOUBT)


def _asked_for(open_scene: OpenScene) -> list[str]:
    scene, lesson = open_scene.scene, open_scene.lesson
    is_a_reading = scene.kind_of(lesson.step) is StageKind.READ
    return [each.en for each in (scene.stage(lesson.step).passage if is_a_reading else lesson.task(scene).examples)]


async def _is_all_an_answer(chat: Conversation, open_scene: OpenScene, found: Reading, said: Say) -> bool:
    """A good try is, unless a question for the coach is typed beside it, or plainly in its place."""
    asked = [each for each in found.wishes if each.call == COACH and each.is_sure and not said.spoken]
    asks_too = any(found.answer or (each.terms and each.score >= BEYOND_DOUBT) for each in asked)
    return (
        _is_all_their_story(open_scene, found, said.text)
        or await _is_all_for_the_partner(open_scene, found)
        or (not asks_too and await is_for_the_task(chat, open_scene, said))
    )


def _is_all_their_story(open_scene: OpenScene, found: Reading, text: str) -> bool:
    """In a long turn, a request counts only at the end. "Speak slowly, I told him" is part of what they tell."""
    if open_scene.scene.kind_of(open_scene.lesson.step) is not StageKind.TALK or is_brief(text) or has_chinese(text):
        return False
    return not all(each.words and each.score >= BEYOND_DOUBT and text.endswith(each.words) for each in found.wishes)


async def _is_all_for_the_partner(open_scene: OpenScene, found: Reading) -> bool:
    line = open_scene.lesson.last_line
    if not (open_scene.scene.is_free and line and len(found.wishes) == 1 and found.wishes[0].call == COACH):
        return False
    return await asyncio.to_thread(asks_the_speaker_why, found.wishes[0].words, line.en)


async def understand(chat: Conversation, text: str) -> Assessment:
    """Outside a scene. Talk about life is passed over beside a request, but not beside a mere greeting."""
    found = await read(chat, text, await requests.repertoire(chat))
    wishes = [each for each in found.wishes if not (found.answer and each.call in ("hello", "thanks", "ok"))]
    return Assessment(intent=Intent.REQUEST, wish=_as_one(wishes, text)) if wishes else Assessment()


def _as_one(wishes: Sequence[Wish], message: str) -> Wish:
    """Where the rest of a message was no answer, it holds what a lone question is about."""
    first, *others = wishes
    is_bare_question = first.call == COACH and not (others or first.terms)
    return first.but(words=message) if is_bare_question else Wish.of_all(wishes)


async def read(chat: Conversation, text: str, repertoire: Repertoire, answers: Sequence[str] = ()) -> Reading:
    """Where the words alone leave a doubt, a feature may know from what has just happened."""
    found = await _as_a_reply(chat, text, repertoire, answers)
    is_plain = any(each.score >= BEYOND_DOUBT for each in found.wishes)
    spotted = None if is_plain and (found.answer or found.wishes[1:]) else await requests.spotted(chat, text)
    if spotted and not any(_stands(each, spotted) for each in found.wishes):
        wish = _against(chat, spotted, found.wishes) if found.wishes else in_doubt(spotted.but(words=text))
        return Reading(wishes=(wish,))
    return await picks.in_context(chat, found, text)


def _stands(wish: Wish, spotted: Wish) -> bool:
    is_outweighed = spotted.call in _OUTWEIGHS_A_SPOTTER and wish.score >= _OUTWEIGHS_A_SPOTTER[spotted.call]
    return wish.call == spotted.call or (is_outweighed and (spotted.call == COACH or wish.call not in COURTESIES))


def _against(chat: Conversation, spotted: Wish, tagged: Sequence[Wish]) -> Wish:
    """Where the two name different commands, both are offered. The coach changes nothing, and simply answers."""
    need_a_scene = () if chat.open else (each.call for each in chat.hooks.requests if each.outside)
    idle = {COACH, REMARK, *COURTESIES, *need_a_scene}
    rivals = [each.call for each in tagged if each.is_sure and each.call not in idle]
    return spotted.but(is_sure=False, or_call=rivals[-1]) if rivals and spotted.call != COACH else spotted


async def _as_a_reply(chat: Conversation, text: str, repertoire: Repertoire, answers: Sequence[str]) -> Reading:
    """A no in more words than it needs may say what instead. And after a list, the role did not speak last."""
    engine = chat.services.tutor.engines.offline
    if isinstance(chat.asked, Offer) and not chat.open:
        repertoire = repertoire.but(proposed=chat.asked.yes)
    found = await engine.read(text, repertoire, answers)
    if repertoire.proposed and found == Reading(reply="no"):
        instead = await engine.read(text, repertoire.but(proposed=None), answers)
        return instead if any(each.is_sure and each.call != REMARK for each in instead.wishes) else found
    if chat.open and picks.is_listing(chat) and not any(each.argument for each in found.wishes):
        back = await engine.read(text, repertoire.but(place=Place.OUTSIDE))
        is_a_place = back.reply not in ("", "yes", "no") and dialogue.picked(chat, back.reply)
        if is_a_place or (back.reply == "yes" and not back.answer):
            return Reading(wishes=back.wishes, reply=back.reply)
        if picks.is_a_go_ahead(back) and not found.wishes:  # or else it asks to carry on
            return Reading(reply="yes")
    return found
