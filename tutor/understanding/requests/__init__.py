"""Reads a message without a model: which of its words are for the role, and what the others ask of the tutor."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from tutor.lesson.plain_intents import is_hostile
from tutor.lesson.requests import COACH, COURTESIES, END, REMARK, WHOLE_MESSAGE, Place, Repertoire, Request, Wish
from tutor.text.clauses import by_language
from tutor.text.words import CHINESE, has_chinese, sentences, words
from tutor.understanding.exchanges import is_for_the_partner
from tutor.understanding.requests.parts import ANSWER, FILLER, REPLIES, TOPIC, Part, parts_of
from tutor.understanding.requests.wording import tidy
from tutor.understanding.small_talk import declines, speaks_for_a_scene, steers_the_talk, subject_of
from tutor.understanding.wording import is_question

MOST_CHARACTERS = 240
"""Of a longer message only the last sentences are read. The rest is its answer."""
MOST_WISHES = 3

# Chances, as the tagger gives them. `python -m benchmarks.requests` measures them.
BEYOND_DOUBT = 0.88
OUTWEIGHS_THE_JUDGE = 0.75
SURE = 0.6
_HARMLESS = 0.4
_POSSIBLE = 0.15
_MAY_BE_AN_ANSWER = 0.3
_UNLIKELY = 0.1
"""What the odds of an answer are multiplied by, where something that the tagger cannot see speaks against one."""

_LONGEST_CHINESE_TRY = 22
"""In characters. A list of words is no help with anything longer."""
_CHINESE_QUESTION = re.compile(r"(?:吗|[^ -~][?？])$")
_WONDERS_IN_CHINESE = re.compile(r"[吗呢啥？]|[什怎]么")
_PLACE = re.compile(r"\b(?:\d\d?|first|second|third)\b")
_TALK = "talk"
_PAUSING = ("remark:later", "remark:away")
_FOR_A_SCENE = ("scene", "scenes", "play", "talk practise")
_ONLY_SAY_WHY = ("repeated", "unanswered", "story", "sorry", "rude")
"""Remarks that need no reply of their own where they come with a request."""


@dataclass(frozen=True)
class Reading:
    answer: str = ""
    wishes: tuple[Wish, ...] = ()
    reply: str = ""
    """To a question of the tutor's: `yes`, `no`, or the number or name that is picked."""

    @property
    def request(self) -> Wish | None:
        """If it is nothing else."""
        return self.wishes[0] if self.wishes and not self.answer else None


def read(text: str, repertoire: Repertoire, answers: Sequence[str] = ()) -> Reading:
    """`answers` are what is being asked for. A request that reads like one of them may be a try at it. Blocks."""
    found = _read(text, repertoire)
    tried = [each for each in found.wishes if not has_chinese(each.words or text)]
    asked_for = (parts_of(each, repertoire)[-1] for each in (answers if tried else ()))
    if any(part.chance_of(each.call, each.detail) >= _MAY_BE_AN_ANSWER for part in asked_for for each in tried):
        return Reading(wishes=tuple(map(in_doubt, found.wishes)))
    return found


def in_doubt(wish: Wish) -> Wish:
    """So that the judge sees the words first, and they count as a request only if the task has no use for them."""
    return wish.but(score=min(wish.score, SURE))


def _read(text: str, repertoire: Repertoire) -> Reading:
    is_for_the_role = repertoire.place is Place.SCENE and is_hostile(text)
    if is_for_the_role or not (repertoire.requests and any(map(str.isalpha, text))):
        return Reading(answer=text)
    if wish := declared(text, repertoire):
        return Reading(wishes=(wish,))
    head, tail = _head_and_tail(text)
    parts = [*([Part(head, {ANSWER: 1})] if head else []), *_reweighed(parts_of(tail, repertoire), repertoire)]
    if repertoire.place is Place.TALK and _wants_some_scene(parts):
        return Reading(wishes=(Wish(call="scenes", words=text, is_harmless=True),))
    placed = [(each, _kind_here(each, repertoire)) for each in parts]
    if repertoire.place is not Place.OUTSIDE and any(kind == ANSWER for _, kind in placed):
        placed = [(part, ANSWER if _runs_on(part, kind) else kind) for part, kind in placed]
    meant = [_wish(part, kind, repertoire) for part, kind in placed if kind not in (ANSWER, FILLER, *REPLIES)]
    reply = next((_reply(part, kind) for part, kind in placed if kind in REPLIES), "")
    answer = [part for part, kind in placed if kind == ANSWER]
    if any(each.call == END and each.is_sure for each in meant):  # the rest is as likely to say why
        answer = [each for each in answer if each.chances.get(ANSWER, 0) >= BEYOND_DOUBT]
    if not (meant or reply):  # English filler is left in, as the role may be waiting for just that
        answer = [each for each in parts if each in answer or not (answer and has_chinese(each.text))]
    said = "".join(each.text for each in answer).strip().rstrip(",，;；(（-–— ")
    if answer or reply:
        meant = [each for each in meant if _is_more_than_an_afterthought(each, repertoire.place)]
    if repertoire.place is Place.SCENE and not repertoire.wants_english:
        said, meant = _with_its_chinese(said, meant, text)
    return Reading(said, _worth_doing(meant), reply)


