"""One pole as it was enrolled: which edges are its blade at each end, and which never move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Floats, Pixels
from gridvigil.core.site import EndPosition
from gridvigil.switches.enrolment.blade_edges import AlignedPicture, blade_weights
from gridvigil.switches.enrolment.blade_outline import BladeFit, BladeOutline
from gridvigil.vision.alignment import Aligner, undo
from gridvigil.vision.edges import agreement, edge_field, strength, working_size
from gridvigil.vision.resizing import resize

POLE_AREA_PX = 40_000
SLACK_PX = 4
"""What the whole frame's alignment may leave over at one pole, as a mast twists as well as sways."""
LEAST_OUTLINE = 3.0
"""Of summed weight. A shorter or fainter outline matches by chance, and vouches for nothing."""
_PATCHES = 144


@dataclass(frozen=True)
class PolePicture:
    position: EndPosition
    grey: Pixels
    blade: Floats
    """Where the model takes the blade to be: probabilities that cover `grey`, at any resolution."""


@dataclass(frozen=True)
class PoleMatch:
    fits: Mapping[EndPosition, BladeFit]
    """For each end at which the blade could be outlined."""
    hidden: float
    """The share of the region's fixed structure that does not show."""


class PoleReference:
    def __init__(self, pictures: Sequence[PolePicture]) -> None:
        height, width = pictures[0].grey.shape
        self._size = working_size(width, height, POLE_AREA_PX)
        prepared = self._prepare(pictures)
        fields = [one.field for one in prepared]
        self._outlines: list[tuple[EndPosition, BladeOutline]] = []
        for one, weights in zip(prepared, blade_weights(prepared), strict=True):
            if weights.sum() >= LEAST_OUTLINE:
                self._outlines.append((one.position, BladeOutline(one.field, weights, fields)))
        self.ends = {position for position, _ in self._outlines}
        """Where the blade could be outlined."""
        swept = np.max([one.blade for one in prepared], axis=0)
        mean = np.mean(fields, axis=0)
        self._fixed = mean * (strength(mean) ** 2 * (1 - 0.9 * swept))[..., None]
        self._aligner = Aligner(self._fixed)
        self._expected = self._by_patch(agreement(self._fixed, mean)) + 1e-4

    def outline(self, position: EndPosition) -> Floats:
        """The blade's edges at that end, as [count, 2] fractions of the region; none if it was not found."""
        found = [outline.points for end, outline in self._outlines if end == position]
        return cast(Floats, ((found[0] if found else np.empty((0, 2))) + 0.5) / self._size)

    def aligned_field(self, grey: Pixels) -> Floats:
        field = edge_field(resize(grey, self._size))
        return undo(self._aligner(field, SLACK_PX), field)

    def compare(self, field: Floats) -> PoleMatch:
        fits = [(position, outline.fit(field)) for position, outline in self._outlines]
        best = dict(sorted(fits, key=lambda fit: fit[1].margin))
        # Other light takes some edges from every patch. Something in the way takes all from some patches.
        shown = self._by_patch(agreement(self._fixed, field)) / self._expected
        lost = np.clip(1 - shown / 0.3, 0, 1)
        return PoleMatch(best, float(np.average(lost, weights=np.minimum(self._expected, 0.03))))

    def retrace(self, position: EndPosition, field: Floats) -> BladeOutline | None:
        """What is left of that end's outline in a field that is known to show it."""
        showing = [outline.showing_in(field) for end, outline in self._outlines if end == position]
        weights = max(showing, key=lambda one: one.sum())
        return BladeOutline(field, weights, [field]) if weights.sum() >= LEAST_OUTLINE / 4 else None

    def _by_patch(self, values: Floats) -> Floats:
        width, height = self._size
        side_px = np.sqrt(width * height / _PATCHES)
        grid = (max(round(width / side_px), 1), max(round(height / side_px), 1))
        return cast(Floats, cv2.resize(values, grid, interpolation=cv2.INTER_AREA))

    def _prepare(self, pictures: Sequence[PolePicture]) -> list[AlignedPicture]:
        """All at one size, and aligned to the first."""
        unaligned = []
        for picture in pictures:
            grey = resize(picture.grey, self._size)
            # Widened, as the model's mask is coarse and the edges lie on its rim.
            blade = cv2.dilate(
                cv2.resize(np.clip(2 * picture.blade - 0.2, 0, 1), self._size), np.ones((3, 3))
            )
            unaligned.append(
                AlignedPicture(
                    picture.position, edge_field(grey), grey.astype(np.float32), cast(Floats, blade)
                )
            )
        aligner = Aligner(unaligned[0].field)
        shifts = [aligner(one.field, SLACK_PX) for one in unaligned]
        return [
            replace(
                one, field=undo(shift, one.field), grey=undo(shift, one.grey), blade=undo(shift, one.blade)
            )
            for one, shift in zip(unaligned, shifts, strict=True)
        ]
