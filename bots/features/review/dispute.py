"""`/dispute`: the learner says that a correction was wrong, and it is taken back everywhere."""

from functools import partial
from textwrap import shorten
from zlib import crc32

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import Rich, fill, lines
from bots.chat import activity
from bots.chat.command import Command, Takes
from bots.chat.conversation import Conversation
from bots.chat.events import CorrectionConceded
from scenarios.terms import bare
from storage.classroom import attempts, classes
from storage.learner import cards, profiles
from tutor.lesson.actions import Dispute
from tutor.lesson.coursework import examples_of
from tutor.lesson.state import Correction
from tutor.questions import challenges
from tutor.review.cards import Sentence, key_of
from tutor.review.marks import holds

MAX_LISTED = 6
_LABEL_WIDTH = 60
_AS_LETTERS = str.maketrans("0123456789", "ghjkmnpqrs")  # typed, a run of digits would be masked as a phone number


async def dispute(chat: Conversation, argument: str) -> None:
    """Alone, it means a note that has just been shown. Otherwise it takes a sentence's words, or offers a list."""
    _ = chat.gettext
    known = await _corrections(chat)
    meant = _matching(known, argument) if argument else _just_noted(chat)
    if len(meant) == 1:
        chat.tell(await withdraw(chat, meant[0].said))
    elif not known:
        chat.tell(_("I have no corrections of yours to take back."))
    else:
        unknown = _("I can't find a corrected sentence with those words.") if argument and not meant else None
        older = _("For an older one, send /dispute and a few of its words.") if len(known) > MAX_LISTED else None
        choices = tuple(
            (Choice(label=shorten(each.said, _LABEL_WIDTH, placeholder="…"), command=f"/dispute {_code(each)}"),)
            for each in (meant or known)[:MAX_LISTED]
        )
        chat.tell(lines(unknown, _("Which sentence was right as you said it?"), older), choices)


async def concede(chat: Conversation, conceded: CorrectionConceded) -> None:
    """The coach has told them so itself."""
    await withdraw(chat, conceded.said)


async def is_protest(chat: Conversation, text: str) -> bool:
    if challenges.protests(text):
        return bool(await _corrections(chat))
    return chat.open is not None and challenges.turns_down(text, chat.open.lesson.corrections)


async def sentence_in(chat: Conversation, text: str) -> str:
    """The corrected sentence that a protest is about, if it names the words."""
    named = challenges.correction_named(text, await _corrections(chat))
    return named.said if named else ""


async def withdraw(chat: Conversation, said: str) -> Rich:
    """Takes the correction out of the open scene, the cards, past results and the profile. Returns what to say.

    In work for a class it stays in sight, as disputed.
    """
    _ = chat.gettext
    examples = examples_of(each for each in await _corrections(chat) if each.said == said)
    if chat.open and any(each.said == said for each in chat.open.lesson.corrections):
        await activity.amend(chat, Dispute(said=said))
    chat.on_commit(partial(cards.remove_sentence, learner_id=chat.learner.id, said=said))
    chat.on_commit(partial(profiles.withdraw_correction, learner_id=chat.learner.id, said=said))
    chat.on_commit(partial(attempts.dispute, learner_id=chat.learner.id, examples=examples))
    in_a_class = await classes.joined_by(chat.services.database.pool, chat.learner.id)
    return lines(
        fill(_("Thanks for telling me. I've taken back my correction of “{said}”, and it won't count."), said=said),
        _("If it was in a scene for your class, your teacher sees it as disputed.") if in_a_class else None,
    )


async def _corrections(chat: Conversation) -> list[Correction]:
    """The newest first."""
    in_scene = reversed(chat.open.lesson.corrections) if chat.open else ()
    stored = await cards.of_learner(chat.services.database.pool, chat.learner.id, "sentence")
    earlier = (card.item.correction for card in stored if isinstance(card.item, Sentence))
    return list({each.said: each for each in (*in_scene, *earlier)}.values())


def _just_noted(chat: Conversation) -> list[Correction]:
    """The last note is still in sight a turn later."""
    lesson = chat.open.lesson if chat.open else None
    if lesson is None or not {lesson.turns, lesson.turns - 1}.intersection(lesson.noted_turns):
        return []
    return [each for each in lesson.corrections if each.said in lesson.noted[-1:]]


def _matching(known: list[Correction], typed: str) -> list[Correction]:
    exact = [each for each in known if bare(typed) in (_code(each), bare(each.said))]
    if exact or not (key := key_of(typed)):
        return exact[:1]
    return [each for each in known if holds(key_of(each.said), key) or holds(key_of(each.mended), key)]


def _code(correction: Correction) -> str:
    """Short enough for a button, and still the same sentence when an old list is used."""
    return f"{crc32(correction.said.encode()):08x}".translate(_AS_LETTERS)


COMMANDS = (
    Command("dispute", dispute, N_("Tell me a correction was wrong"), ("申诉", "改错了"), Takes.SENTENCE, helps=True),
)
