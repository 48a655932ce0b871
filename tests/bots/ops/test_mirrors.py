"""Downloads go to the mirrors that are set, and once they are done nothing is asked for again."""

import asyncio
import io
import json
import sys
import tarfile
from contextlib import asynccontextmanager
from hashlib import sha256

import pytest
from aiohttp import web

from storage.db import binaries
from storage.db.errors import DatabaseError
from tests.fakes.server import serving
from tests.support.processes import run

POSTGRES = {"name": "postgresql", "version": "99.1", "build": "0", "build_number": 0, "subdir": "noarch", "depends": []}


@asynccontextmanager
async def mirror(files):
    """Its address, and the paths that it has been asked for."""
    asked = []

    async def serve(request):
        asked.append(request.path)
        return web.Response(body=files[request.path]) if request.path in files else web.Response(status=404)

    async with serving([web.get("/{path:.*}", serve)]) as url:
        yield url, asked


def conda_forge():
    contents = {"info/index.json": json.dumps(POSTGRES), "info/files": "bin/initdb", "bin/initdb": "#!/bin/sh"}
    with tarfile.open(fileobj=(package := io.BytesIO()), mode="w:bz2") as archive:
        for name, text in contents.items():
            (entry := tarfile.TarInfo(name)).size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    listing = {"postgresql-99.1-0.tar.bz2": POSTGRES | {"sha256": sha256(package.getvalue()).hexdigest()}}
    return {
        "/cloud/conda-forge/noarch/repodata.json": json.dumps({"packages": listing}).encode(),
        "/cloud/conda-forge/noarch/postgresql-99.1-0.tar.bz2": package.getvalue(),
    }


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(binaries, "server_account", lambda: None)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))


@pytest.mark.parametrize("path", ["/cloud", "/cloud/conda-forge"])
async def test_postgres_is_installed_once_from_a_mirror(empty_cache, path):
    async with mirror(conda_forge()) as (url, asked):
        folder = await asyncio.to_thread(binaries.find_binaries, 99, url + path)
        assert (folder / "initdb").exists()
        asked.clear()
        assert await asyncio.to_thread(binaries.find_binaries, 99, url + path) == folder
    assert not asked


async def test_half_copied_postgres_programs_are_installed_again_or_named(empty_cache):
    async with mirror(files := conda_forge()) as (url, _):
        initdb = await asyncio.to_thread(binaries.find_binaries, 99, f"{url}/cloud") / "initdb"
        initdb.write_text("#!")
        await asyncio.to_thread(binaries.find_binaries, 99, f"{url}/cloud")
        assert initdb.read_text() == "#!/bin/sh"
        initdb.unlink()
        files.clear()
        with pytest.raises(DatabaseError, match="damaged or incomplete"):
            await asyncio.to_thread(binaries.find_binaries, 99, url)


async def test_a_mirror_without_postgres_is_named(empty_cache):
    async with mirror({}) as (url, _):
        with pytest.raises(DatabaseError, match="SCENETALK_CONDA_MIRROR"):
            await asyncio.to_thread(binaries.find_binaries, 99, url)


@pytest.mark.processes
async def test_the_hubs_mirror_may_be_set_in_the_env_file(tmp_path, monkeypatch):
    monkeypatch.delenv("HF_ENDPOINT", raising=False)
    async with mirror({}) as (url, asked):
        (tmp_path / ".env").write_text(f"HF_ENDPOINT={url}/\n")
        code, _, log = await run("download", "--no-postgres", folder=tmp_path, HF_HUB_CACHE=tmp_path / "hub")
    assert code == 1 and "HF_ENDPOINT" in log and "Traceback" not in log
    assert any("MiniLM" in path for path in asked)


@pytest.mark.processes
async def test_the_model_runtime_keeps_no_telemetry(tmp_path, monkeypatch):
    """Where it is on, it makes a device id and a queue of events in the cache folder."""
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    program = "import tutor, os; assert os.environ['ORT_DISABLE_TELEMETRY']; import onnxruntime"
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", program)
    assert await process.wait() == 0
    assert not (tmp_path / "Microsoft").exists()
