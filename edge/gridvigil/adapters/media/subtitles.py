"""The aircraft's poses from the subtitles that DJI and Autel record beside or inside a video."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from gridvigil.adapters.media.photo_tags import read_clock
from gridvigil.core.errors import UnreadableError
from gridvigil.core.geodesy import Position, metres_per_degree
from gridvigil.core.pose import Pose, PoseLog, believed_angles, focal_length_of

MAX_FILE_BYTES = 200 << 20
_SUFFIXES = (".SRT", ".srt", ".Srt", ".ASS", ".ass", ".Ass")
_USUAL_LENS_MM = 24.0
"""Aircraft that name no focal length have one fixed wide lens."""
_MIN_STEP_S = 0.09
_NUMBER = r"[-+]?\d{1,9}(?:\.\d{1,20})?"
_TIMING = re.compile(r"\b(\d{1,3}):(\d\d):(\d\d)[,.](\d{1,3})\s{0,9}-->")
_FIELD = re.compile(rf"(?<![\w.])([a-z_]{{1,12}})(?:\s{{0,9}}:\s{{0,9}}|\s)({_NUMBER})", re.IGNORECASE)
_TRIPLE = rf"\s?\(\s*({_NUMBER})°?\s*,\s*({_NUMBER})°?\s*,\s*({_NUMBER})"
_GPS = re.compile(rf"\b(?:GPS|RTK){_TRIPLE}(M?)", re.IGNORECASE)
# Autel names the hemisphere, with a sign or without. One firmware repeats the sign after the point.
_AUTEL_DEGREES = r"\s?:\s?-?(\d{1,3})\.-?(\d{1,20})\s?,\s?"
_AUTEL_GPS = re.compile(rf"\bGPS\s?\(([EW]){_AUTEL_DEGREES}([NS]){_AUTEL_DEGREES}({_NUMBER})\s?(m?)")
_DIALOGUE = re.compile(r"Dialogue:[^,\r\n]{0,20},\s?(\d{1,3}):(\d\d):(\d\d)\.(\d{1,3}),")
_GIMBAL = re.compile(rf"G\.PRY{_TRIPLE}", re.IGNORECASE)


def subtitles_beside(video: Path) -> Path | None:
    return next(filter(Path.is_file, map(video.with_suffix, _SUFFIXES)), None)


def read_subtitles(path: Path) -> PoseLog:
    """Raises UnreadableError, naming the cause, if they give no position."""
    from gridvigil.adapters.media.text_files import decode_text  # slow to load, and photos do not need it

    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UnreadableError(f"the subtitles are larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
        return parse_cues(_cues(decode_text(path.read_bytes()).text))
    except OSError as error:
        raise UnreadableError(f"the subtitles cannot be read: {error.strerror}") from error


def parse_cues(cues: Iterable[tuple[float, str]]) -> PoseLog:
    """Each cue is its start in seconds and its text."""
    timed: list[tuple[float, Pose]] = []
    zero_s: float | None = None
    known_format = False
    for start_s, text in cues:
        if timed and 0 <= start_s - timed[-1][0] < _MIN_STEP_S:
            continue
        text = text.replace("\\N", "\n")  # a line break in .ASS
        fields = {key.lower(): value for key, value in _FIELD.findall(text)}
        known_format = known_format or bool({"iso", "latitude"} & fields.keys() or _GPS.search(text))
        if zero_s is None and (clock := read_clock(text)):
            zero_s = clock.timestamp() - start_s
        if pose := _pose(text, fields, start_s + (zero_s or 0)):
            timed.append((start_s, pose))
    if not timed:
        raise UnreadableError(
            "the subtitles " + ("hold no position" if known_format else "are in an unknown format")
        )
    return PoseLog(timed)


def _cues(text: str) -> Iterator[tuple[float, str]]:
    timings = [*(_DIALOGUE if _DIALOGUE.search(text) else _TIMING).finditer(text), None]
    for timing, following in pairwise(timings):
        if timing:
            hours, minutes, seconds, fraction = timing.groups()
            start_s = 3600 * int(hours) + 60 * int(minutes) + float(f"{seconds}.{fraction}")
            yield start_s, text[timing.end() : following.start() if following else None]
    if len(timings) == 1:  # some aircraft write only the time of day
        blocks = re.split(r"(?=\b\d{4}[-.]\d\d?[-.]\d\d? )", text)
        clocked = [(clock, block) for block in blocks if (clock := read_clock(block))]
        yield from (((clock - clocked[0][0]).total_seconds(), block) for clock, block in clocked)


def _pose(text: str, fields: dict[str, str], time_s: float) -> Pose | None:
    def number(*keys: str) -> float | None:
        return next((float(fields[key]) for key in keys if key in fields), None)

    latitude, longitude = fields.get("latitude"), fields.get("longitude") or fields.get("longtitude")
    altitude_m, height_m = number("abs_alt"), number("rel_alt", "barometer", "reh", "hb", "h")
    if "altitude" in fields and height_m is None:
        if "framecnt" in fields:  # a Mavic 2, which counts it from sea level
            altitude_m = number("altitude")
        else:
            height_m = number("altitude")
    if gps := _AUTEL_GPS.search(text):
        longitude = f"{'-' * (gps[1] == 'W')}{gps[2]}.{gps[3]}"
        latitude = f"{'-' * (gps[4] == 'S')}{gps[5]}.{gps[6]}"
        altitude_m = float(gps[7]) if gps[8] else None
    elif gps := _GPS.search(text):
        # After longitude and latitude comes the satellite count; after latitude and longitude, metres.
        latitude_first = abs(float(gps[1])) <= 90 and (gps[4] or abs(float(gps[2])) > 90)
        latitude, longitude = (gps[1], gps[2]) if latitude_first else (gps[2], gps[1])
    elif not re.search(r"(?i)longt?itude\s*:\s*[-+\d.]+\s*[]a-z\[]", text):
        return None  # a number that the end of the file, or a decimal comma, cut short
    if not latitude or not longitude:
        return None
    if not (aircraft := Position.fixed(float(latitude), float(longitude), altitude_m)):
        return None
    pitch, roll, yaw = number("gb_pitch"), number("gb_roll"), number("gb_yaw")
    if gimbal := _GIMBAL.search(text):
        pitch, roll, yaw = map(float, gimbal.groups())
    yaw, pitch, roll = believed_angles(yaw, pitch, roll)
    # Older aircraft write these two as whole numbers: tenths of a millimetre, and ten-thousandths.
    lens_mm = (number("focal_len") or 0) / (1 if "." in fields.get("focal_len", "") else 10)
    zoom = number("dzoom_ratio", "dzoom") or 1
    decimals = max(len(degrees.partition(".")[2]) for degrees in (latitude, longitude))
    return Pose(
        aircraft,
        height_m=height_m,
        yaw_deg=yaw,
        pitch_deg=pitch,
        roll_deg=roll,
        focal_length=focal_length_of(max(lens_mm, 0) or _USUAL_LENS_MM)
        * max(1, zoom / 10_000 if zoom >= 1000 else zoom),
        time_s=time_s,
        rounding_m=metres_per_degree(0)[1] / 10**decimals,
    )
