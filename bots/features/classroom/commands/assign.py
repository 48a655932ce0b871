"""`/class assign`: a paste or a scene's name becomes a draft, which the teacher's next messages change."""

import asyncio
import re
from datetime import timedelta

from bots.base.locales import N_
from bots.base.messages import Choice, Form
from bots.base.rich_text import bold, fill, lines, paragraphs
from bots.base.times import UnclearError
from bots.chat import dialogue, requests
from bots.chat.catalogue import class_catalogue
from bots.chat.command import Reads, parse
from bots.chat.conversation import Conversation
from bots.chat.question import Confirmation, Entry, Question, read_question
from bots.features.classroom import work
from bots.features.classroom.commands import drafts, preview
from bots.features.classroom.commands.action import ClassAction, expect_for, split_reference
from bots.features.classroom.commands.drafts import Draft
from bots.features.classroom.commands.instructions import Listener, is_a_term, is_pasted
from bots.features.classroom.commands.preview import DRAFT
from bots.features.classroom.commands.roster import take_pasted_roster
from bots.features.classroom.members import class_command
from scenarios.terms import Level, bare
from storage.classroom import class_people, classes, invitations
from storage.classroom.classes import Classroom
from tutor.authoring.homework import EXERCISES, NotHomeworkError
from tutor.text.words import plain

_ONE_PASTE = timedelta(seconds=3)
"""Nobody pastes twice in this time, but a platform that cuts a long paste into several messages does."""
_SET_WORK = re.compile(
    r"(?:请|帮我|我[要想])?再?(?:给[^\s,，。]{1,20})?布置(?![了错的过]|下去)"
    r"|(?:朗读|背诵|单词|口语|(?:今[天日晚]|明天|周末)的?(?:口语|英语|朗读)?)作业 ?(?:[:：\n]|[,，].*\n)"
    r"|请?(?:朗读|背诵|跟读).{0,6}(?:课文|短文|对话|单词|句子).*\n"
    r"|(?:please )?(?:assign|(?:set )?homework)\b[^\n:.?]{0,60}[:\n]",
    re.IGNORECASE,
)
_SEND_IT = re.compile(r"(?:/?(?:class|班级) ?)?(?:send(?: it)?|发送|发吧|发出去|立即发送)\W*", re.IGNORECASE)
_ADD, _REPLACE, _AGAIN = "+", "=", "?"
_SHOW_ALL = ("all", "全部")
_NAME_AND_TERMS = re.compile(r"(.{1,80}?)[, ]+((?:due|send|only for|for|voice) .+)")


async def assign(chat: Conversation, classroom: Classroom, argument: str) -> None:
    await _take_text(chat, Draft(class_ids=(classroom.id,), scene_id=work.own_scene_id()), argument)


async def rewrite(chat: Conversation, classroom: Classroom, argument: str) -> None:
    """For `/class correct`: a piece's code, and then its new text. It stays the exercise that it was."""
    code, _, text = argument.partition(" ")
    piece = await invitations.by_code(chat.services.database.pool, code)
    if not piece or piece.class_id != classroom.id:
        await dialogue.run(chat, "class", f"#{classroom.id} work")
        return
    is_pasted_work = piece.scene_id.startswith(work.OWN_PREFIX)
    draft = Draft(
        class_ids=(classroom.id,),
        scene_id=piece.scene_id if is_pasted_work else work.own_scene_id(),
        exercise=next((each for each, name in EXERCISES.items() if piece.title.en.startswith(f"{name.en}: ")), None),
        corrects=piece.code,
    )
    await _take_text(chat, draft, text)


async def carry_on(chat: Conversation, classroom: Classroom, argument: str) -> None:
    """An answer to a preview: a yes, an instruction, or more text."""
    draft = await drafts.find(chat)
    if draft is None or draft.is_set:
        chat.tell(chat.gettext("No work is waiting for your yes. Set some with /class assign."))
    elif not (draft.text or draft.written):
        await _take_text(chat, draft, argument)
    elif argument in (_ADD, _REPLACE) and draft.undecided:
        await _take_text(chat, draft.but(text=draft.text if argument == _ADD else ""), draft.undecided)
    elif argument in ("", _ADD, _REPLACE, _AGAIN) or bare(argument) in _SHOW_ALL:
        await present(chat, draft, shows=bool(argument), in_full=bare(argument) in _SHOW_ALL)
    elif (
        draft.pasted_at and chat.claim.received_at - draft.pasted_at < _ONE_PASTE and chat.incoming.form is not Form.TAP
    ):
        await _take_text(chat, draft, argument)
    elif not draft.written and drafts.scenes_called(argument, await class_catalogue(chat.services, classroom.id)):
        await present(chat, draft.but(text=argument, exercise=None), shows=True)
    else:
        await _take_remark(chat, draft, argument)


