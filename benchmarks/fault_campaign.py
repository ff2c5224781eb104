"""Seeded faults against `gridvigil run`, several at a time, while switches move. Exits with 1 on a breach.

Needs mosquitto and mediamtx on PATH, and `unshare`, for a small disk of its own. A thousand faults take about
half an hour. `--plant` does a wrong on purpose, to show that the checks see it.
"""

import argparse
import os
import random
import resource
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import numpy as np

from fault_checks import DPI, judge_events, judge_master, judge_positions, stray_alarms
from fault_rig import CLOCK_STEP_S, PASSWORD, POSITION_ADDRESSES, Rig
from gridvigil.adapters.system.local_socket import read_live
from support.servers import wait_for

RECOVERY_S = 60
OF_THE_DATABASE = ("database lost", "database restored", "event counter damaged")
# Faults of one group exclude each other. Each group comes with its chance of being in a round.
GROUPS = [
    (0.8, {"SIGKILL": 6, "daemon frozen": 2, "site file reloaded": 3} | dict.fromkeys(OF_THE_DATABASE, 1)),
    (0.3, {"SCADA away": 1}),
    (0.45, {"IEC 104 master away": 1, "IEC 104 network cut": 1}),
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
        "database lost": rig.database_lost,
        "database restored": rig.database_restored,
        "event counter damaged": rig.counter_damaged,
        "site file reloaded": partial(rig.reloaded, luck),
        "SCADA away": rig.scada_away,
        "IEC 104 master away": rig.master_away,
        "IEC 104 network cut": rig.master_cut,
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
    """Move both switches, and give the seconds until SCADA and the master know it, and the line is polled."""
    since, started_s = rig.scada.mark(), time.monotonic()
    for switch in rig.positions:
        rig.move(switch)

    def is_well():
        return rig.panel.polled_s > started_s and all(
            rig.scada.payloads(f"switch/{switch}", since, position=end, quality="good")
            and rig.master.holds(POSITION_ADDRESSES[switch]) == (DPI[end], 0)
            for switch, end in rig.positions.items()
        )

    try:
        wait_for(is_well, timeout_s=RECOVERY_S)
    except AssertionError:
        print(f"no recovery: {read_live(rig.state_dir)}", file=sys.stderr)
    return time.monotonic() - started_s


def lasting_strays(rig):
    with suppress(AssertionError):
        wait_for(lambda: not stray_alarms(rig), timeout_s=10)
        return []
    return sorted(stray_alarms(rig))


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
    with rig.network_cut(), rig.master_cut():
        for _ in range(2):
            rig.move("QS2")
            wait_for(lambda: read_live(rig.state_dir).switches["QS2"]["position"] == rig.positions["QS2"])
        rig.kill()
    with closing(sqlite3.connect(rig.state_dir / "state.db")) as database, database:
        newest = "(SELECT max(number) FROM outbox)"
        if wrong == "lost-event":
            database.execute(f"DELETE FROM outbox WHERE number = {newest}")
        elif wrong == "lost-at-master":
            moves = "SELECT max(number) FROM history WHERE json_extract(payload, '$.kind') = 'position'"
            database.execute(f"DELETE FROM history WHERE number = ({moves})")
        else:
            database.execute(f"UPDATE outbox SET number = number + 2 WHERE number = {newest} - 1")
    rig.start()


def campaign(rig, options):
    rng, rounds, recoveries_s = random.Random(options.seed), plan(options.seed, options.faults), []
    strays = []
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
            if any(fault[0] in OF_THE_DATABASE for fault in faults):
                strays += lasting_strays(rig)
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
    return {
        **judge_events(rig),
        **judge_positions(rig),
        **judge_master(rig),
        "retained alarms that the box does not know": strays + lasting_strays(rig),
        "crashes": rig.crashes,
        "rounds without recovery": stuck,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--plant",
        nargs="+",
        default=[],
        choices=["lost-event", "lost-at-master", "reordered", "wrong-position"],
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
        log = (folder / "daemon.log").read_text()
        breaches["tracebacks"] = log.split("Traceback")[1:]
        breaches["passwords in the log"] = [line for line in log.splitlines() if PASSWORD in line]
    for what, found in breaches.items():
        print(f"{len(found):6} {what}", *(f"\n         {str(each)[:1500]}" for each in found[:3]))
    spent = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    print(f"CPU time: {sum(each.ru_utime + each.ru_stime for each in spent):.0f} s")
    return any(breaches.values())


if __name__ == "__main__":
    sys.exit(main())
