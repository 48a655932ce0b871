"""How real model servers differ, with their errors' wording as public bug reports quote it."""

from dataclasses import dataclass
from enum import Enum, auto

THOUGHT = 'Hmm, {"met": false} perhaps. Let me ponder.'
SIGNATURE = {"google": {"thought_signature": "c2lnbmVk"}}
SWITCHES = ("chat_template_kwargs", "enable_thinking", "thinking", "reasoning_effort")


class Quirk(Enum):
    NO_TEMPERATURE = auto()
    ONE_TEMPERATURE = auto()
    NO_JSON_MODE = auto()
    NO_MAX_TOKENS = auto()
    NO_STREAM_USAGE = auto()
    NO_UNKNOWN_ARGUMENTS = auto()
    NO_SWITCHING_OFF = auto()
    """It thinks its hardest unless it is given a low effort."""
    NEEDS_ENABLE_THINKING = auto()
    THINKS_UNTIL_NO_EFFORT = auto()
    THINKS_IN_SECRET = auto()
    THOUGHT_TAGS = auto()
    CHANNEL_TAGS = auto()
    ONLY_A_CLOSING_TAG = auto()
    NO_EFFORT_WITH_TOOLS = auto()
    WANTS_SIGNATURES = auto()
    WANTS_REASONING_BACK = auto()
    VAGUE = auto()
    """Its refusals name nothing."""


_TAGS = {
    Quirk.THOUGHT_TAGS: ("<thought>", "</thought>"),
    Quirk.CHANNEL_TAGS: ("<|channel>thought\n", "<channel|>"),
    Quirk.ONLY_A_CLOSING_TAG: ("", "</think>\n"),
}
_KNOWN_WITH = {
    "enable_thinking": {Quirk.NEEDS_ENABLE_THINKING},
    "reasoning_effort": {Quirk.NO_SWITCHING_OFF, Quirk.THINKS_UNTIL_NO_EFFORT, Quirk.NO_EFFORT_WITH_TOOLS},
}


@dataclass
class Thinking:
    tokens: int = 0
    opening: str = ""
    """What the reply's text begins with, if the thinking is written there."""
    closing: str = ""
    apart: str | None = None


def refusal_of(body, quirks):
    unknown = [name for name in SWITCHES if name in body and not quirks & _KNOWN_WITH.get(name, set())]
    callers = [message for message in body["messages"] if "tool_calls" in message]
    refusals = {
        Quirk.NO_UNKNOWN_ARGUMENTS: unknown and f"Unrecognized request arguments supplied: {', '.join(unknown)}",
        Quirk.NO_TEMPERATURE: "temperature" in body and "`temperature` is deprecated for this model.",
        Quirk.ONE_TEMPERATURE: body.get("temperature", 1) != 1 and "invalid temperature: only 1 is allowed",
        Quirk.NO_JSON_MODE: "response_format" in body and "'response_format.type' must be 'json_schema' or 'text'",
        Quirk.NO_MAX_TOKENS: "max_tokens" in body
        and "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead.",
        Quirk.NO_STREAM_USAGE: "stream_options" in body and "stream_options: Extra inputs are not permitted",
        Quirk.NO_SWITCHING_OFF: "thinking" in body
        and "This model always engages in thinking and cannot be disabled; please use low, high, or max.",
        Quirk.NEEDS_ENABLE_THINKING: body.get("enable_thinking") is not False
        and "parameter.enable_thinking must be set to false for non-streaming calls",
        Quirk.NO_EFFORT_WITH_TOOLS: {"tools", "reasoning_effort"} <= body.keys()
        and "Function tools with reasoning_effort are not supported for this model in /v1/chat/completions.",
        Quirk.WANTS_SIGNATURES: any(each["tool_calls"][0].get("extra_content") != SIGNATURE for each in callers)
        and "Function call is missing a thought_signature in functionCall parts.",
        Quirk.WANTS_REASONING_BACK: any(each.get("reasoning_content") != THOUGHT for each in callers)
        and "The `reasoning_content` in the thinking mode must be passed back to the API.",
    }
    found = next((wording for quirk, wording in refusals.items() if wording and quirk in quirks), None)
    return "API 调用参数有误，请检查文档。" if found and Quirk.VAGUE in quirks else found


def thinking_for(body, quirks):
    effort = body.get("reasoning_effort")
    shown = {
        Quirk.NO_SWITCHING_OFF: 300 if effort == "low" else 4000,
        Quirk.THINKS_UNTIL_NO_EFFORT: 0 if effort == "none" else 1500,
        Quirk.WANTS_REASONING_BACK: 10,
    }
    apart = max((tokens for quirk, tokens in shown.items() if quirk in quirks), default=0)
    opening, closing = next((tags for quirk, tags in _TAGS.items() if quirk in quirks), ("", ""))
    tokens = max(apart, 900 if closing or Quirk.THINKS_IN_SECRET in quirks else 0)
    return Thinking(tokens, opening + THOUGHT if closing else "", closing, THOUGHT if apart else None)
