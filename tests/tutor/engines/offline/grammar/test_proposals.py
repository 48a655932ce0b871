import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenarios.terms import ErrorType
from tutor.engines.offline.grammar.edits import KINDS, apply, span
from tutor.engines.offline.grammar.evidence import Calibration
from tutor.engines.offline.grammar.proposals import propose
from tutor.text import lexicon
from tutor.text.sentence import read
from tutor.text.words import MASKS, has_chinese

CONTENT = ["go", "goes", "went", "going", "bag", "bags", "cheap", "better", "I'm", "Li", "2", ",", "?", "我", "wanna"]
WORDS = st.sampled_from(sorted(lexicon.FUNCTION_WORDS)) | st.sampled_from([*CONTENT, MASKS[0]])


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.lists(WORDS, max_size=9).map(" ".join))
def test_any_edit_to_any_jumble_is_a_quotable_mistake(text):
    for sentence in read(text):
        for edit in propose(sentence):
            if quoted := span(sentence, edit):
                mistake, _ = apply(text, sentence, edit, quoted)
                assert text[mistake.start : mistake.end] == mistake.wrong
                assert mistake.right.strip()
                assert "none" not in mistake.right.lower()
                assert MASKS[0] not in mistake.wrong
                assert not has_chinese(mistake.wrong)


def test_the_language_model_is_shown_tidy_english():
    readings = [sentence.reading() for sentence in read("ok thx!! im Li, i wanna pay\ncan u call [phone number]")]
    assert readings == ["Okay thanks.", "I'm Li, I want to pay.", "Can you call 123456?"]


def test_every_kind_has_a_threshold_and_a_reason_in_chinese():
    assert Calibration.load().thresholds.keys() == KINDS.keys()
    assert all(has_chinese(kind.reason.zh) for kind in KINDS.values())
    assert {kind.type for kind in KINDS.values()} == set(ErrorType)


def mends(text):
    [sentence] = read(text)
    return {sentence.reading(edit.start, edit.stop, edit.words) for edit in propose(sentence)}


@pytest.mark.parametrize(
    ("text", "never"),
    [
        ("I was moved by my mother, she is also very kind.", "she was"),
        ("I chose it because my son plays there.", "played"),
        ("Naps all day and never schedules meetings.", "schedule "),
        ("Has a nice view.", "Have"),
        ("I like cooking and watch TV.", "to cook"),
        ("My coat needs washing.", "to wash"),
        ("I have finish the text yesterday.", "have finished"),
        ("I haven't finished it yesterday.", "I finished"),
        ("I didn't ate anything since last night.", "didn't eat"),
        ("I think make new friends is important.", "think to"),
        ("I suggest take a taxi.", "suggest to"),
        ("We left before we'd finished it.", "we'd finish "),
        ("It shows a young man go home.", "goes"),
        ("I am work in a hotel for three years.", "I work"),
        ("Water is coming from the pipe.", "coming to the"),
    ],
)
def test_wrong_english_is_not_even_proposed(text, never):
    assert [each for each in mends(text) if never in each] == []


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("I went home and cook dinner.", "I went home and cooked dinner."),
        ("They sit down and eats lunch.", "They sit down and eat lunch."),
        ("I would like going home.", "I would like to go home."),
        ("I have finish the text yesterday.", "I finished the text yesterday."),
        ("I have finish the text.", "I have finished the text."),
        ("I want book a room.", "I want to book a room."),
    ],
)
def test_the_like_of_it_is_proposed_where_it_is_right(text, mended):
    assert mended in mends(text)
