import numpy as np
import pytest

from gridvigil_export.tasks.switches.real_blades import RealBlade

SPAN = slice(30, 270)


def drawn_blade(upright):
    """A white blade before a dark, striped wall."""
    pixels = np.tile(np.arange(300, dtype=np.uint8)[None, :, None] % 50, (100, 1, 3))
    mask = np.zeros((100, 300), np.float32)
    mask[45:55, SPAN] = 1
    pixels[mask > 0] = 255
    return RealBlade(pixels, mask, np.float32([[20, 50], [280, 50]]), upright)


def bridged(pixels):
    """The share of the span that has blade on it."""
    return (pixels[48:52, SPAN, 0] > 200).any(0).mean()


@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize("seed", range(10))
def test_only_a_closed_blade_still_bridges_its_contacts(upright, seed):
    blade, random = drawn_blade(upright), np.random.default_rng(seed)
    ground = np.full((96, 160, 3), 90, np.uint8) if seed % 2 else None
    closed, half, opened = (blade.swung(each, random, ground) for each in ("closed", "intermediate", "open"))
    assert bridged(closed) == 1
    assert bridged(half) < 0.97
    assert bridged(opened) < (0.7 if upright else 0.2)
