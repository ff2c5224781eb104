import io
import json
import zipfile

import openpyxl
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


def zipped(name, text, **more):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for member, content in ({name: text} | more).items():
            archive.writestr(member, content)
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


def kml(inside):
    return f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document><name>All</name>{inside}</Document></kml>'


def mark(name, longitude=20.5, geometry=None):
    geometry = f"<Point><coordinates>{longitude}, 10</coordinates></Point>" if geometry is None else geometry
    return f"<Placemark><name>{name}</name>{geometry}</Placemark>"


def folder(name, *inside):
    return f"<Folder><name>{name}</name>{''.join(inside)}</Folder>"


def link(target, name=""):
    return f"<NetworkLink><name>{name}</name><Link><href>{target}</href></Link></NetworkLink>"


def features(*properties, geometry=POINT):
    return json.dumps({"features": [{"geometry": geometry, "properties": each} for each in properties]})


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        sheet["A4"].number_format = "000"
    book.save(file)
    return file.getvalue()


HEADER = ["Tower No.", "Latitude", "Longitude"]
PLACE = "<longitude>20</longitude><latitude>10</latitude>"
SQUARE = [[20, 10], [20.0001, 10], [20.0001, 10.0001], [20, 10.0001]]
OUTLINE = "<outerBoundaryIs><coordinates>20,10 20.0001, 10</coordinates></outerBoundaryIs>"
LISTS = {
    "an undeclared prefix": (
        kml(folder("Towers", mark("T7"))).replace("<Document", '<Document x:y="z"'),
        ["T7"],
    ),
    "a bare ampersand": (kml(mark("A & B &amp; <![CDATA[C & D]]>")), ["A & B & C & D"]),
    "a declared code page": (
        ('<?xml version="1.0" encoding="windows-1251"?>' + kml(mark("Опора 7"))).encode("cp1251"),
        ["Опора 7"],
    ),
    "a folder for each line": (
        kml(
            folder("East", folder("Towers", mark(7), mark(8, 21)))
            + folder("West", folder("Towers", mark(7, 22)))
        ),
        ["East 7", "East 8", "West 7"],
    ),
    "one tower in two folders": (kml(folder("All", mark(7)) + folder("Done", mark(7))), ["7"]),
    "linked layers": (
        zipped(
            "doc.kml",
            kml(mark("Gantry") + link("layers/e%20e.kml", "East") + link("West.kml")),
            **{
                "layers/e e.kml": kml(mark(7, 21) + link("../doc.kml")),
                "West.kml": kml(mark(7, 22)),
                "more.kmz": zipped("doc.kml", kml(mark(9, 23))),
            },
        ),
        ["Gantry", "East 7", "West 7", "9"],
    ),
    "a model": (
        kml(mark(7, geometry="<Model><Location>" + PLACE + "</Location></Model>")),
        ["7"],
    ),
    "waypoints": ('<gpx><wpt lat="10" lon="20"><name>T7</name></wpt></gpx>', ["T7"]),
    "OpenStreetMap": (
        features(
            {"@id": "node/1", "power": "tower", "structure": "lattice", "ref": "7"},
            {"osm_id": 1001, "power": "tower"},
            {"osm_id": "3", "name": None, "other_tags": '"power"=>"tower","ref"=>"9"'},
            {"id": 4, "tags": {"power": "pole", "ref": "10"}},
        ),
        ["7", "1001", "9", "10"],
    ),
    "positions among the properties": (features({"tower": 7.0, "lat": 1, "latitude": 1}), ["7"]),
    "a footprint": (features({"name": "T7"}, geometry={"type": "Polygon", "coordinates": [SQUARE]}), ["T7"]),
    "a workbook": (
        workbook(List=[["Towers 2026"], [], HEADER, [7, 10.5, "20°30'E"], [8.0, "10,5", 20]]),
        ["007", "8"],
    ),
    "a sheet for each line": (
        workbook(East=[HEADER, [7, 10, 20]], West=[HEADER, [7, 10, 21]]),
        ["East 7", "West 7"],
    ),
    "merged cells": (
        "line,tower,lat,lon\nEast,1,10,20\n,2,10,21\nWest,1,11,20\n,2,11,21",
        ["East 1", "East 2", "West 1", "West 2"],
    ),
}


