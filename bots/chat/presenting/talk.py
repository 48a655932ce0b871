"""What the tutor says about a free talk, beside the partner's own lines."""

from bots.base.locales import N_, translator
from bots.base.rich_text import Rich, fill, italic
from scenarios.terms import Language, Level
from tutor.lesson.messages import Aside, Summary, Topic
from tutor.lesson.state import Lesson

_ASIDES = {
    Topic.NO_HELP: N_(
        "This is a test, so I can't help, give a score or take an answer back until the end, "
        "when we'll go through it all. Have a try, or send /repeat, /skip or /end."
    ),
    Topic.SAME_WORDS: N_("Of course. In a test, I can only say it again in the same words."),
    Topic.UNCLEAR_NOTE: N_(
        "Good try! I didn't quite catch that, so it doesn't count. Please say it once more, close to the phone."
    ),
    Topic.NO_TRY: N_("That doesn't seem to be about this one, so I haven't counted it. Stuck? Send /hint or /skip."),
    Topic.NOT_THE_TEXT: N_(
        "This step is for reading the text above aloud. To pass it, send /skip. "
        "For a role-play instead, send /scenes, or /end to stop."
    ),
    Topic.NO_NEED_TO_TYPE: N_("No need to type the others. Read them through, and I'll ask you for them:"),
    Topic.ENGLISH_ONLY: N_("Try it in English. A few words will do, or send /skip."),
    Topic.WRAP_UP: N_("⏱ We've had a good long talk. Go on as long as you like, or say goodbye for your summary."),
    Topic.NO_QUESTIONS: N_(
        "I have no questions on that subject, but you can still tell me about it. "
        "I do have some on food, school, work, games, travel and more: try /talk travel, or /scenes for a role-play."
    ),
}


def aside(message: Aside, language: Language) -> Rich:
    return italic(translator(language)(_ASIDES[message.topic]))


def starter(lesson: Lesson) -> Rich:
    """Under the question, for a beginner and for anyone who has just needed help."""
    question = lesson.talk.question
    is_wanted = lesson.talk.stuck or lesson.supported or lesson.level is Level.A1
    return italic(f"💡 {question.starter.en}") if question and is_wanted else ()


def amount_said(result: Summary, language: Language) -> Rich:
    _ = translator(language)
    said = _("Your messages in English: {messages}. Words: {words}.")
    return fill(said, messages=result.output.messages, words=result.output.words) if result.output.messages else ()
