"""Without a model: whether some words are right, and which of two wordings is.

The checker misses many errors, so words are called right only if we wrote them ourselves.
"""

import asyncio
import re
from dataclasses import replace

from bots.base.rich_text import Rich, bold, fill, lines, paragraphs
from bots.features.questions import about_words, word
from bots.features.questions.about_corrections import explained
from bots.features.questions.answer import Answer, Asking
from bots.features.questions.view import scene_in_mind
from scenarios.schema import StageKind
from scenarios.terms import Text
from tutor.engines.protocol import Tally
from tutor.lesson.assessment import Assessment
from tutor.lesson.policy.corrections import by_sentence
from tutor.questions import challenges, notes
from tutor.questions.exchange import Subject
from tutor.questions.queries import Query
from tutor.text.lexicon import FUNCTION_WORDS, root
from tutor.text.usage import content_words, is_one_of, likeness, quotes
from tutor.text.words import has_chinese, words

_SHORTEST_SENTENCE = 3
_MOST_CHECKED = 2
_NEARLY = 0.6
_SUPPOSING = re.compile(r"\b(?:if|without|only|just|alone)\b|如果|要是|去掉|不[说加]|只说", re.IGNORECASE)


async def check(asking: Asking) -> Answer | None:
    """Each wording that the question has. A word from one of its sentences only points to that."""
    english = [term for term in asking.query.terms if not has_chinese(term)]
    sentences = [term for term in english if _is_a_sentence(term)]
    pointing = {term for term in english for each in sentences if len(words(term)) == 1 and quotes(term, each)}
    asked = [term for term in english if term not in pointing][:_MOST_CHECKED]
    if len(asked) > 1:
        return await _of_two(asking, asked)
    return await checked(asking, asked[0]) if asked else None


def sentences_in(query: Query) -> tuple[str, ...]:
    return tuple(term for term in query.terms if _is_a_sentence(term))


def is_authored(asking: Asking, sentence: str) -> bool:
    scene = asking.view.scene
    return scene is not None and is_one_of(sentence, (each.en for task in scene.tasks for each in task.examples))


async def checked(asking: Asking, asked: str) -> Answer:
    return await _faulted(asking, asked) or await _vouched_for(asking, asked) or await _in_doubt(asking, asked)


async def _of_two(asking: Asking, asked: list[str]) -> Answer:
    """What is known of each. Where nothing is, that is said once."""
    _ = asking.gettext
    faults = [await _faulted(asking, each) for each in asked]
    found = [fault or await _vouched_for(asking, each) for each, fault in zip(asked, faults, strict=True)]
    note = None if any(faults) else await asyncio.to_thread(notes.comparing, asked)
    if note and (note.quotes_any(asked) or not any(found)):
        return asking.from_note(note)
    if not (known := [each for each in found if each]):
        neither = _("Sorry, I can't be sure of “{one}” or of “{other}”, and I don't want to guess.")
        return Answer(fill(neither, one=asked[0], other=asked[1]), is_admission=True)
    unknown = (each for each, answer in zip(asked, found, strict=True) if not answer)
    rest = [await _beside_its_rival(asking, each, known[0], is_wrong=any(faults)) for each in unknown]
    return replace(known[-1], body=paragraphs(*dict.fromkeys(each.body for each in known), *rest))


async def _beside_its_rival(asking: Asking, asked: str, rival: Answer, *, is_wrong: bool) -> Rich:
    """Beside a wording that is known to be used, finding no mistake in this one would make them seem equal."""
    _ = asking.gettext
    if rival.mended and quotes(asked, rival.mended):
        return fill(_("✅ So “{words}” is the one to say."), words=bold(asked))
    if is_wrong:
        return (await _in_doubt(asking, asked)).body
    return fill(_("I have never met “{words}”, so I can't vouch for that."), words=asked)


