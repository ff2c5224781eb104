import numpy as np
import pytest

from gridvigil_export.tasks.scenes.strings import read_traces, sight, verdicts_for

CLEAR, FAR, SLIVER = (50, 150, 350, 150, 50), (100, 100, 200, 100, 10), (0, -10, 400, -10, 70)
OUTSIDE = (500, 0, 900, 0, 50)


def seen(*traces):
    sightings = [sight(np.array(trace, np.float32), np.eye(2, 3), (400, 300)) for trace in traces]
    return [each for each in sightings if each]


@pytest.mark.parametrize(
    ("traces", "verdicts"),
    [
        ([], {"none"}),
        ([OUTSIDE], {"none"}),
        ([FAR], {"too far"}),
        ([SLIVER], {"cut"}),
        ([FAR, SLIVER], {"too far", "cut"}),
        ([FAR, CLEAR, SLIVER], {"clear"}),
        ([(50, 150, 350, 150, 28)], {"clear", "too far"}),
    ],
)
def test_a_crop_gets_the_verdicts_that_its_strings_allow(traces, verdicts):
    assert verdicts_for(seen(*traces)) == verdicts


def test_a_cut_diagonal_string_is_boxed_only_where_it_shows():
    (sighting,) = seen((300, 0, 600, 300, 14))
    assert sighting.box == pytest.approx([295, 0, 400, 110], abs=5)


def test_every_trace_has_a_length_and_a_width():
    traces = np.concatenate(list(read_traces().values()))
    assert (np.hypot(*(traces[:, 2:4] - traces[:, :2]).T) > 0.01).all()
    assert (traces[:, 4] > 0.005).all()
