"""Finds the label files under a folder, reads each in its own format, and finds their photos."""

import json
import os
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import takewhile
from operator import eq
from pathlib import Path, PurePath, PureWindowsPath
from xml.etree import ElementTree

from gridvigil.adapters.media.photos import PHOTO_SUFFIXES
from gridvigil.adapters.media.text_files import decode_text
from gridvigil.core.errors import ConfigurationError
from gridvigil_export.preparing.formats.coco import read_coco_entries
from gridvigil_export.preparing.formats.cvat import read_cvat
from gridvigil_export.preparing.formats.entry import Entry
from gridvigil_export.preparing.formats.labelme import read_labelme
from gridvigil_export.preparing.formats.voc import read_voc
from gridvigil_export.preparing.formats.yolo import read_class_names, read_yolo
from gridvigil_export.preparing.kinds import plain
from gridvigil_export.preparing.problems import Problems
from gridvigil_export.preparing.record import RECORD_FILE
from gridvigil_export.recipe import causes

MAX_LABEL_BYTES = 512 << 20
_NAME_SUFFIXES = (".names", ".yaml", ".yml", ".txt")
_UNREADABLE = (LookupError, OSError, RecursionError, SyntaxError, ValueError)


class Files:
    """Everything under the user's paths, by its absolute path."""

    def __init__(self, sources: Sequence[Path]) -> None:
        if missing := [source for source in sources if not source.exists()]:
            raise ConfigurationError(f"{missing[0]} does not exist")
        self._roots = [_absolute(source if source.is_dir() else source.parent) for source in sources]
        self._all = sorted({path for source in sources for path in _walk(_absolute(source), set())})
        self.photos = [path for path in self._all if path.suffix.lower() in PHOTO_SUFFIXES]
        self._by_stem: defaultdict[str, list[Path]] = defaultdict(list)
        for photo in self.photos:
            self._by_stem[_stem(photo)].append(photo)

    def folders_of(self, path: Path) -> list[str]:
        """Plain names of the folders that hold `path`, from the one that the user gave down."""
        root = next((root for root in self._roots if path.is_relative_to(root)), path.parent)
        return [plain(name) for name in (root.name, *path.parent.relative_to(root).parts)]

    def entries(self, problems: Problems) -> list[Entry]:
        names: dict[Path, dict[int, str]] = {}
        entries: list[Entry] = []
        for path in self._all:
            try:
                if path.suffix.lower() in _NAME_SUFFIXES and (listed := read_class_names(_limited(path))):
                    names[path] = listed
                    _text(path, problems)
            except _UNREADABLE as error:
                raise ConfigurationError(f"{path}: {causes(error)}") from error
        for path in self._all:
            try:
                entries += [] if path in names else self._read(path, names, problems)
            except _UNREADABLE as error:
                problems.error("the label file cannot be read", f"{path}: {causes(error)}")
        return entries

    def photos_for(self, entry: Entry) -> list[Path]:
        """The likeliest photos: one, unless it is missing or cannot be told from another."""
        stated = PureWindowsPath(entry.photo_name.strip())  # takes both kinds of slash
        own_stems = [_fold(entry.source.stem), _stem(entry.source.with_suffix(""))]
        for stem in own_stems if entry.named_after_photo else []:
            if stem in self._by_stem:
                return _likeliest(self._by_stem[stem], entry, stated)
        beside = _absolute(entry.source.parent / stated.as_posix())
        if beside.suffix.lower() in PHOTO_SUFFIXES and beside.is_file():
            return [beside]
        return _likeliest(self._by_stem.get(_stem(stated), []), entry, stated)

    def _read(self, path: Path, names: Mapping[Path, dict[int, str]], problems: Problems) -> list[Entry]:
        match path.suffix.lower():
            case ".xml":
                root = ElementTree.fromstring(_text(path, problems).lstrip())
                if reader := {"annotation": read_voc, "annotations": read_cvat}.get(root.tag.split("}")[-1]):
                    return reader(path, root)
            case ".json":
                match json.loads(_text(path, problems)):
                    case {"shapes": _} as fields:
                        return read_labelme(path, dict(fields))
                    case {"images": _, "annotations": _} as fields:
                        return read_coco_entries(path, fields)
            case ".txt" if _stem(path) in self._by_stem:
                return read_yolo(_limited(path), _nearest_names(path, names))
            case ".txt":
                problems.warn("no photo has this text file's name, so it is not read as YOLO labels", path)
                return []
            case _:
                return []
        problems.warn("not VOC, CVAT, COCO or LabelMe, so it is passed over", path)
        return []


