"""Help for someone who is stuck."""

from bots.base.locales import N_, translator
from bots.base.rich_text import Rich, bold, fill, join, lines
from bots.chat.presenting.scene import glossed
from scenarios.terms import Language, Text
from tutor.lesson.assessment import Failure, WordHelp
from tutor.lesson.messages import Coaching, Explanation, Hint, InEnglish, MovedOn

_DIAGNOSES = {
    Failure.MISUNDERSTOOD: N_("That doesn't seem to be what they asked."),
    Failure.INCOMPLETE: N_("You're on the right track, but something is still missing."),
    Failure.LANGUAGE: N_("The meaning didn't come through, so keep it short and simple."),
    Failure.OFF_TOPIC: N_("That didn't seem to fit this part of the scene."),
}


def hint(message: Hint, language: Language) -> Rich:
    _ = translator(language)
    asked = message.asked
    answer, starter, keywords = message.model_answer, message.starter, join(", ", map(bold, message.keywords))
    return fill(
        "💡 {hint}",
        hint=lines(
            _(_DIAGNOSES[message.failure]) if message.failure else None,
            _goal(message.goal, language),
            fill(_("They said: {line}"), line=asked.zh) if asked and asked.zh and language == "zh" else None,
            fill(_("Start like this: {starter}"), starter=bold(starter.en)) if starter else None,
            keywords and fill(_("Words you can use: {words}"), words=keywords),
            fill(_("You could say: {answer}"), answer=_with_meaning(answer, language)) if answer else None,
            None if answer or starter else _("Send /hint again for more help."),
        ),
    )


def in_english(message: InEnglish, language: Language) -> Rich:
    _ = translator(language)
    if message.phrase:
        given = fill(_("💡 “{phrase}” in English: {english}"), phrase=message.phrase, english=bold(message.english))
    else:
        given = fill(_("💡 In English, you could say: {english}"), english=bold(message.english))
    return given if message.in_passing else lines(given, _("Now you try it."))


def word_help(message: WordHelp, language: Language) -> Rich:
    _ = translator(language)
    known = (fill("{chinese} {english}", chinese=word, english=bold(said)) for word, said in message.words.items())
    words = join(" · ", known)
    if not (message.words or message.example or message.starter):
        return fill(_("💡 I don't know the English for that word. Describe it, or use another one."))
    if message.in_passing or not (message.example or message.starter):
        return lines(fill("💡 {words}", words=words), None if message.in_passing else _("Now say it all in English."))
    opening = fill(_("💡 These words may help: {words}"), words=words) if words else None
    if message.example:
        near = fill(_("This is close to what you said: {answer}"), answer=_with_meaning(message.example, "zh"))
        return lines(opening, near, _("Now you try it."))
    return lines(
        opening or _("💡 Sorry, I can't put that into English."),
        fill(_("Start like this: {starter}"), starter=bold(message.starter or "")),
        _("Now try it in English. A few words will do."),
    )


def explanation(message: Explanation, language: Language, reads_chinese: bool) -> Rich:
    _ = translator(language)
    glosses = ", ".join(glossed(word, gloss, "zh") for word, gloss in message.glosses.items())
    return lines(
        f"🔎 {message.line}",
        message.chinese if reads_chinese else None,
        message.simpler and fill(_("More simply: {line}"), line=bold(message.simpler)),
        fill(_("Key words: {words}"), words=glosses) if glosses and reads_chinese else None,
        _goal(message.goal, language),
        _("If you read Chinese, /translate gives a translation.") if message.chinese and not reads_chinese else None,
    )


def coaching(message: Coaching, language: Language) -> Rich:
    _ = translator(language)
    return lines(
        bold(_("🧑‍🏫 Let's step out of the scene for a moment.")),
        _(_DIAGNOSES[message.failure]),
        _goal(message.goal, language),
        fill(_("Say this after me: {answer}"), answer=_with_meaning(message.model_answer, language)),
        _("Or send /skip to move on. Now, back to the scene."),
    )


def moved_on(message: MovedOn, language: Language) -> Rich:
    _ = translator(language)
    answer = _with_meaning(message.model_answer, language)
    return fill(_("⏭ Let's move on. Next time, you could say: {answer}"), answer=answer)


def _goal(goal: Text | None, language: Language) -> Rich:
    _ = translator(language)
    return fill(_("Your goal: {goal}"), goal=goal.say(language)) if goal else ()


def _with_meaning(sentence: Text, language: Language) -> Rich:
    return lines(bold(sentence.en), sentence.zh if language == "zh" else None)
