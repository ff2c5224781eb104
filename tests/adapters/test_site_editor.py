import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridvigil.adapters.site_editor import SiteEditor, create_site_file
from gridvigil.adapters.site_file import load_site
from gridvigil.core.errors import ConfigurationError
from support.paths import FAULTS, needs_faults

SITE = """\
site = "north"   # as SCADA knows it

[mqtt]
host = '127.0.0.1'

[[cameras]]
name = "bay1"
source = "rtsp://127.0.0.1:8554/bay1"

[[cameras.switches]]
name = "QS1"   # line side
regions = [
    [0.1, 0.1, 0.4, 0.4],  # L1
]
hold_s = 2
[cameras.switches.contact]
topic = "rtu/qs1"

# The earthing switch
[[cameras.switches]]
name = "QE1"
regions = [[0.5, 0.5, 0.9, 0.9]]
expect = "open"

# On the east mast
[[cameras]]
name = "bay2"
source = "rtsp://127.0.0.1:8554/bay2"

# Spare
[[cameras]]
name = "bay3"
source = "rtsp://127.0.0.1:8554/bay3"
"""
NEW = {"name": "QS9", "regions": [[0.2, 0.2, 0.3, 0.3]], "expect": None}
NEW_TEXT = '\n[[cameras.switches]]\nname = "QS9"\nregions = [[0.2, 0.2, 0.3, 0.3]]\n'


def edit_switch(path, *change):
    editor = SiteEditor(path)
    editor.edit_switch(*change)
    editor.save()


@pytest.fixture
def path(tmp_path):
    (tmp_path / "site.toml").write_text(SITE)
    return tmp_path / "site.toml"


@pytest.mark.parametrize(
    ("camera", "after"), [("bay1", '"open"\n'), ("bay2", '/bay2"\n'), ("bay3", '/bay3"\n')]
)
def test_a_new_switch_goes_before_the_next_cameras_comment_and_comes_out_without_trace(path, camera, after):
    edit_switch(path, camera, None, NEW)
    assert path.read_text() == SITE.replace(after, after + NEW_TEXT)
    edit_switch(path, camera, "QS9", None)
    assert path.read_text() == SITE


def test_a_change_touches_only_the_keys_that_differ(path):
    edit_switch(path, "bay1", "QS1", {"name": "QS1", "regions": [[0.1, 0.1, 0.4, 0.4]], "expect": "closed"})
    assert path.read_text() == SITE.replace("= 2\n", '= 2\nexpect = "closed"\n')
    assert load_site(path).switches[0].expect == "closed"


def test_an_expectation_can_be_dropped(path):
    edit_switch(path, "bay1", "QE1", {"expect": None})
    assert path.read_text() == SITE.replace('expect = "open"\n', "")


def test_removing_a_switch_keeps_the_comment_that_heads_the_next(path):
    edit_switch(path, "bay1", "QS1", None)
    assert '# The earthing switch\n[[cameras.switches]]\nname = "QE1"' in path.read_text()
    edit_switch(path, "bay1", "QE1", None)
    assert '# On the east mast\n[[cameras]]\nname = "bay2"' in path.read_text()
    assert load_site(path).switches == []


@pytest.mark.parametrize(
    "cameras",
    [
        'cameras = [{name = "bay1", source = "a.mp4"}]\n[mqtt]\nhost = "h"\n',
        '[mqtt]\nhost = "h"\n[[cameras]]\nname = "bay1"\nsource = "a.mp4"\nswitches = []',
        '[[cameras]]\nname = "bay0"\nsource = "b.mp4"\n[mqtt]\nhost = "h"\n'
        '[[cameras]]\nname = "bay1"\nsource = "a.mp4"',
        '[[cameras]]\nname = "bay1"\nsource = "a.mp4"\n[mqtt]\nhost = "h"\n'
        '[[cameras.switches]]\nname = "QS1"\nregions = [[0, 0, 1, 1]]\n',
    ],
)
def test_other_ways_to_lay_out_the_file(path, cameras):
    path.write_text(f'site = "north"\n{cameras}')
    before = load_site(path)
    edit_switch(path, "bay1", None, NEW)
    edit_switch(path, "bay1", "QS9", NEW | {"expect": "open"})
    added = load_site(path).cameras[-1].switches[-1]
    assert (added.name, added.expect) == ("QS9", "open")
    edit_switch(path, "bay1", "QS9", None)
    assert load_site(path) == before


def test_a_windows_file_stays_one_and_a_private_file_private(path):
    path.write_bytes(codecs.BOM_UTF8 + SITE.replace("\n", "\r\n").encode())
    path.chmod(0o640)
    link = path.with_name("link.toml")
    link.symlink_to(path)
    edit_switch(link, "bay3", None, NEW)
    assert path.read_bytes() == codecs.BOM_UTF8 + (SITE + NEW_TEXT).replace("\n", "\r\n").encode()
    assert path.stat().st_mode & 0o777 == 0o640
    assert sorted(file.name for file in path.parent.iterdir()) == ["link.toml", "site.toml"]


