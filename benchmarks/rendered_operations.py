"""Trials at a rendered yard, as a mast camera records them: weather, sway, and all that can go wrong."""

import math
from dataclasses import replace
from itertools import product

import cv2
import numpy as np

from gridvigil_export.rendering.engine import render
from gridvigil_export.rendering.meshes import join
from gridvigil_export.rendering.weather import Weather
from gridvigil_export.rendering.yards import Yard
from support.engineers_visit import enrolment_weather
from support.spoiled_poles import COVERS, GAP, covered, with_caption, with_gap, with_plate, with_rod
from switch_trials import Trial

SIZE = (1280, 720)
TRAVEL = {"closed": 0.0, "open": 1.0}
FAULTS = ("dense fog", "glare", "covered lens", "person", "camera knocked", "no light")
SHORT_DEG, TERMINAL = 5, 0.08
"""A terminal hides about this share of the span."""


class YardTrials:
    def __init__(self, seed):
        self.yard, self._rng = Yard(seed, SIZE), np.random.default_rng(seed)
        self.daylight = enrolment_weather(self._rng)
        self._bay, self._twin = self._rng.choice(np.arange(1, 10), 2, replace=False)
        self._by_day = {end: self._scene(TRAVEL[end], self.daylight) for end in TRAVEL}

    def enrolment_pictures(self, second_visit):
        pictures = {end: self._record(scene, self.daylight) for end, scene in self._by_day.items()}
        if second_visit:
            later = enrolment_weather(self._rng)
            pictures["open"] = self._record(self._scene(1, later), later)
        return pictures

    def in_new_weather(self):
        rng, weather = self._rng, Weather.random(self._rng)
        scenes = {end: self._scene(travel, weather) for end, travel in TRAVEL.items()}
        end, light = str(rng.choice(list(TRAVEL))), "infrared" if weather.infrared else "day"

        def trial(kind, scene, truth, **how):
            return Trial(kind, light, self._record(scene, how.pop("weather", weather), **how), truth)

        for one, scene in scenes.items():
            yield trial(one, scene, one)
            yield trial(f"5 degrees short of {one}", self._short(one, SHORT_DEG, weather), "intermediate")
        yield trial("stuck", self._short(end, rng.uniform(10, 40), weather), "intermediate")
        bare = self._bare(weather)
        gaps = (
            with_gap(scenes["closed"], bare, self.contacts(), at)
            for at in (self._contact(), self._anywhere())
        )
        whole = self._record(scenes["closed"], weather)
        yield replace(trial("gap at the contact", next(gaps), "intermediate"), before=whole)
        yield trial("gap anywhere", next(gaps), "intermediate")
        for one in ("closed", "closed", "open"):
            yield trial(f"{one} and covered", self._covered(scenes[one], bare), one)
        yield trial(
            "closed, with a rod along it", with_rod(scenes["closed"], self.contacts(), rng, 14), "closed"
        )
        yield trial("open, with a rod across", with_rod(scenes["open"], self.contacts(), rng, 0), "open")
        fault = str(rng.choice(FAULTS))
        fog = replace(weather, fog=rng.uniform(0.9, 0.98)) if fault == "dense fog" else weather
        spoiled = _spoil(scenes[end], fault, self.yard.boxes[rng.integers(3)], rng)
        yield trial("spoiled picture", spoiled, end, weather=fog, knocked=fault == "camera knocked")
        yield trial("zoomed by 9 %", scenes[end], end, zoom=1.09 ** rng.choice([-1, 1]))
        yield trial("twin bay's feed", scenes[end], None, bay=self._twin)
        yield replace(trial("stale for 11 s", scenes[end], None), is_stale=True)

    def at_dusk(self):
        """Last, as the view remembers it: the camera changes to infrared while the switch is at an end."""
        night = Weather(infrared=True, jpeg_quality=int(self._rng.integers(35, 95)))
        scenes = {end: self._scene(travel, night) for end, travel in TRAVEL.items()}
        for end, scene in scenes.items():
            before = self._record(self._by_day[end], self.daylight)
            yield Trial(end, "infrared through dusk", self._record(scene, night), end, before)
        faults = {
            "gap at the contact": with_gap(
                scenes["closed"], self._bare(night), self.contacts(), self._contact()
            ),
            **{f"5 degrees short of {end}": self._short(end, SHORT_DEG, night) for end in TRAVEL},
        }
        for kind, scene in faults.items():
            yield Trial(kind, "infrared through dusk", self._record(scene, night), "intermediate")

    def around_an_operation(self):
        """In the enrolled light: a gap at nine places of every pole, an operation, and the gaps again."""
        bare, light = self._bare(self.daylight), self.daylight
        starts = [*np.linspace(TERMINAL, 1 - TERMINAL - GAP, 8), self._contact()]
        for when, ends in (("before", ["closed"]), ("after", ["open", "closed"])):
            for end in ends:
                yield Trial(f"{end} {when} an operation", "day", self._record(self._by_day[end], light), end)
            for pole, start in product(range(3), starts):
                broken = with_gap(self._by_day["closed"], bare, self.contacts(pole), start)
                yield Trial(f"gap {when} an operation", "day", self._record(broken, light), "intermediate")

    def pole_by_pole(self):
        """Each pole alone stops short of each end, in the enrolled light and in another."""
        for weather, end, pole in product((self.daylight, Weather.random(self._rng)), TRAVEL, range(3)):
            pixels = self._record(self._short(end, SHORT_DEG, weather, pole), weather)
            light = "infrared" if weather.infrared else "day"
            yield Trial(f"5 degrees short of {end}", light, pixels, "intermediate")

    def contacts(self, pole=None):
        """Of any one pole, unless it is given."""
        offset = self.yard.bay.offsets[self._rng.integers(3) if pole is None else pole]
        return self.yard.camera.project(self.yard.bay.pole.contacts + offset)

    def _scene(self, travel, weather):
        return self.yard.scene([travel] * 3, weather)

    def _short(self, end, short_deg, weather, pole=None):
        """Mostly one pole only: the hardest case."""
        if pole is None:
            pole = slice(None) if self._rng.random() < 0.2 else self._rng.integers(3)
        shorts_deg = np.zeros(3)
        shorts_deg[pole] = short_deg
        return self.yard.scene(np.abs(TRAVEL[end] - shorts_deg / self.yard.swing_deg), weather)

    def _bare(self, weather):
        """With no blades."""
        bay, camera = self.yard.bay, self.yard.camera
        mesh = join([*(bay.pole.fixed.moved(offset) for offset in bay.offsets), bay.backdrop])
        picture = render(weather.recolour(mesh), camera, weather.light(camera, bay.indoors))
        return picture.over(weather.sky(SIZE))

    def _contact(self):
        return 0.5 - GAP / 2 if self.yard.kind == "centre_break" else 1 - TERMINAL - GAP

    def _anywhere(self):
        return self._rng.uniform(TERMINAL, 1 - TERMINAL - GAP)

    def _covered(self, scene, bare):
        contacts, moved = self.contacts(), cv2.erode(cv2.absdiff(scene, bare).max(axis=2), np.ones((2, 2)))
        points = np.argwhere(moved > 15)[:, ::-1]
        points = points[np.linalg.norm(points - contacts.mean(axis=0), axis=1) < 0.55 * math.dist(*contacts)]
        centre = self._rng.choice(points) if len(points) else contacts.mean(axis=0)
        return covered(scene, centre, contacts, self._rng.choice(COVERS), self._rng)

    def _record(self, scene, weather, bay=None, zoom=1, knocked=False):
        """The mast has swayed and settled a little. The camera prints its name and the time."""
        rng, bay = self._rng, bay or self._bay
        offset = rng.uniform(-0.01, 0.01, 2) + rng.normal(0, 0.002, 2)
        offset[rng.integers(2)] += knocked * rng.choice([-0.15, 0.15])
        sway = cv2.getRotationMatrix2D((SIZE[0] / 2, SIZE[1] / 2), rng.uniform(-0.15, 0.15), zoom)
        sway[:, 2] += offset * SIZE
        seen = cv2.warpAffine(
            with_plate(scene, f"BAY {bay}", (0.06, 0.9)), sway, SIZE, borderMode=cv2.BORDER_REFLECT
        )
        clock = "2027-{:02}-{:02} {:02}:{:02}:{:02}".format(*rng.integers(1, (13, 29, 24, 60, 60)))
        named = with_caption(weather.record(seen, rng), f"NORTH {bay}", (0.85, 0.95))
        return with_caption(named, clock, (0.02, 0.06))


