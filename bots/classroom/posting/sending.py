"""Words a queued post for its platform, and sends it once."""

from typing import cast

from bots.base.locales import translator
from bots.base.rich_text import Rich, Span
from bots.chat.group_channel import Button, GroupChannel, GroupMessage, Place
from bots.chat.send_rate import wait_to_broadcast
from bots.chat.services import Services
from bots.classroom.posting import wording
from bots.classroom.posting.posters import poster
from bots.features.classroom.invitations import wecom
from scenarios.schema import Scene
from storage.classroom import classes, invitations
from storage.classroom.class_posts import Post, PostKind
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation
from storage.learner import scene_copies


async def send(services: Services, post: Post) -> None:
    """Raises a SendError. The post of a class that has just been deleted goes nowhere."""
    db = services.database.pool
    classroom = await classes.get(db, post.group.class_id)
    if classroom is None:
        return
    invited = None
    if post.kind is PostKind.INVITATION:
        if not (invitation := await invitations.get(db, post.invitation_id or 0)):
            return
        invited = invitation, await scene_copies.load(db, invitation.scene_digest)
    await (_by_robot if post.group.platform == wecom.NAME else _by_channel)(services, post, classroom, invited)


async def _by_channel(
    services: Services, post: Post, classroom: Classroom, invited: tuple[Invitation, Scene] | None
) -> None:
    _ = translator(classroom.language)
    channel = cast(GroupChannel, services.channels[post.group.platform])
    if invited:
        invitation, scene = invited
        how = wording.by_code(invitation.code, await channel.handle(), classroom.language)
        button = Button(_("▶️ Start the scene"), await channel.start_link(invitation.code))
        message = GroupMessage(wording.invitation(classroom, scene, invitation.day, how), button)
    elif post.kind is PostKind.GREETING:
        button = Button(_("Join the class"), await channel.start_link(classroom.code))
        message = GroupMessage(wording.greeting(classroom, ""), button)
    else:
        message = GroupMessage(_body(post))
    await wait_to_broadcast(services, services.channels[post.group.platform])
    await channel.post(Place(post.group.address, post.group.topic), message)


async def _by_robot(
    services: Services, post: Post, classroom: Classroom, invited: tuple[Invitation, Scene] | None
) -> None:
    robot = wecom.Robot(services.settings.wecom_api_url, post.group.address)
    if invited:
        invitation, scene = invited
        await robot.send_picture(await poster(services, classroom, scene, invitation.day, invitation.code))
    elif post.kind is PostKind.GREETING:
        how = wording.by_code(classroom.code, services.settings.wechat_account_name, classroom.language)
        await robot.send_text(wording.greeting(classroom, how))
    else:
        await robot.send_text(_body(post))


def _body(post: Post) -> Rich:
    return tuple(Span(**span) for span in post.body)
