"""Whole stations: voltage levels one below the other, joined through their transformers."""

from collections.abc import Callable

from gridvigil_export.tasks.drawings.bays import Bays
from gridvigil_export.tasks.drawings.branches import Branches
from gridvigil_export.tasks.drawings.plan import Cursor, Plan

UP, DOWN = -1j, 1j
_CELL_ENDS = {
    "load": 6, "": 3, "generator": 3, "transformer_2w": 4, "transformer_3w": 3, "capacitor": 1.5,
    "reactor": 0.6, "compensator": 1.2, "phase_shifter": 1.2, "earth": 0.3,
}  # fmt: skip


def lay_station(plan: Plan) -> None:
    random = plan.style.random
    count, width = random.choice([1, 2, 2, 2]), random.uniform(22, 38)
    feeding: list[Cursor] = []
    for rank in range(count):
        since = len(plan.items)
        floor = plan.extent()[1].imag if since else 0
        level = _Level(plan, width, len(feeding), random.randint(1, 3) if rank < count - 1 else 0)
        level.lay()
        down = 1j * (floor + 1.2 + 0.9 * len(feeding) - plan.extent(since)[0].imag)
        plan.shift(since, down)
        for end in (*level.fed, *level.feeding):
            end.at += down
        _link(feeding, level.fed, floor)
        feeding = level.feeding


def _link(uppers: list[Cursor], lowers: list[Cursor], floor: float) -> None:
    lowers = sorted(lowers, key=lambda end: end.at.real)
    for rank, (upper, lower) in enumerate(zip(uppers, lowers, strict=True)):
        others = [end.at.real for end in lowers if end is not lower]
        if min((abs(upper.at.real - x) for x in others), default=1) < 0.6:
            continue  # it would lie on top of another link
        y = floor + 0.8 + 0.9 * rank
        upper.plan.join(upper.net, lower.net)
        upper.to(complex(upper.at.real, y)).to(complex(lower.at.real, y))
        lower.to(upper.at)


