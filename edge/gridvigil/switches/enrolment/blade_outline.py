"""The edges of a blade in one confirmed picture, and whether a later picture has them in the same place.

Ten degrees carry most of a blade further than its own thickness. Its old edges then vanish and new ones
appear beside them, whatever the light, while poor contrast only makes the old ones fade.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np
from cv2.typing import MatLike

from gridvigil.core.model import Floats
from gridvigil.vision.edges import agreement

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
_STEPS_PX = np.arange(-REACH_PX, REACH_PX + 1, dtype=np.float32)


@dataclass(frozen=True, slots=True)
class BladeFit:
    """Of the outline's worst stretch."""

    present: float
    """How far it is where it was enrolled, and looks the same in cross-section. 1 at best."""
    displaced: float
    """The share that is missing, and has beside it an edge that no enrolled picture has."""
    doubt: float = 0.0
    """What something other than the edges says against it."""

    @property
    def margin(self) -> float:
        return self.present - 2 * self.displaced - self.doubt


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
        across = np.arctan2(vectors[:, 1], vectors[:, 0]) / 2
        normals = np.column_stack([np.cos(across), np.sin(across)])
        self._samples = np.rint(self.points[:, None] + normals[:, None] * _STEPS_PX[:, None]).astype(np.int16)

        _, pieces = np.unique(self.points // PIECE_PX, axis=0, return_inverse=True)
        members = (pieces == np.arange(pieces.max() + 1)[:, None]) * self._weights
        self._averaging = members / members.sum(axis=1, keepdims=True)
        centres, shares = self._averaging @ self.points, members.sum(axis=1) / members.sum()
        apart_squared = ((centres[:, None] - centres) ** 2).sum(axis=2)
        stretches = (np.exp(-apart_squared / (2 * STRETCH_PX**2)) + WHOLE_OUTLINE_WEIGHT) * shares
        self._stretches = stretches / stretches.sum(axis=1, keepdims=True)
        self._shares, sections = shares, self._sections(self._profiles(field))
        self._expected, self._shapes = np.maximum(_signs(sections), 0.1), _shapes(sections)
        known = np.max([self._profiles(other) for other in enrolled], axis=0)
        # Other light puts glints on the blade itself, which say nothing of where it is.
        body = cv2.morphologyEx(marked, cv2.MORPH_CLOSE, np.ones((THICKEST_PX, THICKEST_PX)))
        self._unexplained = np.clip(1 - 1.5 * known, 0, 1) * (1 - self._sample(body))

    def fit(self, field: Floats) -> BladeFit:
        profiles = self._profiles(field)
        sections = self._sections(profiles)
        showing = np.clip(2 * _signs(sections) / self._expected, 0, 1).mean(axis=0)
        # Where one strip of a blade has taken the other's place, the edge shows but its neighbours differ.
        alike = (_shapes(sections) * self._shapes).sum(axis=1)
        present = (self._shares @ showing + alike) / 2
        new_edges = (self._averaging @ (profiles * self._unexplained)).max(axis=1)
        stretches = self._stretches @ np.column_stack([present, new_edges * (1 - showing)])
        return min((BladeFit(*stretch) for stretch in stretches.tolist()), key=lambda fit: fit.margin)

    def showing_in(self, field: Floats) -> Floats:
        """Weights for those of these edges that `field` has too."""
        weights = np.zeros(field.shape[:2], np.float32)
        weights[self._pixels] = self._weights * self._profiles(field)[:, REACH_PX].clip(0) ** 2
        return weights

    def _sections(self, profiles: Floats) -> Floats:
        """[pieces, steps]: each piece's mean profile, close to the edge."""
        return cast(Floats, self._averaging @ profiles[:, REACH_PX - SECTION_PX : REACH_PX + SECTION_PX + 1])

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
    centred = sections - sections.mean(axis=1, keepdims=True)
    return cast(Floats, centred / np.sqrt(np.square(centred).sum(axis=1, keepdims=True) + 5e-3))
