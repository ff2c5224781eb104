"""One pole as it was enrolled: where its blade stands at each end, and which edges never move."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Floats, Network, Pixels
from gridvigil.core.site import EndPosition
from gridvigil.switches.enrolment.blade_edges import (
    AlignedPicture,
    blade_weights,
    moved_between,
    share_a_light,
    trusted_mask,
)
from gridvigil.switches.enrolment.closed_span import as_far_as_moved, is_traced, on_the_blade, rough_span
from gridvigil.switches.enrolment.enrolled_end import EnrolledEnd
from gridvigil.switches.enrolment.moved_blade import ArmSearch
from gridvigil.switches.enrolment.open_arms import open_arms, other_parts, pale_arms, turns_about_middle
from gridvigil.switches.enrolment.open_edges import OpenEdges
from gridvigil.switches.enrolment.padded_region import past_rim, with_rim, without_rim
from gridvigil.switches.enrolment.painted_gaps import painted_out
from gridvigil.switches.enrolment.strips import Strip
from gridvigil.vision.alignment import Aligner, Shift, undo
from gridvigil.vision.edges import agreement, edge_field, strength, ycrcb

SLACK_PX = 4
"""What the whole frame's alignment may leave over at one pole, as a mast twists as well as sways."""
LEAST_OUTLINE = 3.0
"""Of summed weight. A shorter or fainter outline may be anything's, and vouches for nothing."""
_MOST_POINTS = 600
_PATCHES = 144
_FULL_SCALE = 127


@dataclass(frozen=True)
class PolePicture:
    position: EndPosition
    pixels: Pixels
    blade: Floats
    """Where the blade may be: a probability for each pixel."""
    seen: Floats
    """The same by the model alone."""

    @cached_property
    def colours(self) -> Pixels:
        return ycrcb(without_rim(self.pixels))


