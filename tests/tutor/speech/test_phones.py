"""The real scorer, on notes spoken by Piper. The recogniser's part is scripted, so each test can say what it wrote."""

import pytest

from tests.support.recordings import note
from tutor.speech import advise, jobs, judge_attempt
from tutor.speech.values import Transcript, Word

pytestmark = pytest.mark.models

LINE = "I think the ship is leaving today."
MORE = "Please bring your passport and a warm jacket."


def appraised(said, text=None, *, written=None, format="ogg", voice="male"):
    """A written word that ends in ~ was heard with doubt."""
    seconds, [clip] = jobs.prepare(note(said, format, voice))
    words = tuple(Word(f" {word.rstrip('~')}", -2.0 * word.endswith("~")) for word in (written or said).split())
    return jobs.appraise(jobs.assemble([(clip, Transcript(words))], seconds), [jobs.analyse(clip)], text, ())


def phones(appraisal):
    return [phone for word in appraisal.words for phone in word.phones]


def test_every_sound_of_a_clear_reading_is_good_and_has_its_time():
    appraisal = appraised(LINE, LINE)
    assert [phone.phone for phone in appraisal.words[1].phones] == ["TH", "IH", "NG", "K"]
    assert min(phone.score for phone in phones(appraisal)) > 1.3
    times = [time for phone in phones(appraisal) for time in (phone.start, phone.end)]
    assert times == sorted(times)
    assert 0.2 < times[0] < 0.6


@pytest.mark.parametrize(
    ("wrong", "written", "slip"),
    [
        pytest.param("shop", "ship", ("IH", "AA"), id="by the sound alone"),
        pytest.param("sip", "sip", ("SH", "S"), id="by a sure recogniser"),
    ],
)
def test_the_one_wrong_sound_scores_lowest_and_its_rival_is_named(wrong, written, slip):
    appraisal = appraised(LINE.replace("ship", wrong), LINE, written=LINE.replace("ship", written))
    worst = min(phones(appraisal), key=lambda phone: phone.score)
    assert (worst.phone, worst.instead) == slip


@pytest.mark.parametrize(("said", "added"), [("Booker bigger room.", ["Book", "big"]), ("Book big room.", [])])
def test_a_vowel_after_a_final_consonant_is_found(said, added):
    appraisal = appraised(said, "Book big room.")
    assert [word.text for word in appraisal.words if any(phone.added_vowel for phone in word.phones)] == added


def test_a_word_that_is_said_three_times_is_still_the_text():
    assert not appraised("Ship. Ship. Ship.", "ship").off_text


def test_another_text_is_no_reading_though_it_shares_words_and_is_heard_with_doubt():
    assert appraised("I know that we are loved.", LINE, written="I know~ that we~ are loved.").off_text


def test_a_british_reading_is_as_good():
    line = "My father can't park the car after dark."
    assert judge_attempt(appraised(line, line, voice="british")).clear == tuple(line.split())


def test_amr_gets_no_verdict_on_sounds_that_it_cannot_carry():
    assert {phone.phone for phone in phones(appraised(LINE, LINE, format="amr")) if phone.score is None} == {
        "TH",
        "DH",
        "Z",
    }


def test_the_unread_half_of_a_passage_is_missed_and_not_blamed():
    appraisal = appraised(LINE, f"{LINE} {MORE}")
    assert [word.text for word in appraisal.words if word.missed and not word.phones] == MORE.split()
    assert judge_attempt(appraisal).clear == tuple(LINE.split())
    assert appraisal.score < 6
    assert advise([appraisal]) is None


def test_another_text_earns_nothing_and_names_no_word():
    attempt = judge_attempt(appraisal := appraised(MORE, LINE))
    assert (appraisal.off_text, appraisal.score <= 3, attempt.clear, attempt.tip) == (True, True, (), None)


def test_another_language_has_no_sound_to_score():
    appraisal = appraised(MORE, LINE, written="请带上护照和一件外套。")
    assert (appraisal.off_text, appraisal.score, phones(appraisal)) == (True, 0, [])


def test_in_free_speech_only_words_heard_for_sure_have_phones():
    appraisal = appraised(LINE, written=LINE.replace("ship", "ship~"))
    assert [word.text for word in appraisal.words if not word.phones] == ["ship"]


def test_chinese_is_not_graded():
    assert appraised(LINE, written="I want 靠窗的 seat").score is None


def test_an_appraisal_keeps_no_number_or_address():
    appraisal = appraised(
        "Call one three eight or Lee at example dot com today.", written="Call 138 or li@example.com today."
    )
    assert [word.text for word in appraisal.words] == ["Call", "or", "today"]
