import pytest

from scenarios.terms import Level, Text
from tests.support.rehearsal import Rehearsal
from tutor.lesson.assessment import Failure, Intent, WordHelp
from tutor.lesson.messages import Coaching, Hint, InEnglish, Merit, MovedOn, Praise
from tutor.lesson.state import Credit

MODEL_ANSWER = "I'd like a white loaf, please."


def test_the_ladder_is_goal_starter_key_words_and_at_last_the_answer():
    play = Rehearsal()
    goal, starter, keywords, answer = (play.asks_for_hint().gets(Hint) for _ in range(4))
    assert (goal.goal.en, goal.starter, goal.keywords) == ("Ask for some bread.", None, ())
    assert (starter.starter.en, starter.keywords) == ("I'd like ...", ())
    assert (keywords.keywords, keywords.model_answer) == (("loaf", "white"), None)
    assert answer.model_answer.en == MODEL_ANSWER


def test_key_words_come_from_the_examples_when_the_scene_names_none():
    play = Rehearsal(stage="pay").asks_for_hint().asks_for_hint().asks_for_hint()
    assert play.gets(Hint).keywords[:2] == ("cash", "card")


def test_each_stage_starts_at_the_foot_of_the_ladder():
    assert Rehearsal().asks_for_hint().asks_for_hint().answers().asks_for_hint().gets(Hint).starter is None


@pytest.mark.parametrize(
    ("again", "is_doubtful", "stage"),
    [("The seedy one", True, "slicing"), ("That one up there", True, "bread"), ("Nice weather", False, "bread")],
)
def test_a_near_miss_gets_the_starter_and_a_second_in_other_words_is_accepted(again, is_doubtful, stage):
    play = Rehearsal().says("That one up there", is_doubtful=True)
    assert (play.stage, play.gets(Hint).starter.en) == ("bread", "I'd like ...")
    assert play.says(again, is_doubtful=is_doubtful).stage == stage


def test_an_answer_in_chinese_gets_its_english_and_is_no_failure():
    play = Rehearsal().says("我要两根法棍", intent=Intent.CHINESE, english="Two baguettes, please.")
    assert play.gets(InEnglish).english == "Two baguettes, please."
    assert (play.stage, play.lesson.attempt.failures) == ("bread", ())


@pytest.mark.parametrize(("answer", "credit"), [(MODEL_ANSWER, Credit.COPIED), ("Rye bread, please.", Credit.HELPED)])
def test_known_words_and_an_example_count_as_help_and_not_as_a_miss(answer, credit):
    given = WordHelp(words={"黑麦": "rye"}, example=Text(en=MODEL_ANSWER))
    play = Rehearsal().says("给我切点黑麦的", intent=Intent.CHINESE, word_help=given)
    assert (play.gets(WordHelp), play.lesson.attempt.failures) == (given, ())
    assert play.says(answer, met=True).lesson.outcomes["bread"].credit is credit


def test_a_phrase_that_nobody_can_translate_still_gets_help():
    assert Rehearsal().says("How do I say 某某?", intent=Intent.HOW_TO_SAY).gets(Hint)


@pytest.mark.parametrize(
    ("failure", "has_starter", "has_keywords"),
    [(Failure.OFF_TOPIC, False, False), (Failure.INCOMPLETE, True, False), (Failure.LANGUAGE, True, True)],
)
def test_why_a_turn_failed_shapes_the_help(failure, has_starter, has_keywords):
    hint = Rehearsal().fails(failure).fails(failure).gets(Hint)
    assert (hint.failure, bool(hint.starter), bool(hint.keywords)) == (failure, has_starter, has_keywords)


def test_someone_who_misunderstood_is_asked_in_easier_words():
    assert Rehearsal(level=Level.B1).fails(Failure.MISUNDERSTOOD).line.endswith("What bread do you want?")


def test_a_third_failure_brings_the_tutor_out_of_role_and_then_back():
    play = Rehearsal().fails().fails().fails(Failure.LANGUAGE)
    assert (play.gets(Coaching).failure, play.gets(Coaching).model_answer.en) == (Failure.INCOMPLETE, MODEL_ANSWER)
    assert play.line.endswith("Which bread would you like today?")


def test_repeating_the_model_answer_moves_on_but_is_not_mastery():
    play = Rehearsal().fails().fails().fails().says("I would like a white loaf")
    assert play.stage == "slicing"
    assert play.summary.progress.goals[0].credit is Credit.COPIED
    assert (play.summary.words_used, play.summary.patterns_used, play.gets(Praise)) == ((), (), None)
    assert play.summary.difficulties[0].model_answer == MODEL_ANSWER


def test_an_honest_try_after_coaching_is_enough_but_gibberish_is_not():
    play = Rehearsal().fails().fails().fails()
    assert play.fails(Failure.OFF_TOPIC).stage == "bread"
    assert play.fails().stage == "slicing"
    assert play.gets(MovedOn).model_answer.en == MODEL_ANSWER


def test_the_summary_tells_goals_met_alone_from_those_with_help_and_those_skipped():
    play = Rehearsal().answers("A wholemeal loaf").asks_for_hint().answers().skips().answers("Can I pay now?")
    summary = play.summary
    assert [goal.credit for goal in summary.progress.goals] == ["alone", "helped", "skipped", "alone"]
    assert (summary.words_used, list(summary.words_missed)) == (("loaf",), ["sliced", "cash"])
    assert (summary.bonus_words, summary.patterns_used) == (("wholemeal",), ("Can I pay ...?",))


def test_praise_is_earned_and_rare():
    assert Rehearsal().answers("Some bread").gets(Praise) is None
    assert Rehearsal().answers().answers("I'd like it thin").gets(Praise).merit is Merit.PATTERN
    assert Rehearsal().errs("He want wholemeal", "want", "wants").gets(Praise) is None
    play = Rehearsal().answers("Some wholemeal bread")
    assert (play.gets(Praise).merit, play.gets(Praise).about) == (Merit.BONUS_WORD, "wholemeal")
    assert play.answers("I'd like it thin").gets(Praise) is None


def test_whoever_says_that_they_are_stuck_gets_some_english_at_once():
    assert Rehearsal().says("不会说。。", intent=Intent.HELP).gets(Hint).starter
