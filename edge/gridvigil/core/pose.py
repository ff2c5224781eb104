"""Where the camera was at the moment of exposure, and where it pointed."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace

from gridvigil.core.geodesy import Position, wrapped_deg

GNSS_ACCURACY_M = 2.0
RTK_ACCURACY_M = 0.1
_FRAME_WIDTH_MM = 34.6
"""A 4:3 picture with the diagonal of 35 mm film. Video is cut from such a sensor at full width."""


@dataclass(frozen=True, slots=True)
class Pose:
    aircraft: Position
    height_m: float | None = None
    """Above the take-off point."""
    yaw_deg: float | None = None
    """Of the camera, not the airframe: clockwise from true north."""
    pitch_deg: float | None = None
    """Of the camera: -90 is straight down."""
    roll_deg: float = 0.0
    focal_length: float | None = None
    """In lengths of the picture's longer side."""
    time_s: float | None = None
    """On any clock that the poses of one flight share."""
    accuracy_m: float = GNSS_ACCURACY_M
    """One standard deviation of the position, along each axis."""
    rounding_m: float = 0.0
    """The step to which the source rounded the position."""
    laser_target: Position | None = None
    """What the range finder hit in the middle of the picture, which need not be the defect."""
    laser_range_m: float | None = None


def focal_length_of(equivalent_mm: float) -> float:
    return equivalent_mm / _FRAME_WIDTH_MM


def believed_angles(
    yaw_deg: float | None, pitch_deg: float | None, roll_deg: float | None
) -> tuple[float | None, float | None, float]:
    """A gimbal that reports nothing is written down as three exact zeros, which would read as due north."""
    if not (yaw_deg or pitch_deg or roll_deg):
        return None, None, 0.0
    return yaw_deg, pitch_deg, roll_deg or 0.0


class PoseLog:
    """A recording's poses, by seconds from its start."""

    MAX_GAP_S = 2.5

    def __init__(self, timed: Iterable[tuple[float, Pose]]) -> None:
        self.timed = sorted(timed, key=lambda entry: entry[0])

    def at(self, video_s: float) -> Pose | None:
        index = bisect_right(self.timed, video_s, key=lambda entry: entry[0])
        around = self.timed[max(0, index - 1) : index + 1]
        if len(around) == 2 and 0 < (gap_s := around[1][0] - around[0][0]) <= self.MAX_GAP_S:
            return _between(around[0][1], around[1][1], (video_s - around[0][0]) / gap_s)
        return next((pose for at_s, pose in around if abs(at_s - video_s) <= self.MAX_GAP_S / 2), None)


def _between(first: Pose, second: Pose, share: float) -> Pose:
    def blend(start: float | None, end: float | None, angle: bool = False) -> float | None:
        if start is None or end is None:
            return None
        return start + share * (wrapped_deg(end - start) if angle else end - start)

    east_m, north_m = first.aircraft.offset_m(second.aircraft)
    aircraft = first.aircraft.moved(share * east_m, share * north_m)
    return replace(
        first if share < 0.5 else second,
        aircraft=replace(aircraft, altitude_m=blend(aircraft.altitude_m, second.aircraft.altitude_m)),
        height_m=blend(first.height_m, second.height_m),
        yaw_deg=blend(first.yaw_deg, second.yaw_deg, angle=True),
        pitch_deg=blend(first.pitch_deg, second.pitch_deg),
        time_s=blend(first.time_s, second.time_s),
    )
