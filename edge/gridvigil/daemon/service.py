"""Puts the daemon together, starts it, keeps its time, reloads it, and takes it apart again."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Self

import cv2

from gridvigil.adapters.inference import bundles
from gridvigil.adapters.scada.payloads import Health, SiteFileEvent, stamp
from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.evidence import Evidence
from gridvigil.adapters.storage.history import History
from gridvigil.adapters.storage.state_dir import claim_state_dir
from gridvigil.adapters.storage.store import Payload, Records, Store
from gridvigil.adapters.storage.trusted_silences import forget_trusted, read_trusted
from gridvigil.adapters.system import systemd
from gridvigil.adapters.system.clock import WallClock
from gridvigil.adapters.system.local_socket import serve_live
from gridvigil.core.alarm_kinds import Condition
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.model import Model
from gridvigil.core.requests import ReloadRequest, read_request
from gridvigil.core.site import Site
from gridvigil.daemon.camera_renaming import moved_records
from gridvigil.daemon.commands import Commands
from gridvigil.daemon.evidence.clips import Clips
from gridvigil.daemon.evidence.pictures import EvidencePictures
from gridvigil.daemon.evidence.replay_records import ReplayRecords, ViewFactory
from gridvigil.daemon.journal import Journal
from gridvigil.daemon.listening import Listening
from gridvigil.daemon.publishers import Publishers
from gridvigil.daemon.request_log import RequestLog
from gridvigil.daemon.running_models import RunningModels
from gridvigil.daemon.site_alarms import SiteAlarms
from gridvigil.daemon.site_file_versions import SiteFileVersion
from gridvigil.daemon.site_intake import check_site, rename_enrolled
from gridvigil.daemon.sources import Sources, Vision
from gridvigil.daemon.station import Station
from gridvigil.daemon.storage_upkeep import StorageUpkeep
from gridvigil.daemon.switch_point import stored_whereabouts
from gridvigil.inspection.catalogue import CHECKS, Check
from gridvigil.lines.towers import TowerList
from gridvigil.switches.enrolment.view import View
from gridvigil.switches.state.renaming import Renames, camera_traits, find_renames, whereabouts

TICK_S = 0.25
HEALTH_S = 5.0
STUCK_S = 60.0
log = logging.getLogger(__name__)


class Daemon:
    """`with Daemon(site):` runs the site on threads of its own. Starting raises ConfigurationError.

    Given the `site_file` that `site` was read from, it can `reload`.
    """

    def __init__(
        self,
        site: Site,
        *,
        site_file: Path | None = None,
        load_model: Callable[..., Model] = bundles.load_model,
        checks: Mapping[str, Callable[[Model], Check]] = CHECKS,
        make_view: ViewFactory = View,
        clock: WallClock | None = None,
    ) -> None:
        self.failed = False
        self._site, self._load_model, self._catalogue, self._make_view = site, load_model, checks, make_view
        self._site_file = site_file and site_file.absolute()
        self._version = SiteFileVersion.of(site_file)
        self._sha256s_applied = {self._version.sha256}
        self._clock = clock or WallClock()
        self._stopping, self._health_is_due = threading.Event(), threading.Event()
        self._changing = threading.Lock()
        self._parts = ExitStack()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        site = self._site
        towers = check_site(site)
        cv2.setNumThreads(1)  # the cameras already fill the cores, and its idle threads spin
        self._started_s = self._ticked_s = time.monotonic()
        self._started_at = self._clock.text()
        with self._changing, ExitStack() as parts:
            self._open(parts)
            self._assemble(parts)
            parts.callback(self._publishers.stop)
            self._publishers.start(self._listening.listener(site), self._journal.topics)
            parts.callback(self._stop_deciding)
            parts.enter_context(serve_live(site.state_dir, self._live_state, self._obey))
            parts.callback(self._sources.stop)
            self._sources.start(towers)
            self._models.start(self._journal)
            self._timers = [
                threading.Thread(target=self._keep_doing, args=[job], name=name, daemon=True)
                for name, job in (("timers", self._tick), ("health", self._tell_health))
            ]
            self._health_is_due.set()
            for timer in self._timers:
                timer.start()
            parts.callback(self._stop_timers)
            self._parts = parts.pop_all()
        log.info(
            "%s: watching %d sources and %d switches",
            site.site,
            len(self._sources.workers),
            len(site.switches),
        )

    def stop(self) -> None:
        with self._changing:
            self._parts.close()

    def reload(self, renamed: Mapping[str, str] | None = None) -> None:
        """Follow the site file as it now is. If that raises ConfigurationError, nothing has changed.

        `renamed` gives switches' new names by their old ones.
        """
        with self._changing:
            if self._site_file is None or self._stopping.is_set():
                raise ConfigurationError("this daemon is stopping, or was not started from a site file")
            version = SiteFileVersion.of(self._site_file)
            try:
                site, towers = self._read_again(self._site_file, version)
            except ConfigurationError as error:
                log.error("%s; the settings from before stay in force", error)
                self._tell_of_site_file(version, self._site, Renames(), str(error))
                raise
            before = self._site
            renames = find_renames(whereabouts(before), camera_traits(before), site, renamed or {})
            try:
                self._apply(site, towers, version, renames)
            except Exception:  # half of each site file must not run on
                self.failed = True
                raise
            self._tell_of_site_file(version, before, renames, None)
            log.info("%s: the site file has been applied", site.site)

    def _open(self, parts: ExitStack) -> None:
        site = self._site
        parts.enter_context(claim_state_dir(site.state_dir))
        self._models = RunningModels(site, self._load_model)
        parts.callback(self._models.stop)
        self._evidence = Evidence(site.state_dir, round(site.evidence_quota_mb * 1e6))
        self._store = Store(site.state_dir, self._evidence.make_room)
        parts.callback(self._store.close)
        self._store.reserve_room()
        self._history = History(site.state_dir, self._store)
        parts.callback(self._history.close)
        self._upkeep = StorageUpkeep(self._store, self._history, self._evidence, self._clock)

    def _assemble(self, parts: ExitStack) -> None:
        site, store, clock = self._site, self._store, self._clock
        self._publishers = Publishers(site, store, clock, self._version.sha256)
        journal = self._journal = Journal(site.site, store, self._publishers, clock)
        recorder = ReplayRecords(self._evidence, self._models.identity)
        parts.callback(recorder.close)
        pictures = EvidencePictures(self._evidence, clock, recorder, site.site)
        self._clips = Clips(site.site, self._evidence, journal, clock)
        vision = Vision(self._models, self._catalogue, self._make_view)
        cameras = store.get("counter", "cameras") or {}
        renames = find_renames(stored_whereabouts(store.shelf("switch")), cameras, site, {})
        records = self._follow_names(site, renames)
        with journal.transaction() as transaction:
            transaction.records |= records
            alarms = self._alarms = SiteAlarms(transaction, site, store, renames)
            if (trusted := read_trusted(site.state_dir)) is not None:
                alarms.end_silences(transaction, trusted)
            requests = RequestLog(transaction, store)
            station = self._station = Station(alarms, requests, pictures, self._clips)
            station.configure(transaction, site, renames.switches, store.shelf("switch"))
            self._sources = Sources(transaction, site, vision, journal, station, alarms, pictures, store)
        forget_trusted(site.state_dir)
        journal.check_against(
            {"series": journal.series, "seq": self._history.last_seq(journal.series)}, "the history"
        )
        self._evidence.in_use = alarms.pictures_in_use
        self._commands = Commands(journal, station, alarms, requests, store, self._history)
        self._listening = Listening(
            journal,
            station,
            alarms,
            self._commands,
            self._history,
            self._started_at,
            lambda: self._publishers.uplink.max_payload_bytes,
        )

    def _read_again(self, site_file: Path, version: SiteFileVersion) -> tuple[Site, TowerList | None]:
        site = load_site(site_file)
        if version != SiteFileVersion.of(site_file):
            raise ConfigurationError(f"{site_file}: it is still being written")
        if version.sha256 not in self._sha256s_applied and version.breaks_off_in(self._version):
            raise ConfigurationError(
                f"{site_file}: it seems cut short, as it breaks off inside a table of the file in force; "
                "if it is meant so, add a comment line at its end"
            )
        if site.site != self._site.site or site.state_dir.resolve() != self._site.state_dir.resolve():
            raise ConfigurationError(f"{site_file}: a change of site or state_dir needs a restart")
        try:
            towers = check_site(site)
            self._publishers.check(site)
            self._sources.check(site)
            self._models.configure(site)  # last, as it cannot be undone
        except ImportError as error:
            raise ConfigurationError(f"{site_file}: it needs {error.name}, which is not installed") from None
        return site, towers

    def _apply(
        self, site: Site, towers: TowerList | None, version: SiteFileVersion, renames: Renames
    ) -> None:
        self._sources.retire(site, renames.switches)
        records = self._follow_names(site, renames)
        with self._journal.transaction(wait=True) as transaction:
            transaction.records |= records
            self._site, self._version = site, version
            self._sha256s_applied.add(version.sha256)
            self._alarms.configure(transaction, site, renames)
            self._station.configure(transaction, site, renames.switches, {})
            self._sources.configure(transaction, site)
        self._evidence.quota_bytes = round(site.evidence_quota_mb * 1e6)
        self._sources.start(towers)
        self._publishers.reload(site, self._listening.listener(site), version.sha256)
        self._health_is_due.set()

    def _follow_names(self, site: Site, renames: Renames) -> Records:
        """Outside the lock, as a folder may have a great many records."""
        rename_enrolled(site, renames)
        records: Records = {("counter", "cameras"): camera_traits(site)}
        if renames.cameras:
            with self._journal.transaction(wait=True):  # for the last work under the old names
                pass
            records |= moved_records(self._store, renames.cameras)
        return records

    def _tell_of_site_file(
        self, version: SiteFileVersion, before: Site, renames: Renames, refusal: str | None
    ) -> None:
        event: SiteFileEvent = {
            "kind": "site_file",
            "state": "refused" if refusal else "applied",
            "asset": self._site.site,
            "sha256": version.sha256,
            "renamed": renames.switches,
            "renamed_cameras": renames.cameras,
            "removed": sorted(
                whereabouts(before).keys() - whereabouts(self._site).keys() - renames.switches.keys()
            ),
            "reason": refusal,
        }
        with self._journal.transaction() as transaction:
            transaction.event(event)

    def _live_state(self) -> dict[str, Payload]:
        return self._journal.topics() | {"now": dict(self._publishers.problems())}

    def _obey(self, verb: str, payload: bytes) -> Payload:
        if verb != "reload":
            return dict(self._commands.obey(verb, payload))
        self.reload(read_request(ReloadRequest, payload).renamed)
        return {"state": "done", "site_file_sha256": self._version.sha256}

    def _stop_timers(self) -> None:
        self._stopping.set()
        self._health_is_due.set()
        for timer in self._timers:
            timer.join(1)

    def _stop_deciding(self) -> None:
        self._clips.close()
        with self._journal.transaction(last=True) as transaction:
            self._station.stop(transaction)
            if health := self._journal.topics().get("health"):  # for the number of the last event
                transaction.retain("health", health | stamp(transaction.clock, {}))

    def _keep_doing(self, job: Callable[[], None]) -> None:
        try:
            while not self._stopping.is_set():
                job()
        except Exception:  # positions would never go stale again, so the process must end
            log.exception("the %s thread failed", threading.current_thread().name)
            self.failed = True

    def _tick(self) -> None:
        if self._stopping.wait(TICK_S):
            return
        if stepped := self._clock.check():
            self._health_is_due.set()
        with self._journal.transaction() as transaction:
            self._sources.tick(transaction, republish=stepped)
            self._station.watch_contacts(transaction, broker_is_there=not self._publishers.uplink.problem)
            self._alarms.tick(transaction, clock_stepped=stepped)
        self._ticked_s = transaction.now_s

    def _tell_health(self) -> None:
        self._health_is_due.wait(HEALTH_S)
        self._health_is_due.clear()
        if self._stopping.is_set():
            return
        fault, disk = self._upkeep.tend(self._site, time.monotonic())
        outbox_depth = self._store.outbox_depth()
        with self._journal.transaction() as transaction:
            now_s = transaction.now_s
            storage = Condition("storage_fault", self._site.site, bool(fault), fault or "")
            self._alarms.judge(transaction, [storage])
            health: Health = {
                "cameras": {name: worker.health(now_s) for name, worker in self._sources.workers.items()},
                "links": self._sources.links.health(),
                "models": self._models.health(),
                "outbox_depth": outbox_depth,
                **self._publishers.problems(),
                "alarms": self._alarms.summary(),
                "disk": disk,
                "started_at": self._started_at,
                "uptime_s": round(now_s - self._started_s, 1),
            }
            transaction.show("health", health)
        systemd.feed_watchdog(self._stuck(now_s))

    def _stuck(self, now_s: float) -> list[str]:
        since_s = {"the timers": self._ticked_s, "the disk": self._journal.waiting_since_s()}
        return [
            *(name for name, worker in self._sources.workers.items() if worker.is_stuck(now_s)),
            *self._publishers.stuck(now_s),
            *(name for name, moment_s in since_s.items() if now_s - moment_s > STUCK_S),
        ]