@pytest.mark.parametrize("kind", LISTS)
def test_what_maps_and_spreadsheets_write_is_read_whole(tmp_path, caplog, kind):
    content, names = LISTS[kind]
    assert [tower.name for tower in read(tmp_path, content)] == names
    assert not caplog.text


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        (kml(mark(6) + mark("T7", geometry="<address>High Street</address>")), "'T7' has no coordinates"),
        (kml(mark(6) + mark("T7", geometry="<Point><coordinates/></Point>")), "'T7' has no coordinates"),
        (kml(mark(6) + link("gone.kml")), "'gone.kml' is missing"),
        (kml(mark(6) + link("../above.kml")), "'../above.kml' lies elsewhere"),
        (
            kml(mark(6) + link("http://me:secret@127.0.0.1:9/a.kml?key=secret")),
            "'127.0.0.1:9/a.kml' lies elsewhere",
        ),
        (kml(mark(6) + mark("Hut", geometry=OUTLINE)), "'Hut' is an area and is left out"),
        (kml(mark("")), "placemark 1 has no name"),
        (kml(mark(6) + mark(6, 21)), "such as '6', stand for several towers"),
        (kml(mark(6) + mark(7, geometry="") * 25), "and 5 more"),
        (json.dumps([{"id": 1, "geometry": POINT}, {"id": 2, "geometry": None}]), "'2' has no coordinates"),
        (workbook(A=[HEADER, [1, 10, 20], [2]]), "sheet 'A', row 3: '2' has no position"),
        (workbook(A=[HEADER, [1, 10, 20]], B=[["Mast", "N", "E"]]), "sheet 'B' is left out"),
    ],
    ids=range(12),
)
def test_nothing_is_left_out_without_a_warning(tmp_path, caplog, content, warning):
    assert read(tmp_path, content)
    assert warning in caplog.text
    assert "secret" not in caplog.text


def test_a_layer_beside_the_list_is_read(tmp_path):
    (tmp_path / "east.kml").write_text(kml(mark(7) + link("towers")))
    assert [tower.name for tower in read(tmp_path, kml(link("east.kml")))] == ["7"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped("wpmz/template.kml", kml(mark(1)), **{"wpmz/waylines.wpml": ""}), "flight plan"),
        (kml(mark(1)).replace("<kml", '<kml xmlns:wpml="http://www.dji.com/wpmz/1.0.2"'), "flight plan"),
        (kml(mark(1) + mark(2))[:-60], "ends early"),
        (kml("<Folder>" * 200), "nested deeper"),
        (kml(link("http://127.0.0.1:9/a.kml")), "no tower with a position; the linked layer"),
        (workbook(A=[["Mast", "N", "E"]]), "no header row"),
    ],
    ids=range(6),
)
def test_what_is_no_tower_list_is_refused(tmp_path, content, cause):
    with pytest.raises(ConfigurationError, match=cause):
        read(tmp_path, content)


@pytest.mark.parametrize(
    ("name", "encoding", "is_read"),
    [
        ("北山线 7号", "gbk", True),
        ("Château 7", "cp1252", True),
        ("Опора 7", "cp1251", False),
        ("Słup 7", "cp1250", False),
        ("鉄塔 7", "cp932", False),
        ("鐵塔 7", "big5", False),
    ],
)
def test_a_list_that_is_not_unicode_is_told_to_be_saved_so(tmp_path, caplog, name, encoding, is_read):
    text = f"tower,lat,lon\n{name},10,20\n"
    assert [read(tmp_path, text.encode(each))[0].name for each in ("utf-8", "utf-16")] == [name, name]
    assert not caplog.text
    [tower] = read(tmp_path, text.encode(encoding))
    assert "save it as UTF-8" in caplog.text
    assert tower.name == name or not is_read
