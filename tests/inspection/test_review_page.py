"""`gridvigil review`, by keys, mouse and touch, in Chromium."""

import re
import shutil

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from support.chromium import watched_page
from support.painted_flights import paint, rows
from support.reviewing import Reviewer, served


def showing(page, file):
    expect(page.locator("#position")).to_contain_text(file)
    expect(page.locator("#viewer")).to_have_attribute("data-original", re.compile("."))


def spot(page, x, y):
    """Where a pixel of the picture is on the page."""
    corner = page.locator("#viewer").bounding_box()
    across, down = page.evaluate("(point) => reviewTab.viewer.toScreen(point)", [x, y])
    return round(corner["x"] + across), round(corner["y"] + down)


def drag(page, start, end):
    page.mouse.move(*spot(page, *start))
    page.mouse.down()
    page.mouse.move(*spot(page, *end), steps=2)
    page.mouse.up()


def test_a_whole_review_by_keys(chromium, to_review):
    with served(to_review) as url, watched_page(chromium, url) as page:
        showing(page, "a.jpg")
        page.keyboard.press("m")
        page.keyboard.type("a <b>rax")  # none of these letters may act as a key
        page.keyboard.press("Enter")
        for file, keys in (
            ("a.jpg", "p2"),
            ("b.jpg", "a"),
            ("c.jpg", "u"),
            ("b.jpg", "r"),
            ("c.jpg", "r"),
            ("d.jpg", "a"),
        ):
            showing(page, file)
            for key in keys:
                page.keyboard.press(key)
        for file in "abcd":
            showing(page, f"{file}.jpg")
            expect(page.locator("#queues [aria-current=true]")).to_contain_text("Photos")
            page.keyboard.press("f" if file == "a" else "ArrowRight")
        showing(page, "e.jpg")
        page.mouse.click(*spot(page, 320, 180))
        expect(page.locator("#subject")).to_have_text("Intact damper")
        page.keyboard.press("1")
        expect(page.locator("#subject")).to_have_text("T5: Damper damaged (missing head)")
        for corner, key, title in ((50, "3", "T5: Nest"), (150, "r", "Intact damper")):
            page.keyboard.press("d")
            drag(page, (corner, 40), (corner + 60, 90))
            page.keyboard.press(key)
            expect(page.locator("#subject")).to_have_text(title)
        page.mouse.click(*spot(page, 80, 60))
        page.keyboard.press("t")
        page.keyboard.type("T9")
        page.keyboard.press("Enter")
        expect(page.locator("#subject")).to_have_text("T9: Nest")
    table = rows(to_review / "findings.csv")
    assert [
        [row[key] for key in ("tower", "defect", "verdict", "priority", "remark", "origin")] for row in table
    ] == [
        ["T1", "drooping", "accepted", "critical", "a <b>rax", "model"],
        ["T2", "", "rejected", "", "", "model"],
        ["T3", "missing_head", "rejected", "", "", "model"],
        ["T4", "", "accepted", "minor", "", "candidate"],
        ["T5", "missing_head", "accepted", "major", "", "drawn"],
        ["T9", "", "accepted", "minor", "", "drawn"],
    ]
    assert list(map(int, table[-1]["box"].split())) == pytest.approx([50, 40, 110, 90], abs=2)
    reviewer = Reviewer(to_review)
    photos = reviewer.state["report"]["photos"]
    assert photos[reviewer.photo("a.jpg")]["isChecked"]
    assert photos[reviewer.photo("e.jpg")]["dampers"][-1]["box"] == pytest.approx([150, 40, 210, 90], abs=2)


def test_a_double_click_is_one_verdict_and_two_tabs_agree(chromium, to_review):
    with served(to_review) as url, watched_page(chromium, url) as page:
        other = page.context.new_page()
        other.goto(f"{url}#tab=findings&verdict=accepted")
        page.bring_to_front()
        showing(page, "a.jpg")
        accept = page.get_by_role("button", name="Accept")
        accept.click()
        showing(page, "b.jpg")  # however slow the second click is in coming, it is one
        accept.dispatch_event("click", {"detail": 2})
        accept.dblclick()
        showing(page, "c.jpg")
        page.keyboard.press("ArrowLeft")
        showing(page, "b.jpg")
        accept.click()
        other.bring_to_front()
        expect(other.locator("article")).to_have_count(2)
    assert [row["verdict"] for row in rows(to_review / "findings.csv")] == [
        "accepted",
        "accepted",
        "not reviewed",
    ]


