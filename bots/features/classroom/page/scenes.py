"""A teacher's own scenes: written in a form or uploaded, tried, and approved."""

import asyncio

from aiohttp import web

from bots.base.locales import N_
from bots.base.times import UnclearError
from bots.features.authoring.scene_files import take_form, take_upload
from bots.features.classroom.page import rehearsal, scene_form
from bots.features.classroom.page.visit import Page, RefusedError, Visit
from scenarios.schema import Scene
from scenarios.terms import Level
from storage.learner import custom_scenes, scene_copies
from storage.learner.custom_scenes import Version


async def show_all(visit: Visit) -> web.Response:
    own = await custom_scenes.written_by(visit.db, visit.teacher.learner_id)
    return await visit.show("scenes.html", own=[(each, await scene_copies.load(visit.db, each.digest)) for each in own])


async def upload(visit: Visit) -> web.Response:
    if not visit.upload:
        raise UnclearError(N_("Choose a file first."), "")
    outcome = await take_upload(visit.services, visit.teacher.learner_id, *visit.upload, visit.language)
    if not outcome.version:
        raise RefusedError(outcome.text)
    return await visit.done(outcome.text, to=f"scenes/{outcome.version.scene_id}")


async def show_form(visit: Visit, added: scene_form.Fields | None = None) -> web.Response:
    old = await _edited(visit)
    fields = {**(visit.form or (scene_form.of_scene(old) if old else scene_form.blank(visit.classroom.level)))}
    fields |= added or {}
    steps = scene_form.steps_in(fields)
    return await visit.show(
        "scene_form.html",
        old=old,
        fields=fields,
        steps=steps,
        labels=scene_form.LABELS,
        levels=list(Level),
        added=added,
    )


async def add_step(visit: Visit) -> web.Response:
    return await show_form(visit, {f"{len(scene_form.steps_in(visit.form)) + 1}.id": ""})


async def save(visit: Visit) -> web.Response:
    written = scene_form.as_written(visit.form, await _edited(visit))
    outcome = await take_form(visit.services, visit.teacher.learner_id, written, visit.language)
    if outcome.version:
        return await visit.done(visit.gettext("Saved. Try it below."), to=f"scenes/{outcome.version.scene_id}")
    faults = dict.fromkeys(scene_form.say_fault(each, visit.form, visit.language) for each in outcome.faults)
    raise RefusedError(*faults or [outcome.text])


async def show_one(visit: Visit) -> web.Response:
    """With the next turn of a try, if its form was sent."""
    version, scene = await _own(visit)
    advice = await asyncio.to_thread(scene_form.advice, scene, visit.language)
    played = await rehearsal.next_turn(visit, scene) if visit.form and not visit.problems else None
    return await visit.show("scene.html", own=version, scene=scene, advice=advice, rehearsal=played)


async def approve(visit: Visit) -> web.Response:
    version, _scene = await _own(visit)
    if visit.text("version") != str(version.number):
        raise UnclearError(N_("The scene has changed since you read it. Here is its latest version."), "")
    async with visit.services.database.transaction() as db:
        await custom_scenes.approve(db, version)
    return await visit.done(visit.gettext("Approved. All your classes can now be given it."))


async def _own(visit: Visit) -> tuple[Version, Scene]:
    version = await custom_scenes.latest(visit.db, visit.request.match_info["scene"])
    if version is None or version.learner_id != visit.teacher.learner_id:
        raise web.HTTPNotFound
    return version, await scene_copies.load(visit.db, version.digest)


async def _edited(visit: Visit) -> Scene | None:
    return (await _own(visit))[1] if "scene" in visit.request.match_info else None


_ONE, _FORM = "scenes/{scene:own_[a-z]+}", {"save": save, "add_step": add_step}
PAGES = (
    Page("scenes", show_all, {"upload": upload}),
    Page("scenes/new", show_form, _FORM),
    Page(f"{_ONE}/edit", show_form, _FORM),
    Page(_ONE, show_one, {"approve": approve, **dict.fromkeys(("say", "hint", "skip"), show_one)}),
)
