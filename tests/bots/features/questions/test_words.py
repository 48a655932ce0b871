import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.fakes.model_api import Status
from tests.support.channels import CHANNELS
from tests.support.people import Learner, background_work, choice
from tutor.questions import question_forms, set_phrases
from tutor.questions.entries import Match, as_used, look_up
from tutor.questions.phrasebook import Phrasebook
from tutor.text.words import has_chinese

ENTRIES = "lookups WHERE jsonb_typeof(answer::jsonb) = 'object'"
RELUCTANT = {
    "english": "reluctant",
    "chinese": ["不情愿的"],
    "definition": "not wanting to do something",
    "example": "He was reluctant to leave.",
    "example_zh": "他不愿意走。",
}


@pytest.fixture(scope="module")
def book(catalogue):
    return Phrasebook(catalogue.scenes.values())


@pytest.mark.models
async def test_a_word_comes_with_meaning_sounds_level_and_an_example(learner):
    await learner.says("/explain zh")
    replies = await learner.says("/word receipt")
    assert all(part in replies.text for part in ("收据", "/rɪˈsiːt/", "A2"))
    assert replies.text.count("receipt") == 2
    assert [voice.text for voice in await learner.listens()] == ["The word is receipt."]
    assert "receipt" in (await learner.taps(choice(replies, "saying"))).text


@pytest.mark.parametrize(
    ("typed", "english", "chinese"),
    [
        ("Happy!", "happy", "高兴"),
        ("ｈａｐｐｙ", "happy", "高兴"),
        ("“café”", "cafe", "咖啡馆"),
        ("What does deposit mean?", "deposit", "押金"),
        ("deposit是什么意思？", "deposit", "押金"),
        ("to give  up", "to give up", "放弃"),
        ("I’m", "I'm", "我是"),
        ("尴尬", "awkward", "尴尬"),
        ("尷尬", "awkward", "尴尬"),
        ("押金用英语怎么说", "deposit", "押金"),
        ("How do you say 苹果 in English?", "apple", "苹果"),
        ("t恤", "T-shirt", "T恤"),
    ],
)
def test_a_word_is_found_either_way_however_it_is_typed(book, typed, english, chinese):
    entry = look_up(question_forms.term_in(typed), book)
    assert (entry.english, entry.match) == (english, Match.EXACT)
    assert chinese in "".join(entry.chinese)
    assert entry.ipa


@pytest.mark.parametrize(
    ("form", "base"),
    [("went", "go"), ("mice", "mouse"), ("saw", "see"), ("gave up", "give up"), ("boarding passes", "boarding pass")],
)
def test_an_inflected_word_leads_to_its_base(book, form, base):
    entry = look_up(form, book)
    assert (entry.base, entry.base_chinese) == (base, look_up(base, book).chinese)


@pytest.mark.parametrize(("typed", "meant"), [("recieve", "receive"), ("colour", "color"), ("resturant", "restaurant")])
async def test_another_spelling_is_named_and_not_silently_swapped(learner, typed, meant):
    text = (await learner.says(f"/word {typed}")).text
    assert text.index(typed) < text.index(meant)


def test_a_phrase_that_is_pieced_together_says_so(book):
    assert {look_up(term, book).match for term in ("purple elephant", "芒果味的雨伞")} == {Match.WORD_BY_WORD}


def test_chinese_words_are_never_strung_together_as_if_they_were_english(book):
    assert look_up("我朋友丢了雨伞", book).english == "我朋友 my friend; 丢了 lost; 雨伞 umbrella"
    assert look_up("我对芒果过敏", book).english == "I'm allergic to mangoes."


def test_a_name_is_no_example_of_the_word(book):
    assert "Apple Pay" not in str(look_up("apple", book).example)


@pytest.mark.parametrize("typed", ["xyzzyq", "12345", "🙂", "13812345678", "word " * 7, "很" * 13, "привет"])
async def test_what_no_dictionary_has_gets_one_short_notice(learner, typed):
    replies = await learner.says(f"/word {typed}")
    assert replies.kinds == ["notice"]
    assert "📖" not in replies.text


@given(st.text("abceinost '-.é?的是什么意思書T1", max_size=30))
def test_any_term_gives_an_entry_with_a_meaning_or_nothing(book, typed):
    entry = look_up(question_forms.term_in(typed), book)
    assert entry is None or (entry.english and (entry.chinese or entry.base_chinese))


async def test_a_lookup_leaves_the_scene_where_it_was_and_gives_the_scene_s_own_sense(learner):
    await learner.says("/explain zh")
    stage = (await learner.says("/scene hotel_checkin")).stage
    await learner.says("查词")
    replies = await learner.says("deposit")
    assert replies.stage == stage
    assert replies.text.splitlines()[1].startswith("押金")
    assert (await learner.says("Yes, I have a reservation.")).stage != stage
    await learner.says("/scene bank")
    assert "In this scene: 存入" in (await learner.says("/word deposit")).text


