"""Whether a closed blade runs on beyond its region: its edges cross the border, and are gone when it is open.

A neighbour's arm, a jumper or a shadow also moves there, but seldom along the span.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from gridvigil.core.findings import Box
from gridvigil.core.model import Floats
from gridvigil.switches.enrolment.blade_edges import share_a_light
from gridvigil.switches.enrolment.framing import Framing
from gridvigil.vision.frame import Frame

STEP = 0.0075
"""A pixel of the strips, in fractions of the span."""
EVEN_SLOPE = 0.4
"""In levels per pixel: the edge that counts where the model's votes are even. Other odds scale it."""
_ALONG, _ASIDE = np.arange(-200, 200) * STEP, np.arange(-20, 21) * STEP
_BLADE_ROWS = slice(14, 27)
_STRETCH_PX = 9
_STRETCHES_PX = np.array([-20, -12, -4, 4, 12])
"""Their middles, from the border outwards. The edge must show in each."""
_GAIN = 1.5
"""How much the light may weaken an edge that has stayed."""


@dataclass(frozen=True)
class FramedPole:
    frame: Frame
    box: Box
    framing: Framing


def blade_runs_on(closed: FramedPole, opened: FramedPole) -> bool | None:
    """None with no line to look along, or unless most lines lie in one light."""
    axes = [one for one in (closed.framing.longer, closed.framing.contacts) if one is not None]
    if opened.framing.longer is not None:
        axes.append(opened.framing.longer + np.subtract(closed.box[:2], opened.box[:2]))
    slopes = [slope for axis in axes if (slope := _slope_at_borders(axis, closed, opened)) is not None]
    if 2 * len(slopes) <= len(axes):
        return None
    whole = 1 + closed.framing.votes + opened.framing.votes
    longer = 0.3 + closed.framing.longer_votes + opened.framing.longer_votes
    return max(slopes) > EVEN_SLOPE * whole / longer


def _slope_at_borders(axis: Floats, closed: FramedPole, opened: FramedPole) -> float | None:
    """Of the plainest edge along `axis` that crosses one of them, and that only the closed picture has."""
    corners, along = np.reshape(closed.box, (2, 2)), axis[1] - axis[0]
    points = axis.mean(axis=0) + _ALONG[:, None] * along + _ASIDE[:, None, None] * (-along[1], along[0])
    in_region = (points - corners[0]) / (corners[1] - corners[0])
    middle = in_region[len(_ASIDE) // 2]
    inside = np.flatnonzero(((middle >= 0) & (middle <= 1)).all(axis=1))
    strips = [_sampled(pole, in_region) for pole in (closed, opened)]
    if not len(inside) or not share_a_light(*strips):
        return None
    own, other = (cv2.blur(cv2.Sobel(one, -1, 0, 1, scale=1 / 8), (_STRETCH_PX, 1)) for one in strips)
    near = np.ones((3, 1))  # they are not aligned more finely than that
    rising, falling = cv2.dilate(other, near).clip(min=0), cv2.erode(other, near).clip(max=0)
    gone = np.maximum(own - _GAIN * rising, _GAIN * falling - own).max(axis=2)
    gone = cv2.dilate(gone, np.ones((5, 1)))[_BLADE_ROWS]
    borders = (inside[0] - _STRETCHES_PX, inside[-1] + _STRETCHES_PX)
    return max(float(gone.take(columns, axis=1, mode="clip").min(axis=1).max()) for columns in borders)


def _sampled(pole: FramedPole, in_region: Floats) -> Floats:
    points = np.add(pole.box[:2], in_region * np.subtract(pole.box[2:], pole.box[:2])).astype(np.float32)
    pixels = cv2.remap(pole.frame.pixels(), points, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return pixels.astype(np.float32)
