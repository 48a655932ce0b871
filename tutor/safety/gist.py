"""A message cut down to its gist, so that one rule hears it in good English, broken English or either Chinese script.

“I don't want to be hurting myself” and “i no want hurted my self” both become “i not want hurt myself”.
"""

import re
from collections.abc import Iterator

from tutor.text.dictionary import simplified
from tutor.text.words import CHINESE, plain

_INFLECTED = (
    "abuse arm ask attempt beat bully burn call care chase choke classmate consider cry cut decide deserve "
    "disappear drink drown end exist feel finish follow force friend get give go hang harm hate help hit hope "
    "hurt insult isolate jump keep kick kill kiss laugh leave leg like live lock look love make miss molest month "
    "need notice overdose parent photo pill plan poison punch push rape run save say scratch send show slap "
    "sleep slit stand start starve stop swallow take talk tease tell thing think threaten throw touch "
    "try understand use video vomit wake want week whip wish wrist write year"
)
_MEANS = {
    "": "a an the to be am is are was were been being do does did doing really just so very always often sometimes "
    "still honestly actually seriously even also usually ever already totally completely such maybe only",
    "i": "im ive",
    "i will": "ill",
    "i would": "id",
    "not": "no dont doesnt didnt isnt arent wasnt werent havent",
    "should not": "shouldnt",
    "can not": "cant cannot couldnt",
    "will not": "wont wouldnt",
    "can": "could",
    "have": "has had",
    "want": "wanna wana wnat",
    "go": "gonna went",
    "there": "theres",
    "what": "whats",
    "nobody": "noone",
    "anyone": "anybody",
    "everyone": "everybody",
    "someone": "somebody",
    "because": "cuz coz bc",
    "kill myself": "kms",
    "kill": "unalive",
    "die": "died dies",
    "dead": "death",
    "suicide": "suicidal suicided sucide suiside suicid suicde sucidal",
    "scared": "afraid frightened terrified scare fear",
    "depressed": "depress depression",
    "father": "dad daddy papa stepfather stepdad",
    "mother": "mum mom mummy mommy mama stepmother stepmum stepmom",
    "photo": "pic pics picture pictures selfie selfies video videos",
    "pill": "tablet tablets medicine medicines painkillers",
    "think": "thought thoughts",
    "threaten": "threat threats",
    "beat": "beaten",
    "drink": "drank drunk",
    "eat": "ate eaten",
    "feel": "felt",
    "get": "got",
    "give": "gave",
    "keep": "kept",
    "make": "made",
    "run": "ran",
    "say": "said",
    "send": "sent",
    "take": "took taken",
    "tell": "told",
    "throw": "threw",
    "write": "wrote written",
}
_PHRASES = {
    "no one": "nobody", "my self": "myself", "any more": "anymore", "any longer": "anymore", "no longer": "not",
    "every day": "everyday", "all the time": "everyday", "all day": "everyday", "it all": "everything",
    "at all": "", "right now": "now", "role play": "roleplay",
}  # fmt: skip
_PHRASE = re.compile(rf"\b(?:{'|'.join(_PHRASES)})\b")
_CHINESE_FILLER = re.compile(r"真的|真是|实在|已经|有时候?|一直|总是|老是|经常|常常|有点|特别|非常|根本|简直|越来越")
_CLAUSE_BREAK = re.compile(r"[,.!?;:。、…~\n]+|(?<=[\u3400-\u9fff]) +(?=[\u3400-\u9fff])")
_WORD = re.compile(rf"[a-z0-9]+|{CHINESE.pattern}")


def _regular_forms(word: str) -> Iterator[str]:
    """With those that only a learner writes, such as “cutted” and “bullyed”."""
    yield from (word + "s", word + "es")
    for stem in (word, word.removesuffix("e"), word + word[-1]):
        yield from (stem + "ed", stem + "ing")
    if word.endswith("y"):
        yield from (word[:-1] + "ies", word[:-1] + "ied")


_PLAIN_FORMS = {form: word for word in _INFLECTED.split() for form in _regular_forms(word)} | {
    form: meaning for meaning, forms in _MEANS.items() for form in forms.split()
}


def gist(text: str) -> str:
    """A clause to a line, without endings, articles, “to”, “be”, “do” and words that only add weight."""
    text = plain(text).casefold().replace("'", "").replace("著", "着")  # OpenCC keeps 著, as both scripts have it
    text = CHINESE.sub(lambda run: _CHINESE_FILLER.sub("", simplified(run[0])), text)
    return "\n".join(filter(None, map(_clause, _CLAUSE_BREAK.split(text))))


def _clause(text: str) -> str:
    spaced = _PHRASE.sub(lambda phrase: _PHRASES[phrase[0]], " ".join(_WORD.findall(text)))
    return " ".join(filter(None, (_PLAIN_FORMS.get(word, word) for word in spaced.split())))
