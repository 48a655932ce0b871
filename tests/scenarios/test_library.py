"""Every scene and course that ships. Nothing here needs a model, so that it stays quick as the library grows."""

import re
from collections import Counter
from copy import copy

import pytest

from bots.chat.drawing import is_drawable
from scenarios.catalogue import load_catalogue
from scenarios.likeness import lookalikes
from scenarios.schema import Stage, StageKind
from scenarios.terms import Level, bare
from tests.support.rehearsal import Rehearsal
from tutor.engines.model.guard import WORDS_PER_SENTENCE, approve
from tutor.engines.protocol import Situation, Tally
from tutor.lesson.plain_intents import screen
from tutor.questions import queries
from tutor.questions.plain_questions import stands_alone
from tutor.text.decency import is_unfit_for_role
from tutor.text.figures import in_words
from tutor.text.words import has_chinese, sentences, words

LIBRARY = load_catalogue()
ROLE_PLAYS = [each.scene_id for each in LIBRARY.browsable]
IN_COURSES = [name for name in LIBRARY.listings if name in ROLE_PLAYS or name in LIBRARY.course_of]

every_role_play = pytest.mark.parametrize("scene", ROLE_PLAYS, indirect=True)
every_scene = pytest.mark.parametrize("scene", IN_COURSES, indirect=True)


@pytest.fixture
def scene(request):
    return LIBRARY.scenes[request.param]


def test_the_library_is_sound_and_spans_the_levels():
    assert [str(fault) for fault in LIBRARY.faults] == []
    assert {each.level for each in LIBRARY.browsable} == set(Level)
    assert sum(each.easiest_level is Level.A1 for each in LIBRARY.browsable) >= 7


def test_no_scene_is_another_with_the_nouns_swapped():
    assert [each.en for each in lookalikes(each.scene for each in LIBRARY.browsable)] == []


def test_no_two_scenes_share_a_title():
    titles = Counter(title for each in LIBRARY.listings.values() for title in set(each.bare_titles))
    assert [title for title, count in titles.items() if count > 1] == []


@pytest.mark.parametrize("course", LIBRARY.courses.values(), ids=LIBRARY.courses)
def test_a_course_is_complete(course):
    levels = [unit.level.rank for unit in course.units]
    assert levels == sorted(levels)
    assert course.level is course.units[0].level
    assert min(Counter(map(has_chinese, course.reasons))[each] for each in (True, False)) >= 5
    assert has_chinese(course.title.zh) and has_chinese(course.about.zh)
    played = [name for unit in course.units for name in unit.scenes]
    assert len(set(played)) == len(played)
    for unit in course.units:
        assert len(unit.phrases) in (4, 5) and len(unit.scenes) in (2, 3) and len(unit.check) >= 5
        assert all(has_chinese(each.zh) for each in (unit.title, unit.can_do, *unit.phrases))
        assert all(map(is_drawable, f"{unit.title.zh}{unit.can_do.zh}{course.title.zh}"))
        assert {stage.kind for stage in unit.check} <= {StageKind.ASK, StageKind.ANSWER, StageKind.TALK}
        assert [name for name in unit.scenes if LIBRARY.listings[name].easiest_level.rank > unit.level.rank] == []


@every_role_play
def test_a_role_play_is_complete(scene):
    assert 5 <= len(scene.stages) <= 8
    assert scene.events or any(stage.branches for stage in scene.stages)
    assert "?" not in scene.closing.en  # nobody could answer it
    for text in (scene.title, scene.setting, scene.roles.agent.name, scene.stages[0].line(scene.level)):
        assert all(map(is_drawable, text.en + (text.zh or "")))
    for task in scene.tasks:
        assert len(task.lines) >= 2
        assert all(has_chinese(text.zh) for text in (task.goal, task.model_answer, *task.lines.values()))
        for level, line in task.lines.items():
            assert max(len(words(sentence)) for sentence in sentences(line.en)) <= WORDS_PER_SENTENCE[level], line.en


@every_scene
def test_no_right_answer_is_taken_for_something_else(scene):
    """Both engines meet a task's own example, so long as it reaches them as an answer."""
    for task in scene.tasks:
        right = [each.en for each in task.examples]
        assert [each for each in task.wrong if bare(each) in map(bare, right)] == []
        assert [each for each in right for line in task.lines.values() if screen(each, line.en, task)] == []
    said = [each for task in scene.tasks for each in task.examples]
    said += [each for answer in scene.answers for each in answer.questions if "mean" not in each.en]
    texts = [text for each in said for text in (each.en, each.zh) if text]
    is_role_play = scene.scene_id in ROLE_PLAYS
    assert [text for text in texts if is_role_play and stands_alone(text, queries.read(text))] == []


@every_scene
def test_a_scene_is_fit_to_be_said_aloud(scene):
    assert not is_unfit_for_role(scene.model_dump_json())
    spoken = [line.en for task in scene.tasks for line in (*task.lines.values(), *task.examples)]
    assert [line for line in spoken if re.search(r"[\d$£€¥%]", line) and re.search(r"[\d$£€¥%]", in_words(line))] == []


@every_role_play
def test_a_model_may_say_the_scenes_own_lines_in_place_of_each_other(scene):
    for step in scene.steps.values():
        play = Rehearsal(scene, Level.C1, stage=step.id)
        situation, lines = Situation(scene, play.lesson, "en", Tally()), [line.en for line in step.lines.values()]
        assert [approve(line, situation, play.decision.cue) for line in lines] == lines


def paths(play):
    """Every way on from here, as the plays at its end."""
    if play.stage is None:
        return [play]
    task = play.lesson.task(play.scene)
    branches = task.branches if isinstance(task, Stage) else ()
    answers = [task.model_answer, *(branch.examples[0] for branch in branches)]
    onward = [copy(play).says(answer.en) for answer in answers]
    for each in onward:
        assert each.decision.move == "advance"
        assert 1 <= len(sentences(each.line)) <= 4, each.line
        assert not has_chinese(each.line)
    return [end for each in onward for end in paths(each)]


@every_role_play
def test_every_path_can_be_played_to_its_end_at_each_level(scene):
    ends, levels = [], {level for task in scene.tasks for level in task.lines}
    for chance in (0, 1):
        certain = scene.but(events=[event.but(chance=chance) for event in scene.events])
        ends += [end for level in levels for end in paths(Rehearsal(certain, level))]
    assert all(end.summary.completed for end in ends)
    assert {step for end in ends for step in end.lesson.outcomes} >= set(scene.steps)


@pytest.mark.parametrize("scene", [name for name in IN_COURSES if name not in ROLE_PLAYS], indirect=True)
def test_a_lesson_can_be_finished_and_a_check_passed(scene):
    play = Rehearsal(scene, scene.level).plays_through()
    assert play.summary.completed
    assert play.summary.passed is (True if scene.test else None)
