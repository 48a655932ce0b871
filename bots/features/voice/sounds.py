"""`/sounds`: a learner's weak sounds, each one's lesson, and its drill."""

import asyncio

from bots.base.locales import N_
from bots.base.messages import Choice, Choices, Form, Picture, VoiceReply
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs, rich
from bots.chat import hearing, next_steps
from bots.chat.command import Command, Takes, parse
from bots.chat.conversation import Conversation
from bots.chat.events import MessageAdmitted
from bots.chat.pooling import pool, teaching_language
from bots.chat.presenting import speech
from bots.chat.question import Entry
from bots.chat.state import Lifetime, Slot
from bots.features.voice import mouths
from scenarios.terms import Level, bare
from storage.chat import quotas
from storage.learner import sound_profiles
from tutor.speech import Heard, SpeechError
from tutor.speech.lessons import LESSONS, SoundLesson, lesson_called
from tutor.speech.minimal_pairs import PAIRS, Outcome, PairDrill, Try, judge_try

_DRILL = Slot("pair_drill", PairDrill, Lifetime.SCENE)
_CHECKED = Slot("sound_checks", int, Lifetime.CHAT)
_ANSWER = "answer"
# The scene's commands, and what each means in a drill.
_BORROWED = {"skip": "skip", "repeat": "again", "hint": "again", "end": "end", "stop": "end", "cancel": "end"}
_CHECKS = (
    "I think my mother and father have three very big bags.",
    "Please tell the little girl to sit and wait for the bus.",
    "We drove down the long road to visit a small village.",
    "She says these red shoes look good with that black hat.",
    "Thank you both for the nice birthday cake you made.",
    "His brother always leaves work at five on Thursdays.",
)
"""Between them, they have most of the hard sounds several times."""
_VERDICTS = {
    Outcome.GOOD: N_("✅ “{word}” was clear."),
    Outcome.NOT_YET: N_("🔁 The sound in “{word}” isn't there yet."),
    Outcome.RIVAL: N_("🔁 That sounded like “{rival}”, not “{word}”."),
    Outcome.UNSURE: N_("I couldn't tell for sure that time."),
    Outcome.SOMETHING_ELSE: N_("I couldn't pick out “{word}”. Say just that one word."),
    Outcome.NOT_CARRIED: N_(
        "This recording is too low in quality to carry that sound, so I won't judge it. "
        "Play your note and mine, and compare them."
    ),
    Outcome.UNSCORED: N_("I can't judge single words here, so compare what I heard with what you meant."),
}


async def sounds(chat: Conversation, argument: str) -> None:
    action, _space, rest = argument.partition(" ")
    if action == _ANSWER:
        await _answer(chat, rest)
    elif action == "drill" and (lesson := lesson_called(rest)):
        drill = PairDrill(key=lesson.key, seed=chat.claim.id, step=0 if await _can_play(chat) else PAIRS)
        _ask(chat, drill)
    elif action == "check":
        done = chat.state.get(_CHECKED) or 0
        chat.state.put(_CHECKED, done + 1)
        await chat.commands["say"].run(chat, _CHECKS[done % len(_CHECKS)])
    elif lesson := lesson_called(argument):
        await _teach(chat, lesson)
    else:
        await _overview(chat, is_unknown=bool(argument))


def is_check(text: str) -> bool:
    return text in _CHECKS


async def _overview(chat: Conversation, *, is_unknown: bool) -> None:
    _, language = chat.gettext, teaching_language(chat)
    profile = await sound_profiles.load(chat.services.database.pool, chat.learner.id)
    none_yet = _("I name a sound only once I've heard it go wrong in several words, and so far none has.")
    names = ", ".join(each.called[0] for each in LESSONS.values())
    text = paragraphs(
        _("I have no lesson by that name.") if is_unknown else None,
        speech.standing(profile, language),
        None if profile.weak else none_yet,
        fill(_("To learn any sound, send /sounds and one of these: {names}"), names=names),
    )
    own = [Choice(label=LESSONS[key].name.say(language), command=LESSONS[key].command) for key in profile.weak]
    check = Choice(label=_("🎤 Check my sounds"), command="/sounds check")
    chat.tell(text, tuple((each,) for each in (*own, check)))


async def _teach(chat: Conversation, lesson: SoundLesson) -> None:
    _, language = chat.gettext, teaching_language(chat)
    profile = await sound_profiles.load(chat.services.database.pool, chat.learner.id)
    own = profile.words_for(lesson.key) if lesson.key in profile.weak else ()
    text = paragraphs(
        lines(
            fill("👄 {name}", name=bold(lesson.name.say(language))),
            fill(_("Your words to work on: {words}"), words=bold(", ".join(own))) if own else None,
        ),
        lesson.how.say(language),
        lines(_("Listen for the difference:"), *(" – ".join(pair) for pair in lesson.pairs)),
    )
    drawn = await asyncio.to_thread(mouths.draw, lesson.key, language) if chat.abilities.pictures else None
    model = _model(*own, *(word for pair in lesson.pairs for word in pair)).but(slow=True, authored=not own)
    start = Choice(label=_("🎧 Start the drill"), command=f"/sounds drill {lesson.called[0]}")
    chat.tell(text, ((start,),), voice=model, picture=Picture(content=drawn) if drawn else None)


async def _can_play(chat: Conversation) -> bool:
    services, abilities = chat.services, chat.abilities
    has_sound = abilities.voice_format is not None and services.settings.scenetalk_synthesiser != "none"
    return has_sound and (not abilities.rations or await quotas.may_push(services.database.pool, chat.channel.name))


