"""The whole command's peak memory on the largest pictures that it takes, and on one that it refuses."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

TURNED = Image.Exif()
TURNED[0x112] = 6
CASES = [
    ("inspect", "plain.jpg", (13_000, 9_700), {}),
    ("inspect", "turned.jpg", (10_300, 7_700), {"exif": TURNED.tobytes()}),
    ("inspect", "largest.png", (10_300, 7_700), {"compress_level": 1}),
    ("inspect", "too large.png", (14_000, 13_500), {"compress_level": 1}),
    ("drawing", "sheet.png", (14_400, 10_000), {"compress_level": 1}),
]


def write(path, size, options):
    Image.new("RGB", size, "white").save(path, **options)


def main():
    with tempfile.TemporaryDirectory() as folder:
        for command, name, size, options in CASES:
            # A child starts with its parent's peak, so the parent must never hold a picture.
            writer = multiprocessing.Process(target=write, args=(Path(folder, name), size, options))
            writer.start()
            writer.join()
            words = [Path(sys.executable).with_name("gridvigil"), command, "--json", Path(folder, name)]
            child = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
            print(
                f"{command} {name}, {size[0] * size[1] / 1e6:.0f} MP: "
                f"exit {os.waitstatus_to_exitcode(status)}, "
                f"{usage.ru_maxrss * 1024 / 1e6:.0f} MB, {usage.ru_utime + usage.ru_stime:.1f} s of CPU",
                flush=True,
            )


if __name__ == "__main__":
    main()
