"""What the words of a message in free talk plainly show: a goodbye, a subject, a question or a denial."""

import re
from dataclasses import dataclass
from itertools import groupby

from tutor.text.clauses import clauses
from tutor.text.dictionary import simplified
from tutor.text.lexicon import group, root
from tutor.text.words import any_of, has_chinese, plain, words
from tutor.understanding import wording

_JOINT = re.compile(
    r"\bbut\b|\b(?=because )|\b(?:so|and)(?= (?:i|he|she|it|we|they|my)\b)|(?<=[一-鿿]) +(?=[一-鿿])"
    r"| (?=i (?:won't|can't|might) )"  # or "I'm afraid I won't pass" would deny the fear
)
_EMOJI = re.compile(r"\s*[\U0001f300-\U0001faff]+\s*")
_BARE_NO = re.compile(r"^(?:no[ ,]+)*no, ")
_CONDITION = re.compile(r"(?:when|if)\b")
_LEAD_IN = r"(?:(?:ok|okay|well|sorry|anyway|now|so|hi|hey|please|thanks|thank you) )*"
_MUST = r"(?:i(?:'d better| (?:really )?(?:have to|need to|must|should|gotta|have got to))|gotta)"
_GOODBYE = any_of(
    r".*(?<![a-z])(?:good ?bye|bye+|byebye)(?: (?!mean)\w+| for now)?",
    r"gtg|g2g|cya|ttyl|88|(?:it's )?time (?:to go|for bed)",
    rf"{_LEAD_IN}(?:see (?:you|ya|u)(?: \w+){{0,2}}|good ?night(?: \w+)?|(?:talk|chat) (?:to you )?(?:later|soon))",
    rf"{_LEAD_IN}{_MUST} (?:go|run|dash|leave|get going|head off)(?:(?: \w+){{0,3}} now| to (?:bed|sleep))?",
    rf"{_LEAD_IN}{_MUST} (?:do my homework|work|study|sleep|eat|cook)(?: \w+)? now",
    rf"{_LEAD_IN}(?:nice|good|great) (?:talking|chatting|to talk) (?:to|with) you|{_LEAD_IN}have a (?:nice|good) day",
    r"我?(?:[要得该]先?|先)(?:[去下].{0,5}|走|撤|忙)[了啦]|(?:明天|回头|下次)见[了啦]?",
    rf"{_LEAD_IN}(?:let's|i want to|(?:can|could|shall) we) (?:stop|finish|wrap up)(?: here| now| there)?|stop",
    rf"{_LEAD_IN}that's (?:all|enough) for (?:today|now)|thank(?:s| you) for (?:the|this|our) (?:chat|talk)",
    r".*(?:再见|拜拜|晚安|不聊了|不想聊了|下次再?聊|改天再?聊|先这样|就到这|我[要得先]走了|我[要得]去?睡觉?了).{0,3}",
)
"""Each has to be a whole clause."""
_SETS_OFF = re.compile(
    r"\b(?:thanks|thank you|sorry|ok|okay|anyway)\b\W*(?:\w+\W+)?i(?:'ll|'m| will| am)? (?:go|going|off|leave|leaving)"
    r"(?: (?!college|university|primary|middle|high)\w+){0,3} now\W*$"
)
"""Without the courtesy, or of a stage in life, it may be news: "I go to college now"."""
_SHALL_WE = r"(?:let'?s|let us|(?:can|could|shall) we|i(?: want| would like|'d like) to|i want|i wanna)(?: just)?"
_SUGGESTION = any_of(
    rf"^{_LEAD_IN}(?:{_SHALL_WE} )?(?:talk|chat|speak|(?:you )?ask me)(?: with you| to you)? (?:about|of)\b(.*)",
    rf"^{_LEAD_IN}{_SHALL_WE} (?:practi[sc]e(?! (?:my )?(?:english|speaking))|discuss|role-?play)\b(.*)",
    r"(?:有没有|有|来点|来个)关于(.+?)的",
    r"(?:聊聊|聊一?下|谈谈|(?:^|[想们能以])聊|想练习?|练一下)(?!聊?天|聊?吧?$|[两几]句|一?会)(.+)",
)
_ANYTHING_ELSE = any_of(
    r"(?:^|about |me )(?:(?:something|anything) (?:else|different)|other things?)|\btalk (?:about|of) something\b",
    r"(?:other|change|new|different|next) (?:the |a )?(?:topic|question)|change (?:the )?subject",
    r"(?:(?:n't|not|no) (?:\w+ )?(?:want|wanna|like)(?: to)?|(?:rather|let's|we) not|no need to"
    r"|(?:tired|sick|bored) of|stop|(?:^|please )don't)"
    r" (?:talk|chat|ask)\w*(?: me)? (?:about|any ?more)|\b(?:enough|no more) (?:about|questions)|ask me something",
    r"[聊说问]点?别的|换一?个?话题|其他话题|不想[聊说][这他她它我]|别再?聊",
)
_PROPOSES = re.compile(r"why (?:not|don't)|let'?s|\band\b|^no\b(?! more| need)|要不|不如")
_HAS_HAD_ENOUGH = re.compile(
    r"\b(?:stop|quit|enough|skip|avoid|(?:tired|sick|bored) (?:of|with))\b|(?<!特)别(?![的人])"
)
_A_SCENE = re.compile(r"\b(?:scenes?|scenarios?|role.?play\w*)\b|场景|情景|角色扮演")
_ONLY_TO_CHAT = group(
    "free let lets while bit little practise practice english anything now today choose decide pick whatever up"
)
_TO_CHAT_IN_CHINESE = re.compile(
    r"聊天|说说话|[聊我们你和跟陪想要可以能不吗吧啊呀]|随便|自由|[两几]句|[就只]|一?会儿?|一下|英.|\W"
)
_ASKS = any_of(
    r"(?:\w+ ){0,2}?(?:(?:what|which|who|how|where|why|when)(?:'s)?\b(?! (?:i|my|we|a)\b)|tell me\b)",
    r"(?:(?:and|so|but) )?(?:am|is|are|was|do|does|did|can|could|will|would|should|have)(?:n't)? \w+",
    r".*\b(?:you|yours?|u)\b",
)
_ASKS_AGAIN = re.compile(
    r"\bi (?:(?:just )?asked(?: you)?(?: if| whether)?|meant?(?=\W+(?:wh|how|do )))[:,]? ((?:\w+ ){0,3}your?\b[^.!?]*)"
)
_SHORTHAND = {"u": "you", "ur": "your", "r": "are", "im": "i am", "i'm": "i am", "whats": "what is", "sam": ""}
"""The partner's name says nothing, and would hide how a question begins."""
_LACKS_ITS_IT = re.compile(r"(?:is|was) (?!(?:it|this|that|there|the|your|he|she)\b)[^?]*")
"""“Is famous for pizza” is a statement."""
_ASKS_IN_CHINESE = re.compile(r"你.*(?:[吗呢]|什么|谁|哪|几|怎么|多大)|怎么办\W*$|吗\W*$")
_DENIES_IN_CHINESE = re.compile(r"不|没|讨厌")
_ONLY_SEEMS_TO_DENY = re.compile(r"不错|(.)[不没]\1")
_NAMES_THE_CHAT = re.compile(r"聊[聊天][吧了啊呀]?\W*$|\b(?:talk|chat|speak|conversation)\w*\b(?!.* about )")
_WANTS_A_JOKE = re.compile(
    r"\b(?:tell|give|know|hear|want|another|more)\b[\w ]{0,15}\bjokes?\b|\bsay something funny\b|[讲说来听].{0,3}笑话"
)
_RIDDLE = re.compile(r"\bwhy (?:(?!\b(?:i|you)\b)[^?]){15,}\? *because")
_LAUGHS = re.compile(r"\b(?:(?:ha){2,}h?|lol|lmao)\b|哈哈|[😂🤣]")
"""Then a complaint is banter."""
_OFFER = any_of(
    r"\b(?:guess what|you know what\W*$|can i (?:tell|ask) you|want to (?:hear|know)\b.*\?)",
    r"(?:^|[,.!?] )ask me\b(?! about| some)",
    r"\b(?:let me|i(?: only| just)? (?:want to|wanna|will|can|must|have to)|i'll|i'd like to|i) (?:tell|explain) you\b",
    r"\b(?:let me explain|(?:something|a story|news) to tell)\b|你猜怎么着|(?:我[跟给和]你|听我)[说讲]个?\w{0,3}\W*$",
)
_NAMING_WORDS = 5
_FILLER = re.compile(r"ok|okay|yes|yeah|yep|h+m+|u+m+|u+h+|e+r*m*|o+h+|a+h+|(?:ha)+h?|(?:he){2,}|lol|well|so|wait")
_SOUR = group("boring bored difficult hard scary afraid scared allergic quit stopped")
BEINGS = group(
    """mother mum mom father dad parent brother sister son daughter child kid baby wife husband grandma grandpa
    grandmother grandfather grandparent grandson granddaughter uncle aunt cousin family friend boyfriend girlfriend
    classmate roommate flatmate teammate colleague boss manager leader partner teacher student neighbour neighbor team
    dog cat puppy kitten rabbit hamster bird parrot turtle pet"""
)
_PERSONS = {"i": "i", "we": "i", "you": "you", "your": "you"} | dict.fromkeys(
    group("he she they his her their"), "they"
)
_BEFORE_THE_VERB = 4
_NAME = re.compile(r"(?<=[a-z,] )(?!I\b|Sam\b)[A-Z][a-z]+(?: [A-Z][a-z]+)*(?![\w'’])")
_LIGHT = group(
    """play follow watch listen go do have like love enjoy much many often usually ever anymore more time own video
    computer never none nothing hate dislike know really good at all yet now right still any nope nah kind keep use
    feel talk chat ask without"""
)
"""Words that leave open what is being denied."""


