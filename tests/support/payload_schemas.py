"""Holds payloads to the published JSON Schemas, and more strictly: a field that they lack is a mistake."""

from datetime import datetime
from functools import cache

from jsonschema import Draft202012Validator, FormatChecker
from jsonschema.exceptions import best_match

from gridvigil.adapters.scada.payloads import json_schemas

_FORMATS = FormatChecker([])


@_FORMATS.checks("date-time", raises=ValueError)
def _has_a_time_zone(value):
    return not isinstance(value, str) or datetime.fromisoformat(value).tzinfo is not None


@cache
def _validators():
    schemas = json_schemas()
    for schema in schemas.values():
        for shape in (schema, *schema.get("$defs", {}).values()):
            if "properties" in shape:
                shape["additionalProperties"] = False
    return {name: Draft202012Validator(schema, format_checker=_FORMATS) for name, schema in schemas.items()}


def check_payload(topic, payload):
    """`topic` is without `gridvigil/<site>/`."""
    name = topic.replace("/", "-") if topic.startswith("cmd/") else topic.partition("/")[0]
    if errors := list(_validators()[name].iter_errors(payload)):
        causes = [one.message[:200] for one in errors[0].context if one.validator != "required"]
        raise AssertionError(
            f"{topic} does not fit core/payloads.py: {best_match(errors).message} {causes} {payload}"
        )
