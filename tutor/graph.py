"""One turn of a lesson: assess, decide, speak, sum up."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any, Literal, TypedDict

from langgraph.channels import UntrackedValue
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime

from scenarios.schema import Scene, StageKind
from scenarios.terms import Language, Text
from tutor.engines import drills, monologues, wishes
from tutor.engines.fallback import Cast
from tutor.engines.protocol import Engine, Situation, Tally
from tutor.lesson import summary
from tutor.lesson.actions import Action, Begin, Preferences, Say
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.messages import Line, Message
from tutor.lesson.plain_intents import is_beyond_doubt, screen
from tutor.lesson.policy import decide as policy
from tutor.lesson.policy import open_stage, role_memory, route
from tutor.lesson.policy.decision import Decision
from tutor.lesson.requests import Wish
from tutor.lesson.state import Lesson
from tutor.text.clauses import by_language
from tutor.understanding.small_talk import steers_the_talk

_NEEDS_NO_ENGINE = {Intent.HELP, Intent.NOT_UNDERSTOOD, Intent.OFF_TOPIC}


@dataclass(frozen=True)
class Turn:
    """What a run of the graph is handed."""

    scene: Scene
    action: Action
    preferences: Preferences
    explain_in: Language
    cast: Cast
    tally: Tally

    def situation(self, lesson: Lesson) -> Situation:
        return Situation(self.scene, lesson, self.explain_in, self.tally, bool(self.preferences.subtitles))

    def decide(self, lesson: Lesson, assessment: Assessment) -> Decision:
        action = self.action
        if isinstance(action, Say) and assessment.answered:
            action = action.only(assessment.answered)
        return policy.decide(self.scene, lesson, action, assessment, self.preferences.as_asked(assessment.aside))


class State(TypedDict, total=False):
    """Only `saved` reaches a checkpoint; the rest lasts for one turn."""

    saved: dict[str, Any] | None
    lesson: Annotated[Lesson, UntrackedValue]
    assessment: Annotated[Assessment, UntrackedValue]
    decision: Annotated[Decision, UntrackedValue]
    messages: Annotated[tuple[Message, ...], UntrackedValue]


async def assess(state: State, runtime: Runtime[Turn]) -> State:
    """What did the learner's message do, and how good is its English?"""
    turn, action, lesson = runtime.context, runtime.context.action, state["lesson"]
    situation, assessment = turn.situation(lesson), Assessment()
    if isinstance(action, Begin) and not turn.cast.model:
        turn.cast.offline.study(situation)
    if isinstance(action, Say):
        assessment = await _ASSESSORS[turn.scene.kind_of(lesson.step)](turn, lesson, action)
        if aside := action.aside or assessment.aside:
            assessment = wishes.beside(aside, situation, action.only(assessment.answered or action.text), assessment)
    if wanted := open_stage.question_wanted(turn.scene, lesson, action, assessment):
        assessment = assessment.but(response=await turn.cast.ask(lambda engine: engine.suggest(situation, wanted)))
    return {"assessment": assessment}


async def _assess_talk(turn: Turn, lesson: Lesson, said: Say) -> Assessment:
    """The engine that checks the message also offers the reply."""
    situation = turn.situation(lesson)
    screened = screen(said.text, situation.last_line.en, situation.task)
    if screened in _NEEDS_NO_ENGINE and is_beyond_doubt(said.text, screened):
        return Assessment(intent=screened)
    if (wish := wishes.plain_in_scene(situation, said)) and not steers_the_talk(said.text):
        return wishes.as_assessment(wish)
    hint = partial(_hint, turn, said, screened)
    assessment = await turn.cast.ask(lambda engine: engine.converse(situation, said, hint(engine)))
    return await wishes.weighed(turn.cast, situation, said, assessment)


async def _assess_answer(turn: Turn, lesson: Lesson, said: Say) -> Assessment:
    situation = turn.situation(lesson)
    screened = screen(said.text, situation.last_line.en, situation.task)
    if screened in _NEEDS_NO_ENGINE and (not turn.cast.model or is_beyond_doubt(said.text, screened)):
        return Assessment(intent=screened)
    if wish := wishes.plain_in_scene(situation, said):
        return wishes.as_assessment(wish)
    mixed = by_language(said.text) if screened is Intent.CHINESE and not turn.cast.model else None
    if mixed and (answer := await _assess_english(turn, lesson, said, mixed[0])):
        return answer
    hint = partial(_hint, turn, said, screened)
    assessment = await turn.cast.ask(lambda engine: engine.assess(situation, said, hint(engine)))
    if said.out_of_step and lesson.attempt.fragment and not (assessment.met or assessment.wish or screened):
        whole = said.but(text=f"{lesson.attempt.fragment} {said.text}")
        together = await turn.cast.ask(lambda engine: engine.assess(situation, whole, None))
        own_english = {"mistakes": assessment.mistakes, "sound": assessment.sound, "more_natural": None}
        assessment = together.but(**own_english) if together.met else assessment
    return await wishes.weighed(turn.cast, situation, said, assessment)


