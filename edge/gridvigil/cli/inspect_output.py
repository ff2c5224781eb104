"""What `gridvigil inspect` prints: data on stdout, progress on stderr."""

import json
import math
import shutil
import sys
import threading
import time
from collections import Counter
from typing import Any

from gridvigil.inspection.describing import place_in_words, printable, title
from gridvigil.inspection.inspection import Result

_ROW = "{:<36} {:>5}  {:<23} {}"
_TERMINAL_STEP_S, _LOG_STEP_S = 0.2, 10.0


class Output:
    def __init__(self, total: int, as_json: bool) -> None:
        self.statuses = Counter[str]()
        self._total, self._as_json, self._resumed = total, as_json, 0
        self._started_s = self._shown_s = time.monotonic()
        self._on_terminal, self._lock = sys.stderr.isatty(), threading.RLock()

    def file_done(self, result: Result, line: dict[str, Any]) -> None:
        header = [] if self.statuses else [_ROW.format("FINDING", "SCORE", "BOX", "FILE")]
        self.statuses[result.outcome.status] += 1
        self._resumed += result.resumed
        self._print([json.dumps(line)] if self._as_json else header + _rows(line))
        done, fresh = self.statuses.total(), self.statuses.total() - self._resumed
        left_s = (time.monotonic() - self._started_s) / max(1, fresh) * (self._total - done)
        self._progress(f"about {math.ceil(left_s / 60)} min left")

    def video_advanced(self, name: str, done_s: float, duration_s: float) -> None:
        self._progress(f"{printable(name)}: {done_s:.0f} of {duration_s:.0f} s")

    def defects(self, described: list[dict[str, Any]]) -> None:
        if described and not self._as_json:
            rows = [f"{one['title']:<36} {place_in_words(one)}; best in {one['file']}" for one in described]
            self._print(["", "DEFECTS, each once", *rows])

    def note(self, text: str) -> None:
        with self._lock:
            self._wipe()
            print(text, file=sys.stderr)

    def summary(self) -> str:
        resumed = f" ({self._resumed} by an earlier run)" if self._resumed else ""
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


def _rows(line: dict[str, Any]) -> list[str]:
    file = printable(line["file"])
    rows = [
        _ROW.format(
            title(finding),
            f"{finding['score']:.2f}",
            ",".join(map(str, finding["box"])),
            f"{file} at {finding['time_s']:.1f} s" if "time_s" in finding else file,
        )
        for finding in line["findings"]
    ]
    if line["status"] != "ok":
        rows.append(_ROW.format(line["status"].upper(), "", "", f"{file}: {line['reason']}"))
    elif "no_position" in line:
        rows.append(_ROW.format("no position", "", "", f"{file}: {line['no_position']}"))
    return (
        rows
        if line["findings"] or line["status"] != "ok"
        else [_ROW.format("nothing found", "", "", file), *rows]
    )
