"""One camera as the page watches it. It is open only while somebody looks, and publishes nothing."""

import threading
import time
from dataclasses import dataclass

from gridvigil.adapters.cameras import Capture, Feed, Frames, open_camera, regions_of
from gridvigil.adapters.cameras.feed import FROZEN
from gridvigil.core.model import Model
from gridvigil.core.site import Camera, Site
from gridvigil.switches.confirmations import Enrolment
from gridvigil.switches.enrolment.view import View
from gridvigil.switches.state.camera_switches import CameraSwitches
from gridvigil.switches.state.camera_watch import FAULT_REASONS
from gridvigil.switches.state.switch_state import SwitchReport
from gridvigil.vision.frame import Frame

IDLE_S = 8.0
WAIT_S = 2.2
PROOF_WAIT_S = 12.0
UNPROVEN = "it has shown no new picture with sensor noise since you asked, so it may be frozen"


@dataclass(frozen=True)
class PreviewFrame:
    frame: Frame | None
    problem: str | None
    reports: dict[str, SwitchReport]


class Preview:
    def __init__(self, site: Site, camera: Camera) -> None:
        self._site, self._camera = site, camera
        self.tour = site.tour_of(camera.name)
        self._lock = threading.Lock()
        self._feed: Frames | None = None
        self._capture: Capture | None = None
        self._idle: threading.Timer | None = None

    def follows(self, site: Site, camera: Camera) -> bool:
        """Take up the camera's switches, if it is the same source, so that the connection can stay."""
        is_same = self._camera.model_copy(update={"switches": camera.switches}) == camera
        if not is_same or self.tour != site.tour_of(camera.name):
            return False
        self._camera = camera
        if isinstance(feed := self._feed, Feed):
            feed.freezing.follow(regions_of(camera))
        return True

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
            is_fresh = self._capture and time.monotonic() - self._capture.taken_s <= self._camera.stale_s
            if is_fresh and self._feed.problem != FROZEN:
                return self._capture, None
            return None, self._feed.problem or "the picture has stopped"

    def capture_anew(self) -> tuple[Capture | None, str | None]:
        """One from after this call and from a live sensor: an older one may show the position before."""
        asked_s = time.monotonic()
        while time.monotonic() - asked_s < PROOF_WAIT_S + self._camera.stale_s:
            capture, problem = self.capture()
            if capture is None:
                return None, problem
            feed = self._feed
            if capture.taken_s >= asked_s and (not isinstance(feed, Feed) or feed.freezing.has_seen_change):
                return capture, None
        return None, UNPROVEN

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
        self._switches = CameraSwitches.of(camera.switches, camera.stale_s)
        self._lock = threading.Lock()

    def look(self, capture: Capture | None, problem: str | None) -> PreviewFrame:
        with self._lock:
            if capture is None:
                self._switches.lose_sight(f"no picture: {problem}", time.monotonic())
            else:
                observation = self.view(capture.frame)
                self._switches.step(observation, capture.taken_s)
                problem = FAULT_REASONS[observation.fault] if observation.fault else None
            reports = self._switches.reports(time.monotonic())
        return PreviewFrame(capture.frame if capture else None, problem, reports)
