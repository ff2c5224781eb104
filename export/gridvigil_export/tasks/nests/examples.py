"""Training examples for nests.

Public photos with nests come from other cameras and towers than those without. So that the source says
nothing, real and rendered nests are pasted into every photo, and so is nest-free steelwork.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import cv2
import numpy as np
from numpy.random import Generator

from gridvigil.core.model import Floats, Pixels
from gridvigil.lines.nest import CONTEXT, LENGTHS_PX, working_reduction
from gridvigil.vision.detections import areas, centres, clipped, coverage, sides
from gridvigil.vision.resizing import crop, resize, stretch_contrast
from gridvigil_export.nets.dense import dense_targets
from gridvigil_export.nets.rcnn import IGNORED, region_targets
from gridvigil_export.nets.verifier import framing_overlaps, verifier_targets
from gridvigil_export.preparing.labels import Mark, boxes_of
from gridvigil_export.rendering.blending import blended
from gridvigil_export.tasks.detection.bank import BankedPhoto, View
from gridvigil_export.tasks.detection.camera import circle_in_red, degrade_partly, recolour
from gridvigil_export.tasks.detection.clutter import cross_with_wire, draw_member
from gridvigil_export.tasks.detection.sampling import Sampler, log_uniform, posed
from gridvigil_export.tasks.detection.sprites import SpriteBank
from gridvigil_export.training.batches import Batch

_MOST_BOXES = 6
_STEEL_CELLS = 48


class NestExamples:
    def __init__(self, photos: Sequence[BankedPhoto], sprites: SpriteBank) -> None:
        self.sampler = Sampler(photos, lambda mark: 0.0 if mark.ignored else 1.0)
        self._sprites = sprites
        self._steel = cache(lambda index: _steel_odds(photos[index]))

    def tile(self, random: Generator, side_px: int) -> Batch:
        view = self._view(random, side_px)
        _clutter(view, random)
        whole = boxes_of(view.marks)
        boxes, lengths = clipped(whole, side_px, side_px), sides(whole).max(1)
        wanted = np.array([not mark.ignored for mark in view.marks], bool) & (
            areas(boxes) > 0.55 * areas(whole)
        )
        wanted &= (lengths >= LENGTHS_PX[0]) & (lengths <= 1.15 * LENGTHS_PX[1])
        # Parts of an over-long nest count as background: a coarser level finds it whole.
        ignored = ~wanted & (lengths < 1.6 * LENGTHS_PX[1])
        return {
            "pixels": _filmed(view.pixels, random),
            **dense_targets(boxes[wanted], boxes[ignored], side_px),
            **region_targets(
                boxes[wanted | ignored], np.where(wanted, 1, IGNORED)[wanted | ignored], _MOST_BOXES
            ),
        }

    def close_up(self, random: Generator, side_px: int) -> Batch:
        kind = random.choice(
            ["real", "mistake", "steelwork", "transplanted", "rendered"], p=[0.26, 0.3, 0.12, 0.14, 0.18]
        )
        length_px = side_px / CONTEXT * random.lognormal(0, 0.17)
        centre = random.normal(side_px / 2, 0.04 * side_px, 2).astype(np.float32)
        if kind == "real" or (kind == "mistake" and len(self.sampler.mistakes)):
            photo, mark = self.sampler.marked(random)
            photo, box = self.sampler.mistaken(random) if kind == "mistake" else (photo, boxes_of([mark])[0])
            matrix = posed(
                random, centres(box), length_px / sides(box).max(), 0, 40 if random.random() < 0.1 else 9
            )
            matrix[:, 2] += centre
            view = photo.view(matrix, side_px)
        else:
            view = self._steelwork(random, side_px)
            if kind == "transplanted":
                self._transplant(view, centre, length_px, random, decoy=random.random() < 0.3)
            elif kind == "rendered":
                self._paste(view, centre, length_px, random)
        _clutter(view, random)
        coarse_px = round(side_px * min(1, random.uniform(0.3, 1.5)))  # as a distant nest arrives
        pixels = resize(_filmed(resize(view.pixels, (coarse_px, coarse_px)), random), (side_px, side_px))
        overlaps = framing_overlaps(boxes_of(view.marks), side_px, CONTEXT)
        subject = view.marks[overlaps.argmax()] if overlaps.max(initial=0) > 0.3 else None
        # A nest that is badly framed, or only a part of one, may be called either.
        allowed = np.array([subject is None or subject.ignored, overlaps.max(initial=0) > 0.08])
        return {"pixels": stretch_contrast(pixels)} | verifier_targets(allowed, subject, side_px)

    def staged(self, random: Generator, side_px: int, rendered: bool) -> View:
        """For validation: a small nest, real or rendered, pasted onto steelwork that had none."""
        for _ in range(20):
            view = self._steelwork(random, side_px)
            if not view.marks:
                break
        centre = random.uniform(0.3, 0.7, 2).astype(np.float32) * side_px
        length_px = log_uniform(random, 24, 80)
        if not rendered:
            self._transplant(view, centre, length_px, random, decoy=False)
        while rendered and not self._paste(view, centre, length_px, random, only="nest"):
            pass
        return view

    def _view(self, random: Generator, side_px: int) -> View:
        choice = random.random()
        if choice < 0.33:
            photo, mark = self.sampler.marked(random)
            length_px = _length(random) if random.random() < 0.92 else random.uniform(205, 400)
            box = np.array(mark.box, np.float32)
            # No smaller than a pyramid would show it, or a speck of photo in the padding would mean a nest.
            least_px = sides(box).max() * LENGTHS_PX[1] / max(photo.width, photo.height)
            return _around(photo, box, max(length_px, random.uniform(1, 1.6) * least_px), side_px, random)
        if choice < 0.55 and len(self.sampler.mistakes):
            photo, box = self.sampler.mistaken(random)
            view = _around(photo, box, min(_length(random), 4 * sides(box).max()), side_px, random)
            pasting = 0.2
        else:
            view, pasting = self._steelwork(random, side_px), 0.75
        if random.random() < pasting:
            centre = random.uniform(0.15, 0.85, 2).astype(np.float32) * side_px
            if random.random() < 0.4:
                self._transplant(view, centre, _length(random), random, decoy=random.random() < 0.3)
            else:
                self._paste(view, centre, _length(random), random)
        return view

    def _steelwork(self, random: Generator, side_px: int) -> View:
        """Mostly where a photo has grey edges, and otherwise anywhere."""
        index = int(random.integers(len(self.sampler.photos)))
        photo = self.sampler.photos[index]
        spot = self._steel_spot(index, random) if random.random() < 0.7 else random.uniform(0.1, 0.9, 2)
        finest = 1 / working_reduction(photo.width, photo.height)
        zoom = max(finest * log_uniform(random, 0.2, 1.3), 0.7 * side_px / min(photo.width, photo.height))
        centre = (spot * (photo.width, photo.height)).astype(np.float32)
        return photo.view(posed(random, centre, zoom, side_px, 12), side_px)

    def _steel_spot(self, index: int, random: Generator) -> Floats:
        odds = self._steel(index)
        row, column = divmod(int(np.searchsorted(odds, random.uniform(0, odds[-1]))), _STEEL_CELLS)
        return np.array([column + 0.5, row + 0.5], np.float32) / np.float32(_STEEL_CELLS)

    def _paste(self, view: View, centre: Floats, length_px: float, random: Generator, only: str = "") -> bool:
        sprite = self._sprites.pick(random)
        if only not in ("", sprite.state):
            return False
        own = sprite.box(np.eye(2, 3, dtype=np.float32))
        matrix = posed(random, centres(own), length_px / sides(own).max(), 0, 10)
        matrix[:, 2] += centre
        box = sprite.box(matrix)
        if _has_room(view, box):
            light = min(1.1, view.pixels[::8, ::8].mean() / 120) ** 0.6 * random.uniform(0.8, 1.25)
            if view.pixels[::8, ::8].mean() > 170 and random.random() < 0.5:  # against the sky
                light = random.uniform(0.2, 0.7)
            sprite.paste(view.pixels, matrix, light, random.uniform(0, 0.6) ** 2, random.uniform(0.3, 0.7))
            if sprite.state == "nest":
                view.marks.append(Mark(tuple(box.tolist()), "nest"))
        return True

    def _transplant(
        self, view: View, centre: Floats, length_px: float, random: Generator, decoy: bool
    ) -> None:
        """Blend in a real nest with the steel around it. A decoy is a nest-free patch, blended alike."""
        photo, mark = self.sampler.marked(random)
        side_px, box = len(view.pixels), np.array(mark.box, np.float32)
        middle = centres(box)
        if decoy:
            heading = random.uniform(0, 2 * np.pi)
            middle = middle + 1.4 * sides(box).max() * np.array([np.cos(heading), np.sin(heading)])
            middle = np.clip(middle, sides(box) / 2, (photo.width, photo.height) - sides(box) / 2)
        zoom = length_px / sides(box).max()
        matrix = posed(random, middle, zoom, 0, 10)
        matrix[:, 2] += centre
        donor, halves = photo.view(matrix, side_px), zoom * sides(box) / 2
        if not _has_room(view, np.concatenate([centre - 1.3 * halves, centre + 1.3 * halves])):
            return
        x, y = (
            np.square((np.arange(side_px, dtype=np.float32) - c) / h)
            for c, h in zip(centre, halves, strict=True)
        )
        reach = random.uniform(1.3, 2.1)
        mask = np.clip((reach - np.sqrt(x + y[:, None])) / 0.4, 0, 1).astype(np.float32)
        weights = (mask > 0.5).astype(np.uint8)
        theirs, ours = (np.array(cv2.mean(each.pixels, weights)[:3]) + 1 for each in (donor, view))
        gain = np.clip((ours.mean() / theirs.mean()) ** 0.5, 0.6, 1.3)
        view.pixels = blended(cv2.convertScaleAbs(donor.pixels, alpha=gain), view.pixels, mask)
        for moved in donor.marks:
            if (shown := crop(mask, moved.box).mean()) > 0.05:
                view.marks.append(replace(moved, ignored=moved.ignored or bool(shown < 0.7)))


def _filmed(pixels: Pixels, random: Generator) -> Pixels:
    return degrade_partly(recolour(pixels, random), min(1, random.uniform(0.3, 1.3)), random)


def _length(random: Generator) -> float:
    """Most are of the size that the check's second looks bring them to."""
    return random.uniform(55, 115) if random.random() < 0.5 else log_uniform(random, 20, 140)


