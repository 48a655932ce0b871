"""A model's entry for a word. It is told nothing but the word, so that the entry can serve everyone."""

from pydantic import OnErrorOmit

from scenarios.terms import Text
from tutor.engines.model.client import Call, ModelClient, UnusableError, parse_json
from tutor.engines.model.replies import Reply, Short
from tutor.engines.model.templates import prompt
from tutor.engines.protocol import Tally
from tutor.questions.english_chinese import MAX_MEANINGS, spelling
from tutor.questions.entries import Entry, Match
from tutor.questions.question_forms import MAX_CHARACTERS
from tutor.text.words import has_chinese, words

_WORD = Call("word", temperature=0.2, max_tokens=250)


class Definition(Reply):
    known: bool = True
    english: Short | None = None
    chinese: list[OnErrorOmit[Short]] | Short = []
    definition: Short | None = None
    example: Short | None = None
    example_zh: Short | None = None

    def entry_for(self, term: str) -> Entry | None:
        if not self.known:
            return None
        english, listed = self.english or "", [self.chinese] if isinstance(self.chinese, str) else self.chinese
        meanings = tuple(each for each in listed if has_chinese(each) and len(each) <= MAX_CHARACTERS)
        if not words(english) or has_chinese(english) or len(english) > 2 * MAX_CHARACTERS:
            raise UnusableError("`english` is not an English word or phrase")
        if not (meanings and self.definition and self.example and words(self.example)):
            raise UnusableError("it lacks `chinese`, `definition` or `example`")
        return Entry(
            english=english,
            chinese=meanings[:MAX_MEANINGS],
            match=Match.EXACT if has_chinese(term) or spelling(term) == spelling(english) else Match.RESPELT,
            definition=self.definition,
            example=Text(en=self.example, zh=self.example_zh),
        )


async def define(model: ModelClient, term: str, tally: Tally) -> Entry | None:
    """Without sounds and level, which local data knows better. None if the model knows no such word."""
    asking = prompt("word", term=term)
    return await model.ask(_WORD, asking, lambda reply: parse_json(reply, Definition).entry_for(term), tally)
