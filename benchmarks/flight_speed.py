"""Speed and memory of `gridvigil inspect`, and of a live stream, with all line checks unless it says so.

Times are of the whole command, start-up included. The large photos and the video's content are real photos
from the dampers' training split; the many small photos are rendered.
"""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import cv2
import numpy as np

from gridvigil.adapters.media.photos import read_photo
from gridvigil.adapters.system.local_socket import read_live
from gridvigil.demo.broker import HOST, embedded_broker
from gridvigil_export.preparing.labels import read_coco
from gridvigil_export.rendering.cards import subtitles, tower_csv, write_photo, write_video
from gridvigil_export.rendering.flights import Flight
from support.chromium import launched
from support.paths import DATA

GRIDVIGIL = Path(sys.executable).with_name("gridvigil")
CORES = sorted(os.sched_getaffinity(0))[:2]


def pinned(cores, *arguments):
    return ["taskset", "-c", ",".join(map(str, cores)), GRIDVIGIL, *map(str, arguments)]


def measured(*arguments):
    """Seconds, peak MB, and the JSON lines."""
    with tempfile.TemporaryFile() as output:
        started_s, peak_kb = time.monotonic(), 0
        process = subprocess.Popen(
            pinned(CORES, "inspect", "--json", *arguments), stdout=output, stderr=subprocess.DEVNULL
        )
        while process.poll() is None:
            # Not the exit status's figure: that includes this process's own memory at the fork.
            with suppress(OSError, TypeError):
                peak_kb = int(
                    re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]
                )
            time.sleep(0.02)
        elapsed_s = time.monotonic() - started_s
        assert process.returncode == 0, f"gridvigil inspect exited with {process.returncode}"
        output.seek(0)
        return elapsed_s, peak_kb * 1024 / 1e6, list(map(json.loads, output))


def large_photos(photos, folder, count):
    folder.mkdir()
    for number, path in enumerate(islice(cycle(photos), count)):
        (folder / f"{number:03}.jpg").symlink_to(path)
    alone_s = statistics.median(measured(path)[0] for path in photos[:3])
    elapsed_s, peak_mb, lines = measured(folder)
    megapixels = statistics.mean(line["width"] * line["height"] for line in lines) / 1e6
    megabytes = statistics.mean(path.stat().st_size for path in folder.iterdir()) / 1e6
    print(
        f"{count} photos ({len(photos)} different, {megapixels:.1f} MP, {megabytes:.1f} MB): "
        f"{count / elapsed_s:.1f} a second, {peak_mb:.0f} MB; one photo alone {alone_s:.2f} s"
    )


