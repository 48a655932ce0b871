"""A model is told where each finding leads. Wherever that is untrue, the learner waits for a second call."""

from random import Random

import pytest

from scenarios.schema import END, STAY, StageKind
from tests.support.library import small_catalogue
from tutor.lesson.actions import Begin, Preferences, Say
from tutor.lesson.policy.decide import decide, new_lesson
from tutor.lesson.policy.ways import name_of, ways_from

SAID = Say(text="Zebras, probably")


@pytest.mark.parametrize("seed", range(4))
def test_the_policy_goes_the_way_that_was_told(seed):
    random, checked = Random(seed), 0
    for scene in random.sample(list(small_catalogue().scenes.values()), 6):
        lesson = new_lesson(scene, Begin(level=scene.level, seed=seed))
        while scene.kind_of(lesson.step) is StageKind.ROLE_PLAY and lesson.turns < 12:
            ways = ways_from(scene, lesson, SAID)
            decisions = [decide(scene, lesson, SAID, way.finding, Preferences()) for way in ways]
            assert [name_of(each.cue) for each in decisions] == [way.names[0] for way in ways]
            first, *later = ways[0].names
            if first not in (END, STAY, *lesson.outcomes, *lesson.agenda, lesson.task_key) and later:
                passed_over = decide(scene, lesson, SAID, ways[0].finding.but(moot=(first,)), Preferences())
                assert name_of(passed_over.cue) == later[0], (scene.scene_id, lesson.task_key)
            checked += len(ways)
            if (taken := random.choice(decisions)).ends:
                break
            lesson = taken.lesson
    assert checked
