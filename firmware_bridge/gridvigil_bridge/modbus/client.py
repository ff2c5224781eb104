"""The master of a Modbus RTU bus: it reads contacts and drives lamps."""

import time
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from math import inf

from pymodbus.pdu import ModbusPdu
from pymodbus.pdu.data_message import PDUreadCoils, PDUreadDiscreteInputs, PDUwriteSingleCoil

from gridvigil_bridge.line import Line, LinkError, open_line
from gridvigil_bridge.link import Link
from gridvigil_bridge.modbus import rtu
from gridvigil_bridge.port import Port

POLL_S = 0.25
STALE_S = 4.0
REWRITE_S = 5.0
"""A module that has lost power comes back with its coils off."""
MISSES = 3
_MAX_HEARD_BYTES = 3 * rtu.MAX_FRAME_BYTES
_REFUSALS = {1: "it has no such function", 2: "it has no such address", 3: "bad value", 4: "it has failed"}


@dataclass(frozen=True, slots=True)
class Bit:
    unit: int
    address: int
    """As on the wire, from 0."""
    is_coil: bool = False
    """Otherwise a discrete input."""


class UnitError(Exception):
    """One unit did not do as asked. The others on its bus may be well."""


@dataclass
class _Unit:
    number: int
    inputs: list[Bit]
    misses: int = 0
    problem: str = ""
    tried_s: float = -inf
    written: dict[Bit, tuple[bool, float]] = field(default_factory=dict)


class IoClient(Link):
    def __init__(
        self,
        name: str,
        port: Port,
        inputs: Collection[Bit],
        coils: Mapping[Bit, Callable[[], bool | None]],
        timeout_s: float = 0.5,
    ) -> None:
        """Each coil follows its function, which is asked once more on stopping. None leaves it alone."""
        super().__init__(name)
        self._port, self._inputs, self._coils, self._timeout_s = port, inputs, coils, timeout_s
        self._readings: dict[Bit, tuple[bool, float]] = {}
        self._echoes: bool | None = None
        """Whether the adapter hears what it sends, as some for RS-485 do. None until that is known."""

    def value(self, bit: Bit) -> bool | None:
        """None unless it has just been read."""
        value, read_s = self._readings.get(bit, (False, -inf))
        return value if time.monotonic() - read_s <= STALE_S else None

    def _serve(self) -> None:
        numbers = sorted({bit.unit for bit in [*self._inputs, *self._coils]})
        units = [_Unit(number, [bit for bit in self._inputs if bit.unit == number]) for number in numbers]
        try:
            with open_line(self._port) as line:
                stopping = False
                while not stopping:
                    stopping = self._stopping.wait(POLL_S)
                    self._poll(line, units)
        finally:
            self._readings.clear()
            self._echoes = None  # the next adapter may be another

    def _poll(self, line: Line, units: list[_Unit]) -> None:
        # Each dead unit costs a timeout, so they take turns and the live ones stay fresh.
        dead = sorted((unit for unit in units if unit.misses >= MISSES), key=lambda unit: unit.tried_s)
        for unit in [unit for unit in units if unit.misses < MISSES] + dead[:1]:
            unit.tried_s = time.monotonic()
            try:
                self._read(line, unit)
                self._write(line, unit)
                unit.misses = 0
            except UnitError as error:
                self.errors += 1
                unit.misses, unit.problem = unit.misses + 1, f"unit {unit.number} {error}"
                unit.written.clear()
        problems = [unit.problem for unit in units if unit.misses >= MISSES]
        if len(problems) == len(units):
            raise LinkError("; ".join(problems))
        if problems or not any(unit.misses for unit in units):
            self._report("; ".join(problems) or None)

    def _read(self, line: Line, unit: _Unit) -> None:
        # One request a table: replies name no address, so a late one could pass for another's.
        for kind, is_coil in ((PDUreadDiscreteInputs, False), (PDUreadCoils, True)):
            if bits := [bit for bit in unit.inputs if bit.is_coil == is_coil]:
                first, count = _span(bit.address for bit in bits)
                asked_s = time.monotonic()
                frame = self._ask(line, kind(True, unit.number, address=first, count=count))
                reply = kind(False, unit.number)
                if reply.from_bytes(frame) or len(reply.bits) != (count + 7) // 8 * 8:
                    raise UnitError("answers with the wrong number of bits")
                self._readings |= {bit: (reply.bits[bit.address - first], asked_s) for bit in bits}

    def _write(self, line: Line, unit: _Unit) -> None:
        for coil, wish in self._coils.items():
            if coil.unit != unit.number or (wanted := wish()) is None:
                continue
            value, written_s = unit.written.get(coil, (None, -inf))
            if value != wanted or time.monotonic() - written_s >= REWRITE_S:
                if self._echoes is None:
                    self._learn_echo(line, coil)
                request = PDUwriteSingleCoil(True, unit.number, address=coil.address, bits=[wanted])
                if self._ask(line, request) != request.to_bytes():
                    raise UnitError(f"did not set coil {coil.address}")
                unit.written[coil] = wanted, time.monotonic()

    def _learn_echo(self, line: Line, coil: Bit) -> None:
        """A write's answer is a copy of it, so only a read can show whether the adapter hears itself."""
        try:
            self._ask(line, PDUreadCoils(True, coil.unit, address=coil.address, count=1))
        except UnitError:
            if self._echoes is None:  # a module need not let its coils be read
                raise

    def _ask(self, line: Line, request: ModbusPdu) -> bytes:
        line.read(0)  # what is left of earlier replies
        rtu.send(line, request)
        sent, is_write = rtu.encode(request), isinstance(request, PDUwriteSingleCoil)
        heard = b""
        give_up_s = time.monotonic() + self._timeout_s + line.port.transfer_s(16 + request.count / 8)
        while (left_s := give_up_s - time.monotonic()) > 0:
            heard = (heard + line.read(left_s))[-_MAX_HEARD_BYTES:]
            if sent in heard and not is_write:
                self._echoes = True
            for frame in rtu.Frames(request.dev_id, requests=False).feed(self._after_echo(heard, sent)):
                if frame[1] & 0x7F != request.function_code:
                    continue
                self._echoes = bool(self._echoes)
                if frame[1] & 0x80:
                    raise UnitError(f"refuses: {_REFUSALS.get(frame[2], f'exception {frame[2]}')}")
                return frame
            time.sleep(rtu.GATHER_S)
        if heard.replace(sent, b"", 1):
            raise UnitError("is drowned in noise: check baud, parity and wiring")
        self._echoes = bool(self._echoes)
        raise UnitError("does not answer")

    def _after_echo(self, heard: bytes, sent: bytes) -> bytes:
        return heard.replace(sent, b"", 1) if self._echoes else heard


def _span(addresses: Iterable[int]) -> tuple[int, int]:
    ordered = sorted(addresses)
    return ordered[0], ordered[-1] - ordered[0] + 1
