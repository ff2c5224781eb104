"""Reads the position of disconnector poles. Where the opinions leave a doubt, the answer is `unknown`."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from gridvigil.core.findings import Box, Finding
from gridvigil.core.model import Floats, Model, Pixels
from gridvigil.switches.reading.blades import BladeGeometry
from gridvigil.switches.reading.network_pass import NetworkPass, look_at, look_in_mirror
from gridvigil.switches.reading.search import find_poles
from gridvigil.switches.reading.second_opinion import pooled, second_opinion
from gridvigil.vision.frame import Frame
from gridvigil.vision.photo import Photo

NETWORK, VERIFIER = "switch", "verifier"
CLASSES = ("closed", "intermediate", "open", "none")
NO_SWITCH = "no switch in the region"
_SURE = 0.85
"""Below this probability the network looks again: mirrored, and closer if the pole is small."""
_BEYOND_DOUBT = 0.95
"""From here on, an answer that geometry shares gets no second opinion."""


@dataclass(frozen=True)
class SwitchReading:
    label: str
    score: float
    reason: str | None
    """Why the label is `unknown`."""
    box: Box
    probabilities: Mapping[str, float]
    """The classifiers' opinion, over `CLASSES`."""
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
    probabilities: Mapping[str, float],
    measured: str | None,
    min_score: float,
    overruling: float = math.inf,
    half_open: float = math.inf,
) -> tuple[str, str | None]:
    """The label, and the reason if it is `unknown`. `measured` is None where geometry abstains.

    `overruling` is the probability from which an answer stands against the measurements.
    `half_open` is the probability of `intermediate` from which no end is given.
    """
    seen = max(probabilities, key=probabilities.__getitem__)
    if seen == "none":
        return "unknown", NO_SWITCH
    if measured and measured != seen and probabilities[seen] < overruling:
        return "unknown", f"the blade looks {seen} but measures {measured}"
    if probabilities[seen] < min_score:
        return "unknown", "the position is unclear"
    if seen != "intermediate" and probabilities["intermediate"] >= half_open:
        return "unknown", f"the blade looks {seen}, but may have stopped part of the way"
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
            looks.append(look_in_mirror(self._network, frame, self._closer(first)))
        chances = np.mean([look.probabilities for look in looks], axis=0)
        clearest = max(looks, key=lambda look: look.contact_certainty)
        geometry = clearest.geometry() if self._shows_contacts(clearest) else None
        measured, overruling, half_open = geometry.position if geometry else None, math.inf, math.inf
        is_plain = chances.max() >= _BEYOND_DOUBT and measured == CLASSES[chances.argmax()]
        if self._verifier and not quick and not is_plain:
            second = second_opinion(self._verifier, frame, first.box, self._closer(first))
            chances = pooled(chances, second, self._thresholds["verifier_weight"])
            # The measurements come from the small network's masks, and share its mistakes.
            overruling, half_open = (
                self._thresholds["overruling"],
                self._thresholds.get("half_open", half_open),
            )
        probabilities = dict(zip(CLASSES, chances.tolist(), strict=True))
        min_score = self._thresholds["agreed" if measured else "alone"]
        label, reason = fuse(probabilities, measured, min_score, overruling, half_open)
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

    def _closer(self, look: NetworkPass) -> Box:
        return (self._shows_contacts(look) and look.close_up()) or look.box

    def _shows_contacts(self, look: NetworkPass) -> bool:
        return look.contact_certainty >= self._thresholds["contacts"]
