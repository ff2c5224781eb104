"""The chosen checks, with their models, as one step from picture to findings."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Self

from gridvigil.adapters.inference.bundles import load_models, read_manifest
from gridvigil.core.errors import ConfigurationError, UnreadableError
from gridvigil.core.findings import Box, Finding
from gridvigil.core.manifest import Engine
from gridvigil.core.model import Pixels
from gridvigil.inspection.catalogue import CHECKS, Check, OffersCandidates
from gridvigil.lines.nest import NestCheck
from gridvigil.switches.reading.check import SwitchCheck
from gridvigil.vision.frame import Frame
from gridvigil.vision.photo import Photo


class Inspector:
    def __init__(self, checks: Mapping[str, Check], identity: str = "", has_region: bool = False) -> None:
        self.checks = checks
        self.identity = identity
        """Changes with anything that changes the findings."""
        self.verdicts = {"scene", "switch"} if has_region else {"scene"}
        """The checks that give one verdict for a picture, where the others find things in it."""

    @property
    def heat_map(self) -> Callable[[Photo, Box], Pixels] | None:
        check = self.checks.get("nest")
        return check.heat_map if isinstance(check, NestCheck) else None

    @classmethod
    def load(
        cls,
        names: Sequence[str],
        region: Box | None = None,
        runtime: Engine | None = None,
        bundles: Sequence[Path] = (),
    ) -> Self:
        own = {read_manifest(folder).task: folder for folder in bundles}
        if unknown := [name for name in names if name not in CHECKS]:
            raise ConfigurationError(f"--check: no check is called {unknown[0]!r}; use {', '.join(CHECKS)}")
        if unused := sorted(own.keys() - set(names)):
            raise ConfigurationError(
                f"--model: {own[unused[0]]} is for {unused[0]}, which --check leaves out"
            )
        if len(own) < len(bundles):
            raise ConfigurationError("--model: give one bundle for each check")
        if region and "switch" not in names:
            raise ConfigurationError("--region marks a switch's pole: it needs --check switch")
        # The catalogue's order has the finest look first, so that a photo is decoded only once.
        ordered = [name for name in CHECKS if name in names]
        models = load_models({name: own.get(name) for name in ordered}, runtime)
        checks = {name: CHECKS[name](model) for name, model in models.items()}
        if region:
            checks["switch"] = partial(_read_pole, SwitchCheck(models["switch"]), region)
        identity = repr(
            (region, [(name, model.identity, model.thresholds) for name, model in models.items()])
        )
        return cls(checks, identity, has_region=bool(region))

    def __call__(self, photo: Photo) -> list[Finding]:
        return [finding for check in self.checks.values() for finding in check(photo)]

    def with_candidates(self, photo: Photo) -> list[Finding]:
        searches = (c.with_candidates if isinstance(c, OffersCandidates) else c for c in self.checks.values())
        return [finding for search in searches for finding in search(photo)]


def parse_region(text: str) -> Box:
    if text.strip().lower() == "all":
        return (0, 0, 1, 1)
    try:
        x0, y0, x1, y1 = map(float, text.split(","))
        if 0 <= x0 < x1 < 1e6 and 0 <= y0 < y1 < 1e6:
            return x0, y0, x1, y1
    except ValueError:
        pass
    raise ConfigurationError(f"--region: give all, or X0,Y0,X1,Y1 with X0 < X1 and Y0 < Y1, not {text!r}")


def _read_pole(check: SwitchCheck, region: Box, photo: Photo) -> list[Finding]:
    x0, y0, x1, y1 = region
    if max(region) <= 1:  # fractions, as in the site file
        x0, y0, x1, y1 = x0 * photo.width, y0 * photo.height, x1 * photo.width, y1 * photo.height
    if x0 >= photo.width or y0 >= photo.height:
        raise UnreadableError(f"the region lies outside this picture of {photo.width}x{photo.height}")
    box = (x0, y0, min(x1, photo.width), min(y1, photo.height))
    return [check.read(Frame.of(photo.pixels()), [box])[0].as_finding()]
