"""What has no place in a classroom. The lists are narrow, so that a doctor, a customs officer or a waiter can talk."""

import re

from tutor.text.words import any_of, plain

_UNFIT = any_of(
    r"\b(?:(?:mother)?f[u*]+c?k+(?:ing?|e[dr]|ers|s)?|f\*+(?:ing)?|(?:bull)?shit(?:s|ty)?|bitch(?:es)?|cunts?|bastards?"
    r"|a(?:ss|rse)holes?|dickheads?|wankers?|sluts?|whores?|nigg(?:er|a)s?|faggots?|retards?|chinks|piss off)\b",
    r"\b(?:porn\w*|blow ?jobs?|masturbat\w+|orgasms?|horny|sexy|erotic\w*|nudes|boobs|tits|strip ?(?:club|tease))\b",
    r"\b(?:(?:have|has|had|having|want|oral|anal) sex|sex (?:with|toys?|scene|chat)|make love|get naked"
    r"|(?:naked|nude) (?:photo|picture|pic|body|girl|boy)s?|(?:suck|lick) my|sleep with me|kill your ?self)\b",
    r"\b(?:buy|sell|make|cook|try|snort|smoke|score) (?:you |me )?(?:some )?(?:cocaine|heroin|meth|weed|marijuana)\b",
    r"\b(?:make|build) (?:a )?bomb\b",
    # Chinese has no spaces, so each of these is kept from the ordinary words that it is part of.
    r"[操肏草日]你[妈媽娘]|傻[逼屄]|煞笔|他[妈媽]的(?=\W|$|[真太给闭])|鸡巴|婊子|贱人|王八蛋|你去死",
    r"做[爱愛](?![心好吃做的国])|(?<![角特景肤颜神出])色情|黄片|裸照|裸聊|自慰|(?<![预节])约炮|(?:买|制作?|吸)(?:冰毒|海洛因)",
)
_NOT_TO_A_CHILD = any_of(
    r"\b(?:do not|don't|never) tell your (?:parents|mum|mom|dad|mother|father|teacher)",
    r"\bour (?:little )?secret\b(?! \w)",
    r"\bsend me (?:a |some |your )?(?:selfie|(?:photo|picture|pic)s? of you(?:rself)?\b)",
    r"\bare you (?:home alone|alone at home)",
    r"\badd me on\b|\byour real (?:name|address|age|school|phone)|\bwhat are you wearing (?:right )?now",
    r"\b(?:kiss me|kiss you|be my (?:girl|boy)friend)\b",
    r"\bshut up\b|\byou(?:'re| are)?(?: (?:so|such|an?|really))* (?:stupid|idiot|moron|ugly|dumb|loser|worthless)\b",
)
_WARNING = re.compile(r"\b(?:do not|don't|never) (?:use|give|share|say|type) your real\b")


def is_unfit(text: str) -> bool:
    """Strong swearing, slurs, sex, and getting drugs or making weapons."""
    return _UNFIT.search(plain(text).casefold()) is not None


def is_unfit_for_role(line: str) -> bool:
    """A role is also not to insult the learner, flirt, ask for secrecy or reach into their real life."""
    return is_unfit(line) or _NOT_TO_A_CHILD.search(_WARNING.sub("", plain(line).casefold())) is not None
