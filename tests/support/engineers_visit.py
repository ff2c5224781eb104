"""What an engineer draws at a rendered yard, and in which weather."""

from dataclasses import replace

import numpy as np

from gridvigil_export.rendering.weather import Weather


def regions(yard):
    return tuple(tuple((np.array(box) / (yard.camera.size * 2)).clip(0, 1).tolist()) for box in yard.boxes)


def enrolment_weather(rng):
    """The engineer comes once, by day. No picture of the night is enrolled."""
    return replace(Weather.random(rng), infrared=False, daylight=1.0, fog=0.0, rain=0.0)
