"""The doctor's probe of one camera, and of what the model makes of its picture."""

import os
import time
from collections.abc import Iterator
from contextlib import closing

from gridvigil.adapters.cameras import check_source, open_camera, source_kind
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.adapters.system.local_socket import Live
from gridvigil.core.model import Model
from gridvigil.core.site import Camera, Site
from gridvigil.switches.enrolment.view import View
from gridvigil.switches.state.camera_watch import FAULT_REASONS
from gridvigil.switches.state.switch_state import SwitchState
from gridvigil.upkeep.diagnosis import Diagnosis
from gridvigil.vision.frame import Frame

PATIENCE_S = 15.0


def probe_camera(site: Site, camera: Camera, model: Model | None, live: Live) -> Iterator[Diagnosis]:
    part, kind = f"camera {camera.name}", source_kind(camera)
    check_source(camera)
    health = (live.health or {}).get("cameras", {}).get(camera.name)
    if kind == "folder":
        yield _probe_folder(part, camera.source)
    elif kind == "device" and health:  # only one program can have it open
        yield Diagnosis(
            part, "failed" if health["problem"] else "ok", health["problem"] or "the daemon has it"
        )
    elif isinstance(frame := _second_frame(camera), str):
        yield Diagnosis(part, "failed", frame)
    elif not camera.is_watched:
        yield Diagnosis(part, "warning", "it works, but has no switches and no checks: run gridvigil setup")
    else:
        yield Diagnosis(part, "ok", f"{frame.width}x{frame.height}")
        if model and camera.switches and not site.tour_of(camera.name):  # a head may be at any preset
            yield from _read_switches(site, camera, model, frame)


def _probe_folder(part: str, folder: str) -> Diagnosis:
    try:
        os.scandir(folder).close()
    except FileNotFoundError:  # a card need not be in yet
        return Diagnosis(part, "warning", f"{folder} is not there")
    except OSError as error:
        return Diagnosis(part, "failed", f"{folder}: {error.strerror}")
    return Diagnosis(part, "ok", f"{folder} can be read")


def _second_frame(camera: Camera) -> Frame | str:
    """Or why there is none. A frozen camera can still give a first one."""
    give_up_s, frames = time.monotonic() + PATIENCE_S, 0
    with closing(open_camera(camera)) as feed:
        while time.monotonic() < give_up_s:
            if capture := feed.take(0.1):
                if (frames := frames + 1) == 2:
                    return capture.frame
            elif (problem := feed.problem) not in (None, "connecting"):
                return str(problem)
    return f"no run of whole frames in {PATIENCE_S:.0f} s: check the camera's keyframe interval"


def _read_switches(site: Site, camera: Camera, model: Model, frame: Frame) -> Iterator[Diagnosis]:
    enrolment = Enrolments(site.state_dir).load(camera.name, camera.source)
    observation = View(model, {switch.name: switch.regions for switch in camera.switches}, enrolment)(frame)
    if observation.fault:
        yield Diagnosis(f"camera {camera.name}", "failed", FAULT_REASONS[observation.fault])
        return
    for switch in camera.switches:
        state = SwitchState(switch.model_copy(update={"hold_s": 0, "hold_frames": 1}))
        state.observe(observation.switches[switch.name], 0)
        report = state.report(0)
        words = ": ".join(filter(None, [state.position, report.reason or "as enrolled"]))
        yield Diagnosis(f"switch {switch.name}", "ok" if report.quality == "good" else "warning", words)
