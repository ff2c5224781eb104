"""Reads the position of disconnector poles. Two opinions must agree, or the answer is `unknown`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from gridvigil.core.findings import Box, Finding
from gridvigil.core.model import Floats, Model, Pixels
from gridvigil.switches.reading.blades import BladeGeometry
from gridvigil.switches.reading.network_pass import NetworkPass, look_at, look_in_mirror
from gridvigil.switches.reading.pole_crops import laid_flat
from gridvigil.switches.reading.search import find_poles
from gridvigil.vision.frame import Frame
from gridvigil.vision.photo import Photo

NETWORK, VERIFIER = "switch", "verifier"
CLASSES = ("closed", "intermediate", "open", "none")
NO_SWITCH = "no switch in the region"
_SURE = 0.85
"""Below this probability the network looks again: mirrored, and closer if the pole is small."""


@dataclass(frozen=True)
class SwitchReading:
    label: str
    score: float
    reason: str | None
    """Why the label is `unknown`."""
    box: Box
    probabilities: Mapping[str, float]
    """The classifier's opinion, over `CLASSES`."""
    geometry: BladeGeometry | None
    """The rules' opinion; None where the contacts could not be made out."""
    travel: float
    """A coarse estimate, from 0 (closed) to 1 (fully open)."""
    parts: Floats
    """[rows, columns, 2]: the chance of insulator and of blade, over the upright box."""
    embedding: Floats
    """Of unit length."""

    def as_finding(self) -> Finding:
        return Finding("switch", self.label, self.score, self.box, reason=self.reason)


def fuse(
    probabilities: Mapping[str, float], measured: str | None, min_score: float
) -> tuple[str, str | None]:
    """The label, and the reason if it is `unknown`. `measured` is None where geometry abstains."""
    seen = max(probabilities, key=probabilities.__getitem__)
    if seen == "none":
        return "unknown", NO_SWITCH
    if measured and measured != seen:
        return "unknown", f"the blade looks {seen} but measures {measured}"
    if probabilities[seen] < min_score:
        return "unknown", "the position is unclear"
    return seen, None


class SwitchCheck:
    def __init__(self, model: Model) -> None:
        self._network, self._thresholds = model.networks[NETWORK], model.thresholds
        self._verifier = model.networks.get(VERIFIER)

    def __call__(self, photo: Photo) -> list[Finding]:
        return [reading.as_finding() for reading in self.locate(photo.pixels())]

    def read(self, frame: Frame, boxes: Sequence[Box]) -> list[SwitchReading]:
        """One reading for each box, which should hold one pole with both of its contacts."""
        return [self._reading(frame, first) for first in look_at(self._network, frame, boxes)]

    def read_quickly(self, frame: Frame, boxes: Sequence[Box]) -> list[SwitchReading]:
        """With no second opinion, at a tenth of the cost: for poles that something else decides."""
        return [self._reading(frame, first, quick=True) for first in look_at(self._network, frame, boxes)]

    def locate(self, pixels: Pixels) -> list[SwitchReading]:
        """Find the poles in a picture, and read each. The likeliest come first."""
        looks = find_poles(self._network, pixels, self._thresholds["pole"])
        readings = (self._reading(Frame.of(pixels), look) for look in looks)
        return [reading for reading in readings if reading.reason != NO_SWITCH]

    def _reading(self, frame: Frame, first: NetworkPass, quick: bool = False) -> SwitchReading:
        looks = [first]
        if first.probabilities.max() < _SURE:
            closer = first.close_up() if self._shows_contacts(first) else None
            looks.append(look_in_mirror(self._network, frame, closer or first.box))
        chances = np.mean([look.probabilities for look in looks], axis=0)
        if self._verifier and not quick:
            second = self._verifier.run(laid_flat(frame, looks[-1].box, self._verifier.input_size)[None])[0][
                0
            ]
            chances = (chances + np.exp(second) / np.exp(second).sum()) / 2
        probabilities = dict(zip(CLASSES, chances.tolist(), strict=True))
        clearest = max(looks, key=lambda look: look.contact_certainty)
        geometry = clearest.geometry() if self._shows_contacts(clearest) else None
        measured = geometry.position if geometry else None
        min_score = self._thresholds["agreed" if measured else "alone"]
        label, reason = fuse(probabilities, measured, min_score)
        return SwitchReading(
            label,
            probabilities.get(label, 0.0),
            reason,
            first.box,
            probabilities,
            geometry,
            first.travel,
            first.upright_parts(),
            first.embedding,
        )

    def _shows_contacts(self, look: NetworkPass) -> bool:
        return look.contact_certainty >= self._thresholds["contacts"]
