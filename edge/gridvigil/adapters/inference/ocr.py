"""Reads lines of text with RapidOCR, if the `ocr` extra is installed."""

from functools import cache
from importlib.resources import files
from importlib.util import find_spec
from typing import Any

import numpy as np

from gridvigil.adapters.inference.runtimes import usable_cores
from gridvigil.core.model import Pixels

_MODEL = "models/PP-OCRv6_rec_small.onnx"


def is_installed() -> bool:
    return bool(find_spec("rapidocr") and find_spec("onnxruntime"))


def recognise(lines: list[Pixels]) -> list[tuple[str, float]]:
    read = _engine().recognize_txt([np.dstack([line] * 3) for line in lines])
    return list(zip(read.txts, map(float, read.scores), strict=True))


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    settings = {
        # Given a path, it never downloads. Left to itself, it would replace a missing or changed file.
        "Rec.model_path": str(files("rapidocr") / _MODEL),
        "Rec.rec_img_shape": [3, 48, 64],  # every line is padded to this, and names are short
        "Global.log_level": "critical",
        "EngineConfig.onnxruntime.intra_op_num_threads": usable_cores(),
    }
    return RapidOCR(params=settings)