async def take_message(chat: Conversation) -> bool:
    """Words after a preview, which may be long or look like a command, and plain words that set work."""
    incoming = chat.incoming
    text = plain(incoming.in_full or incoming.text or incoming.unread).strip()
    lapsed = None if chat.asked or chat.open else _drafting_for(read_question(chat.thread.question))
    if lapsed and dialogue.is_yes(text):  # a long preview may take longer to check than a question stays open
        await CARRY_ON.run_for(chat, lapsed, "")
        return True
    if incoming.form not in (Form.TEXT, Form.TOO_LONG) or dialogue.picked(chat, text):
        return False
    call = parse(text, chat.commands.values(), in_scene=True)
    is_playing = chat.open and not (chat.open.scene.is_free and "\n" in text)
    is_free = not (call or is_playing or _awaits_text(chat.asked, text))
    if is_free and await take_pasted_roster(chat, text):
        return True
    if class_id := _drafting_for(chat.asked):
        text = "send now" if _SEND_IT.fullmatch(text) else text  # which would otherwise send something else
        if text != "send now" and await _is_another_request(chat, class_id, text, is_command=call is not None):
            return False
        await CARRY_ON.run_for(chat, class_id, text)
        return True
    if not is_free or not _SET_WORK.match(text):
        return False
    if not await classes.taught_by(chat.services.database.pool, chat.learner.id):
        return False
    await ASSIGN.run_for(chat, None, text)
    return True


async def present(chat: Conversation, draft: Draft, *, shows: bool, in_full: bool = False) -> None:
    """Its question, after the work itself if it `shows` that. Whatever goes wrong, the draft is kept."""
    taught = {each.id: each for each in await classes.taught_by(chat.services.database.pool, chat.learner.id)}
    chosen = [taught[each] for each in draft.class_ids if each in taught] or [next(iter(taught.values()))]
    drafts.keep(chat, draft := draft.but(class_ids=tuple(each.id for each in chosen), undecided=""))
    if not (draft.text or draft.written):
        _ask_for_text(chat, chosen[0])
        return
    try:
        content = await drafts.content_of(chat, draft, chosen[0].level)
        if shows:
            preview.show(chat, content, in_full=in_full)
            if content.made:
                await _offer_scenes(chat, chosen[0], draft)
        await preview.ask(chat, chosen, draft, content)
    except NotHomeworkError as error:
        if not await _offer_scenes(chat, chosen[0], draft):
            chat.tell(error.cause.say(chat.language), _not_now(chat))
        drafts.keep(chat, draft.but(text=""))
        expect_for(chat, chosen[0], DRAFT)
    except UnclearError as error:
        # No yes is asked for yet: without these terms, work for two pupils would go to all.
        again = chat.gettext("I've kept the work. Tell me its terms again, or send: as usual")
        chat.tell(lines(f"⚠️ {error.say(chat.language)}", again), _not_now(chat))
        drafts.keep(chat, draft.but(terms=draft.terms[:-1]))
        expect_for(chat, chosen[0], DRAFT)


async def _take_text(chat: Conversation, draft: Draft, message: str) -> None:
    """Adds it to the draft's text, but for the instructions at its ends."""
    listener = await _listener(chat, draft)
    named = _NAME_AND_TERMS.fullmatch(message)
    if named and drafts.scenes_called(named[1], await class_catalogue(chat.services, draft.class_ids[0])):
        said, text = [named[2]], named[1]
    else:
        said, text = await asyncio.to_thread(listener.split, message)
    draft, whole = draft.told(listener.sort("\n".join(said))), f"{draft.text}\n{text}".strip()
    await present(chat, draft.but(text=whole, pasted_at=chat.claim.received_at), shows=True)


