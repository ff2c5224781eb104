"""Insulator strings as an axis and a width, from which any crop's boxes and verdict follow."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.random import Generator

from gridvigil.core.model import Floats
from gridvigil.lines.scene import REASONS
from gridvigil_export.rendering.engine import Camera, render
from gridvigil_export.rendering.hardware import METALS, paint
from gridvigil_export.rendering.meshes import cylinder, join
from gridvigil_export.rendering.towers import daylight, insulator_string
from gridvigil_export.tasks.detection.sprites import Sprite

PRESENT = frozenset({"clear", *REASONS})
_ALONG, _ACROSS = np.linspace(0, 1, 80), np.linspace(-0.5, 0.5, 9)
# As shares of the view's longer side. Between the two of a pair, labellers go either way.
_THIN, _THICK = 0.052, 0.09
_SHORT, _LONG = 0.16, 0.45
_FILLING = 0.2
"""A string that takes this much of the view is a close-up, however it is cut."""
_SPRITE_SIZE, _SPRITE_DISTANCE_M = (448, 96), 30.0


@dataclass(frozen=True)
class Sighting:
    """What a view shows of one string."""

    box: Floats
    verdicts: frozenset[str]
    """Those that a careful labeller might give if this string were alone, in good light and focus."""


def read_traces() -> dict[str, Floats]:
    """By photo name, [count, 5]: x0, y0, x1, y1 and width, as shares of the photo's width."""
    traces = tomllib.loads((Path(__file__).parent / "traced_strings.toml").read_text("utf-8"))
    return {name: np.array(strings, np.float32) / np.float32(1000) for name, strings in traces.items()}


def sight(trace: Floats, matrix: Floats, size: tuple[int, int]) -> Sighting | None:
    """`matrix` maps the trace's pixels to those of a view of `size`."""
    axis = trace[2:4] - trace[:2]
    across = axis[::-1] * (-1, 1) * trace[4] / np.hypot(*axis)
    points = trace[:2] + _ALONG[:, None, None] * axis + _ACROSS[:, None] * across
    points = points @ matrix[:, :2].T + matrix[:, 2]
    shown = ((points > 0) & (points < size)).all(2)
    if not shown.any():
        return None
    width, length = (np.hypot(*(matrix[:, :2] @ each)) / max(size) for each in (across, axis))
    most, whole = (length * (shown.mean(1) > share).mean() for share in (0.45, 0.85))
    area = shown.mean() * width * length
    is_cut = shown.mean() < 0.85
    verdicts = {
        "none": area < 0.003 or width < 0.015 or shown.mean(1).max() < 0.25,  # traces are not that exact
        "too far": width < _THICK or (not is_cut and length < _LONG),
        "cut": is_cut and whole < max(_LONG, 2 * width) and area < _FILLING,
        "clear": width > _THIN and (most > max(_SHORT, 0.9 * width) or area >= _FILLING),
    }
    box = np.concatenate([points[shown].min(0), points[shown].max(0)]).astype(np.float32)
    return Sighting(box, frozenset(name for name, allowed in verdicts.items() if allowed))


def verdicts_for(sightings: list[Sighting]) -> frozenset[str]:
    """The best string decides."""
    each = [sighting.verdicts for sighting in sightings]
    if {"clear"} in each:
        return frozenset({"clear"})
    absent = {"none"} if all("none" in verdicts for verdicts in each) else set()
    return frozenset().union(*each) - {"none"} | absent


def render_string(random: Generator, state: str) -> Sprite:
    """A single or double string on a level wire. Its outline holds the two ends, then its width."""
    discs, pixels_per_m = int(random.integers(6, 27)), 105
    string = insulator_string(random, discs)
    wire = cylinder((-9, 0, 0), (9, 0, 0), 0.014, paint(random, METALS))
    gap = random.uniform(0.05, 0.32) if state == "double" else 0.0
    rows = [string.moved((0, 0, -gap / 2)), string.moved((0.05, 0.4, gap / 2))] if gap else [string]
    heading_deg = random.uniform(-50, 50)
    fov_deg = np.degrees(_SPRITE_SIZE[0] / pixels_per_m / _SPRITE_DISTANCE_M)
    camera = Camera((0, -_SPRITE_DISTANCE_M, 0), (0, 0, 0), _SPRITE_SIZE, fov_deg)
    turned = join(rows).turned((0, 0, 1), heading_deg)
    picture = render(join([turned, wire]), camera, daylight(random, 0))
    points = camera.project(turned.points)
    (x0, y0), (x1, y1) = points.min(0), points.max(0)
    outline = np.array([(x0, (y0 + y1) / 2), (x1, (y0 + y1) / 2), (y1 - y0, 0)], np.float32)
    return Sprite(np.dstack([picture.colour, picture.alpha]), outline, state)
