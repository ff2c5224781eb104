"""The doctor's probe of the broker, and its test alarm. Both use a connection of their own."""

import json
import time
from collections.abc import Callable, Iterator

from gridvigil.adapters.scada import read_back
from gridvigil.adapters.scada.dialling import Dialler
from gridvigil.adapters.scada.mqtt import Account, BrokerError, Connection, Listener, tls_context
from gridvigil.adapters.scada.payloads import stamp
from gridvigil.adapters.system.clock import WallClock
from gridvigil.adapters.system.local_socket import Live
from gridvigil.core.site import Site
from gridvigil.upkeep.diagnosis import Diagnosis

PATIENCE_S = 5.0
TEST_ALARM_S = 3.0
"""Long enough for a SCADA system that polls its MQTT driver to show it."""
_Heard = dict[str, bytes]
"""The last payload on each topic."""


def probe_broker(site: Site, live: Live, *, test_alarm: bool) -> Iterator[Diagnosis]:
    # Under the daemon's own id, the broker would throw the daemon off.
    client_id = f"{site.mqtt.client_id or f'gridvigil-{site.site}'}-doctor"
    account, address = (
        Account(site.mqtt, client_id, tls_context(site.mqtt)),
        "{}:{}".format(*site.mqtt.address),
    )
    heard: _Heard = {}
    listener = Listener((), lambda topic, payload, _: heard.update({topic: payload}), lambda: None)
    try:
        connection = Dialler(account).connect(None, listener, lambda: None)
    except BrokerError as error:
        yield Diagnosis("broker", "failed", f"{address}: {error}")
        return
    try:
        how = f"MQTT {'5' if connection.is_v5 else '3.1.1'}, {'with' if account.tls else 'without'} TLS"
        yield Diagnosis("broker", "ok", f"{address} takes the login, {how}")
        if live.running:
            yield _probe_rights(site, live, connection, heard)
        elif not test_alarm:
            yield Diagnosis("broker rights", "warning", "not proved: start the daemon, or use --test-alarm")
        if test_alarm:
            yield _send_test_alarm(site, connection, heard)
    finally:
        connection.close()


def _probe_rights(site: Site, live: Live, connection: Connection, heard: _Heard) -> Diagnosis:
    """By what the daemon publishes: a message of ours on its topics would mislead SCADA."""
    part = "broker rights"
    if not site.mqtt.read_back:
        return Diagnosis(part, "warning", "not proved, as read_back is off: check with a subscriber")
    topics = [
        site.topic_prefix + topic for topic in ("status", *(f"switch/{name}" for name in live.switches))
    ]
    for topic in ("status", "switch/+"):
        connection.watch(site.topic_prefix + topic, own_too=False)
    if not _comes_true(lambda: all(map(heard.get, topics)), read_back.PATIENCE_S):
        missing = next(topic for topic in topics if not heard.get(topic))
        return Diagnosis(part, "warning", read_back.not_read_back(missing))
    return Diagnosis(part, "ok", "the daemon's status and positions reach a subscriber")


def _send_test_alarm(site: Site, connection: Connection, heard: _Heard) -> Diagnosis:
    """Never retained, so that nothing is left on the broker if this is cut short."""
    part, clock, key = "test alarm", WallClock(), f"{site.site}.test"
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
    connection.watch(topic, own_too=True)
    for state, lifecycle, active in (("raised", "unacknowledged", True), ("cleared", "normal", False)):
        fields = alarm | {"state": state, "lifecycle": lifecycle, "active": active, "annunciate": active}
        payload = json.dumps(stamp(clock, fields)).encode()
        connection.publish(topic, payload, retain=False)
        if not _comes_true(lambda: bool(connection.receipts), PATIENCE_S):
            return Diagnosis(part, "failed", "the broker does not acknowledge it")
        if (verdict := connection.receipts.popleft()[1]).is_failure:
            return Diagnosis(part, "failed", f"the broker refuses {topic} ({verdict}): check its ACL")
        time.sleep(TEST_ALARM_S * active)
    if _comes_true(lambda: heard.get(topic) == payload, read_back.PATIENCE_S):
        return Diagnosis(
            part, "ok", f"raised and cleared on {topic}, and read back: check that SCADA showed it"
        )
    may_have_gone_out = connection.is_v5 or not site.mqtt.read_back
    return Diagnosis(part, "warning" if may_have_gone_out else "failed", read_back.not_read_back(topic))


def _comes_true(condition: Callable[[], bool], within_s: float) -> bool:
    give_up_s = time.monotonic() + within_s
    while not condition() and time.monotonic() < give_up_s:
        time.sleep(0.02)
    return condition()
