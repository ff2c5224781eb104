"""Rendered objects, ready to be pasted into photos."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from filelock import FileLock
from numpy.random import Generator

from gridvigil.core.model import Floats, Pixels
from gridvigil.vision.resizing import warp
from gridvigil_export.progress import track
from gridvigil_export.tasks.detection.bank import enclosing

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
        pixels_file, outlines_file = (
            folder / f"sprites-{seed}-{count}.{kind}.npy" for kind in ("pixels", "outlines")
        )
        with FileLock(f"{outlines_file}.lock"):
            if not outlines_file.exists():
                shape = (count, *draw(np.random.default_rng(seed), states[0]).pixels.shape)
                pixels = np.lib.format.open_memmap(pixels_file, "w+", np.uint8, shape)
                outlines = []
                for index in track(range(count), "Rendering"):
                    sprite = draw(np.random.default_rng([seed, index]), states[index % len(states)])
                    pixels[index] = sprite.pixels
                    outlines.append(sprite.outline)
                pixels.flush()
                np.save(outlines_file, outlines)
        self._pixels, self._outlines = np.asarray(np.load(pixels_file, mmap_mode="r")), np.load(outlines_file)
        self._states = states

    def pick(self, random: Generator) -> Sprite:
        index = int(random.integers(len(self._outlines)))
        return Sprite(self._pixels[index], self._outlines[index], self._states[index % len(self._states)])
