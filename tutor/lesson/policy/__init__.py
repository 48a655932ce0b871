"""Every teaching rule, as pure functions. Start at `decide.py`."""
