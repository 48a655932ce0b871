"""`python -m bots` is the `scenetalk` command, for hosts that install only `requirements.txt`."""

from bots.cli import app

app(prog_name="scenetalk")