def _hint(turn: Turn, said: Say, screened: Intent | None, engine: Engine) -> Intent | None:
    """A model needs no telling what to make of whole clauses in each language."""
    return None if screened is Intent.CHINESE and engine is turn.cast.model and by_language(said.text) else screened


async def _assess_english(turn: Turn, lesson: Lesson, said: Say, english: str) -> Assessment | None:
    """The English is judged by itself. If it fails, the Chinese beside it may be the real try at an answer."""
    answer = await _assess_answer(turn, lesson, said.only(english))
    return answer.but(answered=english) if answer.met or answer.also_met or answer.answer or answer.missing else None


async def _assess_drill(turn: Turn, lesson: Lesson, said: Say) -> Assessment:
    """What is to be read or asked may well be worded like a request, so a good try is never searched for one."""
    situation = turn.situation(lesson)
    return drills.as_marked(
        situation, said, await drills.good_try(turn.cast, situation, said) or await _assess_answer(turn, lesson, said)
    )


async def _assess_monologue(turn: Turn, lesson: Lesson, said: Say) -> Assessment:
    return await monologues.assess(turn.cast, turn.situation(lesson), said)


_ASSESSORS = {StageKind.ROLE_PLAY: _assess_answer, StageKind.OPEN: _assess_talk, StageKind.TALK: _assess_monologue}
_ASSESSORS |= {kind: _assess_drill for kind in StageKind if kind.is_drill}


async def decide(state: State, runtime: Runtime[Turn]) -> State:
    """Move on, stay or help? Correct now or later? Plain code decides."""
    turn, assessment = runtime.context, state["assessment"]
    if isinstance(turn.action, Say) and turn.action.quoted and assessment.intent is Intent.NOT_UNDERSTOOD:
        assessment = assessment.but(wish=Wish(call="translate"))  # which is about the quoted line, not the last
    decision = turn.decide(state["lesson"], assessment)
    return {"assessment": assessment, "decision": decision, "lesson": decision.lesson, "messages": decision.messages}


async def speak(state: State, runtime: Runtime[Turn]) -> State:
    """The role says its next line, or the tutor explains the last one."""
    turn, decision, lesson, messages = runtime.context, state["decision"], state["lesson"], state["messages"]
    situation = turn.situation(lesson)
    if decision.explains:
        messages += (await turn.cast.ask(lambda engine: engine.explain(situation)),)
    if decision.cue:
        cue = decision.cue
        text = cue.authored if cue.is_final else await turn.cast.speak(situation, cue, state["assessment"].draft)
        line = route.line_at(turn.scene, lesson, text.en, by_model=cue.by_model or text != cue.authored)
        if line.by_model and not text.zh and turn.preferences.as_asked(state["assessment"].aside).subtitles:
            text = await _with_chinese(turn, lesson, text)
        line = Line(text=line.text, by_model=line.by_model) if decision.ends else line.but(is_repeat=cue.stays)
        lesson, messages = role_memory.spoken(lesson, text, by_model=line.by_model), (*messages, line)
    return {"lesson": lesson, "messages": messages, "saved": lesson.model_dump(mode="json")}


async def _with_chinese(turn: Turn, lesson: Lesson, line: Text) -> Text:
    """For a line that was written before subtitles were asked for. The offline engine would only guess."""
    situation = turn.situation(lesson.but(last_line=line))
    explanation = await turn.cast.ask(lambda engine: engine.explain(situation))
    return line.but(zh=explanation.chinese) if turn.cast.model else line


async def sum_up(state: State, runtime: Runtime[Turn]) -> State:
    """The scene is over: say what to take away, and forget the dialogue."""
    turn, lesson, critique = runtime.context, state["lesson"], None
    if summary.deserves_critique(turn.scene, lesson):
        turn.cast.restart_clock()  # a review is the longest thing that a model writes
        critique = await turn.cast.ask(lambda engine: engine.critique(turn.situation(lesson)))
    completed = state["decision"].completes
    result = await asyncio.to_thread(summary.sum_up, turn.scene, lesson, completed=completed, critique=critique)
    if turn.scene.exam and any(not each.flaw for each in lesson.monologues.values()):
        turn.cast.restart_clock()
        situation = replace(turn.situation(lesson), explain_in=turn.preferences.report_language)
        result = result.but(opinion=await turn.cast.ask(lambda engine: engine.examine(situation)))
    return {"messages": (*state["messages"], result), "saved": None}


async def _after_speaking(state: State) -> Literal["sum_up", "__end__"]:
    return "sum_up" if state["decision"].ends else "__end__"


def lesson_graph() -> StateGraph[State, Turn]:
    graph = StateGraph(State, context_schema=Turn)
    graph.add_sequence([assess, decide, speak])
    graph.add_node(sum_up)
    graph.add_edge(START, "assess")
    graph.add_conditional_edges("speak", _after_speaking)
    graph.add_edge("sum_up", END)
    return graph
