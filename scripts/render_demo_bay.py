"""Renders the substation act of `gridvigil demo` into the package, at a yard that no model has trained on."""

import json
from functools import cache

import av
import numpy as np

from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.demo.substation import MEDIA
from gridvigil_export.rendering.weather import Weather
from gridvigil_export.rendering.yards import UNSEEN_SEEDS, Yard

SIZE, FPS, COVERED_FROM_S, LENGTH_S = (960, 540), 10, 22, 30
TRAVELS_AT_S = {0: (0, 0, 0), 6: (0, 0, 0), 9: (1, 1, 1), 14: (1, 1, 1), 16: (1, 0, 1)}
YARD = Yard(UNSEEN_SEEDS + 10, SIZE)


@cache
def picture(travels):
    return YARD.frame(travels, Weather(sun_azimuth_deg=215))


(MEDIA / "bay-regions.json").write_text(
    json.dumps((np.array(YARD.boxes) / (SIZE * 2)).clip(0, 1).round(4).tolist())
)
for position, travel in (("closed", 0), ("open", 1)):
    (MEDIA / f"bay-{position}.jpg").write_bytes(encode_jpeg(YARD.frame([travel] * 3, seed=1), 92))
with av.open(MEDIA / "bay.mp4", "w") as clip:
    stream = clip.add_stream(
        "libx264", FPS, {"crf": "21", "bf": "0", "g": "100"}, width=SIZE[0], height=SIZE[1]
    )
    for time_s in np.arange(0, LENGTH_S, 1 / FPS):
        travels = tuple(
            np.interp(time_s, list(TRAVELS_AT_S), pole) for pole in np.transpose(list(TRAVELS_AT_S.values()))
        )
        pixels = picture(travels) if time_s < COVERED_FROM_S else np.full((*SIZE[::-1], 3), 4, np.uint8)
        clip.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, format="bgr24")))
    clip.mux(stream.encode())
