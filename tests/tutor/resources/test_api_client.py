from contextlib import aclosing

import pytest
from aiohttp import web

from tests.fakes.proxy import fake_proxy
from tests.fakes.server import serving
from tutor.resources.api_client import ApiClient, pieces_of
from tutor.resources.api_errors import ApiError, fault_of
from tutor.resources.api_faults import Fault


async def echo(request):
    return web.json_response({"asked": request.path_qs})


async def asked(url):
    async with aclosing(ApiClient(url, None, 5)) as api:
        return (await api.send("GET", "models")).json()["asked"]


@pytest.mark.parametrize(("path", "query"), [("/v1", ""), ("/v1/", ""), ("/v1", "?api-version=2")])
async def test_an_address_keeps_its_path_and_query(path, query):
    async with serving([web.get("/v1/models", echo)]) as url:
        assert await asked(url + path + query) == f"/v1/models{query}"


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_the_environments_proxy_is_used_and_not_gone_around(monkeypatch, scheme):
    async with serving([web.get("/models", echo)]) as url, fake_proxy(url) as proxy:
        monkeypatch.setenv("no_proxy", "")
        monkeypatch.setenv("http_proxy", proxy.url(scheme))
        assert (await asked(url), proxy.connections) == ("/models", 1)
        monkeypatch.setenv("http_proxy", proxy.url(scheme, "wrong"))
        with pytest.raises(ApiError):
            await asked(url)


async def test_a_mislabelled_stream_is_read_up_to_its_error():
    async def stream(request):
        return web.Response(text=': waiting\n\ndata: {"n": "一\u2028"}\n\ndata: {"error": "余额不足"}\n\n')

    async with serving([web.get("/stream", stream)]) as url, aclosing(ApiClient(url, None, 5)) as api:
        pieces = pieces_of(await api.send("GET", "stream", stream=True))
        assert await anext(pieces) == {"n": "一\u2028"}
        with pytest.raises(ApiError) as failure:
            await anext(pieces)
    assert fault_of(failure.value) is Fault.NO_CREDIT
