"""Finds lines of lettering, and tells whether two of them are written alike. Nothing is read."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray

from gridvigil.core.model import Pixels

Boxes = NDArray[np.int32]
"""[count, (x, y, width, height)]"""
LEAST_LETTERS, LEAST_CONTRAST = 3, 40
LEVELS = (0.5, 0.7, 0.3, 0.88, 0.14)
"""Between a picture's darkest and brightest, where it is cut into ink and paper."""
LEAST_PITCH, WIDEST_SPACE, WIDEST_STROKE = 0.55, 1.5, 0.42
"""In letter heights."""
FINER = 3
"""Letters are compared enlarged, as a 5 and a 6 of 16 pixels are hardly a pixel apart."""
SLACK, MOST_STRAY_INK = 0.04, 0.07
"""In a letter's height, and in its ink. More ink than that beyond the slack makes it another letter."""
MOST_SHAPES = 3000
"""At one level. A picture that has more of a letter's size is searched in part."""


@dataclass(frozen=True, eq=False)
class Line:
    corner: tuple[int, int]
    ink: Pixels
    """1 on the letters."""
    fine: Pixels
    """The same, `FINER` times as large, and cut halfway between ink and paper whatever the light."""
    letters: Boxes
    """Within `ink`."""
    tells_time: bool
    """It has a colon, or two dashes around two digits as a date does."""

    @property
    def height_px(self) -> float:
        return float(np.median(self.letters[:, 3]))

    @property
    def whole_letters(self) -> int:
        """One that has broken in two counts once."""
        return 1 + int(np.sum(np.diff(self.letters[:, 0]) > LEAST_PITCH * self.height_px))

    @property
    def box(self) -> tuple[int, int, int, int]:
        (x, y), (height, width) = self.corner, self.ink.shape
        return x, y, x + width, y + height

    def overlaps(self, other: "Line", slack_px: float = 0) -> bool:
        """`slack_px` counts along the line."""
        (x0, y0, x1, y1), (left, top, right, bottom) = self.box, other.box
        return x0 - slack_px < right and left < x1 + slack_px and max(y0, top) < min(y1, bottom)


def tracings(grey: Pixels, tallest_px: float, least_px: float) -> Iterator[Line]:
    """Level rows of thin, equally tall shapes that are not all alike, either bright or dark.

    A line comes once for each level at which it shows. At some, its letters break up or run together.
    """
    darkest, brightest = cv2.minMaxLoc(grey)[:2]
    for level in LEVELS:
        bright = (grey > darkest + level * (brightest - darkest)).view(np.uint8)
        for mask in (bright, 1 - bright):
            yield from _lines_in(mask, grey, least_px, tallest_px)


def find_lines(grey: Pixels, tallest_px: float, least_px: float) -> list[Line]:
    """The fullest tracing of each."""
    found = list(tracings(grey, tallest_px, least_px))
    lines: list[Line] = []
    for line in sorted(found, key=lambda one: -one.whole_letters):
        if not any(line.overlaps(other) for other in lines):
            # A colon may show at only some levels, and not at the one that gives the most letters.
            tells_time = any(one.tells_time and one.overlaps(line) for one in found)
            lines.append(replace(line, tells_time=tells_time))
    return lines


def reads_alike(one: Line, other: Line) -> bool | None:
    """None where too few letters of one have a counterpart in the other to tell."""
    if abs(one.height_px - other.height_px) > 1 + 0.12 * one.height_px:
        return None
    short, long = sorted((one, other), key=lambda line: line.ink.shape[1])
    rim_px = FINER * round(one.height_px) + max(len(short.fine) - len(long.fine), 0)
    canvas = np.pad(long.fine, rim_px)
    left, top = cv2.minMaxLoc(cv2.matchTemplate(canvas, short.fine, cv2.TM_CCORR))[3]
    under = canvas[top : top + short.fine.shape[0], left : left + short.fine.shape[1]]
    side_px = 2 * max(round(SLACK * FINER * one.height_px), 2) + 1
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side_px, side_px))
    near_ours, near_theirs = (cv2.dilate(ink, disc) for ink in (short.fine, under))
    stray = short.fine * (1 - near_theirs) + under * (1 - near_ours)
    differing = []
    for x, _, width, _ in FINER * short.letters:
        ours, theirs, odd = (int(ink[:, x : x + width].sum()) for ink in (short.fine, under, stray))
        if theirs > 0.25 * ours:
            differing.append(odd > MOST_STRAY_INK * max(ours, theirs))
    if any(differing) and len(differing) >= 0.7 * len(short.letters):
        return False
    return True if len(differing) >= len(one.letters) and not any(differing) else None


