"""`scenetalk doctor`. It sends no message to anybody, migrates nothing and leaves the webhook as it is."""
