"""What EXIF and XMP say about a photo. Any of it may be absent, empty or broken."""

import math
import re
import struct
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from gridvigil.adapters.media import makers
from gridvigil.adapters.media.xmp import read_xmp
from gridvigil.core.geodesy import Position, wrapped_deg
from gridvigil.core.pose import GNSS_ACCURACY_M, RTK_ACCURACY_M, Pose, believed_angles, focal_length_of

Directory = Mapping[int, Any]
Segments = Sequence[tuple[str, bytes]]
"""A JPEG's application segments: `APP1`, and its content."""
_XMP_SEGMENT = b"http://ns.adobe.com/xap/1.0/\0"
_CLOCK = re.compile(r"(\d{4})[-:./](\d\d?)[-:./](\d\d?)[ T](\d\d?):(\d\d):(\d\d)")
_RTK_FIXED = "50"
_WIDEST_THERMAL_PX = 1280
_LEAST_RADIOMETRY_BYTES = 100_000
_ALONG_THE_NOSE_DEG = 2.0
_BROKEN = (OSError, SyntaxError, ValueError, TypeError, OverflowError, struct.error)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.(Tiff|Jpeg)ImagePlugin")  # broken tags


@dataclass(frozen=True, slots=True)
class Tags:
    orientation: int = 1
    thermal: bool = False
    taken: str | None = None
    """By the camera's clock, which names no time zone."""
    pose: Pose | None = None


def read_tags(exif: Callable[[], Image.Exif], xmp: object, width: int, segments: Segments = ()) -> Tags:
    main, shot, gps = (_directory(exif, directory) for directory in (None, IFD.Exif, IFD.GPSInfo))
    packets = [content[len(_XMP_SEGMENT) :] for _, content in segments if content.startswith(_XMP_SEGMENT)]
    packet = xmp or main.get(Base.XMLPacket)
    packet = packet.encode(errors="replace") if isinstance(packet, str) else packet
    fields = read_xmp(packets or [packet if isinstance(packet, bytes) else b""])
    make, model = (
        str(main.get(tag) or fields.get(tag.name, "")).strip("\0 ") for tag in (Base.Make, Base.Model)
    )
    clock = read_clock(str(shot.get(Base.DateTimeOriginal) or main.get(Base.DateTime)))
    return Tags(
        round(_number(main.get(Base.Orientation)) or 1),
        _is_thermal(fields, make, model, width, segments),
        clock.replace(tzinfo=None).isoformat() if clock else None,
        _pose(fields, make, shot, gps, clock),
    )


def read_clock(text: str) -> datetime | None:
    """The first date and time in `text`. UTC stands in for the zone, which no camera names."""
    try:
        found = _CLOCK.search(text)
        return datetime(*map(int, found.groups()), tzinfo=UTC) if found else None  # type: ignore[arg-type, misc]
    except ValueError:
        return None


def _directory(exif: Callable[[], Image.Exif], directory: IFD | None) -> Directory:
    try:
        return dict(exif() if directory is None else exif().get_ifd(directory))
    except _BROKEN:
        return {}


def _is_thermal(fields: Mapping[str, str], make: str, model: str, width: int, segments: Segments) -> bool:
    if any(fields.get(name, "").lower() == value for name, value in makers.THERMAL_FIELDS.items()):
        return True
    if any(content.startswith(b"FLIR\0") for _, content in segments):
        return True
    radiometry_bytes = sum(len(content) for name, content in segments if name in ("APP3", "APP4"))
    return width <= _WIDEST_THERMAL_PX and bool(
        makers.THERMAL_MODEL.search(model)
        or (make.startswith("DJI") and radiometry_bytes >= _LEAST_RADIOMETRY_BYTES)
    )


