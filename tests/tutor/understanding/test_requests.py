"""Requests in words that no phrasing has, with the real encoder."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.wiring import FEATURES
from tutor.lesson.requests import Place, Repertoire, Request, pleas
from tutor.text.words import plain
from tutor.understanding.requests import LIKELY, recognise, vectors
from tutor.understanding.requests.arguments import argument_in
from tutor.understanding.requests.scenes import scene_about

IN_SCENE = Repertoire(requests=FEATURES.learners_requests)
SCENE = IN_SCENE.open["scene"]
SEATS = ["A window seat, please.", "请给我靠窗的座位。"]


@pytest.mark.models
@pytest.mark.parametrize(
    ("text", "call"),
    [
        ("Can you give me a hint, please?", "hint"),
        ("我不知道该怎么回他", "hint"),
        ("ＳＯＲＲＹ Ｉ ＤＯＮＴ ＵＮＤＥＲＳＴＡＮＤ", "translate"),
        ("聽不懂啦", "translate"),
        ("can you say that again more slowly", "slower"),
        ("能不能换个场景", "scenes"),
        ("but my sentence is right", "dispute"),
    ],
)
def test_a_request_in_other_words(text, call):
    wish = recognise(text, IN_SCENE, SEATS)
    assert call in (wish.call, wish.or_call)


@pytest.mark.models
@pytest.mark.parametrize(
    "text",
    ["Can you help me with my suitcase?", "I don't understand why I was charged twice", "我想换个座位", "2", "😀", ""],
)
def test_words_for_the_role_are_no_request(text):
    assert recognise(text, IN_SCENE, SEATS) is None


@pytest.mark.models
def test_a_request_that_the_task_practises_is_left_to_the_judge():
    assert recognise("Can you repeat that please?", IN_SCENE, SEATS).score >= LIKELY
    wish = recognise("Can you repeat that please?", IN_SCENE, ["Sorry, could you repeat that?"])
    assert wish is None or wish.score < LIKELY


@pytest.mark.models
def test_a_new_command_needs_only_its_phrasings():
    song = Request(call="song", means="Sing", say="sing me a song | can you sing | 唱首歌吧 | 给我唱歌")
    assert recognise("你能唱一首歌吗", Repertoire(requests=(*pleas(), song), place=Place.OUTSIDE)).call == "song"


@pytest.mark.models
@pytest.mark.parametrize(
    ("topic", "scene_id"),
    [
        ("ordering coffee", "coffee_shop"),
        ("点菜", "restaurant"),
        ("英文面试", "job_interview"),
        ("returning clothes", "shopping_return"),
        ("看病", "doctor"),
        ("过海关", "passport_control"),
        ("hotel", "hotel_checkin"),
        ("打车", "taxi"),
        ("playing chess", None),
        ("修电脑", None),
    ],
)
def test_a_scene_by_its_topic(catalogue, topic, scene_id):
    found = scene_about(topic, catalogue.browsable)
    assert (found and found.scene_id) == scene_id


@pytest.mark.parametrize(
    ("text", "argument"),
    [
        ("I wanna practise Ordering Tea, please", "Ordering Tea"),
        ("hmm maybe let's do the dentist scene", "dentist"),
        ("我想练习买电影票的对话吧", "买电影票"),
        ("來個理髮的場景", "理髮"),
        ("I want to practise", ""),
    ],
)
def test_an_argument_is_what_the_frames_leave(text, argument):
    assert argument_in(text, SCENE) == argument


@given(st.text(alphabet="我想练的场景吧 ,Itheaonc'-{}ßİ", max_size=30))
def test_an_argument_comes_from_the_message(text):
    assert argument_in(text, SCENE) in plain(text)


def test_only_new_phrasings_are_encoded_and_a_damaged_cache_is_made_again(monkeypatch, tmp_path):
    encoded = []
    monkeypatch.setattr(vectors, "cache_folders", lambda: (tmp_path, tmp_path))
    monkeypatch.setattr(vectors, "meaning", lambda text: encoded.append(text) or np.full(3, len(text)))
    vectors.kept_meanings(["a", "bb"])
    assert vectors.kept_meanings(["ccc", "a"])[:, 0].tolist() == [3, 1]
    assert encoded == ["a", "bb", "ccc"]
    [file] = tmp_path.glob("*.npz")
    file.write_bytes(file.read_bytes()[:100])
    assert vectors.kept_meanings(["bb"])[:, 0].tolist() == [2]


@pytest.mark.models
@pytest.mark.parametrize("text", ["不好意思，我不太会", "太难了，看不懂", "a little clue pls"])
def test_a_harmless_request_needs_no_reading_back(text):
    assert recognise(text, IN_SCENE, SEATS).is_harmless
