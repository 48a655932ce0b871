"""Removes phone, e-mail, ID, passport and card numbers, but not flights, prices, dates or rooms."""

import re

from tutor.words import MASKS

PHONE, EMAIL, ID_NUMBER, PASSPORT, CARD = MASKS

_MIN_DIGITS = 7
_MIN_CARD_DIGITS = 14
_CONTEXT = 40

# NUL and lone surrogates cannot be stored; the others are invisible, and could steer a terminal or hide a number.
_UNWANTED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\ufeff\ud800-\udfff]")
_NARROW = {code: code - 0xFEE0 for code in map(ord, "＠．－＋＿")} | {
    code: code - 0xFEE0 for code in range(0xFF10, 0xFF5B) if chr(code).isalnum()
}
_FLAGS = re.IGNORECASE | re.ASCII
_EMAIL = re.compile(
    r"(?<![\w.+-])(?:[\w.+-]{1,64} ?|(?<=[\u4e00-\u9fff]))(?:@|\(at\)) ?"
    r"[\w-]{1,63}(?:(?:\.[\w-]{1,63}){0,4}\.[a-z]{2,24}|(?:(?: ?[.。] ?| dot )(?:com|cn|net|org|edu|co|uk|hk|tw))+)\b",
    _FLAGS,
)
_SPOKEN_EMAIL = re.compile(
    # “I bought it at amazon dot com” names a site.
    r"(?<![\w.+-])(?!(?:it|them|one|this|that|me|us|is|am|are|was|look(?:ed|ing)?|work(?:s|ed|ing)?|job) )"
    r"[\w.+-]{1,64} at (?:[\w-]{1,63}(?: dot (?:com|cn|net|org|edu|co|uk|hk|tw))+"
    r"|(?:gmail|qq|163|126|outlook|hotmail|yahoo|icloud|foxmail|sina)\.com)\b",
    _FLAGS,
)
# A mainland mobile number is known by its shape, whatever parts it and whatever stands around it.
_MOBILE = re.compile(
    r"(?<![\d.])(?<!\d{4}[ -])(?:(?:\+|00)?86[ -]?)?1[3-9]\d(?:\d{8}|[\s,，、/_-]{1,3}\d{4}[\s,，、/_-]{1,3}\d{4})"
    r"(?![ -]?\d)(?<!0{6})"
)
_ID_NUMBER = re.compile(
    r"(?<!\d)\d{6}[ -]?(?:19|20)\d\d ?[01]\d ?[0-3]\d[ -]?\d{3}[\dX](?!\d)|\b[A-Z]\d{6}\([\dA]\)", _FLAGS
)
_PASSPORT = re.compile(r"(?<![a-z\d])(?:[a-z]{1,2}-?|(?-i:[B-HJ-Z]|E[A-Z]) )\d{7,9}(?!\d)", _FLAGS)
_NAMED = re.compile(
    r"((?:\bpassport|护照)|(?:\bID|\bidentity|身份证))(?: card)?(?: number| no\.?|号码?)?(?: is|[:：是])? ?"
    r"(?P<number>[a-z]{0,2} ?\d(?:[ -]?\d){5,17}x?)(?!\d)",
    _FLAGS,
)
_SPOKEN = r"(?:zero|oh|one|two|three|four|five|six|seven|eight|nine|double|triple)"
_SPOKEN_PART = re.compile(rf"{_SPOKEN}|[\d零〇一幺二三四五六七八九]", _FLAGS)
# Recognition writes some digits as words and some as figures.
_SPOKEN_RUN = re.compile(
    rf"\b(?:\d{{1,4}}[ ,-]{{1,2}}){{0,3}}{_SPOKEN}(?:[ ,-]{{1,2}}{_SPOKEN}){{2,}}"
    rf"(?:[ ,-]{{1,2}}(?:{_SPOKEN}|\d{{1,8}}))*\b|[零〇一幺二三四五六七八九]{{7,}}",
    _FLAGS,
)
_DIGIT_RUN = re.compile(
    r"(?<!\d)\d(?:, ?\d(?!\d)){6,}|(?<!\d)\d{3,4}(?:, \d{3,4}){2,3}(?!\d)"
    r"|[+(（]{0,2}\d(?:(?:[)）]?[ \u3000\u00a0]?[-–—.]?[ \u3000]?[(（]?)\d)*",
    _FLAGS,
)
_HARMLESS_PART = re.compile(
    r"(?<![\d.-])(?:(?:19|20)\d\d[-. ]?(?:0[1-9]|1[0-2])[-. ]?[0-3]\d|(?:19|20)\d\d[-. ][01]?\d[-. ][0-3]?\d"
    r"|[0-3]?\d[-. ][0-3]?\d[-. ](?:19|20)\d\d|(?:19|20)\d\d ?[-–] ?(?:19|20)\d\d|\d{1,4}000? ?[-–] ?\d{1,4}000?"
    r"|\d+\.\d\d?|[1-9]\d{0,2}(?: ?000){2}|[0-3]?\d (?:19|20)\d\d)(?![\d.])"
)
_LIST = re.compile(r"\d{3,4}(?:, \d{3,4})+")
_DATE = r"(?:19|20)\d\d[-.][01]?\d[-.][0-3]?\d"
_DATES_OR_AMOUNT = re.compile(
    rf"(?:19|20)\d\d(?:, (?:19|20)\d\d)+|{_DATE} ?[-–] ?{_DATE}"
    r"|[1-9]\d{0,2}\.\d{3}\.000|[1-9]\d{0,2}0{5,8}|[1-9]\d{1,4}[05]0 [-–] [1-9]\d{1,4}[05]0"
)
_SAYS_NUMBER = re.compile(r"phone|mobile|\bcell|\bcall|\btel\b|whatsapp|wechat|\bcard\b|电话|手机|微信|卡号", _FLAGS)
_HARMLESS_BEFORE = re.compile(
    r"(?:[$€£¥￥]|\b(?:rmb|usd|cny|price|costs?|salary|budget|flight|rooms?|seats?|gate)\b(?: number)?(?: is)?)"
    r" ?(?:[a-z]{1,2}|(?-i:[A-Z]{2}) )?$",
    _FLAGS,
)
_HARMLESS_AFTER = re.compile(
    r" ?(?:(?:yuan|dollars?|euros?|pounds?|yen|won|rmb|usd|kuai|people|users)(?![\w'’])|元|块)", _FLAGS
)


