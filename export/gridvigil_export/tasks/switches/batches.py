"""Training batches: rendered pairs on real backgrounds, real crops, and regions with no switch."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, cast

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from gridvigil.core.model import Floats, Pixels
from gridvigil.switches.reading.check import CLASSES
from gridvigil.vision.resizing import resize, stretch_contrast
from gridvigil_export.nets.dense import dense_targets
from gridvigil_export.rendering.blending import blended
from gridvigil_export.rendering.engine import Picture
from gridvigil_export.tasks.detection.bank import enclosing
from gridvigil_export.tasks.switches import shots
from gridvigil_export.tasks.switches.backgrounds import patch, skies, textures
from gridvigil_export.tasks.switches.cctv import film
from gridvigil_export.tasks.switches.collages import between_ends, end_of
from gridvigil_export.tasks.switches.crops import Crop, flat
from gridvigil_export.tasks.switches.decoys import with_ledge
from gridvigil_export.tasks.switches.losses import NO_LABEL
from gridvigil_export.tasks.switches.real_blades import RealBlade

Example = dict[str, Any]
_NARROW_ASPECT = 2.3
_LEAST_CONTRAST = 0.55
"""Of a blade with what it hides, in standard deviations of the picture."""
_SWUNG_SHARE, _PIECED_SHARE = 0.45, 0.2
"""Of the real examples, once their blades are traced."""
_NO_BOXES = np.zeros((0, 4), np.float32)
_LEAST_WIDTH_PX = {"gap": 70, "region": 100, "whole": 140}


class Examples:
    """Makes labelled pictures of the network's input size."""

    def __init__(
        self,
        bank: Sequence[shots.Shots],
        crops: Sequence[Crop],
        photos: Sequence[Pixels],
        size: tuple[int, int],
    ) -> None:
        self.size = size
        self.views = [
            view for file in bank for view in np.split(file, np.flatnonzero(np.diff(file["view"])) + 1)
        ]
        self._textures = textures(np.random.default_rng(0))
        self._skies = skies(np.random.default_rng(0))
        self._photos = photos or self._textures
        self._crops: dict[str, dict[str, list[Pixels]]] = defaultdict(lambda: defaultdict(list))
        for crop in crops:
            self._crops[crop.label][crop.view].append(crop.pixels)
        self._views_of = {label: list(views.values()) for label, views in self._crops.items()}
        # Real scenery behind both positions, so that it says nothing. A closed blade is turned crosswise.
        self._sceneries = [
            np.ascontiguousarray(np.rot90(flat(pixels), label != "open"))
            for label, views in self._views_of.items()
            for view in views
            for pixels in view[:: 1 + len(view) // 4]
        ]
        # Between an open outdoor pole's contacts are posts and walls, which alone do not make it open.
        self._lying_open = _lying_and_narrow(self._views_of.get("open", []))
        self._gaps = [
            pixels[:, pixels.shape[1] * 3 // 10 : pixels.shape[1] * 7 // 10]
            for view in self._lying_open
            for pixels in view[:2]
        ]
        # An indoor blade fills its crop from side to side, so there is nothing to paint it out with.
        self._erasable = _lying_and_narrow(self._views_of.get("closed", []))
        lying = (pixels for view in self._erasable for pixels in view[:4])
        self._sceneries += [_beside_blade(pixels, above) for pixels in lying for above in (True, False)]

    def batch(
        self,
        rng: Generator,
        count: int,
        real_share: float,
        blades: Sequence[Sequence[RealBlade]] = (),
        labelled_only: bool = False,
    ) -> dict[str, NDArray[Any]]:
        examples = [self._from_real(blades, rng) for _ in range(round(count * real_share))]
        examples += [self.switchless(rng) for _ in range(count // 24)]
        while len(examples) < count:
            view, seed = self.views[rng.integers(len(self.views))], rng.integers(2**31)
            if labelled_only and view[0]["framing"] == "tile":
                continue
            # The same seed for both, so that the pair differs in nothing but the blade.
            pair = [
                self.rendered(view[i], np.random.default_rng(seed)) for i in rng.permutation(len(view))[:2]
            ]
            if len(pair) == 1 or _can_be_told_apart(*pair):
                examples += pair
        for example in examples:
            example["pixels"] = stretch_contrast(example["pixels"])
        return {key: np.stack([example[key] for example in examples[:count]]) for key in examples[0]}

    def rendered(self, shot: shots.Shots, rng: Generator) -> Example:
        framing, transposed, travel = str(shot["framing"]), bool(shot["transposed"]), float(shot["travel"])
        matrix = self._placement((shots.WIDTH, shots.HEIGHT), shots.SURPLUS, transposed, rng)
        drawn = _warped(shot["pixels"], matrix, self.size)
        background, contacts = self._background(rng), shot["contacts"] @ matrix[:, :2].T + matrix[:, 2]
        if rng.random() < 0.25:
            background = with_ledge(background, self._background(rng), contacts, rng)
        if shot["skyward"] and rng.random() < 0.75:
            background = patch(self._skies, self.size, rng)
            drawn = cast(Pixels, cv2.multiply(drawn, (*[min(1, rng.uniform(0.3, 1.4))] * 3, 1)))  # backlit
        contrast = min(1, rng.uniform(0.2, 1.4))  # distance washes a background out
        dimming = rng.uniform(0.15, 0.7) if shot["infrared"] else 1
        veil = (1 - contrast) * rng.uniform(40, 250)
        background = cast(
            Pixels, cv2.convertScaleAbs(background, alpha=contrast * dimming, beta=veil * dimming)
        )
        colour = cast(Pixels, cv2.cvtColor(drawn, cv2.COLOR_BGRA2BGR))
        pixels = Picture(colour, drawn[..., 3].copy(), drawn).over(background)
        if rng.random() < 0.4:  # dirt, shadows and reflections that the renderer does not know
            pixels = cast(
                Pixels,
                cv2.addWeighted(
                    pixels, 1, self._background(rng), share := rng.uniform(0.05, 0.22), -128 * share
                ),
            )
        aspect = float(1 / shot["aspect"] if transposed else shot["aspect"])
        pixels = film(pixels, aspect, _LEAST_WIDTH_PX.get(framing, 200), bool(shot["infrared"]), rng)
        poles = enclosing(shot["poles"][~np.isnan(shot["poles"][:, 0])].reshape(-1, 2, 2), matrix)
        if framing in shots.NO_POLE:
            return self._example(pixels, "none", poles)
        if framing == "tile":
            return self._example(pixels, None, poles)
        half_size = (self.size[0] // 2, self.size[1] // 2)
        parts = _warped(shot["parts"], matrix * np.array([1, 1, 0.5], np.float32), half_size)
        return self._example(pixels, position_at(travel), poles) | {
            "travel": np.float32(travel),
            # A blade thinner than a pixel of the mask still has to be drawn unbroken.
            "parts": np.minimum(parts.transpose(2, 0, 1) * np.float32(2.5 / 255), 1),
            "drawn": True,
            "contacts": contacts.clip(0, self.size).astype(np.float32),
        }

    def real(self, rng: Generator) -> Example:
        """Every position comes up equally often, and a view's turn does not depend on its crops' count."""
        label = str(rng.choice(list(self._views_of)))
        erased = label == "open" and bool(self._erasable) and rng.random() < 0.3
        views = self._erasable if erased else self._views_of[label]
        view = views[_pick_view([flat(view[0]) is not view[0] for view in views], rng)]
        crop = view[rng.integers(len(view))]
        lying = _without_blade(crop, self._filling(crop, rng), rng) if erased else flat(crop)
        return self._reframed(lying, label, flat(crop) is not crop, rng)

    def swung(self, blades: Sequence[Sequence[RealBlade]], rng: Generator) -> Example:
        view = blades[_pick_view([view[0].upright for view in blades], rng)]
        blade, label = view[int(rng.integers(len(view)))], CLASSES[rng.integers(3)]
        ground = None
        if rng.random() < 0.4:
            ground = self._background(rng)
            gain = blade.pixels.mean() / (ground.mean() + 1) * rng.uniform(0.7, 1.3)
            ground = cast(Pixels, cv2.convertScaleAbs(ground, alpha=gain))
        example = self._reframed(blade.swung(label, rng, ground), label, blade.upright, rng)
        # A swung arm may still cross most columns.
        return example if label == "closed" else example | {"extent": np.full(2, np.nan, np.float32)}

    def pieced(self, blades: Sequence[Sequence[RealBlade]], rng: Generator) -> Example:
        """Any real ground between the ends of any two real poles, or between two pieces of other ground."""
        lying = [view for view in blades if not view[0].upright]

        def opened() -> Pixels:
            if lying and rng.random() < 0.4:
                view = lying[rng.integers(len(lying))]
                return view[int(rng.integers(len(view)))].swung("open", rng)
            crops = self._lying_open[rng.integers(len(self._lying_open))]
            return crops[rng.integers(len(crops))]

        is_pole = rng.random() < 0.85
        first, second = (end_of(opened() if is_pole else self._background(rng), rng) for _ in range(2))
        ground = patch(self._gaps, self.size, rng) if rng.random() < 0.25 else self._background(rng)
        ground = resize(ground, (round(self.size[1] * rng.uniform(2, 4.5)), self.size[1]))
        return self._reframed(
            between_ends(ground, first, second, rng), "open" if is_pole else "none", False, rng
        )

    def _from_real(self, blades: Sequence[Sequence[RealBlade]], rng: Generator) -> Example:
        choice = rng.random() if blades else 1
        if choice < _SWUNG_SHARE:
            return self.swung(blades, rng)
        if choice < _SWUNG_SHARE + _PIECED_SHARE and self._lying_open:
            return self.pieced(blades, rng)
        return self.real(rng)

    def _reframed(self, lying: Pixels, label: str, transposed: bool, rng: Generator) -> Example:
        aspect, framed_wider = lying.shape[1] / lying.shape[0], rng.random() < 0.3
        room = (
            rng.uniform((0.6, 0.3), (0.95, 0.8)) if framed_wider else rng.uniform((0.97, 0.85), (1.03, 1.15))
        )
        size = (round(self.size[0] * room[0]), round(self.size[1] * room[1]))
        matrix = self._placement(size, room, transposed, rng, sway=2)
        pixels = _warped(resize(lying, size), matrix, self.size)
        if framed_wider:
            inside = cv2.blur(
                _warped(np.full(size[::-1], 255, np.uint8), matrix, self.size, repeat=False), (7, 7)
            )
            share = inside.astype(np.float32) / 255
            pixels = blended(pixels, self._background(rng), share)
        example = self._example(film(pixels, aspect * room[1] / room[0], 90, False, rng), label, None)
        if _is_narrow(lying) and label in ("open", "closed"):
            example["extent"] = np.sort(matrix[0] @ [[0, size[0]], [size[1] / 2] * 2, [1, 1]]).astype(
                np.float32
            )
        return example

    def switchless(self, rng: Generator) -> Example:
        pixels = patch(self._photos if rng.random() < 0.85 else self._textures, self.size, rng)
        if self._gaps and rng.random() < 0.3:
            pixels = patch(self._gaps, self.size, rng)
        if rng.random() < 0.3:
            pixels = resize(np.ascontiguousarray(pixels.swapaxes(0, 1)), self.size)
        return self._example(film(pixels, 2, 90, rng.random() < 0.2, rng), "none", _NO_BOXES)

    def _background(self, rng: Generator) -> Pixels:
        sources = (self._photos, self._photos, self._sceneries or self._photos, self._textures)
        return patch(sources[rng.integers(len(sources))], self.size, rng)

    def _filling(self, closed: Pixels, rng: Generator) -> Pixels:
        """What might lie behind a closed crop's blade."""
        if rng.random() < 0.35:
            return _beside_blade(closed, rng.random() < 0.5)
        height, width = closed.shape[:2]
        ground = patch(self._photos, self.size, rng)
        if rng.random() < 0.4:
            span = np.array([[0, 0.5], [1, 0.5]], np.float32) * self.size
            ground = with_ledge(ground, self._background(rng), span, rng)
        gain = closed.mean() / (ground.mean() + 1) * rng.uniform(0.8, 1.2)
        return resize(cast(Pixels, cv2.convertScaleAbs(ground, alpha=gain)), (width, height))

    def _placement(
        self,
        source: tuple[int, int],
        surplus: NDArray[Any],
        transposed: bool,
        rng: Generator,
        sway: float = 1,
    ) -> Floats:
        """Maps a picture that is `surplus` times its region to the input: mirrored, shifted and sheared."""
        mirror = np.where(rng.random(2) < ((0.1, 0.5) if transposed else (0.5, 0.04)), -1, 1)
        zoom = mirror * surplus * self.size / source * rng.uniform((0.92, 0.88), (1.04, 1.1))
        linear = np.array([[1, rng.normal(0, 0.04)], [rng.normal(0, 0.04 * sway), 1]]) * zoom
        centre = np.multiply(self.size, 0.5 + rng.uniform(-1, 1, 2) * (0.03, 0.07 * sway))
        return np.column_stack([linear, centre - linear @ source / 2]).astype(np.float32)

    def _example(self, pixels: Pixels, label: str | None, poles: Floats | None) -> Example:
        """With `poles` None, nothing is known about where they are."""
        width, height = self.size
        found = dense_targets(_NO_BOXES if poles is None else poles, _NO_BOXES, max(self.size))
        targets = {key: value[: height // 8, : width // 8] for key, value in found.items()}
        targets["background"] *= poles is not None
        return targets | {
            "pixels": pixels,
            "label": CLASSES.index(label) if label else NO_LABEL,
            "travel": np.float32(np.nan),
            "parts": np.zeros((2, height // 2, width // 2), np.float32),
            "drawn": label == "none",
            "contacts": np.full((2, 2), np.nan, np.float32),
            "extent": np.full(2, np.nan, np.float32),
        }


def position_at(travel: float) -> str:
    return "closed" if travel == 0 else "open" if travel > 0.9 else "intermediate"


def _pick_view(upright: Sequence[bool], rng: Generator) -> int:
    """Lying poles stand outdoors, before clutter, and come up twice as often as the knives of one room."""
    odds = np.where(upright, 1, 2)
    return int(rng.choice(len(odds), p=odds / odds.sum()))


def _can_be_told_apart(first: Example, second: Example) -> bool:
    """A blade that has vanished into its background would teach the network to imagine blades."""
    half_size = first["parts"].shape[:0:-1]
    change = cv2.cvtColor(cv2.absdiff(first["pixels"], second["pixels"]), cv2.COLOR_BGR2GRAY)
    moved = np.abs(first["parts"][1] - second["parts"][1])
    spread = cv2.meanStdDev(first["pixels"])[1].mean()
    return bool((cv2.resize(change, half_size) * moved).sum() >= _LEAST_CONTRAST * spread * moved.sum())


def _is_narrow(pixels: Pixels) -> bool:
    """Then the blade runs along the middle, from one end to the other."""
    return bool(max(pixels.shape[:2]) > _NARROW_ASPECT * min(pixels.shape[:2]))


def _lying_and_narrow(views: Sequence[Sequence[Pixels]]) -> list[list[Pixels]]:
    kept = ([pixels for pixels in view if _is_narrow(pixels) and flat(pixels) is pixels] for view in views)
    return [view for view in kept if view]


def _without_blade(closed: Pixels, filling: Pixels, rng: Generator) -> Pixels:
    """Most real views show one position. This gives a closed view an open twin."""
    start, stop = rng.uniform((0.13, 0.72), (0.28, 0.87))
    edges = (start - 0.04, start, stop, stop + 0.04)
    across = np.interp(np.linspace(0, 1, closed.shape[1]), edges, (0, 1, 1, 0))
    share = np.tile(across.astype(np.float32), (len(closed), 1))
    return blended(filling, closed, share)


def _beside_blade(narrow: Pixels, above: bool) -> Pixels:
    """The crop's top or bottom edge, mirrored until it fills the crop."""
    rows = max(1, len(narrow) // 5)
    strip, rest = (
        (narrow[:rows], (0, len(narrow) - rows)) if above else (narrow[-rows:], (len(narrow) - rows, 0))
    )
    return np.pad(strip, (rest, (0, 0), (0, 0)), "symmetric")


def _warped(pixels: Pixels, matrix: Floats, size: tuple[int, int], repeat: bool = True) -> Pixels:
    border = cv2.BORDER_REPLICATE if repeat else cv2.BORDER_CONSTANT
    return cast(Pixels, cv2.warpAffine(pixels, matrix, size, borderMode=border))
