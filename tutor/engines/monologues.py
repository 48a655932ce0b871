"""Assessing a message in a `talk` stage. What code finds wrong with a talk stands, whatever a model thinks of it."""

from tutor.engines import wishes
from tutor.engines.fallback import Cast
from tutor.engines.protocol import Situation
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.monologue import Flaw, Monologue, is_brief, plain_flaw
from tutor.lesson.plain_intents import screen
from tutor.lesson.policy.decide import PLEAS
from tutor.lesson.policy.long_turn import so_far
from tutor.lesson.requests import Wish
from tutor.text.clauses import by_language
from tutor.text.words import is_mostly_chinese
from tutor.understanding import commitment, wording


async def assess(cast: Cast, situation: Situation, said: Say) -> Assessment:
    """Chinese beside an English answer may be a request, and is then no part of the talk."""
    english, chinese = by_language(said.text) or ("", "")
    if english and chinese and (wish := await _request(cast, situation, said.only(chinese))):
        found = await _assess(cast, situation, said.only(english))
        return found.but(aside=wish.but(words=chinese), answered=found.answered or english)
    return await _assess(cast, situation, said)


async def _assess(cast: Cast, situation: Situation, said: Say) -> Assessment:
    before = so_far(situation.scene, situation.lesson)
    monologue, kept = before.extended(said.text, said.timing)
    if not kept:
        return Assessment(monologue=monologue.but(is_over=True), checked=False)
    if is_brief(said.text) and (other := await _as_no_answer(cast, situation, said)):
        return other
    found = await cast.ask(lambda engine: engine.listen(situation, said.only(kept), monologue))
    if found.wish or found.intent is Intent.DISTRESS or (found.intent in PLEAS and is_brief(kept)):
        return found
    if found.answered:  # the words to the tutor are no part of the talk
        without, kept = before.extended(found.answered, said.timing)
        monologue = without.but(is_over=without.is_over or monologue.is_over)
    if is_mostly_chinese(kept) and is_brief(kept):
        return Assessment(intent=Intent.CHINESE)
    flaw = await _flaw(cast, situation, monologue, strays=found.intent is Intent.OFF_TOPIC)
    made, lesson = () if flaw else found.points, situation.lesson
    listed = () if lesson.follow_ups else situation.scene.stage(lesson.step).points
    is_sure = flaw or cast.model or len(made) == len(listed) or all(point.facts for point in listed)
    missed = tuple(at for at in range(len(listed)) if at not in made)
    monologue = monologue.but(flaw=flaw, points=made, missed=missed if is_sure else None)
    return found.but(intent=Intent.ANSWER, met=flaw is None, answered=kept, monologue=monologue)


async def _as_no_answer(cast: Cast, situation: Situation, said: Say) -> Assessment | None:
    """A plea or a request."""
    screened = screen(said.text, situation.last_line.en, situation.task)
    if screened is Intent.HOW_TO_SAY:
        return await cast.ask(lambda engine: engine.assess(situation, said, screened))
    if screened in (Intent.HELP, Intent.NOT_UNDERSTOOD):
        return Assessment(intent=screened)
    if wish := await _request(cast, situation, said):
        return wishes.as_assessment(wish)
    return Assessment(intent=Intent.NOT_UNDERSTOOD) if not cast.model and _only_asks(situation, said.text) else None


def _only_asks(situation: Situation, text: str) -> bool:
    """A question in place of the one try. Not a doubtful answer, as "Maybe weddings?" is."""
    if so_far(situation.scene, situation.lesson).text or wording.questions(situation.task.model_answer.en):
        return False
    is_worded_as_one = any(each.endswith("?") and wording.is_question(each[:-1]) for each in wording.questions(text))
    has_answered = commitment.says_something(wording.statements(text))
    return (is_worded_as_one and not has_answered) or commitment.only_asks_again(text)


async def _request(cast: Cast, situation: Situation, said: Say) -> Wish | None:
    if (wish := wishes.plain_in_scene(situation, said)) or cast.model:
        return wish
    wish = said.doubt or (await cast.offline.read(said.text, said.repertoire)).request
    return None if wish is None or wishes.may_be_in_role(wish) else wish


async def _flaw(cast: Cast, situation: Situation, monologue: Monologue, *, strays: bool) -> Flaw | None:
    lesson, stage = situation.lesson, situation.scene.stage(situation.lesson.step)
    earlier = [each.text for key, each in lesson.monologues.items() if key != lesson.task_key]
    card = [stage.goal.en, *(point.about.en for point in stage.points)]
    if flaw := plain_flaw(monologue, [monologue.asked, " ".join(card), *earlier]):
        return flaw
    if strays:
        return Flaw.OFF_TOPIC
    led_to_it = lesson.monologues.get(stage.id) if lesson.follow_ups else None
    context = [monologue.asked, led_to_it.text] if led_to_it else []
    return Flaw.OFF_TOPIC if await cast.offline.is_off_topic(situation, monologue.text, context) else None
