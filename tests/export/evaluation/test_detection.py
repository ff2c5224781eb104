import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from gridvigil.core.findings import Finding
from gridvigil_export.evaluation.detection import Tally, best_threshold, candidate_threshold, tally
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


def random_outcome(random):
    def near(corner):
        return tuple((np.tile(corner, 2) + random.normal((0, 0, 60, 30), 6)).tolist())

    corners = random.uniform(0, 200, (6, 2))
    marks = [Mark(near(corner), "intact", ignored=random.random() < 0.2) for corner in corners[:4]]
    return [finding("intact", near(corners[i]), random.random()) for i in random.integers(6, size=7)], marks


def as_coco(boxes_by_photo):
    coco = COCO()
    rows = [(photo, box, more) for photo, boxes in enumerate(boxes_by_photo) for box, more in boxes]
    coco.dataset = {
        "images": [{"id": photo} for photo in range(len(boxes_by_photo))],
        "categories": [{"id": 1}],
        "annotations": [
            {"id": n, "image_id": photo, "category_id": 1, "bbox": [x0, y0, x1 - x0, y1 - y0], "area": 1}
            | more
            for n, (photo, (x0, y0, x1, y1), more) in enumerate(rows, 1)
        ],
    }
    coco.createIndex()
    return coco


@pytest.mark.parametrize("seed", range(4))
def test_it_agrees_with_pycocotools(seed):
    outcomes = [random_outcome(np.random.default_rng([seed, photo])) for photo in range(40)]
    theirs = COCOeval(
        as_coco([[(m.box, {"iscrowd": int(m.ignored)}) for m in marks] for _, marks in outcomes]),
        as_coco([[(f.box, {"score": f.score}) for f in findings] for findings, _ in outcomes]),
        "bbox",
    )
    # COCO samples the curve at 101 recalls. With many more, that is the area under it.
    theirs.params.iouThrs, theirs.params.recThrs = np.array([0.5]), np.linspace(0, 1, 20_001)
    theirs.evaluate()
    theirs.accumulate()
    ours = tally(outcomes, ["intact"])
    assert 0.2 < ours.recall.value == pytest.approx(theirs.eval["recall"][0, 0, 0, -1])
    assert ours.average_precision == pytest.approx(theirs.eval["precision"][0, :, 0, 0, -1].mean(), abs=2e-4)


def test_candidates_count_neither_way_and_keep_to_their_share_of_photos():
    doubts = [Finding("damper", "damaged", score, HERE, candidate=True) for score in (0.5, 0.3, 0.2)]
    outcomes = [(doubts, [Mark(HERE, "damaged")]), *[([], [])] * 3]
    assert tally(outcomes, ["damaged"]) == Tally((), (), 1)
    assert 0.3 < candidate_threshold(outcomes, 0.25, floor=0.1) <= 0.31
    assert candidate_threshold(outcomes, 1, floor=0.1) == 0.1


def test_a_broad_plateau_beats_a_lucky_spike():
    assert best_threshold(
        lambda t: 1.0 if abs(t - 0.3) < 0.005 else 0.9 * (0.5 <= t <= 0.7)
    ) == pytest.approx(0.6, abs=0.011)
