"""A reply that a platform refuses goes again as plain text."""

from hypothesis import given
from hypothesis import strategies as st

from bots.base.messages import Choice, Kind, Outgoing
from bots.base.rich_text import Span, bold, join, link, unstyled
from bots.chat.replies import announce
from tests.fakes.telegram import RefusedError
from tests.support.channels import CHAT, on_telegram
from tests.support.people import background_work
from tests.support.wechat import on_wechat

REFUSAL = RefusedError(400, "Bad Request: can't parse entities")


async def post(services, body):
    pool = services.database.pool
    message = Outgoing(kind=Kind.NOTICE, body=body)
    await announce(pool, await pool.fetchval("SELECT id FROM learners"), [message], services.now())
    await background_work(services)


async def test_on_telegram_without_styles_and_with_its_buttons_written_out(services):
    async with on_telegram(services) as person:
        person.telegram.failures[CHAT] = [REFUSAL]
        assert "/scene " in await person.says("/scenes")
        (sent,) = person.telegram.sent[CHAT]
        assert not sent["entities"]
        assert "reply_markup" not in sent


async def test_the_parts_of_a_long_reply_that_have_gone_are_not_repeated(services):
    async with on_telegram(services) as person:
        await person.says("/help")
        person.telegram.failures[CHAT] = [None, REFUSAL]
        await post(person.services, join("\n\n", [bold("a" * 4000), bold("b" * 4000)]))
        assert person.telegram.texts(CHAT)[-2:] == ["a" * 4000, "b" * 4000]
        assert person.telegram.texts(CHAT).count("a" * 4000) == 1


async def test_a_reply_refused_even_as_plain_text_is_dropped_and_blocks_nothing(services):
    async with on_telegram(services) as person:
        person.telegram.failures[CHAT] = [REFUSAL, REFUSAL]
        assert await person.says("/scenes") == ""
        assert "/scenes" in await person.says("/help")


async def test_on_wechat_without_its_links(services):
    async with on_wechat(services) as follower:
        await follower.says("/help")
        follower.wechat.banned_words += ["href", "://"]
        assert "1. " in await follower.says("/scenes")
        await post(follower.services, link("https://bot.example/page"))
        assert follower.reads() == "bot.example/page"
        assert "🎬" in await follower.says("1")


@given(
    st.lists(st.builds(Span, text=st.text("a中:/"), style=st.sampled_from([None, "bold", "link"]))),
    st.lists(st.builds(Choice, label=st.text("a:/"), command=st.just("/play"))),
)
def test_plain_text_has_nothing_more_to_lose_and_keeps_its_chinese(spans, choices):
    message = Outgoing(kind=Kind.LINE, body=tuple(spans), choices=tuple((each,) for each in choices))
    plain = message.as_plain_text() or message
    assert plain.as_plain_text() is None
    assert plain.text.count("中") == unstyled(message.body).count("中")
