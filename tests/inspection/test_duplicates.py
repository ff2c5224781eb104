"""One defect in two findings: the crew gets it once, and never loses it."""

import random

import pytest
from openpyxl import load_workbook

from gridvigil.core.errors import RefusedError
from gridvigil.inspection.review.edits import FindingEdit
from gridvigil_export.learning.reviews import reviewed_pictures
from support.painted_flights import paint, pose, rows
from support.reviewing import Reviewer


@pytest.fixture
def reviewer(inspect, card, tmp_path):
    for seed, name in enumerate(("T1/first.jpg", "T1/again.jpg", "T2/other.jpg", "loose.jpg")):
        paint(card / name, ("nest", 320, 180), seed=seed)
    paint(card / "T1/damper.jpg", ("damaged", 100, 180), ("damaged", 300, 180))
    inspect(card, "--report", tmp_path / "report")
    return Reviewer(tmp_path / "report")


def same(reviewer, duplicate, kept, expect=200):
    ids = [reviewer.finding(file)["id"] for file in (duplicate, kept)]
    return reviewer.post(f"findings/{ids[0]}", expect, same_as=ids[1])


def table(reviewer):
    found = rows(reviewer.session.folder.path / "findings.csv")
    return {row["file"].rsplit("/")[-1].removesuffix(".jpg"): row for row in found}


def test_a_reshoot_is_pointed_out_and_then_listed_once(reviewer, tmp_path):
    doubted = [name for name, row in table(reviewer).items() if "may be listed twice" in row["note"]]
    assert sorted(doubted) == ["again", "first"]
    reviewer.judge("first.jpg", "nest", priority="critical", remark="eggs in it")
    same(reviewer, "first.jpg", "again.jpg")
    first, again = (table(reviewer)[name] for name in ("first", "again"))
    assert (first["verdict"], first["duplicate_of"], again["note"]) == ("duplicate", again["id"], "")
    sheet = list(load_workbook(tmp_path / "report/work-order.xlsx").active.values)
    assert "Left out: 1 duplicate." in [row[0] for row in sheet]
    [job] = [row for row in sheet if row[1:3] == ("T1", "nest")]
    assert (job[3], job[5], "first.jpg" in job[7]) == ("critical", "eggs in it", True)
    [picture] = reviewed_pictures([tmp_path / "report"], "nest", ())
    assert [mark.label for mark in picture.marks] == ["nest"]


def test_a_duplicate_comes_back_when_the_other_goes(reviewer, inspect, card, tmp_path):
    same(reviewer, "first.jpg", "again.jpg")
    for edit in ({"label": "none"}, {"label": "drooping"}, {"tower": "T7"}):
        made = reviewer.post(f"findings/{reviewer.finding('again.jpg')['id']}", **edit)
        assert reviewer.finding("first.jpg")["stands"]
        assert "was marked as the same as" in table(reviewer)["first"]["note"]
        reviewer.post(f"undo/{made['edit']}")
        assert table(reviewer)["first"]["verdict"] == "duplicate"
    (card / "T1/again.jpg").unlink()
    inspect(card, "--report", tmp_path / "report")
    assert table(reviewer)["first"]["verdict"] == "not reviewed"


def test_a_later_verdict_makes_it_a_defect_of_its_own(reviewer):
    same(reviewer, "first.jpg", "again.jpg")
    reviewer.judge("first.jpg", "nest")
    assert [table(reviewer)[name]["verdict"] for name in ("first", "again")] == ["accepted", "not reviewed"]


def test_a_reshoot_settles_what_could_not_be_judged(reviewer, tmp_path):
    reviewer.judge("first.jpg", "unknown")
    same(reviewer, "again.jpg", "first.jpg", expect=409)
    assert rows(tmp_path / "report/coverage.csv")[0]["reshoot"]
    same(reviewer, "first.jpg", "again.jpg")
    assert not rows(tmp_path / "report/coverage.csv")[0]["reshoot"]


def test_the_one_that_stays_takes_over_a_tower_and_a_position(reviewer, inspect, card, tmp_path):
    paint(card / "T1/placed.jpg", ("nest", 320, 180), seed=9, at=pose())
    inspect(card, "--report", tmp_path / "report")
    same(reviewer, "first.jpg", "other.jpg", expect=409)
    same(reviewer, "placed.jpg", "loose.jpg")
    loose, placed = (table(reviewer)[name] for name in ("loose", "placed"))
    assert (loose["tower"], loose["latitude"]) == ("T1", placed["latitude"] or None)
    same(reviewer, "loose.jpg", "other.jpg", expect=409)


def test_no_run_of_edits_loses_a_defect(reviewer):
    session, chance = reviewer.session, random.Random(1)
    ids, revisions, merged = [each.id for each in session.report().judged], [], 0
    for _ in range(400):
        edit = chance.choice(
            [{"same_as": chance.choice(ids)}] * 6
            + [{"label": chance.choice(["nest", "nest", "none", "unknown", "drooping", None])}] * 2
            + [{"tower": chance.choice(["T1", "T2", None])}]
        )
        try:
            if revisions and chance.random() < 0.2:
                session.folder.log.take_back(chance.choice(revisions[-9:]))
            elif revision := session.edit_finding(chance.choice(ids), FindingEdit(**edit)):
                revisions.append(revision)
        except RefusedError:
            continue
        standing = {each.id: each for each in session.report().standing}
        for each in session.report().judged:
            if each.duplicate_of:
                kept, merged = standing[each.duplicate_of], merged + 1
                assert kept.kind == each.kind
                assert each.place.tower in (None, kept.place.tower)
                assert each.id in [one.id for one in kept.duplicates]
    assert merged > 100
