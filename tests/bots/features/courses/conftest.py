import pytest

from tests.support import bakery
from tests.support.library import COURSES, small_catalogue


@pytest.fixture(scope="session")
def catalogue():
    return small_catalogue(bakery.FILE.parent, *COURSES)
