"""A wish for the part that the tutor plays. It goes by the names of a scene's two roles."""

import re

from scenarios.schema import Roles
from scenarios.terms import Text
from tutor.understanding.requests.wording import tidy

_SWAPS = re.compile(
    r"(?:^|[,.!?] |\b(?:we|let'?s|please) )(?:swap|switch|change|exchange|reverse) "
    r"(?:the |our )?roles?(?! to| at| in)\b"
    r"|换一?[下个换]?角色|角色.{0,2}[换调]"
)
_TAKING = r"\b(?:i am|i'?m|(?:i|to|me) (?:be|play)|i(?:'ll| will| can) (?:be|play)) the (?:{name}|{en})\b(?!')"
_TAKING_IN_CHINESE = r"我[想要来能可以不]*(?:当|演|做|扮演)一?[下个]?{zh}"
_ADDRESSING = r"\b(?:talk|speak)(?:ing)? (?:to|with) (?:the |a |my )?{en}s?\b|[跟和对与]{zh}[说聊沟交对]"
_AFTER_THE_NOUN = re.compile(r",| (?:of|at|in|on|from|with|who) ")


def wants_the_other_part(text: str, roles: Roles, *, has_begun: bool) -> bool:
    """Once the scene has begun, “I talk to patients” may be an answer in it. Blocks."""
    said, ours, theirs = tidy(text), _names(roles.agent.name), _names(roles.user)
    if _SWAPS.search(said):
        return True
    if ours["en"] == theirs["en"]:  # two neighbours
        return False
    takes_ours = any(re.search(each.format(**ours), said) for each in (_TAKING, _TAKING_IN_CHINESE))
    return takes_ours or (not has_begun and re.search(_ADDRESSING.format(**theirs), said) is not None)


def _names(role: Text) -> dict[str, str]:
    """For the patterns. “A guest at a party” is a guest, and 用餐的客人 is 客人."""
    name, chinese = _AFTER_THE_NOUN.split(tidy(role.en))[0], tidy(role.say("zh"))
    names = {"name": name, "en": name.rpartition(" ")[2], "zh": chinese.rpartition("的")[2] or chinese}
    return {key: re.escape(each) for key, each in names.items()}
