"""What knows nothing of a conversation: settings, neutral messages, text, time and logs."""
