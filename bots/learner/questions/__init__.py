"""Looking up a word, and asking about English."""
