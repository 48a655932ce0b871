"""A question that has been answered, and all that the coach has in view for the next."""

import re
from dataclasses import dataclass
from itertools import pairwise

from scenarios.schema import Scene, StageKind
from scenarios.terms import Text, Value, texts_in
from tutor.lesson.assessment import Mistake
from tutor.lesson.policy.corrections import led_by
from tutor.lesson.state import Correction, Lesson
from tutor.questions.queries import Aspect, Query
from tutor.text.usage import is_one_of, quotes, uses
from tutor.text.words import has_chinese, sentences, words

_ABOUT_A_SENTENCE = (Aspect.CHECK, Aspect.TONE)
_LIKE_THIS = re.compile(r"([ -~]{8,}?[.?!,，。？ ]) ?(?:like (?:this|that)[?？]|是?这样[吗呢？?]\W*)", re.IGNORECASE)
_LINES_IN_SIGHT = 2
_MOST_WORDS = 3
"""In a term. Anything longer is a sentence."""


class Subject(Value):
    """What an answer was about, for a follow-up to carry on from."""

    aspect: Aspect | None = None
    terms: tuple[str, ...] = ()
    sentence: str | None = None
    """One that was checked, or corrected."""
    note: str | None = None
    shown: tuple[str, ...] = ()
    """The examples given on it so far."""
    whys: int = 0
    """How often they have asked why again."""

    @classmethod
    def of(cls, query: Query) -> "Subject":
        sentence = query.terms[0] if query.terms and query.aspect in _ABOUT_A_SENTENCE else None
        terms = tuple(term for term in query.terms if len(words(term)) <= _MOST_WORDS)
        return cls(aspect=query.aspect, terms=terms, sentence=sentence)


class Exchange(Value):
    question: str
    answer: str
    subject: Subject
    turn: int
    head: str | None
    """Where the scene stood, which shows whether it has moved since."""


