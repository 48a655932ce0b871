import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from bots.base.masking import clean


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
        ("138·0013·8000", "[phone number]"),
        ("一三八 零零一三 八零零零", "[phone number]"),
        ("妈妈的是138 零零一三 8000哦", "妈妈的是[phone number]哦"),
        ("①③⑧OO①③⑧OOO", "[phone number]"),
        ("yao san ba ling ling yao san ba ling ling ling", "[phone number]"),
        ("One three eight. Double oh one three. Eight triple zero.", "[phone number]."),
        ("My booking number is 13812345678", "My booking number is [phone number]"),
        ("13812345678 13912345678", "[phone number] [phone number]"),
        ("Room 1208 138 1234 5678", "Room 1208 [phone number]"),
        ("Room 1208, 555-0132", "Room 1208, [phone number]"),
        ("The phone for the booking is 5550132", "The phone for the booking is [phone number]"),
        ("Call my mum on 65382917", "Call my mum on [phone number]"),
        ("65382917 is my phone", "[phone number] is my phone"),
        ("ok, it's 65382917", "ok, it's [phone number]"),
        ("My phone number is 1234567", "My phone number is [phone number]"),
        ("Grandma uses 020 7946 0958 in London", "Grandma uses [phone number] in London"),
        ("Grandma uses (+44) 20 7946 0958 now", "Grandma uses [phone number] now"),
        ("my hong kong number 5123 4567", "my hong kong number [phone number]"),
        ("138 then 0013 then 8000", "[phone number]"),
        ("0086 138 1234 5678", "[phone number]"),
        ("my wechat is zhang_san88", "my wechat is [account name]"),
        ("my wechat is zhangsan.", "my wechat is [account name]."),
        ("My WeChat ID is sunnygirl", "My WeChat ID is [account name]"),
        ("Add me on WeChat, it's lily2012!", "Add me on WeChat, it's [account name]!"),
        ("lily2012 is my wechat", "[account name] is my wechat"),
        ("加我微信ｌｉｌｙ２０１２吧", "加我微信[account name]吧"),
        ("My WeChat is zhang san 88.", "My WeChat is [account name]."),
        ("my wechat id is zhang underscore san eight eight, thanks", "my wechat id is [account name], thanks"),
        ("My WeChat is L-I-L-Y 2012", "My WeChat is [account name]"),
        ("find me at t.me/lilywang", "find me at t.me/[account name]"),
        ("邮箱liming艾特qq点com", "邮箱[email address]"),
        ("liming#163.com", "[email address]"),
        ("加一下我v吧 lily_66", "加一下我v吧 [account name]"),
        ("留个微 lily2012", "留个微 [account name]"),
        ("find me @lily_wang", "find me [account name]"),
        ("我的QQ是847203915", "我的QQ是[account name]"),
        ("qq847203915", "qq[account name]"),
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
        "My booking number is 4839201",
        "I'm calling about order no. 2024051809371234",
        "The confirmation code is AB1234567",
        "My booking number is four eight three nine two zero one",
        "My locker number is 4839201",
        "我的订单号是4839201",
        "My scores were 85 90 78 92",
        "I got 135, 142, 128, 98 this term",
        "85 90 78 92",
        "The prices are 150, 1200, 3000",
        "one two three four five six seven",
        "One, two, three, four, five, six, seven, eight!",
        "ten nine eight seven six five four three two one zero",
        "two four six eight, two four six eight",
        "1 3 5 7 9 11 13 15",
        "1234567",
        "one two three three five six seven",
        "一二三四五六七",
        "The video has 2147483647 views",
        "Pi is 3.1415926 or 3.14159265358",
        "My ticket shows No. 4839201",
        "1234*5678=7006652",
        "My phone cost 1299900 won",
        "My WeChat is broken",
        "My WeChat is from 2015",
        "My QQ is a 10 year old account",
        "My account balance is 1250000",
        "My WeChat ID is private.",
        "Can I use WeChat Pay?",
        "I use WeChat everyday",
        "我用微信pay",
    ],
)
def test_flights_prices_dates_and_rooms_are_not(text):
    assert clean(text) == text


@given(st.from_regex(r"1[3-9][0-9]{9}", fullmatch=True), st.sampled_from(["", *" -，、/_\n·•.*~|—", " - ", "🌸"]))
@example("13820190101", " ")
def test_any_mobile_number_is_masked(number, gap):
    assume(not number.endswith("000000"))  # that is a sum of money
    typed = gap.join([number[:3], number[3:7], number[7:]])
    assert clean(f"it is {typed} people say") == "it is [phone number] people say"


@given(st.lists(st.integers(10, 100), min_size=4, max_size=12), st.sampled_from([" ", ", ", "，", "、"]))
def test_no_list_of_scores_is_masked(scores, gap):
    text = f"My scores were {gap.join(map(str, scores))}."
    assert clean(text) == text


@given(st.text(st.characters() | st.sampled_from("\0\ud800 0123456789-@.")))
def test_whatever_is_typed_can_be_stored(text):
    assert b"\0" not in clean(text).encode()
