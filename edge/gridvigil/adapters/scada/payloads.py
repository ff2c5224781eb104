"""The shape of every MQTT payload. `json_schemas` turns these, and the request parsers, into JSON Schemas."""

from datetime import datetime
from typing import Any, Literal, NotRequired

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from gridvigil.alarms.life_cycle import Happening, Lifecycle
from gridvigil.alarms.requests import REQUESTS, Verb
from gridvigil.core.alarm_kinds import Kind, Severity
from gridvigil.core.site import EndPosition
from gridvigil.switches.observations import PoleLabel
from gridvigil.switches.state.orders import ConfirmRequest, Verdict
from gridvigil.switches.state.switch_state import Position, Quality


class _Stamped(TypedDict):
    schema: Literal[1]
    id: str
    time: datetime
    clock: Literal["synchronized", "unsynchronized", "stepped"]


class Status(_Stamped):
    """Whether the box is there. The last will says offline."""

    state: Literal["online", "stopped", "offline"]


class Pole(TypedDict):
    position: PoleLabel
    score: float


class _Reading(TypedDict):
    switch: str
    position: Position
    dpi: Literal[0, 1, 2, 3]
    quality: Quality
    reason: str | None
    poles: list[Pole]
    expected: EndPosition | None
    confirmed_at: datetime | None


class Switch(_Stamped, _Reading):
    """Trust it only while status is online and valid_until has not passed."""

    valid_until: datetime


class Place(TypedDict):
    latitude: float
    longitude: float
    altitude_m: NotRequired[float]


class Location(Place):
    method: str
    uncertainty_m: int


class LaserTarget(Place):
    bearing_deg: float
    range_m: float | None


class CameraAim(TypedDict):
    yaw_deg: float
    pitch_deg: float


class _OfADefect(TypedDict, total=False):
    check: str
    label: str
    score: float
    box: tuple[int, int, int, int]
    defect: str
    looks: int
    file: str
    location: Location
    tower: str
    or_tower: str
    nearest_tower: str
    tower_distance_m: int
    bearing_deg: float
    aircraft: Place
    laser_target: LaserTarget
    camera: CameraAim
    closed_before_at: datetime


class _OfEquipment(TypedDict, total=False):
    position: Position
    dpi: Literal[0, 1, 2, 3]
    quality: Quality
    reason: str | None
    poles: list[Pole]
    expected: EndPosition | None
    answered_by: str
    earthing_switch: str
    disconnector: str
    positions: dict[str, Position]
    link: str


class Handling(TypedDict):
    """What an operator did."""

    command: Verb
    request_id: str
    via: Literal["mqtt", "local"]
    by: str | None
    note: str | None
    at: datetime


class _AnyAlarm(_Stamped):
    key: str
    asset: str
    severity: Severity
    message: str
    raised_at: datetime | None
    evidence: str | None
    active: bool
    lifecycle: Lifecycle
    annunciate: bool


class _Alarm(_AnyAlarm, _OfEquipment, _OfADefect):
    kind: Kind
    held: bool
    chattering: bool
    shelved_until: datetime | None
    handled: Handling | None


class Alarm(_Alarm):
    """Retained until its lifecycle is normal; an empty payload then takes it off the broker."""

    state: Literal["raised", "cleared"]


class TestAlarm(_AnyAlarm):
    """From gridvigil doctor. Never retained."""

    kind: Literal["test"]
    test: Literal[True]
    state: Literal["raised", "cleared"]


class _Numbered(TypedDict):
    series: str
    seq: int
    historical: bool


class _Event(_Stamped, _Numbered):
    asset: str


class AlarmEvent(_Alarm, _Numbered):
    state: Happening


class FloodEvent(_Event):
    kind: Literal["alarm_flood"]
    state: Literal["started", "ended"]
    limit: int


class PositionEvent(_Event, _Reading):
    kind: Literal["position"]
    state: Literal["changed"]
    previous: Position | None


class QualityEvent(_Event, _Reading):
    kind: Literal["quality"]
    state: Literal["lost", "restored"]


class OrderedMoveEvent(_Event):
    kind: Literal["ordered_move"]
    state: Literal["confirmed"]
    request_id: str
    position: EndPosition
    quality: Quality
    before: str | None
    after: str | None


class PhotoEvent(_Event):
    kind: Literal["photo"]
    state: Literal["checked", "duplicate", "skipped", "unreadable"]
    file: str
    defects: NotRequired[int]
    same_as: NotRequired[str]
    reason: NotRequired[str]


class ModelEvent(_Event):
    kind: Literal["model"]
    state: Literal["installed", "rolled_back"]
    task: str
    identity: str
    reason: str | None


class CameraHealth(TypedDict):
    frame_age_s: float | None
    inference_ms: float | None
    looks: int
    problem: str | None
    waiting: NotRequired[int]


class LinkHealth(TypedDict):
    working: bool
    problem: str | None
    reconnects: int
    errors: int
    position: NotRequired[Place | None]


class ModelHealth(TypedDict):
    identity: str
    variant: str


class AlarmSummary(TypedDict):
    standing: int
    unacknowledged: int
    silenced: int
    defects: int
    flood: bool


class Disk(TypedDict):
    free_mb: int | None
    evidence_mb: float


class Health(_Stamped):
    cameras: dict[str, CameraHealth]
    links: dict[str, LinkHealth]
    models: dict[str, ModelHealth]
    alarms: AlarmSummary
    outbox_depth: int
    broker_problem: str | None
    sparkplug_problem: str | None
    disk: Disk
    uptime_s: float


class _Reply(_Stamped):
    request_id: str


class ConfirmReply(_Reply):
    command: Literal["confirm"]
    state: Literal["answered"]
    historical: bool
    switch: str
    expect: EndPosition
    deadline: datetime
    verdict: Verdict
    poles: list[Verdict]
    quality: Quality
    reason: str | None
    before: str | None
    after: str | None
    position: NotRequired[Position]
    dpi: NotRequired[Literal[0, 1, 2, 3]]
    moved: NotRequired[bool]


class AlarmReply(_Reply):
    command: Verb
    state: Literal["done"]
    historical: bool
    changed: int
    key: NotRequired[str]
    asset: NotRequired[str]
    raised_at: NotRequired[str]
    duration_s: NotRequired[float]
    by: NotRequired[str]
    note: NotRequired[str]


class Refusal(_Reply):
    state: Literal["refused"]
    reason: str
    verdict: NotRequired[Literal["invalid"]]


_SHAPES: dict[str, Any] = {
    "status": Status,
    "switch": Switch,
    "alarm": Alarm | TestAlarm,
    "event": AlarmEvent
    | FloodEvent
    | PositionEvent
    | QualityEvent
    | OrderedMoveEvent
    | PhotoEvent
    | ModelEvent,
    "health": Health,
    "reply": ConfirmReply | AlarmReply | Refusal,
    "cmd-confirm": ConfirmRequest,
    **{f"cmd-{verb}": shape for verb, shape in REQUESTS.items()},
}


def json_schemas() -> dict[str, dict[str, Any]]:
    """By the topic's first level; for commands, both levels."""
    return {
        name: {"$schema": _Untitled.schema_dialect}
        | TypeAdapter(shape).json_schema(schema_generator=_Untitled)
        | {"title": f"gridvigil {name}"}
        for name, shape in _SHAPES.items()
    }


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False
