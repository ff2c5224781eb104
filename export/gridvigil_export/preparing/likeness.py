"""Tells which photos show the same view: shifted, zoomed, mirrored, lit otherwise or saved again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from gridvigil.core.model import Floats
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import resize

_SIDE_PX = 480
_THUMBNAIL_PX = 24
_SAME_THUMBNAIL = 0.8
_CANDIDATES = 8
_PAIRS_IN_A_SMALL_SET = 6000
"""Up to about 75 photos, every pair is compared."""
_MIN_MATCHES, _MIN_SPREAD_PX = 12, 15
_ROWS_AT_ONCE = 256


@dataclass(frozen=True)
class Appearance:
    thumbnail: Floats
    """Unit length, without the slow changes of brightness that any two skies share."""
    colours: Floats
    """A unit-length histogram."""
    corners: Floats
    descriptors: NDArray[Any] | None


def look_of(photo: Photo) -> Appearance:
    longest = max(photo.width, photo.height)
    reduction = next((r for r in (8, 4, 2) if longest / r >= _SIDE_PX), 1)
    size = (max(64, photo.width * _SIDE_PX // longest), max(64, photo.height * _SIDE_PX // longest))
    pixels = resize(photo.pixels(reduction), size)
    grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    small = cv2.resize(grey, (_THUMBNAIL_PX,) * 2, interpolation=cv2.INTER_AREA).astype(np.float32)
    colours = cv2.calcHist(
        [cv2.cvtColor(pixels, cv2.COLOR_BGR2LAB)], [0, 1, 2], None, [5, 10, 10], [0, 256, 88, 168, 88, 168]
    )
    points, descriptors = cv2.ORB.create(400, nlevels=6, edgeThreshold=19, fastThreshold=10).detectAndCompute(
        grey, None
    )
    corners = np.array([point.pt for point in points], np.float32)
    return Appearance(
        _unit(small - cv2.blur(small, (5, 5))), _unit(np.sqrt(colours.ravel())), corners, descriptors
    )


def alike_pairs(looks: Sequence[Appearance]) -> Iterator[tuple[int, int]]:
    """Matching corners is the costly part: it is done only for photos of like colours, or next in order."""
    thumbnails = np.stack([look.thumbnail.ravel() for look in looks])
    mirrored = np.stack([look.thumbnail[:, ::-1].ravel() for look in looks])
    colours = np.stack([look.colours for look in looks])
    count = max(_CANDIDATES, _PAIRS_IN_A_SMALL_SET // len(looks))
    candidates: set[tuple[int, int]] = set()
    for start in range(0, len(looks), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        alike = np.maximum(thumbnails[rows] @ thumbnails.T, thumbnails[rows] @ mirrored.T) > _SAME_THUMBNAIL
        nearest = np.argsort(-(colours[rows] @ colours.T), axis=1, kind="stable")[:, : count + 1]
        for row, first in enumerate(range(len(looks))[rows]):
            yield from ((first, second) for second in np.flatnonzero(alike[row, :first]).tolist())
            for second in {*nearest[row].tolist(), max(0, first - 1), max(0, first - 2)} - {first}:
                if not alike[row, second]:
                    candidates.add((min(first, second), max(first, second)))
    yield from (pair for pair in sorted(candidates) if _overlap(looks[pair[0]], looks[pair[1]]))


def _overlap(first: Appearance, second: Appearance) -> bool:
    if first.descriptors is None or second.descriptors is None:
        return False
    matches = cv2.BFMatcher(cv2.NORM_HAMMING, crossCheck=True).match(first.descriptors, second.descriptors)
    pairs = np.array([(m.queryIdx, m.trainIdx) for m in matches if m.distance < 56]).reshape(-1, 2)
    if len(pairs) < _MIN_MATCHES:
        return False
    here, there = first.corners[pairs[:, 0]], second.corners[pairs[:, 1]]
    matrix, agree = cv2.estimateAffinePartial2D(here, there, ransacReprojThreshold=5, maxIters=300)
    if matrix is None or not 0.4 < np.hypot(*matrix[0, :2]) < 2.5:
        return False
    agreeing = here[agree.ravel() > 0]
    # A shared watermark or date stamp also matches, but only along one line.
    return len(agreeing) >= _MIN_MATCHES and bool(
        np.linalg.eigvalsh(np.cov(agreeing.T))[0] >= _MIN_SPREAD_PX**2
    )


def _unit(values: NDArray[Any]) -> Floats:
    return np.asarray(values / (np.linalg.norm(values) + 1e-3), np.float32)
