"""The doctor's probe of one camera, and of what the model makes of its picture."""

import os
import time
from collections.abc import Iterator
from contextlib import closing
from math import inf

from gridvigil.adapters.cameras import check_source, open_camera, regions_of, source_kind
from gridvigil.adapters.cameras.feed import AWAITING_KEYFRAME, KEYFRAME_ADVICE
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.adapters.system.local_socket import Live
from gridvigil.core.model import Model
from gridvigil.core.site import Camera, Site
from gridvigil.switches.enrolment.view import View
from gridvigil.switches.state.camera_switches import CameraSwitches
from gridvigil.switches.state.camera_watch import FAULT_REASONS
from gridvigil.switches.state.debounce import STALE_S
from gridvigil.upkeep.diagnosis import Diagnosis
from gridvigil.vision.frame import Frame

PATIENCE_S = 30.0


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
    elif isinstance(seen := _live_frame(camera), str):
        yield Diagnosis(part, "failed", seen)
    elif not camera.is_watched:
        yield Diagnosis(part, "warning", "it works, but has no switches and no checks: run gridvigil setup")
    else:
        frame, key_interval_s = seen
        if key_interval_s > STALE_S + 0.1:  # one lost packet then costs the position
            yield Diagnosis(
                part, "warning", f"a keyframe only every {key_interval_s:.0f} s: {KEYFRAME_ADVICE}"
            )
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


def _live_frame(camera: Camera) -> tuple[Frame, float] | str:
    """And the keyframe interval; or why there is none. Two separately coded pictures must have differed."""
    give_up_s, pictures = time.monotonic() + PATIENCE_S, 0
    with closing(open_camera(camera)) as feed:
        while time.monotonic() < give_up_s:
            if capture := feed.take(0.1):
                pictures += 1
                if pictures > 1 and feed.freezing.has_seen_change and feed.key_interval_s < inf:
                    return capture.frame, feed.key_interval_s if capture.coding != "picture" else 0.0
            elif (problem := feed.problem) not in (None, "connecting", *AWAITING_KEYFRAME):
                return str(problem)
    return f"fewer than two keyframes in {PATIENCE_S:.0f} s: {KEYFRAME_ADVICE}"


def _read_switches(site: Site, camera: Camera, model: Model, frame: Frame) -> Iterator[Diagnosis]:
    enrolment = Enrolments(site.state_dir).load(camera.name, camera.source)
    observation = View(model, regions_of(camera), enrolment)(frame)
    if observation.fault:
        yield Diagnosis(f"camera {camera.name}", "failed", FAULT_REASONS[observation.fault])
        return
    at_once = (switch.model_copy(update={"hold_s": 0, "hold_frames": 1}) for switch in camera.switches)
    switches = CameraSwitches.of(at_once, camera.stale_s)
    switches.step(observation, 0)
    for name, report in switches.reports(0).items():
        words = ": ".join(filter(None, [report.position, report.reason or "as enrolled"]))
        yield Diagnosis(f"switch {name}", "ok" if report.quality == "good" else "warning", words)
