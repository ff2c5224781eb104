"""Listens for the page until interrupted."""

import logging
import secrets
import socket
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import waitress

from gridvigil.adapters.inference.bundles import load_model
from gridvigil.adapters.inference.installed_models import bundle_in_use
from gridvigil.adapters.site_file import load_site
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.model import Model
from gridvigil.web.app import MAX_REQUEST_BYTES, create_app
from gridvigil.web.guards import is_loopback
from gridvigil.web.workbench import Workbench

log = logging.getLogger(__name__)


def token_for(host: str) -> str | None:
    """Made anew at each start, so that there is no weak or forgotten one."""
    return None if is_loopback(host) else secrets.token_urlsafe(18)


def _switch_model(site_file: Path) -> Model:
    if not site_file.exists() and site_file.absolute().parent.is_dir():
        log.info("%s does not exist yet: the page will create it", site_file)
        return load_model("switch", threads=1)
    site = load_site(site_file, unfinished=True)
    return load_model("switch", runtime=site.runtime, bundle=bundle_in_use(site, "switch"), threads=1)


def serve(site_file: Path, host: str, port: int, announce: Callable[[str], None]) -> None:
    model = _switch_model(site_file)
    token, is_ipv6 = token_for(host), ":" in host
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if is_ipv6 else socket.AF_INET)
    except OSError as error:
        raise ConfigurationError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    name = socket.gethostname() if host in ("", "0.0.0.0", "::") else f"[{host}]" if is_ipv6 else host
    with listener, closing(Workbench(site_file, model)) as bench:
        # After the #, the token is not sent with the request for the page, and so reaches no log.
        announce(f"http://{name}:{listener.getsockname()[1]}/" + (f"#token={token}" if token else ""))
        if token:
            log.warning(
                "the page is not encrypted: on a network that others share, use an SSH tunnel instead"
            )
        log.info("open that address in a browser; Ctrl+C ends the page")
        app = create_app(bench, token)
        waitress.serve(
            app, sockets=[listener], threads=8, max_request_body_size=MAX_REQUEST_BYTES, ident="gridvigil"
        )
