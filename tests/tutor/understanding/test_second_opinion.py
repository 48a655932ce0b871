import math

import pytest

from scenarios.terms import Text
from tests.support.rehearsal import Rehearsal
from tutor.engines.protocol import Situation, Tally
from tutor.lesson.actions import Say
from tutor.text.encoder import Encoder
from tutor.text.retriever import Retriever
from tutor.understanding.everyday_talk import Everyday
from tutor.understanding.scene_index import SceneIndex
from tutor.understanding.second_opinion import opinion

pytestmark = pytest.mark.models

NEEDS_KNOWLEDGE = "there is a fly in it"


@pytest.mark.parametrize(
    ("stage", "text", "met"),
    [
        ("order", "wonton", True),
        ("order", "I'd like a haircut", False),
        ("reaction", "I must go hospital", True),
        ("order", "I'd like some pancakes.", True),
        ("manager", NEEDS_KNOWLEDGE, True),
        ("manager", "The table tennis was fun", False),
    ],
)
def test_a_language_model_settles_a_doubt(read, model, stage, text, met):
    assert read(stage, text, model=model).met == met


def test_a_clear_case_needs_no_language_model(read):
    unusable = object()
    assert read("order", "A chicken sandwich, please", model=unusable).met
    assert not read("reaction", "I get up early", model=unusable).met


def test_long_texts_fit_the_language_model(diner, model):
    encoder, retriever = Encoder(), Retriever()
    index = SceneIndex(diner, encoder, retriever, Everyday(encoder, retriever))
    wordy = diner.stage("order").but(lines={diner.level: Text(en="Oh, " * 60 + "what would you like to eat?")})
    found = opinion(index.message("1 2 3 " * 160), index.profile(wordy), model)
    assert all(map(math.isfinite, found.values()))


async def test_assessing_takes_a_second_opinion_and_predicting_does_not(offline, diner):
    lesson = Rehearsal().lesson.but(step="manager")
    situation, said = Situation(diner, lesson, "en", Tally()), Say(text=NEEDS_KNOWLEDGE)
    assert (await offline.assess(situation, said, None)).met
    assert not (await offline.predict(situation, said, None)).met


def test_the_converted_retriever_finds_a_questions_answer():
    retriever = Retriever()
    answers = retriever.table(["It leaves from platform two.", "Boil it for six minutes.", "She is a dentist."])
    questions = ["Where do I catch the train?", "How do I cook an egg?", "What is her job?"]
    assert [(answers @ retriever.encode(question)).argmax() for question in questions] == [0, 1, 2]
