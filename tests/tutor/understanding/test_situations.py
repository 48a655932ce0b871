"""Which scenes a message asks for, wherever the chat stands."""

import pytest

from scenarios.terms import Text
from tutor.lesson.requests import Place
from tutor.understanding.requests.situations import may_ask_for_a_scene, scenes_named, wanted_in

OUTSIDE, TALK, SCENE = Place.OUTSIDE, Place.TALK, Place.SCENE


@pytest.fixture
def asked(catalogue):
    def ids(text, place):
        current = catalogue.listings["directions"] if place is SCENE else None
        wanted = wanted_in(text, catalogue.browsable, place, current)
        assert wanted is None or may_ask_for_a_scene(text, place)
        return wanted and " ".join(sorted(each.scene_id for each in wanted.scenes)) + "?" * (not wanted.is_plain)

    return ids


@pytest.mark.parametrize(
    ("text", "place", "scenes"),
    [
        ("the bank one", OUTSIDE, "bank"),
        ("Not the doctor. Could we do a job interview next?", OUTSIDE, "job_interview"),
        ("no gym. i need taxi and hotel", OUTSIDE, "hotel_checkin taxi"),
        ("下周去看房 想提前练练", OUTSIDE, "renting_flat"),
        ("我不会在餐厅点菜", OUTSIDE, "restaurant?"),
        ("有没有开会用的", OUTSIDE, "work_meeting?"),
        ("I fly to Canada soon and my English is poor", OUTSIDE, "airport_checkin?"),
        ("i go london next week need english", OUTSIDE, "airport_checkin directions taxi?"),
        ("i never go there before. i want practice taxi", TALK, "taxi"),
        ("no no. hotel check in please", TALK, "hotel_checkin"),
        ("但是我想练的是在餐厅点菜，不是聊天", TALK, "restaurant"),
        ("打车不用，我要酒店入住", OUTSIDE, "hotel_checkin"),
        ("換場景，看醫生", SCENE, "doctor"),
        ("不是问路！我要餐厅", SCENE, "restaurant"),
        ("can we do the airport instead", SCENE, "airport_checkin"),
        ("you pretend to be a waiter please", SCENE, "restaurant"),
        ("can we do something else? I don't want directions", SCENE, ""),
        ("I want to practise going to the dentist", SCENE, "?"),
    ],
)
def test_a_scene_is_asked_for(asked, text, place, scenes):
    assert asked(text, place) == scenes


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("I went to a restaurant yesterday", OUTSIDE),
        ("let's talk about hotels", OUTSIDE),
        ("I want to be a doctor", OUTSIDE),
        ("酒店用英语怎么说", OUTSIDE),
        ("I want to practise English", OUTSIDE),
        ("I want to go to the gym", TALK),
        ("a restaurant", TALK),
        ("I like the scene in the hotel where they dance", TALK),
        ("I practise yoga at the gym", TALK),
        ("I need a taxi", SCENE),
        ("the hotel, please", SCENE),
        ("我要去银行", SCENE),
    ],
)
def test_a_mention_or_an_answer_asks_for_none(asked, text, place):
    assert asked(text, place) is None


def test_a_teachers_scenes_go_by_their_titles(catalogue):
    def own(scene_id, en, zh):
        return catalogue.listings["taxi"].but(scene_id=scene_id, title=Text(en=en, zh=zh))

    zoo, late = own("own_1", "Visiting the zoo", "逛动物园"), own("own_2", "A noisy hotel room", "酒店房间太吵")
    scenes = [zoo, late, *catalogue.listings.values()]
    assert scenes_named("I want the zoo", scenes) == scenes_named("想练动物园那个", scenes) == [zoo]
    assert scenes_named("the noisy hotel", scenes) == [late]
    assert scenes_named("hotel", scenes) == [late, catalogue.listings["hotel_checkin"]]
