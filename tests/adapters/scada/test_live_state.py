"""A position ages from the moment of its decision, however late the disk or the process lets it out."""

import time

import pytest

from gridvigil.adapters.scada.live_state import LiveState
from gridvigil.adapters.system.clock import WallClock
from gridvigil.daemon.transaction import Transaction


def decided(ago_s):
    transaction = Transaction(WallClock())
    transaction.now_s = time.monotonic() - ago_s
    transaction.show("switch/QS1", {"quality": "good"}, expiry_s=600)
    return transaction.retained["switch/QS1"]


def quality_after(state, message):
    state.put("switch/QS1", message)
    return state.take()[0]["switch/QS1"]["quality"]


@pytest.mark.parametrize(("held_up_s", "quality"), [(1, "good"), (601, "invalid")])
def test_the_wait_for_a_stalled_disk_counts_towards_expiry(held_up_s, quality):
    assert quality_after(LiveState(), decided(held_up_s)) == quality


def test_a_decision_from_before_a_standstill_renews_nothing():
    state, held_up = LiveState(), decided(5)
    state.expire_all()
    assert quality_after(state, held_up) == "invalid"
    assert quality_after(state, decided(0)) == "good"
