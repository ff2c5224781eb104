"""What an operator can ask of an alarm or a switch."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, AliasChoices, Field, StringConstraints, model_validator

from gridvigil.core.requests import Request
from gridvigil.core.sections import one_spelling
from gridvigil.core.site import EndPosition

Verb = Literal["accept", "ack", "close", "shelve", "unshelve", "out_of_service", "in_service"]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=256)]
_Name = Annotated[Words, AfterValidator(one_spelling)]


class OperatorRequest(Request):
    by: Words | None = Field(None, description="Who asks, for the record")
    note: Words | None = Field(None, validation_alias=AliasChoices("note", "reason"), description="Why")


class AcceptRequest(OperatorRequest):
    """From now on, this is the switch's normal position."""

    switch: _Name
    position: EndPosition


class AlarmRequest(OperatorRequest):
    """Give either key or asset."""

    key: _Name | None = Field(None, validation_alias=AliasChoices("key", "alarm"), description="One alarm")
    asset: _Name | None = Field(None, description="All alarms of one switch, one camera, or the box")
    raised_at: Words | None = Field(None, description="Refuse if the alarm has been raised again since")

    @model_validator(mode="after")
    def _one_target(self) -> Self:
        if (self.key is None) == (self.asset is None):
            raise ValueError("give either key or asset")
        if self.raised_at and not self.key:
            raise ValueError("raised_at needs key")
        return self


class ShelveRequest(AlarmRequest):
    duration_s: float = Field(gt=0, allow_inf_nan=False)


class OutOfServiceRequest(AlarmRequest):
    """It never ends by itself, so whoever finds it later must be told why."""

    note: Words = Field(validation_alias=AliasChoices("note", "reason"), description="Why")


REQUESTS: dict[str, type[AlarmRequest]] = {
    "ack": AlarmRequest,
    "close": AlarmRequest,
    "shelve": ShelveRequest,
    "unshelve": AlarmRequest,
    "out_of_service": OutOfServiceRequest,
    "in_service": AlarmRequest,
}
OPERATOR_REQUESTS: dict[str, type[OperatorRequest]] = {"accept": AcceptRequest, **REQUESTS}
