"""What a list says of one tower, and the places and names that follow from it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gridvigil.core.geodesy import Position
from gridvigil.core.sections import one_spelling
from gridvigil.lines.towers import Tower

_PART = r"(\d{1,3}(?:[.,]\d*)?)"
_MINUTES, _SECONDS = "['\u2032\u2019分: ]", "[\"'\u2032\u2019\u201d秒]{0,2}"
_ANGLE = re.compile(
    rf"([NSEW]?) ?([-+]?) ?{_PART} ?(?:[°o度d: ] ?(?:{_PART} ?(?:{_MINUTES} ?(?:{_PART} ?{_SECONDS})?)?)?)?"
    r" ?([NSEW]?)",
    re.IGNORECASE,
)
_WIDEST_FOOTPRINT_M = 60


@dataclass(frozen=True, slots=True)
class Record:
    name: str
    position: Position
    line: str = ""
    groups: tuple[str, ...] = ()
    """The folders, layer or sheet that hold it, from the outside in."""
    is_outline: bool = False
    """Drawn as a small area, which in a list that also has points is more likely a pad or a hut."""


@dataclass(frozen=True, slots=True)
class Remark:
    """Something that the user must be told, such as a tower that is left out."""

    text: str


def position_of(where: str, latitude: str, longitude: str) -> Position:
    position = Position.fixed(_degrees(where, latitude, "NS"), _degrees(where, longitude, "EW"), None)
    if not position:
        raise ValueError(
            f"{where}: latitude {latitude.strip()}, longitude {longitude.strip()} is no place: swapped?"
        )
    return position


def footprint_centre(corners: Sequence[Position]) -> Position | None:
    """None for an area too large to be one tower's."""
    offsets = [corners[0].offset_m(corner) for corner in corners]
    spans = [(min(axis), max(axis)) for axis in zip(*offsets, strict=True)]
    if not spans or any(high - low > _WIDEST_FOOTPRINT_M for low, high in spans):
        return None
    return corners[0].moved(*((low + high) / 2 for low, high in spans))


def as_text(value: object) -> str:
    """A number from a spreadsheet or JSON, as it would be typed."""
    return f"{value:.9f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)


def named_towers(records: Sequence[Record]) -> list[Tower]:
    """Where groups reuse each other's names, as lines numbered from 1 do, the group's goes in front."""
    titles = [_title(record.line, record.name) for record in records]
    namesakes = defaultdict[str, list[Record]](list)
    for title, record in zip(titles, records, strict=True):
        namesakes[title].append(record)
    clashing = {
        record.groups
        for same in namesakes.values()
        if len({record.position for record in same}) > 1 and len({record.groups for record in same}) > 1
        for record in same
    }
    shared = set.intersection(*map(set, clashing)) if clashing else set()
    prefixes = {groups: _words(part for part in groups if part not in shared) for groups in clashing}
    return [
        Tower(_words([prefixes.get(record.groups, ""), title]), record.position)
        for title, record in zip(titles, records, strict=True)
    ]


def _title(line: str, name: str) -> str:
    line, name = one_spelling(line), one_spelling(name)
    return _words([name] if line in name else [line, name])


def _words(parts: Iterable[str]) -> str:
    unprintable = r"[\s\0-\x1f\x7f-\x9f\ud800-\udfff]+"
    return re.sub(unprintable, " ", one_spelling(" ".join(dict.fromkeys(parts)))).strip()


def _degrees(where: str, text: str, hemispheres: str) -> float:
    """Decimal, with a point or a comma, or in degrees, minutes and seconds."""
    plain = " ".join(unicodedata.normalize("NFKC", text).replace("\u2212", "-").strip("=\"'").split())
    if re.fullmatch(r"(?i)[-+]?\d(\.\d+)?e[-+]0?\d", plain):
        return float(plain)
    if found := _ANGLE.fullmatch(plain):
        before, sign, *parts, after = found.groups()
        numbers, side = [float(part.replace(",", ".")) for part in parts if part], (before + after).upper()
        whole = all(number.is_integer() for number in numbers[:-1]) and all(n <= 60 for n in numbers[1:])
        if whole and len(side) <= 1 and side in hemispheres and not (sign == "-" and side == hemispheres[0]):
            size = sum(number / 60.0**place for place, number in enumerate(numbers))
            return -size if sign == "-" or side == hemispheres[1] else size
    kind = "latitude" if hemispheres == "NS" else "longitude"
    raise ValueError(
        f"{where}: {text.strip()[:40]!r} is not a {kind} in degrees, like 22.59603 or 22°35'45.7\""
    )
