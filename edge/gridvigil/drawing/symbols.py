"""Finds the symbols on a sheet, after finding the scale at which they look as they did in training."""

from dataclasses import dataclass
from typing import Any, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from gridvigil.core.model import Floats, Model, Pixels
from gridvigil.drawing.ink import Ink
from gridvigil.drawing.lines import without_lines
from gridvigil.vision.dense import STRIDE_PX, decode
from gridvigil.vision.detections import areas, centres, intersections, iou, merge, sides
from gridvigil.vision.tiling import run_tiles

JUNCTION, HOP = "junction", "hop"
"""Signs of how wires meet. The network finds them with the symbols, but they are not reported."""
LABELS = (
    "breaker", "disconnector", "earthing_switch", "load_switch", "fuse", "draw_out_contact",
    "transformer_2w", "transformer_3w", "phase_shifter", "current_transformer", "voltage_transformer",
    "capacitor", "reactor", "resistor", "compensator", "arrester", "earth", "load", "generator", "station",
    "charger", "charging_transformer", "meter", "capacitance_meter", "charging_voltmeter", "indicator",
    JUNCTION, HOP,
)  # fmt: skip
TYPICAL_SIDE_PX = 26
"""The network sees each sheet at the scale that gives its symbols' boxes this `typical_side`."""
MAX_WORKING_PIXELS = 40_000_000
_TILE_PX, _OVERLAP_PX = 640, 96
_CELL_SCORE, _SURE_SCORE = 0.15, 0.6
_SAME_IOU = 0.4
DOUBTFUL_SCORE = 0.7
_FIRST_LOOK_PX = 450
_LEAST_EVIDENCE, _AMPLE_EVIDENCE = 0.4, 6
_MAX_ZOOM, _MAX_LINE_PX = 3.0, 7
_LOOKS = ((0.85, False), (1.0, True), (1.2, False))
"""Each look at the sheet: its scale against the working one, and whether it is transposed."""
_LARGE_PX = 90


@dataclass(frozen=True)
class Found:
    boxes: Floats
    beliefs: Floats
    """[count, labels]: each row sums to how sure the network is that there is any symbol."""

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, index: NDArray[Any]) -> Self:
        return type(self)(self.boxes[index], self.beliefs[index])

    @classmethod
    def joined(cls, parts: list["Found"]) -> Self:
        return cls(np.concatenate([p.boxes for p in parts]), np.concatenate([p.beliefs for p in parts]))

    @property
    def scores(self) -> Floats:
        """Doubt about the label counts for less than doubt that anything is there."""
        return np.asarray(np.sqrt(self.beliefs.sum(1) * self.beliefs.max(1)))


def typical_side(boxes: Floats) -> float:
    """The geometric mean of the longer sides."""
    return float(np.exp(np.log(sides(boxes).max(1)).mean()))


class SymbolFinder:
    def __init__(self, model: Model) -> None:
        self._network, self._min_score = model.networks["detector"], model.thresholds["symbol"]
        self._removed_line_px = int(model.thresholds.get("removed_line_px", 0))
        self.labels = self._network.labels

    def working_zoom(self, ink: Ink) -> float:
        """Doubles the scale for as long as that shows more symbols, and measures those of the best view."""
        largest = min(_MAX_ZOOM, (MAX_WORKING_PIXELS / ink.width / ink.height) ** 0.5)
        zoom = min(1.0, _FIRST_LOOK_PX / max(ink.width, ink.height))
        best_evidence, best_zoom = _LEAST_EVIDENCE, min(1.0, largest, 2 / ink.line_width_px)
        while zoom <= largest and zoom * ink.line_width_px <= 2 * _MAX_LINE_PX:
            found = self._look(ink, zoom)
            is_sign = np.isin(found.beliefs.argmax(1), [self.labels.index(JUNCTION), self.labels.index(HOP)])
            sure = found[(found.scores > _SURE_SCORE) & ~is_sign]
            evidence = float(np.sum(sure.scores**4))
            if evidence > best_evidence:
                best_evidence, best_zoom = evidence, TYPICAL_SIDE_PX / typical_side(sure.boxes)
            if best_evidence > _AMPLE_EVIDENCE and zoom > 0.75 * best_zoom:
                break
            zoom *= 2
        return min(best_zoom, largest)

    def find(self, ink: Ink, zoom: float) -> Found:
        """Best first, in the page's pixels. Several looks vote, which removes most chance findings."""
        looks = Found.joined([self._look(ink, zoom * scale, transposed) for scale, transposed in _LOOKS])
        found = _pooled(looks, len(_LOOKS))
        coarse = self._look(ink, zoom / 2)
        coarse = coarse[(sides(coarse.boxes).max(1) * zoom > _LARGE_PX) & (coarse.scores > _SURE_SCORE)]
        # A large symbol is seen whole, and so boxed better, from further away.
        found = Found.joined([found[iou(found.boxes, coarse.boxes).max(1, initial=0) < 0.2], coarse])
        return _outermost(found[found.scores >= self._min_score])

    def _look(self, ink: Ink, zoom: float, transposed: bool = False) -> Found:
        pixels = ink.at(zoom)
        scale = np.tile(np.array([ink.width, ink.height], np.float32) / pixels.shape[::-1], 2)
        if self._removed_line_px:
            pixels = without_lines(pixels, self._removed_line_px)
        found = self._search(np.asarray(cv2.transpose(pixels)) if transposed else pixels)
        boxes = found.boxes[:, [1, 0, 3, 2]] if transposed else found.boxes
        return Found((boxes * scale).astype(np.float32), found.beliefs)

    def _search(self, pixels: Pixels) -> Found:
        parts = [Found(np.empty((0, 4), np.float32), np.empty((0, len(self.labels)), np.float32))]
        tiles = run_tiles(self._network.run, pixels[..., None], _TILE_PX, _OVERLAP_PX, 0, _has_ink)
        for row, column, maps in tiles:
            found = _decoded(*maps)
            found = Found(found.boxes + np.array([column.start, row.start] * 2, np.float32), found.beliefs)
            # A little beyond its own stretch, lest two tiles each leave a symbol to the other.
            low, high = (column.own_start - 3, row.own_start - 3), (column.own_stop + 3, row.own_stop + 3)
            middles = centres(found.boxes)
            parts.append(found[np.flatnonzero(((middles >= low) & (middles < high)).all(1))])
        return _pooled(Found.joined(parts), looks=None)


