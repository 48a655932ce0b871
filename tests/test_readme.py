"""Each README's conversation is what the bot says today."""

import re
from textwrap import indent

import pytest

from bots.base.rich_text import unstyled
from tests.support.checkout import CHECKOUT
from tests.support.people import Learner

pytestmark = pytest.mark.models


def printed(reply):
    """As in a terminal, without its blank lines."""
    if reply.kind == "line":
        return [f"{reply.speaker}: {reply.text}", *unstyled(reply.footer).splitlines()]
    return indent(reply.text, "  ").splitlines()


@pytest.mark.parametrize(("page", "language"), [("README.md", "en"), ("README.zh.md", "zh")])
async def test_the_conversation_is_replayed_word_for_word(services, page, language):
    written = re.search(r"```text\n(.*?)```", (CHECKOUT / page).read_text("utf-8"), re.DOTALL)[1]
    learner = Learner(services, language=language)
    await learner.says("/scene airport_checkin")
    await learner.says("I'm flying to London.")
    replayed = printed((await learner.says("Here is my passport."))[-1])
    for message in re.findall(r"^You: (.*)", written, re.MULTILINE):
        replayed += [f"You: {message}", *(line for reply in await learner.says(message) for line in printed(reply))]
    assert "\n".join(filter(None, replayed)) == "\n".join(filter(None, written.splitlines()))
