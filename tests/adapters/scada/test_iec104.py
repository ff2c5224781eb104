"""The daemon as an IEC 104 station, with c104 as the master. No broker runs, unless a test says so."""

import json
import re
import socket
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import groupby

import c104
import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from gridvigil.adapters.scada.iec104.addresses import ALARM_OFFSETS, Addresses
from gridvigil.adapters.scada.iec104.indications import Indications
from gridvigil.adapters.scada.iec104.outstation import Outstation
from gridvigil.adapters.scada.uplink import Retained
from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.store import Store, read_shelf
from gridvigil.adapters.system.clock import WallClock
from gridvigil.adapters.system.local_socket import read_live, send_command
from gridvigil.cli.main import app
from gridvigil.core.alarm_kinds import SEVERITY
from gridvigil.core.errors import ConfigurationError
from support.iec104_master import BLOCKED, CLOSED, INVALID, NOT_TOPICAL, OPEN, Master
from support.painted_yard import DRONE, paint, painted_daemon, painted_process, switch_camera, write_site
from support.paths import ROOT
from support.servers import PATIENCE_S, SnapshotCamera, free_port, wait_for

EVENTS_LOST, POSITION, UNEXPECTED = 1, 100, 110
INTERROGATED = "INTERROGATED_BY_STATION"
STARTDT = bytes.fromhex("680407000000")


class Bay:
    def __init__(self, folder, camera):
        self.folder, self.camera, self.port, self.state = folder, camera, free_port(), folder / "state"

    def site(self, *more, keys="", masters='"127.0.0.1"', slots="QS1 = 1, bay1 = 2"):
        table = f'[iec104]\nhost = "127.0.0.1"\nport = {self.port}\nmasters = {masters}\n'
        table += f"slots = {{ {slots} }}\n{keys}"
        return write_site(self.folder, free_port(), *more, switch_camera(self.camera.url), table)

    def move(self, *positions):
        for position in positions:
            self.camera.picture = paint(position)
            wait_for(lambda p=position: read_live(self.state).switches.get("QS1", {}).get("position") == p)

    def call(self):
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE_S)


@pytest.fixture
def bay(tmp_path):
    with SnapshotCamera(paint("closed")) as camera:
        yield Bay(tmp_path, camera)


def points(site):
    done = CliRunner().invoke(app, ["points", str(site), "--json"], catch_exceptions=False)
    rows = map(json.loads, done.stdout.splitlines())
    return {
        row["iec104_address"]: (row["asset"], row["alarm"], row["iec104_type"])
        for row in rows
        if row["iec104_address"]
    }


def steps(values):
    return [value for value, _ in groupby(values)]


def test_a_master_gets_every_listed_point_and_each_change_with_its_time_and_quality(bay):
    def types(cause):
        return {one.address: one.type for one in master.reports if one.cause == cause}

    site = bay.site(keys='time_zone = "Asia/Shanghai"')
    listed = {address: type_ for address, (_, _, type_) in points(site).items()}
    with Master(bay.port) as master:
        with painted_daemon(site):
            untagged = {address: type_.replace("_TB_", "_NA_") for address, type_ in listed.items()}
            wait_for(lambda: types(INTERROGATED) == untagged)
            assert {point.io_address: point.type.name for point in master.station.points} == listed
            master.expect(POSITION, value=CLOSED, flags=NOT_TOPICAL)  # not commissioned, so never good
            bay.move("open")
            moved = master.expect(POSITION, value=OPEN, cause="SPONTANEOUS")
            assert abs(moved.time - timedelta(hours=8) - datetime.now(UTC)) < timedelta(minutes=5)
            master.expect(UNEXPECTED, value=1, flags=0, cause="SPONTANEOUS")
            send_command(bay.state, "shelve", {"key": "QS1.unexpected_position", "duration_s": 60})
            master.expect(UNEXPECTED, value=1, flags=BLOCKED)
        master.expect(POSITION, value=OPEN, flags=INVALID | NOT_TOPICAL)
    assert (master.starts, master.changes(EVENTS_LOST)) == (1, [])


