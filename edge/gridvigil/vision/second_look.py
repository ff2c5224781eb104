"""A verifier's opinion of proposed boxes, each seen close up."""

from dataclasses import dataclass

import numpy as np

from gridvigil.core.model import Floats, Network
from gridvigil.vision.close_ups import close_up
from gridvigil.vision.detections import centres, clipped, sides
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import stretch_contrast


@dataclass(frozen=True)
class Opinion:
    chances: dict[str, float]
    """Of each of the network's labels."""
    box: Floats
    """Where the verifier puts the object. One that draws no boxes leaves the proposed one."""

    def pooled_with(self, box: Floats, score: float, detector_weight: float) -> tuple[Floats, float]:
        """The box and the score of detector and verifier together.

        The surer the detector, the less the verifier has to add, and the other way round.
        """
        return (box + self.box) / np.float32(2), score**detector_weight * self.belief ** (1 - detector_weight)

    @property
    def belief(self) -> float:
        """That there is an object at all."""
        return sum(chance for label, chance in self.chances.items() if label != "none") + 1e-9


def look_closer(
    verifier: Network, photo: Photo, boxes: Floats, context: float, reduction: int, mirrored_too: bool = False
) -> list[Opinion]:
    """`context` is a close-up's side over its box's longer side. `reduction` is the finest level used."""
    if not len(boxes):
        return []
    middles, windows_px = centres(boxes), context * np.maximum(sides(boxes).max(1), 1)
    crops = np.stack(
        [
            stretch_contrast(close_up(photo, middle, window_px, verifier.input_size[0], reduction)[0])
            for middle, window_px in zip(middles, windows_px.tolist(), strict=True)
        ]
    )
    chances, *drawn = verifier.run(np.concatenate([crops, crops[:, :, ::-1]]) if mirrored_too else crops)
    if drawn:
        shares = drawn[0].reshape(-1, len(boxes), 4) - np.float32(0.5)
        shares[1:, :, ::2] = -shares[1:, :, 2::-2]
        boxes = clipped(np.tile(middles, 2) + shares.mean(0) * windows_px[:, None], photo.width, photo.height)
    return [
        Opinion(dict(zip(verifier.labels, row.tolist(), strict=True)), box)
        for row, box in zip(chances.reshape(-1, len(boxes), len(verifier.labels)).mean(0), boxes, strict=True)
    ]
