"""Stands in for the models, so that tests of the daemon say exactly what each frame shows.

A pole's label is the grey of its region, and a photo holds a damaged damper if it is red.
Run as a script, it is `gridvigil run` with these stand-ins.
"""

import subprocess
from contextlib import contextmanager
from functools import partial

import cv2
import numpy as np

from gridvigil.adapters.site_file import load_site
from gridvigil.core.findings import Finding
from gridvigil.core.model import Model
from gridvigil.daemon import service
from gridvigil.switches.observations import Observation, PoleObservation, SwitchObservation
from support.paths import support_program

GREYS = {"dark": 0, "unknown": 50, "open": 100, "intermediate": 150, "closed": 200, "view_moved": 250}
THREE_POLES = "[[0.0, 0.0, 0.3, 1.0], [0.35, 0.0, 0.65, 1.0], [0.7, 0.0, 1.0, 1.0]]"


def paint(*labels):
    return np.hstack([np.full((64, 96 // len(labels), 3), GREYS[label], np.uint8) for label in labels])


def label_of(pixels):
    return min(GREYS, key=lambda label: abs(GREYS[label] - pixels.mean()))


def photo_bytes(seed, damaged=True):
    pixels = np.random.default_rng(seed).integers(0, 60, (120, 160, 3), np.uint8)
    pixels[..., 2] += np.uint8(180 * damaged)
    return cv2.imencode(".jpg", pixels)[1].tobytes()


def painted_view(_, switches, enrolment):
    def pole(frame, region):
        box = tuple(np.multiply(region, (frame.width, frame.height) * 2))
        label = label_of(frame.crop(box))
        return PoleObservation(label, 0.9, box, doubtful=label == "unknown")

    def view(frame):
        if (whole := label_of(frame.pixels())) in ("dark", "view_moved"):
            return Observation(fault=whole)
        return Observation(
            {
                name: SwitchObservation(
                    tuple(pole(frame, region) for region in regions), enrolment is not None
                )
                for name, regions in switches.items()
            }
        )

    return view


def painted_check(_):
    return lambda photo: (
        [Finding("damper", "damaged", 0.9, (8, 8, 40, 30))] * bool(photo.pixels()[..., 2].mean() > 150)
    )


PaintedDaemon = partial(
    service.Daemon,
    load_model=lambda *_, **__: Model({}, {}),
    checks={"damper": painted_check},
    make_view=painted_view,
)


def write_site(folder, port, *cameras, top="", mqtt=""):
    path = folder / "site.toml"
    path.write_text(
        f'site = "north"\n{top}\n[mqtt]\nhost = "127.0.0.1"\nport = {port}\n{mqtt}\n{"".join(cameras)}'
    )
    return path


def switch_camera(source, name="bay1", switch="QS1", camera="", settings='expect = "closed"'):
    return f"""
[[cameras]]
name = "{name}"
source = "{source}"
looks_per_s = 10
{camera}
[[cameras.switches]]
name = "{switch}"
regions = {THREE_POLES}
hold_s = 0.2
{settings}
"""


DRONE = '\n[[cameras]]\nname = "drone"\nsource = "incoming"\nchecks = ["damper"]\n'


def painted_daemon(site_file, **options):
    return PaintedDaemon(load_site(site_file), site_file=site_file, **options)


@contextmanager
def running(command, log, **options):
    """A process that is killed on the way out, with its stdout and stderr in `log`."""
    with (
        log.open("a") as output,
        subprocess.Popen(command, stdout=output, stderr=output, **options) as process,
    ):
        try:
            yield process
        finally:
            process.kill()


def painted_process(site_file, **options):
    return running([*support_program(__name__), "run", site_file], site_file.with_suffix(".log"), **options)


if __name__ == "__main__":
    from gridvigil.cli.main import app

    service.Daemon, service.HEALTH_S = PaintedDaemon, 0.5
    app()
