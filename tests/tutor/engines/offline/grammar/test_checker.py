from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenarios.terms import ErrorType
from tutor.engines.offline.grammar.checker import MAX_CHARACTERS
from tutor.lesson.assessment import Severity, mend
from tutor.text.words import MASKS

pytestmark = pytest.mark.models


@pytest.mark.parametrize(
    ("text", "wrong", "right", "error_type"),
    [
        ("He go to work by bus.", "go", "goes", ErrorType.AGREEMENT),
        ("My dog don't bark", "don't", "doesn't", ErrorType.AGREEMENT),
        ("My classmate have a spare room", "have", "has", ErrorType.AGREEMENT),
        ("my train leave at six", "leave", "leaves", ErrorType.AGREEMENT),
        ("I buy it last week.", "buy", "bought", ErrorType.TENSE),
        ("Can I paying by card?", "paying", "pay", ErrorType.VERB_FORM),
        ("A table for four person, please.", "person", "people", ErrorType.NUMBER),
        ("This shoes is too small.", "shoes", "shoe", ErrorType.NUMBER),
        ("I buyed it online.", "buyed", "bought", ErrorType.VERB_FORM),
        ("I have two bag.", "bag", "bags", ErrorType.NUMBER),
        ("I'd like two oat milk latte", "latte", "lattes", ErrorType.NUMBER),
        ("I have headache.", "headache", "a headache", ErrorType.ARTICLE),
        ("It depends of the price.", "of", "on", ErrorType.PREPOSITION),
        ("Where I can buy a ticket?", "I can", "can I", ErrorType.WORD_ORDER),
        ("I no have luggage", "no", "don't", ErrorType.NEGATION),
        ("This one is more better.", "more better", "better", ErrorType.COMPARISON),
        ("I want book a room.", "want", "want to", ErrorType.MISSING_WORD),
        ("I very like this job.", "very", "really", ErrorType.WORD_CHOICE),
        ("Here is my pasport.", "pasport", "passport", ErrorType.SPELLING),
        ("It is geting late.", "geting", "getting", ErrorType.SPELLING),
        ("I swim everyday.", "everyday", "every day", ErrorType.SPELLING),
        ("My mother she is a nurse.", "mother she", "mother", ErrorType.WORD_CHOICE),
        ("I want to stay home and watching TV.", "watching", "watch", ErrorType.VERB_FORM),
    ],
)
def test_finds_the_smallest_edit_and_names_the_error(checker, text, wrong, right, error_type):
    assert [(each.wrong, each.right, each.type) for each in checker.check(text)] == [(wrong, right, error_type)]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Window seat, please",
        "Large",
        "Two nights",
        "2 bed, modern",
        "oat milk, two sugars",
        "can i get a med matcha for pick up",
        "What's in a steamer?",
        "I'll do a double shot americano",
        "Do you carry oatly?",
        "i ate jiaozi in nanjing",
        "i dont have any bags",
        "can u help me pls, i wanna check in thx",
        "im staying at my sisters house",
        "I WANT A REFUND PLEASE",
        "my name is zhang xiaoming",
        "My favourite colour is grey.",
        "I'd like the 牛排 please 😊",
        "我的 number is [phone number]",
        *(f"It's {mask}." for mask in MASKS),
    ],
)
def test_leaves_chat_english_alone(checker, text):
    assert checker.check(text) == ()


@pytest.mark.parametrize(
    "text",
    [
        "Cutting delivery times by a third without adding headcount.",
        "How many do I take?",
        "How many should I buy?",
        "Are bills and council tax included?",
        "The data suggest otherwise.",
        "I don't know this word receipts",
        "What does the word luggages mean?",
        'Why is it "she goes" and not "she go"?',
        'Is "I goed" correct?',
        "You said batteries but I said battery.",
        "london is pound no?",
        "i fever",
        "I don't want coffee shop",
        "i pay pound ok?",
        "yes I very hurry",
        "is can use card?",
    ],
)
def test_makes_no_edit_that_would_teach_wrong_english(checker, text):
    assert checker.check(text) == ()


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("i no understand this word batteries", "i don't understand this word batteries"),
        ('"He go to work by bus."', '"He goes to work by bus."'),
        ("where have toilet", "where is the toilet"),
        ("I get up at seven clock", "I get up at seven o'clock"),
        ("Yesterday I not go to work", "Yesterday I didn't go to work"),
    ],
)
def test_mends_what_is_wrong_and_no_more(checker, text, mended):
    assert mend(text, checker.check(text)) == mended


