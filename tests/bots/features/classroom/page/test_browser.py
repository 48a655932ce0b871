"""A teacher's evening in Chromium: in Chinese on a small phone, and in English on a laptop.

Each page is checked, and its picture is left in the test's folder.
"""

import re
import shutil
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from bots.base.locales import translator
from storage.classroom import recordings, rosters
from storage.classroom.rosters import Line
from tests.fakes.server import PATIENCE
from tests.support.coursework import csv_rows, open_course, page_of
from tests.support.desk import ONLY_LOOPBACK, PASSAGE, days_of_work, recorded
from tests.support.recordings import packed, silence

CHROMIUM = shutil.which("chromium")
MARKUP = "<img src=x onerror=alert(1)>"
NAMES = ["张三", "李小龙", "陈静", "刘思远", "黄子涵", "周雨桐", "吴昊", "孙悦", "郑欣怡", "王芳 Fiona"]
NAMES += ["Zhao Liu", "Wolfe" * 7, MARKUP, "Bo"]
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
FAULTS = """() => [
    ...document.documentElement.scrollWidth > document.documentElement.clientWidth ? ["wider than the screen"] : [],
    ...[...document.querySelectorAll("input:not([type=hidden]), select, textarea")]
        .filter(field => !field.labels.length && !field.ariaLabel).map(field => `${field.name} has no label`),
    ...performance.getEntriesByType("resource").map(each => each.name).filter(url => !url.startsWith(origin)),
]"""

pytestmark = [pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on the PATH"), pytest.mark.processes]


class Teacher:
    """Finds things by their English words, in whichever language the page is."""

    def __init__(self, page, language, folder):
        self.page, self.language, self._folder, self._ = page, language, folder, translator(language)

    async def presses(self, label):
        await self.page.locator("a, button, summary").get_by_text(self._(label), exact=True).first.click()

    async def fills(self, **fields):
        for name, text in fields.items():
            await self.page.locator(f"[name='{name}']").fill(text)

    async def reads(self, text):
        await expect(self.page.locator("main")).to_contain_text(self._(text))

    async def looks(self, name):
        await self.page.wait_for_load_state()
        await self.page.screenshot(path=self._folder / f"{self.language}-{name}.png", full_page=True)
        assert await self.page.evaluate(FAULTS) == [], name


async def a_class(services):
    course, pool = await open_course(services, "七年级 2 班", "zh"), services.database.pool
    pupils = [await course.enrols(name) for name in NAMES]
    lines = [Line(name=name, number=f"07{place:02}") for place, name in enumerate([*NAMES[:10], "赵六", "钱多多"], 1)]
    await rosters.save(pool, course.classroom.id, lines)
    await recordings.switch(pool, course.classroom.id, on=True)
    pieces = await days_of_work(course, pupils, 16)
    for pupil in pupils[:4]:
        await recorded(course, pieces[-1], pupil, packed(silence(2), "mp3"))
    services.now.advance(hours=2)
    await course.teacher.says("/class time 8:00 mon-fri Shanghai")
    return course


async def test_an_evening_at_both_widths(online, tmp_path):
    expect.set_options(timeout=1000 * PATIENCE)
    course, complaints = await a_class(online), []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=ONLY_LOOPBACK)
        for language, device in (("zh", PHONE), ("en", LAPTOP)):
            page = await browser.new_page(**device)
            for event in ("console", "dialog", "pageerror"):
                page.on(event, lambda happened: complaints.append(str(happened)))
            await page.goto(await page_of(course.teacher))
            for step in (signs_in, listens, reads_results, minds_the_roster, sets_work, plans, writes_a_scene, leaves):
                await step(Teacher(page, language, tmp_path))
        await browser.close()
    assert [each for each in complaints if "status of 403" not in each] == []


async def signs_in(teacher):
    await teacher.looks("door")
    await teacher.page.keyboard.press("Enter")
    if teacher.language == "en":
        await teacher.page.locator(".language").click()
    await teacher.reads("To hear next")
    await teacher.looks("today")
    await teacher.presses("Copy the list")
    await teacher.page.locator("[name=message]").press("Control+V")
    await expect(teacher.page.locator("[name=message]")).to_have_value(re.compile("Bo"))
    await teacher.page.locator("[value=remind]").click()
    await expect(teacher.page.get_by_role("status")).to_contain_text("Bo")


