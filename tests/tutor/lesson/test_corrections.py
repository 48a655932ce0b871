import pytest

from scenarios.terms import ErrorType, Level
from tests.support.rehearsal import Rehearsal, mistake
from tutor.lesson.actions import Preferences, Say, Strictness
from tutor.lesson.assessment import Assessment, Intent, Severity
from tutor.lesson.messages import Merit, Note, NoteStyle, Praise
from tutor.lesson.policy.corrections import by_sentence
from tutor.lesson.policy.fairness import fair_mistakes

SLIP = {"type": ErrorType.ARTICLE, "severity": Severity.SLIP}
MEDIUM = {"type": ErrorType.TENSE, "severity": Severity.MEDIUM}
SCENE_GRAMMAR = {"type": ErrorType.AGREEMENT, "severity": Severity.MEDIUM}
BLOCKING = {"type": ErrorType.NEGATION, "severity": Severity.BLOCKING}


def test_a_slip_gets_no_note_but_the_role_is_given_the_right_form_and_the_summary_has_it():
    play = Rehearsal().errs("I want loaf", "loaf", "a loaf", **SLIP)
    assert play.decision.messages == ()
    assert play.decision.cue.recast == "I want a loaf"
    assert [correction.mended for correction in play.summary.corrections] == ["I want a loaf"]


@pytest.mark.parametrize(
    ("strictness", "level", "noted"),
    [
        (Strictness.GENTLE, Level.A2, [BLOCKING]),
        (Strictness.NORMAL, Level.A2, [SCENE_GRAMMAR, BLOCKING]),
        (Strictness.STRICT, Level.A2, [MEDIUM, SCENE_GRAMMAR, BLOCKING]),
        (Strictness.NORMAL, Level.C1, [MEDIUM, SCENE_GRAMMAR, BLOCKING]),
    ],
)
def test_what_is_noted_at_once_follows_strictness_and_level(strictness, level, noted):
    def is_noted(kind):
        return Rehearsal(level=level, strictness=strictness).errs("She want bread", "want", "wants", **kind).gets(Note)

    assert [kind for kind in (SLIP, MEDIUM, SCENE_GRAMMAR, BLOCKING) if is_noted(kind)] == noted


def test_of_several_errors_one_is_noted_and_it_is_the_worst():
    text = "She want bread. I no have bag."
    found = mistake(text, "want", "wants"), mistake(text, "no have", "don't have", **BLOCKING)
    (note,) = Rehearsal().answers(text, mistakes=found).decision.messages
    assert note.correction.mended == "I don't have bag."


@pytest.mark.parametrize(
    ("level", "strictness", "pattern"),
    [
        (Level.A2, Strictness.NORMAL, "N-N-N-"),
        (Level.A1, Strictness.NORMAL, "N--N--"),
        (Level.A2, Strictness.STRICT, "NN-NN-"),
    ],
)
def test_notes_do_not_come_on_every_turn(level, strictness, pattern):
    play, seen = Rehearsal(level=level, strictness=strictness), ""
    for text in ["Why of it?", "Who is of?", "Of which day?", "One of cost?", "Is tea of here?", "So of much?"]:
        found = mistake(text.lower(), "of", "for", type=ErrorType.PREPOSITION, severity=Severity.BLOCKING)
        seen += "N" if play.says(text.lower(), intent=Intent.QUESTION, mistakes=(found,)).gets(Note) else "-"
    assert seen == pattern


def test_a_learner_who_knows_the_rule_is_prompted_and_mending_it_is_no_failure():
    play = Rehearsal(level=Level.B1).errs("My son want a loaf", "want", "wants")
    assert (play.gets(Note).style, play.stage) == (NoteStyle.PROMPT, "slicing")
    play.says("My son wants a loaf")
    assert play.gets(Praise).merit is Merit.MENDED
    assert (play.stage, play.lesson.attempt.failures) == ("slicing", ())
    assert play.summary.corrections[0].repaired


