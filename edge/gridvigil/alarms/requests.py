"""What an operator can ask of an alarm."""

from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, AliasChoices, Field, StringConstraints, model_validator

from gridvigil.core.requests import Request, read_request
from gridvigil.core.sections import one_spelling

Verb = Literal["ack", "shelve", "unshelve", "out_of_service", "in_service"]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=256)]
_Name = Annotated[Words, AfterValidator(one_spelling)]


class AlarmRequest(Request):
    """Give either key or asset."""

    key: _Name | None = Field(None, validation_alias=AliasChoices("key", "alarm"), description="One alarm")
    asset: _Name | None = Field(None, description="All alarms of one switch, one camera, or the box")
    raised_at: Words | None = Field(None, description="Refuse if the alarm has been raised again since")
    by: Words | None = Field(None, description="Who asks, for the record")
    note: Words | None = Field(None, validation_alias=AliasChoices("note", "reason"), description="Why")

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


REQUESTS: dict[str, type[AlarmRequest]] = dict.fromkeys(get_args(Verb), AlarmRequest)
REQUESTS |= {"shelve": ShelveRequest, "out_of_service": OutOfServiceRequest}


def read_alarm_request(verb: str, payload: bytes) -> AlarmRequest:
    return read_request(REQUESTS[verb], payload)
