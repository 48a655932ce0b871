"""Removes phone, ID, passport and card numbers, e-mail addresses and account names, but not everyday numbers.

A number is masked when its shape and the words around it add up: a mobile number anywhere, seven plain digits only
alone or near a word such as "phone", and a date or counting only right after one.
"""

import re
from enum import IntEnum
from typing import NamedTuple

from bots.base.digit_runs import MIN_DIGITS, Run, Shape, mobiles, runs, shape
from tutor.text.number_words import DIGIT_WORDS
from tutor.text.words import Mask

_REACH = 50
_FLAGS = re.IGNORECASE | re.ASCII

APPS = (
    r"\b(?:we ?chat|weixin|wx|vx|qq|telegram|tg|instagram|insta|ins|ig|skype|discord|snapchat|facebook|twitter|tiktok"
    r"|douyin|weibo|alipay|line(?= id))(?![a-z])"
    r"|[微薇威vV]信|[+加留][一个下我你]{0,3}(?:v(?![a-z])|[微薇](?!信))|扣扣|企鹅(?=号)|抖音|小红书|微博|支付宝"
)
_OWNERS = r"my|his|her|our|your|their|\w+['’]s|home|work|office|new|old|other|private|mum|mom|dad|mother|father"
_PERSONAL = {
    Mask.PASSPORT: r"\bpassport|护照|通行证",
    Mask.ID_NUMBER: r"\b(?:ID|identity|ssn|social security|licen[cs]e)\b(?: card)?|身份证|证件|驾照",
    Mask.CARD: r"\b(?:card|(?:bank )?account|visa|mastercard|iban)\b|卡号|银行卡|信用卡|[账帐][号户]",
    Mask.ACCOUNT: rf"(?:{APPS})(?: id| account)?",
    Mask.PHONE: rf"phone\b|\b(?:mobile|cell|call|tel|text|dial|ring|reach|contact|landline|fax|whatsapp|(?:{_OWNERS}) "
    r"(?:number|no))\b|电话|手机|座机|联系|打给|拨|[我你他她妈爸]的?号码",
}
_HARMLESS = (
    r"\b(?:booking|reservation|confirmation|reference|ref|order|tracking|parcel|ticket|receipt|invoice|serial|isbn|model"
    r"|flight|train|bus|room|seat|gate|page|code|score[ds]?|mark|grade|result|answer|lottery|lucky|count(?:ing)?"
    r"|price|cost|salary|income|balance|amount|budget|total|population|rmb|usd|cny)s?\b(?: id\b)?|[$€£¥￥=×÷]"
    r"|订单|单号|预[订定约]|编号|快递|航班|车次|房间|房号|验证码|成绩|分数|考了|答案|价格|工资|余额|金额|预算|人口|数数"
)
_LINKS = r"\b(?:is|are|was|were|be|it|its|s|um|uh|about|numbers?|no|code|me|at|[a-z]{1,2}(?=[- ]?$)(?<!on|in|by|to))\b"
_JOINED = re.compile(rf"(?:{_LINKS}|[号码是为就我的]|[^\w\u3400-\u9fff])*", _FLAGS)
_SMALL_TALK = re.compile(
    rf"(?:{_LINKS}|\b(?:my|mine|the|this|that|here|ok|okay|yes|yeah|sure|well|so|and|or|oh|sorry|please|thanks?|you"
    r"|of|course|i|think|use|try|write|down)\b|[号码是为就我的这那好嗯哦对吧啊呀了谢记一下]|\d|[^\w\u3400-\u9fff])*+",
    _FLAGS,
)
_UNIT = re.compile(
    r" ?(?:(?:yuan|dollars?|euros?|pounds?|yen|won|rmb|usd|kuai|km|kilomet\w+|met(?:re|er)s|miles|points)(?![\w'’])"
    r"|[元块分米]|公里|[=×÷])",
    _FLAGS,
)
_SENTENCE_END = re.compile(r"(?<!\bno)[.!?](?: |$)|[。！？\n]", _FLAGS)

_ENOUGH = 3
_MIN_NAMED_DIGITS = 6
_MIN_NAME_LETTERS = 6

