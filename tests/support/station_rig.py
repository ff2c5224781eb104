"""A site's real store, journal and station, with no cameras and no broker. The test sets the clock."""

import json
import time
from itertools import count

from gridvigil.adapters.storage.history import History
from gridvigil.adapters.storage.store import Store
from gridvigil.adapters.system.clock import WallClock
from gridvigil.core.alarm_kinds import Condition
from gridvigil.core.requests import CommandRefusedError
from gridvigil.daemon.commands import Commands
from gridvigil.daemon.journal import Journal
from gridvigil.daemon.listening import Listening
from gridvigil.daemon.publishers import Publishers
from gridvigil.daemon.request_log import RequestLog
from gridvigil.daemon.site_alarms import SiteAlarms
from gridvigil.daemon.station import Station
from gridvigil.switches.state.renaming import Renames
from support.payload_schemas import check_payload

_request_ids = count()


class NoPictures:
    def keep_look(self, *_):
        return None

    follow = keep_look


class StationRig:
    def __init__(self, site, clock_error_s=0):
        site.state_dir.mkdir(exist_ok=True)
        self.site, self.clock_error_s, self.store = site, clock_error_s, Store(site.state_dir)
        self.clock = WallClock(lambda: time.time() + self.clock_error_s)
        publishers = Publishers(site, self.store, self.clock)
        self.uplink, self.journal = publishers.uplink, Journal(site.site, self.store, publishers, self.clock)
        with self.journal.transaction() as transaction:
            self.alarms = SiteAlarms(transaction, site, self.store, Renames())
            requests = RequestLog(transaction, self.store)
            self.station = Station(self.alarms, requests, NoPictures(), NoPictures())
            self.station.configure(transaction, site, {}, self.store.shelf("switch"))
        self.history = History(site.state_dir, self.store)
        self.commands = Commands(self.journal, self.station, self.alarms, requests, self.store, self.history)
        self._listening = Listening(
            self.journal,
            self.station,
            self.alarms,
            self.commands,
            self.history,
            self.clock.text(),
            lambda: None,
        )

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        for _, topic, payload in () if failure else self.store.unsent(0, 1000):
            check_payload(topic, payload | {"historical": False})
        self.history.close()
        self.store.close()

    def listener(self):
        return self._listening.listener(self.site)

    def see(self, present, kind="camera_lost", asset="bay1", instance=None):
        with self.journal.transaction(wait=True) as transaction:
            self.judge(transaction, present, kind, asset, instance)

    def judge(self, transaction, present, kind, asset, instance=None):
        self.alarms.judge(transaction, [Condition(kind, asset, present, "wrong", instance=instance)])

    def tick(self):
        with self.journal.transaction(wait=True) as transaction:
            self.alarms.tick(transaction, clock_stepped=self.clock.check())

    def command(self, verb, **fields):
        try:
            return self.commands.obey(verb, json.dumps({"id": next(_request_ids)} | fields).encode())
        except CommandRefusedError as error:
            return {"state": "refused", "reason": str(error)}

    def alarm(self, key="bay1.camera_lost"):
        return self.journal.topics().get(f"alarm/{key}")

    def events(self):
        return [payload for _, topic, payload in self.store.unsent(0, 1000) if topic == "event"]
