"""What one look at one camera frame yields. Everything that takes time to tell is decided later."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from gridvigil.core.findings import Box, PictureFault
from gridvigil.core.site import Region
from gridvigil.switches.confirmations import Enrolment

PoleLabel = Literal["open", "closed", "intermediate", "unknown"]


@dataclass(frozen=True, slots=True)
class PoleObservation:
    label: PoleLabel
    score: float
    box: Box
    """Where the pole was read, after alignment."""
    reason: str | None = None
    """Why the label is `unknown`."""
    doubtful: bool = False
    """The crop is worth keeping for retraining."""


@dataclass(frozen=True, slots=True)
class SwitchObservation:
    poles: tuple[PoleObservation, ...]
    commissioned: bool = False
    advice: str | None = None
    """What keeps this look from being `good`, and what to do about it. It caps even a commissioned view."""
    closed_alone_since: str | None = None
    """While `closed` is the only position enrolled: when it was first confirmed."""
    has_look_alike: bool = False
    """An operation has shown that such an enrolment could miss a gap."""


@dataclass(frozen=True, slots=True)
class Basis:
    """What an observation rests on, besides its frame."""

    model: str
    regions: Mapping[str, Sequence[Region]]
    enrolment: Enrolment


@dataclass(frozen=True, slots=True)
class Observation:
    switches: Mapping[str, SwitchObservation] = field(default_factory=dict)
    fault: PictureFault | None = None
    """What makes the whole picture unusable. No switch gets a vote from such a frame."""
    basis: Basis | None = field(default=None, compare=False, repr=False)
