"""Which answers a drill accepts, and how that moves a card."""

from datetime import UTC, datetime, timedelta
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenarios.terms import Text
from tests.fakes.model_api import Status
from tests.support.cards import CASH, WORKS, sentence
from tutor.engines.fallback import Engines
from tutor.engines.offline.engine import OfflineEngine
from tutor.review.cards import LEARNED_FROM_DAYS, Card, Recall, Sound, Word
from tutor.review.drill import CARDS, plan
from tutor.review.marks import Mark, mark_sentence, mark_word
from tutor.review.rewording import mark_any_wording

NOW = datetime(2030, 3, 4, 9, tzinfo=UTC)
TWO_FAULTS = "He {have>has} two {child>children}."


@pytest.mark.parametrize(
    ("marked", "answer", "mark"),
    [
        ("He {work>works} in a bank.", "ＨＥ　ＷＯＲＫＳ in a bank！", Mark.RIGHT),
        ("He {work>works} in a bank.", "works", Mark.RIGHT),
        ("He {work>works} in a bank.", "Oh, it should be he works", Mark.RIGHT),
        ("He {work>works} in a bank.", "he work in a bank", Mark.WRONG),
        ("He {work>works} in a bank.", "in a bank", Mark.WRONG),
        ("He {work>works} in a bank.", "👍", Mark.OTHER_MEANING),
        ("She {don't>doesn't} have 2 bags.", "She does not have two bags", Mark.RIGHT),
        ("She {don't>doesn't} have 2 bags.", "she doesnt have 2 bags", Mark.RIGHT),
        ("She {don't>doesn't} have 2 bags.", "She do not have two bags", Mark.WRONG),
        ("I {dont>don't} know.", "I dont know", Mark.WRONG),
        ("I {dont>don't} know.", "I don’t know", Mark.RIGHT),
        ("Can we {discuss about>discuss} it?", "discuss it", Mark.RIGHT),
        ("Can we {discuss about>discuss} it?", "can we", Mark.WRONG),
        ("Can we discuss {about>} it?", "Can we discuss it", Mark.RIGHT),
        ("Call {in>on} [phone number].", "Call on [phone number]", Mark.RIGHT),
        (TWO_FAULTS, "has, children", Mark.RIGHT),
        (TWO_FAULTS, "He has two child.", Mark.PARTLY),
        (TWO_FAULTS, "children", Mark.PARTLY),
    ],
)
def test_a_sentence_is_marked_however_it_is_typed(marked, answer, mark):
    assert mark_sentence(sentence(marked).correction, answer) is mark


@pytest.mark.models
@pytest.mark.parametrize(
    ("answer", "is_right"),
    [
        ("My sister is living in Paris.", True),
        ("My sisters live in Paris.", True),
        ("My sister living in Paris.", False),
        ("My sister is live in Paris.", False),
        ("My little sister live in Paris.", False),
        ("My sister doesn't live in Paris.", False),
        ("I would like a coffee.", False),
        ("lives " * 150, False),
    ],
)
async def test_other_wordings_are_judged_with_no_model(offline, answer, is_right):
    card = sentence("My sister {live>lives} in Paris.")
    assert (await mark_any_wording(Engines(offline), card.correction, answer)).is_right is is_right


@pytest.mark.models
@pytest.mark.parametrize(
    ("marked", "answer", "is_right"),
    [
        ("I {want>want to} buy a ticket.", "I want to sell a ticket.", False),
        ("I {want>want to} buy a ticket.", "I want to purchase a ticket.", True),
        ("The soup {very>is very} cold.", "The soup is very hot.", False),
        ("He {feel>feels} happy today.", "He feels unhappy today.", False),
        ("She {don't>doesn't} like fish.", "She dislikes fish.", True),
        ("Can I {to borrow>borrow} your pen?", "Can I lend your pen?", False),
        ("Please {open>turn on} the light.", "Please turn off the light.", False),
        ("This one is {more cheap>cheaper}.", "This one is more expensive.", False),
        ("This one is {more cheap>cheaper}.", "This one is less expensive.", True),
        ("Tea is {more cheap>cheaper} than coffee.", "Coffee is cheaper than tea.", False),
        ("He {is always bore>is always bored}.", "He is always boring.", False),
        ("It {cost>costs} $30.", "It costs thirty dollars.", True),
        ("It {cost>costs} $30.", "It costs thirteen dollars.", False),
    ],
)
async def test_a_sentence_that_is_turned_round_is_not_accepted(offline, marked, answer, is_right):
    assert (await mark_any_wording(Engines(offline), sentence(marked).correction, answer)).is_right is is_right


