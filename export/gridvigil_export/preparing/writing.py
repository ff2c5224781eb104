"""Writes a set as the tasks read it: COCO files that point at the photos, or class folders of crops."""

import json
import os
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from gridvigil.adapters.inference.bundles import file_sha256
from gridvigil.adapters.media.photos import encode_jpeg, read_photo
from gridvigil.vision.resizing import crop
from gridvigil_export.preparing.checking import Sample
from gridvigil_export.preparing.kinds import SPLITS, Kind
from gridvigil_export.preparing.record import RECORD_FILE, Record
from gridvigil_export.progress import track

_CROP_QUALITY = 97


@dataclass(frozen=True)
class Placed:
    sample: Sample
    group: str
    split: str


def write_set(folder: Path, kind: Kind, placed: Sequence[Placed], former_splits: Mapping[str, str]) -> None:
    """The old set stays until the new one is whole."""
    folder = folder.resolve()
    draft = folder.with_name(f".{folder.name}.partial")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    for split in (split for split in SPLITS if any(each.split == split for each in placed)):
        own = [each for each in placed if each.split == split]
        if kind.boxed:
            (draft / f"{split}.json").write_text(json.dumps(_coco(folder, kind, own)) + "\n", "utf-8")
        else:
            _write_crops(draft / split, own)
    files = {f.relative_to(draft).as_posix(): file_sha256(f) for f in sorted(draft.rglob("*")) if f.is_file()}
    splits = {**former_splits, **{each.sample.picture.sha256: each.split for each in placed}}
    (draft / RECORD_FILE).write_text(Record(files=files, splits=splits).model_dump_json(indent=1), "utf-8")
    if folder.exists():
        shutil.rmtree(folder)
    draft.rename(folder)


def _coco(folder: Path, kind: Kind, placed: Sequence[Placed]) -> dict[str, Any]:
    ids = {name: index for index, name in enumerate(kind.classes, 1)}
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    for image_id, each in enumerate(placed, 1):
        picture = each.sample.picture
        name = Path(os.path.relpath(picture.path, folder)).as_posix()
        size = {"width": picture.width, "height": picture.height}
        images.append({"id": image_id, "file_name": name, **size, "group": each.group})
        for mark in each.sample.marks:
            x0, y0, x1, y1 = mark.box
            for label in kind.classes if mark.ignored else [mark.label]:
                annotations.append(
                    {"id": len(annotations) + 1, "image_id": image_id, "category_id": ids[label]}
                    | {"bbox": [x0, y0, round(x1 - x0, 1), round(y1 - y0, 1)], "iscrowd": int(mark.ignored)}
                    | {"area": round((x1 - x0) * (y1 - y0), 1)}
                    | ({"defect": mark.defect} if mark.defect else {})
                )
    categories = [{"id": index, "name": name} for name, index in ids.items()]
    return {"images": images, "annotations": annotations, "categories": categories}


def _write_crops(folder: Path, placed: Sequence[Placed]) -> None:
    for number, each in enumerate(track(placed, f"Writing {folder.name}")):
        path = each.sample.picture.path
        pixels = read_photo(path).pixels()
        for index, mark in enumerate(each.sample.marks):
            (folder / mark.label).mkdir(parents=True, exist_ok=True)
            # The tasks take what stands before the first underscore as the view.
            target = folder / mark.label / f"{each.group}_{number}-{index}_{path.stem[:60]}.jpg"
            target.write_bytes(encode_jpeg(np.ascontiguousarray(crop(pixels, mark.box)), _CROP_QUALITY))
