"""A Modbus RTU module with discrete inputs for contacts and coils for lamps."""

from pathlib import Path

from pymodbus import ExcCodes
from pymodbus.pdu import ModbusPdu, PDUexception
from pymodbus.pdu.data_message import PDUreadCoils, PDUreadDiscreteInputs, PDUwriteSingleCoil

from gridvigil_bridge.modbus import rtu
from gridvigil_bridge.simulators.device import SimulatedDevice

_FUNCTIONS = {kind.function_code: kind for kind in (PDUreadCoils, PDUreadDiscreteInputs, PDUwriteSingleCoil)}


class SimulatedIoModule(SimulatedDevice):
    def __init__(self, path: Path, unit: int = 1, channels: int = 16) -> None:
        super().__init__(path)
        self.inputs = [False] * channels
        self.coils = [False] * channels
        self.halves_replies = False
        self.echoes = False
        """The adapter hears what it sends itself, as some for RS-485 do."""
        self.powered = True
        self._frames = rtu.Frames(unit, requests=True)

    def _step(self, heard: bytes, now_s: float) -> None:
        if (self.noisy or self.echoes) and heard:
            self.write(heard)
        for frame in self._frames.feed(heard if self.powered else b""):
            reply = rtu.encode(self._answer(frame))
            self.write(reply[: len(reply) // 2] if self.halves_replies else reply)

    def _answer(self, frame: bytes) -> ModbusPdu:
        unit, function = frame[:2]
        if function not in _FUNCTIONS:
            return PDUexception(unit, function, ExcCodes.ILLEGAL_FUNCTION)
        kind = _FUNCTIONS[function]
        request = kind(True, unit)
        if request.from_bytes(frame):
            return request.respondExp(ExcCodes.ILLEGAL_VALUE)
        table = self.inputs if kind is PDUreadDiscreteInputs else self.coils
        if request.address + request.count > len(table):
            return request.respondExp(ExcCodes.ILLEGAL_ADDRESS)
        if kind is PDUwriteSingleCoil:
            table[request.address] = request.bits[0]
        return kind(False, unit, address=request.address, bits=table[request.address :][: request.count])
