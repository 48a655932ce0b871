"""What every feature stands on: one turn's conversation, its commands, its open question and its scene."""
