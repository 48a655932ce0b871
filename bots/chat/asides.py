"""A message that does several things: its answer is played alone, its asides are dealt with, and the role speaks last.

An aside is a clause that is meant for the tutor: a language question, a request or a feeling. It takes more to make one
than to make a whole message a request, and a message that has none is left whole.
"""

import asyncio
import re
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from bots.chat import activity, requests
from bots.chat.conversation import Conversation, OpenScene
from bots.chat.events import SceneFinished
from bots.chat.question import Confirmation, Entry
from bots.chat.replies import BackToSummary
from scenarios.schema import StageKind
from tutor.engines.protocol import Situation, Tally
from tutor.engines.wishes import rivals_in
from tutor.lesson.actions import Say
from tutor.lesson.monologue import is_brief
from tutor.lesson.plain_intents import asked_phrase
from tutor.lesson.requests import Place, Repertoire, Wish
from tutor.questions import queries
from tutor.questions.queries import Aspect
from tutor.text.clauses import Clause, clauses, insisted_on, joined, without_courtesies, without_noise
from tutor.text.lexicon import root
from tutor.text.usage import content_words, is_one_of, quotes, uses
from tutor.text.words import has_chinese, words
from tutor.understanding import small_talk
from tutor.understanding.requests import IN_A_FORM, LIKELY, PLAIN
from tutor.understanding.requests.addressee import FEELINGS, REMARK, is_question
from tutor.understanding.requests.situations import may_be_a_wish

MOST_CLAUSES = 8
"""Only so many at the end of a message are looked at, since each costs an embedding."""
MOST_ASIDES = 2

_DONE_UNASKED = 0.45
"""The score at which an English clause is acted on without being read back."""
_ASK = "ask"
_BEGINNING = ("scene", "scenes", "talk", "talk practise", "play")
_LEAVING = ("end", *_BEGINNING)
_DISMISSALS = ("cancel", "end")
"""“Never mind” and “that will do” lead up to a request as often as they are one."""
_OF_THE_LESSON = re.compile(
    r"english|lesson|scene|speak|\b(?:this is|too) .*(?:hard|difficult|easy|boring)", re.IGNORECASE
)
_OF_A_SENTENCE = (Aspect.CHECK, Aspect.TONE, Aspect.OTHER_WAY)
_OF_A_WORD = (Aspect.MEANING, Aspect.SOUND, Aspect.SPELLING)
_LONGEST_TERM = 2
_ASKS_TO_FOLLOW = re.compile(
    r"\b(?:mean|meaning|repeat|(?:say|go over) .*again|slow(?:ly|er| down)|spell|explain|example|understand|pardon)\b",
    re.IGNORECASE,
)
_OF_WORDING = re.compile(
    r"[\"“「][a-z]|(?<![a-z])['‘][a-z].*['’](?![a-z])|\b(?:idiomatic|grammar|grammatical\w*|pronounce|pronunciation"
    r"|(?:this|that|the) (?:word|phrase)|(?:my|this|that) (?:last )?sentence|ways? (?:to|of) (?:say|put)\w*"
    r"|(?:say|said|put) (?:it|that|this) (?:right|correctly|better|more)|my english|should i say"
    r"|say .* in english)\b|这[么样]说",
    re.IGNORECASE,
)


async def take_in_scene(chat: Conversation, open_scene: OpenScene, said: Say) -> None:
    said = said.only(without_noise(said.text)).but(repertoire=await requests.repertoire(chat))
    is_example = _is_example(open_scene, said.text)
    if said.repertoire.place is Place.SCENE and not is_example and (again := insisted_on(said.text)):
        await _take_again(chat, open_scene, said.only(again))
        return
    if not is_example and (plea := await _about_the_question(chat, said)):
        await requests.grant(chat, plea, said)
        return
    rest, asides = (said.text, []) if is_example else await _take_apart(chat, said.text, said.repertoire)
    if says_goodbye := await asyncio.to_thread(_ends_the_talk, said):
        asides = [each for each in asides if each.call == _ASK and words(each.words)]
    if not asides:
        spotted = None if says_goodbye else await requests.spotted(chat, said.text)
        wish = spotted or await activity.answer(chat, open_scene, said)
    elif _may_answer(open_scene, rest) and asides[-1].call != "talk":  # whose rest is the start of that talk
        wish = await activity.answer(chat, open_scene, said.only(without_noise(rest)).but(aside=asides[0]))
    else:
        wish = asides[0]
    if wish and wish.beside_answer:
        await _grant_all(chat, [each.but(beside_answer=True) for each in asides or [wish]], said)
    elif wish:
        chat.spoken_turn = None
        await _grant_all(chat, await _in_context(chat, asides, said.text) if asides else [wish], said)


