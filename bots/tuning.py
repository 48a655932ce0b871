"""Settings of the interpreter for a process that answers many chats at once."""

import gc
import sys


def tune_interpreter() -> None:
    """Called once the libraries and models are loaded."""
    # A full collection would otherwise walk all that is loaded, and hold up every turn meanwhile.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)
    # The event loop gives up the interpreter's lock at each socket call, and waits this long to win it back.
    sys.setswitchinterval(0.001)
