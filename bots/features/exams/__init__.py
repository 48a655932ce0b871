"""`/exam`: a mock or one part of a speaking exam, its report, and a plan for the days before the real one."""

from bots.base.locales import N_
from bots.base.messages import Choice
from bots.base.rich_text import Rich, bold, fill, italic, lines, paragraphs
from bots.base.times import UnclearError
from bots.chat import activity
from bots.chat.command import Command, Takes
from bots.chat.conversation import Conversation, OpenScene
from bots.chat.events import SceneFinished, TurnEnded
from bots.chat.exam_plan import command_for
from bots.chat.feature import Feature, on
from bots.chat.presenting.monologues import part_name
from bots.chat.requests import requests_of
from bots.features.exams import calendar, orders, preparation, tries
from scenarios.schema import Exam, Scene
from storage.learner import exam_tries
from tutor.exams.formats import FORMATS, WHOLE, drill_of


async def exam(chat: Conversation, argument: str) -> None:
    _ = chat.gettext
    try:
        order = await orders.read(chat, argument)
    except UnclearError as error:
        chat.tell(lines(error.say(chat.language), _(calendar.HOW_TO_SET)))
        chat.expect("exam", orders.exam_meant(chat, argument) or "")
        return
    if order.drops_plan:
        calendar.drop(chat)
    elif order.exam and order.possible_days is not None:
        calendar.ask_day(chat, order.exam, order.possible_days)
    elif order.exam is None and (order.day or not await calendar.show(chat)):
        _offer_exams(chat, order)
    elif order.exam and order.day:
        await calendar.set_day(chat, order.exam, order.day)
    elif order.exam and order.part not in (WHOLE, *FORMATS[order.exam].parts):
        _offer_parts(chat, order.exam)
    elif chat.wish and chat.open and _is_at(chat.open, order):
        activity.last_line_again(chat, chat.open)
    elif order.exam and not orders.papers(chat, order.exam):
        chat.tell(_("I have no papers for that exam here."))
    elif order.exam:
        await _begin(chat, order.paper or await _next_paper(chat, order.exam, order.part), order.part)


def _is_at(open_scene: OpenScene, order: orders.Order) -> bool:
    """As when the answer that came with a wish for the next part has just led there."""
    scene, lesson = open_scene.scene, open_scene.lesson
    if scene.exam is None or scene.exam is not order.exam:
        return False
    begun = {stage.part for stage in scene.stages if stage.id in lesson.outcomes}
    return order.part not in begun and scene.stage(lesson.step).part == order.part


def _offer_exams(chat: Conversation, order: orders.Order) -> None:
    _ = chat.gettext
    choices = tuple(
        (
            Choice(
                label=each.title.say(chat.language),
                command=f"{command_for(name, order.part)} {order.day or ''}".strip(),
            ),
        )
        for name, each in FORMATS.items()
    )
    chat.tell(lines(_("Which exam are you preparing for?"), None if order.day else _(calendar.HOW_TO_SET)), choices)


def _offer_parts(chat: Conversation, exam: Exam) -> None:
    _, known = chat.gettext, FORMATS[exam]
    choices = tuple(
        (Choice(label=part.title.say(chat.language), command=command_for(exam, at)),)
        for at, part in known.parts.items()
    )
    chat.tell(
        fill(_("{exam} has {count} parts. Which one?"), exam=known.title.say(chat.language), count=len(choices)),
        choices,
    )


async def _next_paper(chat: Conversation, exam: Exam, part: int) -> str:
    """One that they have not seen; failing that, one in which this part is new; failing that, the longest ago."""
    done = await exam_tries.latest(chat.services.database.pool, chat.learner.id, exam)
    seen = {each.paper: at for at, each in enumerate(done, 1)}
    this_part = {each.paper: at for at, each in enumerate(done, 1) if each.part == part}
    return min(orders.papers(chat, exam), key=lambda paper: (this_part.get(paper, 0), seen.get(paper, 0), paper))


async def _begin(chat: Conversation, paper_id: str, part: int) -> None:
    paper = chat.services.catalogue.scenes[paper_id]
    scene = drill_of(paper, part)
    if await activity.make_way(chat, scene, command_for(paper_id, part), ask_first=activity.may_be_old_tap(chat)):
        await activity.begin(chat, scene, scene.level, opening=_opening(chat, scene, part))


def _opening(chat: Conversation, scene: Scene, part: int) -> Rich:
    _, language = chat.gettext, chat.language
    parts = (part_name(scene, each, language) for each in dict.fromkeys(stage.part for stage in scene.stages))
    one_part = fill(
        _("To practise one part alone, give its number: {command}"), command=command_for(scene.exam or "", 2)
    )
    return paragraphs(
        lines(
            fill(_("📝 {title} · about {minutes} min"), title=bold(scene.title.say(language)), minutes=scene.minutes),
            None if part else lines(*parts, one_part),
        ),
        italic(
            _(
                "As in the real test, there are no hints or corrections until the end, and then you get a report. "
                "Answer in voice notes if you can: typed answers can't be judged for fluency or pronunciation."
            )
        ),
    )


FEATURE = Feature(
    commands=(
        Command(
            "exam", exam, N_("Take a mock speaking exam: IELTS, CET-4, CET-6 or zhongkao"), ("模考", "考试"), Takes.WORD
        ),
    ),
    requests=requests_of(__name__),
    spotters={"exam": orders.names_an_exam},
    listeners=(on(SceneFinished, tries.report), on(TurnEnded, preparation.watch)),
    errands={preparation.TIME_UP: preparation.call_time},
)
