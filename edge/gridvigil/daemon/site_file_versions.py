"""Tells one version of the site file from another, and from a copy that was cut short."""

import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gridvigil.adapters.site_file import MAX_BYTES

_HEADER = re.compile(rb"^[ \t]*\[\[?[ \t]*[a-z]", re.MULTILINE)
_SETTING = re.compile(rb"^[ \t]*[^\s#]", re.MULTILINE)


@dataclass(frozen=True, repr=False)
class SiteFileVersion:
    content: bytes | None = None
    """None where there is no file to read."""

    @classmethod
    def of(cls, site_file: Path | None) -> "SiteFileVersion":
        with suppress(OSError):
            if site_file:
                with site_file.open("rb") as file:
                    return cls(file.read(4 * MAX_BYTES))  # the limit counts characters
        return cls()

    @property
    def sha256(self) -> str | None:
        return None if self.content is None else hashlib.sha256(self.content).hexdigest()

    def breaks_off_in(self, earlier: "SiteFileVersion") -> bool:
        """Its last table is the start of one in `earlier`, and ends where an edit hardly would.

        A cut between two tables, or between the lines of the last, is just what removing them looks like.
        """
        new, old = ((one.content or b"").replace(b"\r\n", b"\n") for one in (self, earlier))
        headers = [header.start() for header in _HEADER.finditer(new)]
        _, last_table, lost = old.partition(new[max(headers, default=0) :] or b"\0")
        rest_of_line, line_end, _ = lost.partition(b"\n")
        if line_end and rest_of_line.strip() and not last_table.endswith(b"\n"):
            return True
        has_lost_tables = len(headers) < len(_HEADER.findall(old))
        return has_lost_tables and bool(_HEADER.search(lost) and _SETTING.search(_HEADER.split(lost)[0]))
