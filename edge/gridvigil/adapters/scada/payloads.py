"""The shape of every MQTT payload. The daemon builds its messages as these types.

A payload is a body plus a `Stamp`, and for an event a `Numbering`. `json_schemas` joins them the same way.
"""

import uuid
from collections.abc import Mapping, Sequence
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Literal, NotRequired

from pydantic import TypeAdapter, WithJsonSchema
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypedDict, get_type_hints  # pydantic needs these before Python 3.12

from gridvigil.adapters.system.clock import ClockQuality, WallClock
from gridvigil.alarms.life_cycle import Happening, Lifecycle
from gridvigil.alarms.requests import OPERATOR_REQUESTS, Verb
from gridvigil.core.alarm_kinds import Kind, Severity
from gridvigil.core.requests import EvidenceRequest, ResendRequest
from gridvigil.core.site import EndPosition
from gridvigil.switches.state.orders import ConfirmRequest, Verdict
from gridvigil.switches.state.switch_state import Indication, Position, Quality
from gridvigil.switches.state.switch_watch import Reading

Moment = Annotated[str, WithJsonSchema({"type": "string", "format": "date-time"})]
StatusState = Literal["online", "stopped", "offline"]


class Stamp(TypedDict):
    schema: Literal[1]
    id: str
    time: Moment
    clock: ClockQuality


def stamp(clock: WallClock, body: Mapping[str, object]) -> dict[str, Any]:
    return {**Stamp(schema=1, id=str(uuid.uuid4()), time=clock.text(), clock=clock.quality), **body}


class Numbering(TypedDict):
    series: str
    seq: int


class _Delivery(TypedDict):
    historical: bool


class Status(TypedDict):
    """Whether the box is there. The last will says offline."""

    state: StatusState
    version: NotRequired[str]
    site_file_sha256: NotRequired[str | None]


class SwitchReading(Reading):
    switch: str
    confirmed_at: Moment | None


class SwitchPayload(SwitchReading):
    """Trust it only while status is online and valid_until has not passed."""

    valid_until: Moment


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


class _DefectDetails(TypedDict):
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
    closed_before_at: Moment


class _EquipmentDetails(TypedDict):
    answered_by: str
    renamed_from: str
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
    at: Moment


class _AnyAlarm(TypedDict):
    key: str
    asset: str
    severity: Severity
    message: str
    raised_at: Moment | None
    evidence: str | None
    active: bool
    lifecycle: Lifecycle
    annunciate: bool


class AlarmFields(_AnyAlarm):
    """What every alarm has. The details of its cause come on top."""

    kind: Kind
    held: bool
    chattering: bool
    shelved_until: Moment | None
    handled: Handling | None


class AlarmPayload(AlarmFields):
    """Retained until its lifecycle is normal; an empty payload then takes it off the broker."""

    state: Literal["raised", "cleared"]


class TestAlarm(_AnyAlarm):
    """From gridvigil doctor. Never retained."""

    kind: Literal["test"]
    test: Literal[True]
    state: Literal["raised", "cleared"]


class _Event(TypedDict):
    asset: str


class AlarmEvent(AlarmFields):
    state: Happening


class FloodEvent(_Event):
    kind: Literal["alarm_flood"]
    state: Literal["started", "ended"]
    limit: int


class PositionEvent(_Event, SwitchReading):
    kind: Literal["position"]
    state: Literal["changed"]
    previous: Position | None


class QualityEvent(_Event, SwitchReading):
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


class PhotoOutcome(TypedDict):
    state: Literal["checked", "duplicate", "skipped", "unreadable"]
    defects: NotRequired[int]
    same_as: NotRequired[str]
    reason: NotRequired[str]


class PhotoEvent(_Event, PhotoOutcome):
    kind: Literal["photo"]
    file: str


class SeriesEvent(_Event):
    """Events before this one may be missing. `previous` is the last one that the box knows of."""

    kind: Literal["series"]
    state: Literal["started"]
    reason: str
    previous: Numbering | None


class ExpectationEvent(_Event):
    kind: Literal["expectation"]
    state: Literal["accepted"]
    position: EndPosition
    previous: EndPosition | None
    quality: Quality
    evidence: str | None
    handled: Handling


class ClipEvent(_Event):
    kind: Literal["clip"]
    state: Literal["kept"]
    clip: str
    previous: Position
    position: Position


class SiteFileEvent(_Event):
    kind: Literal["site_file"]
    state: Literal["applied", "refused"]
    sha256: str | None
    renamed: dict[str, str]
    renamed_cameras: dict[str, str]
    removed: list[str]
    reason: str | None


class ModelEvent(_Event):
    kind: Literal["model"]
    state: Literal["installed", "rolled_back"]
    task: str
    identity: str
    reason: str | None


