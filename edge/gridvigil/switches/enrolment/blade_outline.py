"""The edges of a blade in one confirmed picture, and whether a later picture has them in the same place.

A few degrees carry the far end of a blade some pixels aside. Its cross-section then fits better there than
in its old place, whatever the light, while poor contrast only makes it fade.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.lib.stride_tricks import sliding_window_view

from gridvigil.core.model import Floats
from gridvigil.vision.edges import agreement, normal_angles

MOST_POINTS = 600
PIECE_PX = 14
STRETCH_PX = 40
"""The worst stretch decides, so that a neighbour's blade in the outline cannot vouch for the rest."""
WHOLE_OUTLINE_WEIGHT = 0.15
"""Mixed into each stretch, or a stray bit of shadow would be the worst."""
REACH_PX = 18
"""How far to each side a displaced edge is looked for."""
SECTION_PX = 6
THICKEST_PX = 11
ASIDE_PX = 2
"""A cross-section that fits this far from its place has moved."""
CHANCE_LIKENESS = 0.3
"""What a cross-section reaches somewhere beside its place, as a blade has more than one edge."""
_STEPS_PX = np.arange(-REACH_PX, REACH_PX + 1, dtype=np.float32)
_SLIDES_PX = _STEPS_PX[SECTION_PX:-SECTION_PX]


@dataclass(frozen=True, slots=True)
class BladeFit:
    """Of the outline's worst stretch."""

    present: float
    """How far it is where it was enrolled, and looks the same in cross-section. 1 at best."""
    displaced: float
    """How far it shows beside that place instead."""
    remaining: float = 0.0
    """Of the best stretch: how far it looks the same."""

    @property
    def margin(self) -> float:
        return self.present - 2 * self.displaced


class BladeOutline:
    def __init__(self, field: Floats, weights: Floats, enrolled: Sequence[Floats]) -> None:
        """`weights` say which pixels of `field` are the blade's; `enrolled` are all the pole's fields."""
        marked = (weights > 0.1 * weights.max()).astype(np.uint8)
        rows, columns = np.nonzero(marked)
        stride = -(-len(rows) // MOST_POINTS)
        rows, columns = rows[::stride], columns[::stride]
        self.points = np.column_stack([columns, rows]).astype(np.float32)
        self._pixels, self._weights = (rows, columns), weights[rows, columns]
        vectors = field[rows, columns]
        self._directions = (vectors / np.linalg.norm(vectors, axis=1, keepdims=True))[:, None]

        _, pieces = np.unique(self.points // PIECE_PX, axis=0, return_inverse=True)
        members = (pieces == np.arange(pieces.max() + 1)[:, None]) * self._weights
        self._averaging = members / members.sum(axis=1, keepdims=True)
        # Within a piece all normals point the same way, so that its profiles add up.
        across, common = normal_angles(vectors), normal_angles(self._averaging @ vectors)[pieces]
        normals = (
            np.column_stack([np.cos(across), np.sin(across)])
            * np.where(np.cos(across - common) < 0, -1, 1)[:, None]
        )
        self._samples = np.rint(self.points[:, None] + normals[:, None] * _STEPS_PX[:, None]).astype(np.int16)
        centres, shares = self._averaging @ self.points, members.sum(axis=1) / members.sum()
        apart_squared = ((centres[:, None] - centres) ** 2).sum(axis=2)
        stretches = (np.exp(-apart_squared / (2 * STRETCH_PX**2)) + WHOLE_OUTLINE_WEIGHT) * shares
        self._stretches = stretches / stretches.sum(axis=1, keepdims=True)
        self._shares, sections = shares, self._sections(self._profiles(field))[:, _SLIDES_PX == 0][:, 0]
        self._expected, self._shapes = np.maximum(_signs(sections), 0.1), _shapes(sections)
        known = np.max([self._profiles(other) for other in enrolled], axis=0)
        # Other light puts glints on the blade itself, which say nothing of where it is.
        body = cv2.morphologyEx(marked, cv2.MORPH_CLOSE, np.ones((THICKEST_PX, THICKEST_PX)))
        unexplained = np.clip(1 - 1.5 * known, 0, 1) * (1 - self._sample(body))
        self._unexplained = np.rint(255 * unexplained).astype(np.uint8)

    def fit(self, field: Floats) -> BladeFit:
        profiles = self._profiles(field)
        sections, in_place = self._sections(profiles), int(np.argmax(_SLIDES_PX == 0))
        showing = np.clip(2 * _signs(sections[:, in_place]) / self._expected, 0, 1).mean(axis=0)
        alike = self._stretches @ np.einsum("pds,ps->pd", _shapes(sections), self._shapes)
        beside = (alike[:, np.abs(_SLIDES_PX) >= ASIDE_PX].max(axis=1) - CHANCE_LIKENESS).clip(0)
        new_edges = self._stretches @ (self._averaging @ (profiles * self._unexplained)).max(axis=1) / 255
        present = 0.64 * alike[:, in_place] + 0.36 * (self._shares @ showing)
        displaced = 0.21 * beside + 0.25 * new_edges
        worst = np.argmin(present - 2 * displaced)
        return BladeFit(float(present[worst]), float(displaced[worst]), float(alike[:, in_place].max()))

    def showing_in(self, field: Floats) -> Floats:
        """Weights for those of these edges that `field` has too."""
        weights = np.zeros(field.shape[:2], np.float32)
        weights[self._pixels] = self._weights * self._profiles(field)[:, REACH_PX].clip(0) ** 2
        return weights

    def _sections(self, profiles: Floats) -> Floats:
        """[pieces, slides, steps]: part of each piece's mean profile, slid to each side of the edge."""
        return cast(Floats, sliding_window_view(self._averaging @ profiles, 2 * SECTION_PX + 1, axis=1))

    def _profiles(self, field: Floats) -> Floats:
        """[points, steps]: how strongly an edge runs parallel to each point's, at each step across it."""
        return agreement(self._sample(field), self._directions)

    def _sample(self, picture: MatLike) -> Floats:
        return cast(Floats, cv2.remap(picture, self._samples, np.empty(0, np.uint16), cv2.INTER_NEAREST))


def _signs(sections: Floats) -> Floats:
    """[2, pieces]: the edge in place, and how far it stands out. Mere shading has the first alone."""
    in_place = sections[:, SECTION_PX]
    return np.stack([in_place, in_place - sections.mean(axis=1)])


def _shapes(sections: Floats) -> Floats:
    """Of unit length, so that two sections' dot product is their correlation, however faint one is."""
    centred = sections - sections.mean(axis=-1, keepdims=True)
    return cast(Floats, centred / np.sqrt(np.square(centred).sum(axis=-1, keepdims=True) + 5e-3))