async def _faulted(asking: Asking, asked: str) -> Answer | None:
    """A piece of their own sentence is checked in it, but its other mistakes are no answer."""
    sentence = _in_context(asking, asked)
    known = next((each for each in asking.view.corrections if is_one_of(sentence, [each.said])), None)
    if known and (meant := challenges.mistakes_in(asked, known)):
        return await explained(asking, meant)
    if not is_authored(asking, sentence):
        corrected = by_sentence(sentence, await _proofread(asking, sentence))
        if inside := [each for correction in corrected if (each := challenges.mistakes_in(asked, correction))]:
            return await explained(asking, *inside)
    if fault := notes.on_fault(asked):
        warning = fill(asking.gettext("✏️ We don't say “{words}”."), words=bold(re.sub(r"^i\b", "I", fault[0])))
        return asking.from_note(fault[1], warning)
    note = notes.on_ending(asked)
    return asking.from_note(note) if note else None


async def _vouched_for(asking: Asking, asked: str) -> Answer | None:
    _, sentence = asking.gettext, _in_context(asking, asked)
    if is_authored(asking, sentence):
        return Answer(fill(_("✅ Yes, “{sentence}” is good English."), sentence=sentence))
    if len(words(asked)) < 2 or FUNCTION_WORDS.issuperset(words(asked)):
        return None
    if not _is_a_sentence(sentence) and (note := notes.on_phrase(asked)):
        return asking.from_note(note)
    if (line := await word.line_quoting(asking.chat, asked)) is None:
        return None
    if is_one_of(asked, [line.en]):
        opening = lines(fill(_("✅ Yes, “{sentence}” is good English."), sentence=asked))
    else:
        opening = lines(fill(_("People do say “{words}”, as here:"), words=bold(asked)), asking.examples([line]))
    note = notes.on_bluntness(asked)
    return asking.from_note(note, opening) if note else Answer(opening)


async def _in_doubt(asking: Asking, asked: str) -> Answer:
    _, sentence, engine = asking.gettext, _in_context(asking, asked), asking.chat.services.tutor.engines.offline
    unsure = fill(_("Sorry, I can't tell whether “{words}” is right."), words=asked)
    if taught := await _as_taught(asking, sentence):
        body = lines(unsure, _("This is the usual way to put it:"), asking.examples([taught]))
        return Answer(body, Subject(sentence=sentence, shown=(taught.en,)))
    if len(words(sentence)) < 2:
        return await about_words.out_of_context(asking, asked)
    sure = _("I find no grammar mistake in “{sentence}”. I do miss some, and can't tell if it says what you mean.")
    is_sound = _is_a_sentence(sentence) and await engine.consult_grammar(lambda each: each.is_sound(sentence))
    verdict = fill(sure, sentence=sentence.rstrip(".")) if is_sound else unsure
    note = notes.on_bluntness(asked) or notes.on_phrase(asked)
    return asking.from_note(note, verdict) if note else Answer(verdict, is_admission=not is_sound)


async def _as_taught(asking: Asking, sentence: str) -> Text | None:
    """Our own wording: of the drill that it answered, or of a line that differs only in its small words."""
    scene, lesson = await scene_in_mind(asking.chat), asking.view.lesson
    if scene is None or scene.test or not (said := set(map(root, content_words(sentence)))):
        return None
    for stage in scene.stages:
        outcome = lesson.outcomes.get(stage.id) if lesson else None
        if stage.kind is StageKind.ASK and outcome and quotes(sentence, outcome.answer or ""):
            return None if quotes(sentence, stage.model_answer.en) else stage.model_answer
    examples = (each for task in scene.tasks for each in task.examples if not quotes(sentence, each.en))
    alike = [each for each in examples if said <= set(map(root, content_words(each.en)))]
    nearest = max(alike, key=lambda each: likeness(sentence, each.en), default=None)
    return nearest if nearest and likeness(sentence, nearest.en) >= _NEARLY else None


async def _proofread(asking: Asking, text: str) -> Assessment:
    engine = asking.chat.services.tutor.engines.offline
    if _is_a_sentence(text):
        return await engine.proofread(text, Tally())
    return Assessment(mistakes=await engine.consult_grammar(lambda each: each.check_phrase(text)) or ())


def _in_context(asking: Asking, asked: str) -> str:
    is_supposed = _SUPPOSING.search(asking.text.replace(asked, ""))
    return asked if is_supposed else asking.view.sentence_with(asked) or asked


def _is_a_sentence(text: str) -> bool:
    return len(words(text)) >= _SHORTEST_SENTENCE
