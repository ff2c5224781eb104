"""A report that release 0.1.0 wrote, from painted pictures, and the verdicts that it left in a browser."""

import shutil
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gridvigil.core.sightings import short_id
from gridvigil.inspection.finished_files import stamp_id
from support.chromium import watched_page
from support.painted_flights import paint, pose, rows
from support.reviewing import Reviewer, served

WRITTEN_IN = Path("/tmp/flight")


def as_if_never_moved(report):
    """Release 0.1.0 knew a file by its path, size and time."""
    with tarfile.open(Path(__file__).with_name("report-0.1.0.tar.xz")) as archive:
        stamps = {
            one.name: (one.size, int(one.pax_headers["mtime"].replace(".", "").ljust(19, "0")))
            for one in archive
        }
    with closing(sqlite3.connect(report / "progress.sqlite")) as database, database:
        for name, stamp in stamps.items():
            then, now = short_id(WRITTEN_IN / name, stamp), stamp_id(report.parent / name)
            database.execute(
                "UPDATE outcomes SET key = replace(key, ?, ?)", [short_id(then, None), short_id(now, None)]
            )


@pytest.mark.parametrize("kept", ["the card", "the folder", "the page"])
def test_it_opens_whole(old, kept):
    findings, files = rows(old / "findings.csv"), rows(old / "files.csv")
    if kept == "the card":
        as_if_never_moved(old)
    if kept == "the page":
        shutil.rmtree(old / "pictures")
        (old / "progress.sqlite").unlink()
    reviewer = Reviewer(old)
    reviewer.session.folder.write(reviewer.session.report())
    now = {row["id"]: row for row in rows(old / "findings.csv")}
    assert len(now) == len(findings) == 4
    for row in findings:
        assert now[row["id"]].items() >= (row | {"tower": now[row["id"]]["tower"]}).items()
    assert [row["tower"] for row in now.values()] == ["T1", "T1", "T2", ""]
    assert rows(old / "files.csv") == files
    statuses = [(row["tower"], row["status"]) for row in rows(old / "coverage.csv")]
    assert statuses == [("T1", "defects"), ("T2", "defects"), ("T3", "no findings"), ("T4", "not flown")]
    views = [view for finding in reviewer.findings for view in finding["views"]]
    assert [reviewer.client.get(view["kept"]["close"]).status_code for view in views] == [200] * 5
    parts = [
        reviewer.client.get(f"/api/part?picture={view['picture']}&x0=0&y0=0&x1=9&y1=9&longest=9")
        for view in views
    ]
    assert (
        sum(part.status_code == 200 for part in parts)
        == {"the card": 5, "the folder": 1, "the page": 0}[kept]
    )


def test_its_ids_and_verdicts_last_through_a_new_run_on_the_moved_card(inspect, old):
    ids = [row["id"] for row in rows(old / "findings.csv")]
    moved = (old.parent / "card").rename(old.parent / "usb")
    paint(moved / "T2/reshoot.jpg", ("nest", 320, 180), seed=5, at=pose(199, 0, 4, 9))
    inspect(moved, "--report", old)
    reviewer = Reviewer(old)
    assert sorted(reviewer.state["report"]["oldIds"]) == sorted(ids)
    reviewer.post(f"findings/{ids[1]}", label="drooping")
    assert reviewer.post("old-verdicts", verdicts=dict.fromkeys([*ids, "another"], "rejected"))["taken"] == 3
    verdicts = {row["id"]: row["verdict"] for row in rows(old / "findings.csv")}
    assert [verdicts.pop(id) for id in ids] == ["not reviewed", "accepted", "rejected", "rejected"]
    assert verdicts == {}


def test_a_file_that_the_user_put_there_is_not_written_over(inspect, old):
    (old / "work-order.xlsx").write_text("mine")
    inspect(old.parent / "card", "--report", old)
    assert (inspect.status, (old / "work-order.xlsx").read_text()) == (2, "mine")


def test_verdicts_left_in_a_browser_are_taken_over(chromium, old):
    with watched_page(chromium, (old / "report.html").as_uri()) as page:
        for number, verdict in enumerate(("Accept", "Reject: intact")):
            page.locator("article").nth(number).get_by_role("button", name=verdict).click()
        with served(old):
            page.reload()
            expect(page.locator("#old-count")).to_contain_text("2 verdicts")
            page.get_by_role("button", name="Hand over").click()
            page.get_by_role("button", name="Take them over").click()
            expect(page.get_by_role("status")).to_contain_text(
                "2 of 4 findings reviewed (1 accepted, 1 rejected)"
            )
        page.goto((old / "report.html").as_uri())
        expect(page.get_by_role("status")).to_contain_text("2 of 4 findings reviewed")
        expect(page.locator("#old-verdicts")).to_be_hidden()
