"""`systemd/install` on a bare box, from a kit whose gridvigil is a few lines that start or do not."""

import ensurepip
import hashlib
import shutil
import zipfile
from pathlib import Path

import pytest

from support.container import Container, needs_container
from support.paths import ROOT

PIP = next(Path(ensurepip.__file__).parent.glob("_bundled/pip-*.whl"), None)
STAND_IN = """
import os, socket, sys, time
def main():
    if "--help" not in sys.argv:
        {start}
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])
        time.sleep(600)
"""
MIGRATE_AND_FAIL = "[open(f'/var/lib/gridvigil/state.db{end}', 'w') for end in ('', '-wal')]; sys.exit(2)"


def write_kit(folder, start):
    shutil.copytree(ROOT / "systemd", folder)
    (folder / "wheels").mkdir()
    shutil.copy(PIP, folder / "wheels")
    with zipfile.ZipFile(folder / "wheels/gridvigil-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("stand_in.py", STAND_IN.format(start=start))
        for name, text in {
            "METADATA": "Metadata-Version: 2.1\nName: gridvigil\nVersion: 1\n",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "entry_points.txt": "[console_scripts]\ngridvigil = stand_in:main\n",
            "RECORD": "",
        }.items():
            wheel.writestr(f"gridvigil-1.dist-info/{name}", text)
    sums = (
        f"{hashlib.sha256(w.read_bytes()).hexdigest()}  wheels/{w.name}\n" for w in folder.glob("wheels/*")
    )
    (folder / "SHA256SUMS").write_text("".join(sums))


@needs_container
@pytest.mark.skipif(
    not (PIP and Path("/usr/bin/python3").exists()), reason="no system Python, or no pip wheel"
)
def test_an_upgrade_that_is_damaged_or_does_not_start_leaves_the_old_release_running(tmp_path):
    box = Container(tmp_path / "box")
    for made in ("opt/gridvigil", "etc/gridvigil", "var/lib/gridvigil"):
        shutil.rmtree(box.root / made)
    box.write("etc/passwd", "root:x:0:0::/root:/bin/sh\n")
    box.write("etc/group", "root:x:0:\n")
    for kit, start in {"sound": "pass", "failing": MIGRATE_AND_FAIL, "damaged": "pass"}.items():
        write_kit(box.root / kit, start)
    next(box.root.glob("damaged/wheels/gridvigil*")).write_bytes(b"cut short")

    def install(kit):
        return box.run(
            "/usr/bin/env", "-i", "PATH=/usr/bin:/usr/sbin", "PIP_COMPILE=0", f"/{kit}/install", "drone"
        )

    with box.booted():
        assert (done := install("sound")).returncode == 0, done.stderr
        assert 'site = "uav1"' in (box.root / "etc/gridvigil/site.toml").read_text()
        assert box.run("systemctl", "start", "gridvigil").returncode == 0, box.log.read_text()
        release = (box.root / "opt/gridvigil").readlink()
        box.write("etc/gridvigil/site.toml", "edited")
        box.write("var/lib/gridvigil/state.db", "alarms")
        shutil.chown(box.state_dir / "state.db", box.state_dir.stat().st_uid)
        assert "did NOT match" in install("damaged").stderr
        assert "the earlier one runs again" in install("failing").stderr
        assert box.shows("gridvigil", "ActiveState") == "active"
    assert {path.name: path.read_text() for path in box.state_dir.iterdir()} == {"state.db": "alarms"}
    assert (box.root / "opt/gridvigil").readlink() == release
    assert [folder.name for folder in box.root.glob("opt/gridvigil-*")] == [release.name]
    assert (box.root / "etc/gridvigil/site.toml").read_text() == "edited"
