"""The pictures that an inspection leaves behind, cut while each photo is still in memory."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import cv2
import numpy as np
from numpy.typing import NDArray

from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.findings import Box
from gridvigil.core.model import Pixels
from gridvigil.core.sightings import Track, short_id
from gridvigil.lines.backdrop import thumbnail
from gridvigil.lines.tracking import CheckedPicture
from gridvigil.vision.annotation import annotate
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import crop, resize

PictureKind = Literal["close", "whole", "heat", "frame"]
_CLOSE_PX, _WHOLE_PX = (480, 360), 720
_CONTEXT, _MIN_WINDOW_PX = 3.0, 200
_RED = (50, 50, 255)
_DRAWN_ON = b"\xff\xfe\x00\x17drawn on by gridvigil"
"""A JPEG comment. It follows the JFIF header, which must come first."""
_JFIF_BYTES = 20


def picture_name(track_id: str, kind: PictureKind) -> str:
    """Relative to the report's folder."""
    return f"pictures/{track_id}-{kind}.jpg"


def is_drawn_on(path: Path) -> bool:
    """Such a picture shows a defect that its original shows too."""
    with path.open("rb") as file:
        return file.read(_JFIF_BYTES + len(_DRAWN_ON)).endswith(_DRAWN_ON)


@dataclass(frozen=True)
class Gallery:
    report: Path | None = None
    annotated: Path | None = None
    heat_map: Callable[[Photo, Box], Pixels] | None = None
    """For nests."""

    def keep_defect(self, track: Track, look: CheckedPicture, is_frame: bool = False) -> None:
        if not self.report:
            return
        finding, photo = track.best.finding, look.photo
        whole = thumbnail(photo, _WHOLE_PX).copy()
        _outline(whole, np.multiply(finding.box, whole.shape[1] / photo.width))
        views: dict[PictureKind, Pixels] = {"close": close_up(photo, finding.box), "whole": whole}
        if self.heat_map and finding.check == "nest":
            views["heat"] = self.heat_map(photo, finding.box)
        for view, pixels in views.items():
            _write(self.report / picture_name(track.id, view), _marked(encode_jpeg(pixels, 82)))
        if is_frame:  # to train on, as a photo's own file is
            _write(self.report / picture_name(track.id, "frame"), encode_jpeg(photo.pixels(), 92))

    def annotate(self, path: Path, look: CheckedPicture, is_frame: bool = False) -> None:
        if self.annotated:
            # Cards repeat names from folder to folder, and an input must never be written over.
            stem = os.fsencode(path.stem)[:120].decode(errors="ignore")
            moment = f"-{look.video_s:07.2f}s" if is_frame else ""
            name = f"{stem}-{short_id(path.resolve())}{moment}.jpg"
            _write(self.annotated / name, _marked(encode_jpeg(annotate(look.photo, look.findings))))

    def holds(self, track: Track) -> bool:
        return not self.report or not track.path or (self.report / picture_name(track.id, "close")).is_file()


def close_up_region(box: Box, size: tuple[int, int]) -> Box:
    """The part of a picture of that size that a box's close-up shows."""
    x0, y0, x1, y1 = box
    wanted = max(_CONTEXT * max(x1 - x0, y1 - y0), _MIN_WINDOW_PX)
    width, height = min(wanted, size[0]), min(wanted * _CLOSE_PX[1] / _CLOSE_PX[0], size[1])
    left = min(max((x0 + x1 - width) / 2, 0), size[0] - width)
    top = min(max((y0 + y1 - height) / 2, 0), size[1] - height)
    return left, top, left + width, top + height


def close_up(photo: Photo, box: Box) -> Pixels:
    region = np.array(close_up_region(box, (photo.width, photo.height)))
    corner, window = region[:2], region[2:] - region[:2]
    reduction = 2 if window[0] >= 1.5 * _CLOSE_PX[0] else 1
    zoom = min(_CLOSE_PX / window)
    x0, y0, x1, y1 = region / reduction
    size = max(1, round(window[0] * zoom)), max(1, round(window[1] * zoom))
    pixels = resize(crop(photo.pixels(reduction), (x0, y0, x1, y1)), size).copy()
    _outline(pixels, (box - np.tile(corner, 2)) * zoom)
    return pixels


def _outline(pixels: Pixels, box: NDArray[np.float64]) -> None:
    x0, y0, x1, y1 = (round(edge) for edge in box)
    cv2.rectangle(pixels, (x0 - 7, y0 - 7), (x1 + 7, y1 + 7), _RED, 2)


def _marked(jpeg: bytes) -> bytes:
    return jpeg[:_JFIF_BYTES] + _DRAWN_ON + jpeg[_JFIF_BYTES:]


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise ConfigurationError(f"cannot write {path}: {error.strerror}") from error
