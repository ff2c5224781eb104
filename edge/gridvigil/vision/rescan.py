"""The detector's own opinion of each proposal, centred and at the size that it sees best."""

from collections.abc import Sequence

import numpy as np

from gridvigil.core.model import Floats, Pixels, Runtime
from gridvigil.vision.close_ups import close_up
from gridvigil.vision.dense import decode
from gridvigil.vision.detections import Detections, centres, clipped, iou, merge, sides
from gridvigil.vision.photo import Photo

SAME_IOU = 0.3
_LEAST_SCORE = 0.03


def rescan(
    detector: Runtime,
    photo: Photo,
    boxes: Floats,
    length_px: int,
    side_px: int,
    reduction: int,
    mirrored: bool = False,
) -> Detections:
    """A box and a score for each of `boxes`, which must not be empty. Where nothing is seen, it is 0."""
    windows = [window(photo, box, length_px, side_px, reduction) for box in boxes]
    batch = np.stack([pixels[:, ::-1] if mirrored else pixels for pixels, _ in windows])
    seen = Detections(boxes.copy(), np.zeros(len(boxes), np.float32))
    for index, ((_, matrix), logits, shapes) in enumerate(zip(windows, *detector(batch), strict=True)):
        if mirrored:
            matrix[0] = (0, 0, side_px) - matrix[0]
        if len(best := merge(agreeing(logits, shapes, moved(boxes[index, None], matrix)), SAME_IOU, limit=1)):
            back = np.linalg.inv(np.vstack([matrix, [0, 0, 1]]))[:2]
            seen.boxes[index], seen.scores[index] = moved(best.boxes, back)[0], best.scores[0]
    return seen


def window(
    photo: Photo, box: Floats, length_px: float, side_px: int, reduction: int
) -> tuple[Pixels, Floats]:
    """A close-up in which the box is `length_px` long."""
    window_px = max(1.0, float(sides(box).max())) * side_px / length_px
    return close_up(photo, centres(box), window_px, side_px, reduction)


def pooled(opinions: Sequence[Detections], weights: Sequence[float], photo: Photo) -> Detections:
    """Row by row, the weighted mean of the scores, and of the boxes by those."""
    shares = np.stack([each.scores for each in opinions]) * np.divide(weights, sum(weights))[:, None]
    boxes = (np.stack([each.boxes for each in opinions]) * shares[..., None]).sum(0) / shares.sum(0)[:, None]
    return Detections(clipped(boxes.astype(np.float32), photo.width, photo.height), shares.sum(0, np.float32))


def agreeing(logits: Floats, shapes: Floats, box: Floats) -> Detections:
    found = decode(logits, shapes, _LEAST_SCORE)
    return found[iou(box, found.boxes)[0] > SAME_IOU]


def moved(boxes: Floats, matrix: Floats) -> Floats:
    corners = boxes.reshape(-1, 2, 2) @ matrix[:, :2].T + matrix[:, 2]
    return np.sort(corners, axis=1).reshape(-1, 4).astype(np.float32)
