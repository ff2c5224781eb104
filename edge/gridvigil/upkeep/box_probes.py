"""The doctor's probes of the box itself."""

import os
import re
import shutil
import stat
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from gridvigil.adapters.interlocks import check_interlocks
from gridvigil.adapters.media.tower_files import read_towers
from gridvigil.adapters.storage.evidence import RESERVE_BYTES
from gridvigil.adapters.storage.state_dir import other_owner
from gridvigil.adapters.storage.state_file import FILE_NAME, check_state
from gridvigil.adapters.system.clock import WallClock
from gridvigil.adapters.system.local_socket import Live
from gridvigil.core.site import Site
from gridvigil.upkeep.diagnosis import Diagnosis

FIRST_YEAR = 2026
SLOW_SYNC_S = 0.5
SECRET_IN_URL = re.compile(r"(pas\w*|pwd?|psw|token|key|auth|secret)=", re.IGNORECASE)


def probe_passwords(site: Site, site_file: Path) -> Iterator[Diagnosis]:
    holders = {login.password_file or site_file for login in (site.mqtt, *site.cameras) if login.password}
    holders |= {site_file for camera in site.cameras if camera.scheme and SECRET_IN_URL.search(camera.source)}
    for path in sorted(holders | set(filter(None, [site.mqtt.key_file]))):
        if path.exists() and _anyone_may_read(path):
            yield Diagnosis("passwords", "warning", f"every user can read {path}: chmod o-r it")


def _anyone_may_read(path: Path) -> bool:
    folders = path.resolve().parents
    return bool(path.stat().st_mode & stat.S_IROTH) and all(f.stat().st_mode & stat.S_IXOTH for f in folders)


def probe_towers(site: Site) -> Iterator[Diagnosis]:
    if site.towers:
        yield Diagnosis("towers", "ok", f"{len(read_towers(site.towers).towers)} towers")


def probe_interlocks(site: Site) -> Iterator[Diagnosis]:
    check_interlocks(site)
    if site.interlocks:
        armed = sum(interlock.approved for interlock in site.interlocks)
        checked = "and agree with the drawing" if site.drawing else "with no drawing to check them against"
        if armed:
            yield Diagnosis("interlocks", "ok", f"{armed} of {len(site.interlocks)} are approved, {checked}")
        else:
            yield Diagnosis("interlocks", "warning", "none is approved, so none is watched")


def probe_clock() -> Iterator[Diagnosis]:
    clock = WallClock()
    if clock.now().year < FIRST_YEAR:
        yield Diagnosis("clock", "failed", f"{clock.text()} is wrong: certificates and deadlines will fail")
    elif clock.quality == "synchronized":
        yield Diagnosis("clock", "ok", f"{clock.text()}, synchronized")
    else:
        yield Diagnosis("clock", "warning", f"{clock.text()}, not synchronized: give the box an NTP server")


def probe_disk(site: Site) -> Iterator[Diagnosis]:
    if owner := other_owner(site.state_dir):
        yield Diagnosis("disk", "warning", f"the daemon's rights may differ: probe with sudo -u {owner}")
    try:
        folder = next(each for each in (site.state_dir, *site.state_dir.parents) if each.exists())
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            started_s = time.monotonic()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            sync_s = time.monotonic() - started_s
        free = shutil.disk_usage(folder).free
    except OSError as error:
        yield Diagnosis("disk", "failed", f"{site.state_dir} cannot be written: {error.strerror}")
        return
    figures = f"{free // 10**6} MB free in {folder}, and a write takes {sync_s * 1000:.0f} ms"
    if free < 2 * RESERVE_BYTES:
        yield Diagnosis("disk", "warning", f"{figures}: there is little room for evidence")
    elif sync_s > SLOW_SYNC_S:
        yield Diagnosis("disk", "warning", f"{figures}: every alarm waits that long")
    elif _file_system(folder) in ("tmpfs", "ramfs"):
        yield Diagnosis("disk", "warning", f"{folder} is in memory: a power cut loses alarms and enrolments")
    else:
        yield Diagnosis("disk", "ok", figures)


def probe_state(site: Site) -> Iterator[Diagnosis]:
    if problems := check_state(site.state_dir):
        yield from (Diagnosis("state", "failed", problem) for problem in problems)
    elif (site.state_dir / FILE_NAME).exists():
        yield Diagnosis("state", "ok", f"every row of {FILE_NAME} can be read")


def _file_system(folder: Path) -> str | None:
    device = folder.stat().st_dev
    mounts = map(str.split, Path("/proc/self/mountinfo").read_text(errors="replace").splitlines())
    number = f"{os.major(device)}:{os.minor(device)}"
    return next((mount[mount.index("-") + 1] for mount in mounts if mount[2] == number), None)


def probe_daemon(live: Live) -> Iterator[Diagnosis]:
    if not live.running:
        yield Diagnosis("daemon", "warning", "it is not running")
    elif not live.health:
        yield Diagnosis("daemon", "warning", "it is still starting")
    elif problem := live.health["broker_problem"]:
        yield Diagnosis("daemon", "failed", f"it is running, and has trouble with the broker: {problem}")
    else:
        yield Diagnosis(
            "daemon", "ok", f"running; active alarms: {sum(alarm['active'] for alarm in live.alarms)}"
        )
    for alarm in live.alarms:
        if alarm["kind"] == "storage_fault" and alarm["active"]:
            yield Diagnosis("disk", "failed", alarm["message"])
