"""The threads that watch the site's cameras, folders and serial links."""

import logging
import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from gridvigil.adapters.cameras import check_source, source_kind
from gridvigil.adapters.cameras.turns import giving_way
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.adapters.storage.store import Store
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.link_settings import LinkSettings
from gridvigil.core.model import Model
from gridvigil.core.site import Camera, Site
from gridvigil.daemon.camera_worker import CameraWorker
from gridvigil.daemon.defect_checks import DefectChecks
from gridvigil.daemon.evidence.pictures import EvidencePictures
from gridvigil.daemon.evidence.replay_records import Observer, ViewFactory, traceable_view
from gridvigil.daemon.folder_worker import FolderWorker
from gridvigil.daemon.journal import Journal
from gridvigil.daemon.links.hub import Links
from gridvigil.daemon.links.preset_worker import PresetWorker
from gridvigil.daemon.running_models import RunningModels
from gridvigil.daemon.site_alarms import SiteAlarms
from gridvigil.daemon.station import Station
from gridvigil.daemon.transaction import Transaction
from gridvigil.daemon.worker import Worker
from gridvigil.inspection.catalogue import Check
from gridvigil.lines.towers import TowerList
from gridvigil.switches.confirmations import Enrolment
from gridvigil.switches.state.camera_switches import CameraSwitches

LEAVING_S = 1.5
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Vision:
    """How pictures are judged."""

    models: RunningModels
    checks: Mapping[str, Callable[[Model], Check]]
    make_view: ViewFactory

    def checks_of(self, camera: Camera) -> list[Check]:
        return [self.models.following(name, self.checks[name]) for name in dict.fromkeys(camera.checks)]

    def view_of(self, camera: Camera, enrolment: Enrolment | None) -> Observer:
        regions = {switch.name: switch.regions for switch in camera.switches}
        return self.models.following(
            "switch", lambda model: traceable_view(self.make_view, regions, enrolment, giving_way(model))
        )


def check_cameras(site: Site) -> None:
    for number, camera in enumerate(site.cameras, 1):
        try:
            check_source(camera)
        except ConfigurationError as error:
            raise ConfigurationError(f"cameras[{number}].{error}") from None
        if not camera.is_watched:
            log.warning("%s has no switches and no checks, and is not watched", camera.name)


class Sources:
    """To follow a new site file: `retire`, then `configure`, then `start`. What is unchanged runs on."""

    def __init__(
        self,
        transaction: Transaction,
        site: Site,
        vision: Vision,
        journal: Journal,
        station: Station,
        alarms: SiteAlarms,
        pictures: EvidencePictures,
        store: Store,
    ) -> None:
        self.workers: dict[str, Worker] = {}
        """Replaced, never changed, so that it can be read at any time."""
        self._vision, self._journal, self._station, self._alarms = vision, journal, station, alarms
        self._pictures, self._store = pictures, store
        self._checks: dict[str, DefectChecks] = {}
        self._links_run = False
        self.configure(transaction, site)

    def check(self, site: Site) -> None:
        """Links import their libraries when they are built, and open nothing until they are started."""
        Links(site, self._alarms, CameraSwitches.of(site.switches).watches)

    def retire(self, site: Site, renames: Mapping[str, str]) -> None:
        """Stop what cannot go on under these settings."""
        cameras = {camera.name: camera for camera in site.cameras if camera.is_watched}
        gone = {
            name
            for name, worker in self.workers.items()
            if name not in cameras
            or worker.camera.model_copy(update={"switches": cameras[name].switches}) != cameras[name]
        }
        links_change = _what_links_use(site) != _what_links_use(self._site)
        links_change |= bool(_linked_switches(site) & {*renames, *renames.values()})
        if links_change:
            gone |= {name for name in self.workers if site.tour_of(name) or self._site.tour_of(name)}
        self._stop_workers(gone)
        if links_change:
            self._stop_links()

    def configure(self, transaction: Transaction, site: Site) -> None:
        self._site = site
        if not self._links_run:
            self.links = Links(site, self._alarms, self._station.watches)
            self.links.tick(transaction)
        for camera in site.cameras:
            if worker := self.workers.get(camera.name):
                worker.camera = camera

    def start(self, towers: TowerList | None) -> None:
        if not self._links_run:
            self._links_run = True
            self.links.start()
        new = [
            self._worker(camera, towers)
            for camera in self._site.cameras
            if camera.is_watched and camera.name not in self.workers
        ]
        for worker in new:  # only now: running cameras would slow down the loading of the others' enrolments
            worker.start()
            self.workers = self.workers | {worker.camera.name: worker}
        for number, camera in enumerate(self._site.cameras):
            if worker_of_camera := self.workers.get(camera.name):
                worker_of_camera.place = number / len(self._site.cameras)
        for checks in self._checks.values():
            checks.use_towers(towers)

    def tick(self, transaction: Transaction, *, republish: bool) -> None:
        for worker in self.workers.values():
            worker.tick(transaction, republish=republish)
        self.links.tick(transaction)

    def stop(self) -> None:
        self._stop_workers(set(self.workers))
        self._stop_links()

    def _stop_workers(self, names: Collection[str]) -> None:
        leaving = [self.workers[name] for name in names]
        with self._journal.transaction():  # so that no tick is under way
            self.workers = {name: worker for name, worker in self.workers.items() if name not in names}
        for worker in leaving:
            worker.stop()
            del self._checks[worker.camera.name]
        give_up_s = time.monotonic() + LEAVING_S
        for worker in leaving:
            worker.join(max(0, give_up_s - time.monotonic()))

    def _stop_links(self) -> None:
        if self._links_run:
            self._links_run = False
            self.links.stop()

    def _worker(self, camera: Camera, towers: TowerList | None) -> Worker:
        checks = self._checks[camera.name] = DefectChecks(
            camera,
            self._vision.checks_of(camera),
            towers,
            lambda: self.links.aircraft,
            self._alarms,
            self._pictures,
            self._store.shelf("defect") if camera.checks else {},
        )
        state_dir = self._site.state_dir
        if source_kind(camera) == "folder":
            return FolderWorker(camera, self._journal, checks, self._alarms, self._store, state_dir)
        parts = (
            self._journal,
            checks,
            self._station,
            self._pictures,
            self._vision.view_of,
            Enrolments(state_dir),
        )
        if touring := self.links.tour_of.get(camera.name):
            return PresetWorker(camera, *parts).on_tour(touring)
        return CameraWorker(camera, *parts)


def _linked_switches(site: Site) -> set[str]:
    served = site.modbus_server.slots if site.modbus_server else ()
    return {*served, *(contact.switch for contact in site.wired_contacts)}


def _what_links_use(site: Site) -> object:
    linked = _linked_switches(site)
    return (
        [getattr(site, name) for name in LinkSettings.model_fields],
        [camera for camera in site.cameras if site.tour_of(camera.name)],
        {switch.name: switch.travel_s for switch in site.switches if switch.name in linked},
    )
