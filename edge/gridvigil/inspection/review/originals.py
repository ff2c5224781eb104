"""Finds a report's photos again, wherever the card is now."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from gridvigil.adapters.media.photos import read_pages, read_photo
from gridvigil.core.errors import ConfigurationError, UnreadableError
from gridvigil.inspection.card import entries
from gridvigil.inspection.finished_files import content_id
from gridvigil.inspection.gallery import picture_name
from gridvigil.inspection.outcome import page_source
from gridvigil.inspection.record import File, Original, Record
from gridvigil.vision.photo import Photo


class Originals:
    def __init__(self, folder: Path, record: Record, cards: Sequence[Path] = ()) -> None:
        """`cards` are further folders to look in."""
        if missing := [card for card in cards if not card.is_dir()]:
            raise ConfigurationError(f"--card: {missing[0]} is not a folder")
        self._folder, self._cards = folder, cards
        self.photos: dict[str, File] = {}
        """By content id. Of several copies, the first."""
        for file in record.files:
            if file.original and not file.original.is_video:
                self.photos.setdefault(file.original.id, file)

    def read(self, picture: str) -> Photo:
        """`picture` is a photo's content id, or the id under which a video's frame was kept."""
        path = self.path(picture)
        return read_pages(path)[self.photos[picture].page - 1] if picture in self.photos else read_photo(path)

    def path(self, picture: str) -> Path:
        if not (file := self.photos.get(picture)) or not (original := file.original):
            if (frame := self._folder / picture_name(picture, "frame")).is_file():
                return frame
            raise UnreadableError(
                "The original was not in the latest run: inspect its card into this report again."
            )
        for path in self._places(original):
            with suppress(OSError):  # a name proves nothing: every card has a DJI_0001.JPG
                if (
                    path.stat().st_size == original.size_bytes
                    and page_source(content_id(path), file.page) == picture
                ):
                    return path
        raise UnreadableError(f"The original is no longer at {file.name}: say where it is with --card DIR.")

    def _places(self, original: Original) -> Iterator[Path]:
        yield original.path
        # A report that lies on the card or beside it may have moved with it.
        for start in (*self._cards, *self._folder.resolve().parents[:2]):
            yield from (
                start.joinpath(*original.path.parts[at:]) for at in range(1, len(original.path.parts))
            )
        yield from self._by_size.get(original.size_bytes, ())

    @cached_property
    def _by_size(self) -> dict[int, list[Path]]:
        paths: dict[int, list[Path]] = defaultdict(list)
        for entry in entries(map(os.fspath, self._cards)):
            with suppress(OSError):
                paths[Path(entry.file).stat().st_size].append(Path(entry.file))
        return paths
