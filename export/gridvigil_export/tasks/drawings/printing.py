"""Puts a plan on paper, as ink from 0 to 255."""

from itertools import pairwise
from typing import cast

import cv2
import numpy as np

from gridvigil.core.model import Pixels
from gridvigil.drawing.symbols import HOP, JUNCTION
from gridvigil_export.tasks.drawings.pen import Paint, Points, Stroke
from gridvigil_export.tasks.drawings.plan import Caption, Device, Dot, Plan, Rule, Wire

_FRACTION_BITS = 3
_FILLS = {Paint.SOLID: 1, Paint.TINT: 0.4, Paint.BLANK: 0}
_DASH_PITCH = 0.55
_DOT_REACH = 0.36
"""Half the side of the box around a dot."""


def _dashed(path: Points) -> list[Points]:
    along = np.concatenate([[0], np.abs(np.diff(path)).cumsum()])
    starts = np.arange(0, along[-1], _DASH_PITCH)
    return [np.interp(np.linspace(start, start + 0.68 * _DASH_PITCH, 5), along, path) for start in starts]


class Printer:
    def __init__(self, plan: Plan, unit_px: float, oversampling: int, hairlines: bool = True) -> None:
        """With no oversampling, lines are as jagged as an old program's."""
        self._plan, self._style, self._oversampling = plan, plan.style, oversampling
        low, high = plan.extent()
        self._origin, self._unit_px = low - (1 + 1j), unit_px
        size = (high - low + 2 + 2j) * unit_px
        self._size = (int(size.real), int(size.imag))
        self._ink = np.zeros((self._size[1] * oversampling, self._size[0] * oversampling), np.uint8)
        self._least_thickness = 1 if hairlines or oversampling == 1 else 2
        self.thinnest_px = np.inf
        self.signs: list[tuple[str, Points]] = []
        """The dots and hops that were printed, with their boxes' corners."""

    def in_pixels(self, points: Points) -> Points:
        return (points - self._origin) * self._unit_px

    def print(self) -> Pixels:
        style, items = self._style, self._plan.items
        wires = [item for item in items if isinstance(item, Wire)]
        across = [wire for wire in wires if abs((wire.points[1] - wire.points[0]).imag) < 1e-6]
        spans = np.array([[*sorted(wire.points.real), wire.points[0].imag] for wire in across]).reshape(-1, 3)
        for wire in wires:
            self._wire(wire, across, spans)
        for item in items:
            if isinstance(item, Rule):
                self._rule(item)
            elif isinstance(item, Dot) and style.crossings == "dots":
                disc = item.points[0] + style.dot_radius * np.exp(2j * np.pi * np.arange(16) / 16)
                self.stroke(Stroke(disc, Paint.SOLID), item.tone)
                self._sign(JUNCTION, item.points[0], _DOT_REACH)
            elif isinstance(item, Device):
                self._device(item)
        ink = cast(Pixels, cv2.resize(self._ink, self._size, interpolation=cv2.INTER_AREA))
        self._add_lettering(ink)
        return ink

    def _device(self, device: Device) -> None:
        for stroke in device.glyph.strokes:
            points = device.place(stroke.points)
            for part in _dashed(points) if device.dashed and stroke.paint is Paint.OUTLINE else [points]:
                self.stroke(Stroke(part, stroke.paint, stroke.weight), device.tone)

    def _add_lettering(self, ink: Pixels) -> None:
        for item in self._plan.items:
            if isinstance(item, Caption):
                self._text(ink, item.text, item.points.mean(), item.height, item.tone, item.stacked)
            elif isinstance(item, Device):
                for text, middle, height in item.glyph.letters:
                    self._text(ink, text, item.place(np.array(middle, complex)).item(), height, item.tone)

    def stroke(self, stroke: Stroke, tone: float) -> None:
        points = (self.in_pixels(stroke.points) * self._oversampling - (0.5 + 0.5j)) * (1 << _FRACTION_BITS)
        path = [points.view(np.float64).reshape(-1, 2).astype(np.int32)]
        if stroke.paint is Paint.OUTLINE:
            width = stroke.weight * self._style.wire_width * self._unit_px * self._oversampling
            # OpenCV draws a line of more than one pixel a pixel wider than it is told to.
            thickness = max(self._least_thickness, round(width - 0.6))
            self.thinnest_px = min(self.thinnest_px, thickness / self._oversampling)
            cv2.polylines(self._ink, path, False, 255 * tone, thickness, shift=_FRACTION_BITS)
        else:
            cv2.fillPoly(self._ink, path, 255 * tone * _FILLS[stroke.paint], shift=_FRACTION_BITS)

    def _wire(self, wire: Wire, across: list[Wire], spans: np.ndarray) -> None:
        style = self._style
        start, end = sorted(wire.points.tolist(), key=lambda point: point.real + point.imag)
        if wire.dashed:
            self._dashes(start, end, 0.3 if style.is_draughted else 0.15, 1, wire.tone)
            return
        path = [start]
        if style.crossings == "hops" and abs(end.real - start.real) < 1e-6:
            left, right, y = spans.T
            met = (
                (left < start.real - 0.1)
                & (right > start.real + 0.1)
                & (y > start.imag + 0.3)
                & (y < end.imag - 0.3)
            )
            for rank in sorted(np.flatnonzero(met), key=lambda each: y[each]):
                if self._plan.net(across[rank].net) != self._plan.net(wire.net):
                    middle = complex(start.real, y[rank])
                    radius = min(style.hop_radius, y[rank] - start.imag, end.imag - y[rank])
                    arc = radius * np.exp(1j * np.linspace(-np.pi / 2, np.pi / 2, 9))
                    path += list(middle + style.hop_height * arc.real + 1j * arc.imag)
                    self._sign(HOP, middle, radius + 0.1)
        weight = style.bus_width / style.wire_width if wire.bus else 1
        if wire.bus and style.family == "simulator":  # a bar with square ends, which is no breaker
            side = 0.5j * style.bus_width * (end - start) / abs(end - start)
            corners = np.array([start - side, start + side, end + side, end - side])
            self.stroke(Stroke(corners, Paint.SOLID), wire.tone)
        else:
            self.stroke(Stroke(np.array([*path, end]), weight=weight), wire.tone)

    def _rule(self, rule: Rule) -> None:
        start, end = rule.points
        self._dashes(start, end, 0.25 if rule.dashed else np.inf, 0.8, rule.tone)

    def _dashes(self, start: complex, end: complex, dash: float, weight: float, tone: float) -> None:
        stops = np.linspace(start, end, 2 + 2 * int(abs(end - start) / dash / 2))
        for ends in list(pairwise(stops))[::2]:
            inset = (ends[1] - ends[0]) * min(0.2, self._style.wire_width / 2 / dash)  # for the round caps
            self.stroke(Stroke(np.array([ends[0] + inset, ends[1] - inset]), weight=weight), tone)

    def _sign(self, label: str, middle: complex, reach: float) -> None:
        if not any(abs(corners.mean() - middle) < 0.1 for _, corners in self.signs):
            self.signs.append((label, middle + reach * np.array([1 + 1j, 1 - 1j, -1 - 1j, -1 + 1j])))

    def _text(
        self, ink: Pixels, text: str, middle: complex, height: float, tone: float, turned: bool = False
    ) -> None:
        if not text:
            return
        size = self._style.face.size(text, height) * self._unit_px
        patch = self._style.face.write(text, (max(1, round(size.real)), max(1, round(size.imag))))
        patch = cast(Pixels, cv2.convertScaleAbs(np.rot90(patch) if turned else patch, alpha=1.2 * tone))
        centre = self.in_pixels(np.array(middle)).item()
        x, y = (
            max(0, round(centre.real - patch.shape[1] / 2)),
            max(0, round(centre.imag - patch.shape[0] / 2)),
        )
        under = ink[y : y + patch.shape[0], x : x + patch.shape[1]]
        np.maximum(under, patch[: under.shape[0], : under.shape[1]], out=under)
