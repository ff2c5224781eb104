"""Where the aircraft was and where its camera pointed."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Gimbal:
    yaw_deg: float | None
    """Clockwise from north, 0 to 360. None where it is known only from the nose, and the heading is not."""
    pitch_deg: float
    """Negative is down."""
    roll_deg: float = 0.0


@dataclass(frozen=True, slots=True)
class VehiclePose:
    latitude_deg: float
    longitude_deg: float
    altitude_m: float
    """Above mean sea level."""
    height_m: float
    """Above home, not above the ground below."""
    heading_deg: float | None = None
    gimbal: Gimbal | None = None
    speed_m_s: float = 0.0
    utc_s: float | None = None
    """Unix time by the autopilot's clock."""


@dataclass(frozen=True, slots=True)
class Shot:
    """A photo that the autopilot or its camera reported."""

    index: int
    taken_s: float
    pose: VehiclePose | None
    file_name: str | None = None


def between_deg(start_deg: float, end_deg: float, share: float) -> float:
    """The short way round, 0 to 360."""
    return (start_deg + share * ((end_deg - start_deg + 180) % 360 - 180)) % 360
