"""Chooses where in the training photos to look: at objects, at mined mistakes, or anywhere."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator

from gridvigil.core.model import Floats
from gridvigil.vision.resizing import PADDING_GREY, window_matrix
from gridvigil_export.preparing.labels import Mark
from gridvigil_export.tasks.detection.bank import BankedPhoto, View


def log_uniform(random: Generator, low: float, high: float) -> float:
    return float(np.exp(random.uniform(np.log(low), np.log(high))))


def posed(
    random: Generator, centre: Floats, zoom: float, side_px: int, tilt_deg: float, turn_deg: float = 0
) -> Floats:
    """A window onto `centre`, turned by `turn_deg`, then tilted, stretched and mirrored at random."""
    matrix = window_matrix(centre, zoom, side_px, random.normal(turn_deg, tilt_deg))
    stretch = (random.lognormal(0, 0.07, 2) * (random.choice([-1, 1]), 1)).astype(np.float32)
    matrix *= stretch[:, None]
    matrix[:, 2] += (1 - stretch) * side_px / 2
    return matrix


class Sampler:
    def __init__(self, photos: Sequence[BankedPhoto], weight_of: Callable[[Mark], float]) -> None:
        self.photos = photos
        self._marks = [(photo, mark) for photo in photos for mark in photo.labels.marks]
        # Twenty look-alikes on one tower teach less than twenty objects from twenty towers.
        in_group = Counter(photo.labels.group for photo, mark in self._marks if not mark.ignored)
        self._mark_odds = np.cumsum(
            [weight_of(m) / max(1, in_group[p.labels.group]) ** 0.4 for p, m in self._marks]
        )
        self._photo_odds = np.cumsum([np.sqrt(p.width * p.height) / p.reduction for p in photos])
        self.mistakes: Floats = np.empty((0, 6), np.float32)
        """A row for each: photo index, score and box."""

    def marked(self, random: Generator) -> tuple[BankedPhoto, Mark]:
        return self._marks[_draw(random, self._mark_odds)]

    def mistaken(self, random: Generator) -> tuple[BankedPhoto, Floats]:
        row = self.mistakes[_draw(random, np.cumsum(self.mistakes[:, 1] ** 2))]
        return self.photos[int(row[0])], row[2:]

    def anywhere(self, random: Generator) -> tuple[BankedPhoto, Floats]:
        photo = self.photos[_draw(random, self._photo_odds)]
        return photo, (random.uniform(0.04, 0.96, 2) * (photo.width, photo.height)).astype(np.float32)

    def empty_ground(self, random: Generator, side_px: int, low_zoom: float, high_zoom: float) -> View:
        """With no labelled object in sight."""
        for _ in range(100):
            photo, centre = self.anywhere(random)
            zoom = log_uniform(random, low_zoom, high_zoom) / photo.reduction
            view = photo.view(posed(random, centre, zoom, side_px, 5), side_px)
            if not view.marks:
                return view
        return View(np.full((side_px, side_px, 3), PADDING_GREY, np.uint8))


def _draw(random: Generator, cumulative_odds: Floats) -> int:
    return int(np.searchsorted(cumulative_odds, random.uniform(0, cumulative_odds[-1]), side="right"))
