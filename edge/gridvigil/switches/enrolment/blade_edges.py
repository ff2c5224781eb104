"""Which edges in the confirmed pictures of a pole belong to its blade.

The model's mask is coarse, and may take a beam for the blade. Where both ends are enrolled the pictures
correct it: the blade's edges are the straight ones that the other end does not have.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from gridvigil.core.model import Floats, Pixels
from gridvigil.core.site import EndPosition
from gridvigil.vision.alignment import Shift, undo
from gridvigil.vision.edges import agreement, edge_field, strength

Mask = NDArray[np.bool_]
HINGE_PX = 30
"""Edges this near to the blade's other position barely move, so they count for less."""
TERMINAL_PX = 22
"""How much of the blade the terminal at its hinge may hide."""
GAP_PX = 7
EDGE = 0.04
LEAST_CHANGE = 6
MOST_CHANGED_SHARE = 0.3
GROWN = 0.1
"""The trust in an edge that only continues what the model has marked."""


@dataclass(frozen=True, eq=False)
class AlignedPicture:
    """A pole's padded region, aligned to the first enrolled picture."""

    field: Floats
    blade: Floats
    """The model's mask."""
    seen: Floats
    """The same, without what was added for moving."""
    pixels: Pixels
    """These alone have the cut's rim."""
    colours: Floats
    """YCrCb."""
    position: EndPosition

    @property
    def widened_blade(self) -> Floats:
        """Widened, as the mask is coarse and the edges lie on its border."""
        return cast(Floats, cv2.dilate(self.blade, np.ones((3, 3))))


def trusted_mask(blade: Floats, shift: Shift) -> Floats:
    """From the model's chances, aligned."""
    return undo(shift, (2 * blade - 0.2).clip(0, 1))


def blade_weights(pictures: Sequence[AlignedPicture]) -> list[Floats]:
    """For each picture, how far each pixel is to be trusted as an edge of the blade."""
    edges = {one: _moving_edges(one, pictures) for one in pictures}
    opened = [one for one in pictures if one.position == "open"]
    if len(opened) in (0, len(pictures)):
        return [edges[one] * one.widened_blade**2 for one in pictures]
    # Closed comes first: it is where the model is surest, and it shows where the hinges are.
    closed = [one for one in pictures if one.position == "closed"]
    weights = {
        one: _trusted(one, edges[one], joined(edges[one] > EDGE, one.widened_blade > 0.5)) for one in closed
    }
    marked = np.max([one.widened_blade for one in closed], axis=0) > 0.5
    from_closed_px = _distance_px(_strong(weights.values()) | marked)
    hinges = from_closed_px < TERMINAL_PX
    for one in opened:
        # What the closed blade hid is new in this picture too, and is there wherever the blade has stopped.
        clear = edges[one] * (from_closed_px > 2) * _leverage(from_closed_px)
        swept = np.any([joined(changed(one.colours, other.colours), hinges) for other in closed], axis=0)
        weights[one] = _trusted(
            one, clear, swept if swept.any() else joined(clear > EDGE, one.widened_blade > 0.5)
        )
    leverage = _leverage(_distance_px(_strong(weights[one] for one in opened)))
    return [weights[one] * leverage if one in closed else weights[one] for one in pictures]


def _trusted(picture: AlignedPicture, edges: Floats, grown: Mask) -> Floats:
    return cast(Floats, edges * np.maximum(picture.widened_blade**2, GROWN * grown))


def share_a_light(first: Floats, second: Floats) -> bool:
    """Whether two pictures differ in little but the blade."""
    return bool(changed(first, second).any())


def changed(first: Floats, second: Floats) -> Mask:
    """Where two pictures differ; nowhere if the light has changed, as then everything does."""
    near = np.ones((3, 3))  # they are not aligned more finely than that
    beyond = [
        np.maximum(one - cv2.dilate(other, near), cv2.erode(other, near) - one)
        for one, other in ((first, second), (second, first))
    ]
    differs = np.max(beyond, axis=(0, 3)) > LEAST_CHANGE
    return cast(Mask, differs & (differs.mean() <= MOST_CHANGED_SHARE))


def moved_between(opened: Floats, closed: Sequence[Floats]) -> Floats:
    """1 where the colours of an open picture differ from a closed one's, specks apart."""
    moved = np.zeros(opened.shape[:2], np.float32)
    for one in closed:
        moved[changed(opened, one)] = 1
    return cast(Floats, cv2.morphologyEx(moved, cv2.MORPH_OPEN, np.ones((2, 2))))


def _moving_edges(picture: AlignedPicture, pictures: Sequence[AlignedPicture]) -> Floats:
    own = strength(picture.field)
    directions = picture.field / (own[..., None] + 1e-6)
    new = np.ones_like(own)
    for other in pictures:
        if other.position != picture.position:
            own = np.minimum(own, strength(picture.field) - 1.5 * agreement(directions, other.field)).clip(0)
            difference = edge_field((picture.colours - other.colours) / 2)
            new = np.minimum(new, agreement(directions, difference).clip(0))
    straight = strength(cast(Floats, cv2.blur(picture.field * own[..., None], (7, 7))))
    return cast(Floats, own**2 * straight * new)


def _strong(weights: Iterable[Floats]) -> Mask:
    best = np.max(list(weights), axis=0)
    return cast(Mask, best > 0.1 * best.max() + 1e-3)


def joined(marks: Mask, seeds: Mask) -> Mask:
    """The marks that reach `seeds`, across small gaps, and a rim around them."""
    _, runs = cv2.connectedComponents(cv2.dilate(marks.astype(np.uint8), np.ones((GAP_PX, GAP_PX))))
    return np.isin(runs, runs[seeds & marks])


def _distance_px(marked: Mask) -> Floats:
    return cast(Floats, cv2.distanceTransform((~marked).astype(np.uint8), cv2.DIST_L2, 3))


def _leverage(distance_px: Floats) -> Floats:
    return cast(Floats, 0.05 + np.minimum(distance_px / HINGE_PX, 1))
