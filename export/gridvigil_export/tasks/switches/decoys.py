"""Things in real yards that line up with a gap, or stand before it, and are no blade."""

import cv2
import numpy as np
from numpy.random import Generator

from gridvigil.core.model import Floats, Pixels
from gridvigil_export.rendering.blending import blended


def with_ledge(background: Pixels, other: Pixels, contacts: Floats, rng: Generator) -> Pixels:
    """A wall top, kerb or road of `other` that runs behind the contacts, too broad to be a blade."""
    height, width = background.shape[:2]
    start, stop = contacts + rng.normal(0, 0.07 * height, (2, 2))
    along = (stop - start) / max(float(np.linalg.norm(stop - start)), 1)
    across = np.array([-along[1], along[0]]) * rng.choice([-1, 1]) * height * rng.uniform(0.2, 0.7)
    edge = np.array([start - along * width, stop + along * width]) - across * rng.uniform(0, 0.5)
    inside = np.zeros((height, width), np.uint8)
    cv2.fillConvexPoly(inside, np.vstack([edge, edge[::-1] + across]).astype(np.int32), [255], cv2.LINE_AA)
    share = inside.astype(np.float32) / 255
    lit = cv2.convertScaleAbs(other, alpha=rng.uniform(0.3, 0.9), beta=rng.uniform(0, 110))
    picture = blended(lit, background, share)
    if rng.random() < 0.5:  # the shadow under an overhang
        ends = edge.astype(int).tolist()
        cv2.line(picture, ends[0], ends[1], [rng.uniform(10, 70)] * 3, int(rng.integers(1, 4)), cv2.LINE_AA)
    return picture


def hang_conductor(picture: Pixels, rng: Generator) -> None:
    """A thick lead, close to the camera, that curves through the region."""
    size = np.array(picture.shape[1::-1])
    start, bend, stop = rng.uniform(((-0.2, 1), (0, 0), (0, -0.3)), ((1.2, 1.3), (1, 1), (1.2, 0))) * size
    if rng.random() < 0.5:
        start, stop = np.array([-0.1, rng.uniform(0.5, 1.1)]) * size, np.add(stop, (0.3 * size[0], 0))
    at = np.linspace(0, 1, 14)[:, None]
    path = (1 - at) ** 2 * start + 2 * at * (1 - at) * bend + at**2 * stop
    thickness, grey = rng.uniform(3, 11), rng.uniform(70, 220)
    for width, shade, lift in ((1, 0.55, 0), (0.65, 0.85, 0.12), (0.25, 1.1, 0.22)):
        points = [((path - (0, lift * thickness)) * 8).astype(np.int32)]
        cv2.polylines(picture, points, False, [grey * shade] * 3, max(round(width * thickness), 1), 16, 3)


def stand_insulator(picture: Pixels, rng: Generator) -> None:
    """Another bay's post, which hides a short stretch of the blade or of the gap."""
    height, width = picture.shape[:2]
    middle, radius, pitch = rng.uniform(0.2, 0.8) * width, rng.uniform(5, 11), rng.uniform(4, 14)
    lean = rng.normal(0, 0.08)
    colour = np.array([(35, 35, 60), (30, 28, 35), (170, 172, 175)][rng.integers(3)]) * rng.uniform(0.6, 1.3)
    for y in np.arange(height + pitch, -pitch, -pitch):
        centre = (round(middle + lean * y), round(y))
        for scale, shade in ((1, 0.5), (0.8, 1), (0.3, 1.5)):
            axes = (round(radius * scale), round(0.62 * pitch * scale))
            cv2.ellipse(picture, centre, axes, 0, 0, 360, (colour * shade).tolist(), -1, cv2.LINE_AA)
