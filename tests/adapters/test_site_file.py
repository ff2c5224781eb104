import re
import subprocess
import sys
from pathlib import Path

import pytest

from gridvigil.adapters.site_file import load_site
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.scada_settings import SCADA_SECTIONS
from gridvigil.core.site import Camera, Contact, Mqtt, Site, Switch
from support.main_job import SMALLEST_SITE
from support.painted_yard import painted_daemon
from support.paths import ROOT

MANUAL = ROOT / "docs" / "site-file.md"
RTSP = '"rtsp://127.0.0.1:8554/bay1"'


def site_file(folder, old="", new=""):
    assert old in SMALLEST_SITE
    (folder / "site.toml").write_text(SMALLEST_SITE.replace(old, new, 1))
    return folder / "site.toml"


def test_relative_paths_start_at_the_file(tmp_path):
    site = load_site(site_file(tmp_path))
    assert (site.state_dir, site.cameras[1].source) == (tmp_path / "state", str(tmp_path / "incoming"))


def test_a_pasted_no_break_space_in_a_name_is_a_space(tmp_path):
    assert load_site(site_file(tmp_path, '"QS1"', '"QS\xa01"')).switches[0].name == "QS 1"


def test_files_as_windows_saves_them_mean_the_same(tmp_path):
    (tmp_path / "secret").write_bytes(b"\xef\xbb\xbfp@ss#/%:1 \r\n")
    path = site_file(tmp_path, "port = 1883", 'username = "box"\npassword_file = "secret"')
    clean = load_site(path)
    path.write_text(path.read_text().replace('"closed"', '"Closed"'), "utf-8-sig", newline="\r\n")
    assert load_site(path) == clean
    assert clean.mqtt.plain_password == "p@ss#/%:1 "
    assert "p@ss" not in repr(clean)


@pytest.mark.parametrize("typed", ["p@ss#/%:1", "p%40ss%23%2F%25%3A1"])
def test_a_login_in_the_url_moves_to_its_own_keys(tmp_path, typed):
    camera = load_site(site_file(tmp_path, "rtsp://", f"RTSP://admin:{typed}@")).cameras[0]
    assert (camera.source, camera.username, camera.plain_password) == (RTSP.strip('"'), "admin", "p@ss#/%:1")


@pytest.mark.parametrize(("typed", "name"), [("Su\u0308d", "Süd"), ("北站", "北站"), ("उत्तर", "उत्तर")])
def test_names_in_any_script_and_either_spelling_of_an_accent(tmp_path, typed, name):
    assert load_site(site_file(tmp_path, "north", typed)).site == name


