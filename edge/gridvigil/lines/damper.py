"""Vibration dampers: a detector proposes, and a second network judges each proposal close up."""

from collections.abc import Sequence

import numpy as np

from gridvigil.core.findings import Box, Finding
from gridvigil.core.model import Floats, Model, Network, Pixels
from gridvigil.vision.close_ups import close_up
from gridvigil.vision.dense import find_objects
from gridvigil.vision.detections import Detections, centres, merge, outermost, sides
from gridvigil.vision.photo import Photo
from gridvigil.vision.resizing import stretch_contrast

VERDICTS = ("none", "intact", "missing_head", "drooping", "hidden")
DEFECTS = ("missing_head", "drooping")
CONTEXT = 1.6
"""A close-up's side over the damper's length: a head just outside the box must be in view."""
_HALVE_FROM_PX = 2600
_MAX_PROPOSALS = 400
_PROPOSAL_SCORE = 0.12
_EDGE_GAP = 0.04
"""A damper nearer to the frame than this share of its length may go on beyond it."""


def working_reduction(width: int, height: int) -> int:
    """Halving a large photo quarters the work and leaves its smallest dampers 24 px long."""
    return 2 if max(width, height) >= _HALVE_FROM_PX else 1


def propose(detector: Network, photo: Photo, min_score: float = _PROPOSAL_SCORE) -> Detections:
    found = find_objects(detector, photo, working_reduction(photo.width, photo.height), min_score)
    return merge(found, same_iou=0.45, limit=_MAX_PROPOSALS)


def cut_by_frame(box: Box, photo: Photo) -> bool:
    x0, y0, x1, y1 = box
    return min(x0, y0, photo.width - x1, photo.height - y1) < max(2, _EDGE_GAP * max(x1 - x0, y1 - y0))


class DamperCheck:
    def __init__(self, model: Model) -> None:
        self._detector, self._verifier = model.networks["detector"], model.networks["verifier"]
        self._min_score, self._min_damage = model.thresholds["damper"], model.thresholds["damaged"]

    def __call__(self, photo: Photo) -> list[Finding]:
        proposals = propose(
            self._detector, photo, max(_PROPOSAL_SCORE, self._min_score**2)
        )  # less cannot pass
        if not len(proposals):
            return []
        reduction = working_reduction(photo.width, photo.height)
        verdicts = self._verifier.run(self._close_ups(photo, proposals.boxes, reduction))[0]
        passing = _scores(proposals, verdicts) >= self._min_score
        for index in np.flatnonzero(passing & (verdicts[:, 1] < verdicts[:, 2:].sum(1))):
            verdicts[index] = self._second_look(photo, proposals.boxes[index], reduction)
        judged = Detections(proposals.boxes, _scores(proposals, verdicts))
        return [
            self._finding(photo, judged.boxes[index], float(judged.scores[index]), verdicts[index].tolist())
            for index in outermost(judged, nested_share=0.75)
            if judged.scores[index] >= self._min_score
        ]

    def _second_look(self, photo: Photo, box: Floats, reduction: int) -> Floats:
        """Mirrored too, and at full resolution if that adds detail. Only suspects pay for that decoding."""
        gains_detail = CONTEXT * sides(box).max() / reduction < self._verifier.input_size[0]
        (crop,) = self._close_ups(photo, box[None], 1 if gains_detail else reduction)
        return np.asarray(self._verifier.run(np.stack([crop, crop[:, ::-1]]))[0].mean(0))

    def _close_ups(self, photo: Photo, boxes: Floats, reduction: int) -> Pixels:
        side_px = self._verifier.input_size[0]
        windows = zip(centres(boxes), CONTEXT * sides(boxes).max(1), strict=True)
        return np.stack(
            [stretch_contrast(close_up(photo, *window, side_px, reduction)[0]) for window in windows]
        )

    def _finding(self, photo: Photo, edges: Floats, score: float, verdict: Sequence[float]) -> Finding:
        box = tuple(edges.tolist())
        share = {name: p / (sum(verdict[1:]) + 1e-9) for name, p in zip(VERDICTS, verdict, strict=True)}
        damage = sum(share[defect] for defect in DEFECTS)
        if share["intact"] >= max(damage, share["hidden"]):
            return Finding("damper", "intact", score, box)
        if cut_by_frame(box, photo):
            return Finding("damper", "unknown", score, box, reason="cut by the frame")
        if damage >= self._min_damage:
            return Finding("damper", "damaged", score, box, defect=max(DEFECTS, key=share.__getitem__))
        reason = "partly hidden" if share["hidden"] > damage else "possibly damaged"
        return Finding("damper", "unknown", score, box, reason=reason)


def _scores(proposals: Detections, verdicts: Floats) -> Floats:
    """The surer the detector, the less the verifier has to add, and the other way round."""
    return np.asarray(np.sqrt(proposals.scores * verdicts[:, 1:].sum(1)))
