"""Every error that was found is shown: in the summary, and by `/mistakes`."""

import pytest

from bots.channels.wechat.markup import MAX_BYTES
from tests.fakes.model_api import meets
from tests.support.people import choice

VERBS = {"go": "went", "buy": "bought", "eat": "ate", "see": "saw", "take": "took", "pay": "paid", "run": "ran"}
NOUNS = {"roll": "rolls", "cake": "cakes", "bun": "buns", "pie": "pies", "tart": "tarts"}


def error(wrong, right, type, severity):
    return {"wrong": wrong, "right": right, "type": type, "severity": severity}


async def errs_a_lot(learner, model_api):
    text = " ".join(
        [*(f"Two {noun} for me." for noun in NOUNS), *(f"Then I {verb} it." for verb in VERBS), "I no like."]
    )
    errors = [
        *(error(*pair, "number", "slip") for pair in NOUNS.items()),
        *(error(*pair, "tense", "medium") for pair in VERBS.items()),
        error("no", "don't", "negation", "blocking"),
    ]
    model_api.will("assess", meets(errors=errors))
    return await learner.says(text)


def edits_missing_from(text):
    return [wrong for wrong, right in (VERBS | NOUNS | {"no": "don't"}).items() if f"{wrong} → {right}" not in text]


async def test_a_beginners_summary_has_only_the_gravest(playing, model_api):
    await errs_a_lot(playing, model_api)
    summary = (await playing.says("/end")).of("summary").text
    assert "no → don't" in summary and summary.count("✏️") == 3 and "all 13, send /mistakes" in summary


async def test_the_summary_has_them_all_by_kind_with_the_gravest_first(playing, model_api):
    await playing.says("/level B1")
    await playing.says("/scene bakery")
    await playing.says("/corrections end")
    assert not (await errs_a_lot(playing, model_api)).of("note")
    summary = (await playing.says("/end")).of("summary").text
    assert edits_missing_from(summary) == []
    assert summary.index("Negatives (1)") < summary.index("Verb tenses (7)") < summary.index("Plurals (5)")
    assert len(summary.encode()) < MAX_BYTES


@pytest.mark.parametrize("is_over", [False, True])
async def test_mistakes_gives_each_in_its_sentence_a_page_at_a_time(playing, model_api, is_over):
    await errs_a_lot(playing, model_api)
    if is_over:
        await playing.says("/end")
    pages = [await playing.says("/mistakes")]
    for _ in range(2):
        pages.append(await playing.taps(choice(pages[-1], "More")))
    assert edits_missing_from(" ".join(page.text for page in pages)) == []
    assert "13 (1/3)" in pages[0].text
    assert "• I no like." in pages[0].text
    assert ("slice" in pages[0].text) is not is_over


async def test_with_nothing_to_show_it_says_only_what_it_knows(playing, model_api):
    assert "haven't checked any" in (await playing.says("/mistakes")).text
    assert "haven't finished a scene" in (await playing.says("/mistakes earlier")).text
    model_api.will("assess", meets())
    await playing.says("One big rye, please.")
    assert "haven't noticed any" in (await playing.says("/mistakes")).text


async def test_a_note_can_be_disputed_a_turn_later_and_is_then_listed_nowhere(playing, model_api):
    model_api.will("assess", meets(errors=[error("rye", "ryes", "number", "blocking")]), meets())
    await playing.says("I would like some rye.")
    await playing.says("Thin ones will do.")
    assert "taken back" in (await playing.says("/dispute")).text
    assert "ryes" not in (await playing.says("/mistakes")).text + (await playing.says("/end")).text


@pytest.mark.parametrize(
    ("text", "errors", "corrected"),
    [
        ("She like rye and he like rolls", [("like", "likes")] * 2, "She likes rye and he likes rolls"),
        ("She go shop daily", [("go", "goes"), ("go shop", "go to the shop")], "She goes to the shop daily"),
        ("I would like big loaf", [("", "a")], "I would like a big loaf"),
        (
            "Let us discuss about the bread",
            [("discuss on", "discuss"), ("talk about", "talk")],
            "Let us discuss the bread",
        ),
    ],
)
async def test_errors_that_a_model_quotes_badly_are_not_lost(playing, model_api, text, errors, corrected):
    model_api.will("assess", meets(errors=[error(*each, "tense", "slip") for each in errors], corrected=corrected))
    await playing.says(text)
    assert f"→ {corrected}" in (await playing.says("/mistakes")).text


async def test_errors_beside_chinese_are_kept(playing, model_api):
    found = {"intent": "chinese", "met": False, "english": "She wants rye bread."}
    model_api.will("assess", meets(errors=[error("want", "wants", "agreement", "medium")]) | found)
    await playing.says("She want 黑麦面包")
    assert "want → wants" in (await playing.says("/mistakes")).text