@dataclass(frozen=True)
class Reading:
    text: str
    told: str
    """The message without its question."""
    sentences: tuple[str, ...]
    """Those that are told. After a wish to change the subject, only those that follow it."""
    names: tuple[str, ...]
    """Those that they gave a capital, as they wrote them."""
    question: str | None
    subject: str | None
    """What they ask to talk about. Empty for anything else."""
    affirmed: tuple[str, ...]
    """The clauses that deny nothing."""
    denied: tuple[str, ...]
    refused_in_chinese: tuple[str, ...]
    """Chinese clauses with a negative, whose words cannot be told apart."""
    is_goodbye: bool
    offers_to_tell: bool
    wants_a_joke: bool
    is_a_riddle: bool
    laughs: bool


def read(as_typed: str) -> Reading:
    """It blocks, to load the word lists."""
    text = _EMOJI.sub(". ", _tidy(as_typed)).strip()
    subject, rest = _steering_in(text)
    asked = [each for sentence in _sentences(rest) for each in _questions(sentence)]
    if subject == "" and asked:
        subject = None  # the question that follows is the new subject
    told = text
    for each in asked:
        told, rest = told.replace(each, " "), rest.replace(each, " ")
    parts = _clauses(told)
    return Reading(
        text=text,
        told=told.strip(" ,"),
        sentences=tuple(_sentences(rest)),
        names=tuple(_NAME.findall(as_typed)),
        question=asked[-1] if asked else None,
        subject=subject,
        affirmed=tuple(each for each in parts if not _denies(each)),
        denied=tuple(word for each in parts if _denies(each) for word in _denied_in(each)),
        refused_in_chinese=tuple(each for each in parts if has_chinese(each) and _denies(each)),
        is_goodbye=_is_goodbye(rest if subject else text),
        offers_to_tell=_offers_to_tell(text),
        wants_a_joke=any(_WANTS_A_JOKE.search(each) and not _denies(each) for each in _clauses(text)),
        is_a_riddle=_RIDDLE.search(text) is not None,
        laughs=_LAUGHS.search(as_typed.lower()) is not None,
    )


