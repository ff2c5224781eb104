"""Looking at cameras and enrolling switches. The files are the truth: they are always read again."""

import threading
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path

from gridvigil.adapters.cameras import Capture, regions_of
from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.model import Model
from gridvigil.core.site import EndPosition, Region, Site
from gridvigil.switches.confirmations import Confirmation, Enrolment
from gridvigil.switches.enrolment.framing import framing_faults, propose_regions
from gridvigil.switches.enrolment.vetting import Objection, vet
from gridvigil.vision.frame import Frame
from gridvigil.web.preview import Preview, PreviewFrame, Trial
from gridvigil.web.site_changes import SiteChanges, camera_named, enrolment_of

JPEG_QUALITY = 95


class Workbench:
    def __init__(self, site_file: Path, model: Model) -> None:
        self.site_file, self._model = site_file, model
        self._lock = threading.RLock()
        self.changes = SiteChanges(site_file, self._lock, self.framing_faults)
        self._previews: dict[str, Preview] = {}
        self._trials: dict[str, tuple[int, Trial]] = {}

    @property
    def site(self) -> Site:
        return load_site(self.site_file, unfinished=True)

    def close(self) -> None:
        for preview in list(self._previews.values()):
            preview.close()

    def look(self, camera_name: str) -> tuple[Trial, PreviewFrame]:
        seen = self._preview(camera_name).capture()
        trial = self._trial(camera_name)
        return trial, trial.look(*seen)

    def propose(self, camera_name: str) -> list[Region]:
        return propose_regions(self._model, _frame(camera_name, *self._preview(camera_name).capture()))

    def framing_faults(self, camera_name: str, regions: Sequence[Region]) -> list[str]:
        """None without a picture: each confirmation checks the regions again."""
        capture, _ = self._preview(camera_name).capture()
        return framing_faults(self._model, capture.frame, regions) if capture else []

    def confirm(
        self, camera_name: str, name: str, position: EndPosition, insist: str | None = None
    ) -> Objection | None:
        """Enrol the picture of this moment, unless there is an objection other than the text of `insist`."""
        frame = _frame(camera_name, *self._preview(camera_name).capture_anew())
        with self._lock:
            site = self.site
            camera = camera_named(site, camera_name)
            switches, enrolment = regions_of(camera), enrolment_of(site, camera)
            if name not in switches:
                raise ConfigurationError(f"{camera_name} has no switch {name} with regions")
            objection = vet(self._model, switches, enrolment, name, position, frame)
            if objection and (objection.final or objection.text != insist):
                return objection
            jpeg = encode_jpeg(frame.pixels(), JPEG_QUALITY)
            new = Confirmation(name, position, switches[name], datetime.now(UTC), jpeg, objection is not None)
            Enrolments(site.state_dir).save(camera.name, camera.source, enrolment.adding(new))
        return None

    def enrolment(self, camera_name: str) -> Enrolment:
        site = self.site
        return enrolment_of(site, camera_named(site, camera_name))

    def forget(self, camera_name: str, keep: Callable[[Enrolment], Enrolment] | None = None) -> None:
        """Without `keep`, all the camera's pictures go, even if their file is damaged."""
        with self._lock:
            site = self.site
            camera = camera_named(site, camera_name)
            kept = keep(enrolment_of(site, camera)) if keep else Enrolment()
            Enrolments(site.state_dir).save(camera.name, camera.source, kept)

    def _preview(self, camera_name: str) -> Preview:
        site = self.site
        camera = camera_named(site, camera_name)
        with self._lock:
            # One that is replaced closes by itself, as nobody looks at it any more.
            if camera_name not in self._previews or not self._previews[camera_name].follows(site, camera):
                self._previews[camera_name] = Preview(site, camera)
            preview, previews = self._previews[camera_name], list(self._previews.values())
        for other in previews:
            if preview.tour and other is not preview and other.tour == preview.tour:
                other.close()  # a head points one way at a time
        return preview

    def _trial(self, camera_name: str) -> Trial:
        with self._lock:
            site = self.site
            camera = camera_named(site, camera_name)
            revision = Enrolments(site.state_dir).revision(camera_name)
            known_revision, trial = self._trials.get(camera_name, (0, None))
            if trial is None or (known_revision, trial.camera) != (revision, camera):
                trial = Trial(self._model, camera, enrolment_of(site, camera))
                self._trials[camera_name] = revision, trial
            return trial


def _frame(camera_name: str, capture: Capture | None, problem: str | None) -> Frame:
    if capture is None:
        raise ConfigurationError(f"{camera_name} gives no picture: {problem}")
    return capture.frame
