"""Interface text. English is in the code; `make translations` updates the Chinese catalogue from it."""

from collections.abc import Callable
from importlib.resources import files

from babel.messages.pofile import read_po

from scenarios.terms import Language

Translate = Callable[[str], str]


def _read_catalogue() -> dict[str, str]:
    with (files(__name__) / "zh_Hans" / "LC_MESSAGES" / "messages.po").open("rb") as file:
        return {str(entry.id): str(entry.string) for entry in read_po(file) if entry.id and entry.string}


_CHINESE = _read_catalogue()


def translator(language: Language) -> Translate:
    return (lambda text: _CHINESE.get(text, text)) if language == "zh" else str


def N_(text: str) -> str:
    """Marks text for the catalogue where it is defined; it is translated where it is shown."""
    return text


def client_language(code: str | None) -> Language | None:
    """Ours for a client's language tag, such as `zh-hans` or `en_GB.UTF-8`."""
    if not code:
        return None
    return "zh" if code.lower().startswith("zh") else "en"
