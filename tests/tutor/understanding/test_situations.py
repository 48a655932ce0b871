"""Which scenes some words name."""

import pytest

from scenarios.terms import Text
from tutor.understanding.requests.situations import scenes_named


@pytest.mark.parametrize(
    ("topic", "scenes"),
    [
        ("the bank one", "bank"),
        ("Not the doctor. A job interview", "job_interview"),
        ("taxi and hotel", "hotel_checkin taxi"),
        ("看房", "renting_flat"),
        ("hotel check in", "hotel_checkin"),
        ("看醫生", "doctor"),
        ("a waiter", "restaurant"),
        ("going to the dentist", ""),
    ],
)
def test_a_situation_is_known_by_many_names(catalogue, topic, scenes):
    assert sorted(each.scene_id for each in scenes_named(topic, catalogue.browsable)) == scenes.split()


def test_a_teachers_scenes_go_by_their_titles(catalogue):
    def own(scene_id, en, zh):
        return catalogue.listings["taxi"].but(scene_id=scene_id, title=Text(en=en, zh=zh))

    zoo, late = own("own_1", "Visiting the zoo", "逛动物园"), own("own_2", "A noisy hotel room", "酒店房间太吵")
    scenes = [zoo, late, *catalogue.listings.values()]
    assert scenes_named("I want the zoo", scenes) == scenes_named("想练动物园那个", scenes) == [zoo]
    assert scenes_named("the noisy hotel", scenes) == [late]
    assert scenes_named("hotel", scenes) == [late, catalogue.listings["hotel_checkin"]]
