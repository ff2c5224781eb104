"""Rendered views of one pole, with labels. Each view is shot several times, with only blades moved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from gridvigil.core.findings import Box
from gridvigil.switches.reading.pole_crops import TALL_ASPECT
from gridvigil_export.disk_cache import cached_array
from gridvigil_export.progress import track
from gridvigil_export.rendering.disconnectors import BLADE, KINDS
from gridvigil_export.rendering.engine import Camera, render
from gridvigil_export.rendering.meshes import Vector, join
from gridvigil_export.rendering.weather import Weather
from gridvigil_export.rendering.yards import FLAT_LIGHT, POLES, Bay, bounds, span_px

WIDTH, HEIGHT = 192, 120
SURPLUS = np.array([1.2, 1.25])
"""A shot shows this much more than its region, so that training can shift and zoom it."""
FRAMINGS = {
    "gap": 0.35,
    "region": 0.18,
    "whole": 0.14,
    "wide": 0.07,
    "tile": 0.11,
    "astray": 0.06,
    "posts": 0.09,
}
"""Their shares. A tile is a piece of a frame that is searched for poles."""
NO_POLE = ("astray", "posts")
"""A region that misses its pole, and one on its insulators: they look like an open pole but for contacts."""
SHOT = np.dtype(
    [
        ("pixels", np.uint8, (HEIGHT, WIDTH, 4)),  # colour multiplied by alpha, then alpha
        ("parts", np.uint8, (HEIGHT // 2, WIDTH // 2, 2)),  # insulators, and the blade even where hidden
        ("contacts", np.float32, (2, 2)),
        ("poles", np.float32, (len(POLES), 4)),  # boxes; NaN where there is none
        ("travel", np.float32),
        ("aspect", np.float32),  # of the region, before it was stretched
        ("transposed", np.bool_),
        ("infrared", np.bool_),
        ("skyward", np.bool_),
        ("framing", "U8"),
        ("kind", "U16"),
        ("view", np.int32),
    ]
)
Shots = NDArray[Any]
_KIND_SHARES = (0.5, 0.09, 0.11, 0.07, 0.23)
_VIEWS_PER_BAY = 4
_FROM_GROUND_SHARE, _FROM_GROUND_DEG = 0.22, (-66, -25)
_SHOTS_PER_FILE = 1000
_LEAST_VISIBLE, _LEAST_THICKNESS_PX, _LEAST_CHANGE = 0.68, 1.6, 0.3
"""Views in which nobody could read the blade would only teach the network to guess."""


def banked_shots(folder: Path, seed: Sequence[int], count: int, make: str | None = None) -> list[Shots]:
    """At least `count` shots, rendered once into files that are then mapped from disk."""
    each = min(count, _SHOTS_PER_FILE)

    def rendered(index: int) -> Shots:
        return np.stack(list(islice(shots(np.random.default_rng([*seed, index]), make), each)))

    return [
        cached_array(folder / f"{'-'.join(map(str, seed))}-{index}-{each}.npy", partial(rendered, index))
        for index in track(range(-(-count // each)), "Rendering switches")
    ]


def shots(rng: Generator, make: str | None = None) -> Iterator[Shots]:
    """Of one `make`, or of every kind."""
    while True:
        kind = make or str(rng.choice(list(KINDS), p=_KIND_SHARES))
        bay = Bay(rng, kind)
        for _ in range(_VIEWS_PER_BAY):
            yield from _View.random(rng, bay, kind).shoot(rng)


@dataclass(frozen=True)
class _View:
    bay: Bay
    kind: str
    target: int
    framing: str
    camera: Camera
    aspect: float
    skyward: bool
    neighbours: dict[int, float | None]
    """The travel of each other pole, or None if it moves with the target."""

    @classmethod
    def random(cls, rng: Generator, bay: Bay, kind: str) -> "_View":
        target, framing = int(rng.choice(POLES)), str(rng.choice(list(FRAMINGS), p=list(FRAMINGS.values())))
        aside_deg = rng.uniform(-1, 1) * rng.choice([30, 55, 66])
        above_deg = rng.uniform(-42, 30) if bay.indoors else rng.uniform(-38, 42)
        if not bay.indoors and rng.random() < _FROM_GROUND_SHARE:
            above_deg = rng.uniform(*_FROM_GROUND_DEG)
        aim = bay.offsets[target]
        position = aim + bay.viewpoint(aside_deg, above_deg, rng.uniform(3.5, 12))
        camera = Camera(position, aim, (WIDTH, HEIGHT), roll_deg=rng.normal(0, 3))
        low, high = np.reshape(_region(rng, bay, target, camera, framing), (2, 2))
        aspect = float((high - low)[0] / (high - low)[1])
        size, surplus = (
            ((WIDTH, HEIGHT), SURPLUS) if aspect >= TALL_ASPECT else ((HEIGHT, WIDTH), SURPLUS[::-1])
        )
        # A camera's pixels scale with its width, about the middle of its picture.
        corners = (low + high) / 2 + np.outer([-0.5, 0.5], (high - low) * surplus)
        corners = (corners - np.divide(camera.size, 2)) * size[0] / WIDTH + np.divide(size, 2)
        framed = replace(camera, size=size, window=bounds(corners))
        neighbours = _neighbours(rng, bay, target, camera, framing)
        skyward = not bay.indoors and above_deg < _FROM_GROUND_DEG[1]
        if framing == "posts":
            neighbours = {i: own for i, own in neighbours.items() if not _shows_contact(framed, bay, i)}
        return cls(bay, kind, target, framing, framed, aspect, skyward, neighbours)

    def shoot(self, rng: Generator) -> Iterator[Shots]:
        if self.framing == "posts" and _shows_contact(self.camera, self.bay, self.target):
            return
        readable = self.framing not in ("tile", *NO_POLE)
        travels = [0.0, rng.uniform(0.96, 1), rng.uniform(0.1, 0.55)][: 2 + (rng.random() < 0.8)]
        if not readable:
            travels = [travels[rng.integers(len(travels))]]
        weather, view = Weather.random(rng), rng.integers(2**31)
        scenery = self.bay.backdrop if rng.random() < 0.2 else self.bay.plant
        closed = self._blade_alone(0)
        length_px = span_px(self.camera, self.bay.outline(self.target, 0)[:2])
        if readable and closed.sum() / 255 < _LEAST_THICKNESS_PX * length_px:
            return
        for travel in travels:
            blade = self._blade_alone(travel) if travel else closed
            if travel and self.framing != "posts" and (closed & ~blade).sum() < _LEAST_CHANGE * closed.sum():
                continue
            others = [
                self.bay.whole_pole(index, travel if own is None else own).unmasked()
                for index, own in self.neighbours.items()
            ]
            scene = weather.recolour(join([self.bay.whole_pole(self.target, travel), *others, scenery]))
            picture = render(scene, self.camera, weather.light(self.camera, self.bay.indoors))
            parts = picture.masks[..., :2].copy()
            parts[..., BLADE - 1] = np.maximum(parts[..., BLADE - 1], blade)
            if (
                not travel
                and self.framing != "posts"
                and picture.masks[..., BLADE - 1].sum() < _LEAST_VISIBLE * closed.sum()
            ):
                return
            shot = self._labelled(np.dstack([picture.colour, picture.alpha]), parts)
            shot["travel"], shot["infrared"], shot["view"] = travel, weather.infrared, view
            yield shot

    def _blade_alone(self, travel: float) -> NDArray[np.uint8]:
        picture = render(self.bay.blade(self.target, travel), self.camera, FLAT_LIGHT, oversampling=1)
        return picture.masks[..., BLADE - 1]

    def _labelled(self, pixels: NDArray[np.uint8], parts: NDArray[np.uint8]) -> Shots:
        shot, transposed = np.zeros((), SHOT), self.aspect < TALL_ASPECT
        axes = slice(None, None, -1 if transposed else 1)
        pixels, parts = (layer.swapaxes(0, 1) if transposed else layer for layer in (pixels, parts))
        shot["pixels"], shot["parts"] = pixels, cv2.resize(parts, None, fx=0.5, fy=0.5)
        shot["contacts"] = self.camera.project(self.bay.outline(self.target, 0)[:2])[:, axes]
        shot["poles"] = np.nan
        for index in (self.target, *self.neighbours):
            shot["poles"][index] = bounds(self.camera.project(_pole_outline(self.bay, index))[:, axes])
        shot["aspect"], shot["transposed"] = self.aspect, transposed
        shot["framing"], shot["kind"], shot["skyward"] = self.framing, self.kind, self.skyward
        return shot


def _shows_contact(camera: Camera, bay: Bay, index: int) -> bool:
    contacts = camera.project(bay.outline(index, 0)[:2])
    return bool(((contacts > 0) & (contacts < camera.size)).all(1).any())


def _pole_outline(bay: Bay, index: int) -> Vector:
    """What the box of a located pole holds, whatever its position: the contacts and some room."""
    room = 0.13 * np.concatenate([np.eye(3), -np.eye(3)])
    return np.asarray(bay.outline(index, 0.12)[:, None] + room).reshape(-1, 3)


def _region(rng: Generator, bay: Bay, target: int, camera: Camera, framing: str) -> Box:
    """Chosen before the blade is placed, so that the region's shape says nothing about the position."""
    contacts = bay.outline(target, 0)[:2]
    ends, span = camera.project(contacts), span_px(camera, contacts)
    if framing == "tile":
        sides = (
            np.array([160, 96])[:: rng.choice([-1, 1])] * span / np.exp(rng.uniform(np.log(30), np.log(105)))
        )
        return bounds(ends.mean(axis=0) + sides * (rng.uniform(-0.35, 0.35, 2) + np.array([[-0.5], [0.5]])))
    if framing == "astray":
        spot = camera.project([bay.offsets[target] + (rng.choice([-1, 1]) * rng.uniform(1.7, 3), 0, 0)])
        if bay.indoors or rng.random() < 0.5:
            spot = camera.project([bay.offsets[1] + (0, 0, rng.uniform(-3, -2))])
        return bounds(spot, span * np.tile(rng.permutation(rng.uniform((0.4, 0.12), (0.7, 0.4))), 2))
    if framing == "posts":
        upper, lower = (bay.outline(target, depth)[2:] for depth in rng.uniform((0.35, 0.7), (0.6, 1.6)))
        posts = [[0], [1], [0, 1], [0, 1]][rng.integers(4)]
        margins = span * rng.uniform((0.1, 0, 0.1, 0), (0.35, 0.05, 0.35, 0.1))
        return bounds(camera.project(np.vstack([upper[posts], lower[posts]])), margins)
    if framing == "gap":
        along, across = rng.uniform(-0.05, 0.17, 2), rng.uniform(0.04, 0.23, 2)
        if rng.random() < 0.3:  # drawn carelessly, with the blade along one edge
            across = rng.permutation([rng.uniform(0.015, 0.05), rng.uniform(0.15, 0.4)])
        lying = np.ptp(ends[:, 0]) > np.ptp(ends[:, 1])
        margins = np.column_stack([along, across] if lying else [across, along]).ravel()
        return bounds(ends, span * margins)
    depth, sweep, margin = {
        "region": (rng.uniform(0.1, 0.5), rng.choice([0, 0.25, 0.25, 0.5, 1]), (0.06, 0.22)),
        "whole": (rng.uniform(0.6, 1.25), rng.choice([0, 0.25, 1]), (0.08, 0.35)),
        "wide": (rng.uniform(0.2, 1.3), rng.choice([0, 1]), (0.25, 0.8)),
    }[framing]
    margins = span * rng.uniform(*margin) * rng.uniform(0.7, 1.3, 4)
    return bounds(camera.project(bay.outline(target, depth, (0, sweep / 2, sweep))), margins)


def _neighbours(
    rng: Generator, bay: Bay, target: int, camera: Camera, framing: str
) -> dict[int, float | None]:
    if rng.random() < 0.15:
        return {}
    first, second = (camera.project(bay.outline(index, 0)[:2]) for index in (target, 1 if target != 1 else 0))
    apart = np.linalg.norm((first - second).mean(axis=0)) / np.linalg.norm(first[0] - first[1])
    # Where it is unclear which pole a region means, they all have to be in one position.
    clear = apart > {"gap": 0.2, "region": 0.4, "whole": 0.7, "wide": 1.0}.get(framing, 0)
    ganged = not clear or rng.random() < 0.45
    return {i: None if ganged else float(rng.choice([0, 0, 1, 1, 0.4])) for i in POLES if i != target}
