import asyncio
import re
from dataclasses import replace

import aiohttp
import pytest

from bots.features.classroom.page import PAGES
from bots.features.classroom.page.door import LINK_LIFE, SESSION_LIFE
from storage.classroom import class_people
from storage.classroom.class_people import Person
from tests.fakes.server import serving
from tests.support import bakery
from tests.support.coursework import open_course, page_of, someone
from tests.support.desk import Desk, recorded


async def co_teacher(course):
    helper = await someone(course.services, "co-teacher")
    person = Person(learner_id=helper.id, name="Co")
    await class_people.add_teacher(course.services.database.pool, course.classroom.id, person, course.services.now())
    return helper


async def paths(course, desk):
    """Each page, with an address that is good in this class."""
    uploaded = await desk.sends("scenes", "upload", file=("a.yaml", bakery.FILE.read_bytes()))
    recording = await recorded(course, course.piece, course.ann, b"sound")
    values = {"piece": course.piece.id, "pupil": course.ann.id, "recording": recording, "scene": uploaded.url.name}
    return [(page, re.sub(r"\{(\w+):(?:[^{}]|\{.*?\})*\}", r"{\1}", page.path).format(**values)) for page in PAGES]


async def test_looking_at_a_link_does_not_use_it_up_and_pressing_its_button_does(course):
    link = await page_of(course.teacher)
    preview, teacher, late = Desk(link), Desk(link), Desk(link)
    for method in ("HEAD", "GET", "GET"):
        seen = await preview.request(method, preview.link)
        assert (seen.status, preview.cookies, "Ann" in seen.text) == (200, {}, False)
    assert (await teacher.request("POST", teacher.link)).url == teacher.home
    assert [(await late.request(method, late.link)).status for method in ("GET", "POST")] == [403, 403]
    assert (await teacher.request("GET", teacher.link)).url == teacher.home


async def test_of_several_browsers_that_press_at_once_one_gets_in(course):
    link = await page_of(course.teacher)
    answers = await asyncio.gather(*(each.request("POST", each.link) for each in map(Desk, [link] * 4)))
    assert sorted(each.status for each in answers) == [200, 403, 403, 403]


async def test_a_link_is_no_session_and_both_lapse(course, desk, clock):
    unused = Desk(await page_of(course.teacher))
    unused.cookies = dict.fromkeys(desk.cookies, unused.link.name)
    assert (await unused.opens()).status == 403
    clock.advance(seconds=LINK_LIFE.total_seconds())
    assert ((await unused.request("POST", unused.link)).status, (await desk.opens()).status) == (403, 200)
    clock.advance(seconds=(SESSION_LIFE - LINK_LIFE).total_seconds())
    assert "/class page" in (await desk.opens()).text


async def test_a_report_which_may_be_forwarded_holds_no_link(course):
    report = (await course.teacher.says("/class report")).text
    assert "/class page" in report and "http" not in report


async def test_every_page_and_change_needs_a_session_and_every_change_its_token(course, desk):
    stranger, other = Desk(str(desk.link)), await Desk.of((await open_course(course.services, "Other")).teacher)
    other.home = desk.home
    for page, path in await paths(course, desk):
        assert {(await each.opens(path)).status for each in (stranger, other)} == {403}
        for action in page.actions:
            refused = [
                await stranger.sends(path, action, token=desk.token),
                await other.sends(path, action),
                await desk.sends(path, action, token=""),
                await desk.sends(path, action, token=other.token),
                await desk.sends(path, action, headers={"Origin": "https://elsewhere.example"}),
            ]
            assert {each.status for each in refused} == {403}, (path, action)


async def test_another_site_cannot_sign_a_browser_in(course):
    desk = Desk(await page_of(course.teacher))
    assert (await desk.request("POST", desk.link, headers={"Origin": "null"})).status == 403
    assert (await desk.request("POST", desk.link, headers={"Origin": str(desk.home.origin())})).status == 200


async def test_nothing_of_one_class_opens_under_anothers_address(course, desk):
    other = await Desk.of((await open_course(course.services, "Other")).teacher)
    for page, path in await paths(course, desk):
        if path != page.path:
            assert ((await desk.opens(path)).status, (await other.opens(path)).status) == (200, 404), path
            assert {(await other.sends(path, each, message="Hi")).status for each in page.actions} <= {404}, path


@pytest.mark.parametrize("junk", ["", "\0'<b>-1", "9" * 30, "0001-01-01T00:00", "9999-12-31T23:59"])
async def test_no_form_fails_on_nonsense(course, desk, junk):
    names = "day days when send_at due_at pupil class scene code mark name names lines other level 1.id rehearsal text"
    for page, path in await paths(course, desk):
        query = "&".join(f"{name}={junk.lstrip(chr(0))[:7]}" for name in ("month", "period", "code", "scene"))
        assert (await desk.opens(f"{path}?{query}")).status in (200, 404)
        for action in (each for each in page.actions if not each.startswith("sign_out")):
            answer = await desk.sends(path, action, dict.fromkeys(names.split(), junk))
            assert answer.status in (200, 404, 422), (path, action)


