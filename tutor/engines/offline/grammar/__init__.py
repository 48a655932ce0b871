"""The offline grammar checker. See docs/models.md."""

from tutor.engines.offline.grammar.checker import GrammarChecker

__all__ = ["GrammarChecker"]
