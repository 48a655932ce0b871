"""The ways in which a word may rightly be said: American, British and unstressed."""

import re
from functools import cache, lru_cache

from piper.phonemize_espeak import EspeakPhonemizer
from piper.voice import _ESPEAK_PHONEMIZER_LOCK

from tutor.text.sounds import variants
from tutor.text.words import plain

Way = tuple[str, ...]
"""In ARPAbet, where a vowel ends in its stress."""

_LONGEST_WORD = 30
# Those that the dictionary lacks.
_WEAK_FORMS = {
    "am": "AH0 M", "and": "AH0 N", "are": "AH0", "at": "AH0 T", "but": "B AH0 T", "could": "K AH0 D", "do": "D AH0",
    "for": "F AH0", "from": "F R AH0 M", "had": "HH AH0 D", "have": "HH AH0 V", "her": "HH AH0", "must": "M AH0 S T",
    "shall": "SH AH0 L", "should": "SH AH0 D", "some": "S AH0 M", "us": "AH0 S", "were": "W AH0", "would": "W AH0 D",
    "you": "Y AH0", "your": "Y AH0",
}  # fmt: skip
_VOWELS = {
    "aɪ": "AY", "aʊ": "AW", "eɪ": "EY", "oʊ": "OW", "əʊ": "OW", "ɔɪ": "OY", "a": "AE", "æ": "AE", "ɑ": "AA", "ɒ": "AA",
    "ɔ": "AO", "o": "AO", "e": "EH", "ɛ": "EH", "ɜ": "ER", "ɚ": "ER", "ə": "AH", "ɐ": "AH", "ʌ": "AH", "i": "IY",
    "ɪ": "IH", "ᵻ": "IH", "u": "UW", "ʊ": "UH",
}  # fmt: skip
_CONSONANTS = {
    "tʃ": "CH", "dʒ": "JH", "ð": "DH", "θ": "TH", "ʃ": "SH", "ʒ": "ZH", "ŋ": "NG", "ɡ": "G", "h": "HH", "j": "Y",
    "ɹ": "R", "ɾ": "T", "ʔ": "T", "x": "K",
} | {letter: letter.upper() for letter in "bdfklmnprstvwz"}  # fmt: skip
_SOUND = re.compile(f"([ˈˌ]?)({'|'.join(sorted(_VOWELS | _CONSONANTS, key=len, reverse=True))})")
_STRESS = {"ˈ": "1", "ˌ": "2", "": "0"}


@lru_cache(maxsize=4096)
def ways_to_say(word: str) -> tuple[Way, ...]:
    """The usual way first. Empty for what is no word in Latin letters."""
    word = plain(word).lower()
    if not re.fullmatch(f"[a-zß-öø-ɏ'.]{{1,{_LONGEST_WORD}}}", word):
        return ()
    american = variants(word) or [_read_out(word, "en-us")]
    ways: dict[Way, Way] = {}
    for way in filter(None, [*american, _read_out(word, "en-gb-x-rp"), tuple(_WEAK_FORMS.get(word, "").split())]):
        ways.setdefault(tuple(map(unstressed, way)), way)
    return tuple(ways.values())


def unstressed(phone: str) -> str:
    return phone.rstrip("012")


def _read_out(word: str, accent: str) -> Way:
    """By eSpeak NG, which has a British dictionary and rules for the words that it lacks."""
    with _ESPEAK_PHONEMIZER_LOCK:  # eSpeak has one accent at a time for the whole process, Piper's voices included.
        ipa = "".join(symbol for sentence in _espeak().phonemize(accent, word) for symbol in sentence)
    ipa = re.sub("ɪ$", "i", ipa) if re.search("[^aeɔˈˌ]ɪ$", ipa) else ipa  # Its "happy" ends in an old-fashioned /ɪ/.
    return tuple(_CONSONANTS.get(sound) or _VOWELS[sound] + _STRESS[mark] for mark, sound in _SOUND.findall(ipa))


_espeak = cache(EspeakPhonemizer)
