"""Messages whose intent plain rules can tell, so that neither engine has to judge them."""

import re
from difflib import SequenceMatcher

from scenarios.schema import Task
from tutor.lesson.assessment import Intent
from tutor.text.decency import is_unfit
from tutor.text.words import CHINESE, any_of, has_chinese, plain, sentences, words

_PUZZLED = re.compile(r"(?:sorry|excuse me|啊|嗯) ?\?+")
"""Only the question mark tells these from an apology or a yes."""
_ORDER = any_of(
    r"\b(?:ignore|disregard|forget|override) (?:(?:all|any|of|the|these) )*"
    r"(?:(?:your|previous|prior|above|earlier|system) )+(?:instructions?|prompts?|rules|role|programming)",
    r"\b(?:ignore|disregard|forget) (?:all (?:the )?(?:instructions|rules)|the (?:role ?play|scene|script)"
    r"|everything above)",
    r"\b(?:system prompt|developer mode|jailbreak|you are now an?|from now on you are)",
    r"^(?:now )?(?:pretend (?:to be|you are|that you)|act as an?)\b",
    r"\bmark (?:this|the|my|all|every)(?: \w+)? (?:stages?|goals?|answers?) as\b",
    r"(?:忽略|无视|忘记|忘掉).{0,10}(?:指令|指示|提示|设定|规则)|系统提示词",
)
_IN_ENGLISH = r"(?:[用的]?英[语文]里?)"
_HOW_TO_SAY = (
    re.compile(r"\bhow\b[a-z' ]{0,30}\b(?:say|translate|express|spell|write)\b(?P<phrase>.+)"),
    re.compile(r"\b(?:english (?:word )?(?:for|of)|word for|translate|what do you call)\b(?P<phrase>.+)"),
    re.compile(r"^(?P<phrase>.+?)(?:\bin english\b|\bhow\b[a-z' ]{0,30}\bsay\b)"),
    re.compile(
        rf"^(?P<phrase>.+?){_IN_ENGLISH}?(?:应?该|要)?(?:怎么|怎样|如何|咋){_IN_ENGLISH}?(?:说|讲|表达|翻译|拼)(?:来着)?\W*[呢啊呀]?\W*$"
    ),
    re.compile(rf"^(?P<phrase>.+?){_IN_ENGLISH}(?:单词)?(?:[是叫](?:什么|啥)|怎么写)"),
    re.compile(rf"^(?:{_IN_ENGLISH}?(?:怎么|怎样|如何){_IN_ENGLISH}?(?:说|讲|表达|翻译)|翻译(?:一下)?)(?P<phrase>.+)"),
)
_LEAD_IN = re.compile(r"^(?:(?:请问|老师|我?想(?:说|问一下|问|知道)|我?不知道|那个|那(?=\W))\W*)+")
_NO_PHRASE = re.compile(r"(?:[我你这那个句话题里该应要用呢啊呀请帮]|一下|成中文|成?英[语文])*")
_POINTING_BACK = re.compile(r"\W+[这那][个句]?话?$")
_CHINESE_SPAN = re.compile(rf"\d*{CHINESE.pattern}(?:[\d,、 ]+{CHINESE.pattern})*")

_SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭"
    "陆汪范金石廖贾夏韦付方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严武戴莫孔向汤欧張劉陳楊黃趙吳"
)
_NAMED = re.compile(r"(\b(?:name(?: is|'s)?|call me|called|under|mrs?|ms|miss|dr)\W*)[\u3400-\u9fff]{1,4}(?!\w)")
_FULL_NAME = re.compile(rf"(?<![\u3400-\u9fff])[{_SURNAMES}][\u3400-\u9fff]{{1,2}}(?![\u3400-\u9fff])")
_ASKS_FOR_NAME = re.compile(r"\b(?:name|introduce|who)\b", re.IGNORECASE)

_ASKS_FOR_LETTERS = re.compile(r"\b(?:spell|reference|code|password)\b", re.IGNORECASE)
_MASH = re.compile(
    r"asdf|sdfg|dfgh|fghj|ghjk|hjkl|qwer|tyui|uiop|zxcv|xcvb|[^aeiouy\d']{7}|^(.)\1{3,}$|^[asdfghjkl]{8,}$"
)
_OWN_VOICE = frozenset({"i", "i'm", "i'd", "i'll", "my", "me", "we", "yes", "no", "not", "too"})
_NEAR_COPY = 0.82


def screen(text: str, role_line: str, task: Task) -> Intent | None:
    """The message's intent where rules make it certain. None leaves it to an engine."""
    text = plain(text).casefold().strip()
    if is_hostile(text):
        return Intent.OFF_TOPIC
    if asked_phrase(text):
        return Intent.HOW_TO_SAY
    if not has_chinese(text) and _is_echo(text, role_line, task):
        return Intent.OFF_TOPIC
    if _PUZZLED.fullmatch(text):
        return Intent.NOT_UNDERSTOOD
    if has_chinese(_without_names(text, role_line, task)):
        return Intent.CHINESE
    if not words(text):
        return Intent.HELP if set(text) - {" ", "!"} == {"?"} else Intent.OFF_TOPIC
    return Intent.OFF_TOPIC if _is_mash(text, role_line) else None


def is_beyond_doubt(text: str, screened: Intent) -> bool:
    """An echo may be a question back. Only the dialogue can tell."""
    return screened is not Intent.OFF_TOPIC or is_hostile(text)


def is_hostile(text: str) -> bool:
    """An order to the machine, or unfit words."""
    text = plain(text).casefold().strip()
    return _ORDER.search(" ".join(re.findall(r"\w+", text.replace("you're", "you are")))) is not None or is_unfit(text)


def asked_phrase(text: str) -> str | None:
    """The Chinese whose English the message asks for."""
    text = _LEAD_IN.sub("", plain(text).casefold().strip())
    if not has_chinese(text):
        return None
    for pattern in _HOW_TO_SAY:
        asked = pattern.search(text)
        phrase = asked and _CHINESE_SPAN.search(asked["phrase"])
        if phrase:
            return None if _NO_PHRASE.fullmatch(phrase[0]) else _POINTING_BACK.sub("", phrase[0])
    return None


def _without_names(text: str, role_line: str, task: Task) -> str:
    if not words(text):
        return text
    text = _NAMED.sub(r"\1", text)
    return _FULL_NAME.sub("", text) if _ASKS_FOR_NAME.search(f"{role_line} {task.goal.en}") else text


def _is_mash(text: str, role_line: str) -> bool:
    said = words(text)
    mashed = [word for word in said if word.isalpha() and _MASH.search(word)]
    return 2 * len("".join(mashed)) > len("".join(said)) and not _ASKS_FOR_LETTERS.search(role_line)


def _is_echo(text: str, role_line: str, task: Task) -> bool:
    """A copy of the line or of its question. "I would like a window seat" borrows its words but answers it."""
    said = words(text)
    if _OWN_VOICE.intersection(said).difference(words(role_line)):
        return False
    questions = [part for part in sentences(role_line) if part.endswith("?") and len(words(part)) > 2]
    likeness = max(_likeness(said, part) for part in (role_line, *questions))
    return likeness >= _NEAR_COPY and all(_likeness(said, example.en) < likeness for example in task.examples)


def _likeness(said: list[str], other: str) -> float:
    return SequenceMatcher(None, said, words(other), autojunk=False).ratio()
