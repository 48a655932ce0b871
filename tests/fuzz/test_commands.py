"""Every command, with arguments that nobody meant, through the whole pipeline to the strict fakes."""

import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.chat.command import parse
from bots.features.classroom.commands import ACTIONS
from bots.wiring import FEATURES
from tests.fuzz.strategies import AWKWARD, EFFORT, fuzzed, jumbles
from tests.support.school import open_school

NAMES = [word for command in FEATURES.commands.values() for word in (command.name, *command.words)]
CALLS = [*(f"/{name}" for name in FEATURES.commands), *(f"/class {action.name}" for action in ACTIONS)]
ARGUMENTS = (
    *("1", "2", "bakery", "A2", "on", "off", "all", "yes", "zh", "8pm", "mon-fri", "Shanghai", "tomorrow", "Oct 1"),
    *("week", "Pupil", "loaf", "面包", "I wants a loaf", "x" * 300, "长" * 900, "a b " * 200, *AWKWARD),
)


@fuzzed
@given(jumbles(["/", "／", "@bot", *NAMES]), st.booleans())
def test_only_a_slash_makes_a_call_that_is_unknown(text, in_scene):
    if call := parse(text, FEATURES.commands.values(), in_scene=in_scene):
        assert call.name in FEATURES.commands or "/" in text or "／" in text
        assert call.argument == call.argument.strip()


@pytest.mark.models
@pytest.mark.parametrize("seed", range(EFFORT))
@pytest.mark.parametrize("platform", ["telegram", "wechat"])
async def test_every_message_is_answered_and_none_breaks_a_turn(services, log, platform, seed):
    random = Random(f"{platform} {seed}")
    async with open_school(services) as school:
        teacher, pupil = (getattr(school, f"on_{platform}")() for _ in range(2))
        code = re.search(r"[A-Z]{8}", await teacher.says("/class new Evening"))[0]
        await teacher.says("/class time 8pm daily Shanghai")
        await pupil.says(f"/join {code} Pupil")
        for call in random.sample(CALLS, len(CALLS)):
            # The second message may answer a question that the first has raised.
            for opening in (call, random.choice([call, "so", "so"])):
                argument = random.choice(["", " "]).join(random.choices(ARGUMENTS, k=random.choice([0, 1, 1, 2, 3])))
                text = f"{opening} {argument}" if opening == call else argument or "so"
                answer = await teacher.says(text)
                assert "failed" not in log.getvalue(), text
                assert answer, text
        await school.works(days=1)
        assert "failed" not in log.getvalue()
