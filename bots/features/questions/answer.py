"""An answer that needs no model, and the pieces that such answers share."""

from collections.abc import Iterable
from dataclasses import dataclass

from bots.base.locales import translator
from bots.base.messages import Choices
from bots.base.rich_text import Rich, fill, italic, lines
from bots.chat import preferences
from bots.chat.conversation import Conversation
from scenarios.terms import Language, Text
from tutor.engines.meter import current_meter
from tutor.questions.exchange import Subject, View
from tutor.questions.notes import Note
from tutor.questions.plain_questions import length_of
from tutor.questions.queries import Query

_LONGEST_BARE = 9


@dataclass(frozen=True)
class Answer:
    body: Rich
    subject: Subject | None = None
    """If it is about more than the question named."""
    aloud: str | None = None
    choices: Choices = ()
    is_admission: bool = False
    """It only says that there is no answer."""
    mended: str | None = None
    """The sentence that it corrects, with those corrections made."""


@dataclass(frozen=True)
class Asking:
    chat: Conversation
    text: str
    query: Query
    view: View
    language: Language

    def gettext(self, text: str) -> str:
        return translator(self.language)(text)

    @property
    def sort(self) -> str:
        """What sort of question the message was read as, if it came in plain words."""
        return self.chat.wish.detail if self.chat.wish else ""

    @property
    def is_bare(self) -> bool:
        """It only names what it asks about, with no case or argument of its own."""
        return length_of(self.text) <= _LONGEST_BARE

    @property
    def reads_chinese(self) -> bool:
        return self.language == "zh" or preferences.reads_chinese(self.chat)

    @property
    def needs_model(self) -> str:
        _ = self.gettext
        if current_meter().refusal:
            return _("I can't write an explanation until the AI allowance renews. Please ask again tomorrow.")
        if self.chat.services.tutor.engines.model:
            return _("I can't write an explanation just now. Please ask again in a little while.")
        return _("Sorry, I don't have a full answer to that.")

    def examples(self, texts: Iterable[Text]) -> Rich:
        pairs = ((fill("💬 {sentence}", sentence=italic(text.en)), text.zh) for text in texts)
        return lines(*(lines(english, chinese if self.language == "zh" else None) for english, chinese in pairs))

    def from_note(self, note: Note, *opening: Rich | str | None, about: Subject | None = None) -> Answer:
        """With an example for each word that was asked about."""
        about = about or Subject.of(self.query)
        shown = note.examples_of(about.terms)
        body = lines(*opening, f"💡 {note.text.say(self.language)}", self.examples(shown))
        return Answer(body, about.but(note=note.id, shown=tuple(each.en for each in shown)))

    def in_general(self, note: Note) -> Answer:
        """A note that shares only a word or a topic with the question is not passed off as the answer to it."""
        opening = () if self.is_bare else (self.needs_model, self.gettext("In general:"))
        return self.from_note(note, *opening)
