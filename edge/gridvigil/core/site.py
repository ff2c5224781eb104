"""The settings of one site, as the site file gives them. `adapters.site_file` reads them."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import unquote, urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationInfo,
    field_validator,
    model_validator,
)

from gridvigil.core.link_settings import LinkSettings
from gridvigil.core.scada_settings import Alarms, Iec104, Interlock, Prometheus, Sparkplug
from gridvigil.core.sections import Name, Section, SitePath, any_case, from_site_folder, refuse_repeats
from gridvigil.core.sightings import LOOKS_PER_S

MAX_CAMERAS = 256
MAX_SWITCHES_PER_CAMERA = 64
MAX_POLES = 6
MAX_INTERLOCKS = 4096
NETWORK_SCHEMES = ("rtsp", "rtsps", "http", "https")
NOT_A_URL = "not a URL like rtsp://host:554/path; username and password are keys of their own"


def _within_frame(region: tuple[float, float, float, float]) -> tuple[float, float, float, float]:
    x0, y0, x1, y1 = region
    if not (0 <= x0 < x1 <= 1 and 0 <= y0 < y1 <= 1):
        raise ValueError("a region is [x0, y0, x1, y1] in fractions of the frame, with x0 < x1 and y0 < y1")
    return region


Region = Annotated[tuple[float, float, float, float], AfterValidator(_within_frame)]
"""x0, y0, x1, y1 as fractions of the frame."""
EndPosition = Annotated[Literal["open", "closed"], any_case]


class Login(Section):
    username: str | None = None
    password: SecretStr | None = None
    """After loading, this also holds what `password_file` contains."""
    password_file: SitePath | None = None
    ca_file: SitePath | None = None

    @model_validator(mode="after")
    def _complete_login(self) -> Self:
        if self.password is not None and self.password_file:
            raise ValueError("give password or password_file, not both")
        if (self.password is not None or self.password_file) and not self.username:
            raise ValueError("a password needs a username")
        return self

    @property
    def plain_password(self) -> str:
        return self.password.get_secret_value() if self.password else ""


class Mqtt(Login):
    host: str = Field(min_length=1)
    port: int | None = Field(None, ge=1, le=65535, strict=True)
    tls: bool | None = None
    cert_file: SitePath | None = None
    key_file: SitePath | None = None
    client_id: Name | None = None
    version: Annotated[Literal["5", "3.1.1"], BeforeValidator(str)] | None = None
    keepalive_s: int = Field(10, ge=2, le=600)
    commands: bool = False
    events_per_s: float = Field(80, ge=1, le=100_000)
    max_packet_bytes: int | None = Field(None, ge=1024, strict=True)
    read_back: bool = True

    @field_validator("host")
    @classmethod
    def _bare_host(cls, host: str) -> str:
        if not re.fullmatch(r"[\w.-]+|[\da-fA-F.]*(:[\da-fA-F.]*){2,}(%[\w.-]+)?", host):
            raise ValueError("give only the name or address; port, tls and username are keys of their own")
        return host

    @model_validator(mode="after")
    def _complete_tls(self) -> Self:
        if self.key_file and not self.cert_file:
            raise ValueError("key_file needs cert_file")
        if self.tls is False and (self.ca_file or self.cert_file):
            raise ValueError("tls = false contradicts ca_file and cert_file")
        return self

    @property
    def uses_tls(self) -> bool:
        return bool(self.ca_file or self.cert_file or self.port == 8883) if self.tls is None else self.tls

    @property
    def address(self) -> tuple[str, int]:
        return self.host, self.port or (8883 if self.uses_tls else 1883)


class Contact(Section):
    """An auxiliary contact that some other device publishes."""

    topic: str = Field(min_length=1, max_length=1024)
    field: str | None = None
    open: Annotated[str, BeforeValidator(str)] = "open"
    closed: Annotated[str, BeforeValidator(str)] = "closed"

    @model_validator(mode="after")
    def _unambiguous(self) -> Self:
        if re.search(r"[+#\x00]", self.topic):
            raise ValueError("topic must name one topic, without + or #")
        if self.open.casefold() == self.closed.casefold():
            raise ValueError("open and closed must differ")
        return self


class Switch(Section):
    name: Name
    regions: tuple[Region, ...] = Field(max_length=MAX_POLES)
    expect: EndPosition | None = None
    hold_s: float = Field(1.0, ge=0, le=60)
    hold_frames: int = Field(3, ge=1, le=100)
    travel_s: float = Field(15.0, gt=0, le=600)
    contact: Contact | None = None
    symbol: str | None = Field(None, min_length=1)

    @field_validator("regions")
    @classmethod
    def _drawn(cls, regions: tuple[Region, ...], info: ValidationInfo) -> tuple[Region, ...]:
        if not regions and not (info.context or {}).get("unfinished"):
            raise ValueError("none yet: draw them with gridvigil setup, or remove this switch")
        return regions


class Camera(Login):
    name: Name
    source: str = Field(min_length=1, repr=False)
    """A URL without a login, or a path. Never show a URL: some cameras take a password in the rest of it."""
    switches: tuple[Switch, ...] = Field((), max_length=MAX_SWITCHES_PER_CAMERA)
    checks: tuple[Annotated[Literal["damper", "nest", "scene"], any_case], ...] = ()
    looks_per_s: float = Field(2.0, ge=0.5, le=25)
    field_of_view_deg: float | None = Field(None, ge=1, le=170)
    transport: Annotated[Literal["tcp", "udp"], any_case] | None = None
    snapshot_timeout_s: float = Field(3.0, ge=1, le=15)
    trust_clock: bool = True

    @model_validator(mode="before")
    @classmethod
    def _lift_credentials(cls, table: object) -> object:
        """Cameras' manuals put the login in the URL. Moved to its own keys, it is guarded like any other."""
        if not isinstance(table, dict) or not isinstance(table.get("source"), str):
            return table
        found = re.fullmatch(r"\s*(\w+://)([^:/]*):(?!\d+[/?])(.*)@([^@]*)", table["source"])
        if not found:
            return table
        if {"username", "password", "password_file"} & table.keys():
            raise ValueError("give the login in source or as username and password, not both")
        scheme, username, password, rest = found.groups()
        return table | {"source": scheme + rest, "username": unquote(username), "password": unquote(password)}

    @model_validator(mode="before")
    @classmethod
    def _look_often_enough_to_track(cls, table: object) -> object:
        if isinstance(table, dict) and table.get("checks") and not table.get("switches"):
            return {"looks_per_s": LOOKS_PER_S} | table
        return table

    @field_validator("source")
    @classmethod
    def _url_or_path(cls, source: str, info: ValidationInfo) -> str:
        scheme, is_url, rest = source.strip().partition("://")
        if not is_url:
            if re.search(r":.*@|^(rtsp|http)s?[:/]", source, re.IGNORECASE):  # as a path, it would be quoted
                raise ValueError(NOT_A_URL)
            return str(from_site_folder(Path(source), info))
        if scheme.lower() not in NETWORK_SCHEMES:
            raise ValueError(f"a URL must start with one of {', '.join(NETWORK_SCHEMES)}")
        url = f"{scheme.lower()}://{rest}"
        try:
            parts = urlsplit(url)
            sound = parts.hostname and parts.port != 0 and "@" not in parts.netloc
        except ValueError:  # its message quotes the URL
            sound = False
        if not sound or re.search(r"[\x00-\x20]", url):
            raise ValueError(NOT_A_URL)
        return url

    @property
    def scheme(self) -> str | None:
        scheme, is_url, _ = self.source.partition("://")
        return scheme if is_url else None

    @property
    def stale_s(self) -> float:
        """How old a picture may be. A slow snapshot arrives as old as its wait, and the next is as slow."""
        is_slow = self.scheme in ("http", "https") and self.snapshot_timeout_s > 3
        return 2 * self.snapshot_timeout_s + 1 if is_slow else 4.0

    @property
    def is_watched(self) -> bool:
        return bool(self.switches or self.checks)


