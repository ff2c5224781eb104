"""Vibration dampers: a detector proposes, and a second network judges each proposal close up."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from gridvigil.core.findings import Box, Finding
from gridvigil.core.model import Floats, Model, Network
from gridvigil.vision.dense import find_objects
from gridvigil.vision.detections import Detections, merge, outermost, sides
from gridvigil.vision.photo import Photo
from gridvigil.vision.rescan import pooled, rescan
from gridvigil.vision.second_look import Opinion, look_closer
from gridvigil.vision.tiling import run_stacked

VERDICTS = ("none", "intact", "missing_head", "drooping", "hidden")
_STATES = VERDICTS[1:]
DEFECTS = ("missing_head", "drooping")
CONTEXT = 1.6
"""A close-up's side over the damper's length: a head just outside the box must be in view."""
_HALVE_FROM_PX = 2600
_SEARCHED_PIXELS, _VIDEO_PIXELS = 6_000_000, range(1_300_000, 9_000_000)
_MAX_PROPOSALS, _SAME_IOU = 400, 0.45
_RESCAN_LENGTH_PX, _RESCAN_SIDE_PX, _RESCAN_WEIGHT = 96, 160, 0.75
_RESCAN_FROM_SCORE, _ALWAYS_RESCANNED = 0.12, 24
_PROPOSAL_SCORE = 0.12
_EDGE_GAP = 0.04
"""A damper nearer to the frame than this share of its length may go on beyond it."""


def working_reduction(width: int, height: int) -> int:
    """Halving a large photo quarters the work and leaves its smallest dampers 24 px long."""
    return 2 if max(width, height) >= _HALVE_FROM_PX else 1


def search_zoom(width: int, height: int, most: float) -> float:
    """Small dampers on busy ground are found far better magnified.

    So a photo may cost as much as one of 24 MP. Video frames of 1080p to 4K come too fast for that.
    """
    if width * height in _VIDEO_PIXELS:
        return 1
    zoom = min(most, working_reduction(width, height) * (_SEARCHED_PIXELS / width / height) ** 0.5)
    return zoom if zoom > 1.15 else 1


def propose(
    detector: Network, photo: Photo, min_score: float = _PROPOSAL_SCORE, most_zoom: float = 1
) -> Detections:
    size = photo.width, photo.height
    found = find_objects(
        detector, photo, working_reduction(*size), min_score, zoom=search_zoom(*size, most_zoom)
    )
    return merge(found, _SAME_IOU, _MAX_PROPOSALS)


def cut_by_frame(box: Box, photo: Photo) -> bool:
    x0, y0, x1, y1 = box
    return min(x0, y0, photo.width - x1, photo.height - y1) < max(2, _EDGE_GAP * max(x1 - x0, y1 - y0))


def _lengths_px(boxes: Floats) -> Floats:
    """A slanting damper lies along its box's diagonal, short of the corners."""
    return np.asarray(np.maximum(sides(boxes).max(-1), 0.9 * np.linalg.norm(sides(boxes), axis=-1)))


@dataclass(frozen=True)
class _Judged:
    box: Floats
    score: float
    """That it is a damper at all."""
    states: dict[str, float]
    """If it is one, the chance of each state."""

    @property
    def damage(self) -> float:
        return sum(self.states[defect] for defect in DEFECTS)

    @property
    def looks_intact(self) -> bool:
        return self.states["intact"] >= max(self.damage, self.states["hidden"])


