"""The report's files, and its page in a real browser."""

import csv
import io
import json
import os
import shutil

import pytest
from playwright.sync_api import expect

from gridvigil.adapters.media.photos import encode_jpeg, read_photo
from gridvigil.inspection.report.tables import csv_line
from gridvigil_export.preparing.labels import read_coco
from gridvigil_export.rendering.cards import write_photo, write_video
from support.chromium import launched
from support.painted_flights import picture, pose, reported

MARKUP = "<img src=x onerror=alert(1)><!--<script>"
PAIR = os.fsdecode("一对.jpg".encode("gbk"))


@pytest.fixture
def report(inspect, card, tmp_path):
    write_photo(
        card / PAIR, picture(("damaged", 200, 180), ("damaged", 400, 180), ("intact", 500, 180)), pose()
    )
    write_photo(card / f"{MARKUP}.jpg", picture(("nest", 320, 180)), pose(200))
    write_photo(card / "again.jpg", picture(("nest", 320, 180), seed=1), pose(201, 0, -4, 5))
    write_video(card / "clip.mp4", [picture(("nest", 100, 100), seed=2)] * 4, 4)
    (card / "cut.jpg").write_bytes(encode_jpeg(picture())[:999])
    (tmp_path / "towers.csv").write_text(
        "tower,lat,lon\n=1+1,30.5001,114.3\n</script>北2,30.5001,114.3021", "utf-8"
    )
    inspect(card, "--report", tmp_path / "report", "--towers", tmp_path / "towers.csv")
    return tmp_path / "report"


@pytest.fixture(scope="module")
def browser():
    with launched() as browser:
        yield browser


@pytest.fixture
def page(browser, report, tmp_path):
    """The page alone, as if it had been mailed. It may not throw, break its policy or load anything."""
    url = shutil.copy(report / "report.html", tmp_path / "alone.html").as_uri()
    page, faults = browser.new_page(viewport={"width": 1400, "height": 900}), []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on(
        "request",
        lambda request: request.url.startswith((url, "data:", "blob:")) or faults.append(request.url),
    )
    page.goto(url)
    yield page
    page.close()
    assert faults == []


def downloaded(page, button, folder):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    download.value.save_as(path := folder / "downloads" / download.value.suggested_filename)
    return path


def rows(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))


def test_csv_and_geojson_hold_the_same_findings(report):
    table, features = (
        rows(report / "findings.csv"),
        json.loads((report / "findings.geojson").read_bytes())["features"],
    )
    assert [row["id"] for row in table] == [finding["id"] for finding in reported(report)]
    assert [(row["tower"], row["kind"], row["looks"]) for row in table] == [
        ("</script>北2", "bird_nest", "2"),
        ("'=1+1", "damper_damaged", "1"),
        ("'=1+1", "damper_damaged", "1"),
        ("", "bird_nest", "4"),
    ]
    assert features[1]["geometry"]["coordinates"] == pytest.approx([114.3, 30.5001], abs=3e-5)
    assert float(table[1]["aircraft_latitude"]) == 30.5
    assert features[3]["geometry"] is None
    assert sorted(row["status"] for row in rows(report / "files.csv")) == ["error", "ok", "ok", "ok", "ok"]


def test_cells_stay_what_they_are_in_a_spreadsheet():
    risky = ["=A1", "+1", "-2+3", "@SUM(1)", "\t=1", "\n=1", "\uff1d1", "007", "3-12", "1E5", "MAR-1"]
    plain = ["T12", "12", "北山线 7号", "a;=1", "2026-01-01T10:00:00"]
    assert next(csv.reader([csv_line(risky + plain)])) == [f"'{text}" for text in risky] + plain
    assert csv_line([-91.5, "a;=1"]) == '-91.5,"a;=1"\r\n'


def test_the_page_shows_filters_and_plots(page):
    cards = page.locator("article")
    expect(page.locator("#summary")).to_contain_text("2 damaged dampers · 2 nests · 5 files: 4 checked")
    expect(cards.first).to_contain_text("</script>北2: Nest")
    expect(cards.first).to_contain_text(MARKUP)
    expect(cards.first.locator("img").last).to_have_js_property("naturalWidth", 480)
    for label, choice, count in (("Kind", "nests", 2), ("Tower", "no tower", 1), ("Review", "accepted", 0)):
        page.get_by_role("combobox", name=label).select_option(label=choice)
        expect(cards).to_have_count(count)
    page.reload()
    page.get_by_label("File name").fill("AGAIN")
    expect(cards).to_have_count(1)
    page.get_by_role("button", name="Fit").click()
    page.get_by_role("img", name="Plot").click()
    expect(page.locator("article.chosen")).to_contain_text("北2")
    page.get_by_role("alert").click()
    expect(page.locator("tbody tr")).to_have_count(1)
    expect(page.locator("tbody")).to_contain_text("cut.jpg")


def test_verdicts_outlive_a_reload_and_become_labels_and_a_work_order(page, card, tmp_path):
    cards = page.locator("article")
    for number, verdict in enumerate(("Reject", "Accept", None, "Accept")):
        if verdict:
            cards.nth(number).get_by_role("button", name=verdict, exact=True).click()
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("3 reviewed")

    def marks(photo):
        return sorted(
            {
                (round(mark.box[0]), "ignored" if mark.ignored else mark.defect or mark.label)
                for mark in photo.marks
            }
        )

    [pair] = read_coco(downloaded(page, "Damper labels", tmp_path))
    assert (pair.path, marks(pair)) == (
        card / PAIR,
        [(188, "missing_head"), (388, "ignored"), (484, "ignored")],
    )
    cards.nth(2).get_by_role("button", name="Reject: intact").click()
    assert marks(read_coco(downloaded(page, "Damper labels", tmp_path))[0])[1] == (388, "intact")

    *rejected, frame = read_coco(downloaded(page, "Nest labels", tmp_path))
    assert [(photo.marks, photo.group) for photo in rejected] == [((), "</script>北2")] * 2
    assert marks(frame) == [(76, "nest")]
    assert read_photo(frame.path).pixels()[100, 100, 2] > 230

    order = rows(downloaded(page, "Work order", tmp_path))
    assert [(row["review"], row["tower"]) for row in order] == [("accepted", "'=1+1"), ("accepted", "")]


def test_pictures_past_the_budget_load_from_beside_the_page(inspect, card, tmp_path, browser, monkeypatch):
    monkeypatch.setattr("gridvigil.inspection.report.page.EMBEDDED_BYTES", 0)
    for number in range(35):
        (card / f"{number:02}.jpg").write_bytes(encode_jpeg(picture(("nest", 99, 99))[:200, :200]))
    inspect(card, "--check", "nest", "--report", tmp_path / "report")
    with browser.new_page() as page:
        page.goto((tmp_path / "report/report.html").as_uri())
        expect(page.locator("#summary")).to_contain_text("dampers not checked · 35 nests")
        page.get_by_role("button", name="1 to 30 of 35").click()
        expect(page.locator("article")).to_have_count(5)
        expect(page.locator("article img").first).to_have_js_property("naturalWidth", 480)