def _around(photo: BankedPhoto, box: Floats, length_px: float, side_px: int, random: Generator) -> View:
    zoom = length_px / sides(box).max()
    centre = centres(box) + random.uniform(-1, 1, 2) * max(0.5 * (side_px - 0.6 * length_px), 40) / zoom
    return photo.view(posed(random, centre, zoom, side_px, 40 if random.random() < 0.1 else 9), side_px)


def _has_room(view: View, box: Floats) -> bool:
    taken = boxes_of(view.marks)
    return bool(np.maximum(coverage(box[None], taken), coverage(taken, box[None]).T).max(initial=0) < 0.03)


def _clutter(view: View, random: Generator) -> None:
    """The same on nests and off them: knots of crossing wires, members in front, and red rings."""
    boxes, side_px = boxes_of(view.marks), len(view.pixels)
    spot, length_px = random.uniform(0, side_px, 2).astype(np.float32), random.uniform(30, 100)
    if len(boxes) and random.random() < 0.8:
        spot, length_px = centres(boxes[-1]), min(float(sides(boxes[-1]).max()), side_px)
    if random.random() < 0.1:
        for _ in range(random.integers(1, 3 + int(length_px // 12))):
            cross_with_wire(view, random.normal(spot, length_px / 4).astype(np.float32), random)
    if random.random() < 0.12:
        through = random.normal(spot, length_px / 4).astype(np.float32)
        draw_member(
            view, through, random.uniform(0, np.pi), round(length_px * random.uniform(0.06, 0.2)), random
        )
    if random.random() < (0.02 if len(boxes) else 0.08):
        circle_in_red(view.pixels, (spot[0], spot[1]), 0.6 * length_px, random)


def _steel_odds(photo: BankedPhoto) -> Floats:
    """Cumulative, over a grid on the photo."""
    pixels = resize(photo.level(1), (8 * _STEEL_CELLS, 8 * _STEEL_CELLS))
    _, saturation, value = cv2.split(cv2.cvtColor(pixels, cv2.COLOR_BGR2HSV))
    edges = cv2.morphologyEx(value, cv2.MORPH_GRADIENT, np.ones((3, 3))) * (saturation < 45).astype(
        np.float32
    )
    return np.cumsum(edges.reshape(_STEEL_CELLS, 8, _STEEL_CELLS, 8).mean((1, 3)) ** 2 + 1e-3)
