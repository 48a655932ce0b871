"""The engine that speaks through any OpenAI-compatible API."""
