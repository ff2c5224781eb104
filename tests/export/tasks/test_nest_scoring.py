import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from gridvigil.core.findings import Finding
from gridvigil.core.manifest import Rate
from gridvigil.vision.detections import intersections
from gridvigil_export.preparing.labels import Mark, boxes_of
from gridvigil_export.tasks.nests.scoring import nest_free_parts, photos_right

NEST = Mark((400, 300, 600, 500), "nest")
corners = st.tuples(st.integers(0, 700), st.integers(0, 500), st.integers(1, 300), st.integers(1, 300))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(corners, min_size=1, max_size=3))
def test_nest_free_parts_touch_no_nest(boxes):
    marks = [Mark((x, y, x + w, y + h), "nest") for x, y, w, h in boxes]
    parts = np.array(nest_free_parts(1000, 800, marks)).reshape(-1, 4)
    assert not intersections(parts, boxes_of(marks)).any()


def test_a_nest_in_the_middle_leaves_four_parts():
    assert len(nest_free_parts(1000, 800, [NEST])) == 4


def test_a_photo_is_right_when_it_has_a_finding_exactly_if_it_has_a_nest():
    sure, unsure = (Finding("nest", "nest", score, NEST.box) for score in (0.9, 0.3))
    right = [([sure], [NEST]), ([unsure], []), ([], [])]
    wrong = [([unsure], [NEST]), ([sure], [])]
    not_counted = [([sure], [Mark(NEST.box, "nest", ignored=True)])]
    assert photos_right(right + wrong + not_counted, 0.5) == Rate(hits=3, total=5)
