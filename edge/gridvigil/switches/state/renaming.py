"""Which switch of a new site file is which of the old one."""

from collections.abc import Mapping

from gridvigil.core.site import Region, Site

Whereabouts = tuple[str, tuple[Region, ...]]
"""A switch's camera and regions."""


def whereabouts(site: Site) -> dict[str, Whereabouts]:
    return {one.name: (camera.name, one.regions) for camera in site.cameras for one in camera.switches}


def find_renames(before: Mapping[str, Whereabouts], site: Site, told: Mapping[str, str]) -> dict[str, str]:
    """New names by old: those `told`, and where a new name stands at just the place of one that has gone."""
    now = whereabouts(site)
    renames = {old: new for old, new in told.items() if old in before and new in now and old != new}
    arrived = {
        place: name for name, place in now.items() if name not in before and name not in renames.values()
    }
    for old, place in before.items():
        if old not in now and old not in renames and place in arrived:
            renames[old] = arrived.pop(place)
    return renames
