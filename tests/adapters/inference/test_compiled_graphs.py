import pytest

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.inference.compiled_graphs import compiled_folder


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache"


def load():
    return load_model("scene", runtime="openvino", threads=1, keep_compiled=True)


def test_a_damaged_compiled_graph_is_dropped_and_the_model_still_runs(cache):
    identity = load().identity
    [blob] = cache.rglob("*.blob")
    stored = bytearray(blob.read_bytes())
    stored[600_000:1_200_000] = bytes(600_000)
    blob.unlink()
    blob.write_bytes(stored)
    assert load().identity == identity
    assert not blob.exists() or blob.read_bytes() != stored


def test_a_cache_that_cannot_be_made_is_done_without(cache):
    cache.write_text("a file is in the way")
    assert "scene" in load().networks


def test_only_the_latest_bundles_keep_their_compiled_graphs(cache):
    folders = [compiled_folder("nest", str(number)) for number in range(6)]
    assert folders[-1].exists()
    assert sum(folder.exists() for folder in folders) == 3