class _Level:
    def __init__(self, plan: Plan, width: float, incomers: int, transformers: int) -> None:
        self._plan, self._style, self._random = plan, plan.style, plan.style.random
        self._width, self._incomers, self._transformers = width, incomers, transformers
        is_modelled = self._style.family == "simulator" and self._style.chance(0.85)
        self._bays, self._tone = Branches(plan) if is_modelled else Bays(plan), self._style.tone()
        self.fed: list[Cursor] = []
        self.feeding: list[Cursor] = []
        self._free = {UP: 0.6, DOWN: 0.6}
        self._roots: list[float] = []
        self._bus_start = 0.0
        self._hop_room = self._style.hop_radius * (self._style.crossings == "hops")
        if is_modelled:
            self._bus_ys = [0.0]
        elif self._style.is_draughted:
            self._bus_ys = self._random.choice([[0.0]] * 6 + [[0.0, self._random.uniform(0.7, 1.8)]] * 3)
        else:
            self._bus_ys = [1.25 * rank for rank in range(self._random.choice([1, 2, 2, 3]))]
        self._nets = [plan.new_net() for _ in self._bus_ys]
        # Dots at some cells only would join two buses that the other cells can part.
        self._dotted_share = self._random.choice([0, 0, 0.3 * (len(self._nets) == 1), 1])

    def lay(self) -> None:
        if self._style.is_draughted and not self._incomers + self._transformers and self._style.chance(0.25):
            self._breaker_and_a_half()
            return
        both_sides = self._style.chance(0.7)
        while self._incomers or self._transformers or max(self._free.values()) < self._width:
            pressing = max(self._free.values()) > 0.7 * self._width or self._style.chance(0.3)
            if self._incomers and pressing:
                self._incomers -= 1
                self._bay(UP, lambda cursor: self.fed.append(self._incomer(cursor)))
            elif self._transformers and pressing:
                self._transformers -= 1
                self._bay(DOWN, lambda cursor: self.feeding.append(self._transformer(cursor)))
            elif (
                self._style.chance(0.3 if isinstance(self._bays, Branches) else 0.13)
                and max(self._free.values()) > self._bus_start + 4
            ):
                self._section()
            else:
                side = min(self._free, key=lambda each: self._free[each]) if both_sides else DOWN
                self._bay(side, self._bays.any_bay() if self._style.is_draughted else self._cell)
        self._close_buses(max(self._free.values()))

    def _bay(self, heading: complex, build: Callable[[Cursor], None]) -> None:
        """Built at x = 0, then moved along the bus until it has room."""
        since, ends = len(self._plan.items), len(self.fed) + len(self.feeding)
        build(self._selectors(heading))
        low, high = self._plan.extent(since)
        x = self._free[heading] - low.real
        for root in sorted(self._roots):
            if -0.8 < x - root < 0.8:
                opposite = x <= root and len(self._nets) == 1 and self._style.chance(0.6)
                x = root if opposite else root + 0.8
        self._plan.shift(since, x)
        if len(self.fed) + len(self.feeding) > ends:
            (self.fed if heading == UP else self.feeding)[-1].at += x
        self._roots.append(x)
        self._free[heading] = x + high.real + self._random.uniform(0.6, 1.2) + self._style.slack / 2
        if len(self._nets) > 1:
            self._free[-heading] = max(self._free[-heading], x + 1.2 + 1.8 * self._style.is_draughted)

    def _on_bus(self, rank: int, x: float, heading: complex) -> Cursor:
        return Cursor(self._plan, complex(x, self._bus_ys[rank]), heading, self._nets[rank], self._tone)

    def _selectors(self, heading: complex) -> Cursor:
        """A disconnector to each bus. Gives the wire behind them."""
        ranks = list(range(len(self._nets)))[:: 1 if heading == DOWN else -1]
        if not self._style.is_draughted:
            return self._stacked_selectors(ranks, heading)
        near = self._on_bus(ranks[-1], 0, heading).dot()
        if len(ranks) == 1:
            return self._bays.isolator(near.go(0.3))
        self._bays.switch(near.go(0.2 + self._hop_room), "disconnector").go(0.5)
        far = (
            self._on_bus(ranks[0], self._random.uniform(0.9, 2), heading)
            .dot()
            .go(self._bus_ys[1] + 0.2 + self._hop_room)
        )
        self._bays.switch(far, "disconnector")
        y = max(near.at.imag, far.at.imag + 0.4) if heading == DOWN else min(near.at.imag, far.at.imag - 0.4)
        far.to(complex(far.at.real, y)).to(1j * y)
        self._plan.join(far.net, near.net)
        return near.to(1j * y).dot().go(0.3)

    def _stacked_selectors(self, ranks: list[int], heading: complex) -> Cursor:
        """Each sits where the cell's wire crosses its bus."""
        if self._style.chance(self._dotted_share):  # no disconnector: dots join the cell to the buses
            for rank in ranks[:-1]:
                self._plan.join(self._on_bus(rank, 0, heading).dot().go(1.25).net, self._nets[ranks[-1]])
            return self._on_bus(ranks[-1], 0, heading).dot().go(0.6)
        ends = []
        for rank in ranks:
            ends.append(self._on_bus(rank, 0, heading))
            ends[-1].at -= heading * 0.21
            self._plan.join(ends[-1].device("disconnector").net, ends[0].net)
        for end in ends[:-1]:
            end.go(1.25 - 0.42)
        return ends[-1].go(0.6)

    def _cell(self, cursor: Cursor) -> None:
        """A feeder as powsybl draws it."""
        if self._style.chance(0.45):
            cursor.slack().dot()
        if self._style.chance(0.9):
            cursor.slack(1).device("load_switch" if self._style.chance(0.08) else "breaker").slack(1)
        if self._style.chance(0.2):
            cursor.device("disconnector").slack(1)
        if self._style.chance(0.1):
            branch = cursor.dot().facing(1).go(1).device("earthing_switch").go(0.6)
            branch.facing(cursor.heading).go(0.3).device("earth")
        cursor.dashed = self._style.chance(0.15)
        cursor.go(self._random.uniform(0, 2))
        label = self._random.choices(list(_CELL_ENDS), list(_CELL_ENDS.values()))[0]
        if label == "transformer_3w":
            cursor.slack(1).device(label)
            assert cursor.third
            for end, side in ((cursor, -1), (cursor.third, 1)):
                outwards = cursor.third.heading * side
                self._flows(end.facing(outwards).go(0.85).facing(cursor.heading)).caption(
                    self._style.words(1)
                )
            return
        self._flows(cursor)
        (cursor.device(label) if label else cursor).caption(self._style.words(1))

    def _flows(self, cursor: Cursor) -> Cursor:
        for _ in range(2 * self._style.chance(0.6)):
            cursor.go(0.6).device("flow", backwards=self._style.chance(0.5))
        return cursor.go(0.8)

    def _incomer(self, cursor: Cursor) -> Cursor:
        if self._style.is_draughted:
            return self._bays.switchgear(cursor)
        return self._flows(cursor.slack().device("breaker"))

    def _transformer(self, cursor: Cursor) -> Cursor:
        if self._style.is_draughted:
            return self._bays.transformer(cursor)
        return self._incomer(cursor).device("transformer_2w").go(0.5)

    def _section(self) -> None:
        """The buses end, and go on behind a tie: in line with them, or in a loop below."""
        x, ends = max(self._free.values()), []
        if len(self._nets) == 1 and self._style.is_draughted and self._style.chance(0.5):
            left = self._bays.isolator(self._on_bus(0, x, DOWN).dot().go(0.3)).go(1)
            tie = self._bays.switch(left.facing(1).go(0.6), "breaker").go(1)
            self._close_buses(x + 0.5)
            right = self._bays.isolator(self._on_bus(0, tie.at.real, DOWN).dot().go(0.3))
            self._plan.join(right.to(tie.at).net, tie.net)
            self._bus_start, x = tie.at.real - 0.5, tie.at.real + 0.4
        else:
            labels = self._random.choice(self._bays.TIES)
            is_thick = not self._style.is_draughted or self._style.chance(0.3)
            for rank in range(len(self._nets)):
                ends.append(self._on_bus(rank, x, 1))
                for label in labels:
                    ends[-1].to(ends[-1].at + 0.6, bus=is_thick).device(label)
            self._close_buses(x)
            self._bus_start = x = max(end.at.real for end in ends) + 0.6
            self._nets = [end.to(complex(x, end.at.imag), bus=True).net for end in ends]
        self._free = dict.fromkeys(self._free, x + 0.8)

    def _close_buses(self, x: float) -> None:
        for rank in range(len(self._nets)):
            self._on_bus(rank, self._bus_start, 1).to(complex(x, self._bus_ys[rank]), bus=True)
        self._nets = [self._plan.new_net() for _ in self._nets]

    def _breaker_and_a_half(self) -> None:
        self._bays.has_trucks = False
        ends, x = [], 1.0
        while x < self._width:
            since, cursor = len(self._plan.items), self._on_bus(0, 0, DOWN).dot().go(0.3)
            for rank in range(2):
                self._bays.switchgear(self._bays.isolator(cursor))
                if rank == 0:
                    self._tap(cursor.go(2.6).dot(), since)
            low, high = self._plan.extent(since)
            self._plan.shift(since, x - low.real)
            cursor.at += x - low.real
            ends.append(cursor)
            x += high.real - low.real + 1.2
        self._bus_ys = [0, self._plan.extent()[1].imag + 0.8]
        self._nets = [self._nets[0], ends[0].net]
        for end in ends:
            self._plan.join(end.to(complex(end.at.real, self._bus_ys[1])).dot().net, ends[0].net)
        self._close_buses(x)

    def _tap(self, cursor: Cursor, since: int) -> None:
        """A line that leaves between two breakers, upwards across the bus."""
        x = self._plan.extent(since)[0].real - 0.8
        line = cursor.facing(-1).to(complex(x, cursor.at.imag)).facing(UP).to(complex(x, -1.5))
        line.device("load").caption(self._style.words(1))
        if self._style.chance(0.6):
            cursor.facing(1).slack(0.9).device("earthing_switch").slack().device("earth")
        cursor.go(0.4)
