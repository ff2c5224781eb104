"""Whether a view shows an insulator clearly, and if not, what the pilot should change."""

from collections.abc import Mapping

import cv2
import numpy as np

from gridvigil.core.findings import Finding
from gridvigil.core.model import Model, Pixels
from gridvigil.vision.dense import decode
from gridvigil.vision.detections import Detections, areas, clipped, merge, outermost
from gridvigil.vision.exposure import BLACK
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import resize

LABELS = ("none", "unclear", "clear")
REASONS = ("too far", "blurred", "dark", "cut")
VERDICTS = ("none", "clear", *REASONS)
"""The network's classes: `unclear` is the sum of its reasons."""
_MAX_INSULATORS = 32
_CELL_SCORE = 0.1


def label_for(odds: Mapping[str, float], min_unclear: float) -> str:
    return "unclear" if odds["unclear"] >= min_unclear else max(("none", "clear"), key=odds.__getitem__)


class SceneCheck:
    def __init__(self, model: Model) -> None:
        self._network, self._min_insulator = model.networks["scene"], model.thresholds["insulator"]
        self._min_unclear = model.thresholds["unclear"]

    def __call__(self, photo: Photo) -> list[Finding]:
        return [self.read(self.shrink(photo), (photo.width, photo.height))]

    def size_for(self, width: int, height: int) -> tuple[int, int]:
        """The size that `read` stretches a picture to."""
        long, short = self._network.input_size
        return (long, short) if width >= height else (short, long)

    def shrink(self, photo: Photo) -> Pixels:
        width, height = self.size_for(photo.width, photo.height)
        reduction = 1
        while photo.width >= 2 * reduction * width and photo.height >= 2 * reduction * height:
            reduction *= 2
        return resize(photo.pixels(reduction), (width, height))

    def read(self, pixels: Pixels, size: tuple[int, int]) -> Finding:
        """The one finding for a picture of `size`, given its pixels at any size."""
        return self.weigh(pixels, size)[0]

    def weigh(self, pixels: Pixels, size: tuple[int, int]) -> tuple[Finding, dict[str, float]]:
        """As `read`, with the probability of each label."""
        shown = resize(pixels, self.size_for(*size))
        share, found = self._look(shown, size)
        odds = {"none": share["none"], "unclear": sum(share[r] for r in REASONS), "clear": share["clear"]}
        label, whole = label_for(odds, self._min_unclear), (0, 0, *size)
        if label == "none" and _is_black(shown):  # "no insulator" would be a guess
            return Finding("scene", "unclear", 1.0, whole, reason="dark"), odds
        reason = max(REASONS, key=share.__getitem__) if label == "unclear" else None
        insulators = () if label == "none" else tuple(map(tuple, found.boxes.tolist()))
        return Finding("scene", label, odds[label], whole, reason=reason, insulators=insulators), odds

    def locate(self, pixels: Pixels, size: tuple[int, int]) -> Detections:
        """The insulator strings with their scores, best first."""
        return self._look(resize(pixels, self.size_for(*size)), size)[1]

    def _look(self, shown: Pixels, size: tuple[int, int]) -> tuple[dict[str, float], Detections]:
        portrait = size[0] < size[1]
        landscape = cv2.transpose(shown) if portrait else shown
        verdicts, logits, shapes = self._network.run(np.stack([landscape, cv2.flip(landscape, 1)]))
        found = merge(decode(logits[0], shapes[0], _CELL_SCORE), same_iou=0.4, limit=_MAX_INSULATORS)
        scale = np.tile(np.divide(size, self.size_for(*size)), 2)
        boxes = clipped((found.boxes[:, [1, 0, 3, 2]] if portrait else found.boxes) * scale, *size)
        found = Detections(boxes, found.scores)[(found.scores >= self._min_insulator) & (areas(boxes) > 0)]
        kept = np.array(outermost(found, nested_share=0.8), int)
        return dict(zip(VERDICTS, verdicts.mean(0).tolist(), strict=True)), found[kept]


def _is_black(pixels: Pixels) -> bool:
    """But for a caption that the camera prints on it."""
    return bool((cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY) > BLACK).mean() < 0.01)
