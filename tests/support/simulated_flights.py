"""Tracking, joining and locating over a whole flight, with a simulated detector in place of the models."""

from dataclasses import replace

import numpy as np

from gridvigil.core.sightings import LOOKS_PER_S, defect_kind
from gridvigil.lines.joining import Joiner
from gridvigil.lines.towers import TowerList
from gridvigil.lines.tracking import CheckedPicture, Tracker
from gridvigil.vision.photo import Photo
from gridvigil_export.rendering.flights import Flight, place
from support.flight_truth import simulated_findings, thing_shown


def look_at(flight, pylon, shot, random, video_s=0.0, **flaws):
    width, height = shot.camera.size
    backdrop = flight.line.backdrop(replace(shot.camera, size=(width // 4, height // 4)))
    findings = simulated_findings(shot, pylon.things, random, **flaws)
    return CheckedPicture(Photo(width, height, lambda _: backdrop), findings, shot.pose, video_s)


def fly(seed, tower_count, medium, score):
    flight, joiner, random = Flight(seed, tower_count), Joiner(), np.random.default_rng(seed)
    towers = TowerList(flight.towers)
    for pylon in flight.line.pylons:
        shots, defects = {}, {}
        files = flight.clips(pylon, LOOKS_PER_S) if medium == "video" else [[s] for s in flight.photos(pylon)]
        for number, frames in enumerate(files):
            source = f"{pylon.name}/{number}"
            shots[source] = frames
            if medium == "video":
                tracks = _followed(flight, pylon, frames, source, random)
            else:
                tracks = look_at(flight, pylon, frames[0], random, mistaken=0).defects(source)
            defects |= {defect: None for _, defect in joiner.add(tracks)}
        found = []
        for defect in joiner.settled(list(defects)):
            best, location = defect.best.best, defect.location
            shot = shots[defect.best.source][round(best.video_s * LOOKS_PER_S)]
            shown = thing_shown(shot, pylon.things, best.finding.check, best.finding.box)
            tower = towers.match(location.position, location.uncertainty_m).as_json().get("tower")
            error_m = shown and location.position.distance_m(place(shown.centre))
            found.append((shown, tower, error_m, location.uncertainty_m))
        score.add(pylon.things, found)
    return score


def _followed(flight, pylon, frames, source, random):
    tracker, followers = Tracker(source), []
    for number, shot in enumerate(frames):
        followers += tracker.see(look_at(flight, pylon, shot, random, number / LOOKS_PER_S))
    verdicts = [(follower, follower.verdict()) for follower in followers + tracker.followers]
    return [follower.track(best) for follower, best in verdicts if best and defect_kind(best.finding)]