def test_what_happened_while_the_master_was_away_outlasts_a_kill_and_comes_once_before_the_present(bay):
    site = bay.site()
    with painted_process(site):
        bay.move("closed")
        with Master(bay.port) as first:
            first.expect(POSITION, value=CLOSED, cause=INTERROGATED)
            wait_for(lambda: read_shelf(bay.state, "counter")["iec104"]["127.0.0.1"])
        bay.move("open", "closed")
    killed = datetime.now(UTC)
    bay.camera.picture = paint("open")
    with painted_daemon(site):
        bay.move("open")
        with Master(bay.port) as master:
            answer = master.expect(POSITION, cause=INTERROGATED)
    missed = master.reports[: master.reports.index(answer)]
    positions = [one for one in missed if one.address == POSITION and one.cause == "SPONTANEOUS"]
    assert (steps(one.value for one in positions), answer.value) == ([OPEN, CLOSED, OPEN], OPEN)
    assert positions[0].time < positions[1].time < killed < positions[-1].time
    assert master.changes(UNEXPECTED) == [1, 0, 1]


def test_what_a_master_has_not_acknowledged_comes_again_and_each_master_has_its_own_buffer(bay):
    with painted_daemon(bay.site(masters='[["127.0.0.3", "127.0.0.1"], "127.0.0.2"]')):
        bay.move("closed", "open")
        with bay.call() as mute, mute.makefile("rb") as frames:
            mute.sendall(STARTDT)
            assert len(frames.read(6 + 16 + 23 * 3)) == 91
        with Master(bay.port) as master:
            master.expect(POSITION, cause=INTERROGATED)
            assert steps(master.changes(POSITION)) == [CLOSED, OPEN]
            cursors = wait_for(
                lambda: (found := read_shelf(bay.state, "counter")["iec104"])["127.0.0.1"] and found
            )
    assert cursors["127.0.0.3"] == cursors["127.0.0.1"] > cursors["127.0.0.2"]


def test_events_wait_while_the_master_has_stopped_the_transfer(bay):
    with painted_daemon(bay.site()), Master(bay.port, interrogates=False) as master:
        master.expect(POSITION, value=CLOSED)
        master.wants_data = False
        master.connection.mute()
        wait_for(lambda: master.connection.state == c104.ConnectionState.OPEN_MUTED)
        bay.move("open", "closed")
        assert not master.matching(POSITION, value=OPEN)
        master.wants_data = True
        wait_for(lambda: master.changes(UNEXPECTED) == [1, 0])


def test_controls_and_junk_are_refused_and_interrogation_can_be_had_with_time_tags(bay):
    with painted_daemon(bay.site(keys="tag_interrogation = true")), Master(bay.port) as master:
        assert master.expect(POSITION, cause=INTERROGATED).type == "M_DP_TB_1"
        control = master.station.add_point(5000, c104.Type.C_DC_NA_1)
        control.value = c104.Double.OFF
        assert not control.transmit(c104.Cot.ACTIVATION)
        assert not master.connection.clock_sync(1)
        master.connection.interrogation(9, wait_for_response=False)
        refusals = {(46, 44), (103, 7), (100, 46)}  # type and cause
        wait_for(
            lambda: {(f[6], f[8] & 0x3F) for f in master.frames if len(f) > 8 and f[8] & 0x40} == refusals
        )
        with bay.call() as stray:
            stray.sendall(b"GET / HTTP/1.0\r\n\r\n")
            assert stray.recv(1) == b""
        bay.move("open")
        assert master.expect(POSITION, value=OPEN).type == "M_DP_TB_1"


def test_after_the_process_has_stood_still_no_position_is_reliable_until_it_is_renewed(bay):
    site, good = load_site(bay.site()), {"dpi": CLOSED, "quality": "good"}
    with closing(Store(bay.folder)) as store, Master(bay.port) as master:
        station = Outstation(site, site.iec104, store, WallClock())
        station.start()
        for flags in (0, INVALID | NOT_TOPICAL, 0):
            since = len(master.reports)
            if flags:
                station._loop.call_soon_threadsafe(setattr, station, "progress_s", station.progress_s - 5)
            else:
                station.retain("switch/QS1", Retained(good, expiry_s=600))
                station.wake()
            master.expect(POSITION, since, value=CLOSED, flags=flags)
        station.stop()


