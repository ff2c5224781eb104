import pytest

from gridvigil.web.app import create_app
from gridvigil.web.server import token_for
from gridvigil.web.workbench import Workbench
from support.enrolled_yard import switch_model

SITE = """\
site = "north"
[mqtt]
host = "127.0.0.1"
[[cameras]]
name = "bay1"
source = "bay1.mp4"
"""
SWITCHES = "/api/cameras/bay1/switches"
QS1 = {"name": "QS1", "regions": [[0, 0, 1, 1]]}


@pytest.fixture
def site_file(tmp_path):
    (tmp_path / "site.toml").write_text(SITE)
    return tmp_path / "site.toml"


def client(site_file, token=None):
    """Calls the application directly: no request leaves the process."""
    return create_app(Workbench(site_file, switch_model()), token).test_client()


def test_only_loopback_goes_without_a_token():
    assert [token_for(host) for host in ("127.0.0.1", "::1", "LocalHost")] == [None] * 3
    tokens = {token_for(host) for host in ("", "0.0.0.0", "::", "192.0.2.7", "localhost.example")}
    assert len(tokens) == 5
    assert all(len(token) >= 24 for token in tokens)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_web_pages_can_neither_read_nor_write(site_file, headers):
    assert client(site_file).get("/api/site", headers=headers).status_code == 403
    assert client(site_file).post(SWITCHES, json=QS1, headers=headers).status_code == 403
    assert site_file.read_text() == SITE


def test_every_route_of_the_api_asks_for_the_token(site_file):
    browser = client(site_file, "sesame")
    rules = [
        rule for rule in browser.application.url_map.iter_rules() if rule.endpoint not in ("page", "static")
    ]
    assert len(rules) >= 10
    for rule in rules:
        for method in rule.methods:
            for offered in ({}, {"Authorization": "Bearer sésame"}):
                assert browser.open(rule.rule, method=method, json=QS1, headers=offered).status_code == 401
    headers = {"Authorization": "Bearer sesame", "Host": "box:8750", "Origin": "http://box:8750"}
    assert browser.post(SWITCHES, json=QS1, headers=headers).status_code == 200


@pytest.mark.parametrize(
    ("sent", "status", "cause"),
    [
        ({"json": QS1 | {"regions": "all"}}, 400, "regions: Input should be a valid array"),
        ({"json": QS1 | {"expect": "ajar"}}, 400, "expect"),
        ({"json": QS1 | {"name": "x" * 100_000}}, 413, "limit"),
        ({"data": "[" * 30_000, "content_type": "application/json"}, 400, "JSON"),
        ({"data": "name=QS1"}, 415, "application/json"),
    ],
)
def test_bad_requests_are_told_the_cause_and_change_nothing(site_file, sent, status, cause):
    answer = client(site_file).post(SWITCHES, **sent)
    assert answer.status_code == status
    assert cause in answer.json["error"]
    assert site_file.read_text() == SITE


def test_only_evidence_is_served_from_the_disk(site_file):
    (site_file.parent / "state" / "evidence").mkdir(parents=True)
    (site_file.parent / "state" / "evidence" / "000000001-QS1.jpg").write_bytes(b"picture")
    assert client(site_file).get("/api/evidence/000000001-QS1.jpg").data == b"picture"
    assert client(site_file).get("/api/evidence/../../site.toml").status_code == 404


def test_a_camera_cannot_be_a_file_from_outside_the_sites_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (site_file := tmp_path / "site" / "site.toml").write_text(SITE)
    for folder in (tmp_path, site_file.parent):
        (folder / "a.mp4").touch()
    for source in ("../a.mp4", str(tmp_path / "a.mp4"), f"/dev/video0/../..{tmp_path}/a.mp4"):
        assert client(site_file).post("/api/cameras", json={"name": "b", "source": source}).status_code == 400
    assert site_file.read_text() == SITE
    assert client(site_file).post("/api/cameras", json={"name": "b", "source": "a.mp4"}).status_code == 200


def test_a_stored_password_does_not_follow_a_new_address(site_file):
    login = 'username = "u"\npassword = "hunter2"\n'
    site_file.write_text(SITE.replace("[[cameras]]", login + "[[cameras]]") + login)
    assert (
        client(site_file).put("/api/cameras/bay1", json={"source": "rtsp://127.0.0.1:9/a"}).status_code == 200
    )
    assert client(site_file).put("/api/broker", json={"host": "localhost"}).status_code == 200
    assert "hunter2" not in site_file.read_text()
