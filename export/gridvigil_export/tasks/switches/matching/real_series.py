"""Series from real crops. They bring real changes of light; their faults are painted in."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import cast

import cv2
import numpy as np
from numpy.random import Generator

from gridvigil.core.model import Floats, Model, Pixels
from gridvigil.switches.enrolment.framing import framing_of
from gridvigil.switches.enrolment.strips import COLUMNS_PER_SPAN, Strip
from gridvigil.switches.reading.check import SwitchCheck
from gridvigil.vision.alignment import Aligner
from gridvigil.vision.edges import edge_field
from gridvigil.vision.exposure import is_colourless
from gridvigil.vision.frame import Frame
from gridvigil_export.tasks.switches.crops import Crop
from gridvigil_export.tasks.switches.matching.rendered_series import from_a_contact
from gridvigil_export.tasks.switches.matching.series import (
    ALONG,
    COLUMNS,
    HEIGHT,
    LIGHTS,
    ROWS,
    SERIES,
    SIZE,
    Series,
    shifted_rows,
    swing_px,
)

LEAST_CERTAINTY, LEAST_SHARED = 14, 0.6
_MOST_TRIED = 8
_LEAST_TRACED = 0.9


def offset_between(first: Pixels, second: Pixels) -> tuple[float, float] | None:
    """Where the corner of one crop lies in another of the same pole. None if they share too little."""
    height, width = np.maximum(first.shape[:2], second.shape[:2])
    size = [cv2.getOptimalDFTSize(int(side * 1.2)) for side in (height, width)]
    fields = [edge_field(cast(Pixels, cv2.cvtColor(one, cv2.COLOR_BGR2GRAY))) for one in (first, second)]
    one, other = (np.pad(f, ((0, size[0] - f.shape[0]), (0, size[1] - f.shape[1]), (0, 0))) for f in fields)
    shift = Aligner(one)(other)
    shared = shared_parts([first, second], [(0, 0), (shift.x_px, shift.y_px)])[1][0]
    if shift.certainty < LEAST_CERTAINTY or shared.size < LEAST_SHARED * max(first.size, second.size):
        return None
    return shift.x_px, shift.y_px


def shared_parts(
    pictures: Sequence[Pixels], offsets: Sequence[tuple[float, float]]
) -> tuple[Floats, list[Pixels]]:
    """The corner of what they all show, measured as `offsets` are, and that part of each."""
    whole = np.rint(offsets).astype(int)
    first = (-whole).max(axis=0)
    last = np.maximum(np.min([one.shape[1::-1] for one in pictures] - whole, axis=0), first)
    corners = zip(pictures, first + whole, last + whole, strict=True)
    return first, [one[top:bottom, left:right] for one, (left, top), (right, bottom) in corners]


@dataclass
class _Pole:
    """The crops of one pole in one position, and what the switch model finds in the first."""

    pictures: list[Pixels]
    is_closed: bool
    contacts: Floats | None
    blade: Pixels
    offsets: list[tuple[float, float]] = field(default_factory=lambda: [(0, 0)])


class RealPoles:
    def __init__(self, crops: Sequence[Crop], switch_model: Model) -> None:
        views: dict[tuple[str, str], list[_Pole]] = defaultdict(list)
        for crop in sorted(crops, key=lambda one: is_colourless(one.pixels)):
            if crop.label in ("closed", "open"):
                _file(crop, views[crop.view, crop.label], switch_model)
        self._poles = [pole for poles in views.values() for pole in poles if pole.contacts is not None]

    def __call__(self, rng: Generator) -> Iterator[Series]:
        weights = np.array([len(pole.pictures) ** 0.75 for pole in self._poles])
        while True:
            pole = self._poles[rng.choice(len(weights), p=weights / weights.sum())]
            if (series := _series(pole, rng)) is not None:
                yield series


def _file(crop: Crop, poles: list[_Pole], model: Model) -> None:
    """A view's crops are of any of its poles."""
    for pole in sorted(poles, key=lambda one: -len(one.pictures))[:_MOST_TRIED]:
        if offset := offset_between(pole.pictures[0], crop.pixels):
            pole.pictures.append(crop.pixels)
            pole.offsets.append(offset)
            return
    frame, is_closed = Frame.of(crop.pixels), crop.label == "closed"
    box = (0, 0, frame.width, frame.height)
    blade = cv2.resize(SwitchCheck(model).read_quickly(frame, [box])[0].parts[..., 1], box[2:])
    contacts = framing_of(model, frame, box, "closed" if is_closed else "open").contacts
    poles.append(_Pole([crop.pixels], is_closed, contacts, (255 * blade).astype(np.uint8)))