def declared(text: str, repertoire: Repertoire) -> Wish | None:
    """The request of which this is a phrasing, word for word. It needs no model of any kind."""
    for request, phrasing in _by_tidy_form(repertoire.requests).get(tidy(text), ()):
        if request.call in repertoire.open:
            argument = phrasing.partition("{")[2].partition("}")[0] if request.argument != WHOLE_MESSAGE else ""
            return Wish(call=request.call, argument=argument, is_harmless=request.harmless)
    return None


@lru_cache(4)
def _by_tidy_form(requests: tuple[Request, ...]) -> dict[str, list[tuple[Request, str]]]:
    """Learners have one, and teachers another."""
    found = defaultdict(list)
    for request in requests:
        for phrasing in request.say:
            found[tidy(phrasing)].append((request, phrasing))
    return found


def _head_and_tail(text: str) -> tuple[str, str]:
    if len(text) <= MOST_CHARACTERS:
        return "", text
    starts = (text.rindex(each) for each in sentences(text) if each in text)
    start = min((at for at in starts if len(text) - at <= MOST_CHARACTERS), default=len(text))
    return text[:start], text[start:]


def _reweighed(parts: list[Part], repertoire: Repertoire) -> list[Part]:
    """Chinese seldom answers a drill, and beside a plain question to the tutor another is for the tutor too."""
    asks_the_tutor = any(each.kind == COACH and each.chance >= BEYOND_DOUBT for each in parts)

    def is_unlikely(part: Part) -> bool:
        is_chinese = has_chinese(part.text) and not words(part.text)
        return (repertoire.wants_english and is_chinese) or (asks_the_tutor and is_question(part.text.strip()))

    return [each.weighing(ANSWER, _UNLIKELY) if is_unlikely(each) else each for each in parts]


def _wants_some_scene(parts: Sequence[Part]) -> bool:
    """In free talk. The tagger spreads such a wish over several requests, or is misled by the chat that it ends."""
    if any(each.kind not in (_TALK, END, ANSWER, FILLER, TOPIC) and each.chance >= SURE for each in parts):
        return False
    steering = (*_FOR_A_SCENE, _TALK, END)
    return any(
        sum(each.chances.get(kind, 0) for kind in steering) > 1 / 2 and speaks_for_a_scene(each.text) for each in parts
    )


def _kind_here(part: Part, repertoire: Repertoire) -> str:
    """The tagger knows the kind of place, but not what the role or the partner can take up."""
    kind, place = part.kind, repertoire.place
    is_awaited = repertoire.proposed and place is Place.OUTSIDE
    if kind == "yes" and part.chance < SURE and not is_awaited:  # it would set something going
        return FILLER
    if place is Place.OUTSIDE:
        is_a_guess = kind == ANSWER and part.chance < SURE and not words(part.text)  # which would begin a free talk
        return REMARK if is_a_guess else _TALK if kind == TOPIC else kind
    if part.chances.get(ANSWER, 0) >= _MAY_BE_AN_ANSWER and not has_chinese(part.text):
        return ANSWER
    if (kind in REPLIES and not repertoire.proposed) or (kind == "cancel" and place is not Place.FORM):
        return ANSWER
    if kind == TOPIC and part.arguments and part.chance >= SURE and subject_of(part.text):  # not one that is declined
        return _TALK
    if place is Place.TALK and _partner_takes_up(part):
        return ANSWER
    if kind == "bye":
        return END if place is Place.TALK or has_chinese(part.text) else ANSWER
    if kind in COURTESIES or (kind == _TALK and place is Place.TALK):
        return FILLER
    return _TALK if kind == TOPIC else kind


def _partner_takes_up(part: Part) -> bool:
    if part.kind == REMARK:
        return is_for_the_partner(part.text)
    return part.kind in (TOPIC, _TALK, END, "bye") and steers_the_talk(part.text)


