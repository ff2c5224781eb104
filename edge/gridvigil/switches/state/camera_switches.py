"""The one step from what a frame shows to the state of its camera's switches."""

from collections.abc import Iterable
from typing import Self

from gridvigil.core.site import Switch
from gridvigil.switches.observations import Observation
from gridvigil.switches.state.camera_watch import FAULT_REASONS
from gridvigil.switches.state.debounce import STALE_S
from gridvigil.switches.state.switch_state import SwitchReport
from gridvigil.switches.state.switch_watch import SwitchMemory, SwitchWatch


class CameraSwitches:
    """The daemon, the setup page, `doctor` and the benchmarks all judge frames through this."""

    def __init__(self, watches: Iterable[SwitchWatch]) -> None:
        self.watches = {watch.settings.name: watch for watch in watches}

    @classmethod
    def of(cls, switches: Iterable[Switch], stale_s: float = STALE_S) -> Self:
        """With no past and no orders."""
        return cls(SwitchWatch(switch, SwitchMemory(), stale_s) for switch in switches)

    def step(self, observation: Observation, taken_s: float) -> None:
        for name, watch in self.watches.items():
            if not watch.settings.regions:
                watch.lose_sight("no regions yet", taken_s)
            elif observation.fault:
                watch.lose_sight(FAULT_REASONS[observation.fault], taken_s)
            elif seen := observation.switches.get(name):
                watch.observe(seen, taken_s)

    def lose_sight(self, reason: str, now_s: float, *, remember_s: float = 0.0) -> None:
        for watch in self.watches.values():
            watch.lose_sight(reason, now_s, remember_s=remember_s)

    def reports(self, now_s: float) -> dict[str, SwitchReport]:
        return {name: watch.report(now_s) for name, watch in self.watches.items()}
