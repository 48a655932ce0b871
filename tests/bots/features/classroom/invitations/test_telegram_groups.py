import re

import pytest

from bots.features.classroom.invitations.group_events import POINTERS_PER_MINUTE, link_payload
from storage.classroom import class_people
from tests.bots.features.classroom.invitations.classes import linked_class, new_class
from tests.support.school import open_school

BOT = "@scenetalk_test_bot"


async def test_a_teacher_links_a_group_and_its_button_opens_the_scene_in_private(school, telegram):
    taught, group, learner = await new_class(school.on_telegram()), telegram.group("Year 9"), school.on_telegram()
    payload = re.search(r"\?startgroup=([\w-]+)", await taught.teacher.says("/class group"))[1]
    await taught.teacher.says_in(group, f"/start{BOT} {payload}")
    await school.works()
    assert "Year 9" in taught.teacher.reads()
    assert telegram.start_payload(group) == taught.classroom.code

    invitation = await taught.invite()
    await school.works()
    await school.works(minutes=5)

    _, post = telegram.texts(group)
    scene = school.services.catalogue.scenes[invitation.scene_id]
    assert scene.title.en in post
    assert not taught.teacher.reads()
    await learner.says(f"/start {telegram.start_payload(group)}")
    assert scene.title.en in await learner.says("Sam")
    assert len(await class_people.members(school.services.database.pool, taught.classroom.id)) == 1


async def test_a_topic_is_linked_by_the_line_that_the_teacher_is_given(school, telegram):
    taught, group = await new_class(school.on_telegram()), telegram.group(topics=[7])
    line = re.search(r"/link.*", await taught.teacher.says("/class group"))[0]
    await taught.invite()

    await taught.teacher.says_in(group, line, topic=7)
    await school.works()

    assert [each["message_thread_id"] for each in telegram.sent[group]] == ["7", "7"], "greeting and open invitation"


async def test_a_reply_chain_is_not_taken_for_a_topic(school, telegram):
    taught = await new_class(school.on_telegram())
    await taught.teacher.says_in(telegram.group(), "/link", replying=True)

    assert [group.topic for group in await taught.groups()] == [None]


async def test_a_repeated_delivery_links_and_greets_once(school, telegram):
    taught, group = await new_class(school.on_telegram()), telegram.group()
    update = telegram.group_message(group, taught.teacher.address, text="/link")

    for _ in range(2):
        await school.hears(update)
        await school.works()

    assert len(telegram.sent[group]) == 1


async def test_linking_again_or_changing_topic_repeats_no_invitation(school, telegram, linked):
    invitation = await linked.invite()
    await school.works()
    telegram.groups[linked.group].topics[3] = True

    for topic in (None, 3, 3):
        await linked.teacher.says_in(linked.group, "/link", topic=topic)
        await school.works()

    assert sum(invitation.code in text for text in telegram.texts(linked.group)) == 1


@pytest.mark.parametrize("who", ["stranger", "learner", "other teacher", "anonymous"])
async def test_only_its_teachers_can_link_a_class(school, telegram, linked, who):
    person, elsewhere = school.on_telegram(), telegram.group()
    if who == "learner":
        await person.says(f"/join {linked.classroom.code} Sam")
    elif who == "other teacher":
        await new_class(person, "Morning")

    for named in (link_payload(linked.classroom), linked.classroom.code, "Evening"):
        sender = None if who == "anonymous" else person.address
        await school.hears(telegram.group_message(elsewhere, sender, text=f"/link{BOT} {named}"))
    await school.works()

    assert [group.address for group in await linked.groups()] == [str(linked.group)]
    refusals = telegram.sent[elsewhere]
    assert len(refusals) == (1 if who in ("stranger", "learner") else 3)
    assert "Evening" not in str(refusals)
    assert linked.classroom.code not in str(refusals)


async def test_a_teacher_whom_the_operator_no_longer_lists_cannot_link(services, school):
    taught = await new_class(school.on_telegram())
    async with open_school(services, scenetalk_teachers="telegram:1") as later:
        await later.hears(later.telegram.group_message(later.telegram.group(), taught.teacher.address, text="/link"))

    assert not await taught.groups()


