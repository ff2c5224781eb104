"""Which job gets a core."""

import threading
from types import SimpleNamespace

import pytest

from gridvigil.adapters.cameras.turns import Turns, giving_way
from gridvigil.core.model import Model, Network
from support.servers import wait_for


@pytest.fixture
def one_core(monkeypatch):
    """Turns on a clock that stands until it is set, and jobs that note when they run."""
    monkeypatch.setattr("gridvigil.adapters.cameras.turns.LEASE_S", 0.05)
    rig = SimpleNamespace(turns=Turns(cores=1), order=[], now_s=0)
    monkeypatch.setattr("gridvigil.adapters.cameras.turns.time", SimpleNamespace(monotonic=lambda: rig.now_s))

    def work(frame_s, rank, until, is_python):
        with rig.turns.take(frame_s, rank, is_python=is_python):
            rig.order.append(frame_s)
            until()

    def start(frame_s, rank="needed", until=lambda: None, is_python=False):
        threading.Thread(target=work, args=(frame_s, rank, until, is_python), daemon=True).start()

    rig.start = start
    return rig


def test_urgent_looks_go_first_but_starve_nobody_and_a_hung_camera_holds_nobody_up(one_core):
    with one_core.turns.take(0, "needed"):
        for job in [(1.5, "between"), (2.0, "needed"), (1.0, "needed"), (2.95, "urgent")]:
            one_core.start(*job)
        wait_for(lambda: len(one_core.turns._jobs) == 5)
        assert one_core.order == []
        one_core.now_s = 1
        wait_for(lambda: len(one_core.order) == 4)
    assert one_core.order == [1.0, 2.95, 2.0, 1.5]


def test_a_burst_keeps_the_core_from_later_frames_and_gives_way_to_an_urgent_look(one_core):
    finish = threading.Event()
    with one_core.turns.take(1.0, "needed") as give_way:
        one_core.start(1.1)
        wait_for(lambda: len(one_core.turns._jobs) == 2)
        give_way(1.0, "needed")
        assert one_core.order == []
        one_core.start(1.2, "urgent", until=finish.wait)
        wait_for(lambda: one_core.order == [1.2])
        threading.Timer(0.05, finish.set).start()
        give_way(1.0, "needed")
        assert finish.is_set()
    wait_for(lambda: one_core.order == [1.2, 1.1])


@pytest.mark.parametrize("rank", ["needed", "urgent"])
def test_a_look_has_no_other_beside_it_and_an_urgent_one_only_urgent_decoding(one_core, rank):
    one_core.turns = Turns(cores=2)
    with one_core.turns.take(1.0, rank, is_python=True):
        one_core.start(1.1, is_python=rank == "needed")
        wait_for(lambda: len(one_core.turns._jobs) == 2)
        one_core.start(1.2, rank)
        wait_for(lambda: one_core.order)
        assert one_core.order == [1.2]
    wait_for(lambda: one_core.order == [1.2, 1.1])


def test_slow_steps_let_no_more_jobs_in(monkeypatch):
    now_s, turns, started = 0, Turns(cores=1), threading.Event()
    monkeypatch.setattr("gridvigil.adapters.cameras.turns.time", SimpleNamespace(monotonic=lambda: now_s))

    def work():
        with turns.take(-1, "needed"):
            started.set()

    with turns.take(0, "needed"):
        now_s = 0.5
        threading.Thread(target=work, daemon=True).start()
        wait_for(lambda: len(turns._jobs) == 2 or started.is_set())
        assert not started.wait(0.05)
    wait_for(started.is_set)


def test_the_busy_share_follows_how_long_turns_have_lately_been_held(one_core):
    turns = Turns(cores=2)
    with turns.take(0, "needed"):
        one_core.now_s = 10
    assert turns.busy_share == pytest.approx(0.5, abs=0.01)
    one_core.now_s = 13
    assert turns.busy_share < 0.05


def test_a_look_lets_an_urgent_one_pass_at_its_next_network(one_core, monkeypatch):
    monkeypatch.setattr("gridvigil.adapters.cameras.turns.TURNS", one_core.turns)
    network = giving_way(Model({"": Network(one_core.order.append, (1, 1), ())}, {})).networks[""]
    with one_core.turns.take(1.0, "needed", is_python=True):
        one_core.start(0.9, is_python=True)
        wait_for(lambda: len(one_core.turns._jobs) == 2)
        network.run("first")
        one_core.start(1.2, "urgent", is_python=True)
        wait_for(lambda: len(one_core.turns._jobs) == 3)
        network.run("second")
    assert one_core.order == ["first", 1.2, 0.9, "second"]


def test_looks_run_side_by_side_once_they_have_fallen_behind(one_core, monkeypatch):
    monkeypatch.setattr("gridvigil.adapters.cameras.turns.LEASE_S", 0.4)
    one_core.turns = Turns(cores=2)
    with one_core.turns.take(1.0, "needed", is_python=True):
        one_core.start(1.1, is_python=True)
        wait_for(lambda: len(one_core.turns._jobs) == 2)
        one_core.now_s = 0.08
        one_core.start(1.2, "leftover", is_python=True)
        wait_for(lambda: len(one_core.turns._jobs) == 3)
        assert one_core.order == []
        one_core.now_s = 0.2
        wait_for(lambda: 1.1 in one_core.order)
