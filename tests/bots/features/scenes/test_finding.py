"""From a learner's own words to the right course and scene, in the whole library."""

import pytest

from scenarios.catalogue import load_catalogue
from tests.support.people import choice
from tutor.profile.placement import PLACEMENT_ID
from tutor.understanding.requests.scenes import descriptions, scenes_described

models = pytest.mark.models


@pytest.fixture(scope="module")
def catalogue():
    return load_catalogue()


@pytest.fixture
async def known(learner):
    await learner.says("/language en")
    await learner.says("/level B1")
    return learner


def test_every_role_play_is_described_and_found_by_its_titles(catalogue):
    described = {each for name in descriptions() for each in name.rpartition(">")[2].split()}
    assert described == {each.scene_id for each in catalogue.browsable}
    for each in catalogue.browsable:
        assert each in scenes_described(each.title.zh, catalogue.browsable).scenes, each.scene_id


@models
async def test_what_a_first_message_tells_is_not_asked(learner):
    welcome = await learner.says("Hello, I am a beginner and I will stay with my daughter in Canada")
    assert "Your course: Daily life abroad" in welcome.text
    assert "Why are you" not in welcome.text and "How is your" not in welcome.text
    assert "First steps is easier" in (await learner.says("yes")).text
    assert (await learner.says("no"))[-1].scene == "daily_life_neighbours_phrases"


@models
async def test_a_job_leads_to_a_scene_in_which_they_have_it(learner):
    await learner.says("/start")
    levels = await learner.says("for my job, I work in a restaurant")
    assert (await learner.taps(choice(levels, "A2")))[-1].scene == "serving_tables"


@models
async def test_a_wrong_course_is_put_right_by_a_reason(learner):
    await learner.says("/course school")
    assert "Your course: Daily life abroad" in (await learner.says("不是孩子学，是我自己学，我是家长")).text


@models
@pytest.mark.parametrize("words", ["hi, just off work, want to practise a bit", "I'm a student. Nice to meet you!"])
async def test_a_shared_word_promises_no_scene(learner, words):
    assert "Why are you learning" in (await learner.says(words)).text


@models
async def test_a_scene_that_they_turn_down_is_not_begun(learner):
    assert "A job interview" in (await learner.says("I have a job interview tomorrow")).text
    assert (await learner.says("no, I don't want the interview. B1"))[-1].scene == "work_calls_phrases"


@models
@pytest.mark.parametrize("words", ["I passed CET-6 but can't speak", "intermediate, but I make mistakes with tenses"])
async def test_what_describes_their_level_asks_for_nothing_else(learner, words):
    await learner.says("/course work")
    replies = await learner.says(words)
    assert replies[-1].scene.endswith("_phrases")
    assert "Examiner" not in replies.text and "/corrections" not in replies.text


@models
async def test_a_question_about_the_choices_is_answered_from_them(learner):
    await learner.says("/start")
    assert "For anyone going abroad" in (await learner.says("what is the difference between 1 and 3?")).text
    await learner.says("/course travel")
    assert "Pick A1 if" in (await learner.says("what does A2 mean?")).text


@models
async def test_a_feeling_does_not_cost_a_newcomer_the_welcome(learner):
    assert "Why are you learning" in (await learner.says("um hi. sorry. i am very shy"))[-1].text


@models
async def test_a_level_that_is_guessed_is_told_and_a_test_can_be_asked_for(learner):
    await learner.says("/course work")
    assert "That sounds like A2" in (await learner.says("2 or 3, my speaking is not great")).text
    await learner.says("/end")
    await learner.says("/start level")
    assert (await learner.says("not great, please test me"))[-1].scene == PLACEMENT_ID


@models
async def test_a_go_ahead_is_no_reason_for_a_course(learner):
    await learner.says("I'm fairly fluent and want to sound more natural")
    assert (await learner.says("Sure, let's begin."))[-1].scene == "conversation_stories_phrases"


@models
async def test_the_beginners_course_is_offered_once(learner):
    for said in ("/course daily_life", "/start A1"):
        await learner.says(said)
    assert (await learner.says("No, I want daily life abroad"))[-1].scene == "daily_life_neighbours_phrases"


@models
async def test_the_scene_just_played_begins_only_if_it_is_wanted_again(known):
    for said in ("/scene ward_nurse", "Good morning, I am your nurse.", "/end"):
        await known.says(said)
    assert "just played" in (await known.says("I want more scenes for a nurse")).text
    assert (await known.says("let's do the nurse scene again"))[-1].scene == "ward_nurse"


@models
async def test_a_scene_that_is_asked_for_beside_a_level_is_not_lost(learner):
    await learner.says("Hi I want to practice ordering food. I am beginner")
    assert (await learner.says("yes"))[-1].scene == "restaurant"


@models
async def test_a_grown_ups_age_is_no_reason_for_the_childrens_course(learner):
    assert "校园生活\n" not in (await learner.says("老师好，我今年七十一岁")).text


@models
@pytest.mark.parametrize(
    ("words", "scene_id"),
    [
        ("I want to practise calling the landlord about my broken heater", "leaking_sink"),
        ("I want to practise negotiating a pay rise", "pay_rise"),
        ("我想练开会的时候怎么礼貌地反对别人", "polite_objection"),
        ("我想练跟病人说话", "ward_nurse"),
    ],
)
async def test_the_whole_description_decides(known, words, scene_id):
    assert (await known.says(words))[-1].scene == scene_id


@models
async def test_a_scene_that_is_only_near_is_offered(known):
    replies = await known.says("有没有给孩子请病假的场景？")
    assert not replies.of("line") and choice(replies, "child's teacher")


@models
async def test_a_scene_that_the_library_lacks_is_said_to_be_lacking(known):
    assert "no scene for that" in (await known.says("I want to practise my driving test")).text
    replies = await known.says("I want to practise going to the dentist")
    assert "no scene for just that" in replies.text and choice(replies, "Seeing a doctor")


@models
async def test_what_is_said_beside_a_description_does_not_count(known):
    assert (await known.says("我想练租房，今天很累，有点紧张"))[-1].scene == "renting_flat"


@models
async def test_a_scene_far_above_them_is_offered_with_a_warning(known):
    await known.says("/level A1")
    assert "well above your level" in (await known.says("I want to practise a wedding toast")).text
    assert (await known.says("yes"))[-1].scene == "wedding_toast"


@models
async def test_a_broad_subject_opens_its_shelf(known):
    assert "📚 Travel" in (await known.says("有没有旅游的场景")).text


@models
@pytest.mark.parametrize(("played", "other"), [("restaurant", "serving_tables"), ("doctor", "ward_nurse")])
async def test_the_other_part_is_offered_where_a_scene_has_it(known, played, other):
    await known.says(f"/scene {played}")
    assert "can't swap parts" in (await known.says("Can we swap roles?")).text
    assert (await known.says("yes"))[-1].scene == other


@pytest.mark.parametrize(
    ("title", "reply"), [("第一天上班", "🎬 Your first day"), ("零基础入门", "Your course: First steps")]
)
async def test_a_chinese_title_is_no_answer_to_a_phrase(known, title, reply):
    await known.says("/scene work_office_phrases")
    assert reply in (await known.says(title)).text


async def test_the_level_for_a_new_course_leaves_the_open_scene(learner):
    for said in ("/scene residents_meeting", "/course work"):
        await learner.says(said)
    assert (await learner.says("/start B1"))[-1].scene == "work_calls_phrases"
