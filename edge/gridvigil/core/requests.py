"""Reading a request that came over MQTT or the local socket."""

import re
from codecs import BOM_UTF8
from typing import Annotated, Self, TypeVar

from pydantic import (
    AfterValidator,
    AliasChoices,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)

from gridvigil.core.sections import Name, one_spelling

MAX_COMMAND_BYTES = 4096


class CommandRefusedError(Exception):
    """A command that will not be acted on. The message goes to its sender."""


class Request(BaseModel):
    """All that is needed to send a reply."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    request_id: str = Field(validation_alias=AliasChoices("request_id", "id"))

    @field_validator("request_id")
    @classmethod
    def _one_topic_level(cls, request_id: str) -> str:
        if not re.fullmatch(r"[\w .:=-]{1,128}", request_id):
            raise ValueError("use 1 to 128 letters, digits, spaces or - _ . : =")
        return request_id


class ResendRequest(Request):
    """Send events again, from the history."""

    series: str | None = Field(None, max_length=64, description="By default, the present one")
    from_seq: int = Field(ge=1, lt=2**62, validation_alias=AliasChoices("from_seq", "from", "seq"))
    to_seq: int | None = Field(
        None,
        ge=1,
        lt=2**62,
        validation_alias=AliasChoices("to_seq", "to"),
        description="By default, the newest",
    )


class EvidenceRequest(Request):
    """Give either evidence or key."""

    evidence: str | None = Field(
        None, validation_alias=AliasChoices("evidence", "clip"), description="As a payload names it"
    )
    key: Annotated[str, AfterValidator(one_spelling)] | None = Field(
        None, validation_alias=AliasChoices("key", "alarm"), description="An alarm, for its picture"
    )
    max_bytes: int = Field(1_000_000, ge=1000, le=10_000_000, description="A larger picture is shrunk")

    @model_validator(mode="after")
    def _one_target(self) -> Self:
        if (self.evidence is None) == (self.key is None):
            raise ValueError("give either evidence or key")
        return self


class ReloadRequest(Request):
    renamed: dict[Name, Name] = Field(
        default_factory=dict, description="Switches' new names, by their old ones"
    )

    @model_validator(mode="after")
    def _one_name_each(self) -> Self:
        if len(set(self.renamed.values())) < len(self.renamed):
            raise ValueError("two switches cannot get the same name")
        return self


_R = TypeVar("_R", bound=Request)


def read_request(shape: type[_R], payload: bytes) -> _R:
    if len(payload) > MAX_COMMAND_BYTES:
        raise CommandRefusedError(f"longer than {MAX_COMMAND_BYTES} bytes")
    try:
        return shape.model_validate_json(payload.removeprefix(BOM_UTF8))
    except ValidationError as error:
        raise _refusal(error) from None


def _refusal(error: ValidationError) -> CommandRefusedError:
    causes = (
        ": ".join([*map(str, problem["loc"]), problem["msg"].removeprefix("Value error, ")])
        for problem in error.errors()
    )
    return CommandRefusedError("; ".join(causes))
