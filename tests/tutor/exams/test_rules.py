from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from scenarios.schema import Exam
from tutor.exams.formats import FORMATS, WHOLE
from tutor.exams.plan import parts_ahead
from tutor.lesson.monologue import Monologue
from tutor.lesson.timing import Timing


@given(st.sampled_from(Exam), st.integers(1, 366))
def test_a_plan_opens_with_a_mock_and_has_a_last_one_before_a_light_eve(exam, days):
    parts = parts_ahead(exam, days, {})
    assert (len(parts), parts[0]) == (days, WHOLE)
    assert days < 2 or (WHOLE in parts[-3:-1] and parts[-1] == 1)
    assert (WHOLE, WHOLE) not in pairwise(parts)
    assert days < 30 or set(parts) == {WHOLE, *FORMATS[exam].parts}


def test_a_plan_dwells_on_the_weakest_part():
    parts = parts_ahead(Exam.IELTS, 40, {WHOLE: 0.7, 1: 0.9, 2: 0.8, 3: 0.4})
    assert parts.count(3) > parts.count(1) + parts.count(2)


@given(st.lists(st.tuples(st.integers(1, 40), st.none() | st.floats(1, 120)), min_size=1, max_size=6))
def test_a_talk_never_runs_far_past_its_time(notes):
    talk = Monologue(asked="Go on.", limit=60)
    for count, seconds in notes:
        if not talk.is_over:
            text, timing = "We went there again. " * count, seconds and Timing(seconds=min(seconds, 4 * count))
            talk, kept = talk.extended(text, timing)
            assert text.startswith(kept)
    assert talk.seconds <= 66


def test_only_a_closing_phrase_of_its_own_ends_a_talk():
    def after(message):
        talk, kept = Monologue(asked="Go on.", limit=120).extended(message, None)
        return kept, talk.is_over

    assert after("I like it. OK, that's all, thank you.") == ("I like it.", True)
    assert after("i like it that's all") == ("i like it", True)
    assert after("I go home when I have finished.") == ("I go home when I have finished.", False)
    assert after("I wrote to say thank you") == ("I wrote to say thank you", False)
