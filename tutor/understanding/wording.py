"""What the surface of a sentence shows: its content words, its clauses and the kind of thing that it says."""

import re
from enum import Enum, auto

from tutor.text.figures import in_words
from tutor.text.words import CHINESE, MASKS, plain, sentences, words

_FUNCTION_WORDS = frozenset(
    """a an the this that these those some any i i'm i'd i'll i've me my mine myself we we're we'd we'll we've us our
    you you're you'd you'll you've your he she him her his it it's its they they're them their there there's that's
    here's what's let's am is are was were be been being do does did don't doesn't didn't have has had haven't hasn't
    isn't aren't wasn't will won't would wouldn't can can't cannot could couldn't should shall may might must to of in
    on at by for with from about as into and or but so if because than then not no yes yeah yep nope ok okay oh well
    um uh please thanks thank sorry hi hello hey just very really quite also too actually maybe think like want need
    get got going what which who how when where why sure""".split()  # noqa: SIM905
)
_SHORTHAND = {
    "pls": "please", "plz": "please", "thx": "thanks", "ty": "thanks", "u": "you", "ur": "your", "r": "are",
    "im": "I'm", "dont": "don't", "cant": "can't", "wanna": "want to", "gonna": "going to", "tmr": "tomorrow",
}  # fmt: skip
_OPENER = r"^(?:(?:oh|well|um+|uh+|hmm+|ah|hi|hello|sorry|actually|and|but|so|then|excuse me) )*"
_AUXILIARY = r"(?:am|is|are|was|were|do|does|did|can|could|will|would|should|shall|may|have|has)(?:n't)?"
_SUBJECT = r"(?:i|you|we|it|he|she|they|there|this|that|the|my|your|any\w*)\b"
_ASKS = re.compile(
    rf"{_OPENER}(?:(?:ok|okay|yes|thanks|please) )?(?:(?:what|which|who|how|where|why)\b|when {_AUXILIARY}\b"
    rf"|(?!have (?:the|my)){_AUXILIARY} {_SUBJECT}|(?:is|are|does) |(?:please )?tell me)"
    r"|\b(?:(?:want|like|need|love) to (?:know|ask)|wondering|i wonder|curious)\b"
    r"|\b(?:how much|how long|where|what time)$"
)
_REQUESTS = re.compile(
    r"\b(?:(?:can|could|may|shall) (?:i|we)|(?:can|could|would|will) you(?! (?:tell|explain|recommend))"
    r"|how about|what about|why (?:not|don't)|is it (?:ok|okay|possible)|would it be)\b|\b(?:ok|okay|all right|fine)$"
)
_NEGATION = re.compile(r"\b(?:no|nope|nah|not|none|nothing|never|neither|without|cannot|hate|dislike)\b|n't\b")
_NOT_A_REFUSAL = re.compile(r"\bno (?:problem|worries)\b|\bwhy not\b")
_OWN_NAME = re.compile(r"\b([Mm]y (?:\w+ )?name(?: is|'s))(?: [A-Z][a-z]+)+")  # which may be a word too, as Ailing is
_CLAUSE_BREAK = re.compile(r"[,;:] |\s+(?:and|but|because|so|by the way)\s+", re.IGNORECASE)


class Kind(Enum):
    """A sort of thing that a sentence may hold, whatever its topic. The value is matched against its words."""

    YES = (
        rf"{_OPENER}(?:yes|yeah|yep|yup|sure|ok|okay|of course|certainly|absolutely|definitely|all right|alright|fine"
        r"|good(?! (?:morning|afternoon|evening))|great|perfect|deal|agreed|no problem|no worries|why not|right|correct"
        r"|(?:that |it )?sounds (?:good|great|fine)|(?:that|it)(?:'s| is) (?:fine|ok|okay|right|good|great|all right)"
        r"|that works|go ahead|i (?:do|am|have|did|can|will)$|i think so|i'd love to)\b"
    )
    NO = (
        rf"{_OPENER}(?:no(?! problem| worries)|nope|nah|not|none|nothing|never|neither|i'm afraid not|that's (?:all|it)"
        r"|i (?:don't|haven't|didn't|can't|do not|no have)(?: have)?(?: one| any| it)?$|i don't think so)\b"
    )
    NAME = r"\b(?:name|surname|call me|called)\b"
    REASON = r"\b(?:because|since|so|as|reason)\b"
    APOLOGY = r"\b(?:sorry|apologi\w+|afraid|unfortunately|my fault)\b"


YES_OR_NO = frozenset({Kind.YES, Kind.NO})


class Courtesy(Enum):
    GREETING = auto()
    THANKS = auto()
    FAREWELL = auto()
    PAUSE = auto()


