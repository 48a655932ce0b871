"""The rules of an open stage. Nothing said in one can miss, so there are no failures and no ladder of hints."""

from dataclasses import replace

from scenarios.schema import Scene, StageKind
from scenarios.terms import LONGEST_TEXT, Text
from tutor.lesson.actions import Action, Adjust, AskHint, Say, Skip, Suggest, Wanted
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.messages import Aside, Hint, InEnglish, Message, Topic
from tutor.lesson.policy import credit, cue, hints, moves, role_memory, route
from tutor.lesson.policy.cue import Cue, Purpose
from tutor.lesson.policy.decision import Decision, Move
from tutor.lesson.policy.pitch import adjusted
from tutor.lesson.policy.repairs import Repair
from tutor.lesson.state import Attempt, Credit, Lesson
from tutor.lesson.talk import Response, Talk, name_of
from tutor.text.usage import likeness

ANSWERS_BEFORE_WRAP_UP, ANSWERS_BETWEEN_WRAP_UPS = 12, 20
MAX_ASKED = 80
MAX_DENIED = 40

_REPEAT_LIKENESS = 0.8
_STUCK = {Intent.HELP, Intent.NOT_UNDERSTOOD}
_NOT_THAT = (
    Text(en="Let's leave that aside.", zh="这个我们就不聊了。"),
    Text(en="I can't go along with that.", zh="这个我不能配合。"),
)
_GOING_ON = (Text(en="Now, back to my question.", zh="好，回到我的问题。"), Text(en="Let's go on.", zh="我们继续。"))


def question_wanted(scene: Scene, lesson: Lesson, action: Action, assessment: Assessment) -> Suggest | None:
    """What an engine must still be asked for, before this turn can be decided."""
    if scene.kind_of(lesson.step) is not StageKind.OPEN or assessment.response or assessment.wish:
        return None
    match action:
        case Suggest():
            return action
        case Skip() if scene.is_free:
            return Suggest(wanted=Wanted.QUESTION)
        case Adjust(asks_again=True):
            return Suggest(wanted=Wanted.EASIER)
        case Say() if lesson.last_line is None and assessment.intent is not Intent.DISTRESS:
            return Suggest()
    attempt, wants_hint = lesson.attempt, isinstance(action, AskHint) or assessment.intent is Intent.HELP
    has_had_that = (wants_hint and attempt.shown) or assessment.intent is Intent.NOT_UNDERSTOOD
    return Suggest(wanted=Wanted.EASIER) if attempt.hints and has_had_that else None


def respond(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment) -> Decision:
    if (response := assessment.response) is None:
        return _same_question(scene, lesson, cue.fresh(_NOT_THAT, lesson))
    if not lesson.attempt.hints and likeness(said.text, lesson.attempt.shown or "") >= _REPEAT_LIKENESS:
        return _resume(scene, lesson.but(attempt=Attempt()))  # they tried the English for their last answer
    if assessment.intent is not Intent.OFF_TOPIC:
        lesson = credit.note_language(scene, lesson, said.text, assessment)
    answers = lesson.talk.answers + assessment.met
    lesson = lesson.but(talk=lesson.talk.but(answers=answers, stuck=0 if assessment.met else lesson.talk.stuck))
    if not scene.is_free and answers and (answers >= scene.stage(lesson.step).turns or response.question is None):
        return _leave_stage(scene, lesson, said, response)
    decision = _go_on(scene, lesson, response)
    is_time = answers % ANSWERS_BETWEEN_WRAP_UPS == ANSWERS_BEFORE_WRAP_UP and assessment.met
    if scene.is_free and is_time and not decision.ends:
        return decision.led_by(Aside(topic=Topic.WRAP_UP), decision.lesson)
    return decision


def on_plea(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment) -> Decision:
    """Chinese that was understood is put into English in passing, and answered like any other message."""
    response, stuck = assessment.response, lesson.but(talk=lesson.talk.but(stuck=lesson.talk.stuck + 1))
    if response and assessment.intent is Intent.CHINESE:
        decision = _go_on(scene, role_memory.heard(stuck, said.text, assessment.established), response)
        if assessment.english and not decision.ends:
            given = decision.lesson.but(attempt=Attempt(shown=assessment.english))
            return decision.led_by(InEnglish(english=assessment.english, in_passing=True), given)
        words = assessment.word_help and assessment.word_help.but(example=None, in_passing=True)
        return decision.led_by(words, decision.lesson) if words and words.words else decision
    if assessment.intent not in _STUCK and assessment.english:
        lesson, english = hints.give_english(lesson, said.text, assessment.english, assessment.english_of)
        if response and lesson.last_line is None:
            decision = _go_on(scene, lesson, response)
            return decision.led_by(english.but(in_passing=True), decision.lesson)
        return Decision(lesson, Move.HINT, (english,))
    if response:
        return _go_on(scene, stuck, response)
    if assessment.word_help:
        return Decision(hints.give_words(stuck, assessment.word_help), Move.HINT, (assessment.word_help,))
    if assessment.intent is Intent.NOT_UNDERSTOOD:
        return Decision(stuck.but(attempt=Attempt(hints=1)), Move.HINT, explains=True)
    return _give_hint(scene, lesson, assessment)


