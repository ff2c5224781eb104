import pytest

from gridvigil.core.findings import Finding
from gridvigil.core.manifest import Rate
from gridvigil_export.evaluation.analysis import analyse, curve_points, interval
from gridvigil_export.evaluation.detection import Tally
from gridvigil_export.evaluation.page import evaluation_page
from gridvigil_export.preparing.labels import LabelledPhoto, Mark
from gridvigil_export.task import Classified, Searched
from support.labelled_sets import save_photo, scenery


def box(column):
    return (40.0 * column, 50.0, 40.0 * column + 30, 80.0)


@pytest.fixture
def searched(tmp_path):
    path = save_photo(tmp_path / "<img src=x onerror=alert(1)>.jpg", scenery(0))
    marks = [Mark(box(i), label) for i, label in enumerate(["intact", "damaged", "damaged", "damaged"])]
    said = [
        (0, "intact", 0.9),
        (1, "intact", 0.8),
        (2, "unknown", 0.7),
        (3, "damaged", 0.3),
        (4, "damaged", 0.9),
    ]
    said += [(5, "intact", 0.6), (6, "damaged", 0.95)]
    findings = [Finding("damper", label, score, box(column)) for column, label, score in said]
    return [
        Searched(LabelledPhoto(path, (*marks, Mark(box(4), "damaged", ignored=True)), "g"), findings, 0.5)
    ]


def test_each_finding_and_label_lands_in_one_cell(searched):
    analysis = analyse(searched)
    assert analysis.confusion == dict.fromkeys(
        [
            ("intact", "intact"),
            ("damaged", "intact"),
            ("damaged", "unknown"),
            ("damaged", "nothing"),
            ("nothing", "intact"),
            ("nothing", "damaged"),
        ],
        1,
    )
    assert [case.weight for case in analysis.mistakes()["False findings"]] == [0.95, 0.6]
    damaged = analysis.classes["damaged"]
    assert (damaged.precision, damaged.recall) == (Rate(hits=0, total=1), Rate(hits=0, total=3))
    assert curve_points(damaged.curve) == [(0, 0), (1 / 3, 0.5)]  # it goes on below the threshold


def test_an_abstention_costs_recall_but_not_precision(tmp_path):
    answers = [
        ("open", "open", 0.9),
        ("open", "unknown", 0.55),
        ("closed", "open", 0.7),
        ("closed", "closed", 0.1),
    ]
    path = save_photo(tmp_path / "a.jpg", scenery(0))
    analysis = analyse(
        [Classified(path, label, said, {"open": p, "closed": 1 - p}) for label, said, p in answers]
    )
    rates = {name: (str(each.precision), str(each.recall)) for name, each in analysis.classes.items()}
    assert rates == {"closed": ("1.000 (1/1)", "0.500 (1/2)"), "open": ("0.500 (1/2)", "0.500 (1/2)")}
    assert evaluation_page("switch", "val", analysis, None).count("<img") == 2


def test_tied_scores_make_one_point():
    assert curve_points(Tally((0.9, 0.5), (0.5,), 4)) == [(0.25, 1), (0.5, 2 / 3)]


@pytest.mark.parametrize(
    ("hits", "total", "expected"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_wilson_intervals(hits, total, expected):
    assert interval(Rate(hits=hits, total=total)) == pytest.approx(expected, abs=1e-4)


def test_the_page_holds_its_pictures_and_keeps_file_names_as_text(searched):
    page = evaluation_page("damper", "val", analyse(searched), analyse(searched))
    assert page.count("<img") == page.count('src="data:image/jpeg') == 5
    assert "&lt;img src=x" in page
    assert page.count("<polyline") == 6
    assert "://" not in page
