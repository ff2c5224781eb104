"""A site's real store, journal and station, with no cameras and no broker. The test sets the clock."""

import json
import time
from itertools import count

from gridvigil.adapters.scada.mqtt import Account
from gridvigil.adapters.scada.uplink import Uplink
from gridvigil.adapters.storage.store import Store
from gridvigil.adapters.system.clock import WallClock
from gridvigil.core.alarm_kinds import Condition
from gridvigil.daemon.journal import Journal, stamp
from gridvigil.daemon.station import Station
from support.payload_schemas import check_payload

_request_ids = count()


class NoPictures:
    def keep_look(self, *_):
        return None


class StationRig:
    def __init__(self, site, clock_error_s=0):
        site.state_dir.mkdir(exist_ok=True)
        self.site, self.clock_error_s, self.store = site, clock_error_s, Store(site.state_dir)
        self.clock = WallClock(lambda: time.time() + self.clock_error_s)
        account = Account(site.mqtt, f"gridvigil-{site.site}", None)
        self.uplink = Uplink(
            account, site.topic_prefix, self.store, lambda state: stamp(self.clock, {"state": state})
        )
        self.journal = Journal(site, self.store, self.uplink, self.clock)
        self.station = Station(site, self.journal, NoPictures(), None)

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        for _, topic, payload in () if failure else self.store.unsent(0, 1000):
            check_payload(topic, payload | {"historical": False})
        self.store.close()

    def see(self, present, kind="camera_lost", asset="bay1", instance=None):
        with self.journal.transaction():
            self.judge(present, kind, asset, instance)

    def judge(self, present, kind, asset, instance=None):
        self.journal.judge([Condition(kind, asset, present, "wrong", instance=instance)])

    def tick(self):
        with self.journal.transaction():
            self.journal.alarms.tick(clock_stepped=self.clock.check())

    def command(self, verb, **fields):
        return self.station.obey(verb, json.dumps({"id": next(_request_ids)} | fields).encode())

    def alarm(self, key="bay1.camera_lost"):
        return self.journal.topics().get(f"alarm/{key}")

    def events(self):
        return [payload for _, topic, payload in self.store.unsent(0, 1000) if topic == "event"]
