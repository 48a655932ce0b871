"""How people reach the tutor: channels, commands and the pipeline between them."""
