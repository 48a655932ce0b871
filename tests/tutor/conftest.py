import pytest

from tutor.engines.offline.grammar import GrammarChecker


@pytest.fixture(scope="session")
def checker():
    return GrammarChecker()


@pytest.fixture(scope="session")
def model(checker):
    return checker.model
