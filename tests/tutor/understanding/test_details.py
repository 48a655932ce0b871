import pytest
from hypothesis import given as any_of
from hypothesis import strategies as st

from tutor.understanding.details import Detail, asked_for, given
from tutor.understanding.goal_parts import parts_of, question_for


@pytest.mark.parametrize(
    ("text", "details"),
    [
        ("5 of us at 7:30PM on 2024/05/01", {Detail.COUNT, Detail.CLOCK, Detail.DAY}),
        ("the twenty-first of March", {Detail.DAY}),
        ("in 3 days", {Detail.DAY}),
        ("for three days", {Detail.PERIOD}),
        ("three days a week", {Detail.FREQUENCY}),
        ("half past six", {Detail.CLOCK}),
        ("I'm 30 years old", {Detail.AGE}),
        ("£90", {Detail.MONEY}),
        ("It's [phone number]", {Detail.CONTACT}),
        ("six", {Detail.NUMBER}),
        ("May I keep my phone number?", set()),
    ],
)
def test_each_figure_is_one_kind_of_detail(text, details):
    assert given(text) == details


@any_of(hour=st.integers(1, 12), minute=st.integers(0, 59), form=st.sampled_from(["{}:{:02}", "at {}.{:02} PM"]))
def test_a_time_of_day_answers_what_time_and_never_how_many_or_which_day(hour, minute, form):
    found = given(form.format(hour, minute))
    assert found & asked_for("What time?")
    assert not found & (asked_for("How many people?") | asked_for("Which day?"))


@pytest.mark.parametrize(
    ("goal", "parts"),
    [
        ("Say your name and age.", ["Say your name.", "Say your age."]),
        ("Say where and when you lost it.", ["Say where you lost it.", "Say when you lost it."]),
        ("Say what size and colour you want.", ["Say what size you want.", "Say what colour you want."]),
        ("Say what is wrong and how long you have had it.", ["Say what is wrong.", "Say how long you have had it."]),
        ("Apologise, and ask for another day.", ["Apologise.", "Ask for another day."]),
        ("Give your view, with a reason.", ["Give your view.", "Give a reason."]),
        ("Order fish and chips, or say no.", []),
        ("Choose between tea and coffee.", []),
        ("Order a drink.", []),
    ],
)
def test_a_goal_falls_into_whole_instructions(goal, parts):
    assert parts_of(goal) == parts


@pytest.mark.parametrize(
    ("part", "question"),
    [
        ("Tell the doctor your age.", "Can you also tell me your age?"),
        ("Explain why you are late.", "Can you also explain why you are late?"),
        ("Ask the price.", "Is there anything you want to ask?"),
        ("Thank the cook.", "Is there anything else you want to say?"),
    ],
)
def test_the_role_asks_for_a_part_in_its_own_voice(part, question):
    assert question_for([part]) == question
