"""Takes each file of a card to its outcome, whatever is wrong with it."""

import logging
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import CancelledError
from dataclasses import replace
from pathlib import Path

import cv2

from gridvigil.adapters.media.file_kinds import THERMAL
from gridvigil.adapters.media.photos import TaggedPhoto, read_pages
from gridvigil.adapters.media.subtitles import subtitles_beside
from gridvigil.core.errors import ConfigurationError, UnreadableError
from gridvigil.core.sightings import short_id
from gridvigil.inspection.candidates import findings_and_candidates
from gridvigil.inspection.card import Entry
from gridvigil.inspection.finished_files import FinishedFiles, content_id, stamp_id
from gridvigil.inspection.gallery import Gallery, is_drawn_on
from gridvigil.inspection.inspector import Inspector
from gridvigil.inspection.outcome import Outcome, Result, page_source
from gridvigil.inspection.parallel import in_order
from gridvigil.lines.tracking import CheckedPicture

log = logging.getLogger(__name__)


class Inspection:
    def __init__(self, inspector: Inspector, gallery: Gallery, finished: FinishedFiles | None = None) -> None:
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
        try:
            return self._read(entry)
        except (ConfigurationError, CancelledError):
            raise
        except (UnreadableError, OSError) as error:
            reason = getattr(error, "strerror", None) or str(error)
        except MemoryError:
            reason = "not enough memory to check it"
        except Exception as error:  # one odd file must not cost the rest of the card
            log.exception("%r could not be checked", entry.file)
            reason = f"unexpected {type(error).__name__}: {error}"
        return Result(entry.file, Outcome("error", reason))

    def _read(self, entry: Entry) -> Result:
        path, check = Path(entry.file), self._video if entry.kind == "video" else self._photo
        if is_drawn_on(path):
            return Result(entry.file, Outcome("skipped", "a picture that gridvigil has drawn on"))
        if not self._finished:
            source = stamp_id(path)
            return Result(entry.file, check(path, source), source)
        source = self._finished.content_id(path)
        subtitles = subtitles_beside(path) if entry.kind == "video" else None
        # Each file has an annotated picture of its own, though its content be another's.
        own = self._gallery.annotated and path.resolve()
        key = source + short_id(subtitles and content_id(subtitles), own, self._settings)
        known = self._finished.get(key)
        if known and all(
            self._gallery.holds(track) for page in known.pages for track in (*page.tracks, *page.candidates)
        ):
            return Result(entry.file, known, source, resumed=True)
        outcome = check(path, source)
        if outcome.status == "ok":  # an error may have been the card reader's
            self._finished.put(key, outcome)
        return Result(entry.file, outcome, source)

    def _photo(self, path: Path, source: str) -> Outcome:
        photos, pages = read_pages(path), list[Outcome]()
        while photos:  # each is let go in turn, as it keeps its pixels
            pages.append(self._page(path, photos.pop(0), source, len(pages) + 1))
        return replace(pages[0], further_pages=tuple(pages[1:]))

    def _page(self, path: Path, photo: TaggedPhoto, source: str, page: int) -> Outcome:
        pose, taken = photo.tags.pose, photo.tags.taken
        if photo.tags.thermal:
            return Outcome("skipped", THERMAL, pose=pose, taken=taken)
        look, doubts = (
            CheckedPicture(photo, found, pose) for found in findings_and_candidates(self._inspector, photo)
        )
        tracks, candidates = (tuple(each.defects(page_source(source, page))) for each in (look, doubts))
        for track in (*tracks, *candidates):
            self._gallery.keep_defect(track, look)
        self._gallery.annotate(path if page == 1 else path.with_stem(f"{path.stem}-page{page}"), look)
        size = photo.width, photo.height
        return Outcome("ok", None, size, tuple(look.findings), tracks, pose, taken, candidates=candidates)

    def _video(self, path: Path, source: str) -> Outcome:
        from gridvigil.inspection.video import inspect_video  # FFmpeg takes long to load

        def advanced(done_s: float, duration_s: float) -> None:
            if self._stopped:
                raise CancelledError
            self.video_progress(path.name, done_s, duration_s)

        return inspect_video(path, source, self._inspector, self._gallery, advanced)
