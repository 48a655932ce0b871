"""English number words, from num2words."""

from typing import Literal

from num2words import num2words

Form = Literal["cardinal", "ordinal", "year"]


def spelt(number: int, form: Form = "cardinal") -> str:
    return str(num2words(number, to=form)).replace(",", "")


def number_words(*numbers: int, form: Form = "cardinal") -> tuple[str, ...]:
    """For numbers that have a word of their own: 100 is "hundred"."""
    return tuple(spelt(number, form).removeprefix("one ") for number in numbers)


DIGIT_WORDS = number_words(*range(10))