def test_an_at_sign_in_the_path_is_no_login(tmp_path):
    url = "http://127.0.0.1:8080/snapshot?user=me@yard"
    assert load_site(site_file(tmp_path, RTSP, f'"{url}"')).cameras[0].source == url


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('site = "north"', "", "site: missing"),
        ('"north"', '"north/#"', "site: use 1 to 64 letters"),
        ("port", "prot", "mqtt.prot: unknown key; did you mean port?"),
        ("1883", "99999", "mqtt.port: Input should be less than or equal to 65535"),
        ("1883", "true", "mqtt.port: should be a whole number"),
        ('"127.0.0.1"', '"mqtt://box:hunter2@127.0.0.1"', "mqtt.host: give only the name"),
        ("port = 1883", 'password = "hunter2"', "mqtt: a password needs a username"),
        ("port = 1883", 'pasword = "hunter2"', "mqtt.pasword: unknown key"),
        ("port = 1883", "password = hunter2", "not valid TOML: Invalid value (at line 6"),
        ("port = 1883", 'username = "a"\npassword_file = "absent"', "mqtt.password_file"),
        ("port = 1883", 'ca_file = "absent"', "mqtt.ca_file"),
        ("port = 1883", 'cert_file = "site.toml"', "mqtt.cert_file"),
        ("port = 1883", "a = " + "[" * 5000, "nested too deeply"),
        (RTSP, '"rtsp://admin:hunter2/bay1"', "cameras[1].source: not a URL"),
        (RTSP, '"ftp://admin:hunter2@127.0.0.1/a"', "cameras[1].source: a URL must start with"),
        (RTSP, '"rtsp:/admin:hunter2@127.0.0.1/a"', "cameras[1].source: not a URL"),
        (RTSP, '"admin:hunter2@127.0.0.1/a"', "cameras[1].source: not a URL"),
        ('"127.0.0.1"', '"127.0.0.1;password=hunter2"', "mqtt.host: give only the name"),
        ('"127.0.0.1"', '"localhost:box:hunter2"', "mqtt.host: give only the name"),
        ("port = 1883", 'username = "a"\npassword_file = "hunter2"', "mqtt.password_file"),
        (RTSP, '"absent.mp4"', "cameras[1].source: "),
        (RTSP, '"site.toml"', "cannot be played as a video"),
        (RTSP, '"."', "cameras[1].source: switches need a live picture"),
        ("1.0, 1.0]", "640, 480]", "cameras[1].switches[1].regions[1]: a region is"),
        ("[[0.0, 0.0, 1.0, 1.0]]", "[0.0, 0.0, 1.0, 1.0]", "regions[1]: should be a list"),
        ('"closed"', '"shut"', "cameras[1].switches[1].expect: Input should be 'open' or 'closed'"),
        ("[[cameras.switches]]", "[cameras.switches]", "cameras[1].switches: should be a list"),
        ('"drone"', '"BAY1"', "cameras: 2 cameras have the name 'bay1'"),
        ('site = "', 'site =\xa0"', "(at line 1, column 7): a no-break space stands there"),
        ('"north"', "\u201cnorth\u201d", "a left double quotation mark stands there"),
        ("= 1883", '= "1883"', "mqtt.port: should be a whole number, without quotes"),
        ("= 1883", "= " + "9" * 5000, "not valid TOML"),
        ('"incoming"', '"\\u0000"', "cameras[2].source: a path cannot hold a NUL"),
        ('"nest"', '"nests"', "cameras[2].checks[2]: Input should be 'damper'"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_site_names_the_key_and_the_cause_and_no_password(tmp_path, old, new, message):
    with (
        pytest.raises(ConfigurationError, match=re.escape(message)) as refusal,
        painted_daemon(site_file(tmp_path, old, new)),
    ):
        pass
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("camera", [RTSP, '"incoming"'])
@pytest.mark.parametrize(
    "source",
    [
        "host/s.cgi?pwd=hunter2",
        "host/s.cgi?p=hunter2",
        "//host/s.cgi?loginpas=hunter2",
        "host/user=admin_password=hunter2_channel=1_stream=0.sdp",
        "host/u=admin&p=hunter2",
        "hunter2@host/live",
        "127.0.0.1/hunter2",
        "host:7447/hunter2",
        "[::1]:554/hunter2",
        " camera.test/hunter2/snapshot.jpg",
        "rtps:/host/s.cgi?pwd=hunter2",
        "host/s.cgi?pwd=hunter2" + "x" * 300,
    ],
    ids=lambda text: text[:24],
)
def test_a_url_without_its_scheme_is_refused_unquoted_before_anything_can_log_it(tmp_path, camera, source):
    with pytest.raises(ConfigurationError, match=r"source: .*not a URL like rtsp://") as refusal:
        load_site(site_file(tmp_path, camera, f'"{source}"'))
    assert "hunter2" not in str(refusal.value)


def test_folders_may_be_absent_and_one_that_exists_may_have_any_name(tmp_path):
    for name in ("127.0.0.1/uploads", "what now?"):
        (tmp_path / name).mkdir(parents=True)
    for name in ("127.0.0.1/uploads", "what now?", "2027.01.02/DCIM", "R&D", "bay=1", "/media/card/DCIM"):
        site = load_site(site_file(tmp_path, '"incoming"', f'"{name}"'))
        assert site.cameras[1].source == str(tmp_path / name)


def test_a_password_in_a_query_is_not_in_the_settings_repr(tmp_path):
    assert "hunter2" not in repr(load_site(site_file(tmp_path, "/bay1", "/s.cgi?pwd=hunter2")))


def test_the_command_exits_2_without_a_traceback(tmp_path):
    command = [Path(sys.executable).with_name("gridvigil"), "run", site_file(tmp_path, "expect", "expected")]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (2, "")
    assert (
        result.stderr
        == f"error: {command[2]}: cameras[1].switches[1].expected: unknown key; did you mean expect?\n"
    )


def test_the_manual_starts_with_the_smallest_site_and_names_every_key():
    manual = MANUAL.read_text()
    assert SMALLEST_SITE in manual
    sections = (Site, Mqtt, Camera, Switch, Contact, *SCADA_SECTIONS.values())
    keys = {key for section in sections for key in section.model_fields}
    assert {key for key in keys if f"`{key}`" not in manual} == set()