async def test_a_session_covers_the_teachers_other_classes_while_they_teach_them(course, desk, online):
    other, pool = await open_course(online, "8A"), online.database.pool
    await class_people.add_teacher(
        pool, other.classroom.id, Person(learner_id=course.teacher.id, name=""), online.now()
    )
    assert "8A" in (await desk.opens()).text and (await desk.opens(f"../{other.classroom.id}/")).status == 200
    await class_people.remove_teacher(pool, other.classroom.id, course.teacher.id)
    assert (await desk.opens(f"../{other.classroom.id}/")).status == 403


@pytest.mark.parametrize("goes", ["is demoted", "leaves"])
async def test_a_session_ends_for_good_when_its_teacher_goes(course, online, goes):
    helper, desks = await someone(online, "co-teacher"), []
    for _ in range(2):
        await helper.says(f"/join {course.classroom.code} Co")
        await course.teacher.says("/class promote Co")
        await helper.says("/class")
        desks.append(await Desk.of(helper))
        assert [(await each.opens()).status for each in desks] == [403] * (len(desks) - 1) + [200]
        await (helper.confirms("/leave") if goes == "leaves" else course.teacher.confirms("/class demote Co"))


async def test_signing_out_ends_one_session_and_everywhere_all_that_are_theirs(course, desk):
    laptop, school, colleague = [await Desk.of(each) for each in (*[course.teacher] * 2, await co_teacher(course))]
    unused, file = Desk(await page_of(course.teacher)), (await desk.sends("results", "csv")).url
    await school.sends("more", "sign_out")
    assert [(await each.opens()).status for each in (desk, laptop, school)] == [200, 200, 403]
    await desk.sends("more", "sign_out_everywhere")
    assert [(await each.opens()).status for each in (desk, laptop, colleague)] == [403, 403, 200]
    assert [(await unused.request("GET", url)).status for url in (unused.link, file)] == [403, 404]


@pytest.mark.parametrize("command", ["/class revoke", "班级 作废链接", "/class page reset"])
async def test_revoking_signs_every_teacher_out_after_a_yes(course, desk, online, command):
    colleague, other = await Desk.of(await co_teacher(course)), await Desk.of((await open_course(online, "8A")).teacher)
    await course.teacher.says(command)
    assert (await colleague.opens()).status == 200
    await course.teacher.says("yes")
    assert [(await each.opens()).status for each in (desk, colleague, other)] == [403, 403, 200]


@pytest.mark.parametrize("command", ["/class revoke", "/class demote Co"])
async def test_a_link_to_the_csv_ends_with_the_session(course, command):
    helper = await co_teacher(course)
    helper.channel.abilities = replace(helper.channel.abilities, files=False)
    browser = Desk(re.search(r"http\S+", (await helper.says("/class csv")).text)[0])
    assert (await browser.request("GET", browser.link)).status == 200
    await course.teacher.confirms(command)
    assert (await browser.request("GET", browser.link)).status == 404


async def test_a_session_ends_when_the_operator_bars_its_teacher(desk, online):
    barred = replace(online, settings=online.settings.model_copy(update={"scenetalk_teachers": "telegram:1"}))
    async with serving(barred.features.routes(barred)) as server:
        there = Desk(str(desk.link), server)
        there.cookies = desk.cookies
        assert ((await desk.opens()).status, (await there.opens()).status) == (200, 403)


async def test_behind_https_and_below_a_path_the_cookie_is_kept_to_them(services):
    services = replace(services, settings=services.settings.model_copy(update={"public_url": "https://a.example/bot"}))
    link = await page_of((await open_course(services)).teacher)
    async with serving(services.features.routes(services)) as server:
        url = link.replace("https://a.example/bot", server)
        async with aiohttp.request("POST", url, allow_redirects=False) as response:
            [cookie], headers = response.cookies.values(), response.headers
    assert [cookie[each] for each in ("path", "secure", "httponly", "samesite")] == ["/bot/class/", True, True, "Lax"]
    assert headers["Location"].startswith("/bot/class/") and headers["Cache-Control"] == "no-store"
    assert "default-src 'none'" in headers["Content-Security-Policy"]


async def test_a_link_of_the_first_release_says_how_to_get_a_new_one(desk):
    assert "/class page" in (await desk.opens("/class/WzEsMiwzXQ.c2lnbmVk/")).text


async def test_without_a_public_address_the_teacher_is_told_why(services):
    assert "PUBLIC_URL" in (await (await open_course(services)).teacher.says("/class page")).text
