"""Ids over any series of runs, however the defects are boxed, joined and parted."""

from hypothesis import given
from hypothesis import strategies as st

from gridvigil.core.findings import Finding
from gridvigil.inspection.places import Place
from gridvigil.inspection.record import Found, Record, View
from gridvigil.inspection.report.identity import continued


def record(defects):
    """Each defect is a list of (photo, x): a box 40 wide."""
    found = []
    for sights in defects:
        views = tuple(View(f"p{photo}", "a.jpg", (999, 99), (x, 0, x + 40, 20), "x") for photo, x in sights)
        found.append(
            Found("f{}-{}".format(*sights[0]), Finding("nest", "nest", 0.9, views[0].box), views, Place())
        )
    return Record(1, "", "", ("nest",), (), tuple(found))


@st.composite
def runs(draw):
    sights = draw(
        st.lists(
            st.tuples(st.integers(0, 2), st.integers(0, 8).map(lambda n: 15 * n)), unique=True, max_size=7
        )
    )
    defects = {}
    for photo, x in sights:
        joined = defects.setdefault(draw(st.integers(0, 4)), {})
        joined.setdefault(photo, x)
    return [list(joined.items()) for joined in defects.values()]


@given(st.lists(runs(), min_size=1, max_size=4))
def test_no_id_is_lost_or_given_twice_and_the_same_run_again_changes_none(series):
    known = []
    for defects in series:
        before, now = {found.id for found in known}, continued(record(defects), known, ())
        known = [*now.former, *now.found]
        assert len({found.id for found in known}) == len(known)
        assert before <= {found.id for found in known}
        again = continued(record(defects), known, ())
        assert [found.id for found in again.found] == [found.id for found in now.found]


def test_a_rejection_does_not_pass_to_an_overlapping_neighbour():
    rejected, neighbour = before = record([[(0, 0)], [(0, 15)]]).found
    [found] = continued(record([[(0, 16)]]), before, {rejected.id}).found
    assert found.id == neighbour.id


def test_of_two_that_become_one_the_decided_one_lives_on():
    before = record([[(0, 0)], [(1, 0)]]).found
    for decided, other in (before, before[::-1]):
        now = continued(record([[(0, 0), (1, 3)]]), before, {decided.id})
        assert (now.found[0].id, now.former[0].id, now.former[0].joined_to) == (
            decided.id,
            other.id,
            decided.id,
        )
