"""One pole as it was enrolled: which edges are its blade at each end, and which never move."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Floats, Pixels
from gridvigil.core.site import EndPosition
from gridvigil.switches.enrolment.blade_edges import AlignedPicture, PoleCut, blade_weights, share_a_light
from gridvigil.switches.enrolment.blade_outline import BladeFit, BladeOutline
from gridvigil.switches.enrolment.closed_span import ClosedSpan
from gridvigil.switches.enrolment.covers import CoverSearch
from gridvigil.switches.enrolment.moved_blade import ArmSearch
from gridvigil.vision.alignment import Aligner, Shift, undo
from gridvigil.vision.edges import agreement, edge_field, strength

SLACK_PX = 4
"""What the whole frame's alignment may leave over at one pole, as a mast twists as well as sways."""
LEAST_OUTLINE = 3.0
"""Of summed weight. A shorter or fainter outline matches by chance, and vouches for nothing."""
MOST_VANISHED = 0.22
"""Of `ArmSearch.vanished`. An open blade that turns by five degrees leaves 0.28 or more."""
TRACED_MARGIN = 0.6
_PATCHES = 144
_FULL_SCALE = 127


@dataclass(frozen=True)
class PolePicture:
    position: EndPosition
    colours: Pixels
    blade: Floats
    """Where the model takes the blade to be: a probability for each pixel."""


@dataclass(frozen=True)
class PoleMatch:
    fits: Mapping[EndPosition, BladeFit]
    """For each end at which the blade could be outlined."""
    hidden: float
    """The share of the region's fixed structure that does not show."""
    cover: float = 0.0
    """See `CoverSearch`."""
    elsewhere: float = -math.inf
    """From 0 up, the blade itself shows between its ends."""


@dataclass(frozen=True)
class TracedEnd:
    """A blade at one end, as a single picture shows it."""

    outline: BladeOutline
    span: ClosedSpan | None
    arms: ArmSearch | None

    def shows_in(self, cut: PoleCut) -> bool:
        margin = self.outline.fit(cut.field).margin
        return (
            margin >= TRACED_MARGIN
            and (self.span is None or self.span.proof(cut.colours, margin) >= 0)
            and (self.arms is None or self.arms.vanished(cut) < MOST_VANISHED)
        )


