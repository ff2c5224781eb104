import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from gridvigil.switches.reading.check import CLASSES, NO_SWITCH, fuse
from gridvigil.switches.reading.second_opinion import pooled

beliefs = st.lists(st.floats(0.001, 1), min_size=4, max_size=4).map(
    lambda weights: {label: weight / sum(weights) for label, weight in zip(CLASSES, weights, strict=True)}
)
measurements = st.sampled_from([None, "closed", "intermediate", "open"])


def sure_of(label):
    return {each: 0.97 if each == label else 0.01 for each in CLASSES}


@given(beliefs, measurements, st.floats(0.3, 0.9))
def test_an_answer_is_the_classifiers_and_never_against_the_measurements(belief, measured, min_score):
    label, reason = fuse(belief, measured, min_score)
    assert (label == "unknown") == bool(reason)
    if label != "unknown":
        assert belief[label] == max(belief.values()) >= min_score
        assert measured in (None, label)


def test_disagreement_is_unknown_and_names_both_opinions():
    assert fuse(sure_of("closed"), "open", 0.5) == ("unknown", "the blade looks closed but measures open")
    assert fuse(sure_of("open"), "closed", 0.5) == ("unknown", "the blade looks open but measures closed")


def test_the_classifier_answers_alone_where_geometry_abstains():
    assert fuse(sure_of("open"), None, 0.5) == ("open", None)


@given(measurements)
def test_no_switch_is_unknown_whatever_was_measured(measured):
    assert fuse(sure_of("none"), measured, 0.5) == ("unknown", NO_SWITCH)


@given(beliefs, measurements, st.floats(0.6, 0.9))
def test_only_a_belief_that_reaches_the_bar_overrules_the_measurements(belief, measured, overruling):
    label, _ = fuse(belief, measured, 0.3, overruling)
    assert label in ("unknown", measured) or measured is None or belief[label] >= overruling
    assert fuse(sure_of("open"), "closed", 0.3, overruling) == ("open", None)


def test_two_networks_that_are_sure_of_opposite_ends_give_no_answer():
    closed, opened = (np.float32(list(sure_of(end).values())) for end in ("closed", "open"))
    belief = dict(zip(CLASSES, pooled(closed, opened, 0.5).tolist(), strict=True))
    assert fuse(belief, None, 0.6)[0] == "unknown"


@given(beliefs, measurements, st.floats(0.05, 0.4))
def test_no_end_is_given_while_the_blade_may_be_half_open(belief, measured, half_open):
    without, label = (fuse(belief, measured, 0.3, 0.5, bar)[0] for bar in (1, half_open))
    withheld = without in ("open", "closed") and belief["intermediate"] >= half_open
    assert label == ("unknown" if withheld else without)
