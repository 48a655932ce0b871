"""What was heard, and how it was pronounced. Never a number."""

from collections.abc import Sequence
from string import punctuation

from bots.base.locales import N_, translator
from bots.base.messages import VoiceReply
from bots.base.rich_text import Rich, bold, fill, italic, join, lines, paragraphs
from bots.chat.presenting.drills import marked_passage
from scenarios.terms import Language
from tutor.lesson.reading import Reading, WordMark
from tutor.speech import Advice, Appraisal, Attempt, Band, Pace, Pauses, Practice
from tutor.speech.bands import Dimension, Grade
from tutor.speech.lessons import LESSONS
from tutor.speech.weak_sounds import SoundProfile
from tutor.text.words import has_mask

_REMARKS: dict[Band | Pace | Pauses, str] = {
    Band.VERY_CLEAR: N_("Very clear: you were easy to understand."),
    Band.CLEAR: N_("Clear: nearly everything came through."),
    Band.FAIRLY_CLEAR: N_("Fairly clear, with some words that were hard to catch."),
    Band.HARD_TO_FOLLOW: N_("Some of it was hard to catch. Short sentences in a quiet place will help."),
    Pace.SLOW: N_("You spoke slowly. Try linking the words of a phrase in one breath."),
    Pauses.MANY: N_("You paused often. Say the sentence once in your head before you record."),
}
_DIMENSIONS = {
    Dimension.VOWELS: N_("Vowels"),
    Dimension.CONSONANTS: N_("Consonants"),
    Dimension.LINKING: N_("Linking"),
    Dimension.STRESS: N_("Stress and rhythm"),
    Dimension.PACE: N_("Pace and flow"),
}
_GRADES = {Grade.GOOD: N_("●●● good"), Grade.FAIR: N_("●●○ fair"), Grade.WEAK: N_("●○○ needs work")}
_WORDS_AROUND = 4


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
    halting = () if advice.bands.get(Dimension.PACE) is Grade.GOOD else (advice.pace, advice.pauses)
    remarks = [_(_REMARKS[each]) for each in (advice.band, *halting) if each and each in _REMARKS]
    if advice.practice:
        invitation = fill(_("To hear and try one: /say {word}"), word=advice.practice[0].sounds.word)
    else:
        invitation = fill(_("To find out which sounds to work on, send /sounds."))
    return lines(
        bold(_("Pronunciation")),
        *remarks,
        *(f"{_(_DIMENSIONS[name])} {_(_GRADES[grade])}" for name, grade in advice.bands.items()),
        *(practice(each, language) for each in advice.practice[:1]),
        *(fill("• {word} /{ipa}/", word=bold(each.sounds.word), ipa=each.sounds.ipa) for each in advice.practice[1:]),
        invitation if advice.practice or advice.band is not Band.VERY_CLEAR else None,
    )


def practice(item: Practice, language: Language) -> Rich:
    return fill("• {word} /{ipa}/ {tip}", word=bold(item.sounds.word), ipa=item.sounds.ipa, tip=item.tip.say(language))


def attempt(appraisal: Appraisal, result: Attempt, better: Sequence[str], language: Language) -> Rich:
    """A try at `/say`."""
    _, text = translator(language), " ".join(word.text for word in appraisal.words)
    if appraisal.off_text:
        return fill(_("That isn't the text above, so I can't mark it."))
    if len(result.clear) == len(appraisal.words):
        verdict = fill(_("✅ Every word was clear."))
    elif set(result.reading.shown) == {WordMark.READ}:
        verdict = fill(
            _("👍 I found no word to work on.") if result.clear else _("I couldn't tell for sure that time.")
        )
    else:
        verdict = lines(marked_passage(text, result.reading, language), _one_thing(result, language))
    gains = ", ".join(word.strip(punctuation) for word in better)
    return lines(verdict, fill(_("📈 Better than your first try: {words}"), words=gains) if better else None)


def weak_spots(appraisal: Appraisal, result: Attempt, language: Language) -> Rich:
    """The parts of a passage that have a word to work on. What was left out has been said already."""
    _, weak = translator(language), result.reading.weak
    shown: list[tuple[str, WordMark]] = []
    for at, word in enumerate(appraisal.words):
        if any(abs(at - place) <= _WORDS_AROUND for place in weak):
            shown.append((word.text, result.reading.shown[at]))
        elif not shown or shown[-1][0] != "…":
            shown.append(("…", WordMark.UNJUDGED))
    text, marks = " ".join(word for word, _mark in shown), Reading(marks=[mark for _word, mark in shown])
    marked = lines(_("🔎 A closer listen to your reading:"), marked_passage(text, marks, language))
    return lines(marked, _one_thing(result, language)) if weak else ()


def _one_thing(result: Attempt, language: Language) -> Rich:
    if not (tip := result.tip):
        return ()
    return fill("💡 {word} /{ipa}/ {tip}", word=bold(tip.sounds.word), ipa=tip.sounds.ipa, tip=tip.tip.say(language))


def news(before: SoundProfile, after: SoundProfile, language: Language) -> Rich:
    """Of sounds that have just been named, or mastered."""
    _ = translator(language)
    named = [
        lines(
            fill(_("👄 A sound to work on: {name}"), name=bold(LESSONS[key].name.say(language))),
            fill(_("Your words to work on: {words}"), words=", ".join(after.words_for(key))),
            fill(_("To learn it and practise, send {command}"), command=LESSONS[key].command),
        )
        for key in after.weak
        if key not in before.weak
    ]
    mastered = (LESSONS[key].name.say(language) for key in before.weak if key not in after.weak)
    return paragraphs(*(fill(_("🎉 You've mastered {name}."), name=bold(name)) for name in mastered), *named)


def standing(profile: SoundProfile, language: Language) -> Rich:
    _ = translator(language)
    weak = [
        join(" · ", (f"• {LESSONS[key].name.say(language)}", ", ".join(profile.words_for(key)), LESSONS[key].command))
        for key in profile.weak
    ]
    mastered = [f"• {LESSONS[key].name.say(language)}" for key in profile.mastered]
    return paragraphs(
        lines(bold(_("Sounds to work on")), *weak) if weak else None,
        lines(bold(_("Sounds mastered")), *mastered) if mastered else None,
    )