# NUL and lone surrogates cannot be stored; the others are invisible, and could steer a terminal or hide a number.
_UNWANTED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\ufeff\ud800-\udfff]")
_NARROW = {code: code - 0xFEE0 for code in map(ord, "＠．－＋＿")} | {
    code: code - 0xFEE0 for code in range(0xFF10, 0xFF5B) if chr(code).isalnum()
}
_EMAIL = re.compile(
    r"(?<![\w.+-])(?:[\w.+-]{1,64} ?|(?<=[\u4e00-\u9fff]))(?:@|\(at\)) ?"
    r"[\w-]{1,63}(?:(?:\.[\w-]{1,63}){0,4}\.[a-z]{2,24}|(?:(?: ?[.。] ?| dot )(?:com|cn|net|org|edu|co|uk|hk|tw))+)\b",
    _FLAGS,
)
_MAIL_HOSTS = "gmail|qq|163|126|outlook|hotmail|yahoo|icloud|foxmail|sina"
_SPOKEN_EMAIL = re.compile(
    # “I bought it at amazon dot com” names a site.
    r"(?<![\w.+-])(?!(?:it|them|one|this|that|me|us|is|am|are|was|look(?:ed|ing)?|work(?:s|ed|ing)?|job) )"
    r"[\w.+-]{1,64} at (?:[\w-]{1,63}(?: dot (?:com|cn|net|org|edu|co|uk|hk|tw))+"
    rf"|(?:{_MAIL_HOSTS})\.com)\b",
    _FLAGS,
)
_DISGUISED_EMAIL = re.compile(
    rf"(?<![\w.+-])[\w.+-]{{1,64}} ?(?:艾特|[#＃@]|\[at\]) ?(?:{_MAIL_HOSTS}) ?(?:[.。点]|dot) ?(?:com|cn|net)\b",
    _FLAGS,
)
_HONG_KONG_ID = re.compile(r"\b[A-Z]{1,2}\d{6}\([\dA]\)", _FLAGS)
_PASSPORT_LETTERS = re.compile(r"(?<![a-z\d])(?!qq|wx|vx|id|no)(?:[a-z]{1,2}-?|(?-i:[B-HJ-Z]|E[A-Z]) )$", _FLAGS)

_NAME = r"@?[a-z][\w.-]{3,30}[a-z\d]"
_ACCOUNT = re.compile(
    rf"(?P<label>(?:{APPS}|\buser ?name|[账帐]号|用户名)(?P<explicit> ?(?:id|handle|account|number|号码?|[:：]))?)"
    r"(?:\b(?:is|it|its|s|name|id|me|at|add|search|for)\b|[是为叫吧我号]|[\s,，.。?？:：=\"“'’-]){0,12}"
    rf"(?<![a-z])(?P<name>{_NAME})(?![\w@])"
    rf"|(?<![\w.-])(?P<first>{_NAME})(?=[ ,，]*(?:(?:(?:this |that )?is my|on) |这?是我的?)(?:{APPS}))"
    r"|(?<![\w@])(?P<marked>wxid_\w+|(?<=\bt\.me/)\w+|@[a-z]\w{3,30}[a-z\d])",
    _FLAGS,
)
_SYLLABLE = r"(?:(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])(?:[iu]?(?:[aeo]ng|a[ion]?|e[in]?|ou?)|i(?:ng?|u)?|u[in]?|ue))"
_PINYIN = re.compile(rf"{_SYLLABLE}{{2,6}}(?<!e)(?<![^x]en)(?<![dgkst]ing)", _FLAGS)  # not “manage” or “loading”
_DIGITS = rf"(?:\d+|{'|'.join(DIGIT_WORDS)})\b"
_PIECE = rf"(?:{_SYLLABLE}{{1,3}}|[a-z])\b"
# As it is dictated: with “underscore”, letter by letter, or as pinyin and then digits.
_DICTATED_ACCOUNT = re.compile(
    rf"(?P<label>(?:{APPS})(?: id| name| account|号)?(?: is |[是:：] ?))"
    rf"(?:\w+(?: \w+)?(?:,? ?(?:underscore|下划线),? ?\w+)+(?:,? (?:{_DIGITS}|{_PIECE}(?!['’]| [a-z]{{2}})))*"
    rf"|[a-z](?:[ ,-]{{1,2}}(?:[a-z]\b|{_DIGITS})){{4,30}}"
    rf"|(?:{_PIECE} ){{1,3}}(?:\d{{2,}}|{_DIGITS}(?:[ -]{_DIGITS}){{1,10}})(?! ?\w))",
    _FLAGS,
)
_ADJECTIVE = re.compile(r"(?:ed|ing|ate|et|ent|ant|le|lt|ful|ous|al|en|ty|ive|ne|nge|ar|ong|ish|ese|rd)$", _FLAGS)


class Setting(IntEnum):
    HARMLESS = 0
    """It is called a booking number, a score or a price."""
    OTHER = 1
    OPEN = 2
    """It stands alone, like an answer, or a word such as "phone" is near."""
    PERSONAL = 3


class Label(NamedTuple):
    setting: Setting
    mask: Mask | None = None


def clean(text: str) -> str:
    return mask(printable(text))