def write_clip(photos, path, seconds):
    """Pans across the photos at 1080p30, at the bit rate of a drone's camera."""

    def frames():
        noise = np.random.default_rng(0).integers(0, 5, (1100, 1950, 3), np.uint8)
        for photo in islice(cycle(photos), seconds // 4):
            pixels = read_photo(photo).pixels(2)
            for step in range(120):
                y, x = np.subtract(pixels.shape[:2], (1080, 1920)) * step // 120
                yield cv2.add(
                    pixels[y : y + 1080, x : x + 1920], noise[step % 19 :, step % 29 :][:1080, :1920]
                )

    write_video(path, frames(), 30, crf="12", maxrate="30M", bufsize="30M", bf="0", g="30")
    flight = Flight(0, 1)
    poses = [shot.pose for shot in flight.clips(flight.line.pylons[0], 30)[0]]
    path.with_suffix(".SRT").write_text(subtitles(list(islice(cycle(poses), 30 * seconds)), 30))


def video(clip):
    elapsed_s, peak_mb, [line] = measured(clip, "--report", clip.with_name("video report"))
    megabits = clip.stat().st_size * 8 / line["duration_s"] / 1e6
    print(
        f"1080p30 H.264, {line['duration_s']:.0f} s at {megabits:.0f} Mbit/s, {line['looks']} looks, "
        f"with report: {line['duration_s'] / elapsed_s:.1f}x real time, {peak_mb:.0f} MB"
    )


def live(clip, seconds):
    site, reports = clip.with_name("site.toml"), {}
    with embedded_broker() as port:
        camera = f'name = "drone"\nsource = "{clip.name}"\nchecks = ["damper", "nest", "scene"]'
        site.write_text(
            f'site = "b"\n[mqtt]\nhost = "{HOST}"\nport = {port}\nversion = "3.1.1"\n[[cameras]]\n{camera}\n'
        )
        with subprocess.Popen(pinned(CORES[:1], "run", site), stderr=subprocess.DEVNULL) as daemon:
            while daemon.poll() is None and max(reports, default=0) < seconds - 5:
                time.sleep(0.5)
                if (health := read_live(site.with_name("state")).health) and health["uptime_s"] > 1:
                    cpu_ticks = sum(map(int, Path(f"/proc/{daemon.pid}/stat").read_text().split()[13:15]))
                    reports.setdefault(health["uptime_s"], (health["cameras"]["drone"], cpu_ticks / 100))
            daemon.terminate()
    (first_s, (first, first_cpu_s)), *_, (last_s, (last, last_cpu_s)) = reports.items()
    looks_per_s, load = np.array([last["looks"] - first["looks"], last_cpu_s - first_cpu_s]) / (
        last_s - first_s
    )
    ages_s = [camera["frame_age_s"] for camera, _ in reports.values()]
    print(f"live on one core: {looks_per_s:.1f} of 4 looks a second, {load:.0%} load, frame ages {ages_s} s")


def many_photos(folder, count):
    """Twenty photos a tower, 192x128, each with its own place; every twentieth is a close-up of a defect."""
    flight, views = Flight(1, 6), {True: [], False: []}
    for pylon in flight.line.pylons:
        shot = flight.photos(pylon)[0]
        for thing in (
            pylon.things[:2] + pylon.things[12:] + [t for t in pylon.things if t.state == "drooping"]
        ):
            camera = replace(shot.camera, target=thing.centre, size=(192, 128), fov_deg=8)
            views[thing.state != "intact"].append(flight.line.picture(pylon, camera))
    towers, first = [], shot.pose
    for number in range(count):
        tower, step = divmod(number, 20)
        here = first.aircraft.moved(250 * tower + step, 40 * np.sin(tower / 3))
        card = folder / "card" / ("first" if number < count // 10 else "rest") / f"{tower:03}"
        if step == 0:
            card.mkdir(parents=True, exist_ok=True)
            towers.append(replace(flight.towers[0], name=f"T{tower + 1}", position=here.moved(0, 10)))
        choices = views[step == 0]
        pose = replace(first, aircraft=here, time_s=first.time_s + 5 * number, focal_length=7.1)
        write_photo(card.joinpath(f"DJI_{step:04}.JPG"), choices[(tower + step) % len(choices)], pose)
    (folder / "towers.csv").write_text(tower_csv(towers))
    for card in ("card/first", "card"):
        shutil.rmtree(folder / "report", ignore_errors=True)
        elapsed_s, peak_mb, lines = measured(
            folder / card,
            "--check",
            "damper,nest",
            "--report",
            folder / "report",
            "--towers",
            folder / "towers.csv",
        )
        print(
            f"{len(lines)} small photos, dampers and nests, with report: {elapsed_s:.1f} s, {peak_mb:.0f} MB"
        )
    with launched() as browser:
        page, started_s = browser.new_page(), time.monotonic()
        page.goto((folder / "report/report.html").as_uri())
        page.wait_for_function("() => document.querySelector('article img').naturalWidth")
        opened_s, megabytes = (
            time.monotonic() - started_s,
            (folder / "report/report.html").stat().st_size / 1e6,
        )
        print(f"their report ({megabytes:.0f} MB; {page.inner_text('#progress')}) opens in {opened_s:.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["large", "video", "live", "many"])
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--large", type=int, default=120)
    parser.add_argument("--seconds", type=int, default=20, help="of video; a multiple of 4")
    parser.add_argument("--many", type=int, default=10_000)
    options = parser.parse_args()
    paths = [photo.path.resolve() for photo in read_coco(options.data / "dampers" / "train.json")]
    photos = [path for path in paths if (photo := read_photo(path)).width * photo.height >= 23.5e6]
    with tempfile.TemporaryDirectory() as scratch:
        clip = Path(scratch, "DJI_0001.MP4")
        if "large" in options.parts:
            large_photos(photos, Path(scratch, "large"), options.large)
        if {"video", "live"} & set(options.parts):
            write_clip(photos, clip, options.seconds)
        if "video" in options.parts:
            video(clip)
        if "live" in options.parts:
            live(clip, options.seconds)
        if "many" in options.parts:
            many_photos(Path(scratch), options.many)


if __name__ == "__main__":
    main()
