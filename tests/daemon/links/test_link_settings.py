import re
import subprocess
import sys
from pathlib import Path

import pytest

from gridvigil.adapters.site_file import parse_site
from gridvigil.core.errors import ConfigurationError
from support.painted_yard import switch_camera, write_site
from support.paths import ROOT

HEAD = 'site = "north"\n[mqtt]\nhost = "127.0.0.1"\n'
CAMERAS = "".join(switch_camera("rtsp://127.0.0.1/ptz", f"bay{n}", f"QS{n}") for n in (1, 2, 3))
BUS = '[[modbus_buses]]\nname = "panel"\nport = "/dev/ttyS1"\n'
SERVER = '[modbus_server]\ntcp.host = "127.0.0.1"\n'
TOUR = '[[tours]]\nname = "mast"\nport = "/dev/ttyS2"\n'


@pytest.mark.parametrize(
    ("tables", "words"),
    [
        (
            '[autopilot]\nport = "fc"\nsystem = 255',
            "autopilot.system: Input should be less than or equal to 254",
        ),
        ('[autopilot]\nport = "admin:pw@server:4001"', "autopilot.port: give a device"),
        ('[autopilot]\nport = "spy://fc?file=x"', "autopilot.port: give a device"),
        ('[autopilot]\nport = "fc"\nbaudrate = 9600', "autopilot.baudrate: unknown key; did you mean baud?"),
        (BUS, "modbus_buses[1]: a bus needs contacts or lamps"),
        (
            BUS + 'contacts = [{switch = "QS9", open = 0}]',
            "modbus_buses.contacts: no camera has a switch 'QS9'",
        ),
        (
            BUS + 'contacts = [{switch = "QS1", open = true}]',
            "modbus_buses[1].contacts[1].open: should be a whole number",
        ),
        (BUS + 'contacts = [{switch = "QS1"}]', "modbus_buses[1].contacts[1]: give the address"),
        (
            BUS + 'contacts = [{switch = "QS1", open = 0}, {switch = "QS2", open = 0}]',
            "modbus_buses[1]: unit 1",
        ),
        (
            BUS + 'contacts = [{switch = "QS1", open = 0}, {switch = "QS1", open = 1}]',
            "modbus_buses.contacts",
        ),
        (BUS + 'lamps = [{coil = 0}]\n[autopilot]\nport = "/dev/ttyS1"', "port: /dev/ttyS1 is given to two"),
        ("[modbus_server]\ntcp.port = 502", "modbus_server.tcp.host: missing"),
        ('[modbus_server]\ntcp.host = ""', "modbus_server.tcp.host: give one of this box's IP addresses"),
        (SERVER + "slots = {QS1 = 1, QS2 = 1}", "modbus_server: slot 1 is given to more than one switch"),
        (SERVER + "slots = {qs1 = 1}", "modbus_server.slots: no camera has a switch 'qs1'"),
        (TOUR + "presets = {bay1 = 1, bay2 = 2}", "tours[1].presets: camera 'bay3' has the same source"),
        (TOUR + "presets = {bay1 = 1, bay2 = 2, bay3 = 33}", "tours[1].presets: presets 33 and 34"),
        (TOUR + "presets = {bay1 = 1, bay2 = 2, bay3 = 2}", "tours[1].presets: preset 2 is given"),
        (TOUR + "presets = {bay1 = 1, bay4 = 2}", "tours[1].presets: there is no camera 'bay4'"),
    ],
)
def test_a_mistake_is_named_with_its_key(tables, words):
    with pytest.raises(ConfigurationError, match="^" + re.escape(words)):
        parse_site(HEAD + CAMERAS + tables, Path("/etc/gridvigil"))


def test_the_manuals_examples_make_a_site():
    manual = (ROOT / "docs/serial-links.md").read_text()
    site = parse_site(
        HEAD + "".join(re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)), Path("/etc/gridvigil")
    )
    assert site.autopilot and site.modbus_server and site.wired_contacts and site.tour_of("bay2")  # noqa: PT018


def test_without_the_extra_the_error_says_what_to_install(tmp_path):
    site = write_site(tmp_path, 1, switch_camera("http://127.0.0.1:1/"), '[autopilot]\nport = "fc"')
    script = (
        "import runpy, sys; sys.modules.update(serial=None, pymavlink=None, pymodbus=None);"
        "runpy.run_module('support.painted_yard', run_name='__main__')"
    )
    tests = ROOT / "tests"
    result = subprocess.run(
        [sys.executable, "-c", script, "run", site], cwd=tests, capture_output=True, text=True
    )
    assert result.returncode == 2
    assert 'pip install ".[bridge]"' in result.stderr
