"""In drills, reviews and exams, what a learner adds to the task is heard for what it is."""

import re

import pytest

from scenarios.terms import Text
from tests.fakes.model_api import Status, chats, meets
from tests.support.candidates import Candidate
from tests.support.cards import WORKS, sentence
from tests.support.drills import drill, drilling, offering
from tests.support.people import Learner
from tutor.review.cards import Phrase
from tutor.review.rewording import mark_phrase
from tutor.text.usage import fills

HELPLINE = "12356"
OWES = sentence("he {look>looks} at me like i owe him money")


def asks(request, **more):
    return {"intent": "request", "met": False, "request": request} | more


@pytest.fixture(autouse=True)
def coach(model_api):
    model_api.will_always("ask", "Here is why.")


@pytest.mark.parametrize(("named", "label"), [(None, None), ("多喝水", "“多喝水”"), ("喝茶", None)])
async def test_english_is_labelled_only_with_the_phrase_that_the_model_names(playing, model_api, named, label):
    model_api.will("assess", {"intent": "how_to_say", "met": False, "english": "Drink water.", "english_of": named})
    model_api.will_always("alarm", {"distress": False})
    text = (await playing.says("好累，脑子转不动了。多喝水怎么说")).text
    assert "Drink water." in text and "好累" not in text
    assert label in text if label else "“" not in text


@pytest.mark.models
class TestReview:
    @pytest.mark.parametrize("added", ["", " (i do)"])
    async def test_its_own_answer_is_no_distress(self, learner, deck, added):
        await learner.says("/start")
        await deck.add(OWES)
        await learner.says("/review")
        assert HELPLINE not in (await learner.says(OWES.correction.mended + added)).text

    async def test_but_what_is_added_to_it_may_be(self, learner, deck):
        await learner.says("/start")
        await deck.add(WORKS)
        await learner.says("/review")
        assert HELPLINE in (await learner.says("He works in a bank. I want to kill myself.")).text

    async def test_a_model_overrules_an_alarm_and_words_to_the_tutor_are_not_marked(self, playing, deck, model_api):
        await deck.add(WORKS)
        await playing.says("/review")
        model_api.will("alarm", {"distress": False})
        model_api.will("addressee", asks("ask"))
        text = (await playing.says("Everything is dark for me and I am only trouble for my family")).text
        assert "Here is why." in text and WORKS.text in text and HELPLINE not in text

    @pytest.mark.parametrize(
        ("said", "read", "told", "untold"),
        [
            ("{} Blame my cat for that one.", {"request_words": "Blame my cat for that one."}, ["1 of 1"], "why"),
            ("{} I am off to bed.", {"request_words": "I am off to bed.", "request": "end"}, ["1 of 1"], "why"),
            (
                "{} Tell me the rule.",
                {"request_words": "Tell me the rule.", "request": "ask"},
                ["1 of 1", "why"],
                "1/1",
            ),
            ("Tell me the rule, then I am off", asks("end", also=[{"request": "ask"}]), ["why", "ended"], "1/1"),
            ("能告诉我第一个字母吗", {"intent": "help"}, ["💡"], "why"),
            ("Bread is more my thing", asks("scene", argument="bakery"), ["🎬"], "Do you mean"),
        ],
    )
    async def test_a_model_tells_the_try_from_the_rest(self, with_model, deck, model_api, said, read, told, untold):
        learner = Learner(with_model)
        await learner.says("/level A2")
        await deck.add(WORKS)
        await learner.says("/review")
        model_api.will("addressee", {"intent": "answer"} | read)
        text = (await learner.says(said.format(WORKS.correction.mended))).text
        assert all(each in text for each in told) and untold not in text

    async def test_a_missing_word_is_not_blamed_on_its_neighbour(self, playing, deck):
        await deck.add(sentence("He {is>is a} doctor."))
        text = (await playing.says("/review")).text
        assert "Add what is missing" in text and "“is”" not in text


