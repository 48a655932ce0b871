from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from hypothesis import given
from hypothesis import strategies as st

import bots
from bots.base.locales import translator
from bots.base.rich_text import Span, bold, fill, split, unstyled
from bots.chat.presenting.corrections import model_sentence
from scenarios.terms import ErrorType
from tutor.lesson.assessment import Mistake
from tutor.lesson.state import Correction


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_all_interface_text_has_chinese_with_the_same_placeholders():
    sources = [("**.py", "python"), ("**.html", "jinja2")]
    english = [text for _, _, text, _, _ in extract_from_dir(Path(bots.__file__).parent, sources)]
    chinese = translator("zh")
    assert len(english) > 100
    assert [
        text for text in english if chinese(text) == text or placeholders(chinese(text)) != placeholders(text)
    ] == []


def test_a_value_is_never_read_as_a_template():
    assert unstyled(fill("{a} {b}", a="{b}", b=bold("{0!r}"))) == "{b} {0!r}"


spans = st.builds(Span, text=st.text("ab 。.\n😀中", max_size=40), style=st.sampled_from([None, "bold"]))


@given(st.lists(spans, max_size=6).map(tuple), st.integers(8, 60), st.sampled_from(["utf-8", "utf-16-le"]))
def test_splitting_keeps_every_character_and_its_style_within_the_limit(text, limit, encoding):
    def styled_characters(spans):
        return [(character, span.style) for span in spans for character in span.text if not character.isspace()]

    parts = split(text, limit, encoding)
    assert all(0 < len(unstyled(part).encode(encoding)) <= limit for part in parts)
    assert styled_characters(span for part in parts for span in part) == styled_characters(text)


@pytest.mark.parametrize(
    ("said", "wrong", "shown"),
    [("I went to home.", "to", "I went home."), ("Can you repeat again?", "again", "Can you repeat?")],
)
def test_a_deleted_word_leaves_no_gap_and_takes_no_punctuation(said, wrong, shown):
    mistake = Mistake(type=ErrorType.WORD_CHOICE, start=said.index(wrong), wrong=wrong, right="")
    assert unstyled(model_sentence(Correction(said=said, mistakes=(mistake,), is_whole=True))) == shown
