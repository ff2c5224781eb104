"""Writes reviewed pictures as COCO labels."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from gridvigil.adapters.media.photos import encode_jpeg, read_pages
from gridvigil.core.errors import ConfigurationError, UnreadableError
from gridvigil.core.findings import Box
from gridvigil.core.sightings import short_id
from gridvigil.vision.detections import areas, clipped
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import crop
from gridvigil_export.learning.looks import LOOKS
from gridvigil_export.learning.reviews import CLASSES, ReviewedPicture
from gridvigil_export.preparing.labels import LabelledPhoto, Mark, boxes_of
from gridvigil_export.progress import track

_CONTEXT, _MIN_SIDE_PX, _QUALITY = 2.2, 96, 95
"""Wide enough for the second look's close-up, and well inside what the reviewer was shown."""
_WHOLLY = 0.95


def write_labels(path: Path, pictures: Sequence[ReviewedPicture], check: str) -> list[LabelledPhoto]:
    """A photo that was not fully checked may hold a missed defect: it gives cuts around its verdicts."""
    images: list[dict[str, object]] = []
    annotations: list[dict[str, object]] = []
    labelled = []
    try:
        (cuts := path.parent.resolve() / "cuts").mkdir(parents=True, exist_ok=True)
        for picture in track(pictures, "Cutting pictures"):
            for photo, (width, height) in _parts(picture, check, cuts):
                labelled.append(photo)
                name = photo.path.relative_to(cuts.parent) if photo.path.parent == cuts else photo.path
                images.append(
                    {
                        "id": len(labelled),
                        "file_name": str(name),
                        "width": width,
                        "height": height,
                        "group": photo.group,
                    }
                )
                for mark in photo.marks:
                    annotations.append(
                        {"id": len(annotations) + 1, "image_id": len(labelled)} | _annotation(mark, check)
                    )
        categories = [{"id": id, "name": name} for id, name in enumerate(CLASSES[check], 1)]
        path.write_text(json.dumps({"images": images, "annotations": annotations, "categories": categories}))
    except (OSError, UnreadableError) as error:
        raise ConfigurationError(f"cannot write {path}: {error}") from error
    return labelled


def _annotation(mark: Mark, check: str) -> dict[str, object]:
    x0, y0, x1, y1 = mark.box
    return {
        "category_id": CLASSES[check].index(mark.label) + 1,
        "bbox": [round(value, 1) for value in (x0, y0, x1 - x0, y1 - y0)],
        "area": round((x1 - x0) * (y1 - y0), 1),
        "iscrowd": int(mark.ignored),
    } | ({"defect": mark.defect} if mark.defect else {})


def _parts(
    picture: ReviewedPicture, check: str, folder: Path
) -> Iterator[tuple[LabelledPhoto, tuple[int, int]]]:
    pages = read_pages(picture.path)
    photo = pages[picture.page - 1]
    if picture.is_whole and len(pages) == 1:
        yield LabelledPhoto(picture.path.resolve(), picture.marks, picture.group), (photo.width, photo.height)
        return
    # At the scale at which the check searches this photo, since a small cut would be searched unreduced.
    reduction = 1 if picture.is_whole else LOOKS[check].working_reduction(photo.width, photo.height)
    whole = (0, 0, photo.width, photo.height)
    for window in [whole] if picture.is_whole else [_around(box, photo, reduction) for box in picture.judged]:
        x0, y0, x1, y1 = (round(edge / reduction) for edge in window)
        pixels = np.ascontiguousarray(crop(photo.pixels(reduction), (x0, y0, x1, y1)))
        (path := folder / f"cut-{short_id(picture.id, window, reduction)}.jpg").write_bytes(
            encode_jpeg(pixels, _QUALITY)
        )
        size = pixels.shape[1], pixels.shape[0]
        yield (
            LabelledPhoto(
                path, tuple(_moved(picture.marks, (x0, y0), reduction, size, check)), picture.group
            ),
            size,
        )


def _around(box: Box, photo: Photo, reduction: int) -> Box:
    x0, y0, x1, y1 = box
    x, y, half = (
        (x0 + x1) / 2,
        (y0 + y1) / 2,
        max(_CONTEXT * max(x1 - x0, y1 - y0), _MIN_SIDE_PX * reduction) / 2,
    )
    return max(0, x - half), max(0, y - half), min(photo.width, x + half), min(photo.height, y + half)


def _moved(
    marks: Sequence[Mark], corner: tuple[int, int], reduction: int, size: tuple[int, int], check: str
) -> Iterator[Mark]:
    """A neighbour that the cut runs through is neither wanted nor wrong."""
    boxes = boxes_of(tuple(marks)) / np.float32(reduction) - np.array(corner * 2, np.float32)
    inside = clipped(boxes, *size)
    for mark, box, share in zip(marks, inside.tolist(), areas(inside) / areas(boxes), strict=True):
        if share >= _WHOLLY or (share > 0 and mark.ignored):
            yield replace(mark, box=tuple(box))
        elif share > 0:
            yield from (Mark(tuple(box), label, ignored=True) for label in CLASSES[check])
