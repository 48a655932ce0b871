"""Everything that the tutor knows of a learner, as one list of things that can each be removed."""

from dataclasses import dataclass
from functools import partial

from bots.base.locales import N_, translator
from bots.base.rich_text import unstyled
from bots.chat.conversation import Conversation
from bots.chat.presenting import corrections
from bots.chat.presenting.corrections import error_name
from scenarios.terms import Language
from storage.db.database import Effect
from storage.learner import cards, memories, profiles
from tutor.facts.memories import Memory
from tutor.profile import Profile, Standing
from tutor.review.cards import Card, Sentence, Word

MOST_CHARACTERS = 140

FACTS, ENGLISH, CARDS, SCENES = N_("About you"), N_("Your English"), N_("To review"), N_("Notes on your scenes")

MAX_PASSING_ERRORS = 3
MAX_WORDS_SHOWN = 8

_HABITS = {
    Standing.WEAK: N_("Working on: {name} (mistakes so far: {count})"),
    Standing.MASTERED: N_("Mastered: {name}"),
    Standing.SEEN: N_("Now and then: {name} (mistakes so far: {count})"),
}


@dataclass(frozen=True)
class Item:
    key: str
    """Stays the same while others come and go."""
    section: str
    text: str
    remove: Effect


async def everything(chat: Conversation, known: list[Memory]) -> list[Item]:
    db, learner_id = chat.services.database.pool, chat.learner.id
    held = [memory for memory in known if memory.holds(chat.services.now())]
    profile = await profiles.current(db, learner_id)
    return [
        *(_memory(chat, FACTS, each) for each in held if each.kind == "fact"),
        *(
            Item(
                f"@{each.topic}-profile",
                ENGLISH,
                each.text,
                partial(profiles.forget, learner_id=learner_id, topic=each.topic),
            )
            for each in _topics(profile, chat.language)
        ),
        *(_card(chat, each) for each in await cards.of_learner(db, learner_id)),
        *(_memory(chat, SCENES, each) for each in held if each.kind == "scene"),
    ]


def _memory(chat: Conversation, section: str, memory: Memory) -> Item:
    day = memory.noted_at.astimezone(chat.learner.zone).date()
    remove = partial(memories.remove, learner_id=chat.learner.id, memory_id=memory.id)
    return Item(f"@{memory.id}-memory", section, f"{_short(memory.text.say(chat.language))} · {day}", remove)


def _card(chat: Conversation, card: Card) -> Item:
    _ = chat.gettext
    match card.item:
        case Sentence(correction=correction):
            text = unstyled(corrections.answer(correction))
        case Word(text=word, gloss=gloss):
            text = f"{word} · {gloss.say(chat.language)}"
        case sound:
            text = _("Saying “{word}”").format(word=sound.text)
    remove = partial(cards.remove, learner_id=chat.learner.id, card_id=card.id)
    return Item(f"@{card.id}-card", CARDS, _short(text), remove)


def _short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= MOST_CHARACTERS else f"{line[: MOST_CHARACTERS - 1]}…"


@dataclass(frozen=True)
class _Topic:
    topic: str
    """What `storage.learner.profiles.forget` takes to remove it."""
    text: str


def _topics(profile: Profile, language: Language) -> list[_Topic]:
    _ = translator(language)
    passing = [kind for kind in profile.top_errors if profile.habits[kind].standing is Standing.SEEN]
    listed = []
    for kind in (*profile.weak_points, *profile.mastered, *passing[:MAX_PASSING_ERRORS]):
        habit = profile.habits[kind]
        listed.append(
            _Topic(kind, _(_HABITS[habit.standing]).format(name=error_name(kind, language), count=habit.errors))
        )
    if profile.words:
        latest = ", ".join(profile.words[-MAX_WORDS_SHOWN:])
        text = _("Words you have used on your own: {count}, most lately {words}")
        listed.append(_Topic("words", text.format(count=len(profile.words), words=latest)))
    if profile.scenes:
        listed.append(_Topic("scenes", _scenes(profile, language)))
    return listed


def _scenes(profile: Profile, language: Language) -> str:
    _ = translator(language)
    text = _("Scenes you have tried: {count}, with every goal met on your own in {mastered}").format(
        count=len(profile.scenes), mastered=sum(record.mastery == 1 for record in profile.scenes.values())
    )
    favourites = ", ".join(profile.scenes[name].title.say(language) for name in profile.favourites)
    return _("{scenes}. Favourites: {titles}").format(scenes=text, titles=favourites) if favourites else text
