"""Files like those that users have reported, with the result that each must give."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from gridvigil.adapters.media.tower_files import read_towers
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.geodesy import Position
from support.paths import FAULTS, needs_faults

pytestmark = needs_faults


def gridvigil(*arguments):
    done = subprocess.run([Path(sys.executable).with_name("gridvigil"), *arguments], capture_output=True)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_photos_and_video():
    folders = [FAULTS / name for name in ("photos", "jpeg", "video")]
    lines = {
        Path(line["file"]).stem: line for line in gridvigil("inspect", "--check=nest", "--json", *folders)
    }
    assert {name for name in lines if lines[name]["status"] != "ok"} == {"DJI_0002_R", "thermal-skydio"}
    nests = {name: line["findings"] for name, line in lines.items() if line["status"] == "ok"}
    assert {len(found) for found in nests.values()} == {1}
    for name in ("control-dji", "dji-xmp-elements", "gimbal-skydio", "gimbal-teal"):
        assert nests[name][0]["camera"] == {"yaw_deg": 90, "pitch_deg": -10}
        assert nests[name][0]["bearing_deg"] == pytest.approx(90, abs=1)
    assert "bearing_deg" not in nests["dji-zero-gimbal"][0]
    assert nests["MAX_0001"][0]["location"].items() >= {"latitude": 10, "longitude": 20}.items()


@pytest.mark.parametrize(
    ("name", "tower"),
    [
        ("undeclared-xsi.kml", "T7"),
        ("partly-linked.kmz", "T7"),
        ("osm-id-only.geojson", "1001"),
        ("folder-per-line.kml", "East 7"),
    ],
)
def test_tower_lists(name, tower):
    match = read_towers(FAULTS / "towers" / name).match(Position(10, 20.00005), 2)
    assert (match.nearest.name, round(match.distance_m)) == (tower, 5)


def test_tower_lists_that_need_a_word(caplog):
    read_towers(FAULTS / "towers/address-only.kml")
    assert "'T7' has no coordinates and is left out" in caplog.text
    with pytest.raises(ConfigurationError, match="flight plan"):
        read_towers(FAULTS / "towers/flight-plan.kmz")


@pytest.mark.parametrize(
    ("name", "names"),
    [
        ("spaced-names.pdf", {"QS 1", "QS 2", "QS 3", "CB 01", "CB 02", "CB 03"}),
        ("shx-comments.pdf", {"QS1", "QS2", "QS3"}),
    ],
)
def test_drawings(name, names):
    (drawing,) = gridvigil("drawing", "--json", "--no-ocr", FAULTS / "drawings" / name)
    assert {symbol["name"] for symbol in drawing["symbols"]} - {None} == names
