import cv2
import numpy as np
import pytest

from gridvigil.switches.enrolment.framing import Framing
from gridvigil.switches.enrolment.running_on import FramedPole, blade_runs_on
from gridvigil.vision.frame import Frame

BOX, CONTACTS = (180, 150, 420, 250), np.array([(200, 200), (400, 200)], np.float32)
BLADE, LIFTED = ((200, 200), (400, 200)), ((200, 200), (240, 20))


def pole(*bars, votes=4, level=120):
    pixels = np.full((400, 700, 3), level, np.uint8)
    for ends in bars:
        cv2.line(pixels, *ends, (40, 40, 40), 7)
    return FramedPole(Frame.of(pixels), BOX, Framing(CONTACTS, votes, None, 0, is_half=False))


@pytest.mark.parametrize(
    ("closed", "opened", "runs_on"),
    [
        ([BLADE], [LIFTED], False),
        ([((200, 200), (600, 200))], [LIFTED], True),
        ([BLADE, ((400, 200), (600, 200))], [LIFTED, ((400, 200), (600, 200))], False),
        ([BLADE], [LIFTED, ((380, 150), (470, 240))], False),
    ],
    ids=["whole", "half a pole", "a conductor goes on", "a neighbour swings across"],
)
def test_only_a_blade_that_leaves_the_region_runs_on(closed, opened, runs_on):
    assert blade_runs_on(pole(*closed), pole(*opened)) is runs_on


def test_other_light_settles_nothing():
    assert blade_runs_on(pole(((200, 200), (600, 200))), pole(LIFTED, level=180)) is None