@pytest.mark.parametrize(
    ("camera", "change", "cause"),
    [
        ("bay2", {"name": "qs1"}, "each needs its own"),
        ("bay2", {"name": 'a"\n[mqtt]'}, "letters, digits"),
        ("bay2", {"regions": [[0.5, 0.5, 0.2, 1.2]]}, "fractions of the frame"),
        ("bay2", {"regions": []}, "regions"),
        ("bay7", {}, "no longer has bay7"),
    ],
)
def test_nothing_invalid_is_written(path, camera, change, cause):
    with pytest.raises(ConfigurationError, match=cause):
        edit_switch(path, camera, None, NEW | change)
    assert path.read_text() == SITE


OTHER_TABLES = [
    "# Agreed with dispatch\n[alarms]\nflood_limit = 5\n# flood_limit = 9\n",
    '# For the NOC\n[ "prometheus" ]  # [[cameras]]\nport = 9750\n',
    '[mqtt]\nhost = \'h\'\nusername = \'u\'\npassword = """\n[[cameras]]\n# \\""""\n',
]
CAMERA_TABLES = [
    "# On the gantry\n[[cameras]]\nname = 'bay1'\nsource = 'http://a/[1].jpg#'\n",
    '[[cameras.switches]]\nname = "QS1"\nregions = [\n[0, 0, 1, 1]  # ]\n]\n',
    "  [cameras . switches.contact]\n  topic = 'rtu'\n",
    "# Added in March\n[[cameras]]\nname = 'bay2'\nsource = 'http://b/'\n",
]


@settings(max_examples=40)
@given(st.lists(st.integers(0, 4), min_size=3, max_size=3), st.sampled_from(["\n", "\r\n"]))
def test_tables_in_any_order_stay_where_they_are(tmp_path_factory, places, newline):
    tables = ["site = 'north'\n", *CAMERA_TABLES]
    for place, table in sorted(zip(places, OTHER_TABLES, strict=True), reverse=True):
        tables.insert(place + 1, table)
    text, path = "\n".join(tables), tmp_path_factory.mktemp("site") / "site.toml"
    path.write_text(text, newline=newline)
    for change, expected in [
        ((None, NEW), text.replace("'rtu'\n", "'rtu'\n" + NEW_TEXT)),
        (("QS9", None), text),
        (("QS1", {"name": "QS2"}), text.replace("QS1", "QS2")),
    ]:
        edit_switch(path, "bay1", *change)
        assert path.read_bytes() == expected.replace("\n", newline).encode()


@needs_faults
def test_only_the_new_table_is_added_where_the_cameras_stand_apart(path):
    path.write_text(text := (FAULTS / "cameras-apart.toml").read_text())
    edit_switch(path, "bay1", None, NEW)
    assert path.read_text() == text.replace('a.jpg"\n', 'a.jpg"\n' + NEW_TEXT)


def test_each_pole_keeps_its_comment_when_regions_are_moved_removed_and_added(path):
    poles = "    [0.1, 0.1, 0.4, 0.4],  # L1\n"
    others = "    [0.1, 0.4, 0.4, 0.70],  # L2\n    # nearest the fence\n    [0.1, 0.7, 0.4, 1],  # L3\n"
    path.write_text(SITE.replace(poles, poles + others))
    edit_switch(path, "bay1", "QS1", {"regions": [[0.1, 0.4, 0.45, 0.7], [0.1, 0.7, 0.4, 1.0]]})
    assert path.read_text() == SITE.replace(poles, others.replace("0.4, 0.70", "0.45, 0.70"))
    regions = [[0.1, 0.4, 0.45, 0.7], [0.1, 0.7, 0.4, 1.0], [0.5, 0, 1, 0.4]]
    edit_switch(path, "bay1", "QS1", {"regions": regions})
    assert "1],  # L3\n    [0.5, 0, 1, 0.4],\n]" in path.read_text()


def test_a_file_that_changed_meanwhile_is_not_overwritten(path):
    editor = SiteEditor(path)
    editor.edit_switch("bay2", None, NEW)
    path.write_text(SITE + "# later\n")
    with pytest.raises(ConfigurationError, match="changed a moment ago"):
        editor.save()
    assert path.read_text() == SITE + "# later\n"


@pytest.mark.parametrize("mqtt", ["[mqtt]\nhost = 'h'", "mqtt = {host = 'h'}", "mqtt.host = 'h'"])
def test_a_broker_or_camera_with_a_password_makes_the_file_private(path, mqtt):
    path.write_text(f"site = 'north'\n{mqtt}")
    path.chmod(0o644)
    editor = SiteEditor(path)
    editor.edit_broker({"host": "other", "username": "u", "password": 'a"\\\n[b]'})
    editor.edit_camera(None, {"name": "bay1", "source": "rtsp://cam/1"})
    editor.save()
    site = load_site(path)
    assert (site.mqtt.host, site.mqtt.plain_password, site.cameras[0].name) == ("other", 'a"\\\n[b]', "bay1")
    assert path.stat().st_mode & 0o777 == 0o640


def test_a_new_site_file_never_replaces_one(path):
    with pytest.raises(ConfigurationError, match="exists"):
        create_site_file(path, "south", {"host": "h"})
    assert path.read_text() == SITE
