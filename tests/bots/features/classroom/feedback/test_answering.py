import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.base.messages import SECONDS_BETWEEN, SECONDS_IN_A_NOTE, Excerpt, in_notes
from bots.features.classroom.reports import Status
from bots.pipeline.delivery import deliver
from storage.classroom import classes
from storage.queue.outbox import Priority
from tests.bots.features.classroom.test_work import LINES, passage, sets, told
from tests.support.listening import note, reads, seconds_of
from tests.support.people import choice
from tests.support.school import open_school

SLIPS = "I get up at ten every evening."


@pytest.mark.models
async def test_the_weakest_and_least_certain_are_heard_first(recorded):
    await reads(recorded, "Ann", *LINES)
    await reads(recorded, "Bo", note(LINES[0], doubtful=((2, 5),)), LINES[1])
    await reads(recorded, "Cai", SLIPS, SLIPS, SLIPS, LINES[1])
    heard = [await recorded.teacher.says("/class listen")]
    [voice] = await recorded.teacher.listens()
    assert len(voice.recorded) > 2
    assert "[seven]" in heard[0].text
    for _ in range(3):
        heard.append(await recorded.teacher.taps(choice(heard[-1], "Next")))
    assert [each.text.split()[1] for each in heard] == ["Cai", "Bo", "Ann", "Nothing"]
    assert "automatic mark 100" in (await recorded.teacher.says("/class listen Ann")).text


async def test_a_teachers_mark_wins_until_it_is_taken_back(recorded):
    ann, teacher = await reads(recorded, "张三", *LINES), recorded.teacher
    typed = {"张三 85": 85, "张三打90分": 90, "张三 My day 70": 70, "张三 0/100 my day": 0, "张三 auto": None}
    for text, expected in typed.items():
        await teacher.says(f"班级 打分 {text}")
        [entry] = await recorded.entries("张三")
        assert (entry.teachers_mark, entry.mark) == (expected, 100 if expected is None else expected), text
    for text in ("101", "8.5", "-5", "great"):
        assert "0 to 100" in (await teacher.says(f"/class mark 张三 {text}")).text, text
    await teacher.taps(choice(await teacher.says("/class listen"), "Mark"))
    await teacher.says("60")
    assert "is 60 out of 100" in await told(ann)
    assert "teacher's mark 60" in (await teacher.says("/class report 张三")).text


@pytest.mark.models
async def test_another_try_is_owed_even_long_after_and_is_not_late(services, recorded):
    ann = await reads(recorded, "Ann", SLIPS, SLIPS, SLIPS, LINES[1])
    [first] = await recorded.entries("Ann")
    await recorded.teacher.says("/class listen")
    services.now.advance(days=5)
    await recorded.teacher.says("/class again Ann")
    [owed] = await recorded.entries("Ann")
    assert (owed.is_done, owed.is_owed_again, owed.mark) == (False, True, first.mark)
    assert "again" in await told(ann)
    assert LINES[0] in (await ann.says("/today")).text
    for line in LINES:
        await ann.speaks(line)
    [done] = await recorded.entries("Ann")
    assert (done.status, done.mark, first.mark < 100) == (Status.ON_TIME, 100, True)
    assert "[seven]" not in (again := await recorded.teacher.says("/class listen")).text
    assert LINES[0] in again.text


@pytest.mark.parametrize("words", ["Speak more slowly, please.", "读得很好，继续加油！", "好"])
async def test_a_comment_arrives_as_written_and_shows_in_today(recorded, words):
    ann, bo = await reads(recorded, "Ann", *LINES), await reads(recorded, "Bo", *LINES)
    await recorded.teacher.says("/class comment Ann")
    await recorded.teacher.says(words)
    assert (await told(ann)).endswith(words)
    assert words in (await ann.says("/today")).text
    assert words not in await told(bo) + (await bo.says("/today")).text


