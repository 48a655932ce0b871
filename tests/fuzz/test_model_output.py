"""Whatever a model writes is either turned down as unusable, or safe to act on and to store."""

import json
from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from scenarios.writer import as_data
from tests.fuzz.strategies import damaged, fuzzed, jumbles
from tests.support.bakery import BAKERY
from tests.support.clock import Clock
from tests.support.memory import found
from tutor.authoring import drafter
from tutor.engines.model.client import UnusableError, parse_json
from tutor.engines.model.replies import Review, Simplified, Verdict
from tutor.facts.extraction import Claims
from tutor.facts.remarks import Remark
from tutor.lesson.actions import Begin, Preferences, Say
from tutor.lesson.policy.decide import decide, new_lesson
from tutor.lesson.state import Lesson
from tutor.questions.model_entries import Definition

SAID = "I wants a loaf. She don't like it, İ think."
VERDICT = {
    "intent": "answer",
    "met": True,
    "also_met": ["cake", "pay"],
    "branches": {"cake": 0},
    "failure": "incomplete",
    "english": "I want a loaf.",
    "established": {"bread": "a loaf"},
    "more_natural": "A loaf, please.",
    "errors": [
        {"wrong": "I wants", "right": "I want", "type": "agreement", "reason": "No -s.", "reason_zh": "不加 s。"},
        {"wrong": "loaf. She don't", "right": "loaf. She doesn't", "type": "agreement", "severity": "blocking"},
    ],
}
ENTRY = {
    "english": "loaf",
    "chinese": ["一条面包"],
    "definition": "Bread.",
    "example": "A loaf.",
    "example_zh": "一条。",
}
FACTS = found("I am a nurse", "Works as a nurse", fact_zh="是护士", keys=["nurse"], until="2031-01-01", contradicts=1)
REVIEW = {"structure": "Clear.", "specifics": "Few.", "tone": "Warm.", "weakest": 1, "rewritten": "I led a team."}


def replies(sound):
    written = damaged(sound).map(json.dumps)
    return written | written.map("```json\n{}\n```".format)


def can_be_stored(value):
    """Postgres takes no NUL in text."""
    return "\\u0000" not in value.model_dump_json().replace("\\\\", "")


@fuzzed
@given(replies(VERDICT))
def test_a_verdict_leaves_a_lesson_that_can_be_stored_and_loaded(reply):
    with suppress(UnusableError):
        assessment = parse_json(reply, Verdict).assessment_in(BAKERY, SAID)
        assert all(SAID[mistake.start : mistake.end] == mistake.wrong for mistake in assessment.mistakes)
        lesson = new_lesson(BAKERY, Begin(level=BAKERY.level, seed=1))
        lesson = decide(BAKERY, lesson, Say(text=SAID), assessment, Preferences()).lesson
        assert can_be_stored(lesson)
        assert Lesson.model_validate_json(lesson.model_dump_json()).step in BAKERY.steps


@fuzzed
@given(replies(ENTRY))
@example(json.dumps(ENTRY | {"definition": "Bread\0, or \\u0000."}))
def test_a_dictionary_entry_has_a_meaning(reply):
    with suppress(UnusableError):
        entry = parse_json(reply, Definition).entry_for("loaf")
        assert entry is None or (entry.chinese and can_be_stored(entry))


@fuzzed
@given(replies(FACTS))
def test_a_fact_can_be_stored(reply):
    remark = Remark(text="I am a nurse", said_at=Clock()())
    with suppress(UnusableError):
        findings = [claim.finding([remark], []) for claim in parse_json(reply, Claims).facts]
        assert all(can_be_stored(finding.fact) for finding in findings if finding)


@pytest.mark.parametrize(("shape", "sound"), [(Review, REVIEW), (Simplified, {"chinese": "你好", "simpler": "Hi."})])
@fuzzed
@given(data=st.data())
def test_a_text_for_the_learner_can_be_stored(shape, sound, data):
    with suppress(UnusableError):
        assert can_be_stored(parse_json(data.draw(replies(sound)), shape))


@fuzzed
@given(replies(json.loads(json.dumps(as_data(BAKERY)))) | jumbles(["{", "}", '"stages"', ":", "[", "]"]), st.booleans())
def test_a_drafted_scene_is_playable_or_has_faults_to_tell_the_model(reply, is_a_change):
    draft = drafter._check(reply, BAKERY if is_a_change else None)
    assert can_be_stored(draft.scene) if draft.scene else draft.faults
