"""Reloading starts anew only the part whose settings have changed."""

import socket
from contextlib import closing

import pytest

from gridvigil.adapters.scada.uplink import Retained
from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.store import Store
from gridvigil.adapters.system.clock import WallClock
from gridvigil.core.errors import ConfigurationError
from gridvigil.daemon.publishers import Publishers
from support.bare_uplink import DEAF
from support.iec104_master import CLOSED, Master
from support.painted_yard import switch_camera, write_site
from support.servers import free_port, wait_for

POSITION = {"switch": "QS1", "dpi": CLOSED, "position": "closed", "quality": "good"}


def test_a_reload_keeps_the_connection_and_gives_new_parts_the_state(tmp_path, broker, scada):
    def site(*tables, mqtt=""):
        return load_site(write_site(tmp_path, broker.port, switch_camera("a.mp4"), *tables, mqtt=mqtt))

    port = free_port()
    station = (
        f'[iec104]\nhost = "127.0.0.1"\nport = {port}\nmasters = "127.0.0.1"\nslots = {{ QS1 = 1, bay1 = 2 }}'
    )
    with closing(Store(tmp_path)) as store:
        publishers = Publishers(site(), store, WallClock(), "first")
        publishers.publish({"switch/QS1": Retained(POSITION)}, [])
        publishers.start(DEAF, dict)
        try:
            scada.expect("status", site_file_sha256="first")
            with (
                socket.create_server(("127.0.0.1", port)),
                pytest.raises(ConfigurationError, match="cannot listen"),
            ):
                publishers.check(site(station))

            publishers.reload(site(station), DEAF, "second")
            publishers.check(site(station))
            scada.expect("status", site_file_sha256="second")
            assert [status["state"] for status in scada.payloads("status")] == ["online", "online"]
            with Master(port) as master:
                master.expect(100, value=CLOSED, flags=0)
                connected_at, since = master.connection.connected_at, scada.mark()
                publishers.reload(site(station, mqtt="keepalive_s = 20"), DEAF, "third")
                scada.expect("status", state="online", site_file_sha256="third")
                scada.expect("switch/QS1", since, position="closed")
                assert master.connection.connected_at == connected_at
                wait_for(lambda: not any(publishers.problems().values()))
        finally:
            publishers.stop()
    scada.messages.clear()
