"""Whether a region holds a whole pole, and where that pole's contacts are.

Shown half a pole, the network takes the joint of the arms for a contact. So it is also shown wider cuts,
in which the true contact lies outside the region.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gridvigil.core.findings import Box
from gridvigil.core.model import Floats, Model
from gridvigil.core.site import EndPosition, Region
from gridvigil.switches.enrolment.reference_view import Sway
from gridvigil.switches.reading.check import CLASSES, NETWORK, SwitchCheck
from gridvigil.switches.reading.network_pass import look_at, look_in_mirror
from gridvigil.vision.frame import Frame

CUT = "region {number} lacks a contact or cuts the blade: draw it around both contacts, with some room"
MAY_BE_CUT = "region {number} may lack a contact: widen it, or enrol both positions"
WIDENINGS = ((0.25, 0.25, 0.1), (0.5, 0, 0.1), (0, 0.5, 0.1), (1.1, 0, 0.2), (0, 1.1, 0.2), (0.6, 0.6, 0.25))
"""Before, after and beside the region, in fractions of it."""
SAME_PLACE, SAME_LINE, BORDER_SLACK, ROOM = 0.12, 0.055, 0.02, 0.13
"""In fractions of the span."""
LEAST_INSIDE = 0.25
"""Of its span. A pole that reaches less far into the region is a neighbour."""
LEAST_VOTES, SURE = 0.1, 0.5
WORTH_WIDENING = 0.25
"""Votes for a longer pole."""
_MOST_WIDENED = 3
_ALONG_SPAN = np.linspace(0, 1, 41)[:, None]


@dataclass(frozen=True)
class Framing:
    contacts: Floats | None
    """[2, (x, y)] in the frame, of the pole that lies in the region. None if there is none to be made out."""
    votes: float
    longer: Floats | None
    """The contacts of a pole that runs on beyond the region."""
    longer_votes: float
    is_half: bool
    """One cut is sure of a much longer pole on the same line. Half a double break looks whole."""

    @property
    def is_cut(self) -> bool:
        return self.longer_votes > 0.2 + 0.3 * self.votes

    @property
    def may_be_cut(self) -> bool:
        return self.is_half or self.longer_votes > 0.15 + 0.08 * self.votes


def framing_of(model: Model, frame: Frame, box: Box, position: EndPosition | None = None) -> Framing:
    """Each cut votes for the contacts that it shows, as far as it sees the blade at `position`.

    Without one, the position that most cuts show is taken.
    """
    network, boxes = model.networks[NETWORK], _cuts(box, frame)
    looks = [*look_at(network, frame, boxes), look_in_mirror(network, frame, boxes[0])]
    chances = np.array([look.probabilities for look in looks])
    likeliest = int(chances[:, :-1].sum(axis=0).argmax())
    seen = chances[:, CLASSES.index(position) if position else likeliest]
    weights = np.square(seen * [look.contact_certainty for look in looks])
    pairs = np.array([look.contacts_px() for look in looks])
    spans_px = np.linalg.norm(pairs[:, 0] - pairs[:, 1], axis=1) + 1e-3
    apart_px = [np.linalg.norm(pairs[:, None] - one, axis=3).max(axis=2) for one in (pairs, pairs[:, ::-1])]
    agreeing = np.minimum(*apart_px) < SAME_PLACE * spans_px[:, None]
    sticks_out = np.maximum(box[:2] - pairs, pairs - box[2:]).max(axis=(1, 2)) > BORDER_SLACK * spans_px
    votes = agreeing @ weights * ~sticks_out
    best = int(np.argmax(votes + 1e-3 * weights))

    along = pairs[:, None, 0] * (1 - _ALONG_SPAN) + pairs[:, None, 1] * _ALONG_SPAN
    inside = ((along >= box[:2]) & (along <= box[2:])).all(axis=2).mean(axis=1)
    off_line_px = np.linalg.norm(along[:, :, None] - pairs[best], axis=3).min(axis=1).max(axis=1)
    continues = (off_line_px < SAME_PLACE * spans_px) | (votes[best] < 1)
    longer = weights * sticks_out * (inside > LEAST_INSIDE) * continues
    doubled = longer * (off_line_px < SAME_LINE * spans_px) * (spans_px > 1.5 * spans_px[best])
    is_half = bool(doubled.max() >= SURE)
    return Framing(
        pairs[best] if votes[best] >= LEAST_VOTES else None,
        float(votes[best]),
        pairs[(doubled if is_half else longer).argmax()] if longer.any() else None,
        float(longer.sum()),
        is_half,
    )


def framing_faults(model: Model, frame: Frame, regions: Sequence[Region]) -> list[str]:
    """What is wrong with these regions, whatever the switch's position."""
    framings = (framing_of(model, frame, Sway().box(region, frame.width, frame.height)) for region in regions)
    return [
        (CUT if framing.is_cut else MAY_BE_CUT).format(number=number)
        for number, framing in enumerate(framings, 1)
        if framing.may_be_cut
    ]


def propose_regions(model: Model, frame: Frame) -> list[Region]:
    """Regions around the whole poles that the model finds, the likeliest first."""
    regions: list[Region] = []
    for found in sorted(SwitchCheck(model).locate(frame.pixels()), key=lambda one: -one.score):
        box, framing = found.box, framing_of(model, frame, found.box)
        # Widened well before it would be questioned, as noise moves the votes from picture to picture.
        for _ in range(_MOST_WIDENED):
            if framing.longer is None or not (framing.may_be_cut or framing.longer_votes >= WORTH_WIDENING):
                break
            room_px = ROOM * math.dist(*framing.longer)
            corners = np.vstack([np.reshape(box, (2, 2)), framing.longer - room_px, framing.longer + room_px])
            box = _inside(frame, corners.min(axis=0), corners.max(axis=0))
            framing = framing_of(model, frame, box)
        if not framing.is_cut:
            x0, y0, x1, y1 = np.clip(np.divide(box, (frame.width, frame.height) * 2), 0, 1).tolist()
            regions.append((x0, y0, x1, y1))
    return regions


def _cuts(box: Box, frame: Frame) -> list[Box]:
    """The region, then wider ones. Half a pole may be nearly square, so it is widened both ways."""
    first, last = np.reshape(box, (2, 2))
    boxes = [_inside(frame, first, last)]
    for before, after, beside in WIDENINGS:
        for order in (1, -1):
            lead, trail = (np.array([one, beside])[::order] * (last - first) for one in (before, after))
            boxes.append(_inside(frame, first - lead, last + trail))
    return list(dict.fromkeys(boxes))


def _inside(frame: Frame, first: Floats, last: Floats) -> Box:
    x0, y0, x1, y1 = np.clip([*first, *last], 0, (frame.width, frame.height) * 2).tolist()
    return x0, y0, x1, y1
