import re
from importlib.resources import files

import pytest
import yaml

from tutor.engines.offline.grammar.usage import misuse, patterns
from tutor.lesson.assessment import mend
from tutor.text.sentence import read
from tutor.text.words import has_chinese


def mended(text, asked=""):
    [sentence] = read(text)
    found = misuse(sentence, asked)
    return found and sentence.reading(*found[0][1:])


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("I have one luggage", "I have one piece of luggage."),
        ("Are you free this night?", "Are you free tonight?"),
        ("We discussed about the plan", "We discussed the plan."),
        ("Since three days", "For three days."),
        ("he has nine years", "He is nine years old."),
        ("Is it near from here?", "Is it near here?"),
        ("I think you are mute", "I think you are on mute."),
        ("I made my homework", "I did my homework."),
        ("I have eaten the medicine", "I have taken the medicine."),
        ("She opens the TV", "She turns on the TV."),
        ("I have allergy from peanuts", "I have an allergy to peanuts."),
        ("I enjoy to swim", "I enjoy swimming."),
        ("It is more cheap", "It is cheaper."),
        ("Here is it", "Here it is."),
        ("It costs two hundreds dollars", "It costs two hundred dollars."),
    ],
)
def test_a_known_error_is_mended_in_the_form_that_was_used(text, right):
    assert mended(text) == right


@pytest.mark.parametrize(
    "text",
    [
        "I need one luggage tag.",
        "I will never forget this night.",
        "I slept badly at home this night.",
        "That is what we discussed about the plan.",
        "Since three days is too short, we'll stay five.",
        "He has nine years of experience.",
        "I could fit you in next Thursday.",
        "Which school did you go to there?",
        "Can I lend your book to Tom?",
        "listen my friend I can't",
        "when you arrive the hotel is on the left",
        "Have a fun, safe trip!",
    ],
)
def test_the_same_words_are_left_alone_where_no_one_mend_is_right(text):
    assert mended(text) is None


def test_the_question_may_show_that_the_words_are_right():
    assert mended("I have 20 years", "How old are you?") == "I am 20 years old."
    assert mended("I have 20 years", "How much experience do you have?") is None


@pytest.mark.parametrize("text", ["He make homework", "Yesterday I make my homework"])
def test_a_verb_is_not_swapped_for_another_that_lacks_its_ending_too(text):
    assert mended(text) is None


def test_every_pattern_has_a_reason_in_chinese_and_names_only_known_classes():
    for pattern in (each for listed in patterns().values() for each in listed):
        assert has_chinese(pattern.kind.reason.zh)
        names = {label for slot in pattern.slots for label in slot.labels if re.search("[A-Z?]", label)}
        assert names <= {"VB", "VBD", "VBG", "VBN", "NN", "NNS", "JJ"}


def strings(node):
    if isinstance(node, dict | list):
        return [text for child in (node.values() if isinstance(node, dict) else node) for text in strings(child)]
    return [node] if isinstance(node, str) else []


def test_no_pattern_matches_the_librarys_own_english():
    scenes = [yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in files("scenarios").rglob("library/*/*.yaml")]
    lines = {text for text in strings(scenes) if not has_chinese(text)}
    assert len(lines) > 1000
    assert [text for text in lines if any(map(misuse, read(text)))] == []


@pytest.mark.models
def test_the_checker_mends_each_and_calls_none_of_them_sound(checker):
    text = "I have one luggage and my hotel is near from here."
    assert mend(text, checker.check(text)) == "I have one piece of luggage and my hotel is near here."
    assert not checker.is_sound("I think you are mute.")
