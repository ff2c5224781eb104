"""Collects a detector's mistakes on whole training photos, to train on them next."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from filelock import FileLock

from gridvigil.core.model import Floats
from gridvigil.vision.detections import Detections, coverage
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import resize
from gridvigil_export.preparing.labels import boxes_of
from gridvigil_export.progress import track
from gridvigil_export.tasks.detection.bank import BankedPhoto
from gridvigil_export.tasks.detection.sampling import Sampler

_PER_PHOTO = 25


class Miner:
    """Keeps a sampler supplied with the mistakes of every turn so far."""

    def __init__(self, sampler: Sampler, propose: Callable[[Photo], Detections], folder: Path) -> None:
        self._sampler, self._propose, self._folder = sampler, propose, folder
        self._turns: list[Floats] = []

    def mine_until(self, last_turn: int) -> None:
        while (turn := len(self._turns) + 1) <= last_turn:
            cache = self._folder / f"mistakes-{turn}.npy"
            self._turns.append(mine(self._sampler.photos, self._propose, cache, turn))
            self._sampler.mistakes = np.concatenate(self._turns)


def mine(
    photos: Sequence[BankedPhoto], propose: Callable[[Photo], Detections], cache: Path, turn: int
) -> Floats:
    """[count, 6]: photo index, score and box of each proposal that touches no labelled object.

    Each `turn` shows the photos at another size and mirrored, so that it finds mistakes not yet learnt.
    """
    with FileLock(f"{cache}.lock"):  # under torchrun, one process mines and the others read
        if not cache.exists():
            np.save(cache, _mistakes(photos, propose, turn))
        return np.asarray(np.load(cache))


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
