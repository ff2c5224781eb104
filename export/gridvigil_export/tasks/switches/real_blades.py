"""Swings the blades of real closed poles. Most real views show one position, and none a half-open one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from gridvigil.core.model import Floats, Network, Pixels
from gridvigil.switches.reading.network_pass import look_at
from gridvigil.vision.frame import Frame
from gridvigil.vision.resizing import resize
from gridvigil_export.rendering.blending import blended
from gridvigil_export.tasks.switches.crops import Crop, flat

_LEAST_CERTAINTY = 0.6
_MOST_COVER = 0.55
"""Of its crop. A broader blade leaves too little to paint it out with."""
_ARM_SWING_DEG = {"intermediate": (16, 50), "open": (80, 90)}
_KNIFE_SWING_DEG = {"intermediate": (14, 26), "open": (45, 80)}
_GAP_SHARE = 0.3
"""Of the half-open arms: straight, with a piece missing."""
_MASK_SIZE = (160, 96)
TRACE = np.dtype(
    [("crop", np.int32), ("mask", np.float32, _MASK_SIZE[::-1]), ("contacts", np.float32, (2, 2))]
)


@dataclass(frozen=True)
class RealBlade:
    """A closed crop, laid flat, with the blade as the network in training draws it."""

    pixels: Pixels
    mask: Floats
    contacts: Floats
    """[2, (x, y)], from left to right."""
    upright: bool
    """An upright blade is one knife. A lying one has two arms."""

    def swung(self, position: str, rng: Generator, ground: Pixels | None = None) -> Pixels:
        """The crop with its blade in `position`, and with `ground` between its contacts.

        A closed one is retouched too, beside the blade, so that retouching tells nothing.
        """
        aside_px = round(rng.choice([-1, 1]) * self._thickness_px) if position == "closed" else 0
        picture, (left, right) = self._painted_out(np.roll(self.mask, aside_px, 0), rng), self.contacts
        along = ((np.arange(self.mask.shape[1]) - left[0]) / (right[0] - left[0])).astype(np.float32)
        if ground is not None:
            middle = np.interp(along, (0.1, 0.16, 0.84, 0.9), (0, 1, 1, 0))
            picture = blended(resize(ground, picture.shape[1::-1]), picture, middle + 0 * self.mask)
        if position == "closed":
            return blended(self.pixels, picture, self.mask)
        parting = 0.0 if self.upright else rng.uniform(0.42, 0.58)
        if position == "intermediate" and not self.upright and rng.random() < _GAP_SHARE:
            kept = np.abs(along - parting) > rng.uniform(0.06, 0.13)
            return blended(self.pixels, picture, self.mask * kept)
        swing = math.radians(rng.uniform(*(_KNIFE_SWING_DEG if self.upright else _ARM_SWING_DEG)[position]))
        # A half-open knife that came straight at the camera would still be the closed picture.
        least = 0.3 if self.upright and position == "intermediate" else 0.1
        sideways = math.sin(swing) * rng.uniform(least, 0.5 if self.upright else 0.7) * rng.choice([-1, 1])
        for hinge, tip, arm in ((left, right, along < parting), (right, left, along >= parting)):
            if hinge is right or not self.upright:
                matrix = _swinging(hinge, tip, math.cos(swing), sideways if hinge is left else -sideways)
                size = picture.shape[1::-1]
                moved, share = (
                    cv2.warpAffine(layer, matrix, size) for layer in (self.pixels, self.mask * arm)
                )
                picture = blended(moved, picture, share)
        return picture

    @property
    def _thickness_px(self) -> float:
        return float(np.percentile(self.mask.sum(0), 90))

    def _painted_out(self, hole: Floats, rng: Generator) -> Pixels:
        """Posts and walls run across the blade, so each column is mirrored into the hole from one side."""
        height, width = hole.shape
        wider = cv2.dilate(hole, np.ones((1 + height // 12, 1 + width // 10), np.uint8))
        inside = wider > 0.05
        top, bottom = inside.argmax(0), height - 1 - inside[::-1].argmax(0)
        above, below = (np.median(room[inside.any(0)]) for room in (top, height - 1 - bottom))
        columns, rows = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
        if rng.uniform(0, above**2 + below**2) < above**2:
            rows = _folded(rows - top, top)
        else:
            rows = height - 1 - _folded(bottom - rows, height - 1 - bottom)
        filling = cv2.remap(self.pixels, columns, rows.astype(np.float32), cv2.INTER_LINEAR)
        share = cv2.dilate(hole, np.ones((1 + height // 16, 1), np.uint8))
        return blended(filling, self.pixels, share)


def trace_blades(network: Network, crops: Sequence[Crop]) -> NDArray[Any]:
    """A `TRACE` of each closed crop whose blade the network draws whole."""
    traces = []
    for index, crop in enumerate(crops):
        if crop.label != "closed":
            continue
        height, width = crop.pixels.shape[:2]
        (look,) = look_at(network, Frame.of(crop.pixels), [(0, 0, width, height)])
        geometry, pixels = look.geometry(), flat(crop.pixels)
        if look.contact_certainty < _LEAST_CERTAINTY or not geometry or geometry.position != "closed":
            continue
        upright = pixels is not crop.pixels
        drawn = cv2.resize(look.upright_parts()[..., 1], (width, height))
        contacts = look.contacts_px()[:, :: -1 if upright else 1]
        contacts = contacts[contacts[:, 0].argsort()]
        mask = _between(np.ascontiguousarray(drawn.T if upright else drawn), contacts)
        if 0 < mask.mean() < _MOST_COVER and np.ptp(contacts[:, 0]) > pixels.shape[1] / 2:
            traces.append((index, cv2.resize(mask, _MASK_SIZE), contacts))
    return np.array(traces, TRACE)


def blades_by_view(crops: Sequence[Crop], traces: NDArray[Any]) -> list[list[RealBlade]]:
    views: dict[str, list[RealBlade]] = {}
    for trace in traces:
        crop = crops[trace["crop"]]
        pixels = flat(crop.pixels)
        mask = cast(Floats, cv2.resize(trace["mask"], pixels.shape[1::-1]))
        blade = RealBlade(pixels, mask, trace["contacts"], upright=pixels is not crop.pixels)
        views.setdefault(crop.view, []).append(blade)
    return list(views.values())


def _between(drawn: Floats, contacts: Floats) -> Floats:
    """The blade, filled from edge to edge, without the terminals at its ends."""
    seen = drawn > 0.3
    filled = np.maximum.accumulate(seen) & np.maximum.accumulate(seen[::-1])[::-1]
    along = (np.arange(seen.shape[1]) - contacts[0, 0]) / max(np.ptp(contacts[:, 0]), 1)
    return cast(Floats, cv2.blur((filled & (np.abs(along - 0.5) < 0.44)).astype(np.float32), (3, 3)))


def _folded(depth: Floats, room: Floats) -> Floats:
    """Rows at `depth` into a hole, reflected to and fro within the `room` rows above it."""
    room = np.maximum(room - 1, 1)
    return np.asarray(np.abs(room - depth % (2 * room)), np.float32)


def _swinging(hinge: Floats, tip: Floats, forwards: float, sideways: float) -> Floats:
    """An arm that swings towards the camera gets shorter and turns, and stays as thick."""
    along = (tip - hinge) / np.linalg.norm(tip - hinge)
    across = np.array([-along[1], along[0]])
    swung = forwards * along + sideways * across
    linear = np.outer(swung, along) + np.outer([-swung[1], swung[0]], across) / np.linalg.norm(swung)
    return np.column_stack([linear, hinge - linear @ hinge]).astype(np.float32)
