"""Labelled photos of level wires, turned so that the wires slant or stand upright."""

from dataclasses import replace

import numpy as np

from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.vision.detections import centres
from gridvigil.vision.resizing import window_matrix
from gridvigil_export.preparing.labels import boxes_of
from gridvigil_export.tasks.dampers.axes import with_axes
from gridvigil_export.tasks.detection.bank import bank_photos


def turned(photos, turn_deg, folder):
    """Each as a square of its own area, about its dampers, and in turn to the left and to the right."""
    written = []
    for index, banked in enumerate(bank_photos(photos, folder, lambda *_: 1)):
        wanted = boxes_of([mark for mark in banked.labels.marks if not mark.ignored])
        centre = centres(wanted).mean(0) if len(wanted) else np.array([banked.width, banked.height]) / 2
        side_px = 2 * round((banked.width * banked.height) ** 0.5 / 2)
        matrix = window_matrix(centre.round(), 1, side_px, turn_deg * (-1) ** index)
        view, path = with_axes(banked)[0].view(matrix, side_px), folder / f"{turn_deg}-{index}.jpg"
        path.write_bytes(encode_jpeg(view.pixels, 95))
        marks = [replace(m, ignored=m.ignored or min(m.box) < 0 or max(m.box) > side_px) for m in view.marks]
        written.append(replace(banked.labels, path=path, marks=tuple(marks)))
    return written
