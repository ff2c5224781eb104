"""The report's folder: one offline page, and the same findings as CSV and GeoJSON."""

import re
from pathlib import Path

from gridvigil.adapters.storage.atomic import replace_file
from gridvigil.core.errors import ConfigurationError
from gridvigil.inspection import finished_files
from gridvigil.inspection.describing import Json
from gridvigil.inspection.report import page, tables
from gridvigil.inspection.survey import Survey

PAGE = "report.html"
_FILES = (PAGE, "findings.csv", "findings.geojson", "files.csv")


def open_folder(folder: Path) -> finished_files.FinishedFiles:
    """Refuses to write over files of the same names that are not an earlier report's."""
    if not (folder / finished_files.FILE).exists() and not page.is_report(folder / PAGE):
        for name in _FILES:
            if (folder / name).exists():
                raise ConfigurationError(
                    f"--report {folder}: its {name} would be lost; choose another folder"
                )
    return finished_files.FinishedFiles(folder)


def write_report(folder: Path, survey: Survey, heading: str) -> Path:
    described = sorted(
        ((survey.describe(defect), defect) for defect in survey.defects), key=lambda pair: _order(pair[0])
    )
    findings = [finding for finding, _ in described]
    contents = (
        page.render(folder, survey, described, heading),
        tables.findings_csv(findings),
        tables.geojson(findings),
        tables.files_csv(survey.files),
    )
    try:
        for name, content in zip(_FILES, contents, strict=True):
            replace_file(folder / name, content.encode())
    except OSError as error:
        raise ConfigurationError(f"cannot write the report in {folder}: {error.strerror}") from error
    return folder / PAGE


def _order(finding: Json) -> tuple[bool, str, float]:
    """As a crew walks the line: tower 9 before tower 10, and at each the surest first."""
    tower = re.sub(r"\d+", lambda digits: digits[0].zfill(12), finding.get("tower", ""))
    return not tower, tower, -finding["score"]