Event = (
    AlarmEvent
    | FloodEvent
    | PositionEvent
    | QualityEvent
    | OrderedMoveEvent
    | PhotoEvent
    | ModelEvent
    | SeriesEvent
    | ExpectationEvent
    | ClipEvent
    | SiteFileEvent
)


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


class PublisherProblems(TypedDict):
    broker_problem: str | None
    sparkplug_problem: str | None
    iec104_problem: str | None


class Health(PublisherProblems):
    cameras: dict[str, CameraHealth]
    links: dict[str, LinkHealth]
    models: dict[str, ModelHealth]
    alarms: AlarmSummary
    outbox_depth: int
    disk: Disk
    uptime_s: float
    started_at: Moment


class ConfirmOutcome(TypedDict):
    verdict: Verdict
    poles: list[Verdict]
    quality: Quality
    reason: str | None
    after: str | None
    moved: NotRequired[bool]
    contact: NotRequired[EndPosition | None]


class _ConfirmRequested(TypedDict):
    request_id: str
    command: Literal["confirm"]
    state: Literal["answered"]
    switch: str
    expect: EndPosition
    deadline: Moment
    before: str | None


class Done(TypedDict):
    state: Literal["done"]
    changed: int


class _AlarmRequested(TypedDict):
    request_id: str
    command: Verb
    switch: NotRequired[str]
    position: NotRequired[EndPosition]
    key: NotRequired[str]
    asset: NotRequired[str]
    raised_at: NotRequired[str]
    duration_s: NotRequired[float]
    by: NotRequired[str]
    note: NotRequired[str]


class Resent(TypedDict):
    """It comes after the events."""

    state: Literal["done"]
    series: str
    count: int
    first_seq: int
    last_seq: int
    next_seq: int | None


class _ResendRequested(TypedDict):
    request_id: str
    command: Literal["resend"]
    from_seq: int
    to_seq: NotRequired[int]


class EvidenceFile(TypedDict):
    state: Literal["done"]
    evidence: str
    site: str
    asset: str
    taken_at: Moment
    content_type: Literal["image/jpeg", "video/mp4"]
    shrunk: bool
    sha256: str
    data: Annotated[str, WithJsonSchema({"type": "string", "contentEncoding": "base64"})]


class _EvidenceRequested(TypedDict):
    request_id: str
    command: Literal["evidence"]


class Refusal(TypedDict):
    request_id: str
    state: Literal["refused"]
    reason: str
    verdict: NotRequired[Literal["invalid"]]


def _stamped(body: Any, *more: Any, optional: Sequence[Any] = (), name: str = "") -> Any:
    fields: dict[str, Any] = {
        field: NotRequired[hint] for shape in optional for field, hint in get_type_hints(shape).items()
    }
    for shape in (Stamp, *more, body):
        fields |= get_type_hints(shape, include_extras=True)
    joined = TypedDict(name or body.__name__, fields)  # type: ignore[misc]
    joined.__doc__ = body.__doc__
    return joined


_DETAILS = (Reading, _EquipmentDetails, _DefectDetails)
_ALARM = _stamped(AlarmPayload, optional=_DETAILS, name="Alarm")


@cache
def alarm_parser() -> TypeAdapter[dict[str, Any]]:
    return TypeAdapter(_ALARM)


def _shapes() -> dict[str, Any]:
    events = (
        _stamped(body, Numbering, _Delivery, optional=_DETAILS if body is AlarmEvent else ())
        for body in Event.__args__
    )
    return {
        "status": _stamped(Status),
        "switch": _stamped(SwitchPayload),
        "alarm": _ALARM | _stamped(TestAlarm),
        "event": reduce(or_, events),
        "health": _stamped(Health, Numbering),
        "reply": _stamped(
            ConfirmOutcome, _ConfirmRequested, _Delivery, optional=[Indication], name="ConfirmReply"
        )
        | _stamped(Done, _AlarmRequested, _Delivery, name="AlarmReply")
        | _stamped(Resent, _ResendRequested, _Delivery, name="ResendReply")
        | _stamped(EvidenceFile, _EvidenceRequested, name="EvidenceReply")
        | _stamped(Refusal),
        "cmd-resend": ResendRequest,
        "cmd-evidence": EvidenceRequest,
        "cmd-confirm": ConfirmRequest,
        **{f"cmd-{verb}": shape for verb, shape in OPERATOR_REQUESTS.items()},
    }


def json_schemas() -> dict[str, dict[str, Any]]:
    """By the topic's first level; for commands, both levels."""
    return {
        name: {"$schema": _Untitled.schema_dialect}
        | TypeAdapter(shape).json_schema(schema_generator=_Untitled)
        | {"title": f"gridvigil {name}"}
        for name, shape in _shapes().items()
    }


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False
