"""What reviewers have decided. Every edit is added to a log, so none is lost and any can be taken back."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from gridvigil.core.alarm_kinds import Severity
from gridvigil.core.errors import ConfigurationError, RefusedError
from gridvigil.inspection.record import Found, SoundDamper

FILE = "review.sqlite"
FORMAT = 1
DefectLabel = Literal["damaged", "missing_head", "drooping", "nest"]
Label = Literal[DefectLabel, "intact", "none", "unknown"]
"""What the reviewer says is in the box. `none` is neither damper nor nest; `unknown` cannot be judged."""


@dataclass(frozen=True)
class FindingDecision:
    label: Label | None = None
    seen: tuple[str, ...] = ()
    """The pictures that the finding had when it got its label."""
    tower: str | None = None
    priority: Severity | None = None
    remark: str = ""
    same_as: str | None = None
    """The id of another finding, of which this one is only a further picture."""
    drawn: Found | None = None
    about: Literal["finding"] = "finding"


@dataclass(frozen=True)
class PhotoDecision:
    tower: str | None = None
    dampers: tuple[SoundDamper, ...] | None = None
    """In place of the model's, which a later model may change behind the reviewer's back."""
    offered: tuple[SoundDamper, ...] = ()
    """The model's, when the reviewer first took them over. What differs from them is a correction."""
    checked_for: tuple[str, ...] = ()
    """The checks for which everything in the photo has a box."""
    about: Literal["photo"] = "photo"


@dataclass(frozen=True)
class SignOff:
    by: str = ""
    time: str = ""
    work_order: str = ""
    """Its fingerprint when it was signed."""
    about: Literal["work order"] = "work order"


Decision = FindingDecision | PhotoDecision | SignOff
Kind = TypeVar("Kind", FindingDecision, PhotoDecision, SignOff)
SIGN_OFF = "work order"


@dataclass(frozen=True)
class Decisions:
    revision: int = 0
    by_subject: dict[str, Decision] = field(default_factory=dict)
    """By the id of a finding or a photo."""

    def on(self, subject: str, kind: type[Kind]) -> Kind:
        decision = self.by_subject.get(subject)
        return decision if isinstance(decision, kind) else kind()

    @property
    def drawn(self) -> list[Found]:
        return [d.drawn for d in self.by_subject.values() if isinstance(d, FindingDecision) and d.drawn]


_NONE = Decisions()


class DecisionLog:
    """Other processes may use it too. It is open only for a moment, so a copy of the folder is whole."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE
        self._known: tuple[Decisions, object] = _NONE, None
        """With the row of their latest edit."""

    def read(self) -> Decisions:
        """The same object, for as long as nothing changes."""
        if not self._path.exists():
            return _NONE
        with self._opened() as database:
            return self._caught_up(database)

    def change(self, subject: str, kind: type[Kind], changed: Callable[[Kind], Kind]) -> int | None:
        """Gives the edit's revision, or None if it changed nothing."""
        with self._opened(to_write=True) as database:
            before = self._caught_up(database).on(subject, kind)
            after = changed(before)
            return None if after == before else _append(database, subject, _codec().dump_json(after))

    def take_back(self, revision: int) -> str:
        """Gives the subject of that edit."""
        with self._opened(to_write=True) as database:
            edits = database.execute(
                """SELECT revision, subject, decision FROM edits
                WHERE subject = (SELECT subject FROM edits WHERE revision = ?) ORDER BY revision""",
                [revision],
            ).fetchall()
            states = {number: decision for number, _, decision in edits}
            if not edits or edits[-1][2] != states[revision]:
                raise RefusedError("It has been changed again since, perhaps in another tab.")
            _append(database, edits[0][1], states.get(max((n for n in states if n < revision), default=0)))
            return str(edits[0][1])

    def _caught_up(self, database: sqlite3.Connection) -> Decisions:
        (known, latest), query = self._known, "SELECT revision, time, subject, decision FROM edits"
        if database.execute(f"{query} WHERE revision = ?", [known.revision]).fetchone() != latest:
            known = _NONE  # another copy of the file has been put in its place
        query += " WHERE revision > ? ORDER BY revision"
        if edits := database.execute(query, [known.revision]).fetchall():
            by_subject = dict(known.by_subject)
            for _, _, subject, decision in edits:
                by_subject.pop(subject, None)
                if decision:
                    by_subject[subject] = _codec().validate_json(decision)
            known = Decisions(edits[-1][0], by_subject)
            self._known = known, edits[-1]
        return known

    @contextmanager
    def _opened(self, to_write: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=30, isolation_level=None)) as database:
                found = database.execute("PRAGMA user_version").fetchone()[0]
                if found > FORMAT:
                    raise ConfigurationError(f"{self._path} has format {found}: it needs a newer gridvigil")
                if not found:
                    database.executescript(
                        f"""CREATE TABLE IF NOT EXISTS edits (revision INTEGER PRIMARY KEY,
                            time TEXT NOT NULL, subject TEXT NOT NULL, decision TEXT);
                        PRAGMA user_version = {FORMAT}"""
                    )
                database.execute("BEGIN IMMEDIATE" if to_write else "BEGIN")
                yield database
                database.execute("COMMIT")
        except (sqlite3.Error, ValidationError) as error:
            cause = error if isinstance(error, sqlite3.Error) else "an edit in it is damaged"
            raise ConfigurationError(f"{self._path}, which holds the verdicts: {cause}") from error


@cache
def _codec() -> TypeAdapter[Decision]:
    return TypeAdapter(Annotated[Decision, Field(discriminator="about")])


def _append(database: sqlite3.Connection, subject: str, decision: bytes | str | None) -> int | None:
    now = datetime.now(UTC).isoformat(timespec="seconds")
    query = "INSERT INTO edits (time, subject, decision) VALUES (?, ?, CAST(? AS TEXT))"
    return database.execute(query, [now, subject, decision]).lastrowid