def printable(text: str) -> str:
    return _UNWANTED.sub("", text).strip()


def clean(text: str) -> str:
    return mask(printable(text))


def mask(text: str) -> str:
    text = _SPOKEN_EMAIL.sub(EMAIL, _EMAIL.sub(EMAIL, text.translate(_NARROW)))
    text = _NAMED.sub(_mask_named, _ID_NUMBER.sub(ID_NUMBER, text))
    text = _SPOKEN_RUN.sub(_mask_spoken, _PASSPORT.sub(PASSPORT, text))
    return _DIGIT_RUN.sub(_mask_run, _MOBILE.sub(PHONE, text))


def _mask_spoken(match: re.Match[str]) -> str:
    return PHONE if len(_SPOKEN_PART.findall(match[0])) >= _MIN_DIGITS else match[0]


def _mask_named(match: re.Match[str]) -> str:
    before = match[0].removesuffix(match["number"].lstrip())
    return before + (PASSPORT if match[1].lower() in ("passport", "护照") else ID_NUMBER)


def _mask_run(match: re.Match[str]) -> str:
    run = match[0]
    digits = len(re.findall(r"\d", run))
    before = match.string[max(0, match.start() - _CONTEXT) : match.start()]
    if digits < _MIN_DIGITS or _HARMLESS_AFTER.match(match.string, match.end()):
        return run
    if (digits < 11 or _LIST.fullmatch(run)) and _HARMLESS_BEFORE.search(before):
        return run
    if _DATES_OR_AMOUNT.fullmatch(run) and not _says_number(before):
        return run
    # What is left once dates, ranges and amounts are taken out may be too short to identify anyone.
    rest = len(re.findall(r"\d", _HARMLESS_PART.sub("", run)))
    if rest < 5 and not _says_number(before):
        return run
    return CARD if digits >= _MIN_CARD_DIGITS and not run.startswith(("+", "00")) else PHONE


def _says_number(before: str) -> bool:
    return bool(_SAYS_NUMBER.search(before)) and not re.search(r"\b(?:on|in|from|until|expires?) $", before)