class Site(LinkSettings):
    site: Name
    state_dir: SitePath = Field(Path("state"), validate_default=True)
    runtime: Annotated[Literal["openvino", "onnx"], any_case] | None = None
    models: dict[Literal["switch", "damper", "nest", "scene"], SitePath] = Field(default_factory=dict)
    evidence_quota_mb: float = Field(500, ge=1)
    history_days: float = Field(365, ge=1, le=36_500)
    history_quota_mb: float = Field(200, ge=1)
    towers: SitePath | None = None
    drawing: SitePath | None = None
    mqtt: Mqtt
    sparkplug: Sparkplug | None = None
    iec104: Iec104 | None = None
    prometheus: Prometheus | None = None
    alarms: Alarms = Alarms()
    interlocks: tuple[Interlock, ...] = Field((), max_length=MAX_INTERLOCKS)
    cameras: tuple[Camera, ...] = Field((), max_length=MAX_CAMERAS)

    @field_validator("cameras")
    @classmethod
    def _unique_names(cls, cameras: tuple[Camera, ...]) -> tuple[Camera, ...]:
        refuse_repeats("cameras", (camera.name for camera in cameras))
        refuse_repeats("switches", (switch.name for camera in cameras for switch in camera.switches))
        return cameras

    @model_validator(mode="after")
    def _links_name_what_exists(self) -> Self:
        names = {switch.name for switch in self.switches}
        self.check_switch_names(names, (switch.name for switch in self.switches if switch.contact))
        self.check_camera_names({camera.name: camera.source for camera in self.cameras})
        return self

    @model_validator(mode="after")
    def _interlocks_name_what_is_watched(self) -> Self:
        """Only approved ones: the rest are proposals, and may name switches that no camera sees."""
        names = {switch.name for switch in self.switches}
        for number, pair in enumerate(self.interlocks, 1):
            if pair.earthing_switch == pair.disconnector:
                raise ValueError(f"interlocks[{number}]: it needs two different switches")
            if pair.approved and (unknown := {pair.earthing_switch, pair.disconnector} - names):
                raise ValueError(f"interlocks[{number}]: no camera has a switch {min(unknown)!r}")
        return self

    @property
    def approved_interlocks(self) -> list[Interlock]:
        return list(dict.fromkeys(pair for pair in self.interlocks if pair.approved))

    @property
    def holds_returned_alarms(self) -> bool:
        """Where SCADA cannot acknowledge, they would stay on the broker for good."""
        return self.mqtt.commands if self.alarms.hold_returned is None else self.alarms.hold_returned

    @property
    def switches(self) -> list[Switch]:
        return [switch for camera in self.cameras for switch in camera.switches]

    @property
    def topic_prefix(self) -> str:
        return f"gridvigil/{self.site}/"
