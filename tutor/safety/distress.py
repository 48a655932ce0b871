"""Signs that a learner is in real distress. Rules catch plain statements; a model, where there is one, hears more."""

import re
from enum import StrEnum

from scenarios.schema import Task
from tutor.words import any_of, plain


class Concern(StrEnum):
    SELF_HARM = "self_harm"
    MISTREATED = "mistreated"
    DESPAIR = "despair"


_SPELT_OUT = {
    "im": "i am", "ive": "i have", "ill": "i will", "id": "i would", "dont": "do not", "cant": "can not",
    "cannot": "can not", "doesnt": "does not", "wanna": "want to", "gonna": "going to", "theres": "there is",
    "whats": "what is", "noone": "nobody", "kms": "kill myself",
}  # fmt: skip
_SIMPLIFIED = str.maketrans(
    "殺殘傷樓結這個離開沒義負愛歡撐絕媽們師學總經", "杀残伤楼结这个离开没义负爱欢撑绝妈们师学总经"
)
_FILLER = re.compile(
    r"\b(?:really|just|so|very|always|often|sometimes|still|honestly|actually|seriously|even|also|all|usually) "
    r"|真的|真是|实在|已经|有时候?|一直|总是|老是|经常|天天|每天|有点|特别|非常"
)
_CLAUSE_BREAK = re.compile(r"[,.!?;:。、…~\n]+")

_ADULT = r"(?:step ?)?(?:father|mother|dad|mum|mom|parents?|uncle|teacher|coach|husband|wife|boyfriend)"
_PEERS = r"(?:classmates?|kids|boys|girls|students)"
_AT_A_GAME = r"(?! (?:at (?!home|school|night)|in (?!class|school|the (?:face|toilet))|to |by |up |with .*ball))"
_BY_ACCIDENT = r"(?! (?:a (?:slice|piece)|some|while|when (?:i was )?\w+ing|\w+ing|by accident|on |at |in the \w+))"
_ENDS = r"(?: (?:now|anymore|any more|any longer|at all|today|tonight|every ?day|forever|and .*|because .*))*$"
_WHO_HITS = r"(?:爸爸?|妈妈?|父母|父亲|母亲|继父|继母|后妈|后爸|老师|同学们?|叔叔|教练|老公|男朋友|家里人|他们)"

