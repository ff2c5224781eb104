"""The ways in which events could be lost, or seem whole when they are not. The broker is stock mosquitto."""

import resource
import shutil
import sqlite3
import subprocess
from contextlib import closing, suppress
from pathlib import Path

import pytest

from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage import continuity
from gridvigil.adapters.storage.state_file import check_state
from gridvigil.adapters.storage.store import Batch, Store
from gridvigil.adapters.system.local_socket import read_live
from support import painted_yard
from support.painted_yard import paint, painted_daemon, painted_process, running, switch_camera, write_site
from support.paths import support_program
from support.servers import wait_for
from support.station_rig import StationRig
from support.subscriber import Subscriber

OWN_MOUNTS = ["unshare", "--mount", "--map-root-user"]
ALARM = "alarm/QS1.unexpected_position"


def move(camera, state, position):
    camera.picture = paint(position)
    wait_for(lambda: read_live(state).switches.get("QS1", {}).get("position") == position)


def assert_no_number_is_reused(scada):
    numbers = {event["id"]: (event["series"], event["seq"]) for event in scada.payloads("event")}
    assert len(set(numbers.values())) == len(numbers)


def test_what_the_brokers_queue_drops_shows_as_a_gap_that_resend_fills(tmp_path, broker, camera):
    site = write_site(
        tmp_path, broker.port, switch_camera(camera.url), mqtt="commands = true\nevents_per_s = 3000"
    )
    with Subscriber(broker.port, session="scada"):
        pass
    with StationRig(load_site(site)) as rig:
        with rig.journal.transaction() as transaction:
            for number in range(1500):
                transaction.event(
                    {"kind": "photo", "state": "checked", "asset": "drone", "file": f"{number}.jpg"}
                )
        rig.store.unsent = lambda *_, unsent=rig.store.unsent: unsent(*_)[:5]  # for the rig's own check
    with painted_daemon(site):
        for position in ("closed", "open", "closed"):
            move(camera, tmp_path / "state", position)
        wait_for(lambda: (health := read_live(tmp_path / "state").health) and not health["outbox_depth"])
    with (
        painted_daemon(site),
        Subscriber(broker.port) as fresh,
        Subscriber(broker.port, session="scada") as scada,
    ):
        assert fresh.expect(ALARM, lifecycle="returned")["evidence"]
        fresh.expect("alarm/QS1.unordered_move", annunciate=True)
        last = fresh.expect("health")
        scada.client.publish("gridvigil/north/reply/end", b"", 1)
        wait_for(lambda: scada.messages and any(one.topic == "reply/end" for one in scada.messages[-50:]))
        heard = {event["seq"] for event in scada.payloads("event")}
        missing = set(range(1, last["seq"] + 1)) - heard
        assert len(missing) > 500
        assert not scada.payloads("event", kind="unexpected_position")
        since = scada.mark()
        scada.send("cmd/resend", {"id": "fill", "series": last["series"], "from_seq": min(missing)})
        assert scada.expect("reply/fill", state="done", next_seq=None)["count"] >= len(missing)
        assert missing <= {event["seq"] for event in scada.payloads("event", since, historical=True)}
        assert [one["state"] for one in scada.payloads("event", kind="unexpected_position")] == [
            "raised",
            "cleared",
        ]
        assert_no_number_is_reused(scada)
        del scada.messages[:-20], fresh.messages[:-20]  # the schemas' check is slow


def test_resend_goes_a_part_at_a_time_and_says_what_it_cannot_do(tmp_path, monkeypatch):
    def resend(number, body):
        rig.listener().hear("gridvigil/north/cmd/resend", b'{"id": %d, %s}' % (number, body), False)
        return rig.store.unsent(0, 99)

    monkeypatch.setattr("gridvigil.daemon.commands.MAX_RESENT", 3)
    refusals = []
    with StationRig(
        load_site(write_site(tmp_path, 1, switch_camera("a.mp4"), mqtt="commands = true"))
    ) as rig:
        monkeypatch.setattr(rig.uplink, "send_once", lambda _, reply: refusals.append(reply.get("reason")))
        for present in (True, False) * 2 + (True,):
            rig.see(present)
        originals = rig.events()
        resend(1, b'"from_seq": 1')
        rig.store.mark_sent(range(6))
        resend(2, b'"from_seq": 6')
        resend(3, b'"from_seq": 1, "series": "another"')
        *events, reply = (payload for _, _, payload in resend(4, b'"from_seq": 2'))
    assert events == [event | {"historical": True} for event in originals[1:4]]
    assert (reply["count"], reply["first_seq"], reply["last_seq"], reply["next_seq"]) == (3, 2, 4, 5)
    assert ["backlog" in refusals[0], "none of these" in refusals[1], len(refusals)] == [True, True, 3]


