"""Wrote state.zip. It runs on release 0.1.0 alone, with that checkout's packages and tests on the path:

PYTHONPATH=$OLD/edge:$OLD/export:$OLD/firmware_bridge:$OLD/tests python write_state.py
"""

import json
import shutil
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

import cv2
from gridvigil.adapters.enrolments import Enrolments
from gridvigil.adapters.live import read_live, send_command
from gridvigil.core.enrolment import Confirmation, Enrolment
from painted_yard import DRONE, paint, painted_daemon, photo_bytes, switch_camera, write_site
from servers import Mosquitto, SnapshotCamera, wait_for
from subscriber import Subscriber

from gridvigil.adapters.site_file import load_site


def main(folder):
    state = folder / "state"
    (folder / "incoming").mkdir()
    for seed in (1, 2):
        (folder / "incoming" / f"{seed}.jpg").write_bytes(photo_bytes(seed))
    with Mosquitto(folder) as broker, SnapshotCamera(paint("closed")) as camera:
        cameras = switch_camera(camera.url), switch_camera(camera.url, "bay2", "QS2", settings=""), DRONE
        site = write_site(
            folder, broker.port, *cameras, top='sparkplug.group = "grid"', mqtt="commands = true"
        )
        jpeg, regions = (
            cv2.imencode(".jpg", paint("closed"))[1].tobytes(),
            load_site(site).switches[0].regions,
        )
        enrolment = Enrolment((Confirmation("QS1", "closed", regions, datetime.now(UTC), jpeg),))
        Enrolments(state).save("bay1", camera.url, enrolment)
        with painted_daemon(site):
            with Subscriber(broker.port) as scada:
                scada.expect("switch/QS1", quality="good")
                scada.expect("switch/QS2", expected="closed")
                closed = scada.expect("alarm/", file="1.jpg")["key"]
                scada.expect("alarm/", file="2.jpg")
                deadline = (datetime.now(UTC) + timedelta(seconds=60)).isoformat()
                scada.send(
                    "cmd/confirm", {"id": "op-1", "switch": "QS1", "expect": "open", "deadline": deadline}
                )
                wait_for(lambda: list(state.glob("evidence/*before.jpg")))
                camera.picture = paint("open")
                scada.expect("reply/op-1", moved=True)
                send_command(state, "ack", {"key": closed, "note": "order 4711"})
                send_command(state, "out_of_service", {"key": "bay2.view_moved", "note": "scaffolding"})
            broker.stop()
            camera.picture = paint("closed")
            wait_for(lambda: "QS1.unexpected_position" in [one["key"] for one in read_live(state).alarms])
            send_command(state, "ack", {"key": "QS1.unexpected_position", "by": "王工"})
            alarms = read_live(state).alarms
    kept = folder / "kept"
    shutil.copytree(state, kept / "state")
    shutil.copytree(folder / "incoming", kept / "incoming")
    (kept / "written.json").write_text(json.dumps({"source": camera.url, "alarms": alarms}))
    shutil.make_archive(Path(__file__).with_name("state"), "zip", kept)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
