"""How soon a frozen picture is noticed behind each kind of encoder, and whether a still yard passes for one.

The demo's rendered bay and two real yards, at 960x544, with an on-screen clock. Each has sensor noise
for 15 s, and then either freezes or stays live for another minute.
"""

import tempfile
from pathlib import Path

import cv2
import numpy as np

from gridvigil.adapters.cameras.freezing import FreezeWatch
from gridvigil.vision.frame import Frame
from support.demo_bay import PICTURES, REGIONS
from support.paths import DATA
from support.streams import FPS, H265, constant_rate, keyframes_of, write_clip

LIVE_S, WHOLE_S = 15, 75
NOISE = 0.4
"""Grey levels. It is faint, because faint noise is what could pass for none."""
SIZE = (960, 544)
YARDS = ("yard-1.jpg", "yard-5.jpg")
ENCODERS = {
    "JPEG snapshots, quality 50": None,
    "H.264, constant quantiser 28": {"x264": "bframes=0:qp=28"},
    "H.264, quantiser 40, simple": {"x264": "bframes=0:qp=40", "preset": "ultrafast"},
    "H.264, constant quality 23": {},
    "H.264, constant quality 35": {"crf": "35"},
    "H.264, constant 150 kbit/s": {"x264": constant_rate(150)},
    "H.264, constant 1000 kbit/s": {"x264": constant_rate(1000)},
    "H.264, 400 kbit/s, no delay": {"x264": constant_rate(400), "tune": "zerolatency"},
    "H.264, 400 kbit/s, thorough": {"x264": constant_rate(400), "tune": "zerolatency", "preset": "medium"},
    "H.265, constant 300 kbit/s": H265
    | {"preset": "ultrafast", "x264": f"{H265['x264']}:{constant_rate(300)}"},
    "H.265, constant quality 28": H265 | {"preset": "ultrafast"},
}


def filmed(scene, freezes, step):
    grain = NOISE * np.random.default_rng(0).standard_normal((1699 + SIZE[1], SIZE[0], 1), np.float32)
    grain = grain.repeat(3, axis=2)
    for number in range(0, WHOLE_S * FPS, step):
        if number <= LIVE_S * FPS or not freezes:
            exposed = cv2.add(scene, grain[number * 37 % 1699 :][: SIZE[1]], dtype=cv2.CV_8U)
        yield cv2.putText(
            exposed.copy(),
            "12:{:02}:{:02}".format(*divmod(number // FPS, 60)),
            (8, 20),
            0,
            0.5,
            (255, 255, 255),
        )


def one_a_second(scene, encoder, freezes):
    if encoder is None:
        jpegs = (
            cv2.imencode(".jpg", one, [cv2.IMWRITE_JPEG_QUALITY, 50])[1]
            for one in filmed(scene, freezes, FPS)
        )
        return [(Frame.of(cv2.imdecode(jpeg, cv2.IMREAD_COLOR)), None) for jpeg in jpegs]
    with tempfile.TemporaryDirectory() as folder:
        path = write_clip(Path(folder, "clip.mp4"), filmed(scene, freezes, 1), FPS, **encoder)
        return [(one.frame, one.quantisers) for one in keyframes_of(path)]


def frozen_seconds(scene, encoder, freezes):
    watch, frames = FreezeWatch({"QS1": REGIONS}), one_a_second(scene, encoder, freezes)
    return [
        second
        for second, (frame, quantisers) in enumerate(frames)
        if watch.is_frozen(frame, second, is_keyframe=encoder is not None, quantisers=quantisers)
    ]


def verdict(scene, encoder):
    caught, mistaken = (frozen_seconds(scene, encoder, freezes) for freezes in (True, False))
    if not caught:
        return f"not noticed; live: {len(mistaken)} s"
    lost_s = WHOLE_S - caught[0] - len(caught)
    return f"after {caught[0] - LIVE_S} s, lost for {lost_s}; live: {len(mistaken)} s"


if __name__ == "__main__":
    pictures = [PICTURES["closed"], *(cv2.imread(DATA / "yards" / name) for name in YARDS if DATA.exists())]
    scenes = [cv2.resize(one, SIZE, interpolation=cv2.INTER_AREA) for one in pictures]
    print("For each scene: when a freeze is noticed, and for how long a live picture is taken for frozen")
    for name, encoder in ENCODERS.items():
        print(f"{name:30}", *(f"| {verdict(scene, encoder):36}" for scene in scenes), flush=True)