def _series(pole: _Pole, rng: Generator) -> Series | None:
    assert pole.contacts is not None
    chosen = np.sort(rng.choice(len(pole.pictures), LIGHTS, replace=len(pole.pictures) < LIGHTS))
    offsets = [pole.offsets[index] for index in chosen]
    corner, parts = shared_parts([pole.pictures[index] for index in chosen], offsets)
    if not parts[0].size:
        return None
    span = Strip(pole.contacts, math.dist(*pole.contacts))
    strip = span if pole.is_closed or rng.random() < 0.3 else from_a_contact(pole.contacts, rng)
    shifts = offsets - np.rint(offsets) - corner
    cuts = [strip.cut(part, tuple(shift), SIZE) for part, shift in zip(parts, shifts, strict=True)]
    series = np.zeros((), SERIES)
    series["colour"], series["alpha"] = np.array(cuts)[:, None], 255
    series["infrared"] = [is_colourless(part) for part in parts]
    series["length"], series["holds"] = strip.length, "closed" if pole.is_closed else "fixed"
    if pole.is_closed:
        blade = (span.cut(pole.blade, size=SIZE) > 100) & (np.abs(ALONG - 0.5) < 0.47)
        if blade.any(axis=0).sum() < _LEAST_TRACED * 0.9 * COLUMNS_PER_SPAN:
            return None
        _paint_states(series, cuts, blade.astype(np.uint8) * 255, rng)
    return series


def _paint_states(series: Series, cuts: Sequence[Pixels], blade: Pixels, rng: Generator) -> None:
    """Half the blades are cut out for other backgrounds, where no trace of painting betrays a fault."""
    is_cut_out, by_copying = rng.random(2) < 0.5
    rimmed = cv2.dilate(blade, np.ones((3 if is_cut_out else 7, 1)))
    opaque = np.broadcast_to(255 * ((np.abs(ALONG - 0.5) >= 0.47) | ~is_cut_out), blade.shape).astype(
        np.uint8
    )
    for light, cut in enumerate(cuts):
        behind = _painted_out(cut, rimmed > 0, by_copying) * (opaque[..., None] / 255)
        series["colour"][light], series["alpha"][light] = behind, opaque
        for state, rows in ((0, ROWS), (-1, ROWS + swing_px(rng))):
            picture, cover, series["blade"][light, state] = (
                shifted_rows(np.asarray(layer, np.uint8), rows)
                for layer in (cut, cv2.blur(rimmed, (1, 3)), blade)
            )
            share = cover[..., None] / 255
            series["colour"][light, state] = picture * share + behind * (1 - share)
            series["alpha"][light, state] = np.maximum(opaque, cover)
        if not is_cut_out:
            series["colour"][light, 0] = cut


def _painted_out(cut: Pixels, blade: np.ndarray, by_copying: bool) -> Pixels:
    """Filled with the mirror image of what lies beside it, or with a blend of both sides."""
    above = np.maximum.accumulate(np.where(blade, 0, ROWS), axis=0)
    below = np.minimum.accumulate(np.where(blade, HEIGHT - 1, ROWS)[::-1], axis=0)[::-1]

    def taken_from(rows: Floats) -> Pixels:
        return cast(Pixels, cv2.remap(cut, COLUMNS, rows, cv2.INTER_NEAREST, borderMode=cv2.BORDER_REFLECT))

    if by_copying:
        return taken_from(2 * np.where(ROWS - above < below - ROWS, above, below) - ROWS)
    share = ((ROWS - above) / np.maximum(below - above, 1))[..., None]
    return cast(Pixels, (taken_from(above) * (1 - share) + taken_from(below) * share).astype(np.uint8))
