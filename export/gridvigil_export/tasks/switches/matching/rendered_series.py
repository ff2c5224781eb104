"""Series from rendered bays."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from gridvigil.core.model import Floats, Pixels
from gridvigil.switches.enrolment.strips import COLUMNS_PER_SPAN, ROWS_PER_SPAN, Strip, strips_along
from gridvigil_export.rendering.disconnectors import BLADE, KINDS
from gridvigil_export.rendering.engine import Camera, Picture, render
from gridvigil_export.rendering.meshes import Mesh, join
from gridvigil_export.rendering.weather import Weather
from gridvigil_export.rendering.yards import POLES, Bay, bounds, span_px
from gridvigil_export.tasks.switches.matching.series import AT_END, LIGHTS, SERIES, SIZE, STATES, Series

_KIND_SHARES = (0.3, 0.2, 0.15, 0.15, 0.2)
_PLAY_DEG = 0.8
"""A blade does not come to rest at exactly the same place twice."""
_LEAST_SHOWING = 0.65
_CLOSED, _OPEN, _BARE, _SHORT_OF_CLOSED, _SHORT_OF_OPEN = range(5)
_FROM_CLOSED, _FROM_OPEN = (_CLOSED, _OPEN, _BARE, _SHORT_OF_CLOSED), (_OPEN, _CLOSED, _BARE, _SHORT_OF_OPEN)


def rendered_series(rng: Generator) -> Iterator[Series]:
    while True:
        yield from _Scene(rng).series(rng)


class _Scene:
    def __init__(self, rng: Generator) -> None:
        self._bay = bay = Bay(rng, str(rng.choice(list(KINDS), p=_KIND_SHARES)))
        self._target = int(rng.choice(POLES))
        self._scenery = bay.backdrop if rng.random() < 0.6 + 0.25 * bay.indoors else bay.plant
        self._camera = self._aimed(rng)
        self._contacts = self._camera.project(bay.outline(self._target, 0)[:2]).astype(np.float32) - 0.5
        self._span_px = math.dist(*self._contacts)
        self._weathers = [
            replace(Weather.random(rng), infrared=light == LIGHTS - 1 and rng.random() < 0.85)
            for light in range(LIGHTS)
        ]

    def series(self, rng: Generator) -> Iterator[Series]:
        span = Strip(self._contacts, self._span_px)
        first = self._shots(self._weathers[0], rng)
        showing = span.cut(_blade(first[_CLOSED])).max(axis=0) > 128
        if showing.sum() < _LEAST_SHOWING * COLUMNS_PER_SPAN:
            return
        shots = [first, *(self._shots(weather, rng) for weather in self._weathers[1:])]
        yield self._cut(span, shots, _FROM_CLOSED, "closed")
        for arm in strips_along(
            _blade(first[_OPEN]).astype(np.float32), self._span_px, most=2, longest_break=0.2
        ):
            yield self._cut(arm, shots, _FROM_OPEN, "open")
        fixed = self._cut(from_a_contact(self._contacts, rng), shots, _FROM_OPEN, "fixed")
        if rng.random() < 0.5 and fixed["blade"][0, AT_END].mean() < 1:
            yield fixed

    def _aimed(self, rng: Generator) -> Camera:
        """From out of the plane in which the blade swings, at all that it sweeps."""
        bay, aim = self._bay, self._bay.offsets[self._target]
        aside_deg = rng.choice([-1, 1]) * rng.uniform(15 * bay.indoors, 52)
        above_deg = rng.uniform(-35, 25) if bay.indoors else rng.uniform(14, 42) * rng.choice([-1, 1, 1, 1])
        camera = Camera(aim + bay.viewpoint(aside_deg, above_deg, rng.uniform(4, 12)), aim, (256, 256))
        span = span_px(camera, bay.outline(self._target, 0)[:2])
        swept = camera.project(bay.outline(self._target, 0, (0, 1)))
        corners = np.reshape(bounds(swept, 0.2 * span), (2, 2))
        width, height = np.rint((corners[1] - corners[0]) / span * ROWS_PER_SPAN * rng.uniform(0.7, 1))
        # A camera's pixels scale with its width, about the middle of its picture.
        window = (corners - 128) * width / 256 + (width / 2, height / 2)
        return replace(camera, size=(int(width), int(height)), window=bounds(window))

    def _shots(self, weather: Weather, rng: Generator) -> list[Picture]:
        def short_deg() -> float:
            return rng.uniform(4, 6) if rng.random() < 0.6 else rng.uniform(6, 0.6 * self._bay.pole.swing_deg)

        from_end = np.array([*rng.uniform(0, _PLAY_DEG, 2), short_deg(), short_deg()])
        closed, opened, *short = np.abs([0, 1, 0, 1] - from_end / self._bay.pole.swing_deg).tolist()
        meshes = [self._mesh(travel, rng) for travel in (closed, opened, None, *short)]
        light = weather.light(self._camera, self._bay.indoors)
        return [render(weather.recolour(mesh), self._camera, light) for mesh in meshes]

    def _mesh(self, travel: float | None, rng: Generator) -> Mesh:
        """The other poles stand at the nearer end, or go with this one, or now and then stand elsewhere."""
        bay, chance = self._bay, rng.random()
        theirs = (travel or 0) if chance < 0.2 else round(travel or 0)
        if travel is not None and chance > 0.92:
            theirs = rng.random()
        others = [bay.whole_pole(index, theirs).unmasked() for index in POLES if index != self._target]
        fixed = bay.pole.fixed.moved(bay.offsets[self._target])
        return join(
            [fixed if travel is None else bay.whole_pole(self._target, travel), *others, self._scenery]
        )

    def _cut(self, strip: Strip, shots: list[list[Picture]], order: tuple[int, ...], holds: str) -> Series:
        series = np.zeros((), SERIES)
        for light, state in np.ndindex(LIGHTS, len(STATES)):
            shot = shots[light][order[state]]
            for name, layer in (("colour", shot.colour), ("alpha", shot.alpha), ("blade", _blade(shot))):
                series[name][light, state] = strip.cut(layer, size=SIZE)
        series["infrared"] = [weather.infrared for weather in self._weathers]
        series["length"], series["holds"] = strip.length, holds
        return series


def from_a_contact(contacts: Floats, rng: Generator) -> Strip:
    span, angle = math.dist(*contacts), rng.uniform(0, 2 * np.pi)
    reach = np.outer([0.05, rng.uniform(0.2, 0.6)], [np.cos(angle), np.sin(angle)]) * span
    return Strip(contacts[rng.integers(2)] + reach, span)


def _blade(shot: Picture) -> Pixels:
    return np.ascontiguousarray(shot.masks[..., BLADE - 1])
