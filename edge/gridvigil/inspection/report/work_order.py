"""What a crew takes to the line: every defect that stands, as a spreadsheet and as a sheet to print."""

import base64
import io
from collections import Counter
from dataclasses import astuple, dataclass
from html import escape
from pathlib import Path
from string import Template
from zipfile import BadZipFile, ZipFile

from gridvigil.core.sightings import short_id
from gridvigil.inspection.describing import counted, printable
from gridvigil.inspection.gallery import PictureKind, picture_name
from gridvigil.inspection.report.reviewed import Report
from gridvigil.inspection.report.verdicts import Judged

_SHEET = Path(__file__).parent / "static" / "work-order.html"
_WIDTHS = {
    "No.": 5, "Tower": 14, "Defect": 22, "Priority": 10, "Place": 27, "Remark": 30, "Verdict": 14,
    "Seen in": 30, "Id": 16, "Picture": 29, "Done": 14,
}  # fmt: skip
"""Of the spreadsheet's columns, in characters."""
_PICTURE_PX, _ROW_POINTS = (200, 150), 116


@dataclass(frozen=True)
class _Job:
    number: int
    tower: str
    defect: str
    priority: str
    place: str
    remark: str
    verdict: str
    seen_in: str
    id: str


def spreadsheet(folder: Path, report: Report) -> bytes:
    from openpyxl import Workbook
    from openpyxl.drawing.image import Image
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet, preamble = book.worksheets[0], [_heading(report), *_scope(report)]
    header_row, picture_column = len(preamble) + 1, get_column_letter(list(_WIDTHS).index("Picture") + 1)
    rows = [*([line] for line in preamble), list(_WIDTHS), *map(astuple, _jobs(report))]
    for row, values in enumerate(rows, 1):
        for column, value in enumerate(values, 1):
            cell = sheet.cell(row, column, value)
            cell.data_type = "s" if isinstance(value, str) else cell.data_type  # never a formula
            cell.font = Font(bold=row in (1, header_row))
            cell.alignment = Alignment(vertical="top", wrap_text=row >= header_row)
    for row, each in enumerate(report.standing, header_row + 1):
        sheet.row_dimensions[row].height = _ROW_POINTS
        if picture := _kept(folder, each, "close"):
            image = Image(io.BytesIO(picture))
            shrink = min(_PICTURE_PX[0] / image.width, _PICTURE_PX[1] / image.height)
            image.width, image.height = round(image.width * shrink), round(image.height * shrink)
            sheet.add_image(image, f"{picture_column}{row}")
    for column, width in enumerate(_WIDTHS.values(), 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.title, sheet.freeze_panes = "Work order", f"A{header_row + 1}"
    sheet.print_title_rows = f"{header_row}:{header_row}"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight, sheet.page_setup.fitToPage = (
        "landscape",
        0,
        True,
    )
    book.save(content := io.BytesIO())
    with ZipFile(content, "a") as archive:
        archive.comment = _seal(archive)
    return content.getvalue()


def is_as_written(spreadsheet: bytes) -> bool:
    try:
        with ZipFile(io.BytesIO(spreadsheet)) as archive:
            return archive.comment == _seal(archive)
    except BadZipFile:  # a password turns it into another kind of file
        return False


def _seal(archive: ZipFile) -> bytes:
    return short_id([(part.filename, part.CRC) for part in archive.infolist()]).encode()


def printable_sheet(folder: Path, report: Report) -> str:
    rows = []
    for job, each in zip(_jobs(report), report.standing, strict=True):
        images = "".join(
            f'<img alt="" src="data:image/jpeg;base64,{base64.b64encode(picture).decode()}">'
            for picture in (_kept(folder, each, "close"), _kept(folder, each, "whole"))
            if picture
        )
        rows.append(
            f"<tr><td>{job.number} of {len(report.standing)}<td><h2>{escape(job.tower)}</h2>"
            f"{escape(job.place)}<td><h2>{escape(job.defect)}</h2>"
            f"<p>{job.priority} priority, {job.verdict}</p>"
            f"<p class=remark>{escape(job.remark)}</p><small>{escape(job.seen_in)}, {job.id}</small>"
            f"<td>{images or 'no picture'}<td>\n"
        )
    return Template(_SHEET.read_text("utf-8")).substitute(
        heading=escape(_heading(report)),
        scope="".join(f"<p>{escape(line)}</p>" for line in _scope(report)),
        rows="".join(rows),
        count=counted(len(rows), "defect"),
    )


def _heading(report: Report) -> str:
    return f"Work order: {report.record.heading}, inspected {report.record.made}"


def _scope(report: Report) -> list[str]:
    """Says all that the list leaves out, so that nobody takes it for more than it is."""
    verdicts = Counter(each.verdict for each in report.findings)
    towers = Counter(tower.status for tower in report.towers if tower.name)
    waiting = sum(each.is_open for each in report.candidates)
    unjudged = sum(each.verdict == "reshoot" for each in report.judged)
    reshoots = sum(bool(tower.name and tower.reshoot) for tower in report.towers)
    left_out = {
        counted(verdicts["rejected"], "rejected finding"): verdicts["rejected"],
        counted(verdicts["duplicate"], "duplicate"): verdicts["duplicate"],
        f"{unjudged} that could not be judged": unjudged,
        f"{counted(waiting, 'candidate')} not yet looked at": waiting,
        report.left_out_in_words(): len(report.left_out),
    }
    gaps = {
        f"{counted(towers['not flown'], 'tower')} not flown": towers["not flown"],
        f"{counted(reshoots, 'tower')} to reshoot": reshoots,
        counted(report.statuses["error"], "unreadable file"): report.statuses["error"],
        **{f"the latest run left out the {check} check": 1 for check in report.checks_left_out},
    }
    return [
        f"{', '.join(report.defects_in_words()).capitalize()}: {verdicts['accepted']} accepted, "
        f"{verdicts['not reviewed']} not reviewed. {report.sign_off_in_words()}.",
        *(
            f"{title}: {', '.join(words for words, count in counts.items() if count)}."
            for title, counts in (("Left out", left_out), ("Gaps in the inspection", gaps))
            if any(counts.values())
        ),
    ]


def _jobs(report: Report) -> list[_Job]:
    jobs = []
    for number, each in enumerate(report.standing, 1):
        place = each.place
        tower = " or ".join(filter(None, (place.tower, place.or_tower)))
        nearest = place.nearest_tower and f"{place.tower_distance_m} m from {place.nearest_tower}"
        again = "also seen on the earlier flight" if report.changes.get(each.id) == "still there" else ""
        jobs.append(
            _Job(
                number,
                printable(tower or nearest or "no tower"),
                each.title,
                each.priority,
                place.position_in_words(),
                "; ".join(filter(None, (each.remark, again, each.note))),
                each.verdict,
                ", ".join(dict.fromkeys(one.found.views[0].in_words() for one in (each, *each.duplicates))),
                each.id,
            )
        )
    return jobs


def _kept(folder: Path, each: Judged, kind: PictureKind) -> bytes | None:
    path = folder / picture_name(each.found.views[0].pictures, kind)
    content = path.read_bytes() if path.is_file() else b""
    return content if content.endswith(b"\xff\xd9") else None  # a power cut may have left part of it
