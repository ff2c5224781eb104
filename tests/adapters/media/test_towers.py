import io
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridvigil.adapters.media.tower_files import read_towers
from gridvigil.core.errors import ConfigurationError
from gridvigil.core.geodesy import Position
from gridvigil.lines.towers import Tower, TowerList

KML = """<?xml version="1.0" encoding="UTF-8"?><kml xmlns="http://www.opengis.net/kml/2.2"><Document><Folder>
<Placemark><name>line</name><LineString><coordinates>1,2 3,4</coordinates></LineString></Placemark>
<Placemark><name>007</name><Point><coordinates> -114.25,30.5125,0 </coordinates></Point></Placemark>
</Folder></Document></kml>"""
POINT = {"type": "Point", "coordinates": [-114.25, 30.5125]}


def zipped(name, text):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, text)
    return file.getvalue()


def read(tmp_path, content):
    (tmp_path / "towers").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_towers(tmp_path / "towers").towers


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("tower,latitude,longitude\n007,30.5125,-114.25", "007"),
        ("\ufeffLong., Lat (°), Tower No.\r\n-114.25, 30.5125, 007\r\n,,\r\n", "007"),
        ("sep=;\nTowers 2026;;\n\nMast;Breite;Länge\nSüd 7;30,5125;-114,25\n".encode("cp1252"), "Süd 7"),
        ("name\tlat\tlon\r\n007\t30°30'45\"N\t114°15\u2032W\r\n".encode("utf-16"), "007"),
        (
            "序号,线路名称,杆塔号,经度,纬度\r\n1,北山线,7号,-114.25,30度30分45秒\r\n".encode("gbk"),
            "北山线 7号",
        ),
        ("ID,Structure,X,Y\n1,007,\u2212114.25,N 30 30.75\n2,planned,,\n", "007"),
        ("tower,lat,lon\nN°5,30.5125,-114.25", "N°5"),
        ("line,tower,lat,lon\nS\u00fcd,Su\u0308d 7\x1f,30.5125,-114.25", "S\u00fcd 7"),
        (KML, "007"),
        (zipped("doc.kml", KML), "007"),
        (
            json.dumps(
                {"features": [{"geometry": POINT, "properties": {"Tower": 7, "id": 1}}, {"geometry": None}]}
            ),
            "7",
        ),
    ],
    ids=range(11),
)
def test_lists_as_people_save_them(tmp_path, content, name):
    [tower] = read(tmp_path, content)
    assert (tower.name, tower.position.latitude, tower.position.longitude) == (
        name,
        pytest.approx(30.5125),
        -114.25,
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no header row"),
        ("tower,lat,lon\n", "no tower"),
        ("lat,lon\n1,2", "column of names"),
        ("tower,lat,lon\nT1,30.5,114.3\nT2,114.3,30.5", "line 3.*swapped"),
        ("tower,lat,lon\nT1,30,5,114,3", "line 2 has more cells"),
        ("tower,lat,lon\nT1,3376543.2,512345.6", "'3376543.2' is not a latitude"),
        ("tower,lat,lon\nT1,30.5 E,14.3 N", "not a latitude"),
        ("tower,lat,lon\nT1,30.5,", "not a longitude"),
        ("tower,lat (GCJ-02),lat (WGS 84),lon\nT1,1,1,1", "2 columns give the latitude"),
        (zipped("xl/workbook.xml", ""), "save it as CSV"),
        (KML[:150], "line 2"),
        ('<!DOCTYPE k [<!ENTITY a "b">]><kml>&a;</kml>', "Entities"),
        (zipped("doc.kml", KML).replace(b"PK\1\2\x14\3\x14", b"PK\1\2\x14\3\xff"), "zip file version"),
        (json.dumps({"id": 7, "geometry": POINT | {"coordinates": [1, "n/a"]}}), "feature 1: 'n/a' is not"),
        ('{"features": [3]}', "not a GeoJSON"),
        ('{"a":' * 100_000, "recursion"),
    ],
    ids=range(16),
)
def test_a_bad_list_names_its_fault(tmp_path, content, cause):
    with pytest.raises(ConfigurationError, match=cause):
        read(tmp_path, content)


def test_a_match_owns_up_to_doubt():
    here = Position(65, 179.9995)
    towers = TowerList([Tower("A", here), Tower("B", here.moved(100, 0)), Tower("C", here.moved(900, 0))])
    assert towers.match(here.moved(90, 0), 5).as_json() == {"tower": "B", "tower_distance_m": 10}
    assert towers.match(here.moved(40, 0), 20).as_json() == {
        "tower": "A",
        "tower_distance_m": 40,
        "or_tower": "B",
    }
    assert towers.match(here.moved(400, 0), 5).as_json() == {"nearest_tower": "B", "tower_distance_m": 300}


def test_distances_agree_with_the_ellipsoid():
    # A degree of latitude at 45° is 111,132 m, and one of longitude 78,847 m.
    assert Position(44.995, 7).offset_m(Position(45.005, 7.01)) == pytest.approx((788.47, 1111.32), abs=0.01)


@given(st.floats(-80, 80), st.floats(-180, 180), st.floats(-2000, 2000), st.floats(-2000, 2000))
def test_moving_and_measuring_are_inverses(latitude, longitude, east_m, north_m):
    start = Position(latitude, longitude)
    assert start.offset_m(start.moved(east_m, north_m)) == pytest.approx((east_m, north_m), abs=0.02)