@pytest.mark.skipif(
    subprocess.run([*OWN_MOUNTS, "true"], capture_output=True).returncode, reason="no right to mount a disk"
)
def test_a_full_disk_with_the_broker_away_and_a_kill_loses_no_alarm(tmp_path, site, broker, camera):
    def daemon():
        inside = ["nsenter", "--target", str(disk.pid), "--user", "--mount", "--preserve-credentials"]
        return running([*inside, *support_program(painted_yard.__name__), "run", site], tmp_path / "log")

    def fill():
        with suppress(OSError), (state / "ballast").open("ab", buffering=0) as ballast:
            ballast.write(bytes(shutil.disk_usage(state).free))

    (tmp_path / "state").mkdir()
    mounting = [
        *OWN_MOUNTS,
        "sh",
        "-c",
        'mount -t tmpfs -o size=8m disk "$0" && exec sleep 600',
        tmp_path / "state",
    ]
    with running(mounting, tmp_path / "log") as disk:
        state = Path(f"/proc/{disk.pid}/root{tmp_path}/state")
        wait_for(lambda: shutil.disk_usage(state).total < 1e7)
        with daemon():
            move(camera, state, "closed")
            wait_for(
                lambda: (health := read_live(state).health) and health["seq"] and not health["outbox_depth"]
            )
            broker.stop()
            for position in ("open", "closed", "open"):
                fill()
                move(camera, state, position)
            fill()
            wait_for(lambda: "storage_fault" in [alarm["kind"] for alarm in read_live(state).alarms])
        broker.start()
        with Subscriber(broker.port) as scada, daemon():
            assert "full" in scada.expect("event", kind="storage_fault", historical=True)["message"]
            scada.expect("event", kind="quality", state="restored")
    events = scada.payloads("event")
    assert [one["state"] for one in events if one["kind"] == "unexpected_position"] == [
        "raised",
        "cleared",
        "raised",
    ]
    assert [one["seq"] for one in events] == list(range(2, len(events) + 2))


def test_events_that_lived_only_in_memory_leave_a_new_series_that_says_so(tmp_path, site, broker, camera):
    with Subscriber(broker.port) as before, painted_process(site) as daemon:
        series = before.expect("event", position="closed")["series"]
        broker.stop()
        resource.prlimit(daemon.pid, resource.RLIMIT_FSIZE, (0, 0))
        for position in ("open", "closed"):
            move(camera, tmp_path / "state", position)
    broker.start()
    with Subscriber(broker.port) as scada, painted_daemon(site):
        opening = scada.expect("event", kind="series", seq=1)
        assert scada.expect("event", state="restored")["series"] == opening["series"] != series
    assert "could not be written" in opening["reason"]


def replace_folder(copy, state):
    shutil.rmtree(state)
    shutil.copytree(copy, state)


def overwrite_files(copy, state):
    shutil.copytree(copy, state, dirs_exist_ok=True)


def overwrite_database(copy, state):
    shutil.copyfile(copy / "state.db", state / "state.db")


def overwrite_both_databases(copy, state):
    overwrite_database(copy, state)
    shutil.copyfile(copy / "history.db", state / "history.db")


def put_back_unnoticed(copy, state):
    """The database fits the files around it, as in a snapshot of the file system."""
    overwrite_database(copy, state)
    with closing(Store(state)) as store:
        store.commit(Batch({("counter", "seal"): continuity.make_seal(state, running=False)}))


def roll_back_file_system(copy, state):
    shutil.copyfile(copy / "history.db", state / "history.db")
    put_back_unnoticed(copy, state)


def lose_database(_, state):
    (state / "state.db").unlink()


def lose_database_and_mark(_, state):
    lose_database(_, state)
    (state / "state.mark").unlink()


def lose_folder(_, state):
    shutil.rmtree(state)


@pytest.mark.parametrize(
    ("mishap", "reason"),
    [
        (replace_folder, "copied or restored"),
        (overwrite_files, "copied or restored"),
        (overwrite_both_databases, "copied or restored"),
        (put_back_unnoticed, "the history has later events"),
        (roll_back_file_system, "the broker has later events"),
        (lose_database, "lost or replaced"),
        (lose_database_and_mark, "lost or replaced"),
        (lose_folder, "the broker has other events"),
    ],
)
def test_an_older_copy_of_the_state_starts_a_new_series(tmp_path, site, scada, mishap, reason):
    def run():
        since = scada.mark()
        with painted_daemon(site):
            scada.expect("switch/QS1", since, quality="questionable")
        scada.expect("status", since, state="stopped")

    run()
    shutil.copytree(tmp_path / "state", tmp_path / "copy")
    run()
    assert not scada.payloads("event", kind="series")
    mishap(tmp_path / "copy", tmp_path / "state")
    run()
    (opening,) = scada.payloads("event", kind="series")
    assert reason in opening["reason"]
    assert_no_number_is_reused(scada)


