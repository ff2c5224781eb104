"""Drains a long backlog through mosquitto to a subscriber, while a switch's position keeps changing.

It sets `events_per_s` to 3000, to show what the box can do where the broker and the subscriber bear it.
"""

import argparse
import logging
import multiprocessing
import tempfile
import time
from pathlib import Path

import numpy as np

from support.servers import Mosquitto, wait_for
from support.simulated_fleet import FAST, KEEPS_ALL, add_events, simulated_site
from support.subscriber import Subscriber


def box(folder, port, events, pipe):
    """In a process of its own, so that it shares no interpreter with the subscriber."""
    logging.disable(logging.WARNING)
    with simulated_site(folder, "north", port, FAST) as rig:
        add_events(rig, events)
        committed = rig.store.outbox_depth()
        sent_s, started_s, cpu_s = {}, time.monotonic(), time.process_time()
        rig.uplink.start(rig.listener())
        rig.uplink.tried.wait()
        while rig.store.unsent(0, 1):
            changed_s = time.monotonic()
            with rig.journal.transaction() as transaction:
                rig.station.update(transaction, "bay1", republish=True)
            sent_s[rig.journal.topics()["switch/QS1"]["id"]] = changed_s
            time.sleep(0.1)
        cpu_s = time.process_time() - cpu_s
        rig.uplink.stop()
    pipe.send((committed, started_s, cpu_s, sent_s))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--stock-broker", action="store_true", help=f"without {KEEPS_ALL}")
    options = parser.parse_args()
    settings = "allow_anonymous true\n" + ("" if options.stock_broker else KEEPS_ALL)
    with (
        tempfile.TemporaryDirectory() as folder,
        Mosquitto(Path(folder), settings) as broker,
        Subscriber(broker.port) as scada,
    ):
        results, pipe = multiprocessing.Pipe(duplex=False)
        arguments = Path(folder), broker.port, options.events, pipe
        multiprocessing.get_context("spawn").Process(target=box, args=arguments, daemon=True).start()
        pipe.close()
        committed, started_s, cpu_s, sent_s = results.recv()
        wait_for(lambda: scada.messages[-1].topic == "status", timeout_s=120)
        events, states = scada.matching("event"), scada.matching("switch/QS1")
        scada.messages.clear()
    numbers, seconds = [event.payload["seq"] for event in events], events[-1].arrived_s - started_s
    delays_ms = [
        1000 * (one.arrived_s - sent_s[one.payload["id"]]) for one in states if one.payload["id"] in sent_s
    ]
    print(f"{len(set(numbers))}/{committed} events arrived, in order: {numbers == sorted(numbers)}")
    print(f"{len(numbers) / seconds:.0f} a second ({seconds:.1f} s); the box used {cpu_s:.1f} s of CPU")
    print(
        f"{len(delays_ms)}/{len(sent_s)} live positions meanwhile, from change to subscriber: "
        f"median {np.median(delays_ms):.0f} ms, worst {max(delays_ms):.0f} ms"
    )


if __name__ == "__main__":
    main()
