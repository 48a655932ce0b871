"""The class page in Chromium, at the size of a small phone."""

import shutil
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from scenarios.terms import ErrorType
from storage.classroom import rosters
from tests.support import bakery
from tests.support.classes import lines
from tests.support.coursework import csv_rows, open_course, page_of
from tutor.lesson.coursework import Example, Snag, Trouble, Work

CHROMIUM = shutil.which("chromium")
MARKUP = "<img src=x onerror=alert(1)>"
NAMES = ["Ann Lee", "张三", "李小龙", "王芳 Fiona", "Bo", "陈静", "Wolfeschlegelsteinhausenbergerdorff", MARKUP]
ERRORS = (
    Example(type=ErrorType.TENSE, said="Yesterday I buy a ticket…", mended="Yesterday I bought a ticket…", version=2),
    Example(type=ErrorType.ARTICLE, said="…I have window seat?", mended="…I have a window seat?", version=2),
)

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on the PATH")


@pytest.fixture
async def phone():
    async with async_playwright() as playwright:
        only_loopback = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=[*only_loopback, "--no-proxy-server"])
        page = await browser.new_page(viewport={"width": 360, "height": 740}, is_mobile=True, has_touch=True)
        complaints = []
        page.on("console", lambda message: complaints.append(message.text))
        page.on("dialog", lambda dialog: complaints.append(dialog.message))
        yield page
        await browser.close()
    assert complaints == []


async def a_week(course):
    """Each learner's luck differs by the day. The fifth never plays."""
    people = [await course.enrols(name) for name in NAMES]
    await rosters.save(course.services.database.pool, course.classroom.id, lines(*NAMES[:6], "赵六", "Dee Park"))
    for day, scene_id in enumerate(["coffee_shop", "taxi", "airport_checkin", "doctor", "bakery"]):
        course.services.now.advance(days=bool(day))
        await course.assigns(scene_id)
        goal = course.services.catalogue.find(scene_id).stages[1].goal
        helped, stopped = (Snag(goal=goal, trouble=each) for each in (Trouble.HELPED, Trouble.STOPPED))
        for number, learner in enumerate(people):
            work = Work(finished=True, alone=4, helped=1, turns=7, snags=(helped,), errors=ERRORS[: (number + day) % 3])
            if number == 1 and day % 2 == 0:
                work = Work(alone=1, turns=3, snags=(stopped,))
            if number != 4 and (number + 2 * day) % 7 != 6:
                await course.credits(learner, work, scene_id, spoken_seconds=11 * number)
    await course.credits(people[6], Work(finished=True, alone=5, turns=5), "coffee_shop")
    course.services.now.advance(hours=1)


@pytest.mark.processes
@pytest.mark.parametrize(
    ("language", "status", "unfinished"), [("en", "Status", "unfinished"), ("zh", "状态", "没做完")]
)
async def test_a_teacher_uses_the_page_on_a_phone(online, phone, tmp_path, language, status, unfinished):
    course = await open_course(online, "七年级 2 班" if language == "zh" else "Class 7B", language)
    await a_week(course)
    await course.teacher.says("/class time 8:00 sat,mon Shanghai")
    await phone.goto(await page_of(course.teacher))

    await expect(phone.locator("#concerns li").first).to_contain_text("Bo")
    await expect(phone.locator("#concerns li").first).to_be_in_viewport()
    await expect(phone.locator("#roster")).to_contain_text("赵六")
    await expect(phone.locator("summary", has_text=MARKUP)).to_be_visible()
    details = phone.locator("details", has_text="张三")
    await expect(details.locator("table")).to_be_hidden()
    await details.locator("summary").tap()
    await expect(details.get_by_text(unfinished).first).to_be_visible()

    await phone.locator("nav a[href='#posters']").tap()
    assert await phone.locator("#posters img").first.evaluate("image => image.decode().then(() => image.naturalWidth)")
    assert await phone.evaluate("document.documentElement.scrollWidth") == 360
    await phone.wait_for_function("() => [...document.images].every(image => image.complete)")
    await phone.screenshot(path=tmp_path / f"{language}.png", full_page=True)

    async with phone.expect_download() as download:
        await phone.locator("#downloads a").first.tap()
    rows = csv_rows(Path(await (await download.value).path()).read_bytes())  # noqa: ASYNC240
    assert (len(rows), [row[status] for row in rows].count(unfinished)) == (5 * len(NAMES), 3)

    await phone.locator("input[type=file]").set_input_files(bakery.FILE)
    await phone.locator("form button").tap()
    await expect(phone.locator(".outcome.saved")).to_be_in_viewport()

    await phone.locator(".language").tap()
    await expect(phone.locator("html")).to_have_attribute("lang", "zh-Hans" if language == "en" else "en")
    await phone.locator("nav a").first.tap()
    await expect(phone.locator("#days li")).to_have_count(1)
