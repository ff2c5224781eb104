"""Enrolments on disk: one zip file a camera, holding the confirmed pictures and an index of them."""

import hashlib
import io
import json
import logging
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel

from gridvigil.adapters.media.photos import decode_photo
from gridvigil.adapters.storage.atomic import replace_file
from gridvigil.core.errors import ConfigurationError, UnreadableError
from gridvigil.core.site import EndPosition, Region
from gridvigil.switches.confirmations import Confirmation, Enrolment

FORMAT = 1
MAX_UNPACKED_BYTES = 2 << 30
_INDEX = "enrolment.json"
log = logging.getLogger(__name__)


class _Entry(BaseModel):
    switch: str
    position: EndPosition
    regions: tuple[Region, ...]
    taken_at: datetime
    insisted: bool
    picture: str


class _Index(BaseModel):
    format: int
    source_sha256: str
    """Not the source itself: some cameras take a secret in the URL's query."""
    confirmations: list[_Entry]


@dataclass(frozen=True)
class Enrolments:
    state_dir: Path

    def load(self, camera: str, source: str) -> Enrolment | None:
        """None where there is none. It outlasts a change of source, as every look checks the view."""
        path = self._path(camera)
        try:
            with zipfile.ZipFile(path) as archive:
                return _unpack(archive, source)
        except FileNotFoundError:
            return None
        except ConfigurationError as error:
            raise ConfigurationError(f"{path}: {error}") from None
        except OSError as error:
            raise ConfigurationError(f"{path}: cannot be read: {error.strerror}") from None
        except (zipfile.BadZipFile, KeyError, TypeError, ValueError, UnreadableError) as error:
            raise ConfigurationError(
                f"{path}: the enrolment is damaged; restore it, or delete it and enrol again"
            ) from error

    def save(self, camera: str, source: str, enrolment: Enrolment) -> None:
        packed, entries = io.BytesIO(), []
        with zipfile.ZipFile(packed, "w") as archive:
            for number, one in enumerate(enrolment.confirmations, 1):
                picture = f"{number}-{one.position}.jpg"
                archive.writestr(picture, one.jpeg)
                described = {key: getattr(one, key) for key in _Entry.model_fields.keys() - {"picture"}}
                entries.append(_Entry(picture=picture, **described))
            index = _Index(format=FORMAT, source_sha256=_digest(source), confirmations=entries)
            archive.writestr(_INDEX, index.model_dump_json(indent=1))
        path = self._path(camera)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, packed.getvalue())
        except OSError as error:
            raise ConfigurationError(f"{path}: cannot be written: {error.strerror}") from None

    def rename(self, old: str, new: str) -> None:
        """For a camera that has got another name. One that has been made under that name since stays."""
        source, target = self._path(old), self._path(new)
        try:
            with suppress(FileNotFoundError):
                if not target.exists() or target.stat().st_mtime_ns <= source.stat().st_mtime_ns:
                    source.replace(target)
        except OSError as error:
            raise ConfigurationError(f"{source}: cannot be renamed: {error.strerror}") from None

    def revision(self, camera: str) -> int:
        """A number that changes whenever the camera's enrolment does."""
        try:
            status = self._path(camera).stat()
        except OSError:
            return 0
        return hash((status.st_ino, status.st_mtime_ns, status.st_size))

    def _path(self, camera: str) -> Path:
        return self.state_dir / "enrolments" / f"{camera}.zip"


def _unpack(archive: zipfile.ZipFile, source: str) -> Enrolment:
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise ConfigurationError(f"holds more than the limit of {MAX_UNPACKED_BYTES >> 30} GiB")
    table = json.loads(archive.read(_INDEX))
    if table["format"] > FORMAT:
        raise ConfigurationError(
            f"the enrolment has format {table['format']}, and this release reads up to {FORMAT}; "
            "upgrade gridvigil"
        )
    index = _Index.model_validate(table)
    if index.source_sha256 != _digest(source):
        log.info("%s was made through another address; it holds while the view matches", archive.filename)
    confirmations = tuple(
        Confirmation(jpeg=archive.read(entry.picture), **entry.model_dump(exclude={"picture"}))
        for entry in index.confirmations
    )
    for one in confirmations:
        decode_photo(one.jpeg).pixels(8)  # the cheapest way to read it through
    return Enrolment(confirmations)


def _digest(source: str) -> str:
    return hashlib.sha256(source.encode()).hexdigest()
