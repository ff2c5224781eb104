"""The account by tower, and the comparison with an earlier flight."""

import shutil

import pytest

from gridvigil.core.findings import Finding
from gridvigil.inspection.tower_names import towers_by_name
from gridvigil.lines.towers import Tower
from gridvigil_export.rendering.cards import subtitles, tower_csv, write_video
from support.painted_flights import HOME, paint, picture, pose, rows
from support.reviewing import Reviewer


@pytest.fixture
def towers(tmp_path):
    (tmp_path / "towers.csv").write_text(
        tower_csv([Tower(f"T{n}", HOME.moved(300 * n, 12)) for n in range(1, 11)])
    )
    return "--towers", tmp_path / "towers.csv"


def statuses(report):
    return {row["tower"]: row["status"] for row in rows(report / "coverage.csv")}


@pytest.mark.parametrize(
    ("files", "listed", "expected"),
    [
        (["T12/a.jpg", "t012/b.jpg", "T12 north side/c.jpg", "T12/phase 2/d.jpg"], [], ["T12"] * 4),
        (
            ["Tower 7/a.jpg", "tower_12A/b.jpg", "045/c.jpg", "L1-046/d.jpg"],
            [],
            ["Tower 7", "tower_12A", "045", "L1-046"],
        ),
        (["北山线12号塔/a.jpg", "3号线/7#/b.jpg", "#9/c.jpg"], [], ["北山线12号塔", "7#", "#9"]),
        (
            ["x/T5_left.jpg", "x/DJI_0001_T.jpg", "x/2026-01-01T10.jpg", "x/12.jpg"],
            [],
            ["T5", None, None, None],
        ),
        (["DCIM/100MEDIA/a.jpg", "DCIM/DJI_202601011200_001/b.jpg", "DCIM/101_0005/c.jpg"], [], [None] * 3),
        (
            ["2026/03/15/a.jpg", "2026-03-15/b.jpg", "day 2/c.jpg", "Line 3/d.jpg", "220kV/e.jpg"],
            [],
            [None] * 5,
        ),
        (["DJI_202601011200_001_T3/a.jpg", "20260315 T4/b.jpg"], [], ["T3", "T4"]),
        (
            ["North/T1/a.jpg", "South/T1/b.jpg", "North/T2/c.jpg", "reshoots/T2/d.jpg"],
            [],
            ["North T1", "South T1", "T2", "T2"],
        ),
        (
            ["Tower 012/a.jpg", "Oak Hill/b.jpg", "T99/c.jpg", "12A/d.jpg"],
            ["T12", "T12A", "Oak Hill"],
            ["T12", "Oak Hill", "T99", "T12A"],
        ),
        (["South/7/a.jpg", "T7/b.jpg"], ["North 7", "South 7"], ["South 7", "T7"]),
        (["T1-T40/a.jpg", "Towers 1-40/b.jpg", "Anna 1/c.jpg"], ["T1", "T40"], [None, None, "Anna 1"]),
        (["Tower 7/a.jpg", "reshoots/T07/b.jpg", "pole 7/c.jpg"], [], ["Tower 7", "Tower 7", "pole 7"]),
        (["T01/a.jpg", "T1/b.jpg", "x/T01_left.jpg"], ["T01", "T1"], ["T01", "T1", "T01"]),
        (["2026/03/15/2.jpg"], ["2", "3", "15"], [None]),
    ],
)
def test_the_tower_that_a_path_names(files, listed, expected):
    paths = [f"/media/sd1/{file}" for file in files]
    named = towers_by_name(paths, ["/media/sd1"], listed)
    assert [named.get(path) for path in paths] == expected


