"""Finds disconnector poles in a whole picture, by sliding the switch network over a pyramid of it."""

import math
from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from gridvigil.core.model import Network, Pixels
from gridvigil.switches.reading.network_pass import NetworkPass, look_at
from gridvigil.vision.dense import decode
from gridvigil.vision.detections import Detections, clipped, iou, merge, outermost
from gridvigil.vision.frame import Frame
from gridvigil.vision.resizing import resize, stretch_contrast

FINEST_PX = 720
"""The longest side of the finest level. A pole that spans less than about 1/20 of it is not found."""
_MAX_CANDIDATES, _MAX_PER_TILE = 60, 6
_LEAST_SCORE = 0.25
_SAME_IOU, _AGREEING_IOU, _NESTED_SHARE = 0.45, 0.55, 0.7
_LEVEL_RATIO = 1.6
_SAME_CONTACT = 0.15
"""As a fraction of the span."""


def find_poles(network: Network, pixels: Pixels, min_support: float) -> list[NetworkPass]:
    """A look at each pole, best first.

    One tile is easily fooled by two posts. A true pole is found in many, and then shows its contacts.
    """
    height, width = pixels.shape[:2]
    sightings = _sightings(network, pixels)
    boxes = clipped(merge(sightings, _SAME_IOU, _MAX_CANDIDATES).boxes, width, height)
    votes = (iou(boxes, sightings.boxes) > _AGREEING_IOU) @ np.square(sightings.scores)
    frame, worth_a_look = Frame.of(pixels), votes >= min_support
    boxes, votes = boxes[worth_a_look], votes[worth_a_look]
    looks = look_at(network, frame, [(x0, y0, x1, y1) for x0, y0, x1, y1 in boxes.tolist()])
    support = votes * np.array([look.clarity for look in looks])
    order = outermost(Detections(boxes, support), _NESTED_SHARE)
    poles = _distinct([looks[index] for index in order if support[index] >= min_support])
    # A picture that is itself one pole's crop is too small to gather votes.
    return poles or [
        look for look in look_at(network, frame, [(0, 0, width, height)]) if look.clarity >= min_support
    ]


def _sightings(network: Network, pixels: Pixels) -> Detections:
    height, width = pixels.shape[:2]
    found = []
    for level in _pyramid(pixels, network.input_size[1]):
        scale = np.array([width / level.shape[1], height / level.shape[0]] * 2, np.float32)
        lying, standing = (
            _search(network, level),
            _search(network, np.asarray(cv2.transpose(level), np.uint8)),
        )
        found.append(Detections(lying.boxes * scale, lying.scores))
        found.append(Detections(standing.boxes[:, [1, 0, 3, 2]] * scale, standing.scores))
    return Detections.joined(found)


def _distinct(looks: Sequence[NetworkPass]) -> list[NetworkPass]:
    """Neighbouring poles' boxes overlap, so it is a shared contact that shows two boxes to mean one pole."""
    kept: list[NetworkPass] = []
    for look in looks:
        contacts = look.contacts_px()
        apart = (np.linalg.norm(contacts[:, None] - other.contacts_px(), axis=2).min() for other in kept)
        if min(apart, default=math.inf) > _SAME_CONTACT * math.dist(*contacts):
            kept.append(look)
    return kept


def _pyramid(pixels: Pixels, coarsest_px: int) -> Iterator[Pixels]:
    longest_px = min(float(FINEST_PX), max(*pixels.shape[:2], coarsest_px))
    shape = np.array(pixels.shape[1::-1]) / max(pixels.shape[:2])
    while longest_px >= coarsest_px:
        width, height = np.maximum(shape * longest_px, 1).round().astype(int).tolist()
        yield (pixels := resize(pixels, (width, height)))
        longest_px /= _LEVEL_RATIO


def _search(network: Network, level: Pixels) -> Detections:
    width, height = network.input_size
    spare_y, spare_x = max(height - level.shape[0], 0), max(width - level.shape[1], 0)
    top, left = spare_y // 2, spare_x // 2
    padded = np.pad(level, ((top, spare_y - top), (left, spare_x - left), (0, 0)), "edge")
    corners = [(x, y) for y in _starts(padded.shape[0], height) for x in _starts(padded.shape[1], width)]
    tiles = np.stack([stretch_contrast(padded[y : y + height, x : x + width]) for x, y in corners])
    found = []
    for (x, y), poles in zip(corners, network.run(tiles)[3], strict=True):
        seen = merge(decode(poles[:1], poles[1:], _LEAST_SCORE), _SAME_IOU, _MAX_PER_TILE)
        found.append(Detections(seen.boxes + np.array([x - left, y - top] * 2, np.float32), seen.scores))
    return Detections.joined(found)


def _starts(length_px: int, tile_px: int) -> list[int]:
    """Tiles overlap by at least half, so that every pole lies near the middle of one."""
    count = 1 + math.ceil((length_px - tile_px) / (tile_px / 2))
    return [round(start) for start in np.linspace(0, length_px - tile_px, count)]
