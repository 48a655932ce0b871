"""Hands a learner a file: in the chat where the channel carries files, and otherwise behind a link."""

from datetime import timedelta
from functools import partial
from mimetypes import guess_type
from secrets import token_urlsafe

from aiohttp import web

from bots.base.messages import Choices, Document, Picture
from bots.base.rich_text import Rich, fill, lines, link, paragraphs
from bots.chat.conversation import Conversation
from bots.chat.feature import Feature
from bots.chat.services import Services
from storage.chat import quotas
from storage.db.database import Effect
from storage.learner import downloads

LINK_LIFE = timedelta(hours=1)


def offer_file(chat: Conversation, text: Rich | str, document: Document, choices: Choices = ()) -> bool:
    """False, having said nothing, if the channel carries no files and there is no PUBLIC_URL."""
    _ = chat.gettext
    if chat.abilities.files:
        chat.tell(text, choices, document=document)
        return True
    if not chat.services.settings.public_url:
        return False
    url, store = file_link(chat.services, chat.learner.id, document)
    chat.on_commit(store)
    how = fill(_("Open this link in a browser within an hour, and keep it to yourself:"))
    chat.tell(paragraphs(text, lines(how, link(url))), choices)
    return True


async def takes_pictures(chat: Conversation) -> bool:
    return chat.abilities.pictures and await quotas.may_push(chat.services.database.pool, chat.channel.name)


async def offer_picture(chat: Conversation, text: Rich, picture: Picture, filename: str) -> None:
    """As a file where no picture can go, and failing that only its text."""
    if await takes_pictures(chat):
        chat.tell(text, picture=picture)
    elif not offer_file(chat, text, Document(filename=filename, content=picture.content)):
        chat.tell(text)


def file_link(services: Services, learner_id: int, document: Document) -> tuple[str, Effect]:
    """Needs a PUBLIC_URL. The link works once the effect is committed."""
    token, until = token_urlsafe(24), services.now() + LINK_LIFE
    url = f"{services.settings.public_url}/files/{token}"
    return url, lambda db: downloads.add(db, token, learner_id, document.filename, document.content, until)


async def _serve(services: Services, request: web.Request) -> web.Response:
    found = await downloads.find(services.database.pool, request.match_info["token"], services.now())
    if found is None:
        raise web.HTTPNotFound(text="This link has expired. Ask for the file again.\n链接已过期，请重新获取。")
    filename, content = found
    headers = {
        "Content-Disposition": f'attachment; filename="{filename}"',
        "Cache-Control": "no-store",
        "X-Content-Type-Options": "nosniff",
    }
    return web.Response(body=content, content_type=guess_type(filename)[0], headers=headers)


FEATURE = Feature(routes=lambda services: [web.get("/files/{token:[A-Za-z0-9_-]+}", partial(_serve, services))])