def steers_the_talk(text: str) -> bool:
    """A goodbye, a joke or a change of subject is for the partner, however like a command it sounds."""
    text = plain(text).lower()
    changes_subject = _steering_in(text)[0] is not None and not re.search("practi[sc]e|role|练", text)
    return changes_subject or _is_goodbye(text) or bool(_WANTS_A_JOKE.search(text) or _RIDDLE.search(text))


def main_clauses(sentence: str) -> list[str]:
    """What comes under an “if” or a “when” is not so now."""
    return [each for each in _clauses(sentence) if not _CONDITION.match(each)]


def is_denial(text: str) -> bool:
    is_so_in_chinese = _DENIES_IN_CHINESE.search(_ONLY_SEEMS_TO_DENY.sub("", text))
    return wording.is_negative(_BARE_NO.sub("", text)) or is_so_in_chinese is not None


def subject_of(text: str) -> str:
    """In what follows `/talk`, or in a request to talk. Empty if it names none."""
    text = _tidy(text)
    if (subject := _steering_in(text)[0]) is not None:
        return subject
    if len(_clauses(text)) > 1 or _NAMES_THE_CHAT.search(text):
        return ""  # the rest says why or how they want to, not about what
    rest = set(wording.content_words(text)) - _ONLY_TO_CHAT - {"don't", "you"}
    return text if rest or has_chinese(_TO_CHAT_IN_CHINESE.sub("", text)) else ""


def declines(text: str, subject: str) -> bool:
    """In words that steer the talk, whether the subject is named only to be left alone."""
    text, subject = _tidy(text), _tidy(subject)
    lead = "".join(_clauses(f"{text.partition(subject)[0]}*")[-1:])
    lead = _PROPOSES.split(lead)[-1]
    return _denies(lead) or _HAS_HAD_ENOUGH.search(lead) is not None


def speaks_for_a_scene(text: str) -> bool:
    """It speaks of role-play, and not to turn it down."""
    return any(not declines(text, found[0]) for found in _A_SCENE.finditer(_tidy(text)))


