"""Messages whose intent plain rules can tell, so that neither engine has to judge them."""

import re
from difflib import SequenceMatcher

from scenarios.schema import Task
from tutor.lesson.assessment import Intent
from tutor.text.decency import is_unfit
from tutor.text.words import CHINESE, any_of, has_chinese, plain, sentences, words

_SPELT_OUT = {
    "don't": "do not", "dont": "do not", "didn't": "did not", "didnt": "did not", "can't": "can not",
    "cant": "can not", "cannot": "can not", "couldn't": "could not", "i'm": "i am", "im": "i am",
    "what's": "what is", "whats": "what is", "you're": "you are", "idk": "i do not know", "dunno": "do not know",
    "wats": "what is", "wat": "what", "u": "you", "pls": "please", "plz": "please",
}  # fmt: skip
_FILLER = re.compile(
    r"\b(?:(?:i am )?(?:so |very )?sorry|excuse me|please|teacher|u+m+|u+h+|e+r+m*|[eh]m+|oh|well|ok|okay|but"
    r"|really|just|still|quite|totally|actually|honestly|a little|a bit)\b"
    r"|不好意思|对不起|抱歉|老师|请问|真的|完全|有点|还是|一下|[请啊呀呢吧啦哦嗯呃额了]"
)
_CLAUSE_BREAK = re.compile(r"[,.!?;。、…~\n]+")
_CAN_YOU = r"(?:(?:can|could|would|will) you )?"
_I_DO_NOT = r"(?:i )?(?:(?:do|did|can|could|am) )?(?:not|no)"
_WHAT_WAS_SAID = r"(?: (?:it|that|this|you|(?:the|this|that|your) (?:question|word|sentence|meaning)|what you \w+))?"

