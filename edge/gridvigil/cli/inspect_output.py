"""What `gridvigil inspect` prints: data on stdout, progress on stderr."""

import json
import math
import shutil
import sys
import threading
import time
from collections import Counter

from gridvigil.inspection.describing import finding_title, printable
from gridvigil.inspection.listing import Listed, Listing
from gridvigil.inspection.report.reviewed import Report

_ROW = "{:<36} {:>5}  {:<23} {}"
_TERMINAL_STEP_S, _LOG_STEP_S = 0.2, 10.0


class Output:
    def __init__(self, as_json: bool) -> None:
        self.statuses = Counter[str]()
        self._total, self._as_json, self._resumed = 0, as_json, 0
        self._started_s = self._shown_s = time.monotonic()
        self._on_terminal, self._lock = sys.stderr.isatty(), threading.RLock()

    def begin(self, file_count: int) -> None:
        self._total = file_count

    def file_done(self, listing: Listing) -> None:
        result = listing.result
        header = [] if self.statuses else [_ROW.format("FINDING", "SCORE", "BOX", "FILE")]
        self.statuses[result.outcome.status] += 1
        self._resumed += result.resumed
        self._print([json.dumps(listing.as_json())] if self._as_json else header + _rows(listing))
        done, fresh = self.statuses.total(), self.statuses.total() - self._resumed
        left_s = (time.monotonic() - self._started_s) / max(1, fresh) * (self._total - done)
        self._progress(f"about {math.ceil(left_s / 60)} min left")

    def video_advanced(self, name: str, done_s: float, duration_s: float) -> None:
        self._progress(f"{printable(name)}: {done_s:.0f} of {duration_s:.0f} s")

    def end(self, report: Report) -> None:
        if not self._as_json and any(each.place.location or each.place.tower for each in report.standing):
            rows = [
                f"{each.title:<36} {printable(each.place.in_words())}; best in {each.found.views[0].file}"
                for each in report.standing
            ]
            self._print(["", "DEFECTS, each once", *rows])
        self.note(self.summary())

    def note(self, text: str) -> None:
        with self._lock:
            self._wipe()
            print(text, file=sys.stderr)

    def summary(self) -> str:
        resumed = f" ({self._resumed} seen before)" if self._resumed else ""
        ok, skipped, error = (self.statuses[status] for status in ("ok", "skipped", "error"))
        counts = f"{ok} checked{resumed}, {skipped} skipped, {error} unreadable"
        elapsed_s = time.monotonic() - self._started_s
        return f"{self.statuses.total()} of {self._total} files in {elapsed_s:.1f} s: {counts}"

    def _print(self, lines: list[str]) -> None:
        encoding = sys.stdout.encoding or "utf-8"
        with self._lock:
            self._wipe(only_if_shared=True)
            print("\n".join(lines).encode(encoding, "backslashreplace").decode(encoding), flush=True)

    def _progress(self, detail: str) -> None:
        with self._lock:
            if time.monotonic() - self._shown_s < (_TERMINAL_STEP_S if self._on_terminal else _LOG_STEP_S):
                return
            self._shown_s = time.monotonic()
            text = f"{self.statuses.total()} of {self._total} files, {detail}"
            self._wipe()
            ending = "" if self._on_terminal else "\n"
            print(text[: shutil.get_terminal_size().columns - 1], end=ending, file=sys.stderr, flush=True)

    def _wipe(self, only_if_shared: bool = False) -> None:
        if self._on_terminal and (not only_if_shared or sys.stdout.isatty()):
            print("\r\033[K", end="", file=sys.stderr, flush=True)


def _rows(listing: Listing) -> list[str]:
    file, outcome = printable(listing.result.file), listing.result.outcome
    rows = [_row(finding_title(listed.finding), listed, file) for listed in listing.findings]
    if outcome.status == "ok" and not rows:
        rows.append(_ROW.format("nothing found", "", "", file))
    rows += [
        _row(f"candidate: {finding_title(listed.finding)}", listed, file) for listed in listing.candidates
    ]
    if outcome.status != "ok":
        rows.append(_ROW.format(outcome.status.upper(), "", "", f"{file}: {outcome.reason}"))
    elif outcome.video and outcome.video.no_position:
        rows.append(_ROW.format("no position", "", "", f"{file}: {outcome.video.no_position}"))
    return rows


def _row(title: str, listed: Listed, file: str) -> str:
    where = (
        f" at {listed.times_s[0]:.1f} s" if listed.times_s else f", page {listed.page}" if listed.page else ""
    )
    box = ",".join(str(round(edge)) for edge in listed.finding.box)
    return _ROW.format(title, f"{listed.finding.score:.2f}", box, file + where)
