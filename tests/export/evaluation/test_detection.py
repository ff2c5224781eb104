import pytest

from gridvigil.core.findings import Finding
from gridvigil_export.evaluation.detection import Tally, best_threshold, tally
from gridvigil_export.preparing.labels import Mark

HERE, THERE, NOWHERE = (0, 0, 100, 30), (200, 0, 300, 30), (500, 500, 600, 530)
EITHER = ("intact", "damaged")


def finding(label, box, score=0.9):
    return Finding("damper", label, score, box)


def test_a_second_box_on_one_damper_is_wrong():
    findings = [finding("intact", HERE, 0.6), finding("intact", HERE, 0.8)]
    assert tally([(findings, [Mark(HERE, "intact")])], EITHER) == Tally((0.8,), (0.6,), 1)


def test_a_finding_inside_an_ignored_region_counts_neither_way():
    marks = [Mark((-50, -50, 150, 80), "intact", ignored=True)]
    assert tally([([finding("intact", HERE)], marks)], EITHER) == Tally((), (), 0)


def test_the_wrong_state_is_still_a_damper():
    outcomes = [([finding("damaged", HERE)], [Mark(HERE, "intact"), Mark(THERE, "damaged")])]
    assert tally(outcomes, EITHER) == Tally((0.9,), (), 2)
    assert tally(outcomes, ["damaged"]) == Tally((), (0.9,), 1)


def test_unknown_earns_nothing_and_can_be_wrong():
    findings = [finding("unknown", HERE), finding("unknown", NOWHERE, 0.5)]
    assert tally([(findings, [Mark(HERE, "intact")])], EITHER, ["unknown"]) == Tally((), (0.5,), 1)


def test_average_precision_of_a_worked_example():
    assert Tally((0.9, 0.7), (0.8,), 4).average_precision == pytest.approx((1 + 2 / 3) / 4)


def test_a_broad_plateau_beats_a_lucky_spike():
    assert best_threshold(
        lambda t: 1.0 if abs(t - 0.3) < 0.005 else 0.9 * (0.5 <= t <= 0.7)
    ) == pytest.approx(0.6, abs=0.011)
