"""Watches one live camera."""

import logging
import time
from collections.abc import Callable
from contextlib import nullcontext
from math import inf

from gridvigil.adapters.cameras import Capture, Feed, Frames, open_camera, regions_of
from gridvigil.adapters.cameras.feed import AWAITING_KEYFRAME, FROZEN
from gridvigil.adapters.cameras.pacing import LATEST_LOOK
from gridvigil.adapters.cameras.turns import TURNS, Rank
from gridvigil.adapters.scada.payloads import CameraHealth
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.site import Camera
from gridvigil.daemon.defect_checks import DefectChecks
from gridvigil.daemon.evidence.pictures import EvidencePictures, ObservedFrame
from gridvigil.daemon.journal import Journal
from gridvigil.daemon.recent_verdict import RecentVerdict
from gridvigil.daemon.station import Station
from gridvigil.daemon.transaction import Transaction
from gridvigil.daemon.unproven_travel import UnprovenTravel
from gridvigil.daemon.worker import Worker
from gridvigil.switches.confirmations import Enrolment
from gridvigil.switches.observations import Observation
from gridvigil.switches.state.camera_switches import CameraSwitches
from gridvigil.switches.state.camera_watch import CameraWatch
from gridvigil.switches.state.switch_watch import SwitchWatch
from gridvigil.vision.frame import Frame
from gridvigil.vision.photo import Photo

THRIFTY_ABOVE = 1 / 3
"""The busy share of the cores, from which a picture that has not changed is not judged again."""
QUIET_S = 2.0
"""On such a box, time alone is this long without effect on switches that are confirmed and at rest."""
OVERLOADED = "the box is overloaded: give it fewer cameras, or lower their bit rate"
Observer = Callable[[Frame], Observation]
log = logging.getLogger(__name__)