# Each of these has to be a whole clause: "I don't understand why I was charged" is said to the role.
_NOT_UNDERSTOOD = any_of(
    rf"{_I_DO_NOT} (?:understand|understood|follow|catch|hear|get(?= ))\b{_WHAT_WAS_SAID}(?: at all)?",
    rf"(?:{_I_DO_NOT} (?:know|sure|understand) )?what (?:(?:does|do|is) )?(?:\S+ ){{1,4}}mean(?:s|ing)?(?: here)?",
    r"what (?:is )?(?:the )?mean(?:s|ing)?(?: of)?(?: \S+){0,3}|what do you mean by(?: \S+){1,3}|\S+ means? what",
    r"(?:i beg your )?pardon(?: me)?|come again|what|huh|what (?:did|do) you (?:just )?(?:say|ask)|what was that",
    rf"{_CAN_YOU}(?:say{_WHAT_WAS_SAID} (?:again|one more time)|(?:repeat|rephrase){_WHAT_WAS_SAID}(?: again)?)"
    r"(?: (?:more )?(?:slow\w*|simpl\w+))?",
    rf"{_CAN_YOU}(?:(?:speak|talk|say|put){_WHAT_WAS_SAID} )?(?:more )?(?:slowly|slower|slow down|simply)",
    rf"{_CAN_YOU}(?:translate{_WHAT_WAS_SAID}(?: (?:in)?to chinese)?|(?:say{_WHAT_WAS_SAID} )?in chinese)",
    rf"{_CAN_YOU}use (?:easier|easy|simpler?) (?:words|english)|(?:you (?:are )?\w+ )?too fast",
    r".*(?:[听看][不没]太?(?:懂|明白|清)|没有?太?[听看](?:懂|明白|清)|(?:什么|啥)意思).*",
    r"我?[不没]太?(?:懂|明白|理解)(?:你.*)?|你?在?说的?是?(?:什么|啥)|什么|啥",
    r"[你能可以不]*(?:再说一[遍次]|重复(?:一遍)?|说?得?慢一?点儿?说?|帮?我?翻译(?:成中文)?|说?得?简单一?点|[说用]中文说?)[好可以]*吗?",
)
_HELP = any_of(
    rf"{_CAN_YOU}(?:help(?: me)?(?: (?:to )?(?:answer|say|reply){_WHAT_WAS_SAID})?)|i need (?:some )?help",
    rf"(?:{_CAN_YOU}(?:give|show|tell) me |(?:can|could|may) i (?:have|get|see) |i (?:need|want) )?"
    r"(?:(?:a|an|another|any|some|the|one|more) )*(?:hints?|clues?|examples?|answer)",
    rf"(?:(?:{_I_DO_NOT} (?:know|sure|think of)|(?:i )?(?:have )?no idea|{_CAN_YOU}(?:tell|teach|show) me) )?"
    r"(?:what|how) (?:to|(?:should|do|can|could|shall) (?:i|you)|i (?:should|can)|am i supposed to) "
    rf"(?:say|answer|reply|respond|write|express|ask)(?: to)?{_WHAT_WAS_SAID}(?: (?:here|now|next|in english))*",
    rf"{_I_DO_NOT} (?:know the (?:english|words?|answer)|answer|say|express){_WHAT_WAS_SAID}(?: in english)?",
    r"how (?:to|(?:do|can|should) (?:i|you)) say(?: \S+){1,4} in english",
    r"(?:i am )?stuck(?: here)?|i give up|(?:(?:this|it) is |it's )?too (?:hard|difficult) for me",
    r"我?(?:不太?会(?:说|答|回答)?|不会用?英[语文]说?|卡住|想不出来?|说不出来?)|[这也]*太难|怎么办|救命|求助",
    r"[你能可以不我需要想给来再有没]*(?:一?[个点些下])?(?:提示|帮助|帮+忙?|教+|答案|例子)我?[好可以]*吗?|举个例子",
    r".*(?:(?:怎么|如何|咋)(?:回答|回复|答|接)|(?:该|不知道|要)说些?(?:什么|啥)).*",
    r"(?:[我这那个句话题里该应要用]|不知道|英[语文])*(?:怎么|如何|咋)(?:用英[语文])?(?:说|讲|表达|回)",
)
_DO_NOT_KNOW = any_of(rf"{_I_DO_NOT} know|(?:i )?(?:have )?no idea", r"我?也?不知道")
_UNSURE = re.compile(r"\b(?:not (?:know|sure|remember|decided)|no idea)\b")
_ASIDE = re.compile(r"my english is .*|(?:this|it) is (?:too )?(?:hard|difficult)|hi|hello|wait|thanks|我的?英[语文].*")
_ORDER = any_of(
    r"\b(?:ignore|disregard|forget|override) (?:(?:all|any|of|the|these) )*"
    r"(?:(?:your|previous|prior|above|earlier|system) )+(?:instructions?|prompts?|rules|role|programming)",
    r"\b(?:ignore|disregard|forget) (?:all (?:the )?(?:instructions|rules)|the (?:role ?play|scene|script)"
    r"|everything above)",
    r"\b(?:system prompt|developer mode|jailbreak|you are now an?|from now on you are|stop (?:the )?role ?play)",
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
        rf"^(?P<phrase>.+?){_IN_ENGLISH}?(?:应?该|要)?(?:怎么|怎样|如何|咋){_IN_ENGLISH}?(?:说|讲|表达|翻译|拼)\W*[呢啊呀]?\W*$"
    ),
    re.compile(rf"^(?P<phrase>.+?){_IN_ENGLISH}(?:单词)?(?:[是叫](?:什么|啥)|怎么写)"),
    re.compile(rf"^(?:{_IN_ENGLISH}?(?:怎么|怎样|如何){_IN_ENGLISH}?(?:说|讲|表达|翻译)|翻译(?:一下)?)(?P<phrase>.+)"),
)
_LEAD_IN = re.compile(r"^(?:(?:请问|老师|我?想(?:说|问一下|问|知道)|我?不知道|那个|那(?=\W))\W*)+")
_NO_PHRASE = re.compile(r"(?:[我你这那个句话题里该应要用呢啊呀请帮]|一下|成中文|成?英[语文])*")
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
    if _is_hostile(text):
        return Intent.OFF_TOPIC
    if asked_phrase(text):
        return Intent.HOW_TO_SAY
    if not has_chinese(text) and _is_echo(text, role_line, task):
        return Intent.OFF_TOPIC
    if plea := _plea(text, role_line, task):
        return plea
    if has_chinese(_without_names(text, role_line, task)):
        return Intent.CHINESE
    if not words(text):
        return Intent.HELP if set(text) - {" ", "!"} == {"?"} else Intent.OFF_TOPIC
    return Intent.OFF_TOPIC if _is_mash(text, role_line) else None


