import pytest

from tests.bots.features.classroom.invitations.classes import linked_class
from tests.support.school import open_school


@pytest.fixture
async def school(services):
    async with open_school(services) as school:
        yield school


@pytest.fixture
def telegram(school):
    return school.telegram


@pytest.fixture
async def linked(school):
    return await linked_class(school)
