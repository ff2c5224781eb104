"""Many 1080p25 H.264 cameras through `gridvigil run`, beside an OpenCV capture loop with MobileNetV2.

Needs mosquitto on PATH. The cameras that two cores carry are worked out from each contender's own CPU time
per camera.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from itertools import pairwise
from math import inf
from pathlib import Path

import cv2
import numpy as np
import psutil

from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.adapters.system.local_socket import read_live
from gridvigil.daemon.evidence.captions import STRIP_PX
from gridvigil.switches.confirmations import Confirmation, Enrolment
from gridvigil_export.rendering.yards import UNSEEN_SEEDS, Yard
from simulated_cameras import SimulatedCameras
from support.painted_yard import running
from support.servers import Mosquitto, wait_for
from support.streams import FPS, constant_rate, write_clip
from support.subscriber import Subscriber

PEER = Path(__file__).with_name("capture_loop_peer.py")
SIZE = (1920, 1080)
CORES = 2
PEER_CAMERAS = 8
HOLD_S = 1.0
SETTLING_S = 30
STILL_FRAMES, MOVING_FRAMES = 500, 250
"""A still clip of under 17 s would repeat its keyframes soon enough to count as frozen."""
MOVES_AT = {1: "raised", 127: "cleared"}
"""Just after a keyframe, which is the worst time, and half way to the next. With what the alarm then is."""
BIT_PX = 32


def film(yard_pictures, positions):
    """With sensor noise, and each frame's number in its corner, so that evidence says which frame decided."""
    noise = np.random.default_rng(0).normal(0, 2.5, (2 * SIZE[1], SIZE[0], 1)).astype(np.int8).repeat(3, 2)
    for number, position in enumerate(positions):
        picture = cv2.add(yard_pictures[position], noise[number * 37 % SIZE[1] :][: SIZE[1]], dtype=cv2.CV_8U)
        bits = np.unpackbits(np.uint8([number % 256])) * np.uint8(255)
        picture[-BIT_PX:, : 8 * BIT_PX] = bits.repeat(BIT_PX)[:, None]
        yield picture