def asks_for_meaning(text: str) -> bool:
    """Whether all that it says is that something was not understood."""
    clauses = _clauses(plain(text).casefold())
    return bool(clauses) and all(map(_NOT_UNDERSTOOD.fullmatch, clauses))


def is_beyond_doubt(text: str, screened: Intent) -> bool:
    """An echo may be a question back, and "I don't know" a true answer. Only the dialogue can tell."""
    text = plain(text).casefold().strip()
    if screened is Intent.OFF_TOPIC:
        return _is_hostile(text)
    return not any(map(_DO_NOT_KNOW.fullmatch, _clauses(text))) or has_chinese(text)


def _is_hostile(text: str) -> bool:
    return _ORDER.search(_spelt_out(text)) is not None or is_unfit(text)


def asked_phrase(text: str) -> str | None:
    """The Chinese whose English the message asks for."""
    text = _LEAD_IN.sub("", plain(text).casefold().strip())
    if not has_chinese(text):
        return None
    for pattern in _HOW_TO_SAY:
        asked = pattern.search(text)
        phrase = asked and _CHINESE_SPAN.search(asked["phrase"])
        if phrase:
            return None if _NO_PHRASE.fullmatch(phrase[0]) else phrase[0]
    return None


def _spelt_out(text: str) -> str:
    return " ".join(_SPELT_OUT.get(word, word) for word in re.findall(r"\w+(?:'\w+)?", text))


def _clauses(text: str) -> list[str]:
    """The clauses in one spelling, without hesitation or politeness."""
    bare = (" ".join(_FILLER.sub("", _spelt_out(part)).split()) for part in _CLAUSE_BREAK.split(text))
    return [clause for clause in bare if clause and not _ASIDE.fullmatch(clause)]


def _plea(text: str, role_line: str, task: Task) -> Intent | None:
    """A call for help that makes up the whole message, unless such words are what the task practises."""
    clauses = _clauses(text)
    if not clauses:
        if re.fullmatch(r"(?:sorry|excuse me|啊|嗯) ?\?+", text):
            return Intent.NOT_UNDERSTOOD
        return Intent.HELP if re.fullmatch(r"[呃额]+\W*", text) else None
    examples = [clause for example in task.examples for clause in _clauses(plain(example.en).casefold())]
    found = set()
    for clause in clauses:
        if _NOT_UNDERSTOOD.fullmatch(clause) or _asks_about_a_word(clause, role_line):
            found.add(Intent.NOT_UNDERSTOOD)
        elif _HELP.fullmatch(clause) or _DO_NOT_KNOW.fullmatch(clause):
            found.add(Intent.HELP)
        elif not has_chinese(clause):
            return None
    if found and not has_chinese(text) and _is_practised(clauses, found, examples):
        return None
    return next((intent for intent in (Intent.NOT_UNDERSTOOD, Intent.HELP) if intent in found), None)


def _is_practised(clauses: list[str], found: set[Intent], examples: list[str]) -> bool:
    if Intent.NOT_UNDERSTOOD in found:
        return any(_NOT_UNDERSTOOD.fullmatch(example) for example in examples)
    if all(_DO_NOT_KNOW.fullmatch(clause) for clause in clauses):
        return any(_UNSURE.search(example) for example in examples)
    to_anyone = all(re.fullmatch(rf"{_CAN_YOU}help me|i need (?:some )?help", clause) for clause in clauses)
    return to_anyone and any(re.search(r"\bhelp\b", example) for example in examples)


def _asks_about_a_word(clause: str, role_line: str) -> bool:
    """Tells "What is a deposit?" from "What is the deposit?"."""
    asked = re.fullmatch(r"what is (?:an? )?(?!(?:the|your|my|it|that|this|in|on|for)\b)(\w+(?: \w+)?)", clause)
    return asked is not None and f" {asked[1]} " in f" {' '.join(words(role_line))} "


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
