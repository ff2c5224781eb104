"""The manifest of a model bundle, and the names of the files beside it."""

from typing import Final, Literal

from pydantic import BaseModel, ConfigDict

FORMAT: Final = 2
MANIFEST_FILE = "manifest.json"

Engine = Literal["openvino", "onnx"]
Variant = Literal["float", "openvino-int8", "onnx-int8"]
INT8_VARIANT: dict[Engine, Variant] = {"openvino": "openvino-int8", "onnx": "onnx-int8"}
_SUFFIX: dict[Variant, str] = {"float": "float.onnx", "openvino-int8": "int8.xml", "onnx-int8": "int8.onnx"}


def graph_file(network: str, variant: Variant) -> str:
    return f"{network}.{_SUFFIX[variant]}"


def one_graph_file(network: str) -> str:
    return f"{network}.onnx"


def probe_file(network: str) -> str:
    return f"{network}.probe.npz"


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Rate(_Record):
    hits: int
    total: int

    @property
    def value(self) -> float:
        return self.hits / self.total if self.total else 0.0

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.hits}/{self.total})"


class Evaluation(_Record):
    """One variant on one split. Packing gates on `headline` and `recalls`; `details` only inform."""

    headline_name: str
    headline: float
    recalls: dict[str, Rate]
    details: dict[str, Rate | float] = {}


class NetworkEntry(_Record):
    input_size: tuple[int, int]
    labels: tuple[str, ...]
    any_size: bool = False
    """Takes any width and height that are multiples of 32; `input_size` is then the usual one."""
    one_graph: bool = False
    """Every variant runs one graph with 8-bit weights, and differs only in how the engine computes."""
    probe_tolerances: dict[Variant, list[float]] = {}
    """For each output, how far the self-test lets a variant stray from the trained network."""


class Provenance(_Record):
    recipe_sha256: str
    commit: str | None = None
    """Of the checkout that built it, with "-dirty" if that had changes. An installed package has none."""


class Manifest(_Record):
    format: Literal[1, 2] = FORMAT
    task: str
    networks: dict[str, NetworkEntry]
    thresholds: dict[str, float] = {}
    validation: dict[Variant, Evaluation] = {}
    seed: int
    data: list[str]
    built_from: Provenance | None = None
    sha256: dict[str, str] = {}

    def graph(self, network: str, variant: Variant) -> str:
        return one_graph_file(network) if self.networks[network].one_graph else graph_file(network, variant)