def _with_its_chinese(answer: str, wishes: list[Wish], message: str) -> tuple[str, list[Wish]]:
    """The answer and the wishes, once it is settled what Chinese in a role-play is for."""
    english, chinese = by_language(answer or message) or ("", "")
    if english and not answer and [each.detail for each in wishes] == ["check"]:  # they answer, and ask if it is right
        return english, wishes
    is_apart = sentences(answer)[-1:] == [chinese] or len(sentences(answer)) == 1
    if english and is_apart and _CHINESE_QUESTION.search(chinese):  # for the role, and they cannot word it
        return english, [*wishes, Wish(call=COACH, detail="english", terms=(chinese,), words=chinese)]
    if not (wishes or words(answer)) and len("".join(CHINESE.findall(answer))) > _LONGEST_CHINESE_TRY:
        return "", [Wish(call=REMARK, words=answer, is_harmless=True)]
    return answer, wishes


def _reply(part: Part, kind: str) -> str:
    named = (*part.arguments, *_PLACE.findall(part.text), part.text)
    return named[0] if kind == "pick" else kind


def _runs_on(part: Part, kind: str) -> bool:
    """Beside an answer, English is more often a further thought for the role than a doubtful request."""
    is_doubtful = _chance_of(part, kind) < (BEYOND_DOUBT if kind == REMARK else SURE)
    return is_doubtful and kind not in (COACH, FILLER, *REPLIES) and not has_chinese(part.text)


def _is_more_than_an_afterthought(wish: Wish, place: Place) -> bool:
    """Beside an answer. No role can take up a question in Chinese, so even one that is not understood gets a word."""
    if place is Place.OUTSIDE:
        return wish.score >= (_HARMLESS if wish.is_harmless else SURE)
    is_unheard = wish.call == REMARK and _WONDERS_IN_CHINESE.search(wish.words) is not None
    return is_unheard or wish.score >= (_HARMLESS if wish.call == COACH else SURE)


def _wish(part: Part, call: str, repertoire: Repertoire) -> Wish:
    """What is too faint to be any request is a remark."""
    requests, said = {each.call: each for each in repertoire.requests}, part.text.strip()
    rivals = [kind for kind, chance in part.chances.items() if kind in requests and chance >= _POSSIBLE]
    other = next((each for each in rivals if each != call and not requests[each].unasked and each != REMARK), None)
    is_harmless = call == REMARK or (call in requests and (requests[call].harmless or requests[call].unasked))
    chance = _chance_of(part, call)
    if part.kind == TOPIC and part.arguments:
        said = f"talk about {'something else' if declines(said, part.arguments[0]) else part.arguments[0]}"
    if call not in requests or chance < (SURE if call == REMARK else _HARMLESS):
        return Wish(call=REMARK, words=said, score=0, is_harmless=True, or_call=next(iter(rivals), None))
    return Wish(
        call=call,
        detail=part.detail,
        argument=", ".join(part.arguments) if requests[call].argument else "",
        terms=part.arguments,
        words=said,
        score=chance,
        is_sure=chance >= SURE,
        or_call=None if chance >= SURE else other,
        is_harmless=is_harmless,
    )


def _chance_of(part: Part, call: str) -> float:
    """Each sort of remark has its own reply, so it must be likely by itself. Ways of leaving count together."""
    leaving = part.chance_of(END) + part.chance_of("bye")
    if call == REMARK and part.tag in _PAUSING:
        return leaving + sum(part.tags[each] for each in _PAUSING)
    if call == REMARK:
        return part.tags[part.tag]
    return leaving if call == END else part.chance


def _worth_doing(wishes: list[Wish]) -> tuple[Wish, ...]:
    """One of each, with the words of all that ask for it. Beside anything surer, a guess is passed over."""
    kept: dict[tuple[str, str, tuple[str, ...]], Wish] = {}
    for wish in wishes:
        is_own_question = wish.call == COACH and bool(wish.terms)
        same = next((key for key in reversed(kept) if key[0] == wish.call and not is_own_question), None)
        if same is None or (wish.call == REMARK and wish.detail != same[1]):
            kept[wish.call, wish.detail, wish.terms] = wish
        else:
            fuller = wish if wish.terms else kept[same]
            kept[same] = fuller.but(words=f"{kept[same].words} {wish.words}")
    sure = [each for each in kept.values() if each.score >= SURE and (each.call != REMARK or each.detail)]
    if any(each.call not in (REMARK, *COURTESIES) for each in sure):
        sure = [each for each in sure if each.call != REMARK or each.detail not in _ONLY_SAY_WHY]
    return tuple(sure[-MOST_WISHES:] or sorted(kept.values(), key=lambda each: each.score)[-1:])
