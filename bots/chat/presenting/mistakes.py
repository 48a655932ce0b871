"""Lists of mistakes by kind, as the summary and `/mistakes` give them."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from bots.base.locales import translator
from bots.base.rich_text import Rich, bold, fill, italic, join, lines, paragraphs
from bots.chat.presenting.corrections import answer, edit, error_name, reason
from scenarios.terms import ErrorType, Language
from tutor.lesson.mistakes import Instance
from tutor.lesson.state import Correction

MAX_IN_FULL = 8
"""In a summary, unless there are more kinds than that. The others are given as edits alone."""
MAX_FOR_A_BEGINNER = 3
_WORDS_AROUND = 2
_ONLY_IN_THEIR_SENTENCE = {ErrorType.WORD_CHOICE, ErrorType.PREPOSITION}
"""Alone, “give you → you are” or “in → at” would teach that one may always stand for the other."""


def briefly(kinds: dict[ErrorType, list[Instance]], language: Language) -> Rich:
    """Every one of them, in a message that stays readable however many there are."""
    _ = translator(language)
    total, quoted, groups = sum(map(len, kinds.values())), set[str](), []
    most = total if total <= MAX_IN_FULL else max(MAX_IN_FULL // len(kinds), 1)
    for kind, made in kinds.items():
        shown = len(made) if kind in _ONLY_IN_THEIR_SENTENCE else most
        times = Counter(edit(each.mistake) for each in made[shown:])
        edits = join("; ", (join(" ×", [each, str(count) * (count > 1)]) for each, count in times.items()))
        heading, rest = _heading(kind, len(made), language), edits and fill(_("• Also: {edits}"), edits=edits)
        groups.append(lines(heading, *_in_full(made[:shown], quoted, language), rest))
    return lines(*groups, _("Send /mistakes to see each one in its sentence.") if total > MAX_IN_FULL else None)


def for_a_beginner(kinds: dict[ErrorType, list[Instance]], language: Language) -> Rich:
    """Only the few sentences that matter most, each once, with one rule."""
    _, made = translator(language), [each for alike in kinds.values() for each in alike]
    if len(made) <= MAX_FOR_A_BEGINNER:
        return briefly(kinds, language)
    firsts: dict[str, Instance] = {}
    for each in made:
        firsts.setdefault(each.correction.said, each)
    shown = list(firsts.values())[:MAX_FOR_A_BEGINNER]
    return lines(
        *(lines(_sentence(each.correction, language), italic(reason(each.mistake, language))) for each in shown),
        fill(_("That's enough for now. To see all {count}, send /mistakes."), count=len(made)),
    )


def in_full(page: Sequence[Instance], kinds: dict[ErrorType, list[Instance]], language: Language) -> Rich:
    """Some of those in `kinds`, in its order."""
    quoted: set[str] = set()
    return paragraphs(
        *(
            lines(_heading(kind, len(kinds[kind]), language), *_in_full(list(made), quoted, language))
            for kind, made in groupby(page, lambda each: each.mistake.type)
        )
    )


def _heading(kind: ErrorType, count: int, language: Language) -> Rich:
    return fill("▸ {name} ({count})", name=bold(error_name(kind, language)), count=count)


def _in_full(made: Sequence[Instance], quoted: set[str], language: Language) -> list[Rich]:
    """A sentence is quoted once in a message, and so is added to `quoted`. A rule follows all that broke it."""
    by_rule: dict[str, list[Instance]] = {}
    for each in made:
        by_rule.setdefault(reason(each.mistake, language), []).append(each)
    shown = []
    for rule, alike in by_rule.items():
        for each in alike:
            shown.append(_excerpt(each) if each.correction.said in quoted else _sentence(each.correction, language))
            quoted.add(each.correction.said)
        shown.append(italic(rule))
    return shown


def _sentence(correction: Correction, language: Language) -> Rich:
    _ = translator(language)
    return lines(
        f"• {correction.said}",
        fill("→ {answer}" if correction.is_whole else "✏️ {answer}", answer=answer(correction)),
        _("You fixed this one yourself.") if correction.repaired else None,
    )


def _excerpt(made: Instance) -> Rich:
    mistake, said = made.mistake, made.correction.said
    before, after = said[: mistake.start].split(" "), said[mistake.end :].split(" ")
    start = "…" * (len(before) > _WORDS_AROUND + 1) + " ".join(before[-_WORDS_AROUND - 1 :])
    end = " ".join(after[: _WORDS_AROUND + 1]) + "…" * (len(after) > _WORDS_AROUND + 1)
    return lines(f"• {start}{mistake.wrong}{end}", fill("✏️ {edit}", edit=edit(mistake)))
