"""It is Monday 4 March 2030, 17:00 in Shanghai, and the class's daily time is 19:00."""

from datetime import UTC, datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.base.times import UnclearError
from bots.features.classroom.commands.terms import read_terms
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom

NOW = datetime(2030, 3, 4, 9, tzinfo=UTC)
CLASS = Classroom(id=1, name="7B", code="", language="zh", zone="Asia/Shanghai", send_time=time(19), created_at=NOW)
NAMES = ("张三", "周润发", "Ann Lee", "Ann Wu", "Bo", "Sun", "张三 2")
MEMBERS = [Member(learner_id=number, name=name, joined_at=NOW) for number, name in enumerate(NAMES)]


def read(text):
    terms = read_terms(text, CLASS, MEMBERS, NOW)
    send, due = (each and f"{each.astimezone(CLASS.timezone):%d %H:%M}" for each in (terms.send_at, terms.due_at))
    return send, due, terms.needs_speech, terms.pupils and [NAMES[each] for each in sorted(terms.pupils)]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("明天发，周五晚上九点截止，必须语音，只给张三、周润发", ("05 19:00", "08 21:00", True, ["张三", "周润发"])),
        ("明天发 周五晚上九点前交 必须用语音", ("05 19:00", "08 21:00", True, None)),
        (
            "tomorrow, due Friday 9pm, voice only, only for Lee and Bo",
            ("05 19:00", "08 21:00", True, ["Ann Lee", "Bo"]),
        ),
        ("send Wed 7am due Fri, Mar 8", ("06 07:00", "08 23:59", False, None)),
        ("for tomorrow", ("05 19:00", None, False, None)),
        ("截止时间改到3月12日 20:30", (None, "12 20:30", False, None)),
        ("今晚九点截止", (None, "04 21:00", False, None)),
        ("周三发，早上8点截止", ("06 19:00", "07 08:00", False, None)),
        ("due 8:30pm on Mar 12", (None, "12 20:30", False, None)),
        ("now, typing is ok", ("04 17:00", None, False, None)),
        ("不用语音，发给全班", (None, None, False, None)),
        ("不能打字", (None, None, True, None)),
        ("only Sun, due Sun", (None, "10 23:59", False, ["Sun"])),
        ("只发给张三 2", (None, None, False, ["张三 2"])),
    ],
)
def test_terms_are_read_as_teachers_write_them(text, meant):
    assert read(text) == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("只给王五", "Nobody in the class is called “王五”"),
        ("只给张三、王五", "王五"),
        ("only for Ann", "Several pupils"),
        ("due next week", "next week"),
        ("due whenever", "whenever"),
    ],
)
def test_nothing_is_guessed(text, cause):
    with pytest.raises(UnclearError) as raised:
        read(text)
    assert cause in raised.value.say("en")


WORDS = (*NAMES, "due", "发", "截止", "只给", "for", "明天", "Fri", "9pm", "25点", "2月30日", "语音", "，", "12", " ")


@given(st.lists(st.sampled_from(WORDS), max_size=6))
def test_any_words_are_read_or_refused_and_nothing_is_sent_in_the_past(words):
    try:
        terms = read_terms("".join(words), CLASS, MEMBERS, NOW)
    except UnclearError:
        return
    assert (terms.send_at or NOW) >= NOW
