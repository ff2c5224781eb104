"""The shipped unit under a real systemd, in a container that sees this Python and nothing else of ours."""

import os
import shutil
import subprocess
import sys
import sysconfig
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from support.paths import ROOT
from support.servers import PATIENCE_S, wait_for

UID = 990
needs_container = pytest.mark.skipif(
    os.geteuid() != 0 or not shutil.which("systemd-nspawn"),
    reason="a container takes root and systemd-nspawn",
)
_SOURCES = ("edge", "firmware_bridge")


class Container:
    """`root` is its file system. It shares the loopback interface with the test."""

    def __init__(self, root):
        self.root, self.state_dir, self.log = root, root / "var/lib/gridvigil", root / "unit.log"
        python = Path(sys.executable).resolve().relative_to(Path(sys.base_prefix).resolve())
        paths = ":".join(f"/opt/{name}" for name in ("packages", *_SOURCES))
        files = {
            "etc/os-release": "ID=test\n",
            "etc/passwd": f"root:x:0:0::/root:/bin/sh\ngridvigil:x:{UID}:{UID}::/var/lib/gridvigil:\n",
            "etc/group": f"root:x:0:\ndialout:x:20:\nvideo:x:44:\ngridvigil:x:{UID}:\n",
            "etc/gridvigil/site.toml": "",
            "units/sysinit.target": "[Unit]\n",
            "units/gridvigil.service": (ROOT / "systemd/gridvigil.service").read_text(),
            "units/service.d/log.conf": "[Service]\nStandardOutput=append:/unit.log\n",
            "opt/gridvigil/bin/python": f"#!/bin/sh\nexport PYTHONPATH={paths}\n"
            f'LD_LIBRARY_PATH=/opt/python/lib exec /opt/python/{python} "$@"\n',
            "opt/gridvigil/bin/gridvigil": "#!/bin/sh\nexec /opt/gridvigil/bin/python -c "
            "'from gridvigil.cli.main import app; app()' \"$@\"\n",
        }
        for name, text in files.items():
            self.write(name, text)
        for name in ("bin", "sbin", "lib", "lib64"):
            (root / name).symlink_to(f"usr/{name}")
        (root / "usr/bin").mkdir(parents=True)
        self.state_dir.mkdir(parents=True)

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(0o755 if text.startswith("#!") else 0o644)

    @contextmanager
    def booted(self, devices=None):
        """`devices` maps a path in the container to one outside."""
        shared = {
            "/usr": "/usr",
            "/opt/python": sys.base_prefix,
            "/opt/packages": sysconfig.get_path("purelib"),
        }
        shared |= {f"/opt/{name}": ROOT / name for name in _SOURCES}
        command = [
            *("systemd-nspawn", "--quiet", "--register=no", "--keep-unit", "--console=pipe"),
            *("--link-journal=no", "--resolv-conf=off", "--timezone=off", "--kill-signal=SIGKILL"),
            *("--directory", self.root, "--machine", "gridvigil-test"),
            *("--setenv=SYSTEMD_UNIT_PATH=/units", "--system-call-filter=bpf adjtimex clock_adjtime"),
            *(f"--bind-ro={outside}:{inside}" for inside, outside in shared.items()),
            *(f"--bind={outside}:{inside}" for inside, outside in (devices or {}).items()),
            *("/usr/lib/systemd/systemd", "--unit=sysinit.target", "--log-target=console"),
        ]
        # DevicePolicy is a BPF program on a version 2 control group.
        env = os.environ | {"SYSTEMD_NSPAWN_UNIFIED_HIERARCHY": "1"}
        with (
            self.log.open("a") as log,
            subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=env) as nspawn,
        ):
            try:
                self._nspawn = psutil.Process(nspawn.pid)
                wait_for(lambda: nspawn.poll() is not None or self._has_booted(), self.log.read_text)
                assert nspawn.poll() is None, self.log.read_text()
                yield self
            finally:
                nspawn.terminate()

    def run(self, *command):
        (init,) = (child for child in self._nspawn.children() if child.name() == "systemd")
        inside = ["nsenter", "--target", str(init.pid), "--mount", "--pid", "--root", "--wd"]
        return subprocess.run([*inside, *command], capture_output=True, text=True, timeout=3 * PATIENCE_S)

    def shows(self, unit, name):
        return self.run("systemctl", "show", "--value", "--property", name, unit).stdout.strip()

    def _has_booted(self):
        is_up = any(child.name() == "systemd" for child in self._nspawn.children())
        return is_up and self.shows("sysinit.target", "ActiveState") == "active"
