"""A word's inflections and its opposites. All of this blocks."""

from typing import Literal

from tutor.text.inflections import inflections
from tutor.text.lexicon import MODALS, UNCOUNTABLE, group, lemma, parts, root
from tutor.text.sounds import phones, syllables

_SELDOM_COUNTED = UNCOUNTABLE | group(
    "water milk coffee tea juice sugar salt meat beef pork butter cheese honey pasta soup food ice electricity health"
    " wood damage"
)
_DESCRIBING = {"ADJ", "ADV", "VERB"}
_UNCHANGED_PLURALS = group("fish sheep deer salmon series species aircraft")
_LISTED = {
    "be": ("was / were", "been"),
    "lie": ("lay (rested) / lied (told a lie)", "lain / lied"),
    "get": ("got", "got / gotten"),
    "wake": ("woke", "woken"),
    "bear": ("bore", "borne"),
    "light": ("lit", "lit"),
    "quit": ("quit", "quit"),
    "bid": ("bid", "bid"),
    "fit": ("fit / fitted", "fit / fitted"),
    "smell": ("smelled / smelt", "smelled / smelt"),
    "spell": ("spelled / spelt", "spelled / spelt"),
    "broadcast": ("broadcast", "broadcast"),
}
"""The past and participle, where they vary or the library has them wrong."""
_MODAL_PASTS = {"can": "could", "will": "would", "may": "might", "shall": "should", "must": "had to"}
_IRREGULAR_DEGREES = {
    "good": ("better", "best"),
    "wrong": ("more wrong", "most wrong"),
    "well": ("better", "best"),
    "bad": ("worse", "worst"),
    "many": ("more", "most"),
    "much": ("more", "most"),
    "far": ("further", "furthest"),
    "fun": ("more fun", "most fun"),
    "little": ("less", "least"),
}
_OPPOSITES = """
    big/small large/small tall/short long/short high/low hot/cold warm/cool fast/slow quick/slow quickly/slowly
    early/late old/new old/young good/bad better/worse best/worst cheap/expensive easy/difficult easy/hard hard/soft
    heavy/light light/dark full/empty hungry/full clean/dirty wet/dry rich/poor strong/weak happy/sad right/wrong
    left/right true/false near/far thick/thin fat/thin wide/narrow deep/shallow quiet/noisy loud/quiet safe/dangerous
    polite/rude friendly/unfriendly beautiful/ugly interesting/boring same/different busy/free tight/loose sweet/bitter
    tender/tough mild/spicy raw/cooked delicious/disgusting healthy/unhealthy nervous/calm possible/impossible
    comfortable/uncomfortable convenient/inconvenient available/unavailable furnished/unfurnished included/excluded
    acceptable/unacceptable formal/informal public/private first/last more/less many/few most/least always/never
    often/rarely before/after up/down in/out on/off inside/outside upstairs/downstairs above/below over/under
    front/back here/there with/without open/close open/closed start/finish begin/end come/go bring/take give/take
    buy/sell borrow/lend push/pull win/lose find/lose remember/forget love/hate like/dislike agree/disagree ask/answer
    arrive/leave send/receive accept/refuse pass/fail spend/save deposit/withdraw increase/decrease sit/stand laugh/cry
    day/night yes/no entrance/exit arrival/departure strength/weakness question/answer minimum/maximum north/south
    east/west underestimate/overestimate landlord/tenant check_in/check_out turn_on/turn_off put_on/take_off
    get_on/get_off for_here/to_go rare/well_done rare/common in_front_of/behind
"""
_PAIRS = [pair.replace("_", " ").split("/") for pair in _OPPOSITES.split()]


def verb_forms(phrase: str) -> tuple[str, ...]:
    """The base, past, past participle, -s and -ing forms; for a modal, only the first two. Empty for a non-verb."""
    word, space, rest = phrase.removeprefix("to ").partition(" ")
    if word in MODALS:
        return (word, _MODAL_PASTS[word]) if word in _MODAL_PASTS else ()
    if (base := lemma(word, "VERB")) is None:
        return ()
    past = _inflected(base, "VERB", "VBD")
    pasts = _LISTED.get(base, (past, _inflected(base, "VERB", "VBN") or past))
    forms = (base, *pasts, "is" if base == "be" else _inflected(base, "VERB", "VBZ"), _inflected(base, "VERB", "VBG"))
    return tuple(form + space + rest for form in forms) if all(forms) else ()


def plural(phrase: str) -> tuple[str, ...]:
    """The singular and the plural."""
    rest, space, word = phrase.rpartition(" ")
    base = "person" if word == "people" else lemma(word, "NOUN")
    many = base and ("people" if base == "person" else _inflected(base, "NOUN", "NNS"))
    is_known = many != base or base in _UNCHANGED_PLURALS
    return (rest + space + base, rest + space + many) if base and many and is_known else ()


def is_seldom_counted(word: str) -> bool:
    return word in _SELDOM_COUNTED


def degrees(word: str) -> tuple[str, ...]:
    """The adjective, its comparative and its superlative."""
    if (base := word if word in _IRREGULAR_DEGREES else lemma(word, "ADJ")) is None:
        return ()
    if base in _IRREGULAR_DEGREES:
        return (base, *_IRREGULAR_DEGREES[base])
    short = _inflected(base, "ADJ", "JJR"), _inflected(base, "ADJ", "JJS")
    if all(short) and (syllables(base) == 1 or base.endswith(("y", "ow", "le", "er", "et"))):
        return (base, *short)
    return (base, f"more {base}", f"most {base}") if syllables(base) > 1 and parts(base) <= _DESCRIBING else ()


def opposites(term: str) -> list[str]:
    """Only the listed ones, since no rule is right: “invaluable” is not the opposite of “valuable”."""
    for word in (term, root(term)):
        if found := [pair[1 - pair.index(word)] for pair in _PAIRS if word in pair]:
            return found
    return []


def _inflected(base: str, part: Literal["VERB", "NOUN", "ADJ"], tag: str) -> str:
    """Empty unless the pronouncing dictionary has it too, as the library makes up forms such as “freeer”."""
    listed = inflections(base, part).get(tag, ())
    return listed[0] if listed and phones(listed[0]) else ""
