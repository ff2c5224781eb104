from itertools import pairwise

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridvigil.vision.tiling import run_stacked, run_tiled, split


@settings(derandomize=True)
@given(st.integers(1, 30_000), st.integers(256, 2048), st.sampled_from([0, 64, 96, 128]))
def test_every_pixel_has_one_tile_that_sees_it_with_a_margin(length, longest, overlap):
    size, spans = split(length, longest, overlap)
    assert size <= longest
    assert spans[0].start == spans[0].own_start == 0
    assert length <= spans[-1].own_stop == spans[-1].start + size < length + 32
    for left, right in pairwise(spans):
        assert left.own_start < left.own_stop == right.own_start
        assert left.start + size - left.own_stop >= overlap / 2
        assert right.own_start - right.start >= overlap / 2


def blur_and_sample(batch):
    return [np.stack([cv2.blur(p[..., 0].astype(np.float32), (33, 33))[None, ::8, ::8] for p in batch])]


@pytest.mark.parametrize("shape", [(1, 1), (100, 700), (999, 1301)])
def test_stitched_tiles_equal_one_pass(shape):
    pixels = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    (tiled,), (whole,) = (run_tiled(blur_and_sample, pixels, tile_px, 64) for tile_px in (256, 2048))
    np.testing.assert_allclose(tiled, whole, atol=1e-2)


@pytest.mark.parametrize(("count", "side_px"), [(1, 160), (6, 160), (13, 192), (2, 1280)])
def test_stacked_pictures_get_their_own_answers_from_stacks_of_one_size(count, side_px):
    batch, shapes = np.random.default_rng(0).integers(0, 256, (count, side_px, side_px, 3), np.uint8), set()

    def sample(pictures):
        shapes.add(pictures.shape[1:])
        return [pictures.transpose(0, 3, 1, 2)[:, :channels, ::8, ::8] for channels in (1, 3)]

    stacked, _ = run_stacked(sample, batch), run_stacked(sample, batch[:1])
    assert len(shapes) == 1
    for got, alone in zip(stacked, sample(batch), strict=True):
        np.testing.assert_array_equal(got, alone)