def _has_ink(pixels: Pixels) -> bool:
    return bool(pixels.max(initial=0) > 127)


def _decoded(logits: Floats, shapes: Floats, shares: Floats) -> Found:
    """A box takes its label from the cells around its middle."""
    found = merge(decode(logits, shapes, _CELL_SCORE), _SAME_IOU)
    cells = np.rint(centres(found.boxes) / STRIDE_PX).astype(int)[:, None] - [(0, 0), (0, 1), (1, 0), (1, 1)]
    columns, rows = np.clip(cells, 0, np.array(logits.shape[:0:-1]) - 1).T
    votes = (shares[:, rows, columns] / (1 + np.exp(-logits[:, rows, columns]))).sum(1).T + 1e-12
    return Found(found.boxes, votes / votes.sum(1, keepdims=True) * found.scores[:, None])


def _neighbours(boxes: Floats) -> list[NDArray[np.intp]]:
    """For each box, those that start near enough in x to touch it: far fewer than all, on a large sheet."""
    order = np.argsort(boxes[:, 0])
    starts = np.searchsorted(boxes[order, 0], boxes[:, 0] - sides(boxes)[:, 0].max(initial=0))
    stops = np.searchsorted(boxes[order, 0], boxes[:, 2], side="right")
    return [order[start:stop] for start, stop in zip(starts, stops, strict=True)]


def _pooled(found: Found, looks: int | None) -> Found:
    """One finding for each symbol: the mean over that many looks, or else the best."""
    scores, size, neighbours = found.scores, areas(found.boxes), _neighbours(found.boxes)
    free, boxes, beliefs = np.ones(len(found), bool), found.boxes.copy(), found.beliefs.copy()
    kept = []
    for index in np.argsort(-scores):
        if not free[index]:
            continue
        near = neighbours[index][free[neighbours[index]]]
        shared = intersections(found.boxes[index, None], found.boxes[near])[0]
        same = near[shared >= _SAME_IOU * (size[index] + size[near] - shared)]
        free[same] = False
        kept.append(index)
        if looks:
            boxes[index] = scores[same] @ found.boxes[same] / scores[same].sum()
            beliefs[index] = found.beliefs[same].sum(0) / max(looks, len(same))
    return Found(boxes, beliefs)[np.array(kept, int)]


def _outermost(found: Found) -> Found:
    """Without the parts of a symbol that were taken for symbols, such as one winding of three."""
    scores, size, neighbours = found.scores, areas(found.boxes), _neighbours(found.boxes)
    kept = np.zeros(len(found), bool)
    order = np.argsort(-scores * size**0.15)
    for index in order:
        near = neighbours[index][kept[neighbours[index]]]
        shared = intersections(found.boxes[index, None], found.boxes[near])[0]
        smaller, larger = np.minimum(size[index], size[near]), np.maximum(size[index], size[near])
        # A doubtful finding astride a better one of its size is that symbol's contact and some wire.
        allowed = np.where((scores[index] < DOUBTFUL_SCORE) & (larger < 3 * smaller), 0.28, 0.7)
        kept[index] = not (shared > allowed * smaller).any()
    return found[order[kept[order]]]
