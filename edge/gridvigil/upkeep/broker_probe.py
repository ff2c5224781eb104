"""The doctor's probe of the broker, and its test alarm. Both use a connection of their own."""

import json
import threading
import time
from collections.abc import Iterator

from gridvigil.adapters.scada.mqtt import Account, BrokerError, Connection, Listener, connect, tls_context
from gridvigil.adapters.system.clock import WallClock
from gridvigil.core.site import Site
from gridvigil.daemon.journal import stamp
from gridvigil.upkeep.diagnosis import Diagnosis

PATIENCE_S = 5.0
TEST_ALARM_S = 3.0
"""Long enough for a SCADA system that polls its MQTT driver to show it."""


def probe_broker(site: Site, *, test_alarm: bool) -> Iterator[Diagnosis]:
    # Under the daemon's own id, the broker would throw the daemon off.
    client_id = f"{site.mqtt.client_id or f'gridvigil-{site.site}'}-doctor"
    account, answered = Account(site.mqtt, client_id, tls_context(site.mqtt)), threading.Event()
    address = "{}:{}".format(*site.mqtt.address)
    try:
        connection = connect(account, None, Listener((), lambda *_: None, lambda: None), answered.set)
    except BrokerError as error:
        yield Diagnosis("broker", "failed", f"{address}: {error}")
        return
    try:
        how = f"MQTT {'5' if connection.is_v5 else '3.1.1'}, {'with' if account.tls else 'without'} TLS"
        yield Diagnosis("broker", "ok", f"{address}, {how}")
        if test_alarm:
            yield _send_test_alarm(site, connection, answered)
    finally:
        connection.close()


def _send_test_alarm(site: Site, connection: Connection, answered: threading.Event) -> Diagnosis:
    """Never retained, so that nothing is left on the broker if this is cut short."""
    clock, key = WallClock(), f"{site.site}.test"
    topic = f"{site.topic_prefix}alarm/{key}"
    alarm = {
        "key": key,
        "kind": "test",
        "test": True,
        "severity": "minor",
        "asset": site.site,
        "message": "TEST from gridvigil doctor: nothing is wrong",
        "raised_at": clock.text(),
        "evidence": None,
    }
    for state, lifecycle, active in (("raised", "unacknowledged", True), ("cleared", "normal", False)):
        fields = alarm | {"state": state, "lifecycle": lifecycle, "active": active, "annunciate": active}
        answered.clear()
        connection.publish(topic, json.dumps(stamp(clock, fields)).encode(), retain=False)
        if not (answered.wait(PATIENCE_S) and connection.receipts):
            return Diagnosis("test alarm", "failed", "the broker does not acknowledge it")
        if (verdict := connection.receipts.popleft()[1]).is_failure:
            return Diagnosis("test alarm", "failed", f"the broker refuses {topic} ({verdict}): check its ACL")
        time.sleep(TEST_ALARM_S * active)
    return Diagnosis("test alarm", "ok", f"raised and cleared on {topic}: check that SCADA showed it")