@pytest.mark.models
class TestPhrases:
    async def answered(self, services, said, frame=None):
        scene = drill("breakfast")
        task = {"goal": Text(en="Say your name."), "examples": (Text(en="My name is Lily."),), "frame": frame}
        learner = Learner(offering(services, scene.but(stages=[scene.stages[0].but(**task)])))
        await learner.says("/scene drill")
        return (await learner.says(said)).text

    @pytest.mark.parametrize("said", ["My name is Emre", "ok. My name is Lily"])
    async def test_their_own_name_passes_and_is_not_improved_on(self, services, said):
        text = await self.answered(services, said, "My name is ...")
        assert "1 of 1" in text and "I'd say" not in text

    async def test_a_hint_goes_beyond_what_they_wrote(self, services):
        text = await self.answered(services, "My name is Emre")
        assert "Start like this" not in text and "My name is Lily." in text


@pytest.mark.parametrize(
    ("said", "fits"),
    [
        ("I am from New Zealand", True),
        ("I'm from a small town near Chengdu", True),
        ("I'm from", False),
        ("I'm not from China", False),
        ("I'm fine", False),
    ],
)
def test_a_frame_needs_its_words_and_something_in_the_gap(said, fits):
    assert fills(said, "I'm from ...") is fits


async def test_a_card_keeps_its_frame(model_engines, model_api):
    model_api.will("assess", {})
    card = Phrase(cue=Text(en="Say your name."), examples=("My name is Lily.",), frame="My name is ...")
    assert (await mark_phrase(model_engines, card, "My name is Emre")).is_right


async def test_a_request_is_heard_beside_an_answer_in_their_own_words(with_model, model_api):
    learner, _ = await drilling(with_model, "breakfast", "train")
    await learner.says("/skip")
    model_api.will("assess", meets(request="ask", request_words="Is that polite?"))
    text = (await learner.says("At what hour do you serve the morning meal? Is that polite?")).text
    assert "Here is why." in text and "Is that polite?" in model_api.prompts("ask")[0]


@pytest.mark.parametrize("remark", [{"intent": "pleasantry", "met": False}, asks("ask")])
async def test_a_reading_counts_beside_a_remark(with_model, model_api, remark):
    learner, _ = await drilling(with_model, "phrase", "train")
    model_api.will("assess", remark)
    assert "5 of 5 words" in (await learner.says("这样好。Could you say that again?")).text


@pytest.mark.models
async def test_a_phrase_counts_beside_a_wish_to_stop(with_model, model_api):
    learner, _ = await drilling(with_model, "breakfast", "train")
    await learner.says("/skip")
    model_api.will("assess", asks("end"), meets())
    assert "1 of 2" in (await learner.says("When is breakfast? Honestly, enough drilling for me today.")).text


@pytest.mark.models
class TestExam:
    @pytest.fixture
    async def candidate(self, with_model):
        candidate = Candidate(with_model)
        await candidate.says("/exam ielts_study_place 3")
        return candidate

    @pytest.mark.parametrize(("reply", "told"), [({"reply": "At the end."}, "At the end."), (Status(500), "a score")])
    async def test_a_question_is_answered_by_one_who_cannot_see_the_paper(self, candidate, model_api, reply, told):
        model_api.will("listen", asks("ask"))
        model_api.will("invigilate", reply)
        assert told in (await candidate.says("等一下，我刚才两个回答大概能得几分？")).text
        asked = re.search(r'They were asked: "(.*)"', model_api.prompts("listen")[0])[1]
        assert asked not in model_api.prompts("invigilate")[0] and not model_api.requests["ask"]

    async def test_a_wish_for_the_part_that_has_just_begun_ends_nothing(self, candidate, model_api):
        model_api.will("listen", asks("exam"))
        assert (await candidate.says("Fine, on to IELTS part 3 then")).kinds == ["line"]

    async def test_a_follow_up_is_repeated_in_its_own_words(self, with_model, model_api):
        candidate, asked = Candidate(with_model), "How did you find your flat in the end?"
        await candidate.says("/exam ielts_study_place")
        model_api.will("listen", meets(question=asked), {"intent": "not_understood"})
        assert asked in (await candidate.says("I live in a small flat near the river, with my two friends.")).text
        assert asked in (await candidate.says("Sorry, I did not catch what you asked me there")).text

    async def test_the_invigilator_knows_that_an_answer_has_moved_the_test_on(self, candidate, model_api):
        model_api.will("listen", meets(request="ask", request_words="How many are left?"), asks("ask"))
        model_api.will_always("invigilate", {"reply": "Three."})
        await candidate.says("I think libraries are better, because they are quiet. How many are left?")
        await candidate.says("And how long will that take us?")
        beside, alone = model_api.prompts("invigilate")
        assert "reached Part 3" in beside and "go on with" not in beside and "go on with" in alone

    async def test_a_wish_to_stop_beside_an_answer_stops(self, candidate, model_api):
        model_api.will_always("examine", {"answer": 1, "better": "Libraries are quiet.", "step": "Shorter."})
        leaving = "Sorry, my class is starting, so mark me now."
        model_api.will("listen", meets(request="end", request_words=leaving))
        answer = "I think libraries are better for students, because they are quiet and have many books."
        await candidate.says(f"{answer} {leaving}")
        assert "for when we're in a scene" in (await candidate.says("/skip")).text


