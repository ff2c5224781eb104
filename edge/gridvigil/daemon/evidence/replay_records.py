"""Keeps what `gridvigil replay` needs. It takes a while, so it is done after the alarm has left."""

import logging
import os
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from importlib.metadata import version
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any

import cv2

from gridvigil.adapters.storage.evidence import Evidence
from gridvigil.core.model import Model, Pixels
from gridvigil.core.site import Region
from gridvigil.daemon.evidence.background import Background
from gridvigil.daemon.evidence.decisions import (
    Decision,
    DefectDecision,
    EnrolledPicture,
    ViewDecision,
    ViewVerdict,
)
from gridvigil.switches.confirmations import Enrolment
from gridvigil.switches.observations import Basis, Observation
from gridvigil.vision.frame import Frame
from gridvigil.vision.photo import Photo

MAX_WAITING = 32
"""Each holds a frame in memory."""
MAX_AN_HOUR = 20
"""For one alarm: a frame takes a megabyte, and an alarm that chatters would wear the flash."""
_FINDING_KEYS = ("check", "label", "score", "box", "defect")
Observer = Callable[[Frame], Observation]
ViewFactory = Callable[[Model, Mapping[str, Sequence[Region]], Enrolment | None], Observer]
log = logging.getLogger(__name__)


def traceable_view(
    make_view: ViewFactory, regions: Mapping[str, Sequence[Region]], enrolment: Enrolment | None, model: Model
) -> Observer:
    """A view whose observations say what they rest on."""
    view, basis = (
        make_view(model, regions, enrolment),
        Basis(model.identity, regions, enrolment or Enrolment()),
    )
    return lambda frame: replace(view(frame), basis=basis)


class ReplayRecords:
    def __init__(self, evidence: Evidence, identity_of: Callable[[str], str]) -> None:
        self._evidence, self._identity_of = evidence, identity_of
        self._release = version("gridvigil")
        self._recorded_s = defaultdict[str, deque[float]](lambda: deque([-inf] * MAX_AN_HOUR, MAX_AN_HOUR))
        self._room = threading.Semaphore(MAX_WAITING)
        self._thread = Background("recorder", "leftover")

    def record_view(
        self, picture: str, title: str, time: str, frame: Frame, observation: Observation, switch: str | None
    ) -> None:
        basis, earlier_s = observation.basis, self._recorded_s[title]
        if not basis or not (switch or observation.fault) or monotonic() - earlier_s[0] < 3600:
            return
        earlier_s.append(monotonic())

        def decision() -> Decision:
            return ViewDecision(
                title=title,
                time=time,
                release=self._release,
                task="switch",
                model=basis.model,
                switch=switch,
                regions={name: tuple(regions) for name, regions in basis.regions.items()},
                planes=[self._keep_pixels(plane) for plane in frame.planes],
                to_bgr=None if frame.to_bgr is None else frame.to_bgr.tolist(),
                enrolment=[
                    EnrolledPicture.model_validate(
                        asdict(one) | {"jpeg": self._evidence.keep_original(one.jpeg, ".jpg")}
                    )
                    for one in basis.enrolment.confirmations
                ],
                verdict=ViewVerdict.of(observation, switch),
            )

        self._later(picture, decision)

    def record_defect(
        self, picture: str, title: str, time: str, source: Photo | Path, details: Mapping[str, Any]
    ) -> None:
        task = details["check"]
        decided = partial(
            DefectDecision,
            title=title,
            time=time,
            release=self._release,
            task=task,
            model=self._identity_of(task),
            finding={key: details[key] for key in _FINDING_KEYS if key in details},
        )

        def decision() -> Decision:
            if isinstance(source, Photo):
                return decided(picture=self._keep_pixels(source.pixels()), file=None)
            digest = self._evidence.keep_original(source.read_bytes(), source.suffix.lower())
            return decided(picture=digest, file=os.fsencode(source.absolute()).decode(errors="replace"))

        self._later(picture, decision)

    def close(self) -> None:
        self._thread.close()

    def _keep_pixels(self, pixels: Pixels) -> str:
        return self._evidence.keep_original(cv2.imencode(".png", pixels)[1].tobytes(), ".png")

    def _later(self, picture: str, decide: Callable[[], Decision]) -> None:
        def write() -> None:
            try:
                self._evidence.keep_record(picture, decide().model_dump_json(indent=1).encode())
            finally:
                self._room.release()

        if not self._room.acquire(blocking=False):
            log.warning("%s is not kept for replay: too many alarms at once", picture)
            return
        self._thread.later(write, f"{picture} cannot be kept for replay")
