"""Which column or property holds a tower's name, its line and its position."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

_TOWER = "(tower|structure|pylon|pole|mast)"
# For each column, its usual headings from the most telling down, in lower case and without punctuation.
_HEADINGS = {
    "name": (
        f"{_TOWER}(name|id|no|nr|num|number|code|)|(运行)?(杆塔|塔位|塔|杆)(号|编号|名称|名)|杆塔",
        "name|名称",
        "ref|reference",
        "id|label|number|no|nr|编号",
        "osmid|fullid|assetid|objectid|fid",
    ),
    "line": ("(line|circuit)(name|id|)|线路(名称|名|)",),
    "latitude": (
        f"(gps|wgs84|{_TOWER}|)lat(itude)?(deg|degrees|dd|wgs84|)|(杆塔)?纬度|北纬|breite(ngrad)?",
        "y",
    ),
    "longitude": (
        f"(gps|wgs84|{_TOWER}|)(lon|lng|long|longt?itude)(deg|degrees|dd|wgs84|)|(杆塔)?经度|东经|länge(ngrad)?",
        "x",
    ),
}
_OSM_KEYS = ("ref", "name", "@id", "id", "osm_id", "full_id")
_PACKED_TAG = re.compile(r'"(\w{1,20})"=>"([^"]{0,200})"')


@lru_cache(maxsize=256)  # every feature of a map has the same few properties
def columns_of(header: tuple[str, ...], roles: tuple[str, ...] = tuple(_HEADINGS)) -> Mapping[str, int]:
    words = [
        re.sub(r"[(\[].*|[\W_]", "", unicodedata.normalize("NFKC", cell[:80]).lower()) for cell in header
    ]
    columns = {}
    for role in roles:
        for pattern in _HEADINGS[role]:
            if found := [at for at, word in enumerate(words) if re.fullmatch(pattern, word)]:
                if len(found) > 1 and role in ("latitude", "longitude"):
                    raise ValueError(f"{len(found)} columns give the {role}: keep the one in WGS 84")
                columns[role] = found[0]
                break
    return columns


def name_and_line(properties: Mapping[str, object]) -> tuple[str, str]:
    given = {key: str(value).strip() for key, value in properties.items() if value not in (None, "")}
    given |= dict(_PACKED_TAG.findall(given.get("other_tags", "")))  # as GDAL exports OpenStreetMap
    # In OpenStreetMap, `structure` and `pole` say how it is built, and `ref` is its number.
    if "power" in given and (key := next((key for key in _OSM_KEYS if key in given), None)):
        return given[key], ""
    # A map's position is its geometry, whatever else its properties hold.
    columns = columns_of(tuple(given), ("name", "line"))
    values = list(given.values())
    name, line = (values[columns[role]] if role in columns else "" for role in ("name", "line"))
    return name, line
