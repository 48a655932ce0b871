import asyncio
from dataclasses import replace

import aiohttp
import pytest

from bots.base.messages import Kind, Outgoing
from bots.base.rich_text import bold, join, rich
from bots.base.settings import SetupError
from bots.channels.telegram.channel import TelegramChannel
from bots.pipeline.jobs import open_jobs
from storage.queue import inbox, outbox
from storage.queue.outbox import Draft, Priority
from tests.fakes.server import PATIENCE
from tests.fakes.telegram import TOKEN, RefusedError
from tests.support import recordings
from tests.support.bakery import ANSWERS
from tests.support.channels import CHAT, drain_all, in_background, on_telegram

pytestmark = pytest.mark.core


@pytest.fixture
async def person(services):
    async with on_telegram(services) as person:
        await person.says("/scene bakery")
        yield person


async def test_menus_are_installed_in_both_languages_and_typing_is_shown(person):
    assert person.telegram.menus["zh"].keys() == person.telegram.menus[""].keys() >= {"scenes", "hint", "end", "help"}
    assert person.telegram.menus["zh"]["scenes"] == "选择场景"
    assert ("sendChatAction", {"chat_id": str(CHAT), "action": "typing"}) in person.telegram.calls


async def test_the_interface_follows_the_clients_language(person):
    person.language = "zh-hans"
    assert "你的目标" in await person.says("/hint@scenetalk_test_bot")


async def test_a_tap_stops_spinning_and_forged_data_does_nothing(person):
    assert "Your goal" in await person.chooses("Hint")
    for forged in ("", "Four rolls.", "/skip|0.0", "/nothing", "\0|\0"):
        assert "from earlier" in await person.sends(person.telegram.tap(CHAT, forged))
    assert person.telegram.spinning_buttons == set()


async def test_an_edit_replaces_the_last_answer(person):
    update = person.telegram.message(CHAT, text="asdfghjkl")
    await person.sends(update)
    assert await person.sends(person.telegram.edit(update, "asdfghjkl")) == ""
    assert "Shall I slice" in await person.sends(person.telegram.edit(update, ANSWERS[0]))


async def test_stickers_and_photos_get_a_kind_word_and_an_album_gets_one(person):
    picture = {"file_id": "f", "file_unique_id": "f", "width": 1, "height": 1}
    sticker = picture | {"is_animated": False, "is_video": False, "type": "regular"}
    contents = [{"sticker": sticker}, *[{"photo": [picture], "media_group_id": "9"}] * 2]
    replies = [await person.sends(person.telegram.message(CHAT, **content)) for content in contents]
    assert ["in words" in reply for reply in replies] == [True, True, False]


async def test_a_pictures_caption_is_an_answer_and_can_be_edited(person):
    await person.says("/scene bakery")
    photo = [{"file_id": "f", "file_unique_id": "f", "width": 1, "height": 1}]
    update = person.telegram.message(CHAT, photo=photo, caption="Four rolls.")
    assert "slice" in await person.sends(update)
    edit = {"update_id": 1, "edited_message": update["message"] | {"caption": "Two baguettes, please.", "edit_date": 1}}
    assert "edited answer" in await person.sends(edit)


async def test_a_rich_message_is_read_wherever_its_words_are_and_one_without_any_is_answered(person):
    def rich(**block):
        return person.telegram.message(CHAT, rich_message={"blocks": [block]})

    await person.says("/scene bakery")
    assert "in words" in await person.sends(rich(type="divider"))
    assert "slice" in await person.sends(rich(type="table", cells=[], caption="Four rolls."))


async def test_group_chatter_and_unreadable_updates_are_confirmed_and_ignored(person, database):
    in_group = person.telegram.message(CHAT, text="/start")
    in_group["message"]["chat"] = {"id": -100, "type": "supergroup"}
    for update in (in_group, {"update_id": 1, "message": {"text": "x"}}, [], "text", None):
        assert await person.sends(update) == ""
    assert await database.pool.fetchval("SELECT count(*) FROM inbox") == 1


async def test_a_webhook_call_without_the_secret_is_refused(person):
    assert await person.telegram.push(person.telegram.message(CHAT, text="/end"), secret="guess") == 403
    async with aiohttp.request("POST", person.telegram.webhook["url"], json={}) as response:
        assert response.status == 403
    assert "Shall I slice" in await person.says(ANSWERS[0])


async def test_an_update_that_cannot_be_stored_is_not_confirmed(person, monkeypatch):
    async def broken(*_):
        raise OSError("the connection was lost")

    monkeypatch.setattr(inbox, "accept", broken)
    assert await person.telegram.push(person.telegram.message(CHAT, text="Hello")) == 503


async def test_a_rate_limit_is_waited_out_for_as_long_as_telegram_says(person, clock):
    person.telegram.failures[CHAT].append(RefusedError(429, "Too Many Requests", retry_after=300))
    assert await person.says("Four rolls.") == await person.says("/goals") == ""
    clock.advance(seconds=300)
    await drain_all(person.services)
    line, goals = person.telegram.texts(CHAT)[2:]
    assert ("Shall I slice" in line, "1 of 4" in goals) == (True, True)


