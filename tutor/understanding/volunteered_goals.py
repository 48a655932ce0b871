"""Goals of later stages that a message meets unasked. A false find skips a stage, so doubt means no."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from scenarios.schema import Stage, Task
from tutor.text.encoder import Vectors, nearest
from tutor.text.words import sentences, words
from tutor.understanding import commitment, details, wording
from tutor.understanding.close_reading import answers
from tutor.understanding.features import affinity, bearing, is_open_ended
from tutor.understanding.goal import SURE, odds_met, verdict
from tutor.understanding.scene_index import Message, Profile

# Set by hand. `python -m benchmarks.judge_unseen --data benchmarks/data/judge` scores them on the development scenes.
_TYPICAL_WORD = 0.45
_LIKE_AN_EXAMPLE = 0.7
_CLEAR_LEAD = 0.2
_TIE = 0.01  # a scene may list one question both as a goal and among its `answers`
_NEARBY_STAGES = 4
_DETAIL_LEAD = 0.15
_NEARLY_ALL = 0.75
_LIKELY = 2.0
_MAY_ANSWER = -2.0
_MOST_PHRASES = 3
_PHRASE_START = re.compile(
    r"(?<=\s)(?:for|at|on|in|by|from|since|until|tomorrow|(?<!want )(?<!like )(?<!need )to)\b", re.IGNORECASE
)
# Nobody reacts to what the role has yet to say.
_REACTS = re.compile(
    r"(?i)(?:\w+ly )?(?:(?:dis)?agree|accept|refuse|decline|turn down|object|admit|respond|react|reply)\b"
)
_NUMBERS = {details.Detail.COUNT, details.Detail.NUMBER}
_BARE_PREPOSITIONS = ("to", "for")
# "I want to go home" does not hold the cue "to go".
_INFINITIVE = re.compile(r"(?:(?<=want)|(?<=need)|(?<=have)|(?<=going)) to(?= go )")


def is_volunteered(
    message: Message, stage: Stage, current: Profile, *, distance: int, met: bool, detailed: bool
) -> bool:
    """`detailed` is whether `stages_detailed` found the stage."""
    later = current.index.profile(stage)
    if _REACTS.match(stage.goal.en) and not stage.cues:
        return False
    if detailed:
        return _is_in_full(message, later)
    if _has_cues(current):
        found = _mentions(message, stage.cues, later)
    else:
        cues = _inferred_cues(later, current) if distance <= _NEARBY_STAGES else ()
        found = _mentions(message, cues, later) or _has_clause_for(message, later, current)
    # Outside a good answer a cue may be chance: "My dog is large".
    return (
        found and _is_in_full(message, later) and (_may_answer(message, later) if met else odds_met(message, later) > 0)
    )


def asked_ahead(message: Message, current: Profile, ahead: Iterable[Stage]) -> Stage | None:
    """The stage whose goal is to ask what the message asks. Its reply is the answer, so it is never asked for again."""
    index = current.index
    waiting = [later for stage in ahead if stage.reply and (later := index.profile(stage)).goal_is_to_ask]
    for question in wording.questions(message.text)[:_MOST_PHRASES] if waiting else ():
        asked = index.message(question)
        best = max(waiting, key=lambda later: nearest(later.examples, asked.whole))
        rival = max(
            nearest(each, asked.whole) for each in (current.examples, index.side_questions(requests_only=False))
        )
        is_likeliest = nearest(best.examples, asked.whole) > max(_LIKE_AN_EXAMPLE, rival - _TIE)
        if is_likeliest and isinstance(best.task, Stage) and verdict(asked, best).met:
            return best.task
    return None


def needs_its_reply(task: Task) -> bool:
    """Whether the role would seem deaf if it passed over this in silence."""
    return task.reply is not None and task.goal.en.startswith(
        ("Ask", "Find out", "Offer", "Invite", "Suggest", "Propose")
    )


def _is_in_full(message: Message, later: Profile) -> bool:
    """It has the detail and the parts that the stage asks for. Nobody says back what they have not yet been told."""
    lacks_detail = later.wanted.share >= _NEARLY_ALL and not later.wanted.details & message.details
    is_all_past = all(bearing(each, later.task)["past_unasked"] for each in sentences(message.typed))
    is_another_time = is_all_past and details.Detail.CLOCK in later.wanted.details
    if lacks_detail or is_another_time or later.facts.are_asked_for:
        return False
    return not later.parts or verdict(message, later).met


def _may_answer(message: Message, later: Profile) -> bool:
    return any(answers(later.question, text) > _MAY_ANSWER for text in (message.typed, *message.part_texts[1:]))


def stages_detailed(answer: Message, current: Profile) -> set[str]:
    """The stages that part of a good answer would surely meet by itself: "A small car for three days"."""
    if not current.rivals:
        return set()
    found, index = set(), current.index
    for text, vector in _details(answer, current):
        *_, second, best = sorted((current, *current.rivals), key=lambda each: affinity(vector, each))
        if best is current or affinity(vector, best) - affinity(vector, second) < _DETAIL_LEAD:
            continue
        if not isinstance(best.task, Stage) or (_has_cues(current) and not best.task.cues):
            continue
        if _enquires(text) != best.goal_is_to_ask:
            continue
        detail = index.message(text)
        odds = odds_met(detail, best)
        if odds > _LIKELY and odds - odds_met(detail, current) > SURE:
            found.add(best.task.id)
    return found


def told_next(answer: Message, current: Profile, stage: Stage) -> Message | None:
    """People often answer one question ahead. The clause that does, if it suits that far better than this one."""
    later = current.index.profile(stage)
    if not later.goal_is_to_ask and _can_be_told_early(later):
        for text in (text for text, vector in _whole_clauses(answer) if _lead(text, vector, later) >= 0):
            odds = odds_met(clause := current.index.message(text), later)
            if odds > SURE and odds - odds_met(clause, current) > 2 * SURE and _is_in_full(answer, later):
                return clause
    return None


def touching_on(messages: Sequence[str], current: Profile, later: Profile) -> Message | None:
    """A part of what they have said that seems to answer the later task: plainly, if it is not new."""
    if not _can_be_told_early(later):
        return None
    index, said = later.index, [wording.tidy(each) for each in messages]
    parts = dict.fromkeys(part for text in said for part in (*sentences(text), *wording.clauses(text)))
    leads = {part: _lead(part, index.encoder.encode(part), later) for part in parts}
    fitting = [part for part, lead in leads.items() if lead > (0 if part in said[-1] else _DETAIL_LEAD)]
    for clause in map(index.message, sorted(fitting, key=leads.__getitem__)[-_MOST_PHRASES:]):
        odds = odds_met(clause, later)
        is_likely = odds > _LIKELY and answers(later.question, clause.typed) > _LIKELY
        if is_likely and odds - odds_met(clause, current) > SURE and _is_in_full(clause, later):
            return clause
    return None


def _can_be_told_early(later: Profile) -> bool:
    return not (later.facts.are_asked_for or _REACTS.match(later.task.goal.en))


def _lead(text: str, vector: Vectors, later: Profile) -> float:
    """How much better a clause suits the task than any other stage. One that tells nothing suits none."""
    if not (words(text) and commitment.says_something(text)):
        return -1
    if _enquires(text) and not later.goal_is_to_ask and words(text)[0] in ("what", "what's", "which", "why"):
        return -1
    others = (later.index.profile(each) for each in later.index.scene.stages if each != later.task)
    return affinity(vector, later) - max((affinity(vector, each) for each in others), default=0)


def _whole_clauses(answer: Message) -> Iterator[tuple[str, Vectors]]:
    """Not the end of an enquiry, which tells nothing: "What is the difference between rare and medium?"."""
    ends = {end for each in filter(_enquires, wording.questions(answer.text)) for end in wording.clauses(each)[1:]}
    clauses = zip(answer.part_texts[1:], answer.parts[1:], strict=True)
    return ((text, vector) for text, vector in clauses if text not in ends or wording.is_question(text.rstrip("?")))


def _details(answer: Message, current: Profile) -> Iterator[tuple[str, Vectors]]:
    """Each clause, and the phrases that end the first. One in a later clause or a story is about something else."""
    yield from _whole_clauses(answer)
    clauses = wording.clauses(answer.text)
    is_a_story = is_open_ended(current.task) and len(clauses) > 2
    for clause in [] if is_a_story else clauses[:1]:
        for start in list(_PHRASE_START.finditer(clause))[:_MOST_PHRASES]:
            phrase = clause[start.start() :]
            if wording.content_words(phrase) and not commitment.is_about_someone_else(phrase.removeprefix("for ")):
                yield phrase, current.index.encoder.encode(phrase)


def _enquires(clause: str) -> bool:
    return wording.is_question(clause) and not wording.is_request(clause)


def _has_cues(current: Profile) -> bool:
    """Where the author gave any cues, a stage without them is one that should always be asked."""
    return any(stage.cues for stage in current.index.scene.stages)


def _mentions(message: Message, cues: tuple[str, ...], later: Profile) -> bool:
    """A cue counts in a statement or a request; in an enquiry, only if enquiring or offering is the stage's goal."""
    asked, is_offer = wording.questions(message.text), later.task.goal.en.startswith(("Offer", "Invite", "Suggest"))
    told = [wording.statements(message.text), *(asked if is_offer else filter(wording.is_request, asked))]
    said = f" {' '.join(words(' '.join(asked if later.goal_is_to_ask else told)))} "
    said = _INFINITIVE.sub("", said)
    return any(f" {' '.join(words(wording.tidy(cue)))} " in said for cue in cues)


