"""Live picture sources behind one `Feed`: RTSP, USB device, HTTP snapshot and video file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

from gridvigil.adapters.cameras import rtsp, snapshots, video
from gridvigil.adapters.cameras.feed import Capture, Feed, Frames, Source
from gridvigil.adapters.cameras.freezing import FreezeWatch
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.site import Camera, Region

__all__ = ["Capture", "Feed", "Frames", "check_source", "open_camera", "regions_of", "source_kind"]

SourceKind = Literal["rtsp", "snapshot", "device", "video", "folder"]
_VIDEO_SUFFIXES = {".mp4", ".mov", ".mkv", ".avi", ".ts", ".webm", ".h264", ".h265"}
_SOURCES: dict[SourceKind, Callable[[Camera], Source]] = {
    "rtsp": rtsp.RtspSource,
    "snapshot": lambda camera: partial(snapshots.read_snapshots, camera),
    "device": lambda camera: partial(video.read_device, camera),
    "video": lambda camera: partial(video.play_file, camera),
}


def source_kind(camera: Camera) -> SourceKind:
    if camera.scheme:
        return "rtsp" if camera.scheme.startswith("rtsp") else "snapshot"
    path = Path(camera.source)
    if path.is_dir():
        return "folder"
    if path.is_char_device() or camera.source.startswith(("/dev/video", "/dev/v4l/")):
        return "device"
    # A folder may be absent for now, like a card that is not yet mounted.
    return "video" if path.exists() or camera.switches or path.suffix.lower() in _VIDEO_SUFFIXES else "folder"


def check_source(camera: Camera) -> None:
    """Refuse what waiting cannot mend. The message starts with the key at fault."""
    kind = source_kind(camera)
    if kind == "folder" and camera.switches:
        raise ConfigurationError("source: switches need a live picture, not a folder")
    if kind == "video":
        video.check_file(Path(camera.source))
    if camera.ca_file:
        snapshots.trust(camera)


def regions_of(camera: Camera) -> dict[str, tuple[Region, ...]]:
    """Of the switches that have been drawn."""
    return {switch.name: switch.regions for switch in camera.switches if switch.regions}


def open_camera(camera: Camera) -> Feed:
    kind = source_kind(camera)
    if kind == "folder":
        raise ConfigurationError(f"{camera.name}: a folder has no live picture")
    freezing = FreezeWatch(regions_of(camera))
    return Feed(camera.name, _SOURCES[kind](camera), 1 / camera.looks_per_s, freezing)