class PoleReference:
    def __init__(self, matcher: Network, pictures: Sequence[PolePicture], contacts: Floats | None) -> None:
        """Without `contacts`, the ends of the closed blade's outline stand in for them."""
        self._size = pictures[0].blade.shape[::-1]
        aligned = _aligned(pictures)
        swept = np.max([one.widened_blade for one in aligned], axis=0)
        mean = np.mean([one.field for one in aligned], axis=0)
        fixed = mean * (strength(mean) ** 2 * (1 - 0.9 * swept))[..., None]
        self._aligner, self._fixed = Aligner(fixed), (fixed * _FULL_SCALE).astype(np.int8)
        self._expected = self._by_patch(mean) + 1e-4

        outlined: dict[EndPosition, tuple[AlignedPicture, Floats]] = {}
        for one, weights in zip(aligned, blade_weights(aligned), strict=True):
            if weights.sum() >= LEAST_OUTLINE:
                outlined.setdefault(one.position, (one, weights))
        self._outlines = {end: _points(weights) for end, (_, weights) in outlined.items()}
        opened, closed = outlined.get("open"), [one for one in aligned if one.position == "closed"]
        moved = moved_between(opened[0].colours, [one.colours for one in closed]) if opened else 0 * swept
        span, found = rough_span(contacts, self._outlines.get("closed"), self._size)
        if "closed" in outlined:
            span = on_the_blade(span, outlined["closed"][0].seen)
            if len(closed) < len(aligned):  # a bar that crosses the blade can be taken for a contact
                span = span.reaching(self._outlines["closed"])
            if opened:
                span = as_far_as_moved(span, moved, outlined["closed"][0], opened[0], found)
        arms, parts = [], []
        if opened:
            arms = open_arms(opened[1], opened[0].seen, span) or pale_arms(opened[1], moved, span)
            parts = other_parts(opened[1], moved, arms, span) if arms and closed else []
        self.arm_search = ArmSearch(span, arms, [one.pixels for one in aligned])
        self.open_edges = OpenEdges(opened[0], closed) if opened and closed else None

        def end_of(position: EndPosition, strips: Sequence[Strip], is_span: bool = False) -> EnrolledEnd:
            paired = [(one.pixels, _other_end(one, aligned)) for one in aligned if one.position == position]
            return EnrolledEnd(matcher, [past_rim(one) for one in strips], paired, is_span)

        self.ends: dict[EndPosition, EnrolledEnd] = {}
        """Those at which the blade could be outlined."""
        self.closed_halves = None
        self.is_traced = self.shows_gaps = False
        """Whether the closed blade is known all along the span, and whether it stands out all along it."""
        if "closed" in outlined:
            self.ends["closed"] = end_of("closed", [span], is_span=True)
            self.closed_halves = end_of("closed", span.halves())
            self.is_traced = bool(arms) or (found and is_traced(span, outlined["closed"][0].blade))
            behinds = [_behind(one, aligned) for one in closed]
            self.shows_gaps = self.ends["closed"].try_gaps(behinds, turns_about_middle(arms, span))
        if arms:
            self.ends["open"] = end_of("open", arms)
        self.open_parts = end_of("open", parts) if parts else None
        """They may be shadows, so they prove nothing. But `open` is not proven if one has moved."""

    def outline(self, position: EndPosition) -> Floats:
        """The blade's edges at that end, as [count, 2] fractions of the region; none if it was not found."""
        return cast(Floats, (self._outlines.get(position, np.empty((0, 2))) + 0.5) / self._size)

    def shift_of(self, field: Floats) -> Shift:
        return self._aligner(field, SLACK_PX)

    def hidden_share(self, field: Floats) -> float:
        """Of the region's fixed structure, in a field that has been aligned."""
        # Other light takes some edges from every patch. Something in the way takes all from some patches.
        lost = np.clip(1 - self._by_patch(field) / self._expected / 0.3, 0, 1)
        return float(np.average(lost, weights=np.minimum(self._expected, 0.03)))

    def _by_patch(self, field: Floats) -> Floats:
        """How much of the fixed structure shows in each."""
        values = agreement(self._fixed.astype(np.float32), field) / _FULL_SCALE
        width, height = self._size
        side_px = np.sqrt(width * height / _PATCHES)
        grid = (max(round(width / side_px), 1), max(round(height / side_px), 1))
        return cast(Floats, cv2.resize(values, grid, interpolation=cv2.INTER_AREA))


def _aligned(pictures: Sequence[PolePicture]) -> list[AlignedPicture]:
    """To the first."""
    fields = [edge_field(one.colours) for one in pictures]
    aligner, aligned = Aligner(fields[0]), []
    for one, field in zip(pictures, fields, strict=True):
        shift = aligner(field, SLACK_PX)
        pixels = undo(shift, one.pixels, cv2.BORDER_REPLICATE)
        aligned.append(
            AlignedPicture(
                undo(shift, field),
                trusted_mask(one.blade, shift),
                undo(shift, one.seen),
                pixels,
                ycrcb(without_rim(pixels)).astype(np.float32),
                one.position,
            )
        )
    return aligned


def _other_end(picture: AlignedPicture, pictures: Sequence[AlignedPicture]) -> Pixels | None:
    """In the same light, if there is such a one."""
    others = [one for one in pictures if one.position != picture.position]
    alike = (one for one in others if share_a_light(one.colours, picture.colours))
    return next(alike, others[0]).pixels if others else None


def _behind(closed: AlignedPicture, pictures: Sequence[AlignedPicture]) -> Pixels:
    """What the blade hides. Without an open picture in the same light, that is guessed."""
    for one in pictures:
        if one.position == "open" and share_a_light(one.colours, closed.colours):
            return one.pixels
    return painted_out(closed.pixels, with_rim((closed.widened_blade > 0.3) * np.uint8(255)))


def _points(weights: Floats) -> Floats:
    points = np.argwhere(weights > 0.1 * weights.max())[:, ::-1]
    return points[:: -(-len(points) // _MOST_POINTS)].astype(np.float32)
