"""What is large loads on need and leaves when idle; what is slow to work out is kept on disk."""

import weakref
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import numpy as np
import pytest

from tutor.resources import on_demand as module
from tutor.resources.kept_arrays import kept
from tutor.resources.on_demand import IDLE_SECONDS, on_demand, release_idle


class Model:
    def __init__(self, name="model"):
        self.name, self.itself = name, self


@pytest.fixture(autouse=True)
def _own_places_and_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(module, "_places", {})
    monkeypatch.setattr("tutor.resources.kept_arrays.user_cache_path", lambda _: tmp_path)


def test_a_model_stays_while_it_is_used_leaves_when_idle_and_comes_back(monkeypatch):
    load = on_demand(Model)
    monkeypatch.setattr(module, "monotonic", lambda: 0)
    idle, busy = weakref.ref(load("idle")), weakref.ref(load("busy"))
    monkeypatch.setattr(module, "monotonic", lambda: 1)
    assert load("busy") is busy()
    release_idle(IDLE_SECONDS)
    assert idle() is None
    assert load("busy") is busy()
    assert load("idle").name == "idle"


def test_threads_that_come_at_once_share_one_copy():
    load, together = on_demand(Model), Barrier(4)
    with ThreadPoolExecutor(4) as threads:
        copies = list(threads.map(lambda _: (together.wait(), load())[1], range(4)))
    assert len(set(copies)) == 1


def test_a_failed_loading_is_tried_again():
    names = []
    load = on_demand(lambda: Model(names.pop()))
    with pytest.raises(IndexError):
        load()
    names.append("fetched")
    assert load().name == "fetched"


def test_an_array_is_worked_out_once_for_the_same_sources():
    kept(["a", "b"], lambda: np.arange(3))
    assert kept(["a", "b"], pytest.fail).tolist() == [0, 1, 2]
    assert kept(["a b"], lambda: np.arange(1)).tolist() == [0]


@pytest.mark.parametrize("damage", [lambda whole: b"", lambda whole: whole[:-4], lambda whole: whole[:-8] + bytes(8)])
def test_a_damaged_array_is_worked_out_again(tmp_path, damage):
    kept(["a"], lambda: np.arange(3))
    [file] = (tmp_path / "arrays").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert kept(["a"], lambda: np.arange(3)).tolist() == [0, 1, 2]


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path):
    (tmp_path / "arrays").touch()
    assert kept(["a"], lambda: np.arange(2)).tolist() == [0, 1]
