"""Puts the daemon together, starts it, keeps its time, and takes it apart again."""

import logging
import shutil
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from typing import TYPE_CHECKING, Self

import cv2

from gridvigil.adapters.cameras import check_source, source_kind
from gridvigil.adapters.inference import bundles
from gridvigil.adapters.interlocks import check_interlocks
from gridvigil.adapters.media.tower_files import read_towers
from gridvigil.adapters.scada.mqtt import Account, tls_context
from gridvigil.adapters.scada.uplink import Uplink
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.adapters.storage.evidence import Evidence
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
from gridvigil.daemon.evidence.pictures import EvidencePictures
from gridvigil.daemon.evidence.replay_records import ReplayRecords, ViewFactory, traceable_view
from gridvigil.daemon.folder_worker import FolderWorker
from gridvigil.daemon.journal import Journal, stamp
from gridvigil.daemon.links.preset_worker import PresetWorker
from gridvigil.daemon.running_models import RunningModels
from gridvigil.daemon.station import Station
from gridvigil.daemon.worker import Worker
from gridvigil.inspection.catalogue import CHECKS, Check
from gridvigil.switches.enrolment.view import View

if TYPE_CHECKING:
    from gridvigil.adapters.scada.sparkplug.node import Node

TICK_S = 0.25
HEALTH_S = 5.0
LINK_STUCK_S = 120.0
BROKER_WAIT_S = 2.0
"""Cameras start after the first attempt to connect, so that a normal start marks nothing as historical."""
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
        towers = read_towers(site.towers) if site.towers else None
        account = Account(site.mqtt, site.mqtt.client_id or f"gridvigil-{site.site}", tls_context(site.mqtt))
        cv2.setNumThreads(1)  # the cameras already fill the cores, and its idle threads spin
        with ExitStack() as parts:
            parts.enter_context(claim_state_dir(site.state_dir))
            self._models = RunningModels(site, self._load_model)
            parts.callback(self._models.stop)
            self._evidence = Evidence(site.state_dir, round(site.evidence_quota_mb * 1e6))
            recorder = ReplayRecords(self._evidence, self._models.identity)
            parts.callback(recorder.close)
            store = Store(site.state_dir, self._evidence.make_room)
            parts.callback(store.close)
            uplink = Uplink(
                account, site.topic_prefix, store, lambda state: stamp(self._clock, {"state": state})
            )
            sparkplug = self._sparkplug(account, store)
            self._journal = Journal(site, store, uplink, self._clock, sparkplug)
            self._serve_metrics(parts)
            self._evidence.in_use = self._journal.pictures_in_use
            station = Station(
                site, self._journal, EvidencePictures(self._evidence, self._clock, recorder), towers
            )
            self._workers = [self._worker(camera, station) for camera in self._cameras]
            uplink.start(station.listener())
            parts.callback(uplink.stop)
            if sparkplug:
                sparkplug.start()
                parts.callback(sparkplug.stop)
            parts.callback(station.stop)
            if uplink.tried.wait(BROKER_WAIT_S) and sparkplug:
                sparkplug.tried.wait(BROKER_WAIT_S)
            parts.enter_context(serve_live(site.state_dir, self._journal.topics, station.obey))
            self._links = station.links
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

    def _sparkplug(self, account: Account, store: Store) -> "Node | None":
        if self._site.sparkplug is None:
            return None
        from gridvigil.adapters.scada.sparkplug.node import Node

        return Node(self._site, self._site.sparkplug, account, store, self._clock)

    def _serve_metrics(self, parts: ExitStack) -> None:
        if self._site.prometheus:
            from gridvigil.adapters.scada.prometheus import serve_metrics

            parts.enter_context(serve_metrics(self._site.prometheus, self._site.site, self._journal.topics))

    def _worker(self, camera: Camera, station: Station) -> Worker:
        checks = [
            self._models.following(name, self._catalogue[name]) for name in dict.fromkeys(camera.checks)
        ]
        if source_kind(camera) == "folder":
            return FolderWorker(camera, station, checks, self._site.state_dir)
        regions = {switch.name: switch.regions for switch in camera.switches}
        enrolments = Enrolments(self._site.state_dir)
        tour = self._site.tour_of(camera.name)
        return (PresetWorker if tour else CameraWorker)(
            camera,
            station,
            checks,
            lambda enrolment: self._models.following(
                "switch", partial(traceable_view, self._make_view, regions, enrolment)
            ),
            enrolments,
        )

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
                with self._journal.transaction():
                    now_s = time.monotonic()
                    for worker in self._workers:
                        worker.tick(now_s, republish=stepped)
                    self._journal.alarms.tick(clock_stepped=stepped)
                    self._links.tick(now_s)
                    if stepped or now_s >= health_due_s:
                        health_due_s = now_s + HEALTH_S
                        self._tend_storage()
                        self._journal.show(
                            "health", self._health(now_s) | {"uptime_s": round(now_s - started_s, 1)}
                        )
                        systemd.feed_watchdog(self._stuck(now_s))
        except Exception:  # positions would never go stale again, so the process must end
            log.exception("the timer thread failed")
            self.failed = True

    def _stuck(self, now_s: float) -> list[str]:
        links = {"uplink": self._journal.uplink, "sparkplug": self._journal.sparkplug}
        return [worker.camera.name for worker in self._workers if worker.is_stuck(now_s)] + [
            name for name, link in links.items() if link and now_s - link.progress_s > LINK_STUCK_S
        ]

    def _tend_storage(self) -> None:
        self._journal.store.recover()
        fault = self._journal.store.fault()
        self._journal.judge([Condition("storage_fault", self._site.site, bool(fault), fault or "")])

    def _health(self, now_s: float) -> dict[str, object]:
        disk: dict[str, float | None] = {
            "free_mb": None,
            "evidence_mb": round(self._evidence.used_bytes / 1e6, 1),
        }
        with suppress(OSError):
            disk["free_mb"] = shutil.disk_usage(self._site.state_dir).free // 10**6
        return {
            "cameras": {worker.camera.name: worker.health(now_s) for worker in self._workers},
            "links": self._links.health(),
            "models": self._models.health(),
            "outbox_depth": self._journal.store.outbox_depth(),
            "broker_problem": self._journal.uplink.problem,
            "sparkplug_problem": self._journal.sparkplug and self._journal.sparkplug.problem,
            "alarms": self._journal.alarms.summary(),
            "disk": disk,
        }
