"""Pictures with coloured patches for defects, checks that find them, and the command run with those."""

import csv
import io
import json
from dataclasses import replace
from functools import cache

import cv2
import numpy as np

from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.cli.main import app
from gridvigil.core.findings import Finding
from gridvigil.core.geodesy import Position
from gridvigil.core.pose import Pose
from gridvigil.inspection.inspector import Inspector
from gridvigil.vision.detections import areas
from gridvigil_export.rendering.cards import write_photo

SIZE = (640, 360)
HOME = Position(30.5, 114.3, 60.0)
COLOURS = {"nest": (0, 0, 255), "damaged": (255, 0, 255), "intact": (255, 0, 0), "twigs": (0, 255, 255)}
_SIDES_PX = {"nest": (48, 36), "damaged": (24, 10), "intact": (32, 12), "twigs": (48, 36)}


@cache
def ground(seed):
    coarse = np.random.default_rng(seed).integers(70, 190, (30, 160), np.uint8)
    return cv2.cvtColor(cv2.resize(coarse, (3200, 600), interpolation=cv2.INTER_CUBIC), cv2.COLOR_GRAY2BGR)


def picture(*patches, seed=0, pan_px=0):
    """Each patch is a label and its centre."""
    pixels = ground(seed)[: SIZE[1], pan_px : pan_px + SIZE[0]].copy()
    for label, x, y in patches:
        width, height = _SIDES_PX[label]
        corner = (round(x - width / 2), round(y - height / 2))
        cv2.rectangle(pixels, (*corner, width, height), COLOURS[label], -1)
    return pixels


def pose(east_m=0.0, north_m=0.0, yaw_deg=0.0, time_s=0.0, focal_length=1.5, **more):
    """A level camera, from which a painted defect is about 12 m away."""
    level = {"height_m": 20.0, "pitch_deg": 0.0, "focal_length": focal_length, "time_s": 1.78e9 + time_s}
    level["roll_deg"] = 0.1  # three angles of exactly 0 are what a gimbal writes when it knows none
    return Pose(HOME.moved(east_m, north_m), yaw_deg=yaw_deg, **level | more)


def _finder(check, labels):
    def find(photo):
        findings = []
        for label in labels:
            colour = np.array(COLOURS[label])
            stats = cv2.connectedComponentsWithStats(cv2.inRange(photo.pixels(), colour - 70, colour + 70))[2]
            boxes = np.hstack([stats[1:, :2], stats[1:, :2] + stats[1:, 2:4]]).astype(np.float32)
            defect = "missing_head" if label == "damaged" else None
            findings += [
                Finding(check, label, 0.9, tuple(box), defect) for box in boxes[areas(boxes) > 60].tolist()
            ]
        return findings

    return find


class DoubtingNestCheck:
    """Twigs are a candidate for a nest."""

    def __call__(self, photo):
        return CHECKS["nest"](photo)

    def with_candidates(self, photo):
        twigs = _finder("nest", ("twigs",))(photo)
        return self(photo) + [replace(one, label="nest", score=0.4, candidate=True) for one in twigs]


def _scene(photo):
    dark = photo.pixels(8).mean() < 50
    box = (0, 0, photo.width, photo.height)
    return [Finding("scene", "unclear" if dark else "clear", 0.8, box, reason="dark" if dark else None)]


CHECKS = {
    "damper": _finder("damper", ("damaged", "intact")),
    "nest": _finder("nest", ("nest",)),
    "scene": _scene,
}


class Command:
    """`gridvigil inspect`, with the painted checks in place of the models."""

    def __init__(self, monkeypatch, capsys):
        self.checks, self._capsys = dict(CHECKS), capsys
        monkeypatch.setattr(
            Inspector, "load", lambda names, *_: Inspector({n: self.checks[n] for n in names})
        )

    def __call__(self, *arguments):
        self.status, self.out, self.err = run(self._capsys, *arguments)
        return [json.loads(line) for line in self.out.splitlines()] if "--json" in arguments else None


def run(capsys, *arguments):
    try:
        app(["inspect", *map(str, arguments)])
    except SystemExit as ending:
        return (ending.code, *capsys.readouterr())
    raise AssertionError("the command did not exit")


def reported(folder):
    return [
        feature["properties"]
        for feature in json.loads((folder / "findings.geojson").read_bytes())["features"]
    ]


def rows(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))


def paint(path, *patches, seed=0, at=None, dark=False):
    """A photo on a card, with no position unless `at` is a pose."""
    path.parent.mkdir(parents=True, exist_ok=True)
    pixels = picture(*patches, seed=seed) // (8 if dark else 1)
    if at:
        write_photo(path, pixels, at)
    else:
        path.write_bytes(encode_jpeg(pixels, 95))