_COURTESIES = {
    Courtesy.GREETING: r"(?:hi|hello|hey)(?: there| again| everyone)?|good (?:morning|afternoon|evening|day)|^morning"
    r"|(?:nice|good|glad|pleased) to (?:meet|see) you(?: too)?|how are you(?: doing)?(?: today)?|excuse me|greet\w*",
    Courtesy.THANKS: r"(?:many )?thank(?:s| you)?(?: (?:very|so) much| a lot)?|cheers",
    Courtesy.FAREWELL: r"(?:good ?)?bye|see you(?: later| soon)?|have a (?:nice|good|great) day|take care|good night",
    Courtesy.PAUSE: r"(?:wait |just |give me )?(?:one|a) (?:moment|minute|second|sec)|hold on|^wait$|i see$"
    r"|let me (?:think|see|check)",
}
_COURTESY = re.compile(rf"\b(?:{'|'.join(_COURTESIES.values())})\b")
_PADDING = frozenset({"oh", "um", "uh", "hmm", "well", "please", "sorry", "and", "sir", "madam", "doctor", "teacher"})


def tidy(text: str) -> str:
    """The message as the model reads best: figures and shorthand spelt out, and stand-ins for masks and names."""
    text = CHINESE.sub(" Li Ming ", plain(text))
    for mask in MASKS:
        text = text.replace(mask, "555 0134" if "number" in mask else "li@example.com")
    text = in_words(_OWN_NAME.sub(r"\1 Li Ming", text))
    return re.sub(r"(?<![\w'-])[A-Za-z]+(?![\w'-])", lambda word: _SHORTHAND.get(word[0].lower(), word[0]), text)


def content_words(text: str) -> list[str]:
    return list(dict.fromkeys(word for word in words(_COURTESY.sub(" ", text.lower())) if word not in _FUNCTION_WORDS))


def clauses(text: str) -> list[str]:
    return [part for sentence in sentences(text) for part in _CLAUSE_BREAK.split(sentence) if words(part)]


def kinds(text: str) -> frozenset[Kind]:
    said = " ".join(words(text))
    return frozenset(kind for kind in Kind if re.search(kind.value, said))


def courtesies(text: str) -> frozenset[Courtesy]:
    said = " ".join(words(text))
    return frozenset(each for each, pattern in _COURTESIES.items() if re.search(rf"\b(?:{pattern})\b", said))


def is_only_courtesy(text: str) -> bool:
    rest, found = _COURTESY.subn(" ", " ".join(words(text)))
    return found > 0 and _PADDING.issuperset(rest.split())


def is_question(sentence: str) -> bool:
    """By its mark or, as learners often leave that out, by its first words."""
    return sentence.rstrip("!. ").endswith("?") or _ASKS.search(" ".join(words(sentence))) is not None


def is_request(sentence: str) -> bool:
    """A question in form only: "Can I have a latte?" orders one."""
    return is_question(sentence) and _REQUESTS.search(" ".join(words(sentence))) is not None


def questions(text: str) -> list[str]:
    """What the message asks, whether in sentences of their own or after a comma."""
    found = []
    for sentence in sentences(text):
        parts = re.split(r",\s*(?:and |but )?|\s(?:and|but)\s", sentence)
        start = next((at for at, part in enumerate(parts) if _ASKS.search(" ".join(words(part)))), None)
        if start is not None or is_question(sentence):
            found.append(sentence[sentence.rindex(parts[-1] if start is None else parts[start]) :])
    return found


def statements(text: str) -> str:
    """The message without its questions."""
    for question in questions(text):
        text = text.replace(question, " ")
    return text.strip()


def is_negative(text: str) -> bool:
    """The last word on it decides: "No, but I can't have nuts" turns on what follows "but"."""
    said = _NOT_A_REFUSAL.sub("yes", " ".join(words(text)))
    if re.match(r"(?:no|not) .*\b(?:but|except)\b", said):
        said = re.split(r"\b(?:but|except)\b", said)[-1].strip()
    return _NEGATION.search(said) is not None and not re.match(r"(?:yes|yeah|yep|sure)\b", said)


def stance(text: str) -> int:
    """-1 for a denial, 1 for a yes, and 0 for a plain statement, as in "No tea, coffee please"."""
    if is_negative(text):
        return 0 if affirmed_words(text) and not re.match(r"\W*(?:no|nope|none)\W*[,.]", text.lower()) else -1
    return int(Kind.YES in kinds(text))


def affirmed_words(text: str) -> set[str]:
    """The content words of the clauses that deny nothing."""
    return {word for clause in clauses(text) if not is_negative(clause) for word in content_words(clause)}
