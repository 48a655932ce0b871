"""Invitations and digests, on their way to a class's groups."""