class DamperCheck:
    def __init__(self, model: Model) -> None:
        self._detector, self._verifier = model.networks["detector"], model.networks["verifier"]
        bars = model.thresholds
        self._min_score, self._min_damage = bars["damper"], bars["damaged"]
        self._min_alarm_score, self._min_suspicion = bars.get("alarm", 0), bars.get("candidate", 0.3)
        self._min_proposal = bars.get("proposal", max(_PROPOSAL_SCORE, self._min_score**2))
        self._most_zoom, self._rescans = bars.get("zoom", 1), bool(bars.get("rescan"))
        self._shortest_px, self._shortest_damaged_px = (
            bars.get("shortest_px", 0),
            bars.get("shortest_damaged_px", 0),
        )
        self._detector_weight = bars.get("detector_weight", 0.5)

    def __call__(self, photo: Photo) -> list[Finding]:
        # Below this, not even a verifier that is certain lifts a proposal to a finding.
        hopeless = self._min_score ** (1 / self._detector_weight)
        return [f for f in self._search(photo, max(self._min_proposal, hopeless)) if not f.candidate]

    def with_candidates(self, photo: Photo) -> list[Finding]:
        return self._search(photo, self._min_proposal)

    def _search(self, photo: Photo, min_proposal: float) -> list[Finding]:
        reduction = working_reduction(photo.width, photo.height)
        proposals = self._proposals(photo, reduction)
        judged = self._judged(photo, proposals[proposals.scores >= min_proposal], reduction)
        boxes = np.array([each.box for each in judged], np.float32).reshape(-1, 4)
        scored = Detections(boxes, np.array([each.score for each in judged], np.float32))
        return [
            f for index in outermost(scored, nested_share=0.75) for f in self._findings(photo, judged[index])
        ]

    def _proposals(self, photo: Photo, reduction: int) -> Detections:
        floor = min(self._min_proposal, _RESCAN_FROM_SCORE) if self._rescans else self._min_proposal
        found = propose(self._detector, photo, floor, self._most_zoom)
        if not self._rescans or not len(found):
            return found
        # A rescan costs a tenth of the verifier's look, and both lifts faint dampers and sinks clutter.
        found = found[: max(_ALWAYS_RESCANNED, int((found.scores >= self._min_proposal).sum()))]
        stacked = partial(run_stacked, self._detector.run)
        again = rescan(stacked, photo, found.boxes, _RESCAN_LENGTH_PX, _RESCAN_SIDE_PX, reduction)
        found = pooled([found, again], (1 - _RESCAN_WEIGHT, _RESCAN_WEIGHT), photo)
        # The verifier may yet draw a box a little longer.
        is_long_enough = _lengths_px(found.boxes) >= 0.8 * self._shortest_px
        worth_a_look = (found.scores >= self._min_proposal) & is_long_enough
        return merge(found[worth_a_look], _SAME_IOU)

    def _judged(self, photo: Photo, proposals: Detections, reduction: int) -> list[_Judged]:
        opinions = look_closer(self._verifier, photo, proposals.boxes, CONTEXT, reduction)
        judged = []
        for box, score, opinion in zip(proposals.boxes, proposals.scores.tolist(), opinions, strict=True):
            first = self._weighed(box, score, opinion)
            # Only what may raise an alarm pays for the mirror, and for decoding at full size.
            if first.score >= self._min_score and not first.looks_intact:
                gains_detail = CONTEXT * sides(box).max() / reduction < self._verifier.input_size[0]
                level = 1 if gains_detail else reduction
                (again,) = look_closer(
                    self._verifier, photo, first.box[None], CONTEXT, level, mirrored_too=True
                )
                judged.append(self._weighed(box, score, again))
            else:
                judged.append(first)
        return judged

    def _weighed(self, proposed: Floats, proposal_score: float, opinion: Opinion) -> _Judged:
        states = {state: opinion.chances[state] / opinion.belief for state in _STATES}
        return _Judged(*opinion.pooled_with(proposed, proposal_score, self._detector_weight), states)

    def _findings(self, photo: Photo, judged: _Judged) -> Iterator[Finding]:
        found = partial(Finding, "damper", score=judged.score, box=tuple(judged.box.tolist()))
        defect, cut = max(DEFECTS, key=judged.states.__getitem__), cut_by_frame(tuple(judged.box), photo)
        if _lengths_px(judged.box) < self._shortest_px:
            return
        if judged.score >= self._min_score:
            if judged.looks_intact:
                yield found("intact")
            elif cut:
                yield found("unknown", reason="cut by the frame")
            elif sides(judged.box).max() < self._shortest_damaged_px:
                yield found("unknown", reason="too small to judge")
            elif judged.damage >= self._min_damage and judged.score >= self._min_alarm_score:
                yield found("damaged", defect=defect)
                return
            else:
                hidden = judged.states["hidden"] > judged.damage
                yield found("unknown", reason="partly hidden" if hidden else "possibly damaged")
        if (suspicion := judged.score * judged.damage) >= self._min_suspicion:
            yield found("damaged", score=suspicion, defect=defect, candidate=True)
