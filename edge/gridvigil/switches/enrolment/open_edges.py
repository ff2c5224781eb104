"""The edges of the open blade itself. While they are in place it has not moved, whatever else changed."""

from collections.abc import Sequence

import cv2
import numpy as np

from gridvigil.core.model import Floats
from gridvigil.switches.enrolment.blade_edges import AlignedPicture
from gridvigil.switches.enrolment.enrolled_end import LIKELY
from gridvigil.vision.alignment import Shift
from gridvigil.vision.edges import agreement, beyond, straight_lines, strength


class OpenEdges:
    def __init__(self, opened: AlignedPicture, closed: Sequence[AlignedPicture]) -> None:
        edges = straight_lines(beyond(opened.field, [one.field for one in closed]))
        blade = cv2.dilate((opened.seen > LIKELY).astype(np.uint8), np.ones((5, 5)))
        self._rows, self._columns = places = np.nonzero(strength(edges) * blade)
        self._edges = edges[places] / (agreement(edges[places], opened.field[places]).sum() + 1e-6)

    def share_left(self, field: Floats, shift: Shift) -> float:
        rows = (self._rows + round(shift.y_px)).clip(0, field.shape[0] - 1)
        columns = (self._columns + round(shift.x_px)).clip(0, field.shape[1] - 1)
        return float(agreement(self._edges, field[rows, columns]).clip(0).sum())
