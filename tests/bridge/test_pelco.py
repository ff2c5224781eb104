from concurrent.futures import ThreadPoolExecutor

import pytest

from gridvigil_bridge.line import LinkError
from gridvigil_bridge.pelco import Head, recall_frame
from gridvigil_bridge.port import Port
from gridvigil_bridge.simulators.pan_tilt import SimulatedHead
from support.servers import wait_for


def test_the_checksum_is_the_sum_of_the_middle_bytes():
    assert recall_frame(1, 1) == bytes.fromhex("ff 01 00 07 00 01 09")
    assert recall_frame(200, 100) == bytes.fromhex("ff c8 00 07 00 64 33")


@pytest.mark.parametrize("preset", [0, 33, 34, 256])
def test_a_number_that_holds_no_view_is_never_sent(preset):
    with pytest.raises(ValueError, match="not a preset"):
        recall_frame(1, preset)


def test_heads_share_a_bus_and_outlast_unplugging(tmp_path):
    with SimulatedHead(tmp_path / "ptz", address=2) as device:
        port = Port(str(device.path), 9600)
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda address: Head(port, address).recall(10 + address), (1, 2, 3)))
        wait_for(lambda: device.recalls == [12])
        device.unplug()
        with pytest.raises(LinkError, match="unplugged"):
            Head(port, 2).recall(5)
        device.plug()
        Head(port, 2).recall(6)
        wait_for(lambda: device.recalls == [12, 6])
