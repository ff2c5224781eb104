"""The sockets on which the box serves SCADA."""

import errno
import logging
import socket

from gridvigil.core.errors import ConfigurationError
from gridvigil.core.link_settings import ServedAddress

_IP_FREEBIND = 15
log = logging.getLogger(__name__)


def listen_on(address: ServedAddress, table: str) -> socket.socket:
    """At boot the address may not be up yet. It is then served from the moment that it is."""
    listener = socket.socket(socket.AF_INET6 if ":" in address.host else socket.AF_INET)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((address.host, address.port))
        except OSError as error:
            if error.errno != errno.EADDRNOTAVAIL:
                raise
            log.warning("%s: this box does not have the address %s yet", table, address.host)
            listener.setsockopt(socket.SOL_IP, _IP_FREEBIND, 1)
            listener.bind((address.host, address.port))
        listener.listen()
    except OSError as error:
        listener.close()
        where = f"{address.host}, port {address.port}"
        raise ConfigurationError(f"{table}: cannot listen on {where}: {error.strerror}") from None
    return listener
