"""One rendered yard for the commissioning tests, and the pictures that an engineer would confirm there."""

from datetime import UTC, datetime
from functools import cache

import numpy as np

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.switches.confirmations import Confirmation, Enrolment
from gridvigil_export.rendering.weather import Weather
from gridvigil_export.rendering.yards import UNSEEN_SEEDS, Yard

SIZE = (960, 540)
YARD = Yard(UNSEEN_SEEDS + 1, SIZE)
REGIONS = tuple(tuple((np.array(box) / (SIZE * 2)).clip(0, 1).round(4).tolist()) for box in YARD.boxes)
TRAVELS = {"closed": (0, 0, 0), "open": (1, 1, 1)}
NOON = Weather()


@cache
def switch_model():
    return load_model("switch", threads=1)


@cache
def picture(travels, weather=NOON):
    return YARD.frame(TRAVELS.get(travels, travels), weather, seed=1)


def confirmation(position, insisted=False):
    jpeg = encode_jpeg(picture(position), 95)
    return Confirmation("QS1", position, REGIONS, datetime(2027, 1, 2, tzinfo=UTC), jpeg, insisted)


def enrolment(*positions):
    return Enrolment(tuple(confirmation(position, insisted=True) for position in positions))
