"""Labelled photos, whatever format they were read from."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from gridvigil.adapters.media.photos import PHOTO_SUFFIXES
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.findings import Box
from gridvigil.core.model import Floats
from gridvigil_export.preparing.formats.coco import read_coco_entries
from gridvigil_export.recipe import causes


@dataclass(frozen=True)
class Mark:
    box: Box
    label: str
    defect: str | None = None
    ignored: bool = False
    """Cut, hidden or too small: neither wanted nor wrong."""


@dataclass(frozen=True)
class LabelledPhoto:
    path: Path
    marks: tuple[Mark, ...]
    group: str


def boxes_of(marks: "list[Mark] | tuple[Mark, ...]") -> Floats:
    return np.array([mark.box for mark in marks], np.float32).reshape(-1, 4)


def read_coco(path: Path, photos: Path | None = None) -> list[LabelledPhoto]:
    """File names start at `photos`, or beside the JSON."""
    _require(path)
    try:
        entries = read_coco_entries(path, json.loads(path.read_bytes()))
    except (OSError, RecursionError, ValueError) as error:
        raise ConfigurationError(f"{path}: {causes(error)}") from error
    return [
        LabelledPhoto(
            (photos or path.parent) / entry.photo_name,
            tuple(Mark(s.box, s.label.strip().lower(), s.defect, s.ignored) for s in entry.shapes if s.box),
            entry.group or entry.photo_name,
        )
        for entry in entries
    ]


def read_class_folders(folder: Path, classes: Collection[str]) -> list[tuple[Path, str]]:
    """Each picture under `folder/<class>/`, with its class. A class may be absent."""
    _require(folder)
    pictures = [
        (path, path.parent.name.lower())
        for path in sorted(folder.glob("[!.]*/[!.]*"))
        if path.suffix.lower() in PHOTO_SUFFIXES
    ]
    if strangers := {label for _, label in pictures} - set(classes):
        raise ConfigurationError(f"{folder}: the classes are {', '.join(classes)}, not {sorted(strangers)}")
    return pictures


def _require(path: Path) -> None:
    if not path.exists():
        raise ConfigurationError(f"{path} is missing: `gridvigil-export prepare` makes it from your labels")
