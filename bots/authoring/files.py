"""`/template`: a scene as a file, to fill in or to edit."""

import asyncio

from bots.base.messages import Choice, Document
from bots.base.rich_text import fill, paragraphs
from bots.chat.catalogue import learner_catalogue
from bots.chat.conversation import Conversation
from bots.chat.downloads import offer_file
from scenarios.writing import TEMPLATE, as_yaml

MAX_BYTES_AS_TEXT = 4000


async def template(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    if not argument:
        offer_template(chat)
        return
    catalogue = await learner_catalogue(chat.services, chat.learner.id)
    scene = catalogue.find(argument)
    if scene is None:
        missing = fill(_("I have no scene called “{name}”."), name=argument[:60])
        chat.tell(missing, ((Choice(label=_("📚 All scenes"), command="/scenes"),),))
        return
    name = catalogue.name_of(scene)
    document = Document(filename=f"{name}.yaml", content=await asyncio.to_thread(as_yaml, scene, name))
    text = paragraphs(fill(_("📄 Here is the whole of “{title}”."), title=scene.title.say(chat.language)), _how(chat))
    if offer_file(chat, text, document):
        return
    if len(document.content) <= MAX_BYTES_AS_TEXT:
        chat.tell(text)
        chat.tell(document.content.decode())
    else:
        chat.tell(_("That scene is too long to show here, and this bot has no web address to offer files at."))


def offer_template(chat: Conversation, reason: str | None = None) -> None:
    _ = chat.gettext
    text = paragraphs(reason, _("📄 Here is a short scene to turn into your own."), _how(chat))
    if chat.abilities.files:
        chat.tell(text, document=Document(filename="scene.yaml", content=TEMPLATE))
    else:
        chat.tell(text)
        chat.tell(TEMPLATE.decode())


def _how(chat: Conversation) -> str:
    _ = chat.gettext
    if chat.abilities.files:
        return _("Edit it in any text editor, and send the file back to me.")
    return _("Edit it, then paste it after /create, or upload it on your class page.")