def class_folder_entry(photo: Path, folders: Sequence[str], names: Container[str]) -> Entry:
    """The innermost folder that names a class gives it. If none does, the photo's own is the unknown one."""
    return Entry(photo, "", tags=[next((name for name in reversed(folders) if name in names), folders[-1])])


def _likeliest(photos: Sequence[Path], entry: Entry, stated: PurePath) -> list[Path]:
    """Every flight has its DJI_0001.JPG: go by the stated path, then by the label file's own."""
    tail = [_fold(part) for part in reversed(stated.parts)]
    near = {*map(_fold, entry.source.parent.parts), _stem(entry.source), _fold(entry.subset)}
    near.add(_stem(entry.source).removeprefix("instances_"))

    def fit(photo: Path) -> tuple[bool, int, int, int]:
        parts = [_fold(part) for part in reversed(photo.parts)]
        agreeing = len(list(takewhile(bool, map(eq, parts, tail))))
        is_beside = entry.named_after_photo and photo.parent == entry.source.parent
        return is_beside, agreeing * (agreeing > 1), len(near.intersection(parts[1:])), agreeing

    best = max(map(fit, photos), default=None)
    return [photo for photo in photos if fit(photo) == best]


def _nearest_names(path: Path, names: Mapping[Path, dict[int, str]]) -> dict[int, str]:
    """From the label's own folder or the nearest above it; failing that, from anywhere."""
    above = ([file for file in names if file.parent == folder] for folder in path.parents)
    files = next(filter(None, above), list(names))
    if len({tuple(map(plain, names[file].values())) for file in files}) > 1:
        raise ValueError(f"the class lists disagree: {', '.join(map(str, files))}")
    return names[files[0]] if files else {}


def _walk(path: Path, seen: set[Path]) -> Iterator[Path]:
    """Leaves out hidden files, macOS's archive litter, links that loop, and sets already prepared."""
    if not path.is_dir():
        yield path
    elif path.resolve() not in seen and not (path / RECORD_FILE).exists():
        try:
            children = [child for child in path.iterdir() if not child.name.startswith((".", "__MACOSX"))]
        except OSError as error:
            raise ConfigurationError(f"{path}: {error.strerror}") from error
        seen.add(path.resolve())
        for child in sorted(children):
            yield from _walk(child, seen)


def _limited(path: Path) -> Path:
    if path.stat().st_size > MAX_LABEL_BYTES:
        raise ValueError(f"it is larger than the limit of {MAX_LABEL_BYTES >> 20} MiB")
    return path


def _text(path: Path, problems: Problems) -> str:
    decoded = decode_text(_limited(path).read_bytes())
    if decoded.doubt:
        problems.warn(decoded.doubt, path)
    return decoded.text


def _absolute(path: Path) -> Path:
    """Unlike `resolve`, keeps links: a linked photo is known by the link's name and folder."""
    return Path(os.path.normpath(path.absolute()))


def _fold(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _stem(path: PurePath) -> str:
    """Names such as `tower.12` keep their dots."""
    known = path.suffix.lower() in (*PHOTO_SUFFIXES, ".xml", ".json", ".txt")
    return _fold(path.stem if known else path.name)
