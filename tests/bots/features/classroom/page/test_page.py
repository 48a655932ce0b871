import re
from dataclasses import replace

import aiohttp
import pytest

from bots.base.messages import MAX_UPLOAD_BYTES
from bots.features.classroom.page import LINK_LIFE, admit
from storage.classroom import class_people
from storage.classroom.class_people import Person
from tests.fakes.server import picture_in
from tests.support import bakery
from tests.support.coursework import csv_rows, open_course, page_of, someone
from tests.support.people import background_work
from tutor.lesson.coursework import Work

PARTS = ("", "results.csv", "poster-2030-03-04.png")


@pytest.fixture
async def course(online):
    course = await open_course(online)
    await course.assigns()
    await course.credits(await course.enrols("Ann"), Work(finished=True, alone=4, turns=4))
    return course


async def fetch(url, method="GET", **options):
    async with aiohttp.request(method, url, **options) as response:
        return response.status, await response.read()


async def upload(url, content, filename="scene.yaml"):
    form = aiohttp.FormData()
    form.add_field("scene", content, filename=filename)
    return await fetch(url, "POST", data=form)


async def statuses(url):
    return {(await fetch(url + part))[0] for part in PARTS} | {(await upload(url, bakery.FILE.read_bytes()))[0]}


async def test_the_link_leads_to_the_results_the_csv_and_the_poster(course):
    url = await page_of(course.teacher)
    page, table, poster = [(await fetch(url + part))[1] for part in PARTS]
    assert b"Ann" in page and page == (await fetch(url.rstrip("/")))[1] == (await fetch(f"{url}?days=x"))[1]
    assert [(row["Learner"], row["Status"]) for row in csv_rows(table)] == [("Ann", "on time")]
    assert picture_in(poster)[0] == "png"
    assert (await fetch(f"{url}poster-2020-01-01.png"))[0] == 404


async def test_the_page_has_the_coming_weeks_posters_and_their_codes_are_the_ones_that_are_sent(course, online, clock):
    await course.teacher.says("/class time 8:00 mon-fri Shanghai")
    url = await page_of(course.teacher)
    posters = re.findall(r'<img src="(poster-[^"]+)"', (await fetch(url))[1].decode())
    assert posters == [f"poster-2030-03-{day:02}.png" for day in (4, 5, 6, 7, 8, 11)]
    beforehand = await fetch(url + posters[1])
    clock.advance(hours=15)
    await background_work(online)
    assert (await course.report()).pieces[-1].day.day == 5
    assert await fetch(url + posters[1]) == beforehand


async def test_a_link_expires(course, clock):
    url = await page_of(course.teacher)
    clock.advance(seconds=LINK_LIFE.total_seconds() - 1)
    assert (await fetch(url))[0] == 200
    clock.advance(seconds=1)
    assert await statuses(url) == {403}


async def test_a_removed_teachers_link_stops_working(course, online):
    pool, helper = online.database.pool, await someone(online, "co-teacher")
    await class_people.add_teacher(pool, course.classroom.id, Person(learner_id=helper.id, name="Co"), online.now())
    theirs, owners = await page_of(helper), await page_of(course.teacher)
    assert await statuses(theirs) == {200}
    await class_people.remove_teacher(pool, course.classroom.id, helper.id)
    assert (await statuses(theirs), await statuses(owners)) == ({403}, {200})


@pytest.mark.parametrize("goes", ["is demoted", "leaves"])
async def test_a_teacher_who_is_added_again_needs_a_new_link(course, online, goes):
    helper, links = await someone(online, "co-teacher"), []
    for _ in range(2):
        await helper.says(f"/join {course.classroom.code} Co")
        await course.teacher.says("/class promote Co")
        await helper.says("/class")
        links.append(await page_of(helper))
        assert [await statuses(url) for url in links] == [{403}] * (len(links) - 1) + [{200}]
        await (helper.confirms("/leave") if goes == "leaves" else course.teacher.confirms("/class demote Co"))


@pytest.mark.parametrize("command", ["/class revoke", "班级 作废链接", "/class page reset"])
async def test_revoking_stops_every_teachers_links_after_a_yes(course, online, command):
    pool, helper = online.database.pool, await someone(online, "co-teacher")
    await class_people.add_teacher(pool, course.classroom.id, Person(learner_id=helper.id, name="Co"), online.now())
    assert "/class revoke" in (await course.teacher.says("/class page")).text
    links, other = [await page_of(helper), await page_of(course.teacher)], await open_course(online, "Other")
    others = await page_of(other.teacher)
    await course.teacher.says(command)
    assert await statuses(links[0]) == {200}
    await course.teacher.says("yes")
    assert [await statuses(url) for url in links] == [{403}, {403}]
    await helper.waits()  # the news of the upload that `statuses` made
    assert [(await fetch(url))[0] for url in (await page_of(helper), others)] == [200, 200]


@pytest.mark.parametrize("command", ["/class revoke", "/class demote Co"])
async def test_a_link_to_the_csv_ends_with_the_link_to_the_page(course, online, command):
    pool, helper = online.database.pool, await someone(online, "co-teacher")
    await class_people.add_teacher(pool, course.classroom.id, Person(learner_id=helper.id, name="Co"), online.now())
    helper.channel.abilities = replace(helper.channel.abilities, files=False)
    url = re.search(r"http\S+", (await helper.says("/class csv")).text)[0]
    assert (await fetch(url))[0] == 200
    await course.teacher.confirms(command)
    assert (await fetch(url))[0] == 404


async def test_a_link_stops_working_when_the_operator_bars_its_teacher(course, online):
    token = (await page_of(course.teacher)).split("/")[-2]
    barred = replace(online, settings=online.settings.model_copy(update={"scenetalk_teachers": "telegram:1"}))
    assert await admit(online, token) and not await admit(barred, token)


async def test_one_classs_signature_does_not_open_another(course, online):
    ours, theirs = await page_of(course.teacher), await page_of((await open_course(online, "Other")).teacher)
    assert await statuses(f"{ours.rpartition('.')[0]}.{theirs.rpartition('.')[2]}") == {403}
    assert [await admit(online, token) for token in ("x", ".", "..", "W10.", ".eJw.x")] == [None] * 5


async def test_an_upload_is_saved_or_says_what_is_wrong_with_it(course, online):
    url, scene = await page_of(course.teacher), bakery.FILE.read_bytes()
    status, page = await upload(url, scene.replace(b"level: A2", b"level: <b>Z9"))
    assert (status, b"Line 4" in page, b"<b>Z9" in page) == (422, True, False)
    status, page = await upload(url, scene + b"#" * MAX_UPLOAD_BYTES)
    assert (status, b"KB" in page) == (422, True)
    assert (await fetch(url, "POST", data={"scene": "text"}))[0] == 422
    assert (await fetch(url, "POST", data=b"cut off", headers={"Content-Type": "multipart/form-data"}))[0] == 422
    assert await online.database.pool.fetchval("SELECT count(*) FROM custom_scenes") == 0
    assert (await upload(url, scene.ljust(MAX_UPLOAD_BYTES, b"#")))[0] == 200
    assert await online.database.pool.fetchval("SELECT learner_id FROM custom_scenes") == course.teacher.id


async def test_without_a_public_address_the_teacher_is_told_why(services):
    assert "PUBLIC_URL" in (await (await open_course(services)).teacher.says("/class page")).text
