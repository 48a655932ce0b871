import pytest

from tutor.engines.offline.grammar.edits import Edit
from tutor.engines.offline.grammar.soundness import Probe
from tutor.engines.offline.grammar.witnesses import corroborated
from tutor.lesson.assessment import mend
from tutor.text.sentence import read

pytestmark = pytest.mark.models


@pytest.mark.parametrize(
    ("text", "edit", "passes"),
    [
        ("I like cooking.", Edit("infinitive", 2, 3, "to cook"), False),
        ("We cut delivery times by a third.", Edit("singular", 3, 4, "time"), False),
        ("I enjoy cook.", Edit("gerund", 2, 3, "cooking"), True),
    ],
)
def test_a_likelier_sentence_is_a_correction_only_if_something_was_wrong(checker, text, edit, passes):
    [sentence] = read(text)
    assert bool(list(corroborated(Probe(checker.model), sentence, {edit: 1.0}))) is passes


@pytest.mark.parametrize(
    "text",
    [
        "my mother cooks it for me.",
        "sorry, what is batteries?",
        "boring or bored, which is correct?",
        "I gave my son money.",
        "Thank you for helping me.",
        "I have been here since two days ago.",
    ],
)
def test_leaves_alone_what_is_right_or_only_mentioned(checker, text):
    assert checker.check(text) == ()


def test_of_two_mends_that_read_equally_well_neither_is_taught(checker):
    text = (
        "If machines did most jobs, people will have more free time, but low-skilled workers would lose their income, "
        "so the gap between rich and poor would be widen."
    )
    assert "widening" not in mend(text, checker.check(text))


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("I fine thank you", "I am fine thank you"),
        ("sorry, I don't have reservation", "sorry, I don't have a reservation"),
        ("It is under my wife name", "It is under my wife's name"),
        ("I watch dramas for relax.", "I watch dramas to relax."),
        ("I live here since 30 years", "I have lived here for 30 years"),
        ("It is nightime there.", "It is nighttime there."),
    ],
)
def test_mends_what_learners_often_get_wrong(checker, text, mended):
    assert mend(text, checker.check(text)) == mended
