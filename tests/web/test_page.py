"""`gridvigil setup` in a real browser. Set GRIDVIGIL_SCREENSHOTS to a folder to see what the browser saw."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from gridvigil.adapters.site_file import load_site
from gridvigil.adapters.storage.enrolments import Enrolments
from gridvigil.core.errors import ConfigurationError
from gridvigil.daemon.service import Daemon
from gridvigil.switches.confirmations import Enrolment
from gridvigil.switches.enrolment.framing import CUT
from gridvigil.web.app import create_app
from gridvigil.web.workbench import Workbench
from support.chromium import launched
from support.demo_bay import PICTURES
from support.enrolled_yard import REGIONS, confirmation, picture, switch_model
from support.painted_yard import DRONE, painted_daemon, photo_bytes, write_site
from support.servers import PATIENCE_S, SnapshotCamera, wait_for

PASSWORD = "hunter2-p@ss"
GRIDVIGIL = Path(sys.executable).with_name("gridvigil")


@pytest.fixture(scope="module")
def browser():
    with launched() as browser:
        yield browser


@pytest.fixture
def page(browser):
    """Fails a test in which the page throws, breaks its own content policy or asks another host."""
    page, faults = browser.new_page(viewport={"width": 1280, "height": 900}), []
    page.on("pageerror", faults.append)
    page.on(
        "console", lambda message: "Content Security Policy" in message.text and faults.append(message.text)
    )
    own = ("http://127.0.0.1:", "data:", "blob:")
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    yield page
    page.close()
    assert faults == []


@pytest.fixture
def camera():
    with SnapshotCamera(picture("closed")) as camera:
        yield camera


@pytest.fixture
def site_file(tmp_path, camera, broker):
    (tmp_path / "site.toml").write_text(
        f'site = "north"\n[mqtt]\nhost = "127.0.0.1"\nport = {broker.port}\n\n'
        f'# On the east mast\n[[cameras]]\nname = "bay1"\nsource = "{camera.url}?key=query-secret"\n'
        f'username = "viewer"\npassword = "{PASSWORD}"\n'
    )
    return tmp_path / "site.toml"


@contextmanager
def setup_command(site_file):
    with subprocess.Popen(
        [GRIDVIGIL, "setup", site_file, "--port", "0"], stdout=subprocess.PIPE, text=True
    ) as run:
        try:
            yield run.stdout.readline().strip()
            run.send_signal(signal.SIGINT)
            assert run.wait(PATIENCE_S) == 0
        finally:
            run.kill()


@contextmanager
def served(site_file, token=None):
    with closing(Workbench(site_file, switch_model())) as bench:
        server = make_server("127.0.0.1", 0, create_app(bench, token), threaded=True)
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.port}/"
        finally:
            server.shutdown()


def add_switch(site_file):
    with site_file.open("a") as file:
        file.write(
            f'[[cameras.switches]]\nname = "QS1"\nregions = {np.array(REGIONS).tolist()}\nexpect = "closed"\n'
        )
    site = load_site(site_file)
    pictures = (
        replace(confirmation(end, insisted=True), taken_at=datetime.now(UTC)) for end in ("closed", "open")
    )
    Enrolments(site.state_dir).save("bay1", site.cameras[0].source, Enrolment(tuple(pictures)))
    return site


def screenshot(page, name):
    if folder := os.environ.get("GRIDVIGIL_SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"), full_page=True)


def drag(page, start, end):
    stage = page.locator("#stage").bounding_box()
    for (x, y), push in ((start, page.mouse.down), (end, page.mouse.up)):
        page.mouse.move(stage["x"] + x * stage["width"], stage["y"] + y * stage["height"], steps=2)
        push()


def confirm(page, position):
    page.get_by_role("button", name=f"It is {position} now").click()
    insist = page.get_by_role("button", name=f"I have checked: it is fully {position}")
    done = page.locator(".row", has_text=f"It is {position} now").get_by_text("1 picture")
    expect(insist.or_(done)).to_be_visible()
    if insist.is_visible():
        insist.click()
    expect(done).to_be_visible()


def expect_published(page, text):
    expect(page.locator("#positions .row").first).to_have_text(text)


def expect_verdict(page, position, quality):
    expect(page.locator(".verdict .row")).to_have_text(position + quality)


def fill_in(page, action, **fields):
    form = page.locator("#form")
    for name, value in fields.items():
        form.locator(f"[name={name}]").fill(str(value))
    form.get_by_role("button", name=action).click()


def press(page, name, **options):
    page.get_by_role("button", name=name, **options).click()


def small_targets(page):
    return page.evaluate(
        """[...document.querySelectorAll("button, input, select, .handle")]
        .filter((node) => node.checkVisibility() && Math.min(node.offsetWidth, node.offsetHeight) < 40)
        .map((node) => node.outerHTML)"""
    )


def test_from_no_site_file_to_a_good_position(page, camera, tmp_path):
    site_file, answers = tmp_path / "site.toml", []
    page.on("requestfinished", lambda request: "/api/" in request.url and answers.append(request))
    with setup_command(site_file) as address:
        page.goto(address)
        press(page, "Start a site")
        fill_in(page, "Create", name="north", host="mqtt://127.0.0.1")
        expect(page.locator("#form-error")).to_contain_text("only the name or address")
        screenshot(page, "new-site")
        fill_in(page, "Create", host="127.0.0.1", port=1884)
        press(page, "Add the first camera")
        source = f"{camera.url}?key=query-secret"
        fill_in(page, "Save", name="bay1", source=source, username="viewer", password=PASSWORD)
        expect(page.locator(".proposed").first).to_be_visible()
        written = site_file.read_text()
        screenshot(page, "proposals")
        assert small_targets(page) == []
        press(page, "found pole")
        expect(page.locator(".drawn").first).to_be_focused()
        while page.locator(".drawn").count():
            page.keyboard.press("Delete")

        for x0, y0, x1, y1 in REGIONS:  # each is drawn in a free corner, moved into place, then stretched
            drag(page, (0.02, 0.1), (0.12, 0.2))
            drag(page, (0.07, 0.15), (x0 + 0.05, y0 + 0.05))
            drag(page, (x0 + 0.1, y0 + 0.1), (x1, y1))
        screenshot(page, "drawing")
        assert small_targets(page) == []
        page.locator("#name").fill("<img src=x>")
        press(page, "Save to")
        expect(page.locator("#question")).to_contain_text("letters, digits")
        assert site_file.read_text() == written
        page.keyboard.press("Escape")
        page.locator("#name").fill("隔离 QS1")
        page.get_by_label("Alarm unless").select_option("closed")
        press(page, "Save to")
        confirm(page, "closed")

        site = load_site(site_file)
        assert (site.mqtt.port, site.cameras[0].plain_password) == (1884, PASSWORD)
        assert [(one.name, one.expect) for one in site.switches] == [("隔离 QS1", "closed")]
        assert np.allclose(site.switches[0].regions, REGIONS, atol=0.004)
        assert site_file.read_text().startswith(written)
        assert not site_file.stat().st_mode & 0o007

        press(page, "It is open now")
        expect(page.locator("#question")).to_contain_text("confirmed as closed")
        page.keyboard.press("Escape")
        camera.picture = picture("open")
        expect(page.locator("#saved-regions .closed")).to_have_count(0)
        confirm(page, "open")
        expect_verdict(page, "open", "good")
        expect(page.locator("#scada")).to_have_text("Nothing is reaching SCADA: the daemon is not running.")

        told = "".join(request.response().text() for request in list(answers))
        assert "pictures" in told
        assert not any(secret in told for secret in (PASSWORD, "query-secret", "viewer"))
    expect(page.locator("#error")).to_contain_text("does not answer")
    expect_verdict(page, "unknown", "invalid")


def test_an_operator_handles_a_move_and_finds_it_in_the_history(page, camera, site_file):
    with served(site_file, token="sesame") as address, Daemon(add_switch(site_file)):
        page.goto(address)
        expect(page.locator("#error")).to_contain_text("token is missing")
        page.goto(f"{address}#token=sesame")
        expect_published(page, "QS1closedgood")
        assert "sesame" not in page.url
        camera.picture = picture("open")
        expect(page.locator("#alarms")).to_contain_text("QS1: unexpected_position")
        expect(page.get_by_alt_text("Evidence")).not_to_have_js_property("naturalWidth", 0)
        expect(page.locator("#health")).to_contain_text("outbox depth")
        expect_published(page, "QS1opengood")
        expect_verdict(page, "open", "good")
        screenshot(page, "live")
        assert small_targets(page) == []

        page.get_by_role("button", name="Acknowledge").press("Enter")
        expect(page.locator("#alarms .acknowledged")).to_be_visible()
        expect(page.locator("#alarms article")).to_be_focused()
        press(page, "Shelve", exact=True)
        fill_in(page, "Shelve it", by="Li Wei")
        expect(page.locator("#alarms")).to_contain_text("shelveduntil")
        press(page, "Unshelve")
        expect(page.locator("#alarms .unacknowledged")).to_be_visible()
        press(page, "Accept open as normal")
        fill_in(page, "Accept", note="<b>permit 17</b>")
        expect(page.locator("#alarms")).to_have_text("No alarm stands.")

        page.locator("#search [name=asset]").fill("QS1")
        press(page, "Search")
        expect(page.locator("#history")).to_contain_text("accept by Li Wei (<b>permit 17</b>)")
        page.locator("#history .event", has_text="unexpected_position raised").get_by_text("Picture").click()
        expect(page.locator("#viewer-title")).to_contain_text("north · QS1")
        expect(page.locator("#viewer img")).not_to_have_js_property("naturalWidth", 0)
        screenshot(page, "evidence")
        page.keyboard.press("Escape")
        wait_for(lambda: press(page, "Search") or page.get_by_role("button", name="Clip").count(), "the clip")
        press(page, "Clip")
        expect(page.locator("#viewer video")).not_to_have_js_property("videoWidth", 0)
        page.keyboard.press("Escape")
        page.set_viewport_size({"width": 390, "height": 800})
        screenshot(page, "phone")
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        page.get_by_label("Until").fill("2020-01-01T00:00")
        press(page, "Search")
        expect(page.locator("#history")).to_contain_text("0 events")


def test_changes_apply_at_once_and_keep_the_enrolment_the_silence_and_others_edits(page, site_file, scada):
    with served(site_file) as address, Daemon(add_switch(site_file), site_file=site_file):
        page.goto(address)
        expect_published(page, "QS1closedgood")
        press(page, "Take out of service")
        fill_in(page, "Take it out", note="drive repair")
        expect_published(page, "QS1closedgoodout of service")

        since = scada.mark()
        press(page, "Change")
        site_file.write_text(site_file.read_text().replace('expect = "closed"', 'expect = "open"'))
        page.locator(".drawn").first.press("ArrowRight")
        page.locator("#name").fill("QS7")
        press(page, "Save to")
        expect(page.locator("#saved")).to_have_text("Saved, and in force.")
        expect_published(page, "QS7closedgoodout of service")
        assert [(one.name, one.expect) for one in load_site(site_file).switches] == [("QS7", "open")]
        assert not [
            one for one in scada.payloads("switch/", since) if "commissioned" in (one["reason"] or "")
        ]
        screenshot(page, "renamed")
        press(page, "Put back in service")
        expect(page.locator("#alarms .unacknowledged")).to_be_visible()

        with SnapshotCamera(picture("open")) as replacement:
            press(page, "New address")
            fill_in(page, "Save", source=replacement.url)
            expect_published(page, "QS7opengood")
            expect_verdict(page, "open", "good")
            page.locator(".row", has_text="It is open now").get_by_text("1 picture").click()
            expect(page.locator("#viewer img")).to_be_visible()
            screenshot(page, "pictures")
            press(page, "Forget", exact=True)
            press(page, "Forget it")
            press(page, "Done")
            expect(page.get_by_text("not enrolled", exact=True)).to_have_count(1)
            expect(page.locator("#positions .good")).to_have_count(0)
            press(page, "Start this camera")
            press(page, "Forget them")
            expect(page.get_by_text("not enrolled", exact=True)).to_have_count(2)


def test_a_defect_stays_when_acknowledged_and_goes_when_closed(page, tmp_path, broker):
    (tmp_path / "incoming").mkdir()
    (tmp_path / "incoming" / "a.jpg").write_bytes(photo_bytes(1))
    site_file = write_site(tmp_path, broker.port, DRONE)
    with served(site_file) as address, painted_daemon(site_file):
        page.goto(address)
        press(page, "Acknowledge")
        expect(page.locator("#alarms .acknowledged")).to_be_visible()
        press(page, "Close", exact=True)
        fill_in(page, "Close it", note="replaced")
        expect(page.locator("#alarms")).to_have_text("No alarm stands.")


def test_a_stopped_broker_is_told_at_the_top_and_a_stalled_connection_expires(page, site_file, broker):
    with served(site_file) as address, Daemon(add_switch(site_file)):
        page.goto(address)
        expect_published(page, "QS1closedgood")
        expect(page.locator("#scada")).to_be_hidden()
        broker.stop()
        expect(page.locator("#scada")).to_contain_text("Nothing is reaching SCADA")
        expect(page.locator("#positions-title")).to_have_text("Positions, not published")
        expect(page.locator("#daemon.good")).to_have_count(0)
        expect_verdict(page, "closed", "good")
        screenshot(page, "no-broker")

        stalled = []
        page.route("**/api/**", lambda route: stalled.append(route))
        expect(page.locator(".good")).to_have_count(0, timeout=10_000)  # before any request times out
        expect(page.locator("#error")).to_contain_text("does not answer")
        for route in stalled:
            route.abort()


def test_a_region_is_drawn_by_keyboard_and_neither_lost_nor_reused_without_a_warning(page, camera, site_file):
    with site_file.open("a") as file:
        file.write('[[cameras.switches]]\nname = "QS1"\nregions = [[0.35, 0.3, 0.65, 0.5]]\n')
        file.write(f'[[cameras]]\nname = "bay2"\nsource = "{camera.url}"\n')
    with served(site_file) as address:
        page.goto(address)
        expect(page.get_by_label("QS1")).to_be_visible()
        page.get_by_role("button", name="Add a switch").press("Enter")
        for key in ("Tab", "Enter", "ArrowLeft", "Shift+ArrowDown"):
            page.keyboard.press(key)
        expect(page.locator(".drawn")).to_be_focused()

        press(page, "bay2")
        press(page, "Keep it")
        questions = []
        page.once("dialog", lambda dialog: (questions.append(dialog.type), dialog.dismiss()))
        page.evaluate("location.reload()")
        page.locator("#name").fill("QS2")
        assert questions == ["beforeunload"]

        page.keyboard.press("Enter")
        expect(page.locator("#question")).to_contain_text("a pole of QS1")
        assert len(load_site(site_file).switches) == 1
        page.get_by_role("button", name="Save anyway").press("Enter")
        expect(page.get_by_role("button", name="Add a switch")).to_be_focused()
        assert load_site(site_file).switches[1].regions == ((0.348, 0.3, 0.648, 0.502),)


def test_switches_that_a_drawing_listed_are_drawn_one_by_one_and_only_then_load(page, camera, site_file):
    camera.noise = 0  # the poles that are proposed vary with it
    listed = '\n[[cameras.switches]]\nname = "{}"\nsymbol = "S1"\nregions = []\n'
    site_file.write_text(site_file.read_text() + listed.format("QS1") + listed.format("QS2"))
    with served(site_file) as address:
        page.goto(address)
        page.get_by_label("QS1").get_by_role("button", name="Draw its regions").click()
        page.get_by_role("button", name="Find poles").click()
        page.locator("#take-proposals").click()
        page.get_by_role("button", name="Save").click()
        expect(page.get_by_label("QS1").get_by_role("button", name="It is open now")).to_be_visible()
        with pytest.raises(ConfigurationError, match=r"switches\[2\].regions: none yet"):
            load_site(site_file)
        page.get_by_label("QS2").get_by_role("button", name="Remove").click()
        page.locator("#question-yes").click()
        expect(page.get_by_label("QS2", exact=True)).to_have_count(0)
    assert [(one.name, one.symbol) for one in load_site(site_file).switches] == [("QS1", "S1")]


def test_a_lost_camera_and_a_broken_site_file_are_told_as_text(page, camera, site_file):
    add_switch(site_file)
    camera.answer = lambda request: (403, {})
    with served(site_file) as address:
        page.goto(address)
        expect(page.locator("#problem")).to_contain_text("403")
        expect_verdict(page, "unknown", "invalid")
        site_file.write_text('"<b>bold</b>" = 1\n' + site_file.read_text())
        expect(page.locator("#error")).to_contain_text("<b>bold</b>: unknown key")


def test_pictures_follow_a_renamed_switch_and_go_with_a_removed_one(site_file):
    site = add_switch(site_file)

    def enrolled():
        return {
            one.switch
            for one in Enrolments(site.state_dir).load("bay1", site.cameras[0].source).confirmations
        }

    bench = Workbench(site_file, switch_model())
    bench.changes.edit_switch("bay1", "QS1", {"name": "QS2"})
    assert enrolled() == {"QS2"}
    elsewhere = {"regions": [[0, 0, 0.1, 0.1]]}
    assert "enrolled again" in bench.changes.edit_switch("bay1", "QS2", elsewhere, insist=False).warnings[-1]
    assert load_site(site_file).switches[0].regions == REGIONS
    bench.changes.edit_switch("bay1", "QS2", None)
    assert enrolled() == set()


def test_half_a_pole_is_not_saved_without_a_warning(camera, site_file):
    camera.picture, half = PICTURES["closed"], {"name": "QS1", "regions": [[0.2875, 0.69, 0.428, 0.812]]}
    with closing(Workbench(site_file, switch_model())) as bench:
        wait_for(lambda: bench.look("bay1")[1].frame)
        assert bench.changes.edit_switch("bay1", None, half, insist=False).warnings == [CUT.format(number=1)]
    assert load_site(site_file).switches == []


def test_one_pole_drawn_twice_and_one_address_given_twice_are_warned_of(page, camera, site_file):
    with closing(Workbench(site_file, switch_model())) as bench:
        twice = {"name": "QS1", "regions": [list(REGIONS[0]), list(REGIONS[1]), list(REGIONS[0])]}
        assert "Regions 1 and 3" in bench.changes.edit_switch("bay1", None, twice, insist=False).warnings[-1]
    with served(site_file) as address:
        page.goto(address)
        press(page, "Add a camera")
        fill_in(page, "Save", name="bay2", source=load_site(site_file).cameras[0].source)
        expect(page.locator("#question")).to_contain_text("bay1 has this address too")
        press(page, "Go back")
        assert len(load_site(site_file).cameras) == 1
        fill_in(page, "Save")
        press(page, "Save anyway")
        expect(page.get_by_role("button", name="bay2")).to_be_visible()


def test_no_frozen_picture_is_enrolled_and_insisting_overrules_one_objection(camera, site_file, monkeypatch):
    add_switch(site_file)
    with closing(Workbench(site_file, switch_model())) as bench:
        objection = wait_for(
            lambda: bench.look("bay1")[1].frame and bench.confirm("bay1", "QS1", "open", "another")
        )
        assert "confirmed as closed" in objection.text
        preview, asked_s = bench._preview("bay1"), time.monotonic()
        assert preview.capture_anew()[0].taken_s >= asked_s

        monkeypatch.setattr("gridvigil.web.preview.PROOF_WAIT_S", -3)
        asked = []
        camera.noise, camera.answer = 0, asked.append
        wait_for(lambda: bench.look("bay1") and len(asked) > 3)
        with pytest.raises(ConfigurationError, match="frozen"):
            bench.confirm("bay1", "QS1", "closed")

        assert len(bench.enrolment("bay1").confirmations) == 2


def test_the_camera_is_released_when_nobody_looks(site_file, monkeypatch):
    monkeypatch.setattr("gridvigil.web.preview.IDLE_S", 0.2)
    before = set(threading.enumerate())
    Workbench(site_file, switch_model()).look("bay1")
    (reader,) = [thread for thread in set(threading.enumerate()) - before if thread.name == "read bay1"]
    wait_for(lambda: not reader.is_alive(), "the reader to end")


def test_a_port_in_use_is_named(site_file, broker):
    run = subprocess.run(
        [GRIDVIGIL, "setup", site_file, "--port", str(broker.port)], capture_output=True, text=True
    )
    assert run.returncode == 2
    assert f"cannot listen on 127.0.0.1, port {broker.port}" in run.stderr