@pytest.mark.parametrize(("next_message", "met"), [("My son wanting a loaf", False), ("Thin slices", True)])
def test_the_answer_follows_the_prompt_if_the_learner_misses_it_or_carries_on(next_message, met):
    play = Rehearsal(level=Level.B1).errs("My son want a loaf", "want", "wants").says(next_message, met=met)
    assert (play.gets(Note).style, play.gets(Note).correction.mended) == (NoteStyle.REVEAL, "My son wants a loaf")
    assert play.lesson.attempt.failures == ()


def test_a_repair_counts_when_it_is_partial_or_unprompted_or_part_of_the_next_answer():
    long = "My son want a loaf and I am in a hurry today"
    partial = Rehearsal(level=Level.B1).errs(long, "want", "wants").says("Sorry, I mean my son wants a loaf")
    unprompted = Rehearsal().errs("I want loaf", "loaf", "a loaf", **SLIP).says("I want a loaf")
    in_passing = Rehearsal(level=Level.B1).errs(long, "want", "wants").answers("My son wants thick slices")
    for play in (partial, unprompted, in_passing):
        merit = Merit.MENDED if play is unprompted else Merit.MENDED_PHRASE
        assert (play.gets(Praise).merit, play.gets(Note), play.lesson.attempt.failures) == (merit, None, ())
    assert in_passing.stage == "cake"


def test_an_answer_that_merely_resembles_the_corrected_sentence_is_an_answer():
    play = Rehearsal().errs("Yes, he want a loaf, please", "want", "wants")
    assert play.answers("Yes, he wants it sliced, please").stage == "cake"


def test_beginners_are_shown_the_answer_and_so_is_anyone_on_the_last_turn():
    assert Rehearsal(level=Level.A1).errs("He want bread", "want", "wants").gets(Note).style is NoteStyle.SHOW
    last_turn = Rehearsal(level=Level.B2, stage="pay").errs("He pay cash", "pay", "pays")
    assert last_turn.gets(Note).style is NoteStyle.SHOW


def test_more_natural_is_kept_apart_from_wrong_and_waits_for_the_summary():
    play = Rehearsal().answers("Give me bread", more_natural="Could I have some bread?")
    assert play.decision.messages == ()
    assert (play.summary.corrections, play.summary.phrasings[0].better) == ((), "Could I have some bread?")


@pytest.mark.parametrize(
    ("text", "wrong", "right", "type"),
    [
        ("i want bread", "i", "I", ErrorType.SPELLING),
        ("im hungry", "im", "I'm", ErrorType.SPELLING),
        ("yes please", "yes", "Yes,", ErrorType.MISSING_WORD),
        ("can u slice it pls", "u", "you", ErrorType.SPELLING),
        ("I wanna pay", "wanna", "want to", ErrorType.VERB_FORM),
        ("my favourite colour", "favourite colour", "favorite color", ErrorType.SPELLING),
        ("I travelled to the centre", "travelled to the centre", "traveled to the center", ErrorType.SPELLING),
        ("I learnt to organise", "learnt to organise", "learned to organize", ErrorType.SPELLING),
        ("I spelt it and burnt it", "spelt it and burnt", "spelled it and burned", ErrorType.SPELLING),
        ("send an e-mail", "e-mail", "email", ErrorType.SPELLING),
        ("come at 3pm", "3pm", "3 p.m.", ErrorType.SPELLING),
        ("I can not come", "can not", "cannot", ErrorType.SPELLING),
        ("It is for Xiaoming", "Xiaoming", "Xiamen", ErrorType.SPELLING),
        ("White loaf", "White", "A white", ErrorType.ARTICLE),
        ("It is [phone number]", "[phone", "a [phone", ErrorType.ARTICLE),
    ],
)
def test_some_things_are_never_errors(text, wrong, right, type):
    assert fair_mistakes(Say(text=text), (mistake(text, wrong, right, type),)) == ()


