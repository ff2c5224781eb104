"""What is written beside an evidence picture, so that its decision can be made again.

Pictures are named by their SHA-256, and kept apart: many decisions share the enrolled ones.
"""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from gridvigil.core.findings import PictureFault
from gridvigil.core.site import EndPosition, Region
from gridvigil.switches.observations import Observation, PoleLabel

FORMAT = 1
Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


class PoleVerdict(BaseModel):
    label: PoleLabel
    score: float
    reason: str | None


class ViewVerdict(BaseModel):
    """What one frame said of one switch, or of the view alone."""

    fault: PictureFault | None
    poles: list[PoleVerdict] = []
    commissioned: bool = False
    advice: str | None = None

    @classmethod
    def of(cls, observation: Observation, switch: str | None) -> "ViewVerdict":
        if not (seen := observation.switches.get(switch or "")):
            return cls(fault=observation.fault)
        poles = [
            PoleVerdict(label=pole.label, score=round(float(pole.score), 3), reason=pole.reason)
            for pole in seen.poles
        ]
        return cls(fault=None, poles=poles, commissioned=seen.commissioned, advice=seen.advice)


class EnrolledPicture(BaseModel):
    switch: str
    position: EndPosition
    regions: tuple[Region, ...]
    taken_at: datetime
    insisted: bool
    jpeg: Digest


class _Decision(BaseModel):
    format: int = FORMAT
    title: str
    time: str
    release: str
    task: str
    model: str


class ViewDecision(_Decision):
    about: Literal["view"] = "view"
    switch: str | None
    regions: dict[str, tuple[Region, ...]]
    """Of every switch of the camera: together they say which part of the frame must be usable."""
    enrolment: list[EnrolledPicture]
    planes: list[Digest]
    to_bgr: list[list[float]] | None
    verdict: ViewVerdict


class DefectDecision(_Decision):
    about: Literal["defect"] = "defect"
    picture: Digest
    file: str | None
    """Where a photo lay, for when its copy has been dropped."""
    finding: dict[str, Any]


Decision = ViewDecision | DefectDecision
DECISION: TypeAdapter[Decision] = TypeAdapter(Annotated[Decision, Field(discriminator="about")])