def test_a_verdict_that_is_not_saved_is_not_shown_as_saved(chromium, to_review):
    with watched_page(chromium, "about:blank") as page:
        with served(to_review) as url:
            page.goto(url)
            showing(page, "a.jpg")
        page.keyboard.press("a")
        expect(page.locator("#problem")).to_contain_text("Not saved")
        expect(page.locator("#position")).to_contain_text("a.jpg")
        expect(page.locator("#standing")).to_have_text("not reviewed")


def test_touch_and_the_original_pixels(chromium, inspect, card, tmp_path):
    stripes = np.zeros((3000, 4000, 3), np.uint8)
    stripes[:, ::2] = 255
    cv2.imwrite(str(card / "stripes.png"), stripes)
    inspect(card, "--check", "scene", "--report", to_review := tmp_path / "report")
    with served(to_review) as url, watched_page(chromium, url, has_touch=True) as page:
        showing(page, "stripes.png")
        touch = page.context.new_cdp_session(page)

        def swipe(*fingers):
            for kind, step in (("touchStart", 0), ("touchMove", 1)):
                points = [{"x": path[step][0], "y": path[step][1]} for path in fingers]
                touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            page.wait_for_timeout(200)  # a finger that lifts while it moves is a fling, which eats a tap
            touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

        whole = page.evaluate("reviewTab.viewer.scale")
        swipe([(400, 400), (350, 400)], [(500, 400), (550, 400)])
        page.wait_for_function("(whole) => Math.abs(reviewTab.viewer.scale / whole - 2) < 0.01", arg=whole)
        page.get_by_role("button", name="1:1").tap()
        page.wait_for_function("""() => {
            const { data } = reviewTab.viewer.canvas.getContext("2d").getImageData(300, 300, 2, 1);
            return Math.abs(data[0] - data[4]) === 255;
        }""")
        page.get_by_role("button", name="Draw").tap()
        swipe([(300, 300), (400, 380)])
        page.get_by_role("button", name="Nest").tap()
        expect(page.get_by_role("status")).to_contain_text("1 of 1 finding reviewed")
    x0, y0, x1, y1 = map(int, rows(to_review / "findings.csv")[0]["box"].split())
    assert (x1 - x0, y1 - y0) == pytest.approx((100, 80), abs=1)


def test_without_the_card_findings_are_judged_from_the_kept_crops(chromium, to_review, card):
    shutil.rmtree(card)
    with served(to_review) as url, watched_page(chromium, url) as page:
        expect(page.locator("#stage-words")).to_contain_text("--card")
        expect(page.get_by_role("button", name="Draw")).to_be_disabled()
        middle = page.evaluate("""() => {
            const { viewer } = reviewTab, pen = viewer.canvas.getContext("2d");
            return [...pen.getImageData(...viewer.toScreen([320, 180]), 1, 1).data];
        }""")
        assert middle[:3] == pytest.approx([255, 0, 255], abs=30)
        page.keyboard.press("a")
        expect(page.get_by_role("status")).to_contain_text("1 of 3 findings reviewed")


@pytest.mark.parametrize("is_slow", [False, True], ids=["answered at once", "answered after the last key"])
def test_a_reshoot_is_marked_as_the_same_defect_by_keys(chromium, inspect, card, tmp_path, is_slow):
    for seed, name in enumerate("abc"):
        paint(card / f"T1/{name}.jpg", ("nest", 320, 180), seed=seed)
    inspect(card, "--report", report := tmp_path / "report")
    first, second, third = (row["file"][-5:] for row in rows(report / "findings.csv"))
    with served(report) as url, watched_page(chromium, url) as page:
        if is_slow:
            page.evaluate("() => { server.inTurn(() => new Promise((go) => (window.go = go)), false); }")
        for file, keys in ((first, "c"), (second, "s1"), (second, "a"), (third, "s1")):
            showing(page, file)
            for key in keys:
                page.keyboard.press(key)
        if is_slow:
            page.wait_for_function("() => window.go && !window.go()")
        expect(page.locator("#progress")).to_contain_text("(1 accepted, 2 duplicate)")
    assert [(row["kind"], row["verdict"]) for row in rows(report / "findings.csv")] == [
        ("bird_nest", verdict) for verdict in ("duplicate", "accepted", "duplicate")
    ]