def test_the_broker_shows_numbers_used_twice_but_a_series_on_record_is_no_news(tmp_path):
    site = load_site(write_site(tmp_path, 1, switch_camera("a.mp4")))
    with StationRig(site) as rig:
        rig.see(True)
        first = rig.journal.series
        rig.journal.doubt_series("while the broker was away")
        second = rig.journal.series
    with StationRig(site) as rig:
        rig.see(False)
        rig.see(True)
        rig.listener().recall({"series": first, "seq": 1})
        assert rig.journal.series == second
        rig.listener().recall({"series": second, "seq": 9})
        assert "seq 2 to 3 of the series before were used twice" in rig.events()[-1]["reason"]


def test_a_disk_that_was_rolled_back_reuses_no_number_while_the_broker_is_away(tmp_path, monkeypatch):
    def run(*sights):
        with StationRig(site) as rig:
            for present in sights:
                rig.see(present)
            return rig.events()

    site = load_site(write_site(tmp_path, 1, switch_camera("a.mp4")))
    (imaged,) = run(True)
    shutil.copytree(site.state_dir, tmp_path / "copy")
    gone = run(False, True)
    roll_back_file_system(tmp_path / "copy", site.state_dir)
    (tmp_path / "boot").write_text("another")
    monkeypatch.setattr(continuity, "BOOT_ID", tmp_path / "boot")
    _, opening, cleared = run(False)
    assert "rolled back" in opening["reason"]
    assert opening["previous"] == {"series": imaged["series"], "seq": 1}
    assert cleared["series"] == opening["series"] not in {event["series"] for event in gone}
    assert run(True)[-1]["series"] == opening["series"], "a restart of the daemon alone keeps it"


def test_a_new_series_names_the_last_event_that_stayed_in_the_old_one(tmp_path):
    with StationRig(load_site(write_site(tmp_path, 1, switch_camera("a.mp4")))) as rig:
        rig.see(True)
        rig.store._database.execute("PRAGMA query_only = ON")
        rig.see(False)
        raised, opening, cleared = rig.events()
    assert opening["previous"] == {"series": raised["series"], "seq": raised["seq"]}
    assert (cleared["series"], cleared["seq"]) == (opening["series"], 2)


def test_a_reboot_in_mid_run_is_told_as_a_loss_of_power(tmp_path, monkeypatch):
    reasons, first = [], Store(tmp_path)
    first.commit(Batch(), reasons.append)
    (tmp_path / "boot").write_text("another")
    monkeypatch.setattr(continuity, "BOOT_ID", tmp_path / "boot")
    with closing(Store(tmp_path)) as store:
        store.commit(Batch(), reasons.append)
    first._database.close()
    assert ["lost power" in reason for reason in reasons] == [True]


@pytest.mark.parametrize(
    ("offset", "bit"), [(0, 0), (2, 1), (7, 0), (3, 7)], ids=["quote", "key", "digit", "utf-8"]
)
def test_a_flipped_bit_in_the_event_counter_is_set_aside_and_alarmed(tmp_path, site, scada, offset, bit):
    with StationRig(load_site(site)) as rig:
        rig.see(True, "incomplete_travel", "QS1")
        rig.command("out_of_service", key="bay1.view_moved", note="kept")
    path = tmp_path / "state" / "state.db"
    with closing(sqlite3.connect(path)) as database:
        database.execute("VACUUM")
        (counter,) = database.execute("SELECT value FROM records WHERE key = 'event'").fetchone()
    content = bytearray(path.read_bytes())
    content[content.index(counter.encode()) + counter.index('"seq"') + offset] ^= 1 << bit
    path.write_bytes(content)
    assert "damaged" in check_state(path.parent)[0]
    with painted_daemon(site):
        assert "state.db.damaged-1" in scada.expect("alarm/north.storage_fault")["message"]
        assert "damaged" in scada.expect("event", kind="series")["reason"]
        scada.expect("alarm/bay1.view_moved", lifecycle="out_of_service")
    assert (path.parent / "state.db.damaged-1").read_bytes() == content
    assert_no_number_is_reused(scada)
