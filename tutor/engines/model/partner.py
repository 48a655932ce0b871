"""A turn of an open stage in one call: the model checks the message, and offers what to say to it."""

from typing import Annotated, Any

from langchain_core.messages import BaseMessage
from pydantic import StringConstraints

from scenarios.schema import Task
from scenarios.terms import LONGEST_TEXT, Text
from tutor.engines.model import guard
from tutor.engines.model.client import UnusableError
from tutor.engines.model.replies import Fit, Short, Verdict
from tutor.engines.model.templates import prompt
from tutor.engines.protocol import Situation
from tutor.lesson.actions import Say, Suggest
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.requests import END, Repertoire, Wish
from tutor.lesson.talk import Response
from tutor.text.usage import uses
from tutor.text.words import has_chinese

_Spoken = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_TEXT)]
_Name = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[A-Za-z][A-Za-z '-]{0,39}$"), Fit]
_WAITS = {Intent.HELP, Intent.NOT_UNDERSTOOD, Intent.HOW_TO_SAY, Intent.DISTRESS}
"""The tutor answers these, and the partner's question stays open."""
_ANY_STARTER, _ANY_EXAMPLE = "I think ...", "Let me think about that."


class Chat(Verdict):
    intent: Intent = Intent.ANSWER
    met: bool = False
    react: _Spoken = ""
    ask: _Spoken = ""
    react_zh: Short | None = None
    ask_zh: Short | None = None
    starter: Short | None = None
    example: Short | None = None
    goodbye: bool = False
    part: _Name | None = None
    situation: Short | None = None

    def assessment_at(self, situation: Situation, said: Say) -> Assessment:
        """Raises UnusableError if what it would have the partner say will not do."""
        found = self.assessment_in(situation.scene, said.text)
        answers = bool(self.ask or self.goodbye) and (self.goodbye or self.leaves_an_answer(said))
        found = self.with_requests(found, said, answers=answers) or found
        if found.wish:
            leaves = self.goodbye and all(each.call != END for each in found.wish.with_others)
            ending = (Wish(call=END, by_model=True),) if leaves and END in said.repertoire.open else ()
            return found.but(wish=found.wish.but(others=found.wish.others + ending))
        intent = Intent.QUESTION if found.intent is Intent.REQUEST else found.intent
        return found.but(
            intent=intent,
            met=intent is Intent.ANSWER and not self.goodbye,
            departure=None,
            response=None if intent in _WAITS else self.response_at(situation),
        )

    def response_at(self, situation: Situation) -> Response:
        if self.goodbye:
            return Response(reaction=_line(self.react, self.react_zh, situation), is_goodbye=True, by_model=True)
        if not (self.ask or self.react):
            raise UnusableError('"ask" is missing')
        guard.approve_line(f"{self.react} {self.ask}", situation)
        reaction, asked = _line(self.react, self.react_zh, situation), _line(self.ask, self.ask_zh, situation)
        question = Task(
            goal=situation.task.goal,
            lines={situation.lesson.level: asked or reaction},
            starter=_english(self.starter, _ANY_STARTER),
            examples=(_english(self.example, _ANY_EXAMPLE),),
        )
        part = self.part if situation.scene.is_free else None
        return Response(
            reaction=reaction if asked else None,
            question=question,
            part=part,
            situation=part and (self.situation or situation.lesson.talk.situation or part),
            by_model=True,
        )


def asking(situation: Situation, action: Say | Suggest, screened: Intent | None) -> list[BaseMessage]:
    """What is remembered of their life is for the partner as itself. A role is a stranger, and never sees it."""
    scene, lesson = situation.scene, situation.lesson
    said = action if isinstance(action, Say) else None
    so_far = " ".join(each.text for each in lesson.worded)
    values: dict[str, Any] = {
        "stage": scene.stage(lesson.step),
        "said": said,
        "suggestion": action,
        "repertoire": said.repertoire if said else Repertoire(),
        "subtitles": situation.subtitles or lesson.supported,
        "memories": lesson.brief.memories if scene.is_free and not lesson.talk.part else (),
        "due_words": [word for word in lesson.brief.due_words if not uses(so_far, word)],
        "max_words": guard.WORDS_PER_SENTENCE[lesson.level],
    }
    return prompt("talk", scene=scene, lesson=lesson, screened=screened, **values)


def _line(english: str, chinese: str | None, situation: Situation) -> Text | None:
    if not english:
        return None
    return Text(en=guard.approve_line(english, situation), zh=chinese if chinese and has_chinese(chinese) else None)


def _english(text: str | None, otherwise: str) -> Text:
    return Text(en=text if text and not has_chinese(text) else otherwise)