async def is_practised(chat: Conversation, open_scene: OpenScene, text: str) -> bool:
    """Where the task is to ask for a meaning or a repeat, doing so is the answer, however like a request it is."""
    scene, lesson = open_scene.scene, open_scene.lesson
    if scene.kind_of(lesson.step) is StageKind.TALK and not is_brief(text):
        # "Speak slowly, I told him" is part of their story, and only a model can tell a request from that.
        return not (has_chinese(text) or chat.is_read_by_model)
    if not has_chinese(text) and is_one_of(text, (asked.en for each in scene.answers for asked in each.questions)):
        return True  # the role has an answer to it
    task = lesson.task(scene)
    alike = sum(bool(_OF_WORDING.search(each.en) or _ASKS_TO_FOLLOW.search(each.en)) for each in task.examples)
    is_its_point = alike > (0 if task.goal.en.startswith("Ask") else len(task.examples) / 2)
    if has_chinese(text) or not is_its_point or requests.place_of(chat) is not Place.SCENE:
        return False
    return await chat.services.tutor.engines.offline.is_right(Situation(scene, lesson, "en", Tally()), text)


async def _take_again(chat: Conversation, open_scene: OpenScene, said: Say) -> None:
    """What they insist on may answer an earlier question, so it is no miss if it does not answer this one."""
    wish = await activity.answer(chat, open_scene, said.but(aside=Wish(call=f"{REMARK} repeated")))
    if wish and not wish.beside_answer:
        await requests.grant(chat, wish, said)
    elif chat.held_line:
        chat.tell(chat.gettext("Sorry if I missed that."))
        activity.release_line(chat)


async def take_outside(chat: Conversation, said: Say) -> bool:
    """Outside a scene, a request is not lost in the remarks around it. False leaves the message to be read whole."""
    if chat.services.tutor.engines.model or len(clauses(said.text)) == 1:
        return False
    repertoire = await requests.repertoire(chat)
    _, asides = await _take_apart(chat, said.text, repertoire)
    asides = [each for each in asides if each.call not in _DISMISSALS] or asides
    if not asides:
        return False
    whole = (await requests.understand(chat, without_courtesies(said.text))).wish
    is_one_request = len(asides) == 1 and whole and whole.is_sure and _takes_over(whole, asides[0])
    if is_one_request and whole and not repertoire.open[whole.call].unasked:
        return False
    await _grant_all(chat, await _in_context(chat, asides, said.text), said)
    return True


def _takes_over(whole: Wish, aside: Wish) -> bool:
    """A plain request for something else outweighs a dismissal beside it, or a word that is in some scene's title."""
    is_a_command = aside.call not in (*_LEAVING, *FEELINGS, _ASK) and not aside.call.startswith(REMARK)
    return whole.call not in _DISMISSALS and not (whole.call == "scene" and is_a_command)


async def _about_the_question(chat: Conversation, said: Say) -> Wish | None:
    """Free talk takes any words for an answer, so there a closing plea for a repeat or a hint must come first."""
    *before, last = await asyncio.to_thread(clauses, said.text) or [Clause("", 0)]
    if said.repertoire.place is not Place.TALK or not before or len(words(last.text)) == 1:
        return None
    wish = await chat.services.tutor.engines.offline.recognise(last.text, said.repertoire)
    is_plain = wish and wish.is_sure and wish.score >= PLAIN and wish.is_harmless
    return wish if wish and is_plain and not said.repertoire.allows_aside(wish.call) else None


async def _take_apart(chat: Conversation, text: str, repertoire: Repertoire) -> tuple[str, list[Wish]]:
    """What is left for the role, and the asides."""
    parts = await asyncio.to_thread(clauses, text)
    if len(parts) == 1:
        return text, []
    if about := await asyncio.to_thread(_about_its_opening, parts):
        return "", [Wish(call=_ASK, words=about)]
    rest = parts[:-MOST_CLAUSES]
    asides: list[Wish] = []
    for _, sentence in groupby(_with_quotations(chat, parts[-MOST_CLAUSES:]), lambda each: each.sentence):
        left, found = await _in_sentence(chat, list(sentence), parts, repertoire)
        rest, asides = rest + left, asides + found
    if not asides or _is_one_question(joined(rest), asides[0]):
        return text, []
    asides = [each for each in asides if each.call != REMARK] or asides
    return joined(rest), sorted(_distinct(asides), key=lambda each: each.call in _LEAVING)[-MOST_ASIDES:]


