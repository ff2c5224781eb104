import numpy as np
import pytest

from gridvigil_export.tasks.switches.collages import between_ends, end_of

GREEN, RED, BLUE = (60, 120, 60), (60, 60, 120), (120, 60, 60)


@pytest.mark.parametrize("seed", range(10))
def test_each_contact_lies_outermost_on_its_side_with_the_ground_between(seed):
    random, poles = np.random.default_rng(seed), np.full((2, 50, 200, 3), 80, np.uint8)
    for pole, colour in zip(poles, (RED, BLUE), strict=True):
        pole[:, :20] = pole[:, -20:] = colour
    ground = np.full((96, 300, 3), GREEN, np.uint8)
    picture = between_ends(ground, *(end_of(pole, random) for pole in poles), random)
    assert picture[48, [2, 150, -3]].argmax(1).tolist() == [2, 1, 0]
    assert (picture[:, 120:180] == GREEN).all()
    assert (ground == GREEN).all()
