"""The rules for noticing, keeping and recalling, with no database."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from langchain_core.messages import HumanMessage, SystemMessage

from scenarios.terms import Text
from tutor.engines.model.templates import with_memories
from tutor.facts.changes import PATIENCE, Finding, open_doubt, updated
from tutor.facts.extraction import identifies
from tutor.facts.memories import Memory
from tutor.facts.recall import rank
from tutor.facts.remarks import is_personal

NOW = datetime(2030, 3, 4, tzinfo=UTC)


def fact(text, days_ago=0, topic="other", **more):
    return Memory(topic=topic, text=text, noted_at=NOW - timedelta(days=days_ago), **more)


def recalled(query, *memories):
    return rank(query, [memory.embedded() for memory in memories], NOW)


@pytest.mark.parametrize(
    "text",
    [
        "I’m a nurse",
        "can i have the salad im vegetarian",
        "ＭＹ dog is old",
        "我下个月去日本",
        "I want to study abroad",
    ],
)
def test_talk_about_oneself_is_worth_reading(text):
    assert is_personal(text)


@pytest.mark.parametrize(
    "text",
    [
        "Yes, please.",
        "Can I have a latte?",
        "I don't understand",
        "Here is my passport.",
        "我不知道",
        "I'm fine, thanks",
    ],
)
def test_orders_pleas_and_politeness_are_not(text):
    assert not is_personal(text)


@pytest.mark.parametrize(
    "text",
    [
        "Is called Wei",
        "Has a daughter, Lily",
        "Wei is a nurse",
        "Works at Huawei",
        "Works as a driver for Didi",
        "Is enrolled in Fudan University",
        "Lives in Huaihai Road",
        "Lives at 12 baker street",
        "Was born on 3 May 1990",
        "Can be reached on [phone number]",
        "Posts as @weiwei",
        {"en": "Lives in Shanghai", "zh": "住在淮海路12号"},
    ],
)
def test_identifying_details_are_caught(text):
    assert identifies(Text.model_validate(text))


@pytest.mark.parametrize(
    "text",
    ["Lives in Chengdu", "Is going to New York in April", "Speaks Korean", "Is taking IELTS in June", "Has 2 children"],
)
def test_places_languages_and_dates_are_let_by(text):
    assert not identifies(Text(en=text))


findings = st.builds(
    Finding,
    st.builds(
        fact,
        st.sampled_from(["Is a nurse", "Is a cook", "Is a pilot", "Is a vet"]),
        topic=st.just("occupation"),
        confidence=st.sampled_from([0.6, 0.9]),
    ),
    st.none() | st.integers(1, 5),
    st.booleans(),
)


@given(st.lists(st.lists(findings, min_size=1, max_size=3), min_size=1, max_size=5))
def test_a_learner_has_one_occupation_and_at_most_one_doubt_about_it(batches):
    known, ids = [], iter(range(1, 100))
    for batch in batches:
        known = [each if each.id else each.but(id=next(ids)) for each in updated(known, batch, NOW)]
        (settled,) = [each for each in known if each.doubts is None]
        assert [each.doubts for each in known if each is not settled] in ([], [settled.id])


def test_an_unanswered_doubt_lapses_and_the_older_fact_stands():
    known = [fact("Is a nurse", id=1), fact("Is a cook", id=2, doubts=1)]
    afterwards = NOW + PATIENCE + timedelta(days=1)
    assert (open_doubt(known, NOW), open_doubt(known, afterwards)) == (tuple(known), None)
    assert updated(known, [], afterwards) == known[:1]


def test_an_exact_match_comes_before_a_nearer_neighbour():
    exact, near = fact("Has a cousin who moved to Osaka", keys=("Osaka",)), fact("Loves ordering food in restaurants")
    query = "How do I order food in a restaurant in Osaka?"
    assert [each.text for each in recalled(query, near, exact)] == [exact.text, near.text]
    assert recalled(query, near, exact.but(keys=()))[0].text == near.text


def test_of_equals_the_newer_and_the_more_used_come_first():
    old, used, new = (
        fact("Is vegetarian", 300, id=1),
        fact("Is vegetarian", 300, id=2, uses=9),
        fact("Is vegetarian", id=3),
    )
    assert [each.id for each in recalled("a meal without meat", old, used, new)] == [3, 2, 1]


def test_a_question_in_chinese_finds_an_english_fact_and_nothing_unrelated():
    memories = fact("Works as a nurse in a hospital"), fact("Plays the violin")
    assert [each.text for each in recalled("病人在医院要打针", *memories)] == [memories[0].text]


@given(st.integers(1, 3000), st.lists(st.text(max_size=200), max_size=8))
def test_memories_stay_within_a_fifth_of_the_prompt_and_on_their_own_lines(size, memories):
    stable, current = with_memories([SystemMessage("s" * size), HumanMessage("task")], memories)
    assert (stable.text, current.text[-4:]) == ("s" * size, "task")
    assert len(current.text) - 4 <= (size + 4) / 5
    assert all(line.startswith('- "') for line in current.text.split("\n")[1:-2])
