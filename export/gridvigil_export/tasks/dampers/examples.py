"""Training examples for both damper networks: real photos, their mined mistakes, and pasted renderings."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np
from numpy.random import Generator

from gridvigil.core.model import Floats
from gridvigil.lines.damper import CONTEXT, DEFECTS, VERDICTS
from gridvigil.vision.dense import LENGTHS_PX
from gridvigil.vision.detections import areas, centres, clipped, sides
from gridvigil.vision.resizing import PADDING_GREY, resize, stretch_contrast, warp, window_matrix
from gridvigil_export.nets.dense import dense_targets
from gridvigil_export.nets.verifier import framing_overlaps, verifier_targets
from gridvigil_export.preparing.labels import Mark, boxes_of
from gridvigil_export.tasks.dampers.axes import with_axes
from gridvigil_export.tasks.dampers.grounds import lay_behind
from gridvigil_export.tasks.dampers.harming import Harm, can_be_harmed
from gridvigil_export.tasks.dampers.pasting import (
    draw_structure,
    hang,
    hide_a_head,
    string_wires,
    wire_turn_deg,
)
from gridvigil_export.tasks.detection.bank import ROUNDED_BOX, BankedPhoto, View, enclosing
from gridvigil_export.tasks.detection.camera import circle_in_red, degrade, recolour
from gridvigil_export.tasks.detection.clutter import cross_with_wire
from gridvigil_export.tasks.detection.sampling import Sampler, log_uniform, posed
from gridvigil_export.tasks.detection.sprites import SpriteBank
from gridvigil_export.training.batches import Batch

_CLOSE_UPS = {"real": 0.35, "rendered": 0.3, "mistake": 0.24, "decoy": 0.07, "part": 0.04}
"""Their shares."""


class DamperExamples:
    def __init__(
        self, photos: Sequence[BankedPhoto], sprites: SpriteBank, towns: Sequence[BankedPhoto] = ()
    ) -> None:
        measured = [with_axes(photo) for photo in photos]
        self.sampler = Sampler(
            [*(photo for photo, _ in measured), *towns],
            lambda m: 0.1 if m.ignored else 2.0 if m.label == "damaged" else 1.0,
        )
        self._harmable = {
            (photo.stem, mark): axis
            for photo, axes in measured
            for mark, axis in axes.items()
            if can_be_harmed(photo, mark, axis)
        }
        self._sprites, self._towns = sprites, towns

    def tile(self, random: Generator, side_px: int) -> Batch:
        view = self._tile_view(random, side_px)
        self._vary_ground(view, random, 0.6, 1.6)
        for _ in range(random.choice(4, p=[0.55, 0.3, 0.1, 0.05] if view.marks else [0.3, 0.3, 0.25, 0.15])):
            sprite, centre = (
                self._sprites.pick(random),
                random.uniform(16, side_px - 16, 2).astype(np.float32),
            )
            hang(view, sprite, centre, log_uniform(random, 20, 150 if random.random() < 0.8 else 200), random)
        self._clutter(view, random)
        boxes = boxes_of(view.marks)
        lengths = sides(boxes).max(1)
        wanted = np.array([not mark.ignored for mark in view.marks], bool)
        wanted &= areas(clipped(boxes, side_px, side_px)) > 0.8 * areas(boxes)
        wanted &= (lengths >= LENGTHS_PX[0]) & (lengths <= 1.05 * LENGTHS_PX[1])
        # Parts of an over-long damper count as background: a coarser level finds it whole.
        ignored = boxes[~wanted & (lengths < 1.5 * LENGTHS_PX[1])]
        return {
            "pixels": degrade(recolour(view.pixels, random), random),
            **dense_targets(boxes[wanted], ignored, side_px),
        }

    def close_up(self, random: Generator, side_px: int) -> Batch:
        kind = str(random.choice(list(_CLOSE_UPS), p=list(_CLOSE_UPS.values())))
        if kind == "rendered":
            view = self._rendered_close_up(random, side_px)
        elif kind == "decoy":
            view = self._decoy_close_up(random, side_px)
        else:
            view = self._real_close_up(random, side_px, kind)
        subject = _subject(view)
        if (
            subject is not None
            and _verdicts_for(view.marks[subject]) == ("intact",)
            and random.random() < 0.2
        ):
            _hide_or_cut(view, subject, random)
        self._clutter(view, random, hiding=False)
        pixels = view.pixels
        if random.random() < (0.6 if kind == "rendered" else 0.35):  # as a distant damper arrives
            coarse_px = round(side_px * random.uniform(0.33, 0.9))
            pixels = resize(pixels, (coarse_px, coarse_px))
        mark = None if subject is None else view.marks[subject]
        pixels = stretch_contrast(resize(degrade(recolour(pixels, random), random), (side_px, side_px)))
        return {"pixels": pixels} | verifier_targets(
            np.isin(VERDICTS, _verdicts_for(mark) if mark else ("none",)), mark, side_px
        )

    def scene(self, random: Generator, side_px: int) -> View:
        """Rendered dampers on real ground with no real damper in sight, for validation."""
        view = self._ground(random, side_px, 0.7, 1.2)
        for _ in range(5):
            centre = random.uniform(0.15, 0.85, 2).astype(np.float32) * side_px
            hang(view, self._sprites.pick(random), centre, log_uniform(random, 40, 130), random)
        boxes = boxes_of(view.marks)
        cut = (boxes.min(1) < 8) | (boxes.max(1) > side_px - 8)
        marks = [
            Mark(m.box, m.label, m.defect, m.ignored or bool(c)) for m, c in zip(view.marks, cut, strict=True)
        ]
        return View(view.pixels, marks)

    def _tile_view(self, random: Generator, side_px: int) -> View:
        choice = random.random()
        if choice < 0.42:
            show, outline = self._real_damper(random, harmed_share=0.3)
            box = _turned_box(outline, 0)
            length = float(sides(box).max())
            zoom = min(log_uniform(random, 20, 180) / length, random.uniform(1, 1.8))
        elif choice < 0.72 and len(self.sampler.mistakes):
            photo, box = self.sampler.mistaken(random)
            show, length = photo.view, float(sides(box).max())
            zoom = min(random.uniform(0.7, 1.4) / photo.reduction, random.uniform(50, 190) / length)
        else:
            photo, centre = self.sampler.anywhere(random)
            zoom = log_uniform(random, 0.5, 1.5) if random.random() < 0.85 else log_uniform(random, 0.15, 0.5)
            matrix = posed(random, centre, zoom / photo.reduction, side_px, 10, wire_turn_deg(random))
            return photo.view(matrix, side_px)
        reach = 0.45 * max(side_px / zoom - length, 0)
        centre = centres(box) + random.uniform(-reach, reach, 2).astype(np.float32)
        return show(posed(random, centre, zoom, side_px, 10, wire_turn_deg(random)), side_px)

    def _real_damper(
        self, random: Generator, harmed_share: float
    ) -> tuple[Callable[[Floats, int], View], Floats]:
        """What shows views of it, and its outline."""
        photo, mark = self.sampler.marked(random)
        if (axis := self._harmable.get((photo.stem, mark))) and random.random() < 1.4 * harmed_share:
            state = random.choice(["missing_head", "drooping", "intact"], p=[0.57, 0.25, 0.18])
            harm = Harm(photo, mark, axis, str(state), random)
            return harm.view, harm.outline
        return photo.view, photo.outlines[photo.labels.marks.index(mark)]

    def _vary_ground(self, view: View, random: Generator, low_zoom: float, high_zoom: float) -> None:
        if self._towns and random.random() < (0.35 if view.marks else 0.08):
            lay_behind(view, self._ground(random, len(view.pixels), low_zoom, high_zoom).pixels, random)

    def _ground(self, random: Generator, side_px: int, low_zoom: float, high_zoom: float) -> View:
        if not self._towns or random.random() < 0.7:
            return self.sampler.empty_ground(random, side_px, low_zoom, high_zoom)
        town = self._towns[int(random.integers(len(self._towns)))]
        centre = random.uniform(0.25, 0.75, 2).astype(np.float32) * town.width
        return town.view(posed(random, centre, log_uniform(random, low_zoom, high_zoom), side_px, 5), side_px)

    def _real_close_up(self, random: Generator, side_px: int, kind: str) -> View:
        show, outline = self._real_damper(random, harmed_share=0.5 if kind == "real" else 0)
        if kind == "mistake" and len(self.sampler.mistakes):
            photo, box = self.sampler.mistaken(random)
            show, outline = photo.view, (centres(box) + sides(box) * ROUNDED_BOX).astype(np.float32)
        box, turn_deg = _turned_box(outline, 0), random.normal(wire_turn_deg(random), 10)
        # The device frames on an upright box, which is shorter than a slanting damper.
        length = float(sides(_turned_box(outline, turn_deg)).max())
        centre = centres(box) + random.normal(0, 0.05 * length, 2).astype(np.float32)
        if kind == "part":  # half of a whole damper must not pass for a damaged one
            along = sides(box) * (sides(box) == sides(box).max())
            centre += along * random.uniform(0.1, 0.35) * random.choice([-1, 1])
            length *= random.uniform(0.25, 0.5)
        zoom = side_px / (CONTEXT * length * random.lognormal(0, 0.13))
        view = show(posed(random, centre, zoom, side_px, 0, turn_deg), side_px)
        self._vary_ground(view, random, 0.7, 2.5)
        return view

    def _decoy_close_up(self, random: Generator, side_px: int) -> View:
        """The busiest of a few patches of ground, behind wires: cars and windows can line up as heads do."""
        middle = slice(side_px // 3, -side_px // 3)
        patches = (self._ground(random, side_px, 0.5, 2.5) for _ in range(4))
        view = max(patches, key=lambda patch: float(patch.pixels[middle, middle, 1].std()))
        string_wires(view, side_px / CONTEXT, random)
        return view

    def _rendered_close_up(self, random: Generator, side_px: int) -> View:
        view = self._ground(random, side_px, 0.4, 2.5)
        if random.random() < 0.3:  # out of focus, as behind a long lens
            view.pixels = np.asarray(cv2.GaussianBlur(view.pixels, (0, 0), random.uniform(1, 4)), np.uint8)
        while random.random() < 0.35:  # what stands behind a damper hides nothing
            through = random.uniform(0, side_px, 2).astype(np.float32)
            draw_structure(view, through, random.normal(np.pi / 2, 0.7), random.uniform(4, 32), random)
        centre = random.normal(side_px / 2, 0.025 * side_px, 2).astype(np.float32)
        length_px = side_px / CONTEXT * random.lognormal(0, 0.1)
        light = random.choice(["ambient", "ground", "sun"], p=[0.6, 0.18, 0.22])
        hang(view, self._sprites.pick(random), centre, length_px, random, light)
        return view

    def _clutter(self, view: View, random: Generator, hiding: bool = True) -> None:
        side_px = len(view.pixels)
        while random.random() < 0.15:
            cross_with_wire(view, random.uniform(0, side_px, 2).astype(np.float32), random)
        if hiding and view.marks and random.random() < 0.02:
            hide_a_head(view, 0, random)
        if random.random() < 0.03:
            x, y = random.normal(side_px / 2, side_px / 8, 2)
            circle_in_red(view.pixels, (x, y), random.uniform(0.25, 0.5) * side_px, random)


def _turned_box(outline: Floats, turn_deg: float) -> Floats:
    return enclosing(outline, window_matrix(np.zeros(2, np.float32), 1, 0, turn_deg))


def _subject(view: View) -> int | None:
    """The damper that a close-up is framed on, if any."""
    overlaps = framing_overlaps(boxes_of(view.marks), len(view.pixels), CONTEXT)
    return int(overlaps.argmax()) if overlaps.max(initial=0) > 0.36 else None


def _hide_or_cut(view: View, index: int, random: Generator) -> None:
    x0, _, x1, _ = box = view.marks[index].box
    if random.random() < 0.85 or x1 - x0 < box[3] - box[1]:
        hide_a_head(view, index, random)
        if random.random() < 0.7:  # the detector boxes what shows, which then looks much like a lost head
            _frame_on(view, boxes_of(view.marks)[index], random)
        return
    edge = round((x1 - x0) * random.uniform(0.25, 0.45))
    view.pixels[
        :, slice(0, max(0, round(x0) + edge)) if random.random() < 0.5 else slice(round(x1) - edge, None)
    ] = PADDING_GREY
    view.marks[index] = Mark(box, "hidden", ignored=True)


def _frame_on(view: View, box: Floats, random: Generator) -> None:
    """Only the pixels move: the marks' labels are all that is wanted of them afterwards."""
    side_px = len(view.pixels)
    zoom = side_px / (CONTEXT * sides(box).max() * random.lognormal(0.04, 0.08))
    view.pixels = warp(view.pixels, window_matrix(centres(box), zoom, side_px), side_px, repeat_edges=True)


def _verdicts_for(mark: Mark) -> tuple[str, ...]:
    """Bare cables are often too faint to be wanted, and must still never be taught as intact."""
    defects = (mark.defect,) if mark.defect in DEFECTS else DEFECTS
    true = defects if mark.label == "damaged" else (mark.label,)
    return ("none", "hidden", *true) if mark.ignored and mark.label != "hidden" else true
