"""Shows a draft as pupils will get it, and sets it once the teacher says yes."""

from collections.abc import Iterator
from itertools import accumulate

from bots.base.messages import Choice, VoiceReply
from bots.base.rich_text import Rich, bold, fill, italic, lines, paragraphs
from bots.base.times import UnclearError
from bots.chat.conversation import Conversation
from bots.chat.dialogue import CANCEL, agreed
from bots.features.classroom import work
from bots.features.classroom.commands import drafts
from bots.features.classroom.commands.changes import HOW_TO_UNDO
from bots.features.classroom.commands.drafts import Content, Draft
from bots.features.classroom.commands.pieces import change_piece
from bots.features.classroom.commands.terms import describe, read_terms
from bots.features.classroom.feedback import keeping
from bots.features.classroom.members import class_command
from scenarios.schema import Scene, StageKind
from storage.classroom import class_people, invitations
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Terms
from storage.db.database import Queries
from tutor.authoring.homework import EXERCISES, Exercise, outline

DRAFT = "draft"
"""The action behind every answer to a preview."""
_BYTES_SHOWN = 3000
"""With its audio and its question, that is all that WeChat lets us send."""
_ALOUD = (Exercise.READ, Exercise.RECITE, Exercise.PART)

Plan = list[tuple[Classroom, Terms]]


def show(chat: Conversation, content: Content, *, in_full: bool = False) -> None:
    _, (scene, *more) = chat.gettext, content.scenes
    if more:
        chat.tell(lines(*(f"{at}. {_heading(chat, each)}" for at, each in enumerate(content.scenes, 1))))
        return
    tasks = outline(scene, chat.language)
    shown = tasks if in_full else _as_many_as_fit(tasks)
    cut = italic(_("To see every task, send: all")) if shown != tasks else None
    notes = (f"ℹ️ {each.say(chat.language)}" for each in (content.made.notes if content.made else ()))
    setting = None if content.made else scene.setting.say(chat.language)
    text = paragraphs(lines(bold(_heading(chat, scene)), setting), *shown, cut, lines(*notes))
    chat.tell(text, voice=None if in_full else _first_sound(scene), by_model=content.by_model)


async def ask(chat: Conversation, chosen: list[Classroom], draft: Draft, content: Content) -> None:
    """Or, if this message is the yes, does it. Raises UnclearError if its terms cannot be had."""
    _, db, first = chat.gettext, chat.services.database.pool, chosen[0]
    if draft.corrects and (piece := await invitations.by_code(db, draft.corrects)):
        [(_class, terms)] = await _plan(chat, [first], draft, piece.terms)
        if await change_piece(chat, first, piece, DRAFT, scene=content.scenes[0], terms=terms):
            drafts.keep(chat, draft.but(is_set=True))
        return
    is_aloud = content.made is not None and content.made.exercise in _ALOUD
    plan = await _plan(chat, chosen, draft, Terms(needs_speech=is_aloud))
    for classroom, terms in plan:
        if objection := await work.objection(db, classroom, terms, chat.services.now()):
            raise UnclearError(objection, "")
    titles = bold(" · ".join(each.title.say(chat.language) for each in content.scenes))
    each_class = paragraphs(*[lines(bold(each.name), await describe(chat, each, terms)) for each, terms in plan])
    how = _("Or tell me what to change, such as: send now, due Friday 9pm, typing allowed, only for Ann, all classes.")
    question = paragraphs(fill(_("Set “{title}”?"), title=titles), each_class, how)
    yes, no = Choice(label=_("✅ Set it"), command=class_command(first, DRAFT)), Choice(label=_("No"), command=CANCEL)
    if agreed(chat, question, yes, no, others=list(_other_ways(chat, first, content))):
        _set(chat, plan, content, lines(fill(_("✅ “{title}” is set."), title=titles), each_class))
        drafts.keep(chat, draft.but(is_set=True))


async def _plan(chat: Conversation, chosen: list[Classroom], draft: Draft, usual: Terms) -> Plan:
    """Pupils are looked for in all the classes, and a class with none of them gets nothing."""
    db, now = chat.services.database.pool, chat.services.now()
    members = {each.id: await class_people.members(db, each.id) for each in chosen}
    everyone, plan = [member for each in members.values() for member in each], []
    for classroom in chosen:
        terms = usual
        for said in draft.terms:
            terms = read_terms(said, classroom, everyone, now, terms)
        if terms.pupils is None:
            plan.append((classroom, terms))
        elif pupils := terms.pupils & {each.learner_id for each in members[classroom.id]}:
            plan.append((classroom, terms.but(pupils=pupils)))
    return plan


def _set(chat: Conversation, plan: Plan, content: Content, done: Rich) -> None:
    _, now, first = chat.gettext, chat.services.now(), plan[0][0]
    pieces = [(each, terms, scene, work.fresh_code()) for each, terms in plan for scene in content.scenes]

    async def store(db: Queries) -> None:
        for classroom, terms, scene, code in sorted(pieces, key=lambda each: each[0].id):  # the order of their locks
            await work.assign(db, classroom.id, scene, terms, now, code=code, turn=chat.claim)

    chat.on_commit(store)
    choices = [
        Choice(
            label=_("📣 Send it to {name} now").format(name=classroom.name),
            command=class_command(classroom, f"send {code if len(content.scenes) == 1 else ''}"),
        )
        for classroom, terms, scene, code in pieces
        if terms.send_at is None and scene is content.scenes[0]
    ]
    if content.made and content.made.passage and chat.services.tutor.engines.model:
        choices.append(Choice(label=_("✨ Add questions and a role-play"), command=class_command(first, "questions")))
    keeping.offer(chat, next((each for each, _terms in plan if each.keeps_recordings is None), first))
    chat.tell(paragraphs(done, _(HOW_TO_UNDO)), tuple((each,) for each in choices))


def _other_ways(chat: Conversation, classroom: Classroom, content: Content) -> Iterator[Choice]:
    for each in content.made.others if content.made else ():
        label = chat.gettext("Make it: {exercise}").format(exercise=EXERCISES[each].say(chat.language))
        yield Choice(label=label, command=class_command(classroom, f"{DRAFT} {EXERCISES[each].en}"))


def _heading(chat: Conversation, scene: Scene) -> str:
    heading = chat.gettext("{title} · tasks: {count} · about {minutes} min")
    return heading.format(title=scene.title.say(chat.language), count=len(scene.stages), minutes=scene.minutes)


def _as_many_as_fit(tasks: list[str]) -> list[str]:
    """With the last, which shows that the paste came whole."""
    fitting = sum(size <= _BYTES_SHOWN for size in accumulate(len(each.encode()) for each in tasks))
    return tasks if fitting >= len(tasks) - 2 else [*tasks[: max(fitting - 1, 1)], "…", tasks[-1]]


def _first_sound(scene: Scene) -> VoiceReply | None:
    stage = scene.stages[0]
    text = stage.passage[0].en if stage.passage else stage.line(scene.level).en
    voice = VoiceReply(text=text, level=scene.level, voice=scene.roles.agent.voice, asked_for=True)
    return voice if stage.kind is not StageKind.ASK and scene.plays(stage) else None
