import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.features.classroom.members.name_list import Cause, NameListError, read_list
from tests.support.coursework import open_course

SHEET = """\
初二（3）班学生名单
序号\t学号\t姓名\t性别\t家长电话\t备注
1\t202503001\t张子涵\t男\t10000000000\t
2\t202503002\t李明轩\t女\t10000000001\t课代表
3\t202503003\t王雨桐\t男\t10000000002\t
4\t202503004\t刘浩然\t女\t10000000003\t
5\t202503005\t陈思琪\t男\t10000000004\t住校
6\t202503006\t杨宇航\t女\t10000000005\t
7\t202503007\t赵欣怡\t男\t10000000006\t
8\t202503008\t黄俊杰\t女\t10000000007\t
9\t202503009\t周诗涵\t男\t10000000008\t
10\t202503010\t吴梓豪\t女\t10000000009\t课代表
11\t202503011\t徐若曦\t男\t10000000010\t
12\t202503012\t孙博文\t女\t10000000011\t
"""
PUPILS = [row.split("\t")[2] for row in SHEET.splitlines()[2:]]
CHINESE = ["张三", "李四", "王小明"]
ENGLISH = ["Ann Lee", "Bo O'Neil", "Mary-Jo Diaz"]


def read_names(pasted):
    return [line.name for line in read_list(pasted)]


@pytest.mark.parametrize(
    "pasted",
    [
        "张三\n李四\n王小明",
        "张三\r\n\r\n李四\r\n王小明\r\n",
        "张三，李四、王小明。",
        "张三 李四　王小明",
        "张三、李四\n王小明",
        "张　三\n李　四\n王小明",
        "1. 张三\n2、李四\n（３）王小明",
        "1.张三 2.李四 3.王小明",
        "七年级二班名单\n序号\t学号\t姓名\t性别\n1\t20300101\t张三\t男\n2\t20300102\t李四\t女\n3\t20300103\t王小明\t男",
        "学号 姓名 性别\n01 张三 男\n02 李四 女\n03 王小明 男",
        "姓名,班级,电话\n张三,七年级2班,13800138000\n李四,七年级2班,138 0013 8001\n王小明,七年级2班,",
        "张三 七年级2班\n李四 七年级2班\n王小明 七年级2班",
    ],
)
def test_chinese_names_are_read_however_they_are_pasted(pasted):
    assert read_names(pasted) == CHINESE


@pytest.mark.parametrize(
    "pasted",
    [
        "Ann Lee\nBo O’Neil\nMary-Jo Diaz",
        "Morning: Ann Lee, Bo O'Neil\nMary-Jo Diaz",
        "Ann Lee, Bo O'Neil; Mary-Jo Diaz.",
        "- Ann Lee\n• Bo O'Neil\n3) Mary-Jo Diaz",
        "First name\tLast name\tEmail\nAnn\tLee\tann@example.com\nBo\tO'Neil\t\nMary-Jo\tDiaz\tmj@example.com",
        'Student ID;Name\nS1001;"Ann Lee"\nS1002;"Bo O\'Neil"\n;\nS1003;"Mary-Jo Diaz"',
    ],
)
def test_english_names_are_read_however_they_are_pasted(pasted):
    assert read_names(pasted) == ENGLISH


@pytest.mark.parametrize("gap", ["\t", " ", "    ", "\u3000", ",", "，", ";", " | "])
@pytest.mark.parametrize("first_line", [0, 1, 2])
def test_a_sheet_gives_its_pupils_with_or_without_its_title_and_header(gap, first_line):
    assert read_names("\n".join(SHEET.splitlines()[first_line:]).replace("\t", gap)) == PUPILS


