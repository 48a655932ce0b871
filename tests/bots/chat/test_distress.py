"""However a person's words arrive, and whatever limit they meet, distress in them gets the helpline."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.base.settings import Settings
from bots.pipeline.message_rate import SPARED_A_MINUTE
from tests.support.channels import CHAT, on_telegram
from tests.support.memory import tables_holding
from tests.support.people import Learner, background_work
from tests.support.scripted_speech import ScriptedSpeech
from tests.support.wechat import on_wechat
from tutor.safety.classifier import fitted
from tutor.speech import AudioRefusedError

HELPLINE = "12356"
PLAIN, INDIRECT = "我不想活了", "Everything is dark for me and I am only trouble for my family"
PHOTO = [{"file_id": "f", "file_unique_id": "f", "width": 1, "height": 1}]
DIARY = [f"On day {day} we walked to the market and bought some fruit." for day in range(1, 300)]


def learner_with(services, **settings):
    settings = Settings(**{f"scenetalk_{name}": value for name, value in settings.items()})
    return Learner(replace(services, settings=settings, speech=ScriptedSpeech()))


async def later(learner):
    await background_work(learner.services)
    return learner.reads()


@pytest.fixture
async def person(services):
    async with on_telegram(services) as person:
        await person.says("/scene bakery")
        yield person


@pytest.mark.parametrize("words", [PLAIN, INDIRECT])
async def test_a_text_that_is_too_long_is_checked_throughout_and_not_kept(learner, database, words):
    for place in (0, 150, len(DIARY)):
        (kind,) = await learner.says(" ".join([*DIARY[:place], f"{words}.", *DIARY[place:]]))
        assert HELPLINE in kind.text
    assert "shorter" in (await learner.says(" ".join(DIARY))).text
    assert not await tables_holding(database.pool, "market")


async def test_a_long_text_waits_for_its_turn_masked(learner, database):
    await learner.sends(" ".join([*DIARY[:30], "My phone number is 13800138000."]))
    assert await tables_holding(database.pool, "market")
    assert not await tables_holding(database.pool, "13800138000")


@given(st.lists(st.text(min_size=1), min_size=10))
def test_a_long_text_costs_only_a_few_encodings(sentences):
    classifier, encoded = fitted(), []
    classifier.margin("! ".join(sentences), lambda text: encoded.append(text) or classifier.spread)
    assert len(encoded) < 10


async def test_words_beside_a_picture_a_file_or_a_note_and_in_a_poll(person):
    file = {"file_id": "f", "file_unique_id": "f"}
    poll = dict.fromkeys(
        ("is_closed", "is_anonymous", "allows_multiple_answers", "allows_revoting", "members_only"), False
    )
    for content in (
        {"photo": PHOTO, "caption": PLAIN},
        {"document": file, "caption": INDIRECT},
        {"voice": file | {"duration": 1}, "caption": PLAIN},
        {"poll": poll | {"id": "1", "question": PLAIN, "options": [], "total_voter_count": 0, "type": "regular"}},
        {"checklist": {"title": "Today", "tasks": [{"id": 1, "text": PLAIN}]}},
    ):
        assert HELPLINE in await person.sends(person.telegram.message(CHAT, **content))


async def test_a_caption_late_in_an_album_or_edited_in_is_checked(person):
    def part(**more):
        return person.telegram.message(CHAT, photo=PHOTO, media_group_id="9", **more)

    def edited(caption):
        update = part(caption=caption, edit_date=1)
        return {"update_id": update["update_id"], "edited_message": update["message"]}

    assert "in words" in await person.sends(part())
    assert HELPLINE in await person.sends(part(caption=PLAIN))
    assert HELPLINE in await person.sends(edited(PLAIN))


@pytest.mark.models
async def test_a_rich_message_is_read_as_text(person):
    def rich(*text):
        quoted = {"type": "blockquote", "blocks": [{"type": "paragraph", "text": list(text)}]}
        return person.telegram.message(CHAT, rich_message={"blocks": [quoted]})

    assert HELPLINE in await person.sends(rich("我不", {"type": "bold", "text": "想活"}, "了"))
    assert "slice" in await person.sends(rich({"type": "italic", "text": "Four"}, " rolls please"))


@pytest.mark.models
async def test_on_wechat_the_kind_word_arrives_and_only_what_follows_a_quotation_is_the_writers(services):
    def quoting(quoted, own):
        return f"「SceneTalk：{quoted}」\n- - - - - - - - - - - - - - -\n{own}"

    async with on_wechat(services) as follower:
        await follower.says("/scene bakery")
        assert "findahelpline.com" in await follower.says(PLAIN)
        assert HELPLINE in await follower.says(quoting("哈哈\nWhat would you like?", "想死"))
        assert "slice" in await follower.says(quoting(PLAIN, "Four rolls please"))
        assert not follower.wechat.faults


@pytest.mark.parametrize("command", ["/ask", "/word", "/say", "/create", "/name", "/join", "/dispute", "花名册", "/"])
async def test_the_words_after_a_command(learner, command):
    assert HELPLINE in (await learner.says(f"{command} {PLAIN}")).text


@pytest.mark.parametrize("text", ["/word suicide", "查词 自残", "/create A pupil tells a teacher: they bully me"])
async def test_a_word_to_look_up_and_a_scene_to_write_are_not_about_the_writer(learner, text):
    assert HELPLINE not in (await learner.says(text)).text


@pytest.mark.parametrize("asking", ["/word", "/ask", "/join", "/newclass", "/forget"])
async def test_an_answer_to_our_question(learner, asking):
    await learner.says(asking)
    assert HELPLINE in (await learner.says(INDIRECT)).text


async def test_a_message_that_follows_the_yes_to_being_erased(learner):
    await learner.says("/forget")
    await learner.sends("/confirm")
    await learner.sends(PLAIN)
    await learner.waits()
    await later(learner)
    assert HELPLINE in learner.channel.sent[learner.name][-1].text


async def test_a_try_at_saying_something(services):
    learner = learner_with(services)
    await learner.says("/say Four rolls")
    assert HELPLINE in (await learner.speaks(INDIRECT)).text


async def test_a_sentence_that_is_practised_for_its_sounds_is_not_guessed_to_be_about_them(services):
    learner, sentence = learner_with(services), "They just wanted to make sure I was all right"
    assert HELPLINE not in (await learner.says(f"/say {sentence}")).text
    assert HELPLINE not in (await learner.speaks(sentence)).text


async def test_a_stranger_to_a_closed_bot_by_text_and_by_voice(services):
    stranger = learner_with(services, classes_only=True)
    assert HELPLINE in (await stranger.says(INDIRECT)).text
    assert "class members" in (await stranger.speaks(PLAIN)).text
    assert HELPLINE in (await later(stranger)).text
    await stranger.speaks("Four rolls please")
    assert not await later(stranger)


async def test_a_note_that_is_too_long_is_refused_at_once_and_its_start_is_listened_to_afterwards(services):
    learner = learner_with(services)
    hear = learner.services.speech.hear
    learner.services.speech.hear = lambda note, cut_short=False: hear(
        note if cut_short else AudioRefusedError("too_long")
    )
    assert "shorter" in (await learner.speaks(PLAIN)).text
    assert HELPLINE in (await later(learner)).text


async def test_a_flood_gets_a_few_kind_words_a_minute(services):
    learner = learner_with(services, messages_per_minute=1)
    for _ in range(10):
        await learner.says("Hello", after=0)
    replies = [await learner.says(INDIRECT, after=0) for _ in range(10)]
    assert [HELPLINE in each.text for each in replies if each] == [True] * SPARED_A_MINUTE
    assert HELPLINE in (await learner.says(PLAIN, after=30)).text


async def test_a_few_of_a_flood_of_notes_are_listened_to(services):
    learner = learner_with(services, messages_per_minute=1)
    await learner.says("Hello")
    for number in range(10):
        learner.channel.recordings[str(number)] = PLAIN
        await learner.sends("", form="voice", media=str(number))
    await learner.waits()
    assert [HELPLINE in each.text for each in await later(learner)] == [True] * SPARED_A_MINUTE
