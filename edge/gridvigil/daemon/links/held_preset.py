"""Holds a touring camera at one preset for the setup page. A running daemon leaves it alone meanwhile."""

import time
from contextlib import ExitStack

from gridvigil.adapters.cameras import Capture
from gridvigil.core.link_settings import Tour
from gridvigil.core.site import Site
from gridvigil.daemon.links.steering import LOOK_WAIT_S, Steering, claim_head
from gridvigil_bridge.line import LinkError


class HeldPreset:
    """It gives no frame until the head has been seen to move there: another bay could be enrolled for it."""

    def __init__(self, site: Site, tour: Tour, camera: str) -> None:
        self.problem: str | None = None
        self._site, self._tour, self._camera = site, tour, camera
        self._steering = Steering(site, tour)
        self._claim: ExitStack | None = None

    def take(self, timeout_s: float, *, urgent: bool = False) -> Capture | None:
        give_up_s, steering = time.monotonic() + timeout_s, self._steering
        while time.monotonic() < give_up_s:
            try:
                self._steer()
            except LinkError as error:
                steering.itinerary.abandon()  # any move that shows now is somebody else's
                self.problem = str(error)
                time.sleep(LOOK_WAIT_S)
                continue
            shown = steering.look(by_eye=True)
            if shown and shown[0] == self._camera:
                self.problem = None
                return shown[1]
            trouble = steering.itinerary.troubles.get(self._camera, "turning to its preset")
            self.problem = steering.feed.problem or trouble
        return None

    def close(self) -> None:
        self._steering.feed.close()
        if self._claim:
            self._claim.close()

    def _steer(self) -> None:
        if self._claim is None:
            with ExitStack() as attempt:
                if not attempt.enter_context(claim_head(self._site, self._tour)):
                    raise LinkError("another program is turning this camera")
                self._claim = attempt.pop_all()
        self._steering.steer({self._camera})
        if self._steering.head_problem:
            raise LinkError(self._steering.head_problem)
