"""A month with a learner who drops the third-person -s, on the real offline engine."""

from itertools import cycle

import pytest

from bots.chat.presenting.corrections import error_name
from scenarios.terms import ErrorType
from storage.learner import profiles
from tests.support.histories import task_asked
from tests.support.people import background_work

AGREEMENT = ErrorType.AGREEMENT
ITS_NAME = error_name(AGREEMENT, "en")
LAST_SLIP, FIRST_RIGHT_USE = 12, 18
"""On the days between, the learner only keeps clear of the form."""

REMARKS = {
    template.format(""): template.format("s")
    for template in (
        "She work{} near here.",
        "He live{} with me.",
        "My sister love{} this place.",
        "She know{} the way.",
        "He come{} here every week.",
    )
}


async def plays_a_scene(learner, remark):
    """Whichever is recommended, for two answers, with a remark added to the first. Returns its opening."""
    replies = opening = await learner.says("/play")
    scene = learner.services.catalogue.scenes[replies[-1].scene]
    for added in (remark, ""):
        replies = await learner.says(f"{task_asked(scene, replies).model_answer.en} {added}".strip())
    await learner.says("/end")
    return opening.text


async def reviews(learner):
    """Mends the sentences that are shown first. Returns those."""
    replies, mended = await learner.says("/review"), []
    while asked := [wrong for wrong in REMARKS if wrong in replies[-1].text and wrong not in mended]:
        replies = await learner.says(REMARKS[asked[-1]])
        mended.append(asked[-1])
    await learner.says("/end")
    return mended


@pytest.mark.models
async def test_a_habit_is_recorded_brought_back_and_marked_mastered_once_it_stops(learner, services, database, clock):
    await learner.says("/level A2")
    me = await database.pool.fetchval("SELECT id FROM learners")
    weak, briefed, announced, reviewed = [], [], [], {wrong: [] for wrong in REMARKS}
    for day, wrong in zip(range(1, 31), cycle(REMARKS), strict=False):
        remark = wrong if day <= LAST_SLIP else REMARKS[wrong] if day >= FIRST_RIGHT_USE else ""
        for sentence in await reviews(learner):
            reviewed[sentence].append(day)
        briefed += [day] * (ITS_NAME in await plays_a_scene(learner, remark))
        await background_work(services)
        announced += [day] * (ITS_NAME in learner.reads().text)
        weak += [day] * (AGREEMENT in (await profiles.stored(database.pool, me)).weak_points)
        clock.advance(days=1)

    mastered_on = announced[0]
    assert announced == [mastered_on]
    assert LAST_SLIP + 3 < mastered_on <= FIRST_RIGHT_USE + 2
    assert weak == list(range(2, mastered_on))
    assert briefed == list(range(3, mastered_on + 1))
    for first_slip, days in enumerate(reviewed.values(), 1):
        after_a_slip = {day + 1 for day in range(first_slip, LAST_SLIP + 1, len(REMARKS))}
        assert after_a_slip < set(days)  # and again, unprompted, once it had rested
    assert (await profiles.stored(database.pool, me)).stopped == (AGREEMENT,)
    assert ITS_NAME in (await learner.says("/progress")).text
