"""Training tiles, cut from sheets that are generated as training goes and soon thrown away."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from gridvigil.core.model import Floats, Pixels
from gridvigil.drawing.ink import Ink
from gridvigil.drawing.lines import without_lines
from gridvigil.drawing.page import Page
from gridvigil.drawing.symbols import HOP, JUNCTION, LABELS, TYPICAL_SIDE_PX, typical_side
from gridvigil.vision.dense import STRIDE_PX
from gridvigil.vision.detections import centres, coverage, sides
from gridvigil.vision.resizing import resize
from gridvigil_export.nets.dense import dense_targets
from gridvigil_export.nets.rcnn import IGNORED, region_targets
from gridvigil_export.preparing.labels import boxes_of
from gridvigil_export.tasks.drawings.damage import IMPULSE_SHARE, with_impulses
from gridvigil_export.tasks.drawings.sheets import generate_sheet

_TILES_PER_SHEET = 128
_SHEETS_AT_HAND = 64
_SCALES = (0.66, 1.4)
_MOST_STRETCH = 1.18
_MOST_BOXES = 48
_WEIGHTS = {
    JUNCTION: 0.3,
    HOP: 1.2,
    "breaker": 1.6,
    "disconnector": 1.6,
    "load": 1.3,
    "transformer_3w": 3,
    "transformer_2w": 2.5,
}
"""How often a tile is aimed at a label, beside its rarity on the sheet."""


@dataclass(frozen=True)
class _Sheet:
    ink: Pixels
    boxes: Floats
    labels: NDArray[np.int64]
    aims: NDArray[np.float64]
    """The chance that a tile is cut around each box."""


class DrawingExamples:
    def __init__(self, seed: str, removed_line_px: int, for_regions: bool) -> None:
        self._seed = seed
        self._removed_line_px, self._for_regions = removed_line_px, for_regions
        self._sheet = lru_cache(2 * _SHEETS_AT_HAND)(self._generate)

    def tile(self, random: Generator, number: int, side_px: int) -> dict[str, NDArray[Any]]:
        """`number` counts the tiles so far, and moves the choice on to newer sheets."""
        sheet = self._sheet(number // _TILES_PER_SHEET + int(random.integers(_SHEETS_AT_HAND)))
        side, corner = side_px, self._corner(sheet, random, side_px)
        pixels = np.zeros((side, side), np.uint8)
        (x, y), (left, top) = np.maximum(corner, 0), np.maximum(-corner, 0)
        shown = sheet.ink[y : y + side - top, x : x + side - left]
        pixels[top : top + len(shown), left : left + shown.shape[1]] = shown
        boxes = sheet.boxes - np.tile(corner, 2).astype(np.float32)
        for _ in range(random.integers(4)):
            pixels, boxes = (
                np.rot90(pixels),
                boxes[:, [1, 2, 3, 0]] * np.array([1, -1, 1, -1], np.float32)
                + np.array([0, side, 0, side], np.float32),
            )
        if random.random() < 0.5:
            pixels, boxes = pixels.T, boxes[:, [1, 0, 3, 2]]
        seen = coverage(boxes, np.array([[0, 0, side, side]], np.float32))[:, 0]
        whole, cut = seen > 0.8, (seen > 0.1) & (seen <= 0.8)
        return {"pixels": pixels[..., None]} | self._targets(
            boxes[whole], sheet.labels[whole], boxes[cut], side
        )

    def _corner(self, sheet: _Sheet, random: Generator, side_px: int) -> NDArray[np.int64]:
        play = np.full(2, 0.28 * side_px)
        if random.random() < 0.87:
            box = sheet.boxes[random.choice(len(sheet.boxes), p=sheet.aims)]
            middle, play = centres(box), np.clip((side_px - sides(box)) / 2, 0, play)
        else:  # text, tables and frames
            places = random.integers(sheet.ink.shape[::-1], size=(200, 2))
            middle = places[sheet.ink[places[:, 1], places[:, 0]].argmax()]
        return np.asarray(middle - side_px / 2 + play * random.uniform(-1, 1, 2), np.int64)

    def _targets(
        self, boxes: Floats, labels: NDArray[np.int64], cut: Floats, side_px: int
    ) -> dict[str, NDArray[Any]]:
        targets: dict[str, NDArray[Any]] = dense_targets(boxes, cut, side_px)
        if self._for_regions:
            classes = [*(labels + 1), *[IGNORED] * len(cut)]
            return targets | region_targets(np.vstack([boxes, cut]), classes, _MOST_BOXES)
        targets["labels"] = np.zeros(targets["shares"].shape, np.int64)
        if len(boxes):
            rows, columns = np.nonzero(targets["shares"])
            aimed = (
                np.stack([columns, rows], 1) + 0.5 + 2 * targets["shapes"][rows, columns, :2]
            ) * STRIDE_PX
            targets["labels"][rows, columns] = labels[
                np.abs(aimed[:, None] - centres(boxes)).sum(2).argmin(1)
            ]
        return targets

    def _generate(self, number: int) -> _Sheet:
        seed = f"{self._seed} {number}"
        random = Random(f"view of {seed}")
        sheet = generate_sheet(seed, sizes=(0.55, 1.4), max_skew_deg=2, by_hand=random.random() < 0.05)
        pixels = sheet.pixels
        if random.random() < 0.12:
            pixels = with_impulses(pixels, IMPULSE_SHARE * random.uniform(0.3, 1.5), number)
        scale = _SCALES[0] * (_SCALES[1] / _SCALES[0]) ** random.random()
        if random.random() < 0.04:  # as the search for the working scale sees it
            scale *= random.choice([0.7, 1.5])
        ink = Ink(Page.of(pixels)).at(scale * TYPICAL_SIDE_PX / typical_side(boxes_of(sheet.marks)))
        if random.random() < 0.3:  # pasted into a document, and stretched to fit
            stretch = _MOST_STRETCH ** random.uniform(-1, 1)
            ink = resize(ink, (round(ink.shape[1] * stretch), round(len(ink) / stretch)))
        marks = sheet.marks + sheet.signs
        boxes = boxes_of(marks) * np.tile(np.array(ink.shape[::-1]) / pixels.shape[1::-1], 2).astype(
            np.float32
        )
        labels = np.array([LABELS.index(mark.label) for mark in marks])
        aims = np.array([_WEIGHTS.get(mark.label, 1) for mark in marks]) / np.bincount(labels)[labels] ** 0.4
        ink = without_lines(ink, self._removed_line_px) if self._removed_line_px else ink
        return _Sheet(ink, boxes, labels, aims / aims.sum())
