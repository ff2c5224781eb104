"""Birds' nests: a search over the whole photo, then a second look at each candidate, close up."""

import numpy as np

from gridvigil.core.findings import Box, Finding
from gridvigil.core.model import Floats, Model, Network, Pixels
from gridvigil.vision.dense import find_objects
from gridvigil.vision.detections import Detections, merge, outermost
from gridvigil.vision.heat import covering_heat, tinted
from gridvigil.vision.photo import Photo
from gridvigil.vision.rescan import SAME_IOU, agreeing, moved, pooled, rescan, window
from gridvigil.vision.second_look import look_closer

LENGTHS_PX = (18, 128)
"""The nests that the network learns. Longer ones are found on a coarser level of the pyramid."""
VERDICTS = ("none", "nest")
CONTEXT = 1.5
"""A close-up's side over the nest's length: what it sits on must be in view."""
_MAX_SEARCHED_PIXELS = 1_600_000
_PROPOSAL_SCORE = 0.12
_MAX_PROPOSALS = 40
_LOOKS = ((72, False), (96, True))
"""Each second look: the candidate's length in pixels, and whether it is mirrored."""
_HEAT_MAP_PX = 384


def working_reduction(width: int, height: int) -> int:
    reduction = 1
    while width * height > _MAX_SEARCHED_PIXELS * reduction**2:
        reduction *= 2
    return reduction


def propose(detector: Network, photo: Photo) -> Detections:
    reduction = working_reduction(photo.width, photo.height)
    found = find_objects(detector, photo, reduction, _PROPOSAL_SCORE, LENGTHS_PX[1])
    return merge(found, SAME_IOU, _MAX_PROPOSALS)


class NestCheck:
    def __init__(self, model: Model) -> None:
        self._detector, self._min_score = model.networks["detector"], model.thresholds["nest"]
        self._verifier = model.networks.get("verifier")
        self._detector_weight = model.thresholds.get("detector_weight", 1.0)
        self._candidate_score = min(model.thresholds.get("candidate", 0.7 * self._min_score), self._min_score)
        self._min_proposal = model.thresholds.get("proposal", max(0.2, self._candidate_score / 2))

    def __call__(self, photo: Photo) -> list[Finding]:
        return [finding for finding in self.with_candidates(photo) if not finding.candidate]

    def with_candidates(self, photo: Photo) -> list[Finding]:
        proposals = propose(self._detector, photo)
        proposals = proposals[proposals.scores >= self._min_proposal]
        if not len(proposals):
            return []
        side_px, reduction = self._detector.input_size[0], _finest_reduction(photo)
        looks = [
            rescan(self._detector.run, photo, proposals.boxes, px, side_px, reduction, flip)
            for px, flip in _LOOKS
        ]
        judged = pooled([proposals, *looks], (1, 1, 1), photo)
        if self._verifier:
            judged = self._verified(self._verifier, photo, judged[judged.scores >= self._min_proposal])
        judged = judged[judged.scores >= self._candidate_score]
        return [
            Finding(
                "nest",
                "nest",
                float(judged.scores[index]),
                tuple(judged.boxes[index].tolist()),
                candidate=bool(judged.scores[index] < self._min_score),
            )
            for index in outermost(judged, nested_share=0.5)
        ]

    def heat_map(self, photo: Photo, box: Box) -> Pixels:
        """The box in its surroundings, tinted where covering the picture lowers the model's score."""
        edges, length_px = np.array(box, np.float32), _LOOKS[0][0]
        side_px, reduction = self._detector.input_size[0], _finest_reduction(photo)
        pixels, matrix = window(photo, edges, length_px, side_px, reduction)
        shown = moved(edges[None], matrix)

        def scores(batch: Pixels) -> Floats:
            outputs = zip(*self._detector.run(batch), strict=True)
            return np.array(
                [agreeing(logits, shapes, shown).scores.max(initial=0) for logits, shapes in outputs]
            )

        backdrop, _ = window(photo, edges, length_px * _HEAT_MAP_PX / side_px, _HEAT_MAP_PX, reduction)
        return tinted(backdrop, covering_heat(scores, pixels))

    def _verified(self, verifier: Network, photo: Photo, found: Detections) -> Detections:
        opinions = look_closer(verifier, photo, found.boxes, CONTEXT, _finest_reduction(photo))
        both = [
            opinion.pooled_with(box, score, self._detector_weight)
            for opinion, box, score in zip(opinions, found.boxes, found.scores.tolist(), strict=True)
        ]
        boxes = np.array([box for box, _ in both], np.float32).reshape(-1, 4)
        return Detections(boxes, np.array([score for _, score in both], np.float32))


def _finest_reduction(photo: Photo) -> int:
    """One level finer than the search: decoding a large photo in full would cost more than the check."""
    return max(1, working_reduction(photo.width, photo.height) // 2)