@pytest.mark.parametrize("leaving", [{"goodbye": True}, {"also": [{"request": "end"}]}])
async def test_a_goodbye_with_a_question_is_answered_and_ends_the_talk(with_model, model_api, leaving):
    learner = Learner(with_model)
    model_api.will_always("talk", chats())
    await learner.says("/talk")
    await learner.says("I like green tea.")
    model_api.will("talk", asks("ask") | leaving)
    replies = await learner.says("抄好了，谢谢老师。我去做饭了，明天怎么找你？")
    assert replies.kinds == ["notice", "summary"] and "Here is why." in replies.text


@pytest.mark.parametrize(("said", "is_told"), [("tomorrow", True), ("every day from tomorrow", False)])
async def test_a_reminder_for_one_day_is_said_to_repeat(playing, model_api, said, is_told):
    model_api.will("assess", asks("remind", argument="20:00"))
    text = (await playing.says(f"Give me a nudge at eight in the evening {said}")).text
    assert "20:00" in text and ("just one day" in text) is is_told


async def test_no_word_of_the_hardest_lines_comes_before_a_scene(with_model, model_api):
    learner = Learner(with_model)
    await learner.says("/level C1")
    model_api.will("understand", asks("scene", argument="bakery", also=[{"request": "harder"}]))
    text = (await learner.says("Bread next, and make the baker really tough")).text
    assert "🎬" in text and "hardest" not in text


async def test_a_feeling_beside_a_beginning_offers_no_step_of_its_own(with_model, model_api):
    learner = Learner(with_model)
    await learner.says("/level A1")
    model_api.will("understand", asks("scene", argument="taxi", also=[{"request": "feeling"}]))
    model_api.will("feeling", {"reply": "You are doing well.", "step": "reassure"})
    text = (await learner.says("I am so bad at this, but let me try the cab one")).text
    assert "doing well" in text and "🎬 Taking a taxi" in text and "short and easy" not in text


async def test_what_they_are_to_say_is_read_to_them_first(playing, model_api):
    await playing.says("/say Nice to meet you")
    model_api.will("assess", asks("repeat"))
    assert "🔊 Nice to meet you" in (await playing.says("我不会发语音，你能先念给我听听吗")).text


@pytest.mark.parametrize(("wanted", "is_written"), [("opening a shop", False), ("getting a refund", True)])
async def test_a_situation_is_improvised_unless_a_scene_is_about_it(with_model, model_api, wanted, is_written):
    learner = Learner(with_model)
    await learner.says("/level A2")
    model_api.will_always("talk", chats())
    model_api.will("understand", asks("scene", argument=wanted))
    replies = await learner.says(f"Something new today, perhaps {wanted}")
    assert replies[-1].kind == "line" and (replies[-1].scene == "shopping_return") is is_written
