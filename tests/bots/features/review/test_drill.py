"""Cards from scenes, `/review` and `/dispute`."""

import pytest

from bots.base.masking import clean
from storage.learner import cards, profiles
from tests.support.bakery import ANSWERS
from tests.support.cards import BAGS, CASH, WORKS, sentence
from tests.support.channels import CHANNELS
from tests.support.people import Learner, background_work, choice
from tutor.review.cards import Sound
from tutor.speech import Heard

FAULTY, MENDED = "My daughter want a white loaf.", "My daughter wants a white loaf."


async def play(learner, *answers):
    await learner.says("/scene bakery")
    return [await learner.says(answer) for answer in answers][-1]


@pytest.fixture
async def reviewing(learner, deck):
    """In a scene, and at the first of two sentences and a word."""
    await play(learner, ANSWERS[0])
    await deck.add(WORKS, BAGS, CASH)
    assert WORKS.text in (await learner.says("/review")).text
    return learner


@pytest.mark.models
async def test_a_scenes_mistake_and_missed_word_come_back_until_they_are_known(learner, deck, clock):
    assert "/review" in (await play(learner, FAULTY, *ANSWERS[1:])).of("summary").text
    assert await deck.due() == {FAULTY, "sliced"}
    asked = (await learner.says("/review")).text
    assert FAULTY in asked
    assert "wants" not in asked
    assert "sliced" not in (await learner.says(MENDED)).text
    await learner.says("cut")
    assert "1 of 2" in (await learner.says("chopped")).text
    assert await deck.due() == set()
    assert "tomorrow" in (await learner.says("/review")).text
    clock.advance(hours=22)
    assert await deck.due() == {"sliced"}
    clock.advance(days=1)
    assert await deck.due() == {FAULTY, "sliced"}


async def test_a_scene_ended_early_misses_only_the_words_it_reached(learner, deck):
    await play(learner, "Four rolls.", "/end")
    assert await deck.due() == {"loaf"}


@pytest.mark.models
async def test_a_mistake_made_again_is_due_again_on_the_same_card(learner, deck):
    await play(learner, FAULTY, "/end", "/review", MENDED)
    assert await deck.due() == set()
    await play(learner, FAULTY.lower(), "/end")
    assert list(await deck.all()) == [FAULTY.lower()]
    assert await deck.due() == {FAULTY.lower()}


@pytest.mark.models
@pytest.mark.parametrize(
    ("answers", "counts"),
    [
        (["I'd like a big loaf of brown bread."], True),
        (["/hint", "/hint", "I'd like a big loaf of brown bread."], False),
        (["I'd like a big loaf of brown bread.", "/undo", "Four rolls."], False),
    ],
)
async def test_a_due_word_used_unaided_is_a_review(learner, deck, answers, counts):
    await play(learner, "Four rolls.", "/end")
    await play(learner, *answers, "/end")
    assert ("loaf" not in await deck.due()) is counts


async def test_a_word_from_any_scene_counts_unless_it_echoes_the_question(learner, deck, clock):
    await learner.says("/help")
    await deck.add(CASH.but(text="bread"), CASH.but(text="brown"))
    for _ in range(2):
        await play(learner, "Can I have some brown bread?", "/end")
        clock.advance(days=3)
    assert await deck.learned() == ["brown"]


@pytest.mark.models
@pytest.mark.parametrize(
    "messages",
    [
        ["He works in a bank", "Leave it whole.", "/hint", "bags", "/skip"],
        ["/undo", "/translate", "/repeat", "/nonsense", "提示", "跳过", "结束"],
        ["I don't know", "这是什么意思", "stop"],
    ],
)
async def test_a_drill_leaves_the_scene_as_it_was(reviewing, database, messages):
    scene = "SELECT head, prev FROM threads"
    before = await database.pool.fetchrow(scene)
    *_, last = [await reviewing.says(message) for message in messages]
    assert "slice" in last.of("line").text
    assert await database.pool.fetchrow(scene) == before
    assert (await reviewing.says(ANSWERS[1])).stage == "cake"


async def test_help_makes_a_card_come_back_sooner(reviewing, deck):
    for message in ("works", "/hint", "bags"):
        await reviewing.says(message)
    known = await deck.all()
    assert known[BAGS.text].due_at < known[WORKS.text].due_at


async def test_another_command_pauses_it_and_keeps_what_was_answered(reviewing):
    await reviewing.says("works")
    assert "/review" in (await reviewing.says("/goals"))[0].text
    assert (await reviewing.says(ANSWERS[1])).stage == "cake"
    assert BAGS.text in (await reviewing.says("复习")).text


@pytest.mark.models
async def test_after_a_long_pause_only_an_answer_to_the_card_is_taken_as_one(reviewing, deck):
    assert BAGS.text in (await reviewing.says("He works in a bank.", after=7200)).text
    assert "slice" in (await reviewing.says("hello", after=7200)).of("line").text
    assert await deck.due() == {BAGS.text, "cash"}


async def test_an_old_button_does_nothing_to_the_next_card(reviewing, deck):
    skip = choice(await reviewing.says("/review"), "Skip")
    assert "works" in (await reviewing.taps(skip)).text
    await reviewing.taps(skip)
    assert await deck.due() == {BAGS.text, "cash"}
    assert "✅" in (await reviewing.says("bags")).text


async def test_a_card_removed_meanwhile_is_passed_over(reviewing, deck, database):
    await database.pool.execute("DELETE FROM cards WHERE kind = 'sentence'")
    assert "c___" in (await reviewing.says("works")).text


