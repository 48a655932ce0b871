"""`/class group`, `robot`, `unlink` and `poster`: where the class's invitations go."""

from functools import partial

from bots.base.channel import SendError
from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import Rich, bold, fill, join, lines, link, paragraphs, rich
from bots.chat.command import Reads
from bots.chat.conversation import Conversation
from bots.chat.downloads import offer_picture
from bots.chat.group_channel import GroupChannel
from bots.features.classroom.commands.action import ClassAction, expect_for
from bots.features.classroom.commands.changes import agreed_by_teacher
from bots.features.classroom.invitations import wecom
from bots.features.classroom.invitations.digest import latest_digest
from bots.features.classroom.invitations.group_events import link_payload
from bots.features.classroom.invitations.posters import to_forward, todays
from bots.features.classroom.invitations.posts import group_name, queue_greeting
from bots.features.classroom.members import class_command
from bots.features.classroom.members.names import is_called
from scenarios.terms import bare
from storage.classroom import class_groups, classes
from storage.classroom.class_groups import Group
from storage.classroom.classes import Classroom
from storage.db.database import Queries

MAX_POSTERS = 4


async def show_groups(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    groups = await class_groups.of_class(chat.services.database.pool, classroom.id)
    names = join(", ", (group_name(group, chat.language) for group in groups))
    state = _("{name} posts to {groups}.") if groups else _("{name} has no group yet.")
    choices = [
        Choice(label=_("Today's poster"), command=POSTER.command(classroom)),
        Choice(label=_("Add a WeCom robot"), command=ROBOT.command(classroom)),
        *([Choice(label=_("Unlink a group"), command=UNLINK.command(classroom))] if groups else []),
    ]
    text = paragraphs(fill(state, name=bold(classroom.name), groups=names), await _how_to_link(chat, classroom))
    chat.tell(text, tuple((each,) for each in choices))


async def add_robot(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    if key := wecom.read_key(argument, chat.services.settings.wecom_api_url):
        groups = await class_groups.of_class(chat.services.database.pool, classroom.id)
        replaces = any(each.platform == wecom.NAME and each.address != key for each in groups)
        question = fill(_("{name} has a robot already. Post through this one instead?"), name=bold(classroom.name))
        if replaces and not agreed_by_teacher(chat, classroom, question, f"{ROBOT.name} {argument}"):
            return
        chat.on_commit(partial(_link_robot, chat, classroom, key))
        done = _("✅ The robot will post for {name}. I'm saying hello in its group now, and will tell you if I can't.")
        chat.tell(fill(done, name=bold(classroom.name)))
        return
    example = link(f"{wecom.OWN_ADDRESS}{wecom.PATH}?key=…")
    if argument:
        # Not asked again, or a teacher who has moved on would have every message read as an address.
        wrong = _("That isn't a WeCom robot's address, so nothing has changed. It must look like this:")
        chat.tell(lines(wrong, example), ((Choice(label=_("Try again"), command=ROBOT.command(classroom)),),))
    else:
        expect_for(chat, classroom, ROBOT.name)
        ask = _("In your WeCom group's settings, add a group robot and copy its webhook address. Paste it here:")
        chat.tell(lines(ask, example))


async def unlink(chat: Conversation, classroom: Classroom, argument: str) -> None:
    _ = chat.gettext
    groups = await class_groups.of_class(chat.services.database.pool, classroom.id)
    meant = [group for group in groups if bare(argument) in ("", *_typed_names(group))]
    if not groups:
        chat.tell(fill(_("{name} has no group yet."), name=bold(classroom.name)))
    elif len(meant) == 1:
        names = {"name": bold(classroom.name), "group": rich(group_name(meant[0], chat.language))}
        question = fill(_("Stop posting for {name} in {group}?"), **names)
        if agreed_by_teacher(chat, classroom, question, f"{UNLINK.name} {meant[0].platform}"):
            chat.on_commit(lambda db: class_groups.unlink(db, meant[0]))
            chat.tell(fill(_("I've stopped posting for {name} in {group}."), **names))
    else:
        labels = {each.platform: group_name(each, chat.language) for each in groups}
        choices = (Choice(label=label, command=UNLINK.command(classroom, name)) for name, label in labels.items())
        chat.tell(_("Which group shall I stop posting in?"), tuple((each,) for each in choices))


async def send_poster(chat: Conversation, classroom: Classroom, argument: str) -> None:
    """With the latest digest, and with nothing meant for the teacher, since WeChat may merge it all into one text."""
    _, services = chat.gettext, chat.services
    digest = await latest_digest(services, classroom)
    if not (today := await todays(services, classroom)):
        none_yet = fill(_("{name} has had no invitation today."), name=bold(classroom.name))
        send_now = Choice(label=_("Send one now"), command=class_command(classroom, "send"))
        chat.tell(paragraphs(digest, none_yet), ((send_now,),))
        return
    for planned in today[-MAX_POSTERS:]:
        text, picture = await to_forward(services, classroom, planned, chat.channel)
        await offer_picture(chat, paragraphs(digest, text), picture, "poster.png")
        digest = None


async def poster_in_a_word(chat: Conversation, argument: str) -> None:
    """`/poster`, which is also in WeChat's menu. It never guesses between classes, as the result is passed on."""
    _ = chat.gettext
    taught = await classes.taught_by(chat.services.database.pool, chat.learner.id)
    if len(taught) > 1 and not any(is_called(each, argument) for each in taught):
        choices = tuple((Choice(label=each.name, command=POSTER.command(each)),) for each in taught)
        chat.tell(_("For which class?"), choices)
    else:
        await POSTER(chat, argument)


async def _how_to_link(chat: Conversation, classroom: Classroom) -> Rich | str:
    _, channel, payload = chat.gettext, chat.channel, link_payload(classroom)
    if not isinstance(channel, GroupChannel):
        return _(
            "WeChat lets no bot post in an ordinary group, so send /poster each day and forward what you get. "
            "A WeCom group's robot can post it for you. A Telegram group is linked by a co-teacher who is on Telegram."
        )
    try:
        address, handle = await channel.start_link(payload, in_group=True), await channel.handle()
    except SendError:
        return _("I can't reach Telegram for the link just now. Please try again in a minute.")
    return paragraphs(
        lines(_("To link a Telegram group, tap this and choose it:"), link(address)),
        lines(_("If I'm in the group already, or you want one topic, send this there:"), f"/link{handle} {payload}"),
    )


async def _link_robot(chat: Conversation, classroom: Classroom, key: str, db: Queries) -> None:
    if await classes.lock(db, classroom.id):
        await class_groups.link(db, classroom.id, wecom.NAME, key)
        robot = next(each for each in await class_groups.of_class(db, classroom.id) if each.platform == wecom.NAME)
        await queue_greeting(db, robot, chat.services.now())


def _typed_names(group: Group) -> tuple[str, ...]:
    return (
        group.platform,
        *(("robot", "机器人", "企业微信") if group.platform == wecom.NAME else (bare(group.title),)),
    )


POSTER = ClassAction("poster", send_poster, N_("Today's poster and the digest, to forward"), ("海报",))
ROBOT = ClassAction(
    "robot", add_robot, N_("Post through a WeCom group's robot"), ("机器人", "wecom", "webhook"), Reads.VERBATIM
)
UNLINK = ClassAction("unlink", unlink, N_("Stop posting in a group"), ("解绑",))
ACTIONS = (ClassAction("group", show_groups, N_("Link a group"), ("群", "群组", "link")), POSTER, ROBOT, UNLINK)
