"""Telegram, translated to and from neutral messages."""