async def test_a_teacher_of_two_classes_has_to_say_which(school, telegram):
    teacher, group = school.on_telegram(), telegram.group()
    first, second = await new_class(teacher, "Year 9"), await new_class(teacher, "Year 10")

    await teacher.says_in(group, "/link")
    assert len(telegram.texts(group)) == 1
    await teacher.says_in(group, "/LINK ｙｅａｒ９")

    assert (len(await first.groups()), len(await second.groups())) == (1, 0)


async def test_someone_who_answers_in_the_group_gets_one_pointer_and_no_grade(school, telegram, linked):
    invitation = await linked.invite()
    await school.works()
    learner = school.on_telegram()

    await learner.says_in(linked.group, "I wants go to airport", replying=True)
    await learner.says_in(linked.group, f"{BOT} hello?")
    await learner.says_in(linked.group, f"/hint{BOT}")

    _, pointer = telegram.sent[linked.group]
    assert "airport" not in pointer["text"]
    assert "reply_parameters" in pointer
    assert telegram.start_payload(linked.group) == invitation.code
    assert await school.services.database.pool.fetchval("SELECT count(*) FROM learners") == 1, "only the teacher"


async def test_chatter_and_other_bots_commands_are_passed_over(school, telegram, linked):
    for text in ("See you at nine", "/link@another_bot", "/roll 2d6", f"{BOT}_fan hello"):
        await linked.teacher.says_in(linked.group, text)
    await school.hears(telegram.edit(telegram.group_message(linked.group, 5, text="hi", replying=True), "hello"))

    assert not telegram.sent[linked.group]


async def test_a_crowd_of_answers_leaves_room_under_the_groups_limit(school, telegram, linked):
    crowd = [school.on_telegram() for _ in range(POINTERS_PER_MINUTE + 1)]
    await school.works(minutes=1)
    for learner in crowd:
        await learner.says_in(linked.group, "Hello", replying=True)
    assert len(telegram.sent[linked.group]) == POINTERS_PER_MINUTE

    await school.works(minutes=1)
    await crowd[-1].says_in(linked.group, "Hello?", replying=True)

    assert len(telegram.sent[linked.group]) == POINTERS_PER_MINUTE + 1


@pytest.mark.parametrize("heard", [[], [0], [1], [1, 0]])
async def test_posts_follow_a_group_that_becomes_a_supergroup(school, telegram, heard):
    linked = await linked_class(school, kind="group")
    supergroup, notices = telegram.upgrade(linked.group)
    for number in heard:
        await school.hears(notices[number])
    assert ((await linked.groups())[0].address == str(supergroup)) == bool(heard)

    await linked.invite()
    await school.works()

    assert len(telegram.texts(supergroup)) == 1
    assert not linked.teacher.reads()


@pytest.mark.parametrize("noticed", [True, False])
async def test_the_teacher_hears_once_that_the_bot_was_removed(school, telegram, linked, noticed):
    removal = telegram.removal(linked.group)
    for _ in range(2 * noticed):
        await school.hears(removal)
    await linked.invite()
    await school.works()
    assert linked.teacher.reads().count("/class group") == 1

    await school.works(days=1)
    invitation = await linked.invite()
    await school.works()

    assert f"?start={invitation.code}" in linked.teacher.reads(), "to forward by hand"


@pytest.mark.parametrize("topics", [{7: False}, {}], ids=["closed", "deleted"])
async def test_a_lost_topic_falls_back_to_the_main_chat(school, telegram, topics):
    linked = await linked_class(school, topic=7)
    telegram.groups[linked.group].topics = topics

    await linked.invite()
    await school.works()

    (post,) = telegram.sent[linked.group]
    assert "message_thread_id" not in post
    assert "/class group" in linked.teacher.reads()


async def test_unlinking_stops_even_what_is_waiting(school, telegram, linked):
    await linked.invite()
    await linked.teacher.says("/class unlink")
    await linked.teacher.says("yes")
    await school.works()

    assert not telegram.sent[linked.group]