async def listens(teacher):
    await teacher.page.locator("#unheard a").first.click()
    await expect(teacher.page.locator(".passage mark.missed")).to_have_text(["the", "lake."])
    assert await teacher.page.locator("audio").evaluate("audio => audio.play().then(() => audio.duration)") > 1.9
    await teacher.fills(message="Flew, not flow. 再读一遍！", mark="85")
    await teacher.looks("listening")
    await teacher.presses("Save, and hear the next")
    await expect(teacher.page.get_by_role("status")).to_be_in_viewport()


async def reads_results(teacher):
    page = teacher.page
    await teacher.presses("Results")
    await expect(page.locator("#concerns li").first).to_contain_text("Bo")
    await expect(page.locator("#grid th", has_text=MARKUP)).to_be_visible()
    await teacher.presses("30 days")
    await expect(page.locator("#grid thead a")).to_have_count(16 + (teacher.language == "en"))
    await teacher.looks("results")
    async with page.expect_download() as download:
        await teacher.presses("Every detail, as CSV")
    assert len(csv_rows(Path(await (await download.value).path()).read_bytes())) >= 16 * len(NAMES)  # noqa: ASYNC240
    await page.get_by_role("link", name="张三").press("Enter")
    await expect(page.locator("#trends figure")).to_have_count(3)
    await teacher.looks("pupil")
    await teacher.presses("This week's card, for parents")
    await teacher.looks("card")


async def minds_the_roster(teacher):
    await teacher.presses("Pupils")
    await expect(teacher.page.locator("#roster")).to_contain_text("赵六")
    await teacher.looks("roster")
    await teacher.presses("Upload or paste the class list")
    file = {"name": "名单.csv", "mimeType": "text/csv", "buffer": "学号,姓名\n0713,马超\n0714,林小雨\n".encode()}
    await teacher.page.locator("[type=file]").set_input_files(file)
    await teacher.presses("Check the names")
    await teacher.reads("Nothing is saved yet")
    await teacher.looks("roster-check")
    await teacher.presses("Add to the roster")
    await expect(teacher.page.locator("#roster")).to_contain_text("林小雨")


async def sets_work(teacher):
    await teacher.presses("Set work")
    await teacher.fills(text=PASSAGE, due_at="2030-03-22T21:00")
    await teacher.looks("new-work")
    await teacher.presses("Preview")
    await teacher.reads("Nothing is set yet")
    await teacher.looks("preview")
    await teacher.presses("Send it now")
    await teacher.reads("What pupils get")
    await teacher.looks("piece")
    await teacher.presses("Poster to forward")
    assert await teacher.page.locator(".poster").evaluate("image => image.decode().then(() => image.naturalWidth)")
    await teacher.looks("poster")


async def plans(teacher):
    await teacher.presses("Calendar")
    await teacher.presses("Skip")
    await teacher.reads("Day off")
    await teacher.looks("calendar")


async def writes_a_scene(teacher):
    for label in ("More", "Your scenes"):
        await teacher.presses(label)
        await teacher.looks(label.lower())
    await teacher.presses("Write a role-play of your own")
    await teacher.fills(
        title="At the library", setting="Get a card.", name="Librarian", user="A reader", closing="Bye!"
    )
    await teacher.fills(**{"1.lines": "How can I help?", "1.goal": "Ask for a card.", "1.examples": "A card, please."})
    await teacher.looks("scene-form")
    await teacher.page.keyboard.press("Shift+Tab")
    await teacher.page.keyboard.press("Enter")
    await teacher.presses("Start")
    await teacher.fills(answer="A card, please.")
    await teacher.page.keyboard.press("Enter")
    await teacher.reads("Start again")
    await teacher.looks("scene")


async def leaves(teacher):
    for label in ("More", "Get a new link", "Copy the link"):
        await teacher.presses(label)
    await teacher.reads("Copied")
    await teacher.presses("Sign out")
    await teacher.reads("You are signed out, or this link is used up. For a new one, send /class page in the chat.")
    await teacher.looks("signed-out")