async def test_a_learner_who_wants_no_voice_gets_none(learner):
    await learner.says("/voice never")
    await learner.says("/word receipt")
    assert await learner.listens() == []


@pytest.mark.parametrize("channel", CHANNELS)
async def test_every_channel_shows_an_entry(services, channel):
    async with CHANNELS[channel](services) as person:
        await person.says("/voice never")
        assert "deposit" in await person.says("查词 押金")


async def test_the_model_writes_a_word_s_entry_once_for_everyone(asker, model_api):
    model_api.will("word", RELUCTANT)
    first = await asker.says("/word Reluctant? Моя тайна")
    assert all(part in first.text for part in ("not wanting", "He was", "/rɪˈlʌktənt/", "B2"))
    assert first[0].by_model
    assert (await Learner(asker.services, "second").says("/word reluctant")).text == first.text
    assert ["тайна" in prompt for prompt in model_api.prompts("word")] == [False]


async def test_a_phrase_of_the_learner_s_own_is_kept_for_them_alone_and_not_for_long(asker, model_api, database):
    model_api.will_always("word", RELUCTANT | {"english": "my reluctant boss"})
    for who in (asker, asker, Learner(asker.services, "second")):
        await who.says("/word my reluctant boss")
    assert len(model_api.requests["word"]) == 2
    assert await database.pool.fetchval(f"SELECT count(learner_id) FROM {ENTRIES}") == 2
    asker.services.now.advance(days=1)
    await background_work(asker.services)
    assert await database.pool.fetchval("SELECT count(*) FROM lookups") == 0


@pytest.mark.parametrize("replies", [[Status(500)], ["no", {"english": "收据"}], [{"known": False}]])
async def test_the_dictionary_answers_when_the_model_does_not(asker, model_api, database, replies):
    model_api.will("word", *replies)
    answer = await asker.says("/word receipt")
    assert "you have paid" in answer.text
    assert not answer[0].by_model
    assert await database.pool.fetchval(f"SELECT count(*) FROM {ENTRIES}") == 0


@pytest.mark.parametrize("typed", ["押金用英语怎么说？", "deposit是什么意思", "What does deposit mean?"])
async def test_outside_a_scene_a_question_about_a_word_needs_no_command(learner, typed):
    await learner.says("/start")
    assert "📖 deposit" in (await learner.says(typed)).text


@pytest.mark.models
async def test_whoever_has_chosen_english_is_given_no_meaning_in_chinese_until_they_write_it(learner):
    assert "蜂蜜" in (await learner.says("/word honey")).text
    await learner.says("/language en")
    for question in ("/word honey", "What does honey mean?"):
        text = (await learner.says(question)).text
        assert "no English definition" in text
        assert "蜂蜜" not in text
    assert "no English definition" not in (await learner.says("/word 蜂蜜")).text


@pytest.mark.models
async def test_an_answer_is_in_chinese_only_for_someone_who_shows_that_they_read_it(learner):
    assert not has_chinese((await learner.says("What does honey mean?")).text)
    assert "蜂蜜" in (await learner.says("honey in Chinese?")).text


@pytest.mark.parametrize(
    ("term", "text", "phrase"),
    [
        ("fobbing", "Was he fobbing me off?", "fob someone off"),
        ("towel", "Some threw in the towel too soon.", "throw in the towel"),
        ("threw in", "Suppose I threw in dinner.", "throw in"),
        ("leg", "Are you pulling my leg?", "pull one's leg"),
        ("wind", "Don't wind up your sister.", "wind someone up"),
        ("table", "A table for two, and what is on the menu?", None),
    ],
)
def test_a_set_phrase_is_found_however_it_is_inflected(term, text, phrase):
    assert set_phrases.around(term, text) == phrase


@pytest.mark.parametrize(
    ("term", "phrase", "translation", "meant"),
    [
        ("go", "to go", "你要去哪儿？", "go"),
        ("go", "to go", "在这儿喝还是带走？", "to go"),
        ("ball", "get the ball rolling", "我们开始吧。", "get the ball rolling"),
        ("look down on", None, "别小看他。", "look down on"),
        ("look down on", None, "我们从山上往下望着小镇。", None),
    ],
)
def test_the_translation_of_a_line_shows_which_sense_it_has(book, term, phrase, translation, meant):
    entry = as_used(look_up(term, book), phrase and look_up(phrase, book), translation)
    assert (entry and entry.english) == meant


def test_an_entry_has_no_example_of_another_sense(book):
    assert "got it back" not in str(look_up("got it", book).example)
