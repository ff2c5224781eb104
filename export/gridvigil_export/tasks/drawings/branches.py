"""What hangs from a bus in a load-flow model: a breaker at most, then a line, a load or a machine."""

import cmath
from collections.abc import Callable

from gridvigil_export.tasks.drawings.bays import Bays
from gridvigil_export.tasks.drawings.plan import Cursor, Plan

_ENDS = {"load": 10, "generator": 3.5, "station": 1.5, "capacitor": 1.2, "reactor": 0.5}


class Branches(Bays):
    TIES = (("breaker",),)

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        self._switched_share = self._random.choice([0.5, 1, 1, 1])
        self._flows = self._random.choice([0, 0, 1, 3])

    def isolator(self, cursor: Cursor, outer: bool = False) -> Cursor:
        return cursor.go(self._style.bus_width / 2)

    def switchgear(self, cursor: Cursor) -> Cursor:
        self._clear_from = {}
        if self._style.chance(self._switched_share):
            cursor.go(self._random.uniform(0, 0.5) * self._style.slack).device("breaker")
        return self._flowing(cursor.slack())

    def feeder(self, cursor: Cursor) -> None:
        label = self._any(_ENDS)
        self.switchgear(cursor).slack(0.9).device(label)
        if label in ("capacitor", "reactor"):
            cursor.slack().device("earth")
        cursor.caption(self._style.words(1))

    def line(self, cursor: Cursor) -> None:
        """To a short bus of its own, straight or at a slant."""
        heading = self.switchgear(cursor).heading
        if self._style.chance(0.6):
            cursor.heading *= cmath.rect(1, self._random.uniform(-1.1, 1.1))
            cursor.go(self._random.uniform(0.7, 2))
            if self._style.chance(0.35):
                cursor.device(self._random.choice(["breaker", "breaker", "transformer_2w"]))
            cursor.go(self._random.uniform(0.7, 2)).heading = heading
        self.switchgear(cursor.slack(1)).go(0.3).dot()
        half = 1j * heading * self._random.uniform(0.9, 2)
        end = cursor.facing(heading)
        end.at -= half
        end.to(cursor.at + half, bus=True)
        if self._style.chance(0.6):
            self.feeder(self.isolator(cursor.go(0.3)))

    def transformer(self, cursor: Cursor) -> Cursor:
        if self._style.chance(0.3):
            return super().transformer(cursor)
        return self.switchgear(cursor).slack(1).device("transformer_2w").go(0.8)

    def any_bay(self) -> Callable[[Cursor], None]:
        return self._random.choices([self.feeder, self.line, self.auxiliary], [6, 3, 0.3])[0]

    def _flowing(self, cursor: Cursor) -> Cursor:
        for _ in range(self._random.randint(0, self._flows)):
            cursor.device("flow", backwards=self._style.chance(0.5)).slack()
        return cursor
