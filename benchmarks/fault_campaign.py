"""Seeded faults against `gridvigil run`, several at a time, while switches move. Exits with 1 on a breach.

Needs mosquitto and mediamtx on PATH, and `unshare`, for a small disk of its own. A thousand faults take about
20 minutes. `--plant` does a wrong on purpose, to show that the checks see it.
"""

import argparse
import os
import random
import resource
import sqlite3
import sys
import tempfile
import time
from bisect import bisect
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np

from fault_rig import CLOCK_STEP_S, Rig
from gridvigil.adapters.system.local_socket import read_live
from gridvigil.switches.state.debounce import STALE_S
from support.servers import wait_for

RECOVERY_S = 60
DATING_S = 1.5
"""How much older a frame may be than the daemon takes it to be."""
# Faults of one group exclude each other. Each group comes with its chance of being in a round.
GROUPS = [
    (0.65, {"SIGKILL": 3, "daemon frozen": 1}),
    (0.6, {"broker restarted": 1, "broker stalled": 1}),
    (0.45, {"network cut": 1}),
    (0.5, {"RTSP server restarted": 1, "RTSP server stalled": 1}),
    (0.45, {"snapshots refused": 1, "snapshots hang": 1}),
    (0.65, {"disk full": 2, "every write fails": 1}),
    (0.6, {"clock jump": 1}),
    (0.6, {"serial unplugged": 2, "serial noise": 1}),
]


def plan(seed, count):
    """Rounds of (kind, start, duration, a random number), with times in seconds."""
    rng, rounds = random.Random(seed), []
    while count:
        faults = []
        for chance, kinds in GROUPS:
            if rng.random() < chance:
                (kind,) = rng.choices(list(kinds), list(kinds.values()))
                (longest_s,) = rng.choices([1.5, 5, 12], [90, 8, 2])
                faults.append(
                    (kind, rng.uniform(0, 1.5), rng.uniform(longest_s / 4, longest_s), rng.random())
                )
        rounds.append(faults[:count])
        count -= len(rounds[-1])
    return rounds


def inflict(rig, kind, start_s, duration_s, luck):
    time.sleep(start_s)
    if kind == "clock jump":
        errors_s = [-time.time() + CLOCK_STEP_S, -3600, -600, 0, 600, 3600, 400 * 86_400]
        rig.set_clock(errors_s[int(luck * len(errors_s))])
        return
    fault = {
        "SIGKILL": rig.killed,
        "daemon frozen": rig.daemon_frozen,
        "broker restarted": rig.broker_down,
        "broker stalled": rig.broker_stalled,
        "network cut": rig.network_cut,
        "RTSP server restarted": rig.stream_down,
        "RTSP server stalled": rig.stream_stalled,
        "snapshots refused": partial(rig.snapshots_fail, "refuse"),
        "snapshots hang": partial(rig.snapshots_fail, "hang"),
        "disk full": rig.disk_full,
        "every write fails": rig.writes_fail,
        "serial unplugged": rig.serial_unplugged,
        "serial noise": rig.serial_noise,
    }[kind]
    with fault():
        time.sleep(duration_s)
    if kind == "SIGKILL" and luck < 0.15:  # and again while it starts, which is not counted
        time.sleep(luck * 15)
        rig.kill()
        rig.start()


def recover(rig):
    """Move both switches, and give the seconds until SCADA knows it and the serial line is in use."""
    since, started_s = rig.scada.mark(), time.monotonic()
    for switch in rig.positions:
        rig.move(switch)

    def is_well():
        return rig.panel.polled_s > started_s and all(
            rig.scada.payloads(f"switch/{switch}", since, position=end, quality="good")
            for switch, end in rig.positions.items()
        )

    try:
        wait_for(is_well, timeout_s=RECOVERY_S)
    except AssertionError:
        print(f"no recovery: {read_live(rig.state_dir)}", file=sys.stderr)
    return time.monotonic() - started_s


def drain(rig):
    time.sleep(1)
    since = rig.scada.mark()
    rig.scada.expect("health", since, RECOVERY_S, outbox_depth=0)


def plant(rig, wrong):
    if wrong == "wrong-position":
        rig.mislabels = True
        time.sleep(8)
        rig.mislabels = False
        return
    with rig.network_cut():
        for _ in range(2):
            rig.move("QS2")
            wait_for(lambda: read_live(rig.state_dir).switches["QS2"]["position"] == rig.positions["QS2"])
        rig.kill()
    with closing(sqlite3.connect(rig.state_dir / "state.db")) as database, database:
        newest = "(SELECT max(number) FROM outbox)"
        if wrong == "lost-event":
            database.execute(f"DELETE FROM outbox WHERE number = {newest}")
        else:
            database.execute(f"UPDATE outbox SET number = number + 2 WHERE number = {newest} - 1")
    rig.start()


def true_s(text, near_s):
    """A payload's time on our monotonic clock, whatever the daemon's clock had been set to."""
    at_s = datetime.fromisoformat(text).timestamp() - time.time() + time.monotonic()
    return at_s + round((near_s - at_s) / CLOCK_STEP_S) * CLOCK_STEP_S


