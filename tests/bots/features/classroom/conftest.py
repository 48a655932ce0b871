from dataclasses import replace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bots.server import MAX_REQUEST_BYTES
from tests.support.coursework import open_course
from tests.support.people import Learner
from tests.support.processes import free_port


@pytest.fixture
def teacher(services):
    return Learner(services, "teacher")


@pytest.fixture
async def course(services):
    return await open_course(services)


@pytest.fixture
async def online(services):
    """Services whose pages are being served at their PUBLIC_URL."""
    port = free_port()
    settings = services.settings.model_copy(update={"public_url": f"http://127.0.0.1:{port}"})
    services = replace(services, settings=settings)
    app = web.Application(client_max_size=MAX_REQUEST_BYTES)
    app.add_routes(services.features.routes(services))
    async with TestServer(app, port=port):
        yield services
