import html
import io
import re
from base64 import b64decode
from datetime import date

import pytest
from openpyxl import load_workbook

from bots.features.classroom.page.door import MAX_FORM_BYTES
from bots.features.classroom.page.trends import trends
from storage.classroom import class_people, classes, invitations, rosters
from storage.classroom.class_people import Person
from storage.classroom.rosters import Line
from tests.fakes.server import picture_in
from tests.support.coursework import csv_rows, open_course
from tests.support.desk import PASSAGE, recorded
from tests.support.people import background_work
from tests.support.scripted_speech import ScriptedSpeech
from tutor.lesson.coursework import Work


async def sets(desk, **fields):
    preview = await desk.sends("assign", "preview", fields)
    return await desk.sends("assign", "confirm", preview.hidden | fields)


async def waiting(course):
    return await invitations.waiting(course.services.database.pool, course.classroom.id)


async def test_pasted_text_is_previewed_and_set_once_however_often_the_yes_arrives(course, desk):
    preview = await desk.sends("assign", "preview", text=PASSAGE, when="now", speech="on", due_at="2030-03-06T21:00")
    assert "We flew a kite" in preview.text and "Due Wed, Mar 6 21:00" in preview.text
    assert len((await course.report()).pieces) == 1
    assert "turn recordings on" in (await desk.sends("assign", "confirm", preview.hidden)).text
    assert "already set" in (await desk.sends("assign", "confirm", preview.hidden)).text
    [_, piece] = (await course.report()).pieces
    assert piece.terms.needs_speech and f"{piece.closes_at:%d %H:%M}" == "06 13:00"
    assert "We flew a kite" in (await course.ann.says(f"/join {piece.code}")).text


async def test_work_goes_to_several_classes_or_to_some_pupils_but_not_both(course, desk, online):
    other, strangers = await open_course(online, "8A"), await open_course(online, "9C")
    teacher = Person(learner_id=course.teacher.id, name="")
    await class_people.add_teacher(online.database.pool, other.classroom.id, teacher, online.now())
    both = {"class": [other.classroom.id, strangers.classroom.id]}
    assert (await desk.sends("assign", "preview", both, scene="taxi", pupil=course.bo.id)).status == 422
    await sets(desk, scene="taxi", when="next", **both)
    await sets(desk, scene="doctor", when="next", pupil=course.bo.id)
    found = [[(each.scene_id, each.terms.pupils) for each in await waiting(it)] for it in (course, other, strangers)]
    assert found == [[("taxi", None), ("doctor", {course.bo.id})], [("taxi", None)], []]


async def test_a_refused_form_says_why_and_keeps_what_was_typed(desk):
    refused = await desk.sends("assign", "preview", text=PASSAGE, when="now", due_at="2030-03-01T08:00")
    assert refused.status == 422 and "already passed" in refused.text and PASSAGE in refused.text


async def test_work_is_moved_withdrawn_and_set_again(course, desk):
    page = (await sets(desk, scene="taxi", when="later", send_at="2030-03-08T19:00")).url.path
    await desk.sends(page, "change", when="later", send_at="2030-03-12T19:00")
    assert re.search(r"12 Tue [^+]*not sent yet", (await desk.opens("calendar")).text)
    await desk.sends(page, "withdraw")
    assert await waiting(course) == []
    await desk.sends(page, "restore")
    await desk.sends(page, "send")
    assert [each.scene_id for each in (await course.report()).pieces] == ["bakery", "taxi"]


async def test_saving_a_sent_piece_as_it_stands_changes_nothing(course, desk, online):
    await desk.sends(f"work/{course.piece.id}", "change", due_at="2030-03-05T16:00")
    assert await invitations.get(online.database.pool, course.piece.id) == course.piece


async def test_the_text_of_a_piece_is_corrected_after_a_preview(course, desk):
    page = (await sets(desk, text=PASSAGE, when="now")).url.path
    preview = await desk.sends(page, "preview", text=PASSAGE.replace("kite", "drone"))
    assert "a kite" in (await desk.opens(page)).text
    assert "a drone" in (await desk.sends(page, "confirm", preview.hidden)).text
    assert (await course.report()).pieces[-1].corrected_at


