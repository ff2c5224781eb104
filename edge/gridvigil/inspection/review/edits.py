"""What a reviewer can ask for. A field that is left out stays as it is, so tabs do not undo each other."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from gridvigil.core.alarm_kinds import Severity
from gridvigil.core.findings import Box
from gridvigil.inspection.describing import printable
from gridvigil.inspection.record import Id, SoundDamper
from gridvigil.inspection.report.decisions import DefectLabel, Label

_ONE_LINE = AfterValidator(lambda text: printable(" ".join(text.split())))
Name = Annotated[str, Field(max_length=100), _ONE_LINE]
Remark = Annotated[str, Field(max_length=1000), _ONE_LINE]


class Edit(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class FindingEdit(Edit):
    label: Label | None = None
    tower: Name | None = None
    priority: Severity | None = None
    remark: Remark = ""
    same_as: Id | None = None


class PhotoEdit(Edit):
    tower: Name | None = None
    dampers: Annotated[tuple[SoundDamper, ...], Field(max_length=1000)] | None = None
    is_checked: bool | None = None


class Drawing(Edit):
    photo: str
    box: Box
    label: DefectLabel


class Signature(Edit):
    by: Name


class OldVerdicts(Edit):
    """As release 0.1.0 kept them in a browser, by the id of the finding."""

    verdicts: dict[str, Literal["accepted", "intact", "rejected"]]
