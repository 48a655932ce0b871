"""Numbers in a button's command are written as letters, since intake would mask a long one as a phone number."""

_DIGITS, _LETTERS = "0123456789", "abcdefghij"


def token(number: int) -> str:
    return "@" + str(number).translate(str.maketrans(_DIGITS, _LETTERS))


def number_in(text: str) -> int | None:
    letters = text.partition("@")[2]
    is_token = 0 < len(letters) < 20 and set(letters) <= set(_LETTERS)
    return int(letters.translate(str.maketrans(_LETTERS, _DIGITS))) if is_token else None
