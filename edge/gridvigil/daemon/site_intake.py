"""What is done with a site file before it takes effect, at a start and at a reload alike."""

import logging

from gridvigil.adapters.interlocks import check_interlocks
from gridvigil.adapters.media.tower_files import read_towers
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.site import Site
from gridvigil.daemon.sources import check_cameras
from gridvigil.lines.towers import TowerList
from gridvigil.switches.confirmations import Enrolment
from gridvigil.switches.state.renaming import Renames

log = logging.getLogger(__name__)


def check_site(site: Site) -> TowerList | None:
    """Refuse what waiting cannot mend, and read the towers."""
    if not any(camera.is_watched for camera in site.cameras):
        raise ConfigurationError("cameras: none has switches or checks, so there is nothing to watch")
    check_cameras(site)
    check_interlocks(site)
    return read_towers(site.towers) if site.towers else None


def rename_enrolled(site: Site, renames: Renames) -> None:
    """After an edit of the site file. The setup page has done it already."""
    enrolments, cameras = (
        Enrolments(site.state_dir),
        {one.name: camera for camera in site.cameras for one in camera.switches},
    )
    for old, new in renames.cameras.items():
        try:
            enrolments.rename(old, new)
        except ConfigurationError as error:
            log.error("%s; %s has lost its enrolment", error, new)
    for old, new in renames.switches.items():
        camera = cameras[new]
        try:
            enrolment = enrolments.load(camera.name, camera.source) or Enrolment()
            enrolled = {one.switch for one in enrolment.confirmations}
            if old in enrolled and new not in enrolled and old not in cameras:
                enrolments.save(camera.name, camera.source, enrolment.renamed(old, new))
        except ConfigurationError as error:
            log.error("%s; %s has lost its enrolment", error, new)
