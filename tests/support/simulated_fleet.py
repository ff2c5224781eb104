"""Many sites on one broker, each with the product's own store, journal and uplink, and no cameras.

Run as a script, it is one process's share of them.
"""

import logging
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gridvigil.adapters.site_file import parse_site
from support.painted_yard import switch_camera
from support.paths import support_program
from support.servers import Mosquitto, wait_for
from support.station_rig import StationRig
from support.subscriber import Subscriber

SITES_A_PROCESS = 50
"""paho waits with select(), which takes no descriptor above 1023. A connected site holds nine."""
KEEPS_ALL = "max_queued_messages 0"
FAST = "events_per_s = 3000"


def simulated_site(folder, name, port, mqtt=""):
    text = f'site = "{name}"\nstate_dir = "{name}"\n[mqtt]\nhost = "127.0.0.1"\nport = {port}\n{mqtt}\n'
    return StationRig(parse_site(text + switch_camera("none.mp4"), folder))


def add_events(rig, count):
    """An alarm that comes and goes."""
    for first in range(0, count, 1000):
        with rig.journal.transaction() as transaction:
            for _ in range(min(1000, count - first)):
                rig.judge(transaction, not rig.alarms.standing, "unexpected_position", "QS1")


@dataclass
class Outcome:
    committed: int
    lost: int
    repeated: int
    sites_out_of_order: int
    sites_with_right_state: int
    online_s: float
    delivered_s: float


def reconnect_fleet(folder, sites, events, *, restart_again=False, broker_settings=KEEPS_ALL):
    """The broker stops, every site gathers an odd number of `events`, and the broker comes back."""
    settings = f"allow_anonymous true\npersistence true\npersistence_location {folder}/\n{broker_settings}"
    with ExitStack() as stack:
        broker = stack.enter_context(Mosquitto(folder, settings))
        scada = stack.enter_context(Subscriber(broker.port, "+", session="scada"))
        shares = []
        for first in range(0, sites, SITES_A_PROCESS):
            numbers = [broker.port, first, min(first + SITES_A_PROCESS, sites), events]
            command = [*support_program(__name__), folder, *map(str, numbers)]
            share = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
            shares.append(stack.enter_context(share))
            stack.callback(share.kill)

        def step():
            for share in shares:
                print(file=share.stdin, flush=True)
            return sum(int(share.stdout.readline()) for share in shares)

        wait_for(lambda: len(_online_s(scada, 0)) == sites)
        broker.stop()
        committed = step()
        since, back_s = scada.mark(), time.monotonic()
        broker.start()
        if restart_again:
            wait_for(lambda: scada.mark() - since > sites * events / 4)
            broker.stop()
            broker.start()
        step()
        wait_for(partial(_has_caught_up, scada), timeout_s=120)
        outcome = _judge(scada, committed, back_s, _online_s(scada, since))
        del scada.messages[3000:]  # checking more against the schemas would take longer than the run
    return outcome


def _has_caught_up(scada):
    """What the broker still holds for this subscriber comes before the subscriber's own message."""
    scada.client.publish("gridvigil/end/status", b"", 1)
    return any(message.site == "end" for message in scada.messages[-1:])


def _online_s(scada, since):
    """When each site's first new `online` came. The broker also hands out the ones that it had retained."""
    old = {one.payload["id"] for one in scada.messages[:since] if one.topic == "status"}
    fresh = [one for one in scada.matching("status", since, state="online") if one.payload["id"] not in old]
    return {one.site: one.arrived_s for one in reversed(fresh)}


def _judge(scada, committed, back_s, online_s):
    heard, numbers = scada.matching("event"), defaultdict(dict)
    for message in heard:
        numbers[message.site][message.payload["seq"]] = None
    unique = sum(map(len, numbers.values()))
    alarms = {one.site: one.payload for one in scada.messages if one.topic.startswith("alarm/")}
    return Outcome(
        committed=committed,
        lost=committed - unique,
        repeated=len(heard) - unique,
        sites_out_of_order=sum(list(seen) != sorted(seen) for seen in numbers.values()),
        sites_with_right_state=sum(bool(alarm and alarm["active"]) for alarm in alarms.values()),
        online_s=max(online_s.values()) - back_s,
        delivered_s=heard[-1].arrived_s - back_s,
    )


def _run_share(folder, port, first, end, events):
    logging.disable(logging.WARNING)
    rigs = [simulated_site(folder, f"site{number}", port) for number in range(first, end)]
    for rig in rigs:
        rig.uplink.start(rig.listener())
    input()
    for rig in rigs:
        add_events(rig, events)
    print(sum(rig.store.outbox_depth() for rig in rigs), flush=True)
    input()
    for rig in rigs:
        wait_for(lambda rig=rig: not rig.store.unsent(0, 1), timeout_s=120)
    print(0, flush=True)
    input()


if __name__ == "__main__":
    _run_share(Path(sys.argv[1]), *map(int, sys.argv[2:]))
