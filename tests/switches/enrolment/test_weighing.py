import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridvigil.switches.enrolment.enrolled_end import Likeness
from gridvigil.switches.enrolment.moved_blade import NO_ARM, Arm
from gridvigil.switches.enrolment.weighing import LIKELY, PoleMatch, bears_out_closed, needs_no_opinion, weigh
from gridvigil.switches.reading.check import CLASSES

THERE, FAINT = Likeness(1, 0, 0, 0), Likeness(0.7, 0.1, 0.2, 0)
BESIDE, EMPTY, COVERED = Likeness(0, 1, 0, 0), Likeness(0, 0, 1, 0), Likeness(0, 0, 0, 1)
ARM = Arm(0.5)


def matched(likeness, **more):
    return PoleMatch(likeness, next((end for end, one in likeness.items() if one is THERE), None), **more)


@pytest.mark.parametrize(
    ("likeness", "opinion", "label"),
    [
        ({"closed": THERE}, "unknown", "closed"),
        ({"closed": THERE}, "open", "unknown"),
        ({"closed": THERE, "open": EMPTY}, "open", "closed"),
        ({"closed": THERE, "open": THERE}, "closed", "unknown"),
        ({"closed": EMPTY}, "unknown", "unknown"),
        ({"closed": BESIDE}, "unknown", "unknown"),
        ({"closed": EMPTY}, "open", "open"),
        ({"closed": COVERED}, "open", "unknown"),
        ({"closed": FAINT}, "open", "unknown"),
        ({"closed": FAINT}, "closed", "closed"),
        ({"closed": FAINT, "open": EMPTY}, "closed", "closed"),
        ({"closed": FAINT, "open": EMPTY}, "open", "unknown"),
        ({"closed": THERE}, "intermediate", "unknown"),
        ({"closed": EMPTY, "open": EMPTY}, "closed", "unknown"),
    ],
)
def test_verdicts(likeness, opinion, label):
    assert weigh(matched(likeness), opinion, 0.9).label == label


@pytest.mark.parametrize("likeness", [{"closed": EMPTY}, {"closed": EMPTY, "open": THERE}])
def test_a_pole_with_one_arm_still_closed_is_not_open(likeness):
    assert weigh(matched(likeness), "open", 0.9).label == "open"
    assert weigh(matched(likeness, half_closed=True), "open", 0.9).label == "unknown"


@pytest.mark.parametrize("opinion", ["closed", "intermediate"])
@pytest.mark.parametrize("ends", [["closed"], ["closed", "open"]])
def test_intermediate_needs_the_blade_to_be_seen_elsewhere(ends, opinion):
    def label(closed, arm):
        return weigh(matched(dict.fromkeys(ends, BESIDE) | {"closed": closed}, arm=arm), opinion, 0.9).label

    assert label(BESIDE, ARM) == "intermediate"
    assert {label(BESIDE, NO_ARM), label(EMPTY, ARM), label(COVERED, ARM)} == {"unknown"}


def test_a_lesser_strip_alone_does_not_prove_a_position_between_the_ends():
    def proven(at_open):
        match = matched({"closed": Likeness(0, 1, 0, 0, 1), "open": at_open}, arm=ARM)
        return weigh(match, "open", 0.9).proven

    assert proven(Likeness(0, 1, 0, 0, 1))
    assert not proven(Likeness(0, 1, 0, 0, 0))


@given(
    st.dictionaries(st.sampled_from(["open", "closed"]), st.builds(Likeness, *[st.floats(0, 1)] * 4)),
    st.sampled_from(["open", "closed", "intermediate", "unknown"]),
    st.booleans(),
)
def test_an_end_position_always_rests_on_something_seen(likeness, opinion, half_closed):
    label, _, reason, proven = weigh(PoleMatch(likeness, None, half_closed, arm=ARM), opinion, 0.9)
    assert (label == "unknown") == (reason is not None)
    assert label == "intermediate" or not proven
    if label in likeness:
        assert likeness[label].same >= LIKELY
    elif label in ("open", "closed"):
        assert opinion == label


@pytest.mark.parametrize(
    ("arm", "label", "proven"),
    [
        (ARM, "intermediate", True),
        (ARM._replace(bar_at_open=2), "intermediate", False),
        (ARM._replace(bar_at_closed=0.5), "intermediate", False),
        (ARM._replace(bar_at_closed=2), "unknown", False),
    ],
)
def test_a_line_that_is_longer_than_the_blade_proves_nothing(arm, label, proven):
    verdict = weigh(matched(dict.fromkeys(("closed", "open"), Likeness(0, 1, 0, 0, 1)), arm=arm), "open", 0.9)
    assert (verdict.label, verdict.proven) == (label, proven)


def test_a_moved_shadow_is_no_blade_in_mid_travel_while_the_open_blades_edges_are_in_place():
    likeness = dict.fromkeys(("closed", "open"), Likeness(0, 1, 0, 0, 1))
    verdicts = [weigh(matched(likeness, arm=ARM, left_open=left), "open", 1) for left in (0.3, 0.7, 0.9)]
    assert [(one.label, one.proven) for one in verdicts] == [
        ("intermediate", True),
        ("intermediate", False),
        ("unknown", False),
    ]


@pytest.mark.parametrize(
    ("same", "left_open", "leaning", "is_borne_out"),
    [
        (0.95, 0.1, "closed", True),
        (1, 0.5, "closed", False),
        (0.95, 0.1, "open", False),
        (1, 0.1, "open", True),
    ],
)
def test_closed_needs_the_open_blade_gone_and_a_close_match_to_overrule_the_model(
    same, left_open, leaning, is_borne_out
):
    likeness = {"closed": Likeness(same, 0, 0, 0), "open": BESIDE}
    assert bears_out_closed(PoleMatch(likeness, left_open=left_open), leaning) == is_borne_out


@given(
    st.dictionaries(
        st.sampled_from(["open", "closed"]), st.sampled_from([THERE, FAINT, BESIDE, EMPTY, COVERED])
    ),
    st.booleans(),
    st.floats(0, 1),
)
def test_the_model_is_left_out_only_where_it_could_change_nothing(likeness, half_closed, left_open):
    match, opinions = matched(likeness, half_closed=half_closed, left_open=left_open), [*CLASSES, "unknown"]
    if needs_no_opinion(match):
        assert len({weigh(match, opinion, 1) for opinion in opinions}) == 1
        assert match.proven == "open" or all(bears_out_closed(match, opinion) for opinion in opinions)
