"""Words for dictionary entries, phrases and a model's answer."""

import re
from collections.abc import Sequence

from bots.base.locales import translator
from bots.base.rich_text import Rich, bold, fill, italic, join, lines
from scenarios.terms import Language, Text
from tutor.questions.entries import Entry, Match
from tutor.questions.phrasebook import Phrase

_STRONG = re.compile(r"\*\*(.+?)\*\*")
_HEADING = re.compile(r"^#+ +|`|\*\*", re.MULTILINE)
_BULLET = re.compile(r"^ *[*-] +", re.MULTILINE)


def entry(found: Entry, term: str, language: Language, in_scene: str | None = None) -> Rich:
    _ = translator(language)
    caveats = {
        Match.RESPELT: _("I don't have “{term}”. The nearest is:"),
        Match.WORD_BY_WORD: _("I don't have this as a whole, so here it is word by word. It may not be natural."),
    }
    has_facts = found.match is not Match.WORD_BY_WORD
    facts = [found.ipa and f"/{found.ipa}/", found.level] if has_facts else []
    form = _("A form of {base}: {meaning}") if not found.chinese else _("Also a form of {base}: {meaning}")
    return lines(
        fill(caveats.get(found.match, ""), term=term),
        join(" · ", [fill("📖 {word}", word=bold(found.english)), *facts]),
        "；".join(found.chinese),
        fill(form, base=bold(found.base), meaning="；".join(found.base_chinese)) if found.base else None,
        found.definition,
        fill(_("Also: {words}"), words="; ".join(found.also)) if found.also else None,
        fill(_("In this scene: {meaning}"), meaning=in_scene) if in_scene else None,
        _example(found.example) if found.example else None,
    )


def phrases(found: Sequence[Phrase], language: Language) -> Rich:
    return lines(*(_example(each.text if language == "zh" else each.text.but(zh=None)) for each in found))


def styled(answer: str) -> Rich:
    """Models write Markdown whatever they are told. Bold is kept, and other marks are dropped."""
    pieces = _STRONG.split(_BULLET.sub("• ", answer))
    return join("", (bold(piece) if place % 2 else _HEADING.sub("", piece) for place, piece in enumerate(pieces)))


def _example(text: Text) -> Rich:
    return lines(fill("💬 {sentence}", sentence=italic(text.en)), text.zh)
