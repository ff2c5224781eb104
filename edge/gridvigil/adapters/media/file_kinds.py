"""What becomes of a file on a card or in a watched folder, as far as its name tells."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gridvigil.adapters.media.makers import THERMAL_FILE_STEM


def _suffixes(names: str) -> frozenset[str]:
    return frozenset(f".{name}" for name in names.split())


PHOTO_SUFFIXES = _suffixes("jpg jpeg jpe jfif mpo png bmp tif tiff webp heic heif hif avif gif jp2")
RAW_SUFFIXES = _suffixes("dng arw cr2 cr3 nef nrw orf pef raf rw2 srw iiq 3fr")
VIDEO_SUFFIXES = _suffixes("mp4 m4v mov 3gp mkv avi ts mts m2ts webm flv mpg mpeg h264 h265 264 265 hevc")
_UNREAD_PHOTO_SUFFIXES = _suffixes("jxl psd exr gpr insp x3f crw")
_UNREAD_VIDEO_SUFFIXES = _suffixes("wmv asf mxf dav insv osv 360 braw r3d mjpg mjpeg")
THERMAL = "a thermal picture: the models know visible light only"
_COMPANIONS = {
    ".srt": "subtitles, which are read with the video of the same name",
    ".ass": "subtitles, which are read with the video of the same name",
    ".lrf": "a video's low-resolution copy",
    ".lrv": "a video's low-resolution copy",
    ".thm": "a thumbnail",
    ".scr": "a thumbnail",
}


@dataclass(frozen=True, slots=True)
class FileKind:
    kind: Literal["photo", "video", "skipped", "error"]
    reason: str | None = None


def is_footage(name: str) -> bool:
    """Whether it is named as a picture or a video, in a format that can be read or not."""
    suffix = name[name.rfind(".") :].lower()
    return any(suffix in each for each in (PHOTO_SUFFIXES, RAW_SUFFIXES, VIDEO_SUFFIXES)) or bool(
        unread_reason(suffix)
    )


def unread_reason(suffix: str) -> str | None:
    if suffix in _UNREAD_PHOTO_SUFFIXES:
        return f"{suffix} pictures cannot be read, so it is not checked: export it as JPEG"
    if suffix in _UNREAD_VIDEO_SUFFIXES:
        return f"{suffix} videos cannot be read, so it is not checked: export it as MP4"
    return None


def kind_of(path: Path, named: bool = False) -> FileKind:
    """A raw file that the user `named` is checked whatever lies beside it. Raises OSError."""
    suffix = path.suffix.lower()
    if path.name.startswith("._"):
        return FileKind("skipped", "macOS's notes on another file, not a picture")
    if suffix in _COMPANIONS:
        return FileKind("skipped", _COMPANIONS[suffix])
    if THERMAL_FILE_STEM.fullmatch(path.stem):
        return FileKind("skipped", THERMAL)
    if not named and (twin := _developed_twin(path)):
        return FileKind("skipped", f"the raw file of {twin.name}, which is checked in its place")
    if reason := unread_reason(suffix):
        return FileKind("error", reason)
    if suffix in VIDEO_SUFFIXES:
        return FileKind("video")
    if suffix not in PHOTO_SUFFIXES | RAW_SUFFIXES:
        with path.open("rb") as opened:
            if not opened.read(4).startswith((b"\xff\xd8\xff", b"\x89PNG")):
                return FileKind("skipped", "not a picture or a video")
    return FileKind("photo")


def _developed_twin(path: Path) -> Path | None:
    """The JPEG that the camera saved with a raw file. Checking both would count each defect twice."""
    if path.suffix.lower() not in RAW_SUFFIXES:
        return None
    return next(filter(Path.is_file, map(path.with_suffix, (".JPG", ".jpg", ".JPEG", ".jpeg"))), None)
