import codecs

import pytest

from gridvigil.adapters.site_editor import edit_switch
from gridvigil.adapters.site_file import load_site
from gridvigil.core.errors import ConfigurationError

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
    assert path.read_text().rstrip() == SITE.rstrip()


def test_a_change_touches_only_the_keys_that_differ(path):
    edit_switch(path, "bay1", "QS1", {"name": "QS1", "regions": [[0.1, 0.1, 0.4, 0.4]], "expect": "closed"})
    assert path.read_text().replace("\n\n", "\n") == SITE.replace(
        "= 2\n", '= 2\nexpect = "closed"\n'
    ).replace("\n\n", "\n")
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
