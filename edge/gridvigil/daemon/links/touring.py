"""Keeps one camera on its tour, and hands each frame to the worker of the preset that it shows."""

import queue
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, suppress

from gridvigil.adapters.cameras import Capture
from gridvigil.core.alarm_kinds import Condition
from gridvigil.core.link_settings import Tour
from gridvigil.core.site import Site
from gridvigil.daemon.links.steering import Steering, claim_head
from gridvigil.switches.state.debounce import STALE_S
from gridvigil_bridge.link import Link

LENT = "gridvigil setup has the camera: close its page"


class PresetFrames:
    """What a camera's worker takes its frames from, in place of the camera."""

    def __init__(self) -> None:
        self.problem: str | None = "connecting"
        self._waiting = queue.Queue[Capture](maxsize=2)

    def offer(self, capture: Capture) -> None:
        with suppress(queue.Full):
            self._waiting.put_nowait(capture)

    def take(self, timeout_s: float, *, urgent: bool = False) -> Capture | None:
        with suppress(queue.Empty):
            return self._waiting.get(timeout=timeout_s)
        return None

    def close(self) -> None:
        """The camera is the tour's to close."""


class Touring(Link):
    def __init__(self, site: Site, tour: Tour, wanted: Callable[[], Collection[str]]) -> None:
        """`wanted` names the presets at which a command waits for its answer."""
        super().__init__(tour.name)
        self.frames = {name: PresetFrames() for name in tour.presets}
        self.steering: Steering | None = None
        self._site, self._tour, self._wanted = site, tour, wanted
        self._is_lent = False

    def conditions(self, now_s: float) -> Iterator[Condition]:
        """None while the camera or its line is down: those have alarms of their own."""
        steering = self.steering
        if steering and not self.problem and steering.seen_s and now_s - steering.seen_s <= STALE_S:
            yield from steering.itinerary.conditions(now_s, LENT if self._is_lent else None)

    def _serve(self) -> None:
        steering = self.steering = Steering(self._site, self._tour)
        with closing(steering.feed):
            while not self._stopping.is_set():
                self._steer(steering)
                if shown := steering.look():
                    self.frames[shown[0]].offer(shown[1])
                for frames in self.frames.values():
                    frames.problem = steering.feed.problem

    def _steer(self, steering: Steering) -> None:
        with claim_head(self._site, self._tour) as is_ours:
            self._is_lent = not is_ours
            if is_ours:
                steering.steer(self._wanted())
                self._report(steering.head_problem)
            else:
                steering.itinerary.abandon()
