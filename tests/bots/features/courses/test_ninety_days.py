"""A term with the real library. `/play` is really sent; the scene that it starts is then played on the policy alone."""

import pytest

from bots.features.progress import profile
from scenarios.catalogue import load_catalogue
from scenarios.course import Audience
from storage.learner import learners, results
from tests.support.people import Learner
from tests.support.rehearsal import Rehearsal


@pytest.fixture(scope="session")
def catalogue():
    return load_catalogue()


@pytest.mark.parametrize(
    ("level", "course_id"), [("A1", "first_steps"), ("A2", "travel"), ("B1", "work"), ("B2", "work")]
)
async def test_each_day_brings_something_new_and_fitting(services, catalogue, level, course_id):
    learner, db, seen = Learner(services), services.database.pool, []
    await learner.says(f"/level {level}")
    await learner.says(f"/course {course_id}")
    learner_id = await db.fetchval("SELECT id FROM learners")
    for day in range(90):
        level = (await learners.load(db, learner_id)).choices.level
        given = catalogue.listings[(await learner.says("/play", after=24 * 3600))[-1].scene]
        assert given.scene_id not in seen, day
        written_for = given.scene.stages[0].lines if given.is_role_play else [given.level]
        assert min(abs(each.rank - level.rank) for each in written_for) <= 1, (day, given.scene_id, level)
        assert catalogue.course_of[given.scene_id].audience is not Audience.CHILDREN
        seen.append(given.scene_id)

        play = Rehearsal(given.scene, level).plays_through()
        assert play.summary.completed
        await results.add(db, learner_id, play.lesson, play.summary, services.now())
        await db.execute("UPDATE threads SET head = NULL, prev = NULL")
        await profile.update(db, learner_id, services.now())
    assert catalogue.course_of[seen[0]].course_id == course_id
