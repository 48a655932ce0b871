"""Help for a learner who is stuck: the hint ladder, English for their Chinese, and coaching."""

from collections import Counter

from scenarios.schema import Scene, Task
from tutor.lesson.assessment import Failure, WordHelp
from tutor.lesson.messages import Coaching, Hint, InEnglish
from tutor.lesson.plain_intents import asked_phrase
from tutor.lesson.state import Lesson
from tutor.text.usage import content_words
from tutor.text.words import words

GOAL, STARTER, KEYWORDS, MODEL_ANSWER = 1, 2, 3, 4
FAILURES_BEFORE_HINT = 2
FAILURES_BEFORE_COACHING = 3

_RUNG_FOR = {
    Failure.OFF_TOPIC: GOAL,
    Failure.MISUNDERSTOOD: GOAL,
    Failure.INCOMPLETE: STARTER,
    Failure.LANGUAGE: KEYWORDS,
}


def climb(scene: Scene, lesson: Lesson, failure: Failure | None = None, least: int = GOAL) -> tuple[Lesson, Hint]:
    """The next rung, or a higher one if that is what this failure calls for."""
    task = lesson.task(scene)
    rung = max(lesson.attempt.hints + 1, _RUNG_FOR[failure] if failure else least)
    hint = Hint(
        goal=task.goal,
        failure=failure,
        asked=task.line(lesson.level) if rung == least else None,
        starter=task.starter if STARTER <= rung < MODEL_ANSWER else None,
        keywords=keywords(task) if rung == KEYWORDS else (),
        model_answer=task.model_answer if rung >= MODEL_ANSWER else None,
    )
    shown = task.model_answer.en if hint.model_answer else lesson.attempt.shown
    return lesson.but(attempt=lesson.attempt.but(hints=rung, shown=shown)), hint


def keywords(task: Task) -> tuple[str, ...]:
    in_starter = words(task.starter.en)
    from_examples = content_words(" ".join(example.en for example in task.examples))
    return task.keywords or tuple(word for word in from_examples if word not in in_starter)[:4]


def give_english(lesson: Lesson, text: str, english: str, phrase: str | None) -> tuple[Lesson, InEnglish]:
    # A phrase still has to be built into a sentence, so only a whole sentence counts as given.
    is_sentence = not (phrase or asked_phrase(text)) or english[-1] in ".?!"
    attempt = lesson.attempt.but(
        hints=max(lesson.attempt.hints, GOAL), shown=english if is_sentence else lesson.attempt.shown
    )
    return lesson.but(attempt=attempt), InEnglish(english=english, phrase=phrase)


def give_words(lesson: Lesson, given: WordHelp) -> Lesson:
    shown = given.example.en if given.example else lesson.attempt.shown
    return lesson.but(attempt=lesson.attempt.but(hints=max(lesson.attempt.hints, GOAL), shown=shown))


def coach(scene: Scene, lesson: Lesson) -> tuple[Lesson, Coaching]:
    task = lesson.task(scene)
    coaching = Coaching(goal=task.goal, failure=commonest(lesson.attempt.failures), model_answer=task.model_answer)
    return lesson.but(attempt=lesson.attempt.but(hints=MODEL_ANSWER, shown=task.model_answer.en)), coaching


def commonest(failures: tuple[Failure, ...]) -> Failure:
    """Of equally common reasons, the latest."""
    return Counter(reversed(failures)).most_common(1)[0][0]
