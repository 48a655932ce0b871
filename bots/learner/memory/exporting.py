"""`/export`: all that is stored about a learner, as one JSON file."""

import asyncio
import json
from typing import Any

from bots.base.messages import Document
from bots.chat.conversation import Conversation
from bots.chat.downloads import offer_file
from storage import personal_data

FILENAME = "scenetalk-my-data.json"


async def export(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    async with chat.services.database.transaction() as db:
        tables = await personal_data.rows_about(db, chat.learner.id)
    data = {
        "exported_at": chat.services.now().isoformat(),
        "open_scene": chat.open.lesson.model_dump(mode="json") if chat.open else None,
    }
    document = Document(filename=FILENAME, content=await asyncio.to_thread(_written, data, tables))
    about = _("📦 Here is everything I have stored about you, as a JSON file that any text editor can open.")
    if not offer_file(chat, about, document):
        chat.tell(
            _(
                "I can't send files in this chat, and whoever runs me hasn't set up download links (PUBLIC_URL). "
                "Please ask them to. Meanwhile, /memory shows what I remember."
            )
        )


def _written(data: dict[str, Any], tables: dict[str, str]) -> bytes:
    whole = data | {name: json.loads(rows) for name, rows in tables.items()}
    return json.dumps(whole, ensure_ascii=False, indent=1).encode()
