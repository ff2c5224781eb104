from functools import cache
from itertools import islice

import numpy as np
import torch

from gridvigil.switches.enrolment.strips import MATCHER, VERDICTS
from gridvigil_export.tasks.switches.crops import Crop
from gridvigil_export.tasks.switches.matching.examples import Examples
from gridvigil_export.tasks.switches.matching.muon import Muon
from gridvigil_export.tasks.switches.matching.network import Matcher, matcher_loss
from gridvigil_export.tasks.switches.matching.real_series import RealPoles
from gridvigil_export.tasks.switches.matching.rendered_series import rendered_series
from gridvigil_export.tasks.switches.matching.series import AT_END, HEIGHT, NO_BLADE, WIDTH
from support.demo_bay import PICTURES
from support.enrolled_yard import switch_model


@cache
def batch():
    rng = np.random.default_rng(7)
    backgrounds = np.full((1, HEIGHT, WIDTH, 3), 150, np.uint8)
    return Examples(list(islice(rendered_series(rng), 6)), [], backgrounds, 0).batch(rng, 96)


def test_the_shipped_matcher_agrees_with_the_labels_of_new_examples():
    said = switch_model().networks[MATCHER].run(batch()["pixels"])[0].argmax(axis=1)
    assert set(batch()["verdict"]) == set(range(len(VERDICTS)))
    assert np.mean((said == 0) == (batch()["verdict"] == 0)) > 0.9


def test_the_network_learns():
    torch.manual_seed(0)
    module, few = Matcher(), {key: torch.from_numpy(values[:12]) for key, values in batch().items()}
    optimizer, losses = Muon(module.parameters(), lr=0.01), []
    for _ in range(8):
        terms = matcher_loss(module(few["pixels"]), few)
        optimizer.zero_grad()
        sum(terms.values()).backward()
        optimizer.step()
        losses.append(terms["verdict"].item())
    assert losses[-1] < losses[0] / 2


def test_crops_of_one_pole_that_were_cut_differently_line_up():
    crops = [
        Crop(PICTURES["closed"][365 + n : 460 + n, 262 + n : 535 + n].copy(), "closed", "bay")
        for n in (0, 3, 7)
    ]
    series = next(RealPoles(crops, switch_model())(np.random.default_rng(0)))
    whole, bare = (series["colour"][:, state].astype(float) for state in (AT_END, NO_BLADE))
    assert np.abs(whole - whole[0]).mean() < 1 < np.abs(whole - bare).mean()
