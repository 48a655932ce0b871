"""What a learner has earned: a goal, target words and patterns, and now and then a word of praise."""

import re
from difflib import get_close_matches

from scenarios.schema import Scene, Stage, Task
from scenarios.terms import Level
from tutor.lesson.actions import Say
from tutor.lesson.assessment import Assessment, Failure, Intent, mend
from tutor.lesson.messages import Merit, Praise
from tutor.lesson.policy.repairs import was_accepted
from tutor.lesson.state import Credit, Lesson, Phrasing, Worded
from tutor.text.usage import content_words, follows, is_one_of, likeness, used_in
from tutor.text.words import has_chinese, plain, sentences, without_masks, words

MAX_PHRASINGS = 12
MAX_WORDED = 40
_COPY_LIKENESS = 0.8
_TYPO_LIKENESS = 0.6
_TURNS_BETWEEN_PRAISE = 3
_CLOCK_TIME = re.compile(r"\d+[:.]\d\d\b")
_NEGATIVE = re.compile(r"\b(?:no|not|never|nothing|cannot|dont|\w+n't)\b", re.IGNORECASE)


def is_copy(lesson: Lesson, text: str) -> bool:
    """Of the English given for this task, or, if it has all the same content, of any that they have seen."""
    said = set(words(text))
    given = [each for each in lesson.help.english if said.issuperset(content_words(each))]
    return any(likeness(text, each) >= _COPY_LIKENESS for each in (lesson.attempt.shown or "", *given))


def honour_examples(scene: Scene, lesson: Lesson, text: str, assessment: Assessment) -> Assessment:
    """The scene's own examples, and the model answer once shown, are right whatever an engine thinks."""
    task = lesson.task(scene)
    branches = task.branches if isinstance(task, Stage) else ()
    taken = [n for n, branch in enumerate(branches) if is_one_of(text, (each.en for each in branch.examples))]
    repeated = lesson.attempt.shown == task.model_answer.en and likeness(text, task.model_answer.en) >= _COPY_LIKENESS
    is_example = bool(taken) or is_one_of(text, (example.en for example in task.examples))
    if assessment.intent is Intent.CHINESE or lesson.attempt.asked_about:  # "Yes" then answers another question
        return assessment
    # Near enough may still differ in the word that matters: "the fish" for "the steak".
    if not (is_example or (repeated and not assessment.departure and _same_content(text, task.model_answer.en))):
        return assessment
    elsewhere = {name: branch for name, branch in assessment.branches.items() if name != lesson.step}
    return assessment.but(
        intent=Intent.ANSWER,
        met=True,
        is_doubtful=False,
        failure=None,
        departure=None,
        branches=elsewhere | ({lesson.step: taken[0]} if taken else {}),
        mistakes=() if is_example else assessment.mistakes,
    )


def _same_content(text: str, other: str) -> bool:
    """But for typing slips."""
    wanted = content_words(other)
    return all(get_close_matches(word, wanted, cutoff=_TYPO_LIKENESS) for word in content_words(text))


def honour_triggers(scene: Scene, lesson: Lesson, text: str, assessment: Assessment) -> Assessment:
    """Saying that the passport is lost sets off its surprise, but does not also hand it over."""
    triggers = [each for event in scene.events if event.id == assessment.event for each in event.triggers]
    as_trigger = max((likeness(text, each.en) for each in triggers), default=0)
    if as_trigger < _COPY_LIKENESS:
        return assessment
    as_answer = max(likeness(text, each.en) for each in lesson.task(scene).examples)
    return assessment.but(met=False) if as_trigger > as_answer else assessment


def credit_for(lesson: Lesson, text: str, later_stage: str | None = None) -> Credit:
    """For meeting the current task with this text, or a stage that has not been asked yet."""
    text = _for_this_goal(lesson, text, later_stage)
    if is_copy(lesson, text):
        return Credit.COPIED
    was_helped = (later_stage or lesson.task_key) in lesson.help.tasks or (lesson.attempt.hints and not later_stage)
    quotes_us = any(len(content_words(each)) > 1 and follows(text, each) for each in lesson.help.english)
    return Credit.HELPED if was_helped or quotes_us else Credit.ALONE


def _for_this_goal(lesson: Lesson, text: str, later_stage: str | None) -> str:
    """Without sentences that repeat help for another goal, if there are any others."""
    elsewhere = [each.mended for each in lesson.corrections if was_accepted(lesson, each)]
    elsewhere += sentences(lesson.attempt.shown or "") if later_stage else []
    own = (each for each in sentences(text) if not any(follows(each, other) for other in elsewhere))
    return " ".join(own) or text