def person_of(clause: str) -> str:
    """Whom it is about: "i", "you", or "they" for anyone else. Empty if its first words do not show."""
    said = [word.partition("'")[0] for word in words(clause)[:_BEFORE_THE_VERB]]
    for at, word in enumerate(said):
        if word in _PERSONS:
            return _PERSONS[word]
        if word == "my" and not BEINGS.isdisjoint(map(root, said[at + 1 : at + 3])):
            return "they"
    return ""


def is_own(clause: str) -> bool:
    """It is not about someone else, or not mainly."""
    return person_of(clause) != "they" or not {"i", "we"}.isdisjoint(words(clause))


def is_bare_no(text: str) -> bool:
    """As "No", "Nothing" and "I don't like any" are."""
    if has_chinese(text):
        return re.fullmatch(r"我?都?(?:不|没有?|不喜欢)\W*", text) is not None
    said = set(map(root, wording.content_words(text)))
    return wording.is_negative(text) and said <= _LIGHT - {"know"}


def says_nothing(text: str) -> bool:
    """As "ok", "hmm" and "haha" do, and a yes or a no to a question that takes neither."""
    return all(map(_FILLER.fullmatch, words(text))) and not has_chinese(re.sub("[嗯哦哈啊好的]", "", text))


def _tidy(text: str) -> str:
    text = plain(simplified(text) if has_chinese(text) else text).lower()
    text = re.sub(r"[a-z']+", lambda word: _SHORTHAND.get(word[0], word[0]), text)
    return re.sub(r"\b(do|does|did|ca|wo|is|was|has|have|could)nt\b", r"\1n't", text.strip(" ,"))


def _sentences(text: str) -> list[str]:
    by_sentence = groupby(clauses(text), lambda each: each.sentence)
    return [sentence for _, parts in by_sentence if (sentence := "".join(each.text for each in parts).strip())]


def _clauses(text: str) -> list[str]:
    parts = (part.strip(" \n,.!?;。、~") for each in clauses(text) for part in _JOINT.split(each.text))
    return list(filter(None, parts))


def _is_goodbye(text: str) -> bool:
    meant = (each for each in _clauses(text) if {"say", "said"}.isdisjoint(words(each)))
    return any(map(_GOODBYE.fullmatch, meant)) or _SETS_OFF.search(text) is not None


def _offers_to_tell(text: str) -> bool:
    """Not if they go straight on to tell it."""
    offers = list(_OFFER.finditer(text))
    return bool(offers) and len(words(text[offers[-1].end() :])) <= _NAMING_WORDS


def _steering_in(text: str) -> tuple[str | None, str]:
    """The subject that they last ask for, and what they say after that. Empty for any other subject."""
    for clause in reversed(_clauses(text)):
        rest = text.rpartition(clause)[2].lstrip(" ,.!?。")
        if _ANYTHING_ELSE.search(clause):
            return "", rest
        if suggested := _SUGGESTION.search(clause):
            return next(filter(None, suggested.groups()), "").strip(), rest
    return None, text


def _questions(text: str) -> list[str]:
    """Of one sentence. Not a doubtful answer such as "Maybe pizza?", nor "When I am free, I read"."""
    in_chinese = [each for each in _clauses(text) if _ASKS_IN_CHINESE.search(each)]
    if in_chinese or (has_chinese(text) and "you" not in words(text)):
        return in_chinese
    back = re.search(r"\b(?:and|what about|how about) (?:you|yours|yourself)\W*$", text)
    if unmarked := _ASKS_AGAIN.search(text):
        return [unmarked[1]]
    asked = (
        each for each in wording.questions(text) if not (_LACKS_ITS_IT.fullmatch(each) or _is_relative(each, text))
    )
    return [back[0]] if back else [each for each in asked if _ASKS.match(" ".join(words(each)))]


def _is_relative(clause: str, text: str) -> bool:
    """As in "I live in Harbin, which is very cold"."""
    return f", {clause}" in text and clause.startswith(("which", "who", "where")) and not re.search(r"\?|\byou", clause)


def _denies(clause: str) -> bool:
    return is_denial(clause) or not _SOUR.isdisjoint(words(clause))


def _denied_in(clause: str) -> list[str]:
    """The first telling word of each thing, so "I don't like spicy food" denies no more than "spicy"."""
    if person_of(clause) == "they" or not wording.is_negative(clause):
        return []
    things = (re.sub(r"\b(?:my|the|this|that) .*", "", part) for part in re.split(r"\b(?:or|and)\b", clause))
    telling = ([word for word in map(root, wording.content_words(each)) if word not in _LIGHT] for each in things)
    return [each[0] for each in telling if each]
