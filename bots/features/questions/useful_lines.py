"""Without a model: authored lines for a situation, and other ways to say what was just said."""

import asyncio

from bots.base.rich_text import bold, fill, lines
from bots.features.questions import checks
from bots.features.questions.answer import Answer, Asking
from scenarios.schema import Scene, StageKind
from storage.learner import results
from tutor.lesson.state import task_for
from tutor.questions import notes
from tutor.questions.exchange import Subject
from tutor.questions.notes import Note
from tutor.text.usage import is_one_of
from tutor.text.words import words
from tutor.understanding.requests.scenes import scenes_described

MOST_LINES = 6
_OTHER_WAYS = 2
_WHOLE_SENTENCE = 3


async def for_situation(asking: Asking, situation: str = "") -> Answer:
    """From the scene about it, or if they name none, from the one that they are in or have just played."""
    _, named = asking.gettext, situation or " ".join(asking.chat.wish.terms if asking.chat.wish else ())
    if stock := stock_lines(asking, asking.text):
        return stock
    scene = await asyncio.to_thread(_nearest_scene, asking, named) if named else await _scene_in_mind(asking)
    if scene is None:
        lacking = _("Sorry, I have no lines for that. I do for everyday things, such as a hotel, a taxi or a doctor.")
        return Answer(lines(lacking), is_admission=True)
    said = (each.model_answer for each in scene.stages if each.has_model_answer and each.kind is not StageKind.TALK)
    source = _("The nearest that I have are these, from “{title}”:") if named else _("Some lines from “{title}”:")
    opening = fill(source, title=bold(scene.title.say(asking.language)))
    return Answer(lines(opening, asking.examples(list(dict.fromkeys(said))[:MOST_LINES])))


def stock_lines(asking: Asking, situation: str) -> Answer | None:
    note = notes.for_situation(situation)
    return in_full(asking, note) if note else None


def in_full(asking: Asking, note: Note) -> Answer:
    body = lines(f"💡 {note.text.say(asking.language)}", asking.examples(note.examples))
    return Answer(body, Subject(note=note.id, shown=tuple(each.en for each in note.examples)))


async def other_way(asking: Asking) -> Answer | None:
    _, term, view = asking.gettext, asking.query.terms[0], asking.view
    phrasings = view.lesson.phrasings if view.lesson else ()
    if better := next((each.better for each in phrasings if is_one_of(term, [each.said])), None):
        return Answer(fill(_("You could say: {answer}"), answer=better))
    if any(is_one_of(term, [each.said]) for each in view.corrections):
        return await checks.check(asking)
    if note := notes.on_bluntness(term) or notes.on_using(notes.key(term)):
        return asking.from_note(note)
    worded = view.lesson.worded if view.lesson else ()
    key = next((each.task_key for each in reversed(worded) if term in each.text), None)
    if key is None or view.scene is None or view.scene.is_free or view.scene.test:
        return None
    others = [each for each in task_for(view.scene, key).examples if not is_one_of(term, [each.en])]
    if not (full := [each for each in others if len(words(each.en)) >= _WHOLE_SENTENCE][:_OTHER_WAYS]):
        return None
    return Answer(lines(_("I can't reword your own sentence, but these are natural there:"), asking.examples(full)))


def _nearest_scene(asking: Asking, situation: str) -> Scene | None:
    """Lines from a scene that only shares a word with it would be no help."""
    found = scenes_described(situation, asking.chat.services.catalogue.browsable)
    return found.scenes[0].scene if found.is_sure else None


async def _scene_in_mind(asking: Asking) -> Scene | None:
    """A test keeps its answers, and free talk has none."""
    chat, scene = asking.chat, asking.view.scene
    if scene is None and (plays := await results.plays(chat.services.database.pool, chat.learner.id, latest=1)):
        scene = chat.services.catalogue.scenes.get(plays[0].scene_id)
    return None if scene is None or scene.is_free or scene.test else scene
