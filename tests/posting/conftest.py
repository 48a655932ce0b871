import pytest

from tests.support.school import open_school


@pytest.fixture
async def school(services):
    async with open_school(services) as school:
        yield school


@pytest.fixture
def telegram(school):
    return school.telegram
