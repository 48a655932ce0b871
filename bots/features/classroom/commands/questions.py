"""`/class questions`: a model writes questions and a role-play on the last passage, for the teacher to approve."""

from functools import partial

from bots.base.locales import N_, translator
from bots.base.masking import clean
from bots.base.rich_text import fill, rich
from bots.chat.conversation import Conversation
from bots.chat.services import Services
from bots.features.classroom import work
from bots.features.classroom.commands import drafts
from bots.features.classroom.commands.action import ClassAction
from bots.features.classroom.commands.assign import present
from bots.features.classroom.commands.drafts import SUGGESTED, Draft
from bots.features.classroom.members import reach
from storage.classroom.classes import Classroom
from storage.db.database import Effect, Queries
from storage.learner import authoring_counts
from storage.queue.errands import Errand
from tutor.authoring.homework import NotHomeworkError
from tutor.authoring.request import MAX_DRAFTS_A_DAY, DeclinedError, NoSoundDraftError, Request
from tutor.engines.meter import OverBudgetError
from tutor.engines.protocol import EngineError

WRITE = "write_questions"

_READY = N_("✨ The questions and role-play are ready. To see them, send /class questions.")
_FAILED = N_("Sorry, I couldn't write questions on that passage. To try again, send /class questions.")


async def questions(chat: Conversation, classroom: Classroom, argument: str) -> None:
    """Shows them if they are ready, and otherwise orders them."""
    _, db, now, teacher_id = chat.gettext, chat.services.database.pool, chat.services.now(), chat.learner.id
    draft, ready = await drafts.find(chat), await drafts.find(chat, SUGGESTED)
    if draft and ready and draft.text == ready.text and not (draft.is_set and draft.scene_id == ready.scene_id):
        await present(chat, ready, shows=True)
    elif chat.services.tutor.engines.model is None:
        chat.tell(_("No language model is set up here. You can paste your own questions after /class assign."))
    elif not (draft and (passage := await _passage(chat, classroom, draft))):
        chat.tell(_("First paste a passage after /class assign. Then I can write questions on it."))
    elif await authoring_counts.used(db, teacher_id, "draft", now) >= MAX_DRAFTS_A_DAY:
        chat.tell(fill(_("I can write {limit} scenes a day for you. Ask again tomorrow."), limit=MAX_DRAFTS_A_DAY))
    else:
        if not await authoring_counts.under_way(db, teacher_id, WRITE):
            request = Request(passage=clean(passage), level=classroom.level)
            chat.on_commit(lambda db: authoring_counts.add(db, teacher_id, "draft", now))
            chat.schedule(WRITE, request=request.model_dump(mode="json"), draft=draft.model_dump(mode="json"))
        chat.tell(_("✍️ I'm writing it now. That takes a minute or two, and I'll send it here."))


async def write(services: Services, errand: Errand) -> Effect | None:
    from tutor.authoring.drafter import draft  # a model's client is slow to load

    if (model := services.tutor.engines.model) is None:
        return partial(_finish, services, errand, None)
    try:
        scene = await draft(model.speaker, Request.model_validate(errand.details["request"]))
    except (DeclinedError, NoSoundDraftError, OverBudgetError, EngineError):
        return partial(_finish, services, errand, None)
    passage, scene_id = Draft.model_validate(errand.details["draft"]), work.own_scene_id()
    written = passage.but(written=scene.but(scene_id=scene_id), scene_id=scene_id, corrects="", is_set=False)
    return partial(_finish, services, errand, written)


async def _finish(services: Services, errand: Errand, written: Draft | None, db: Queries) -> None:
    if written:
        await drafts.store(db, errand.learner.id, written, services.now(), SUGGESTED)
    news = _READY if written else _FAILED
    await reach.send(db, [errand.learner.id], lambda language: rich(translator(language)(news)), services.now())


async def _passage(chat: Conversation, classroom: Classroom, draft: Draft) -> str:
    try:
        made = (await drafts.content_of(chat, draft.but(written=None), classroom.level)).made
    except NotHomeworkError:
        return ""
    return made.passage if made else ""


QUESTIONS = ClassAction("questions", questions, N_("Have questions written on the last passage"), ("出题",))
