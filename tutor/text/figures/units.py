"""What the signs and short forms around a number are called."""

import re
from typing import NamedTuple


class Currency(NamedTuple):
    names: tuple[str, ...]
    cents: tuple[str, ...] = ("cent",)


_DOLLAR, _POUND = Currency(("dollar", "buck")), Currency(("pound", "quid"), ("penny", "p"))
_EURO, _YUAN = Currency(("euro",)), Currency(("yuan", "RMB", "yen"), ())
_YEN, _WON, _RUPEE = Currency(("yen",), ()), Currency(("won",), ()), Currency(("rupee",), ())
_DOLLARS_OF = {
    "US": ("US$", "USD"), "Hong Kong": ("HK$", "HKD"), "Australian": ("A$", "AU$", "AUD"),
    "Canadian": ("C$", "CA$", "CAD"), "Singapore": ("S$", "SG$", "SGD"), "New Zealand": ("NZ$", "NZD"),
    "Taiwan": ("NT$", "TWD"),
}  # fmt: skip
CURRENCIES = {
    "$": _DOLLAR, "£": _POUND, "GBP": _POUND, "€": _EURO, "EUR": _EURO, "¥": _YUAN, "CN¥": _YUAN, "RMB": _YUAN,
    "CNY": _YUAN, "JPY": _YEN, "JP¥": _YEN, "₩": _WON, "KRW": _WON, "₹": _RUPEE, "INR": _RUPEE,
    "฿": Currency(("baht",), ()), "THB": Currency(("baht",), ()), "CHF": Currency(("Swiss franc", "franc")),
} | {
    sign: Currency((f"{place} dollar", "dollar")) for place, signs in _DOLLARS_OF.items() for sign in signs
}  # fmt: skip

_SHORT_SCALES = {"k": "thousand", "m": "million", "bn": "billion"}
SCALES = _SHORT_SCALES | {name: name for name in _SHORT_SCALES.values()}

UNITS = {
    short: tuple(names.split("/"))
    for shorts, names in {
        "%": "percent/per cent", "¢": "cent", "p": "penny/p", "kg kgs": "kilo/kilogram", "g": "gram",
        "mg": "milligram", "lb lbs": "pound", "oz": "ounce", "ml mL": "millilitre/milliliter", "l L": "litre/liter",
        "km kms": "kilometre/kilometer", "m": "metre/meter", "cm": "centimetre/centimeter", "mi": "mile", "ft": "foot",
        "mm": "millimetre/millimeter", "m2 sqm": "square metre/square meter", "sqft ft2": "square foot",
        "km/h kph": "kilometre an hour/kilometre per hour/kilometer an hour/kilometer per hour",
        "mph": "mile an hour/mile per hour", "°": "degree", "sec secs": "second",
        "°C": "degree Celsius/degree centigrade/degree/Celsius", "°F": "degree Fahrenheit/degree/Fahrenheit",
        "h hr hrs": "hour", "min mins": "minute", "wk wks": "week", "mo": "month",
        "yr yrs": "year", "MB": "megabyte", "GB": "gigabyte/gig", "TB": "terabyte", "Mbps": "megabit per second",
        "kWh": "kilowatt-hour", "kcal cal": "calorie", "tsp": "teaspoon", "tbsp": "tablespoon", "k K": "thousand/k",
    }.items()
    for short in shorts.split()
}  # fmt: skip

_UNCHANGED = (
    "percent", "per cent", "p", "k", "thousand", "quid", "yuan", "RMB", "yen", "won", "baht", "Celsius", "Fahrenheit",
)  # fmt: skip
_PLURALS = {"penny": "pence", "foot": "feet", "square foot": "square feet"} | {name: name for name in _UNCHANGED}


def plural(name: str) -> str:
    """In "mile an hour" and "degree Celsius", it is the first word that changes."""
    return _PLURALS.get(name) or re.sub(r"(?= (?:an|per|Celsius|centigrade|Fahrenheit)\b)|$", "s", name, count=1)
