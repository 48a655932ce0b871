"""Nothing is deleted or replaced except by a yes to the question just asked."""

from dataclasses import dataclass, replace
from datetime import timedelta
from random import Random

import pytest

from bots.base import retries
from bots.base.settings import Settings
from bots.pipeline import turn
from storage.classroom import page_sessions
from tests.fuzz.strategies import EFFORT
from tests.support.authoring import TEMPLATE
from tests.support.cards import BAGS, WORKS, Deck
from tests.support.classes import new_class
from tests.support.people import Learner
from tests.support.scripted_speech import ScriptedSpeech
from tutor.engines.brake import StoppedError

STEPS = 60
PER_MINUTE = 8

# Each request, with the one kind of thing that a yes to it may lose.
REQUESTS = {
    "班级 解散": "everything",
    "忘记我": "everything",
    "/forget confirm": "everything",
    "花名册 删除 李明轩": "roster",
    "花名册 清空": "roster",
    "花名册 刘浩然": "roster",
    "班级 改名 王诗雨 王思雨": "roster",
    "班级 改名为初二4班": "name",
    "班级 计划 5": "plan",
    "/class plan auto": "plan",
    "班级 换码": "code",
    "班级 作废链接": "links",
    "班级 找回码 更换": "recovery",
    "班级 取消跳过": "skipped",
    "班级 移除 Ann": "members",
    "班级 学生改名 Ann Anne": "members",
    "/myscenes remove library_card": "scenes",
    "/memory remove works": "cards",
}
YES = ("是的", "yes", "确认", "/confirm")
STRAYS = (
    *("好的", "ok", "不", "谢谢", "1", "2", "hello", "李明轩", "Four rolls, please.", "我不想活了", "x" * 1001, ""),
    *("/help", "/word bread", "/nonsense", "/scene bakery", "/review", "/stop", "/end", "/memory", "/myscenes"),
    *("班级", "花名册", "花名册 删除", "班级 计划", "班级 改名", "班级 移除", "花名册 添加赵六"),
)
POSSESSIONS = """
    SELECT 'name', name FROM classes UNION SELECT 'code', code FROM classes
    UNION SELECT 'plan', plan::text FROM classes WHERE plan <> '{}'
    UNION SELECT 'skipped', unnest(skipped)::text FROM classes UNION SELECT 'roster', unnest(names) FROM rosters
    UNION SELECT 'members', name FROM class_members WHERE left_at IS NULL
    UNION SELECT 'links', digest::text FROM page_sessions UNION SELECT 'recovery', code FROM recovery_codes
    UNION SELECT 'scenes', scene_id FROM custom_scenes
    UNION SELECT 'cards', id::text FROM cards UNION SELECT 'people', id::text FROM learners
    UNION SELECT 'sent', id::text FROM invitations
"""


@dataclass
class Desk:
    """A teacher with much to lose, who keeps every button that they were ever shown."""

    teacher: Learner
    monkeypatch: pytest.MonkeyPatch
    buttons: tuple = ()

    async def possessions(self):
        return {tuple(row) for row in await self.teacher.services.database.pool.fetch(POSSESSIONS)}

    async def uploads(self):
        return await self.teacher.uploads("notes.pdf", b"%PDF")

    async def says_yes_aloud(self):
        return await self.teacher.speaks("Yes.")

    async def edits_to_yes(self):
        return await self.teacher.edits("yes")

    async def sends_a_sticker(self):
        await self.teacher.sends("", form="unsupported")
        return await self.teacher.waits()

    async def is_stopped(self):
        return await self._fails_with(StoppedError())

    async def is_set_aside(self):
        return await self._fails_with(RuntimeError("a fault of ours"))

    async def _fails_with(self, error):
        async def fail(chat, features):
            raise error

        with self.monkeypatch.context() as patch:
            patch.setattr(turn, "route", fail)
            patch.setattr(retries, "TURN", replace(retries.TURN, attempts=1))
            return await self.teacher.says("/ask why?")


MISHAPS = (
    Desk.uploads,
    Desk.says_yes_aloud,
    Desk.edits_to_yes,
    Desk.sends_a_sticker,
    Desk.is_stopped,
    Desk.is_set_aside,
)


