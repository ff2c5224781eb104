"""Training examples that show a line as the check will see it: at its own scale, angle and colours.

A task's own examples turn, recolour and rescale everything, to prepare for any line. Those alone teach
one line slowly.
"""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from gridvigil.core.model import Floats
from gridvigil.lines import damper
from gridvigil.vision.detections import areas, centres, clipped, sides
from gridvigil.vision.resizing import stretch_contrast
from gridvigil_export.learning.looks import Looks
from gridvigil_export.nets.dense import dense_targets
from gridvigil_export.nets.verifier import framing_overlaps, verifier_targets
from gridvigil_export.preparing.labels import Mark, boxes_of
from gridvigil_export.tasks.detection.bank import BankedPhoto, View
from gridvigil_export.tasks.detection.sampling import Sampler, posed
from gridvigil_export.training.batches import Batch

_RESCANNED_PX, _TILT_DEG = 90, 8
_WELL_FRAMED = 0.36


class AsSeen:
    def __init__(self, sampler: Sampler, looks: Looks, search_zoom: Callable[[int, int], float]) -> None:
        self.sampler, self._looks, self._search_zoom = sampler, looks, search_zoom

    def tile(self, random: Generator, side_px: int) -> Batch:
        if random.random() < 0.85:
            photo, box = self._object_or_mistake(random, objects_share=0.6)
        else:
            photo, centre = self.sampler.anywhere(random)
            box = np.tile(centre, 2)
        size, length = (photo.width, photo.height), float(sides(box).max())
        zoom = self._search_zoom(*size) / self._looks.working_reduction(*size)
        if length and (
            length * zoom > 0.8 * min(side_px, self._looks.lengths_px[1]) or random.random() < 0.5
        ):
            zoom = _RESCANNED_PX / length
        zoom *= random.lognormal(0, 0.18)
        reach = 0.4 * max(side_px / zoom - length, 0)
        centre = centres(box) + random.uniform(-reach, reach, 2).astype(np.float32)
        view = _shown(photo, centre, zoom, side_px, random)
        boxes, (shortest_px, longest_px) = boxes_of(view.marks), self._looks.lengths_px
        lengths = sides(boxes).max(1)
        wanted = np.array([not mark.ignored for mark in view.marks], bool)
        wanted &= areas(clipped(boxes, side_px, side_px)) > 0.8 * areas(boxes)
        wanted &= (lengths >= shortest_px) & (lengths <= longest_px)
        return {"pixels": view.pixels, **dense_targets(boxes[wanted], boxes[~wanted], side_px)}

    def close_up(self, random: Generator, side_px: int) -> Batch:
        photo, box = self._object_or_mistake(random, objects_share=0.35)
        length = max(1.0, float(sides(box).max()))
        centre = centres(box) + random.normal(0, 0.04 * length, 2).astype(np.float32)
        zoom = side_px / (self._looks.context * length * random.lognormal(0, 0.1))
        view = _shown(photo, centre, zoom, side_px, random)
        overlaps = framing_overlaps(boxes_of(view.marks), side_px, self._looks.context)
        subject = view.marks[overlaps.argmax()] if overlaps.max(initial=0) > _WELL_FRAMED else None
        allowed = np.isin(self._looks.verdicts, self._verdicts_for(subject))
        return {"pixels": stretch_contrast(view.pixels)} | verifier_targets(allowed, subject, side_px)

    def _object_or_mistake(self, random: Generator, objects_share: float) -> tuple[BankedPhoto, Floats]:
        if len(self.sampler.mistakes) and random.random() >= objects_share:
            return self.sampler.mistaken(random)
        photo, mark = self.sampler.marked(random)
        return photo, boxes_of([mark])[0]

    def _verdicts_for(self, mark: Mark | None) -> tuple[str, ...]:
        if not mark:
            return ("none",)
        if mark.ignored:
            return self._looks.verdicts
        if mark.label == "damaged":
            return (mark.defect,) if mark.defect in damper.DEFECTS else damper.DEFECTS
        return (mark.label,)


def _shown(photo: BankedPhoto, centre: Floats, zoom: float, side_px: int, random: Generator) -> View:
    view = photo.view(posed(random, centre, zoom, side_px, _TILT_DEG), side_px)
    view.pixels = np.asarray(cv2.convertScaleAbs(view.pixels, alpha=random.lognormal(0, 0.12)), np.uint8)
    return view
