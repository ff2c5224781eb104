import numpy as np
import pytest

from gridvigil.switches.enrolment.painted_gaps import with_each_gap, without_blade

BLADE = np.s_[20:28]


def strip(ground, beam, blade=None):
    pixels = np.full((48, 96, 3), ground, np.uint8)
    pixels[:, 30:50] = beam
    if blade is not None:
        pixels[BLADE] = blade
    return pixels


@pytest.mark.parametrize("blade_at_night", [200, 62])
def test_the_blade_is_replaced_by_how_its_background_looks_at_night(blade_at_night):
    green, white, red = (40, 140, 60), (220, 220, 220), (40, 40, 170)
    filling = without_blade(strip(60, 120, blade_at_night), strip(green, white, red), strip(green, white))
    assert np.abs(filling.astype(int) - strip(60, 120)).max() <= 2


@pytest.mark.parametrize(("has_hub", "untried"), [(False, []), (True, [47, 48, 49, 50])])
def test_gaps_are_tried_all_between_the_terminals_but_for_a_hub(has_hub, untried):
    tried = np.any([one[0, :, 0] for one in with_each_gap(strip(0, 0), strip(9, 9), has_hub)], axis=0)
    assert [column for column in range(15, 80) if not tried[column]] == untried