def label(text: str, start: int, end: int) -> Label:
    before, after = text[max(0, start - _REACH) : start], text[end : end + _REACH]
    if _UNIT.match(after):
        return Label(Setting.HARMLESS)
    earlier = [found for found in _LABEL.finditer(before) if found.lastgroup != "aside"]
    if earlier and _JOINED.fullmatch(before, earlier[-1].end()):
        mask = _mask(earlier[-1])
        return Label(Setting.PERSONAL, mask) if mask else Label(Setting.HARMLESS)
    before, after = _SENTENCE_END.split(before)[-1], _SENTENCE_END.split(after)[0]
    near = [found for found in (*reversed([*_LABEL.finditer(before)]), _LABEL.search(after)) if found]
    if nearest := next((found for found in near if found.lastgroup != "aside"), None):
        return Label(Setting.OPEN, mask) if (mask := _mask(nearest)) else Label(Setting.OTHER)
    return Label(Setting.OPEN if _SMALL_TALK.fullmatch(f"{before} {re.split('[,，]', after)[0]}") else Setting.OTHER)


def printable(text: str) -> str:
    return _UNWANTED.sub("", text).strip()


def mask(text: str) -> str:
    text = text.translate(_NARROW)
    for address in (_EMAIL, _SPOKEN_EMAIL, _DISGUISED_EMAIL):
        text = address.sub(Mask.EMAIL, text)
    text = _DICTATED_ACCOUNT.sub(rf"\g<label>{Mask.ACCOUNT}", text)
    text = _ACCOUNT.sub(_mask_account, _HONG_KONG_ID.sub(Mask.ID_NUMBER, text))
    kept, done = [], 0
    for run in runs(text):
        # Not a card number after all, it may be a room number and then a mobile number.
        for part in [run] if _personal(run) or not run.is_card_number else mobiles(run):
            if found := _personal(part):
                kept += [text[done : found[0]], found[1]]
                done = part.end
    return "".join([*kept, text[done:]])


def _mask(found: re.Match[str]) -> Mask | None:
    return Mask.__members__.get(found.lastgroup or "")


def _personal(run: Run) -> tuple[int, Mask] | None:
    """Where it begins and what it is, if it is to be masked."""
    if len(run.digits) < _MIN_NAMED_DIGITS:
        return None
    letters = _PASSPORT_LETTERS.search(run.text, max(0, run.start - 3), run.start)
    is_passport = letters is not None and run.sizes in ([7], [8], [9])
    start = letters.start() if letters and is_passport else run.start
    setting, named = label(run.text, start, run.end)
    if len(run.digits) < MIN_DIGITS:
        return (start, named) if setting is Setting.PERSONAL and named in (Mask.ID_NUMBER, Mask.PASSPORT) else None
    if (Shape.LIKELY if is_passport else shape(run)) + setting < _ENOUGH:
        return None
    if run.is_id_number or is_passport:
        return start, Mask.PASSPORT if is_passport and named is not Mask.ID_NUMBER else Mask.ID_NUMBER
    if named and setting is Setting.PERSONAL and not run.is_mobile:
        return start, named
    return start, Mask.CARD if run.is_card_number else Mask.PHONE


def _mask_account(found: re.Match[str]) -> str:
    name = found["name"] or found["first"] or found["marked"]
    is_product = re.match(r"iphone|ios|v\d+\.|\w+\.com", name, _FLAGS)
    is_coined = found["marked"] or (re.search(r"[\d_@]|[a-z]\.[a-z]", name) and not is_product)
    return found[0].removesuffix(name) + Mask.ACCOUNT if is_coined or _is_name_in_letters(found) else found[0]


def _is_name_in_letters(found: re.Match[str]) -> bool:
    """True of "my WeChat is zhangsan" and "WeChat ID: sunnygirl", but not of "my WeChat ID is private"."""
    name, goes_on = found["name"] or "", re.match(r" ?[a-z]", found.string[found.end() :][:2], _FLAGS)
    if len(name) < _MIN_NAME_LETTERS or goes_on:
        return False
    is_introduced = bool(found["explicit"]) or not found["label"].isascii()
    return bool(_PINYIN.fullmatch(name)) or (is_introduced and not _ADJECTIVE.search(name))


_LABEL = re.compile(
    # In "my phone for the booking is", it is not the booking that is named.
    r"(?P<aside>\b(?:for|of|on|in|at) (?:the|my|this|our) \w+(?= is\b))|"
    + "|".join(f"(?P<{mask.name}>{pattern})" for mask, pattern in _PERSONAL.items())
    + f"|(?P<harmless>{_HARMLESS})",
    _FLAGS,
)