class PoleReference:
    def __init__(self, pictures: Sequence[PolePicture], contacts: Floats | None) -> None:
        """Without `contacts`, the ends of the closed blade's outline stand in for them."""
        self._size = pictures[0].blade.shape[::-1]
        aligned = _aligned(pictures)
        fields = [one.field for one in aligned]
        self._outlines: list[tuple[EndPosition, BladeOutline]] = []
        for one, weights in zip(aligned, blade_weights(aligned), strict=True):
            if weights.sum() >= LEAST_OUTLINE:
                self._outlines.append((one.position, BladeOutline(one.field, weights, fields)))
        self.ends = {position for position, _ in self._outlines}
        """Where the blade could be outlined."""
        swept = np.max([one.rimmed_blade for one in aligned], axis=0)
        mean = np.mean(fields, axis=0)
        fixed = mean * (strength(mean) ** 2 * (1 - 0.9 * swept))[..., None]
        self._aligner, self._fixed = Aligner(fixed), (fixed * _FULL_SCALE).astype(np.int8)
        self._expected = self._by_patch(mean) + 1e-4
        self._contacts = _extremes(self._points("closed"), self._size) if contacts is None else contacts
        spans = [self._span(one, aligned) for one in aligned if one.position == "closed"]
        self._spans = [
            one for one in spans if one.is_traced and (one.knows_background or contacts is not None)
        ]
        self.sees_gaps = bool(self._spans)
        self.find_arm = ArmSearch(self._contacts, aligned)
        outlines = [outline.points for _, outline in self._outlines]
        span = np.linspace(self._contacts[0], self._contacts[1], 40, dtype=np.float32).clip(0)
        self.find_cover = CoverSearch(math.dist(*self._contacts), aligned, [*outlines, span])
        closed = [one.blade for one in aligned if one.position == "closed"]
        self._closed_blade = (255 * np.max(closed or [swept], axis=0)).astype(np.uint8)

    def outline(self, position: EndPosition) -> Floats:
        """The blade's edges at that end, as [count, 2] fractions of the region; none if it was not found."""
        return cast(Floats, (self._points(position) + 0.5) / self._size)

    def aligned(self, colours: Pixels, blade: Floats) -> PoleCut:
        field = edge_field(colours)
        return PoleCut(*_moved_back(field, colours, blade, self._aligner(field, SLACK_PX)))

    def compare(self, field: Floats) -> PoleMatch:
        fits = [(position, outline.fit(field)) for position, outline in self._outlines]
        best = dict(sorted(fits, key=lambda fit: fit[1].margin))
        # Other light takes some edges from every patch. Something in the way takes all from some patches.
        lost = np.clip(1 - self._by_patch(field) / self._expected / 0.3, 0, 1)
        return PoleMatch(best, float(np.average(lost, weights=np.minimum(self._expected, 0.03))))

    def closed_proof(self, colours: Floats, outline_margin: float, just_proven: Floats | None) -> float:
        """See `ClosedSpan.proof`. The first picture that proves it is enough."""
        best = -math.inf
        for span in self._spans:
            if (best := max(best, span.proof(colours, outline_margin, just_proven))) >= 0:
                break
        return best

    def is_unmoved(self, cut: PoleCut) -> bool:
        return self.find_arm.vanished(cut) < MOST_VANISHED

    def retrace(self, position: EndPosition, cut: PoleCut) -> TracedEnd | None:
        """What is left of the blade in a picture that is known to show it at that end."""
        showing = [outline.showing_in(cut.field) for end, outline in self._outlines if end == position]
        weights = max(showing, key=lambda one: one.sum())
        if weights.sum() < LEAST_OUTLINE / 4:
            return None
        outline = BladeOutline(cut.field, weights, [cut.field])
        if position == "open":
            return TracedEnd(
                outline, None, None if "closed" in self.ends else ArmSearch(self._contacts, [cut])
            )
        if not self._spans:
            return None
        return TracedEnd(
            outline,
            ClosedSpan(self._contacts, replace(cut, blade=self._closed_blade / np.float32(255)), None),
            None,
        )

    def _span(self, closed: AlignedPicture, pictures: Sequence[AlignedPicture]) -> ClosedSpan:
        opened = (
            one for one in pictures if one.position == "open" and share_a_light(one.colours, closed.colours)
        )
        return ClosedSpan(self._contacts, closed, next(opened, None))

    def _points(self, position: EndPosition) -> Floats:
        found = (outline.points for end, outline in self._outlines if end == position)
        return next(found, np.empty((0, 2), np.float32))

    def _by_patch(self, field: Floats) -> Floats:
        """How much of the fixed structure shows in each."""
        values = agreement(self._fixed.astype(np.float32), field) / _FULL_SCALE
        width, height = self._size
        side_px = np.sqrt(width * height / _PATCHES)
        grid = (max(round(width / side_px), 1), max(round(height / side_px), 1))
        return cast(Floats, cv2.resize(values, grid, interpolation=cv2.INTER_AREA))


def _extremes(points: Floats, size: Sequence[int]) -> Floats:
    """The two points that lie furthest apart along their main axis; with too few, two corners."""
    if len(points) < 2:
        return np.array([(0, 0), size], np.float32)
    centre = points.mean(axis=0)
    axis = np.linalg.svd(points - centre, full_matrices=False)[2][0]
    return cast(Floats, centre + np.outer(np.quantile((points - centre) @ axis, (0, 1)), axis))


def _aligned(pictures: Sequence[PolePicture]) -> list[AlignedPicture]:
    """To the first."""
    fields = [edge_field(one.colours) for one in pictures]
    aligner = Aligner(fields[0])
    return [
        AlignedPicture(*_moved_back(field, one.colours, one.blade, aligner(field, SLACK_PX)), one.position)
        for one, field in zip(pictures, fields, strict=True)
    ]


def _moved_back(field: Floats, colours: Pixels, blade: Floats, shift: Shift) -> tuple[Floats, Floats, Floats]:
    sure = np.clip(2 * blade - 0.2, 0, 1)
    return (
        undo(shift, field),
        undo(shift, colours.astype(np.float32), cv2.BORDER_REPLICATE),
        undo(shift, sure),
    )