@dataclass(frozen=True)
class View:
    earlier: tuple[Exchange, ...] = ()
    last: Exchange | None = None
    """The last of them, if nothing else has happened since."""
    scene: Scene | None = None
    lesson: Lesson | None = None
    corrections: tuple[Correction, ...] = ()
    """The likeliest to be meant first."""
    just_corrected: bool = False
    is_quiz: bool = False
    """The first correction is a review card that they have yet to mend."""
    card_word: str | None = None
    quoted: str = ""
    """The earlier line that the question replies to."""

    @property
    def last_said(self) -> str | None:
        return next(iter(self._said), None)

    @property
    def _said(self) -> list[str]:
        return [each.text for each in reversed(self.lesson.window) if each.speaker == "learner"] if self.lesson else []

    def sentence_with(self, phrase: str) -> str | None:
        """The last of their own that has these very words."""
        theirs = (*(each for said in self._said for each in sentences(said)), *(each.said for each in self.corrections))
        return next((each for each in theirs if quotes(phrase, each)), None)

    def repeats_the_answer(self, text: str) -> bool:
        """Outside a scene, it is a sentence that the last answer gave as right."""
        given = self.last.answer.splitlines() if self.last and self.lesson is None else []
        return not has_chinese(text) and is_one_of(text, (each for each in given if not has_chinese(each)))

    def tried_out(self, text: str) -> str | None:
        """Outside a scene, a sentence that they offer after an answer, or one with the phrase that it explained."""
        if self.last is None or self.lesson:
            return None
        if offered := _LIKE_THIS.fullmatch(text.strip()):
            return offered[1].strip()
        if "?" in text or has_chinese(text):
            return None
        phrases = [term for term in self.last.subject.terms if words(term)[1:]]
        own = (each for each in sentences(text) if len(words(each)) > _MOST_WORDS)
        return next((each for each in own if any(quotes(phrase, each) for phrase in phrases)), None)

    @property
    def has_a_fault(self) -> bool:
        """Their last message was corrected, or missed its goal."""
        return self.just_corrected or bool(self.lesson and self.lesson.attempt.failures)

    @property
    def line(self) -> Text | None:
        """The role's last, or the text that they are to read out."""
        if self.scene and self.lesson and self.scene.kind_of(self.lesson.step) is StageKind.READ:
            stage = self.scene.stage(self.lesson.step)
            if not stage.by_heart:
                return Text(en=stage.passage_text, zh="".join(each.zh or "" for each in stage.passage) or None)
        return self.lesson.last_line if self.lesson else None

    @property
    def heard(self) -> list[str]:
        """The English that they have lately been shown, the newest first."""
        window = reversed(self.lesson.window) if self.lesson else ()
        said = [each.text for each in window if each.speaker != "learner"][:_LINES_IN_SIGHT]
        taught = [*self.scene.vocabulary.must, *self.scene.vocabulary.bonus] if self.scene else []
        return [self.line.en if self.line else "", self.last.answer if self.last else "", *said, *taught]

    def line_with(self, term: str) -> Text | None:
        """The latest that has it: as the scene has it written, with its translation, or else as it was said."""
        window = reversed(self.lesson.window) if self.lesson else ()
        heard = [*filter(None, [self.line]), *(Text(en=each.text) for each in window)]
        if (said := next((each for each in heard if uses(each.en, term)), None)) is None:
            return None
        written = (each for each in texts_in(self.scene) if each.zh and each.en in said.en and uses(each.en, term))
        return max(written, key=lambda each: len(each.en), default=said)

    def simpler(self, line: Text) -> Text | None:
        """What the role says in its place at the next level down."""
        for task in self.scene.tasks if self.scene else ():
            for easier, harder in pairwise(sorted(task.lines, key=lambda level: level.rank)):
                if task.lines[harder] == line:
                    return task.lines[easier]
        return None

    def correction_in(self, query: Query) -> Correction | None:
        """The one just made, unless the question names other words. It is led by the mistake that they name."""
        if not self.just_corrected or (self.last and not query.terms):
            return None
        correction, named = self.corrections[0], set(words(" ".join(query.terms)))
        meant = (each for each in correction.mistakes if named.intersection(words(f"{each.wrong} {each.right}")))
        if mistake := next(meant, None):
            return led_by(correction, mistake)
        return None if named else correction

    def completed(self, query: Query) -> Query:
        """A follow-up with what it leaves out: “and plate?” lacks an aspect, and “the past tense?” a word."""
        if query.aspect is None and query.terms and len(words(query.terms[0])) <= _MOST_WORDS:
            aspect = self.last.subject.aspect if self.last else None
            is_kept = aspect not in (None, Aspect.DIFFERENCE, Aspect.WHY, Aspect.CHECK, Aspect.ENGLISH)
            return query.but(aspect=aspect if is_kept and not has_chinese(query.terms[0]) else Aspect.MEANING)
        if query.aspect is Aspect.ENGLISH and not query.terms and self.last and self.last.subject.sentence:
            return Query(aspect=Aspect.OTHER_WAY, terms=(self.last.subject.sentence,), in_chinese=query.in_chinese)
        if query.aspect is Aspect.DIFFERENCE and len(query.terms) == 1 and self.last:
            subject = self.last.subject
            before = (subject.sentence,) if subject.sentence and words(query.terms[0])[1:] else subject.terms[-1:]
            return query.but(terms=tuple(dict.fromkeys((*before, *query.terms))))
        return query if query.terms or query.aspect is None else query.but(terms=self._meant(query.aspect))

    def _meant(self, aspect: Aspect) -> tuple[str, ...]:
        if self.quoted:
            return (self.quoted,)
        subject = self.last.subject if self.last else Subject()
        before = subject.terms
        if aspect in _ABOUT_A_SENTENCE or (aspect is Aspect.OTHER_WAY and (subject.sentence or not before)):
            return tuple(filter(None, [subject.sentence or self.last_said]))
        if aspect is Aspect.MEANING and (subject.note or subject.aspect in (None, Aspect.MEANING)):
            return tuple(filter(None, [self.card_word]))  # or it is the last answer or line that is not understood
        if aspect is Aspect.SOUND and not before and not self.just_corrected and self.line:
            return (self.line.en,)
        if aspect in (Aspect.WHY, Aspect.EXAMPLE, Aspect.USAGE):
            return ()  # these carry on from a note or a correction, as well as from a word
        if aspect is Aspect.DIFFERENCE and len(before) < 2:
            asked = dict.fromkeys(term for each in self.earlier[-2:] for term in each.subject.terms)
            return tuple(asked) if self.last and len(asked) == 2 else self._changed()
        return before or tuple(filter(None, [self.card_word])) or self._changed()[-1:]

    def _changed(self) -> tuple[str, ...]:
        """The words that the correction in view took out and put in."""
        if not self.just_corrected or self.is_quiz:
            return ()
        return swapped(self.corrections[0].mistakes[0])


def swapped(mistake: Mistake) -> tuple[str, ...]:
    """The word that went out and the one that came in. Empty if the mend is longer."""
    wrong, right = words(mistake.wrong), words(mistake.right)
    out, into = [word for word in wrong if word not in right], [word for word in right if word not in wrong]
    return (*out, *into) if len(out) <= 1 and len(into) == 1 else ()