@pytest.mark.parametrize(("text", "is_faulty"), [("i stomach very pain", True), ("Sounds like a plan.", False)])
def test_english_that_it_cannot_mend_may_still_seem_faulty(checker, text, is_faulty):
    assert checker.proofread(text).seems_faulty is is_faulty


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("HE GO TO WORK BY BUS", "HE GOES TO WORK BY BUS"),
        ("ok thx 😀 he dont like it", "ok thx 😀 he doesn't like it"),
        ("你好！I’m agree with you.", "你好！I agree with you."),
        ("Do you can help me?", "Can you help me?"),
    ],
)
def test_a_correction_keeps_the_learners_way_of_typing(checker, text, mended):
    assert mend(text, checker.check(text)) == mended


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("I flying to London", "I am flying to London"),
        ("She working in a bank.", "She is working in a bank."),
        ("We staying for three nights.", "We are staying for three nights."),
        ("I flying to London this morning.", "I am flying to London this morning."),
        ("I flying to London last week.", "I flew to London last week."),
        ("When I arrived he sleeping", "When I arrived he was sleeping"),
        ("I having a headache", "I have a headache"),
        ("I needing a taxi.", "I need a taxi."),
        ("I waiting here since Monday.", "I have been waiting here since Monday."),
    ],
)
def test_a_lone_ing_form_keeps_the_time_that_the_sentence_shows(checker, text, mended):
    assert mend(text, checker.check(text)) == mended


def test_the_mistake_that_blocks_meaning_comes_first(checker):
    mistakes = checker.check("Here is my pasport. I no have luggage.")
    assert [(each.wrong, each.severity) for each in mistakes] == [("no", Severity.BLOCKING), ("pasport", Severity.SLIP)]


@pytest.mark.processes
def test_a_word_of_the_scene_is_never_a_spelling_error(checker):
    text = "A cup of coffe, please."
    assert checker.check(text)
    assert checker.check(text, names=["Blue Coffe"]) == ()


@pytest.mark.processes
def test_a_misspelling_is_taken_for_the_scenes_word(checker):
    assert [each.right for each in checker.check("I need a recipt.", names=["receipt"])] == ["receipt"]


def test_a_very_long_message_is_checked_only_at_its_beginning(checker):
    mistakes = checker.check("He go to work by bus. " * 1000)
    assert mistakes
    assert max(each.end for each in mistakes) < MAX_CHARACTERS


PIECES = ["he go", "I no have", "two bag", "want book", "pasport", "wanna", "u", "the", "我", "😀", ",", "?", *MASKS]


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=6).map(" ".join))
def test_mistakes_quote_the_message_and_never_overlap(checker, text):
    mistakes = sorted(checker.check(text), key=lambda each: each.start)
    assert all(text[each.start : each.end] == each.wrong != each.right for each in mistakes)
    assert all(one.end <= other.start for one, other in pairwise(mistakes))
    assert all(mend(text, mistakes).count(mask) == text.count(mask) for mask in MASKS)


@pytest.mark.parametrize(
    ("text", "never"),
    [
        ("I live my daughter home", "leave"),
        ("Also my head is pain", "is hurt"),
        ("My back is very pain", "very hurt"),
        ("If machines did most jobs, people would have more free time.", "took"),
        ("I lost my wallet on the way.", "missed"),
        ("the food too salt", "is too salt"),
        ("my job is nurse", "a nurse"),
        ("Her occupation is engineer.", "an engineer"),
    ],
)
def test_a_real_word_is_not_swapped_for_one_that_says_something_else(checker, text, never):
    assert never not in mend(text, checker.check(text))


def test_a_verb_is_still_swapped_where_its_object_calls_for_another(checker):
    assert [each.right for each in checker.check("I eat medicine every day.")] == ["take"]


@pytest.mark.parametrize(
    ("asked", "text", "guess"),
    [
        ("", "Teacher, nothing happen!", "happens"),
        ("", "Someone steal my bag", "steals"),
        ("How long have you had it?", "It start on Monday", "starts"),
        ("", "I worked in a shop. I not like it.", "don't"),
        ("", "I not eat dinner yet", "didn't"),
        ("", "I play football and after drink a beer", "drinking"),
        ("", "I live on 3 floor", "floors"),
        ("How can I help?", "I order new part for your bike", "parts"),
        ("", "yes I have booking", "booked"),
    ],
)
def test_no_mend_guesses_at_the_time_or_the_meaning(checker, asked, text, guess):
    assert all(guess not in each.right for each in checker.proofread(text, asked=asked).mistakes)


def test_not_yet_takes_the_present_perfect(checker):
    text = "I not eat dinner yet"
    assert mend(text, checker.check(text)) == "I haven't eaten dinner yet"


@pytest.mark.parametrize("text", ["no sorry i want drink inside", "I want walk after dinner", "I need drink now"])
def test_a_word_that_may_be_a_verb_is_not_made_a_noun_on_a_guess(checker, text):
    assert not [each for each in checker.check(text) if each.type is ErrorType.ARTICLE]