async def test_by_voice_and_what_is_misheard_costs_nothing(reviewing, deck):
    await reviewing.speaks("")
    assert "✅" in (await reviewing.speaks("He works in a bank.")).text
    for _ in range(2):
        await reviewing.speaks(Heard("I have two bag.", doubtful=((11, 14),)))
    assert (await deck.all())[BAGS.text].reviewed_at is None
    assert (await reviewing.speaks("结束。")).kinds[-1] == "line"


@pytest.mark.models
async def test_an_unclear_word_comes_back_to_be_said(learner, deck):
    await learner.says("/scene bakery")
    learner.services.speech.accent = {"OW": 0.5}
    await learner.speaks("Four rolls.")
    await learner.services.background.finish()
    learner.services.speech.accent = {}
    await learner.says("/end")
    await learner.says("/say thirty")
    await learner.speaks("dirty")
    assert set(await deck.all("sound")) == {"rolls", "thirty"}
    await learner.listens()
    await learner.says("/review")
    for _ in await deck.all("word"):
        await learner.says("/skip")
    assert [voice.text for voice in await learner.listens()] == ["The word is thirty."]
    assert "✅" not in (await learner.says("thirty")).text
    assert "✅" not in (await learner.speaks("dirty")).text
    assert "✅" in (await learner.speaks("thirty")).text


@pytest.mark.models
async def test_a_disputed_note_leaves_the_summary_and_makes_no_card(learner, deck):
    assert (await play(learner, FAULTY)).of("note")
    assert FAULTY in (await learner.says("/dispute")).text
    assert (await learner.says(ANSWERS[1])).stage == "cake"
    assert "wants" not in (await learner.says("/end")).text
    assert await deck.all("sentence") == {}


@pytest.mark.models
@pytest.mark.parametrize("way", ["words", "list", "button"])
async def test_a_disputed_correction_leaves_cards_results_and_profile(learner, deck, services, database, way):
    for _ in range(2):
        await play(learner, FAULTY, "/end")
    await background_work(services)
    learner_id = await database.pool.fetchval("SELECT id FROM learners")
    assert await profiles.weak_points(database.pool, learner_id)
    if way == "words":
        await learner.says("申诉 Daughter WANT")
    else:
        await learner.taps(choice(await learner.says("/dispute" if way == "list" else "/review"), "My "))
    assert await deck.all("sentence") == {}
    assert not await profiles.weak_points(database.pool, learner_id)
    assert "daughter" not in str([tuple(row) for row in await database.pool.fetch("SELECT * FROM results")])


async def test_a_dispute_removes_nothing_unless_it_names_one_of_the_learners_own(learner, deck, services):
    await learner.says("/help")
    await deck.add(WORKS, BAGS, BAGS.but(correction=BAGS.correction.but(said="I have two bag here.")))
    listed = await learner.says("/dispute two bag")
    assert len(listed[0].choices) == 2
    await learner.says("/dispute nothing like it")
    await Learner(services, "second").taps(listed[0].choices[0][0])
    assert len(await deck.all()) == 3


@pytest.mark.models
@pytest.mark.parametrize("channel", CHANNELS)
async def test_it_works_in_chinese_on_every_channel(services, deck, database, channel):
    async with CHANNELS[channel](services) as person:
        await person.says("/language zh")
        await deck.add(WORKS, BAGS, CASH, Sound(text="thirty"))
        await person.says("申诉")
        await person.chooses(BAGS.text)
        assert WORKS.text in await person.says("复习")
        assert "现金" in await person.says("he works in a bank")
        assert "thirty" in await person.says("Cash")
        assert "2 题答对 2 题" in await person.says("跳过")
    assert len(await cards.drill_times(database.pool, await database.pool.fetchval("SELECT id FROM learners"))) == 1


async def test_a_button_works_when_its_id_is_as_long_as_a_phone_number(learner, deck, database):
    await database.pool.execute("SELECT setval(pg_get_serial_sequence('cards', 'id'), 13812345678)")
    await learner.says("/start")
    await deck.add(WORKS, BAGS)
    assert BAGS.text in (await learner.taps(choice(await learner.says("/review"), "Skip"))).text
    await learner.taps(choice(await learner.taps(choice(await learner.says("/memory"), "🗑 1")), "Yes"))
    assert len(await deck.all()) == 1


async def test_the_command_for_disputing_any_sentence_can_be_typed(learner, deck):
    await learner.says("/start")
    for number in range(60):
        await deck.add(sentence(f"He {{work>works}} in room {number}."))
        command = (await learner.says("/dispute"))[0].choices[0][0].command
        assert clean(command) == command
    assert "room 59" in (await learner.says(command)).text


async def test_a_disputed_last_card_is_not_counted_as_still_to_review(learner, deck):
    await learner.says("/start")
    await deck.add(WORKS)
    await learner.says("/review")
    assert "That's all for today." in (await learner.says("/dispute")).text


@pytest.mark.models
@pytest.mark.parametrize("answer", ["He works in a big bank.", "he works in"])
async def test_outside_a_scene_a_mended_card_is_marked_and_the_review_moves_on(learner, deck, answer):
    await learner.says("/level A2")
    await deck.add(WORKS, BAGS)
    await learner.says("/review")
    assert BAGS.text in (await learner.says(answer)).text


@pytest.mark.models
@pytest.mark.parametrize(
    ("card", "answer"),
    [
        ("At night is {more worse>worse}.", "It is worse at night."),
        ("In my hometown many young {couple>couples} borrow money.", "many young couples borrow money"),
        ("I want to talk about {a>an} Apple advertisement.", "an Apple advertisement"),
    ],
)
async def test_a_fix_counts_on_a_later_card_outside_a_scene(learner, deck, card, answer):
    await learner.says("/level B1")
    await deck.add(WORKS, sentence(card))
    await learner.says("/review")
    await learner.says(WORKS.correction.mended)
    assert "2 of 2" in (await learner.says(answer)).text
