"""How often a touring camera's picture is taken for its own preset, for none or for another.

Each rendered yard is enrolled at noon with its switch closed, beside a twin that is enrolled open and differs
only in its outer thirds, or only in its left fifth. Both are then seen in any weather, in either position.
"""

import sys
from collections import Counter

import cv2
import numpy as np

from gridvigil.switches.enrolment.preset_views import EnrolledView, candidates, is_still
from gridvigil.switches.enrolment.reference_view import overview
from gridvigil_export.rendering.weather import Weather
from gridvigil_export.rendering.yards import UNSEEN_SEEDS, Yard

SIZE = (480, 270)
YARDS, WEATHERS = 10, 8
TWINS = {"twin, outer thirds differ": np.r_[:160, 320:480], "twin, left fifth differs": np.r_[:96]}


def views_of(yards, travel, weather):
    """The first yard, and its twins with parts of the second."""
    own, other = (yard.frame((travel,) * 3, weather) for yard in yards)
    return own, {
        kind: np.where(np.isin(np.arange(SIZE[0]), columns)[:, None], other, own)
        for kind, columns in TWINS.items()
    }


def small(picture, rng=None):
    """With `rng`, as a head returns to a preset: up to 2 % off."""
    if rng:
        shift = np.column_stack([np.eye(2), rng.uniform(-0.02, 0.02, 2) * SIZE])
        picture = cv2.warpAffine(picture, shift, SIZE, borderMode=cv2.BORDER_REFLECT)
    return overview(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY))


def main(first_seed):
    rng, counts, resting = np.random.default_rng(0), {kind: Counter() for kind in TWINS}, Counter()
    for seed in range(first_seed, first_seed + 2 * YARDS, 2):
        yards = Yard(seed, SIZE), Yard(seed + 1, SIZE)
        regions = (np.array(yards[0].boxes) / (SIZE * 2)).clip(0, 1).tolist()
        own = EnrolledView.of([small(views_of(yards, 0, Weather())[0])], regions)
        twins = {
            kind: EnrolledView.of([small(one)], regions)
            for kind, one in views_of(yards, 1, Weather())[1].items()
        }
        for number in range(WEATHERS):
            weather = Weather.random(rng)
            picture, doubles = views_of(yards, number % 2, weather)
            resting[is_still(small(picture), small(yards[0].frame((number % 2,) * 3, weather, seed=1)))] += 1
            for kind in TWINS:
                for name, shown in (("own", picture), ("twin", doubles[kind])):
                    found = candidates({"own": own, "twin": twins[kind]}, small(shown, rng))
                    verdict = "right" if found == (name,) else "WRONG" if len(found) == 1 else "undecided"
                    counts[kind][verdict if found else "not recognised"] += 1
    print(f"a camera at rest is seen to be so: {resting[True]} of {resting.total()}")
    for kind, count in counts.items():
        verdicts = ("right", "undecided", "not recognised", "WRONG")
        print(f"{kind}: of {count.total()} pictures,", ", ".join(f"{count[one]} {one}" for one in verdicts))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else UNSEEN_SEEDS)
