"""A model that was half copied is fetched or made again; with no network, the file is named."""

import asyncio
import errno
import io
import json
import shutil
from hashlib import sha256

import numpy as np
import onnx
import pytest
import safetensors.numpy
from aiohttp import web
from huggingface_hub import constants
from sentencepiece import SentencePieceTrainer

from tests.fakes.server import serving
from tutor.resources.integrity import MANIFEST, is_whole
from tutor.resources.model_files import ModelFileError, Prepared, hub_file, prepared
from tutor.resources.runtime import session
from tutor.speech.whisper_weights import published_file


def word_pieces():
    how = {"model_type": "char", "normalization_rule_name": "identity", "minloglevel": 2}
    SentencePieceTrainer.train(sentence_iterator=iter(["bread"]), model_writer=(file := io.BytesIO()), **how)
    return file.getvalue()


WEIGHTS = np.arange(1, 40, dtype=np.float32)
GRAPH = onnx.helper.make_graph([], "model", [], [], [onnx.numpy_helper.from_array(WEIGHTS, "weights")])
FILES = {
    "model.onnx": onnx.helper.make_model(GRAPH).SerializeToString(),
    "model.safetensors": safetensors.numpy.save({"weights": WEIGHTS}, {"format": "pt"}),
    "sentencepiece.bpe.model": word_pieces(),
    "tokenizer.json": json.dumps({"vocab": ["面包", "bread"]}, ensure_ascii=False).encode(),
}


@pytest.fixture(autouse=True)
def _own_caches(tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr("tutor.resources.model_files.user_cache_path", lambda _: tmp_path / "prepared")


@pytest.fixture
async def hub(monkeypatch):
    """The files that it has."""
    files = dict(FILES)

    async def serve(request):
        if (content := files.get(request.match_info["name"])) is None:
            raise web.HTTPForbidden
        return web.Response(body=content, headers={"ETag": sha256(content).hexdigest(), "X-Repo-Commit": "1" * 40})

    async with serving([web.get("/some/model/resolve/{revision}/{name}", serve)]) as url:
        monkeypatch.setattr(constants, "ENDPOINT", url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}")
        monkeypatch.setattr(constants, "HF_HUB_ETAG_TIMEOUT", 60)
        yield files


def fetched(name):
    return asyncio.to_thread(hub_file, "some/model", name)


def cut_short(file):
    file.write_bytes(file.read_bytes()[:-9])


def never_filled(file):
    file.write_bytes(file.read_bytes()[:-9] + bytes(9))


def without_its_link(file):
    cut_short(file)
    file.unlink()


def copied_in_place_of_its_link(file):
    half = file.read_bytes()[:20]
    file.unlink()
    file.write_bytes(half)


@pytest.mark.parametrize("name", FILES)
def test_no_beginning_of_a_file_passes_for_the_whole(name, tmp_path):
    content, file = FILES[name], tmp_path / name
    for length in range(len(content) + 1):
        file.write_bytes(content[:length])
        assert is_whole(file) == (length == len(content)), length


@pytest.mark.parametrize(
    "damage",
    [cut_short, never_filled, without_its_link, copied_in_place_of_its_link, lambda file: file.resolve().unlink()],
)
async def test_a_damaged_download_is_fetched_again(hub, damage):
    damage(await fetched("model.onnx"))
    assert (await fetched("model.onnx")).read_bytes() == FILES["model.onnx"]


async def test_without_the_hub_a_whole_file_serves_and_a_damaged_one_is_named(hub):
    file = await fetched("model.onnx")
    hub.clear()
    assert await fetched("model.onnx") == file
    cut_short(file)
    with pytest.raises(ModelFileError, match=r"model\.onnx is damaged or cut short.*HF_ENDPOINT"):
        await fetched("model.onnx")


def build(folder):
    (folder / "model.bin").write_bytes(b"all of the weights")


@pytest.mark.parametrize(
    "damage",
    [
        cut_short,
        never_filled,
        lambda file: file.unlink(),
        lambda file: cut_short(file.with_name(MANIFEST)),
        lambda file: (cut_short(file), file.with_name(MANIFEST).unlink()),
        lambda file: (shutil.rmtree(file.parent), file.parent.mkdir()),
    ],
)
def test_a_damaged_conversion_is_made_again_and_a_whole_one_is_not(damage):
    damage(prepared("model", build) / "model.bin")
    assert (prepared("model", build) / "model.bin").read_bytes() == b"all of the weights"
    prepared("model", pytest.fail)


def test_a_conversion_that_fills_the_disk_says_so_and_frees_it(tmp_path):
    def overflow(folder):
        build(folder)
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(ModelFileError, match="disk is full"):
        prepared("model", overflow)
    assert not list(tmp_path.rglob("model.bin"))
    assert (prepared("model", build) / "model.bin").exists()


def test_the_operators_own_weights_are_checked_too(tmp_path):
    (tmp_path / "model.safetensors").write_bytes(FILES["model.safetensors"][:-1])
    with pytest.raises(ModelFileError, match="cut short"):
        published_file(str(tmp_path), "model.safetensors")


def test_a_model_is_read_through_again_only_once_it_has_been_touched(monkeypatch):
    monkeypatch.setattr("tutor.resources.model_files.SETTLING_SECONDS", -1)
    file = prepared("model", build) / "model.bin"
    prepared("model", pytest.fail)
    with monkeypatch.context() as patched:
        patched.setattr("tutor.resources.model_files.is_as_sealed", pytest.fail)
        prepared("model", pytest.fail)
    cut_short(file)
    assert (prepared("model", build) / "model.bin").read_bytes() == b"all of the weights"


def test_a_model_loads_although_the_cache_was_deleted_since_it_was_prepared(tmp_path):
    def build(folder):
        value = onnx.helper.make_tensor_value_info("weights", onnx.TensorProto.FLOAT, WEIGHTS.shape)
        graph = onnx.helper.make_graph([], "model", [], [value], GRAPH.initializer)
        opsets = [onnx.helper.make_opsetid("", 17)]
        onnx.save(onnx.helper.make_model(graph, ir_version=8, opset_imports=opsets), folder / "model.onnx")

    model = Prepared("small", build)
    shutil.rmtree(tmp_path / "prepared")
    assert session(model).run(None, {})[0].tolist() == WEIGHTS.tolist()
