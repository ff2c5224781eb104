"""Which of a pan-tilt camera's enrolled views a picture shows."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from gridvigil.core.model import Floats, Pixels
from gridvigil.core.site import Region
from gridvigil.switches.enrolment.reference_view import ReferenceView, Sway, overview, view_edges
from gridvigil.vision.alignment import Shift, undo
from gridvigil.vision.edges import agreement

CLEAR_LEAD = 0.05
"""By how much one view's edges must correlate better than another's for it to win."""


@dataclass(frozen=True)
class EnrolledView:
    reference: ReferenceView
    surroundings: Floats
    """0 where the switches are, else 1. An open blade must not make a bay pass for its open neighbour."""

    @classmethod
    def of(cls, overviews: Sequence[Pixels], regions: Sequence[Region]) -> "EnrolledView":
        reference = ReferenceView(overviews[0])
        for small in overviews[1:]:
            reference.learn(overview(small, reference.size))
        width, height = reference.size
        surroundings = np.ones((height, width), np.float32)
        for x0, y0, x1, y1 in regions:
            surroundings[
                int(y0 * height) : math.ceil(y1 * height), int(x0 * width) : math.ceil(x1 * width)
            ] = 0
        return cls(reference, surroundings)


def candidates(views: Mapping[str, EnrolledView], small: Pixels) -> tuple[str, ...]:
    """The views that an overview lines up with, less those that another fits clearly better."""
    sways = {name: view.reference.find(overview(small, view.reference.size)) for name, view in views.items()}
    fitting = {name: sway for name, sway in sways.items() if sway and sway.is_small}
    if len(fitting) < 2 or len({views[name].reference.size for name in fitting}) > 1:
        return tuple(fitting)
    surroundings = np.prod([views[name].surroundings for name in fitting], axis=0)
    likeness = {
        name: _likeness(views[name].reference, small, sway, surroundings) for name, sway in fitting.items()
    }
    return tuple(name for name in fitting if likeness[name] > max(likeness.values()) - CLEAR_LEAD)


def is_still(before: Pixels, after: Pixels) -> bool:
    """Whether two overviews show the same view, but for sway."""
    sway = ReferenceView(before).find(after) if before.shape == after.shape else None
    return sway is not None and sway.is_small


def _likeness(reference: ReferenceView, small: Pixels, sway: Sway, weights: Floats) -> float:
    width, height = reference.size
    seen = undo(Shift(sway.x * width, sway.y * height, 0), view_edges(overview(small, reference.size)))
    pairs = (seen, reference.edges), (seen, seen), (reference.edges, reference.edges)
    shared, ours, theirs = (float(np.vdot(agreement(*pair), weights)) for pair in pairs)
    return shared / (math.sqrt(ours * theirs) + 1e-6)
