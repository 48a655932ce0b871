import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenarios.terms import ErrorType
from tests.support.bakery import BAKERY
from tests.support.cards import correction_in
from tutor.lesson.assessment import Failure, Mistake
from tutor.lesson.coursework import CONTEXT_WORDS, Work, work_done
from tutor.lesson.state import Correction, Credit, Lesson, Outcome

LESSON = Lesson(scene_id="bakery", scene_digest=BAKERY.digest, level="A2", seed=1, step="pay")
ALONE, COPIED, SKIPPED = (Outcome(credit=each) for each in (Credit.ALONE, Credit.COPIED, Credit.SKIPPED))
TRIED = Outcome(credit=Credit.SKIPPED, failures=(Failure.INCOMPLETE,) * 4)
GIBBERISH = Outcome(credit=Credit.SKIPPED, failures=(Failure.OFF_TOPIC,) * 6)


@pytest.mark.parametrize(
    ("outcomes", "finished"),
    [
        ((ALONE, COPIED, SKIPPED, SKIPPED), True),
        ((ALONE, SKIPPED, SKIPPED, SKIPPED), False),
        ((ALONE, TRIED, TRIED, SKIPPED), True),
        ((ALONE, GIBBERISH, GIBBERISH, SKIPPED), False),
    ],
)
def test_finishing_takes_half_of_the_goals_met_or_honestly_tried(outcomes, finished):
    lesson = LESSON.but(outcomes=dict(zip(("bread", "slicing", "cake", "pay"), outcomes, strict=True)))
    assert work_done(BAKERY, lesson, reached_end=True).finished is finished
    assert not work_done(BAKERY, lesson, reached_end=False).finished


words = st.lists(st.text("abc,", min_size=1, max_size=5), max_size=8)


@given(words, words)
def test_an_example_is_the_error_with_a_few_words_either_side(before, after):
    said = " ".join([*before, "GO", *after])
    mistake = Mistake(type=ErrorType.TENSE, start=said.index("GO"), wrong="GO", right="WENT")
    lesson = LESSON.but(corrections=(Correction(said=said, mistakes=(mistake,), is_whole=True),))
    [example] = work_done(BAKERY, lesson, reached_end=False).errors
    assert example.said.strip("…").split() == [*before[-CONTEXT_WORDS:], "GO", *after[:CONTEXT_WORDS]]
    assert example.said.count("…") == (len(before) > CONTEXT_WORDS) + (len(after) > CONTEXT_WORDS)
    assert example.mended == example.said.replace("GO", "WENT")


@pytest.mark.parametrize(
    ("is_whole", "shown"), [(True, ["He has two children.", "…has two children."]), (False, ["…has…", "…children…"])]
)
def test_an_example_is_not_mended_beside_another_error(is_whole, shown):
    lesson = LESSON.but(corrections=(correction_in("He {have>has} two {child>children}.", is_whole=is_whole),))
    stored = work_done(BAKERY, lesson, reached_end=False).model_dump_json()
    assert [each.mended for each in Work.model_validate_json(stored).errors] == shown


def test_an_example_stored_with_unchecked_words_around_it_is_read_without_them():
    stored = {"type": "number", "said": "…have two luggages want to…", "mended": "…have two luggage want to…"}
    [example] = Work.model_validate({"errors": [stored]}).errors
    assert (example.said, example.mended) == (stored["said"], "…luggage…")
