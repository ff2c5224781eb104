"""Rendered flights with known truth: does each defect give exactly one finding, at the right tower?

Each flight is written as a card, once as photos and once as video with subtitles, and goes through
`gridvigil inspect --report`. The same flights are also run with a simulated detector, which shows what
tracking and joining lose apart from the models.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

os.environ.setdefault("LP_NUM_THREADS", "0")  # one flight to a core

from gridvigil.core.geodesy import Position
from gridvigil.core.sightings import LOOKS_PER_S
from gridvigil_export.rendering.cards import subtitles, tower_csv, write_photo, write_video
from gridvigil_export.rendering.flights import Flight, place
from support.flight_truth import Score, thing_shown
from support.simulated_flights import fly

GRIDVIGIL = Path(sys.executable).with_name("gridvigil")
MEDIA, TOWERS_PER_FLIGHT = ("photos", "video"), 3


def write_card(flight, medium, card):
    """Gives the pylon and the shots of each file. The video has only the frames that would be looked at."""
    fresh = not card.exists()
    card.mkdir(parents=True, exist_ok=True)
    files = {}
    for pylon in flight.line.pylons:
        for shots in flight.clips(pylon, LOOKS_PER_S) if medium == "video" else zip(flight.photos(pylon)):
            path = card / f"DJI_{len(files) + 1:04}.{'MP4' if medium == 'video' else 'JPG'}"
            files[path.name] = pylon, shots
            frames = (flight.line.picture(pylon, shot.camera) for shot in shots)
            if fresh and medium == "video":
                write_video(path, frames, LOOKS_PER_S)
                path.with_suffix(".SRT").write_text(subtitles([shot.pose for shot in shots], LOOKS_PER_S))
            elif fresh:
                write_photo(path, next(frames), shots[0].pose)
    return files


def inspect_flight(seed, medium, folder):
    flight, folder = Flight(seed, TOWERS_PER_FLIGHT), folder / f"{seed}-{medium}"
    files = write_card(flight, medium, folder / "card")
    (folder / "towers.csv").write_text(tower_csv(flight.towers))
    command = [GRIDVIGIL, "inspect", "card", "--report", "report", "--towers", "towers.csv", "--no-heat-maps"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    found = []
    for feature in json.loads((folder / "report/findings.geojson").read_bytes())["features"]:
        fields = feature["properties"]
        pylon, shots = files[Path(fields["file"]).name]
        check, box = (
            "nest" if fields["kind"] == "bird_nest" else "damper",
            list(map(float, fields["box"].split())),
        )
        shown = thing_shown(shots[round(fields.get("time_s", 0) * LOOKS_PER_S)], pylon.things, check, box)
        error_m = shown and Position(fields["latitude"], fields["longitude"]).distance_m(place(shown.centre))
        found.append((shown, fields.get("tower"), error_m, fields["uncertainty_m"]))
    score = Score()
    score.add([thing for pylon in flight.line.pylons for thing in pylon.things], found)
    return score


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flights", type=int, default=8)
    parser.add_argument("--first-seed", type=int, default=5000, help="nothing was tuned on 5000 and up")
    parser.add_argument(
        "--keep", type=Path, help="a folder for the cards and reports, used again if it is there"
    )
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.flights)
    print(f"{len(seeds)} rendered flights of {TOWERS_PER_FLIGHT} towers")
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        folder = (options.keep or Path(scratch)).resolve()
        jobs = {}
        for medium in MEDIA:
            jobs[f"{medium}, shipped models"] = [
                pool.submit(inspect_flight, s, medium, folder) for s in seeds
            ]
            jobs[f"{medium}, simulated detector"] = [
                pool.submit(fly, s, TOWERS_PER_FLIGHT, medium, Score()) for s in seeds
            ]
        for name, futures in jobs.items():
            total = Score()
            for future in futures:
                total.counts += future.result().counts
                total.errors_m += future.result().errors_m
            print(f"{name}: {total}", flush=True)


if __name__ == "__main__":
    main()
