"""What the page can do to a site. The files are the truth: they are read again whenever they change."""

import threading
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.adapters.site_editor import edit_switch
from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.model import Model
from gridvigil.core.site import Camera, EndPosition, Region, Site
from gridvigil.switches.confirmations import Confirmation, Enrolment
from gridvigil.switches.enrolment.vetting import Objection, vet
from gridvigil.switches.reading.check import SwitchCheck
from gridvigil.vision.frame import Frame
from gridvigil.web.preview import Preview, PreviewFrame, Trial, regions_of

JPEG_QUALITY = 95
MOST_PROPOSALS = 12


class Workbench:
    def __init__(self, site_file: Path, model: Model) -> None:
        self._path, self._model = site_file, model
        self._lock = threading.RLock()
        self._previews: dict[str, Preview] = {}
        self._trials: dict[str, tuple[int, Trial]] = {}

    @property
    def site(self) -> Site:
        return load_site(self._path, unfinished=True)

    def close(self) -> None:
        for preview in list(self._previews.values()):
            preview.close()

    def look(self, camera_name: str) -> tuple[Trial, PreviewFrame]:
        seen = self._preview(camera_name).capture()
        trial = self._trial(camera_name)
        return trial, trial.look(*seen)

    def propose(self, camera_name: str) -> list[Region]:
        """Regions around the poles that the model finds, the likeliest first."""
        frame = self._frame(camera_name)
        found = SwitchCheck(self._model).locate(frame.pixels())
        boxes = [reading.box for reading in sorted(found, key=lambda one: -one.score)[:MOST_PROPOSALS]]
        width, height = frame.width, frame.height
        return [
            (max(x0 / width, 0), max(y0 / height, 0), min(x1 / width, 1), min(y1 / height, 1))
            for x0, y0, x1, y1 in boxes
        ]

    def edit_switch(self, camera_name: str, name: str | None, settings: Mapping[str, object] | None) -> None:
        with self._lock:
            camera = self._camera(camera_name)
            enrolment = self._enrolment(camera)
            edit_switch(self._path, camera_name, name, settings)
            new_name = settings["name"] if settings else None
            if name != new_name and any(one.switch in (name, new_name) for one in enrolment.confirmations):
                # Pictures follow a renamed switch. A new one inherits none from a namesake.
                moved = (
                    replace(one, switch=str(new_name)) if one.switch == name else one
                    for one in enrolment.without(str(new_name) if settings else str(name)).confirmations
                )
                self._save(camera, Enrolment(tuple(moved)))

    def confirm(self, camera_name: str, name: str, position: EndPosition, insist: bool) -> Objection | None:
        """Enrol the picture of this moment, unless something speaks against it."""
        frame = self._frame(camera_name)
        with self._lock:
            camera = self._camera(camera_name)
            switches, enrolment = regions_of(camera), self._enrolment(camera)
            if name not in switches:
                raise ConfigurationError(f"{camera_name} has no switch {name} with regions")
            objection = vet(self._model, switches, enrolment, name, position, frame)
            if objection and (objection.final or not insist):
                return objection
            jpeg = encode_jpeg(frame.pixels(), JPEG_QUALITY)
            new = Confirmation(name, position, switches[name], datetime.now(UTC), jpeg, objection is not None)
            self._save(camera, enrolment.adding(new))
        return None

    def forget(self, camera_name: str, name: str | None, position: EndPosition | None) -> None:
        """Drop a switch's pictures of one position, or without a name all that the camera has."""
        with self._lock:
            camera = self._camera(camera_name)
            self._save(camera, self._enrolment(camera).without(name, position) if name else Enrolment())

    def _camera(self, name: str) -> Camera:
        for camera in self.site.cameras:
            if camera.name == name:
                return camera
        raise ConfigurationError(f"the site file has no camera {name}")

    def _enrolment(self, camera: Camera) -> Enrolment:
        return Enrolments(self.site.state_dir).load(camera.name, camera.source) or Enrolment()

    def _save(self, camera: Camera, enrolment: Enrolment) -> None:
        Enrolments(self.site.state_dir).save(camera.name, camera.source, enrolment)

    def _frame(self, camera_name: str) -> Frame:
        capture, problem = self._preview(camera_name).capture()
        if capture is None:
            raise ConfigurationError(f"{camera_name} gives no picture: {problem}")
        return capture.frame

    def _preview(self, camera_name: str) -> Preview:
        site, camera = self.site, self._camera(camera_name)
        with self._lock:
            # One that is replaced closes by itself, as nobody looks at it any more.
            if camera_name not in self._previews or not self._previews[camera_name].shows(site, camera):
                self._previews[camera_name] = Preview(site, camera)
            preview, previews = self._previews[camera_name], list(self._previews.values())
        for other in previews:
            if preview.tour and other is not preview and other.tour == preview.tour:
                other.close()  # a head points one way at a time
        return preview

    def _trial(self, camera_name: str) -> Trial:
        with self._lock:
            camera = self._camera(camera_name)
            revision = Enrolments(self.site.state_dir).revision(camera_name)
            known_revision, trial = self._trials.get(camera_name, (0, None))
            if trial is None or (known_revision, trial.camera) != (revision, camera):
                trial = Trial(self._model, camera, self._enrolment(camera))
                self._trials[camera_name] = revision, trial
            return trial
