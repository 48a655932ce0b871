"""Turns a turn's replies into the messages that its channel will be given."""

from functools import partial

from bots.base.messages import Choice, Kind, Outgoing, VoiceReply
from bots.base.rich_text import lines, rich
from bots.chat import dialogue
from bots.chat.command import Commands
from bots.chat.conversation import Conversation
from bots.chat.presenting.speech import unplayed
from bots.chat.question import Menu
from bots.chat.replies import Admission, BackToSummary, EndOfAside, Footnote, Foreword, NoNextStep, Reply, written_out
from scenarios.terms import Level, bare
from storage.learner.learners import Speed


def render(chat: Conversation, *, may_push: bool) -> list[Outgoing]:
    """The last choices offered join the open question, so that the next message can pick one."""
    messages = [_heard_or_shown(chat, each, may_push=may_push) for each in _arranged(chat.replies)]
    if chat.player and messages:
        messages[-1] = messages[-1].but(footer=lines(messages[-1].footer, f"👤 {chat.player}"))
    last = next((each for each in reversed(messages) if each.choices), None)
    if last and (chat.question or last.kind is not Kind.LINE):  # a line's own buttons name their moment instead
        chat.question = (chat.question or Menu(id=chat.claim.id)).but(picks=_by_name(last))
    if last and not chat.abilities.buttons:
        numbered = dialogue.numbers_are_picks(chat, chat.question)
        as_typed = partial(_in_chinese, chat.commands) if chat.language == "zh" else None
        write = partial(written_out, links=chat.abilities.links, as_typed=as_typed)
        messages = [write(each, numbered=numbered and each is last) for each in messages]
    return [_placed(chat, each.but(voice=_voice(chat, each.voice))) for each in messages]


def _arranged(replies: tuple[Reply, ...]) -> list[Outgoing]:
    messages: list[Outgoing] = []
    footnotes = [each.text for each in replies if isinstance(each, Footnote)]
    is_answered = any(isinstance(each, Outgoing) and each.kind is Kind.NOTICE for each in replies)
    for reply in replies:
        match reply:
            case Admission() if not is_answered:
                messages.append(reply.message)
                is_answered = True
            case Outgoing(kind=Kind.SUMMARY) if footnotes:
                messages.append(reply.but(footer=lines(*footnotes, reply.footer)))
            case Outgoing():
                messages.append(reply)
            case Foreword():
                messages.insert(0, Outgoing(kind=Kind.NOTICE, body=rich(reply.text)))
            case EndOfAside():
                messages = [each.but(choices=()) for each in messages]
            case NoNextStep():
                messages = [each.but(footer=(), choices=()) if each.kind is Kind.SUMMARY else each for each in messages]
            case BackToSummary():
                summaries = [each for each in messages if each.kind is Kind.SUMMARY]
                messages = [*(each.but(choices=()) for each in messages if each not in summaries), *summaries]
    return messages


def _by_name(reply: Outgoing) -> dict[str, str]:
    listed = enumerate((choice for row in reply.choices for choice in row), 1)
    names = ((name, each) for number, each in listed for name in (str(number), *_names(each.label)))
    return {bare(name): choice.command for name, choice in names if bare(name)}


def _names(label: str) -> list[str]:
    """“A1 · Just starting” goes by either half, but “A taxi ride · A1” not by its level."""
    first, *others = label.split("·")
    return [label, first, *(each for each in others if not any(map(str.isdigit, each)))]


def _in_chinese(commands: Commands, choice: Choice) -> str:
    """Its command by a Chinese word, preferring one that the label uses."""
    name, space, argument = choice.command.removeprefix("/").partition(" ")
    known = commands.get("scenes" if name == "scene" else name)  # the list's word also takes a scene's name
    if not (known and known.words):
        return choice.command
    return max(known.words, key=lambda word: word in choice.label) + space + argument


def _placed(chat: Conversation, reply: Outgoing) -> Outgoing:
    """With the stage that its scene is at after the turn."""
    if chat.open is None or reply.kind is Kind.SUMMARY:
        return reply
    return reply.but(scene=chat.open.scene.scene_id, stage=chat.open.lesson.step)


def _heard_or_shown(chat: Conversation, message: Outgoing, *, may_push: bool) -> Outgoing:
    voice, rations = message.voice, chat.abilities.rations
    if not (voice and voice.hidden):
        return message
    has_sound = chat.abilities.voice_format and chat.services.settings.scenetalk_synthesiser != "none"
    if has_sound and may_push and (rations is None or len(voice.notes) <= rations.per_turn):
        return message
    return message.but(body=lines(message.body, unplayed(voice, chat.language)), voice=None)


def _voice(chat: Conversation, voice: VoiceReply | None) -> VoiceReply | None:
    """If it is to be said aloud, at the learner's speed."""
    if not (voice and chat.abilities.voice_format and (voice.asked_for or voice.hidden or chat.hears_replies)):
        return None
    speed = chat.learner.choices.speed
    return voice.but(slow=voice.slow or speed is Speed.SLOW, level=Level.C1 if speed is Speed.FULL else voice.level)