def _pose(
    fields: Mapping[str, str], make: str, shot: Directory, gps: Directory, clock: datetime | None
) -> Pose | None:
    def field(*names: str) -> float | None:
        return next((number for name in names if (number := _number(fields.get(name))) is not None), None)

    altitude_m = field("AbsoluteAltitude")
    if altitude_m is None and (altitude_m := _number(gps.get(GPS.GPSAltitude))) is not None:
        altitude_m *= -1 if gps.get(GPS.GPSAltitudeRef) in (1, b"\1") else 1
    aircraft = Position.fixed(
        field(*makers.LATITUDE), field(*makers.LONGITUDE), altitude_m
    ) or Position.fixed(
        _degrees(gps.get(GPS.GPSLatitude), gps.get(GPS.GPSLatitudeRef)),
        _degrees(gps.get(GPS.GPSLongitude), gps.get(GPS.GPSLongitudeRef)),
        altitude_m,
    )
    if not aircraft or fields.get("GpsStatus") == "Invalid" or gps.get(GPS.GPSStatus) == "V":
        return None
    laser = None
    if fields.get("LRFStatus") == "Normal":
        laser = Position.fixed(field("LRFTargetLat"), field("LRFTargetLon"), field("LRFTargetAbsAlt"))
    yaw_deg, pitch_deg, roll_deg = _camera_angles(fields, make)
    return Pose(
        aircraft,
        height_m=field("RelativeAltitude"),
        yaw_deg=yaw_deg,
        pitch_deg=pitch_deg,
        roll_deg=roll_deg,
        focal_length=_focal_length(shot, field("CameraHorizontalFOV")),
        time_s=clock.timestamp() if clock else None,
        accuracy_m=RTK_ACCURACY_M if fields.get("RtkFlag") == _RTK_FIXED else GNSS_ACCURACY_M,
        laser_target=laser,
        laser_range_m=field("LRFTargetDistance") if laser else None,
    )


def _camera_angles(fields: Mapping[str, str], make: str) -> tuple[float | None, float | None, float]:
    for maker in makers.MAKERS:
        if maker.make not in make.lower() or not any(name in fields for name in maker.camera):
            continue
        yaw, pitch, roll = believed_angles(*(_number(fields.get(name)) for name in maker.camera))
        # A Teal 2's camera only tilts, and gives its angles from the nose. One that turns cannot be such.
        if maker.airframe and yaw is not None and abs(wrapped_deg(yaw)) < _ALONG_THE_NOSE_DEG:
            heading, nose_up, bank = (_number(fields.get(name)) for name in maker.airframe)
            yaw = None if heading is None else wrapped_deg(yaw + heading)
            pitch, roll = None if pitch is None else pitch + (nose_up or 0), roll + (bank or 0)
        return yaw, None if pitch is None else pitch - maker.level_pitch_deg, roll
    return None, None, 0.0


def _focal_length(shot: Directory, field_of_view_deg: float | None) -> float | None:
    if field_of_view_deg and 0.1 < field_of_view_deg < 170:
        return 0.5 / math.tan(math.radians(field_of_view_deg / 2))
    lens_mm = _number(shot.get(Base.FocalLengthIn35mmFilm)) or 0
    lens_mm *= max(1, _number(shot.get(Base.DigitalZoomRatio)) or 1)
    return focal_length_of(lens_mm) if lens_mm > 0 else None


def _degrees(parts: object, hemisphere: object) -> float | None:
    numbers = [_number(part) for part in parts] if isinstance(parts, tuple) else [None]
    sign = {"N": 1, "E": 1, "S": -1, "W": -1}.get(str(hemisphere)[:1].upper()) if hemisphere else None
    if not sign or None in numbers:
        return None
    return sign * sum((number or 0) / 60.0**place for place, number in enumerate(numbers[:3]))


def _number(value: Any) -> float | None:
    """XMP writes a rational as `382/10`."""
    try:
        above, slash, below = value.partition("/") if isinstance(value, str) else (value, "", "")
        number = float(above) / (float(below) if slash else 1)
    except (TypeError, ValueError, ZeroDivisionError):
        return None
    return number if math.isfinite(number) and abs(number) < 1e6 else None
