"""Reading what the page sends."""

from typing import Any, TypeVar

from flask import abort, request
from pydantic import BaseModel, ConfigDict

Json = dict[str, Any]


class Body(BaseModel):
    """Only the shape is checked here. The site file's or the daemon's own rules judge the values."""

    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)


_B = TypeVar("_B", bound=Body)


def read_body(shape: type[_B]) -> _B:
    if not request.is_json:  # a form on any other page could send the other types
        abort(415, "Send application/json.")
    return shape.model_validate_json(request.data)
