"""Tower lists that are maps: KML, GPX and GeoJSON."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from gridvigil.adapters.media.tower_files.headings import name_and_line
from gridvigil.adapters.media.tower_files.records import (
    Record,
    Remark,
    as_text,
    footprint_centre,
    position_of,
)
from gridvigil.adapters.media.xmp import local_name
from gridvigil.core.geodesy import Position

Groups = tuple[str, ...]
Shape = Position | list[Position]
"""A point, or an outline's corners. A line has none."""
Follow = Callable[[str, Groups], Iterator[Record | Remark]]
"""Reads the layer that a link names."""
FLIGHT_PLAN = "it is a DJI flight plan, whose points are waypoints in the air: give the list of towers"
_MAX_DEPTH = 100
_CDATA_OR_BARE_AMPERSAND = re.compile(
    r"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?!(?:amp|lt|gt|quot|apos|#\w{1,8});)", re.DOTALL
)


def read_xml_map(text: str, groups: Groups, follow: Follow) -> Iterator[Record | Remark]:
    root = _parsed(text)
    if any("dji.com/wpmz" in value for value in root.attrib.values()):
        raise ValueError(FLIGHT_PLAN)
    for number, point in enumerate(root.iterfind("wpt"), 1):
        place = position_of(where := f"waypoint {number}", point.get("lat", ""), point.get("lon", ""))
        yield from _feature(where, {"name": point.findtext("name")}, [place], groups)
    waiting, number = [(root, groups)], 0
    while waiting:
        element, above = waiting.pop()
        name = element.findtext("name", "").strip()
        if element.tag == "Placemark":
            yield from _placemark(f"placemark {(number := number + 1)}", element, above)
        elif element.tag == "NetworkLink":
            yield from follow(element.findtext("*/href", "").strip(), (*above, name))
        else:
            waiting += [(child, (*above, name)) for child in reversed(element)]


def _parsed(text: str) -> Element:
    """With namespaces ignored: Google Earth opens files that leave a prefix undeclared or an & bare."""
    builder, parser, depth = TreeBuilder(), expat.ParserCreate(), 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        if (depth := depth + 1) > _MAX_DEPTH:
            raise ValueError(f"it is nested deeper than the limit of {_MAX_DEPTH}")
        builder.start(local_name(tag), attributes)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(local_name(tag))

    def refuse(*_: object) -> None:
        raise ValueError("Entities are not allowed in it")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, refuse
    try:
        parser.Parse(_CDATA_OR_BARE_AMPERSAND.sub(lambda found: found[1] or "&amp;", text.strip()), True)
    except expat.ExpatError as error:
        raise ValueError(f"it is broken or ends early ({error})") from error
    return builder.close()


def _placemark(where: str, mark: Element, groups: Groups) -> Iterator[Record | Remark]:
    def place(coordinates: str) -> Position:
        longitude, latitude, *_ = [*coordinates.split(","), ""]
        return position_of(where, latitude, longitude)

    def listed(route: str) -> list[str]:
        return [text for each in mark.iterfind(route) if (text := (each.text or "").strip())]

    properties = {data.get("name", ""): data.text for data in mark.iter("SimpleData")}
    properties |= {data.get("name", ""): data.findtext("value") for data in mark.iter("Data")}
    if name := mark.findtext("name", "").strip():
        properties["name"] = name
    if mark.get("id"):
        properties.setdefault("fid", mark.get("id"))
    rings = [
        re.sub(r"\s*,\s*", ",", " ".join(ring.split())) for ring in listed(".//outerBoundaryIs//coordinates")
    ]
    points = [place(point) for point in listed(".//Point/coordinates")] or [
        position_of(where, model.findtext("latitude", ""), model.findtext("longitude", ""))
        for model in mark.iterfind(".//Model/Location")
    ]
    shapes: list[Shape] = [*points] or [[place(corner) for corner in ring.split()] for ring in rings]
    return _feature(where, properties, shapes or [[] for _ in listed(".//LineString/coordinates")], groups)


def read_geojson(text: str) -> Iterator[Record | Remark]:
    document = json.loads(text)
    try:
        features = document if isinstance(document, list) else document.get("features", [document])
        for number, feature in enumerate(features, 1):
            where, properties = f"feature {number}", feature.get("properties") or {}
            tags = properties["tags"] if isinstance(properties.get("tags"), dict) else {}
            given = {key: value for key, value in (properties | tags).items() if value is not None}
            given = {key: as_text(value) for key, value in given.items()}
            if feature.get("id") is not None:
                given = {"id": as_text(feature["id"])} | given
            yield from _feature(where, given, list(_places(where, feature.get("geometry") or {})), ())
    except (AttributeError, TypeError, LookupError, OverflowError) as error:
        raise ValueError("it is JSON, but not a GeoJSON collection of points") from error


def _places(where: str, geometry: Mapping[str, Any]) -> Iterator[Shape]:
    def place(point: Sequence[object]) -> Position:
        return position_of(where, as_text(point[1]), as_text(point[0]))

    kind, coordinates = str(geometry.get("type")), geometry.get("coordinates")
    for part in geometry.get("geometries") or ():
        yield from _places(where, part)
    for part in (coordinates if kind.startswith("Multi") else [coordinates]) if coordinates else ():
        if kind.endswith("Point"):
            yield place(part)
        else:
            yield [place(corner) for corner in part[0]] if "Polygon" in kind else []


def _feature(
    where: str, properties: Mapping[str, object], shapes: Sequence[Shape], groups: Groups
) -> Iterator[Record | Remark]:
    name, line = name_and_line(properties)
    points = [shape for shape in shapes if isinstance(shape, Position)]
    places = points or [*filter(None, (footprint_centre(each) for each in shapes if isinstance(each, list)))]
    if not places:
        cause = "is a line or an area, not a tower," if shapes else "has no coordinates"
        yield Remark(f"{where}: {repr(name) if name else 'it'} {cause} and is left out")
    elif not name:
        yield Remark(f"{where} has no name, so it is called that")
    yield from (Record(name or where, place, line, groups, not points) for place in places)
