import asyncio

from bots.base.rich_text import unstyled
from bots.features.classroom.invitations.digest import latest_digest, queue_digests
from scenarios.terms import ErrorType
from tutor.lesson.coursework import Example, Snag, Trouble, Work


async def digested(services):
    return [row["invitation_id"] for row in await services.database.pool.fetch("SELECT * FROM digests")]


async def text_of(course):
    return unstyled(await latest_digest(course.services, course.classroom))


def helped_to_pay(services):
    snag = Snag(goal=services.catalogue.find("bakery").stage("pay").goal, trouble=Trouble.HELPED)
    error = Example(type=ErrorType.TENSE, said="I buyed it", mended="I bought it", version=2)
    return Work(finished=True, alone=3, helped=1, turns=4, snags=(snag,), errors=(error,))


async def test_it_counts_those_who_finished_in_time_and_names_and_quotes_nobody(course, services, clock):
    names = ["Ann", "Bob", "Cyd", "Dee", "Eve", "Fay"]
    people = [await course.enrols(name) for name in names]
    invitation = await course.assigns()
    for each in people[:3]:
        await course.credits(each, helped_to_pay(services))
    await course.credits(people[3], Work(alone=1))
    assert await latest_digest(services, course.classroom) is None
    clock.advance(days=1)
    await course.credits(people[4], helped_to_pay(services))
    text = await text_of(course)
    assert [word for word in text.split() if word.isdecimal()] == ["3", "12"]
    assert "I'll pay in cash." in text and invitation.code in text
    assert not [word for word in (*names, "buyed") if word in text]


async def test_what_only_one_person_did_is_not_told(course, services, clock):
    await course.assigns()
    await course.credits(await course.enrols("Ann"), helped_to_pay(services), spoken_seconds=300)
    clock.advance(days=1)
    text = await text_of(course)
    assert [word for word in text.split() if word.isdecimal()] == ["1"] and "cash" not in text


async def test_it_is_queued_once_when_the_day_closes_however_many_workers_try(course, services, clock, log):
    invitation = await course.assigns()
    await queue_digests(services)
    assert await digested(services) == []
    clock.advance(hours=23)
    await asyncio.gather(*(queue_digests(services) for _ in range(4)))
    assert await digested(services) == [invitation.id]
    assert "could not" not in log.getvalue()


async def test_it_waits_for_an_answer_that_came_in_time(course, services, clock):
    ann, invitation = await course.enrols("Ann"), await course.assigns()
    await ann.sends("Four rolls.")
    clock.advance(hours=23)
    await queue_digests(services)
    assert await digested(services) == []
    await ann.waits()
    await queue_digests(services)
    assert await digested(services) == [invitation.id]


async def test_downtime_leaves_no_heap(course, services, clock):
    for _ in range(3):
        last = await course.assigns()
        clock.advance(days=1)
    await queue_digests(services)
    assert await digested(services) == [last.id]
