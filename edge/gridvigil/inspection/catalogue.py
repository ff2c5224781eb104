"""Every check, by the name that users give it. Each runs the model bundle of the same name."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from gridvigil.core.findings import Finding
from gridvigil.core.model import Model
from gridvigil.lines.damper import DamperCheck
from gridvigil.lines.nest import NestCheck
from gridvigil.lines.scene import SceneCheck
from gridvigil.switches.reading.check import SwitchCheck
from gridvigil.vision.photo import Photo

Check = Callable[[Photo], list[Finding]]


@runtime_checkable
class OffersCandidates(Protocol):
    def with_candidates(self, photo: Photo) -> list[Finding]:
        """The check's findings, and the likely defects that fall short of its thresholds."""


CHECKS: dict[str, Callable[[Model], Check]] = {
    "switch": SwitchCheck,
    "damper": DamperCheck,
    "nest": NestCheck,
    "scene": SceneCheck,
}
