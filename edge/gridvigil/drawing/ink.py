"""From a page in any colours to clean ink: 0 is paper, 255 a full stroke."""

from typing import Any, Literal, cast

import cv2
import numpy as np

from gridvigil.core.model import Pixels
from gridvigil.drawing.lines import binarised, skew_deg
from gridvigil.drawing.page import Page
from gridvigil.vision.resizing import resize

Denoising = Literal["as needed", "median", "none"]
"""The last two are for comparison: the paper's filter on every sheet, and no filter at all."""
_STRIP_ROWS = 64
_SAMPLES, _PAPER_SAMPLES = 96, 15
_NOISY_SHARE = 3e-4
_LEAST_NEAR_PIXELS = 3.4
_MEDIAN_SAFE_PX = 4
"""The commonest line must be this wide before a 3x3 median spares the sheet's thinner ones."""
_FAINTEST = 16
_PALEST_SHARE, _PALEST_STROKE_SHARE = 0.24, 0.35
"""Of the darker strokes' level. The network can tell noise from a pale line; a threshold cannot."""
_SKEW_VIEW_PX, _LEAST_SKEW_DEG = 1400, 0.12


class Ink:
    def __init__(self, page: Page, denoising: Denoising = "as needed") -> None:
        pixels = _against_paper(page)
        sample = _sample(pixels)
        is_noisy = denoising == "as needed" and _speck_share(sample) > _NOISY_SHARE
        self.line_width_px = _line_width(_without_specks(sample) if is_noisy else sample)
        if denoising == "median" or (is_noisy and self.line_width_px >= _MEDIAN_SAFE_PX):
            pixels = cast(Pixels, cv2.medianBlur(pixels, 3))
        elif is_noisy:
            pixels = _without_specks(pixels)
        self.page_size = self.width, self.height = page.width, page.height
        self.from_page = self.to_page = np.eye(2, 3, dtype=np.float32)
        self._halvings = [pixels]

    def straighten(self) -> None:
        """Turns the ink until its lines are level. `from_page` and `to_page` then map points."""
        angle_deg = skew_deg(self.at(min(1, _SKEW_VIEW_PX / max(self.width, self.height))))
        if abs(angle_deg) < _LEAST_SKEW_DEG:
            return
        turn = cv2.getRotationMatrix2D((0, 0), angle_deg, 1)
        corners = (
            np.array([[0, 0], [self.width, 0], [0, self.height], [self.width, self.height]]) @ turn[:, :2].T
        )
        turn[:, 2] = -corners.min(0)
        self.width, self.height = np.ceil(np.ptp(corners, axis=0)).astype(int).tolist()
        self._halvings = [cast(Pixels, cv2.warpAffine(self._halvings[0], turn, (self.width, self.height)))]
        self.from_page, self.to_page = (
            turn.astype(np.float32),
            cv2.invertAffineTransform(turn).astype(np.float32),
        )

    def at(self, zoom: float) -> Pixels:
        """Resized, with thin and pale lines brought up to full strength."""
        return _levelled(self._resized(zoom), _PALEST_SHARE)

    def strokes(self, zoom: float) -> Pixels:
        """Binarised, with the hairlines that a threshold loses where they run into something darker."""
        ink = self._resized(zoom)
        dark, faintest = binarised(_levelled(ink, _PALEST_STROKE_SHARE)), max(12, 0.08 * _strength(ink))
        for across in (np.ones((7, 1), np.uint8), np.ones((1, 7), np.uint8)):
            ridge: Any = cv2.threshold(cv2.morphologyEx(ink, cv2.MORPH_TOPHAT, across), faintest, 255, 0)[1]
            ridge &= cv2.compare(ink, cv2.convertScaleAbs(cv2.dilate(ink, across), alpha=0.6), cv2.CMP_GT)
            dark |= cast(Pixels, cv2.morphologyEx(ridge, cv2.MORPH_OPEN, across.T[:5, :5]))
        return dark

    def _resized(self, zoom: float) -> Pixels:
        size = (max(1, round(self.width * zoom)), max(1, round(self.height * zoom)))
        while (last := self._halvings[-1]).shape[1] >= 2 * size[0] and len(last) >= 2 * size[1]:
            self._halvings.append(resize(last, (last.shape[1] // 2, len(last) // 2)))
        source = next(
            (each for each in reversed(self._halvings) if each.shape[1] >= size[0]), self._halvings[0]
        )
        return resize(source, size)


def _against_paper(page: Page) -> Pixels:
    """How far each pixel is from the paper's colour around it, be that white, black or shaded."""
    rows = np.linspace(0, page.height - 1, _SAMPLES).astype(int)
    columns = np.linspace(0, page.width - 1, _SAMPLES).astype(int)
    samples = np.stack([page.rows(row, row + 1)[0, columns] for row in rows])
    # Mirrored, since a frame along the edge would otherwise be repeated until it outvoted the paper.
    edge = _PAPER_SAMPLES // 2
    padded = cv2.copyMakeBorder(samples, edge, edge, edge, edge, cv2.BORDER_REFLECT_101)
    paper = cv2.medianBlur(padded, _PAPER_SAMPLES)[edge:-edge, edge:-edge]
    grain = 2.5 * float(np.median(_distance(samples, paper)))
    across = cv2.resize(paper, (page.width, _SAMPLES))
    ink = np.empty((page.height, page.width), np.uint8)
    step = min(_STRIP_ROWS, max(1, page.height // 32))
    for start in range(0, page.height, step):
        strip = page.rows(start, min(start + step, page.height))
        rank = (start + len(strip) // 2) * _SAMPLES // page.height
        ink[start : start + step] = _distance(strip, cv2.repeat(across[rank : rank + 1], len(strip), 1))
    return cast(Pixels, cv2.LUT(ink, np.maximum(np.arange(256) - grain, 0).astype(np.uint8), dst=ink))


def _distance(first: Any, second: Any) -> Any:
    apart = cv2.absdiff(first, second)
    if apart.ndim == 2:
        return apart
    blue, green, red = cv2.split(apart)
    return cv2.max(cv2.max(blue, green), red)


def _sample(ink: Pixels) -> Pixels:
    """At most some two million pixels, in bands spread over the sheet."""
    step = 48 * max(1, ink.size // 1_000_000)
    return np.concatenate([ink[start : start + 48] for start in range(0, len(ink), step)])


def _speck_share(ink: Pixels) -> float:
    around = np.ones((5, 5), np.uint8)
    around[2, 2] = 0
    return np.count_nonzero(cv2.subtract(ink, cv2.dilate(ink, around)) > 100) / ink.size


def _without_specks(ink: Pixels) -> Pixels:
    """Drops pixels with little ink near them. Unlike a median, it keeps a line one pixel wide."""
    ring = np.ones((3, 3), np.uint8)
    ring[1, 1] = 0
    kept = cv2.min(ink, cv2.dilate(ink, ring))
    for _ in range(2):  # a few specks together hold each other up the first time
        near = cv2.convertScaleAbs(cv2.blur(kept, (5, 5)), alpha=25 / _LEAST_NEAR_PIXELS)
        cv2.subtract(kept, cv2.compare(near, kept, cv2.CMP_LT), dst=kept)
    return cast(Pixels, kept)


def _line_width(ink: Pixels) -> int:
    """The commonest length of a run of ink, along rows and columns."""
    dark = ink > max(_FAINTEST, 0.4 * _strength(ink))
    runs = []
    for lines in (dark[::3], dark.T[::3]):
        edges = np.flatnonzero(np.diff(lines, axis=1, prepend=False, append=False))
        runs.append(edges[1::2] - edges[::2])
    return int(np.bincount(np.concatenate(runs), minlength=2)[1:].argmax()) + 1


def _strength(ink: Pixels) -> float:
    """The level of the sheet's darker strokes."""
    counts = np.cumsum(cv2.calcHist([ink], [0], None, [256], [0, 256]).ravel()[_FAINTEST:])
    return _FAINTEST + float(np.searchsorted(counts, 0.9 * counts[-1]))


def _levelled(ink: Pixels, palest_share: float) -> Pixels:
    peaks = cv2.blur(cv2.dilate(ink, np.ones((7, 7), np.uint8)), (3, 3))
    floor = np.maximum(np.arange(256), max(2 * _FAINTEST, palest_share * _strength(ink))).astype(np.uint8)
    return cast(Pixels, cv2.divide(ink, cv2.LUT(peaks, floor), scale=255))
