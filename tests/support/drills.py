"""A scene with each kind of drill, and learners at its stages."""

from dataclasses import replace

from scenarios.catalogue import Catalogue
from scenarios.checker import parse_scene
from scenarios.listing import Listing
from tests.support.people import Learner
from tests.support.scripted_speech import ScriptedSpeech

NOTICE = (
    "Our school library opens at eight every morning. You can borrow three books at a time. "
    "Please bring them back within two weeks, and keep them clean."
)
SOURCE = f"""
scene_id: drill
title: {{en: A day out, zh: 出门一天}}
level: A2
minutes: 3
setting: {{en: "Read, listen and ask.", zh: 读一读，听一听，问一问。}}
roles: {{agent: {{name: Tutor, persona: Patient.}}, user: A learner}}
stages:
  - {{id: phrase, kind: read, passage: {{en: "Could you say that again?", zh: 能再说一遍吗？}}}}
  - {{id: notice, kind: read, passage: "{NOTICE}"}}
  - id: train
    kind: answer
    passage: {{en: The ten o'clock train to York will leave from platform four., zh: 十点去约克的火车从四号站台发车。}}
    lines: {{A2: {{en: "Which platform does it leave from?", zh: 从几号站台发车？}}}}
    points: [{{about: the platform, facts: four}}]
    examples: [Platform four., It leaves from platform four.]
  - id: breakfast
    kind: ask
    goal: {{en: Ask what time breakfast starts., zh: 问早餐几点开始。}}
    examples: ["What time does breakfast start?", "When is breakfast?", "When can I have breakfast?"]
closing: That is all.
"""


def drill(*stages, **changes):
    """With only these stages, if any are named."""
    scene = parse_scene(SOURCE.encode(), "drill.yaml")
    return scene.but(stages=[each for each in scene.stages if each.id in stages or not stages], **changes)


def offering(services, scene):
    return replace(services, catalogue=Catalogue({scene.scene_id: Listing.of(scene)}), speech=ScriptedSpeech())


async def drilling(services, *stages, language="en", **changes):
    """The learner, and the opening."""
    learner = Learner(offering(services, drill(*stages, **changes)), language=language)
    return learner, await learner.says("/scene drill")