def test_a_caller_that_is_not_listed_is_told_nothing(bay, caplog):
    with painted_daemon(bay.site(masters='"127.0.0.2"')), bay.call() as caller:
        assert caller.recv(1) == b""
    assert "127.0.0.1 is turned away" in caplog.text


def test_addresses_stay_when_the_site_grows_and_are_those_of_the_manual(bay):
    before = points(bay.site())
    added = DRONE, switch_camera("a.mp4", "bay0", "QS0")
    after = points(bay.site(*added, slots="QS0 = 7, bay0 = 8, drone = 3, QS1 = 1, bay1 = 2"))
    assert before.items() < after.items()
    assert (after[700], after[360]) == (("QS0", None, "M_DP_TB_1"), ("drone", "damper_damaged", "M_SP_TB_1"))
    rows = re.findall(r"\| ([\d, ]+) \| (`.*) \|", (ROOT / "docs/iec104.md").read_text())
    documented = {
        kind: int(offset)
        for offsets, kinds in rows
        for offset, kind in zip(offsets.split(","), re.findall(r"`(\w+)`", kinds), strict=True)
    }
    assert documented == ALARM_OFFSETS
    assert SEVERITY.keys() - ALARM_OFFSETS.keys() == set(), "a new kind of alarm needs an offset"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"slots": "QS1 = 4"}, 'would go untold; add "bay1" = 5'),
        ({"slots": "QS1 = 1, bay1 = 1"}, "two names have the same number"),
        ({"masters": "[]"}, "iec104.masters: "),
        ({"masters": '["10.0.0.0/8"]'}, "give one IP address"),
        ({"keys": 'time_zone = "Beijing"'}, "iec104.time_zone: give a name"),
    ],
)
def test_bad_settings_are_refused_with_their_cause(bay, settings, message):
    with pytest.raises(ConfigurationError, match=re.escape(message)), painted_daemon(bay.site(**settings)):
        pass


def test_without_the_extra_the_daemon_says_what_to_install(bay, monkeypatch):
    monkeypatch.delitem(sys.modules, "gridvigil.adapters.scada.iec104.outstation", raising=False)
    monkeypatch.setitem(sys.modules, "hat.drivers", None)
    with pytest.raises(ConfigurationError, match=r"install gridvigil\[iec104\]"), painted_daemon(bay.site()):
        pass
    assert load_site(bay.site()).iec104.port == bay.port


@given(st.lists(st.integers(0, 2), max_size=12))
def test_a_point_that_alarms_share_replays_as_on_exactly_while_any_of_them_stood(toggled):
    events, standing, truth = [], {}, []
    for moment, key in enumerate(map(str, toggled)):
        active, time = key not in standing, f"{moment:03}"
        event = {"key": key, "asset": "drone", "kind": "bird_nest", "time": time, "raised_at": time}
        event |= {"active": active, "state": "raised" if active else "cleared", "lifecycle": "acknowledged"}
        standing = {other: one for other, one in (standing | {key: event}).items() if one["active"]}
        events.append(event)
        truth.append(bool(standing))
    indications, told = Indications(Addresses({}, {("drone", "bird_nest"): 361})), []
    indications.present({f"alarm/{key}": alarm for key, alarm in standing.items()})
    for event in events:
        told += [one.value for one in indications.of_event(event)] or told[-1:]
    assert told == truth


def test_a_master_is_told_when_the_buffer_has_overflowed(bay, monkeypatch):
    monkeypatch.setattr("gridvigil.adapters.storage.store.MAX_RECENT_EVENTS", 2)
    with painted_daemon(bay.site()):
        bay.move("closed", "open", "closed")
        with Master(bay.port) as master:
            master.expect(POSITION, value=CLOSED, cause=INTERROGATED)
    assert master.changes(EVENTS_LOST) == [1, 0]
