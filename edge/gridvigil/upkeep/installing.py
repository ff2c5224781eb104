"""Installs a model bundle on this box, once it has shown here that it works."""

from functools import partial
from pathlib import Path

import numpy as np

from gridvigil.adapters.inference.bundles import load_model, read_manifest
from gridvigil.adapters.inference.installed_models import (
    Choice,
    InstalledModels,
    bundle_in_use,
    pinned_bundle,
)
from gridvigil.adapters.media.photos import decode_photo
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.adapters.storage.state_dir import other_owner
from gridvigil.core.errors import ConfigurationError, RefusedError
from gridvigil.core.manifest import probe_file
from gridvigil.core.model import Model
from gridvigil.core.site import Site
from gridvigil.inspection.catalogue import CHECKS
from gridvigil.switches.enrolment.enrolled_pole import leaning
from gridvigil.switches.enrolment.view import View
from gridvigil.switches.reading.check import SwitchCheck
from gridvigil.switches.state.switch_state import combine
from gridvigil.vision.frame import Frame
from gridvigil.vision.photo import Photo


def install(site: Site, source: Path, *, force: bool = False) -> str:
    """Gives the bundle's task."""
    task = read_manifest(source).task
    _check_changeable(site, task)
    InstalledModels(site.state_dir).install(source, partial(_try_out, site, task, force))
    return task


def roll_back(site: Site, task: str) -> None:
    def earlier(choice: Choice) -> Choice:
        if choice.current is None:
            raise ConfigurationError(f"the {task} model is the shipped one already")
        return choice.rolling_back("rolled back by hand")

    _check_changeable(site, task)
    InstalledModels(site.state_dir).change(task, earlier)


def _check_changeable(site: Site, task: str) -> None:
    if task not in CHECKS:
        raise ConfigurationError(f"{task!r} is not one of the models {', '.join(CHECKS)}")
    if pinned_bundle(site, task):
        raise ConfigurationError(f"the site file names its own bundle: remove models.{task} from it first")
    if owner := other_owner(site.state_dir):
        raise ConfigurationError(f"{site.state_dir} belongs to {owner}: run this with sudo -u {owner}")


def _try_out(site: Site, task: str, force: bool, bundle: Path) -> None:
    try:
        model = load_model(task, runtime=site.runtime, bundle=bundle)
        with np.load(bundle / probe_file(next(iter(model.networks)))) as probe:
            CHECKS[task](model)(Photo.of(probe["pixels"][0]))
        vouched = _vouched_for(site, model) if task == "switch" else set()
    except Exception as error:  # whatever it is, the daemon must not be the one to meet it
        cause = error if isinstance(error, ConfigurationError) else f"it fails on a picture: {error!r}"
        raise RefusedError(f"not installed: {cause}") from None
    if task == "switch" and not force:
        present = load_model(task, runtime=site.runtime, bundle=bundle_in_use(site, task))
        if lost := sorted(_vouched_for(site, present) - vouched):
            raise RefusedError(
                "not installed: it does worse than the present model on the pictures enrolled as "
                f"{', '.join(lost)}. --force installs it all the same."
            )


def _vouched_for(site: Site, model: Model) -> set[str]:
    """The enrolled pictures that are read as they were confirmed, with good quality."""
    good = set()
    for camera in site.cameras:
        if not (enrolment := Enrolments(site.state_dir).load(camera.name, camera.source)):
            continue
        view = View(model, {switch.name: switch.regions for switch in camera.switches}, enrolment)
        for one in enrolment.confirmations:
            frame = Frame.of(decode_photo(one.jpeg).pixels())
            seen = view(frame).switches.get(one.switch)
            if not seen or seen.advice or combine(seen.poles) != one.position:
                continue
            # An enrolment or a second opinion can overrule a network, so each is also asked without.
            check, boxes = SwitchCheck(model), [pole.box for pole in seen.poles]
            alone = check.read(frame, boxes) + check.read_quickly(frame, boxes)
            if all(leaning(reading) == one.position for reading in alone):
                good.add(f"{one.switch} {one.position} ({one.taken_at:%Y-%m-%d %H:%M:%S})")
    return good