def _with_quotations(chat: Conversation, parts: list[Clause]) -> list[Clause]:
    """Words that they said before are not said anew when a question about them follows: they are part of it."""
    earlier = [each.text for each in chat.open.lesson.window if each.speaker == "learner"] if chat.open else []
    kept: list[Clause] = []
    for part in parts:
        quoted = kept[-1].text if kept else ""
        is_quoted = len(words(quoted)) > 1 and any(quotes(quoted, each) for each in earlier)
        if is_quoted and is_question(part.text) and _asks_if_right(part.text):
            kept[-1] = Clause(f"“{quoted.strip(' .,')}” {part.text}", part.sentence)
        else:
            kept.append(part)
    return kept


def _asks_if_right(question: str) -> bool:
    query = queries.read(question)
    return query.aspect in _OF_A_SENTENCE and not query.terms


def _distinct(asides: list[Wish]) -> list[Wish]:
    """One of each request. What follows a language question is more of the same, unless it asks too."""
    kept: list[Wish] = []
    for wish in asides:
        is_new_question = wish.call == _ASK and is_question(wish.words) and words(wish.words)
        if is_new_question or all(each.call != wish.call for each in kept):
            kept.append(wish)
    return kept


async def _in_sentence(
    chat: Conversation, sentence: list[Clause], message: list[Clause], repertoire: Repertoire
) -> tuple[list[Clause], list[Wish]]:
    """A request that has an argument runs on to the end of its sentence."""
    others = joined(each for each in message if each not in sentence)
    for at, clause in enumerate(sentence):
        before, after = sentence[:at], sentence[at + 1 :]
        if not clause.is_courtesy and (wish := await _aside(chat, [clause], f"{others} {joined(before)}", repertoire)):
            before = [] if all(each.is_courtesy for each in before) else before
            if wish.call not in repertoire.open or repertoire.open[wish.call].argument:
                return before, [wish.but(words=joined([clause, *after]))]
            left, more = await _in_sentence(chat, after, message, repertoire)
            return before + left, [wish, *more]
    if len(sentence) > 1 and others and (wish := await _aside(chat, sentence, others, repertoire)):
        return [], [wish]
    return sentence, []


async def _aside(chat: Conversation, part: Sequence[Clause], others: str, repertoire: Repertoire) -> Wish | None:
    text = joined(part)
    if not any(map(str.isalpha, text)) or (repertoire.place is Place.TALK and small_talk.steers_the_talk(text)):
        return None
    if len(words(text)) == 1 and text.endswith("?") and not has_chinese(text) and _is_echo(chat, text):
        return None
    if await asyncio.to_thread(_is_about_english, text, others):
        return Wish(call=_ASK, words=text)
    wish = await requests.spotted(chat, text) or await _plain_request(chat, text, others, repertoire)
    if wish is None and (remark := await _remark(chat, text, others, repertoire)):
        return remark.but(words=text)
    return wish.but(words=text) if wish and repertoire.allows_aside(wish.call) else None


def _is_echo(chat: Conversation, word: str) -> bool:
    """“Free? I'll have one!” is surprise, and asks for no meaning."""
    line = chat.open.lesson.last_line if chat.open else None
    return line is not None and uses(line.en, word)


async def _remark(chat: Conversation, text: str, others: str, repertoire: Repertoire) -> Wish | None:
    """Beside an English answer, a question is not passed over just because only a model could answer it."""
    has_answer = chat.open and any(words(each.text) and not each.is_courtesy for each in clauses(others))
    may_ask = is_question(text) or (has_chinese(text) and may_be_a_wish(text))
    if chat.services.tutor.engines.model or not (has_answer and may_ask) or asked_phrase(text):
        return None
    address = await chat.services.tutor.engines.offline.address(text, repertoire)
    if not is_question(text):
        return address.remark if address.is_for_tutor else None
    if not has_chinese(text):
        was_invited = chat.open and chat.open.lesson.task(chat.open.scene).goal.en.startswith("Ask")
        is_for_role = was_invited or address.remark.call in (REMARK, f"{REMARK} machine")
        return address.remark if address.is_a_remark and not is_for_role else None
    is_for_partner = repertoire.place is Place.TALK and small_talk.read(text).question and not address.is_for_tutor
    return None if is_for_partner else address.remark


