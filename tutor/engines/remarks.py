"""Without a model, words that the lesson has no sure use for are not guessed at: they go to the tutor, as a remark."""

from dataclasses import replace

from tutor.engines.fallback import Cast
from tutor.engines.protocol import Situation
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment, Intent, WordHelp
from tutor.lesson.policy import repairs
from tutor.lesson.requests import Wish
from tutor.text.words import CHINESE, has_chinese
from tutor.understanding.requests.addressee import REMARK, Address, is_question
from tutor.understanding.small_talk import steers_the_talk

_MOST_OF_IT = 0.4


async def reconsidered(
    cast: Cast, situation: Situation, said: Say, guess: Wish | None, found: Assessment
) -> Assessment:
    """What was `found`, or else a remark, which costs no miss. `guess` is the request that it was likest to."""
    takes_remarks = any(each.call == REMARK for each in said.repertoire.requests)
    if cast.model or not takes_remarks or _is_settled(situation, said, found):
        return found
    address = await cast.offline.address(said.text, said.repertoire, situation.task)
    if situation.scene.kind_of(situation.lesson.step).is_drill and not (found.wish or has_chinese(said.text)):
        address = replace(address, is_for_tutor=address.is_a_remark)  # a drill may well call for a question
    if found.response and found.met and not (has_chinese(said.text) or is_question(said.text)):
        address = replace(address, is_for_tutor=address.is_a_remark)  # in free talk, a statement is for the partner
    if _is_remark(address, guess, found):
        return Assessment(intent=Intent.REQUEST, wish=address.remark)
    is_stray = found.word_help and not (found.response or _helps(found.word_help, said.text))
    return found.but(word_help=WordHelp(starter=situation.task.starter.en)) if is_stray else found


def _is_settled(situation: Situation, said: Say, found: Assessment) -> bool:
    if found.intent in (Intent.DISTRESS, Intent.HOW_TO_SAY) or found.event or found.missing:
        return True
    if found.response:  # free talk takes anything for an answer, so only this shows that it was understood
        return steers_the_talk(said.text)
    repair = repairs.in_message(situation.lesson, said.text, found)
    return bool(found.met or found.also_met or (repair and repair.fixed))


def _is_remark(address: Address, guess: Wish | None, found: Assessment) -> bool:
    if found.wish or found.intent in (Intent.HELP, Intent.NOT_UNDERSTOOD):
        return address.outweighs(guess) if guess else address.is_a_remark
    if found.answer or found.english or found.departure or found.intent is Intent.PLEASANTRY:
        return address.is_a_remark
    if found.intent is Intent.CHINESE and not found.response:
        return not address.is_attempt
    return address.is_for_tutor


def _helps(known: WordHelp, text: str) -> bool:
    """A stray word or two says nothing of what they meant."""
    glossed, said = (len("".join(CHINESE.findall(each))) for each in ("".join(known.words), text))
    return known.starter is None or glossed >= _MOST_OF_IT * said