async def test_days_are_skipped_by_a_tap_or_by_name_and_the_chat_can_undo_it(course, desk, online):
    async def skipped():
        return (await classes.get(online.database.pool, course.classroom.id)).skipped

    await course.teacher.says("/class time 8:00 mon-fri Shanghai")
    await desk.sends("calendar", "skip", day="2030-03-05")
    assert "6 Wed" in (await desk.opens("calendar")).text.partition("5 Tue Day off")[2]
    assert "own dates" in (await desk.sends("calendar", "skip", days="寒假")).text
    await desk.sends("calendar", "put_back", day="2030-03-05")
    await desk.sends("calendar", "skip", days="Mar 11-12")
    assert await skipped() == {date(2030, 3, 11), date(2030, 3, 12)}
    await course.teacher.confirms("/class undo")
    assert not await skipped()


async def test_a_poster_fetched_ahead_is_the_one_that_is_sent(course, desk, online, clock):
    async def poster(code):
        return re.search(rb"base64,([^\"]+)", (await desk.opens(f"posters?code={code}")).body)[1]

    await course.teacher.says("/class time 8:00 mon-fri Shanghai")
    codes = re.findall(r"\?code=(\w+)", (await desk.opens("posters")).body.decode())
    beforehand = await poster(codes[1])
    assert len(codes) == 6 and picture_in(b64decode(beforehand))[0] == "png"
    clock.advance(hours=15)
    await background_work(online)
    assert (await course.report()).pieces[-1].code == codes[1] and await poster(codes[1]) == beforehand


async def test_a_file_opens_in_a_browser_that_has_no_session(desk):
    link = (await desk.sends("results?period=year", "csv")).url
    desk.cookies = {}
    rows = csv_rows((await desk.request("GET", link)).body)
    assert [(row["Learner"], row["Status"]) for row in rows] == [("Ann", "on time"), ("Bo", "not started yet")]


@pytest.mark.parametrize(
    ("asked", "status", "body", "content_range"),
    [
        ("bytes=0-1", 206, b"01", "bytes 0-1/10"),
        ("bytes=7-", 206, b"789", "bytes 7-9/10"),
        ("bytes=-2", 206, b"89", "bytes 8-9/10"),
        ("bytes=8-99", 206, b"89", "bytes 8-9/10"),
        ("bytes=10-", 416, b"", "bytes */10"),
        ("bytes=0-1,4-5", 200, b"0123456789", None),
    ],
)
async def test_a_recording_is_served_in_ranges(course, desk, asked, status, body, content_range):
    recording = await recorded(course, course.piece, course.ann, b"0123456789")
    answer = await desk.opens(f"recordings/{recording}.mp3", Range=asked)
    assert (answer.status, answer.body, answer.headers.get("Content-Range")) == (status, body, content_range)


async def test_a_teacher_hears_the_weakest_first_answers_and_is_taken_to_the_next(course, desk):
    await course.credits(course.bo, Work(finished=True, alone=1, helped=3, turns=4))
    for pupil in (course.ann, course.bo):
        await recorded(course, course.piece, pupil, b"sound")
    first = re.search(r'href="([^"]+then=next)"', (await desk.opens()).body.decode())[1]
    assert b'<mark class="unclear">flew</mark>' in (await desk.opens(first)).body
    refused = await desk.sends(first, "answer", mark="101", message="Slow down.")
    assert refused.status == 422 and "Slow down." in refused.text

    second = await desk.sends(first, "again", mark="７０", message="Slow down.")
    assert second.url.name == str(course.ann.id) and "Slow down." in (await course.bo.waits()).text
    assert "Nothing is waiting" not in second.text and (await desk.sends(str(second.url), "answer")).url == desk.home
    [anns], [bos] = await course.entries("Ann"), await course.entries("Bo")
    assert (anns.teachers_mark, bos.teachers_mark, bos.is_owed_again) == (None, 70, True)


async def test_today_lists_who_is_missing_and_reminds_only_them(course, desk):
    await course.assigns("taxi", pupils={course.ann.id})
    await course.credits(course.ann, Work(finished=True, alone=4, turns=4), "taxi")
    to_copy = re.search(r"(?s)<textarea id=.to-forward.*?</textarea>", (await desk.opens()).body.decode())[0]
    assert "Not done (1): Bo" in to_copy and "taxi" not in to_copy
    assert "Reminded in private (1): Bo" in (await desk.sends("", "remind")).text
    assert "reminds you" in (await course.bo.waits()).text and not await course.ann.waits()


