"""The faults of docs/faults.md that need a whole daemon and have no other home, and that page's table."""

import os
import platform
import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from gridvigil.adapters.storage.store import read_shelf
from support import painted_yard
from support.painted_yard import (
    label_of,
    paint,
    painted_daemon,
    painted_view,
    running,
    switch_camera,
    write_site,
)
from support.paths import ROOT, support_program
from support.servers import PATIENCE_S, SnapshotCamera, wait_for
from support.streams import RtspCamera, write_clip

OWN_MOUNTS = ["unshare", "--mount", "--map-root-user"]
needs_mounts = pytest.mark.skipif(
    subprocess.run([*OWN_MOUNTS, "true"], capture_output=True).returncode, reason="no right to mount a disk"
)


def test_every_test_that_the_manual_names_exists():
    named = re.findall(r"`([\w/]+\.py)`: `(\w+)`", (ROOT / "docs/faults.md").read_text())
    assert len(named) >= 27
    for file, words in named:
        assert re.search(rf"def test_\w*{words}", (ROOT / "tests" / file).read_text()), (file, words)


def test_inference_of_half_a_second_builds_up_no_delay(tmp_path, broker, scada, rtsp_server):
    clips = {end: write_clip(tmp_path / f"{end}.mp4", [paint(end)] * 10, 10) for end in ("closed", "open")}
    seen = []

    def slow_view(*settings):
        def view(frame):
            seen.append(label_of(frame.pixels()))
            time.sleep(0.5)
            return painted_view(*settings)(frame)

        return view

    site = write_site(tmp_path, broker.port, switch_camera(rtsp_server.url("bay1")))
    with RtspCamera(rtsp_server.url("bay1"), clips) as yard, painted_daemon(site, make_view=slow_view):
        wait_for(lambda: len(seen) >= 4)  # some 50 frames have come, and a queue would hold most of them
        yard.showing = "open"
        wait_for(lambda: sum(clip == "open" for _, clip, _ in yard.sent) >= 5)
        looks = len(seen)
        scada.expect("alarm/QS1.unexpected_position")
    assert seen[looks:].count("closed") <= 1


def on_a_small_disk(site, mount_options):
    """The daemon, with a real file system of its own as its state folder."""
    (state := site.with_name("state")).mkdir()
    mounting = f'mount -t tmpfs -o {mount_options} disk "$0" && exec "$@"'
    command = [*OWN_MOUNTS, "sh", "-c", mounting, state, *support_program(painted_yard.__name__), "run", site]
    return running(command, site.with_suffix(".log"))


@needs_mounts
def test_on_a_disk_that_really_fills_pictures_go_and_alarms_flow(tmp_path, broker, scada):
    with (
        SnapshotCamera(paint("open")) as camera,
        on_a_small_disk(write_site(tmp_path, broker.port, switch_camera(camera.url)), "size=2m") as daemon,
    ):
        first = scada.expect("event", kind="unexpected_position")["evidence"]
        state = Path(f"/proc/{daemon.pid}/root{tmp_path}/state")
        assert (state / first).exists()
        with (state / "ballast").open("wb", buffering=0) as ballast:
            for position in ("closed", "open") * 10:
                with suppress(OSError):
                    ballast.write(bytes(shutil.disk_usage(state).free))
                since, camera.picture = scada.mark(), paint(position)
                assert scada.expect("event", since, kind="unexpected_position")["evidence"] is None
                if scada.payloads("alarm/", kind="storage_fault"):
                    break
        scada.expect("alarm/", kind="storage_fault", state="raised")
        assert not (state / first).exists()
        (state / "ballast").unlink()
        scada.expect("alarm/", kind="storage_fault", state="cleared")
        (tmp_path / "copy").mkdir()
        for part in state.glob("state.db*"):
            shutil.copy(part, tmp_path / "copy")
    assert read_shelf(tmp_path / "copy", "switch")["QS1"]["memory"]["position"] == position


@needs_mounts
def test_a_box_that_starts_with_its_disk_read_only_still_alarms(tmp_path, broker, scada):
    with (
        SnapshotCamera(paint("open")) as camera,
        on_a_small_disk(write_site(tmp_path, broker.port, switch_camera(camera.url)), "ro"),
    ):
        scada.expect("alarm/QS1.unexpected_position", evidence=None)
        scada.expect("alarm/", kind="storage_fault", state="raised")


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the cap is for x86-64")
def test_without_vnni_openvino_runs_the_float_variant():
    # The damper model's saturation is mild enough to pass its self-test.
    load = "from gridvigil.adapters.inference.bundles import load_model; print(load_model('damper').variant)"
    env = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    assert subprocess.check_output([sys.executable, "-c", load], env=env, timeout=PATIENCE_S) == b"float\n"


def test_models_load_without_any_cache_to_be_cut_short_or_unwritable(tmp_path):
    load = (
        "from gridvigil.adapters.inference.bundles import load_model\n"
        "print(*(load_model('switch', runtime=engine).variant for engine in ('openvino', 'onnx')))"
    )
    strace = [
        "strace",
        "-f",
        "--seccomp-bpf",
        "-o",
        tmp_path / "calls",
        "-e",
        "trace=openat,creat,mkdir,mkdirat",
    ]
    (tmp_path / "home").write_text("not a folder")
    env = os.environ | dict.fromkeys(("HOME", "XDG_CACHE_HOME"), str(tmp_path / "home"))
    done = subprocess.run(
        [*strace, sys.executable, "-B", "-c", load],
        capture_output=True,
        text=True,
        env=env,
        timeout=PATIENCE_S,
    )
    assert done.stdout.endswith(" onnx-int8\n"), done.stderr
    calls = (tmp_path / "calls").read_text()
    assert "switch.int8.onnx" in calls
    assert not re.findall(r".*(?:O_CREAT|creat\(|mkdir).*", calls)
