"""Rendered objects, ready to be pasted into photos."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from gridvigil.core.model import Floats, Pixels
from gridvigil.vision.resizing import warp
from gridvigil_export.disk_cache import cached_array
from gridvigil_export.progress import track
from gridvigil_export.tasks.detection.bank import enclosing

_SPRITES_PER_FILE = 500
COMPASS = np.array([(np.cos(a), np.sin(a)) for a in np.linspace(0, 2 * np.pi, 24, endpoint=False)])


@dataclass(frozen=True)
class Sprite:
    pixels: Pixels
    """Premultiplied BGRA. Its edges are repeated, which lengthens a wire that runs level through it."""
    outline: Floats
    """[24, 2] points around the object."""
    state: str

    def box(self, matrix: Floats) -> Floats:
        return enclosing(self.outline, matrix)

    def paste(self, canvas: Pixels, matrix: Floats, gain: float, haze: float, blur_px: float) -> None:
        """`haze` fades it towards the mean of the square `canvas`, as distance does."""
        source, scaled = self.pixels, matrix.copy()
        while np.hypot(*scaled[0, :2]) < 0.6:
            source = np.asarray(cv2.resize(source, None, fx=0.5, fy=0.5), np.uint8)
            scaled[:, :2] *= 2
        veil = np.array(cv2.mean(canvas[::8, ::8])[:3]) * haze / 255
        tone = np.block([[np.eye(3) * gain * (1 - haze), veil[:, None]], [np.zeros(3), 1]])
        layer = warp(
            np.asarray(cv2.transform(source, tone), np.uint8), scaled, len(canvas), repeat_edges=True
        )
        soft = cv2.GaussianBlur(layer, (5, 5), blur_px)
        clear = cv2.cvtColor(cv2.bitwise_not(cv2.extractChannel(soft, 3)), cv2.COLOR_GRAY2BGR)
        cv2.add(
            cv2.multiply(canvas, clear, scale=1 / 255), cv2.cvtColor(soft, cv2.COLOR_BGRA2BGR), dst=canvas
        )


class SpriteBank:
    """Rendered once into `folder`, going round `states`. Banks with different seeds share no object."""

    def __init__(
        self,
        folder: Path,
        count: int,
        seed: int,
        draw: Callable[[Generator, str], Sprite],
        states: Sequence[str],
    ) -> None:
        def rendered(first: int) -> NDArray[Any]:
            indices = range(first, min(first + _SPRITES_PER_FILE, count))
            sprites = [draw(np.random.default_rng([seed, i]), states[i % len(states)]) for i in indices]
            pixels, outline = sprites[0].pixels, sprites[0].outline
            fields = [("pixels", np.uint8, pixels.shape), ("outline", np.float32, outline.shape)]
            return np.array([(sprite.pixels, sprite.outline) for sprite in sprites], fields)

        self._files = [
            cached_array(folder / "sprites" / f"{seed}-{count}-{first}.npy", partial(rendered, first))
            for first in track(range(0, count, _SPRITES_PER_FILE), "Rendering")
        ]
        self._count, self._states = count, states

    def pick(self, random: Generator) -> Sprite:
        index = int(random.integers(self._count))
        record = self._files[index // _SPRITES_PER_FILE][index % _SPRITES_PER_FILE]
        return Sprite(record["pixels"], record["outline"], self._states[index % len(self._states)])
