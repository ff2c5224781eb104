"""A strip as it was enrolled, in the shades that its colours have now."""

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
    return np.clip((_colour_terms(other) @ shades).reshape(now.shape) + uneven, 0, 255).astype(np.uint8)


def change_on_blade(now: Pixels, enrolled: Pixels) -> float:
    """The greatest change there, over what the light has changed elsewhere. Keenest in like light."""
    now, enrolled = (cast(Pixels, cv2.GaussianBlur(one, (0, 0), 0.8)) for one in (now, enrolled))
    # The slopes take up what alignment has left over.
    slopes = [one.reshape(-1, 3) for one in np.gradient(enrolled / 255, axis=(0, 1))]
    _, unexplained = _fit(np.column_stack([_colour_terms(enrolled), *slopes]), now)
    change = np.linalg.norm(cv2.blur(unexplained, (5, 3)), axis=2)
    return float(change[_BLADE].max() / (np.percentile(change, 95) + _LEAST_NOISE))


def _fit(terms: Floats, now: Pixels) -> tuple[Floats, Floats]:
    """The weights of the terms, and the picture of what they leave unexplained."""
    levels = now.reshape(-1, 3)
    weights = np.linalg.solve(terms.T @ terms + _RIDGE * np.eye(terms.shape[1]), terms.T @ levels)
    return cast(Floats, weights), (levels - terms @ weights).reshape(now.shape)


def _colour_terms(pixels: Pixels) -> Floats:
    """Of a quadratic in the three channels, one row a pixel."""
    colours = np.column_stack([pixels.reshape(-1, 3) / 255 - 0.5, np.ones(pixels.size // 3)])
    first, second = np.triu_indices(4)
    return cast(Floats, colours[:, first] * colours[:, second])
