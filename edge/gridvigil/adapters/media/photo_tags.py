"""What EXIF and DJI's XMP say about a photo. Any of it may be absent, empty or broken."""

import math
import re
import struct
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from gridvigil.core.geodesy import Position
from gridvigil.core.pose import GNSS_ACCURACY_M, RTK_ACCURACY_M, Pose, focal_length_of

# DJI writes attributes; a photo editor may save them again as elements.
_XMP_FIELD = re.compile(rb"""drone-dji:(\w{1,40})\s*(?:=\s*["']|>)([^"'<]{0,80})""")
_CLOCK = re.compile(r"(\d{4})[-:./](\d\d?)[-:./](\d\d?)[ T](\d\d?):(\d\d):(\d\d)")
_RTK_FIXED = "50"
_WIDEST_THERMAL_PX = 1280
_LEAST_RADIOMETRY_BYTES = 100_000
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.(Tiff|Jpeg)ImagePlugin")  # broken tags


@dataclass(frozen=True, slots=True)
class Tags:
    orientation: int = 1
    thermal: bool = False
    taken: str | None = None
    """By the camera's clock, which names no time zone."""
    pose: Pose | None = None


def read_tags(image: Image.Image) -> Tags:
    xmp = image.info.get("xmp") or b""
    dji = {key.decode(): value.decode(errors="replace") for key, value in _XMP_FIELD.findall(xmp)}
    main, shot, gps = (_directory(image, directory) for directory in (None, IFD.Exif, IFD.GPSInfo))
    clock = read_clock(str(shot.get(Base.DateTimeOriginal) or main.get(Base.DateTime)))
    segments = getattr(image, "applist", [])
    radiometry_bytes = sum(len(content) for name, content in segments if name == "APP3")
    thermal = (
        dji.get("ImageSource") == "InfraredCamera"
        or b">LWIR<" in xmp
        or any(content.startswith(b"FLIR\0") for _, content in segments)
        or (
            str(main.get(Base.Make)).startswith("DJI")
            and image.width <= _WIDEST_THERMAL_PX
            and radiometry_bytes >= _LEAST_RADIOMETRY_BYTES
        )
    )
    orientation = round(_number(main.get(Base.Orientation)) or 1)
    return Tags(
        orientation,
        thermal,
        clock.replace(tzinfo=None).isoformat() if clock else None,
        _pose(dji, shot, gps, clock),
    )


def read_clock(text: str) -> datetime | None:
    """The first date and time in `text`. UTC stands in for the zone, which no camera names."""
    try:
        found = _CLOCK.search(text)
        return datetime(*map(int, found.groups()), tzinfo=UTC) if found else None  # type: ignore[arg-type, misc]
    except ValueError:
        return None


def _directory(image: Image.Image, directory: IFD | None) -> Mapping[int, Any]:
    try:
        if image.format == "PNG" and "exif" not in image.info:
            return {}  # Pillow would decode the whole picture to look for tags behind it
        return dict(image.getexif() if directory is None else image.getexif().get_ifd(directory))
    except (OSError, SyntaxError, ValueError, TypeError, OverflowError, struct.error):
        return {}


def _pose(
    dji: Mapping[str, str], shot: Mapping[int, Any], gps: Mapping[int, Any], clock: datetime | None
) -> Pose | None:
    def field(name: str) -> float | None:
        return _number(dji.get(name))

    altitude_m = field("AbsoluteAltitude")
    if altitude_m is None and (altitude_m := _number(gps.get(GPS.GPSAltitude))) is not None:
        altitude_m *= -1 if gps.get(GPS.GPSAltitudeRef) in (1, b"\1") else 1
    longitude = field("GpsLongitude" if "GpsLongitude" in dji else "GpsLongtitude")
    aircraft = Position.fixed(field("GpsLatitude"), longitude, altitude_m) or Position.fixed(
        _degrees(gps.get(GPS.GPSLatitude), gps.get(GPS.GPSLatitudeRef)),
        _degrees(gps.get(GPS.GPSLongitude), gps.get(GPS.GPSLongitudeRef)),
        altitude_m,
    )
    if not aircraft or dji.get("GpsStatus") == "Invalid" or gps.get(GPS.GPSStatus) == "V":
        return None
    laser = None
    if dji.get("LRFStatus") == "Normal":
        laser = Position.fixed(field("LRFTargetLat"), field("LRFTargetLon"), field("LRFTargetAbsAlt"))
    lens_mm = _number(shot.get(Base.FocalLengthIn35mmFilm)) or 0
    lens_mm *= max(1, _number(shot.get(Base.DigitalZoomRatio)) or 1)
    return Pose(
        aircraft,
        height_m=field("RelativeAltitude"),
        yaw_deg=field("GimbalYawDegree"),
        pitch_deg=field("GimbalPitchDegree"),
        roll_deg=field("GimbalRollDegree") or 0.0,
        focal_length=focal_length_of(lens_mm) if lens_mm > 0 else None,
        time_s=clock.timestamp() if clock else None,
        accuracy_m=RTK_ACCURACY_M if dji.get("RtkFlag") == _RTK_FIXED else GNSS_ACCURACY_M,
        laser_target=laser,
        laser_range_m=field("LRFTargetDistance") if laser else None,
    )


def _degrees(parts: object, hemisphere: object) -> float | None:
    numbers = [_number(part) for part in parts] if isinstance(parts, tuple) else [None]
    sign = {"N": 1, "E": 1, "S": -1, "W": -1}.get(str(hemisphere)[:1].upper()) if hemisphere else None
    if not sign or None in numbers:
        return None
    return sign * sum((number or 0) / 60.0**place for place, number in enumerate(numbers[:3]))


def _number(value: Any) -> float | None:
    try:
        number = float(value)
    except (TypeError, ValueError, ZeroDivisionError):
        return None
    return number if math.isfinite(number) and abs(number) < 1e6 else None
