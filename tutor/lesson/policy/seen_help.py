"""Help once seen stays seen: it outlasts an undo, an edit, a detour and a fresh start of the scene."""

import re
from collections.abc import Iterable, Sequence

from scenarios.schema import Scene
from tutor.lesson.messages import Message, MovedOn, Note, NoteStyle
from tutor.lesson.policy.corrections import withdraw
from tutor.lesson.policy.pitch import adjusted, pitch_of
from tutor.lesson.state import Help, Lesson
from tutor.text.usage import follows
from tutor.text.words import plain, sentences, words

MAX_SENTENCES = 60
MIN_WORDS = 3
"""Anyone might think of “Yes, please” for themselves."""

_ENGLISH = re.compile(r"(?:[A-Za-z0-9 ,.'!?$%-]|:(?=\d))+")


def after_turn(before: Lesson, after: Lesson, messages: Iterable[Message], answer: str) -> Lesson:
    """With the help that this turn gave. `answer` is the message, if it was a try at the goal."""
    tasks, english = [], []
    if after.attempt.hints:
        tasks.append(after.task_key)
        english.append(after.attempt.shown or "")
    for message in messages:
        if isinstance(message, MovedOn):
            tasks.append(before.task_key)
            english.append(message.model_answer.en)
        elif isinstance(message, Note):
            tasks += [before.task_key] if message.correction.said in answer else []
            english += [message.correction.mended] if message.style is not NoteStyle.PROMPT else []
    return with_help(after, tasks, english)


def english_in(pieces: Iterable[str], but_for: str) -> list[str]:
    """The English sentences in an answer, but for those that it quotes from the question."""
    found = (each for piece in pieces for run in _ENGLISH.findall(plain(piece)) for each in sentences(run))
    return [each for each in found if not follows(but_for, each)]


def after_undoing(lesson: Lesson, undone: Lesson) -> Lesson:
    """An error that was pointed out stays too, unless it was spoken, and so may have been misheard."""
    was_noted = undone.turns > lesson.turns and undone.turns in undone.noted_turns
    noted, known = undone.to_mend if was_noted else None, {each.said for each in lesson.corrections}
    if noted and noted.said not in known and not any(each.spoken and noted.said in each.text for each in undone.worded):
        lesson = lesson.but(corrections=(*lesson.corrections, noted))
    for correction in undone.disputed:
        lesson = withdraw(lesson, correction.said)
    lesson = adjusted(lesson, pitch_of(undone))
    return lesson.but(help=undone.help, disputed=undone.disputed)


def for_next_play(scene: Scene, lesson: Lesson, *, finished: bool) -> Help:
    """Of the English, only the scene's own, as the rest is dialogue. Hints are forgotten once it has been finished."""
    own = {each for task in scene.tasks for example in task.examples for each in sentences(example.en)}
    english = tuple(each for each in lesson.help.english if each in own)
    return Help(tasks=() if finished else lesson.help.tasks, english=english)


def with_help(lesson: Lesson, tasks: Sequence[str] = (), english: Sequence[str] = ()) -> Lesson:
    new = [each for text in english for each in sentences(text) if len(words(each)) >= MIN_WORDS]
    seen = Help(
        tasks=tuple(dict.fromkeys((*lesson.help.tasks, *tasks))),
        english=tuple(dict.fromkeys((*lesson.help.english, *new)))[-MAX_SENTENCES:],
    )
    return lesson.but(help=seen)
