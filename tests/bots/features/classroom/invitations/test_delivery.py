import asyncio
from dataclasses import replace

import pytest

from bots.chat.receipts import WAIT_FOR_RECEIPT, Receipts
from bots.features.classroom.invitations.delivery import LEASE, post_by_channel
from tests.bots.features.classroom.invitations.classes import linked_class
from tests.fakes.telegram import RefusedError
from tests.support import bakery
from tests.support.channels import in_background
from tests.support.databases import failing
from tests.support.doomed_worker import AFTER_POSTING, worker_is_killed


def outage(count):
    return [RefusedError(502, "Bad Gateway") for _ in range(count)]


@pytest.fixture
async def wakes(school):
    yield (event := asyncio.Event())
    event.set()


@pytest.fixture
def hang_at(school, monkeypatch, wakes):
    """Holds up the next post to a group until `wakes` is set. Gives an event that is set once it has begun."""

    def arrange(group):
        channel, begun = school.services.channels["telegram"], asyncio.Event()
        really_post = channel.post

        async def post(place, message):
            if place.address == str(group) and not begun.is_set():
                begun.set()
                await wakes.wait()
            await really_post(place, message)

        monkeypatch.setattr(channel, "post", post)
        return begun

    return arrange


async def test_several_workers_post_everything_once_and_in_order(school, telegram):
    taught = [await linked_class(school, f"Class {letter}") for letter in "ABC"]
    for each in taught:
        invitation = await each.invite()
        for _ in range(2):
            await each.digest(invitation, "Five finished")

    await asyncio.gather(*(post_by_channel(school.services) for _ in range(3)))
    await school.works(minutes=5)

    for each in taught:
        invitation, digest = telegram.texts(each.group)
        assert each.classroom.name in invitation
        assert digest == "Five finished"


async def test_a_post_in_the_hands_of_a_killed_worker_goes_after_its_lease(school, telegram, linked, hang_at):
    await linked.invite()
    begun = hang_at(linked.group)
    async with in_background(post_by_channel(school.services)):
        await begun.wait()

    await school.works(seconds=LEASE.total_seconds())
    await school.works(seconds=WAIT_FOR_RECEIPT.total_seconds() - 1)
    assert not telegram.sent[linked.group]
    await school.works(seconds=1)

    assert len(telegram.sent[linked.group]) == 1


async def test_a_worker_that_is_stopped_finishes_the_post_in_hand(school, telegram, linked, hang_at, wakes):
    await linked.invite()
    begun = hang_at(linked.group)
    async with in_background(post_by_channel(school.services)):
        await begun.wait()
    wakes.set()
    await school.services.background.finish()
    assert len(telegram.sent[linked.group]) == 1

    for _ in range(2):
        await school.works(minutes=5)
    assert len(telegram.sent[linked.group]) == 1


async def test_a_post_whose_receipt_outlasts_its_lease_in_an_outage_goes_once(school, telegram, linked, database):
    await linked.invite()
    cut_off = replace(school.services, receipts=Receipts())
    async with failing(database, "UPDATE ON class_posts", "disk_full", when="new.state = 'sent'"):
        await post_by_channel(cut_off)
    await school.works(minutes=10)
    await cut_off.receipts.catch_up_all()
    await school.works(minutes=10)

    assert len(telegram.sent[linked.group]) == 1


@pytest.mark.processes
async def test_a_post_whose_worker_dies_once_the_platform_has_it_is_repeated_once(school, telegram, linked):
    await linked.digest(await linked.invite(), "Five finished")
    await worker_is_killed(AFTER_POSTING, school, bakery.FILE.parent)
    for _ in range(3):
        await school.works(seconds=LEASE.total_seconds())

    invitation, repeat, digest = telegram.texts(linked.group)
    assert (repeat, digest) == (invitation, "Five finished")


async def test_a_slow_group_holds_up_no_other(school, telegram, linked, hang_at):
    other = await linked_class(school, "Morning")
    await linked.invite()
    begun = hang_at(linked.group)

    async with in_background(post_by_channel(school.services)):
        await begun.wait()
        await other.invite()
        await telegram.changes.until(lambda: telegram.sent[other.group], patience=20)

    assert not telegram.sent[linked.group]


async def test_a_rate_limit_is_waited_out_and_keeps_the_order(school, telegram, linked):
    telegram.failures[linked.group] = [RefusedError(429, "Too Many Requests: retry after 40", retry_after=40)]
    await linked.digest(await linked.invite(), "Five finished")

    await school.works()
    await school.works(seconds=39)
    assert not telegram.sent[linked.group]
    await school.works(seconds=1)

    assert telegram.texts(linked.group)[1:] == ["Five finished"]
    assert not linked.teacher.reads()


async def test_the_teacher_hears_once_of_a_long_outage_and_the_post_still_goes(school, telegram, linked):
    telegram.failures[linked.group] = outage(5)
    await linked.invite()

    await school.works()
    assert not linked.teacher.reads()
    for _ in range(5):
        await school.works(minutes=6)

    assert linked.teacher.reads().count("/poster") == 1
    assert len(telegram.sent[linked.group]) == 1


async def test_after_downtime_only_the_current_posts_go_and_the_teacher_hears(school, telegram, linked):
    await linked.digest(await linked.invite(), "Stale news")
    school.services.now.advance(days=2)
    current = await linked.invite()

    await school.works()

    (post,) = telegram.texts(linked.group)
    assert current.code in post
    assert linked.teacher.reads().count("Evening") == 1


async def test_a_muted_bot_tells_the_teacher_and_posts_again_once_it_may(school, telegram, linked):
    telegram.groups[linked.group].bot_status = "restricted"
    await linked.invite()
    await school.works()
    assert "/poster" in linked.teacher.reads()

    telegram.groups[linked.group].bot_status = "member"
    await school.works(days=1)
    invitation = await linked.invite()
    await school.works()

    assert invitation.code in telegram.texts(linked.group)[-1]
