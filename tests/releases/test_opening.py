"""Each released version's database is restored and migrated, and its people carry on where they were.

A failure here means that an upgrade would break somebody's bot. Mend it with a migration, not a new file.
"""

import json
from collections import Counter
from dataclasses import replace

import psycopg
import pytest
from packaging.version import Version

from scenarios.catalogue import load_files
from scenarios.schema import FREE_TALK, StageKind
from storage.classroom import invitations
from storage.db import backup
from storage.db.database import open_database
from storage.db.migrate import migrate
from storage.learner import scene_copies
from tests.releases.write import DAYS_OUT, FOLDER, MENDED, MUSEUM, PAPER, PASSAGE, SCENES, THIS_VERSION
from tests.support import authoring, bakery
from tests.support.databases import empty_database
from tests.support.library import small_catalogue
from tests.support.listening import RecordedSpeech
from tests.support.memory import tables_holding
from tests.support.people import Learner, background_work

VERSIONS = sorted((file.name.removesuffix(".sql.gz") for file in FOLDER.glob("*.sql.gz")), key=Version)
only_the_first = pytest.mark.parametrize("version", VERSIONS[:1])
since_0_2 = pytest.mark.parametrize("version", VERSIONS[1:])


@pytest.fixture(params=VERSIONS)
def version(request):
    return request.param


@pytest.fixture
def restored(postgres, version):
    """Not yet migrated."""
    with empty_database(postgres) as url, (FOLDER / f"{version}.sql.gz").open("rb") as file:
        backup.restore(url, file)
        yield url


@pytest.fixture
def database_url(restored):
    migrate(restored)
    return restored


@pytest.fixture(scope="module")
def catalogue():
    """Without the bakery or the paper, so that open scenes rest on their stored copies."""
    return small_catalogue(None, MUSEUM, DAYS_OUT)


@pytest.fixture
def clock(clock):
    clock.advance(minutes=30)
    return clock


def test_this_version_has_its_database():
    assert THIS_VERSION.exists(), "run python -m tests.releases.write"


def test_every_versions_scene_files_load():
    loaded = load_files(SCENES.iterdir())
    assert (loaded.faults, {"coffee_shop", "museum", "days_out_town_check"} - loaded.listings.keys()) == ((), set())


def test_no_table_loses_a_row(restored):
    def counts():
        with psycopg.connect(restored) as db:
            tables = db.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall()
            return Counter({table: db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for (table,) in tables})

    before = counts()
    migrate(restored)
    assert before["learners"] and set(before - counts()) <= {"signing_key"}  # for links to the class page in 0.1.0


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
    sent = "SELECT count(*) FROM invitations JOIN classes c ON c.id = class_id WHERE c.name = '七年级 Evening'"
    assert await services.database.pool.fetchval(sent) == 2


async def test_a_learner_keeps_their_reminder_and_can_see_export_and_erase_their_data(services):
    pupil = Learner(services, "王同学")
    assert "19:30" in (await pupil.says("/remind")).text
    assert "Keeps bees" in (await pupil.says("/memory")).text
    await pupil.says("/export")
    await background_work(services)
    assert len(json.loads(pupil.channel.documents[pupil.name][0].content)["results"]) == 1
    await pupil.confirms("/forget")
    assert await tables_holding(services.database.pool, "Keeps bees") == set()


@since_0_2
@pytest.mark.models
async def test_a_stage_of_each_kind_takes_its_answer(services):
    stages = services.catalogue.find("museum").stages
    reached = [await Learner(services, f"at {each.kind}").says(each.model_answer.en) for each in stages]
    assert {each.kind for each in stages} == set(StageKind)
    assert [each.stage for each in reached] == [*(each.id for each in stages[1:]), None]


@since_0_2
@pytest.mark.models
async def test_a_course_a_talk_an_exam_and_a_shared_phone_carry_on(services):
    assert "In town" in (await Learner(services, "following").says("/course")).text
    assert (await Learner(services, "talking").says("We play every Sunday.")).of("line")[0].scene == FREE_TALK
    assert (await Learner(services, "candidate").says("The traffic is the worst.")).of("line")[0].scene == PAPER.stem
    assert "Ann" in (await (parent := Learner(services, "parent")).says("/swap")).text
    assert (await parent.says(bakery.ANSWERS[1])).stage == "cake"


@since_0_2
async def test_homework_keeps_its_recording_comment_mark_and_roster(services):
    services = replace(services, speech=RecordedSpeech())
    teacher = Learner(services, "listening")
    assert PASSAGE in (await teacher.says("/class listen Ann")).text
    assert (await teacher.listens())[0].recorded
    assert "Bo" in (await teacher.says("/class missing")).text
    told = (await Learner(services, "reader").says("/comments")).text
    assert "Well read." in told and "85" in told


@only_the_first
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


@only_the_first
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
