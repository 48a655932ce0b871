"""The offline grammar checker. See docs/grammar.md."""

from tutor.engines.offline.grammar.checker import GrammarChecker

__all__ = ["GrammarChecker"]
