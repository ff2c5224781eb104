"""On a sheet that does not dot its junctions: which crossings join their two wires."""

import math
from collections import Counter
from collections.abc import Collection, Mapping

from gridvigil.drawing.groups import Groups
from gridvigil.drawing.lines import Segment
from gridvigil.drawing.meetings import End, Meeting
from gridvigil.drawing.terminals import SWITCHES

_ISOLATORS = {*SWITCHES, "draw_out_contact"}
_SHUNTS = {
    "earthing_switch", "arrester", "voltage_transformer", "capacitor", "resistor", "indicator",
    "meter", "capacitance_meter", "charging_voltmeter",
}  # fmt: skip
_UNFED = {*_SHUNTS, "load", "reactor"}
_SHUNT_ARM_PX = 110


def join_crossings(
    crossings: list[Meeting],
    segments: list[Segment],
    nets: Groups,
    members: dict[int, list[str]],
    label_at: Mapping[End, str],
    buses: Collection[int],
    sheet_has_hops: bool,
) -> None:
    """All of them if other wires hop; else those without which the circuit makes no sense."""
    bus_nets = {nets[number] for number in buses}

    def shunt_arm(own: int, other: int) -> float:
        """How far it is from the crossing to a device that leads to earth, straight along `own`."""
        ends = enumerate((segments[own].start, segments[own].stop))
        arms = [abs(at - segments[other].across) for end, at in ends if label_at.get((own, end)) in _SHUNTS]
        return min(arms, default=math.inf)

    def is_needed(own: int, other: int) -> bool:
        if sheet_has_hops or set(members[nets[own]]) <= _UNFED:
            return True
        if nets[other] not in bus_nets:
            return shunt_arm(own, other) < _SHUNT_ARM_PX
        # Two like switches with nothing between them are feeders on opposite sides of the bus.
        ends = [label_at[own, end] for end in (0, 1) if (own, end) in label_at]
        is_bare = len(ends) == len(members[nets[own]]) == 2 and crossed[own] == 1
        return is_bare and (set(ends) <= _ISOLATORS or ends[0] == ends[1])

    def doubt(pair: tuple[int, int]) -> tuple[bool, float]:
        return nets[pair[1]] in bus_nets, shunt_arm(*pair)

    # Frames and tables have no terminals.
    wired = [each[:2] for each in crossings if nets[each.level] in members and nets[each.upright] in members]
    crossed = Counter(number for pair in wired for number in pair)
    for own, other in sorted([*wired, *(pair[::-1] for pair in wired)], key=doubt):
        # A bus is never the one in need, so two buses never join by crossing.
        if nets[own] != nets[other] and nets[own] not in bus_nets and is_needed(own, other):
            members[nets[other]] += members[nets[own]]
            nets.join((other, own))
