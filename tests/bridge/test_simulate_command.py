import signal
import subprocess
import sys
from pathlib import Path

from typer.testing import CliRunner

from gridvigil_bridge.modbus.client import Bit, IoClient
from gridvigil_bridge.port import Port
from gridvigil_bridge.simulators.cli import app
from support.servers import wait_for


def test_a_user_flips_an_input_and_sees_the_lamp(tmp_path):
    path = tmp_path / "io"
    command = [Path(sys.executable).with_name("gridvigil-simulate"), "io", path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as module:
        try:
            print("3", file=module.stdin, flush=True)
            wait_for(path.exists)
            with IoClient(
                "panel", Port(str(path), 9600), [Bit(1, 3)], {Bit(1, 0, True): lambda: True}
            ) as bus:
                wait_for(lambda: bus.value(Bit(1, 3)))
                assert "inputs on: [3], coils on: [0]\n" in module.stdout
        finally:
            module.send_signal(signal.SIGTERM)
        assert module.wait(20) == 0
    assert not path.is_symlink()


def test_a_file_in_the_way_is_left_alone_and_a_bad_log_is_named(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("keep me")
    result = CliRunner().invoke(app, ["autopilot", str(notes)])
    assert (result.exit_code, result.stderr) == (2, f"error: {notes}: File exists\n")
    assert notes.read_text() == "keep me"
    result = CliRunner().invoke(app, ["replay", str(tmp_path / "fc"), str(notes)])
    assert (result.exit_code, result.stderr) == (2, f"error: {notes} is not a MAVLink telemetry log\n")
