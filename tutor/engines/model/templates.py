"""Fills the prompts. Each runs from what never changes to what is new, since providers cache a prompt's beginning."""

import json
from collections.abc import Sequence
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from langchain_core.messages import BaseMessage, HumanMessage, SystemMessage

from scenarios.terms import ErrorType

# The role is told what to ask about, since naming the grammar would tempt it to teach.
_DRAWN_OUT_BY = {
    ErrorType.TENSE: "what happened or will happen",
    ErrorType.AGREEMENT: "what another person or thing does",
    ErrorType.VERB_FORM: "what they want to do or enjoy doing",
    ErrorType.NUMBER: "how many of something",
    ErrorType.ARTICLE: "which thing they mean",
    ErrorType.PREPOSITION: "where or when",
    ErrorType.WORD_ORDER: "something that they must ask you",
    ErrorType.NEGATION: "what they do not have or want",
    ErrorType.COMPARISON: "which of two is better",
    ErrorType.MISSING_WORD: "a whole sentence",
    ErrorType.WORD_CHOICE: "a short description",
    ErrorType.SPELLING: "a short description",
}

_templates = Environment(
    loader=PackageLoader("tutor.engines.model", "prompts"),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
# As a JSON string, a learner's text cannot break out of its quotes or begin a line of its own.
_templates.filters["quoted"] = lambda text: json.dumps(text, ensure_ascii=False)
_templates.filters["drawn_out_by"] = _DRAWN_OUT_BY.__getitem__
_templates.globals["error_types"] = [error_type.value for error_type in ErrorType]
PROMPT_SHARE = 1 / 5
_HEADING = "Known about the learner, to use only where it helps:\n"


for _name in _templates.list_templates():
    _templates.get_template(_name)  # read now, so that no turn waits for the disk


def prompt(name: str, **values: Any) -> list[BaseMessage]:
    template = _templates.get_template(f"{name}.jinja")
    context = template.new_context(values)
    stable, current = ("".join(template.blocks[block](context)).strip() for block in ("stable", "current"))
    return [SystemMessage(stable), HumanMessage(current)]


def with_memories(prompt: list[BaseMessage], recalled: Sequence[str]) -> list[BaseMessage]:
    """Puts as many as fit before the current task. They lengthen the prompt by a fifth at most."""
    room = int(sum(len(message.text) for message in prompt) * PROMPT_SHARE) - len(_HEADING) - 1
    listed = ""
    for line in (f"- {json.dumps(each, ensure_ascii=False)}\n" for each in recalled):
        if len(listed) + len(line) <= room:
            listed += line
    return [*prompt[:-1], HumanMessage(f"{_HEADING}{listed}\n{prompt[-1].text}")] if listed else prompt
