"""An open stage in a teacher's own scene."""

from dataclasses import replace

import pytest

from scenarios.catalogue import Catalogue
from scenarios.checker import SceneError, parse_scene
from scenarios.listing import Listing
from tests.fakes.model_api import chats, meets
from tests.support.people import Learner

SOURCE = """
scene_id: new_pupil
title: A new classmate
level: A2
minutes: 3
setting: A new pupil sits down beside you.
roles: {agent: {name: Classmate, persona: Friendly.}, user: A pupil}
stages:
  - id: greet
    goal: Say hello.
    lines: {A2: Hi! Is this seat free?}
    starter: Yes, ...
    examples: ["Yes, sit down."]
  - id: pets
    kind: open
    turns: 3
    assumes: [pet]
    goal: Talk about pets.
    lines: {A2: Do you have a pet?}
    starter: I have ...
    examples: [I have a cat.]
    follow_ups:
      - {goal: Say more., lines: {A2: "What does your pet eat?"}, starter: It eats ..., examples: [It eats fish.]}
      - {instead: true, goal: Say more., lines: {A2: "Which animal do you like?"}, starter: I ..., examples: [Pandas.]}
  - id: part
    goal: Say goodbye.
    lines: {A2: "Oh, here is the teacher."}
    starter: Talk ...
    examples: [Talk to you later.]
closing: See you at break!
"""


async def at_the_open_stage(services):
    scene = parse_scene(SOURCE.encode(), "new_pupil.yaml")
    learner = Learner(replace(services, catalogue=Catalogue({scene.scene_id: Listing.of(scene)})))
    await learner.says("/scene new_pupil")
    assert (await learner.says("Yes, sit down.")).stage == "pets"
    return learner


async def test_it_lasts_for_its_turns_and_counts_as_one_goal(with_model, model_api):
    model_api.will("assess", meets(also_met=["pets"]))
    learner = await at_the_open_stage(with_model)
    model_api.will("talk", chats("What is it?"), chats("Is it big?"), chats("Unused?", react="How sweet!"))
    assert [(await learner.says(each)).stage for each in ("Yes I do.", "A small brown dog.")] == ["pets", "pets"]
    assert "How sweet! Oh, here is the teacher." in (await learner.says("He sleeps all day.")).text
    assert "3 of 3" in (await learner.says("Talk to you later."))[-1].text


@pytest.mark.models
@pytest.mark.parametrize(("answer", "asked"), [("Yes, I have a dog.", "your pet eat"), ("No.", "Which animal")])
async def test_without_a_model_it_asks_the_follow_ups_that_fit(services, answer, asked):
    learner = await at_the_open_stage(services)
    assert asked in (await learner.says(answer))[-1].text


async def test_skipping_passes_the_whole_stage(services):
    assert (await (await at_the_open_stage(services)).says("/skip")).stage == "part"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("    kind: open\n", "", r"stages\[1\].turns: .* `kind: open`"),
        (
            "    turns: 3\n",
            "    branches: [{when: No pet, examples: [No.], next: part}]\n",
            r"branches: .* `kind: role_play`",
        ),
        ("kind: open", "kind: chat", r"stages\[1\].kind: .*open"),
    ],
)
def test_the_checker_names_a_field_of_the_wrong_kind(old, new, fault):
    with pytest.raises(SceneError, match=fault):
        parse_scene(SOURCE.replace(old, new).encode(), "new_pupil.yaml")