async def test_the_grid_and_the_workbook_follow_the_teachers_rule(desk):
    rule = {"out_of": 10, "completion": 0, "late": 100, "dropped": 0}
    assert (await desk.sends("results", "rule", rule | {"late": 101})).status == 422
    assert "Ann 1/1 8.8 88" in (await desk.sends("results", "rule", rule)).text
    rows = load_workbook(io.BytesIO((await desk.sends("results", "workbook")).body)).active.values
    assert 8.8 in next(row for row in rows if "Ann" in row)


async def test_a_previews_passage_can_be_heard(desk, online, monkeypatch):
    monkeypatch.setattr(online.speech, "say", ScriptedSpeech().say)
    preview = await desk.sends("assign", "preview", text=PASSAGE)
    address = html.unescape(re.search(r'<audio[^>]* src="([^"]+)"', preview.body.decode())[1])
    assert (await desk.opens(address)).body.decode() == PASSAGE


async def test_a_comment_reaches_one_pupil_and_a_notice_all(course, desk):
    assert "Well read!" in (await desk.sends(f"pupils/{course.ann.id}", "comment", message="Well read!")).text
    await desk.sends("", "notice", message="No class on Friday.")
    anns, bos = (await course.ann.waits()).text, (await course.bo.waits()).text
    assert "Well read!" in anns and "Well read!" not in bos and all("Friday" in each for each in (anns, bos))


async def test_a_trend_goes_by_week_and_leaves_out_work_that_is_still_open(course, clock):
    [this_week] = await course.entries("Ann")
    clock.advance(days=7)
    await course.assigns("taxi")
    assert trends(await course.entries("Ann")) == []
    clock.advance(days=1)
    done, marks = trends([this_week, *await course.entries("Ann")])
    assert (done.overall, done.weeks) == (0.5, {date(2030, 3, 4): 1, date(2030, 3, 11): 0})
    assert marks.weeks == {date(2030, 3, 4): 0.88}


async def test_a_roster_file_is_read_back_before_it_is_saved_and_a_pupil_is_matched(course, desk, online):
    file = ("名单.csv", "学号,姓名\r\n001,Ann\r\n002,王博\r\n003,李四\r\n".encode("gbk"))
    check = await desk.sends("pupils", "read", file=file)
    assert "王博 002" in check.text and await rosters.lines(online.database.pool, course.classroom.id) == []
    assert "Not joined yet (2)" in (await desk.sends("pupils", "replace", check.hidden)).text
    assert Line(name="李四", number="003") in await rosters.lines(online.database.pool, course.classroom.id)
    assert "Not joined yet (1)" in (await desk.sends("pupils", "match", pupil=course.bo.id, name="王博")).text
    assert [row.number for row in (await course.report()).rows] == ["001", "002"]


async def test_a_file_that_is_too_large_or_cut_off_is_refused_in_words(desk):
    assert "256 KB" in (await desk.sends("pupils", "read", file=("a.csv", b"a" * (MAX_FORM_BYTES + 1)))).text
    cut = await desk.request("POST", desk.home / "pupils", data=b"cut", headers={"Content-Type": "multipart/form-data"})
    assert "did not arrive whole" in cut.text


async def test_a_pupil_is_renamed_but_not_to_a_classmates_name_and_two_are_merged(course, desk):
    page = f"pupils/{course.bo.id}"
    assert "already in the class" in (await desk.sends(page, "rename", name="ann")).text
    await desk.sends(page, "rename", name="Ann 2")
    await desk.sends(page, "merge", other=course.ann.id)
    [row] = (await course.report()).rows
    assert row.member.learner_id == course.bo.id and row.entries[course.piece.id].is_done


async def test_the_results_have_the_classs_weak_sounds(course, desk, database, clock):
    row = course.ann.id, course.classroom.id, {"weak": {"V": "2030-03-04"}}, clock()
    await database.pool.execute("INSERT INTO class_sounds VALUES ($1, $2, $3, $4)", *row)
    assert "/v/ as in vest" in (await desk.opens("results")).text
