"""What a review teaches, how two models are judged by it, and when a threshold may move."""

from dataclasses import replace
from pathlib import Path

import pytest

from gridvigil.adapters.media.photos import read_photo
from gridvigil.core.errors import RefusedError
from gridvigil.core.findings import Finding
from gridvigil_export.cli import app
from gridvigil_export.evaluation.analysis import analyse
from gridvigil_export.evaluation.retuning import is_beyond_luck, settled_thresholds
from gridvigil_export.learning.differences import write_differences
from gridvigil_export.learning.judging import contest
from gridvigil_export.learning.reviews import reviewed_pictures
from gridvigil_export.learning.tuning import split
from gridvigil_export.preparing.labels import LabelledPhoto, Mark, read_coco
from gridvigil_export.rendering.cards import write_video
from gridvigil_export.task import Searched
from support.painted_flights import CHECKS, paint, picture
from support.reviewing import Reviewer


def export(*arguments):
    with pytest.raises(SystemExit) as ending:
        app(list(map(str, arguments)))
    return ending.value.code


def marks(photo):
    return sorted({(round(m.box[0]), "ignored" if m.ignored else m.defect or m.label) for m in photo.marks})


def test_labels_hold_what_was_vouched_for_and_nothing_else(inspect, card, tmp_path):
    row = [
        ("damaged", 100, 180),
        ("damaged", 200, 180),
        ("damaged", 300, 180),
        ("intact", 400, 180),
        ("intact", 500, 180),
    ]
    paint(card / "T1/whole.jpg", *row, ("damaged", 600, 180))
    paint(
        card / "T2/part.jpg",
        ("damaged", 100, 180),
        ("intact", 130, 200),
        ("intact", 500, 180),
        ("damaged", 300, 50),
        seed=1,
    )
    paint(card / "T3/untouched.jpg", *row, seed=2)
    paint(card / "T4/empty.jpg", seed=3)
    write_video(card / "clip.mp4", [picture(("nest", 100, 100), seed=4)] * 4, 4)
    inspect(card, "--report", report := tmp_path / "report")
    reviewer = Reviewer(report)
    for x, label in ((100, "drooping"), (200, "intact"), (300, "none")):
        reviewer.judge("whole.jpg", label, x)
    reviewer.draw("whole.jpg", [484, 174, 516, 186], "missing_head")
    dampers = [
        {"box": box, "label": "intact"}
        for box in ([384, 174, 416, 186], [484, 174, 516, 186], [20, 20, 60, 40])
    ]
    reviewer.mark("whole.jpg", dampers=dampers, is_checked=True)
    reviewer.mark("empty.jpg", is_checked=True)
    reviewer.judge("part.jpg", "missing_head", 100)
    reviewer.judge("part.jpg", "none", 300)
    reviewer.judge("clip.mp4 at 0:00.0", "nest")
    card.rename(moved := tmp_path / "mnt")

    assert export("labels", "damper", report, "--card", moved, "--out", tmp_path / "out/damper.json") == 0
    whole, accepted, rejected, empty = read_coco(tmp_path / "out/damper.json")
    assert (whole.path, empty.path, empty.marks) == (moved / "T1/whole.jpg", moved / "T4/empty.jpg", ())
    assert marks(whole) == [
        (20, "intact"),
        (88, "drooping"),
        (188, "intact"),
        (384, "intact"),
        (484, "missing_head"),
        (588, "ignored"),
    ]
    assert (marks(accepted), rejected.marks) == ([(36, "missing_head"), (62, "ignored")], ())
    assert read_photo(accepted.path).pixels()[48, 48].tolist() == pytest.approx([255, 0, 255], abs=25)
    assert accepted.group == rejected.group != whole.group

    assert export("labels", "nest", report, "--card", moved, "--out", tmp_path / "out/nest.json") == 0
    assert [marks(photo) for photo in read_coco(tmp_path / "out/nest.json")] == [[], [], [(29, "nest")]]


