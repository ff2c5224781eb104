"""Changes to the site file, each put in force in a running daemon before the page is answered."""

import os
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path

import numpy as np

from gridvigil.adapters.site_editor import Settings, SiteEditor, create_site_file
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.adapters.system.local_socket import read_live, send_command
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.sections import one_spelling
from gridvigil.core.site import Camera, Region, Site
from gridvigil.switches.confirmations import Enrolment
from gridvigil.vision.detections import iou

SHARED_REGION = 0.5
"""The intersection over union above which two regions are taken to show one pole."""
_DEVICES = ("/dev/video", "/dev/v4l/")
FramingFaults = Callable[[str, Sequence[Region]], list[str]]
"""What is wrong with these regions in that camera's picture."""


@dataclass(frozen=True)
class Saved:
    applied: bool = False
    refusal: str | None = None
    """Why a running daemon keeps its old settings."""
    warnings: Sequence[str] = ()
    """If there are any, nothing has been saved."""


def camera_named(site: Site, name: str) -> Camera:
    for camera in site.cameras:
        if camera.name == name:
            return camera
    raise ConfigurationError(f"the site file has no camera {name}")


def enrolment_of(site: Site, camera: Camera) -> Enrolment:
    return Enrolments(site.state_dir).load(camera.name, camera.source) or Enrolment()


class SiteChanges:
    def __init__(self, site_file: Path, lock: threading.RLock, framing_faults: FramingFaults) -> None:
        """`lock` is held by whoever writes the site file or an enrolment."""
        self._path, self._lock, self._framing_faults = site_file, lock, framing_faults

    def create(self, name: str, mqtt: Settings) -> Saved:
        create_site_file(self._path, name, mqtt)
        return Saved()

    def edit_broker(self, settings: Settings) -> Saved:
        with self._lock:
            editor = SiteEditor(self._path)
            editor.edit_broker(_with_whole_login(settings))
            return _save(editor)

    def edit_camera(self, name: str | None, settings: Settings | None, *, insist: bool = True) -> Saved:
        """A camera keeps its enrolment under a new address: its view decides whether that still holds."""
        with self._lock:
            editor = SiteEditor(self._path)
            if name and not settings and camera_named(editor.site, name).switches:
                raise ConfigurationError(f"{name} still has switches: remove them first")
            editor.edit_camera(name, settings and _with_whole_login(settings))
            if settings:
                camera = camera_named(editor.site, name) if name else editor.site.cameras[-1]
                self._refuse_other_files(camera)
                if not insist and (warnings := list(_shared_address(editor.site, camera))):
                    return Saved(warnings=warnings)
            return _save(editor)

    def edit_switch(
        self, camera_name: str, name: str | None, settings: Settings | None, *, insist: bool = True
    ) -> Saved:
        with self._lock:
            editor = SiteEditor(self._path)
            site, before = editor.site, camera_named(editor.site, camera_name)
            editor.edit_switch(camera_name, name, settings)
            after, enrolment = camera_named(editor.site, camera_name), enrolment_of(site, before)
            new_name = None if settings is None else one_spelling(str(settings.get("name", name)))
            if new_name and not insist and (warnings := list(self._warnings(before, after, enrolment, name))):
                return Saved(warnings=warnings)

            def store(changed: Enrolment) -> None:
                nonlocal enrolment
                if changed != enrolment:
                    Enrolments(site.state_dir).save(after.name, after.source, enrolment := changed)

            # Until the daemon has changed over, both names have the pictures. A namesake's are not inherited.
            if new_name and new_name != name:
                copies = (
                    replace(one, switch=new_name) for one in enrolment.confirmations if one.switch == name
                )
                store(Enrolment((*enrolment.without(new_name).confirmations, *copies)))
            saved = _save(editor, {name: new_name} if name and new_name and name != new_name else {})
            if name and name != new_name and not saved.refusal:
                store(enrolment.without(name))
            return saved

    def _warnings(
        self, before: Camera, after: Camera, enrolment: Enrolment, name: str | None
    ) -> Iterator[str]:
        old = next((switch for switch in before.switches if switch.name == name), None)
        new = after.switches[before.switches.index(old) if old else -1]
        if old and old.regions == new.regions:
            return
        yield from self._framing_faults(after.name, new.regions)
        for (first, one), (second, other_one) in combinations(enumerate(new.regions, 1), 2):
            if _share_a_pole([one], [other_one]):
                yield f"Regions {first} and {second} seem to show the same pole, so another may go unwatched."
        for other in after.switches:
            if other is not new and _share_a_pole(new.regions, other.regions):
                yield f"These regions show a pole of {other.name}: both switches would report its position."
        if old and enrolment.of(old.name, old.regions) and not enrolment.of(old.name, new.regions):
            yield f"The confirmed pictures of {old.name} do not fit these regions: it must be enrolled again."

    def _refuse_other_files(self, camera: Camera) -> None:
        """Or whoever reaches the page could look at any picture that its user may read."""
        source = os.path.normpath(camera.source)
        is_beside = Path(source).is_relative_to(os.path.normpath(self._path.absolute().parent))
        if not (camera.scheme or source.startswith(_DEVICES) or (is_beside and Path(source).is_file())):
            raise ConfigurationError(
                "source: give a URL like rtsp://host/path, a device like /dev/video0, "
                "or a video file in the site file's folder"
            )


def _shared_address(site: Site, camera: Camera) -> Iterator[str]:
    """Twin bays may look so alike that the view does not give the mistake away."""
    for other in site.cameras:
        if other is not camera and other.source == camera.source and not site.tour_of(other.name):
            yield f"{other.name} has this address too: the switches of both would be read from one picture."


def _with_whole_login(settings: Settings) -> Settings:
    """A password that was stored for one address is never sent to another."""
    return {**settings, "password_file": None} | {key: settings.get(key) for key in ("username", "password")}


def _save(editor: SiteEditor, renamed: Mapping[str, str] | None = None) -> Saved:
    editor.save()
    try:
        send_command(editor.site.state_dir, "reload", {"renamed": renamed or {}})
    except ConfigurationError as error:
        return Saved(refusal=str(error) if read_live(editor.site.state_dir).running else None)
    return Saved(applied=True)


def _share_a_pole(regions: Sequence[Region], others: Sequence[Region]) -> bool:
    return bool(others) and bool((iou(np.array(regions), np.array(others)) > SHARED_REGION).any())
