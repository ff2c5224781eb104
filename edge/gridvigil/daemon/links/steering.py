"""Steers one pan-tilt head by its own picture. The daemon's tour and the setup page both do it this way."""

import fcntl
import logging
import os
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import cast

import cv2
import numpy as np

from gridvigil.adapters.cameras import Capture, open_camera
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.link_settings import Tour
from gridvigil.core.model import Pixels
from gridvigil.core.site import Camera, Site
from gridvigil.switches.enrolment.preset_views import EnrolledView, candidates, is_still
from gridvigil.switches.enrolment.reference_view import overview
from gridvigil.switches.state.tour import Glimpse, Itinerary, Stop
from gridvigil_bridge.line import LinkError
from gridvigil_bridge.pelco import Head

LOOK_WAIT_S = 0.25
log = logging.getLogger(__name__)


@contextmanager
def claim_head(site: Site, tour: Tour) -> Iterator[bool]:
    """Whether this program may move the head. A lock, so that it ends with the program that holds it."""
    path = site.state_dir / f"tour-{tour.name}.lock"
    try:
        site.state_dir.mkdir(parents=True, exist_ok=True)
        file = os.open(path, os.O_RDONLY | os.O_CREAT, 0o644)
    except OSError as error:
        raise LinkError(f"{path} cannot be opened: {error.strerror}") from None
    try:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            yield False
        else:
            yield True
    finally:
        os.close(file)


class Steering:
    def __init__(self, site: Site, tour: Tour) -> None:
        self.head_problem: str | None = None
        self.seen_s: float | None = None
        self._cameras = [camera for camera in site.cameras if camera.name in tour.presets]
        quickest = max(self._cameras, key=lambda camera: camera.looks_per_s)
        stops = {camera.name: _stop(camera, tour, quickest.looks_per_s) for camera in self._cameras}
        self.itinerary = Itinerary(stops, tour.travel_s, time.monotonic())
        self._presets, self._head = tour.presets, Head(tour.line, tour.address)
        self._enrolments = Enrolments(site.state_dir)
        self._revisions: dict[str, int] = {}
        self._views: dict[str, EnrolledView] = {}
        self._previous: Pixels | None = None
        self.feed = open_camera(quickest)

    def steer(self, wanted: Collection[str]) -> None:
        if preset := self.itinerary.recall(time.monotonic(), wanted):
            try:
                self._head.recall(self._presets[preset])
                self.head_problem = None
            except LinkError as error:
                self.head_problem = str(error)

    def look(self, *, by_eye: bool = False) -> tuple[str, Capture] | None:
        """The next frame and its preset, if one comes soon and belongs to any."""
        capture = self.feed.take(LOOK_WAIT_S)
        if capture is None:
            return None
        self.seen_s = capture.taken_s
        self._follow_enrolments()
        small = overview(capture.frame.luma()).copy()
        still, self._previous = self._previous is not None and is_still(self._previous, small), small
        preset = self.itinerary.see(
            Glimpse(capture.taken_s, still, candidates(self._views, small)), by_eye=by_eye
        )
        return None if preset is None else (preset, capture)

    def _follow_enrolments(self) -> None:
        for camera in self._cameras:
            if (revision := self._enrolments.revision(camera.name)) != self._revisions.get(camera.name):
                self._revisions[camera.name] = revision
                self._views.pop(camera.name, None)
                if view := self._enrolled_view(camera):
                    self._views[camera.name] = view
        self.itinerary.enrolled = set(self._views)

    def _enrolled_view(self, camera: Camera) -> EnrolledView | None:
        try:
            enrolment = self._enrolments.load(camera.name, camera.source)
        except ConfigurationError as error:
            log.error("%s; its preset cannot be recognised", error)
            return None
        if enrolment is None or not enrolment.confirmations:
            return None
        jpegs = (np.frombuffer(one.jpeg, np.uint8) for one in enrolment.confirmations)
        overviews = [overview(cast(Pixels, cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE))) for jpeg in jpegs]
        return EnrolledView.of(
            overviews, [region for one in enrolment.confirmations for region in one.regions]
        )


def _stop(camera: Camera, tour: Tour, looks_per_s: float) -> Stop:
    """Long enough for the slowest switch to be confirmed, with a look to spare."""
    needs = (max(switch.hold_frames, switch.hold_s * looks_per_s + 1) for switch in camera.switches)
    frames = int(max(needs, default=1))
    return Stop(max(tour.dwell_s, (frames + 1) / looks_per_s), frames)
