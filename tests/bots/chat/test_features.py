"""What a feature may count on: its events in any order, its state for as long as it declared, a place in the help."""

from dataclasses import replace
from random import Random

import pytest

from bots.chat import activity
from bots.chat.command import Command
from bots.chat.events import SceneFinished
from bots.chat.feature import Feature, Features, on
from bots.chat.state import Lifetime, Slot
from tests.support.bakery import ANSWERS
from tests.support.people import Learner

EVENING = (
    *("/scene bakery", ANSWERS[0], "/undo", "/hint", *ANSWERS, "/review", "/word bread", "/skip", "/goals"),
    *("/placement", "/skip", "/scene bakery", "/end", "/memory", "/forget", "/confirm"),
)


def with_feature(services, feature):
    return Learner(replace(services, features=Features(*services.features.each, feature)))


@pytest.mark.parametrize("seed", range(3))
async def test_the_order_of_the_features_changes_no_reply(services, monkeypatch, seed):
    monkeypatch.setattr(activity, "crc32", lambda key: seed)  # the same surprises and praise for both
    features = services.features.each
    shuffled = Features(*Random(seed).sample(features, len(features)))
    usual, other = Learner(services, "usual"), Learner(replace(services, features=shuffled), "other")
    for text in EVENING:
        assert (await other.says(text)).text == (await usual.says(text)).text, text


@pytest.mark.parametrize(("lifetime", "counted"), [(Lifetime.CHAT, "3"), (Lifetime.SCENE, "1")])
async def test_a_value_lasts_as_long_as_its_slot_declares(services, lifetime, counted):
    slot = Slot("count", int, lifetime)

    async def count(chat, argument):
        chat.state.put(slot, (chat.state.get(slot) or 0) + 1)
        chat.tell(str(chat.state.get(slot)))

    learner = with_feature(services, Feature(commands=(Command("count", count),)))
    await learner.says("/count")
    assert (await learner.says("/count")).text == "2"
    await learner.says("/scene bakery")
    assert (await learner.says("/count")).text == counted


async def test_a_new_feature_is_in_the_help_and_hears_of_a_finished_scene(services):
    async def cheer(chat, finished):
        chat.tell(f"Well done in {finished.scene.scene_id}!")

    command = Command("cheer", lambda chat, argument: None, "Be cheered on", ("加油",))
    learner = with_feature(services, Feature(commands=(command,), listeners=(on(SceneFinished, cheer),)))
    assert "/cheer · Be cheered on" in (await learner.says("/help all")).text
    await learner.says("/scene bakery")
    assert (await learner.says("/end"))[-1].text == "Well done in bakery!"
