"""A list of words or phrases with their Chinese, as textbooks and spreadsheets print one."""

import re
from collections.abc import Sequence
from itertools import groupby

from tutor.authoring.homework.lines import HAN, Line, Offcuts, unbroken
from tutor.text.words import has_chinese, words

_PART_OF_SPEECH = r"(?:modal v|n|v|vt|vi|adj|adv|prep|pron|conj|num|art|interj|int|aux|abbr|det|phr|pl)"
_NOTATION = re.compile(
    rf"(?<![A-Za-z])/[^/{HAN}]+/|\[[^\]{HAN}]+\]"  # phonetics
    rf"|\({_PART_OF_SPEECH}\.?\)|(?<![A-Za-z.'(]){_PART_OF_SPEECH}(?:\.(?! ?[A-Z][a-z ])|(?<!art)(?= ?[{HAN}]))"
    r"(?: ?[&/,](?= ?[a-z]+\.))?"
    r"|(?<![A-Za-z])[Pp]\. ?S?\d+"
)
_ASIDE = re.compile(r"\([^()]*\)")
_CHINESE = re.compile(rf"((?:(?<= )(?:\.\.\.)+|\b[TUX])?[{HAN}](?:[^A-Za-z]*[{HAN}])?(?:\.\.\.|[。!?])*)")
_COLUMNS = re.compile(r"(?:(?:序号|单词|词汇|短语|英[文语]|音标|词性|中文|汉语|释义|意思|词义|页码) ?){2,}")
_SPELT_OUT = {r"\bsb\.?'s": "somebody's", r"\bsb\b\.?": "somebody", r"\bsth\b\.?": "something", "/": " or "}
_ENDS_A_SENTENCE = re.compile(r"""(?<!\.)[.!?:]["']?(?: |$)""")
_LONGEST_ENTRY = 4
_MOSTLY = 0.7


def read_word_list(lines: Sequence[Line], cuts: Offcuts) -> list[tuple[str, str]]:
    """Each entry's English and Chinese. Empty if the lines are something else."""
    texts = [line.text for line in lines if not _COLUMNS.fullmatch(line.text)]
    rows = [_cells(text) for text in texts]
    english = [cell for row in rows for cell in row if not has_chinese(cell)]
    is_entry = [len(words(each)) <= _LONGEST_ENTRY and not _ENDS_A_SENTENCE.search(each) for each in english]
    has_notation = sum(_NOTATION.search(text) is not None for text in texts) > len(texts) / 2
    if not english or (sum(is_entry) <= _MOSTLY * len(english) and not has_notation) or _is_wrapped(rows):
        return []
    cuts.had_notation = any(map(_NOTATION.search, texts))
    cuts.left_out += [
        aside for text in texts for aside in _ASIDE.findall(_NOTATION.sub("", text)) if not has_chinese(aside)
    ]
    first = next((at for at, row in enumerate(rows) if any(map(has_chinese, row))), 0)
    listed = [row for row in rows[first:] if row]
    if len(listed) > 1 and all(len(set(map(has_chinese, row))) > 1 for row in listed):  # what is above is no entry
        cuts.left_out += texts[:first]
        rows = listed
    return [(unbroken(en, cuts), zh) for en, zh in _paired(rows, cuts)]


def _cells(text: str) -> list[str]:
    """Its English and its Chinese, in order. Brackets hold a remark, unless they hold all the Chinese."""
    text = _NOTATION.sub(" ", text)
    is_glossed = has_chinese(_ASIDE.sub("", text))
    text = _ASIDE.sub(lambda aside: f" {aside[0][1:-1]} " if has_chinese(aside[0]) > is_glossed else "", text)
    for short, full in _SPELT_OUT.items():
        text = re.sub(short, full, text)
    parts = _CHINESE.split(text)
    listed = (part for at, each in enumerate(parts) for part in ([each] if at % 2 else re.split("[,;|]", each)))
    return [" ".join(each.strip(' -—:=*[]、"').split()) for each in listed if any(map(str.isalpha, each))]


def _is_wrapped(rows: list[list[str]]) -> bool:
    """Prose in a narrow column, or with many commas, has short pieces too, but they add up to sentences."""
    cells = [cell for row in rows for cell in row]
    is_prose = cells[0][0].isupper() and " " in cells[0] and any(re.search(r"[a-z][.!?]", each) for each in cells)
    return is_prose and not any(map(has_chinese, cells))


def _paired(rows: list[list[str]], cuts: Offcuts) -> list[tuple[str, str]]:
    """A meaning follows its word, on its line or the next, unless the list has them the other way round."""
    mixed = [row for row in rows if len(set(map(has_chinese, row))) > 1]
    cells = [cell for row in rows for cell in row]
    sample = mixed[0] if mixed else cells
    is_turned = has_chinese(sample[0]) and not has_chinese(sample[-1]) and sum(map(has_chinese, sample)) > (not mixed)
    if mixed and is_turned:
        cuts.left_out += [cell for row in rows if all(map(has_chinese, row)) for cell in row]
        cells = [cell for row in rows if not all(map(has_chinese, row)) for cell in row]
    entries: list[tuple[str, str]] = []
    step = -1 if is_turned else 1
    for is_chinese, run in groupby(cells[::step], has_chinese):
        if not is_chinese:
            entries += [(each, "") for each in run]
        elif entries:
            entries[-1] = entries[-1][0], ";".join(list(run)[::step])
        else:
            cuts.left_out += run
    return entries[::step]
