from copy import copy

import pytest

from scenarios.catalogue import load_catalogue
from scenarios.schema import Stage
from scenarios.terms import Level
from tests.support.rehearsal import Rehearsal
from tutor.engines.model.guard import WORDS_PER_SENTENCE
from tutor.text.words import has_chinese, sentences, words

LIBRARY = load_catalogue()
every_scene = pytest.mark.parametrize("scene", LIBRARY.scenes.values(), ids=LIBRARY.scenes)


def test_the_library_is_sound_and_spans_the_levels():
    assert LIBRARY.faults == ()
    assert len(LIBRARY.scenes) >= 16
    assert {scene.level for scene in LIBRARY.scenes.values()} == set(Level)
    assert sum(scene.easiest_level is Level.A1 for scene in LIBRARY.scenes.values()) >= 7


@every_scene
def test_a_scene_is_complete(scene):
    assert 5 <= len(scene.stages) <= 8
    assert scene.events or any(stage.branches for stage in scene.stages)
    for task in scene.tasks:
        assert len(task.lines) >= 2
        assert all(has_chinese(text.zh) for text in (task.goal, task.model_answer, *task.lines.values()))
        for level, line in task.lines.items():
            assert max(len(words(sentence)) for sentence in sentences(line.en)) <= WORDS_PER_SENTENCE[level]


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
        assert 1 <= len(sentences(each.line)) <= 4
        assert not has_chinese(each.line)
    return [end for each in onward for end in paths(each)]


@every_scene
def test_every_path_can_be_played_to_its_end(scene):
    ends = []
    for chance in (0, 1):
        events = [event.but(chance=chance) for event in scene.events]
        certain = scene.but(events=events)
        ends += [end for level in (scene.easiest_level, Level.C1) for end in paths(Rehearsal(certain, level))]
    assert all(end.summary.completed for end in ends)
    assert {step for end in ends for step in end.lesson.outcomes} >= set(scene.steps)
