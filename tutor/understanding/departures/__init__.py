"""Whether a message leaves the script, in place of an answer or beside one."""

from scenarios.schema import Scene
from scenarios.terms import Bend, Text
from tutor.lesson.assessment import Assessment, Departure
from tutor.lesson.state import Lesson
from tutor.text.usage import is_one_of
from tutor.text.words import words
from tutor.understanding import wording
from tutor.understanding.departures.changes import change_in
from tutor.understanding.departures.phrasings import CLEAR_LEAD, Match, is_like, matches, narrowed
from tutor.understanding.departures.stopgaps import with_next_question, with_stopgap
from tutor.understanding.departures.utterance import Utterance, encoded, nearness
from tutor.understanding.features import is_open_ended
from tutor.understanding.judge import Judge

# Set by hand. `python -m benchmarks.departures --errors` lists the misses that are open for tuning.
_ALIKE_DESPITE_ANSWER = 0.68
_EXPECTED = 0.6
_PART_OF_ANSWER = 0.5
_STILL_LEAVING = 0.75
_SURELY_LEAVING = 0.85
_AFTERTHOUGHT = 6

_STAYING = Departure(kind=Bend.REMARK, replies=(Text(en="Oh, good.", zh="那就好。"),))


def with_departure(found: Assessment, text: str, scene: Scene, lesson: Lesson, judge: Judge) -> Assessment:
    """The judge's reading of a message, with any departure that it makes. It blocks."""
    if found.event or (found.answer and is_one_of(text, (each.en for one in scene.answers for each in one.questions))):
        return found
    said, asked_about = Utterance(text, scene, lesson, judge), lesson.attempt.asked_about
    resembled = matches(said, found)
    kinds = {match.departure.kind for match in resembled}
    insists = any(each.departure.kind is Bend.LEAVING and each.likeness >= _STILL_LEAVING for each in resembled)
    if asked_about is Bend.LEAVING and not insists and (reply := _yes_or_no(said, found)):
        return Assessment(departure=reply)
    if changed := change_in(said, found, is_announced=Bend.CHANGE in {asked_about, *kinds}):
        return changed
    for match in resembled:
        if bent := (_beside_answer if found.met else _in_place_of_answer)(said, found, match):
            return bent
    if found.answer not in (None, said.task.reply):
        return found
    return with_next_question(said, found) or with_stopgap(said, found)


def _yes_or_no(said: Utterance, found: Assessment) -> Departure | None:
    """To "Do you want to go?", unless the message goes back to the task."""
    kinds, rest = wording.kinds(said.text), " ".join(wording.clauses(said.text)[1:])
    if wording.Kind.YES in kinds and not (found.met and wording.content_words(said.text)):
        return Departure(kind=Bend.LEAVING)
    answers = rest and nearness(said.task, encoded(rest)) > _PART_OF_ANSWER and said.read(said.task, rest).met
    return _STAYING if wording.Kind.NO in kinds and not answers else None


def _in_place_of_answer(said: Utterance, found: Assessment, match: Match) -> Assessment | None:
    departure, lesson = match.departure, said.lesson
    has_own_turn = match.phrasings.is_authored or said.scene.departure(departure.kind, lesson.task_key)
    if departure.kind is Bend.CHANGE and not (lesson.outcomes and is_like(match, said)):
        return None  # a stray "actually"
    if departure.kind is Bend.LEAVING and words(said.text)[:1] in (["when"], ["what"], ["how"]) and "?" in said.text:
        return None  # "When can I go home?" asks, and stays for the answer
    if departure.kind is Bend.LEAVING:
        is_plain = match.likeness >= _SURELY_LEAVING and len(words(match.part)) > 2 and not found.met
        departure = departure.but(is_sure=is_plain)
    elif departure.kind is Bend.REFUSAL and not (lesson.outcomes or has_own_turn):
        departure = Departure(kind=Bend.LEAVING, is_sure=False)  # the rest of a scene hangs on its first answer
    return Assessment(departure=departure)


def _beside_answer(said: Utterance, found: Assessment, match: Match) -> Assessment | None:
    """The judge takes it for an answer, so a departure has to be plain, and may be only a part of it."""
    if not _outweighs_answer(said, match):
        return None
    kind, match = match.departure.kind, narrowed(match, said)
    rest = said.text.replace(match.part, " ")
    has_rest = wording.content_words(rest) if kind is Bend.LEAVING else words(rest)  # "No, we are leaving" has none
    if not (has_rest and (answered := said.read(said.task, rest)).met):
        return _in_place_of_answer(said, found, match)
    if kind is Bend.LEAVING and len(wording.content_words(said.text.rpartition(match.part)[2])) > _AFTERTHOUGHT:
        return None  # whoever goes on at length after "Never mind" is staying
    if kind is Bend.CHANGE or (kind is Bend.REMARK and match.phrasings.is_authored):
        return None  # the rest has put it right: "I forgot my passport, but I have my ID card"
    if kind is Bend.COMPLAINT and not match.phrasings.is_authored and is_open_ended(said.task):
        return None  # the trouble is part of what they are telling
    return found.but(departure=match.departure.but(is_sure=kind is not Bend.LEAVING), branches=answered.branches)


def _outweighs_answer(said: Utterance, match: Match) -> bool:
    if match.likeness < _ALIKE_DESPITE_ANSWER or wording.is_only_courtesy(said.text):
        return False
    if match.phrasings.may_answer and any(wording.stance(answer.en) < 0 for answer in said.task.examples):
        return False
    return match.was_foreseen or match.rival < min(_EXPECTED, match.likeness - CLEAR_LEAD)
