from pathlib import Path

from scenarios.checker import load_scene

FILE = Path(__file__).parent / "scenes" / "bakery.yaml"
BAKERY = load_scene(FILE)
ANSWERS = ["I'd like a white loaf, please.", "Leave it whole.", "No, just the bread.", "I'll pay in cash."]
"""They play the scene from start to end."""
