"""Messages as the chat API writes them. LangChain's own client drops the fields that some servers want back."""

from typing import Any

from langchain_core.messages import AIMessageChunk, BaseMessage, convert_to_openai_messages
from langchain_core.messages.ai import UsageMetadata
from langchain_core.messages.tool import tool_call_chunk

from tutor.engines.model.thinking import Parts, part

Json = dict[str, Any]

_REASONING_FIELDS = ("reasoning_content", "reasoning", "reasoning_details")
_CALL_FIELDS = ("index", "id", "type", "function")


def written(message: BaseMessage) -> Json:
    """A reply that called tools goes back with its reasoning and its calls' signatures, as the server sent them."""
    if not (isinstance(message, AIMessageChunk) and message.tool_call_chunks):
        plain: Json = convert_to_openai_messages(message)
        return plain
    kept = message.additional_kwargs
    calls = [
        {"id": call["id"], "type": "function", "function": {"name": call["name"], "arguments": call["args"] or "{}"}}
        | kept.get("call_extras", {}).get(str(call["index"]), {})
        for call in message.tool_call_chunks
    ]
    reasoning = {field: kept[field] for field in _REASONING_FIELDS if field in kept}
    return {"role": "assistant", "content": message.text or None, "tool_calls": calls, **reasoning}


def extended(reply: AIMessageChunk, response: Json) -> AIMessageChunk:
    """With one more piece of a stream, or with a whole response."""
    choice: Json = next(iter(response.get("choices") or ()), {})
    said = choice.get("delta") or choice.get("message") or {}
    kept = {field: said[field] for field in (*_REASONING_FIELDS, "refusal") if said.get(field) is not None}
    reply += AIMessageChunk(content=_text(said.get("content")), additional_kwargs=kept)
    for call in said.get("tool_calls") or ():
        reply += _call_piece(call, reply)
    if finish := choice.get("finish_reason"):
        reply.response_metadata["finish_reason"] = finish
    if usage := response.get("usage"):  # some servers repeat the running total in every piece
        reply.usage_metadata = _usage(usage)
    return reply


def is_cut_off(reply: AIMessageChunk) -> bool:
    return reply.response_metadata.get("finish_reason") == "length"


def parts_of(reply: AIMessageChunk, *, growing: bool = False) -> Parts:
    return part(reply.text, finished=not (growing or is_cut_off(reply)))


def shows_thinking(reply: AIMessageChunk) -> bool:
    counted = reply.usage_metadata and reply.usage_metadata.get("output_token_details", {}).get("reasoning")
    apart = any(str(reply.additional_kwargs.get(field) or "").strip() for field in _REASONING_FIELDS)
    return bool(counted) or apart or parts_of(reply).has_thinking


def _text(content: str | list[Json] | None) -> str:
    if isinstance(content, list):
        return "".join(block["text"] for block in content if block.get("type") == "text")
    return content or ""


def _call_piece(call: Json, so_far: AIMessageChunk) -> AIMessageChunk:
    """A new id begins a new call, since some servers give all of them one index, or none."""
    ids, given = [each["id"] for each in so_far.tool_call_chunks], call.get("id")
    is_new = not ids or bool(given and given not in ids) or (call.get("index") or 0) >= len(ids)
    index = len(ids) if is_new else ids.index(given) if given else call.get("index", len(ids) - 1)
    function = call.get("function") or {}
    piece = tool_call_chunk(
        name=function.get("name"),
        args=function.get("arguments"),
        id=(given or f"call_{index}") if is_new else None,
        index=index,
    )
    extras = {field: value for field, value in call.items() if field not in _CALL_FIELDS and value}
    return AIMessageChunk(content="", tool_call_chunks=[piece], additional_kwargs={"call_extras": {str(index): extras}})


def _usage(usage: Json) -> UsageMetadata:
    """From the total, since some providers leave thinking out of the output's count."""
    read, wrote, total = (int(usage.get(f"{kind}_tokens") or 0) for kind in ("prompt", "completion", "total"))
    thought = (usage.get("completion_tokens_details") or {}).get("reasoning_tokens") or max(0, total - read - wrote)
    counts = usage | (usage.get("prompt_tokens_details") or {})
    cached = int(counts.get("cached_tokens") or counts.get("prompt_cache_hit_tokens") or 0)
    return UsageMetadata(
        input_tokens=read,
        output_tokens=total - read,
        total_tokens=total,
        input_token_details={"cache_read": max(0, min(cached, read))},
        output_token_details={"reasoning": thought},
    )