async def _plain_request(chat: Conversation, text: str, others: str, repertoire: Repertoire) -> Wish | None:
    """English in a scene may well be for the role, as “Is that right?” and “I'm so tired” are. Chinese is not."""
    rivals = rivals_in(chat.open.lesson.task(chat.open.scene)) if chat.open else ()
    recognise = partial(chat.services.tutor.engines.offline.recognise, repertoire=repertoire, answers=rivals)
    if not ((wish := await recognise(text)) and wish.is_sure and wish.score >= LIKELY):
        return None
    request = repertoire.open[wish.call]
    if request.unasked and not request.for_model and wish.call not in _LEAVING:  # a courtesy
        return None
    if chat.open is None:
        return None if wish.call in FEELINGS and wish.score < IN_A_FORM else wish
    if has_chinese(text) and repertoire.place is Place.SCENE:
        return wish
    if wish.call in FEELINGS and not _OF_THE_LESSON.search(text):  # it counts only if it colours the whole message
        whole = await recognise(f"{others} {text}")
        return wish if whole and whole.call == wish.call and whole.score >= LIKELY else None
    least = PLAIN if len(words(text)) == 1 else LIKELY if request.changes else _DONE_UNASKED
    return wish if wish.score >= least and wish.call != _ASK else None


def _is_about_english(text: str, others: str) -> bool:
    """A question that quotes English, speaks of wording, or asks why the rest of the message is not put another way."""
    if not is_question(text):
        return False
    query = queries.read(text)
    if _OF_WORDING.search(text):
        return query.aspect is not None or not query.terms
    if query.in_chinese:
        return query.aspect is not None and bool(query.terms or (query.aspect in _OF_A_SENTENCE and "说" in text))
    asked = {root(word) for term in query.terms for word in content_words(term)}
    is_rewording = query.aspect is Aspect.WHY and "you" not in words(text) and bool(asked)
    return bool(asked_phrase(text)) or (is_rewording and asked <= set(map(root, content_words(others))))


def _about_its_opening(parts: Sequence[Clause]) -> str | None:
    """Nothing is ordered in “Latte? What does it mean?”, which is put as one question with its word in quotes."""
    said = [each for each in parts if not each.is_courtesy]
    term, question = joined(said[:1]), joined(said[1:])
    if has_chinese(term) or not 0 < len(words(term)) <= _LONGEST_TERM or term.endswith((".", "!")):
        return None
    query = queries.read(question)
    is_about_it = is_question(question) and query.aspect in _OF_A_WORD and not query.terms
    return f"“{term.rstrip('?？')}” {question}" if is_about_it and content_words(term) else None


def _is_one_question(rest: str, aside: Wish) -> bool:
    """They ask for the English that their own answer lacks, which the lesson gives them."""
    return bool(asked_phrase(aside.words)) and has_chinese(rest)


def _ends_the_talk(said: Say) -> bool:
    *before, last = clauses(said.text) or [Clause("", 0)]
    return said.repertoire.place is Place.TALK and bool(before) and small_talk.read(last.text).is_goodbye


def _is_example(open_scene: OpenScene, text: str) -> bool:
    examples = open_scene.lesson.task(open_scene.scene).examples
    return not has_chinese(text) and is_one_of(text, (each.en for each in examples))


def _may_answer(open_scene: OpenScene, rest: str) -> bool:
    """“OK” and “sorry” only lead up to an aside, and a word with a question mark is what puzzles them."""
    if _is_example(open_scene, rest):
        return not rest.endswith("?") or len(words(rest)) > 1
    is_puzzled = rest.endswith(("?", "？")) and len(words(rest)) <= 2
    return bool(words(rest)) and not is_puzzled and not all(each.is_courtesy for each in clauses(rest))


async def _in_context(chat: Conversation, asides: list[Wish], message: str) -> list[Wish]:
    """Where the rest of a message was no answer, it may hold what a lone aside is about."""
    if len(asides) > 1:
        return asides
    if (whole := await requests.spotted(chat, message)) and whole.call != _ASK and _takes_over(whole, asides[0]):
        return [whole]
    call, own = asides[0].call, asides[0].words
    names_its_subject = (
        (await asyncio.to_thread(queries.read, own)).terms if call == _ASK else await requests.spotted(chat, own)
    )
    return asides if names_its_subject else [asides[0].but(words=message)]


async def _grant_all(chat: Conversation, wishes: Sequence[Wish], said: Say) -> None:
    """The role's line waits for all of them, but not for a question of the tutor's, which must come last."""
    has_ended = wishes[0].beside_answer and bool(chat.happened(SceneFinished))
    for wish in wishes:
        if wish.call not in _LEAVING and said.repertoire.changes(wish.call):
            activity.release_line(chat)
        placed = wish.but(others=tuple(each for each in wishes if each is not wish), is_followed=wish is not wishes[-1])
        await requests.grant(chat, placed, said.only(wish.words or said.text))
        if wish.words and isinstance(chat.question, Confirmation | Entry):
            chat.held_line = None  # a no, or /cancel, brings it back
            return
    activity.release_line(chat)
    if has_ended and not any(each.call in _BEGINNING for each in wishes):
        chat.reply(BackToSummary())
