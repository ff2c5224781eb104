import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridvigil.switches.enrolment.reference_view import ReferenceView, overview
from gridvigil.vision.alignment import Aligner, undo
from gridvigil.vision.edges import agreement, edge_field, working_size

quick = settings(max_examples=25)
seeds = st.integers(0, 1000)


def steelwork(seed, shift=(0, 0), size=(640, 360)):
    """Beams at all angles, reaching beyond the picture so that a shift brings new ones in."""
    rng, picture = np.random.default_rng(seed), np.full(size[::-1], 120, np.uint8)
    for _ in range(120):
        start = rng.uniform(-0.4, 1.4, 2) * size + shift
        ends = (16 * np.array([start, start + rng.normal(0, 120, 2)])).astype(int).tolist()
        cv2.line(picture, *ends, int(rng.integers(256)), int(rng.integers(2, 9)), cv2.LINE_AA, shift=4)
    return picture


@quick
@given(seeds, st.floats(-0.25, 0.25), st.floats(-0.25, 0.25), st.sampled_from([1, 0.3, -0.5]))
def test_a_shift_is_found_to_a_pixel_whatever_the_light(seed, x, y, gain):
    """A negative gain swaps bright and dark, as infrared does with glaze and sky."""
    later = (128 + gain * (steelwork(seed, (x * 640, y * 360)) - 128.0)).astype(np.uint8)
    sway = ReferenceView(overview(steelwork(seed))).find(overview(later))
    assert (sway.x * 640, sway.y * 360) == pytest.approx((x * 640, y * 360), abs=1)


@quick
@given(seeds)
def test_another_view_is_not_found_even_under_the_same_caption(seed):
    first, other = (
        cv2.putText(steelwork(one), "2027-01-02 bay 1", (8, 20), cv2.FONT_HERSHEY_SIMPLEX, 0.45, 255)
        for one in (seed, seed + 1)
    )
    assert ReferenceView(overview(first)).find(overview(other)) is None


@quick
@given(seeds, st.floats(-3.5, 3.5), st.floats(-3.5, 3.5))
def test_undoing_a_shift_lays_the_edges_back_on_the_reference(seed, x, y):
    reference, later = (edge_field(steelwork(seed, shift, (200, 150))) for shift in ((0, 0), (x, y)))
    back = undo(Aligner(reference)(later, reach_px=4), later)
    assert agreement(reference, back).sum() > 0.8 * agreement(reference, reference).sum()


@quick
@given(st.integers(1, 8000), st.integers(1, 8000))
def test_any_shape_of_picture_can_be_aligned_at_a_bounded_size(width, height):
    across, down = working_size(width, height, 30_000)
    assert across * down <= 140_000
    flat = edge_field(np.zeros((down, across), np.uint8))
    assert Aligner(flat)(flat).certainty == 0
