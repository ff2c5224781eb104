"""Strips of a picture in which a blade lies level, the same in training and on the device."""

import math
from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Floats, Pixels
from gridvigil.vision.resizing import PADDING_GREY, resize, stretch_contrast

MATCHER = "matcher"
VERDICTS = ("same", "moved", "missing", "hidden")
"""What the matcher says of the blade in a strip, against the enrolled picture."""
STRIP_SIZE = (96, 48)
COLUMNS_PER_SPAN, ROWS_PER_SPAN = 80, 160
"""A blade that stops short moves across the strip, so that is where the detail is kept."""
HALF_BLADE, THICKEST_BLADE = 0.06, 0.13
"""In fractions of the span: how far a usual blade's edges lie from its axis, and a stout one's width."""
SHORTEST_ARM, WELL_PAST = 0.12, 0.15
LEAST_ARM_SHARE = 0.2
"""Of the strongest arm's weight."""
_ANGLES = np.radians(np.arange(0, 180, 3))
_NORMALS = np.column_stack([-np.sin(_ANGLES), np.cos(_ANGLES)])


@dataclass(frozen=True, eq=False)
class Strip:
    ends: Floats
    """[2, (x, y)]: of the stretch that is judged, in pixels of the picture."""
    span_px: float

    @property
    def length(self) -> float:
        """In fractions of the span."""
        return math.dist(*self.ends) / self.span_px

    @property
    def hinges(self) -> Floats:
        """Of a span: both contacts, and the middle, about which a double-break blade turns."""
        return np.array([*self.ends, self.ends.mean(axis=0)])

    @property
    def edge(self) -> Floats:
        """What an edge field holds where an edge runs as the strip does."""
        right, down = self.ends[1] - self.ends[0]
        doubled = 2 * math.atan2(down, right)
        return -np.array([math.cos(doubled), math.sin(doubled)], np.float32)

    def offsets(self, points: Floats) -> Floats:
        """Of [count, 2] points from the strip's line, signed, in fractions of the span."""
        right, down = (self.ends[1] - self.ends[0]) / math.dist(*self.ends)
        return cast(Floats, (points - self.ends[0]) @ (-down, right) / self.span_px)

    def aside(self, shape: tuple[int, ...]) -> Floats:
        """How far each pixel of a picture lies from the strip's line, in fractions of the span."""
        right, down = self.ends[1] - self.ends[0]
        return np.abs(self._projected(shape, down, -right))

    def ahead(self, shape: tuple[int, ...]) -> Floats:
        """The same along that line, from its first end."""
        return self._projected(shape, *(self.ends[1] - self.ends[0]))

    def centred_on(self, weights: Floats) -> "Strip":
        """Moved sideways onto the line that the weights within `THICKEST_BLADE` of it lie along."""
        right, down = self.ends[1] - self.ends[0]
        aside, ahead = self._projected(weights.shape, down, -right), self.ahead(weights.shape) / self.length
        near = (np.abs(aside) < THICKEST_BLADE) & (ahead > 0) & (ahead < 1) & (weights > 0)
        if not near.any() or np.ptp(ahead[near]) < 0.5:
            return self
        offsets = np.polyval(np.polyfit(ahead[near], aside[near], 1, w=np.sqrt(weights[near])), (0, 1))
        moved = np.outer(offsets.clip(-HALF_BLADE, HALF_BLADE), (down, -right)) / self.length
        return Strip(self.ends + moved.astype(np.float32), self.span_px)

    def reaching(self, points: Floats) -> "Strip":
        """Lengthened to take in the points that lie along it, at an end where they run well past it."""
        along = self.ends[1] - self.ends[0]
        ahead, aside = np.array([along, (-along[1], along[0])]) @ (points - self.ends[0]).T / (along @ along)
        near = ahead[np.abs(aside) < THICKEST_BLADE]
        reach = np.array([near.min(initial=0), near.max(initial=1)])
        ends = self.ends[0] + np.outer(np.where(np.abs(reach - (0, 1)) > WELL_PAST, reach, (0, 1)), along)
        return Strip(ends.astype(np.float32), math.dist(*ends) / self.length)

    def halves(self) -> list["Strip"]:
        return [Strip(np.array([end, self.ends.mean(axis=0)]), self.span_px) for end in self.ends]

    def cut(
        self, picture: Pixels, moved_px: tuple[float, float] = (0, 0), size: tuple[int, int] = STRIP_SIZE
    ) -> Pixels:
        """`moved_px` is how far this picture has shifted against the one that `ends` were found in."""
        along = (self.ends[1] - self.ends[0]) / max(self.length, 1e-3)
        # Sampled at about the picture's own pitch and then reduced, or thin edges would alias.
        finer = max(round(self.span_px / ROWS_PER_SPAN), 1)
        sampled = (size[0] * finer * ROWS_PER_SPAN // COLUMNS_PER_SPAN, size[1] * finer)
        steps = np.column_stack([along, (-along[1], along[0])]) / (ROWS_PER_SPAN * finer)
        corner = self.ends.mean(axis=0) + moved_px - steps @ (np.subtract(sampled, 1) / 2)
        flags, to_picture = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, np.column_stack([steps, corner])
        level = cv2.warpAffine(picture, to_picture, sampled, flags=flags, borderMode=cv2.BORDER_REPLICATE)
        return resize(cast(Pixels, level), size)

    def _projected(self, shape: tuple[int, ...], right: float, down: float) -> Floats:
        (rows, columns), (x, y) = np.indices(shape, sparse=True), self.ends[0]
        return cast(
            Floats, ((columns - x) * right + (rows - y) * down) / math.hypot(right, down) / self.span_px
        )


def stacked(now: Pixels, enrolled: Pixels, other_end: Pixels | None, length: float, closed: bool) -> Pixels:
    """The matcher's input: three cuts of one strip, and below them a mark on the stretch to be judged."""
    width, height = STRIP_SIZE
    sheet = np.full((4, height, width, 3), PADDING_GREY, np.uint8)
    for index, cut in enumerate((now, enrolled, other_end)):
        if cut is not None:
            sheet[index] = stretch_contrast(cut)
    margin = max(round((width - length * COLUMNS_PER_SPAN) / 2), 0)
    sheet[3, :, margin : width - margin] = (2 * PADDING_GREY, 2 * PADDING_GREY * closed, PADDING_GREY)
    return sheet.reshape(-1, width, 3)


def strips_along(weights: Floats, span_px: float, most: int, longest_break: float = 0.08) -> list[Strip]:
    """Along the straight runs of weighted pixels, the heaviest first.

    `longest_break`, of the span, parts two runs: open blades of neighbouring poles often lie in one line.
    """
    rows, columns = np.nonzero(weights > 0.05 * weights.max())
    points, left = cast(Floats, np.column_stack([columns, rows]) / span_px), weights[rows, columns]
    strips: list[Strip] = []
    least = 0.0
    for _ in range(2 * most):
        if len(strips) == most or not left.any():
            break
        members = _heaviest_run(points, left, longest_break)
        if (weight := float(left[members].sum())) < least:
            break
        ends = main_axis(points[members], left[members])
        if math.dist(*ends) >= SHORTEST_ARM:
            strips.append(Strip((ends * span_px).astype(np.float32), span_px))
            least = max(least, LEAST_ARM_SHARE * weight)
        points, left = np.delete(points, members, axis=0), np.delete(left, members)
    return strips


def _heaviest_run(points: Floats, weights: Floats, longest_break: float) -> np.ndarray:
    """The indices of the points in one band, no longer than the span and without a long break."""
    offsets = _NORMALS @ points.T
    bins = ((offsets - offsets.min()) / HALF_BLADE * 3).astype(int)
    votes = np.array([np.bincount(row, weights, bins.max() + 1) for row in bins])
    _, _, _, (place, angle) = cv2.minMaxLoc(
        cv2.GaussianBlur(votes, (7, 1), 1.5, borderType=cv2.BORDER_CONSTANT)
    )
    band = np.flatnonzero(np.abs(bins[angle] - place) <= 3)
    ahead = points[band] @ (_NORMALS[angle, 1], -_NORMALS[angle, 0])
    band, ahead = band[ahead.argsort()], np.sort(ahead)
    runs = np.cumsum(np.diff(ahead, prepend=ahead[0]) > longest_break)
    chosen = runs == np.bincount(runs, weights[band]).argmax()
    middle = np.average(ahead[chosen], weights=weights[band][chosen])
    apart = np.abs(ahead - middle)
    return np.asarray(band[chosen & (apart <= 0.55 + apart[chosen].min())])


def main_axis(points: Floats, weights: Floats) -> Floats:
    """[2, (x, y)]: the line that the points lie along, from the first to the last."""
    centre = np.average(points, axis=0, weights=weights)
    direction = np.linalg.eigh((points - centre).T * weights @ (points - centre))[1][:, -1]
    return cast(Floats, centre + np.outer(np.quantile((points - centre) @ direction, (0, 1)), direction))
