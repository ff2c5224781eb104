"""The main job through a `gridvigil` executable: real pictures, its own models, mediamtx and mosquitto."""

import json
import os
import shutil
import signal
from contextlib import ExitStack, suppress
from dataclasses import dataclass

import cv2
import psutil

from support.painted_yard import running
from support.paths import DATA
from support.servers import Mediamtx, Mosquitto, wait_for
from support.streams import RtspCamera, write_clip
from support.subscriber import Subscriber

SMALLEST_SITE = """\
site = "north"
state_dir = "state"

[mqtt]
host = "127.0.0.1"
port = 1883

[[cameras]]
name = "bay1"
source = "rtsp://127.0.0.1:8554/bay1"

[[cameras.switches]]
name = "QS1"
regions = [[0.0, 0.0, 1.0, 1.0]]
expect = "closed"

[[cameras]]
name = "drone"
source = "incoming"
checks = ["damper", "nest"]
"""
_ANOTHER_BAY = SMALLEST_SITE[SMALLEST_SITE.index("\n[[cameras]]") : SMALLEST_SITE.rindex("\n[[cameras]]")]
_LOOKS_TO_SETTLE = 5


@dataclass
class Outcome:
    ports: set[int]
    """The only ones that the daemon was told of, both on 127.0.0.1."""
    views: int
    views_alarmed: int
    """Read as closed, then as open with `unexpected_position`."""
    photos: int
    photos_alarmed: int


def run_main_job(folder, executable, prefix=(), split="val", env=None):
    """Run and check the job in the empty `folder`. `prefix` is a wrapper such as strace.

    The pictures go by rule, whatever the models make of them: the first closed and first open crop of
    every view that has both, and every photo labelled with a damaged damper. A third of those views, and half
    of those photos, must raise their alarm: this proves the path, and other tests hold the accuracy.
    """
    clips, photos = _switch_clips(folder, split), _damaged_photos(split)
    (folder / "incoming").mkdir()
    with ExitStack() as stack:
        broker, server = stack.enter_context(Mosquitto(folder)), stack.enter_context(Mediamtx(folder))
        scada = stack.enter_context(Subscriber(broker.port))
        yards = [stack.enter_context(RtspCamera(server.url(f"bay{n}"), pair)) for n, pair in clips.items()]
        bays = "".join(
            _ANOTHER_BAY.replace("bay1", f"bay{n}").replace("QS1", f"QS{n}") for n in list(clips)[1:]
        )
        site = (
            (SMALLEST_SITE + bays).replace(":8554/", f":{server.port}/").replace("= 1883", f"= {broker.port}")
        )
        (folder / "site.toml").write_text(site)
        log = folder / "gridvigil.log"
        command = [*prefix, executable, "run", folder / "site.toml"]
        daemon = stack.enter_context(running(command, log, cwd=folder, env=env, start_new_session=True))
        stack.callback(_kill_group, daemon.pid)

        def until(condition):
            wait_for(lambda: daemon.poll() is not None or condition(), log.read_text, 120)
            assert daemon.poll() is None, log.read_text()

        def settle(position):
            """Until every switch shows the position, or every camera has had looks enough to."""
            since = scada.mark()

            def looked_enough():
                reports = [health["cameras"] for health in scada.payloads("health", since)]
                return reports and all(
                    reports[-1][f"bay{n}"]["looks"] - reports[0][f"bay{n}"]["looks"] > _LOOKS_TO_SETTLE
                    for n in clips
                )

            until(
                lambda: (
                    all(scada.payloads(f"switch/QS{n}", since, position=position) for n in clips)
                    or looked_enough()
                )
            )
            return {n for n in clips if scada.payloads(f"switch/QS{n}", since, position=position)}

        closed = settle("closed")
        for yard in yards:
            yard.showing = "open"
        settle("open")
        for photo in photos:
            shutil.copy(photo, folder / "incoming")
        until(lambda: len(scada.payloads("event", kind="photo", state="checked")) == len(photos))

        [psutil.Process(daemon.pid), *psutil.Process(daemon.pid).children(recursive=True)][-1].terminate()
        assert daemon.wait(30) == 0, log.read_text()
        scada.expect("status", state="stopped")

    moved = scada.payloads("alarm/", kind="unexpected_position", position="open", quality="questionable")
    damaged = scada.payloads("alarm/", kind="damper_damaged", asset="drone")
    outcome = Outcome(
        {broker.port, server.port},
        len(clips),
        len({alarm["asset"] for alarm in moved} & {f"QS{n}" for n in closed}),
        len(photos),
        len({alarm["file"] for alarm in damaged}),
    )
    assert outcome.views_alarmed >= outcome.views / 3 > 0, outcome
    assert outcome.photos_alarmed >= outcome.photos / 2 > 0, outcome
    for alarm in moved + damaged:
        assert cv2.imread(folder / "state" / alarm["evidence"]) is not None
        assert scada.payloads("event", key=alarm["key"], state="raised")
    assert not scada.payloads("switch/", quality="good"), "no view was commissioned"
    return outcome


def _kill_group(leader):
    with suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)


def _switch_clips(folder, split):
    firsts = {
        position: {
            path.name.split("_")[0]: path
            for path in sorted((DATA / "switches" / split / position).iterdir(), reverse=True)
        }
        for position in ("closed", "open")
    }
    clips = {}
    for number, view in enumerate(sorted(firsts["closed"].keys() & firsts["open"].keys()), 1):
        pictures = {position: cv2.imread(files[view]) for position, files in firsts.items()}
        size = [side + side % 2 for side in pictures["closed"].shape[1::-1]]
        clips[number] = {
            position: write_clip(folder / f"{view}-{position}.mp4", [cv2.resize(picture, size)] * 12, 12)
            for position, picture in pictures.items()
        }
    return clips


def _damaged_photos(split):
    labels = json.loads((DATA / "dampers" / f"{split}.json").read_text())
    (damaged,) = (category["id"] for category in labels["categories"] if category["name"] == "damaged")
    wanted = {
        box["image_id"]
        for box in labels["annotations"]
        if box["category_id"] == damaged and not box.get("iscrowd")
    }
    return [DATA / "dampers" / image["file_name"] for image in labels["images"] if image["id"] in wanted]
