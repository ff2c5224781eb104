"""The bytes that `gridvigil run` sends to the disk, by the kernel's count: idle, cut off, and alarming."""

import argparse
import sys
import time
from pathlib import Path

import psutil

from cameras import rig
from gridvigil.adapters.system.local_socket import read_live
from gridvigil.daemon.service import HEALTH_S
from support.painted_yard import running
from support.servers import free_port, wait_for
from support.subscriber import Subscriber


def written(process, seconds):
    """`write_bytes` counts each page as it is dirtied, of any file: database, WAL, pictures and the log."""
    before = process.io_counters().write_bytes
    time.sleep(seconds)
    return process.io_counters().write_bytes - before


def measure_idle(site, daemon, cameras, seconds, title):
    def all_good():
        return [one["quality"] for one in read_live(site.with_name("state")).switches.values()] == [
            "good"
        ] * cameras

    wait_for(all_good, site.with_suffix(".log").read_text, 90)
    time.sleep(HEALTH_S + 2)  # the events of the start are copied to the history
    process = psutil.Process(daemon.pid)
    if not (at_start := process.io_counters().write_bytes):
        sys.exit("this file system counts no writes: set TMPDIR to a folder on a disk")
    idle = written(process, seconds)
    print(f"{title}: {idle} bytes in {seconds:.0f} s, or {idle * 0.0864 / seconds:.1f} MB a day")
    print(f"  starting took {at_start} bytes")
    return process


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cameras", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=20, help="for each idle spell")
    options = parser.parse_args()
    with rig(options.cameras, keyframe_interval=12) as (site, port, senders):
        site.write_text(site.read_text() + '[sparkplug]\ngroup = "grid"\n')
        command, log = [Path(sys.executable).with_name("gridvigil"), "run", site], site.with_suffix(".log")
        with Subscriber(port) as scada, running(command, log) as daemon:
            process = measure_idle(site, daemon, options.cameras, options.seconds, "idle")
            senders[0].showing = "moving"
            busy = written(process, 12)
            moved = scada.payloads("event", kind="unexpected_position")
            print(f"{len(moved)} moves with alarm, picture and clip: {busy / len(moved) / 1e6:.2f} MB each")
            senders[0].showing = "still"
            time.sleep(1)
            since = scada.mark()
            scada.expect(
                "switch/", since, switch=moved[0]["asset"], position=moved[0]["expected"], quality="good"
            )
        site.write_text(site.read_text().replace(f"port = {port}", f"port = {free_port()}"))
        with running(command, log) as daemon:
            measure_idle(site, daemon, options.cameras, options.seconds, "idle without a broker")


if __name__ == "__main__":
    main()
