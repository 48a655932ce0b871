"""Saying the mended sentence is noticed, and is neither a new answer nor a miss."""

import pytest

from scenarios.terms import ErrorType, Level
from tests.support.rehearsal import Rehearsal, mistake
from tutor.lesson.actions import Say, Strictness
from tutor.lesson.assessment import Intent
from tutor.lesson.messages import Merit, Note, NoteStyle, Praise

TRIES = [
    "My son wants a loaf.",
    "oh, my son wants a loaf",
    "Sorry! My son WANTS a loaf",
    "Ah I see, my son wants a loaf, thanks",
    "my son wants",
    "wants",
    "oh, wants",
    "wants, not want",
    "哦，应该是 wants",
    "Yes, sorry, I meant my son wants a loaf for the weekend",
]


def corrected(**options):
    return Rehearsal(level=Level.A1, **options).errs("My son want a loaf", "want", "wants")


@pytest.mark.parametrize("text", TRIES)
@pytest.mark.parametrize("found", [{}, {"intent": Intent.OFF_TOPIC}, {"intent": Intent.HELP}])
@pytest.mark.parametrize("spoken", [False, True])
def test_a_repair_is_noticed_and_is_no_miss(text, found, spoken):
    play = corrected().does(Say(text=text, spoken=spoken), **found)
    assert play.gets(Praise).merit in (Merit.MENDED, Merit.MENDED_PHRASE)
    assert (play.stage, play.lesson.attempt.failures) == ("slicing", ())
    assert "slice" in play.line


@pytest.mark.parametrize("text", TRIES[:-1])
def test_nor_does_it_answer_the_next_question_though_the_judge_thinks_so(text):
    assert corrected().answers(text).stage == "slicing"
    assert corrected().answers("Thin slices").answers(text).stage == "cake"


def test_a_whole_sentence_is_a_repair_much_later_too():
    play = corrected().answers("Thin slices").answers("No cake").says("Where?", intent=Intent.QUESTION)
    assert play.says("My son wants a loaf").gets(Praise).merit is Merit.MENDED
    assert play.lesson.attempt.failures == ()


def test_contractions_do_not_matter():
    play = Rehearsal(level=Level.A1).errs("He don't eat rye", "don't", "doesn't").says("he does not eat rye")
    assert play.gets(Praise).merit is Merit.MENDED


def test_a_word_that_is_right_elsewhere_in_the_sentence_does_not_hide_the_repair():
    text = "He want a loaf and I want rolls"
    play = Rehearsal(level=Level.A1).errs(text, "want", "wants").says("He wants a loaf and I want rolls")
    assert (play.gets(Praise).merit, play.gets(Note)) == (Merit.MENDED, None)


def test_a_short_answer_that_happens_to_have_the_right_form_is_an_answer():
    play = Rehearsal(level=Level.A1).errs("It are for my son", "are", "is").answers("Yes, it is")
    assert (play.stage, play.gets(Praise)) == ("cake", None)


def test_a_small_word_in_another_sentence_fixes_nothing():
    play = Rehearsal(level=Level.A1).errs("They is for my son", "is", "are").says("Sorry, my hands are full")
    assert play.gets(Praise) is None


def test_a_repair_and_an_answer_in_one_message_are_both_taken():
    play = corrected().answers("Oh, my son wants a loaf. Thin slices, please.")
    assert (play.stage, play.gets(Praise).merit) == ("cake", Merit.MENDED_PHRASE)


@pytest.mark.parametrize("text", ["oh I see", "Got it, thanks for correcting me", "明白了"])
def test_acknowledging_a_note_is_no_miss_and_earns_no_praise(text):
    play = corrected().says(text, intent=Intent.OFF_TOPIC)
    assert (play.decision.messages, play.lesson.attempt.failures) == ((), ())


def test_half_a_repair_is_praised_for_its_half_and_shown_the_other():
    text = "He want two loaf"
    found = mistake(text, "want", "wants"), mistake(text, "loaf", "loaves", ErrorType.NUMBER)
    play = Rehearsal(level=Level.B1).answers(text, mistakes=found).says("He wants two loaf")
    assert (play.gets(Praise).about, play.gets(Note).correction.mistakes[0].right) == ("want", "loaves")
    assert not play.summary.corrections[0].repaired


def test_a_new_error_in_a_second_try_is_kept():
    play = corrected().errs("My son wants a loafs", "loafs", "loaf", met=False, type=ErrorType.NUMBER)
    assert [each.said for each in play.summary.corrections] == ["My son want a loaf", "My son wants a loafs"]


def test_repeating_a_fix_that_was_shown_is_not_fixing_it_oneself():
    play = Rehearsal(level=Level.A1).errs("He pay", "pay", "pays").says("He pays")
    assert play.gets(Praise)
    assert not play.summary.corrections[0].repaired


def test_only_at_the_end_means_no_note_even_on_the_same_error_twice():
    play = corrected(strictness=Strictness.END)
    assert play.decision.messages == ()
    assert play.errs("My son want a loaf", "want", "wants", met=False).gets(Note) is None
    assert len(play.summary.corrections) == 1


def test_every_mistake_means_every_sentence_on_every_turn():
    play = Rehearsal(level=Level.B2, strictness=Strictness.ALL)
    for food in ("loaf", "roll", "cake"):
        text = f"She like rye. Give her {food}."
        found = mistake(text, "like", "likes"), mistake(text, food, f"a {food}", ErrorType.ARTICLE, "slip")
        assert [note.style for note in play.answers(text, mistakes=found).decision.messages] == [NoteStyle.SHOW] * 2


@pytest.mark.parametrize("text", ["I graduated in 2021.", "After I graduated, my degree helped with planning."])
def test_whoever_has_just_said_the_fix_is_not_shown_it_as_news(text):
    play = Rehearsal(level=Level.B1).errs("I graduate in 2021 and bought a loaf", "graduate", "graduated")
    assert play.gets(Note).style is NoteStyle.PROMPT
    play = play.answers(text)
    assert (play.gets(Praise).about, play.gets(Note)) == ("graduate", None)


def test_a_figure_does_not_make_a_second_try_a_new_answer():
    play = Rehearsal(level=Level.A1).errs("He want 12 rolls", "want", "wants").answers("He wants 12 rolls")
    assert (play.stage, play.gets(Praise).merit) == ("slicing", Merit.MENDED)
