"""Keeps one damaged H.265 frame from passing for a switch between its ends.

A slice that was cut before it was sent decodes without complaint, and its damage stays until the next
keyframe. It can look like a blade in mid-travel, or like poles that disagree, but not like an enrolled end.
"""

from dataclasses import replace

from gridvigil.adapters.cameras import Capture
from gridvigil.switches.observations import Observation, PoleObservation, SwitchObservation
from gridvigil.switches.state.switch_state import combine

UNPROVEN = "it seems to be between its ends, which the next keyframe must bear out"


class UnprovenTravel:
    def __init__(self) -> None:
        self._first_groups: dict[str, int | None] = {}
        """By switch: after which keyframe it was first seen between its ends. None once that is borne out."""

    def vetted(self, observation: Observation, capture: Capture) -> Observation:
        if capture.unchecked_group is None:
            return observation
        switches = {name: self._vetted(name, seen, capture) for name, seen in observation.switches.items()}
        return replace(observation, switches=switches)

    def _vetted(self, name: str, seen: SwitchObservation, capture: Capture) -> SwitchObservation:
        position, group = combine(seen.poles), capture.unchecked_group
        if position in ("open", "closed"):
            self._first_groups.pop(name, None)
        elif (
            position and capture.coding == "predicted" and self._first_groups.setdefault(name, group) == group
        ):
            poles = tuple(PoleObservation("unknown", 0.0, pole.box, UNPROVEN) for pole in seen.poles)
            return replace(seen, poles=poles)
        elif position:
            self._first_groups[name] = None
        return seen
