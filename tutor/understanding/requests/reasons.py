"""What someone wants of the courses. A reason for learning goes by its likeness to those that each course lists."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scenarios.course import Audience, Course
from tutor.lesson.requests import listed
from tutor.understanding.requests.phrasebook import Phrasebook
from tutor.understanding.requests.situations import names_a_situation, wanted_in
from tutor.understanding.requests.wording import tidy

# Scores of words and meaning together, from 0 to 2. Set on `python -m benchmarks.scene_wishes`.
_POSSIBLE = 0.6
_NEAR = 0.85
_LIKELY = 1.2
_CLEAR_LEAD, _SLIGHT_LEAD = 0.2, 0.08
_LONGEST = 240

_EXAM = re.compile(r"\b(?:exams?|ielts|toefl|speaking test)\b|ielts|\bcet|雅思|托福|[四六46]级|[中高]考|考试|备考")
_SAT = re.compile(r"\b(?:passed|got|scored)\b|(?<![没不])(?:考?过了|考过|考了|考完)|^\D{2}[\d.]+分$")
_OF_AN_ADULT = re.compile(
    r"(?:[2-9]\d|[二三四五六七八九]十.?)多? ?(?:岁|years old)|\bi(?: a|')m [2-9]\d\b"
    r"|我是.{0,5}(?:老师|家长|妈妈?|爸爸?)(?:,|$)"
)
_OF_A_CHILD = re.compile(r"(?:我(?:今年)?|\bi(?: a|')m )(?:[6-9]|1[0-5])(?=岁| years| and|[,.!]|$)")
_NO_COURSE, _TO_CHAT = "no course", "to chat"
_OTHER_REASONS = {
    _NO_COURSE: listed(
        """just for fun | it's a hobby | i like english | to understand films, songs and TV series | no special reason
        i don't know | i want to learn english | i want to practise english | to improve my speaking and grammar
        to make friends | hello teacher | hello boss | good morning teacher | nice to meet you | my name is Amy
        how does this work | a friend or colleague recommended this | i just finished work and am tired
        你好 | 老师您好 | 兴趣爱好 | 随便学学 | 喜欢英语 | 想看懂电影 | 没啥原因，就是想学 | 不知道 | 我想学英语
        想提高口语 | 提升自己 | 交朋友 | 刚下班 | 这个怎么用 | 女儿让我用这个 | 闲着没事
        我是大学生，想提高口语 | 为了考研 | 想学好英语教孩子
        我今年三十五岁 | I am 35 years old | to keep my brain active | my mom told me to | to talk in online games
        想看美剧不用字幕 | 打游戏跟队友交流 | 想听懂英文歌 | 退休了动动脑子
        i am a college student and want to improve my oral english | what do you recommend | you choose for me
        你推荐吧 | 我是高中生，想练口语 | 想多学点东西 | 都想学 | all of them"""
    ),
    _TO_CHAT: listed(
        "i just want to chat | can we only talk | i'd rather talk with you than act | 我只想聊聊天 | 不想演，就聊天"
    ),
}
_CHANGES_COURSE = re.compile(r"\b(?:change|switch|move|swap)\b.*(?<!of )\bcourse\b|[换改].*课|课程?[换改]")
_CHANGES_TO = re.compile(r"(?:\bswitch (?:me )?(?:back )?to |(?<![不别要想])[换改][回成到])([^,.!?]*)")
_SECOND_THOUGHT = re.compile(r"\b(?:actually|wait|instead|rather|prefer|more useful|want)\b|还是|其实|[换改想要]")
_TURNED_DOWN = re.compile(
    r"(?:\b(?:than|instead of|from|not|don'?t)\b|不想|不要|不是|[从把]).*?(?=\bto (?!learn|study|do)|[换改,.。;]|$)"
)


@dataclass(frozen=True)
class Reason:
    courses: tuple[Course, ...]
    """Two if it may mean either. None for a reason that points to no course, such as a liking for English."""
    is_likely: bool
    """Even where nobody has asked for a reason."""
    is_to_chat: bool = False


def names_an_exam(text: str) -> bool:
    """One that they have yet to sit."""
    return _EXAM.search(tidy(text)) is not None and not has_sat_an_exam(text)


def has_sat_an_exam(text: str) -> bool:
    """And speak of no other."""
    about_exams = [each for each in wanted_in(text) if _EXAM.search(each)]
    return bool(about_exams) and all(map(_SAT.search, about_exams))


def reason_in(text: str, courses: Sequence[Course]) -> Reason | None:
    """A narrow lead is enough only for a likely reason. Blocks."""
    by_id, said = {each.course_id: each for each in courses}, wanted_in(text)
    if not (courses and said and any(map(str.isalpha, text)) and len(text) <= _LONGEST):
        return None
    suited = [each for each in courses if _suits_their_age(each, tidy(text))]
    if len(suited) == 1 and _OF_A_CHILD.search(tidy(text)):
        return Reason(tuple(suited), is_likely=True)
    known = _reasons(suited) | _OTHER_REASONS
    listing = next((key for key, reasons in known.items() if tidy(text) in map(tidy, reasons)), None)
    scores = Counter({listing: _LIKELY}) if listing else _scores(said, known)
    (best, top), (second, next_best), *_ = [*scores.most_common(2), ("", 0)]
    is_clear = top - next_best >= (_SLIGHT_LEAD if top >= _LIKELY else _CLEAR_LEAD)
    if top < (_POSSIBLE if is_clear else _NEAR):
        return None
    meant = tuple(by_id[key] for key in ((best,) if is_clear else (best, second)) if key in by_id and best in by_id)
    return Reason(meant, top >= _LIKELY, is_to_chat=best == _TO_CHAT)


def _suits_their_age(course: Course, said: str) -> bool:
    if course.audience is Audience.CHILDREN:
        return not _OF_AN_ADULT.search(said)
    return not _OF_A_CHILD.search(said)


def _scores(said: Sequence[str], known: Mapping[str, Sequence[str]]) -> Counter[str]:
    """A reason may be any one clause. There is none only if the whole message is nearer to having none."""
    book, whole = Phrasebook(known), ", ".join(said)
    words = book.by_words(whole)
    meanings = {key: book.by_meaning(key, [whole, *said]) for key in known if key != _NO_COURSE}
    scores = Counter({key: words.get(key, 0) + meaning for key, meaning in meanings.items()})
    is_none = book.by_meaning(_NO_COURSE, [whole]) > meanings[scores.most_common(1)[0][0]]
    return Counter({_NO_COURSE: _POSSIBLE}) if is_none else scores


def course_called(text: str, courses: Sequence[Course]) -> Course | None:
    """By words that say no more than its subject, as “something for work” and 有没有旅游的 do. Blocks."""
    found = Phrasebook(_reasons(courses)).exactly(", ".join(wanted_in(text)))
    return next((each for each in courses if each.course_id in found), None)


def _reasons(courses: Sequence[Course]) -> dict[str, Sequence[str]]:
    return {each.course_id: (*each.reasons, each.title.en, each.title.say("zh")) for each in courses}


def course_asked_for(text: str, courses: Sequence[Course], *, is_expected: bool) -> Course | None:
    """In a message about changing course."""
    said = tidy(text)
    if (new := _CHANGES_TO.search(said)) and not names_a_situation(new[1]) and (course := _named(new[1], courses)):
        return course
    is_a_change = (is_expected and _SECOND_THOUGHT.search(said)) or _CHANGES_COURSE.search(said)
    return course_mentioned(text, courses) if is_a_change else None


def course_mentioned(text: str, courses: Sequence[Course]) -> Course | None:
    """The one that is named and not turned down."""
    return _named(_TURNED_DOWN.sub(" ", tidy(text)), courses)


def _named(said: str, courses: Sequence[Course]) -> Course | None:
    named = [each for each in courses if any(name in said for name in _names(each))]
    return named[0] if len(named) == 1 else None


def _names(course: Course) -> set[str]:
    chinese = course.title.say("zh")
    return {
        tidy(course.title.en),
        course.course_id.replace("_", " "),
        chinese,
        chinese.removesuffix("英语").removeprefix("出国"),
    }
