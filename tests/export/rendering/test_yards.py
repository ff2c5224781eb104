from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from gridvigil_export.rendering.disconnectors import BLADE, KINDS
from gridvigil_export.rendering.engine import Camera, Light, render
from gridvigil_export.rendering.meshes import PART, Paint, bar, box, cylinder, join, tube
from gridvigil_export.rendering.weather import Weather
from gridvigil_export.rendering.yards import Yard
from gridvigil_export.tasks.switches.shots import shots

GREY = Paint((0.7, 0.7, 0.7), gloss=0, grime=0, part=1)
CAMERA = Camera((2, -6, 3), (0, 0, 0), (96, 64), roll_deg=5)


def middle_of(mask):
    return np.average(np.indices(mask.shape)[::-1].reshape(2, -1) + 0.5, axis=1, weights=mask.ravel())


@pytest.mark.parametrize("camera", [CAMERA, replace(CAMERA, window=(40, 5, 90, 45))])
@pytest.mark.parametrize(
    "solid",
    [
        box((0.5, 0, 0.3), (0.2, 0.2, 0.2), GREY),
        bar((0.4, 0, 0.2), (0.6, 0, 0.4), 0.1, 0.1, GREY),
        cylinder((0.5, 0, 0.2), (0.5, 0, 0.4), 0.1, GREY),
        tube([(0.35, 0, 0.3), (0.5, 0, 0.3), (0.65, 0, 0.3)], 0.06, GREY),
    ],
)
def test_a_solid_is_drawn_where_the_camera_projects_it_and_faces_outwards(solid, camera):
    picture = render(solid, camera, Light(camera.position, sky=(0, 0, 0), ground=(0, 0, 0), shadow_reach_m=0))
    assert middle_of(picture.masks[..., 0]) == pytest.approx(camera.project([(0.5, 0, 0.3)])[0], abs=0.7)
    assert (picture.masks[..., 0] == picture.alpha).all()
    assert picture.colour[picture.alpha == 255].mean() > 80


def test_a_shadow_falls_away_from_the_sun():
    scene = join([box((0, 0, -0.1), (6, 6, 0.2), GREY), box((0, 0, 1), (0.6, 0.6, 0.1), GREY)])
    colour = render(scene, CAMERA, Light(towards_sun=(1, 0, 1))).colour
    shaded, sunlit = (colour[int(y), int(x), 1] for x, y in CAMERA.project([(-1, 0, 0), (1, 0, 0)]))
    assert shaded < 0.8 * sunlit


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(4))
def test_a_blade_spans_its_contacts_only_when_closed(kind, seed):
    pole = KINDS[kind](np.random.default_rng(seed))
    closed, opened = (pole.blade(angle) for angle in (0, pole.swing_deg))

    def nearest(blade, point):
        return np.linalg.norm(blade.points[blade.vertices[:, PART] == BLADE] - point, axis=1).min()

    assert max(nearest(closed, contact) for contact in pole.contacts) < 0.1
    broken_at = pole.contacts.mean(axis=0) if kind == "centre_break" else pole.contacts[1]
    assert nearest(opened, broken_at) > 0.3


def test_a_yard_is_fixed_by_its_seed_and_a_pair_differs_only_at_the_moved_blade():
    yard, weather = Yard(0, (320, 180)), Weather(cloud=1)
    closed = yard.scene((0, 0, 0), weather)
    assert (closed == Yard(0, (320, 180)).scene((0, 0, 0), weather)).all()
    changed = np.argwhere((closed != yard.scene((0.2, 0, 0), weather)).any(axis=2))[:, ::-1]
    assert len(changed) > 50
    assert (changed >= yard.boxes[0][:2]).all()
    assert (changed <= yard.boxes[0][2:]).all()


def test_fog_takes_contrast_and_infrared_takes_colour():
    yard = Yard(1, (160, 96))
    assert yard.frame(weather=Weather(fog=0.7)).std() < 0.4 * yard.frame().std()
    assert not np.ptp(yard.frame(weather=Weather(infrared=True)), axis=2).any()


def test_shots_of_one_view_share_their_framing_and_put_the_blade_between_the_contacts():
    made = np.stack(list(islice(shots(np.random.default_rng(0)), 40)))
    for view in set(made["view"]):
        assert len(set(made["aspect"][made["view"] == view])) == 1
    closed = made[(made["travel"] == 0) & (made["framing"] == "gap") & (made["kind"] == "centre_break")]
    assert len(closed)
    for shot in closed:
        x, y = (np.average(shot["contacts"], axis=0, weights=(0.7, 0.3)) / 2).astype(int)
        assert shot["parts"][y - 2 : y + 3, x - 2 : x + 3, BLADE - 1].any()
