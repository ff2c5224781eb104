"""What the fault campaign holds the subscriber's and the master's records to. Each gives its breaches."""

import time
from bisect import bisect
from collections import defaultdict
from datetime import datetime
from itertools import pairwise

from fault_rig import CLOCK_STEP_S, POSITION_ADDRESSES
from gridvigil.adapters.scada.iec104.addresses import ALARM_OFFSETS
from gridvigil.adapters.system.local_socket import read_live
from gridvigil.switches.state.debounce import STALE_S
from support.iec104_master import CLOSED, OPEN
from support.subscriber import retained

DATING_S = 1.5
"""How much older a frame may be than the daemon takes it to be."""
DPI = {"open": OPEN, "closed": CLOSED}


def true_s(text, near_s):
    """A payload's time on our monotonic clock, whatever the daemon's clock had been set to.

    It must be within half a `CLOCK_STEP_S` of `near_s`.
    """
    at_s = datetime.fromisoformat(text).timestamp() - time.time() + time.monotonic()
    return at_s + round((near_s - at_s) / CLOCK_STEP_S) * CLOCK_STEP_S


def judge_events(rig):
    firsts, series = {}, defaultdict(list)
    for message in (arrivals := rig.scada.matching("event")):
        firsts.setdefault(message.payload["id"], message)
    for message in firsts.values():
        series[message.payload["series"]].append(message.payload["seq"])
    numbers = {key: (event["series"], event["seq"]) for key, event in rig.committed.items()}
    lost = {number for key, number in numbers.items() if key not in firsts}
    for name in series.keys() | rig.last_seq.keys():
        counted = range(1, max([rig.last_seq.get(name, 0), *series[name]]) + 1)
        lost |= {(name, seq) for seq in set(counted) - set(series[name])}
    destroyed = lost & {numbers[key] for key in rig.destroyed["scada"]}
    openings = [one.payload for one in firsts.values() if one.payload["seq"] == 1][1:]
    # A series' opening is stamped when it is stored, a moment after the decisions that it is put before.
    # An unsent event that a fault took off the disk comes late, if a restored copy brings it back.
    decided = [
        one
        for key, one in firsts.items()
        if one.payload["kind"] != "series" and key not in rig.destroyed["scada"]
    ]
    disordered = [
        (one.payload, after.payload)
        for one, after in pairwise(decided)
        if true_s(after.payload["time"], after.arrived_s) < true_s(one.payload["time"], one.arrived_s) - 0.05
    ] + [(name, seq, later) for name, own in series.items() for seq, later in pairwise(own) if later <= seq]
    print(
        f"{len(firsts)} events in {len(series)} series; "
        f"{sum(message.payload['historical'] for message in firsts.values())} came as history, "
        f"and {len(arrivals) - len(firsts)} repeats kept their id; "
        f"{len(destroyed)} went with a destroyed database"
    )
    return {
        "events lost": sorted(lost - destroyed),
        "events out of order, or numbers used twice": disordered,
        "series that do not say why they started": [event for event in openings if event["kind"] != "series"],
    }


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


def judge_master(rig):
    """Every stored move, and every alarm of a switch that came or went, must arrive under its own time."""
    tags = {
        (one.address, one.value, _tag(one.time)) for one in rig.master.reports if one.cause == "SPONTANEOUS"
    }
    due = [(event, change) for event in rig.committed.values() if (change := _change(event))]
    missing = [event for event, change in due if change not in tags]
    lost = [event for event in missing if event["id"] not in rig.destroyed["master"]]
    wrong, claims = [], 0
    for switch, address in POSITION_ADDRESSES.items():
        frames = rig.frames(switch)
        # A restored database repeats changes so much later that `true_s` would misdate them.
        firsts = {}
        for report in rig.master.matching(address, flags=0):
            firsts.setdefault((report.value, report.time or report.arrived_s), report)
        for report in firsts.values():
            claims, said_s = claims + 1, report.arrived_s
            if report.time:
                said_s = true_s(_in_our_century(report.time).isoformat(), report.arrived_s)
            first, last = (bisect(frames, (at_s,)) for at_s in (said_s - STALE_S - DATING_S, said_s + 0.01))
            if report.value not in {DPI[end] for _, end in frames[first:last]}:
                wrong.append(report)
    print(
        f"{len(due)} changes were due at the IEC 104 master, of which {len(missing) - len(lost)} went with a "
        f"destroyed database; {claims} of its positions had no flag"
    )
    return {"changes lost to the master": lost, "wrong positions at the master": wrong}


def stray_alarms(rig):
    """Those that the broker retains and the box does not show."""
    topics = {topic for topic in retained(rig.broker.port) if topic.startswith("alarm/")}
    return topics - {f"alarm/{alarm['key']}" for alarm in read_live(rig.state_dir).alarms}


def _change(event):
    if not (block := POSITION_ADDRESSES.get(event["asset"])):
        return None
    tag = _tag(datetime.fromisoformat(event["time"]))
    if event["kind"] == "position":
        return block, event["dpi"], tag
    if event["state"] in ("raised", "cleared"):
        return block + ALARM_OFFSETS[event["kind"]], event["active"], tag
    return None


def _tag(moment):
    return f"{moment:%y-%m-%d %H:%M:%S.%f}"


def _in_our_century(moment):
    """A time tag has two digits for the year, and the clock is also set to 1970."""
    return moment.replace(year=moment.year - 100) if moment.year >= 2069 else moment
