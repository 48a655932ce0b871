"""Each released version's database is restored and migrated, and its people carry on where they were.

A failure here means that an upgrade would break somebody's bot. Mend it with a migration, not a new file.
"""

import json
from dataclasses import replace

import psycopg
import pytest

from storage.classroom import invitations
from storage.db import backup
from storage.db.database import open_database
from storage.db.migrate import migrate
from storage.learner import scene_copies
from tests.releases.write import FOLDER, MENDED, THIS_VERSION
from tests.support import authoring, bakery
from tests.support.databases import empty_database
from tests.support.library import small_catalogue
from tests.support.memory import tables_holding
from tests.support.people import Learner, background_work


@pytest.fixture(params=sorted(FOLDER.glob("*.sql.gz")), ids=lambda file: file.name.removesuffix(".sql.gz"))
def database_url(postgres, request):
    with empty_database(postgres) as url, request.param.open("rb") as file:
        backup.restore(url, file)
        migrate(url)
        yield url


@pytest.fixture(scope="module")
def catalogue():
    """Without the bakery, so that open scenes rest on their stored copies."""
    return small_catalogue()


@pytest.fixture
def clock(clock):
    clock.advance(minutes=30)
    return clock


def test_this_version_has_its_database():
    assert THIS_VERSION.exists(), "run python -m tests.releases.write"


async def test_an_open_scene_is_undone_resumed_and_summed_up_with_its_earlier_correction(services):
    learner = Learner(services, "playing")
    assert (await learner.says("/undo")).stage == "slicing"
    *turns, ending = [await learner.says(answer) for answer in bakery.ANSWERS[1:]]
    assert [turn.stage for turn in turns] == ["cake", "pay"]
    assert "wants" in ending.of("summary").text


async def test_a_message_that_was_waiting_is_answered_before_the_next(services):
    replies = await Learner(services, "unanswered").says(bakery.ANSWERS[1])
    assert [line.stage for line in replies.of("line")] == ["slicing", "cake"]


async def test_an_open_drill_takes_its_answer_and_reschedules_the_card(services):
    learner = Learner(services, "reviewing")
    due = "SELECT count(*) FROM cards WHERE due_at <= $1"
    before = await services.database.pool.fetchval(due, services.now())
    await learner.says(MENDED)
    assert await services.database.pool.fetchval(due, services.now()) == before - 1


async def test_a_class_keeps_its_results_its_own_scene_and_its_schedule(services):
    teacher, pupil = Learner(services, "teacher"), Learner(services, "王同学")
    assert "王同学 ✅" in (await teacher.says("/class report")).text
    assert authoring.TITLE in authoring.labels(await teacher.says("/myscenes"))
    assert (await pupil.says("/scene library_card")).stage == "request"
    services.now.advance(days=1, hours=3)
    await background_work(services)
    assert await services.database.pool.fetchval("SELECT count(*) FROM invitations") == 2


async def test_a_learner_keeps_their_reminder_and_can_see_export_and_erase_their_data(services):
    pupil = Learner(services, "王同学")
    assert "19:30" in (await pupil.says("/remind")).text
    assert "Keeps bees" in (await pupil.says("/memory")).text
    await pupil.says("/export")
    await background_work(services)
    assert len(json.loads(pupil.channel.documents[pupil.name][0].content)["results"]) == 1
    await pupil.confirms("/forget")
    assert await tables_holding(services.database.pool, "Keeps bees") == set()


async def test_a_teacher_is_sent_a_recovery_code_unasked_and_once(services):
    teacher = Learner(services, "teacher")
    for _ in range(2):
        await background_work(services)
    assert teacher.reads().text.count("Your recovery code") == 1


@pytest.fixture
async def upgraded(services, postgres, mode):
    """The teacher of 0.1.0, whose chat had this mode."""
    with empty_database(postgres) as url, (FOLDER / "0.1.0.sql.gz").open("rb") as file:
        backup.restore(url, file)
        with psycopg.connect(url) as connection:
            connection.execute("UPDATE threads SET mode = %s WHERE address = 'teacher'", [json.dumps(mode)])
        migrate(url)
        async with open_database(url) as database:
            yield Learner(replace(services, database=database), "teacher")


@pytest.mark.parametrize(
    ("mode", "text", "reply"),
    [
        ({"awaiting": ["class", "#1 rename"], "pace": {"backlog": 2}}, "Night class", "to “Night class”"),
        ({"awaiting": ["word", ""], "set_aside": {"awaiting": ["timezone", ""]}}, "bread", "back to my question"),
        ({"offered": {"b1": "/level B1"}}, "B1", "Your level is now: B1"),
        ({"said": [None, "thirty"], "coursework": {"seed": 7, "in_a_class": None}}, "/say", "thirty"),
        ({"closed": True}, "/help", "so I closed it"),
        ({"stopped": True}, "/stop", "Stopped"),
        ({"yes_or_no": {"turn": 1, "yes": "/class #1 delete yes", "no": "/class"}}, "/confirm", "no longer open"),
    ],
)
async def test_what_a_chat_was_in_the_middle_of_carries_over_but_for_a_confirmation(upgraded, text, reply):
    assert reply in (await upgraded.says(text, after=0)).text


async def test_every_invitation_keeps_its_code_and_attempts_as_a_piece_of_work(postgres):
    queries = (
        "SELECT id, name, code, plan, next_send_at FROM classes",
        "SELECT id, class_id, day, code, scene_digest, sent_at, closes_at FROM invitations",
        "SELECT invitation_id, learner_id, seed, finished, work::text FROM attempts",
        "SELECT * FROM reserved_days",
    )

    def stored(url):
        with psycopg.connect(url) as db:
            return [db.execute(f"{query} ORDER BY 1, 2").fetchall() for query in queries]

    with empty_database(postgres) as url, (FOLDER / "0.1.0.sql.gz").open("rb") as file:
        backup.restore(url, file)
        before = stored(url)
        migrate(url)
        assert (stored(url), all(before[:3])) == (before, True)
        async with open_database(url) as database:
            invitation = await invitations.by_code(database.pool, before[1][0][3])
            scene = await scene_copies.load(database.pool, invitation.scene_digest)
    assert (invitation.title, invitation.terms) == (scene.title, invitations.Terms())