def note_language(scene: Scene, lesson: Lesson, text: str, assessment: Assessment) -> Lesson:
    """Records the target language in a message. Copying the tutor shows no mastery, so it records none."""
    if is_copy(lesson, text):
        return lesson
    vocabulary = scene.vocabulary.must | scene.vocabulary.bonus
    if not (assessment.met or assessment.intent is Intent.QUESTION):
        vocabulary = scene.vocabulary.must  # a bonus word is praised, so it must have served a purpose
    mended = mend(text, assessment.mistakes)  # a word or a pattern that had to be corrected away was not used well
    text_in_words = _CLOCK_TIME.sub("…", text)  # "8:30" shows no "half past"
    new_words = used_in(mended, used_in(text_in_words, (word for word in vocabulary if word not in lesson.words_used)))
    unused = (each.en for each in scene.patterns if each.en not in lesson.patterns_used)
    patterns = [each for each in unused if follows(text_in_words, each) and follows(mended, each)]
    better = assessment.more_natural
    phrasings = [Phrasing(said=text, better=better)] if better and not is_one_of(text, [better]) else []
    return lesson.but(
        words_used=(*lesson.words_used, *new_words),
        patterns_used=(*lesson.patterns_used, *patterns),
        phrasings=(*lesson.phrasings, *phrasings)[-MAX_PHRASINGS:],
    )


def note_worded(lesson: Lesson, said: Say, assessment: Assessment) -> Lesson:
    """Keeps what can show, when the scene ends, how much English was used and which grammar."""
    is_english = assessment.met or assessment.mistakes or assessment.intent is not Intent.OFF_TOPIC
    is_repeat = any(each.text == said.text for each in lesson.worded)
    if not assessment.checked and has_chinese(said.text) and (used := len(words(without_masks(said.text)))) > 1:
        return lesson.but(earlier_messages=lesson.earlier_messages + 1, earlier_words=lesson.earlier_words + used)
    if not (assessment.checked and is_english) or is_repeat or is_copy(lesson, said.text):
        return lesson
    worded = Worded(text=said.text, spoken=said.spoken, task_key=lesson.task_key)
    every = (*lesson.worded, worded)
    dropped = [len(words(without_masks(each.text))) for each in every[:-MAX_WORDED]]
    return lesson.but(
        worded=every[-MAX_WORDED:],
        earlier_messages=lesson.earlier_messages + len(dropped),
        earlier_words=lesson.earlier_words + sum(dropped),
    )


def earned_praise(scene: Scene, before: Lesson, after: Lesson, text: str, assessment: Assessment) -> Praise | None:
    """Praise for a faultless answer that did something particular, and not too often."""
    task, credit = before.task(scene), credit_for(before, text)
    is_faultless = assessment.checked and not (assessment.seems_faulty or assessment.is_doubtful)
    if scene.kind_of(before.step).is_drill:  # which has its verdict
        return None
    if not (assessment.met and is_faultless) or assessment.departure or _turns_down(task, text):
        return None
    if credit is Credit.COPIED or any(after.turns - turn < _TURNS_BETWEEN_PRAISE for turn in before.praised_turns):
        return None
    bonus = [word for word in after.words_used[len(before.words_used) :] if word in scene.vocabulary.bonus]
    patterns = after.patterns_used[len(before.patterns_used) :]
    if bonus:
        return praise(after, Merit.BONUS_WORD, bonus[0])
    if patterns and credit is Credit.ALONE and after.level.rank <= Level.B1.rank and before.outcomes:
        return praise(after, Merit.PATTERN, patterns[0])
    struggled = set(before.attempt.failures) != {Failure.OFF_TOPIC} and before.attempt.hints > 0
    if struggled and _takes_up_the_hint(task, text) and after.level.rank <= Level.A2.rank and not before.praised_turns:
        return praise(after, Merit.PERSISTED)
    return None


def _turns_down(task: Task, text: str) -> bool:
    """A no may let the scene go on, but where the task does not expect one, it is nothing to cheer."""
    return bool(_NEGATIVE.search(plain(text))) and not any(_NEGATIVE.search(each.en) for each in task.examples)


def _takes_up_the_hint(task: Task, text: str) -> bool:
    """Never with a negative of their own, as a refusal may borrow the hint's words."""
    if _NEGATIVE.search(plain(text)):
        return any(likeness(text, each.en) >= _COPY_LIKENESS for each in task.examples)
    offered = content_words(" ".join([*task.keywords, *(each.en for each in task.examples)]))
    return follows(text, task.starter.en) or bool(used_in(text, offered))


def praise(lesson: Lesson, merit: Merit, about: str = "") -> Praise:
    return Praise(merit=merit, about=about, variant=lesson.seed + len(lesson.praised_turns))
