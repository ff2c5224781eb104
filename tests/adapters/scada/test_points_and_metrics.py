"""What an engineer maps from: the point list, the schemas and the metrics. Each must match the daemon."""

import csv
import io
import json
import socket
from functools import reduce

import httpx
import psutil
import pytest
from jsonschema import Draft202012Validator
from prometheus_client.parser import text_string_to_metric_families
from pymodbus.client import ModbusTcpClient
from typer.testing import CliRunner

from gridvigil.adapters.scada.points import possible_alarms
from gridvigil.adapters.scada.prometheus import METRICS
from gridvigil.adapters.site_file import load_site
from gridvigil.cli.main import app
from gridvigil.core.alarm_kinds import DEFECT_KINDS, MEANING, SEVERITY
from gridvigil.core.errors import ConfigurationError
from support.painted_yard import DRONE, paint, painted_daemon, switch_camera, write_site
from support.paths import ROOT
from support.payload_schemas import check_payload
from support.servers import SnapshotCamera, free_port, wait_for

DOCS = ROOT / "docs"
TYPES = {"string": str | None, "integer": int, "number": float | None, "boolean": bool}


def gridvigil(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.fixture
def camera(monkeypatch):
    monkeypatch.setattr("gridvigil.daemon.service.HEALTH_S", 0.2)
    with SnapshotCamera(paint("open")) as camera:
        yield camera


def test_the_point_list_leads_to_the_daemons_values_in_json_and_modbus(tmp_path, broker, camera, scada):
    port = free_port()
    server = f'[modbus_server]\nslots = {{ QS1 = 2 }}\ntcp = {{ host = "127.0.0.1", port = {port} }}'
    site = write_site(tmp_path, broker.port, switch_camera(camera.url), server)
    rows = [json.loads(line) for line in gridvigil("points", site, "--json").splitlines()]
    with painted_daemon(site), ModbusTcpClient("127.0.0.1", port=port) as master:
        wait_for(lambda: [one for one in scada.payloads("health") if one["alarms"]["standing"]])
        wait_for(lambda: master.read_input_registers(3).registers == [1])
        registers = master.read_input_registers(0, count=30).registers
        latest = {f"gridvigil/north/{message.topic}": message.payload for message in scada.messages}
    assert latest.keys() - {row["topic"] for row in rows} == {"gridvigil/north/event"}
    for row in rows:
        assert row["topic"] in latest or row["alarm"]
        value = row["topic"] in latest and reduce(dict.get, row["field"].split("/")[1:], latest[row["topic"]])
        assert isinstance(value, TYPES[row["type"]]) or row["alarm"]
        if row["modbus_bit"] is not None:
            assert registers[row["modbus_register"]] >> row["modbus_bit"] & 1 == value
        elif row["modbus_register"]:  # the view is questionable, so Modbus withholds the position
            assert registers[row["modbus_register"]] == {"/dpi": 3, "/quality": 1}.get(row["field"], value)


def test_the_csv_keeps_names_as_text_and_lists_defects_and_sparkplug_metrics(tmp_path):
    cameras = switch_camera("a.mp4", "北间隔", "=QS1"), DRONE
    text = gridvigil("points", write_site(tmp_path, 1, *cameras, top='sparkplug.group = "grid"'))
    rows = {
        (row["topic"], row["field"]): row for row in csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))
    }
    position = rows["gridvigil/north/switch/=QS1", "/dpi"]
    assert (position["asset"], position["sparkplug_owner"]) == ("'=QS1", "grid/north/北间隔")
    assert position["sparkplug_metric"] == "Switches/=QS1/DPI"
    assert rows["gridvigil/north/alarm/+", "/kind"]["alarm"] == "damper_damaged"


def test_every_kind_of_alarm_is_a_point_of_some_site_and_is_in_the_manual(tmp_path):
    links = """
    [[interlocks]]
    earthing_switch = "QE1"
    disconnector = "QS1"
    approved = true
    [[modbus_buses]]
    name = "panel"
    port = "io"
    contacts = [{ switch = "QS1", open = 0, closed = 1 }]
    [[tours]]
    name = "head"
    port = "ptz"
    presets = { bay1 = 1, bay2 = 2 }
    """
    site = write_site(tmp_path, 1, switch_camera("a.mp4"), switch_camera("a.mp4", "bay2", "QE1"), links)
    kinds = {alarm.kind for alarm in possible_alarms(load_site(site)).values()}
    assert kinds | DEFECT_KINDS == SEVERITY.keys() == MEANING.keys()
    assert [kind for kind in SEVERITY if f"`{kind}`" not in (DOCS / "alarms.md").read_text()] == []


def test_the_published_schemas_are_those_of_the_code(tmp_path):
    gridvigil("schemas", tmp_path)
    made, published = (
        {path.name: path.read_text() for path in at.iterdir()} for at in (tmp_path, DOCS / "schemas")
    )
    assert made == published, "run: gridvigil schemas docs/schemas"
    for text in made.values():
        Draft202012Validator.check_schema(json.loads(text))


@pytest.mark.parametrize(
    "change", [{"state": "up"}, {"time": "2027-01-02T08:00:00"}, {"extra": 1}, {"id": None}]
)
def test_the_tests_own_schema_check_can_fail(change):
    status = {"schema": 1, "id": "a", "time": "2027-01-02T08:00:00Z", "clock": "stepped", "state": "online"}
    check_payload("status", status)
    with pytest.raises(AssertionError):
        check_payload("status", status | change)


def test_metrics_are_served_on_loopback_only_and_end_with_the_daemon(tmp_path, broker, camera, scada):
    port = free_port()
    site = write_site(tmp_path, broker.port, switch_camera(camera.url), top=f"prometheus.port = {port}")
    with painted_daemon(site):
        wait_for(lambda: [one for one in scada.payloads("health") if one["alarms"]["standing"]])
        text = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False, timeout=30).text
        links = psutil.Process().net_connections()
        assert [link.laddr.ip for link in links if link.status == "LISTEN" and link.laddr.port == port] == [
            "127.0.0.1"
        ]
    samples = {
        (sample.name.removeprefix("gridvigil_"), *sorted(sample.labels.values())): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert (samples["switch_dpi", "QS1", "north"], samples["switch_last_dpi", "QS1", "north"]) == (3, 1)
    assert samples["alarms", "QS1", "critical", "north", "unacknowledged", "unexpected_position"] == 1
    assert samples["camera_looks_total", "bay1", "north"] > 0
    assert samples["broker_connected", "north"] == 1
    assert [name for name in METRICS if f"`{name}`" not in (DOCS / "fleet.md").read_text()] == []
    with (
        socket.create_server(("127.0.0.1", port)),
        pytest.raises(ConfigurationError, match="prometheus: cannot listen"),
        painted_daemon(site),
    ):
        pass
