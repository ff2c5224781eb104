"""A generated sheet: its picture, and the truth about it."""

import cmath
import math
from collections import defaultdict
from dataclasses import dataclass
from random import Random
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Pixels
from gridvigil.drawing.symbols import LABELS, TYPICAL_SIDE_PX, typical_side
from gridvigil_export.preparing.labels import Mark, boxes_of
from gridvigil_export.tasks.drawings.catalogue import Family
from gridvigil_export.tasks.drawings.damage import on_paper, wobbled
from gridvigil_export.tasks.drawings.furniture import add_names, add_surroundings
from gridvigil_export.tasks.drawings.pen import Points, extent
from gridvigil_export.tasks.drawings.plan import Caption, Device, Plan
from gridvigil_export.tasks.drawings.printing import Printer
from gridvigil_export.tasks.drawings.stations import lay_station
from gridvigil_export.tasks.drawings.style import Style


@dataclass(frozen=True)
class GeneratedSheet:
    pixels: Pixels
    """Grey or BGR."""
    family: Family
    marks: tuple[Mark, ...]
    names: tuple[str | None, ...]
    nets: tuple[frozenset[int], ...]
    """The marks that each net joins."""
    signs: tuple[Mark, ...]
    """Dots and hops."""


def generate_sheet(
    seed: str,
    *,
    sizes: tuple[float, float] = (0.75, 2.5),
    max_skew_deg: float = 3.0,
    by_hand: bool = False,
    family: Family | None = None,
    clean: bool = False,
) -> GeneratedSheet:
    """`sizes` bounds its symbols' size, as a multiple of the size at which the network sees them."""
    random = Random(seed)
    plan = Plan(Style(random, family))
    lay_station(plan)
    if random.random() < 0.15:
        _turn_on_its_side(plan)
    add_names(plan)
    add_surroundings(plan)
    devices = [item for item in plan.items if isinstance(item, Device) and item.label in LABELS]

    side = typical_side(boxes_of([_mark(device.label, device.points[:4]) for device in devices]))
    size = math.exp(random.uniform(*np.log(sizes)))
    unit_px = size * TYPICAL_SIDE_PX / side
    jagged = plan.style.is_draughted and random.random() < 0.2
    scanned = not clean and random.random() < 0.35
    # Blur and wear would leave nothing of a hairline for anyone to read.
    printer = Printer(plan, unit_px, 1 if jagged else 2 if size > 1.1 else 3, hairlines=not scanned)
    ink = wobbled(printer.print(), random, unit_px) if by_hand else printer.print()

    skew_deg = random.uniform(-max_skew_deg, max_skew_deg) * scanned
    ink, turn, shift = _skewed(ink, skew_deg)

    def mark(label: str, corners: Points) -> Mark:
        middle = corners.mean()
        return _mark(label, printer.in_pixels(np.array(middle)) * turn + shift + (corners - middle) * unit_px)

    return GeneratedSheet(
        255 - ink if clean else on_paper(ink, random, printer.thinnest_px, scanned, plan.style.is_toned),
        plan.style.family,
        tuple(mark(device.label, device.points[:4]) for device in devices),
        tuple(device.name for device in devices),
        _nets(plan, devices),
        tuple(mark(*sign) for sign in printer.signs),
    )


def _mark(label: str, corners: Points) -> Mark:
    low, high = extent(corners)
    return Mark((low.real, low.imag, high.real, high.imag), label)


def _nets(plan: Plan, devices: list[Device]) -> tuple[frozenset[int], ...]:
    members = defaultdict(set)
    for index, device in enumerate(devices):
        for net in device.nets:
            members[plan.net(net)].add(index)
    return tuple(frozenset(each) for each in members.values() if len(each) > 1)


def _turn_on_its_side(plan: Plan) -> None:
    for item in plan.items:
        item.points = item.points * 1j
        if isinstance(item, Caption):
            item.stacked = not item.stacked


def _skewed(ink: Pixels, angle_deg: float) -> tuple[Pixels, complex, complex]:
    """With the factor and the term that move a point along."""
    if not angle_deg:
        return ink, 1, 0
    turn, (height, width) = cmath.rect(1, math.radians(angle_deg)), ink.shape
    low, high = extent(np.array([0, width, 1j * height, width + 1j * height]) * turn)
    matrix = np.array([[turn.real, -turn.imag, -low.real], [turn.imag, turn.real, -low.imag]])
    size = (int((high - low).real), int((high - low).imag))
    return cast(Pixels, cv2.warpAffine(ink, matrix, size)), turn, -low
