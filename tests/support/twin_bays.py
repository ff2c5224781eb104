"""A pan-tilt camera before two bays that are built alike, and a third that is not."""

from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache

import cv2
import numpy as np

from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.switches.confirmations import Confirmation, Enrolment
from gridvigil_bridge.simulators.pan_tilt import SimulatedHead
from gridvigil_bridge.simulators.snapshots import serve_snapshots
from support.painted_yard import GREYS

WIDTH, HEIGHT = 240, 136
REGION = (0.4, 0.3, 0.6, 0.7)


def _steelwork(picture, seed, count):
    rng = np.random.default_rng(seed)
    for _ in range(count):
        start = rng.integers(0, (WIDTH, HEIGHT))
        cv2.line(picture, start, start + rng.integers(-50, 50, 2), [int(rng.integers(0, 256))] * 3, 2)


@cache
def bay(preset, position="closed"):
    picture = np.full((HEIGHT, WIDTH, 3), 130, np.uint8)
    _steelwork(picture, seed=0 if preset in (1, 2) else 100 + preset, count=50)
    _steelwork(picture, seed=preset, count=12)
    x0, y0, x1, y1 = np.multiply(REGION, (WIDTH, HEIGHT) * 2).astype(int)
    picture[y0:y1, x0:x1] = GREYS[position]
    return picture


def jpeg(picture):
    return cv2.imencode(".jpg", picture)[1].tobytes()


@contextmanager
def touring_camera(folder, positions):
    """Yields the head and the URL of its pictures. `positions`, by preset, may be changed meanwhile."""

    def picture():
        left, target, share = head.pointing()
        swept = np.hstack([bay(left, positions[left]), bay(9), bay(target, positions[target])])
        return jpeg(swept[:, round(2 * WIDTH * share) :][:, :WIDTH])

    with SimulatedHead(folder / "ptz", travel_s=0.3) as head, serve_snapshots(picture) as url:
        yield head, url


def tour_tables(url, presets=(1, 2)):
    views = ", ".join(f"bay{number} = {number}" for number in presets)
    return (
        f'[[tours]]\nname = "mast"\nport = "ptz"\ntravel_s = 1\ndwell_s = 0.5\npresets = {{ {views} }}\n'
        + "".join(
            f'[[cameras]]\nname = "bay{number}"\nsource = "{url}"\nlooks_per_s = 10\n'
            f'[[cameras.switches]]\nname = "QS{number}"\nregions = [{list(REGION)}]\nhold_s = 0.2\n'
            for number in presets
        )
    )


def enrol(folder, url, preset, position):
    taken_at = datetime(2027, 1, 2, tzinfo=UTC)
    confirmation = Confirmation(f"QS{preset}", position, (REGION,), taken_at, jpeg(bay(preset, position)))
    Enrolments(folder / "state").save(f"bay{preset}", url, Enrolment((confirmation,)))
