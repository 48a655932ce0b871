"""The whole deployment under load, each figure beside its baseline in the same run."""
