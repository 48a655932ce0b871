from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from bots.features.classroom.members.name_list import Cause, NameListError, read_list
from bots.features.classroom.members.roster_files import MAX_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES, read_file
from storage.classroom import rosters
from storage.classroom.rosters import Line
from tests.support.classes import new_class
from tests.support.people import choice

PUPILS = [Line("张三", "007"), Line("李思琪", "012"), Line("欧阳娜", "103")]
CSV = "花名册,,,\r\n,,,\r\n序号,学号,姓名,家长电话\r\n1,007,张 三,13800138000\r\n\r\n2,012,李思琪,\r\n3,103,欧阳娜,\r\n"


def workbook(merged=(), **sheets):
    book, saved = Workbook(), BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cell in (cell for row in sheet for cell in row if isinstance(cell.value, int)):
            cell.number_format = "000"
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(saved)
    return saved.getvalue()


def zipped(content):
    with ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", content)
    return saved.getvalue()


def test_a_workbook_is_read_as_a_school_saves_it():
    rows = [
        ["实验中学 2030 年七年级花名册"],
        [],
        ["学号", "姓名", "家长信息", None, "生日"],
        [None, None, "姓名", "电话"],
        [7, "张　三", "张建国", 13800138000, date(2017, 1, 2)],
        [None, None, "王秀英", 13800138001],
        ["012", "李思琪"],
        [],
        [103.0, "欧阳娜"],
        ["班主任：王芳"],
    ]
    content = workbook(["A1:E1", "A3:A4", "B3:B4", "C3:D3", "A5:A6", "B5:B6"], 名单=rows, 说明=[["请勿修改格式"]])
    assert read_file(content) == {"": PUPILS}


@pytest.mark.parametrize("encoding", ["gbk", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_csv_is_read_in_any_usual_encoding(encoding, delimiter):
    assert read_file(CSV.replace(",", delimiter).encode(encoding)) == {"": PUPILS}


@pytest.mark.parametrize(
    ("pasted", "numbers"),
    [
        ("学号 姓名\n01 张三\n02 李四", ["01", "02"]),
        ('姓名\t学号\t姓名\t学号\n张三\t\'01\t李四\t="02"', ["01", "02"]),
        ("20300101 张三\n20300102 李四", ["20300101", "20300102"]),
        ("1. 张三\n2. 李四", ["", ""]),
        ("13800138000 张三\n13800138001 李四", ["", ""]),
    ],
)
def test_a_paste_gives_student_numbers_but_no_other_numbers(pasted, numbers):
    assert read_list(pasted) == list(map(Line, ["张三", "李四"], numbers))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), Cause.OLD_FORMAT),
        (lambda: b"<html><table><tr><td>Ann Lee</td></tr></table></html>", Cause.OLD_FORMAT),
        (lambda: zipped(b"0" * (MAX_UNPACKED_BYTES + 1)), Cause.UNPACKS_TOO_LARGE),
        (lambda: zipped(b"no workbook"), Cause.UNREADABLE),
        (lambda: workbook(a=[["Ann Lee"]])[:900], Cause.UNREADABLE),
        (lambda: b"a" * (MAX_BYTES + 1), Cause.TOO_LARGE),
        (lambda: b"Ann Lee\n" * (MAX_ROWS + 1), Cause.TOO_MANY_ROWS),
        (lambda: "学号,姓名\n2.0301E+11,张三".encode(), Cause.ROUNDED),
        (lambda: b"", Cause.NO_NAMES),
    ],
)
def test_a_file_that_cannot_be_read_says_why(make, cause):
    with pytest.raises(NameListError) as refusal:
        read_file(make())
    assert refusal.value.cause is cause


@given(st.lists(st.text("0123456789", min_size=1, max_size=12), min_size=1, max_size=5, unique=True))
def test_a_student_number_comes_back_as_it_was_written(numbers):
    content = "\n".join(["Student ID,Name", *(f"{number},Ann Lee" for number in numbers)]).encode()
    assert [line.number for line in read_file(content)[""]] == numbers


def test_a_row_with_a_student_number_is_never_dropped_for_its_name():
    assert read_list("学号,姓名\n01,王的卢\n02,\n合计,1人") == [Line("王的卢", "01")]


async def test_adding_a_listed_name_with_its_number_fills_the_number_in(teacher):
    group = await new_class(teacher)
    await teacher.says("/class roster 张三、李四")
    await teacher.confirms("/class roster add 20300101 张三")
    assert await rosters.lines(group.db, group.id) == [Line("张三", "20300101"), Line("李四")]


async def test_a_teacher_sends_a_whole_grade_and_picks_their_class(teacher):
    group = await new_class(teacher)
    rows = [
        ["班级", "学号", "姓名"],
        ["1班", 1, "王五"],
        ["2班", 7, "张三"],
        [None, 12, "李思琪"],
        [None, 103, "欧阳娜"],
    ]
    asked = await teacher.uploads("七年级.xlsx", workbook(["A3:A5"], 名单=rows))
    assert await rosters.lines(group.db, group.id) == []
    await teacher.taps(choice(asked, "2班"))
    assert await rosters.lines(group.db, group.id) == PUPILS

    assert ".xlsx" in (await teacher.uploads("旧.xls", b"\xd0\xcf\x11\xe0")).text
    assert "007 张三" in (await teacher.uploads("new.csv", "学号,姓名\n008,张三".encode("gbk"))).text
    await teacher.says("yes")
    assert await rosters.lines(group.db, group.id) == [Line("张三", "008")]
    await teacher.says("/class undo")
    assert await rosters.lines(group.db, group.id) == PUPILS
