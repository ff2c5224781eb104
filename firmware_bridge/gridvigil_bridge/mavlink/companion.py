"""The live link. All it ever sends is in `_Sender`: a heartbeat, requests for messages, and text."""

import time
from collections.abc import Callable
from math import inf

from gridvigil_bridge.line import Line, LinkError, open_line
from gridvigil_bridge.link import WAKE_S, Link
from gridvigil_bridge.mavlink.dialect import Parser, mav
from gridvigil_bridge.mavlink.requests import Requests
from gridvigil_bridge.mavlink.telemetry import Telemetry
from gridvigil_bridge.mavlink.texts import PilotTexts, Text, chunks
from gridvigil_bridge.mavlink.vehicle import HEARTBEAT_LOST_S
from gridvigil_bridge.port import Port

HEARTBEAT_S = 1.0
_GATHER_S = 0.005
"""A UART hands over a few bytes at a time. Waking for each would cost more than reading them."""


class _Sender:
    def __init__(self, line: Line, autopilot: tuple[int, int], version_1: bool) -> None:
        self._autopilot, self._version_1 = autopilot, version_1
        self._codec = mav.MAVLink(line, autopilot[0], mav.MAV_COMP_ID_ONBOARD_COMPUTER)
        self._text_id = 0

    def heartbeat(self) -> None:
        kind = mav.MAV_TYPE_ONBOARD_CONTROLLER, mav.MAV_AUTOPILOT_INVALID
        self._codec.heartbeat_send(*kind, 0, 0, mav.MAV_STATE_ACTIVE, force_mavlink1=self._version_1)

    def request(self, message_id: int, interval_us: int) -> None:
        command = mav.MAV_CMD_SET_MESSAGE_INTERVAL, 0, message_id, interval_us, 0, 0, 0, 0, 0
        self._codec.command_long_send(*self._autopilot, *command, force_mavlink1=self._version_1)

    def tell(self, text: Text) -> None:
        severity = mav.MAV_SEVERITY_WARNING if text.is_defect else mav.MAV_SEVERITY_NOTICE
        parts = chunks(text.words)
        self._text_id = self._text_id % 65535 + 1
        for number, part in enumerate(parts):
            text_id = self._text_id if len(parts) > 1 else 0
            self._codec.statustext_send(severity, part, text_id, number, force_mavlink1=self._version_1)


class Companion(Link):
    def __init__(
        self, port: Port, system: int | None = None, is_well: Callable[[], bool] = lambda: True
    ) -> None:
        """The heartbeat stops while `is_well` is false, which is how MAVLink tells of a fault."""
        super().__init__("autopilot")
        self.telemetry = Telemetry(system)
        self.texts = PilotTexts()
        self._port, self._is_well = port, is_well
        self._whom = f"system {system}" if system else "an autopilot"

    def _serve(self) -> None:
        with open_line(self._port) as line:
            vehicle, parser, errors_before = self.telemetry.vehicle, Parser(), self.errors
            opened_s, beat_s, garbled_s = time.monotonic(), -inf, -inf
            requests, sender, partner = Requests(opened_s), None, None
            while not self._stopping.wait(_GATHER_S):
                messages, now_s = parser.feed(line.read(WAKE_S)), time.monotonic()
                if errors_before + parser.errors > self.errors:
                    self.errors, garbled_s = errors_before + parser.errors, now_s
                for message in messages:
                    self.telemetry.hear(message, now_s)
                    if vehicle.carries(message):
                        requests.hear(message, vehicle.sent(message), now_s)
                if now_s - max(vehicle.heartbeat_s, opened_s) > HEARTBEAT_LOST_S:
                    raise LinkError(self._silence(noisy=now_s - garbled_s < HEARTBEAT_LOST_S / 2))
                if vehicle.rivals:
                    self._report(f"several vehicles are heard: set system to one of {vehicle.rivals}")
                # Until its heartbeat has come over this connection, the id to speak under is not known.
                if vehicle.autopilot is None or vehicle.heartbeat_s < opened_s:
                    continue
                current = vehicle.autopilot, vehicle.speaks_version_1, self.telemetry.clock.reboots
                if sender is None or current != partner:
                    requests, partner = Requests(now_s, vehicle.firmware), current
                    sender = _Sender(line, *current[:2])
                if now_s - beat_s >= HEARTBEAT_S and self._is_well():
                    sender.heartbeat()
                    beat_s = now_s
                self._speak(sender, requests, now_s)

    def _speak(self, sender: _Sender, requests: Requests, now_s: float) -> None:
        for message_id, interval_us in requests.due(now_s).items():
            sender.request(message_id, interval_us)
        if text := self.texts.due(now_s):
            sender.tell(text)
        if requests.are_ignored(now_s):
            self._report("the autopilot does not heed requests for position and time: check the wire to it")
        elif requests.are_answered():
            self._report(None)

    def _silence(self, *, noisy: bool) -> str:
        if noisy:
            return f"only noise on {self._port.path}: check the baud rate and the wiring"
        return f"no heartbeat from {self._whom} on {self._port.path}"
