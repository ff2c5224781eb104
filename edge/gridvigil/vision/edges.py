"""Where a picture has edges and which way they run: what stays the same from noon to infrared night."""

import math
from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Floats, Pixels

NOISE_SLOPE = 1.0
"""Grey levels per pixel below which a slope is taken for sensor or codec noise."""


def working_size(width: float, height: float, area_px: int) -> tuple[int, int]:
    """The same shape with up to `area_px` pixels, in lengths that the Fourier transform is quick at."""
    scale = min(math.sqrt(area_px / (width * height)), 1)
    across, down = (cv2.getOptimalDFTSize(max(round(side * scale), 16)) for side in (width, height))
    return across, down


def ycrcb(pixels: Pixels) -> Pixels:
    """The channels in which a colour picture's edges are looked for."""
    return cast(Pixels, cv2.cvtColor(pixels, cv2.COLOR_BGR2YCrCb))


def edge_field(picture: Pixels | Floats) -> Floats:
    """Per pixel a vector, [height, width, 2], of length near 1 on an edge and near 0 elsewhere.

    Its angle is twice the edge's, so a blade that is dark against the sky by day gives the same vectors
    when it is bright against the night. Two fields agree where their dot product is high.
    In a picture of several channels, an edge in any of them counts.
    """
    return field_of(*slopes(picture))[0]


def slopes(picture: Pixels | Floats) -> tuple[Floats, Floats]:
    """Across and down, in levels per pixel, for each channel."""
    across, down = (cv2.Sobel(picture, cv2.CV_32F, *order, scale=1 / 8) for order in ((1, 0), (0, 1)))
    return cast(Floats, across), cast(Floats, down)


def field_of(across: Floats, down: Floats, noise_slope: float = NOISE_SLOPE) -> tuple[Floats, Floats]:
    """The edge field of these slopes, and the gain that evened out their squares."""
    across_squared, down_squared = _over_channels(across * across), _over_channels(down * down)
    energy = across_squared + down_squared
    gain = 1 / (energy + 0.25 * cv2.blur(energy, (9, 9)) + noise_slope**2)
    field = cv2.merge([(across_squared - down_squared) * gain, 2 * _over_channels(across * down) * gain])
    return cast(Floats, field), cast(Floats, gain)


def distance(one: Floats, other: Floats) -> Floats:
    """Per pixel, between two pictures' colours."""
    return np.sqrt(_over_channels(np.square(one - other)))


def _over_channels(values: Floats) -> Floats:
    return values if values.ndim == 2 else cast(Floats, cv2.transform(values, np.ones((1, values.shape[2]))))


def agreement(one: Floats, other: Floats) -> Floats:
    """Per pixel: 1 where both fields have the same edge, -1 where they cross, 0 where either has none."""
    return one[..., 0] * other[..., 0] + one[..., 1] * other[..., 1]


def normal_angles(vectors: Floats) -> Floats:
    """For [count, 2] vectors of a field, the direction across each edge, in radians."""
    return cast(Floats, np.arctan2(vectors[:, 1], vectors[:, 0]) / 2)


def strength(field: Floats) -> Floats:
    return np.sqrt(agreement(field, field))


def beyond(field: Floats, others: Sequence[Floats]) -> Floats:
    """The edges of `field` that none of the others has."""
    known = np.max([agreement(field, other) for other in others], axis=0).clip(0)
    return cast(Floats, field * (1 - 1.5 * known / (agreement(field, field) + 1e-4)).clip(0)[..., None])


def straight_lines(field: Floats) -> Floats:
    """The edges that run straight. Texture cancels out in the blur."""
    smooth = cast(Floats, cv2.blur(field, (5, 5)))
    straight = strength(smooth) + 1e-6
    kept = strength(field) * np.minimum(straight / 0.2, 1)
    return smooth * (kept * (kept > 0.25) / straight)[..., None]
