"""Reading a request that came over MQTT or the local socket."""

import re
from codecs import BOM_UTF8
from typing import TypeVar

from pydantic import (
    AliasChoices,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
)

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
