"""Setting work: what it is and its terms, then a preview, and then a yes."""

import asyncio

from aiohttp import web
from multidict import MultiDict

from bots.base.locales import N_
from bots.base.times import UnclearError
from bots.chat.catalogue import class_catalogue
from bots.features.classroom import work
from bots.features.classroom.page import rendering, terms_form
from bots.features.classroom.page.visit import Page, RefusedError, Visit
from scenarios.catalogue import Catalogue
from scenarios.listing import Listing
from scenarios.schema import Scene
from scenarios.terms import Level
from storage.classroom import classes, invitations, recordings
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Piece, Terms
from tutor.authoring.homework import EXERCISES, Exercise, Homework, NotHomeworkError, make
from tutor.speech.values import SpeechError

_LONGEST_SAID = 600


async def show(visit: Visit) -> web.Response:
    return await visit.show(
        "new_work.html",
        shelves=_shelves(visit, await class_catalogue(visit.services, visit.classroom.id)),
        members=await visit.members(),
        form=visit.form or MultiDict(visit.request.query, speech="on"),
    )


async def preview(visit: Visit) -> web.Response:
    (scene, made), wanted = await _scene(visit), await _wanted(visit)
    return await visit.show(
        "preview.html",
        scene=scene,
        made=made,
        exercises=EXERCISES,
        sendings=[(each, work.times(each, _as_sent(visit, terms), visit.now)) for each, terms in wanted],
        terms=wanted[0][1],
        members=await visit.members(),
        code=work.fresh_code(),
    )


async def confirm(visit: Visit) -> web.Response:
    """The preview chose the piece's code, so a form that is sent twice sets it once."""
    _, now, (scene, _made), wanted = visit.gettext, visit.now, await _scene(visit), await _wanted(visit)
    code, is_for_now, made = visit.text("code"), visit.text("when") == "now", list[Piece]()
    if not work.is_code(code):
        return await preview(visit)
    async with visit.services.database.transaction() as db:
        for class_id in sorted(each.id for each, _terms in wanted):
            await classes.lock(db, class_id)
        for classroom, terms in [] if await invitations.by_code(db, code) else wanted:
            if piece := await work.assign(db, classroom.id, scene, terms, now, code="" if made else code):
                made.append(piece)
        for piece in made if is_for_now else ():
            await work.send_now(db, piece.class_id, [piece.id], now)
    if not made:
        return await visit.done(_("That work is already set."), to="calendar")
    news = say_sent(visit, made[0]) if is_for_now else _("The work is set.")
    return await visit.done(news, await _offer_recordings(visit, made[0]), to=f"work/{made[0].id}")


def say_sent(visit: Visit, piece: Piece) -> str:
    _ = visit.gettext
    return _("Sent.") if piece.terms.pupils else _("Sent. For a WeChat group, forward its poster.")


async def say(visit: Visit) -> web.Response:
    """A passage as the pupils will hear it."""
    query = visit.request.query
    text, level = query.get("text", "")[:_LONGEST_SAID], query.get("level", "")
    if not text.strip() or level not in list(Level):
        raise web.HTTPNotFound
    try:
        mp3 = await visit.services.speech.say(
            text, voice=query.get("voice"), level=Level(level), format="mp3", authored=True
        )
    except SpeechError:
        return web.Response(status=503)
    return rendering.sound(visit.request, mp3)


async def from_pasted(visit: Visit, scene_id: str) -> Homework:
    """The form's text, as the exercise that was chosen or else the one that fits it best."""
    exercise = next((each for each in Exercise if each == visit.text("exercise")), None)
    text, title, level = visit.text("text"), visit.text("title"), visit.classroom.level
    try:
        return await asyncio.to_thread(make, text, scene_id=scene_id, level=level, exercise=exercise, title=title)
    except NotHomeworkError as error:
        raise RefusedError(error.cause.say(visit.language)) from None


async def _scene(visit: Visit) -> tuple[Scene, Homework | None]:
    """With how it was made, if it was pasted."""
    if visit.text("text") and visit.text("scene"):
        raise UnclearError(N_("There is both a text and a scene. Clear one of them."), "")
    if visit.text("text"):
        made = await from_pasted(visit, work.own_scene_id())
        return made.scene, made
    catalogue = await class_catalogue(visit.services, visit.classroom.id)
    if not (listing := catalogue.listings.get(visit.text("scene"))):
        raise UnclearError(N_("Paste some text, or choose a scene."), "")
    return listing.scene, None


async def _wanted(visit: Visit) -> list[tuple[Classroom, Terms]]:
    """This class first."""
    others = [each for each in visit.other_classes if str(each.id) in visit.form.getall("class", [])]
    if others and "pupil" in visit.form:
        raise UnclearError(N_("Work for some pupils can go to only one class. Untick the pupils or the classes."), "")
    return [(each, await terms_form.read(visit, each)) for each in (visit.classroom, *others)]


async def _offer_recordings(visit: Visit, piece: Piece) -> str | None:
    """Once, when spoken work is first set."""
    is_open_question = visit.classroom.keeps_recordings is None and visit.services.settings.scenetalk_recordings_mb
    if not (piece.terms.needs_speech and is_open_question):
        return None
    await recordings.note_offer(visit.db, visit.classroom.id)
    return visit.gettext("To hear your pupils' work, turn recordings on under More. Until then, no audio is kept.")


def _as_sent(visit: Visit, terms: Terms) -> Terms:
    return terms.but(send_at=visit.now) if visit.text("when") == "now" else terms


def _shelves(visit: Visit, catalogue: Catalogue) -> dict[str, list[Listing]]:
    """By heading: the teachers' own, each course in its order, the exam papers and the rest."""
    _, listings = visit.gettext, catalogue.listings
    shelves = {_("Your scenes"): [listings[each] for each in catalogue.names]}
    for course in catalogue.courses.values():
        ids = (each for unit in course.units for each in (course.lesson_id(unit), *unit.scenes, course.check_id(unit)))
        shelves[course.title.say(visit.language)] = [listings[each] for each in ids]
    rest = [each for key, each in listings.items() if key not in catalogue.names and key not in catalogue.course_of]
    shelves[_("Exam papers")] = [each for each in rest if each.exam]
    shelves[_("Other scenes")] = [each for each in rest if not each.exam]
    return {heading: listed for heading, listed in shelves.items() if listed}


PAGES = (Page("assign", show, {"preview": preview, "edit": show, "confirm": confirm}), Page("say", say))
