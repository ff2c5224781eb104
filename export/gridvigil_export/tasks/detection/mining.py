"""Collects a detector's mistakes on whole training photos, to train on them next."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from gridvigil.core.model import Floats
from gridvigil.vision.detections import Detections, coverage
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import resize
from gridvigil_export.disk_cache import cached_array
from gridvigil_export.preparing.labels import boxes_of
from gridvigil_export.progress import track
from gridvigil_export.tasks.detection.bank import BankedPhoto
from gridvigil_export.tasks.detection.sampling import Sampler

_PER_PHOTO = 25


def mine(sampler: Sampler, propose: Callable[[Photo], Detections], folder: Path, turn: int) -> None:
    """Adds to the sampler's mistakes each proposal that touches no labelled object.

    Each `turn` shows the photos at another size and mirrored, so that it finds mistakes not yet learnt.
    """
    found = cached_array(folder / f"mistakes-{turn}.npy", partial(_mistakes, sampler.photos, propose, turn))
    sampler.mistakes = np.concatenate([sampler.mistakes, found])


def _mistakes(photos: Sequence[BankedPhoto], propose: Callable[[Photo], Detections], turn: int) -> Floats:
    rows = []
    random = np.random.default_rng(turn)
    for index, banked in enumerate(track(photos, "Mining mistakes")):
        pixels = banked.level(0)
        # Under the size at which the check would halve it again.
        zoom = min(random.uniform(0.6, 1.2), 2590 / max(pixels.shape))
        shown = resize(pixels, (round(pixels.shape[1] * zoom), round(pixels.shape[0] * zoom)))
        found = propose(Photo.of(np.ascontiguousarray(shown[:, ::-1]) if turn % 2 else shown))
        boxes = found.boxes * np.float32(banked.width / shown.shape[1])
        if turn % 2:
            boxes[:, [0, 2]] = banked.width - boxes[:, [2, 0]]
        labelled = boxes_of(banked.labels.marks)
        touching = np.maximum(coverage(boxes, labelled), coverage(labelled, boxes).T).max(1, initial=0) > 0.25
        rows.append(
            np.column_stack([np.full(len(found), index), found.scores, boxes])[~touching][:_PER_PHOTO]
        )
    return np.concatenate(rows).astype(np.float32)
