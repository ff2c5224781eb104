"""`gridvigil run`: the daemon."""

import logging
import os
import signal
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from gridvigil.core.errors import ConfigurationError

SiteFile = Annotated[Path, typer.Argument(metavar="SITE.toml", help="The site's settings.")]


def run(site_file: SiteFile) -> None:
    """Watch a site's cameras and folders, and report to SCADA, until stopped. SIGHUP reloads."""
    reloads: list[int] = []
    signal.signal(signal.SIGHUP, lambda caught, _: reloads.append(caught))
    from gridvigil.adapters.site_file import load_site
    from gridvigil.adapters.system import systemd
    from gridvigil.adapters.system.heap import fetch_pages_ahead, reuse_freed_memory

    load_site(site_file)  # a bad file is refused before the slow imports
    stops: list[int] = []
    for number in (signal.SIGTERM, signal.SIGINT):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda caught, _: stops.append(caught))

    reuse_freed_memory()
    from gridvigil.daemon.service import Daemon

    # Read again, so that the hash in `status` is of what is in force even if it was edited meanwhile.
    with Daemon(load_site(site_file), site_file=site_file) as daemon:
        systemd.notify("READY=1")
        while not stops and not daemon.failed:
            fetch_pages_ahead()
            time.sleep(0.1)
            if reloads:
                reloads.clear()
                systemd.notify("RELOADING=1")
                with suppress(ConfigurationError):  # it has been logged and published
                    daemon.reload()
                systemd.notify("READY=1")
        systemd.notify("STOPPING=1")
    logging.shutdown()
    # A camera's thread may be stuck inside FFmpeg, where the interpreter's orderly exit would trip over it.
    os._exit(1 if daemon.failed else 0)
