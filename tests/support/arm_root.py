"""A Debian arm64 root whose programs run under qemu-user. It needs root, and Linux 6.7 or newer."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from support.servers import wait_for

_PACKAGES = "base-files,coreutils,dash,libc-bin,libstdc++6,passwd,python3,python3-venv,util-linux"
_HANDLER = "/usr/lib/binfmt.d/qemu-aarch64.conf"
# A Cortex-A76, as in the Raspberry Pi 5 and the RK3588.
_CPU = "cortex-a76"
_CORE = """processor\t: {}
Features\t: fp asimd aes pmull sha1 sha2 crc32 atomics fphp asimdhp cpuid asimdrdm lrcpc dcpop asimddp
CPU implementer\t: 0x41
CPU architecture: 8
CPU variant\t: 0x4
CPU part\t: 0xd0b
CPU revision\t: 1

"""


class ArmRoot:
    def __init__(self, root):
        self.root = root
        if not root.exists():
            # Unpacked only: running the packages' scripts under emulation would take minutes.
            options = ["--quiet", "--variant=extract", "--architectures=arm64", f"--include={_PACKAGES}"]
            subprocess.run(["mmdebstrap", *options, "bookworm", root], check=True)
        for name, line in {"passwd": "root:x:0:0::/root:/bin/sh\n", "group": "root:x:0:\n"}.items():
            if not (root / "etc" / name).exists():
                (root / "etc" / name).write_text(line)
        (root / "opt").mkdir(exist_ok=True)
        # qemu shows the host's, from which the runtimes would learn nothing about an ARM core.
        (root / "cpuinfo").write_text("".join(map(_CORE.format, range(os.cpu_count()))))

    @contextmanager
    def entered(self):
        """In namespaces of its own, so the host gains neither mounts nor a handler for ARM programs."""
        with subprocess.Popen(["unshare", "--user", "--mount", "cat"], stdin=subprocess.PIPE) as holder:
            process = Path(f"/proc/{holder.pid}")
            wait_for(lambda: (process / "comm").read_text() == "cat\n", "a user namespace")
            for ids in ("uid_map", "gid_map"):
                (process / ids).write_text("0 0 65536")
            self._enter = ["nsenter", "--target", str(holder.pid), "--user", "--mount"]
            script = f"""mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
                cat {_HANDLER} >/proc/sys/fs/binfmt_misc/register
                for folder in dev proc sys; do mount --rbind /$folder "$0/$folder"; done
                mount --bind "$0/cpuinfo" "$0"/proc/cpuinfo"""
            subprocess.run([*self._enter, "sh", "-ec", script, self.root], check=True)
            yield self

    def command(self, *words):
        settings = ["PATH=/usr/sbin:/usr/bin:/sbin:/bin", "LANG=C.UTF-8", f"QEMU_CPU={_CPU}"]
        return [*self._enter, "env", "-i", *settings, "chroot", self.root, *map(str, words)]
