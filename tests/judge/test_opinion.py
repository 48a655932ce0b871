import math

import pytest

from scenarios.terms import Text
from tests.support.rehearsal import Rehearsal
from tutor.actions import Say
from tutor.engines.offline.judge.encoder import Encoder
from tutor.engines.offline.judge.everyday import Everyday
from tutor.engines.offline.judge.opinion import opinion
from tutor.engines.offline.judge.profiles import SceneIndex
from tutor.engines.offline.judge.retriever import Retriever
from tutor.engines.protocol import Situation, Tally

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
