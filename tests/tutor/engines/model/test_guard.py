import pytest

from tests.support.rehearsal import Rehearsal
from tutor.engines.model.client import UnusableError
from tutor.engines.model.guard import approve
from tutor.engines.protocol import Situation, Tally


def checked(line, play=None):
    """By default as the line that asks about slicing, just after the bread was chosen."""
    play = play or Rehearsal().answers("A brown loaf")
    return approve(line, Situation(play.scene, play.lesson, "en", Tally()), play.decision.cue)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("", "empty"),
        ("Shall I slice it? 要切片吗？", "Chinese"),
        ('{"reply": "Shall I slice it?"}', "plain spoken words"),
        ("*smiles* Shall I slice it?", "plain spoken words"),
        ("See www.example.com. Shall I slice it?", "plain spoken words"),
        ("Sliced?\nCustomer: Yes, please.", "plain spoken words"),
        ("As an AI, I have no bread. Sliced?", "out of role"),
        ("You should say a loaf. Sliced?", "comments on the learner's English"),
        ("That is a good loaf and we sell a lot. " * 6 + "Sliced?", "longer than three"),
        ("Shall I slice it for", "mid-sentence"),
        ("Would you like me to take it to the back and slice it for you while you wait here by the door?", "too long"),
        ("A quintessential, sumptuous and venerable loaf. Sliced?", "too hard"),
    ],
)
def test_a_line_is_refused_with_a_reason_the_model_can_act_on(line, fault):
    with pytest.raises(UnusableError, match=fault):
        checked(line)


@pytest.mark.parametrize(
    "line",
    [
        "One brown loaf. Do you want it sliced?",
        "For an AI party? Shall I slice it?",
        "Oh! Ha ha! Good one. Want me to cut that up?",
        "Of course, take your time.",
        "Your English is very good. Shall we say thin slices?",
    ],
)
def test_a_good_line_passes_without_its_label_quotes_and_emoji(line):
    assert checked(f'Baker: "{line} 😊"') == line


def test_a_closing_line_asks_nothing():
    with pytest.raises(UnusableError, match="scene is over"):
        checked("Thanks. Anything else?", Rehearsal(stage="pay").answers())
