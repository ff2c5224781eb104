"""Which switch or camera of a new site file is which of the old one."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gridvigil.core.site import Region, Site

Whereabouts = tuple[str, tuple[Region, ...]]
"""A switch's camera and regions."""


@dataclass(frozen=True)
class Renames:
    """New names by old."""

    switches: dict[str, str] = field(default_factory=dict)
    cameras: dict[str, str] = field(default_factory=dict)


def whereabouts(site: Site) -> dict[str, Whereabouts]:
    return {one.name: (camera.name, one.regions) for camera in site.cameras for one in camera.switches}


def camera_traits(site: Site) -> dict[str, list[str]]:
    """What each camera is known by. As digests, since a source may hold a password."""
    traits = {}
    for camera in site.cameras:
        regions = [switch.regions for switch in camera.switches]  # the presets of one camera share a source
        known_by = (camera.source, regions), camera.source
        traits[camera.name] = [hashlib.sha256(ascii(trait).encode()).hexdigest() for trait in known_by]
    return traits


def find_renames(
    switches: Mapping[str, Whereabouts],
    cameras: Mapping[str, Sequence[str]],
    site: Site,
    told: Mapping[str, str],
) -> Renames:
    """From the earlier `whereabouts` and `camera_traits`. Switches may also be `told`."""
    of_cameras = _renamed_cameras(cameras, camera_traits(site))
    before = {name: (of_cameras.get(camera, camera), regions) for name, (camera, regions) in switches.items()}
    return Renames(_renamed_switches(before, whereabouts(site), told), of_cameras)


def _renamed_cameras(before: Mapping[str, Sequence[str]], now: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Where a name that has gone and a new one, and no others of those, share a trait."""
    gone = [(trait, name) for name in sorted(before.keys() - now.keys()) for trait in before[name]]
    arrived = [(trait, name) for name in now.keys() - before.keys() for trait in now[name]]
    counts, new_names = Counter(trait for trait, _ in gone + arrived), dict(arrived)
    return {old: new_names[trait] for trait, old in gone if trait in new_names and counts[trait] == 2}


def _renamed_switches(
    before: Mapping[str, Whereabouts], now: Mapping[str, Whereabouts], told: Mapping[str, str]
) -> dict[str, str]:
    """Those `told`, and where a new name stands at just the place of one that has gone."""
    renames = {old: new for old, new in told.items() if old in before and new in now and old != new}
    arrived = {
        place: name for name, place in now.items() if name not in before and name not in renames.values()
    }
    for old, place in before.items():
        if old not in now and old not in renames and place in arrived:
            renames[old] = arrived.pop(place)
    return renames
