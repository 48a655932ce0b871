"""The earlier line that a message replies to, and what that line means."""

import asyncio
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from bots.base.masking import clean
from bots.base.rich_text import lines
from bots.chat.conversation import Conversation
from scenarios.catalogue import Catalogue
from scenarios.schema import Scene
from scenarios.terms import Text, texts_in
from tutor.text.words import has_chinese, plain, sentences, without_masks, words

MAX_HEADWORD = 3
"""In words. Anything longer is a sentence, which the dictionary cannot explain."""

_SOURCES = 3
_SPOKEN = re.compile(r"^💬 [^\n?!]+(?<!\.)\n(.+)", re.MULTILINE)
"""A role's line under its speaker's name, as `Outgoing.in_full` writes it."""
_COMMAND = re.compile(r"(?<!\w)/\w+")
_ENGLISH = re.compile(r"[A-Za-z0-9$£€][ -~À-ÿ£€–—]*")
_CHINESE_SENTENCE = re.compile(r"[^。！？]+[。！？]*")


def earlier_line(chat: Conversation) -> str:
    """What they point at. Empty if that is nothing, or the role's last line, which is meant anyway."""
    line = _line_in(chat.incoming.quoted)
    last = chat.open.lesson.last_line if chat.open else None
    return "" if last and words(line) == words(without_masks(clean(last.en))) else line


def _line_in(quoted: str) -> str:
    """The role's words; failing those, the English in a message; failing that, all of it."""
    quoted = without_masks(quoted)
    if spoken := [line for line in _SPOKEN.findall(quoted) if not has_chinese(line)]:
        return str(spoken[-1]).strip()
    runs = _ENGLISH.findall(plain(_COMMAND.sub("\n", quoted)))
    return " ".join(run.strip() for run in runs if re.search("[A-Za-z]{2}", run)) or quoted


async def explain(chat: Conversation, line: str) -> None:
    """In its author's Chinese, where it has some. Anything else is a question for `/word` or `/ask`."""
    scenes = chain([chat.open.scene] if chat.open else [], _scenes_with(line, chat.services.catalogue))
    known = await asyncio.to_thread(_translated_parts, line, scenes)
    english = " ".join(known)
    if known and (words(english) == words(line) or chat.services.tutor.engines.model is None):
        chat.tell(lines(f"🔎 {english}", "".join(known.values())))
        chat.renew_question()
    elif len(words(line)) <= MAX_HEADWORD and not has_chinese(line):
        await chat.commands["word"].run(chat, line)
    else:
        question = f"“{line}”是什么意思？" if chat.language == "zh" else f"What does “{line}” mean?"
        await chat.commands["ask"].run(chat, question)


def _scenes_with(line: str, catalogue: Catalogue) -> Iterator[Scene]:
    """For each of its sentences, a few that may be its source."""
    for sentence in sentences(line):
        run = max(re.split("[^A-Za-z ]", sentence), key=len).strip().encode()
        yield from islice((each.scene for each in catalogue.listings.values() if run in each.body), _SOURCES)


def _translated_parts(line: str, scenes: Iterable[Scene]) -> dict[str, str]:
    """The Chinese for as many of its sentences as have any. A line is often joined from several texts."""
    glossary: dict[tuple[str, ...], str] = {}
    for text in texts_in(tuple(scenes)):
        for english, chinese in _pairs(text):
            glossary.setdefault(_key(english), chinese)
    found, rest = {}, sentences(line)
    while rest:
        count = next((n for n in range(len(rest), 1, -1) if _key(" ".join(rest[:n])) in glossary), 1)
        part, rest = " ".join(rest[:count]), rest[count:]
        if _key(part) in glossary:
            found[part] = glossary[_key(part)]
    return found


def _key(english: str) -> tuple[str, ...]:
    return tuple(plain(english).casefold().split())


def _pairs(text: Text) -> Iterator[tuple[str, str]]:
    if text.zh:
        yield text.en, text.zh
        english, chinese = sentences(text.en), _CHINESE_SENTENCE.findall(text.zh)
        yield from zip(english, chinese, strict=True) if len(english) == len(chinese) else ()
