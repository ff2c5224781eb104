"""Draws the page. Its pictures are inside the file, so it opens offline and can be mailed."""

import base64
from itertools import product

import cv2
import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined

from gridvigil.adapters.media.photos import encode_jpeg, read_photo
from gridvigil.core.model import Pixels
from gridvigil.vision.detections import centres, sides
from gridvigil.vision.resizing import resize, warp, window_matrix
from gridvigil_export.evaluation.analysis import NOTHING, UNKNOWN, Analysis, Case, curve_points, interval

_SHOWN_PER_KIND = 12
_SIDE_PX = 320
_CONTEXT = 2.2
_LABELLED_BGR, _FOUND_BGR = (255, 200, 40), (0, 140, 255)


def evaluation_page(title: str, split: str, now: Analysis, before: Analysis | None) -> str:
    """`before` is the model that fine-tuning started from, on the same pictures."""
    confusion = now.confusion
    names = sorted(
        {name for pair in confusion for name in pair}, key=lambda n: (n == NOTHING, n == UNKNOWN, n)
    )
    labels = [name for name in names if any(label == name for label, _ in confusion)]
    totals = {label: sum(confusion[pair] for pair in product([label], names)) for label in labels}
    templates = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined
    )
    return templates.get_template("page.html").render(
        title=title,
        split=split,
        now=now,
        before=before,
        confusion=confusion,
        names=names,
        totals=totals,
        shown_per_kind=_SHOWN_PER_KIND,
        interval=interval,
        curve_points=curve_points,
        jpeg=lambda case: base64.b64encode(encode_jpeg(_picture(case), 80)).decode(),
    )


def _picture(case: Case) -> Pixels:
    photo = read_photo(case.path)
    drawn = [(b, c) for b, c in ((case.labelled_box, _LABELLED_BGR), (case.found_box, _FOUND_BGR)) if b]
    if not drawn:
        zoom = _SIDE_PX / max(photo.width, photo.height)
        return resize(photo.pixels(), (max(1, round(photo.width * zoom)), max(1, round(photo.height * zoom))))
    subject = np.array(drawn[0][0], np.float32)
    window_px = min(max(_CONTEXT * float(sides(subject).max()), 96), max(photo.width, photo.height))
    reduction = next((each for each in (8, 4, 2) if window_px / each >= _SIDE_PX), 1)
    size, half_px = np.array([photo.width, photo.height]), window_px / 2
    centre = np.clip(centres(subject), np.minimum(half_px, size / 2), np.maximum(size - half_px, size / 2))
    matrix = window_matrix(centre, _SIDE_PX / window_px, _SIDE_PX)
    pixels = warp(photo.pixels(reduction), matrix * np.array([reduction, reduction, 1], np.float32), _SIDE_PX)
    for box, colour in drawn:
        corners = (np.reshape(box, (2, 2)) @ matrix[:, :2].T + matrix[:, 2]).round().astype(int).tolist()
        cv2.rectangle(pixels, corners[0], corners[1], colour, 2)
    return pixels
