"""Reads each photo once, for all that checking and grouping need to know of it."""

import math
from dataclasses import dataclass
from pathlib import Path

from gridvigil.adapters.inference.bundles import file_sha256
from gridvigil.adapters.media.photos import read_photo
from gridvigil.core.findings import Box
from gridvigil.core.geodesy import Position
from gridvigil_export.preparing.likeness import Appearance, look_of

# EXIF orientation: whether the stored picture is transposed, then mirrored in x, and in y.
_TURNS = {
    2: (False, True, False),
    3: (False, True, True),
    4: (False, False, True),
    5: (True, False, False),
    6: (True, True, False),
    7: (True, True, True),
    8: (True, False, True),
}
_EARTH_RADIUS_M = 6_371_000


@dataclass(frozen=True)
class Picture:
    path: Path
    sha256: str
    width: int
    height: int
    """Upright."""
    turn: tuple[bool, bool, bool] | None
    position_m: tuple[float, float, float] | None
    """From the centre of the Earth."""
    look: Appearance

    def upright(self, fractions: Box) -> Box:
        """Where a box on the stored picture lies once the picture has been turned."""
        transposed, mirror_x, mirror_y = self.turn or (False, False, False)
        x0, y0, x1, y1 = fractions
        x0, y0, x1, y1 = (y0, x0, y1, x1) if transposed else (x0, y0, x1, y1)
        x0, x1 = (1 - x1, 1 - x0) if mirror_x else (x0, x1)
        y0, y1 = (1 - y1, 1 - y0) if mirror_y else (y0, y1)
        return x0, y0, x1, y1


def read_picture(path: Path) -> Picture:
    """Raises UnreadableError for any photo that training could not decode."""
    photo = read_photo(path)
    look, turn, pose = look_of(photo), _TURNS.get(photo.tags.orientation), photo.tags.pose
    position_m = _from_earths_centre_m(pose.aircraft) if pose else None
    return Picture(path, file_sha256(path), photo.width, photo.height, turn, position_m, look)


def _from_earths_centre_m(position: Position) -> tuple[float, float, float]:
    latitude, longitude = math.radians(position.latitude), math.radians(position.longitude)
    ring_m = _EARTH_RADIUS_M * math.cos(latitude)
    return ring_m * math.cos(longitude), ring_m * math.sin(longitude), _EARTH_RADIUS_M * math.sin(latitude)