def frame_number(evidence):
    picture = cv2.resize(cv2.imread(evidence, cv2.IMREAD_GRAYSCALE)[STRIP_PX:], SIZE)
    return int(np.packbits(picture[-BIT_PX // 2, BIT_PX // 2 : 8 * BIT_PX : BIT_PX] > 127)[0])


def write_clips(folder, pictures, keyframe_interval, kbit_s):
    rate = constant_rate(kbit_s)
    moving = ["open" if min(MOVES_AT) <= n < max(MOVES_AT) else "closed" for n in range(MOVING_FRAMES)]
    return {
        name: write_clip(folder / f"{name}.mp4", film(pictures, positions), keyframe_interval, rate)
        for name, positions in {
            "still": ["closed"] * (STILL_FRAMES - STILL_FRAMES % keyframe_interval),
            "moving": moving,
        }.items()
    }


def write_site(folder, port, urls, regions, pictures):
    text = f'site = "north"\n[mqtt]\nhost = "127.0.0.1"\nport = {port}\n'
    jpegs = {position: encode_jpeg(picture, 95) for position, picture in pictures.items()}
    for number, url in enumerate(urls):
        text += (
            f'[[cameras]]\nname = "bay{number}"\nsource = "{url}"\n[[cameras.switches]]\nname = "{number}"\n'
        )
        text += f'regions = {json.dumps(regions)}\nexpect = "closed"\nhold_s = {HOLD_S}\n'
        confirmed = (
            Confirmation(str(number), position, regions, datetime.now(UTC), jpeg)
            for position, jpeg in jpegs.items()
        )
        Enrolments(folder / "state").save(f"bay{number}", url, Enrolment(tuple(confirmed)))
    (folder / "site.toml").write_text(text)
    return folder / "site.toml"


def below_good(scada, since):
    """The switches that were so at any time from that mark on."""
    told, later = scada.payloads("switch/"), scada.payloads("switch/", since)
    standing = {one["switch"]: one for one in told[: len(told) - len(later)]}
    return {int(one["switch"]) for one in (*standing.values(), *later) if one["quality"] != "good"}


def measure_load(scada, process, seconds):
    """CPU milliseconds per camera-second, between two health reports."""

    def sample(at_least_s):
        since = scada.mark()
        health = wait_for(
            lambda: [h for h in scada.payloads("health", since) if h["uptime_s"] >= at_least_s],
            timeout_s=seconds + 30,
        )[0]
        looks = np.array([camera["looks"] for camera in health["cameras"].values()])
        return health["uptime_s"], sum(process.cpu_times()[:2]), looks

    first, since = sample(0), scada.mark()
    span_s, cpu_s, looks = (
        after - before for before, after in zip(first, sample(first[0] + seconds - 1), strict=True)
    )
    lapsed = below_good(scada, since)
    print(
        f"{len(looks)} still cameras of 3 poles over {span_s:.0f} s, on {cpu_s / span_s:.2f} cores: "
        f"{len(looks) - len(lapsed)} stayed good; looks a second: mean {looks.mean() / span_s:.2f}, "
        f"lowest {looks.min() / span_s:.2f}"
    )
    return 1000 * cpu_s / span_s / len(looks)


def measure_delay(scada, senders, state, seconds):
    """`senders` are those of the first cameras, whose switches now move without an order."""
    since = scada.mark()
    for sender in senders:
        sender.showing = "moving"
    time.sleep(seconds)
    ended_s = time.monotonic()
    time.sleep(HOLD_S + 3)
    alarms = scada.matching("event", since, kind="unexpected_position")
    deciding_ms, whole_ms, missed = [], [], 0
    for number, sender in enumerate(senders):
        moves = [(at_s, index) for at_s, clip, index in sender.sent if clip == "moving" and index in MOVES_AT]
        for (moved_s, moved_at), (next_s, _) in pairwise([*moves, (inf, None)]):
            if moved_s > ended_s:
                break
            wanted = {"asset": str(number), "state": MOVES_AT[moved_at]}
            own = (one for one in alarms if wanted.items() <= one.payload.items())
            if not (alarm := next((one for one in own if moved_s < one.arrived_s < next_s), None)):
                missed += 1
                continue
            deciding = frame_number(state / alarm.payload["evidence"])
            left_s = max(
                at_s for at_s, _, index in sender.sent if index == deciding and at_s < alarm.arrived_s
            )
            deciding_ms.append(1000 * (alarm.arrived_s - left_s))
            whole_ms.append(1000 * (alarm.arrived_s - moved_s - HOLD_S))
    lapsed = below_good(scada, since) - set(range(len(senders)))
    print(
        f"{len(senders)} switches each moving every 5 s: {len(deciding_ms)} moves alarmed, "
        f"{missed} not before the next; {len(lapsed)} still cameras fell below good meanwhile"
    )
    if not deciding_ms:
        return
    for what, delays_ms in [
        ("deciding frame leaves the camera", deciding_ms),
        ("first moved frame, less the hold time,", whole_ms),
    ]:
        median, p99, worst = np.percentile(delays_ms, [50, 99, 100])
        print(
            f"  {what} to alarm at the subscriber: "
            f"median {median:.0f} ms, p99 {p99:.0f} ms, worst {worst:.0f} ms"
        )


def measure_gridvigil(site, port, senders, options):
    state, log = site.with_name("state"), site.with_suffix(".log")
    with (
        Subscriber(port) as scada,
        running([Path(sys.executable).with_name("gridvigil"), "run", site], log) as daemon,
    ):

        def good_count():
            time.sleep(0.5)
            assert daemon.poll() is None, log.read_text()
            return [one["quality"] for one in read_live(state).switches.values()].count("good")

        wait_for(good_count, log.read_text, 180)
        # An overloaded box never gets all to good.
        give_up_s = time.monotonic() + SETTLING_S
        while good_count() < options.cameras and time.monotonic() < give_up_s:
            pass
        cost_ms = measure_load(scada, psutil.Process(daemon.pid), options.seconds)
        measure_delay(scada, senders[: options.moving], state, options.moving_seconds)
        peak = next(
            line for line in Path(f"/proc/{daemon.pid}/status").read_text().splitlines() if "VmHWM" in line
        )
        lapses = len(scada.payloads("event", kind="quality", state="lost"))
        print(f"peak memory {int(peak.split()[1]) * 1024 / 1e6:.0f} MB; lapses to invalid: {lapses}")
    return cost_ms


def measure_peer(model, mode, regions, urls, seconds):
    """CPU milliseconds per 25 frames read, which stays fair where it cannot keep up."""
    command = [sys.executable, PEER, model, mode, json.dumps(regions), *urls]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as peer:
        try:
            reports = map(json.loads, peer.stdout)
            cpu_s, frames = next(report for report in reports if min(report[1]) > 2 * FPS)
            started_s = time.monotonic()
            later_cpu_s, later_frames = next(
                report for report in reports if time.monotonic() - started_s >= seconds
            )
        finally:
            peer.kill()
    read = sum(later_frames) - sum(frames)
    print(
        f"{mode} OpenCV loop, {len(urls)} cameras: "
        f"{read / len(urls) / (time.monotonic() - started_s):.1f} of {FPS} frames a second each"
    )
    return 1000 * (later_cpu_s - cpu_s) / (read / FPS)


@contextmanager
def rig(cameras=16, keyframe_interval=50, kbit_s=4000):
    """A broker and cameras on loopback. Gives their enrolled site file, the broker's port and the cameras."""
    yard = Yard(UNSEEN_SEEDS + 1, SIZE)
    pictures = {"closed": yard.frame((0, 0, 0)), "open": yard.frame((1, 1, 1))}
    regions = tuple(tuple((np.array(box) / (SIZE * 2)).clip(0, 1).round(4).tolist()) for box in yard.boxes)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        clips = write_clips(folder, pictures, keyframe_interval, kbit_s)
        broker = stack.enter_context(Mosquitto(folder))
        senders = stack.enter_context(SimulatedCameras(cameras, clips))
        urls = [sender.url for sender in senders]
        yield write_site(folder, broker.port, urls, regions, pictures), broker.port, senders


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cameras", type=int, default=16)
    parser.add_argument("--keyframe-interval", type=int, default=50, choices=[12, 25, 50])
    parser.add_argument("--kbit-s", type=int, default=4000)
    parser.add_argument("--seconds", type=float, default=10, help="of steady load, for each contender")
    parser.add_argument("--moving-seconds", type=float, default=30)
    parser.add_argument("--moving", type=int, default=4, help="how many of the switches then move")
    parser.add_argument("--no-peer", action="store_true")
    options = parser.parse_args()
    print(
        f"rendered yard, 1080p{FPS} H.264, {options.kbit_s} kbit/s, "
        f"a keyframe every {options.keyframe_interval} frames, enrolled"
    )

    with rig(options.cameras, options.keyframe_interval, options.kbit_s) as running_rig:
        site, port, senders = running_rig
        costs_ms = {"gridvigil": measure_gridvigil(site, port, senders, options)}
        if options.no_peer:
            return
        model, cameras = site.with_name("peer.onnx"), load_site(site).cameras
        subprocess.run([sys.executable, "-W", "ignore", PEER, model], check=True)
        urls = [camera.source for camera in cameras[:PEER_CAMERAS]]
        for mode in ("plain", "tuned"):
            cost_ms = measure_peer(model, mode, cameras[0].switches[0].regions, urls, options.seconds)
            costs_ms[f"{mode} OpenCV + MobileNetV2"] = cost_ms

    print(f"\n{'':30}CPU ms per camera-second   cameras on {CORES} cores   gridvigil carries")
    for name, cost_ms in costs_ms.items():
        print(
            f"{name:30}{cost_ms:24.1f}{1000 * CORES / cost_ms:21.1f}{cost_ms / costs_ms['gridvigil']:19.2f}x"
        )


if __name__ == "__main__":
    main()
