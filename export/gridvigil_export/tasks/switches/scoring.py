"""Scores the device's own check on real and rendered crops."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from gridvigil.core.manifest import Rate
from gridvigil.switches.reading.blades import SLENDER, BladeGeometry
from gridvigil.switches.reading.check import NO_SWITCH, SwitchCheck, SwitchReading
from gridvigil.vision.frame import Frame
from gridvigil_export.evaluation.classes import Confusion
from gridvigil_export.tasks.switches.crops import ENDS, Crop


def _by_rule(rule: Callable[[BladeGeometry], bool]) -> Callable[[SwitchReading], str | None]:
    return lambda reading: ("closed" if rule(reading.geometry) else "open") if reading.geometry else None


OPINIONS: dict[str, Callable[[SwitchReading], str | None]] = {
    "fused": lambda reading: "none" if reading.reason == NO_SWITCH else reading.label,
    "classifier": lambda reading: max(reading.probabilities, key=reading.probabilities.__getitem__),
    "geometry": lambda reading: reading.geometry.position if reading.geometry else None,
    "joining rule": _by_rule(lambda geometry: geometry.joins_insulators),
    "ratio rule": _by_rule(lambda geometry: geometry.slenderness < SLENDER),
}


def read_all(check: SwitchCheck, crops: Sequence[Crop]) -> list[SwitchReading]:
    return [check.read(Frame.of(c.pixels), [(0, 0, c.pixels.shape[1], c.pixels.shape[0])])[0] for c in crops]


class OpinionTally(Confusion):
    """One opinion against the truth."""

    def __init__(
        self, crops: Sequence[Crop], readings: Sequence[SwitchReading], opinion: str = "fused"
    ) -> None:
        self._pairs = list(zip(crops, map(OPINIONS[opinion], readings), strict=True))
        super().__init__((crop.label, answer) for crop, answer in self._pairs)

    def balanced_accuracy(self) -> float:
        return self.balanced(ENDS)

    def balanced_by_view(self) -> float:
        """As if every view had as many crops as any other."""
        views: dict[str, dict[str, list[bool]]] = {label: defaultdict(list) for label in ENDS}
        for crop, answer in self._pairs:
            if crop.label in ENDS:
                views[crop.label][crop.view].append(answer == crop.label)
        return float(np.mean([np.mean([np.mean(hits) for hits in each.values()]) for each in views.values()]))

    def wrong_end(self, labels: Sequence[str] = ENDS) -> Rate:
        """Of the crops with these labels, those called open or closed that are not."""
        wrong = [
            answer in ENDS and answer != crop.label for crop, answer in self._pairs if crop.label in labels
        ]
        return Rate(hits=sum(wrong), total=len(wrong))
