"""YOLO: a text file for each photo, and a list of class names somewhere near."""

from collections.abc import Mapping
from pathlib import Path

import yaml

from gridvigil.adapters.media.text_files import decode_text
from gridvigil_export.preparing.formats.entry import Entry, Shape, around, enclosing, number

_MAX_FRACTION = 1.5


def read_class_names(path: Path) -> dict[int, str]:
    """Empty if the file is no list of names: classes.txt, obj.names or a data.yaml."""
    suffix = path.suffix.lower()
    if suffix == ".names" or path.name.lower() == "classes.txt":
        return dict(enumerate(decode_text(path.read_bytes()).text.strip().splitlines()))
    if suffix not in (".yaml", ".yml"):
        return {}
    try:
        # The base loader keeps every name as text: a class may be called `no`.
        fields = yaml.load(decode_text(path.read_bytes()).text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise ValueError(" ".join(str(error).split())) from error
    names = fields.get("names", []) if isinstance(fields, dict) else []
    numbered = dict(names.items() if isinstance(names, dict) else enumerate(names))
    if isinstance(names, str) or not all(isinstance(name, str) for name in numbered.values()):
        raise ValueError("names must be a list of class names")
    return {int(index): name for index, name in numbered.items()}


def read_yolo(path: Path, names: Mapping[int, str]) -> list[Entry]:
    """Without `names`, each class goes by its number."""
    shapes = []
    for line_number, line in enumerate(decode_text(path.read_bytes()).text.splitlines(), 1):
        try:
            shapes += [_shape(line.split(), names)] if line.strip() else []
        except ValueError as error:
            raise ValueError(f"line {line_number}: {error}") from error
    return [Entry(path, "", shapes, in_fractions=True, named_after_photo=True)]


def _shape(words: list[str], names: Mapping[int, str]) -> Shape:
    if len(words) < 5:
        raise ValueError(f"expected a class and 4 numbers, or a class and a polygon, not {len(words)} values")
    index, *fractions = (number(word, "a value") for word in words)
    # A detector adds its confidence, a tracker the track's number, and Ultralytics both.
    if len(fractions) % 2:
        fractions.pop()
    elif len(fractions) > 4 and words[-1].isdecimal() and _ends_in_track(fractions):
        del fractions[-2:]
    if not index.is_integer() or (names and index not in names):
        raise ValueError(f"class {words[0]} is not in the list of {len(names)} class names")
    if max(map(abs, fractions)) > _MAX_FRACTION:
        raise ValueError("coordinates must be fractions of the photo's size, not pixels")
    x, y, width, height = fractions[:4]
    box = around(x, y, width / 2, height / 2) if len(fractions) == 4 else enclosing(fractions)
    return Shape(names.get(int(index), str(int(index))), box)


def _ends_in_track(values: list[float]) -> bool:
    """Of a whole number. A polygon's last corner can be 0 or 1, but a triangle is rarer than track 1."""
    return values[-1] > 1 if len(values) > 6 else values[-1] >= 1
