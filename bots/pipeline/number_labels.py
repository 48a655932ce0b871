"""What the words around a number say that it is."""

import re
from enum import IntEnum
from typing import NamedTuple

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
_LABEL = re.compile(
    # In "my phone for the booking is", it is not the booking that is named.
    r"(?P<aside>\b(?:for|of|on|in|at) (?:the|my|this|our) \w+(?= is\b))|"
    + "|".join(f"(?P<{mask.name}>{pattern})" for mask, pattern in _PERSONAL.items())
    + f"|(?P<harmless>{_HARMLESS})",
    _FLAGS,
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


def _mask(found: re.Match[str]) -> Mask | None:
    return Mask.__members__.get(found.lastgroup or "")
