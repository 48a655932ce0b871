"""Text in and out."""

import re
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.base.messages import Choice, Kind, Outgoing
from bots.base.rich_text import rich
from bots.channels.wechat.markup import byte_size, write
from bots.channels.wechat.pushes import without_emoji
from bots.pipeline.bundling import next_bundle
from storage.queue.outbox import Waiting
from tests.fakes.wechat import LINK

LIMIT = 400


def row(number, message):
    return Waiting(
        id=number,
        thread_id=1,
        turn=1,
        priority=0,
        message=message.model_dump(mode="json"),
        attempts=0,
        due_at=datetime(2030, 1, 1, tzinfo=UTC),
        expires_at=None,
        channel="wechat",
        address="someone",
    )


def pages_of(messages):
    waiting = dict(enumerate(messages))
    while waiting:
        rows = [row(*each) for each in waiting.items()]
        bundle = next_bundle(rows, lambda parts: byte_size(write(parts)) <= LIMIT, answering=1, sends=1)
        yield write([piece.shown for piece in bundle.pieces])
        waiting |= {piece.row.id: piece.rest for piece in bundle.pieces}
        waiting = {number: rest for number, rest in waiting.items() if rest}


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ("/::)", ""),
        ("[微笑][Smile] /:,@-D", ""),
        ("【收到不支持的消息类型，暂无法显示】", ""),
        ("[Unsupported Message]", ""),
        ("Two[Facepalm]please /::'(", "Two please"),
        ("提示[捂脸]", "提示"),
        ("I want [the big one] at 3:00/4:00", "I want [the big one] at 3:00/4:00"),
    ],
)
def test_only_known_emoji_codes_are_removed(sent, kept):
    assert without_emoji(sent) == kept


@pytest.mark.parametrize(
    "text", ['<a href="x">y</a>', "< A\nHREF = x>", "weixin://x", "https://x.example", "www.x.example"]
)
def test_nobodys_text_becomes_a_link(text):
    written = write([Outgoing(kind=Kind.NOTICE, body=rich(text), choices=((Choice(label=text, command="/play"),),))])
    assert not re.search(r"<\s*/?a|href\s*=|://|www\.", LINK.sub(r"\2", written), re.IGNORECASE)


def test_long_text_breaks_between_sentences():
    pages = list(pages_of([Outgoing(kind=Kind.SUMMARY, body=rich("This is one sentence. " * 50))]))
    assert all(page.startswith("This") and page.rstrip().endswith(".") for page in pages)


_TEXTS = st.lists(st.sampled_from(["word ", "句子。", "😀", "\n", "<a ", "://", "x" * 90]), max_size=60).map("".join)


@given(st.lists(st.tuples(_TEXTS, st.integers(0, 12)), min_size=1, max_size=4))
def test_pages_fit_and_lose_no_text_and_no_link(contents):
    choice = (Choice(label="选项", command="/scene coffee_shop", lead="1. "),)
    messages = [
        Outgoing(kind=Kind.NOTICE, body=rich("Start " + text), choices=(choice,) * count) for text, count in contents
    ]
    pages = list(pages_of(messages))
    assert max(map(byte_size, pages)) <= LIMIT
    assert sum(len(LINK.findall(page)) for page in pages) == sum(count for _, count in contents)
    assert re.findall(r"\w|😀", "".join(pages)) == re.findall(r"\w|😀", write(messages))
