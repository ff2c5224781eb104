"""Puts the daemon together, starts it, keeps its time, and takes it apart again."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import partial
from typing import Self

import cv2

from gridvigil.adapters.cameras import check_source, source_kind
from gridvigil.adapters.inference import bundles
from gridvigil.adapters.interlocks import check_interlocks
from gridvigil.adapters.media.tower_files import read_towers
from gridvigil.adapters.scada.payloads import Health
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.adapters.storage.evidence import Evidence
from gridvigil.adapters.storage.history import History
from gridvigil.adapters.storage.state_dir import claim_state_dir
from gridvigil.adapters.storage.store import Store
from gridvigil.adapters.system import systemd
from gridvigil.adapters.system.clock import WallClock
from gridvigil.adapters.system.local_socket import serve_live
from gridvigil.core.alarm_kinds import Condition
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.model import Model
from gridvigil.core.site import Camera, Site
from gridvigil.daemon.camera_worker import CameraWorker
from gridvigil.daemon.commands import Commands
from gridvigil.daemon.defect_checks import DefectChecks
from gridvigil.daemon.evidence.pictures import EvidencePictures
from gridvigil.daemon.evidence.replay_records import Observer, ReplayRecords, ViewFactory, traceable_view
from gridvigil.daemon.folder_worker import FolderWorker
from gridvigil.daemon.journal import Journal
from gridvigil.daemon.links.hub import Links
from gridvigil.daemon.links.preset_worker import PresetWorker
from gridvigil.daemon.publishers import Publishers
from gridvigil.daemon.request_log import RequestLog
from gridvigil.daemon.running_models import RunningModels
from gridvigil.daemon.site_alarms import SiteAlarms
from gridvigil.daemon.station import Station
from gridvigil.daemon.storage_upkeep import StorageUpkeep
from gridvigil.daemon.worker import Worker
from gridvigil.inspection.catalogue import CHECKS, Check
from gridvigil.switches.confirmations import Enrolment
from gridvigil.switches.enrolment.view import View

TICK_S = 0.25
HEALTH_S = 5.0
DISK_STUCK_S = 120.0
log = logging.getLogger(__name__)


class Daemon:
    """`with Daemon(site):` runs the site on threads of its own. Starting raises ConfigurationError."""

    def __init__(
        self,
        site: Site,
        *,
        load_model: Callable[..., Model] = bundles.load_model,
        checks: Mapping[str, Callable[[Model], Check]] = CHECKS,
        make_view: ViewFactory = View,
        clock: WallClock | None = None,
    ) -> None:
        self.failed = False
        self._site, self._load_model, self._catalogue, self._make_view = site, load_model, checks, make_view
        self._clock = clock or WallClock()
        self._cameras = [camera for camera in site.cameras if camera.is_watched]
        self._stopping = threading.Event()
        self._parts = ExitStack()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        site = self._site
        self._check_cameras()
        check_interlocks(site)
        self._towers = read_towers(site.towers) if site.towers else None
        cv2.setNumThreads(1)  # the cameras already fill the cores, and its idle threads spin
        with ExitStack() as parts:
            parts.enter_context(claim_state_dir(site.state_dir))
            self._models = RunningModels(site, self._load_model)
            parts.callback(self._models.stop)
            self._evidence = Evidence(site.state_dir, round(site.evidence_quota_mb * 1e6))
            recorder = ReplayRecords(self._evidence, self._models.identity)
            parts.callback(recorder.close)
            self._pictures = EvidencePictures(self._evidence, self._clock, recorder)
            store = self._store = Store(site.state_dir, self._evidence.make_room)
            parts.callback(store.close)
            history = History(site.state_dir, store)
            parts.callback(history.close)
            self._upkeep = StorageUpkeep(store, history, self._evidence, self._clock)
            store.reserve_room()
            self._publishers = Publishers(site, store, self._clock)
            self._journal = Journal(site.site, store, self._publishers, self._clock)
            with self._journal.transaction() as transaction:
                self._alarms = SiteAlarms(transaction, site, store)
                requests = RequestLog(transaction, store)
                self._station = Station(transaction, site, store, self._alarms, requests, self._pictures)
                self._links = Links(site, self._alarms, self._station.watches)
                self._links.tick(transaction)
            series = self._journal.series
            self._journal.check_against({"series": series, "seq": history.last_seq(series)}, "the history")
            self._evidence.in_use = self._alarms.pictures_in_use
            commands = Commands(self._journal, self._station, self._alarms, requests)
            self._workers = [self._worker(camera) for camera in self._cameras]
            parts.callback(self._publishers.stop)
            self._publishers.start(commands.listener(site), self._journal.topics)
            parts.callback(self._stop_deciding)
            parts.enter_context(serve_live(site.state_dir, self._journal.topics, commands.obey))
            self._links.start()
            parts.callback(self._links.stop)
            for worker in self._workers:
                worker.start()
            self._models.start(self._journal)
            self._timers = threading.Thread(target=self._keep_time, name="timers", daemon=True)
            self._timers.start()
            parts.callback(self._stop_threads)
            self._parts = parts.pop_all()
        log.info("%s: watching %d sources and %d switches", site.site, len(self._workers), len(site.switches))

    def stop(self) -> None:
        self._parts.close()

    def _check_cameras(self) -> None:
        if not self._cameras:
            raise ConfigurationError("cameras: none has switches or checks, so there is nothing to watch")
        for number, camera in enumerate(self._site.cameras, 1):
            try:
                check_source(camera)
            except ConfigurationError as error:
                raise ConfigurationError(f"cameras[{number}].{error}") from None
            if not camera.is_watched:
                log.warning("%s has no switches and no checks, and is not watched", camera.name)

    def _worker(self, camera: Camera) -> Worker:
        models = [
            self._models.following(name, self._catalogue[name]) for name in dict.fromkeys(camera.checks)
        ]
        checks = DefectChecks(
            camera, models, self._towers, lambda: self._links.aircraft, self._alarms, self._pictures
        )
        state_dir = self._site.state_dir
        if source_kind(camera) == "folder":
            return FolderWorker(camera, self._journal, checks, self._alarms, self._store, state_dir)
        parts = self._journal, checks, self._station, self._pictures, self._view, Enrolments(state_dir)
        if touring := self._links.tour_of.get(camera.name):
            return PresetWorker(camera, *parts).on_tour(touring)
        return CameraWorker(camera, *parts)

    def _view(self, camera: Camera, enrolment: Enrolment | None) -> Observer:
        regions = {switch.name: switch.regions for switch in camera.switches}
        return self._models.following("switch", partial(traceable_view, self._make_view, regions, enrolment))

    def _stop_deciding(self) -> None:
        with self._journal.transaction(last=True) as transaction:
            self._station.stop(transaction)

    def _stop_threads(self) -> None:
        self._stopping.set()
        for worker in self._workers:
            worker.stop()
        give_up_s = time.monotonic() + 1.5
        self._timers.join(1)
        for worker in self._workers:
            worker.join(max(0, give_up_s - time.monotonic()))

    def _keep_time(self) -> None:
        started_s = health_due_s = time.monotonic()
        try:
            while not self._stopping.wait(TICK_S):
                stepped = self._clock.check()
                with self._journal.transaction() as transaction:
                    for worker in self._workers:
                        worker.tick(transaction, republish=stepped)
                    self._alarms.tick(transaction, clock_stepped=stepped)
                    self._links.tick(transaction)
                if stepped or transaction.now_s >= health_due_s:
                    health_due_s = transaction.now_s + HEALTH_S
                    self._tell_health(started_s)
                    systemd.feed_watchdog(self._stuck(transaction.now_s))
        except Exception:  # positions would never go stale again, so the process must end
            log.exception("the timer thread failed")
            self.failed = True

    def _stuck(self, now_s: float) -> list[str]:
        workers = [worker.camera.name for worker in self._workers if worker.is_stuck(now_s)]
        disk = ["the disk"] * (now_s - self._journal.waiting_since_s() > DISK_STUCK_S)
        return workers + self._publishers.stuck(now_s) + disk

    def _tell_health(self, started_s: float) -> None:
        fault, disk = self._upkeep.tend(self._site, time.monotonic())
        outbox_depth = self._store.outbox_depth()
        with self._journal.transaction() as transaction:
            self._alarms.judge(
                transaction, [Condition("storage_fault", self._site.site, bool(fault), fault or "")]
            )
            health: Health = {
                "cameras": {one.camera.name: one.health(transaction.now_s) for one in self._workers},
                "links": self._links.health(),
                "models": self._models.health(),
                "outbox_depth": outbox_depth,
                **self._publishers.problems(),
                "alarms": self._alarms.summary(),
                "disk": disk,
                "started_at": self._clock.text(started_s),
                "uptime_s": round(transaction.now_s - started_s, 1),
            }
            transaction.show("health", health)
