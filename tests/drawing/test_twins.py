import cv2
import numpy as np
import pytest

from gridvigil.drawing.found import Found
from gridvigil.drawing.ink import Ink
from gridvigil.drawing.page import Page
from gridvigil.drawing.twins import with_twins

BREAKER, DISCONNECTOR = np.eye(2, dtype=np.float32)


def glyph(boxed=False):
    pixels = np.full((60, 60), 255, np.uint8)
    cv2.line(pixels, (30, 0), (30, 18), 0, 2)
    cv2.line(pixels, (30, 42), (30, 59), 0, 2)
    if boxed:
        return cv2.rectangle(pixels, (22, 18), (38, 42), 0, 2)
    return cv2.line(pixels, (30, 42), (20, 19), 0, 2)


def second_finding(second, box, beliefs, zoom=1.0):
    """Beside a disconnector that is sure."""
    sheet = np.full((200, 300), 255, np.uint8)
    sheet[50:110, 40:100], sheet[50:110, 200:260] = glyph(), second
    found = Found(np.array([(58, 65, 82, 95), box], np.float32), np.stack([0.9 * DISCONNECTOR, beliefs]))
    return with_twins(found, Ink(Page.of(sheet)), zoom)[np.array([1])]


@pytest.mark.parametrize("zoom", [1.0, 0.8])
@pytest.mark.parametrize("turns", range(4))
def test_a_doubtful_twin_is_lifted_and_boxed_as_the_sure_one_is(turns, zoom):
    true = np.array((215, 68, 245, 92) if turns % 2 else (218, 65, 242, 95))
    found = second_finding(np.rot90(glyph(), turns), np.add(true, (4, -1, 2, 3)), 0.3 * DISCONNECTOR, zoom)
    assert found.scores == pytest.approx([0.6])
    assert found.boxes[0] == pytest.approx(true, abs=1.5)


def test_a_twin_settles_a_label_that_was_in_doubt():
    found = second_finding(glyph(), (218, 65, 242, 95), 0.4 * BREAKER + 0.2 * DISCONNECTOR)
    assert found.beliefs[0] == pytest.approx(0.2 * BREAKER + 0.55 * DISCONNECTOR)


@pytest.mark.parametrize(
    ("second", "beliefs"),
    [
        (glyph(boxed=True), 0.3 * DISCONNECTOR),
        (np.full((60, 60), 255, np.uint8), 0.3 * DISCONNECTOR),
        (glyph(), 0.5 * BREAKER),
        (glyph(), 0.1 * DISCONNECTOR),
    ],
    ids=["another glyph", "bare paper", "a label that the network rules out", "hardly seen"],
)
def test_nothing_vouches_for(second, beliefs):
    assert second_finding(second, (218, 65, 242, 95), beliefs).beliefs[0] == pytest.approx(beliefs)