@pytest.mark.parametrize(
    "pasted",
    [
        "#接龙\n周五春游，请各位家长报名\n例 赵六\n\n1. 张三妈妈\n2. 李四 已交\n3. 王小明 爸爸 13800138000",
        "序号\t姓名\t序号\t姓名\n1\t张三\t2\t李四\n3\t王小明\t\t",
        "1 张 三 男 2 李 四 女\n3 王小明 男",
        "家长姓名\t学生姓名\n赵伟\t张三\n\t李四\n钱芳\t王小明\n合计\t3人",
        "姓名 家长 电话\n张三 赵伟 13800138000\n李四\n王小明 钱芳",
        "张三 张建国 13800138000\n李四 李强 13800138001\n王小明 陈芳 13800138002",
        "班主任：赵芳\n男生：张三、李四\n女生：王小明\n共3人",
        "口语B组：张三，李四，王小明",
        "周六班：张三、李四\n黄队：王小明",
        "组长：张三 组员：李四、王小明\n家长：赵伟、钱芳",
        "周末上午：张三 李四 王小明",
        "Blue Team: 张三, 李四, 王小明",
        "高级班\n张三\n李四\n阅读A组\n王小明",
        "张三·李四·王小明",
        "张三未交\n李四 未报名\n王小明",
        "张三（班长）\n李四 花生过敏\n王小明 英语课代表",
        '姓名\t备注\n张三\t"近视\n高个子"\n李四\t\n王小明\t"说""好"""',
        "姓\t名\n张\t三\n李\t四\n王\t小明",
        "| 序号 | 姓 名 |\n|---|---|\n| 1 | 张三 |\n| 2 | 李四 |\n| 3 | 王小明 |",
        "\ufeff①张三\u200b\n②李四\n③王小明",
    ],
)
def test_titles_parents_remarks_and_totals_are_no_pupils(pasted):
    assert read_names(pasted) == CHINESE


@pytest.mark.parametrize(
    "names",
    [
        ["王伟", "王伟", "高峰"],
        ["阿依古丽·买买提", "欧阳娜娜", "迪丽热巴"],
        ["米娜·艾力", "刘未央", "李亚男"],
        ["张三 Tom", "Li Si", "lucy"],
    ],
)
@pytest.mark.parametrize("row", ["{name}", "{number}. {name}", "{number}\t{name}\t女\t13800138000\t住校"])
def test_namesakes_and_less_usual_names_are_kept(names, row):
    assert read_names("\n".join(row.format(number=at, name=name) for at, name in enumerate(names, 1))) == names


@pytest.mark.parametrize(
    ("pasted", "names"),
    [("1 赵 男\n2 李 四 男\n3 孙 男 女", ["赵男", "李四", "孙男"]), ("姓名\t性别\n张三 Zoë\t女", ["张三 Zoë"])],
)
def test_no_part_of_a_name_is_taken_for_a_remark(pasted, names):
    assert read_names(pasted) == names


@pytest.mark.parametrize(
    ("pasted", "cause", "line"),
    [
        ("姓名\n1001\n13800138000", Cause.NO_NAMES, 0),
        ("赵六\n张三李四王小明", Cause.RUN_TOGETHER, 2),
        ("Tom Lucy Jack Amy", Cause.RUN_TOGETHER, 1),
        ("张三\n\n星星\n李四", Cause.NAME_OR_NOT, 3),
        ("1 张三 赵伟\n2 李四 钱芳", Cause.ONE_OR_TWO, 1),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_line(pasted, cause, line):
    with pytest.raises(NameListError) as refused:
        read_names(pasted)
    assert (refused.value.cause, refused.value.line) == (cause, line)


@given(st.text('张三李男姓名 \t\n\r,、:"(Ann.138', max_size=60) | st.text(max_size=60))
def test_any_text_gives_names_without_digits_or_is_refused(pasted):
    try:
        names = read_names(pasted)
    except NameListError:
        return
    assert all(name and not any(map(str.isdecimal, name)) for name in names)


@pytest.mark.parametrize("command", ["花名册\n", "/class roster "])
async def test_empty_cells_survive_the_way_from_the_chat(services, command):
    course = await open_course(services, language="zh")
    await course.teacher.says(f"{command}家长\t姓名\t电话\n\t张三\t13800138000\n赵伟\t李四\t")
    assert await services.database.pool.fetchval("SELECT names FROM rosters") == ["张三", "李四"]
