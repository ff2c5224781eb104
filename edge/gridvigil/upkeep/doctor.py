"""Probes everything that a site depends on, side by side. It moves nothing and lights no lamp."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.inference.installed_models import InstalledModels, bundle_in_use, tasks_of
from gridvigil.adapters.system.local_socket import read_live
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.model import Model
from gridvigil.core.site import Site
from gridvigil.upkeep.box_probes import (
    probe_clock,
    probe_daemon,
    probe_disk,
    probe_interlocks,
    probe_passwords,
    probe_state,
    probe_towers,
)
from gridvigil.upkeep.broker_probe import probe_broker
from gridvigil.upkeep.camera_probe import probe_camera
from gridvigil.upkeep.diagnosis import Diagnosis
from gridvigil.upkeep.link_probes import link_probes
from gridvigil.upkeep.scada_probes import probe_iec104, probe_sparkplug

AT_ONCE = 16
Probe = Callable[[], Iterable[Diagnosis]]


def examine(site: Site, site_file: Path, *, test_alarm: bool) -> Iterator[Diagnosis]:
    live = read_live(site.state_dir)
    models: dict[str, Model] = {}
    for task in tasks_of(site):
        yield from _run(f"model {task}", partial(_probe_model, site, task, models))
    probes: dict[str, Probe] = {
        "passwords": partial(probe_passwords, site, site_file),
        "towers": partial(probe_towers, site),
        "interlocks": partial(probe_interlocks, site),
        "clock": probe_clock,
        "disk": partial(probe_disk, site),
        "state": partial(probe_state, site),
        "daemon": partial(probe_daemon, live),
        "broker": partial(probe_broker, site, live, test_alarm=test_alarm),
        "sparkplug": partial(probe_sparkplug, site, live),
        "iec104": partial(probe_iec104, site, live),
        **{
            f"camera {camera.name}": partial(probe_camera, site, camera, models.get("switch"), live)
            for camera in site.cameras
        },
        **link_probes(site, live),
    }
    with ThreadPoolExecutor(AT_ONCE) as pool:
        for found in pool.map(_run, probes, probes.values()):
            yield from found


def _run(part: str, probe: Probe) -> list[Diagnosis]:
    found: list[Diagnosis] = []
    try:
        found.extend(probe())
    except (ConfigurationError, OSError) as error:
        found.append(Diagnosis(part, "failed", str(error)))
    return found


def _probe_model(site: Site, task: str, models: dict[str, Model]) -> Iterator[Diagnosis]:
    part = f"model {task}"
    model = models[task] = load_model(task, runtime=site.runtime, bundle=bundle_in_use(site, task), threads=1)
    if model.variant == "float":
        yield Diagnosis(part, "warning", f"{model.identity}: INT8 is not exact here, so it runs slower")
    else:
        yield Diagnosis(part, "ok", f"{model.identity} passes its self-test")
    if reason := InstalledModels(site.state_dir).choice(task).rolled_back:
        yield Diagnosis(part, "warning", f"the last one installed was given up: {reason}")
