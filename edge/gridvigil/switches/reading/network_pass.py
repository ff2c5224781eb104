"""One pass of the switch network over a region, and what can be taken from it."""

import math
from collections.abc import Sequence

import numpy as np

from gridvigil.core.findings import Box
from gridvigil.core.model import Floats, Network
from gridvigil.switches.reading.blades import BladeGeometry, find_contacts, measure
from gridvigil.switches.reading.pole_crops import is_tall, laid_flat, mirrored
from gridvigil.vision.chances import softmax
from gridvigil.vision.frame import Frame

_CLOSE_UP_MARGIN = 0.2
"""Around the contacts, as a fraction of the span."""


class NetworkPass:
    def __init__(self, box: Box, verdict: Floats, embedding: Floats, maps: Floats) -> None:
        """`maps` holds the logits of insulator, blade and contact over the region, laid flat."""
        self.box, self._maps = box, maps
        self._sides = np.maximum(np.subtract(box[2:], box[:2]), 1)
        self.probabilities: Floats = softmax(verdict[:-1])
        self.travel = min(max(float(verdict[-1]), 0.0), 1.0)
        self.embedding: Floats = embedding / (np.linalg.norm(embedding) + np.float32(1e-9))
        self._contacts, self.contact_certainty = find_contacts(maps[2])

    @property
    def clarity(self) -> float:
        """1 if both contacts and one position are beyond doubt. The last class is no switch."""
        return self.contact_certainty * float(self.probabilities[:-1].max())

    def upright_parts(self) -> Floats:
        chances = 0.5 + 0.5 * np.tanh(self._maps[:2] / 2)
        return np.ascontiguousarray(
            chances.T if is_tall(self.box) else chances.transpose(1, 2, 0), np.float32
        )

    def geometry(self) -> BladeGeometry | None:
        along, across = self._sides[::-1] if is_tall(self.box) else self._sides
        insulators, blade = (self._maps[:2] > 0).astype(np.uint8)
        return measure(insulators, blade, self._contacts, along / across * blade.shape[0] / blade.shape[1])

    def contacts_px(self) -> Floats:
        """[2, (x, y)], in the frame."""
        fractions = (self._contacts + 0.5) / self._maps.shape[:0:-1]
        upright = fractions[:, ::-1] if is_tall(self.box) else fractions
        return np.asarray(self.box[:2] + upright * self._sides, np.float32)

    def close_up(self) -> Box | None:
        """The part of the region that holds the contacts, unless that is most of it."""
        contacts = self.contacts_px()
        margin = _CLOSE_UP_MARGIN * math.dist(*contacts)
        x0, y0 = np.maximum(contacts.min(axis=0) - margin, self.box[:2]).tolist()
        x1, y1 = np.minimum(contacts.max(axis=0) + margin, self.box[2:]).tolist()
        return (x0, y0, x1, y1) if (x1 - x0) * (y1 - y0) < self._sides.prod() / 2 else None


def look_at(network: Network, frame: Frame, boxes: Sequence[Box]) -> list[NetworkPass]:
    if not boxes:
        return []
    batch = np.stack([laid_flat(frame, box, network.input_size) for box in boxes])
    return list(map(NetworkPass, boxes, *network.run(batch)[:3]))


def look_in_mirror(network: Network, frame: Frame, box: Box) -> NetworkPass:
    """Shows the network the region left for right, and turns its maps back."""
    verdicts, embeddings, maps, _ = network.run(mirrored(frame, box, network.input_size)[None])
    return NetworkPass(box, verdicts[0], embeddings[0], np.flip(maps[0], 1 if is_tall(box) else 2).copy())
