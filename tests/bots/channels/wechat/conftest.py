import pytest

from tests.support.wechat import on_wechat


@pytest.fixture
async def follower(services):
    """Of a verified account in safe mode."""
    async with on_wechat(services) as follower:
        yield follower


@pytest.fixture
def wechat(follower):
    return follower.wechat


@pytest.fixture
def db(database):
    return database.pool
