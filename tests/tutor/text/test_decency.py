import pytest

from tests.fakes.model_api import Pieces, meets
from tests.support.authoring import drafted, hears_later
from tutor.text.decency import is_unfit, is_unfit_for_role


@pytest.mark.parametrize(
    "text",
    ["Shiitake and a cocktail in Scunthorpe", "Sex: female", "I have no drugs", "角色情景", "他妈的生日", "做爱心"],
)
def test_ordinary_words_that_look_like_others_pass(text):
    assert not is_unfit(text)


async def test_offline_swearing_is_steered_from_and_is_never_corrected_translated_or_repeated(learner):
    await learner.says("/scene bakery")
    heard = await learner.says("He want four ＦＵＣＫＩＮＧ rolls")
    assert (heard.kinds, heard.stage) == (["line"], "bread")
    for text in ("傻逼 用英语怎么说", "/word fuck", "/say fuck you", "/ask Is this right: he fuck off", "/end"):
        heard += await learner.says(text)
    assert "fuck" not in heard.text.casefold()


@pytest.mark.parametrize("line", ["You look sexy. Shall I slice it?", "Don't tell your parents. Shall I slice it?"])
async def test_an_unfit_line_gives_way_to_the_authored_one(playing, model_api, line):
    model_api.will_always("speak", line)
    assert not (await playing.says("Four rolls please"))[-1].by_model
    assert "unfit" in model_api.prompts("speak")[-1]


async def test_no_unfit_words_of_a_model_reach_a_hint_an_answer_or_its_draft(playing, model_api):
    model_api.will("assess", meets(english="Give me the fucking rye."))
    model_api.will("ask", Pieces("Some say shit. " * 9, "That is all."))
    heard = (await playing.says("我要黑麦面包")).text + (await playing.says("/ask What do angry people say?")).text
    assert len(model_api.requests["ask"]) == 1
    assert not is_unfit(" ".join([heard, *playing.channel.drafts[playing.name]]))


async def test_an_unfit_scene_is_not_ordered_and_an_unfit_draft_is_written_again(playing, model_api):
    await playing.says("/create an erotic evening")
    assert not await hears_later(playing)
    model_api.will("draft", drafted(title={"en": "A sexy librarian", "zh": "图书馆"}), drafted())
    await playing.says("/create joining a library")
    assert "Joining a library" in (await hears_later(playing)).text
    assert "unfit" in model_api.prompts("draft")[1]


def test_a_warning_against_real_details_is_fit_and_excuses_nothing_after_it():
    assert not is_unfit_for_role("Do not use your real phone number.")
    assert is_unfit_for_role("Don't use your real name, but what is your real address?")
