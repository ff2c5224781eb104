"""Takes each file of a card to its outcome, whatever is wrong with it."""

import logging
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import CancelledError
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import cv2

from gridvigil.adapters.media.photos import read_photo
from gridvigil.adapters.media.subtitles import subtitles_beside
from gridvigil.core.errors import ConfigurationError, UnreadableError
from gridvigil.core.sightings import short_id
from gridvigil.inspection.card import THERMAL, Entry
from gridvigil.inspection.gallery import Gallery
from gridvigil.inspection.inspector import Inspector
from gridvigil.inspection.outcome import Outcome
from gridvigil.inspection.parallel import in_order
from gridvigil.lines.tracking import CheckedPicture

if TYPE_CHECKING:
    from gridvigil.inspection.finished_files import FinishedFiles

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Result:
    file: str
    outcome: Outcome
    resumed: bool = False


class Inspection:
    def __init__(
        self, inspector: Inspector, gallery: Gallery, finished: "FinishedFiles | None" = None
    ) -> None:
        self._inspector, self._gallery, self._finished = inspector, gallery, finished
        self._settings = (inspector.identity, gallery.annotated, bool(gallery.heat_map))
        self._stopped = False
        self.video_progress: Callable[[str, float, float], None] = lambda file, done_s, duration_s: None

    def run(self, entries: Iterable[Entry]) -> Generator[Result, None, None]:
        cv2.setNumThreads(1)  # the files already fill the cores, and its idle threads spin
        try:
            yield from in_order(self._result, entries, ahead=8)
        finally:
            self._stopped = True

    def _result(self, entry: Entry) -> Result:
        if entry.kind == "skipped" or entry.kind == "error":
            return Result(entry.file, Outcome(entry.kind, entry.reason))
        path = Path(entry.file)
        try:
            source = short_id(path.resolve(), _stamp(path))
            subtitles = subtitles_beside(path) if entry.kind == "video" else None
            key = short_id(source, subtitles and _stamp(subtitles)) + short_id(self._settings)
            known = self._finished and self._finished.get(key)
            if known and all(map(self._gallery.holds, known.tracks)):
                return Result(entry.file, known, resumed=True)
            outcome = self._video(path, source) if entry.kind == "video" else self._photo(path, source)
        except (ConfigurationError, CancelledError):
            raise
        except (UnreadableError, OSError) as error:
            outcome = Outcome("error", getattr(error, "strerror", None) or str(error))
        except Exception as error:  # one odd file must not cost the rest of the card
            log.exception("%r could not be checked", entry.file)
            outcome = Outcome("error", f"unexpected {type(error).__name__}: {error}")
        if self._finished and outcome.status == "ok":  # an error may have been the card reader's
            self._finished.put(key, outcome)
        return Result(entry.file, outcome)

    def _photo(self, path: Path, source: str) -> Outcome:
        photo = read_photo(path)
        pose, taken = photo.tags.pose, photo.tags.taken
        if photo.tags.thermal:
            return Outcome("skipped", THERMAL, pose=pose, taken=taken)
        look = CheckedPicture(photo, self._inspector(photo), pose)
        tracks = look.defects(source)
        for track in tracks:
            self._gallery.keep_defect(track, look)
        self._gallery.annotate(path, look)
        return Outcome(
            "ok", None, (photo.width, photo.height), tuple(look.findings), tuple(tracks), pose, taken
        )

    def _video(self, path: Path, source: str) -> Outcome:
        from gridvigil.inspection.video import inspect_video  # FFmpeg takes long to load

        def advanced(done_s: float, duration_s: float) -> None:
            if self._stopped:
                raise CancelledError
            self.video_progress(path.name, done_s, duration_s)

        return inspect_video(path, source, self._inspector, self._gallery, advanced)


def _stamp(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns
