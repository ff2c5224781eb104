"""Many sites, a long backlog, and a site with nothing to say. benchmarks/ has the speeds."""

import gc
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from gridvigil.adapters.scada.broker_link import Pace
from gridvigil.adapters.system.clock import WallClock
from gridvigil.adapters.system.local_socket import read_live
from gridvigil.daemon.evidence.pictures import EvidencePictures, ObservedFrame
from gridvigil.switches.observations import Observation, PoleObservation, SwitchObservation
from support.painted_yard import paint, painted_daemon, switch_camera, write_site
from support.servers import SnapshotCamera, free_port, wait_for
from support.simulated_fleet import FAST, add_events, reconnect_fleet, simulated_site


def test_200_sites_reconnect_at_once_and_lose_nothing(tmp_path):
    outcome = reconnect_fleet(tmp_path, sites=200, events=3)
    assert (outcome.lost, outcome.sites_out_of_order, outcome.sites_with_right_state) == (0, 0, 200)


def test_a_lost_connection_leaves_no_descriptor_to_the_garbage_collector(tmp_path, broker):
    def descriptors():
        return len(list(Path("/proc/self/fd").iterdir()))

    gc.disable()
    try:
        with simulated_site(tmp_path, "north", broker.port) as rig:
            rig.uplink.start(rig.listener())
            wait_for(lambda: rig.uplink.problem is None)
            before = descriptors()
            broker.stop()
            wait_for(lambda: descriptors() <= before - 3, "the socket and paho's pair to close", timeout_s=10)
            rig.uplink.stop()
    finally:
        gc.enable()


def test_a_change_of_state_overtakes_a_backlog_that_is_draining(tmp_path, broker, scada, monkeypatch):
    monkeypatch.setattr("gridvigil.adapters.scada.uplink.ROWS_AT_ONCE", 100)
    with simulated_site(tmp_path, "north", broker.port, FAST) as rig:
        add_events(rig, 500)  # and the flood is one more
        delete = rig.store.mark_sent

        def alarm_after_the_first_lot(numbers):
            rig.see(True)
            delete(numbers)

        monkeypatch.setattr(rig.store, "mark_sent", alarm_after_the_first_lot)
        rig.uplink.start(rig.listener())
        scada.expect("event", kind="camera_lost", historical=False)
        rig.uplink.stop()
        assert rig.store.outbox_depth() == 0
    topics = [message.topic for message in scada.messages]
    assert 100 <= topics[: topics.index("alarm/bay1.camera_lost")].count("event") <= 150
    assert [event["seq"] for event in scada.payloads("event")] == list(range(1, 503))


def test_a_backlog_keeps_to_its_pace_after_a_short_burst(monkeypatch):
    pace, sent = Pace(1000), []
    for tick in range(101):
        monkeypatch.setattr(
            "gridvigil.adapters.scada.broker_link.time", SimpleNamespace(monotonic=lambda t=tick: t / 100)
        )
        sent.append(sum(pace.allows() for _ in range(500)))
    assert (sent[0], sum(sent[1:])) == pytest.approx((100, 1000), abs=2)


@pytest.mark.parametrize("broker_is_there", [True, False])
def test_an_idle_site_changes_no_file(tmp_path, broker, broker_is_there, monkeypatch):
    def files():
        return {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in state.rglob("*")}

    def pass_time():
        start_s = wait_for(lambda: read_live(state).health)["uptime_s"]
        wait_for(lambda: read_live(state).health["uptime_s"] > start_s + 0.7)
        return files()

    for name in ("daemon.service.HEALTH_S", "daemon.switch_point.REPUBLISH_S"):
        monkeypatch.setattr(f"gridvigil.{name}", 0.1)
    monkeypatch.setattr("gridvigil.adapters.scada.broker_link.RETRY_S", [0.1])
    state, port = tmp_path / "state", broker.port if broker_is_there else free_port()
    with (
        SnapshotCamera(paint("closed")) as camera,
        painted_daemon(write_site(tmp_path, port, switch_camera(camera.url), top='sparkplug.group = "grid"')),
    ):
        wait_for(lambda: read_live(state).switches["QS1"]["position"] == "closed")
        wait_for(lambda: files() == pass_time(), "the writing to stop", timeout_s=15)


def test_a_day_of_doubt_about_every_pole_keeps_to_its_share_of_the_flash_and_skips_none():
    kept = []
    pictures = EvidencePictures(
        SimpleNamespace(keep=lambda _, title, jpeg: kept.append((title[17:], len(jpeg)))), WallClock(), None
    )
    noise = np.random.default_rng(0).integers(0, 256, (300, 300, 3), np.uint8)
    frame = SimpleNamespace(crop=lambda _: noise)
    unsure = SwitchObservation((PoleObservation("unknown", 0.5, (0, 0, 1, 1), doubtful=True),) * 3)
    for taken_s in range(0, 86_400, 60):
        pictures.keep_doubts(
            ObservedFrame(frame, Observation({f"QS{n}": unsure for n in range(16)}), taken_s)
        )
    assert 10e6 < sum(size for _, size in kept) < 21e6
    assert len(dict(kept)) == 48
