"""Asking for an exam, a part or a plan. The clock starts on Monday 4 March 2030."""

from dataclasses import replace

import pytest

from scenarios.listing import Listing
from tests.support.candidates import Candidate, papers
from tests.support.people import Learner, background_work, choice

ASKS = ["How many students are there in the club?", "What will you plant next year?"]


@pytest.fixture
async def candidate(services):
    candidate = Candidate(services)
    await candidate.says("/help")
    return candidate


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("/exam", "Which exam"),
        ("/exam toefl", "Which exam"),
        ("/exam IELTS", "where you live"),
        ("我想练雅思", "where you live"),
        ("明天想练雅思", "where you live"),
        ("练一下 part 2", "Describe a place"),
        ("I want to practise part three", "general questions"),
        ("雅思第三部分", "general questions"),
        ("/exam cet-4 4", "Talk about this picture"),
        ("/exam cet4 short answers", "Read this aloud"),
        ("六级口语模考", "CET-6: working from home"),
        ("/exam 中考 询问", "多少名学生"),
        ("/exam ielts 7", "has 3 parts"),
        ("我6月14号考四级", "Days left: 102"),
        ("/exam 我6月14号考四级", "Days left: 102"),
        ("/exam cet4 June 14", "Days left: 102"),
        ("My IELTS test is on March 9", "Days left: 5"),
        ("还有30天就中考了", "Days left: 30"),
        ("/exam ielts today", "Good luck"),
        ("/exam ielts 2020-01-01", "is in the past"),
        ("我六月考四级", "Which day"),
        ("我下周考雅思，想练一下", "Which day"),
        ("/exam ielts 2/30", "as a date"),
    ],
)
async def test_an_exam_is_asked_for_as_people_put_it(candidate, message, reply):
    replies = await candidate.says(message)
    assert reply in "\n".join("".join(span.text for span in each.in_full) for each in replies)


@pytest.mark.parametrize(
    "correction",
    [
        "不是3月11号，是下周五，3月15号考",
        "我的考试日期是3月15日，帮我改一下",
        "考试推迟到3月15号了",
        "No, my exam is on March 15, not March 11",
    ],
)
async def test_a_rough_date_is_asked_about_and_a_wrong_one_can_be_put_right(candidate, correction):
    await candidate.says("My IELTS test is next week")
    assert "Days left: 7" in (await candidate.says("March 11")).text
    assert "Days left: 11" in (await candidate.says(correction)).text


async def test_a_date_with_no_exam_is_kept_until_one_is_chosen(candidate):
    assert "Days left: 10" in (await candidate.taps(choice(await candidate.says("/exam March 14"), "CET-6"))).text


async def test_each_try_gets_a_paper_that_is_new_until_all_are_done(services):
    paper = papers().scenes["zhongkao_school_garden"]
    other = Listing.of(paper.but(scene_id="zhongkao_zoo", title="The zoo"))
    learner = Learner(
        replace(services, catalogue=replace(papers(), listings=papers().listings | {other.scene_id: other}))
    )
    titles = []
    for _ in range(3):
        titles.append("zoo" in (await learner.says("/exam zhongkao 4")).text)
        for each in ASKS:
            report = await learner.says(each)
    assert titles == [False, True, False]
    assert "Right answers: 2/2 → 2/2" in report.text


async def test_play_and_the_reminder_follow_the_plan_until_the_day_is_done_or_the_plan_dropped(candidate):
    await candidate.says("/remind 20:00")
    await candidate.says("/exam zhongkao March 14")
    candidate.services.now.advance(hours=3)
    await background_work(candidate.services)
    assert "Days to Zhongkao Listening and Speaking: 10. Today: A whole mock" in candidate.reads().text
    assert "the school garden" in (await candidate.says("/play")).text
    await candidate.says("/exam zhongkao 4")
    for each in ASKS:
        await candidate.says(each)
    assert "✅ Mon, Mar 4" in (await candidate.says("/exam")).text
    assert "Days to" not in (await candidate.says("/play")).text
    await candidate.says("/end")
    await candidate.says("/exam off")
    assert "Days to" not in (await candidate.says("/play", after=86_400)).text


@pytest.mark.parametrize("message", ["模考", "就是20号啊，还有一个月左右。算了先做模考吧", "never mind, just a mock"])
async def test_the_exam_is_kept_in_mind_after_an_unclear_day(candidate, message):
    await candidate.says("/exam ielts 2/30")
    assert "where you live" in (await candidate.says(message)).text


@pytest.mark.parametrize("message", ["四级过了 但是说不出口", "不是，我不考四级", "I passed IELTS years ago"])
async def test_an_exam_that_is_behind_them_or_turned_down_is_not_started(candidate, message):
    assert "📝" not in (await candidate.says(message)).text


async def test_the_day_is_found_beside_the_score_that_they_want(candidate):
    assert "Days left: 45" in (await candidate.says("/exam ielts 下个月18号，I want get 6.5")).text
