"""A series: one strip of one pole, in several lights and with its blade in several states."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, cast

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from gridvigil.core.model import Floats, Pixels
from gridvigil.switches.enrolment.strips import COLUMNS_PER_SPAN, STRIP_SIZE
from gridvigil_export.disk_cache import cached_array
from gridvigil_export.progress import track

WIDTH, HEIGHT = SIZE = (STRIP_SIZE[0] + 8, STRIP_SIZE[1] + 16)
"""More than the network sees, so that training can shift it."""
ALONG = (np.arange(WIDTH, dtype=np.float32) - WIDTH / 2) / COLUMNS_PER_SPAN + 0.5
"""For each column, from 0 at one contact to 1 at the other."""
ROWS, COLUMNS = np.indices((HEIGHT, WIDTH), np.float32)
LIGHTS = 3
AT_END, OTHER_END, NO_BLADE, SHORT = STATES = range(4)
SERIES = np.dtype(
    [
        ("colour", np.uint8, (LIGHTS, len(STATES), HEIGHT, WIDTH, 3)),  # multiplied by alpha
        ("alpha", np.uint8, (LIGHTS, len(STATES), HEIGHT, WIDTH)),
        ("blade", np.uint8, (LIGHTS, len(STATES), HEIGHT, WIDTH)),  # where it shows
        ("infrared", np.bool_, LIGHTS),
        ("length", np.float32),  # of the stretch that is judged, in fractions of the span
        ("holds", "U8"),  # the closed blade, an open arm, or something fixed
    ]
)
Series = NDArray[Any]
_SERIES_PER_FILE = 200


def banked(
    stem: Path, source: Callable[[Generator], Iterator[Series]], seed: int, count: int
) -> list[Series]:
    """At least `count` series, made once into files that are then mapped from disk."""
    each = min(count, _SERIES_PER_FILE)

    def made(index: int) -> Series:
        return np.stack(list(islice(source(np.random.default_rng([seed, *stem.name.encode(), index])), each)))

    files = [
        cached_array(stem.with_name(f"{stem.name}-{seed}-{index}-{each}.npy"), partial(made, index))
        for index in track(range(-(-count // each)), f"Making {stem.name} strips")
    ]
    return [series for file in files for series in file]


def swing_px(rng: Generator) -> Floats:
    """For each column: arms that part, a blade that lifts, or one that turns about its middle."""
    shapes = (1 - 2 * np.abs(ALONG - 0.5), ALONG, 1 - ALONG, 2 * ALONG - 1)
    reach_px = rng.uniform(3, 6) if rng.random() < 0.7 else rng.uniform(6, 20)
    return cast(
        Floats,
        (rng.choice([-1, 1]) * reach_px * shapes[rng.choice(4, p=(0.5, 0.15, 0.15, 0.2))]).astype("f4"),
    )


def shifted_rows(layer: Pixels, rows: Floats) -> Pixels:
    return cast(Pixels, cv2.remap(layer, COLUMNS, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE))
