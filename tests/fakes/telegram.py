"""A Bot API server that refuses what Telegram refuses, with a way to play the people in its chats."""

import itertools
import json
import re
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from urllib.parse import unquote

import aiohttp
from aiohttp import web

from tests.fakes.server import Changes, picture_in, serving

TOKEN = "4242:fake-token-for-tests"
BOT = {"id": 4242, "is_bot": True, "first_name": "SceneTalk", "username": "scenetalk_test_bot"}
_JSON_FIELDS = {"entities", "reply_markup", "commands", "allowed_updates", "link_preview_options", "reply_parameters"}
_ENTITY_TYPES = {"bold", "italic", "strikethrough", "spoiler"}


class RefusedError(Exception):
    def __init__(self, code, description, **parameters):
        self.body = {"ok": False, "error_code": code, "description": description, "parameters": parameters}


def planned(refusal):
    """A refusal that is no fault of the bot's."""
    refusal.planned = True
    return refusal


def require(condition, description):
    if not condition:
        raise RefusedError(400, f"Bad Request: {description}")


@dataclass
class Group:
    title: str
    kind: str = "supergroup"
    topics: dict = field(default_factory=dict)
    """Whether each is open, by id."""
    bot_status: str = "member"
    moved_to: int | None = None


class FakeTelegram:
    def __init__(self):
        self.url = None
        self.changes = Changes()
        self.sent = defaultdict(list)
        self.drafts = defaultdict(list)
        self.calls = []
        self.bad_requests = []
        self.menus = {}
        self.webhook = None
        self.unconfirmed = []
        self.blocked_by = set()
        self.failures = defaultdict(list)
        """By chat, the refusals that its next messages get; None lets one through."""
        self.files = {}
        self.groups = {}
        self.uploads = 0
        self.refuses_voice = set()
        self._known_chats = set()
        self._open_taps = set()
        self._ids = itertools.count(1000)
        self._poll = None

    # What people do

    def message(self, chat, language="en", **content):
        """An update from a private chat. Nothing happens until it is pushed."""
        self._known_chats.add(chat)
        message = {
            "message_id": next(self._ids),
            "date": 1_800_000_000,
            "chat": {"id": chat, "type": "private"},
            "from": {"id": chat, "is_bot": False, "first_name": "Learner", "language_code": language},
        }
        return {"update_id": next(self._ids), "message": message | content}

    def voice(self, chat, audio, field="voice", **claims):
        self.files[file_id := f"file-{next(self._ids)}"] = audio
        details = {"file_id": file_id, "file_unique_id": file_id, "duration": 1, "length": 64} | claims
        return self.message(chat, **{field: details})

    def document(self, chat, filename, content):
        self.files[file_id := f"file-{next(self._ids)}"] = content
        return self.message(chat, document={"file_id": file_id, "file_unique_id": file_id, "file_name": filename})

    def reply(self, chat, to, text, selected=None):
        """To the bot's latest message that holds the words `to`, or to the part of it that is selected."""
        said = next(each for each in reversed(self.texts(chat)) if to in each)
        earlier = self.message(chat, text=said)["message"] | {"from": BOT}
        quote = {"quote": {"text": selected, "position": said.index(selected), "is_manual": True}} if selected else {}
        return self.message(chat, text=text, reply_to_message=earlier, **quote)

    def edit(self, update, text):
        return {"update_id": next(self._ids), "edited_message": update["message"] | {"text": text, "edit_date": 1}}

    def tap(self, chat, data, language="en"):
        message, tap_id = self.message(chat, language)["message"], str(next(self._ids))
        self._open_taps.add(tap_id)
        query = {"id": tap_id, "from": message["from"], "chat_instance": "1", "data": data}
        return {"update_id": next(self._ids), "callback_query": query | {"message": message | {"from": BOT}}}

    def membership(self, chat, status):
        message = self.message(chat)["message"]
        change = {key: message[key] for key in ("chat", "from", "date")} | {
            "old_chat_member": {"user": BOT, "status": "member"},
            "new_chat_member": {"user": BOT, "status": status, "until_date": 0},
        }
        return {"update_id": next(self._ids), "my_chat_member": change}

    def group(self, title="Class chat", kind="supergroup", topics=()):
        """The id of a new group that the bot is in."""
        self.groups[chat := -(10**12) - next(self._ids)] = Group(title, kind, dict.fromkeys(topics, True))
        self._known_chats.add(chat)
        return chat

    def group_message(self, chat, person, topic=None, replying=False, **content):
        """From a person's id, or with None from an anonymous admin. `replying` is to a message of the bot's."""
        where = {"id": chat, "type": self.groups[chat].kind, "title": self.groups[chat].title}
        sender = {"id": person or 1087968824, "is_bot": person is None, "first_name": "Someone"}
        message = {"message_id": next(self._ids), "date": 1_800_000_000, "chat": where, "from": sender}
        if replying:
            earlier = message | {"message_id": next(self._ids), "from": BOT}
            message |= {"reply_to_message": earlier, "message_thread_id": earlier["message_id"]}
        message |= {"message_thread_id": topic, "is_topic_message": True} if topic else {}
        message |= {} if person else {"sender_chat": where}
        return {"update_id": next(self._ids), "message": message | content}

    def upgrade(self, chat):
        """Makes it a supergroup. Returns the new id, and the service messages in the old chat and the new."""
        self.groups[chat].moved_to = new = self.group(self.groups[chat].title)
        return new, [
            self.group_message(chat, 1, migrate_to_chat_id=new),
            self.group_message(new, 1, migrate_from_chat_id=chat),
        ]

    def removal(self, chat):
        self.groups[chat].bot_status = "kicked"
        update = self.membership(1, "kicked")
        update["my_chat_member"]["chat"] = self.group_message(chat, 1)["message"]["chat"]
        return update

    def start_payload(self, chat):
        """What the latest link button would send after `/start`."""
        return self.buttons(chat).popitem()[1].partition("?start=")[2]

    async def push(self, update, secret=None):
        """Delivers by webhook, returning the status, or else queues for polling."""
        if self.webhook is None:
            self.unconfirmed.append(update)
            return self.changes.announce()
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret or self.webhook["secret_token"]}
        async with aiohttp.request("POST", self.webhook["url"], json=update, headers=headers) as response:
            return response.status

    def texts(self, chat):
        return [message["text"] for message in self.sent[chat] if "text" in message]

    def voices(self, chat):
        return [self.files[message["voice"]["file_id"]] for message in self.sent[chat] if "voice" in message]

    def pictures(self, chat):
        return [self.files[message["photo"][0]["file_id"]] for message in self.sent[chat] if "photo" in message]

    def documents(self, chat):
        """Their content, by name."""
        sent = [message["document"] for message in self.sent[chat] if "document" in message]
        return {document["file_name"]: self.files[document["file_id"]] for document in sent}

    def buttons(self, chat):
        """The data or links of the latest keyboard, by label."""
        markup = next(each["reply_markup"] for each in reversed(self.sent[chat]) if "reply_markup" in each)
        buttons = itertools.chain(*markup["inline_keyboard"])
        return {button["text"]: button.get("callback_data") or button["url"] for button in buttons}

    @property
    def spinning_buttons(self):
        return set(self._open_taps)

    # The API

    async def handle(self, request):
        method = request.match_info["method"]
        fields = {key: json.loads(it) if key in _JSON_FIELDS else it for key, it in (await request.post()).items()}
        self.calls.append((method, fields))
        try:
            if request.match_info["token"] != TOKEN:
                raise RefusedError(401, "Unauthorized")
            if not hasattr(self, f"_{method}"):
                raise RefusedError(404, "Not Found")
            return web.json_response({"ok": True, "result": await getattr(self, f"_{method}")(**fields)})
        except RefusedError as refused:
            if refused.body["error_code"] in (400, 404) and not hasattr(refused, "planned"):
                self.bad_requests.append((method, refused.body["description"]))
            return web.json_response(refused.body, status=refused.body["error_code"])
        finally:
            self.changes.announce()

    async def _getMe(self):
        return BOT

    async def _getUpdates(self, allowed_updates, offset=None, timeout=0):  # noqa: ASYNC109
        if self.webhook:
            raise RefusedError(409, "Conflict: can't use getUpdates method while webhook is active")
        if offset is not None:
            self.unconfirmed = [update for update in self.unconfirmed if update["update_id"] >= int(offset)]
        self._poll = this_poll = object()
        self.changes.announce()
        with suppress(TimeoutError):
            await self.changes.until(lambda: self.unconfirmed or self._poll is not this_poll, float(timeout))
        if self._poll is not this_poll:
            raise RefusedError(409, "Conflict: terminated by other getUpdates request")
        return [update for update in self.unconfirmed if update.keys() & set(allowed_updates)][:100]

    async def _setWebhook(self, url, secret_token, allowed_updates):
        require(re.fullmatch(r"[\w-]{1,256}", secret_token), "secret token contains unallowed characters")
        self.webhook = {"url": url, "secret_token": secret_token, "allowed_updates": allowed_updates}
        return True

    async def _getWebhookInfo(self):
        url = self.webhook["url"] if self.webhook else ""
        return {"url": url, "has_custom_certificate": False, "pending_update_count": len(self.unconfirmed)}

    async def _deleteWebhook(self):
        self.webhook = None
        return True

    async def _setMyCommands(self, commands, language_code=""):
        require(len(language_code) in (0, 2), "invalid language code specified")
        for command in commands:
            require(re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
            require(1 <= len(command["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
        self.menus[language_code] = {command["command"]: command["description"] for command in commands}
        return True

    async def _answerCallbackQuery(self, callback_query_id):
        self._open_taps.discard(callback_query_id)
        return True

    async def _sendChatAction(self, chat_id, action):
        require(action in ("typing", "record_voice"), "wrong parameter action in request")
        self._require_welcome(int(chat_id))
        return True

    async def _sendMessage(self, chat_id, text, entities=(), link_preview_options=None, **rest):
        units = len(text.encode("utf-16-le")) // 2
        require(text.strip(), "message text is empty")
        require(units <= 4096, "message is too long")
        require(len(entities) <= 100, "ENTITIES_TOO_LONG")
        require(
            rest.keys() <= {"reply_markup", "message_thread_id", "reply_parameters"},
            f"this fake does not know {set(rest)}",
        )
        for entity in entities:
            require(entity["type"] in _ENTITY_TYPES, "can't parse MessageEntity")
            require(0 < entity["length"] <= units - entity["offset"], "entity ends after the end of the text")
        for button in itertools.chain(*rest.get("reply_markup", {}).get("inline_keyboard", ())):
            _check_button(button)
        if int(chat_id) in self.groups:
            _check_group(self.groups[int(chat_id)], rest.get("message_thread_id"))
        return self._deliver(int(chat_id), text=text, entities=list(entities), **rest)

    async def _sendVoice(self, chat_id, voice):
        if int(chat_id) in self.refuses_voice:
            raise planned(RefusedError(400, "Bad Request: VOICE_MESSAGES_FORBIDDEN"))
        if not isinstance(voice, str):
            audio = voice.file.read()
            require(voice.filename.endswith(".ogg") and audio[:4] == b"OggS" and b"OpusHead" in audio, "not a voice")
            self.files[voice := f"file-{next(self._ids)}"] = audio
            self.uploads += 1
        require(voice in self.files, "wrong file identifier")
        return self._deliver(int(chat_id), voice={"file_id": voice, "file_unique_id": voice, "duration": 1})

    async def _sendPhoto(self, chat_id, photo):
        content = photo.file.read()
        require(len(content) <= 10 * 2**20, "file is too big for a photo")
        require(picture := picture_in(content), "IMAGE_PROCESS_FAILED")
        _, width, height = picture
        require(width + height <= 10_000 and max(width / height, height / width) <= 20, "PHOTO_INVALID_DIMENSIONS")
        self.files[file_id := f"file-{next(self._ids)}"] = content
        size = {"file_id": file_id, "file_unique_id": file_id, "width": width, "height": height}
        return self._deliver(int(chat_id), photo=[size])

    async def _sendDocument(self, chat_id, document):
        self.files[file_id := f"file-{next(self._ids)}"] = document.file.read()
        require(0 < len(self.files[file_id]) <= 50 * 2**20, "file must be non-empty and at most 50 MB")
        details = {"file_id": file_id, "file_unique_id": file_id, "file_name": document.filename}
        return self._deliver(int(chat_id), document=details)

    async def _sendMessageDraft(self, chat_id, draft_id, text):
        require(int(chat_id) > 0, "drafts are for private chats")
        require(int(draft_id) != 0, "draft_id must be non-zero")
        require(0 < len(text.encode("utf-16-le")) // 2 <= 4096, "message is empty or too long")
        self._require_welcome(int(chat_id))
        self.drafts[int(chat_id)].append(text)
        return True

    async def _getFile(self, file_id):
        if file_id not in self.files:
            raise planned(RefusedError(400, "Bad Request: invalid file_id"))
        if len(self.files[file_id]) > 20 * 2**20:
            raise planned(RefusedError(400, "Bad Request: file is too big"))
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": f"voice/{file_id}.oga"}

    async def download(self, request):
        if unquote(request.match_info["token"]) != TOKEN:
            raise web.HTTPNotFound
        return web.Response(body=self.files[request.match_info["file_id"]])

    def _require_welcome(self, chat):
        if chat in self.blocked_by:
            raise RefusedError(403, "Forbidden: bot was blocked by the user")
        if chat not in self._known_chats:
            raise RefusedError(403, "Forbidden: bot can't initiate conversation with a user")

    def _deliver(self, chat, **content):
        self._require_welcome(chat)
        if self.failures[chat] and (refusal := self.failures[chat].pop(0)):
            raise planned(refusal)
        self.sent[chat].append(content)
        return {"message_id": next(self._ids), "date": 1_800_000_000, "chat": {"id": chat, "type": "private"}} | content


def _check_button(button):
    require(button["text"] and ("url" in button) != ("callback_data" in button), "can't parse inline keyboard button")
    if "url" in button:
        require(re.fullmatch(r"https://t\.me/\w+(\?start(group)?=[\w-]{1,64})?", button["url"]), "BUTTON_URL_INVALID")
    else:
        require(1 <= len(button["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")


def _check_group(group, topic):
    if group.moved_to:
        description = "Bad Request: group chat was upgraded to a supergroup chat"
        raise planned(RefusedError(400, description, migrate_to_chat_id=group.moved_to))
    if group.bot_status == "kicked":
        raise RefusedError(403, f"Forbidden: bot was kicked from the {group.kind} chat")
    if group.bot_status == "restricted":
        raise planned(RefusedError(400, "Bad Request: not enough rights to send text messages to the chat"))
    if topic and not group.topics.get(int(topic)):
        reason = "TOPIC_CLOSED" if int(topic) in group.topics else "message thread not found"
        raise planned(RefusedError(400, f"Bad Request: {reason}"))


@asynccontextmanager
async def fake_telegram():
    telegram = FakeTelegram()
    api = web.post("/bot{token}/{method}", telegram.handle)
    async with serving([api, web.get("/file/bot{token}/voice/{file_id}.oga", telegram.download)]) as telegram.url:
        yield telegram
    assert not telegram.bad_requests