async def test_words_that_may_not_be_meant_for_the_pupil_are_read_back(course):
    ann, teacher = await course.enrols("Ann"), course.teacher
    await teacher.says("/class comment Ann")
    assert "Send this to Ann?" in (await teacher.says("hello", after=7200)).text
    await teacher.says("/class comment Ann")
    assert "not your voice" in (await teacher.speaks("Well done.")).text
    assert await told(ann) == ""
    await teacher.says("yes")
    assert (await told(ann)).endswith("Well done.")
    assert await course.services.database.pool.fetchval("SELECT count(*) FROM recordings") == 0


@pytest.mark.parametrize("platform", ["telegram", "wechat"])
async def test_an_evening_on_the_platforms(services, platform):
    async with open_school(services) as school:
        services, fake, pool = school.services, getattr(school, platform), services.database.pool
        teacher = school.on_wechat() if platform == "wechat" else school.on_telegram("zh")
        pupil = school.on_wechat()

        async def voices(person, fake):
            for (thread_id,) in await pool.fetch("SELECT id FROM threads"):
                await deliver(services, thread_id, Priority.AUDIO)
            return [seconds_of(each) for each in fake.voices(person.address) if b"AIGC" not in each]

        await teacher.says("新建班级 七二班")
        await teacher.says("班级 录音 开")
        await teacher.says("确认")
        [classroom] = await classes.every(pool)
        piece = await sets(services, classroom.id, passage(services), now=True)
        assert "开启了录音" in await pupil.says(f"{piece.code} 张三")
        for line in LINES:
            await pupil.sends(school.wechat.voice(pupil.address, f"40|{line}".encode()))
        await services.background.finish()

        shown = await teacher.says("班级 听")
        assert LINES[0] in shown
        if platform == "wechat":
            assert await voices(teacher, fake) == [40]
            assert LINES[1] in await teacher.chooses("继续听")
        assert await voices(teacher, fake) == [40, 40]

        for days, expected in ((0, [2]), (3, [2, 3])):
            services.now.advance(days=days)
            await teacher.says("班级 评语 张三")
            sent = await teacher.sends(fake.voice(teacher.address, f"{expected[-1]}|读得很好".encode()))
            await school.works()
            assert ("⏳" in sent) is bool(days)
            if days:
                assert (pupil.reads(), await voices(pupil, school.wechat)) == ("", [2])
            assert "读得很好" in (await pupil.says("/goals") if days else pupil.reads())
            assert await voices(pupil, school.wechat) == expected

        services.now.advance(days=3)
        await teacher.says("班级 通知 明天带课本，别迟到")
        assert "⏳" in await teacher.says("是")
        await school.works()
        assert "明天带课本，别迟到" in await pupil.says("作业")


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.floats(0, 120), max_size=12))
def test_recordings_are_played_whole_in_notes_that_wechat_takes(lengths):
    notes = in_notes(Excerpt(recording_id=at, end=length) for at, length in enumerate(lengths))
    played = [sum(each.end - each.start for each in note) for note in notes]
    assert sum(played) == pytest.approx(sum(lengths))
    assert all(
        seconds + SECONDS_BETWEEN * (len(note) - 1) <= SECONDS_IN_A_NOTE + 1e-6
        for seconds, note in zip(played, notes, strict=True)
    )


async def test_a_teacher_may_ask_in_plain_words(recorded):
    ann, teacher = await reads(recorded, "张三", *LINES), recorded.teacher
    assert LINES[0] in (await teacher.says("我想听一下张三的录音")).text
    assert "Nothing new" in (await teacher.says("下一个")).text
    asks = {
        "给张三打88分": "88 out of 100",
        "让张三重读一遍": "again",
        "跟张三说：今天读得不错，不用重做": "\n今天读得不错，不用重做",
        "tell 张三 that the ending was clear": "\nthe ending was clear",
        "告诉大家周五考试": "\n周五考试",
    }
    for asked, expected in asks.items():
        await teacher.says(asked)
        assert await told(ann) == ""
        await teacher.says("yes")
        assert expected in await told(ann), asked
