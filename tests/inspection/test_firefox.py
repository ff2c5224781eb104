"""What differs between browsers, once more in Firefox: input, history, storage and printing."""

import base64
import re

import pytest
from marionette_driver import Wait
from marionette_driver.keys import Keys

from support.chromium import pdf_text
from support.firefox import launched
from support.painted_flights import paint, reported, rows
from support.reviewing import served
from support.servers import PATIENCE_S


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with launched(tmp_path_factory.mktemp("firefox")) as browser:
        yield browser


def showing(firefox, file):
    firefox.expect("#position", file)
    Wait(firefox.driver, PATIENCE_S).until(
        lambda _: firefox.element("#viewer").get_attribute("data-original")
    )


def test_a_review_by_keys_and_mouse(firefox, to_review):
    with served(to_review) as url:
        firefox.driver.navigate(url)
        showing(firefox, "a.jpg")
        accept = firefox.element("[data-label=own]")
        firefox.mouse().click(accept).pause(100).click().perform()
        showing(firefox, "b.jpg")
        firefox.press(f"max{Keys.ENTER}r")
        showing(firefox, "c.jpg")
        firefox.press("2")
        showing(firefox, "d.jpg")
        firefox.press("u")
        showing(firefox, "c.jpg")
        firefox.press("wd")
        viewer = firefox.element("#viewer")
        firefox.mouse().pointer_move(-300, -100, origin=viewer).pointer_down().pointer_move(
            -200, 0, origin=viewer
        ).pointer_up().perform()
        firefox.press("3")
        firefox.expect("#subject", "T3: Nest")
    assert [(row["tower"], row["verdict"], row["remark"]) for row in rows(to_review / "findings.csv")] == [
        ("T1", "accepted", ""),
        ("T2", "rejected", "ax"),
        ("T3", "accepted", ""),
        ("T3", "not reviewed", ""),
    ]


def test_a_long_report_prints_whole_and_back_keeps_its_filters_true(firefox, inspect, card, tmp_path):
    for number in range(14):
        paint(card / f"{number:02}.jpg", ("nest", 99 + number, 99))
    inspect(card, "--check", "nest", "--report", report := tmp_path / "report")
    for name in ("work-order.html", "report.html"):
        firefox.driver.navigate((report / name).as_uri())
        text = pdf_text(base64.b64decode(firefox.printed()))
        assert re.findall(r"f[0-9a-f]{12}", text) == [finding["id"] for finding in reported(report)]
    firefox.element("#filters [name=text]").send_keys("13.jpg")
    firefox.driver.navigate((report / "work-order.html").as_uri())
    firefox.driver.go_back()
    firefox.expect("#filtered", "(file name: 13.jpg): 1 of 14 shown")


def test_verdicts_left_by_release_0_1_are_taken_over(firefox, old):
    firefox.driver.navigate((old / "report.html").as_uri())
    firefox.element("article [value=accepted]").click()
    with served(old):
        firefox.driver.refresh()
        firefox.element("#old-verdicts button").click()
        firefox.expect("#take-over[open]", "1 verdict")
        firefox.element("#take-over [value=take]").click()
        firefox.expect("#progress", "1 of 4 findings reviewed (1 accepted)")
