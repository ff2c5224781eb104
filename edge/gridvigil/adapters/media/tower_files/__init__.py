"""Tower lists: CSV, XLSX, KML, KMZ, GPX and GeoJSON. All in WGS 84 degrees."""

import csv
import io
import logging
import posixpath
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO
from urllib.parse import unquote

from gridvigil.adapters.media.text_files import decode_text
from gridvigil.adapters.media.tower_files.maps import FLIGHT_PLAN, Groups, read_geojson, read_xml_map
from gridvigil.adapters.media.tower_files.records import Record, Remark, named_towers
from gridvigil.adapters.media.tower_files.tables import read_csv, read_workbook
from gridvigil.core.errors import ConfigurationError
from gridvigil.lines.towers import TowerList

MAX_FILE_BYTES = 100 << 20
"""For the list and all that it holds or links to, unpacked."""
_MAX_REMARKS = 20
# zipfile raises RuntimeError for a password or an unknown compression.
_UNREADABLE = (EOFError, RuntimeError, SyntaxError, ValueError, csv.Error, zipfile.BadZipFile, zlib.error)
Opener = Callable[[str], IO[bytes] | None]
"""Opens a file by its name in a folder or an archive. None if there is none."""
log = logging.getLogger(__name__)


def read_towers(path: Path) -> TowerList:
    """Whatever is left out is logged as a warning."""
    records, remarks = list[Record](), list[str]()
    try:
        with path.open("rb") as file:
            for item in _Reading().file(file, path.name, partial(_open_beside, path.parent), ()):
                records.append(item) if isinstance(item, Record) else remarks.append(item.text)
        if not all(record.is_outline for record in records):
            remarks += [f"{each.name!r} is an area and is left out" for each in records if each.is_outline]
            records = [record for record in records if not record.is_outline]
        if not records:
            raise ValueError("; ".join(["it holds no tower with a position", *remarks[:3]]))
    except OSError as error:
        raise ConfigurationError(f"tower list {path}: {error.strerror or error}") from error
    except _UNREADABLE as error:
        raise ConfigurationError(f"tower list {path}: {error}") from error
    towers = TowerList(named_towers(records))
    for remark in remarks[:_MAX_REMARKS]:
        log.warning("tower list %s: %s", path.name, remark)
    if len(remarks) > _MAX_REMARKS:
        log.warning("tower list %s: and %d more such warnings", path.name, len(remarks) - _MAX_REMARKS)
    if shared := [name for name, count in Counter(each.name for each in towers.towers).items() if count > 1]:
        log.warning(
            "tower list %s: %d names, such as %r, stand for several towers each: add a column for the line",
            *(path.name, len(shared), shared[0]),
        )
    return towers


class _Reading:
    """One list with its linked layers. Nothing is fetched from a network, or from above the list's folder."""

    def __init__(self) -> None:
        self._left_bytes = MAX_FILE_BYTES
        self._seen = set[tuple[Opener, str]]()

    def file(self, file: IO[bytes], name: str, opener: Opener, groups: Groups) -> Iterator[Record | Remark]:
        self._seen.add((opener, name))
        data = file.read(self._left_bytes + 1)
        self._spend(len(data))
        if data.startswith(b"PK\3\4"):
            yield from self._archive(data, groups)
            return
        decoded = decode_text(data)
        if "\0" in decoded.text:
            raise ValueError("it is not text: save it as XLSX, CSV, KML or GeoJSON")
        if decoded.doubt:
            yield Remark(decoded.doubt)
        start = "".join(decoded.text[:1000].split())
        if start.startswith("<"):
            yield from read_xml_map(decoded.text, groups, partial(self._linked, opener, name))
        else:
            yield from (read_geojson if start.startswith(("{", "[{")) else read_csv)(decoded.text)

    def _archive(self, data: bytes, groups: Groups) -> Iterator[Record | Remark]:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {member.filename.replace("\\", "/"): member for member in archive.infolist()}
            if "xl/workbook.xml" in members:
                self._spend(sum(each.file_size for name, each in members.items() if "/media/" not in name))
                yield from read_workbook(data)
                return
            if any(name.endswith(".wpml") for name in members):
                raise ValueError(FLIGHT_PLAN)
            layers = [
                name for name in members if name.lower().endswith((".kml", ".kmz")) and "__MACOSX" not in name
            ]
            if not layers:
                raise ValueError("it is neither XLSX nor KMZ: save it as CSV")

            def opener(name: str) -> IO[bytes] | None:
                return archive.open(members[name]) if name in members else None

            for name in sorted(layers, key=lambda name: name != "doc.kml"):  # also those that no link names
                yield from self._layer(opener, name, groups)

    def _linked(self, opener: Opener, source: str, link: str, groups: Groups) -> Iterator[Record | Remark]:
        name = posixpath.normpath(posixpath.join(posixpath.dirname(source), unquote(link).replace("\\", "/")))
        is_near = ":" not in name and not name.startswith(("/", ".."))
        # A server's address may carry a login or a token.
        shown = link.partition("?")[0].rpartition("@")[2][:200]
        if is_near and name.lower().endswith((".kml", ".kmz")):
            yield from self._layer(opener, name, groups)
        else:
            yield Remark(f"the linked layer {shown!r} lies elsewhere, and its towers are left out")

    def _layer(self, opener: Opener, name: str, groups: Groups) -> Iterator[Record | Remark]:
        if (opener, name) in self._seen:
            return
        if not (file := opener(name)):
            yield Remark(f"the linked layer {name!r} is missing, and its towers are left out")
            return
        with file:
            # A link's own name says more than its file's.
            named = groups if groups and groups[-1] else (*groups, Path(name).stem)
            yield from self.file(file, name, opener, named)

    def _spend(self, size_bytes: int) -> None:
        self._left_bytes -= size_bytes
        if self._left_bytes < 0:
            raise ValueError(f"it is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")


def _open_beside(folder: Path, name: str) -> IO[bytes] | None:
    return (folder / name).open("rb") if (folder / name).is_file() else None
