"""The way of a message: intake, inbox, turn, one commit, outbox, delivery."""
