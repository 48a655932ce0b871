"""A goal that asks for several things, as one goal for each, and the role's question for those that are left."""

import re
from collections.abc import Sequence

_TELLS = "say|tell|state|name"
_CAN_BE_ASKED = "give|explain|describe|choose|order|spell|repeat|confirm|check|suggest|propose|list"
_OTHER_ACTS = "ask|thank|apologi[sz]e|greet|introduce|invite|offer|accept|agree|refuse|request|show|pay|make|add|find"
_INSTRUCTION = re.compile(rf"(?:{_TELLS}|{_CAN_BE_ASKED}|{_OTHER_ACTS})\b(?! (?:of|you)\b) ?", re.IGNORECASE)
_WH = r"(?:what time|how (?:many|much|long|often|old|far)|what|which|who|where|when|why|how|whether|if)\b"
_VERB = re.compile(r"\w+(?: (?:the \w+|him|her|them)(?= (?:what|wh|how|if|your|that|about)))?(?: about| for| back)? ")
_JOIN = re.compile(r",? (?:and then|and also|and)\s|, then |, (?=with an? )|, (?=[^,]+ and )")
_CLAUSE = re.compile(r" (?:you|it|there|they|he|she)\b.*")


def parts_of(goal: str) -> list[str]:
    """Each as a whole instruction. A goal that asks for one thing, or leaves a choice, has none."""
    first, *others = _JOIN.split(re.sub(r" ?\(.*?\)", "", goal).rstrip(".! "))
    if not others or re.search(r"\b(?:or|between|Compare)\b", goal):
        return []
    parts = [first]
    for piece in others:
        parts[-1:] = _completed(parts[-1], piece)
    return [f"{part[:1].upper()}{part[1:]}." for part in parts]


def _completed(left: str, right: str) -> tuple[str, str]:
    """Each side takes from the other the words that they share."""
    if right.startswith("with "):
        return left, f"give {right.removeprefix('with ')}"
    shares_a_noun = re.search(r"\byour(?: \w+)?$", left) and re.fullmatch(r"name|order", right)
    if (_INSTRUCTION.match(right) and not shares_a_noun) or not (verb := _VERB.match(left)):
        return left, right
    thing = left[verb.end() :]
    if re.fullmatch("when|where", right) and (clause := _CLAUSE.search(thing)):  # "where you are going and when"
        return left, f"{verb[0]}{right}{clause[0]}"
    if re.fullmatch(rf"{_WH}(?: \w+)?", thing) and (clause := _CLAUSE.search(right)):
        left += clause[0]  # "where and when you lost it"
    if re.match(rf"{_WH}|(?:your|the|an?|one|some\w*|that|for|about)\b", right):
        return left, f"{verb[0]}{right}" if not re.match("for |about ", right) else f"{left.split()[0]} {right}"
    # "your name and age", "what size and colour you want", "what you want to eat and drink"
    shared = re.match(rf".* to |(?:your|the|{_WH}) ", thing)
    return left, f"{verb[0]}{shared[0] if shared else ''}{right}"


def question_for(parts: Sequence[str]) -> str:
    """The role cannot ask to be thanked, or to be asked something, so then it only leaves room."""
    requests = [_as_request(part.rstrip(".")) for part in parts]
    if all(requests):
        return f"Can you also {' and '.join(requests)}?"
    return f"Is there anything {'you want to ask' if parts[0].startswith('Ask') else 'else you want to say'}?"


def _as_request(part: str) -> str:
    if told := re.fullmatch(rf"(?i:{_TELLS}|give)(?: the \w+| him| her)? ((?:{_WH}|(?:your|the|an?|one) ).*)", part):
        return f"{'give' if part.startswith('Give') else 'tell'} me {told[1]}"
    return f"{part[0].lower()}{part[1:]}" if re.match(rf"(?i:{_CAN_BE_ASKED}) ", part) else ""
