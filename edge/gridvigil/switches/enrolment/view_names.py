"""Name plates and on-screen names: all that tells a bay from its twin when two feeds are swapped."""

import math
from collections import deque
from collections.abc import Sequence

import cv2
import numpy as np

from gridvigil.core.model import Pixels
from gridvigil.switches.enrolment.lettering import Line, find_lines, reads_alike, tracings
from gridvigil.switches.enrolment.reference_view import Sway
from gridvigil.vision.resizing import resize

WIDEST_PX = 1920
TALLEST, SHORTEST = 0.1, 0.012
"""Letters, in heights of the picture. Grilles and gravel make rows of smaller shapes."""
SHORTEST_PX = 9
MOST_NAMES = 8
CLOCK_REACH = 8
"""In letter heights. What stands this near a clock on its row is its date or weekday."""
TICKS, TICKS_WITHIN_S = 3, 200.0
"""Lettering that keeps changing is a clock or a meter, even if it shows only minutes."""
UNCHANGED = 0.96
"""The correlation from which a letter is not looked at more closely."""


class _Name:
    def __init__(self, line: Line, luma: Pixels) -> None:
        self.line = line
        self._remember(line, luma)
        self.rewritten: Line | None = None
        """What stands there now, if it is something else. It stays while nothing can be made out."""
        self._ticks_s = deque([-math.inf] * TICKS, TICKS)

    def follow(self, luma: Pixels, size: tuple[int, int], moved: Sway, now_s: float) -> None:
        """A plate moves with the view, and a caption does not."""
        around = self._surroundings(luma, size, moved)
        if self._is_unchanged(around):
            self.rewritten = None
            return
        height_px = self.line.height_px
        lines = list(tracings(around, 1.2 * height_px + 1, 0.8 * height_px - 1))
        # Only the fullest vote. A caption's dark rim is traced too, and its letters run together.
        fullest = min(self.line.whole_letters, max((line.whole_letters for line in lines), default=0))
        verdicts = [(reads_alike(self.line, line), line) for line in lines if line.whole_letters >= fullest]
        alike, unlike = ([line for found, line in verdicts if found is wanted] for wanted in (True, False))
        if _weight(alike) > _weight(unlike):
            self.rewritten = None
            if not unlike:
                self._remember(alike[0], around)
        elif unlike:
            written = max(unlike, key=lambda line: line.whole_letters)
            if self.rewritten and reads_alike(self.rewritten, written) is False:
                self._ticks_s.append(now_s)
            self.rewritten = written

    def is_ticking(self, now_s: float) -> bool:
        return now_s - self._ticks_s[0] <= TICKS_WITHIN_S

    def _remember(self, line: Line, luma: Pixels) -> None:
        """As it looks in the present light, which spares the next looks the tracing."""
        x0, y0, x1, y1 = line.box
        self._letters, self._picture = line.letters, luma[y0:y1, x0:x1].copy()

    def _surroundings(self, luma: Pixels, size: tuple[int, int], moved: Sway) -> Pixels:
        """At the enrolled picture's resolution."""
        corners, shift = np.reshape(self.line.box, (2, 2)), np.multiply((moved.x, moved.y), size)
        slack_px = np.array([2, 0.3]) * self.line.height_px + 0.003 * size[0]
        first = np.clip(corners[0] + shift.clip(max=0) - slack_px, 0, size).astype(int)
        last = np.clip(corners[1] + shift.clip(min=0) + slack_px, 0, size).astype(int)
        (x0, y0), (x1, y1) = np.rint(np.array([first, last]) * luma.shape[::-1] / size).astype(int)
        return resize(luma[y0 : max(y1, y0 + 1), x0 : max(x1, x0 + 1)], tuple((last - first).tolist()))

    def _is_unchanged(self, around: Pixels) -> bool:
        if np.less(around.shape, self._picture.shape).any():
            return False
        left, top = cv2.minMaxLoc(cv2.matchTemplate(around, self._picture, cv2.TM_CCOEFF_NORMED))[3]
        found = around[top : top + len(self._picture), left:]
        letters = (np.s_[:, max(x - 1, 0) : x + width + 1] for x, _, width, _ in self._letters)
        return all(
            cv2.matchTemplate(found[one], self._picture[one], cv2.TM_CCOEFF_NORMED).max() >= UNCHANGED
            for one in letters
        )


class ViewNames:
    def __init__(self, luma: Pixels) -> None:
        """From the first enrolled picture."""
        height, width = luma.shape
        self._size = (min(width, WIDEST_PX), round(height * min(WIDEST_PX / width, 1)))
        luma = resize(luma, self._size)
        lines = find_lines(luma, TALLEST * self._size[1], max(SHORTEST * self._size[1], SHORTEST_PX))
        clocks = [line for line in lines if line.tells_time]
        self._names = [_Name(line, luma) for line in lines if not _is_beside(line, clocks)][:MOST_NAMES]

    def learn(self, luma: Pixels, sway: Sway) -> None:
        """Add another picture of this view. What it shows written otherwise is no name."""
        for name in self._names:
            name.follow(luma, self._size, sway, 0.0)
        changed = [name.line for name in self._names if name.rewritten]
        self._names = [name for name in self._names if not _is_beside(name.line, changed)]

    def are_rewritten(self, luma: Pixels, sway: Sway, now_s: float) -> bool:
        for name in self._names:
            name.follow(luma, self._size, sway, now_s)
        clocks = [name.line for name in self._names if name.is_ticking(now_s)]
        return any(name.rewritten and not _is_beside(name.line, clocks) for name in self._names)


def _weight(votes: Sequence[Line]) -> tuple[int, int]:
    """A tie goes to the most ink: a thin tracing loses strokes, and then looks like other lettering."""
    return len(votes), max((int(line.fine.sum()) for line in votes), default=0)


def _is_beside(line: Line, clocks: Sequence[Line]) -> bool:
    return any(line.overlaps(clock, CLOCK_REACH * clock.height_px) for clock in clocks)
