"""A sheet repeats each glyph exactly, so a symbol that was read for sure vouches for its doubtful twins."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from gridvigil.core.model import Floats, Pixels
from gridvigil.drawing.found import DOUBTFUL_SCORE, Found
from gridvigil.drawing.ink import Ink
from gridvigil.vision.detections import centres, iou, sides

_LEAST_SCORE, _LEAST_LIKENESS = 0.2, 0.9
_LEAST_LABEL_SHARE = 0.1
"""Of the network's belief in the doubtful symbol. Glyphs that differ by one stroke correlate well too."""
_MOST_SIZE_RATIO = 1.5
_MOST_DOUBTFUL, _MOST_TRIED = 1000, 8
_MARGIN_PX, _PLAY_PX, _BLUR_PX = 3, 4, 0.7


class _Match(NamedTuple):
    likeness: float
    twin: int
    box: Floats


def with_twins(found: Found, ink: Ink, zoom: float) -> Found:
    """A doubtful finding that has a sure twin takes its box, and the mean of their beliefs."""
    scores = found.scores
    sure = found[scores >= DOUBTFUL_SCORE]
    doubtful = np.flatnonzero((scores >= _LEAST_SCORE) & (scores < DOUBTFUL_SCORE))
    if not len(sure) or not len(doubtful):
        return found
    pixels = np.asarray(cv2.GaussianBlur(ink.at(zoom), (0, 0), _BLUR_PX), np.uint8)
    scale = np.tile(np.array(pixels.shape[::-1], np.float32) / (ink.width, ink.height), 2)
    sure_boxes, sure_labels = sure.boxes * scale, sure.beliefs.argmax(1)
    boxes, beliefs = found.boxes.copy(), found.beliefs.copy()
    for index in doubtful[np.argsort(-scores[doubtful])[:_MOST_DOUBTFUL]]:
        box = found.boxes[index] * scale
        credible = np.flatnonzero(beliefs[index, sure_labels] > _LEAST_LABEL_SHARE * beliefs[index].sum())
        twins = credible[_nearest_in_size(box, sure_boxes[credible])]
        matches = (match for twin in twins for match in _matches(pixels, box, twin, sure_boxes[twin]))
        best = max(matches, key=lambda match: match.likeness, default=None)
        if best and best.likeness >= _LEAST_LIKENESS:
            boxes[index], beliefs[index] = best.box / scale, (beliefs[index] + sure.beliefs[best.twin]) / 2
    return Found(boxes, beliefs)


def _nearest_in_size(box: Floats, others: Floats) -> NDArray[np.intp]:
    """Of those that lie elsewhere and could be the same glyph. Those that lie the same way come first."""
    fitting = _size_ratio(np.sort(sides(others)), np.sort(sides(box))) < _MOST_SIZE_RATIO
    apart = np.flatnonzero(fitting & (iou(box[None], others)[0] < 0.2))
    return apart[np.argsort(_size_ratio(sides(others[apart]), sides(box)))[:_MOST_TRIED]]


def _matches(pixels: Pixels, box: Floats, twin: int, twin_box: Floats) -> Iterator[_Match]:
    """The twin laid over the box, in each way that a drawing program can turn or mirror it."""
    glyph, size = _cut(pixels, centres(twin_box), sides(twin_box) + 2 * _MARGIN_PX), sides(twin_box)
    for laid, laid_size in ((glyph, size), (glyph.T, size[::-1])):
        if _size_ratio(laid_size, sides(box)) >= _MOST_SIZE_RATIO:
            continue
        window = _cut(pixels, centres(box), np.add(laid.shape[::-1], 2 * _PLAY_PX))
        for mirrored in (laid, laid[::-1], laid[:, ::-1], laid[::-1, ::-1]):
            _, likeness, _, corner = cv2.minMaxLoc(cv2.matchTemplate(window, mirrored, cv2.TM_CCOEFF_NORMED))
            middle = centres(box) + corner - _PLAY_PX
            yield _Match(likeness, twin, np.concatenate([middle - laid_size / 2, middle + laid_size / 2]))


def _cut(pixels: Pixels, centre: Floats, size: NDArray[Any]) -> Pixels:
    return np.asarray(cv2.getRectSubPix(pixels, size.astype(int).tolist(), centre.tolist()), np.uint8)


def _size_ratio(first: Floats, second: Floats) -> Floats:
    """Of the sides that differ most."""
    return np.asarray(np.maximum(first / second, second / first).max(-1))
