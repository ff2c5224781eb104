"""Reads and writes a report's folder."""

import json
import logging
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from gridvigil.adapters.storage.atomic import replace_file
from gridvigil.core.errors import ConfigurationError
from gridvigil.inspection import finished_files
from gridvigil.inspection.gallery import picture_name
from gridvigil.inspection.record import FORMAT, EarlierFlight, Record
from gridvigil.inspection.report import page, tables, work_order
from gridvigil.inspection.report.decisions import DecisionLog
from gridvigil.inspection.report.identity import continued
from gridvigil.inspection.report.release_0_1 import OldReport
from gridvigil.inspection.report.retagging import carry_decisions_over, in_retagged, retagged
from gridvigil.inspection.report.reviewed import Report

RECORD, PAGE = "record.json", "report.html"
REVIEW_PORT = 8751
_SPREADSHEET = "work-order.xlsx"
log = logging.getLogger(__name__)
_WRITTEN_BY_0_1 = (PAGE, "findings.csv", "findings.geojson", "files.csv")


class ReportFolder:
    def __init__(self, path: Path) -> None:
        self.path, self.page_path, self.log = path, path / PAGE, DecisionLog(path)
        self.review_address = f"http://127.0.0.1:{REVIEW_PORT}/"
        self.outputs: dict[str, Callable[[Report], str | bytes]] = {
            "findings.csv": lambda report: tables.findings_csv(report, report.findings),
            "candidates.csv": lambda report: tables.findings_csv(report, report.candidates),
            "findings.geojson": tables.geojson,
            "coverage.csv": tables.coverage_csv,
            "changes.csv": tables.changes_csv,
            "files.csv": tables.files_csv,
            "work-order.html": lambda report: work_order.printable_sheet(path, report),
            _SPREADSHEET: lambda report: work_order.spreadsheet(path, report),
            PAGE: lambda report: page.render(path, report, self.review_address),
        }
        """The files that are made from the record and the decisions, and can be made again."""

    def read(self) -> Report:
        """Changes nothing in the folder."""
        if not (record := self._record()):
            raise ConfigurationError(
                f"{self.path} holds no report, or lacks its {RECORD}: `gridvigil inspect --report` makes it"
            )
        return Report(record, self.log.read())

    def claim(self) -> Record | None:
        """Readies the folder for writing, and gives its record. Refuses to write over anybody's own files."""
        with self._explained():
            writer = page.writer_of(self.page_path)
            if not (self.path / RECORD).exists() and writer != "later":
                is_ours = writer or (self.path / finished_files.FILE).exists()
                for name in self.outputs:
                    if (self.path / name).exists() and not (is_ours and name in _WRITTEN_BY_0_1):
                        raise ConfigurationError(
                            f"{self.path}: its {name} would be lost; move that, or choose another folder"
                        )
                if writer:
                    old = OldReport(self.page_path)
                    old.restore_pictures()
                    self._save(old.record)
        self.log.read()  # if it cannot be, say so before hours of checking
        return self._record()

    def update(self, record: Record, before: Record | None) -> Report:
        """With a new run's record."""
        carry_decisions_over(self.log, ids := retagged(before, record) if before else {})
        decisions = self.log.read()
        latest = [replace(found, is_unrefuted=True) for found in before.found] if before else []
        known = {found.id: found for found in (*decisions.drawn, *(before.former if before else ()), *latest)}
        record = continued(
            record, [in_retagged(found, ids) for found in known.values()], decisions.by_subject
        )
        with self._explained():
            self._save(record)
        self.write(report := Report(record, self.log.read()))
        return report

    def write(self, report: Report) -> None:
        with self._explained():
            self._keep_a_filled_in_spreadsheet()
            for name, make in self.outputs.items():
                content = make(report)
                replace_file(self.path / name, content.encode() if isinstance(content, str) else content)

    def take_earlier(self, folder: Path, report: Report) -> EarlierFlight:
        """Copies what the comparison needs, so that this folder stands alone."""
        defects = tuple(
            replace(each.found, finding=each.finding, place=each.place) for each in report.standing
        )
        with self._explained():
            (self.path / "pictures").mkdir(parents=True, exist_ok=True)
            for name in (picture_name(found.views[0].pictures, "close") for found in defects):
                if (folder / name).is_file():
                    shutil.copyfile(folder / name, self.path / name)
        return EarlierFlight(report.record.heading, report.record.made, defects)

    def _keep_a_filled_in_spreadsheet(self) -> None:
        """Its Done column invites writing."""
        path = self.path / _SPREADSHEET
        if path.is_file() and not work_order.is_as_written(path.read_bytes()):
            kept = path.replace(path.with_stem(f"{path.stem}-edited-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"))
            log.warning("%s has been edited, and is kept as %s", path, kept.name)

    def _record(self) -> Record | None:
        path = self.path / RECORD
        if not path.is_file():
            return OldReport(self.page_path).record if page.writer_of(self.page_path) == "0.1.0" else None
        try:
            content = path.read_bytes()
            if (found := json.loads(content)["format"]) > FORMAT:
                raise ConfigurationError(f"{path} has format {found}: it needs a newer gridvigil")
            return _codec().validate_json(content)
        except OSError as error:
            raise ConfigurationError(f"{path}: {error.strerror}") from error
        except (KeyError, RecursionError, TypeError, ValueError) as error:
            raise ConfigurationError(
                f"{path} is damaged: restore it, or delete it and inspect the card again"
            ) from error

    def _save(self, record: Record) -> None:
        replace_file(self.path / RECORD, _codec().dump_json(record, exclude_defaults=True))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise ConfigurationError(f"cannot write the report in {self.path}: {error.strerror}") from error


@cache
def _codec() -> TypeAdapter[Record]:
    return TypeAdapter(Record)