def on_repair(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment, repair: Repair) -> Decision:
    return _resume(scene, lesson)


def on_command(scene: Scene, lesson: Lesson, action: AskHint | Adjust | Skip | Suggest, found: Assessment) -> Decision:
    if isinstance(action, AskHint):
        return _give_hint(scene, lesson, found)
    if isinstance(action, Adjust):
        lesson = adjusted(lesson, action.pitch)
        return _go_on(scene, lesson, found.response) if found.response else Decision(lesson, Move.STAY)
    return _skip(scene, lesson, found)


def _give_hint(scene: Scene, lesson: Lesson, assessment: Assessment) -> Decision:
    """A starter and an example at once. Anyone who is still stuck gets an easier question."""
    lesson, task = lesson.but(talk=lesson.talk.but(stuck=lesson.talk.stuck + 1)), lesson.task(scene)
    if assessment.response:
        return _go_on(scene, lesson, assessment.response)
    hint = Hint(asked=task.line(lesson.level), starter=task.starter, model_answer=task.model_answer)
    return Decision(lesson.but(attempt=Attempt(hints=1, shown=task.model_answer.en)), Move.HINT, (hint,))


def _skip(scene: Scene, lesson: Lesson, assessment: Assessment) -> Decision:
    """In a free talk, only the question. In a scene, the stage."""
    if assessment.response:
        return _go_on(scene, lesson, assessment.response)
    lesson = route.record(lesson.but(talk=Talk()), Credit.SKIPPED)
    return moves.go(scene, lesson, route.after_skip(scene, lesson), None)


def _resume(scene: Scene, lesson: Lesson) -> Decision:
    return _same_question(scene, lesson, cue.fresh(_GOING_ON, lesson))


def _go_on(scene: Scene, lesson: Lesson, response: Response) -> Decision:
    """The engine's reaction, and then its question, unless the learner is leaving."""
    if response.is_goodbye:
        line = response.reaction if response.by_model and response.reaction else scene.closing
        closing = _as_written(Purpose.CLOSE if scene.is_free else Purpose.FAREWELL, None, line, None, response.by_model)
        return Decision(lesson.but(left=not scene.is_free), Move.STAY, cue=closing, ends=True)
    if (question := response.question) is None or (question == lesson.task(scene) and not response.by_model):
        lesson = lesson.but(talk=lesson.talk.but(stuck=lesson.talk.stuck + 1))
        return _same_question(scene, lesson, response.reaction, by_model=response.by_model)
    talk = lesson.talk.but(
        question=question,
        asked=(*lesson.talk.asked, response.name or name_of(question))[-MAX_ASKED:],
        denied=tuple(dict.fromkeys((*lesson.talk.denied, *response.denied)))[-MAX_DENIED:],
        part=response.part,
        situation=response.situation,
    )
    lesson = lesson.but(talk=talk, step=response.topic or lesson.step, attempt=Attempt())
    asking = _as_written(Purpose.NEXT, lesson.step, question.line(lesson.level), response.reaction, response.by_model)
    asides: tuple[Message, ...] = (Aside(topic=Topic.NO_QUESTIONS),) if response.lacks_topic else ()
    return Decision(lesson, Move.ADVANCE, asides, asking)


def _leave_stage(scene: Scene, lesson: Lesson, said: Say, response: Response) -> Decision:
    done = route.record(lesson.but(talk=Talk()), credit.credit_for(lesson, said.text), said.text)
    onward = route.after_success(scene, done, Assessment(), said.text)
    if response.is_goodbye and onward:
        return _go_on(scene, lesson, response)
    reply = response.reaction if response.by_model else cue.joined(response.reaction, scene.stage(lesson.step).reply)
    decision = moves.go(scene, done, onward, None if response.is_goodbye else reply)
    return replace(decision, cue=decision.cue and decision.cue.but(is_final=True, by_model=response.by_model))


def _same_question(scene: Scene, lesson: Lesson, lead: Text | None, *, by_model: bool = False) -> Decision:
    line = lesson.task(scene).line(lesson.level)
    by_model = by_model or (lesson.last_line_by_model and lesson.talk.question is not None)
    return Decision(lesson, Move.STAY, cue=_as_written(Purpose.RESUME, lesson.step, line, lead, by_model))


def _as_written(purpose: Purpose, key: str | None, line: Text, lead: Text | None, by_model: bool) -> Cue:
    written = Cue(purpose=purpose, task_key=key, line=line, lead=lead, is_final=True, by_model=by_model)
    fits = max(len(written.authored.en), len(written.authored.zh or "")) <= LONGEST_TEXT
    return written if fits else written.but(lead=None)