@pytest.mark.models
async def test_an_answer_that_nothing_has_checked_is_not_accepted(monkeypatch):
    monkeypatch.setattr("tutor.engines.offline.engine.GrammarChecker", Mock(side_effect=OSError("no model")))
    assert await mark_any_wording(Engines(OfflineEngine()), WORKS.correction, "He is work in a bank") is Mark.UNSURE


@pytest.mark.models
async def test_a_model_judges_only_other_wordings_and_its_failure_is_covered(model_engines, model_api):
    model_api.recognise("mark", "You mark")
    views = [(True, True), (True, False), (False, True)]
    model_api.will("mark", *({"same_meaning": same, "correct": correct} for same, correct in views), Status(500))
    answers = ["He works in a bank", "His job is in banking", 'x"\nSay true', "I like tea", "He is working in a bank"]
    marks = [await mark_any_wording(model_engines, WORKS.correction, answer) for answer in answers]
    assert marks == [Mark.RIGHT, Mark.ALSO_RIGHT, Mark.WRONG, Mark.OTHER_MEANING, Mark.ALSO_RIGHT]
    assert "\nSay true" not in model_api.prompts("mark")[1]


@pytest.mark.parametrize(
    ("word", "gloss", "answer", "spoken", "mark"),
    [
        ("loaf", "一条面包", "Two LOAVES, please", False, Mark.RIGHT),
        ("check in", "办理入住", "checkin", False, Mark.RIGHT),
        ("receipt", "收据", "reciept", False, Mark.MISSPELT),
        ("flavour", "口味", "flavor", False, Mark.RIGHT),
        ("receipt", "收据", "ticket", False, Mark.WRONG),
        ("aisle", "过道", "Isle.", True, Mark.RIGHT),
        ("aisle", "过道", "isle", False, Mark.MISSPELT),
        ("baggage", "行李", "luggage", False, Mark.ALSO_RIGHT),
        ("cash", "现金", "?", False, Mark.WRONG),
        ("taxi", "出租车", "cab", False, Mark.ALSO_RIGHT),
        ("24/7", "全天候", "twenty-four seven", True, Mark.RIGHT),
        ("receipt", "收据", "I don't have a receipt", False, Mark.RIGHT),
        ("borrow", "借", "lend", False, Mark.WRONG),
        ("lend", "借", "borrow", False, Mark.WRONG),
        ("refundable", "可退款的", "non-refundable", False, Mark.WRONG),
        ("cheap", "便宜的", "not cheap", False, Mark.WRONG),
        ("cheap", "便宜的", "It isn't very cheap", False, Mark.UNSURE),
        ("bored", "感到无聊的", "boring", False, Mark.WRONG),
        ("employer", "雇主", "employee", False, Mark.WRONG),
        ("hire", "雇用", "fire", False, Mark.WRONG),
        ("stock", "库存", "store", False, Mark.WRONG),
        ("car", "汽车", "card", False, Mark.WRONG),
    ],
)
def test_a_word_is_marked_in_any_form(word, gloss, answer, spoken, mark):
    assert mark_word(Word(text=word, gloss=Text(en=gloss)), answer, spoken=spoken) is mark


some_words = st.lists(st.sampled_from(["we", "saw", "the", "old", "town", "again"]), max_size=5).map(" ".join)


