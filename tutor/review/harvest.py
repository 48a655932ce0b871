"""What a finished scene gives to review: new cards, and the words that the learner has shown they know."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from scenarios.schema import Scene, StageKind, Task
from tutor.lesson.messages import Summary
from tutor.lesson.state import Credit, Lesson, task_for
from tutor.review.cards import Item, Phrase, Sentence, Sound, Word, key_of
from tutor.speech import Practice
from tutor.text.usage import uses
from tutor.text.words import has_mask, sentences, words

_SHORTEST_CONTEXT = 3
_LONGEST_PHRASE = 15
_WITH_HELP = (Credit.HELPED, Credit.COPIED)


def new_items(scene: Scene, lesson: Lesson, summary: Summary) -> list[Item]:
    """A word counts as missed only if the scene got as far as a task that has a use for it."""
    reached = [task_for(scene, key) for key, each in lesson.outcomes.items() if each.credit is not Credit.DROPPED]
    saw_it_all = summary.completed and len(reached) == len(lesson.outcomes)
    authored = {each: key_of(each) for task in scene.tasks for text in _texts(task) for each in sentences(text)}
    missed = [
        Word(text=word, gloss=gloss, example=_example(authored, word))
        for word, gloss in summary.words_missed.items()
        if words(word) and (saw_it_all or any(uses(text, word) for task in reached for text in _texts(task)))
    ]
    sayable = [each for each in lesson.corrections if not has_mask(each.said)]
    corrected = [Sentence(correction=each) for each in sayable if key_of(each.said) != key_of(each.mended)]
    return [*corrected, *_phrases(scene, lesson), *missed]


def _phrases(scene: Scene, lesson: Lesson) -> Iterator[Phrase]:
    played = [(stage, lesson.outcomes[stage.id].credit) for stage in scene.stages if stage.id in lesson.outcomes]
    for stage, credit in played:
        is_short = len(stage.passage) == 1 and len(words(stage.passage_text)) <= _LONGEST_PHRASE
        if stage.kind is StageKind.READ and credit is Credit.MISSED and is_short:
            yield Phrase(cue=stage.passage[0], examples=(stage.passage_text,))
        elif stage.kind is StageKind.ASK and credit is not Credit.ALONE:
            yield Phrase(cue=stage.goal, examples=tuple(each.en for each in stage.examples), frame=stage.frame)


def sounds_to_practise(practice: Iterable[Practice]) -> list[Item]:
    return [Sound(text=each.sounds.word) for each in practice]


def used_unaided(scene: Scene, lesson: Lesson, word: str) -> bool:
    """Whether it is in a message that had no hint, did not echo it from the question, and was not corrected for it."""
    if any(uses(mistake.wrong, word) for correction in lesson.corrections for mistake in correction.mistakes):
        return False
    asked_before = {said.text: line.text for line, said in pairwise(lesson.window) if line.speaker == "role"}
    helped = {key for key, each in lesson.outcomes.items() if each.hints or each.credit in _WITH_HELP}
    helped |= {*lesson.help.tasks} - lesson.outcomes.keys()
    answers = [(key, each.answer) for key, each in lesson.outcomes.items() if each.answer]
    return any(
        uses(text, word) and not uses(asked_before.get(text) or task_for(scene, key).line(lesson.level).en, word)
        for key, text in (*answers, *((each.task_key, each.text) for each in lesson.worded))
        if key not in helped
    )


def _example(keys_by_sentence: dict[str, str], word: str) -> str | None:
    """A sentence that has the word as it stands, with enough around it to suggest it."""
    wanted = f" {key_of(word)} "
    found = [sentence for sentence, key in keys_by_sentence.items() if wanted in f" {key} "]
    return max(found, key=lambda each: min(len(words(each)) - len(words(word)), _SHORTEST_CONTEXT), default=None)


def _texts(task: Task) -> Iterator[str]:
    return (text.en for text in (*task.examples, *task.lines.values()))
