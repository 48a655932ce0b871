"""What a brief changes in a scene, and what a scene leaves as evidence."""

from scenarios.terms import ErrorType
from tests.support.bakery import BAKERY
from tests.support.rehearsal import Rehearsal
from tutor.lesson.actions import Dispute, Say
from tutor.lesson.assessment import Intent
from tutor.lesson.messages import Note
from tutor.lesson.state import Brief
from tutor.profile.brief import steer


def briefed(weak_points=(), due_words=(), scene=BAKERY, **more):
    return Rehearsal(scene, brief=steer(scene, Brief(), weak_points, due_words), **more)


def test_a_weak_point_is_noted_at_once_though_the_scene_is_about_other_grammar():
    def note(scene):
        return scene.errs("I want two loaf", "loaf", "loaves", type=ErrorType.NUMBER).gets(Note)

    assert note(briefed([ErrorType.NUMBER]))
    assert not note(briefed())
    assert not note(briefed([ErrorType.NUMBER], strictness="gentle"))


def test_only_due_words_that_the_scene_has_a_use_for_are_brought_in():
    assert briefed(due_words=["boarding pass", "cash", "candle"]).lesson.brief.due_words == ("cash", "candle")


def test_the_role_asks_first_the_follow_up_that_calls_for_a_due_word_or_a_weak_point():
    assert "candles" not in briefed(stage="flavour").answers().line
    assert "candles" in briefed(due_words=["candle"], stage="flavour").answers().line
    assert "candles" in briefed([ErrorType.NUMBER], stage="flavour").answers().line


def test_a_surprise_that_calls_for_a_due_word_is_not_left_to_chance():
    rare = BAKERY.but(events=[BAKERY.events[0].model_dump() | {"chance": 0.001}])
    assert briefed(scene=rare).answers().stage == "slicing"
    assert briefed(scene=rare, due_words=["rash"]).answers().stage == "allergy"


def test_only_the_learners_own_checked_english_is_evidence():
    scene = Rehearsal().answers("My son wants a loaf")
    evidence = scene.summary.output
    assert evidence.words == 5
    assert ErrorType.AGREEMENT in evidence.forms

    scene.answers("I bought knives", checked=False).says("asdf qwer", intent=Intent.OFF_TOPIC)
    for _ in range(4):
        scene.asks_for_hint()
    assert scene.answers(scene.lesson.attempt.shown).summary.output == evidence


def test_speech_is_no_evidence_for_what_is_never_corrected_in_speech():
    forms = Rehearsal().does(Say(text="My son wants a loaf", spoken=True), met=True).summary.output.forms
    assert ErrorType.AGREEMENT in forms
    assert ErrorType.ARTICLE not in forms


def test_a_disputed_correction_leaves_the_open_scene():
    scene = Rehearsal().errs("He want bread", "want", "wants")
    assert scene.summary.corrections
    assert not scene.does(Dispute(said="He want bread")).summary.corrections
    assert (scene.stage, scene.lesson.to_mend) == ("slicing", None)
