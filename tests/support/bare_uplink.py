"""The store and the uplink alone, so that a test says what is sent and when."""

from gridvigil.adapters.scada.mqtt import Account, Listener
from gridvigil.adapters.scada.payloads import stamp
from gridvigil.adapters.scada.uplink import Uplink
from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.store import Batch, Store
from gridvigil.adapters.system.clock import WallClock
from support.painted_yard import write_site

DEAF = Listener((), lambda *_: None, lambda: None)
PHOTO = {"kind": "photo", "state": "checked", "asset": "drone", "file": "a.jpg", "series": "s"}


class BareUplink:
    def __init__(self, folder, port, mqtt="", listener=DEAF):
        folder.mkdir(exist_ok=True)
        site, self.clock = load_site(write_site(folder, port, mqtt=mqtt)), WallClock()
        self.store, self.count, self._listener = Store(folder), 0, listener
        account = Account(site.mqtt, "gridvigil-north", None)
        self.uplink = Uplink(
            account, site.topic_prefix, self.store, lambda state: stamp(self.clock, {"state": state})
        )

    def __enter__(self):
        self.uplink.start(self._listener)
        return self

    def __exit__(self, *_):
        self.uplink.stop()
        self.store.close()

    def tell(self, count, **fields):
        numbers = range(self.count + 1, self.count + count + 1)
        self.store.commit(
            Batch(messages=[("event", stamp(self.clock, PHOTO | fields | {"seq": n})) for n in numbers])
        )
        self.count += count
        self.uplink.wake()

    def waiting(self):
        return self.store.outbox_depth()
