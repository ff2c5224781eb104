"""Examples for the matcher: a strip as it was enrolled, and the same strip later, whole or with a fault."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from typing import cast

import cv2
import numpy as np
from numpy.random import Generator

from gridvigil.core.model import Pixels
from gridvigil.switches.enrolment.pole_reference import SLACK_PX
from gridvigil.switches.enrolment.strips import COLUMNS_PER_SPAN, STRIP_SIZE, VERDICTS, stacked
from gridvigil_export.tasks.switches.matching.filming import (
    Camera,
    cover,
    in_infrared,
    lighting,
    lit,
    masked,
)
from gridvigil_export.tasks.switches.matching.series import (
    AT_END,
    HEIGHT,
    LIGHTS,
    NO_BLADE,
    OTHER_END,
    ROWS,
    SHORT,
    SIZE,
    WIDTH,
    Series,
    shifted_rows,
    swing_px,
)
from gridvigil_export.training import batches
from gridvigil_export.training.batches import Batch

MAP_STRIDE = 4
_NOTHING = np.zeros((HEIGHT, WIDTH), np.uint8)
_LEAST_MOVE_PX, _LEAST_THICKNESS_PX, _LEAST_ARM_PX = 1.0, 1.5, 25
"""Faults that nobody could see would only teach the network to guess."""
_LEAST_COVERED_COLUMNS = 6
_Shown = tuple[str, Pixels, Pixels, Pixels]
"""The verdict, the picture, the blade's mask and the cover's."""


class Examples:
    def __init__(
        self, rendered: Sequence[Series], real: Sequence[Series], backgrounds: Pixels, real_share: float
    ) -> None:
        self._rendered, self._real, self._backgrounds = rendered, real, backgrounds
        self._real_share = real_share if real else 0
        self._real_backgrounds = [one for one in real if one["alpha"][0, NO_BLADE].all()]
        # A closed blade has more ways to be wrong, and a scene gives more open arms than spans.
        self._closed = [one for one in rendered if one["holds"] == "closed"] or rendered

    def batch(self, rng: Generator, count: int) -> Batch:
        return batches.stacked(islice(self._endless(rng), count))

    def _endless(self, rng: Generator) -> Iterator[Batch]:
        while True:
            is_real = rng.random() < self._real_share
            source = self._real if is_real else self._closed if rng.random() < 0.35 else self._rendered
            scene = _Scene(source[int(rng.integers(len(source)))], self._background(rng), rng)
            yield from scene.examples(0.4 if is_real else 1, rng)

    def _background(self, rng: Generator) -> Sequence[Pixels]:
        """In each light."""
        if self._real_backgrounds and rng.random() < 0.55:
            series = self._real_backgrounds[rng.integers(len(self._real_backgrounds))]
            return list(np.roll(series["colour"][:, NO_BLADE], rng.integers(HEIGHT), axis=1))
        return [self._backgrounds[rng.integers(len(self._backgrounds))]] * LIGHTS


class _Scene:
    def __init__(self, series: Series, background: Sequence[Pixels], rng: Generator) -> None:
        self._series, self._background = series, list(background)
        self._is_closed, self._length = series["holds"] == "closed", float(series["length"])
        self._infrared = series["infrared"] | (rng.random(LIGHTS) < 0.04)
        paint = rng.lognormal(0, 0.35) * rng.normal(1, 0.12, 3) if rng.random() < 0.4 else np.ones(3)
        self._paints = [paint * rng.lognormal(0, 0.3 if night else 0.06) for night in self._infrared]
        for light in np.flatnonzero(self._infrared):
            self._background[light] = in_infrared(self._background[light], rng)
        half = self._length * COLUMNS_PER_SPAN / 2
        self._judged = slice(max(round(WIDTH / 2 - half), 0), round(WIDTH / 2 + half))
        self._picture = cache(self._composed)

    def examples(self, harshness: float, rng: Generator) -> Iterator[Batch]:
        """In each of two lights, one whole and one or two faulty, which differ in nothing else."""
        enrolled_in = rng.choice(LIGHTS, p=(0.43, 0.43, 0.14))
        framing, length = _framing(rng), self._length * (1 if self._is_closed else rng.uniform(0.75, 1.15))
        camera, shade = Camera(rng, self._infrared[enrolled_in], harshness), lighting(rng)
        enrolled = camera(_framed(lit(self._picture(enrolled_in, AT_END), shade), framing), rng)
        other_end = None
        if self._series["holds"] != "fixed" and rng.random() < 0.55:
            light = enrolled_in if rng.random() < 0.85 else rng.integers(LIGHTS)
            picture = lit(self._picture(light, OTHER_END), shade if light == enrolled_in else lighting(rng))
            other_end = camera(_framed(picture, _nudged(framing, 0.5, rng)), rng)
        blade = self._series["blade"][enrolled_in, AT_END]
        for light in range(LIGHTS):
            if light == enrolled_in and rng.random() < 0.75:
                continue
            camera, now = Camera(rng, self._infrared[light], harshness), _nudged(framing, harshness, rng)
            now_shade = shade if light == enrolled_in and rng.random() < 0.5 else lighting(rng)
            faults = (self._fault(light, rng) for _ in range(2))
            for verdict, picture, now_blade, hidden in [self._whole(light, rng), *filter(None, faults)]:
                changes = [cv2.subtract(blade, now_blade), cv2.subtract(now_blade, blade), hidden, blade]
                maps = cv2.resize(
                    _framed(cast(Pixels, cv2.merge(changes)), framing),
                    None,
                    fx=1 / MAP_STRIDE,
                    fy=1 / MAP_STRIDE,
                    interpolation=cv2.INTER_AREA,
                )
                follows = verdict == "moved" and rng.random() < 0.4
                aligned = _following(now, blade, now_blade, rng) if follows else now
                filmed = camera(_framed(lit(picture, now_shade), aligned), rng)
                yield {
                    "pixels": stacked(filmed, enrolled, other_end, length, self._is_closed),
                    "verdict": np.array(VERDICTS.index(verdict)),
                    "maps": maps,
                }

    def _composed(self, light: int, state: int) -> Pixels:
        colour, alpha, blade = (self._series[name][light, state] for name in ("colour", "alpha", "blade"))
        picture = masked(colour, cast(Pixels, cv2.transform(colour, np.diag(self._paints[light]))), blade)
        if alpha.all():
            return picture
        behind = cv2.multiply(self._background[light], cv2.merge([~alpha] * 3), scale=1 / 255)
        return cast(Pixels, cv2.add(picture, behind))

    def _whole(self, light: int, rng: Generator) -> _Shown:
        """Something may have come or gone beside the blade, or behind it."""
        picture, blade = self._picture(light, AT_END), self._series["blade"][light, AT_END]
        if rng.random() < 0.2 and self._series["holds"] != "fixed":
            thing, mask = cover(rng.uniform(0, SIZE), self._background[light], rng)
            if not cv2.min(mask, cv2.dilate(blade, np.ones((7, 3))))[:, self._judged].any():
                return "same", masked(picture, thing, mask), blade, _NOTHING
        return "same", picture, blade, _NOTHING

    def _fault(self, light: int, rng: Generator) -> _Shown | None:
        chance = rng.random()
        if chance < 0.2:
            return self._covered(light, rng)
        if self._series["holds"] == "fixed":
            return None
        return self._broken(light, rng) if chance < 0.35 + 0.3 * self._is_closed else self._moved(light, rng)

    def _moved(self, light: int, rng: Generator) -> _Shown | None:
        if self._is_closed and rng.random() < 0.15:  # as a blade that is wider than the strip
            rows = ROWS + swing_px(rng)
            picture, now = (
                shifted_rows(one, rows)
                for one in (self._picture(light, AT_END), self._series["blade"][light, AT_END])
            )
            return "moved", picture, now, _NOTHING
        state = SHORT if rng.random() < 0.88 else OTHER_END
        then, now = (self._series["blade"][light, one] for one in (AT_END, state))
        if cv2.absdiff(then, now)[:, self._judged].sum(axis=0).mean() < 255 * _LEAST_MOVE_PX:
            return None
        return (
            "moved" if now.sum() >= 255 * _LEAST_ARM_PX else "missing",
            self._picture(light, state),
            now,
            _NOTHING,
        )

    def _broken(self, light: int, rng: Generator) -> _Shown | None:
        blade, spare = self._series["blade"][light, AT_END], 0.05 * COLUMNS_PER_SPAN * self._is_closed
        width = COLUMNS_PER_SPAN * (
            rng.uniform(0.085, 0.115) if rng.random() < 0.75 else rng.uniform(0.1, 0.7)
        )
        first = self._judged.start + spare
        start = rng.uniform(first, max(self._judged.stop - spare - width, first))
        lean = rng.normal(0, 4) * (rng.random() < 0.5)
        corners = np.add(
            [(lean, 0), (lean + width - 1, 0), (width - 1 - lean, HEIGHT), (-lean, HEIGHT)], (start, 0)
        )
        gap = cv2.fillConvexPoly(
            _NOTHING.copy(), (16 * corners).astype(np.int32), [255], cv2.LINE_AA, shift=4
        )
        if cv2.min(gap, blade).sum() < 255 * _LEAST_THICKNESS_PX * min(width, 12):
            return None
        if rng.random() < 0.6:
            gap = cv2.min(gap, cv2.dilate((blade > 0) * np.uint8(255), np.ones((3, 3))))
        picture = masked(self._picture(light, AT_END), self._picture(light, NO_BLADE), cast(Pixels, gap))
        return "missing", picture, cast(Pixels, cv2.subtract(blade, gap)), _NOTHING

    def _covered(self, light: int, rng: Generator) -> _Shown | None:
        state = rng.choice([AT_END, OTHER_END, SHORT], p=(0.8, 0.1, 0.1))
        picture, centre = (
            self._picture(light, state),
            (rng.uniform(self._judged.start, self._judged.stop), rng.normal(HEIGHT / 2, 5)),
        )
        thing, mask = cover(
            np.array(centre), picture[::-1] if rng.random() < 0.5 else self._background[light], rng
        )
        if np.count_nonzero(mask[HEIGHT // 2, self._judged]) < _LEAST_COVERED_COLUMNS:
            return None
        blade = cast(Pixels, cv2.subtract(self._series["blade"][light, state], mask))
        return "hidden", masked(picture, thing, mask), blade, mask


def _framing(rng: Generator) -> np.ndarray:
    """From the network's pixels to a series'. Neither contacts nor arms are found exactly."""
    flips, (stretch, zoom) = rng.choice([-1, 1], 2), rng.lognormal(0, (0.04, 0.13))
    linear = np.array([[stretch, rng.normal(0, 0.04)], [rng.normal(0, 0.06), zoom]]) * flips
    centre = np.divide(SIZE, 2) + rng.normal(0, (1.8, 3))
    return np.column_stack([linear, centre - linear @ np.divide(STRIP_SIZE, 2)])


def _nudged(framing: np.ndarray, size: float, rng: Generator) -> np.ndarray:
    """What alignment leaves over."""
    size *= 2 if rng.random() < 0.15 else 1
    change = rng.normal(0, size, (2, 3)) * [(0.003, 0.002, 0.25), (0.006, 0.003, 0.4)]
    change[:, 2] -= change[:, :2] @ np.divide(STRIP_SIZE, 2)
    return cast(np.ndarray, framing + change)


def _following(framing: np.ndarray, then: Pixels, now: Pixels, rng: Generator) -> np.ndarray:
    """In a tight region most edges are the blade's, so alignment takes part of its move away."""
    first, last = (np.average(ROWS, weights=blade + 1e-6) for blade in (then, now))
    down_px = np.clip(last - first, -SLACK_PX, SLACK_PX) * rng.uniform(0.4, 1)
    return cast(np.ndarray, framing + np.array([[0, 0, 0], [0, 0, down_px]]))


def _framed(picture: Pixels, framing: np.ndarray) -> Pixels:
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cast(
        Pixels, cv2.warpAffine(picture, framing, STRIP_SIZE, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    )
