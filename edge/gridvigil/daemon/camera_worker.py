"""Watches one live camera."""

import logging
import time
from collections.abc import Callable, Sequence
from functools import partial

from gridvigil.adapters.cameras import Capture, Frames, open_camera
from gridvigil.adapters.cameras.feed import LATEST_LOOK
from gridvigil.adapters.cameras.turns import TURNS
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.site import Camera
from gridvigil.daemon.evidence.pictures import ObservedFrame
from gridvigil.daemon.station import Station
from gridvigil.daemon.worker import Worker
from gridvigil.inspection.catalogue import Check
from gridvigil.switches.confirmations import Enrolment
from gridvigil.switches.observations import Observation
from gridvigil.switches.state.camera_watch import FAULT_REASONS, CameraWatch
from gridvigil.vision.frame import Frame
from gridvigil.vision.photo import Photo

Observer = Callable[[Frame], Observation]
log = logging.getLogger(__name__)


class CameraWorker(Worker):
    def __init__(
        self,
        camera: Camera,
        station: Station,
        checks: Sequence[Check],
        make_view: Callable[[Enrolment | None], Observer],
        enrolments: Enrolments,
    ) -> None:
        super().__init__(camera, station, checks)
        self._make_view, self._enrolments = make_view, enrolments
        self._points = station.points_of(camera)
        self._view: Observer = lambda _: Observation()
        self._revision: int | None = None
        self._look: ObservedFrame | None = None
        self._next_check_s = 0.0
        self._urgent = False
        self._follow_enrolment()

    def start(self) -> None:
        self._watch = CameraWatch(self.camera.name, time.monotonic())
        self._feed = self._open_feed()
        super().start()

    def stop(self) -> None:
        super().stop()
        self._feed.close()

    def tick(self, now_s: float, *, republish: bool = False) -> None:
        problem = self._problem(now_s)
        if problem:
            for point in self._points:
                point.watch.lose_sight(f"no picture: {problem}", now_s)
        self._station.update(self._points, now_s, republish=republish)
        self._journal.judge(
            self._watch.conditions(now_s, problem),
            partial(self._station.pictures.keep_look, self._look, None),
        )

    def health(self, now_s: float) -> dict[str, object]:
        age_s = None if self._watch.seen_s is None else round(now_s - self._watch.seen_s, 2)
        problem = self._problem(now_s) or self._feed.problem or self._watch.fault
        return {"frame_age_s": age_s, "problem": problem} | super().health(now_s)

    def _open_feed(self) -> Frames:
        return open_camera(self.camera)

    def _problem(self, now_s: float) -> str | None:
        if self._watch.is_silent(now_s):
            return self._failure or self._feed.problem or "no whole frame"
        return None

    def _step(self) -> None:
        capture = self._feed.take(timeout_s=1.0, urgent=self._urgent)
        if capture:
            with self._timed_look():
                with TURNS.take(capture.taken_s, urgent=self._urgent):
                    self._look_at_switches(capture)
                self._look_for_defects(capture)
        else:
            self._tell_now(self._defects.flush(time.monotonic()))
        self._follow_enrolment()

    def _look_at_switches(self, capture: Capture) -> None:
        look = ObservedFrame(capture.frame, self._view(capture.frame), capture.taken_s)
        with self._journal.transaction():
            self._look = look
            self._watch.observe(look.observation.fault, look.taken_s)
            for point in self._points:
                point.observe(look)
                if look.observation.fault:
                    point.watch.lose_sight(FAULT_REASONS[look.observation.fault], look.taken_s)
            self.tick(time.monotonic())
            next_s = look.taken_s + LATEST_LOOK / self.camera.looks_per_s
            self._urgent = any(one.watch.orders or one.watch.state.may_settle(next_s) for one in self._points)
        self._station.pictures.keep_doubts(look)

    def _look_for_defects(self, capture: Capture) -> None:
        started_s = time.monotonic()
        if not self._checks or started_s < self._next_check_s:
            return
        photo = Photo.of(capture.frame.pixels())
        findings = self._find(photo)
        if aircraft := self._station.links.aircraft:
            aircraft.hint(findings, capture.taken_s, from_video=True)
        if self._points:  # leave the switches half the time
            self._next_check_s = 2 * time.monotonic() - started_s
        pose = aircraft.pose_at(capture.taken_s) if aircraft else None
        self._tell_now(self._defects.see_frame(photo, findings, capture.taken_s, pose))

    def _follow_enrolment(self) -> None:
        if not self._points or (revision := self._enrolments.revision(self.camera.name)) == self._revision:
            return
        self._revision = revision
        try:
            enrolment = self._enrolments.load(self.camera.name, self.camera.source)
        except ConfigurationError as error:
            log.error("%s; watching as if not commissioned", error)
            enrolment = None
        self._view = self._make_view(None)  # should the next line fail, the old enrolment must not live on
        if enrolment:
            self._view = self._make_view(enrolment)
            log.info("%s: enrolment loaded", self.camera.name)
