"""A request's words, without what makes no difference to it."""

import re

from tutor.text.dictionary import simplified
from tutor.text.words import plain


def tidy(text: str) -> str:
    """Case, width, script and closing punctuation make no difference."""
    return " ".join(re.sub("[{}]", "", simplified(plain(text))).casefold().split()).strip(" .!?。,~")
