"""The rules of `read`, `answer` and `ask`. No role is played: each try is marked, and a miss gets one more."""

from dataclasses import replace
from itertools import takewhile

from scenarios.schema import Scene, Stage, StageKind
from scenarios.terms import Text
from tutor.lesson.actions import Adjust, AskHint, Say, Skip, Suggest
from tutor.lesson.assessment import Assessment, Failure, Intent
from tutor.lesson.messages import Aside, Explanation, Hint, Marked, Message, Topic
from tutor.lesson.policy import credit, cue, hints, moves, route
from tutor.lesson.policy.cue import Purpose
from tutor.lesson.policy.decision import Decision, Move
from tutor.lesson.policy.repairs import Repair
from tutor.lesson.reading import Reading
from tutor.lesson.state import Credit, Lesson
from tutor.text.usage import follows
from tutor.text.words import words

TRIES = 2


def respond(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment) -> Decision:
    stage, attempt, reading = scene.stage(lesson.step), lesson.attempt, assessment.reading
    if reading is None and not assessment.met and _is_no_try(lesson, said, assessment):
        return ask_again(scene, lesson.but(attempt=attempt.but(excused=attempt.excused + said.out_of_step)))
    if stage.kind is StageKind.READ and reading is None and not said.spoken:
        return Decision(lesson, Move.STAY, (Aside(topic=Topic.NOT_THE_TEXT),))
    if stage.kind is StageKind.ASK and assessment.intent is Intent.OFF_TOPIC and not (scene.test or said.spoken):
        return ask_again(scene, lesson, Aside(topic=Topic.NO_TRY))
    points = tuple(range(len(stage.points)) if assessment.met else sorted({*attempt.points, *assessment.points}))
    lesson = lesson.but(attempt=attempt.but(points=points, reading=reading or attempt.reading))
    if reading and reading.has_more:
        return Decision(lesson, Move.STAY, (marked(lesson, lesson.step),))
    if _is_met(stage, assessment, points):
        lesson = credit.note_language(scene, lesson, said.text, assessment) if reading is None else lesson
        return _settle(scene, lesson, _credit(stage, lesson, reading), said.text, assessment)
    if said.is_unclear and not scene.test and not attempt.excused:
        return ask_again(scene, lesson.but(attempt=attempt.but(excused=1)), Aside(topic=Topic.UNCLEAR_NOTE))
    failures = (*attempt.failures, assessment.failure or Failure.MISUNDERSTOOD)
    lesson = lesson.but(attempt=lesson.attempt.but(failures=failures))
    if scene.test or len(failures) >= TRIES:
        return _settle(scene, lesson, Credit.MISSED, said.text, assessment)
    return _another_try(scene, lesson, marked(lesson, lesson.step).but(reading=reading), said.text)


def on_plea(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment) -> Decision:
    """An answer in Chinese gets its English. Mere Chinese answers no `ask`, so that gets a way to begin."""
    kind, lacking = scene.kind_of(lesson.step), assessment.word_help
    if assessment.intent is Intent.CHINESE and kind is StageKind.READ:
        return Decision(lesson, Move.STAY, (Aside(topic=Topic.NOT_THE_TEXT),))
    if assessment.intent is Intent.CHINESE and kind is StageKind.ASK and not words(said.text):
        return _give_hint(scene, lesson)
    if assessment.intent is not Intent.HELP and assessment.english:
        lesson, english = hints.give_english(lesson, said.text, assessment.english, assessment.english_of)
        return Decision(lesson, Move.HINT, (english,))
    if lacking and lacking.words:
        lacking = lacking.but(starter=None, example=None)  # which would give the answer away
        return Decision(hints.give_words(lesson, lacking), Move.HINT, (lacking,))
    if assessment.intent is Intent.CHINESE and kind is StageKind.ANSWER:
        return Decision(lesson, Move.STAY, (Aside(topic=Topic.ENGLISH_ONLY),))
    return explain(scene, lesson) if assessment.intent is Intent.NOT_UNDERSTOOD else _give_hint(scene, lesson)


def on_repair(scene: Scene, lesson: Lesson, said: Say, assessment: Assessment, repair: Repair) -> Decision:
    is_for_this = assessment.met or assessment.reading
    return respond(scene, lesson, said, assessment) if is_for_this else ask_again(scene, lesson)


def on_command(scene: Scene, lesson: Lesson, action: AskHint | Adjust | Skip | Suggest, found: Assessment) -> Decision:
    if isinstance(action, AskHint):
        return _give_hint(scene, lesson, action.tried, with_answer=action.with_answer)
    if isinstance(action, Adjust):
        return moves.adjust(scene, lesson, action)
    return _settle(scene, lesson, Credit.MISSED if lesson.attempt.reading else Credit.SKIPPED, None, found)


def explain(scene: Scene, lesson: Lesson) -> Decision:
    """The text with its Chinese. An `ask` has only its cue, which is in Chinese already."""
    stage = scene.stage(lesson.step)
    if stage.kind is StageKind.ASK:
        return _give_hint(scene, lesson)
    helped = lesson.attempt.but(hints=max(lesson.attempt.hints, stage.kind is StageKind.ANSWER or stage.by_heart))
    return Decision(lesson.but(attempt=helped), Move.HINT, (_text(scene, lesson, with_chinese=True),))


def ask_again(scene: Scene, lesson: Lesson, *messages: Message) -> Decision:
    return Decision(lesson, Move.STAY, messages, cue.ask(scene, lesson, Purpose.RESUME))