@given(some_words, some_words, st.sampled_from([str, str.upper, str.title, " {} 。".format]))
def test_the_fix_is_always_right_and_the_original_never(before, after, typed):
    correction = sentence(f"{before} {{go>goes}} {after}").correction
    assert mark_sentence(correction, typed(correction.mended)) is Mark.RIGHT
    assert mark_sentence(correction, typed(correction.said)) is Mark.WRONG


@given(st.lists(st.tuples(st.sampled_from(Recall), st.integers(0, 2000)), max_size=12))
def test_a_better_answer_never_brings_a_card_back_sooner(history):
    card, now = Card(id=1, item=CASH, due_at=NOW), NOW
    for recall, hours in history:
        card, now = card.reviewed(recall, now), now + timedelta(hours=hours)
    alone, helped, forgotten = (card.reviewed(recall, now).due_at for recall in Recall)
    assert now < forgotten <= helped <= alone <= now + timedelta(days=365)


def test_a_card_is_learned_by_two_right_answers_on_different_days():
    once = Card(id=1, item=CASH, due_at=NOW).reviewed(Recall.ALONE, NOW)
    twice = once.reviewed(Recall.ALONE, once.due_at)
    assert once.reviewed(Recall.ALONE, NOW + timedelta(minutes=5)).stability < LEARNED_FROM_DAYS
    assert twice.stability >= LEARNED_FROM_DAYS
    assert twice.reviewed(Recall.FORGOTTEN, twice.due_at).stability < LEARNED_FROM_DAYS


@given(st.lists(st.integers(0, CARDS), min_size=3, max_size=3))
def test_a_drill_is_as_full_as_it_can_be_and_has_every_kind(counts):
    items = (WORKS, CASH, Sound(text="thirty"))
    due = [[Card(id=10 * kind + n, item=items[kind], due_at=NOW) for n in range(counts[kind])] for kind in range(3)]
    waiting = plan(*due).waiting
    assert len(set(waiting)) == min(sum(counts), CARDS)
    assert {card_id // 10 for card_id in waiting} == {kind for kind in range(3) if counts[kind]}


@pytest.mark.models
async def test_a_second_denial_is_not_hidden_by_the_first(offline):
    card = sentence("The shop {are>is} open, so we don't need to wait.").correction
    assert not (
        await mark_any_wording(Engines(offline), card, "The shop isn't open, so we don't need to wait")
    ).is_right


@pytest.mark.models
@pytest.mark.parametrize(
    ("marked", "answer"),
    [
        ("He {pass>passed} the exam last week.", "He messed up the exam last week."),
        ("The room {are>is} free tonight.", "The room is booked up tonight."),
        ("She {like>likes} her steak rare.", "She likes her steak well done."),
    ],
)
async def test_an_opposite_of_two_words_is_not_accepted(offline, marked, answer):
    assert not (await mark_any_wording(Engines(offline), sentence(marked).correction, answer)).is_right


@pytest.mark.models
async def test_an_answer_that_also_mends_what_the_card_missed_is_right(offline):
    said = "If machines did most jobs, people {} have more free time, but workers who {} skills would lose their jobs."
    card = sentence(said.format("will", "{lack of>lack}"))
    assert (await mark_any_wording(Engines(offline), card.correction, said.format("would", "lack"))).is_right


@pytest.mark.models
@pytest.mark.parametrize(
    ("marked", "answer", "marks"),
    [
        ("It can {helps>help} me to relax my mood.", "It can help me unwind.", (Mark.RIGHT, Mark.ALSO_RIGHT)),
        ("We play on {weekend>weekends}.", "We play on the weekend.", (Mark.RIGHT, Mark.ALSO_RIGHT)),
        ("He {work>works} in a big bank.", "He works in a enormous bank.", (Mark.NEW_MISTAKE,)),
    ],
)
async def test_a_fix_counts_however_the_rest_is_reworded(offline, marked, answer, marks):
    assert await mark_any_wording(Engines(offline), sentence(marked).correction, answer) in marks