def _model(*said: str) -> VoiceReply:
    return VoiceReply.to_copy(*said, level=Level.A2).but(authored=True)


def _ask(chat: Conversation, drill: PairDrill, preface: Rich | str = "") -> None:
    _ = chat.gettext
    if drill.is_over:
        _finish(chat, drill, preface)
        return
    place, voice = f"{drill.step % PAIRS + 1}/{PAIRS}", _model(drill.word)
    options = {_("⏭ Skip"): "/skip", _("⏹ Stop"): "/end"}
    if drill.is_listening:
        first, second = sorted(drill.pair)
        question = fill(
            _("🎧 {place} Which do you hear: {first} or {second}?"), place=place, first=first, second=second
        )
        options, voice = {first: first, second: second, _("⏹ Stop"): "/end"}, voice.but(hidden=True)
    else:
        question = fill(_("🗣 {place} Say this in a voice note: {word}"), place=place, word=bold(drill.word))
    chat.state.put(_DRILL, drill)
    chat.expect("sounds", _ANSWER)
    moment = chat.question.moment if chat.question else None
    row = (Choice(label=label, command=f"/sounds {_ANSWER} {said}", moment=moment) for label, said in options.items())
    chat.tell(paragraphs(preface, question), (tuple(row),), voice=voice)


def _finish(chat: Conversation, drill: PairDrill, preface: Rich | str = "") -> None:
    _ = chat.gettext
    chat.state.take(_DRILL)
    heard = fill(_("Told apart: {count} of {total}"), count=drill.heard_right, total=drill.heard)
    said = fill(_("Said clearly: {count} of {total}"), count=drill.said_right, total=drill.judged)
    title = fill("🏁 {name}", name=bold(drill.lesson.name.say(teaching_language(chat))))
    again = Choice(label=_("🔁 Try again"), command=f"/sounds drill {drill.lesson.called[0]}")
    choices: Choices = ((again, next_steps.onward(chat)),)
    chat.tell(
        paragraphs(preface, lines(title, heard if drill.heard else None, said if drill.judged else None)), choices
    )


async def _answer(chat: Conversation, text: str) -> None:
    _ = chat.gettext
    if (drill := _in_hand(chat)) is None:
        await _overview(chat, is_unknown=False)
        return
    action, word = _borrowed(chat, text), bare(text)
    if action == "end":
        _finish(chat, drill)
    elif action:
        _ask(chat, drill.moved_on() if action == "skip" else drill)
    elif not drill.is_listening:
        _ask(chat, drill, _("I need to hear this one clearly. Send a voice note, or /skip."))
    elif picked := next((each for each in drill.pair if bare(each) == word), None):
        verdict = _("✅ Yes, it was “{word}”.") if picked == drill.word else _("❌ It was “{word}”.")
        _ask(chat, drill.after_hearing(picked), fill(verdict, word=drill.word))
    else:
        _ask(chat, drill, _("Pick one of the two words, or send /end to leave the drill."))


async def _judge(chat: Conversation, drill: PairDrill, heard: Heard) -> None:
    _ = chat.gettext
    try:
        appraisal = await chat.services.speech.appraise(heard, drill.word)
    except SpeechError:
        appraisal = None
    made = await asyncio.to_thread(judge_try, drill, heard.transcript, appraisal)
    news = await pool(chat, drill.observed(made))
    after = drill.after_saying(made)
    needs_tip = made.outcome in (Outcome.NOT_YET, Outcome.RIVAL) and drill.first is None
    verdict = lines(
        fill(_(_VERDICTS[made.outcome]), word=drill.word, rival=drill.pair[1]),
        _compared(chat, made, drill.first),
        f"💡 {drill.lesson.how.say(teaching_language(chat))}" if needs_tip else None,
    )
    _ask(chat, after, paragraphs(verdict, news))


def _compared(chat: Conversation, made: Try, first: float | None) -> Rich:
    _ = chat.gettext
    if first is None or made.score is None:
        return ()
    if made.is_better_than(first):
        return rich(_("📈 Better than your first try!"))
    return rich(_("I can't be sure that it's better than your first try."))


async def intercept(chat: Conversation) -> bool:
    """Takes voice notes and the scene's commands. Typed answers come by way of the router."""
    incoming = chat.incoming
    if (drill := _in_hand(chat)) is None:
        return False
    if incoming.form is Form.VOICE:
        if (said := await hearing.take_note(chat)) and chat.heard:
            is_try = not (drill.is_listening or _borrowed(chat, said.text))
            await (_judge(chat, drill, chat.heard) if is_try else _answer(chat, said.text))
        return True
    if incoming.form in (Form.TEXT, Form.TAP) and incoming.moment is None and _borrowed(chat, incoming.text):
        await _answer(chat, incoming.text)
        return True
    return False


async def lapse(chat: Conversation, admitted: MessageAdmitted) -> None:
    """Someone who comes back later is not answering the drill."""
    if chat.is_returning and _in_hand(chat) and chat.incoming.form is not Form.TAP:
        chat.asked = None


def _in_hand(chat: Conversation) -> PairDrill | None:
    return chat.state.get(_DRILL) if isinstance(chat.asked, Entry) and chat.asked.command == "sounds" else None


def _borrowed(chat: Conversation, text: str) -> str | None:
    call = parse(text, chat.commands.values(), in_scene=True)
    return _BORROWED.get(call.name if call else bare(text))


COMMAND = Command(
    "sounds",
    sounds,
    N_("Work on the sounds that you find hard"),
    ("练音", "正音"),
    Takes.WORD,
    helps=True,
    ask_again=lambda chat: _answer(chat, "/repeat"),
)