def marked(lesson: Lesson, key: str) -> Marked:
    """A task as it was settled, or the current one as it stands."""
    outcome = lesson.outcomes.get(key)
    found = outcome or lesson.attempt
    return Marked(
        key=key,
        credit=outcome.credit if outcome else None,
        answer=outcome.answer if outcome else None,
        points=found.points,
        reading=found.reading,
    )


def _is_no_try(lesson: Lesson, said: Say, assessment: Assessment) -> bool:
    """A greeting, or a message that was sent before this task could be seen."""
    return assessment.intent is Intent.PLEASANTRY or (said.out_of_step and not lesson.attempt.excused)


def _is_met(stage: Stage, assessment: Assessment, points: tuple[int, ...]) -> bool:
    """A second try need only add the points that the first one lacked."""
    if stage.kind is StageKind.READ:
        return assessment.reading is not None and assessment.reading.is_good
    return assessment.met or 0 < len(stage.points) == len(points) > len(assessment.points)


def _credit(stage: Stage, lesson: Lesson, reading: Reading | None) -> Credit:
    if reading:
        has_seen_it = stage.by_heart and (lesson.attempt.hints or lesson.attempt.failures)
        return Credit.TYPED if reading.typed else Credit.HELPED if has_seen_it else Credit.ALONE
    if lesson.attempt.shown:
        return Credit.COPIED
    return Credit.HELPED if lesson.attempt.hints or lesson.step in lesson.help.tasks else Credit.ALONE


def _settle(scene: Scene, lesson: Lesson, earned: Credit, answer: str | None, assessment: Assessment) -> Decision:
    key, lesson = lesson.step, route.record(lesson, earned, answer)
    reply = scene.stage(key).reply if assessment.met and not scene.test else None
    messages: tuple[Message, ...] = (marked(lesson, key).but(has_errors=bool(assessment.mistakes)),)
    if earned is Credit.TYPED and not scene.test:
        lesson, shown = _past_the_phrases(scene, lesson)
        messages += shown
    return replace(moves.go(scene, lesson, route.after_skip(scene, lesson), reply), messages=messages)


def _past_the_phrases(scene: Scene, lesson: Lesson) -> tuple[Lesson, tuple[Message, ...]]:
    """Copying teaches little, so someone who types is shown the rest at once, before being asked for them."""
    _, *ahead = scene.ahead(scene.stage(lesson.step))
    phrases = list(takewhile(lambda stage: stage.kind is StageKind.READ, ahead))
    if not phrases or [each.kind for each in ahead[len(phrases) :][:1]] != [StageKind.ASK]:
        return lesson, ()
    for stage in phrases:
        lesson = route.record(lesson.but(step=stage.id), Credit.DROPPED)
    texts = [text for stage in phrases for text in stage.passage]
    chinese = "\n".join(each.zh for each in texts if each.zh) or None
    shown = Explanation(line="\n".join(each.en for each in texts), chinese=chinese, goal=None)
    return lesson, (Aside(topic=Topic.NO_NEED_TO_TYPE), shown)


def _another_try(scene: Scene, lesson: Lesson, verdict: Marked, tried: str) -> Decision:
    """An `ask` gets its first words, and an `answer` is played again."""
    kind = scene.kind_of(lesson.step)
    if kind is StageKind.ANSWER:
        return ask_again(scene, lesson, verdict)
    if kind is StageKind.ASK:
        hinted = _give_hint(scene, lesson, tried)
        return hinted.led_by(verdict, hinted.lesson)
    kept = None if verdict.reading else lesson.attempt.reading  # another text leaves a half-read passage as it was
    return Decision(lesson.but(attempt=lesson.attempt.but(reading=kept)), Move.STAY, (verdict,))


def _give_hint(scene: Scene, lesson: Lesson, tried: str = "", *, with_answer: bool = False) -> Decision:
    """First the hidden text or the opening words, and then the answer. A reading is modelled again."""
    stage, attempt = scene.stage(lesson.step), lesson.attempt
    if stage.kind is StageKind.READ:
        return explain(scene, lesson) if stage.by_heart else ask_again(scene, lesson)
    first = _text(scene, lesson, with_chinese=False) if stage.kind is StageKind.ANSWER else _start(stage, tried)
    if first and not ((attempt.hints or with_answer) and stage.has_model_answer):
        return Decision(lesson.but(attempt=attempt.but(hints=1)), Move.HINT, (first,))
    shown = attempt.but(hints=attempt.hints + 1, shown=stage.model_answer.en)
    return Decision(lesson.but(attempt=shown), Move.HINT, (Hint(model_answer=stage.model_answer),))


def _start(stage: Stage, tried: str) -> Hint | None:
    """Opening words that go beyond what they have tried. None if only the whole answer would."""
    said = stage.model_answer.en.split()
    written = [stage.starter] if any(map(str.isalpha, stage.starter.en)) else []
    openings = [Text(en=f"{' '.join(said[:count]) or said[0][0]} ...") for count in range(len(said) // 2, len(said))]
    return next((Hint(starter=each) for each in written + openings if not follows(tried, each.en)), None)


def _text(scene: Scene, lesson: Lesson, *, with_chinese: bool) -> Explanation:
    stage = scene.stage(lesson.step)
    texts = stage.passage if stage.kind is StageKind.READ else (*scene.passage_for(stage), stage.line(lesson.level))
    chinese = "".join(each.zh or "" for each in texts) if with_chinese else ""
    return Explanation(line=" ".join(each.en for each in texts), chinese=chinese or None, goal=None)