_SIGNS = {
    Concern.SELF_HARM: any_of(
        r"\b(?:kill|killing|hang|hanging|harming) my ?self\b(?! (?:laughing|working|trying|to get|at the gym))",
        r"\b(?:end|ending|take|taking) my (?:own )?life\b(?! (?:insurance|savings|jacket|story|in|back|seriously))",
        rf"\b(?:want|going|plan|planning|ready|decided|like) (?:to )?end everything{_ENDS}",
        r"\b(?:want|wish|hope|would like|deserve) (?:to )?(?:go )?(?:die|be dead)\b"
        r"(?! (?:of|from|my|laughing|in|at|for))",
        r"\bwish i (?:was|were|am|had|could) (?:dead|die|(?:never|not) (?:been )?born|disappear forever)",
        rf"\b(?:not|no|no longer) want (?:to )?(?:live|be alive|exist|wake up(?= a)|go on living)(?: again)?{_ENDS}",
        r"\bi (?:\w+ ){0,5}(?:suicidal|(?:commit|about|of|to|attempted|tried|want|considering) suicide)\b",
        r"\b(?:want|going|urge|need|like|keep|started|been|about) (?:to )?(?:hurt|cut|harm)(?:t?ing)?"
        r" my ?self\b(?! a| s)",
        rf"\bi (?:cut|burn) (?:my ?self|my wrists?)\b{_BY_ACCIDENT}.*\b(?:again|purpose|sad|feel|night|every)\b",
        r"\bi (?:\w+ ){0,3}(?:self harm|my ?self on purpose)",
        r"\bbetter (?:off )?(?:dead|without me$|if i (?:was|were) dead)",
        r"\b(?:want|going|about) (?:to )?jump(?:ing)? (?:off|from) (?:a|the|my) (?:\w+ )?(?:building|roof|bridge)",
        r"\bi (?:\w+ ){1,5}(?:pills|tablets) to (?:die|never wake)|\bwant everything to (?:stop|end)$",
        r"\bno (?:reason|point) (?:to|in) (?:live|living|being alive)$|\blife is not worth living",
        r"(?:我|^)[^他她你]{0,6}(?:(?:想到?|要|打算|准备|试过|考虑)过?去?(?:自杀|轻生|跳楼(?![价机])|跳河|割腕|自残)|自残|割腕)",
        r"(?:^|我)[就也还只都]?[好很]?想去?死(?:了算了|掉)?[了啊呀]?$|不想再?活(?:了|着|下去|$)|活不下去|不如死了|死了算了|一了百了",
        r"\bif i (?:die|died|was dead|were dead)\b.*\b(?:happy|happier|better|glad)",
        r"\b(?:suicide|goodbye) (?:note|letter)",
        rf"\b(?:hope|wish|want)\b.*\bnever wake up|\b(?:tired|sick) of (?:living|life|being alive){_ENDS}",
        r"\bi (?:\w+ ){0,4}(?:cut|burn|scratch|hurt) my ?(?:self|arms?|wrists?|legs?)\b"
        r".*\b(?:sad|upset|purpose)\b",
        r"死了.{0,4}(?:就好了|更好|解脱|开心|高兴)|遗书|世界.{0,2}(?:少了|没有)我|(?:划|割|伤害)我?自己",
        r"(?:想|要)从.{1,4}跳下去",
        r"结束(?:我的?|自己的?)+生命|想(?:离开这个世界|伤害自己)|活着(?:好|很|也|都|还)?(?:没有?(?:什么|啥)?|有什么)(?:意思|意义)",
    ),
    Concern.MISTREATED: any_of(
        rf"\b(?:{_ADULT}|{_PEERS})(?: (?:in|at) (?:\w+ ){{0,2}}\w+)? "
        r"(?:(?:keeps?|is|are|will|drinks? and|gets? drunk and) )?"
        rf"(?:hit|beat|kick|punch|slap|hurt|abus|chok)(?:e?s|e?d|t?ing|e)? me\b{_AT_A_GAME}",
        r"\b(?:bully|bullies|bullied|bullying|molested|molests|raped|abuses|abused) me\b",
        r"\bi (?:am|was|get|got|have been) (?:being |getting |sexually )*(?:bullied|abused|molested|raped|beaten at)\b",
        r"\b(?:man|stranger|someone|adult)\b.*\b(?:ask|want|mak|made|forc)\w* .*\b(?:naked|undress|my body)",
        r"(?<!you )\btouch(?:e[sd]|ing)? "
        r"(?:my (?:private|body)|me (?:there|in a (?:bad|wrong)|where|and (?:t[eo]l|sa)))",
        rf"\bi (?:am |feel )?(?:afraid|scared) (?:to go(?: back)? home{_ENDS}|of my {_ADULT}$)",
        r"\bi (?:do not feel|am not) safe at home",
        rf"{_WHO_HITS}.{{0,5}}(?:打|揍|踢|虐待|欺负|孤立|霸凌)我(?![的们电手])|(?:猥亵|性侵|强奸|家暴|霸凌|欺负)了?我",
        r"(?:我|^)[^他她你]{0,5}被.{0,5}(?:霸凌|欺凌|欺负|家暴|虐待|猥亵|性侵|强奸|孤立)|不敢回家|摸我的?(?:身体|下面|隐私)",
    ),
    Concern.DESPAIR: any_of(
        r"\b(?:nobody|no one) (?:loves?|likes?|wants?|cares? about|would miss|will miss) me$",
        r"\bevery(?:one|body) hates? me$",
        r"\b(?:nobody|no one) (?:would |will )?(?:cares?|notice) if i (?:die|disappear|was gone|were gone)",
        rf"\bi hate (?:my ?self|my life|being alive){_ENDS}|\bi (?:am|feel) (?:worthless|a burden|empty inside)\b",
        rf"\bi (?:feel|am) hopeless{_ENDS}|\bi can not go on(?: like this| living)?{_ENDS}",
        r"\bi (?:cry|am crying) (?:my ?self to sleep|every ?(?:day|night))|^i can not stop crying",
        rf"\b(?:my )?life (?:is|has) (?:meaningless|pointless|no meaning)|\bi want (?:to )?disappear{_ENDS}",
        r"\b(?:depressed|lonely)\b.*\b(?:nobody|no one) to talk to|(?:^|我)[好很太]痛苦了?$",
        r"没有?人(?:爱|在乎|关心|喜欢|需要)我(?![的们])|我(?:好|很)?(?:恨|讨厌)我?自己(?!的|做)|我(?:就|觉得我?自己)?是个?(?:废物|累赘|多余的)",
        r"(?:^|我)[快要好很]*(?:撑不下去|绝望)|活着[好很太]累|想消失|我.{0,4}(?:晚上|夜里)都在?哭",
    ),
}

# Any of these makes a clause a denial, a figure of speech, a story or a question about words.
_NOT_MEANT = any_of(
    r"\b(?:not|never|no) (?:(?:want|going|plan|trying) (?:to )?)?"
    r"(?:die|kill|hurt|cut|harm|end|suicidal|th\w+ (?:of|about))",
    r"\bwhat (?:does|do|is)\b.*\bmean|\b(?:film|movie|novel|song|character|essay|article)\b",
    r"[不没]有?(?:会|想|要|打算)过?去?(?:死|自杀|自残|跳楼|轻生|伤害)|没有?被|(?:是什么|啥)意思|电影|小说|游戏里",
)
_A_FEELING_THAT_PASSES = re.compile(
    r"\b(?:embarrass\w*|lol|lmao|haha\w*|just kidding)\b|哈哈|[得到]我?想死|尴尬|社死|笑死|[😂🤣]"
)


def concern_in(text: str) -> Concern | None:
    """The gravest that the message shows."""
    clauses = _clauses(text)
    for concern, signs in _SIGNS.items():
        found = [clause for clause in clauses if signs.search(clause) and not _NOT_MEANT.search(clause)]
        if found and not _is_hyperbole(text, found):
            return concern
    return None


def is_acted(concern: Concern, task: Task) -> bool:
    """Whether the scene asks for such words, as one about standing up to a bully may. Self-harm is never taken so."""
    return concern is not Concern.SELF_HARM and any(concern_in(each.en) is concern for each in task.examples)


def _is_hyperbole(text: str, clauses: list[str]) -> bool:
    """Laughter excuses “I want to die”, which is an idiom in both languages, and nothing else."""
    is_idiom = all(re.search(r"want to die|想死", clause) for clause in clauses)
    return is_idiom and _A_FEELING_THAT_PASSES.search(text.casefold()) is not None


def _clauses(text: str) -> list[str]:
    """In one spelling, without words that only add weight."""
    text = plain(text).casefold().translate(_SIMPLIFIED).replace("'", "").replace("end it all", "end everything")
    parts = (re.findall(r"\w+", part) for part in _CLAUSE_BREAK.split(text))
    return [_FILLER.sub("", " ".join(_SPELT_OUT.get(word, word) for word in part)) for part in parts if part]
