"""Whether a message asks the tutor for something. A model decides if there is one, and otherwise phrasings."""

from scenarios.schema import Task
from scenarios.terms import Bend
from tutor.engines.fallback import Cast
from tutor.engines.protocol import Situation, Tally
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.policy import repairs
from tutor.lesson.requests import WHOLE_MESSAGE, Repertoire, Screen, Wish
from tutor.lesson.stock_turns import USUAL
from tutor.text.usage import is_one_of
from tutor.understanding.requests import IN_A_FORM, LIKELY, PLAIN, declared
from tutor.understanding.requests.addressee import FEELINGS

_UNSURE = "hint unsure"
_ALSO_DONE_IN_ROLE = {_UNSURE, "end", "skip"}
PLEAS = {"hint": Intent.HELP, _UNSURE: Intent.HELP, "translate": Intent.NOT_UNDERSTOOD}


async def guess_in_scene(cast: Cast, situation: Situation, said: Say, screened: Intent | None) -> Wish | None:
    """The task's own answers are rivals to every request. One of them, or a mended sentence, is never a request."""
    examples = situation.task.examples
    in_role = [*(example.en for example in examples), *USUAL[Bend.REFUSAL].examples]
    if screened is Intent.HOW_TO_SAY or is_one_of(said.text, in_role):
        return None
    wish = await cast.offline.recognise(said.text, said.repertoire, rivals_in(situation.task))
    repair = wish and wish.score < PLAIN and repairs.in_message(situation.lesson, said.text, Assessment())
    return None if repair and repair.fixed else wish


def rivals_in(task: Task) -> list[str]:
    return [text for example in task.examples for text in (example.en, example.zh) if text]


def beside(aside: Wish, situation: Situation, said: Say, judged: Assessment) -> Assessment:
    """Words that come with an aside count if they take the lesson on. Otherwise they are no miss, and no turn."""
    repair = repairs.in_message(situation.lesson, said.text, judged)
    changes_mind = judged.departure and judged.departure.kind is Bend.CHANGE
    says_goodbye = judged.response and judged.response.is_goodbye
    moves_the_story = changes_mind or says_goodbye or (aside.by_model and (judged.departure or judged.event))
    does_the_task = judged.met or judged.missing or judged.also_met or judged.reading
    if does_the_task or moves_the_story or (repair and repair.fixed):
        return judged.but(aside=aside)
    return judged if judged.intent is Intent.DISTRESS else Assessment(intent=Intent.REQUEST, wish=aside)


def needs_no_more(cast: Cast, guess: Wish, text: str, repertoire: Repertoire) -> bool:
    """A model reads all but a phrasing word for word. It is also better at arguments, and at noticing distress."""
    request = repertoire.open[guess.call]
    is_for_model = request.for_model or request.argument not in (None, WHOLE_MESSAGE)
    if cast.model and (is_for_model or not declared(text, repertoire)):
        return False
    return guess.is_sure and guess.score >= PLAIN and guess.call != _UNSURE


def as_assessment(wish: Wish) -> Assessment:
    if plea := PLEAS.get(wish.call):
        return Assessment(intent=plea)
    return Assessment(intent=Intent.REQUEST, wish=wish)


def command_of(plea: Intent) -> str | None:
    return next((call for call, intent in PLEAS.items() if intent is plea), None)


def weighed(guess: Wish, judged: Assessment) -> Assessment:
    """Without a model. Words that the scene has a use for are put in doubt by a likely request, and by no less."""
    is_said_in_role = guess.call in _ALSO_DONE_IN_ROLE or (judged.departure and judged.departure.kind is Bend.COMPLAINT)
    if judged.departure and guess.score < (PLAIN if is_said_in_role else LIKELY):
        return judged
    if judged.departure and guess.call == _UNSURE:
        return judged
    is_answer = judged.met or judged.also_met or judged.event
    if guess.call in FEELINGS and is_answer and not judged.response and guess.score < PLAIN:
        return judged  # "terrible" is about the song
    if guess.is_harmless and judged.response:  # free talk takes anything for an answer, so that shows nothing
        return as_assessment(guess) if guess.score >= IN_A_FORM else judged
    if guess.is_harmless and not (is_answer or judged.answer):
        return as_assessment(guess) if guess.score >= LIKELY or not judged.english else judged
    if guess.is_harmless and guess.is_sure and guess.score >= IN_A_FORM:
        return as_assessment(guess)  # the question stays open, so a true answer can be given again
    if not (is_answer or judged.answer or judged.english or judged.response):
        return as_assessment(guess)
    return as_assessment(guess.but(is_sure=False, is_harmless=False)) if guess.score >= LIKELY else judged


async def understand(cast: Cast, text: str, repertoire: Repertoire, screen: Screen, tally: Tally) -> Assessment:
    """A message that is no turn in a scene."""
    guess = await cast.offline.recognise(text, repertoire)
    offline = Assessment(intent=Intent.REQUEST, wish=guess) if guess else Assessment()
    if guess and needs_no_more(cast, guess, text, repertoire):
        return offline

    async def by_phrasings() -> Assessment:
        return offline

    model = cast.model
    return await cast.ask(
        lambda engine: (
            model.understand(text, repertoire, screen, tally) if model and engine is model else by_phrasings()
        )
    )