def test_each_tower_says_what_became_of_it(inspect, card, tmp_path, towers):
    paint(card / "a.jpg", ("nest", 320, 180), at=pose(300))
    paint(card / "b.jpg", ("intact", 320, 180), at=pose(600))
    paint(card / "b dark.jpg", at=pose(600), dark=True)
    paint(card / "c.jpg", at=pose(900), dark=True)
    paint(card / "tower 04/no gps.jpg", ("damaged", 320, 180))
    paint(card / "T5/whole.jpg", seed=1)
    (card / "T5/cut.jpg").write_bytes((card / "a.jpg").read_bytes()[:2000])
    write_video(card / "pass.mp4", [picture()] * 8, 4)
    (card / "pass.srt").write_text(subtitles([pose(1800 + 300 * (n > 3)) for n in range(8)], 4))
    (card / "T8").mkdir()
    shutil.copy(card / "T5/whole.jpg", card / "T8")
    inspect(card, "--report", report := tmp_path / "report", *towers)
    assert list(statuses(report).items()) == [
        ("T1", "defects"),
        ("T2", "no findings"),
        ("T3", "reshoot"),
        ("T4", "defects"),
        ("T5", "reshoot"),
        ("T6", "no findings"),
        ("T7", "no findings"),
        ("T8", "reshoot"),
        ("T9", "not flown"),
        ("T10", "not flown"),
    ]
    reshoots = [row["reshoot"] for row in rows(report / "coverage.csv")]
    assert (
        reshoots[2].endswith("c.jpg: the insulator is not clear (dark)"),
        "cut.jpg: unreadable" in reshoots[4],
        "same picture" in reshoots[7],
    ) == (True,) * 3
    assert "2 towers not flown, 3 towers to reshoot, 1 unreadable file" in (
        report / "work-order.html"
    ).read_text("utf-8")

    reviewer = Reviewer(report)
    reviewer.judge("a.jpg", "none")
    reviewer.mark("no gps.jpg", tower="t09")
    assert [statuses(report)[name] for name in ("T1", "T4", "T9")] == ["no findings", "not flown", "defects"]
    reviewer.judge("a.jpg", "unknown")
    assert statuses(report)["T1"] == "reshoot"


def test_a_tower_is_one_row_in_its_place_however_it_is_spelt(inspect, card, tmp_path):
    paint(card / "Tower 07/a.jpg", ("nest", 320, 180))
    paint(card / "T7/b.jpg", seed=1)
    paint(card / "T10/c.jpg", seed=2)
    (card / "T7").rename(reshoots := tmp_path / "T7")
    inspect(card, "--report", report := tmp_path / "report")
    assert list(statuses(report)) == ["Tower 07", "T10"]
    Reviewer(report).judge("a.jpg", "nest")
    inspect(reshoots, "--report", report)
    assert statuses(report) == {"T7": "defects"}


def test_a_folder_that_contradicts_the_position_is_named_too(inspect, card, tmp_path, towers):
    paint(card / "T2/a.jpg", ("nest", 320, 180), at=pose(300))
    inspect(card, "--report", tmp_path / "report", *towers)
    [row] = rows(tmp_path / "report/findings.csv")
    assert (row["tower"], row["or_tower"]) == ("T1", "T2")