def test_a_checked_photo_keeps_the_boxes_that_its_reviewer_saw(inspect, card, tmp_path, monkeypatch):
    paint(card / "a.jpg", ("intact", 100, 180))
    inspect(card, "--check", "damper", "--report", report := tmp_path / "report")
    Reviewer(report).mark("a.jpg", is_checked=True)
    (report / "progress.sqlite").unlink()
    inspect.checks["damper"] = lambda photo: [Finding("damper", "intact", 0.9, (300, 9, 340, 20))]
    inspect(card, "--report", report)
    assert [marks(one) for one in reviewed_pictures([report], "damper", ())] == [[(84, "intact")]]
    assert reviewed_pictures([report], "nest", ()) == []  # nobody was looking for nests then


@pytest.fixture
def checked(inspect, card, tmp_path):
    """Nine towers, each a photo with a damaged damper and three intact ones."""
    for tower in range(9):
        paint(
            card / f"T{tower}/a.jpg",
            ("damaged", 99, 99),
            *[("intact", 200 + 99 * n, 99) for n in range(3)],
            seed=tower,
        )
    inspect(card, "--check", "damper", "--report", tmp_path / "report")
    reviewer = Reviewer(tmp_path / "report")
    reviewer.session.folder.outputs.clear()
    for tower in range(9):
        reviewer.judge(f"T{tower}/a.jpg", "missing_head")
        reviewer.mark(f"T{tower}/a.jpg", is_checked=True)
    return reviewed_pictures([tmp_path / "report"], "damper", ())


def test_two_models_are_judged_by_their_mistakes(checked, tmp_path):
    perfect = CHECKS["damper"]

    def without(label):
        return lambda photo: [finding for finding in perfect(photo) if finding.label != label]

    def jumpy(photo):
        return [*perfect(photo), Finding("damper", "damaged", 0.9, (9, 200, 50, 220))]

    assert contest(checked, without("intact"), perfect).verdict == "better"
    assert contest(checked[:2], without("intact"), perfect).verdict == "too few to judge"
    assert contest(checked[:2], perfect, perfect).verdict == "too few to judge"
    assert contest(checked, jumpy, jumpy).verdict == "no clear difference"
    assert contest(checked[:1], perfect, jumpy).verdict == "worse"
    result = contest(checked, without("intact"), without("damaged"))
    assert [list(result.figures(side).values()) for side in (0, 1)] == [[27, 0, 0, 27], [9, 9, 0, 9]]
    assert result.verdict == "worse"
    write_differences(tmp_path / "page.html", result, ("<old>", "new"))
    page = (tmp_path / "page.html").read_text()
    assert (page.count("<img"), "<old>" in page) == (36, False)


def test_whole_towers_are_held_out_and_two_photos_are_too_few(checked):
    parts = split(checked)
    assert (len(parts.training), len(parts.held_out)) == (6, 3)
    assert {one.group for one in parts.training}.isdisjoint(one.group for one in parts.held_out)
    with pytest.raises(RefusedError, match="too few to judge"):
        split(checked[:2])


def test_photos_of_nothing_are_shared_out_like_the_rest(checked):
    parts = split([*checked, *(replace(checked[0], group=f"bare {n}", marks=()) for n in range(30))])
    assert (len(parts.training), len(parts.held_out)) == (6 + 20, 3 + 10)


@pytest.mark.parametrize(
    ("better", "worse", "beyond"), [(0, 0, False), (4, 0, False), (5, 0, True), (8, 2, False), (9, 2, True)]
)
def test_the_sign_test(better, worse, beyond):
    assert is_beyond_luck(better, worse) == beyond


@pytest.mark.parametrize(
    ("photos", "faint", "bar", "words"),
    [
        (2, 2, 0.68, "too few"),
        (120, 3, 0.68, "on 3 validation pictures"),
        (120, 30, 0.5, "nest from 0.68 to 0.5"),
    ],
)
def test_a_threshold_moves_only_on_evidence_and_says_so(photos, faint, bar, words):
    box = (0, 0, 9, 9)

    def analysed(thresholds):
        return analyse(
            [
                Searched(
                    LabelledPhoto(Path(str(n)), (Mark(box, "nest"),), ""),
                    [Finding("nest", "nest", 0.6 if n < faint else 0.9, box)],
                    thresholds["nest"],
                )
                for n in range(photos)
            ]
        )

    thresholds, said = settled_thresholds({"nest": 0.68}, lambda: {"nest": 0.5}, analysed)
    assert (thresholds, words in said) == ({"nest": bar}, True)
