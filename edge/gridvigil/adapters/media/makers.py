"""What each maker of aircraft and cameras calls things. docs/formats.md names the sources."""

import re
from dataclasses import dataclass

Angles = tuple[str, str, str]
"""The XMP fields for yaw, pitch and roll, in degrees."""


@dataclass(frozen=True, slots=True)
class Maker:
    name: str
    camera: Angles
    """Yaw is clockwise from north, and pitch is up from the horizon."""
    make: str = ""
    """What the EXIF make must hold, where other makers give the same fields another meaning."""
    level_pitch_deg: float = 0.0
    airframe: Angles | None = None
    """To be added where the camera's own angles are counted from the nose."""


MAKERS = (
    Maker("DJI, newer Autel", ("GimbalYawDegree", "GimbalPitchDegree", "GimbalRollDegree")),
    Maker("Skydio", ("CameraOrientationNED/Yaw", "CameraOrientationNED/Pitch", "CameraOrientationNED/Roll")),
    Maker("Parrot", ("CameraYawDegree", "CameraPitchDegree", "CameraRollDegree")),
    Maker(
        "Teal",
        ("CameraYaw", "CameraPitch", "CameraRoll"),
        airframe=("PlatformYaw", "PlatformPitch", "PlatformRoll"),
    ),
    Maker("older Autel", ("Yaw", "Pitch", "Roll"), make="autel", level_pitch_deg=90),
)
LATITUDE = ("GpsLatitude", "Latitude")
LONGITUDE = ("GpsLongitude", "GpsLongtitude", "Longitude")

THERMAL_FIELDS = {
    "ImageSource": "infraredcamera",  # DJI
    "CameraSource": "infrared",  # Skydio
    "BandName": "lwir",  # FLIR, Parrot, MicaSense
}
THERMAL_MODEL = re.compile(
    r"\b(boson|lepton|tau ?2|vue (pro|tz)|lwir|ir\b)|^(flir|(zenmuse )?z?xt ?s?)$", re.IGNORECASE
)
"""Bare thermal cores, and the infrared half of a pair such as the Hadron."""
THERMAL_FILE_STEM = re.compile(r"DJI_[\d_]+_(T|THRM)(_.*)?|IRX_\d+", re.IGNORECASE)
"""DJI's and Autel's. A video has nothing else that tells."""
