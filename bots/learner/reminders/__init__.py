"""Coming back: nudges, reminders, and closing what was abandoned."""