async def _take_remark(chat: Conversation, draft: Draft, remark: str) -> None:
    try:
        told = draft.told(await asyncio.to_thread((await _listener(chat, draft)).read, remark))
    except UnclearError as error:
        if is_pasted(remark) and not draft.written:
            _ask_what_it_is(chat, draft.but(undecided=remark))
            return
        chat.tell(f"⚠️ {error.say(chat.language)}")
        told = draft
    if told.exercise != draft.exercise:
        try:
            await drafts.content_of(chat, told, Level.A2)
        except NotHomeworkError as error:
            chat.tell(f"⚠️ {error.cause.say(chat.language)}")
            told = told.but(exercise=draft.exercise)
    await present(chat, told, shows=told.exercise != draft.exercise)


async def _is_another_request(chat: Conversation, class_id: int, text: str, *, is_command: bool) -> bool:
    if text.startswith(("/", "班级", "布置作业")):
        return True
    if "\n" in text or is_a_term(text) or chat.incoming.form is Form.TOO_LONG or bare(text) in _SHOW_ALL:
        return False
    draft = await drafts.find(chat) or Draft(class_ids=(class_id,), scene_id="")
    if not draft.text and (is_pasted(text) or await drafts.maybe_meant(chat, draft.but(text=text))):
        return False
    try:
        await asyncio.to_thread((await _listener(chat, draft)).read, text)
    except UnclearError:
        return is_command or await requests.wish_in_form(chat, text) is not None
    return False


def _awaits_text(asked: Question | None, text: str) -> bool:
    """Several lines are no answer to the questions that follow a new class."""
    if not isinstance(asked, Entry):
        return False
    return not ("\n" in text and asked.command == "class" and split_reference(asked.argument)[1] in ("setup", "time"))


def _drafting_for(asked: Question | None) -> int | None:
    """The class of the draft that this question is about."""
    match asked:
        case Confirmation(yes=command) if command.startswith("/class "):
            class_id, action = split_reference(command.removeprefix("/class "))
        case Entry(command="class", argument=argument):
            class_id, action = split_reference(argument)
        case _:
            return None
    return class_id if action == DRAFT else None


async def _listener(chat: Conversation, draft: Draft) -> Listener:
    db = chat.services.database.pool
    taught = await classes.taught_by(db, chat.learner.id)
    members = {each.id: await class_people.members(db, each.id) for each in taught}
    chosen = tuple(each for each in draft.class_ids if each in members) or tuple(members)[:1]
    return Listener(
        [each for each in taught if not draft.corrects or each.id in chosen], members, chosen, chat.services.now()
    )


def _ask_for_text(chat: Conversation, classroom: Classroom) -> None:
    _ = chat.gettext
    question = paragraphs(
        fill(_("📝 What shall {name} practise?"), name=bold(classroom.name)),
        _(
            "Paste a passage, a dialogue, a word list or questions, just as they are in Word or a PDF. "
            "Or send the name of a scene, a course's unit or an exam."
        ),
    )
    chat.tell(question, _not_now(chat))
    expect_for(chat, classroom, DRAFT)


def _ask_what_it_is(chat: Conversation, draft: Draft) -> None:
    _, command = chat.gettext, f"/class #{draft.class_ids[0]} {DRAFT}"
    drafts.keep(chat, draft)
    ways = {_ADD: _("➕ Add it to the text"), _REPLACE: _("🔁 Use it instead"), _AGAIN: _("Neither")}
    choices = tuple((Choice(label=label, command=f"{command} {way}"),) for way, label in ways.items())
    chat.tell(_("Is that more of the same text, or does it replace it?"), choices)


async def _offer_scenes(chat: Conversation, classroom: Classroom, draft: Draft) -> bool:
    choices = tuple(
        (Choice(label=each.title.say(chat.language), command=class_command(classroom, f"{DRAFT} {each.scene_id}")),)
        for each in await drafts.maybe_meant(chat, draft)
    )
    if choices:
        chat.tell(chat.gettext("Do you mean one of these scenes?"), choices)
    return bool(choices)


def _not_now(chat: Conversation) -> tuple[tuple[Choice]]:
    return ((Choice(label=chat.gettext("Not now"), command=dialogue.CANCEL),),)


ASSIGN = ClassAction(
    "assign",
    assign,
    N_("Set a passage, words, questions or a scene"),
    ("作业", "布置作业", "布置", "homework"),
    Reads.VERBATIM,
    takes_value=True,
)
CARRY_ON = ClassAction(DRAFT, carry_on, words=("草稿",), reads=Reads.VERBATIM, takes_value=True)
ACTIONS = (ASSIGN, CARRY_ON, ClassAction("rewrite", rewrite, reads=Reads.VERBATIM, takes_value=True))
