"""Evidence is written outside the daemon's lock, and yet nothing names it before it is on disk."""

import threading

import pytest

from gridvigil.adapters.site_file import load_site
from gridvigil.core.alarm_kinds import Condition
from support.painted_yard import switch_camera, write_site
from support.servers import PATIENCE_S
from support.station_rig import StationRig

PICTURE = "evidence/000000001-a.jpg"


def broken_encoder():
    raise ValueError


@pytest.mark.parametrize(
    ("outcome", "named"), [(lambda: True, PICTURE), (lambda: False, None), (broken_encoder, None)]
)
def test_others_decide_while_a_picture_is_written_and_all_leaves_in_order_after_it(tmp_path, outcome, named):
    writing, written = threading.Event(), threading.Event()

    def write():
        writing.set()
        return written.wait(PATIENCE_S) and outcome()

    def raise_alarm():
        with rig.journal.transaction() as transaction:
            lost = Condition("camera_lost", "bay1", True, "wrong")
            rig.alarms.judge(transaction, [lost], lambda _: transaction.attach(PICTURE, write))

    site = load_site(write_site(tmp_path, 1, switch_camera("a.mp4"), mqtt="commands = true"))
    with StationRig(site) as rig:
        (camera := threading.Thread(target=raise_alarm)).start()
        assert writing.wait(PATIENCE_S)
        with rig.journal.transaction() as transaction:
            rig.judge(transaction, False, "camera_lost", "bay1")
        assert (rig.events(), rig.alarm(), rig.store.shelf("alarm")) == ([], None, {})
        written.set()
        camera.join()
        assert [(one["seq"], one["state"], one["evidence"]) for one in rig.events()] == [
            (1, "raised", named),
            (2, "cleared", None),
        ]
        assert rig.alarm()["evidence"] == rig.store.get("alarm", "bay1.camera_lost")["evidence"] == named
        rig.command("shelve", key="bay1.camera_lost", duration_s=9)
        assert rig.alarm()["evidence"] == named