def _inferred_cues(later: Profile, current: Profile) -> tuple[str, ...]:
    """The words that answer the stage by themselves ("large", "to go") and belong to no other."""
    if later.goal_is_to_ask:
        return ()
    elsewhere = Counter(word for rival in later.rivals for word in rival.content.elements())
    taken = {word for word, count in elsewhere.items() if count > 1} | set(current.prompt_words)
    if " or " not in later.task.goal.en:
        taken |= set(wording.content_words(later.task.goal.en))
    cues = []
    for text in later.texts:
        said, content = words(text), wording.content_words(text)
        if wording.kinds(text) or details.given(text) - _NUMBERS or len(content) > 2:
            continue
        for word in set(content) - taken:
            before = said[said.index(word) - 1] if said.index(word) else ""
            cue = f"{before} {word}" if before in _BARE_PREPOSITIONS else word
            is_plain = not (wording.kinds(word) or details.given(word))
            if is_plain and _is_typical(cue, text, later) and _leans_to(cue, later, current):
                cues.append(cue)
    return tuple(cues)


def _is_typical(cue: str, example: str, later: Profile) -> bool:
    """Offered by the role as a choice, or close to the answers as a whole. A name is neither."""
    choices = (part for line in later.line_texts for part in sentences(line) if re.search(r" or |, .* and ", part))
    if any(f" {cue} " in f" {' '.join(words(part))} " for part in choices):
        return True
    is_name = cue.split()[-1].title() in example[1:] or later.has_names
    picks_one = any(re.search(r"\b(?:which|what (?!do|is|are)\w+)", line) for line in later.last_sentences)
    return picks_one and not is_name and nearest(later.index.encoder.table([cue]), later.centre) > _TYPICAL_WORD


def _leans_to(cue: str, later: Profile, current: Profile) -> bool:
    """Whether the word suits the later stage better than this one: "fast" picks a road, but also shows hurry."""
    vector = later.index.encoder.table([cue])
    return nearest(vector, later.centre) - nearest(vector, current.centre) > _CLEAR_LEAD / 2


def _has_clause_for(message: Message, later: Profile, current: Profile) -> bool:
    """A clause that says much what one of the stage's examples says, and suits no other stage."""
    for text, vector in zip(message.part_texts, message.parts, strict=True):
        likeness = nearest(later.examples, vector)
        if likeness < _LIKE_AN_EXAMPLE or not wording.content_words(text):
            continue
        rival = max(nearest(each.examples, vector) for each in (current, *later.rivals))
        if likeness - rival > _CLEAR_LEAD and _enquires(text) == later.goal_is_to_ask:
            return True
    return False
