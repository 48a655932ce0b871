"""What a message does in an open stage, and what the interviewer says to it."""

import re

from scenarios.schema import Scene
from tutor.engines.offline import interview, listener, partner
from tutor.lesson.actions import Suggest, Wanted
from tutor.lesson.assessment import Assessment, Intent, WordHelp
from tutor.lesson.state import Lesson
from tutor.text.clauses import by_language, clauses
from tutor.text.dictionary import simplified
from tutor.text.words import CHINESE, words
from tutor.understanding import small_talk, wording
from tutor.understanding.chinese import help_with
from tutor.understanding.small_talk import Reading
from tutor.understanding.topics import topic_in

_DOES_NOT_KNOW = re.compile(r"(?:\w+ )?(?:i |i am )?(?:(?:don't|do not|no|not) know|(?:have )?no idea|idk|not sure)")


def read_talk(scene: Scene, lesson: Lesson, text: str, screened: Intent | None) -> Assessment:
    """All but the grammar. It blocks."""
    reading, question = small_talk.read(text), lesson.task(scene)
    if screened is Intent.HOW_TO_SAY:
        return help_with(text, screened, scene, question)
    if _DOES_NOT_KNOW.fullmatch(" ".join(words(reading.text))):
        return Assessment(intent=Intent.HELP, response=interview.suggest(scene, lesson, Suggest(wanted=Wanted.EASIER)))
    if screened is Intent.OFF_TOPIC and not reading.question:
        return Assessment(intent=screened, response=interview.pass_over(scene, lesson, "puzzled"))
    takes_a_word = listener.takes_yes_or_no(question) or partner.asks_how_it_is(question)
    if small_talk.says_nothing(text) and not (takes_a_word and any(map(wording.stance, words(text)))):
        reaction = "amused" if re.search("ha|hehe|lol|哈", reading.text) else "waiting"
        return Assessment(intent=Intent.PLEASANTRY, response=interview.pass_over(scene, lesson, reaction))
    if screened is Intent.CHINESE:
        return _in_chinese(scene, lesson, text, reading)
    agenda = interview.agenda_for(scene, lesson, reading)
    if reading.is_goodbye or reading.wants_a_joke or reading.subject is not None or wording.is_only_courtesy(text):
        intent = Intent.PLEASANTRY
    else:
        intent = Intent.ANSWER if wording.content_words(reading.told) or not reading.question else Intent.QUESTION
    return Assessment(intent=intent, met=intent is Intent.ANSWER, response=interview.respond(agenda))


def _in_chinese(scene: Scene, lesson: Lesson, text: str, reading: Reading) -> Assessment:
    """The talk goes on if anything was understood. Otherwise they get words and an example, and a second try."""
    agenda = interview.agenda_for(scene, lesson, reading)
    steers = reading.is_goodbye or reading.wants_a_joke or reading.subject is not None
    if steers or reading.question or agenda.heard.remark:
        return Assessment(intent=Intent.CHINESE, response=interview.respond(agenda))
    helped = help_with(text, Intent.CHINESE, scene, lesson.task(scene))
    has_english = len(words(text)) > 1 or by_language(text)
    if helped.english and not agenda.heard.told:
        agenda = interview.agenda_for(scene, lesson, small_talk.read(helped.english))
    elif not (has_english or agenda.heard.told or topic_in(scene, [reading.text]) or lesson.last_line is None):
        return helped
    return helped.but(response=interview.respond(agenda), word_help=_gaps(text, helped.word_help))


def _gaps(text: str, known: WordHelp | None) -> WordHelp | None:
    """In passing, only the words that their own English lacked, as in “I like 跳绳”."""
    gaps = {run for each in clauses(text) if words(each.text) for run in CHINESE.findall(simplified(each.text))}
    return known and WordHelp(words={word: english for word, english in known.words.items() if word in gaps})