async def test_someone_who_blocks_the_bot_keeps_their_place(person):
    person.telegram.blocked_by.add(CHAT)
    assert await person.says(ANSWERS[0]) == ""
    attempts = len(person.telegram.calls)
    await drain_all(person.services)
    assert len(person.telegram.calls) == attempts
    person.telegram.blocked_by.clear()
    assert "Shall I slice" in await person.sends(person.telegram.membership(CHAT, "member"))


async def test_long_text_is_split_with_its_styles_in_place(person):
    body = join("\n", [join("", ["😀 ", bold(f"row {number}"), " and more" * 9]) for number in range(90)])
    await person.services.channels["telegram"].send(str(CHAT), Outgoing(kind=Kind.SUMMARY, body=body))
    marked = [
        message["text"].encode("utf-16-le")[2 * it["offset"] : 2 * (it["offset"] + it["length"])].decode("utf-16-le")
        for message in person.telegram.sent[CHAT][2:]
        for it in message["entities"]
    ]
    assert marked == [f"row {number}" for number in range(90)]


async def test_a_long_message_that_is_interrupted_goes_on_from_where_it_stopped(person, database, clock):
    rows = [f"Row {number} of a long report" for number in range(400)]
    message = Outgoing(kind=Kind.SUMMARY, body=rich("\n".join(rows))).model_dump(mode="json")
    thread_id = await database.pool.fetchval("SELECT id FROM threads")
    await outbox.add(database.pool, thread_id, 0, [Draft(Kind.SUMMARY, Priority.TEXT, message, None)], clock())
    person.telegram.failures[CHAT] += [None, RefusedError(429, "Too Many Requests", retry_after=1)]
    for _ in range(2):
        await drain_all(person.services)
        clock.advance(seconds=1)
    assert [row for text in person.telegram.texts(CHAT)[2:] for row in text.splitlines() if row] == rows


@pytest.mark.models
@pytest.mark.parametrize(("field", "format"), [("audio", "m4a"), ("video_note", None)])
async def test_audio_files_and_video_notes_are_heard_whatever_length_they_claim(person, field, format):
    speech = recordings.spoken("Can I have some brown bread?")
    audio = recordings.packed(speech, format) if format else recordings.video_note(speech)
    assert "Shall I slice" in await person.sends(person.telegram.voice(CHAT, audio, field, duration=9999))


@pytest.mark.models
@pytest.mark.parametrize(("size", "told"), [(100, "damaged"), (21 * 2**20, "larger than 20 MB")])
async def test_a_bad_recording_is_refused(person, size, told):
    assert told in await person.sends(person.telegram.voice(CHAT, bytes(size)))


@pytest.mark.models
async def test_an_authored_line_is_uploaded_once_and_refusing_voice_loses_no_text(person):
    await person.says("/repeat")
    await person.says("/repeat")
    assert (len(person.telegram.voices(CHAT)), person.telegram.uploads) == (2, 1)
    person.telegram.refuses_voice.add(CHAT)
    assert "Which bread" in await person.says("/repeat")
    assert "Shall I slice" in await person.says(ANSWERS[0])


@pytest.fixture
async def polling(services, telegram):
    channel = TelegramChannel(TOKEN, telegram.url)
    async with open_jobs(replace(services, channels={channel.name: channel})) as jobs:
        yield lambda: in_background(channel.receive(jobs))
    await channel.close()


async def test_polling_passes_over_a_bad_update_and_survives_ids_starting_afresh(polling, telegram, database):
    await telegram.push({"update_id": 900, "message": {"chat": 5}})
    await telegram.push(telegram.message(CHAT, text="one"))
    async with polling():
        await telegram.changes.until(lambda: not telegram.unconfirmed)
        await telegram.push(telegram.message(CHAT, text="two") | {"update_id": 3})
        await telegram.changes.until(lambda: not telegram.unconfirmed)
    rows = await database.pool.fetch("SELECT message ->> 'text' FROM inbox ORDER BY id")
    assert [text for (text,) in rows] == ["one", "two"]


async def test_of_two_processes_only_one_polls(polling, telegram):
    def count(method):
        return [name for name, _ in telegram.calls].count(method)

    async with polling(), polling():
        await telegram.changes.until(lambda: count("setMyCommands") == 4 and count("getUpdates"))
        await telegram.push(telegram.message(CHAT, text="one"))
        await telegram.changes.until(lambda: not telegram.unconfirmed)
        assert count("getUpdates") == 2


async def test_a_wrong_token_stops_the_bot_with_advice_and_without_the_token(services, telegram):
    channel = TelegramChannel("1:not-the-token", telegram.url)
    async with open_jobs(services) as jobs:
        with pytest.raises(SetupError, match="BotFather") as raised:
            await asyncio.wait_for(channel.receive(jobs), PATIENCE)
    await channel.close()
    assert "not-the-token" not in str(raised.value)