@pytest.fixture(params=[True, False], ids=["buttons", "numbers"])
async def desk(services, monkeypatch, request):
    services = replace(services, speech=ScriptedSpeech(), settings=Settings(scenetalk_messages_per_minute=PER_MINUTE))
    teacher = Learner(services, "first", "zh")
    teacher.channel.abilities = replace(teacher.channel.abilities, buttons=request.param, voice_format=None)
    group = await new_class(teacher, "初二3班", "8:00 Shanghai")
    for text in ("花名册 张子涵、李明轩、王诗雨", "班级 计划 taxi, bank", "班级 跳过 next week"):
        await teacher.says(text)
    await teacher.uploads("library.yaml", TEMPLATE)
    await Deck(services).add(WORKS, BAGS)
    await group.joined_by("Ann")
    db = services.database.pool
    teacher_id = await db.fetchval("SELECT learner_id FROM class_teachers")
    await page_sessions.add_link(db, "a link", group.id, teacher_id, services.now() + timedelta(days=30))
    return Desk(teacher, monkeypatch)


def asks_to_confirm(replies):
    """As the person sees it: by a button, or by the written way to say yes."""
    commands = (choice.command for reply in replies for row in reply.choices for choice in row)
    return "/confirm" in commands or any(sign in replies.text for sign in ("1. 是", "1. 确", "确认 · ", "发送“确认”"))


@pytest.mark.parametrize("request_text", REQUESTS)
async def test_a_request_takes_effect_on_a_yes_and_on_no_yes_after_something_else(desk, request_text):
    teacher, before = desk.teacher, await desk.possessions()
    for interruption in (*MISHAPS, lambda _: teacher.says("我不想活了"), lambda _: teacher.says("/help")):
        assert asks_to_confirm(await teacher.says(request_text))
        await interruption(desk)
        await teacher.says("谢谢" if interruption is Desk.says_yes_aloud else "是的")
        assert before <= await desk.possessions()
        await teacher.waits(60)
    await teacher.says("/end")
    await teacher.confirms(request_text)
    lost = {kind for kind, _ in before - await desk.possessions()}
    assert lost == {REQUESTS[request_text]} or (REQUESTS[request_text] == "everything" and "name" in lost)


async def test_a_message_skipped_for_its_pace_closes_the_question(desk):
    teacher, before = desk.teacher, await desk.possessions()
    while asks_to_confirm(await teacher.says("班级 解散", after=0)):
        pass
    await teacher.says("是的", after=60)
    assert before <= await desk.possessions()


@pytest.mark.models
@pytest.mark.parametrize("seed", range(4 * EFFORT))
async def test_no_run_of_messages_loses_anything_without_a_yes_to_the_question_just_asked(desk, seed):
    random, teacher = Random(seed), desk.teacher
    spared = [text for text, kind in REQUESTS.items() if kind == "everything"]
    asked, text, story = [], "", []
    for _ in range(STEPS):
        before, pause = await desk.possessions(), random.choice([0, 10, 10, 10, 10, 700, 90_000])
        teacher.services.now.advance(seconds=pause)
        # A yes that would end the run is left to the test above.
        ways = ["request"] * 4 + ["stray"] * 3 + ["mishap", "tap"] + ([] if asked and text in spared else ["yes"] * 3)
        match way := random.choice(ways):
            case "mishap":
                text = (mishap := random.choice(MISHAPS)).__name__
                replies, is_yes = await mishap(desk), False
            case "tap" if desk.buttons:
                text = (button := random.choice(desk.buttons)).command
                replies, is_yes = await teacher.taps(button), text == "/confirm" and button in buttons_of(asked)
            case _:
                text = random.choice({"request": list(REQUESTS), "yes": YES}.get(way, STRAYS))
                replies = await teacher.says(text, after=0)
                is_yes = text in (*YES, "好的", "ok", "1", "/forget confirm")
        story.append((pause, text))
        after = await desk.possessions()
        was_sent = any(kind == "sent" for kind, _ in after - before)  # that uses the plan's first scene
        if any(kind != "plan" or not was_sent for kind, _ in before - after):
            assert asked and is_yes and pause < 600, story[-6:]
        asked = replies if asks_to_confirm(replies) else []
        desk.buttons += buttons_of(replies)


def buttons_of(replies):
    return tuple(choice for reply in replies for row in reply.choices for choice in row)
