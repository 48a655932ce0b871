from tests.bots.features.facts.conftest import services

__all__ = ["services"]
