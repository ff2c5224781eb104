import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridvigil.switches.enrolment.blade_outline import BladeFit
from gridvigil.switches.enrolment.pole_reference import PoleMatch
from gridvigil.switches.enrolment.weighing import IN_PLACE, weigh

THERE, FAINT = BladeFit(0.98, 0), BladeFit(0.45, 0.02)
EMPTY, BESIDE = BladeFit(0.1, 0.02), BladeFit(0.2, 0.3)
HALF_THERE = BladeFit(0.1, 0.02, remaining=0.9)


@pytest.mark.parametrize(
    ("fits", "opinion", "label"),
    [
        ({"closed": THERE}, "unknown", "closed"),
        ({"closed": THERE}, "open", "unknown"),
        ({"closed": THERE, "open": EMPTY}, "open", "closed"),
        ({"closed": THERE, "open": THERE}, "closed", "unknown"),
        ({"closed": EMPTY}, "unknown", "unknown"),
        ({"closed": BESIDE}, "unknown", "unknown"),
        ({"closed": EMPTY}, "open", "open"),
        ({"closed": FAINT}, "open", "open"),
        ({"closed": FAINT}, "closed", "closed"),
        ({"closed": HALF_THERE}, "open", "unknown"),
        ({"closed": HALF_THERE, "open": THERE}, "open", "unknown"),
        ({"closed": FAINT}, "unknown", "unknown"),
        ({"closed": FAINT, "open": EMPTY}, "closed", "closed"),
        ({"closed": FAINT, "open": EMPTY}, "open", "unknown"),
        ({"closed": THERE}, "intermediate", "unknown"),
        ({"closed": EMPTY, "open": EMPTY}, "closed", "unknown"),
    ],
)
def test_verdicts(fits, opinion, label):
    assert weigh(PoleMatch(fits, hidden=0), opinion, 0.9)[0] == label


@pytest.mark.parametrize(
    ("fits", "opinion"),
    [
        ({"closed": BESIDE}, "closed"),
        ({"closed": EMPTY}, "intermediate"),
        ({"closed": BESIDE, "open": EMPTY}, "closed"),
        ({"closed": EMPTY, "open": EMPTY}, "intermediate"),
    ],
)
def test_intermediate_needs_the_blade_to_be_seen_elsewhere(fits, opinion):
    assert weigh(PoleMatch(fits, hidden=0, elsewhere=1), opinion, 0.9)[0] == "intermediate"
    assert weigh(PoleMatch(fits, hidden=0, elsewhere=-1), opinion, 0.9)[0] == "unknown"


@given(
    st.dictionaries(
        st.sampled_from(["open", "closed"]), st.builds(BladeFit, st.floats(0, 1), st.floats(0, 1))
    ),
    st.sampled_from(["open", "closed", "intermediate", "unknown"]),
)
def test_an_end_position_always_rests_on_something_seen(fits, opinion):
    label, _, reason = weigh(PoleMatch(fits, hidden=0), opinion, 0.9)
    assert (label == "unknown") == (reason is not None)
    if label in fits:
        assert fits[label].margin >= IN_PLACE
    elif label in ("open", "closed"):
        assert opinion == label