class CameraWorker(Worker):
    def __init__(
        self,
        camera: Camera,
        journal: Journal,
        checks: DefectChecks,
        station: Station,
        pictures: EvidencePictures,
        make_view: Callable[[Camera, Enrolment | None], Observer],
        enrolments: Enrolments,
    ) -> None:
        super().__init__(camera, journal, checks)
        self._station, self._pictures = station, pictures
        self._make_view, self._enrolments = make_view, enrolments
        self._view: Observer = lambda _: Observation()
        self._revision: tuple[int, Camera] | None = None
        self._next_check_s, self._quiet_until_s = 0.0, -inf
        self._is_deciding = self._is_steady = self._is_asked = False
        self._recent: RecentVerdict | None = None
        self._travel = UnprovenTravel()
        self._own_feed: Feed | None = None
        """None where a tour has the camera."""
        self._follow_enrolment()

    def start(self) -> None:
        self._watch = CameraWatch(self.camera.name, time.monotonic(), self.camera.stale_s)
        self._feed = self._open_feed()
        super().start()

    def stop(self) -> None:
        super().stop()
        self._feed.close()

    def tick(self, transaction: Transaction, *, republish: bool = False) -> None:
        name, now_s = self.camera.name, transaction.now_s
        switches = self._station.switches_of(transaction, name)
        if problem := self._problem(now_s):
            switches.lose_sight(f"no picture: {problem}", now_s)
        if self._feed.problem in AWAITING_KEYFRAME or problem == OVERLOADED:
            self._watch.hear_video(now_s)
        self._set_pace(switches, now_s)
        is_quiet = self._is_steady and all(one.state.is_steady(now_s) for one in switches.watches.values())
        if is_quiet and not republish and now_s < self._quiet_until_s:
            return
        self._quiet_until_s = now_s + QUIET_S if is_quiet and TURNS.busy_share > THRIFTY_ABOVE else -inf
        self._station.update(transaction, name, republish=republish)
        self._station.judge_camera(transaction, self._watch, problem)

    def health(self, now_s: float) -> CameraHealth:
        problem = self._problem(now_s) or self._feed.problem or self._watch.fault
        return self._health(self._watch.seen_s, problem, now_s)

    def _open_feed(self) -> Frames:
        self._own_feed = open_camera(self.camera)
        self._own_feed.set_demand("constant" if self.camera.checks else "steady")
        return self._own_feed

    def _set_pace(self, switches: CameraSwitches, now_s: float) -> None:
        self._is_asked = any(watch.orders for watch in switches.watches.values())
        self._is_deciding |= self._is_asked
        if self._own_feed and not self.camera.checks:
            self._is_steady = not any(self._needs_full_rate(one, now_s) for one in switches.watches.values())
            self._own_feed.set_demand("steady" if self._is_steady else "changing")
            is_wanted = self._own_feed.rank == "moving" or self._is_asked
            TURNS.places[self._thread] = 0 if is_wanted else self.place

    def _needs_full_rate(self, watch: SwitchWatch, now_s: float) -> bool:
        """More looks do not help a switch that cannot be seen, and at dusk that is all of them at once."""
        if watch.orders:
            return True
        if self._watch.fault or watch.state.position is None:
            return False
        is_lapsing = not watch.state.is_steady(now_s) and watch.state.report(now_s).quality != "invalid"
        return is_lapsing or watch.needs_watching(now_s)

    def _problem(self, now_s: float) -> str | None:
        if self._watch.is_silent(now_s) or self._feed.problem == FROZEN:
            otherwise = OVERLOADED if TURNS.is_overloaded else "no whole frame"
            return self._failure or self._feed.problem or otherwise
        return None

    def _step(self) -> None:
        # At a start all cameras are deciding, and none is in a hurry.
        urgent = self._is_deciding and not self._is_steady
        capture = self._feed.take(timeout_s=1.0, urgent=urgent)
        self._follow_enrolment()
        if capture:
            with self._timed_look():
                observation = self._observe(capture, urgent)
                # An alarm's picture is made here, and must not share its core.
                with TURNS.take(capture.taken_s, "urgent") if urgent else nullcontext():
                    self._judge(capture, observation)
                self._look_for_defects(capture)
        else:
            self._tell_now(self._checks.flush())

    def _observe(self, capture: Capture, urgent: bool) -> Observation:
        frame, taken_s = capture.frame, capture.taken_s
        is_thrifty = TURNS.busy_share > THRIFTY_ABOVE
        if (
            is_thrifty
            and (recent := self._recent)
            and self._may_reuse(recent)
            and recent.holds_for(frame, taken_s)
        ):
            return recent.observation
        earlier, self._recent = self._recent, None
        rank: Rank = self._own_feed.rank if self._own_feed else "needed"
        with TURNS.take(taken_s, "urgent" if urgent else rank, is_python=True):
            observation = self._view(frame)
        if is_thrifty:
            self._recent = RecentVerdict.of(observation, frame, taken_s, earlier)
        return observation

    def _may_reuse(self, recent: RecentVerdict) -> bool:
        """A change is judged twice at once, so that the look that ends its hold time need not wait."""
        return not self._is_asked and (recent.is_repeated or (self._is_steady and not self._is_deciding))

    def _judge(self, capture: Capture, observation: Observation) -> None:
        look = ObservedFrame(capture.frame, self._travel.vetted(observation, capture), capture.taken_s)
        with self._journal.transaction() as transaction:
            if self._stopping.is_set():  # another worker may have the camera by now
                return
            self._watch.observe(look.observation.fault, look.taken_s)
            self._station.observe(transaction, self.camera.name, look)
            self._quiet_until_s = -inf
            self.tick(transaction)
            next_s = look.taken_s + LATEST_LOOK / self.camera.looks_per_s
            watches = self._station.switches_of(transaction, self.camera.name).watches.values()
            self._is_deciding = self._is_asked or any(watch.state.may_settle(next_s) for watch in watches)
        self._pictures.keep_doubts(look)

    def _look_for_defects(self, capture: Capture) -> None:
        started_s = time.monotonic()
        if not self.camera.checks or started_s < self._next_check_s:
            return
        notices = self._checks.see_frame(Photo.of(capture.frame.pixels()), capture.taken_s)
        if self.camera.switches:  # leave the switches half the time
            self._next_check_s = 2 * time.monotonic() - started_s
        self._tell_now(notices)

    def _follow_enrolment(self) -> None:
        """A reload sets `camera` from another thread when only its switches have changed."""
        camera = self.camera
        revision = self._enrolments.revision(camera.name), camera
        if not camera.switches or revision == self._revision:
            return
        self._revision, self._recent = revision, None
        if self._own_feed:
            self._own_feed.freezing.follow(regions_of(camera))
        try:
            enrolment = self._enrolments.load(camera.name, camera.source)
        except ConfigurationError as error:
            log.error("%s; watching as if not commissioned", error)
            enrolment = None
        # Should the second line fail, the old enrolment must not live on.
        self._view = self._make_view(camera, None)
        if enrolment:
            self._view = self._make_view(camera, enrolment)
            log.info("%s: enrolment loaded", camera.name)
