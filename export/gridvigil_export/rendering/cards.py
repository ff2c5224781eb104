"""Writes pictures and poses as a DJI aircraft leaves them on its card."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from fractions import Fraction
from pathlib import Path

import av
import cv2
from PIL import Image
from PIL.ExifTags import IFD, Base

from gridvigil.core.model import Pixels
from gridvigil.core.pose import Pose, focal_length_of
from gridvigil.lines.towers import Tower

_XMP = (
    '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
    '<rdf:Description xmlns:drone-dji="http://www.dji.com/drone-dji/1.0/" {}/></rdf:RDF></x:xmpmeta>'
)


def write_photo(path: Path, pixels: Pixels, pose: Pose) -> None:
    fields = {
        "GpsLatitude": pose.aircraft.latitude,
        "GpsLongitude": pose.aircraft.longitude,
        "AbsoluteAltitude": pose.aircraft.altitude_m,
        "RelativeAltitude": pose.height_m,
        "GimbalYawDegree": pose.yaw_deg,
        "GimbalPitchDegree": pose.pitch_deg,
        "GimbalRollDegree": pose.roll_deg,
    }
    xmp = " ".join(f'drone-dji:{name}="{value:+.8f}"' for name, value in fields.items() if value is not None)
    exif = Image.Exif()
    exif[IFD.Exif] = {
        Base.DateTimeOriginal: f"{_clock(pose):%Y:%m:%d %H:%M:%S}",
        Base.FocalLengthIn35mmFilm: round(_lens_mm(pose)),
    }
    picture = Image.fromarray(cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB))
    picture.save(path, "JPEG", quality=90, exif=exif, xmp=_XMP.format(xmp).encode())


def write_video(path: Path, frames: Iterable[Pixels], frames_per_s: int, **x264: str) -> None:
    with av.open(str(path), "w") as container:
        stream = None
        for number, pixels in enumerate(frames):
            if stream is None:
                stream = container.add_stream(
                    "libx264", frames_per_s, {"preset": "superfast", "crf": "20"} | x264
                )
                stream.height, stream.width = pixels.shape[:2]
            frame = av.VideoFrame.from_ndarray(cv2.cvtColor(pixels, cv2.COLOR_BGR2YUV_I420), "yuv420p")  # type: ignore[arg-type]
            frame.pts, frame.time_base = number, Fraction(1, frames_per_s)
            container.mux(stream.encode(frame))
        if stream:
            container.mux(stream.encode())


def subtitles(poses: Sequence[Pose], frames_per_s: float) -> str:
    """As a Mavic 3 Enterprise writes them."""
    cues = []
    for number, pose in enumerate(poses):
        start, end = (
            f"{datetime.fromtimestamp(n / frames_per_s, UTC):%H:%M:%S,%f}"[:-3] for n in (number, number + 1)
        )
        clock = f"{_clock(pose):%Y-%m-%d %H:%M:%S.%f}"[:-3]
        cues.append(
            f"{number + 1}\n{start} --> {end}\nFrameCnt: {number} {clock}\n"
            f"[focal_len: {_lens_mm(pose):.2f}] [dzoom_ratio: 1.00], "
            f"[latitude: {pose.aircraft.latitude:.6f}] [longitude: {pose.aircraft.longitude:.6f}] "
            f"[rel_alt: {pose.height_m:.3f} abs_alt: {pose.aircraft.altitude_m:.3f}] "
            f"[gb_yaw: {pose.yaw_deg:.1f} gb_pitch: {pose.pitch_deg:.1f} gb_roll: {pose.roll_deg:.1f}]\n"
        )
    return "\n".join(cues)


def tower_csv(towers: Iterable[Tower]) -> str:
    rows = [
        f"{tower.name},{tower.position.latitude:.6f},{tower.position.longitude:.6f}\n" for tower in towers
    ]
    return "".join(["tower,latitude,longitude\n", *rows])


def _clock(pose: Pose) -> datetime:
    return datetime.fromtimestamp(pose.time_s or 0, UTC)


def _lens_mm(pose: Pose) -> float:
    return (pose.focal_length or 0) / focal_length_of(1)
