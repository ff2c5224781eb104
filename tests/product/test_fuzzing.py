from itertools import islice

import pytest

from support.fuzzing import TARGETS, feed, inputs


@pytest.mark.filterwarnings("ignore::UserWarning:PIL.TiffImagePlugin")
@pytest.mark.parametrize("target", TARGETS)
def test_damaged_input_is_read_sanely_or_refused_by_name(target, tmp_path):
    outcomes = [feed(target, data, tmp_path) for data in islice(inputs(target, seed=0), 250)]
    assert all(outcomes[: len(TARGETS[target][0]())]), "the sound samples must be read"
    assert not all(outcomes), "some of the damage must be noticed"
