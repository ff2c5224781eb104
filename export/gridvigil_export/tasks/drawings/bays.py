"""What hangs from a busbar on a draughted sheet: feeders, transformer bays and metering."""

from collections.abc import Callable

import numpy as np

from gridvigil_export.tasks.drawings.plan import Cursor, Device, Plan

_ENDS = {"load": 12, "": 2, "generator": 1.2, "station": 1.5, "capacitor": 1.5}
_SHUNTS = {"earthing_switch": 7, "arrester": 4, "indicator": 1.8, "voltage_transformer": 1, "meter": 0.5}


class Bays:
    """Bays of one voltage level, which are all built alike."""

    TIES: tuple[tuple[str, ...], ...] = (("disconnector",), ("disconnector", "breaker", "disconnector"))
    """What may stand in line between two sections of the bus."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._style, self._random = plan, plan.style, plan.style.random
        self.has_trucks = self._style.chance(0.3)
        self._shunt_share = self._random.choice([0, 0.3, 0.6, 0.9])
        self._rings = self._random.choice([0, 0, 1, 1, 2])
        self._backwards = self._style.chance(0.5)
        self._is_terse = self._style.chance(0.2)
        """Some bays then lack their breaker, as in teaching and outline diagrams."""
        self._clear_from: dict[complex, float] = {}

    def switch(self, cursor: Cursor, label: str) -> Cursor:
        return cursor.slack(0.5).device(label, self._backwards).slack(0.3)

    def isolator(self, cursor: Cursor, outer: bool = False) -> Cursor:
        if self.has_trucks:
            return cursor.slack(0.45).device("draw_out_contact", backwards=outer)
        return self.switch(cursor, "disconnector")

    def switchgear(self, cursor: Cursor) -> Cursor:
        """From behind the bus's isolator to behind the line's."""
        self._clear_from = {}
        if not self.has_trucks:
            self.shunts(cursor, "earthing_switch")
        is_link = (self.has_trucks or self._is_terse) and self._style.chance(0.2)
        self.switch(cursor, "disconnector" if is_link else "breaker")
        if self.has_trucks:
            self.isolator(cursor, outer=True)
        for _ in range(self._rings):
            cursor.slack(0.4).device("current_transformer").go(0.2)
        if not self.has_trucks and self._style.chance(0.8):
            self.isolator(self.shunts(cursor, "earthing_switch"), outer=True)
        return self.shunts(cursor)

    def shunts(self, cursor: Cursor, label: str | None = None) -> Cursor:
        """Perhaps a branch to earth, on one side or on both."""
        if not self._style.chance(self._shunt_share):
            return cursor
        heading, side = cursor.heading, cursor.heading * self._random.choice([1j, -1j])
        sides = [side, -side] if label is None and self._style.chance(0.4) else [side]
        cursor.slack(0.7)
        taken = max(self._clear_from.get(each, -1e9) for each in sides)
        cursor.go(max(0, taken + 0.9 - (cursor.at / heading).real) + 0.25 * bool(self._rings)).dot()
        for each in sides:
            since, branch = len(self._plan.items), cursor.facing(each)
            if self._style.chance(0.4):
                branch = branch.go(self._random.uniform(1.45, 2.1)).facing(heading)
            else:
                branch.go(0.3)
            self._to_earth(branch, label or self._any(_SHUNTS))
            self._clear_from[each] = max((corner / heading).real for corner in self._plan.extent(since))
        return cursor.go(0.45)

    def feeder(self, cursor: Cursor) -> None:
        cursor.dashed = self._style.wire_width < 0.06 and self._style.chance(0.05)
        self.end(self.switchgear(cursor))

    def end(self, cursor: Cursor) -> None:
        if self._style.chance(0.2):
            cursor.slack().device("ornament").slack()
        label = self._any(_ENDS)
        if label == "capacitor" and self._style.chance(0.6):
            cursor.slack().device("reactor")
        self._clear(cursor).dashed |= self._style.chance(0.03)
        cursor.slack(0.9).go(self._random.choice([0, 0, 0, 2.5]))
        if label:
            cursor.device(label)
        if label == "capacitor" and self._style.chance(0.5):
            cursor.slack().device("earth")
        cursor.caption(self._style.words(1))

    def metering(self, cursor: Cursor) -> None:
        self._clear_from = {}
        self.shunts(cursor, "arrester")
        if self._style.chance(0.6):
            self.switch(cursor, "fuse")
        self._to_earth(self._clear(cursor), "voltage_transformer")

    def auxiliary(self, cursor: Cursor) -> None:
        """The station's own supply, or its battery charger."""
        self._clear_from = {}
        self.switch(cursor, self._random.choice(["fuse", "fuse", "breaker"]))
        if self._style.chance(0.45):
            self._neutral(cursor.slack().device("transformer_2w"))
            if self._style.chance(0.4):
                self.end(cursor.go(0.5))
            return
        cursor.slack().device("charging_transformer").slack().device("charger").slack(1.1).dot()
        meters = self._random.sample(["charging_voltmeter", "capacitance_meter", "meter"], 2)
        for side, label in zip((1j, -1j), meters, strict=True):
            cursor.facing(cursor.heading * side).go(1.1).device(label)
        self.end(cursor.go(0.6))

    def transformer(self, cursor: Cursor) -> Cursor:
        """Gives the wire of the next voltage level."""
        three = self._style.chance(0.5)
        self._clear(self.switchgear(cursor)).go(1.1).device("transformer_3w" if three else "transformer_2w")
        self._clear_from = {}
        self._neutral(cursor)
        cursor.tone = self._style.tone()
        if cursor.third:
            self.end(self.switch(cursor.third.go(1.6).facing(cursor.heading), "breaker"))
        return cursor.facing(cursor.heading).go(1.2)

    def _neutral(self, cursor: Cursor) -> None:
        """Perhaps brought out of the transformer that was just placed, and earthed close beside it."""
        transformer = self._plan.items[-1]
        assert isinstance(transformer, Device)
        if not transformer.glyph.neutral or self._style.chance(0.35):
            return
        star, clear = transformer.place(np.array(transformer.glyph.neutral)).tolist()
        side = complex(np.sign((clear - star).real))
        wire = Cursor(self._plan, star, side, self._plan.new_net(), cursor.tone).to(clear)
        transformer.nets.append(wire.net)
        if self._style.chance(0.3):
            if self._style.chance(0.6):
                wire.go(0.4).device("current_transformer")
            wire.go(0.7).device("earth")
            return
        for label in self._random.sample(
            ["earthing_switch", "arrester", "arrester"], self._random.randint(1, 3)
        ):
            self._to_earth(wire.go(self._random.uniform(0.85, 1.3)).facing(cursor.heading), label)

    def _to_earth(self, cursor: Cursor, label: str) -> None:
        if label == "indicator":
            cursor.slack(0.45).device("capacitor")
        if label == "arrester" and self._style.chance(0.22):
            label = self._random.choice(["resistor", "resistor", "reactor"])
        cursor.slack(0.6).device(label, backwards=label == "earthing_switch" and self._backwards)
        last = self._plan.items[-1]
        if isinstance(last, Device) and len(last.nets) > 1 and label != "meter":
            cursor.slack(self._random.choice([0.25, 0.5, 0.9])).device("earth")

    def _clear(self, cursor: Cursor) -> Cursor:
        taken = max(self._clear_from.values(), default=-1e9)
        return cursor.go(max(0, taken - 0.3 - (cursor.at / cursor.heading).real))

    def _any(self, shares: dict[str, float]) -> str:
        return self._random.choices(list(shares), list(shares.values()))[0]

    def any_bay(self) -> Callable[[Cursor], None]:
        return self._random.choices([self.feeder, self.metering, self.auxiliary], [6, 1.7, 1.6])[0]
