"""Scored boxes, and how overlapping ones merge."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from gridvigil.core.model import Floats


@dataclass(frozen=True)
class Detections:
    boxes: Floats
    """[count, 4]: x0, y0, x1, y1."""
    scores: Floats

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, index: NDArray[Any] | slice) -> Self:
        return type(self)(self.boxes[index], self.scores[index])

    @classmethod
    def joined(cls, parts: Sequence["Detections"]) -> Self:
        return cls(np.concatenate([p.boxes for p in parts]), np.concatenate([p.scores for p in parts]))

    def best_first(self) -> Self:
        return self[np.argsort(-self.scores, kind="stable")]


def sides(boxes: Floats) -> Floats:
    """[..., 2]: width and height."""
    return boxes[..., 2:] - boxes[..., :2]


def centres(boxes: Floats) -> Floats:
    return (boxes[..., 2:] + boxes[..., :2]) / np.float32(2)


def areas(boxes: Floats) -> Floats:
    return np.asarray(np.maximum(sides(boxes), 0).prod(-1))


def clipped(boxes: Floats, width: int, height: int) -> Floats:
    return np.clip(boxes, 0, np.array([width, height, width, height], np.float32))


def intersections(first: Floats, second: Floats) -> Floats:
    """[len(first), len(second)] shared areas."""
    low, high = np.maximum(first[:, None, :2], second[:, :2]), np.minimum(first[:, None, 2:], second[:, 2:])
    return np.asarray(np.maximum(high - low, 0).prod(-1))


def iou(first: Floats, second: Floats) -> Floats:
    shared = intersections(first, second)
    return np.asarray(shared / (areas(first)[:, None] + areas(second) - shared + 1e-9))


def coverage(first: Floats, second: Floats) -> Floats:
    """The share of each of `first` that lies inside each of `second`."""
    return np.asarray(intersections(first, second) / (areas(first)[:, None] + 1e-9))


def merge(found: Detections, same_iou: float, limit: int | None = None) -> Detections:
    """One box for each object, best first: the score-weighted mean of those that agree with its best."""
    corners_and_sizes = np.hstack([found.boxes[:, :2], sides(found.boxes)])
    kept = cv2.dnn.NMSBoxes(corners_and_sizes.tolist(), found.scores.tolist(), 0, same_iou)
    best = found[np.array(kept, int)[:limit]]
    weights = (iou(best.boxes, found.boxes) > max(same_iou, 0.6)) * found.scores**2
    weights[np.arange(len(best)), np.array(kept, int)[:limit]] = best.scores**2  # also for a box with no area
    return Detections(
        np.asarray(weights @ found.boxes / weights.sum(1, keepdims=True), np.float32), best.scores
    )


def outermost(found: Detections, nested_share: float) -> list[int]:
    """Indices, best first, of boxes that neither hold nor lie inside a better one."""
    inside = coverage(found.boxes, found.boxes)
    nested = np.maximum(inside, inside.T) > nested_share
    kept: list[int] = []
    for index in np.argsort(-found.scores, kind="stable"):
        if not nested[index, kept].any():
            kept.append(int(index))
    return kept
