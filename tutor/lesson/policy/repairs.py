"""Whether a message is another go at a sentence that had an error, and what it puts right."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from tutor.lesson.assessment import Assessment, Intent, Mistake
from tutor.lesson.state import Correction, Lesson
from tutor.text.usage import content_words, follows, is_one_of, likeness
from tutor.text.words import in_full, words

_RETRY_LIKENESS = 0.6
_RECENT_MESSAGES = 2
_TELLING_WORDS = 2
"""Content words, with which a sentence is unlikely to come twice by chance."""

_SECOND_THOUGHT = (
    r"(?:o+h+|a+h+|o+ps|(?:i'm |so )?sorry|my (?:bad|mistake)|i meant?(?: to say)?|i should (?:say|have said)|you mean"
    r"|(?:it )?should be|i see|(?:i )?got it|i understand|understood|noted|you(?:'re| are) right"
    r"|(?:thanks?(?: you)? )?for (?:the correction|correcting(?: me)?))\b"
    r"|[哦噢啊嗯]|对不起|不好意思|抱歉|我?[说打写]错了|我?是想?说|应该[是说用]|是|我?(?:明白|懂|知道|记住)了"
)
_MARK = re.compile(rf"(?<![a-z'])(?:{_SECOND_THOUGHT})")
_FILLER = r"(?:yes|yeah|no|ok|okay|right|so|wait|um+|uh+|thanks|thank you)\b|好的?|对|谢谢"
_TALK = rf"(?:(?:{_SECOND_THOUGHT}|{_FILLER})\W*)+"
_OPENING_TALK = re.compile(rf"^\W*{_TALK}")
_CLOSING_TALK = re.compile(rf"(?<![a-z'])(?:{_SECOND_THOUGHT}|thanks|thank you|谢谢|对[吗吧]|(?<=, )right)\W*$")


@dataclass(frozen=True)
class Repair:
    correction: Correction
    fixed: tuple[Mistake, ...] = ()
    repeated: tuple[Mistake, ...] = ()
    """Those that it makes again, or that it set out to fix and did not."""
    is_all: bool = True
    """False if the message goes on with the scene as well."""
    is_ours: bool = False
    """It has nothing but words of the mended sentence, so it holds no new error."""
    is_model_sentence: bool = False


def in_message(lesson: Lesson, text: str, assessment: Assessment) -> Repair | None:
    if lesson.to_mend and lesson.to_mend.said in lesson.noted and in_full(text) and not (assessment.met or _bare(text)):
        return Repair(lesson.to_mend, is_ours=True)  # only “oh, I see”
    candidates = filter(None, (lesson.to_mend, *reversed(lesson.corrections)))
    return next(filter(None, (_Comparison(each, lesson, text).repair(assessment) for each in candidates)), None)


def was_accepted(lesson: Lesson, correction: Correction) -> bool:
    return any(correction.said in (outcome.answer or "") for outcome in lesson.outcomes.values())


class _Comparison:
    """A message beside one corrected sentence."""

    def __init__(self, correction: Correction, lesson: Lesson, text: str) -> None:
        self.correction, self.lesson = correction, lesson
        self.said, self.mended, self.text = in_full(correction.said), in_full(correction.mended), in_full(text)
        self.bare = _bare(text)
        for mistake in correction.mistakes:  # as in “went, not go”
            self.bare = re.sub(
                rf"(?:,? not|^not) {re.escape(in_full(mistake.wrong))}(?:,|\W*$)", self._if_added, self.bare
            )
        recent = [each.text for each in lesson.window if each.speaker == "learner"][-_RECENT_MESSAGES:]
        self.is_recent = correction == lesson.to_mend or any(correction.said in message for message in recent)
        self.is_noted = self.is_recent and correction.said in lesson.noted
        self.is_last_note = self.is_noted and correction == lesson.to_mend

    def repair(self, assessment: Assessment) -> Repair | None:
        if not words(self.bare) or not (self.is_recent or self._quotes_it()):
            return None
        correction, fixed = self.correction, self.fixed
        if (fixed or self.is_last_note) and self._is_all(assessment):
            left = (
                each for each in correction.mistakes if each not in fixed and follows(self.bare, in_full(each.wrong))
            )
            repeated = tuple(left) if fixed else correction.mistakes
            is_model = self.is_sentence and correction.is_whole
            return Repair(correction, fixed, repeated, is_ours=self.is_ours, is_model_sentence=is_model)
        if fixed and self.is_noted and (follows(self.text, _bare(self.mended)) or self._uses_the_fix()):
            return Repair(correction, fixed, is_all=False)
        return None

    @cached_property
    def fixed(self) -> tuple[Mistake, ...]:
        is_the_same = is_one_of(self.bare, [_bare(self.said)])
        return () if is_the_same else tuple(filter(self._fixes, self.correction.mistakes))

    @cached_property
    def is_sentence(self) -> bool:
        return is_one_of(self.bare, [_bare(self.mended)])

    @cached_property
    def is_ours(self) -> bool:
        fixes = Counter(word for each in self.fixed for word in words(in_full(each.right)))
        return bool(self.fixed) and (follows(self.mended, self.bare) or Counter(words(self.bare)) == fixes)

    def _quotes_it(self) -> bool:
        is_within = set(words(self.bare)) <= set(words(self.mended))
        return is_within and (self.is_sentence or len(content_words(self.bare)) >= _TELLING_WORDS)

    def _is_all(self, assessment: Assessment) -> bool:
        telling = content_words(self.bare)
        says_more = not set(content_words(f"{self.said}. {self.mended}")).issuperset(telling)
        is_alike = max(likeness(self.bare, self.mended), likeness(self.bare, self.said)) >= _RETRY_LIKENESS
        is_marked = _MARK.search(self.text) is not None
        has_own_point = (
            assessment.met or assessment.departure or (assessment.intent is Intent.QUESTION and not is_alike)
        )
        if (says_more and has_own_point) or (assessment.response and assessment.response.is_goodbye):
            return False
        if assessment.met and not is_marked and was_accepted(self.lesson, self.correction):
            # It may as well answer the role's new question, so it must be plainly about the old one.
            if self.is_sentence:
                return self.is_last_note or (self.is_recent and len(telling) >= _TELLING_WORDS - self.is_noted)
            return self.is_noted and bool(telling) and (self.is_ours or is_alike)
        return self.is_ours or is_alike or bool(self.fixed and (is_marked or (self.is_noted and not says_more)))

    def _fixes(self, mistake: Mistake) -> bool:
        """It has the right words, and the wrong ones no more often than the mended sentence does."""
        wrong, right = in_full(mistake.wrong), in_full(mistake.right)
        if not right:
            has_right = likeness(self.bare, self.mended) >= _RETRY_LIKENESS
        elif content_words(right) or is_one_of(self.bare, [right]):
            has_right = follows(self.text, right)
        else:  # a small word may turn up in any sentence, so it needs a neighbour from this one
            around = (
                (f"{word} {right}" for word in words(self.mended)),
                (f"{right} {word}" for word in words(self.mended)),
            )
            has_right = any(follows(self.mended, pair) and follows(self.text, pair) for pair in chain(*around))
        return has_right and _times(wrong, self.bare) <= _times(wrong, self.mended)

    def _uses_the_fix(self) -> bool:
        """Someone who was asked for it may work it into their next answer. A small word needs its old company."""
        beside = set(content_words(self.bare)) & set(content_words(self.said)) - set(words(self.fixed[0].wrong))
        has_the_word = any(content_words(each.right) for each in self.fixed if not each.only_adds)
        return self.lesson.answer_withheld and self.is_last_note and bool(beside or has_the_word)

    def _if_added(self, found: re.Match[str]) -> str:
        return found[0] if follows(f"{self.said} {self.mended}", found[0]) else ""


def _times(phrase: str, text: str) -> int:
    return len(re.findall(rf"(?= {' '.join(words(phrase))} )", f" {' '.join(words(text))} "))


def _bare(text: str) -> str:
    """Without what people say around a second try."""
    return _CLOSING_TALK.sub("", _OPENING_TALK.sub("", in_full(text))).strip()
