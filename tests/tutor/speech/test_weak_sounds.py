from datetime import date

import pytest
from rapidfuzz.distance import Levenshtein

from tests.support.scripted_speech import scored
from tutor.speech import Appraisal
from tutor.speech.bands import Dimension, Grade, bands
from tutor.speech.lessons import ADDED_VOWEL, LESSONS, lesson_called, taught_in
from tutor.speech.minimal_pairs import PAIRS, Outcome, PairDrill, judge_try
from tutor.speech.weak_sounds import SoundProfile, observed
from tutor.text.sounds import phones

TODAY = date(2026, 3, 2)
LINE = "I think three thin brothers both like math and eat nothing but soup on a cold rainy day"


def reading(text=LINE, **accent):
    return Appraisal(score=7, words=[scored(word, accent=accent) for word in text.split()], text_known=True)


def weak(*appraisals):
    return set(SoundProfile().after(observed(*appraisals), TODAY).weak)


def test_a_sound_is_named_from_several_words_and_never_from_one():
    assert weak(reading(TH=0.5)) == {"TH"}
    assert weak(*[reading("I think so", TH=0)] * 10) == set()


def test_an_added_vowel_is_named_like_any_sound():
    def with_vowel(word, added):
        return word.but(phones=(*word.phones[:-1], word.phones[-1].but(added_vowel=added)))

    def read(added):
        ends = [with_vowel(scored(word), added) for word in ("book", "big", "cat", "stop")]
        return reading().but(words=(*reading().words, *ends))

    assert (weak(read(added=True)), weak(read(added=False))) == ({ADDED_VOWEL}, set())


def test_nothing_is_learnt_from_words_that_may_not_have_been_tried():
    assert observed(reading(TH=0).but(off_text=True), reading(TH=0).but(text_known=False)) == []


def test_a_sound_that_was_not_carried_is_never_named():
    assert weak(*[reading(TH=None)] * 10) == set()


def test_a_profile_stops_growing():
    profile = SoundProfile().after(observed(*[reading(TH=0.5)] * 500), TODAY)
    assert len(profile.model_dump_json()) < 4000


def test_bands_need_enough_reading_aloud():
    assert bands([reading(IY=0, IH=0, EY=0)])[Dimension.VOWELS] is Grade.WEAK
    assert bands([reading("Too few words")]) == bands([reading().but(text_known=False)]) == {}


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_each_pair_differs_in_its_lessons_sound_alone(lesson):
    assert len(lesson.pairs) >= PAIRS
    assert all(lesson_called(name) is lesson for name in lesson.called)
    for word, rival in lesson.pairs:
        ours, theirs = ([phone.rstrip("012") for phone in phones(each)] for each in (word, rival))
        assert Levenshtein.distance(ours, theirs) == 1, word
        assert lesson.key in {ADDED_VOWEL, *(key for key, _ in taught_in(scored(word)))}, word


@pytest.mark.parametrize(
    ("is_written", "instead", "outcome"),
    [
        (False, "L", Outcome.RIVAL),
        (False, "W", Outcome.NOT_YET),
        (True, "L", Outcome.NOT_YET),
        (True, "W", Outcome.UNSURE),
    ],
)
def test_a_poor_try_is_judged_by_what_its_sound_was_like_and_what_was_written(is_written, instead, outcome):
    drill = PairDrill(key="R", seed=0, step=PAIRS)
    word = scored(drill.word, accent={"R": 0.5})
    word = word.but(phones=[phone.but(instead=instead) if phone.phone == "R" else phone for phone in word.phones])
    made = judge_try(drill, drill.word if is_written else "Lord", Appraisal(score=3, words=[word], text_known=True))
    assert made.outcome is outcome


def test_an_appraisal_that_was_stored_with_guessed_words_still_opens():
    assert Appraisal.model_validate({"score": 4, "guessed": [{"text": "window", "score": 3}]}).tried == ()
