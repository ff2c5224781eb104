"""Real crops of single poles: switches/SPLIT/POSITION/VIEW_ANYTHING.jpg."""

from dataclasses import dataclass
from pathlib import Path
from typing import cast

import cv2

from gridvigil.adapters.media.photos import read_photo
from gridvigil.core.errors import ConfigurationError, UnreadableError
from gridvigil.core.model import Pixels
from gridvigil.switches.reading.check import CLASSES
from gridvigil.switches.reading.pole_crops import is_tall
from gridvigil_export.preparing.labels import read_class_folders

ENDS = ("closed", "open")


@dataclass(frozen=True)
class Crop:
    pixels: Pixels
    label: str
    view: str
    """Crops of one view look alike, so they are not independent evidence."""


def flat(pixels: Pixels) -> Pixels:
    """A tall crop laid on its side, as the device lays it. Any other is returned itself."""
    height, width = pixels.shape[:2]
    return cast(Pixels, cv2.transpose(pixels)) if is_tall((0, 0, width, height)) else pixels


def read_pixels(path: Path, longest_px: int) -> Pixels:
    try:
        photo = read_photo(path)
        return photo.pixels(max(1, max(photo.width, photo.height) // longest_px))
    except UnreadableError as error:
        raise ConfigurationError(f"{path}: {error}") from error


def list_crops(data: Path, split: str) -> list[tuple[Path, str]]:
    folder = data / "switches" / split
    labelled = read_class_folders(folder, CLASSES)
    if not set(ENDS) <= {label for _, label in labelled}:
        raise ConfigurationError(f"{folder} must hold pictures in folders named open and closed")
    return labelled


def read_crops(data: Path, split: str) -> list[Crop]:
    return [
        Crop(read_pixels(path, 640), label, path.stem.split("_")[0])
        for path, label in list_crops(data, split)
    ]