def _spoil(scene, fault, box, rng):
    centre = np.reshape(box, (2, 2)).mean(axis=0)
    extent = max(box[2] - box[0], box[3] - box[1])
    if fault == "no light":
        return cv2.convertScaleAbs(scene, alpha=0.04)
    if fault == "covered lens":
        return cv2.resize(cv2.resize(scene, (4, 3), interpolation=cv2.INTER_AREA), SIZE) // 2
    if fault == "glare":
        across, down = np.ogrid[: SIZE[0], : SIZE[1]]
        distance = np.hypot(across - centre[0], down - centre[1]).T / (extent * rng.uniform(0.6, 1.5))
        return cv2.add(scene, cv2.merge([(400 * np.exp(-(distance**2))).clip(0, 255).astype(np.uint8)] * 3))
    if fault == "person":
        return _stand_in_front(scene.copy(), centre + rng.normal(0, 0.1 * extent, 2), extent, rng)
    return scene


def _stand_in_front(scene, chest, extent, rng):
    """Overalls, reflective bands, arms and a helmet. The straight limbs could pass for blades."""
    width = extent * rng.uniform(0.35, 0.9)
    cloth = rng.uniform(20, 200, 3).tolist()

    def limb(start, end, thickness, colour):
        ends = [(chest + np.multiply(point, width)).astype(int).tolist() for point in (start, end)]
        cv2.line(scene, *ends, colour, max(int(thickness * width), 1), cv2.LINE_AA)

    limb((0, -0.4), (0, 0.8), 1.0, cloth)
    for side in (-1, 1):
        limb((side * 0.22, 0.9), (side * 0.3, 3), 0.42, cloth)
        limb((side * 0.5, -0.6), (side * rng.uniform(0.6, 1.5), rng.uniform(-1, 0.8)), 0.24, cloth)
        limb((-0.46, side * 0.25), (0.46, side * 0.25), 0.08, (215, 215, 215))
    limb((0, -1.15), (0, -1.2), 0.48, (130, 160, 205))
    limb((-0.1, -1.38), (0.1, -1.38), 0.36, (40, 200, 240))
    return scene
