"""What was heard, and how it was pronounced. Never a number."""

from string import punctuation

from bots.base.locales import N_, translator
from bots.base.messages import VoiceReply
from bots.base.rich_text import Rich, bold, fill, italic, lines
from scenarios.terms import Language
from tutor.speech import Advice, Attempt, Band, Pace, Pauses, Practice
from tutor.text.words import has_mask

_REMARKS: dict[Band | Pace | Pauses, str] = {
    Band.VERY_CLEAR: N_("Very clear: you were easy to understand."),
    Band.CLEAR: N_("Clear: nearly everything came through."),
    Band.FAIRLY_CLEAR: N_("Fairly clear, with some words that were hard to catch."),
    Band.HARD_TO_FOLLOW: N_("Some of it was hard to catch. Short sentences in a quiet place will help."),
    Pace.SLOW: N_("You spoke slowly. Try linking the words of a phrase in one breath."),
    Pace.STEADY: N_("Your pace was steady."),
    Pauses.FEW: N_("You seldom had to stop."),
    Pauses.MANY: N_("You paused often. Say the sentence once in your head before you record."),
}


def transcript(text: str, language: Language, *, offer_undo: bool) -> Rich:
    _ = translator(language)
    return lines(
        fill(_("🎤 I heard: “{text}”"), text=text),
        italic(_("🔒 I don't keep personal numbers or addresses, so they show as dots.")) if has_mask(text) else None,
        italic(_("Did I mishear? Send /undo.")) if offer_undo else None,
    )


def unplayed(voice: VoiceReply, language: Language) -> Rich:
    _ = translator(language)
    return lines(italic(_("I can't play this, so here it is to read:")), voice.text)


def pronunciation(advice: Advice, language: Language) -> Rich:
    _ = translator(language)
    remarks = [_(_REMARKS[each]) for each in (advice.band, advice.pace, advice.pauses) if each]
    if advice.practice:
        invitation = fill(_("To hear and try one: /say {word}"), word=advice.practice[0].sounds.word)
    else:
        invitation = fill(_("To see which words come through, send /say and a sentence."))
    return lines(
        bold(_("Pronunciation")),
        *remarks,
        *(practice(each, language) for each in advice.practice),
        invitation if advice.practice or advice.band is not Band.VERY_CLEAR else None,
    )


def practice(item: Practice, language: Language) -> Rich:
    return fill("• {word} /{ipa}/ {tip}", word=bold(item.sounds.word), ipa=item.sounds.ipa, tip=item.tip.say(language))


def attempt(result: Attempt, word_count: int, language: Language) -> Rich:
    _ = translator(language)
    if len(result.clear) == word_count:
        return fill(_("✅ Every word was clear."))
    if not result.clear and not result.unclear:
        return fill(_("I couldn't tell for sure that time."))
    return lines(
        fill(_("✅ Clear: {words}"), words=_listed(result.clear)) if result.clear else None,
        fill(_("🔁 Not clear yet: {words}"), words=bold(_listed(result.unclear))) if result.unclear else None,
        *(practice(each, language) for each in result.practice),
    )


def _listed(words: tuple[str, ...]) -> str:
    return ", ".join(filter(None, (word.strip(punctuation) for word in words)))
