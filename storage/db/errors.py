"""How storage fails."""


class DatabaseError(Exception):
    """The database cannot be used. The message is for the operator."""


class OvertakenError(Exception):
    """Another run has already committed this turn, or the chat has been erased."""