def judge_events(rig):
    firsts, series = {}, defaultdict(list)
    for message in (arrivals := rig.scada.matching("event")):
        firsts.setdefault(message.payload["id"], message)
    for message in firsts.values():
        series[message.payload["series"]].append(message.payload["seq"])
    lost = {(event["series"], event["seq"]) for event in rig.committed if event["id"] not in firsts}
    for name in series.keys() | rig.last_seq.keys():
        counted = range(1, max([rig.last_seq.get(name, 0), *series[name]]) + 1)
        lost |= {(name, seq) for seq in set(counted) - set(series[name])}
    disordered = [
        (one.payload, after.payload)
        for one, after in pairwise(firsts.values())
        if true_s(after.payload["time"], after.arrived_s) < true_s(one.payload["time"], one.arrived_s) - 0.05
    ] + [(name, seq, later) for name, own in series.items() for seq, later in pairwise(own) if later <= seq]
    print(
        f"{len(firsts)} events in {len(series)} series; "
        f"{sum(message.payload['historical'] for message in firsts.values())} came as history, "
        f"and {len(arrivals) - len(firsts)} repeats kept their id"
    )
    return {"events lost": sorted(lost), "events out of order": disordered}


def judge_positions(rig):
    """`good` needs a frame of that position that left the camera about when the payload says it did."""
    frames = {switch: rig.frames(switch) for switch in rig.positions}
    claims = [
        (message, switch)
        for message in rig.scada.messages
        if message.payload and message.payload.get("quality") == "good" and "confirmed_at" in message.payload
        if (switch := message.payload.get("switch"))
    ]
    wrong = []
    for message, switch in claims:
        said_s, seen_s = (true_s(message.payload[key], message.arrived_s) for key in ("time", "confirmed_at"))
        first, last = (bisect(frames[switch], (at_s,)) for at_s in (seen_s - DATING_S, said_s))
        shown = {end for _, end in frames[switch][first:last]}
        if message.payload["position"] not in shown or said_s - seen_s > STALE_S + 0.1:
            wrong.append((message.payload, f"the camera showed {shown or 'nothing'}"))
    print(f"{len(claims)} payloads gave a position of good quality")
    return {"wrong positions of good quality": wrong}


def campaign(rig, options):
    rng, rounds, recoveries_s = random.Random(options.seed), plan(options.seed, options.faults), []
    recover(rig)
    with ThreadPoolExecutor(len(GROUPS)) as pool:
        for number, faults in enumerate(rounds, 1):
            print(f"round {number} of {len(rounds)}: {', '.join(f[0] for f in faults)}", file=sys.stderr)
            running = [pool.submit(inflict, rig, *fault) for fault in faults]
            for switch in rng.sample(list(rig.positions), 2):
                time.sleep(rng.uniform(0, 0.8))
                rig.move(switch)
            for fault in running:
                fault.result()
            recoveries_s.append(recover(rig))
    for wrong in options.plant:
        plant(rig, wrong)
        recover(rig)
    drain(rig)
    rig.kill()  # to read the database; whatever it held back is sent by one more run
    rig.start()
    drain(rig)

    for kind, count in Counter(fault[0] for faults in rounds for fault in faults).most_common():
        print(f"{count:6} {kind}")
    print(f"{options.faults} faults in {len(rounds)} rounds, seed {options.seed}")
    print(
        "from a round's end to good positions: median {:.1f} s, worst {:.1f} s".format(
            *np.percentile(recoveries_s, [50, 100])
        )
    )
    raised = Counter(
        event["kind"] for event in {e["id"]: e for e in rig.scada.payloads("event", state="raised")}.values()
    )
    print("alarms raised:", ", ".join(f"{count} {kind}" for kind, count in raised.most_common()))
    stuck = [f"round {number}" for number, took_s in enumerate(recoveries_s, 1) if took_s >= RECOVERY_S]
    return (
        judge_events(rig) | judge_positions(rig) | {"crashes": rig.crashes, "rounds without recovery": stuck}
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--plant", nargs="+", default=[], choices=["lost-event", "reordered", "wrong-position"]
    )
    parser.add_argument("--keep", type=Path, help="a new folder, in which the logs stay")
    parser.add_argument("--unshared", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if not options.unshared:
        os.execvp(
            "unshare", ["unshare", "--mount", "--map-root-user", sys.executable, *sys.argv, "--unshared"]
        )
    with tempfile.TemporaryDirectory() as scratch:
        (folder := options.keep or Path(scratch)).mkdir(exist_ok=not options.keep)
        with Rig(folder.absolute()) as rig:
            breaches = campaign(rig, options)
        breaches["tracebacks"] = (folder / "daemon.log").read_text().split("Traceback")[1:]
    for what, found in breaches.items():
        print(f"{len(found):6} {what}", *(f"\n         {str(each)[:1500]}" for each in found[:3]))
    spent = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    print(f"CPU time: {sum(each.ru_utime + each.ru_stime for each in spent):.0f} s")
    return any(breaches.values())


if __name__ == "__main__":
    sys.exit(main())
