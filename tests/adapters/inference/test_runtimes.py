import pytest

from gridvigil.adapters.inference.runtimes import choose_engine


@pytest.mark.parametrize(("machine", "engine"), [("x86_64", "openvino"), ("aarch64", "onnx")])
def test_the_default_runtime_is_the_one_that_computes_in_int8(monkeypatch, machine, engine):
    monkeypatch.setattr("platform.machine", lambda: machine)
    assert choose_engine(None) == engine
    assert [choose_engine(wanted) for wanted in ("openvino", "onnx")] == ["openvino", "onnx"]
