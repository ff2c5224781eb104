"""Training examples for scenes: labelled views, fresh crops of whole photos, and rendered strings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from gridvigil.core.model import Floats, Pixels
from gridvigil.lines.scene import REASONS, VERDICTS
from gridvigil.vision.dense import STRIDE_PX
from gridvigil.vision.detections import areas, clipped, sides
from gridvigil.vision.resizing import window_matrix
from gridvigil_export.nets.dense import dense_targets
from gridvigil_export.preparing.labels import boxes_of
from gridvigil_export.tasks.detection.bank import BankedPhoto
from gridvigil_export.tasks.detection.camera import degrade_partly
from gridvigil_export.tasks.detection.sampling import log_uniform
from gridvigil_export.tasks.detection.sprites import SpriteBank
from gridvigil_export.tasks.scenes.strings import PRESENT, Sighting, sight, verdicts_for

_VERDICTS_OF = {"none": frozenset({"none"}), "unclear": frozenset(REASONS), "clear": frozenset({"clear"})}
_LEAST_KEPT = {"none": 0.5, "unclear": 0.95, "clear": 0.8}
"""Of a labelled view's side: a tighter crop could lose the sliver that made it unclear."""
_NO_BOXES = np.empty((0, 4), np.float32)


@dataclass
class Shot:
    pixels: Pixels
    verdicts: frozenset[str]
    """Any of these is right."""
    boxes: Floats | None
    """None where nobody has boxed the insulators."""


