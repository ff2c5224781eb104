"""The report's files, and its page as a file, in Chromium."""

import csv
import json
import os
import re
import shutil

import pytest
from playwright.sync_api import expect

from gridvigil.adapters.csv_text import csv_line
from gridvigil.adapters.media.photos import encode_jpeg
from gridvigil_export.rendering.cards import write_photo, write_video
from support.chromium import pdf_text, watched_page
from support.painted_flights import paint, picture, pose, reported, rows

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


def test_the_page_shows_filters_and_plots(chromium, report, tmp_path):
    alone = shutil.copy(report / "report.html", tmp_path / "mailed alone.html")
    with watched_page(chromium, alone.as_uri()) as page:
        cards = page.locator("article")
        expect(page.locator("#summary")).to_contain_text("2 damaged dampers · 2 nests · 5 files: 4 checked")
        expect(cards.first).to_contain_text("</script>北2: Nest")
        expect(cards.first).to_contain_text(MARKUP)
        expect(cards.first.locator("img").last).to_have_js_property("naturalWidth", 480)
        for label, choice, count in (
            ("Kind", "nests", 2),
            ("Tower", "no tower", 1),
            ("Review", "accepted", 0),
        ):
            page.get_by_role("combobox", name=label).select_option(label=choice)
            expect(cards).to_have_count(count)
        page.get_by_role("link", name="Show all").click()
        page.get_by_label("File name").fill("AGAIN")
        expect(cards).to_have_count(1)
        page.get_by_role("button", name="Fit").click()
        page.get_by_role("img", name="Plot").click()
        expect(page.locator("article.chosen")).to_contain_text("北2")
        page.get_by_role("alert").click()
        expect(page.locator("#file-rows tr")).to_have_count(1)
        expect(page.locator("#file-rows")).to_contain_text("cut.jpg")


def test_back_shows_the_filters_that_are_in_force(chromium, report):
    with watched_page(chromium, (report / "report.html").as_uri()) as page:
        kind = page.get_by_role("combobox", name="Kind")
        kind.select_option(label="nests")
        for leave in (
            page.get_by_role("link", name="Show all").click,
            lambda: page.goto((report / "work-order.html").as_uri()),
        ):
            leave()
            page.evaluate("setTimeout(() => history.back())")
            expect(page.locator("#filtered")).to_contain_text("Filtered (kind: nests): 2 of 4 shown")
            expect(kind).to_have_value("bird_nest")
            expect(page.locator("article")).to_have_count(2)


def test_a_long_report_prints_whole(chromium, inspect, card, tmp_path, monkeypatch):
    monkeypatch.setattr("gridvigil.inspection.report.page.EMBEDDED_BYTES", 0)
    for number in range(35):
        paint(card / f"{number:02}.jpg", ("nest", 99 + number, 99))
    inspect(card, "--check", "nest", "--report", report := tmp_path / "report")
    ids = [finding["id"] for finding in reported(report)]
    with watched_page(chromium, (report / "report.html").as_uri()) as page:
        expect(page.locator("#summary")).to_contain_text("dampers not checked · 35 nests")
        expect(page.locator("article img").first).to_have_js_property("naturalWidth", 480)
        assert re.findall(r"f[0-9a-f]{12}", pdf_text(page.pdf())) == ids
        page.get_by_label("File name").fill("34.jpg")
        assert "1 of 35 shown" in pdf_text(page.pdf())
        page.goto((report / "work-order.html").as_uri())
        assert re.findall(r"f[0-9a-f]{12}", pdf_text(page.pdf())) == ids