def _lines_in(mask: Pixels, grey: Pixels, least_px: float, tallest_px: float) -> Iterator[Line]:
    _, labels, found, _ = cv2.connectedComponentsWithStats(mask)
    stats = np.asarray(found, np.int32)
    width, height, area = stats[:, 2:].T
    is_letter = (height >= least_px) & (height <= tallest_px) & (width <= 2.5 * height)
    shapes = np.flatnonzero(is_letter & (area > 0.12 * width * height))[:MOST_SHAPES]
    for row in _rows(stats[shapes, :4]):
        members = shapes[row]
        letters = stats[members, :4]
        (x0, y0), (x1, y1) = letters[:, :2].min(axis=0), (letters[:, :2] + letters[:, 2:]).max(axis=0)
        window = np.s_[max(y0 - 2, 0) : y1 + 2, max(x0 - 2, 0) : x1 + 2]
        corner = (int(window[1].start), int(window[0].start))
        ink = np.isin(labels[window], members).view(np.uint8)
        within, tells_time = (
            letters - np.array([*corner, 0, 0], np.int32),
            _tells_time(stats, letters),
        )
        line = Line(corner, ink, _fine(ink, grey[window]), within, tells_time)
        if _is_writing(line, grey[window]):
            yield line


def _fine(ink: Pixels, grey: Pixels) -> Pixels:
    near = cv2.dilate(ink, np.ones((3, 3)))
    strokes, paper = grey[ink > 0], grey[near > ink]
    is_bright = strokes.mean() > paper.mean()
    fullest, emptiest = (
        np.percentile(strokes, 80 if is_bright else 20),
        np.percentile(paper, 30 if is_bright else 70),
    )
    above = (
        cv2.resize(grey, None, fx=FINER, fy=FINER, interpolation=cv2.INTER_CUBIC) > (fullest + emptiest) / 2
    )
    return np.asarray((above == is_bright) * near.repeat(FINER, axis=0).repeat(FINER, axis=1), np.uint8)


def _rows(boxes: Boxes) -> Iterator[list[int]]:
    """Each shape is joined to the nearest on its right that is as tall and stands level with it."""
    x, y, width, height = boxes.T
    following: dict[int, int] = {}
    for index in range(len(boxes)):
        slack_px, space_px = 1 + 0.12 * height[index], x - x[index] - width[index]
        level = (np.abs(y - y[index]) <= slack_px) & (np.abs(height - height[index]) <= slack_px)
        beside = np.flatnonzero(
            level & (x > x[index]) & (space_px >= -2) & (space_px <= WIDEST_SPACE * height[index])
        )
        if len(beside):
            following[index] = int(beside[x[beside].argmin()])
    for first in following.keys() - following.values():
        row = [first]
        while row[-1] in following:
            row.append(following[row[-1]])
        if len(row) >= LEAST_LETTERS:
            yield row


def _is_writing(line: Line, grey: Pixels) -> bool:
    """Lattices, fences and leaves make rows of shapes too, but not of even strokes in one ink."""
    depth = cv2.distanceTransform(line.ink, cv2.DIST_L2, 3)
    around = (cv2.dilate(line.ink, np.ones((3, 3))) - line.ink) > 0
    contrast = abs(float(np.median(grey[line.ink > 0])) - float(np.median(grey[around])))
    strokes, shades, winding = [], [], 0
    for x, y, width, height in line.letters:
        window = np.s_[y : y + height, x : x + width]
        strokes.append(2 * float(depth[window].max()) - 1)
        shades.append(float(np.median(grey[window][line.ink[window] > 0])))
        crossings = np.diff(line.ink[window].astype(np.int8), axis=0, prepend=0).clip(0).sum(axis=0)
        winding += width > 0.4 * height and np.mean(crossings >= 2) > 0.3
    return (
        contrast >= LEAST_CONTRAST
        and max(strokes) <= min(WIDEST_STROKE * line.height_px, 2 * min(strokes) + 1.5)
        and max(shades) - min(shades) < 0.5 * contrast
        and winding >= max(2, len(strokes) / 3)
    )


def _tells_time(stats: NDArray[np.int32], letters: Boxes) -> bool:
    """Strict: specks lie between letters too, and a name that is taken for a clock tells no twins apart."""
    top, tall = np.median(letters[:, 1]), np.median(letters[:, 3])
    x, y, width, height, area = stats.T
    middle, depth = x + width / 2, (y + height / 2 - top) / tall
    letters_before = (middle[:, None] > letters[:, 0] + letters[:, 2]).sum(axis=1)
    between = letters_before == (middle[:, None] > letters[:, 0]).sum(axis=1)
    solid = between & (letters_before > 0) & (letters_before < len(letters)) & (area >= 0.6 * width * height)
    solid &= (height < 0.34 * tall) & (area >= 0.01 * tall**2)
    dots = solid & (np.abs(width - height) <= 1 + 0.06 * tall)
    upper, lower = (np.flatnonzero(dots & (np.abs(depth - at) < 0.18)) for at in (0.33, 0.85))
    stacked = np.abs(middle[upper, None] - middle[lower]) <= 1
    alike = np.abs(np.log(area[upper, None] / area[lower])) < 0.75
    dashes = letters_before[solid & (width >= 1.5 * height) & (np.abs(depth - 0.55) < 0.2)]
    return bool((stacked & alike).any() or (np.isin(dashes + 2, dashes).any() and len(letters) >= 7))