class SceneExamples:
    def __init__(
        self,
        labelled: Sequence[tuple[BankedPhoto, str]],
        boxed: Sequence[BankedPhoto],
        traced: Sequence[tuple[BankedPhoto, Floats]],
        sprites: SpriteBank,
        size: tuple[int, int],
    ) -> None:
        self._labelled, self._boxed, self._traced, self._sprites = labelled, boxed, traced, sprites
        self._empty = [photo for photo, label in labelled if label == "none"]
        self._size = size

    def example(self, random: Generator) -> Mapping[str, NDArray[Any]]:
        shot = self.shot(random)
        boxes = _NO_BOXES if shot.boxes is None else shot.boxes
        slight = (sides(boxes).min(1) < 6) | (sides(boxes).max(1) < 20)
        targets = dense_targets(boxes[~slight], boxes[slight], self._size[0])
        targets["background"] *= shot.boxes is not None
        return {
            "pixels": shot.pixels,
            "allowed": np.isin(VERDICTS, list(shot.verdicts)),
            **{name: target[: self._size[1] // STRIDE_PX] for name, target in targets.items()},
        }

    def shot(self, random: Generator) -> Shot:
        makers = (self._labelled_shot, self._traced_shot, self._boxed_shot, self._rendered_shot)
        odds = np.array([0.42, 0.36 * bool(self._traced), 0.1 * bool(self._boxed), 0.12 * bool(self._empty)])
        shot = makers[random.choice(len(makers), p=odds / odds.sum())](random)
        pixels = shot.pixels[..., random.permutation(3)] if random.random() < 0.05 else shot.pixels
        # At full strength the camera's faults would turn a clear view into an unclear one.
        shot.pixels = degrade_partly(pixels, random.uniform(0.2, 0.65), random)
        chance = {_VERDICTS_OF["clear"]: 0.15, _VERDICTS_OF["none"]: 0.12}.get(shot.verdicts, 0)
        if random.random() < chance:
            reason = "blurred" if random.random() < 0.55 else "dark"
            shot.pixels = spoil(shot.pixels, reason, random)
            shot.verdicts = frozenset({reason}) if "clear" in shot.verdicts else shot.verdicts
        return shot

    def _labelled_shot(self, random: Generator) -> Shot:
        photo, label = self._labelled[int(random.integers(len(self._labelled)))]
        pixels = varied_view(photo, label, self._size, random)
        # Or "dark" becomes the name for whatever is unclear for no reason that the network knows.
        verdicts = _VERDICTS_OF[label] - (set() if _may_be_dark(pixels) else {"dark"})
        return Shot(pixels, verdicts, _NO_BOXES if label == "none" else None)

    def _traced_shot(self, random: Generator) -> Shot:
        photo, traces = self._traced[int(random.integers(len(self._traced)))]
        # The photos are of insulators, so few crops would be free of them by chance.
        for _ in range(8 if random.random() < 0.35 else 1):
            kept = 1.0 if random.random() < 0.1 else log_uniform(random, 0.2, 1)
            matrix = _framing(photo, kept, self._size, random, stretched=kept == 1)
            sightings = [seen for trace in traces if (seen := sight(trace * photo.width, matrix, self._size))]
            if not sightings:
                break
        return _shot_of(_pixels(photo, matrix, self._size), sightings)

    def _boxed_shot(self, random: Generator) -> Shot:
        photo = self._boxed[int(random.integers(len(self._boxed)))]
        matrix = _framing(photo, random.uniform(0.75, 1), self._size, random, tilt_deg=1.5)
        view = photo.view(matrix, self._size[0])
        whole = boxes_of(view.marks)
        boxes = clipped(whole, *self._size)
        verdicts = PRESENT if (areas(boxes) > 0.5 * areas(whole)).any() else frozenset(VERDICTS)
        return Shot(view.pixels[: self._size[1]], verdicts, boxes[areas(boxes) > 0])

    def _rendered_shot(self, random: Generator) -> Shot:
        side_px, photo = self._size[0], self._empty[int(random.integers(len(self._empty)))]
        canvas = photo.view(_framing(photo, random.uniform(0.6, 1), self._size, random), side_px).pixels
        sightings, brightness = [], canvas[::8, ::8].mean()
        backlit = brightness > 110 and random.random() < 0.25
        for _ in range(random.choice([0, 1, 1, 1, 1, 2])):
            sprite = self._sprites.pick(random)
            trace = sprite.outline.ravel()[:5]
            zoom = log_uniform(random, 0.016, 0.24) * side_px / trace[4]
            angle_deg = random.choice([0, 0, 90]) + random.normal(0, 25)
            matrix = window_matrix(sprite.outline[:2].mean(0), zoom, 0, angle_deg)
            matrix[:, 2] += random.uniform(-0.05, 1.05, 2) * self._size
            light = random.uniform(0.08, 0.25) if backlit else min(1.15, brightness / 115) ** 0.6
            sprite.paste(canvas, matrix, light, random.uniform(0, 0.5) ** 2, random.uniform(0.3, 0.7))
            sightings.append(sight(trace, matrix, self._size))
        shot = _shot_of(canvas[: self._size[1]], [each for each in sightings if each])
        if backlit and "clear" in shot.verdicts:  # a silhouette shows no crack
            shot.verdicts = shot.verdicts - {"clear"} | {"dark"}
        return shot


def varied_view(photo: BankedPhoto, label: str, size: tuple[int, int], random: Generator) -> Pixels:
    """Mirrored and cropped as far as leaves its label true."""
    kept = random.uniform(_LEAST_KEPT[label], 1)
    return _pixels(photo, _framing(photo, kept, size, random, stretched=True), size)


def spoil(pixels: Pixels, reason: str, random: Generator) -> Pixels:
    """Make a view "dark" or "blurred", well past what anyone would call clear."""
    if reason == "dark":
        return np.asarray(cv2.convertScaleAbs(pixels, alpha=min(1, random.uniform(9, 28) / pixels.mean())))
    reach_px = pixels.shape[1] * log_uniform(random, 0.03, 0.08)
    if random.random() < 0.5:
        return np.asarray(cv2.GaussianBlur(pixels, (0, 0), reach_px / 4))
    streak = np.zeros((round(1.4 * reach_px) | 1,) * 2, np.float32)
    end = len(streak) - 1
    start = int(random.integers(end + 1))
    cv2.line(streak, (start, 0), (end - start, end), [1])
    return np.asarray(
        cv2.filter2D(pixels, -1, (streak if random.random() < 0.5 else streak.T) / streak.sum())
    )


def _may_be_dark(pixels: Pixels) -> bool:
    """Dim all over, or with silhouettes."""
    brightness = pixels[::4, ::4].mean(axis=2)
    return bool(brightness.mean() < 80 or np.percentile(brightness, 5) < 45)


def _shot_of(pixels: Pixels, sightings: list[Sighting]) -> Shot:
    verdicts = verdicts_for(sightings)
    if sightings and pixels[::8, ::8].mean() < 55:
        verdicts |= {"dark"}
    return Shot(pixels, verdicts, np.array([each.box for each in sightings], np.float32).reshape(-1, 4))


def _pixels(photo: BankedPhoto, matrix: Floats, size: tuple[int, int]) -> Pixels:
    return photo.view(matrix, size[0]).pixels[: size[1]]


def _framing(
    photo: BankedPhoto,
    kept: float,
    size: tuple[int, int],
    random: Generator,
    stretched: bool = False,
    tilt_deg: float = 12,
) -> Floats:
    """A mirrored window inside the photo: `stretched` as a whole photo is, or about 4:3 and tilted."""
    whole = np.array([photo.width, photo.height], np.float64)
    turned = (photo.height > photo.width) != (random.random() < 0.06)
    aspect = random.uniform(1.25, 1.6) ** (-1 if turned else 1)
    window = kept * (whole if stretched else np.minimum(whole, whole[::-1] * (aspect, 1 / aspect)))
    tilt = 0 if stretched else np.radians(random.normal(0, tilt_deg * (1 - kept)))
    turn = np.array([[np.cos(tilt), np.sin(tilt)], [-np.sin(tilt), np.cos(tilt)]])
    centre = whole / 2 + random.uniform(-0.5, 0.5, 2) * np.maximum(whole - np.abs(turn) @ window, 0)
    linear = (turn / window[:, None])[:: -1 if turned else 1]
    linear = linear * np.multiply(size, (random.choice([-1, 1]), random.choice([-1, 1, 1, 1])))[:, None]
    return np.column_stack([linear, np.divide(size, 2) - linear @ centre]).astype(np.float32)
