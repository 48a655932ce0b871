import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from bots.pipeline.masking import clean


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("My number is 13812345678.", "My number is [phone number]."),
        ("it's +86 138-1234-5678, thanks", "it's [phone number], thanks"),
        ("(415) 555-0132", "[phone number]"),
        ("415.555.0132", "[phone number]"),
        ("555-0132", "[phone number]"),
        ("06.12.34.56.78", "[phone number]"),
        ("电话１３８１２３４５６７８", "电话[phone number]"),
        ("138\u200b1234\u200b5678", "[phone number]"),
        ("138, 1234, 5678", "[phone number]"),
        ("one three eight, one two three four, five six", "[phone number]"),
        ("我的电话是幺三八一二三四五六七八", "我的电话是[phone number]"),
        ("My phone is 2019 2023", "My phone is [phone number]"),
        ("555-0132 won't work", "[phone number] won't work"),
        ("138 one two three four 5678", "[phone number]"),
        ("Room 1208. 13812345678", "Room 1208. [phone number]"),
        ("李娜@qq.com", "李娜[email address]"),
        ("lina@gmail。com", "[email address]"),
        ("lina @ gmail . com", "[email address]"),
        ("lina(at)qq.com", "[email address]"),
        ("6222 139 1234 5678", "[card number]"),
        ("Mail li.na+x@mail.example.cn.", "Mail [email address]."),
        ("邮箱是12345678＠qq．com", "邮箱是[email address]"),
        ("lina at example dot com", "[email address]"),
        ("ID 11010519491231002X ok", "ID [ID number] ok"),
        ("passport E12345678", "passport [passport number]"),
        ("Here, ea1234567", "Here, [passport number]"),
        ("My passport number is 533 380 006", "My passport number is [passport number]"),
        ("4111 1111 1111 1111", "[card number]"),
        ("6222021234567890123", "[card number]"),
    ],
)
def test_personal_numbers_are_masked(text, masked):
    assert clean(text) == masked


@pytest.mark.parametrize(
    "text",
    [
        "Flight CA1234, seat 23A, gate 105",
        "It costs $1,250,000 or 8500000 yuan",
        "¥1200000",
        "I expect 15000-20000 a month",
        "From 2026-12-25 to 2027.1.3",
        "On 25/12/2026 or 25-12-2026 at 8:15",
        "December 25 2026 10:30",
        "Call me on 2026-12-25",
        "I was born on 19950412",
        "I worked there 2019-2023",
        "Room 1208, 2 nights, 12.50 each",
        "We're open 9.30-17.30",
        "See you @ 5.30pm, 2 tickets @ 12.50",
        "I bought it at amazon dot com",
        "I worked there in 2018, 2019, 2020",
        "We have rooms 1208, 1209, 1210",
        "The price is 1450500, not 1.250.000 or 3500000",
        "It is 1500 - 1850 a month",
        "It is valid 2026.12.25-2027.01.03",
        "Flight CA 1234 2026",
        "one, two, three, 20 of them",
        "one or two, maybe three",
        "Let's meet at noon. Come early.",
    ],
)
def test_flights_prices_dates_and_rooms_are_not(text):
    assert clean(text) == text


@given(st.from_regex(r"1[3-9][0-9]{9}", fullmatch=True), st.sampled_from(["", *" -，、/_\n"]))
@example("13820190101", " ")
def test_any_mobile_number_is_masked(number, gap):
    assume(not number.endswith("000000"))  # that is a sum of money
    typed = gap.join([number[:3], number[3:7], number[7:]])
    assert clean(f"it is {typed} people say") == "it is [phone number] people say"


@given(st.text(st.characters() | st.sampled_from("\0\ud800 0123456789-@.")))
def test_whatever_is_typed_can_be_stored(text):
    assert b"\0" not in clean(text).encode()
