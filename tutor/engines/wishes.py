"""Whether a message asks the tutor for something. A model decides if there is one, and otherwise the tagger."""

from scenarios.schema import StageKind
from scenarios.terms import Bend
from tutor.engines.fallback import Cast
from tutor.engines.protocol import Situation, Tally
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.policy import repairs
from tutor.lesson.requests import COACH, WHOLE_MESSAGE, Repertoire, Screen, Wish
from tutor.lesson.stock_turns import USUAL
from tutor.text.usage import is_one_of
from tutor.text.words import has_chinese, words
from tutor.understanding import wording
from tutor.understanding.requests import OUTWEIGHS_THE_JUDGE, declared

_UNSURE = "hint unsure"
PLEAS = {"hint": Intent.HELP, _UNSURE: Intent.HELP, "translate": Intent.NOT_UNDERSTOOD}


def plain_in_scene(situation: Situation, said: Say) -> Wish | None:
    """The task's own answers and the usual refusals are for the role, even where they are also a phrasing."""
    wish = None if said.doubt else _plain(said.text, said.repertoire)
    in_role = [*(example.en for example in situation.task.examples), *USUAL[Bend.REFUSAL].examples]
    return None if wish and is_one_of(said.text, in_role) else wish


def _plain(text: str, repertoire: Repertoire) -> Wish | None:
    """A phrasing word for word, which needs no engine. A model is still better at arguments and at distress."""
    wish = declared(text, repertoire)
    request = repertoire.open[wish.call] if wish else None
    return wish if request and not request.for_model and request.argument in (None, WHOLE_MESSAGE) else None


def may_be_in_role(wish: Wish) -> bool:
    return not has_chinese(wish.words) and (wish.score < OUTWEIGHS_THE_JUDGE or wish.call == _UNSURE)


async def weighed(cast: Cast, situation: Situation, said: Say, judged: Assessment) -> Assessment:
    """Without a model, words that read as a request are one, unless the lesson has a use for them."""
    if cast.model or judged.intent in (Intent.DISTRESS, Intent.HOW_TO_SAY):
        return judged
    wish = said.doubt or (await cast.offline.read(said.text, said.repertoire)).request
    if wish is None or all(each.call != wish.call for each in said.repertoire.requests):
        return judged
    has_a_reply = (judged.departure or judged.event or judged.answer) and (not wish.is_sure or wish.call == _UNSURE)
    has_a_use = has_a_reply or _takes_it_on(situation, said, judged)
    return judged if has_a_use and not judged.response and may_be_in_role(wish) else as_assessment(wish)


def beside(aside: Wish, situation: Situation, said: Say, judged: Assessment) -> Assessment:
    """Words that come with an aside count if they take the lesson on. Otherwise they are no miss, and no turn."""
    changes_mind = judged.departure and judged.departure.kind is Bend.CHANGE
    says_goodbye = judged.response and judged.response.is_goodbye
    moves_the_story = changes_mind or says_goodbye or (aside.by_model and (judged.departure or judged.event))
    is_more_of_it = not aside.by_model and aside.call == COACH and _only_wonders(situation, said.text)
    if not is_more_of_it and (moves_the_story or _takes_it_on(situation, said, judged)):
        return judged.but(aside=aside)
    return judged if judged.intent is Intent.DISTRESS else Assessment(intent=Intent.REQUEST, wish=aside)


def _only_wonders(situation: Situation, text: str) -> bool:
    """A guess at what they ask about, as in "What is decaf? No sugar?", where the role waits to be told something."""
    is_enquiry = not (words(wording.statements(text)) or wording.is_request(text))
    wants_telling = not any(wording.questions(each.en) for each in situation.task.examples)
    return is_enquiry and wants_telling and situation.scene.kind_of(situation.lesson.step) is not StageKind.OPEN


def _takes_it_on(situation: Situation, said: Say, judged: Assessment) -> bool:
    repair = repairs.in_message(situation.lesson, said.text, judged)
    return bool(judged.met or judged.missing or judged.also_met or judged.reading or (repair and repair.fixed))


def as_assessment(wish: Wish) -> Assessment:
    if plea := PLEAS.get(wish.call):
        return Assessment(intent=plea)
    return Assessment(intent=Intent.REQUEST, wish=wish)


def command_of(plea: Intent) -> str | None:
    return next((call for call, intent in PLEAS.items() if intent is plea), None)


async def understand(cast: Cast, text: str, repertoire: Repertoire, screen: Screen, tally: Tally) -> Assessment:
    """A message that is no turn in a scene."""
    if wish := _plain(text, repertoire):
        return Assessment(intent=Intent.REQUEST, wish=wish)

    async def offline() -> Assessment:
        wishes = (await cast.offline.read(text, repertoire)).wishes
        return Assessment(intent=Intent.REQUEST, wish=Wish.of_all(wishes)) if wishes else Assessment()

    model = cast.model
    return await cast.ask(
        lambda engine: model.understand(text, repertoire, screen, tally) if model and engine is model else offline()
    )
