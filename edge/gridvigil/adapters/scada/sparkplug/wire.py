"""Sparkplug B's payloads, as far as an edge node with plain values needs them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory
from google.protobuf.message import DecodeError
from pydantic import BaseModel, FiniteFloat, StrictBool, ValidationError

from gridvigil.adapters.scada.points import Value, ValueType

REBIRTH = "Node Control/Rebirth"
MAX_HEARD_BYTES = 65_536
BAD, GOOD, STALE = 0, 192, 500
_INT32 = 3
_TYPES: dict[ValueType, tuple[int, str]] = {
    "integer": (4, "long_value"),
    "number": (10, "double_value"),
    "boolean": (11, "boolean_value"),
    "string": (12, "string_value"),
}
_MESSAGES = {
    "PropertyValue": {1: "uint32 type", 3: "uint32 int_value"},
    "PropertySet": {1: "repeated string keys", 2: "repeated PropertyValue values"},
    "Metric": {
        1: "string name",
        3: "uint64 timestamp",
        4: "uint32 datatype",
        5: "bool is_historical",
        7: "bool is_null",
        9: "PropertySet properties",
        11: "uint64 long_value",
        13: "double double_value",
        14: "bool boolean_value",
        15: "string string_value",
    },
    "Payload": {1: "uint64 timestamp", 2: "repeated Metric metrics", 3: "uint64 seq"},
}
"""The specification's field numbers. Declared here, they need no compiler and fit any protobuf release."""


def _payload_class() -> Any:
    kinds = descriptor_pb2.FieldDescriptorProto
    file = descriptor_pb2.FileDescriptorProto(name="sparkplug.proto", syntax="proto2")
    for title, fields in _MESSAGES.items():
        message = file.message_type.add(name=title)
        for number, declaration in fields.items():
            *repeated, type_, name = declaration.split()
            label = kinds.LABEL_REPEATED if repeated else kinds.LABEL_OPTIONAL
            field = message.field.add(name=name, number=number, label=label)
            if type_ in _MESSAGES:
                field.type, field.type_name = kinds.TYPE_MESSAGE, f".{type_}"
            else:
                field.type = getattr(kinds, f"TYPE_{type_.upper()}")
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName("Payload"))


_Payload = _payload_class()


@dataclass(frozen=True, slots=True)
class Metric:
    name: str
    type: ValueType
    value: Value
    quality: int | None = None


class HostState(BaseModel):
    online: StrictBool
    timestamp: FiniteFloat


def encode(
    metrics: Iterable[Metric],
    now_ms: int,
    seq: int | None,
    *,
    taken_ms: int | None = None,
    historical: bool = False,
) -> bytes:
    """DATA need not repeat the birth's types, but Tahu's JavaScript decoder finds no value without them."""
    payload = _Payload(timestamp=max(now_ms, 0), seq=seq)
    for metric in metrics:
        datatype, slot = _TYPES[metric.type]
        value = metric.value
        if isinstance(value, str):
            value = value.encode(errors="replace").decode()
        encoded = payload.metrics.add(
            name=metric.name,
            timestamp=max(now_ms if taken_ms is None else taken_ms, 0),
            datatype=datatype,
            is_historical=historical or None,
            **({"is_null": True} if value is None else {slot: value}),
        )
        if metric.quality is not None:
            encoded.properties.keys.append("Quality")
            encoded.properties.values.add(type=_INT32, int_value=metric.quality)
    return bytes(payload.SerializeToString())


def asks_for_rebirth(command: bytes) -> bool:
    try:
        metrics = _Payload.FromString(command).metrics if len(command) <= MAX_HEARD_BYTES else ()
    except (DecodeError, UnicodeDecodeError):
        return False
    return any(metric.name == REBIRTH and metric.boolean_value for metric in metrics)


def read_host_state(payload: bytes) -> HostState | None:
    try:
        return HostState.model_validate_json(payload) if len(payload) <= MAX_HEARD_BYTES else None
    except ValidationError:
        return None