@pytest.mark.parametrize(
    ("text", "wrong", "right", "type"),
    [
        ("I vegetarian", "I", "I am", ErrorType.MISSING_WORD),
        ("two loaf", "loaf", "loaves", ErrorType.NUMBER),
        ("I want a recieve", "recieve", "receipt", ErrorType.SPELLING),
        ("I swim everyday", "everyday", "every day", ErrorType.SPELLING),
        ("I want some thing hot", "some thing", "something", ErrorType.SPELLING),
        ("I have a apple", "a apple", "an apple", ErrorType.ARTICLE),
    ],
)
def test_real_errors_survive_those_rules(text, wrong, right, type):
    assert len(fair_mistakes(Say(text=text), (mistake(text, wrong, right, type),))) == 1


def test_gibberish_and_unfinished_sentences_are_not_corrected():
    assert Rehearsal().errs("wqe rtyy", "wqe", "we", met=False, type=ErrorType.SPELLING).lesson.corrections == ()
    cut_short = Rehearsal().says(
        "I brought my", failure="incomplete", mistakes=(mistake("I brought my", "my", "mine"),)
    )
    assert cut_short.lesson.corrections == ()


@pytest.mark.parametrize(
    ("text", "wrong", "right", "type"),
    [("I have two bag", "bag", "bags", ErrorType.NUMBER), ("I left my walet there", "walet", "wallet", "spelling")],
)
def test_an_answer_that_misses_its_goal_still_has_its_errors_kept(text, wrong, right, type):
    play = Rehearsal().says(text, failure="incomplete", mistakes=(mistake(text, wrong, right, type),))
    assert [each.said for each in play.lesson.corrections] == [text]


def test_an_error_across_a_full_stop_is_kept():
    play = Rehearsal().errs("Hello. I came. Because hungry.", "came. Because", "came because I was")
    assert [each.mended for each in play.lesson.corrections] == ["I came because I was hungry."]


def test_a_transcript_is_not_corrected_for_small_words_or_on_doubtful_ones():
    text = "He want loaf and she like cake"
    found = mistake(text, "want", "wants"), mistake(text, "loaf", "a loaf", **SLIP), mistake(text, "like", "likes")
    assert fair_mistakes(Say(text=text, spoken=True, doubtful=((3, 7),)), found) == found[2:]


@pytest.mark.parametrize(
    ("preferences", "level", "wrote_chinese", "language"),
    [
        ({"language": "zh"}, Level.A2, False, "zh"),
        ({"language": "zh"}, Level.B1, False, "en"),
        ({"language": "en"}, Level.B1, True, "zh"),
        ({"language": "en"}, Level.A1, False, "en"),
        ({"language": "zh", "explain_in": "zh"}, Level.C1, False, "zh"),
        ({"language": "zh", "explain_in": "en"}, Level.A1, True, "en"),
    ],
)
def test_the_language_of_explanations(preferences, level, wrote_chinese, language):
    assert Preferences(**preferences).explanation_language(level, wrote_chinese=wrote_chinese) == language


@pytest.mark.parametrize(
    ("text", "wrong", "right"),
    [
        ("I like it's name.", "it's", "its"),
        ("I have two bag’s.", "bag’s", "bags"),
        ("They we're late.", "we're", "were"),
    ],
)
def test_a_stray_apostrophe_is_an_error(text, wrong, right):
    found = (mistake(text, wrong, right, ErrorType.SPELLING),)
    assert fair_mistakes(Say(text=text), found) == found


@pytest.mark.parametrize(
    ("text", "sound", "is_whole"),
    [
        ("It's owner want bread.", "Its owner wants bread.", False),
        ("Its true, she want bread.", "It's true, she wants bread.", True),
    ],
)
def test_a_sentence_that_keeps_a_stray_apostrophe_is_not_shown_as_right(text, sound, is_whole):
    found = Assessment(mistakes=(mistake(text, "want", "wants"),), sound=(sound,))
    assert [each.is_whole for each in by_sentence(text, found)] == [is_whole]
