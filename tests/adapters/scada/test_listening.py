import subprocess
import sys

import pytest

OWN_NETWORK = ["unshare", "--net", "--map-root-user"]

# In a network of its own, where loopback has no address until it is brought up.
LATE_ADDRESS = """
import fcntl, socket, struct
from gridvigil.adapters.scada.listening import listen_on
from gridvigil.core.link_settings import ServedAddress

listener = listen_on(ServedAddress(host="::1", port=2404), "iec104")
SIOCSIFFLAGS, IFF_UP = 0x8914, 1
fcntl.ioctl(socket.socket(), SIOCSIFFLAGS, struct.pack("16sH14x", b"lo", IFF_UP))
socket.create_connection(("::1", 2404), 30).sendall(b"served")
print(listener.accept()[0].recv(6).decode())
"""


@pytest.mark.skipif(
    subprocess.run([*OWN_NETWORK, "true"], capture_output=True).returncode,
    reason="no right to make a network",
)
def test_an_address_that_comes_up_after_the_daemon_is_served():
    command = [*OWN_NETWORK, sys.executable, "-c", LATE_ADDRESS]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("served\n", "iec104: this box does not have the address ::1 yet\n")
