"""`gridvigil run` at full camera load for a long time, with switches moving: do memory or descriptors grow?

The rig is that of cameras.py. `--minutes 60` is the real thing. Exits with 1 on a leak.
"""

import argparse
import sys
import time
from itertools import cycle
from pathlib import Path

import numpy as np
import psutil

from cameras import HOLD_S, rig
from support.painted_yard import running
from support.servers import wait_for
from support.subscriber import Subscriber

MOST_GROWTH = 0.05
TURN_S = 10
"""One camera after another shows its switch moving, twice in this while."""


def without_hold(site):
    """So that every move is an event, even where a busy machine leaves few looks."""
    site.write_text(site.read_text().replace(f"hold_s = {HOLD_S}", "hold_s = 0\nhold_frames = 1"))
    return site


def sample(process, scada):
    health = scada.payloads("health")[-1]
    return {
        "uptime_s": health["uptime_s"],
        "looks": np.array([camera["looks"] for camera in health["cameras"].values()]),
        "memory_mb": process.memory_info().rss / 1e6,
        "descriptors": process.num_fds(),
        "threads": process.num_threads(),
        "cpu_s": sum(process.cpu_times()[:2]),
        "written_mb": process.io_counters().write_bytes / 1e6,
        "evidence_mb": health["disk"]["evidence_mb"],
    }


def watch(daemon, scada, senders, minutes):
    process, samples, end_s = psutil.Process(daemon.pid), [], time.monotonic() + 60 * minutes
    turns = cycle(senders)
    while time.monotonic() < end_s:
        sender = next(turns)
        sender.showing = "moving"
        time.sleep(TURN_S)
        sender.showing = "still"
        sender.sent.clear()
        samples.append(sample(process, scada))
        print(*(f"{key}={np.sum(value):.0f}" for key, value in samples[-1].items()), file=sys.stderr)
    return samples


def report(samples, scada):
    """Medians, because both figures rise for a moment with each alarm. The first twelfth is warm-up."""
    part = max(1, len(samples) // 12)
    early, late = samples[part : 2 * part], samples[-part:]
    grown = {}
    for key in ("memory_mb", "descriptors", "threads"):
        before, after = (np.median([each[key] for each in window]) for window in (early, late))
        grown[key] = after / before - 1
        print(
            f"{key}: {before:.0f} in the second twelfth, {after:.0f} in the last ({grown[key]:+.1%}); "
            f"first {samples[0][key]:.0f}, highest {max(each[key] for each in samples):.0f}"
        )
    span = {key: samples[-1][key] - samples[0][key] for key in samples[0]}
    rates = span["looks"] / span["uptime_s"]
    print(
        f"{len(rates)} cameras for {span['uptime_s'] / 60:.1f} minutes: {span['looks'].sum()} verdicts, "
        f"{rates.mean():.2f} a second a camera (lowest {rates.min():.2f}), "
        f"on {span['cpu_s'] / span['uptime_s']:.0%} of a core"
    )
    events = scada.payloads("event")
    gapless = [event["seq"] for event in events] == list(range(1, len(events) + 1))
    print(
        f"{len(events)} events, {'in order and without a gap' if gapless else 'WITH GAPS OR OUT OF ORDER'}; "
        f"{len(scada.payloads('event', state='raised'))} alarms; "
        f"{len(scada.payloads('event', kind='quality', state='lost'))} lapses to invalid"
    )
    print(f"{span['written_mb']:.0f} MB written; {samples[-1]['evidence_mb']:.0f} MB of evidence kept")
    return gapless and grown["memory_mb"] < MOST_GROWTH and grown["descriptors"] <= 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=1)
    parser.add_argument("--cameras", type=int, default=16)
    parser.add_argument("--keyframe-interval", type=int, default=12, choices=[12, 25, 50])
    parser.add_argument("--kbit-s", type=int, default=1000)
    options = parser.parse_args()
    with (
        rig(options.cameras, options.keyframe_interval, options.kbit_s) as (site, port, senders),
        Subscriber(port) as scada,
        running(
            [Path(sys.executable).with_name("gridvigil"), "run", without_hold(site)],
            log := site.with_suffix(".log"),
        ) as daemon,
    ):
        wait_for(
            lambda: len({s["switch"] for s in scada.payloads("switch/", quality="good")}) == len(senders),
            log.read_text,
            180,
        )
        sound = report(watch(daemon, scada, senders, options.minutes), scada)
        print(f"{log.read_text().count('Traceback')} tracebacks in the log")
    return not sound


if __name__ == "__main__":
    sys.exit(main())
