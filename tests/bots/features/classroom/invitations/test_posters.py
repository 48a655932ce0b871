import io
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from bots.base.messages import MAX_PICTURE_BYTES
from bots.chat.drawing import font, typeset
from bots.features.classroom.invitations.entrance import Entrance, find_entrance
from bots.features.classroom.invitations.picture import Poster, draw
from scenarios.terms import Text
from tests.support.school import ACCOUNT_NAME, FOLLOW_URL, open_school, qr_in

CODE = "BCDFGHJKL"
LINK = "http://weixin.qq.com/q/02abcdEFGHijk10000g03x"
ENTRANCE = Entrance(CODE, (Text(en="Scan", zh="扫码"), Text(en="Or send", zh="或发送")), ACCOUNT_NAME, LINK)


@pytest.fixture
def poster(catalogue):
    return Poster("初二（3）班", date(2030, 3, 4), catalogue.scenes["hotel_checkin"], ENTRANCE)


def test_the_qr_code_decodes_even_after_a_chat_has_shrunk_and_compressed_it(poster):
    picture, squeezed = draw(poster), io.BytesIO()
    Image.open(io.BytesIO(picture)).reduce(2).save(squeezed, "JPEG", quality=40)

    assert qr_in(picture) == qr_in(squeezed.getvalue()) == LINK


def test_chinese_is_drawn_as_itself_and_not_as_boxes(poster):
    one, other = (Image.open(io.BytesIO(draw(replace(poster, class_name=name)))) for name in ("春天", "秋雨"))

    assert ImageChops.difference(one, other).getbbox()


def test_an_emoji_is_left_out_as_the_font_has_none():
    assert typeset("3班 🌟 Stars", 500, range(30, 29, -1), 1).lines == ("3班 Stars",)


@pytest.mark.parametrize("share", [0.13, 1])
def test_the_longest_words_leave_room_for_the_code_and_the_footer(poster, share):
    long = {"en": ("many words " * 54)[: int(594 * share)], "zh": "很长的文字，" * int(100 * share)}
    first, *rest = (stage.model_dump() for stage in poster.scene.stages)
    scene = poster.scene.but(title=long, setting=long, stages=[first | {"lines": {"A2": long}}, *rest])

    picture = draw(replace(poster, class_name="x" * 200, scene=scene, entrance=replace(ENTRANCE, account=long["zh"])))

    image = Image.open(io.BytesIO(picture))
    assert qr_in(picture) == LINK
    assert len(picture) < MAX_PICTURE_BYTES
    assert image.getpixel((0, image.height - 1)) == image.getpixel((0, image.height - 200)), "it ran off the sheet"


@given(st.text("abcdefgh WM.,'酒店入住，。（）“”\n", max_size=120), st.integers(120, 900))
def test_lines_fit_their_width_and_lose_nothing(text, width):
    block = typeset(text, width, range(30, 29, -1), most_lines=200)

    assert all(font(30).getlength(line) <= width for line in block.lines)
    assert "".join("".join(block.lines).split()) == "".join(text.split())


@given(st.integers(120, 900))
def test_no_line_breaks_a_word_or_begins_with_a_chinese_stop(width):
    chinese = typeset("一路奔波后，你到了酒店。办理入住，领取房卡。" * 3, width, range(30, 29, -1), 99)
    english = typeset(sentence := "Check in, and don't lose your key.", width, range(30, 29, -1), 99)

    assert not [line for line in chinese.lines if line[0] in "，。"]
    assert " ".join(english.lines) == sentence


async def test_wechat_is_asked_once_for_a_code_that_lasts_a_month(school):
    first, again = [await find_entrance(school.services, CODE) for _ in range(2)]
    school.services.now.advance(days=29)

    assert first == again
    assert ACCOUNT_NAME in first.account
    assert school.wechat.calls["qrcode/create"] == 1
    assert school.wechat.scan("someone", first.link)["EventKey"] == f"qrscene_{CODE}"


@pytest.mark.parametrize("follow_url", [FOLLOW_URL, None])
async def test_an_account_without_parametric_codes_shows_its_follow_code(services, follow_url):
    async with open_school(services, wechat_follow_url=follow_url) as school:
        parametric = await find_entrance(school.services, "ZXWVTSRQP")
        school.wechat.has_qr_codes = False
        entrance = await find_entrance(school.services, CODE)

    assert (entrance.link, entrance.code, entrance.account) == (follow_url, CODE, parametric.account)
    assert entrance.steps != parametric.steps


async def test_without_wechat_the_code_leads_to_telegram(school):
    services = replace(school.services, channels={"telegram": school.services.channels["telegram"]})

    assert (await find_entrance(services, CODE)).link == f"https://t.me/scenetalk_test_bot?start={CODE}"
