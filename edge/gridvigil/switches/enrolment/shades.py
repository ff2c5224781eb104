"""A strip as it was enrolled, in the shades that its colours have now."""

from itertools import combinations_with_replacement
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Floats, Pixels

_RIDGE, _UNEVEN_PX = 0.01, 5
_BLADE = np.s_[18:30, 12:-12]
"""Of a strip: its middle rows, between the terminals."""
_LEAST_NOISE = 0.5


def reshaded(now: Pixels, enrolled: Pixels, other: Pixels) -> Pixels:
    """How `other` would look now, if it was taken in the light of `enrolled`."""
    shades, unexplained = _fit(_colour_terms(enrolled), now)
    # A lamp lights the strip unevenly, which no colour accounts for.
    uneven = cv2.GaussianBlur(unexplained, (0, 0), _UNEVEN_PX)
    return np.clip((_colour_terms(other).T @ shades).reshape(now.shape) + uneven, 0, 255).astype(np.uint8)


def change_on_blade(now: Pixels, enrolled: Pixels) -> float:
    """The greatest change there, over what the light has changed elsewhere. Keenest in like light."""
    now, enrolled = (cast(Pixels, cv2.GaussianBlur(one, (0, 0), 0.8)) for one in (now, enrolled))
    # The slopes take up what alignment has left over: a shift, and a slight turn or stretch.
    planes = _planes(enrolled)
    down, across = (np.gradient(planes, axis=axis) for axis in (1, 2))
    rows, columns = (np.linspace(-1, 1, side, dtype=np.float32) for side in now.shape[:2])
    turns = [slope[1:2] * place for slope in (down, across) for place in (rows[:, None], columns)]
    slopes = np.concatenate([down, across, *turns]).reshape(-1, planes[0].size)
    _, unexplained = _fit(np.concatenate([_colour_terms(enrolled), slopes]), now)
    change = np.sqrt(np.square(cv2.blur(unexplained, (5, 3))) @ np.ones(3, np.float32))
    return float(change[_BLADE].max() / (np.percentile(change, 95) + _LEAST_NOISE))


def _fit(terms: Floats, now: Pixels) -> tuple[Floats, Floats]:
    """The weights of the terms, and the picture of what they leave unexplained."""
    levels = now.reshape(-1, 3).astype(np.float32)
    weights = np.linalg.solve(terms @ terms.T + _RIDGE * np.eye(len(terms)), terms @ levels).astype(
        np.float32
    )
    return weights, (levels - terms.T @ weights).reshape(now.shape)


def _colour_terms(pixels: Pixels) -> Floats:
    """Of a quadratic in the three channels, one row a term."""
    colours = np.vstack([_planes(pixels).reshape(3, -1), np.ones(pixels.size // 3, np.float32)])
    return np.array([first * second for first, second in combinations_with_replacement(colours, 2)])


def _planes(pixels: Pixels) -> Floats:
    return cast(Floats, pixels.transpose(2, 0, 1).astype(np.float32, order="C") / 255 - 0.5)
