"""One camera as the page watches it. It is open only while somebody looks, and publishes nothing."""

import threading
import time
from dataclasses import dataclass

from gridvigil.adapters.cameras import Capture, Frames, open_camera
from gridvigil.core.model import Model
from gridvigil.core.site import Camera, Region, Site
from gridvigil.switches.confirmations import Enrolment
from gridvigil.switches.enrolment.view import View
from gridvigil.switches.state.camera_watch import FAULT_REASONS
from gridvigil.switches.state.debounce import STALE_S
from gridvigil.switches.state.switch_state import SwitchReport, SwitchState
from gridvigil.vision.frame import Frame

IDLE_S = 8.0
WAIT_S = 2.5


@dataclass(frozen=True)
class PreviewFrame:
    frame: Frame | None
    problem: str | None
    reports: dict[str, SwitchReport]


def regions_of(camera: Camera) -> dict[str, tuple[Region, ...]]:
    return {switch.name: switch.regions for switch in camera.switches if switch.regions}


class Preview:
    def __init__(self, site: Site, camera: Camera) -> None:
        self._site, self._camera = site, camera
        self.tour = site.tour_of(camera.name)
        self._lock = threading.Lock()
        self._feed: Frames | None = None
        self._capture: Capture | None = None
        self._idle: threading.Timer | None = None

    def shows(self, site: Site, camera: Camera) -> bool:
        """Whether `camera` is the same source, so that the connection can stay."""
        same = self._camera.model_copy(update={"switches": camera.switches}) == camera
        return same and self.tour == site.tour_of(camera.name)

    def close(self) -> None:
        with self._lock:
            if self._feed:
                self._feed.close()
            self._feed = self._capture = None

    def capture(self) -> tuple[Capture | None, str | None]:
        """A fresh frame, or why there is none."""
        with self._lock:
            self._feed = self._feed or self._open()
            self._capture = self._feed.take(WAIT_S) or self._capture
            if self._idle:
                self._idle.cancel()
            self._idle = threading.Timer(IDLE_S, self.close)
            self._idle.daemon = True
            self._idle.start()
            if self._capture and time.monotonic() - self._capture.taken_s <= STALE_S:
                return self._capture, None
            return None, self._feed.problem or "the picture has stopped"

    def _open(self) -> Frames:
        if self.tour is None:
            return open_camera(self._camera)
        from gridvigil.daemon.links.held_preset import HeldPreset

        return HeldPreset(self._site, self.tour, self._camera.name)


class Trial:
    """The daemon's judgement of one camera, tried out on the saved settings and enrolment."""

    def __init__(self, model: Model, camera: Camera, enrolment: Enrolment) -> None:
        self.camera, self.enrolment = camera, enrolment
        self.view = View(model, regions_of(camera), enrolment)
        self._states = {switch.name: SwitchState(switch) for switch in camera.switches}
        self._lock = threading.Lock()

    def look(self, capture: Capture | None, problem: str | None) -> PreviewFrame:
        observation = self.view(capture.frame) if capture else None
        if observation and observation.fault:
            problem = FAULT_REASONS[observation.fault]
        with self._lock:
            for name, state in self._states.items():
                if name not in regions_of(self.camera):
                    state.lose_sight("no regions yet")
                elif capture and observation and not problem:
                    state.observe(observation.switches[name], capture.taken_s)
                else:
                    state.lose_sight(problem or "no picture")
            reports = {name: state.report(time.monotonic()) for name, state in self._states.items()}
        return PreviewFrame(capture.frame if capture else None, problem, reports)