def test_each_defect_is_compared_with_the_earlier_flights(inspect, tmp_path, towers):
    spring, autumn = tmp_path / "spring", tmp_path / "autumn"
    for n in (1, 2, 3, 5):
        paint(spring / f"{n}.jpg", ("nest", 320, 180), seed=n, at=pose(300 * n))
    paint(spring / "T6/a.jpg", ("damaged", 100, 100))
    paint(spring / "nowhere.jpg", ("nest", 100, 100))
    inspect(spring, "--report", tmp_path / "then", *towers)
    Reviewer(tmp_path / "then").judge("5.jpg", "none")
    paint(autumn / "1.jpg", ("nest", 300, 170), ("damaged", 100, 100), seed=7, at=pose(302, time_s=1e7))
    paint(autumn / "2.jpg", seed=8, at=pose(600, time_s=1e7))
    paint(autumn / "5.jpg", ("nest", 320, 180), seed=9, at=pose(1500, time_s=1e7))
    paint(autumn / "T006/a.jpg", ("damaged", 200, 100), ("damaged", 400, 100))
    inspect(autumn, "--report", report := tmp_path / "now", "--earlier", tmp_path / "then", *towers)
    shutil.rmtree(tmp_path / "then")

    def changes():
        return sorted(
            (row["tower"], row["defect"].split()[0], row["change"]) for row in rows(report / "changes.csv")
        )

    assert changes() == [
        ("", "nest", "cannot tell"),
        ("T1", "damper", "new"),
        ("T1", "nest", "still there"),
        ("T2", "nest", "not seen again"),
        ("T3", "nest", "not flown"),
        ("T5", "nest", "new"),
        ("T6", "damper", "new"),
        ("T6", "damper", "still there"),
    ]
    assert sorted(row["change"] for row in rows(report / "findings.csv")) == ["new"] * 3 + ["still there"] * 2
    reviewer = Reviewer(report)
    reviewer.draw("2.jpg", [296, 162, 344, 198], "nest")
    assert ("T2", "nest", "still there") in changes()
    assert all(
        reviewer.client.get(one["then"]).status_code == 200
        for one in reviewer.state["report"]["changes"]
        if one["then"]
    )


def test_a_check_that_did_not_run_clears_no_defect(inspect, card, tmp_path):
    paint(card / "T1/a.jpg", ("nest", 320, 180))
    inspect(card, "--report", tmp_path / "then")
    inspect(card, "--check", "damper", "--report", tmp_path / "now", "--earlier", tmp_path / "then")
    assert [row["change"] for row in rows(tmp_path / "now/changes.csv")] == ["not checked"]
    for arguments, cause in (([], "give --report"), (["--report", tmp_path / "then"], "also an input")):
        inspect(card, "--earlier", tmp_path / "then", *arguments)
        assert (inspect.status, cause in inspect.err) == (2, True)


@pytest.mark.parametrize(
    ("reason", "checks", "status"),
    [
        ("too far", "damper,nest,scene", "no findings"),
        ("cut", "nest,scene", "no findings"),
        ("blurred", "damper,nest,scene", "reshoot"),
        ("too far", "scene", "reshoot"),
    ],
)
def test_a_distant_insulator_is_a_reshoot_only_in_insulator_work(
    inspect, card, tmp_path, reason, checks, status
):
    inspect.checks["scene"] = lambda photo: [Finding("scene", "unclear", 0.9, (0, 0, 9, 9), reason=reason)]
    paint(card / "T1/a.jpg")
    inspect(card, "--check", checks, "--report", report := tmp_path / "report")
    assert statuses(report) == {"T1": status}
    reviewer = Reviewer(report)
    assert reviewer.state["flight"]["files"][0]["isFlawed"] == (status == "reshoot")
    reviewer.mark("a.jpg", is_checked=True)
    assert statuses(report) == {"T1": "no findings"}


def test_a_reviewer_has_the_last_word_on_whether_a_damper_can_be_judged(inspect, card, tmp_path):
    box = (300, 170, 340, 190)
    inspect.checks["damper"] = lambda photo: [Finding("damper", "unknown", 0.9, box, reason="partly hidden")]
    paint(card / "T1/a.jpg")
    inspect(card, "--report", report := tmp_path / "report")
    assert statuses(report) == {"T1": "reshoot"}
    reviewer = Reviewer(report)
    reviewer.draw("a.jpg", box, "drooping")
    assert [(row["status"], row["reshoot"]) for row in rows(report / "coverage.csv")] == [("defects", "")]
    reviewer.judge("a.jpg", "none")
    assert statuses(report) == {"T1": "reshoot"}
    reviewer.mark("a.jpg", dampers=[{"box": box, "label": "intact", "is_judged": True}])
    assert statuses(report) == {"T1": "no findings"}
    reviewer.mark("a.jpg", dampers=[{"box": box, "label": "unknown", "is_judged": True}], is_checked=True)
    assert rows(report / "coverage.csv")[0]["reshoot"].endswith("a.jpg: 1 damper could not be judged")
