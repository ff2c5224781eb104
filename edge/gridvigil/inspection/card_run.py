"""One run of `gridvigil inspect`, from the paths that it was given to its report."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from gridvigil.core.errors import ConfigurationError
from gridvigil.inspection.card import entries
from gridvigil.inspection.describing import counted
from gridvigil.inspection.finished_files import FinishedFiles
from gridvigil.inspection.gallery import Gallery
from gridvigil.inspection.inspection import Inspection
from gridvigil.inspection.inspector import Inspector
from gridvigil.inspection.listing import Listing
from gridvigil.inspection.record import Record
from gridvigil.inspection.report.decisions import Decisions
from gridvigil.inspection.report.reviewed import Report
from gridvigil.inspection.survey import Survey
from gridvigil.inspection.tower_names import towers_by_name
from gridvigil.lines.towers import TowerList

if TYPE_CHECKING:
    from gridvigil.inspection.report.folder import ReportFolder


class Audience(Protocol):
    def begin(self, file_count: int) -> None: ...
    def file_done(self, listing: Listing) -> None: ...
    def video_advanced(self, name: str, done_s: float, duration_s: float) -> None: ...
    def end(self, report: Report) -> None: ...
    def note(self, text: str) -> None: ...


@dataclass(frozen=True)
class CardRun:
    paths: Sequence[str]
    towers: TowerList | None = None
    report: Path | None = None
    earlier: Path | None = None
    annotated: Path | None = None
    heat_maps: bool = True

    def __post_init__(self) -> None:
        inputs = {path.resolve() for path in (*map(Path, self.paths), self.earlier) if path}
        if taken := inputs & {folder.resolve() for folder in self._outputs}:
            raise ConfigurationError(
                f"{taken.pop()} is also an input: write to a folder of its own, which may be in it"
            )
        if self.earlier and not self.report:
            raise ConfigurationError("--earlier: the comparison is part of the report, so give --report too")

    def run(self, inspector: Inspector, audience: Audience) -> bool:
        """False if a file could not be read, or none was checked."""
        earlier = _folder(self.earlier).read() if self.earlier else None
        folder = _folder(self.report) if self.report else None
        with ExitStack() as stack:
            before = folder.claim() if folder else None
            finished = stack.enter_context(closing(FinishedFiles(folder.path))) if folder else None
            record = self._survey(inspector, finished, audience)
            if not record.contents:
                audience.end(Report(record, Decisions()))
                audience.note(
                    "error: nothing was checked" + (", so the report stays as it was" if before else "")
                )
                return False
            if folder and earlier and self.earlier:
                record = replace(record, earlier=folder.take_earlier(self.earlier, earlier))
            audience.end(report := folder.update(record, before) if folder else Report(record, Decisions()))
        if folder:
            if gone := len(before.contents - record.contents) if before else 0:
                audience.note(
                    f"warning: the report no longer covers {counted(gone, 'file')} of the run before"
                )
            audience.note(
                f"report: {folder.page_path}\n{report.review_in_words()}: gridvigil review {folder.path}"
            )
        return all(file.status != "error" for file in record.files)

    def _survey(self, inspector: Inspector, finished: FinishedFiles | None, audience: Audience) -> Record:
        files = list(entries(self.paths, self._outputs))
        listed = (tower.name for tower in (self.towers.towers if self.towers else ()))
        survey = Survey(self.towers, towers_by_name([entry.file for entry in files], self.paths, listed))
        gallery = Gallery(self.report, self.annotated, inspector.heat_map if self.heat_maps else None)
        inspection = Inspection(inspector, gallery, finished)
        inspection.video_progress = audience.video_advanced
        audience.begin(len(files))
        with closing(inspection.run(files)) as results:
            for result in results:
                audience.file_done(listing := Listing.of(result, self.towers))
                survey.add(listing)
        more = f" and {len(self.paths) - 1} more" if self.paths[1:] else ""
        return survey.finish(Path(self.paths[0]).resolve().name + more, inspector.checks)

    @property
    def _outputs(self) -> list[Path]:
        return [folder for folder in (self.report, self.annotated) if folder]


def _folder(path: Path) -> "ReportFolder":
    from gridvigil.inspection.report.folder import ReportFolder  # a run with no report starts sooner without

    return ReportFolder(path)
