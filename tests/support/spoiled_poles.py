"""Gaps, covers and lettering, put into pictures of poles. `contacts` are [2, (x, y)] in pixels."""

import math

import cv2
import numpy as np

GAP = 0.1
"""Of the span."""
COVERS = ("patch", "blot", "clutter", "sticks", "post")


def across_span(shape, contacts, start, length=GAP, half_width=0.2):
    """The mask of a band that crosses the span."""
    along = np.subtract(contacts[1], contacts[0])
    across = np.array([-along[1], along[0]]) * half_width
    near, far = contacts[0] + along * start, contacts[0] + along * (start + length)
    corners = np.rint([near - across, far - across, far + across, near + across]).astype(np.int32)
    return cv2.fillConvexPoly(np.zeros(shape[:2], np.uint8), corners, 1) > 0


def with_gap(picture, background, contacts, start, length=GAP):
    return np.where(across_span(picture.shape, contacts, start, length)[..., None], background, picture)


def painted_out(picture, mask, by_copying):
    """For a level blade whose background is unknown: copied from beside it, or blended from both sides."""
    picture, last = picture.copy(), len(picture) - 1
    step = -1 if np.nonzero(mask)[0].mean() > last / 2 else 1
    for column in np.flatnonzero(mask.any(axis=0)):
        top, bottom = np.flatnonzero(mask[:, column])[[0, -1]]
        rows = np.arange(top, bottom + 1)
        beside = [row for row in (top - 1, bottom + 1) if 0 <= row <= last] or [top]
        ends = picture[[beside[0], beside[-1]], column].astype(float)
        copied = picture[np.clip(rows + step * len(rows), 0, last), column]
        picture[rows, column] = copied if by_copying else np.linspace(*ends, len(rows))
    return picture


def covered(picture, centre, contacts, kind, rng):
    """Something in front of `centre`, from a sixth of the span wide to all of it."""
    span_px, (height, width) = math.dist(*contacts), picture.shape[:2]
    sides_px = span_px * np.exp(rng.uniform(np.log(1 / 6), 0) + rng.uniform(-0.3, 0.3, 2))
    if kind == "post":
        sides_px = np.array([sides_px[0] / 2, 2 * span_px])
    shape = (tuple(map(float, centre)), sides_px.tolist(), rng.uniform(0, 180) * rng.integers(2))
    mask = np.zeros((height, width), np.uint8)
    if kind == "blot":
        cv2.ellipse(mask, shape, 1, -1)
    else:
        cv2.fillConvexPoly(mask, cv2.boxPoints(shape).astype(np.int32), 1)
    cover = np.full_like(picture, rng.integers(0, 256, 3))
    if kind == "clutter":
        cover = np.roll(picture[::-1], rng.integers(0, (height, width)), axis=(0, 1))
    for _ in range(14 * (kind == "sticks")):
        ends = (centre + rng.uniform(-1, 1, (2, 2)) * sides_px.max()).astype(int).tolist()
        cv2.line(cover, *ends, rng.integers(0, 256, 3).tolist(), 1 + int(span_px * rng.uniform(0, 0.05)))
    return np.where(mask[..., None] > 0, cover, picture)


def with_rod(picture, contacts, rng, most_deg):
    """As thick as a blade and nearly along it. It may end within the span, but reaches in from outside."""
    first, last = rng.permutation(contacts)
    along, crossing = last - first, first + (last - first) * rng.uniform(0, 1)
    along = cv2.getRotationMatrix2D((0, 0), rng.uniform(-most_deg, most_deg), 1)[:, :2] @ along
    ends = np.rint([crossing - 2 * along, crossing + rng.uniform(0, 2) * along]).astype(int).tolist()
    thickness_px = round(math.dist(*contacts) * rng.uniform(0.04, 0.13))
    return cv2.line(picture.copy(), *ends, rng.integers(0, 256, 3).tolist(), thickness_px)


def with_plate(picture, text, corner=(0.08, 0.6)):
    """A name plate, with letters a fortieth of the picture's height."""
    scale, picture = len(picture) / 880, picture.copy()
    left, base = np.multiply(corner, picture.shape[1::-1]).astype(int).tolist()
    rim, length = round(14 * scale), round(21 * scale * len(text))
    cv2.rectangle(picture, (left - rim, base - 3 * rim), (left + length + rim, base + rim), [225] * 3, -1)
    return _lettered(picture, text, (left, base), scale, 25, 2.5)


def with_caption(picture, text, corner=(0.7, 0.95)):
    """As a camera prints its name or the time: white, with a dark rim."""
    origin, scale = np.multiply(corner, picture.shape[1::-1]).astype(int).tolist(), len(picture) / 800
    letters = _lettered(np.zeros(picture.shape[:2], np.uint8), text, origin, scale, 255, 2.5)
    rim = cv2.dilate(letters, np.ones((3, 3)))[..., None] / 255
    return (picture * (1 - rim) + letters[..., None]).clip(0, 255).astype(np.uint8)


def _lettered(picture, text, origin, scale, grey, weight):
    thickness = max(round(weight * scale), 1)
    return cv2.putText(
        picture, text, origin, cv2.FONT_HERSHEY_SIMPLEX, scale, [grey] * 3, thickness, cv2.LINE_AA
    )
