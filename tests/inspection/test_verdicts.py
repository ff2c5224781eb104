"""Ids and verdicts through everything that happens to a card, and the files that carry them."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import openpyxl
import pytest

from gridvigil.core.errors import ConfigurationError
from gridvigil_export.rendering.cards import write_video
from support.painted_flights import CHECKS, DoubtingNestCheck, paint, picture, pose, reported, rows
from support.reviewing import Reviewer


@pytest.fixture
def report(inspect, card, tmp_path):
    inspect.checks["nest"] = DoubtingNestCheck()
    paint(card / "T1/a.jpg", ("damaged", 200, 180), ("damaged", 240, 180), ("intact", 500, 180))
    paint(card / "T2/b.jpg", ("nest", 320, 180), seed=1, at=pose(200))
    paint(card / "T3/c.jpg", ("twigs", 320, 180), seed=2)
    paint(card / "T4/d.jpg", seed=3)
    inspect(card, "--report", tmp_path / "report")
    return tmp_path / "report"


@pytest.fixture
def reviewer(report):
    reviewer = Reviewer(report)
    reviewer.judge("a.jpg", "intact", 200)
    reviewer.judge("a.jpg", "drooping", 240, priority="critical", remark="=bring the long pole")
    reviewer.judge("b.jpg", "none")
    return reviewer


def verdicts(report):
    return {row["id"]: row["verdict"] for row in rows(report / "findings.csv")}


def work_order(report):
    sheet = openpyxl.load_workbook(report / "work-order.xlsx").active
    lines = list(sheet.values)
    header = next(at for at, line in enumerate(lines) if line[0] == "No.")
    assert len(sheet._images) == len(lines) - header - 1
    assert all(cell.data_type != "f" for line in sheet for cell in line)
    jobs = [dict(zip(lines[header], line, strict=True)) for line in lines[header + 1 :]]
    return " ".join(line[0] for line in lines[:header]), jobs


def use_another_model(inspect, monkeypatch, **checks):
    inspect.checks |= checks
    monkeypatch.setattr("gridvigil.inspection.finished_files.FinishedFiles.get", lambda *_: None)


def shifted(check, by_px):
    return lambda photo: [
        replace(one, box=(one.box[0] + by_px, *one.box[1:2], one.box[2] + by_px, one.box[3]))
        for one in reversed(CHECKS[check](photo))
    ]


def test_every_file_carries_the_verdicts_and_counts_what_stands(reviewer, report):
    assert sorted(verdicts(report).values()) == ["accepted", "rejected", "rejected"]
    assert {one["id"]: one["verdict"] for one in reported(report)} == verdicts(report)
    assert "1 damaged damper · 0 nests" in (report / "report.html").read_text("utf-8")
    scope, [job] = work_order(report)
    assert "Left out: 2 rejected findings, 1 candidate not yet looked at." in scope
    assert [job[key] for key in ("Tower", "Defect", "Priority", "Remark")] == [
        "T1",
        "damper damaged (drooping)",
        "critical",
        "=bring the long pole",
    ]


def test_verdicts_stay_when_the_card_moves_and_its_files_are_renamed(inspect, reviewer, card, report):
    before, moved = verdicts(report), shutil.copytree(card, card.with_name("usb"), copy_function=shutil.copy)
    (moved / "T1/a.jpg").rename(moved / "T1/z.jpg")
    paint(moved / "T1/0 reshoot.jpg", seed=9)
    inspect(moved, "--report", report)
    assert verdicts(report) == before
    assert "(4 seen before)" in inspect.err


def test_a_copy_of_the_folder_has_the_review_and_needs_no_card(reviewer, card, report, tmp_path):
    colleague = Reviewer(shutil.copytree(report, tmp_path / "mail/inbox/deep/report"))
    assert colleague.findings == reviewer.findings
    part = f"/api/part?picture={colleague.photo('a.jpg')}&x0=0&y0=0&x1=9&y1=9&longest=9"
    (card / "T1/a.jpg").rename(renamed := card / "T4/renamed.jpg")
    (card / "T1/a.jpg").write_bytes(renamed.read_bytes()[:-9] + bytes(9))  # another card's, of the same size
    assert "--card" in colleague.client.get(part).json["error"]
    assert Reviewer(colleague.session.folder.path, card).client.get(part).mimetype == "image/png"


def test_neighbours_keep_their_own_verdicts_under_another_model(inspect, reviewer, card, report, monkeypatch):
    write_video(
        card / "clip.mp4", [picture(("nest", 99 + 9 * n, 99), ("nest", 199 + 9 * n, 99)) for n in range(8)], 4
    )
    inspect(card, "--report", report)
    first = min(
        (one for one in reviewer.findings if "clip" in one["views"][0]["file"]),
        key=lambda one: one["views"][0]["box"],
    )
    reviewer.post(f"findings/{first['id']}", label="none")
    before = verdicts(report)
    use_another_model(inspect, monkeypatch, damper=shifted("damper", 6), nest=shifted("nest", 9))
    inspect(card, "--report", report)
    assert verdicts(report) == before
    assert reviewer.finding("a.jpg", 240)["label"] == "drooping"
    boxes = {
        one["id"]: one["views"][0]["box"][0] for one in reviewer.findings if "clip" in one["views"][0]["file"]
    }
    assert min(boxes, key=boxes.get) == first["id"]


def test_an_accepted_defect_outlives_a_model_that_misses_it(inspect, reviewer, card, report, monkeypatch):
    before = verdicts(report)
    for damper, remark in ((lambda photo: [], "; the latest run did not find it"), (CHECKS["damper"], "")):
        use_another_model(inspect, monkeypatch, damper=damper)
        inspect(card, "--report", report)
        assert verdicts(report) == before
        assert [job["Remark"] for job in work_order(report)[1]] == ["=bring the long pole" + remark]


def test_an_accepted_defect_outlives_a_run_on_part_of_the_card(inspect, reviewer, card, report):
    before = verdicts(report)
    inspect(card / "T4", "--report", report)
    assert "no longer covers 3 files" in inspect.err
    assert "not in the latest run" in work_order(report)[1][0]["Remark"]
    inspect(card, "--report", report)
    assert verdicts(report) == before


def test_a_run_on_part_of_the_card_says_which_unreviewed_findings_it_lacks(inspect, card, report):
    paint(card / "reshoots/T1/e.jpg", seed=9)
    for _ in range(2):
        inspect(card / "reshoots", "--report", report)
        assert "Left out: 3 unreviewed findings in pictures that the latest run" in work_order(report)[0]
        assert "left out: 3 unreviewed findings" in inspect.err
        assert [(row["tower"], row["status"]) for row in rows(report / "coverage.csv")] == [("T1", "reshoot")]
    inspect(card, "--report", report)
    assert ("unreviewed" in work_order(report)[0], len(verdicts(report))) == (False, 3)


def test_a_run_with_fewer_checks_clears_no_finding(inspect, card, report, monkeypatch):
    before = verdicts(report)
    use_another_model(inspect, monkeypatch)  # painted checks have no fingerprint to tell runs apart by
    for check in ("nest", "scene"):
        inspect(card, "--check", check, "--report", report)
        scope, jobs = work_order(report)
        assert verdicts(report) == before
        assert jobs[0]["Remark"] == "the latest run left out the damper check"
        assert jobs[0]["Remark"] in scope
        assert [rows(report / "coverage.csv")[0][key] for key in ("status", "checks")] == ["defects", check]
    use_another_model(inspect, monkeypatch, damper=lambda photo: [])
    for check in ("damper,nest", "nest"):  # what a model has looked for and not found does not come back
        inspect(card, "--check", check, "--report", report)
        assert [job["Defect"] for job in work_order(report)[1]] == ["nest"]


def test_a_rejected_finding_that_gains_a_picture_comes_up_again(inspect, reviewer, card, report):
    rejected = reviewer.finding("b.jpg")["id"]
    paint(card / "T2/0.jpg", ("nest", 320, 180), seed=5, at=pose(201, 0, -4, 5))
    inspect(card, "--report", report)
    again = reviewer.finding("0.jpg")
    assert (again["id"], again["verdict"], len(again["views"])) == (rejected, "not reviewed", 2)
    assert again["note"] == "was rejected, and has gained 1 picture"
    reviewer.judge("b.jpg", "none")
    inspect(card, "--report", report)
    assert verdicts(report)[rejected] == "rejected"


def test_a_review_outlives_the_geotagging_of_its_photos(inspect, card, tmp_path):
    def fly(east_m, time_s=0):
        paint(card / "T1/a.jpg", ("nest", 320, 180), ("damaged", 99, 99), at=pose(east_m, time_s=time_s))
        inspect(card, "--report", tmp_path / "tagged")
        return verdicts(tmp_path / "tagged")

    fly(0)
    reviewer = Reviewer(tmp_path / "tagged")
    reviewer.judge("a.jpg", "none", 320)
    reviewer.judge("a.jpg", "drooping", 99)
    reviewer.draw("a.jpg", [500, 20, 560, 60], "nest")
    reviewer.mark("a.jpg", tower="T5", is_checked=True)
    before = verdicts(tmp_path / "tagged")
    assert fly(2) == fly(3) == before
    assert {(one["tower"], one["note"]) for one in reviewer.findings} == {("T5", "")}
    assert reviewer.state["report"]["photos"][reviewer.photo("a.jpg")]["isChecked"]
    assert list(fly(3, time_s=86400).values()).count("not reviewed") == 2  # another flight's a.jpg


def test_a_colleagues_verdicts_can_be_copied_in_while_the_review_is_open(reviewer, report, tmp_path):
    colleague = Reviewer(shutil.copytree(report, tmp_path / "sent"))
    colleague.judge("c.jpg", "nest")
    colleague.post("sign-off", by="Ana")
    reviewer.judge("b.jpg", "unknown")
    shutil.copy(tmp_path / "sent/review.sqlite", report)
    assert reviewer.findings == colleague.findings


def test_what_a_crew_wrote_in_the_spreadsheet_is_kept(reviewer, report):
    reviewer.judge("c.jpg", "nest")
    assert not list(report.glob("*edited*"))
    book = openpyxl.load_workbook(report / "work-order.xlsx")
    book.active["K5"] = "done on Monday"
    book.save(report / "work-order.xlsx")
    reviewer.judge("c.jpg", "none")
    [kept] = report.glob("work-order-edited-*.xlsx")
    assert openpyxl.load_workbook(kept).active["K5"].value == "done on Monday"
    assert len(work_order(report)[1]) == 1


def test_a_candidate_is_work_only_once_accepted(reviewer, report):
    assert reviewer.finding("c.jpg")["id"] not in verdicts(report)
    reviewer.judge("c.jpg", "nest")
    assert [job["Tower"] for job in work_order(report)[1]] == ["T1", "T3"]
    assert rows(report / "candidates.csv") == []


def test_a_drawn_defect_is_one_finding_when_a_later_model_finds_it(
    inspect, reviewer, card, report, monkeypatch
):
    drawn = reviewer.draw("a.jpg", [482, 172, 518, 188], "missing_head")["id"]
    assert [job["Id"] for job in work_order(report)[1]].count(drawn) == 1
    before = verdicts(report)
    use_another_model(
        inspect, monkeypatch, damper=lambda p: [replace(f, label="damaged") for f in CHECKS["damper"](p)]
    )
    inspect(card, "--report", report)
    assert verdicts(report) == before


def test_undo_goes_back_step_by_step_and_never_over_another_tabs_edit(reviewer, report):
    edits = [reviewer.judge("c.jpg", label)["edit"] for label in ("nest", "none", "unknown")]
    for edit, label in zip(edits[:0:-1], ("none", "nest"), strict=True):
        reviewer.post(f"undo/{edit}")
        assert reviewer.finding("c.jpg")["label"] == label
    Reviewer(report).post(f"findings/{reviewer.finding('c.jpg')['id']}", remark="mine")
    reviewer.post(f"undo/{edits[0]}", expect=409)
    assert [reviewer.finding("c.jpg")[key] for key in ("label", "remark")] == ["nest", "mine"]
    drawn = reviewer.draw("d.jpg", [9, 9, 99, 99], "nest")
    reviewer.post(f"undo/{drawn['edit']}")
    assert drawn["id"] not in verdicts(report)


def test_a_signature_holds_only_for_the_work_order_that_was_signed(reviewer, report):
    reviewer.post("sign-off", by="Li <b>Wei")
    assert "Signed off by Li <b>Wei" in work_order(report)[0]
    assert "Li &lt;b&gt;Wei" in (report / "work-order.html").read_text("utf-8")
    reviewer.judge("c.jpg", "nest")
    assert "Changed since it was signed off" in work_order(report)[0]


def test_a_verdict_on_a_run_that_has_been_replaced_is_refused(inspect, reviewer, card, report):
    stale = f"/api/findings/{reviewer.finding('b.jpg')['id']}?run={reviewer.state['run']}"
    inspect(card, "--report", report)
    assert reviewer.client.post(stale, json={"label": "nest"}).status_code == 409


def test_bad_requests_and_other_pages_are_refused(reviewer, report):
    id, photo, before = reviewer.finding("b.jpg")["id"], reviewer.photo("d.jpg"), reviewer.state
    reviewer.post(f"findings/{id}", 400, label="kite")
    reviewer.post(f"findings/{id}", 400, remark="x" * 1001)
    reviewer.post("findings/nobody", 409, label="nest")
    reviewer.post("drawn", 409, photo=photo, box=[700, 0, 800, 50], label="nest")
    reviewer.post("undo/999", 409)
    for headers in (
        {"Origin": "http://example.org"},
        {"Host": "example.org"},
        {"Sec-Fetch-Site": "cross-site"},
    ):
        assert (
            reviewer.client.post(
                f"/api/findings/{id}?run={before['run']}", json={"label": "nest"}, headers=headers
            ).status_code
            == 403
        )
        assert reviewer.client.get("/api/files/findings.csv", headers=headers).status_code == 403
    for path in (
        "pictures/..%2Freview.sqlite",
        "files/review.sqlite",
        "part?picture=../x&x0=0&y0=0&x1=1&y1=1&longest=1",
    ):
        assert reviewer.client.get(f"/api/{path}").status_code in (400, 404)
    assert reviewer.state == before


def test_a_review_that_cannot_be_read_is_never_written_over(inspect, reviewer, card, report, tmp_path):
    with closing(sqlite3.connect(report / "review.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    inspect(card, "--report", report)
    assert (inspect.status, "newer gridvigil" in inspect.err) == (2, True)
    (report / "review.sqlite").write_bytes(b"noise" * 999)
    inspect(card, "--report", report)
    assert (inspect.status, "holds the verdicts" in inspect.err) == (2, True)
    assert "accepted" in verdicts(report).values()
    with pytest.raises(ConfigurationError, match="holds no report"):
        Reviewer(tmp_path / "absent")


def test_a_damaged_record_is_made_again_and_the_verdicts_find_their_findings(inspect, reviewer, card, report):
    before = verdicts(report)
    (report / "record.json").write_text('{"format": 1, "found": [')
    inspect(card, "--report", report)
    assert (inspect.status, "delete it and inspect the card again" in inspect.err) == (2, True)
    (report / "record.json").unlink()
    inspect(card, "--report", report)
    assert verdicts(report) == before
